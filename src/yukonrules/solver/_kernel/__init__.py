"""The solver's inner loops."""
