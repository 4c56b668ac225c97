"""A rule of the user's own, and the checks on a list of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import attrs

from yukonrules._core.inline.codes import MAX_HOUSE_RULES
from yukonrules._core.rules import house_rules
from yukonrules._model.arguments import expect, expect_all, head, takes_arguments, wrong_type
from yukonrules._model.errors import InvalidVariantError
from yukonrules._model.frozen import Checked
from yukonrules._model.moves import Move

if TYPE_CHECKING:
    from yukonrules._model.positions import View

LONGEST_NAME, _LONGEST_MESSAGE = 100, 1000


@attrs.frozen(getstate_setstate=False)
class HouseRule(Checked):
    """A rule of your own, which forbids some of the moves that a variant would allow.

    Put it in a variant's ``house_rules``, and every part of the library obeys it. The manual has a
    :ref:`tutorial <house-rules>`. Two rules are equal when all their attributes are.

    Attributes:
        name: What saves and share codes call the rule, in up to 100 printable characters. An app
            can also use it to translate the message.
        allows: A function that takes a :class:`View` and a :class:`Move`, and returns ``True`` or
            ``False``. It is asked only about moves that the variant's other fields allow, and its
            answer must depend on nothing but its arguments. The view's variant has no house rules,
            so the function may call :func:`legal_moves`, :func:`apply` or :func:`reveals` on it.
            For :func:`apply`, guess what turns up: ``shows=view.unseen[:reveals(view, move)]``.
        message: The rule in words, in up to 1,000 characters. It is shown for a move that breaks
            the rule, and among the rules of the game.

    Raises:
        InvalidVariantError: If the name or the message is empty or too long, or the name has a
            space around it or a character that cannot be printed.

    Example:
        >>> import yukonrules as yr
        >>> def at_most_three(view, move):
        ...     return move.count <= 3
        ...
        >>> rule = yr.HouseRule(name="three", allows=at_most_three, message="Move up to 3 cards.")
        >>> print(*yr.legal_moves(yr.deal(yr.YUKON_KINGS.replace(house_rules=[rule]), 1)))
        6:3>1
    """

    name: str
    allows: Callable[[View, Move], bool] = attrs.field(hash=False)  # It may have no hash.
    message: str

    def __attrs_post_init__(self) -> None:
        for key, most in ("name", LONGEST_NAME), ("message", _LONGEST_MESSAGE):
            text = expect(getattr(self, key), str, key)
            if not text.strip() or len(text) > most:
                fault = "too long" if len(text) > most else "empty"
                raise InvalidVariantError(
                    f"a house rule's {key} has 1 to {most:,} characters, and this one is {fault}"
                )
        if self.name != self.name.strip() or not self.name.isprintable():
            raise InvalidVariantError(
                f"a house rule's name must be printable, with no space around it: {self.name!r}"
            )
        if not callable(self.allows):
            raise wrong_type("allows", "a function", self.allows)
        if not takes_arguments(self.allows, 2):
            fault = f"the function of the house rule {self.name!r} must take a view and a move"
            raise TypeError(fault)

    def __deepcopy__(self, memo: object) -> HouseRule:
        return self  # A copy of the function might not equal it.


def checked_rules(values: Iterable[HouseRule]) -> tuple[HouseRule, ...]:
    rules = expect_all(head(values, "house_rules", MAX_HOUSE_RULES), HouseRule, "house_rules")
    if len(rules) > MAX_HOUSE_RULES:
        raise InvalidVariantError(f"a variant has at most {MAX_HOUSE_RULES} house rules")
    _by_name(rules)
    return rules


def known_rules(values: Iterable[HouseRule]) -> dict[str, HouseRule]:
    """Check the rules that a reader is given. They may be those of several variants."""
    from yukonrules._model.limits import finite_tuple  # Here, to keep the package's import quick.

    return _by_name(dict.fromkeys(finite_tuple(values, HouseRule, "house_rules")))


def raised_by_a_rule(error: BaseException) -> bool:
    """Tell a rule's exception, which is to reach the caller, from one that a handler is for."""
    import traceback  # Here, to keep the import of the package quick.

    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_globals is vars(house_rules) for frame, _ in frames)


def _by_name(rules: Iterable[HouseRule]) -> dict[str, HouseRule]:
    found: dict[str, HouseRule] = {}
    for rule in rules:
        if rule.name in found:
            raise InvalidVariantError(f"two house rules have the name {rule.name!r}")
        found[rule.name] = rule
    return found
