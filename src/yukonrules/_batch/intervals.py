"""Confidence intervals."""

import math

Z_95 = 1.959963984540054


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval of a proportion."""
    z_squared = Z_95**2
    if not trials:
        return 0.0, 1.0
    centre = (successes + z_squared / 2) / (trials + z_squared)
    spread = successes * (trials - successes) / trials + z_squared / 4
    radius = Z_95 * math.sqrt(spread) / (trials + z_squared)
    return centre - radius if successes else 0.0, centre + radius if successes < trials else 1.0
