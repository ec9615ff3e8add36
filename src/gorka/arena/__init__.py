"""Bots against bots, with error bars."""

from gorka.arena.contest import Score, hold, units_for
from gorka.arena.rounds import Contest

__all__ = ["Contest", "Score", "hold", "units_for"]
