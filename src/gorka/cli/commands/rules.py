"""`gorka rules`: the rules for a newcomer, and the guide to playing well."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated

import typer
from rich.segment import Segment, Segments
from rich.style import Style
from rich.theme import Theme

from gorka.cli import flags
from gorka.cli.terminal.screen import BLACK_CARD, RED_CARD, Screen
from gorka.i18n.guide import GUIDES, to_be_read
from gorka.rules.checks import one_of
from gorka.rules.options import VARIANTS

WIDEST = 88

_CARDS = Style.parse(BLACK_CARD)
_THEME = Theme({"markdown.code": _CARDS, "markdown.em": "italic cyan"})


def rules(
    screen: Screen,
    game: Annotated[str | None, typer.Argument(metavar="[classic|points]")] = None,
    variant: flags.Variant = None,
    guide: Annotated[bool, typer.Option("--guide")] = False,
    markdown: Annotated[bool, typer.Option("--markdown")] = False,
) -> None:
    typed = game if variant is None else variant
    chosen = VARIANTS if typed is None else [flags.variant_named(typed)]
    games = [one_of("--variant", name, VARIANTS) for name in chosen]
    parts = [GUIDES[name] for name in games] if guide else ["common", *games]
    if markdown:
        print(_joined(screen, parts), end="")
    else:
        show_pages(screen, parts)


def show_pages(screen: Screen, parts: Iterable[str]) -> None:
    from rich.markdown import Markdown  # as slow to load as all the rest together

    console = screen.console
    page = re.sub(r"\[(.*?)\]\(#.*?\)", r"\1", _joined(screen, parts))  # a terminal can't jump
    with console.use_theme(_THEME):
        options = console.options.update_width(min(console.width, WIDEST))
        console.print(Segments(_suits_coloured(console.render(Markdown(page), options))))


def _joined(screen: Screen, parts: Iterable[str]) -> str:
    return "\n".join(to_be_read(screen.words, part) for part in parts)


def _suits_coloured(segments: Iterable[Segment]) -> Iterator[Segment]:
    for segment in segments:
        if segment.style and segment.style.bgcolor == _CARDS.bgcolor:
            for place, piece in enumerate(re.split(r"(\w+[♥♦])", segment.text)):
                yield Segment(piece, Style.parse(RED_CARD) if place % 2 else _CARDS)
        else:
            yield segment
