"""The puzzles that ship. `scripts/mine_puzzles` writes the two files, a puzzle to a line."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

FILES = {"m": "moves.txt", "w": "who_wins.txt"}
# The daily puzzles are the first so many moves, whatever is added later, in a fixed stride.
DAILY, STRIDE = 1000, 387


class Puzzle(NamedTuple):
    code: str
    answer: str
    """The right button's verb; or the winner, as `p2`; or `tie`."""
    difficulty: int
    themes: tuple[str, ...]
    margin: int
    """By the solver, the chips between the right button and the next best. 0 for who wins."""
    look: tuple[str, ...]
    """One's own kind of combination and what the rival shows; or the winner's kind."""

    def __str__(self) -> str:
        themes, look = ",".join(self.themes), ",".join(self.look)
        return f"{self.code} {self.answer} {self.difficulty} {themes} {self.margin} {look}"

    @classmethod
    def read(cls, line: str) -> "Puzzle":
        code, answer, difficulty, themes, margin, look = line.split()
        named, seen = tuple(themes.split(",")), tuple(look.split(","))
        return cls(code, answer, int(difficulty), named, int(margin), seen)


@cache
def shipped() -> dict[str, Puzzle]:
    """By name: `m1` is the first line of the moves. Browsers store names, so lines never move."""
    folder = files("gorka.coach.puzzles")
    return {
        f"{letter}{number}": Puzzle.read(line)
        for letter, file in FILES.items()
        for number, line in enumerate((folder / file).read_text("ascii").splitlines(), 1)
    }


def name_of(code: str) -> str | None:
    return next((name for name, each in shipped().items() if each.code == code), None)


def of_the_day(day: int) -> str:
    """For the date that is so many days after 1 January 1970."""
    return f"m{day * STRIDE % DAILY + 1}"
