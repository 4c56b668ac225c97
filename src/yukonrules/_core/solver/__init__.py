"""The solver's searches, and the proofs that prune them."""
