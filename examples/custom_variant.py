"""Switch options on a variant, and define a new one."""

from yukonrules import YUKON_KINGS, BuildRule, Card, Layout, Rank, Variant, deal, legal_moves

# Any variant can be dealt face up, or let cards come back from the foundations.
relaxed = YUKON_KINGS.replace(face_down=False, foundation_to_tableau=True)
print(deal(relaxed, 1), end="\n\n")


def same_color_down(card: Card, onto: Card) -> bool:
    return card.color is onto.color and card.rank == onto.rank - 1


# A game of your own is data: there is nothing to subclass.
twelve_piles = Variant(
    name="twelve-piles",
    decks=2,
    layout=Layout.from_counts(face_down=[3] * 12, face_up=[6] * 8 + [5] * 4),
    build=BuildRule.from_predicate(same_color_down),
    empty_pile_ranks=[Rank.KING, Rank.QUEEN],
)
state = deal(twelve_piles, 1)
print(state)
print("Legal moves:", *legal_moves(state))
