"""`gorka join`: a bot, or a person at the terminal, sits down at a running room's table."""

import sys
from contextlib import closing
from itertools import count
from typing import TYPE_CHECKING, Annotated

import typer

from gorka.bots import BOTS
from gorka.cli import flags
from gorka.cli.flags import text_option
from gorka.cli.screen import Screen
from gorka.cli.usage import Misuse
from gorka.match.account import LONGEST_NAME
from gorka.rules.errors import GorkaError

if TYPE_CHECKING:  # the sockets are slow to load, which the other commands must not pay for
    from gorka.client.invitation import Invitation
    from gorka.client.seat import Seat


def join(
    ctx: typer.Context,
    link: Annotated[str | None, typer.Argument(metavar="LINK")] = None,
    bot: Annotated[str | None, text_option("--bot", "BOT")] = None,
    name: Annotated[str | None, text_option("--name", "NAME")] = None,
    hands: Annotated[str | None, text_option("--hands", "N")] = None,
    fast: Annotated[bool, typer.Option("--fast")] = False,
    lang: flags.Lang = None,
) -> None:
    from gorka.arena.entrants import made
    from gorka.cli.remote.person import Person
    from gorka.cli.remote.robot import Robot
    from gorka.client.invitation import read_invitation
    from gorka.client.seat import Seat

    screen: Screen = ctx.obj
    if link is None:
        raise Misuse("link_needed")
    invitation, language = read_invitation(link), screen.words.language
    most = None if hands is None else flags.number("--hands", hands, 1)
    player = None if bot is None else made(bot)
    if name is None and not invitation.seat_token:
        name = _ask_name(screen) if bot is None else _name_of_bot(screen, bot, invitation)
    name = " ".join((name or "").split())

    with closing(Seat(invitation, invitation.secret_for(name), language)) as seat:
        try:
            _sit_down(screen, seat, name, invitation.seat_token, is_bot=player is not None)
        except KeyboardInterrupt:
            return
        if player is None:
            Person(screen, seat).play(most)
        else:
            seat.do("plan", ask=True)  # or the table would make its choices before the deal
            Robot(screen, seat, player, bot or "", fast).play(most)


def _ask_name(screen: Screen) -> str:
    if not sys.stdin.isatty():
        raise Misuse("name_flag_needed")
    print(screen.words("join.your_name"), end=" > ", flush=True)
    return sys.stdin.readline()


def _name_of_bot(screen: Screen, bot: str, invitation: "Invitation") -> str:
    """Its own, numbered if one so called is at the table just now."""
    from gorka.client.seat import Seat

    kind = bot.lower()
    stem = (
        screen.words(f"bot.{kind}") if kind in BOTS else bot.rpartition(":")[2][: LONGEST_NAME - 3]
    )
    with closing(Seat(invitation, None, screen.words.language)) as onlooker:
        there = {each["name"].casefold() for each in onlooker.table["people"] if not each["away"]}
    names = (stem if n == 1 else screen.words("numbered", name=stem, number=n) for n in count(1))
    return next(name for name in names if name.casefold() not in there)


def _sit_down(screen: Screen, seat: "Seat", name: str, token: str | None, is_bot: bool) -> None:
    if token and not seat.you["id"]:
        seat.do("take_seat", token=token)
    if token:
        name = next(each["name"] for each in seat.table["people"] if each["id"] == seat.you["id"])
    try:
        seat.do("join", name=name, program=is_bot)
    except GorkaError as error:
        if error.code != "name_taken" or is_bot or not sys.stdin.isatty():
            raise
        print(screen.words("join.is_it_you", name=name), end=" > ", flush=True)
        if not flags.means("yes", sys.stdin.readline()):
            raise
        seat.do("reclaim", player=error.details["player"])
    if seat.you["request"] is not None:
        screen.say(screen.words("dock.asked"), "yellow")
        screen.flush()
        seat.wait(lambda: seat.you["request"] is None)
        if not seat.you["id"] or seat.you["removed"]:
            raise GorkaError("removed", "not_let_in")
        seat.do("join", name=name, program=is_bot)
