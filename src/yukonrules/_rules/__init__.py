"""The rules: dealing, legal moves, their effect, and the catalog of variants."""
