"""What "Your game" keeps of one hand. Browsers store these, so fields may only be added."""

from typing import TypedDict


class OwnMistake(TypedDict):
    turn: int
    cost: float
    """In chips, as the review gives it."""
    habit: str
    theme: str | None
    """Of the puzzles that practise it. None before the betting, where there are none."""
    code: str
    """The player's view just before the move."""


class Digest(TypedDict):
    id: str
    """The same wherever the hand is met again, as in a copy of its table."""
    number: int
    code: str
    game: str
    ante: int
    net: int
    luck: float
    seat: str
    """`first`, `middle` or `dealer`."""
    held: str
    """The kind of combination, a band of points, or `unseen`."""
    mistakes: list[OwnMistake] | None
    """None until the hand has been reviewed."""
