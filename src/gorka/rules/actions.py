"""What a player can do, and how a record spells it."""

from typing import NamedTuple, TypeAlias

from gorka.rules.checks import MAX_NUMBER
from gorka.rules.errors import InvalidRecord

Legal: TypeAlias = dict[str, tuple[int, int] | None]
"""Each allowed verb, with the lowest and highest amount if it takes one."""

NUMBERS_AFTER = {
    "ready": 0,
    "expose": 1,
    "blind": 1,
    "open": 2,
    "pass": 0,
    "raise": 1,
    "call": 0,
    "claim": 0,
}


class Action(NamedTuple):
    """`Action("pass")`, `Action("raise", 40)`, `Action("open", cards=(1, 3))`.

    `amount` is the stake's new total, or the number of cards exposed. `cards` counts from 1.
    """

    verb: str
    amount: int | None = None
    cards: tuple[int, int] | None = None

    def __str__(self) -> str:
        numbers = () if self.amount is None else (self.amount,)
        return " ".join(map(str, (self.verb, *numbers, *(self.cards or ()))))


class Move(NamedTuple):
    """An action that was played: by whom, what it cost, and the stake and chips that it left."""

    seat: int
    action: Action
    paid: int
    stake: int
    stack: int

    def __str__(self) -> str:
        return f"p{self.seat + 1} {self.action}"


def parse_action(text: str) -> tuple[int | None, Action]:
    """Read `"raise 40"` or `"p2 raise 40"` into the seat, if one is named, and the action."""
    words = text.lower().split()
    seat = None
    if words and words[0][0] == "p" and _is_number(words[0][1:]):
        seat = _number(words.pop(0)[1:]) - 1
    verb, *digits = words or [""]
    if NUMBERS_AFTER.get(verb) != len(digits) or not all(map(_is_number, digits)):
        raise InvalidRecord("unreadable_action", typed=text)
    if verb == "open":
        return seat, Action(verb, cards=(_number(digits[0]), _number(digits[1])))
    return seat, Action(verb, _number(digits[0]) if digits else None)


def is_well_formed(action: Action) -> bool:
    """Whether the action has just the numbers that its verb takes."""
    verb, amount, cards = action
    numbers = NUMBERS_AFTER.get(verb) if type(verb) is str else None
    if numbers == 2:
        is_pair = type(cards) is tuple and tuple(map(type, cards)) == (int, int)
        return amount is None and is_pair
    return cards is None and (type(amount) is int if numbers else numbers == 0 and amount is None)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def _number(digits: str) -> int:
    # int() refuses thousands of digits; such a number is still readable, and out of any range.
    digits = digits.lstrip("0") or "0"
    return int(digits) if len(digits) < 100 else MAX_NUMBER
