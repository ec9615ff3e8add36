"""The night's results."""

from collections.abc import Callable

from rich import box
from rich.table import Table
from rich.text import Text

from gorka.cli.screen import Screen
from gorka.cli.story import heading, signed
from gorka.match import Match


def show_scoreboard(screen: Screen, match: Match, called: Callable[[str], str]) -> None:
    words = screen.words
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column(words("play.columns.name"))
    for column in ("chips", "brought", "net"):
        table.add_column(words(f"play.columns.{column}"), justify="right", overflow="fold")
    for each in sorted(match.ledger, key=lambda account: -account.net):
        table.add_row(Text(called(each.name)), str(each.chips), str(each.brought), signed(each.net))
    screen.say()
    screen.say(heading(words("play.scoreboard", n=match.hands_dealt)))
    screen.console.print(table)
    screen.say()
