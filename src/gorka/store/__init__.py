"""Tables in a database. Every call blocks, so the server makes them off its event loop."""

from gorka.store.database import open_database
from gorka.store.tables import Conflict, Store, Stored
from gorka.store.writing import Commit

__all__ = ["Commit", "Conflict", "Store", "Stored", "open_database"]
