"""Any variant, with drag and drop. This file is all drawing and input: it knows no rule.

pip install pygame-ce
python examples/pygame_app.py [VARIANT [DEAL]]
"""

import sys
from typing import NamedTuple

import pygame
from pygame import Rect

import yukonrules as yr

FELT, SLOT, PAPER, BACK, GOLD = "#1f6b45", "#185838", "#fffefa", "#274b8f", "#ffb300"
INK = {yr.Color.RED: "#c8102e", yr.Color.BLACK: "#1b1b24"}
GAP, BAR = 8, 44
KEYS = "U undo    R redo    H hint    N new deal"


class Drag(NamedTuple):
    source: yr.Place
    size: int
    grip: pygame.Vector2  # From the pointer to the corner of the card that was picked up.


class App:
    def __init__(self, game: yr.Game, screen: pygame.Surface) -> None:
        self.screen = screen
        self.pointer = pygame.Vector2()
        self.font = pygame.Font(None, 24)
        self.show(game)

    def show(self, game: yr.Game, finish: bool = False) -> None:
        self.game = game
        self.drag: Drag | None = None
        self.hint: yr.Move | None = None
        self.to_finish = list(yr.finishing_moves(game.state) or ()) if finish else []
        self.message = ""
        if yr.status(game.state) is yr.Status.WON:
            self.message = "You won!"
        elif yr.is_stuck(game.state):
            self.message = "This game cannot be won from here."

    # Where things are

    def rects(self, place: yr.Place) -> list[Rect]:
        """Return a rectangle for each card of a place, bottom first, or one for an empty place."""
        state, (width, height) = self.game.state, self.screen.get_size()
        columns = max(len(state.tableau), len(state.foundations))
        pitch = min((width - GAP) // columns, 100)
        left = (width - columns * pitch + GAP) // 2 + place.index * pitch
        card = Rect(left, GAP, pitch - GAP, (pitch - GAP) * 7 // 5)
        pile = state.pile(place)
        if place.area is yr.Area.FOUNDATION:
            return [card] * max(len(pile), 1)
        card.y += (card.height + 2 * GAP) * bool(state.foundations)
        steps = [1] * pile.hidden + [3] * (len(pile.face_up) - 1)
        unit = min(9, (height - BAR - card.bottom) / max(sum(steps), 1))
        return [card.move(0, unit * sum(steps[:i])) for i in range(len(steps) + 1)]

    # Input

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = pygame.Vector2(event.pos)
        if event.type == pygame.KEYDOWN:
            self.press(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1 and not self.to_finish:
            self.pick_up()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1 and self.drag:
            self.drop(self.drag)

    def press(self, key: int) -> None:
        if key == pygame.K_u and self.game.can_undo:
            self.show(self.game.undo())
        elif key == pygame.K_r and self.game.can_redo:
            self.show(self.game.redo())
        elif key == pygame.K_n:
            self.show(yr.Game.new(self.game.start.variant))
        elif key == pygame.K_h:
            self.hint = yr.hint(self.game.state)
            self.message = "" if self.hint else "No hint."

    def pick_up(self) -> None:
        for place in self.game.start.variant.places:
            rects = self.rects(place)
            for count in range(1, len(self.game.state.pile(place).face_up) + 1):
                if rects[-count].collidepoint(self.pointer):
                    self.drag = Drag(place, count, rects[-count].topleft - self.pointer)
                    return

    def drop(self, drag: Drag) -> None:
        self.drag = None
        for place in self.game.start.variant.places:
            rects = self.rects(place)
            if place != drag.source and rects[0].union(rects[-1]).collidepoint(self.pointer):
                try:
                    self.show(self.game.play(yr.Move(drag.source, place, drag.size)), finish=True)
                except yr.IllegalMoveError as error:
                    self.message = error.reason.message
                return

    def tick(self) -> None:
        """Send one card home each frame, once that is all there is left to do."""
        if self.to_finish:
            move, *rest = self.to_finish
            self.show(self.game.play(move))
            self.to_finish = rest

    # Drawing

    def draw(self) -> None:
        state, drag = self.game.state, self.drag
        self.screen.fill(FELT)
        lifted: list[tuple[yr.Card, Rect]] = []
        for place in state.variant.places:
            pile, rects = state.pile(place), self.rects(place)
            pygame.draw.rect(self.screen, SLOT, rects[0], border_radius=6)
            if place.area is yr.Area.FOUNDATION:
                suit = state.variant.foundation_suits[place.index]
                self.draw_suit(suit, rects[0].center, rects[0].width / 4, FELT)
            cards = list(zip(pile.cards, rects, strict=False))
            if drag and drag.source == place:
                cards, lifted = cards[: -drag.size], cards[-drag.size :]
            for height, (card, rect) in enumerate(cards):
                self.draw_card(card if height >= pile.hidden else None, rect)

        if self.hint:
            self.outline(self.hint.source, self.hint.count)
            self.outline(self.hint.target)
        if drag:
            for place in yr.targets(state, drag.source, drag.size):
                self.outline(place)
            for card, rect in lifted:
                self.draw_card(card, rect.move(self.pointer + drag.grip - lifted[0][1].topleft))
        text = f"{state.variant.name} {self.game.number}      {KEYS}      {self.message}"
        self.screen.blit(self.font.render(text, True, PAPER), (GAP, self.screen.get_height() - 28))

    def outline(self, place: yr.Place, count: int = 1) -> None:
        rects = self.rects(place)
        pygame.draw.rect(self.screen, GOLD, rects[-count].union(rects[-1]).inflate(6, 6), 4, 8)

    def draw_card(self, card: yr.Card | None, rect: Rect) -> None:
        pygame.draw.rect(self.screen, PAPER if card else BACK, rect, border_radius=6)
        pygame.draw.rect(self.screen, "gray60", rect, 1, 6)
        if card:
            ink = INK[card.color]
            rank = self.font.render(str(card)[0].replace("T", "10"), True, ink)
            self.screen.blit(rank, rect.move(5, 4))
            self.draw_suit(card.suit, (rect.right - 12, rect.top + 12), 7, ink)
            self.draw_suit(card.suit, rect.move(0, 8).center, rect.width / 4, ink)

    def draw_suit(self, suit: yr.Suit, center: tuple[int, int], size: float, ink: str) -> None:
        """Draw a suit from discs and polygons, since pygame's own font has none."""
        stem = [(0.0, 0.0), (-0.35, 1.0), (0.35, 1.0)]
        shapes: dict[yr.Suit, tuple[list[tuple[float, float]], list[list[tuple[float, float]]]]] = {
            yr.Suit.CLUBS: ([(0, -0.5), (-0.5, 0.2), (0.5, 0.2)], [stem]),
            yr.Suit.DIAMONDS: ([], [[(0, -1), (0.8, 0), (0, 1), (-0.8, 0)]]),
            yr.Suit.HEARTS: (
                [(-0.45, -0.4), (0.45, -0.4)],
                [[(-0.85, -0.1), (0.85, -0.1), (0, 1)]],
            ),
            yr.Suit.SPADES: ([(-0.45, 0.3), (0.45, 0.3)], [[(-0.85, 0), (0.85, 0), (0, -1)], stem]),
        }
        discs, polygons = shapes[suit]
        for disc in discs:
            pygame.draw.circle(self.screen, ink, pygame.Vector2(disc) * size + center, size / 2)
        for corners in polygons:
            points = [pygame.Vector2(corner) * size + center for corner in corners]
            pygame.draw.polygon(self.screen, ink, points)


def main(name: str = "yukon-kings", number: str | None = None) -> None:
    try:
        game = yr.Game.new(yr.get_variant(name), None if number is None else int(number))
    except ValueError as error:
        sys.exit(str(error))
    pygame.init()
    pygame.display.set_caption("Yukon")
    app = App(game, pygame.display.set_mode((1200, 800), pygame.RESIZABLE))
    clock = pygame.Clock()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            app.handle(event)
        app.tick()
        app.draw()
        pygame.display.flip()
        clock.tick(30)


if __name__ == "__main__":
    main(*sys.argv[1:3])
