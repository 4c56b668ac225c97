"""Two games of one's own. Play one with: yukonrules play --variant custom_variant:PROSPECTOR"""

from yukonrules import BuildRule, Card, Layout, Rank, Stock, Variant, deal, legal_moves


def same_color_down(card: Card, onto: Card) -> bool:
    return card.color is onto.color and card.rank == onto.rank - 1


# A game is data: there is nothing to subclass.
TWELVE = Variant(
    name="twelve",
    decks=2,
    layout=Layout.from_counts(face_down=[3] * 12, face_up=[6] * 8 + [5] * 4),
    build=BuildRule.from_predicate(same_color_down),
    empty_pile_ranks=[Rank.KING, Rank.QUEEN],
)

# The cards that the layout leaves undealt are the stock.
PROSPECTOR = Variant(
    name="prospector",
    layout=Layout.from_counts(face_down=range(7), face_up=[1] * 7, waste=3),
    stock=Stock.to_waste(draw=3, passes=2),
    cells=1,
)

if __name__ == "__main__":
    for variant in TWELVE, PROSPECTOR:
        state = deal(variant, 1)
        print(state)
        print("Legal moves:", *legal_moves(state), end="\n\n")
