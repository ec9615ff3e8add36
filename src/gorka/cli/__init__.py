"""The `gorka` command: a module for each subcommand."""

from gorka.cli.app import main

__all__ = ["main"]
