"""Any game of the family: tap a card, or drag it. All of this is drawing and input, not rules.

pip install pygame-ce
python pygame_app.py [VARIANT [DEAL]]
"""

import functools
import io
import itertools
import sys
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

import yukonrules as yr

THEME = yr.Theme.CLASSIC
BUTTONS = {
    pygame.K_u: "Undo",
    pygame.K_r: "Redo",
    pygame.K_h: "Hint",
    pygame.K_n: "New",
    pygame.K_s: "Setup",
    pygame.K_F1: "Rules",
}
ENDINGS = {yr.Status.WON: "You won!", yr.Status.LOST: "This game cannot be won from here."}
FANNED = yr.Area.RESERVE, yr.Area.WASTE
GAP, BAR, BUTTON, PAGE = 6, 38, 64, 860
# A column's width. Sooner than shrink past reading, the table scrolls.
NARROWEST, COMFORTABLE, WIDEST = 44, 52, 120


class Drag(NamedTuple):
    source: yr.Place
    size: int


@functools.lru_cache(maxsize=128)
def picture(card: yr.Card | None, size: tuple[int, int]) -> pygame.Surface:
    svg = io.BytesIO(yr.card_svg(card, theme=THEME).encode())
    return pygame.image.load_sized_svg(svg, size).convert_alpha()


class Item(NamedTuple):
    """A paragraph of a page or, if it leads to a variant, a button."""

    text: str
    leads_to: yr.Variant | None = None


def settings_page(variant: yr.Variant) -> Iterator[Item]:
    yield Item(f"Settings of {variant.title}. Press New to deal a game with them.")
    for option in yr.options(variant):
        yield Item(option.message)
        for choice, label in zip(option.choices, option.labels, strict=True):
            yield Item(label, variant.replace(**{option.key: choice}))
    yield Item("Game")
    for game in sorted(yr.FAMILY.values(), key=lambda game: game.title):
        yield Item(game.title, variant if game.name == variant.name else game)


def rules_page(variant: yr.Variant) -> Iterator[Item]:
    yield Item(f"How to play {variant.title}")
    for _, rules in itertools.groupby(yr.rules_of(variant), lambda rule: rule.key.split("-")[0]):
        yield Item(" ".join(rule.message for rule in rules))


