import runpy
from pathlib import Path

import pytest
from recordings import won_game

import yukonrules as yr
from yukonrules import Place
from yukonrules.solver import solve

APP = str(Path(__file__).parents[2] / "examples" / "pygame_app.py")
DESKTOP, PHONE = (1200, 800), (844, 390)


@pytest.fixture
def pygame(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    module = pytest.importorskip("pygame")
    module.init()
    yield module
    module.quit()


class Player:
    """Uses the app through its events alone."""

    def __init__(self, pygame, game, size=DESKTOP):
        self.pygame = pygame
        self.app = runpy.run_path(APP)["App"](game, pygame.display.set_mode(size))
        self.app.tick()

    def slide(self, start, end):
        pygame = self.pygame
        self.app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
        self.app.handle(pygame.Event(pygame.MOUSEMOTION, pos=end))
        self.app.tick()
        self.app.handle(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1))

    def tap(self, place, count=1):
        corner = self.app.rects(place)[-count].topleft
        self.slide(corner, corner)

    def drag(self, move):
        card, target = self.app.rects(move.source)[-move.count], self.app.rects(move.target)[-1]
        self.slide(card.topleft, target.midtop)

    def press(self, letter):
        self.app.handle(self.pygame.Event(self.pygame.KEYDOWN, key=ord(letter)))

    def look(self, frames=1):
        for _ in range(frames):
            self.app.tick()
        self.app.draw()
        return self.pygame.image.tobytes(self.app.screen, "RGB")


@pytest.mark.parametrize("name", ["yukon", "yukon-no-foundations"])
def test_a_game_is_dragged_to_a_win(pygame, name):
    player = Player(pygame, won_game(name).restart(), (1200, 2000))
    line = []
    while yr.status(player.app.game.state) is not yr.Status.WON:
        move, *line = line or solve(player.app.game.state).moves
        player.drag(move)
        assert player.app.game.steps[-1][0] == move
        line = line if len(player.app.game.steps[-1]) == 1 else []
    assert player.app.message == "You won!"


def test_every_game_fits_a_phone_and_plays(pygame):
    player = Player(pygame, yr.Game.new(yr.YUKON, 1), PHONE)
    for variant in yr.FAMILY.values():
        game = yr.Game.new(variant, 1)
        player.app.show(game)
        player.look()
        spreads = [player.app.around(place, 999) for place in variant.places]
        for index, spread in enumerate(spreads):
            top = player.app.rects(variant.places[index])[-1]
            assert 0 <= top.left < top.right <= PHONE[0], variant.name
            assert top.top + 15 <= player.app.bar.top, variant.name
            assert spread.collidelistall(spreads) == [index], variant.name
        for move in yr.legal_moves(game.state)[-2:]:
            player.app.show(game)
            player.drag(move)
            assert player.app.game == game.play(move, autoplay=True)


def test_a_tap_plays_the_best_move_and_the_cards_slide_there(pygame):
    game = yr.Game.new(yr.YUKON_KINGS, 1)
    player = Player(pygame, game)
    before = player.look()
    player.tap(Place.tableau(1), 5)
    assert player.app.game == game.play(yr.Move.parse("2:5>6"), autoplay=True)
    on_the_way, after = player.look(), player.look(60)
    assert before != on_the_way != after == Player(pygame, player.app.game).look()
    player.press("u")
    assert player.look(60) == before


def test_a_refusal_says_why(pygame):
    game = yr.Game.new(yr.QUADRUPLE_YUKON, 1)
    player = Player(pygame, game)
    player.drag(yr.Move.parse("2:2>F1"))
    refusal = f"The {game.state.tableau[1].face_up[-2].name} cannot go home while other cards lie"
    assert (player.app.game, player.app.message) == (game, f"{refusal} on it")
    player = Player(pygame, yr.Game.new(yr.SCORPION, 1).play(yr.DEAL))
    player.tap(Place.stock())
    assert player.app.message == "There is nothing left to deal"
    player = Player(pygame, yr.Game.new(yr.YUKON_KINGS, 1))
    player.tap(Place.tableau(0))
    assert player.app.message == "The three of diamonds can only go on a black four"


def test_the_settings_take_effect_in_the_next_deal(pygame):
    game = yr.Game.new(yr.YUKON_KINGS, 1)
    player = Player(pygame, game, (1200, 2000))
    player.press("s")
    for label in "Canberra", "Draw 3, unlimited passes", "2 suits":
        player.look()
        button = next(rect for rect, item in player.app.items if item.text == label)
        player.slide(button.center, button.center)
    assert player.app.game == game
    player.press("n")
    assert player.app.game.variant.to_text() == "canberra suits=HHSS stock=waste:3:unlimited"


def test_the_help_has_every_rule_and_scrolls_to_its_end(pygame):
    player = Player(pygame, yr.Game.new(yr.CANBERRA, 1), (390, 400))
    table, button = player.look(), player.app.buttons[pygame.K_F1].center
    player.slide(button, button)
    text = " ".join(item.text for _, item in player.app.items)
    assert all(rule.message in text for rule in yr.rules_of(yr.CANBERRA))
    assert player.look() != table
    player.slide((200, 300), (200, -900))
    assert player.app.items[-1][0].bottom - player.app.scroll.y == player.app.bar.top
    player.slide(button, button)
    assert player.look() == table


def test_the_hint_button_goes_through_the_hints(pygame):
    game = yr.Game.new(yr.DOUBLE_YUKON, 1)
    player, hints = Player(pygame, game), yr.hints(game.state)
    button, pictures = player.app.buttons[pygame.K_h].center, {player.look()}
    for hint in [*hints, hints[0]]:
        player.slide(button, button)
        assert (player.app.hint, player.app.message) == (hint, hint.purpose.message)
        pictures.add(player.look())
    assert len(pictures) == len(hints) + 1 > 2


def test_a_table_too_big_for_the_window_scrolls_and_does_not_shrink(pygame):
    player = Player(pygame, yr.Game.new(yr.QUADRUPLE_YUKON, 1), (390, 844))
    window, last = player.app.screen.get_rect(), Place.tableau(15)
    assert player.app.around(last).width > 35
    assert not window.contains(player.app.around(last))
    player.slide((385, 700), (5, 700))
    assert window.contains(player.app.around(last))


def test_the_app_starts_and_closes(pygame):
    pygame.display.set_mode((10, 10))
    pygame.event.post(pygame.Event(pygame.QUIT))
    main = runpy.run_path(APP)["main"]
    main("alaska", "3")
    assert pygame.display.get_caption()[0] == "Yukon"
    with pytest.raises(SystemExit, match="did you mean alaska"):
        main("alaksa")
