"""Boards and saves as editors encode them."""

import json

import pytest

import yukonrules as yr

STATE = yr.deal(yr.CANBERRA, 1)
UNICODE = [(name, bom) for name in ("utf-8", "utf-16-le", "utf-16-be") for bom in ("", "\ufeff")]


@pytest.mark.parametrize(("encoding", "bom"), [*UNICODE, ("cp1252", "")])
@pytest.mark.parametrize("write", [yr.format_board, yr.render_text])
def test_a_board_with_accents_and_non_breaking_spaces_opens(write, encoding, bom):
    text = bom + "Partie de René\n" + write(STATE).replace(" ", "\xa0")
    assert yr.parse_view(text.encode(encoding), yr.CANBERRA) == yr.observe(STATE)


@pytest.mark.parametrize(("encoding", "bom"), UNICODE)
@pytest.mark.parametrize("name", ["é", "SÃO JOÃO", "naïve\xd72", "“Þórður” €5…"])
def test_a_save_keeps_its_accents(name, encoding, bom):
    game = yr.Game.new(yr.YUKON.replace(name=name), 1).with_metadata(player=name)
    text = bom + json.dumps(json.loads(yr.to_json(game)), ensure_ascii=False)
    loaded = yr.from_json(text.encode(encoding))
    assert (loaded.start.variant.name, loaded.metadata["player"]) == (name, name)


@pytest.mark.parametrize(
    ("words", "encoding"),
    [("ユーコン、ソリティア", "cp932"), ("Пасьянс Юкон", "cp1251"), ("Hace dos días", "cp1252")],
)
def test_a_title_or_a_comment_in_a_windows_code_page_is_passed_over(words, encoding):
    text = f"{words}\n{yr.format_board(STATE)}# {words}"
    assert yr.parse_board(text.encode(encoding), yr.CANBERRA) == STATE


def test_a_save_that_does_not_decode_is_refused_and_never_garbled():
    game = yr.Game.new(yr.YUKON, 1).with_metadata(player="Zoë", town="Malmö")
    text = json.dumps(json.loads(yr.to_json(game)), ensure_ascii=False)
    at = text.encode().index(b"Zo")
    for data, cause in (
        (text.encode().replace(b"Zo", b"\xffo"), f"byte {at + 1:,} cannot be decoded as UTF-8"),
        (text.encode("cp1252"), "another encoding"),
        (text.encode("utf-16")[:-1], "decoded as UTF-16"),
    ):
        with pytest.raises(yr.ParseError, match=cause) as caught:
            yr.from_json(data)
        assert caught.value.key == "damaged"
