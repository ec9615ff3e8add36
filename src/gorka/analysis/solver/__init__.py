"""Classic with two left in the betting, solved over every pair of closed cards. It needs Numba."""

from gorka.analysis.solver.advising import advise, strategy
from gorka.analysis.solver.cfr import get_ready

__all__ = ["advise", "get_ready", "strategy"]
