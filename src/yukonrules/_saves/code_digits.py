"""The text of a share code: a run of choices, packed into one number, with a version and a check.

Each choice is a digit whose base is the number of alternatives, so no bit is wasted.
"""

import binascii
import re
import urllib.parse
import zlib

from yukonrules._model.arguments import quote
from yukonrules._model.errors import ParseError
from yukonrules._text.reading import damaged, too_large

# No punctuation, which chat programs and shells would trim or misread.
_ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_VERSIONS = "YZX"  # The first character, from version 1 on.
VERSION = len(_VERSIONS)
_CHECK_LENGTH = 5
_LONGEST_CODE = 30_000
_MOST_BYTES = 65_536
_PART = f"[{_ALPHABET}]+"


class Writer:
    def __init__(self) -> None:
        self._number, self._weight = 0, 1

    def put(self, digit: int, base: int) -> None:
        self._number += digit * self._weight
        self._weight *= base

    def put_bytes(self, data: bytes) -> None:
        self.put(len(data), _MOST_BYTES)
        self.put(int.from_bytes(data), 256 ** len(data))

    def text(self) -> str:
        body = _VERSIONS[-1] + _spelled(self._number)
        return body + _check_of(body)


class Reader:
    def __init__(self, text: str) -> None:
        if len(text) > _LONGEST_CODE:
            raise too_large(f"a share code may be at most {_LONGEST_CODE:,} characters long")
        body = _code_in(text)[:-_CHECK_LENGTH]
        if body[0] not in _VERSIONS:
            raise from_a_later_release()
        self.version = _VERSIONS.index(body[0]) + 1
        self._number = 0
        for character in body[1:]:
            self._number = self._number * len(_ALPHABET) + _ALPHABET.index(character)

    @property
    def has_more(self) -> bool:
        return self._number > 0

    def take(self, base: int) -> int:
        self._number, digit = divmod(self._number, base)
        return digit

    def take_bytes(self) -> bytes:
        size = self.take(_MOST_BYTES)
        return self.take(256**size).to_bytes(size)


def unpacked(data: bytes, wbits: int) -> str:
    """Return the text that zlib has compressed."""
    try:
        text = zlib.decompressobj(wbits).decompress(data, _MOST_BYTES)
        return text.decode(errors="surrogatepass")
    except (zlib.error, UnicodeDecodeError):
        raise damaged("its rules cannot be unpacked") from None


def from_a_later_release() -> ParseError:
    return ParseError(
        "the share code is from a later release: upgrade this one", key="newer-version"
    )


def _code_in(text: str) -> str:
    """Return the one part of a text, such as a link, that passes the check."""
    text = urllib.parse.unquote(text)
    unwrapped = "".join(text.split())  # Mail programs wrap long lines.
    parts: set[str] = {*re.findall(_PART, text), *re.findall(_PART, unwrapped)}
    codes = [part for part in parts if _passes_check(part)]
    if len(codes) == 1:
        return codes[0]
    if codes:
        raise ParseError(f"the text holds {len(codes)} share codes: give one", key="ambiguous-code")
    if re.fullmatch(_PART, unwrapped) or not unwrapped:
        raise damaged("the share code is cut short or mistyped; letter case matters")
    raise ParseError(
        f"no part of {quote(text.strip())} is a share code, which has only letters and digits; "
        "if it had one, that is cut short or mistyped",
        key="wrong-format",
    )


def _passes_check(code: str) -> bool:
    return len(code) > _CHECK_LENGTH and code.endswith(_check_of(code[:-_CHECK_LENGTH]))


def _spelled(number: int) -> str:
    characters = []
    while number:
        number, digit = divmod(number, len(_ALPHABET))
        characters.append(_ALPHABET[digit])
    return "".join(reversed(characters))


def _check_of(body: str) -> str:
    return _spelled(binascii.crc32(body.encode()))[-_CHECK_LENGTH:].rjust(_CHECK_LENGTH, "0")
