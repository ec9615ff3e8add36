"""What may be asked of a room apart from a table's socket. Each request is one class."""

from importlib import import_module

from gorka.room.requests.request import Asker, File, Ration, Request
from gorka.table.commands.command import wire_name

__all__ = ["REQUESTS", "Asker", "File", "Ration", "Request"]

_MODULES = "cards coach hill history offer puzzles review stats study tables"
for module in _MODULES.split():
    import_module(f"{__name__}.{module}")

REQUESTS = {wire_name(each.__name__): each for each in Request.__subclasses__()}
