"""What surveys and evaluations share: running many deals, and the statistics of the result."""
