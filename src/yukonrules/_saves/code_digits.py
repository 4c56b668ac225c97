"""The text of a share code: a run of choices, packed into one number, with a version and a check.

Each choice is a digit whose base is the number of alternatives, so no bit is wasted.
"""

import binascii
import re

from yukonrules._model.arguments import quote
from yukonrules._model.errors import ParseError
from yukonrules._text.reading import damaged, too_large

# No punctuation, which chat programs and shells would trim or misread.
_ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_VERSION = "Y"
_CHECK_LENGTH = 5
_LONGEST_CODE = 30_000


class Writer:
    def __init__(self) -> None:
        self._number, self._weight = 0, 1

    def put(self, digit: int, base: int) -> None:
        self._number += digit * self._weight
        self._weight *= base

    def text(self) -> str:
        body = _VERSION + _spelled(self._number)
        return body + _check_of(body)


class Reader:
    def __init__(self, text: str) -> None:
        if len(text) > _LONGEST_CODE:
            raise too_large(f"a share code may be at most {_LONGEST_CODE:,} characters long")
        text = "".join(text.split())  # Mail programs wrap long lines.
        if stray := re.search(f"[^{_ALPHABET}]", text):
            raise ParseError(
                f"a share code has only letters and digits, not {quote(stray[0])}",
                key="wrong-format",
            )
        body, check = text[:-_CHECK_LENGTH], text[-_CHECK_LENGTH:]
        if not body or check != _check_of(body):
            raise damaged("the share code is cut short or mistyped; letter case matters")
        if body[0] != _VERSION:
            raise from_a_later_release()
        self._number = 0
        for character in body[1:]:
            self._number = self._number * len(_ALPHABET) + _ALPHABET.index(character)

    @property
    def has_more(self) -> bool:
        return self._number > 0

    def take(self, base: int) -> int:
        self._number, digit = divmod(self._number, base)
        return digit


def from_a_later_release() -> ParseError:
    return ParseError(
        "the share code is from a later release: upgrade this one", key="newer-version"
    )


def _spelled(number: int) -> str:
    characters = []
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        characters.append(_ALPHABET[digit])
    return "".join(reversed(characters))


def _check_of(body: str) -> str:
    return _spelled(binascii.crc32(body.encode()))[-_CHECK_LENGTH:].rjust(_CHECK_LENGTH, "0")
