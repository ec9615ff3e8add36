"""One player's hands in a record, as `--seat` picks him."""

import shlex
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from gorka import GorkaError, InvalidRecord, View
from gorka.cli.flags import text_option
from gorka.cli.record_files import read_bytes
from gorka.records import Record, scan_records

Seat = Annotated[str | None, text_option("--seat", "N|NAME")]


class HisHand(NamedTuple):
    number: int
    names: list[str]
    view: View


def hands_of(file: str, typed: str, only: int | None = None) -> Iterator[HisHand | GorkaError]:
    """Each hand that he was in, or a faulty one's fault. It is an error to find neither."""
    number, found, known = 0, False, dict[str, None]()
    for number, record in enumerate(scan_records(read_bytes(file)), 1):
        if only and number != only:
            continue
        if isinstance(record, GorkaError):
            found = True
            yield record
            continue
        places = range(1, len(record.hand.cards) + 1)
        known |= dict.fromkeys(record.players or map(str, places))
        if (seat := _seat_in(record, typed)) is not None:
            found = True
            names = list(record.players or (f"p{each}" for each in places))
            yield HisHand(number, names, record.hand.view(seat))
    if not known and not found:
        raise InvalidRecord("no_hand_to_review", count=number)
    if not found:
        raise InvalidRecord("nobody_to_review", typed=typed, choices=tuple(known)[:10])


def command_for(name: str, file: str, typed: str, *more: str) -> str:
    """A line that runs this command on the same player."""
    words = ["gorka", name, file, "--seat", typed, *more]
    return " ".join(
        each if each.replace(".", "").isalnum() else shlex.quote(each) for each in words
    )


def _seat_in(record: Record, typed: str) -> int | None:
    seats = range(len(record.hand.cards))
    called = {f"{prefix}{seat + 1}": seat for seat in seats for prefix in ("", "p")}
    named = {name.casefold(): seat for seat, name in enumerate(record.players or ())}
    return (named | called).get(typed.strip().casefold())
