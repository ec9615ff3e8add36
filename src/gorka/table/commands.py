"""What people may ask of a table, in the shape that it has on the wire (docs/protocol.md)."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from gorka.rules.checks import MOST_CHIPS
from gorka.rules.presets import STARTING_CHIPS

LARGEST_MESSAGE = 16 * 1024
"""In bytes."""

Reaction: TypeAlias = Literal["bravo", "laugh", "wow", "think", "alas", "fire"]


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")


class Choices(_Strict):
    """A table's settings as they are asked for: a preset, and the options that differ from it."""

    variant: str = "classic"
    preset: str = "friendly"
    options: dict[str, Any] = {}
    seats: int | None = None
    chips: int = STARTING_CHIPS
    timer: int | None = None
    hints: bool | None = None


class NewTable(_Strict):
    name: str
    settings: Choices = Choices()
    bots: list[str] = []
    start: bool = False


class _Command(_Strict):
    id: Annotated[str, Field(pattern=r"^[\x20-\x7e]{1,64}$")]


class Plain(_Command):
    """The commands that need nothing but their name."""

    type: Literal[
        "withdraw",
        "leave",
        "sit_out",
        "sit_in",
        "rebuy",
        "start",
        "pause",
        "last_round",
        "play_on",
        "end_evening",
        "close",
    ]


class Named(_Command):
    type: Literal["watch", "rename"]
    name: str


class Join(_Command):
    type: Literal["join"]
    name: str
    program: bool = False


class AboutPlayer(_Command):
    type: Literal["reclaim", "remove", "hand_over"]
    player: str


class AboutHand(_Command):
    type: Literal["show", "next"]
    hand: int


class Move(_Command):
    type: Literal["move"]
    hand: int
    turn: int
    action: str


class Skip(_Command):
    type: Literal["skip"]
    hand: int
    turn: int


class Prepare(_Command):
    type: Literal["plan"]
    blind: Annotated[int, Field(ge=1, le=MOST_CHIPS)] | Literal["smallest"] | None = None
    expose: Annotated[int, Field(ge=0, le=2)] = 0
    ask: bool = False


class TakeSeat(_Command):
    type: Literal["take_seat"]
    token: str


class Answer(_Command):
    type: Literal["answer"]
    request: int
    allow: bool


class Say(_Command):
    type: Literal["say"]
    text: str


class React(_Command):
    type: Literal["react"]
    reaction: Reaction


class AddBot(_Command):
    type: Literal["add_bot"]
    bot: str


class Configure(_Command):
    type: Literal["configure"]
    settings: Choices


Command: TypeAlias = (
    Plain
    | Named
    | Join
    | AboutPlayer
    | AboutHand
    | Move
    | Skip
    | Prepare
    | TakeSeat
    | Answer
    | Say
    | React
    | AddBot
    | Configure
)
