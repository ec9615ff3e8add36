"""What may be asked of a room apart from a table's socket. Each request is one class."""

from importlib import import_module

from gorka.room.requests.request import Asker, Request
from gorka.table.commands.command import wire_name

__all__ = ["REQUESTS", "Asker", "Request"]

for module in ("cards", "coach", "history", "offer", "tables", "study", "puzzles", "stats"):
    import_module(f"{__name__}.{module}")

REQUESTS = {wire_name(each.__name__): each for each in Request.__subclasses__()}
