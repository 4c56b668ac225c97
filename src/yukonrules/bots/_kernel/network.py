"""The chance to win classic Yukon, as a small network has learned it from its own games.

Each fact adds its weights to a layer of units. The units that end up positive, weighted, sum to the
logarithm of the odds. It is all in integers, so every machine rates a position alike.
"""

from yukonrules._engine.native import zeros
from yukonrules.bots._kernel.features import FACTS, Features

# Three units share a word, so that one addition serves them all.
_LANES, _LANE_BITS, _WORDS = 3, 20, 8
UNITS = _LANES * _WORDS
_LANE_ZERO = 1 << _LANE_BITS - 1
_WORD_ZERO = _LANE_ZERO * (1 + (1 << _LANE_BITS) + (1 << 2 * _LANE_BITS))

WEIGHT_SCALE, OUTPUT_SCALE = 128, 32  # What a weight of 1 is stored as.
ODDS_SCALE = WEIGHT_SCALE * OUTPUT_SCALE


class Network:
    def __init__(self, data: bytes) -> None:
        """``data`` has a row of UNITS signed bytes for each fact, and one more for the output."""
        if len(data) != (FACTS + 1) * UNITS:
            raise ValueError("the network's weights are not those of these facts")
        self.words = zeros(FACTS * _WORDS)
        self.outputs = zeros(UNITS)
        for index in range(FACTS * UNITS):
            self.words[index // _LANES] += _signed(data[index]) * (1 << index % _LANES * _LANE_BITS)
        for unit in range(UNITS):
            self.outputs[unit] = _signed(data[FACTS * UNITS + unit])

    def log_odds(self, features: Features) -> int:
        """Return them times ODDS_SCALE."""
        sums = zeros(_WORDS)
        for index in range(features.size):
            first = features.facts[index] * _WORDS
            for word in range(_WORDS):
                sums[word] += self.words[first + word]
        total = 0
        for word in range(_WORDS):
            for lane in range(_LANES):
                unit = (
                    sums[word] + _WORD_ZERO >> lane * _LANE_BITS & 2 * _LANE_ZERO - 1
                ) - _LANE_ZERO
                total += max(unit, 0) * self.outputs[word * _LANES + lane]
        return total


def _signed(byte: int) -> int:
    return (byte ^ 128) - 128
