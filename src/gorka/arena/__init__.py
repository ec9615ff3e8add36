"""Bots against bots, with error bars."""

from gorka.arena.contest import hold, units_for
from gorka.arena.rounds import Contest
from gorka.arena.scores import Score

__all__ = ["Contest", "Score", "hold", "units_for"]
