"""Reading a lesson: hands in the ordinary record format, each with its `steps`."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct, convert

from gorka import Action, Hand
from gorka.records.read import from_table
from gorka.rules.hand import retraced
from gorka.rules.options import VARIANTS

FOLDER = Path(__file__).parent
LEARNER = "you"


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    after: int | None = None
    """How many of the record's actions have been played. By default, no more than before."""
    point: tuple[str, ...] = ()
    move: bool = False
    """Whether the learner is to make the record's next action."""
    tap: str | None = None
    """The player whose hand he is to tap, `among` these or among all."""
    among: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()


class Scene(NamedTuple):
    """One hand of a lesson."""

    hands: list[Hand]
    """Before any action, and after each."""
    players: tuple[str, ...]
    steps: list[tuple[int, Step]]
    """Each with the number of actions that have been played by then."""

    @property
    def learner(self) -> int:
        return self.players.index(LEARNER)

    def action(self, after: int) -> Action:
        return self.hands[-1].moves[after].action


class Lesson(NamedTuple):
    name: str
    game: str
    scenes: list[Scene]


def all_lessons() -> list[Lesson]:
    """A folder for each game, in which the numbers before the files' names give the order."""
    paths = (path for game in VARIANTS for path in sorted((FOLDER / game).glob("*.toml")))
    return list(map(read_lesson, paths))


def read_lesson(path: Path) -> Lesson:
    try:
        scenes = list(map(_scene, tomllib.loads(path.read_text(encoding="utf-8"))["hand"]))
    except Exception as error:
        error.add_note(f"in the lesson {path}")
        raise
    return Lesson(path.stem.partition("-")[2], path.parent.name, scenes)


def _scene(table: dict[str, Any]) -> Scene:
    steps = convert(table.pop("steps", None), list[Step])
    record = from_table(table)
    played = list(retraced(record.hand))
    hands = [*(before for before, _, _ in played), record.hand]
    players = record.players or ()
    if LEARNER not in players:
        raise ValueError(f"one of the players must be called {LEARNER!r}")
    if not steps or steps[-1].move or steps[-1].tap:
        raise ValueError("a hand must end with a step that tells what came of it")
    return Scene(hands, players, list(_placed(steps, hands, players)))


def _placed(
    steps: list[Step], hands: list[Hand], players: tuple[str, ...]
) -> Iterator[tuple[int, Step]]:
    reached, last = 0, len(hands) - 1
    for step in steps:
        after = reached if step.after is None else step.after
        if not reached <= after <= last - step.move:
            raise ValueError(f"{step.say}: after must be from {reached} to {last - step.move}")
        if step.move and (step.tap or hands[after].to_act != players.index(LEARNER)):
            raise ValueError(f"{step.say}: the learner can't move here")
        if strangers := {step.tap or LEARNER, *step.among, *step.shown} - set(players):
            raise ValueError(f"{step.say}: there is no player {min(strangers)!r}")
        yield after, step
        reached = after + step.move
