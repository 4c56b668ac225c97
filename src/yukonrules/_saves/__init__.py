"""Saved games, share codes and plain data."""
