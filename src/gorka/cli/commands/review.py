"""`gorka review`: the coach goes over one player's decisions in a record."""

from typing import Annotated

from gorka import GorkaError, InvalidRecord
from gorka.cli import flags
from gorka.cli.flags import text_option
from gorka.cli.help_pages import Misuse
from gorka.cli.record_files import read_bytes
from gorka.cli.terminal import coaching
from gorka.cli.terminal.screen import Screen
from gorka.cli.terminal.story import heading
from gorka.records import Record, scan_records


def review(
    screen: Screen,
    file: flags.File = None,
    seat: Annotated[str | None, text_option("--seat", "N|NAME")] = None,
    hand: flags.Number = None,
    as_json: flags.AsJson = False,
) -> int:
    if file is None or seat is None:
        raise Misuse("review_needs_both")
    wanted, faulty, found = hand and flags.number("--hand", hand, 1), False, False
    number, names = 0, dict[str, None]()
    try:
        for number, record in enumerate(scan_records(read_bytes(file)), 1):
            if wanted and number != wanted:
                continue
            try:
                if isinstance(record, GorkaError):
                    raise record
                seats = range(1, len(record.hand.cards) + 1)
                names |= dict.fromkeys(record.players or map(str, seats))
                found |= _go_over(screen, record, number, seat, as_json)
            except GorkaError as error:
                faulty = True
                screen.report(error.at(hand=number), file, as_json)
        if not found and not faulty:
            if not names:
                raise InvalidRecord("no_hand_to_review", count=number)
            raise InvalidRecord("nobody_to_review", typed=seat, choices=tuple(names)[:10])
    except GorkaError as error:
        screen.report(error, file, as_json)
        return 1
    return int(faulty)


def _go_over(screen: Screen, record: Record, number: int, typed: str, as_json: bool) -> bool:
    """Says whether that player was in this hand."""
    seats = range(len(record.hand.cards))
    called = {f"{prefix}{seat + 1}": seat for seat in seats for prefix in ("", "p")}
    named = {name.casefold(): seat for seat, name in enumerate(record.players or ())}
    seat = (named | called).get(typed.strip().casefold())
    if seat is None:
        return False
    words, view = screen.words, record.hand.view(seat)
    decisions = coaching.decisions_in(words, view)
    hint = coaching.hint_to_come(words, view)
    if as_json:
        to_act = None if view.to_act is None else view.to_act + 1
        reviewed = {"hand": number, "seat": seat + 1, "decisions": decisions}
        screen.json(reviewed | {"to_act": to_act, "hint": hint})
        return True
    names = record.players or [f"p{each + 1}" for each in seats]
    screen.say(heading(f"{words('story.hand', number=number)} · {names[seat]}"))
    for line in coaching.review_lines(screen, view, names, decisions):
        screen.say(line)
    if hint:
        screen.say(words("coach.to_come", pot=hint["pot"]), "bold")
        for line in coaching.indented(coaching.hint_lines(words, hint)):
            screen.say(line)
    elif view.to_act == seat:
        screen.say(words("coach.cards_hidden", name=names[seat]), "dim")
    elif view.to_act is not None:
        screen.say(
            words("coach.not_his_turn", name=names[view.to_act], seat=view.to_act + 1), "dim"
        )
    return True
