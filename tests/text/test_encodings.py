"""Boards and saves as editors encode them."""

import json
import subprocess
import sys

import pytest
from commands import ENVIRONMENT

import yukonrules as yr

STATE = yr.deal(yr.CANBERRA, 1)
UNICODE = [(name, bom) for name in ("utf-8", "utf-16-le", "utf-16-be") for bom in ("", "\ufeff")]
each_encoding = pytest.mark.parametrize(("encoding", "bom"), [*UNICODE, ("cp1252", "")])


@each_encoding
@pytest.mark.parametrize("write", [yr.format_board, yr.render_text])
def test_a_board_with_accents_and_non_breaking_spaces_opens(write, encoding, bom):
    text = bom + "Partie de René\n" + write(STATE).replace(" ", "\xa0")
    assert yr.parse_view(text.encode(encoding), yr.CANBERRA) == yr.observe(STATE)


@each_encoding
@pytest.mark.parametrize("name", ["é", "SÃO JOÃO", "naïve\xd72", "“Þórður” €5…"])
def test_a_save_keeps_its_accents(name, encoding, bom):
    game = yr.Game.new(yr.YUKON.replace(name=name), 1).with_metadata(player=name)
    text = bom + json.dumps(json.loads(yr.to_json(game)), ensure_ascii=False)
    loaded = yr.from_json(text.encode(encoding))
    assert (loaded.start.variant.name, loaded.metadata["player"]) == (name, name)


def test_a_title_in_another_code_page_is_passed_over_in_silence(caplog):
    text = "# ユーコン、ソリティア\n" + yr.format_board(STATE)
    assert yr.parse_board(text.encode("shift-jis"), yr.CANBERRA) == STATE
    assert not caplog.records


def test_text_and_share_codes_are_read_without_the_decoder():
    code = """
import sys, yukonrules as yr
game = yr.Game.new(yr.YUKON.replace(name="mine"), 1)
yr.from_code(yr.to_code(game)), yr.from_json(yr.to_json(game))
yr.parse_board(yr.format_board(game.state), yr.YUKON)
print("bs4" in sys.modules)
"""
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=ENVIRONMENT).strip() == b"False"
    )
