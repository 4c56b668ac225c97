"""Deal both founding games and play them to a win."""

from yukonrules import QUADRUPLE_YUKON, YUKON_KINGS, apply, deal, legal_moves, status
from yukonrules.solver import solve

state = deal(YUKON_KINGS, 12)
print(state)
print("Legal moves:", *legal_moves(state))

for variant in YUKON_KINGS, QUADRUPLE_YUKON:
    state = deal(variant, 12)
    moves = solve(state, seconds=60).moves
    for move in moves:
        assert move in legal_moves(state)
        state = apply(state, move)  # A new state: the old one never changes.
    print(f"{variant.name}, deal 12: {status(state).value} in {len(moves)} moves")
