"""Coming to a room's table: under what name, and by whose leave."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count

from filelock import Timeout

from gorka import GorkaError
from gorka.bots import BOTS
from gorka.cli.terminal.keyboard import prompted
from gorka.cli.terminal.screen import Screen
from gorka.cli.terminal.typed_words import means
from gorka.client.invitation import Invitation, sole_use
from gorka.client.seat import Seat
from gorka.match.account import LONGEST_NAME
from gorka.table.refusal import Refused


@contextmanager
def own_place(
    screen: Screen, invitation: Invitation, name: str | None, bot: str | None
) -> Iterator[tuple[str, str]]:
    """A name and its secret, which no other `gorka join` on this machine is using."""
    names: Iterable[str]
    if name is not None or invitation.seat_token:
        names = [name or ""]
    elif bot is None:
        names = [prompted(screen.words("join.your_name") + " > ")]
    else:
        names = _bots_names(screen, bot, invitation)
    for each in names:
        name = " ".join(each.split())
        with suppress(Timeout), sole_use(secret := invitation.secret_for(name)):
            yield name, secret
            return
    raise Refused("place_in_use")


def sit_down(screen: Screen, seat: Seat, name: str, token: str | None, is_bot: bool) -> None:
    if token and not seat.you["id"]:
        seat.do("take_seat", token=token)
    if token:
        name = next(each["name"] for each in seat.table["people"] if each["id"] == seat.you["id"])
    try:
        seat.do("join", name=name, program=is_bot)
    except GorkaError as error:
        if error.code != "name_taken":
            raise
        question = screen.words("join.is_it_you", name=name) + " > "
        if is_bot or not (sys.stdin.isatty() and means("yes", prompted(question))):
            raise Refused("other_name_needed", fault=error.details["fault"]) from None
        seat.do("reclaim", player=error.details["player"])
    if seat.you["request"] is not None:
        screen.say(screen.words(_why_we_wait(seat)), "yellow")
        screen.flush()
        seat.wait(lambda: seat.you["request"] is None)
        if not seat.you["id"] or seat.you["removed"]:
            raise Refused("not_let_in")
        seat.do("join", name=name, program=is_bot)


def _why_we_wait(seat: Seat) -> str:
    kept = seat.you["standing"][0] == "status.asked_kept"
    return "status.asked_kept" if kept else "status.asked"


def _bots_names(screen: Screen, bot: str, invitation: Invitation) -> Iterator[str]:
    """Its own, and then numbered, but for those of anyone who is at the table just now."""
    words, kind = screen.words, bot.lower()
    stem = words(f"bot.{kind}.name") if kind in BOTS else bot.rpartition(":")[2][: LONGEST_NAME - 3]
    with closing(Seat(invitation, None, words.language)) as onlooker:
        there = {each["name"].casefold() for each in onlooker.table["people"] if not each["away"]}
    names = (stem if n == 1 else words("numbered", name=stem, number=n) for n in count(1))
    return (name for name in names if name.casefold() not in there)
