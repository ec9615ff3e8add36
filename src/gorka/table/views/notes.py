"""The sentence that tells of each note, and of rules that are about to change."""

from collections.abc import Iterable

from gorka.story.house_rules import changes
from gorka.story.phrase import Phrase, phrase, who
from gorka.table.dealing import dealing_of
from gorka.table.state import Note, Table
from gorka.table.views.shapes import NoteView


def note_views(notes: Iterable[Note]) -> list[NoteView]:
    return [
        NoteView(e.id, e.kind, e.player, e.amount, e.why, e.after_moves, _told(e)) for e in notes
    ]


def timer_rule(seconds: int | None, days: int | None) -> Phrase:
    if days:
        return phrase("summary.days", n=days)
    return phrase("summary.timer", n=seconds) if seconds else phrase("summary.no_timer")


def coming_changes(table: Table) -> list[Phrase]:
    """How the next hand will differ from the latest."""
    hand, settings = table.match.hand, table.settings
    if hand is None or (table.contest and table.is_ending):
        return []
    time = dealing_of(table).in_force(settings).timer, settings.days
    differs = time != (table.dealt.timer, table.dealt.days)
    return changes(hand.rules, settings.rules) + [timer_rule(*time)] * differs


def _told(note: Note) -> Phrase:
    why = "removed" if note.why == "left" and note.by else note.why
    return phrase(
        f"note.{note.kind}.{why}" if why else f"note.{note.kind}",
        name=note.player and who(note.player),
        by=note.by and who(note.by),
        amount=note.amount,
        move=note.action and phrase(f"note.action.{note.action}"),
    )
