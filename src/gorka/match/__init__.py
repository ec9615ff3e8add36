"""Hand after hand: seats, the dealer's turn, the carried pot and the ledger."""

from gorka.match.account import Account
from gorka.match.match import Match

__all__ = ["Account", "Match"]
