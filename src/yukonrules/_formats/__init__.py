"""Text, saves and pictures."""
