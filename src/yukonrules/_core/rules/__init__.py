"""The rules: a variant's tables, the board, the check, the move generator and dealing."""
