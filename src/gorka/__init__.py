"""Gorka (Горка), an old Russian card game of the poker family.

The public API is these names and those of `gorka.bots` and `gorka.coach`. The rest may change.
"""

from gorka.match import Account, Match
from gorka.records import Record, read_records, write_records
from gorka.rules.actions import Action, Move
from gorka.rules.cards import Card, parse_cards
from gorka.rules.combinations import Combination, Verdict, judge
from gorka.rules.errors import GorkaError, IllegalAction, InvalidRecord
from gorka.rules.hand import Hand, View
from gorka.rules.options import Classic, Points, Rules
from gorka.rules.presets import preset
from gorka.rules.result import Pot, Result

__all__ = [
    "Account",
    "Action",
    "Card",
    "Classic",
    "Combination",
    "GorkaError",
    "Hand",
    "IllegalAction",
    "InvalidRecord",
    "Match",
    "Move",
    "Points",
    "Pot",
    "Record",
    "Result",
    "Rules",
    "Verdict",
    "View",
    "judge",
    "parse_cards",
    "preset",
    "read_records",
    "write_records",
]