class App:
    def __init__(self, game: yr.Game, screen: pygame.Surface) -> None:
        self.screen, self.font = screen, pygame.Font(None, 22)
        self.pointer, self.touched_at, self.scroll = Vector2(), Vector2(), Vector2()
        self.is_panning = False
        self.corners: dict[int, Vector2] = {}  # Where each card is on its way, by its id.
        self.show(game)

    def show(self, game: yr.Game, events: tuple[yr.Event, ...] = ()) -> None:
        outcome = yr.outcome(game.state)
        self.game, self.message = game, ENDINGS[outcome] if outcome else ""
        self.settings = game.variant  # For the next deal.
        self.page: list[Item] = []  # It covers the table.
        self.drag: Drag | None = None
        self.hint: yr.Hint | None = None
        moves = [event for event in events if isinstance(event, yr.Moved)]
        self.delays = {card: 3 * turn for turn, move in enumerate(moves) for card in move.ids}
        self.arrange()

    def step(self, game: yr.Game) -> None:
        self.show(game, yr.changes(self.game, game))

    # Where things are

    def arrange(self) -> None:
        """Find a rectangle for each card of each place, bottom first, or one for an empty place."""
        state, (width, height) = self.game.state, self.screen.get_size()
        bar = BAR if width > 800 else 2 * BAR  # A narrow window has the message above the buttons.
        self.bar = Rect(0, height - bar, width, bar)
        step = min(BUTTON + GAP, (width - GAP) // len(BUTTONS))
        self.buttons = {
            key: Rect(width - (len(BUTTONS) - index) * step, height - BAR + 4, step - GAP, BAR - 8)
            for index, key in enumerate(BUTTONS)
        }
        above = [place for place in state.variant.places if place.area is not yr.Area.TABLEAU]
        columns = max(len(state.tableau), sum(1 + (place.area in FANNED) for place in above))
        tallest = max(len(pile.face_up) + pile.hidden // 4 for pile in state.tableau)
        fitting = int(self.bar.top / (3.6 + 1.2 * max(2, tallest // 4)))  # It changes in steps.
        pitch = max(NARROWEST, min(WIDEST, (width - GAP) // columns, max(fitting, COMFORTABLE)))
        self.card_size = pitch - GAP, (pitch - GAP) * 100 // 72
        card = Rect((max(GAP, (width - columns * pitch + GAP) // 2), GAP), self.card_size)
        top = card.copy()
        top.height //= 2 if fitting < COMFORTABLE else 1  # The piles need the room more.

        self.places: dict[yr.Place, list[Rect]] = {}
        free = 0
        for place in state.variant.places:
            pile = state.pile(place)
            if place.area is yr.Area.TABLEAU:
                first = card.move(place.index * pitch, (top.height + GAP) * bool(above) + GAP)
                steps = [0.06] * pile.hidden + [0.26] * (len(pile.face_up) - 1)
                unit = (self.bar.top - GAP - first.bottom) / max(sum(steps), 0.1)
                unit = pygame.math.clamp(unit, 0.85 * card.height, card.height)
                offsets = [(0.0, unit * sum(steps[:index])) for index in range(len(pile))]
            elif place.area is yr.Area.FOUNDATION:
                first = top.move((columns - len(state.foundations) + place.index) * pitch, 0)
                offsets = [(0, 0)] * len(pile)
            else:
                first, is_fan = top.move(free * pitch, 0), place.area in FANNED
                free += 1 + is_fan
                buried = max(0, len(pile) - 3) if is_fan else len(pile)
                offsets = [(max(0, index - buried) * 0.4 * pitch, 0) for index in range(len(pile))]
            self.places[place] = [first.move(offset) for offset in offsets] or [first]

        self.items = self.arrange_page(min(width, PAGE) - 4 * GAP)
        shown = [rect for rect, _ in self.items] or [rects[-1] for rects in self.places.values()]
        table = card.unionall(shown)
        self.overflow = Vector2(max(0, table.right - width), max(0, table.bottom - self.bar.top))
        self.scroll.x = pygame.math.clamp(self.scroll.x, 0, self.overflow.x)
        self.scroll.y = pygame.math.clamp(self.scroll.y, 0, self.overflow.y)

    def arrange_page(self, width: int) -> list[tuple[Rect, Item]]:
        """Paragraphs go one below another, and buttons side by side while there is room."""
        left = (self.screen.get_width() - width) // 2
        last, items = Rect(), list[tuple[Rect, Item]]()
        for item in self.page:
            if item.leads_to is None:
                height = self.font.render(item.text, True, 0, wraplength=width).get_height()
                last = Rect(left, last.bottom + 3 * GAP, width, height)
            else:
                last = Rect(last.right + GAP, last.top, self.font.size(item.text)[0] + 4 * GAP, 30)
                if last.right > left + width:
                    last.topleft = left, items[-1][0].bottom + GAP
            items.append((last, item))
        return items

    def rects(self, place: yr.Place) -> list[Rect]:
        return [rect.move(-self.scroll) for rect in self.places[place]]

    def around(self, place: yr.Place, count: int = 1) -> Rect:
        first, *others = self.rects(place)[-count:]
        return first.unionall(others)

    # Input

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.scroll += (self.pointer - event.pos) * self.is_panning
            self.pointer = Vector2(event.pos)
        if event.type == pygame.KEYDOWN:
            self.press(event.key)
        elif event.type == pygame.MOUSEWHEEL:
            self.scroll += 40 * Vector2(event.x, -event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self.touch()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1:
            self.let_go()

    def press(self, key: int) -> None:
        if key == pygame.K_u and self.game.can_undo:
            self.step(self.game.undo())
        elif key == pygame.K_r and self.game.can_redo:
            self.step(self.game.redo())
        elif key == pygame.K_n:
            self.show(yr.Game.new(self.settings).autoplay())
        elif key == pygame.K_s:
            self.open_or_close([*settings_page(self.settings)])
        elif key == pygame.K_F1:
            self.open_or_close([*rules_page(self.game.variant)])
        elif key == pygame.K_ESCAPE:
            self.open_or_close([])
        elif key == pygame.K_h:  # Each press shows the next hint.
            self.page, hints = [], yr.hints(self.game.state)
            seen = hints.index(self.hint) + 1 if self.hint else 0
            self.hint = hints[seen % len(hints)] if hints else None
            self.message = self.hint.purpose.message if self.hint else "No hint."

    def open_or_close(self, page: list[Item]) -> None:
        self.page, self.scroll = [] if page == self.page else page, Vector2()
        self.arrange()

    def touch(self) -> None:
        self.touched_at = self.pointer
        if self.bar.collidepoint(self.pointer):
            for key, button in self.buttons.items():
                if button.collidepoint(self.pointer):
                    self.press(key)
        elif self.page:
            self.is_panning = True
        elif (place := self.place_at_pointer()) == yr.Place.stock():
            self.play(yr.DEAL)
        elif place and self.game.state.pile(place):
            touched = [rect.collidepoint(self.pointer) for rect in self.rects(place)[::-1]]
            size = touched.index(True) + 1
            if size <= len(self.game.state.pile(place).face_up):
                self.drag = Drag(place, size)
            else:
                self.message = yr.explain(self.game.state, place, size).message
        else:
            self.is_panning = True

    def let_go(self) -> None:
        is_tap = self.touched_at.distance_to(self.pointer) < GAP
        if self.is_panning and is_tap:
            self.choose(self.pointer + self.scroll)
        drag, self.drag, self.is_panning = self.drag, None, False
        if drag and is_tap:
            if move := yr.best_move(self.game.state, drag.source, drag.size):
                self.play(move)
            else:
                self.message = yr.explain(self.game.state, drag.source, drag.size).message
        elif drag and (target := self.place_at_pointer()) and target != drag.source:
            self.play(yr.Move(drag.source, target, drag.size))

    def choose(self, point: Vector2) -> None:
        for rect, item in self.items:
            if item.leads_to and rect.collidepoint(point):
                self.settings, self.page = item.leads_to, [*settings_page(item.leads_to)]

    def place_at_pointer(self) -> yr.Place | None:
        pointer = Rect(self.pointer, (1, 1))
        return next((p for p in self.places if pointer.collidelistall(self.rects(p))), None)

    def play(self, move: yr.Move) -> None:
        try:
            self.step(self.game.play(move, autoplay=True))
        except yr.IllegalMoveError as error:
            self.message = error.message

    # Drawing

    def tick(self) -> None:
        """Slide each card part of the way to where it belongs, once its turn has come."""
        self.arrange()
        self.delays = {card: frames - 1 for card, frames in self.delays.items() if frames > 1}
        for place, rects in self.places.items():
            for card, rect in zip(self.game.card_ids(place), rects, strict=False):
                corner = self.corners.setdefault(card, Vector2(rect.topleft))
                if card not in self.delays:
                    corner.move_towards_ip(rect.topleft, 1 + corner.distance_to(rect.topleft) / 4)
        if drag := self.drag:
            for index in range(-drag.size, 0):
                corner = self.pointer - self.touched_at + self.places[drag.source][index].topleft
                self.corners[self.game.card_ids(drag.source)[index]] = corner

    def draw(self) -> None:
        self.screen.fill(THEME.felt)
        if self.page:
            self.draw_page()
        else:
            self.draw_table()
        self.draw_bar()

    def draw_page(self) -> None:
        for place, item in self.items:
            rect, is_chosen = place.move(-self.scroll), item.leads_to == self.settings
            if item.leads_to is None:
                self.write(item.text, rect.width, topleft=rect.topleft)
                continue
            pygame.draw.rect(self.screen, THEME.slot, rect, border_radius=6)
            if is_chosen:
                pygame.draw.rect(self.screen, THEME.highlight, rect, 3, 6)
            self.write(item.text, center=rect.center)

    def draw_table(self) -> None:
        view, cards = yr.observe(self.game.state), []  # It has None for each face-down card.
        for place, rects in self.places.items():
            pygame.draw.rect(self.screen, THEME.slot, self.rects(place)[0], border_radius=6)
            if suit := view.suit_of(place):
                self.draw_ghost(suit, self.rects(place)[0])
            elif place.area is not yr.Area.TABLEAU:
                name = "home" if place.area is yr.Area.FOUNDATION else place.area.value
                self.write(name, center=self.rects(place)[0].center)
            ids = self.game.card_ids(place)
            for card, face, rect in zip(ids, view.pile(place), rects, strict=False):
                corner = self.corners.get(card, Vector2(rect.topleft))
                image = picture(face, self.card_size)
                if has_arrived := corner == Vector2(rect.topleft):
                    image = image.subsurface(image.get_rect().clip((0, 0), rect.size))
                cards.append((not has_arrived and card not in self.delays, corner, image))
        # Cards in the air go last.
        for _, corner, image in sorted(cards, key=lambda card: (card[0], card[1].y)):
            self.screen.blit(image, corner - self.scroll)

        if drag := self.drag:
            for place in yr.targets(view, drag.source, drag.size):
                self.outline(place)
        elif self.hint:
            self.draw_arrow(self.hint.move)

    def draw_ghost(self, suit: yr.Suit, rect: Rect) -> None:
        ace = picture(yr.Card(yr.Rank.ACE, suit), self.card_size).copy()
        ace.set_alpha(60)
        self.screen.blit(ace, rect, ((0, 0), rect.size))

    def outline(self, place: yr.Place, count: int = 1) -> None:
        pygame.draw.rect(
            self.screen, THEME.highlight, self.around(place, count).inflate(4, 4), 3, 7
        )

    def draw_arrow(self, move: yr.Move) -> None:
        """Point from the cards to their target, by way of the gaps between the piles."""
        self.outline(move.source, move.count)
        if move == yr.DEAL:
            return
        source, target = self.rects(move.source)[-move.count], self.around(move.target)
        way = 1 if target.x > source.x else -1
        aside = Vector2(way * (source.width + GAP) / 2, 0)
        start, end = source.center + aside, target.center - aside
        lane = self.rects(yr.Place.tableau(0))[0].top - GAP
        detour = [(start.x, lane), (end.x, lane)] * (abs(start.x - end.x) > GAP)
        pygame.draw.lines(self.screen, THEME.highlight, False, [start, *detour, end], 4)
        head = [
            end + Vector2(way * x, y) * source.width for x, y in [(0, -0.2), (0.45, 0), (0, 0.2)]
        ]
        pygame.draw.polygon(self.screen, THEME.highlight, head)
        pygame.draw.aalines(self.screen, THEME.edge, True, head)

    def draw_bar(self) -> None:
        state = self.game.state
        self.screen.fill(THEME.slot, self.bar)
        for key, button in self.buttons.items():
            pygame.draw.rect(self.screen, THEME.felt, button, border_radius=6)
            self.write(BUTTONS[key], center=button.center)
        notes = [f"{state.variant.title}, deal {self.game.number}"]
        notes += [f"{len(state.reserve)} in the reserve"] * bool(state.reserve)
        notes += [f"{len(state.stock)} in the stock"] * bool(state.variant.stock)
        notes += [f"pass {state.pass_number}"] * (state.pass_number > 1)
        notes += ["drag the felt to see more"] * bool(self.overflow)
        room = self.bar.width - 2 * GAP - len(BUTTONS) * (BUTTON + GAP) * (self.bar.height == BAR)
        self.write(self.message or ", ".join(notes), room, midleft=(GAP, self.bar.top + BAR // 2))

    def write(self, text: str, room: int = 0, **where: tuple[int, int]) -> None:
        image = self.font.render(text, True, THEME.label, wraplength=max(room, 0))
        self.screen.blit(image, image.get_rect(**where))


def main(name: str = "yukon-kings", number: str | None = None) -> None:
    try:
        game = yr.Game.new(yr.Variant.parse(name), None if number is None else int(number))
    except ValueError as error:
        sys.exit(str(error))
    pygame.init()
    pygame.display.set_caption("Yukon")
    app = App(game.autoplay(), pygame.display.set_mode((1200, 800), pygame.RESIZABLE))
    clock = pygame.Clock()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            app.handle(event)
        app.tick()
        app.draw()
        pygame.display.flip()
        clock.tick(60)


if __name__ == "__main__":
    main(*sys.argv[1:3])
