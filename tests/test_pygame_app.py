import runpy
from pathlib import Path

import pytest
from recordings import won_game

import yukonrules as yr

ROOT = Path(__file__).parent.parent


@pytest.fixture
def pygame(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    module = pytest.importorskip("pygame")
    module.init()
    yield module
    module.quit()


def open_app(pygame, game):
    app = runpy.run_path(str(ROOT / "examples" / "pygame_app.py"))["App"]
    return app(game, pygame.display.set_mode((1200, 800)))


def drag(pygame, app, move):
    card, target = app.rects(move.source)[-move.count], app.rects(move.target)[-1]
    app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(card.centerx, card.top), button=1))
    app.handle(pygame.Event(pygame.MOUSEMOTION, pos=target.center))
    app.draw()
    app.handle(pygame.Event(pygame.MOUSEBUTTONUP, pos=target.center, button=1))


@pytest.mark.parametrize("name", ["yukon", "double-russian", "yukon-no-foundations"])
def test_the_pygame_app_is_dragged_to_a_win_and_finishes_by_itself(pygame, name):
    game = won_game(name)
    app = open_app(pygame, game.restart())
    for move in game.moves:
        if not app.to_finish:
            drag(pygame, app, move)
    assert bool(app.to_finish) == bool(game.state.foundations)
    while app.to_finish:
        app.tick()
    assert (yr.status(app.game.state), app.message) == (yr.Status.WON, "You won!")


def test_the_pygame_app_refuses_hints_and_undoes(pygame):
    game = yr.Game.new(yr.QUADRUPLE_YUKON, 1)
    app = open_app(pygame, game)
    drag(pygame, app, yr.parse_move(game.state, "2:2>F1"))
    assert (app.game, app.message) == (game, yr.Reason.ONE_CARD_AT_A_TIME.message)
    app.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_h))
    drag(pygame, app, app.hint)
    app.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_u))
    assert app.game == game.play(yr.hint(game.state)).undo()


def test_the_pygame_app_closes(pygame):
    pygame.display.set_mode((10, 10))
    pygame.event.post(pygame.Event(pygame.QUIT))
    runpy.run_path(str(ROOT / "examples" / "pygame_app.py"))["main"]("alaska", "3")
    assert pygame.display.get_caption()[0] == "Yukon"
