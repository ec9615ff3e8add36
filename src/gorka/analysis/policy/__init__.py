"""The trained strategy: for every table and both games, in plain Python."""

from gorka.analysis.policy.adapting import adapted, learnt
from gorka.analysis.policy.answers import advise, ranges, shares, strategy

__all__ = ["adapted", "advise", "learnt", "ranges", "shares", "strategy"]
