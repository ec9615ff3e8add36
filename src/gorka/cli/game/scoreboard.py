"""The night's results."""

from collections.abc import Callable, Iterable

from rich import box
from rich.table import Table
from rich.text import Text

from gorka.cli.screen import Screen
from gorka.cli.story import heading, signed
from gorka.match import Account


def show_scoreboard(
    screen: Screen, ledger: Iterable[Account], hands: int, called: Callable[[str], str]
) -> None:
    words = screen.words
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column(words("play.columns.name"))
    for column in ("chips", "brought", "net"):
        table.add_column(words(f"play.columns.{column}"), justify="right", overflow="fold")
    for each in sorted(ledger, key=lambda account: -account.net):
        table.add_row(Text(called(each.name)), str(each.chips), str(each.brought), signed(each.net))
    screen.say()
    screen.say(heading(words("play.scoreboard", n=hands)))
    screen.console.print(table)
    screen.say()
