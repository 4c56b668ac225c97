"""The values: cards, piles, moves, variants, positions and errors."""
