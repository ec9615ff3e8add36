"""Hints, and the review of a played hand. Both are worked out from one seat's view alone."""

from gorka.coach.hints import Hint, hint
from gorka.coach.reviews import Decision, review

__all__ = ["Decision", "Hint", "hint", "review"]
