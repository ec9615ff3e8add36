"""The guide "How to play well": its text, filled with the figures of `benchmarks/strategy.py`.

A gap is `{figure:form}`. Apart from shares, figures are stored as antes a hand.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gorka.i18n.figures import decimal
from gorka.i18n.words import Words

FIGURES = Path(__file__).with_name("guide.json")
GUIDES = {"classic": "guide", "points": "guide-points"}
"""The page for each game."""
GAP = re.compile(r"\{([\w.]+):(.+?)\}")
_TO_PUZZLES = re.compile(r"^\[.*\]\(puzzles:\w+\)\n\n?", re.MULTILINE)


class Figure(NamedTuple):
    value: float
    margin: float
    """Half of its 95 % interval, or 0 if it was not sampled."""


@cache
def figures() -> dict[str, Figure]:
    return {name: Figure(*each) for name, each in json.loads(FIGURES.read_bytes()).items()}


def filled(words: Words, text: str) -> str:
    return GAP.sub(lambda gap: _written(words, figures()[gap[1]], gap[2]), text)


def to_be_read(words: Words, page: str) -> str:
    """Its Markdown, without the links that only the app can follow."""
    return _TO_PUZZLES.sub("", filled(words, words.rules_page(page)))


def _written(words: Words, figure: Figure, form: str) -> str:
    hundred = round(100 * figure.value)
    signed = decimal(words, hundred, 0, "+") if hundred else "0"
    forms = {
        "%": words("percent", value=hundred),
        "hand": decimal(words, figure.value, 1),
        "hundred": str(hundred),
        "±": f"{signed}\N{NO-BREAK SPACE}±\N{NO-BREAK SPACE}{max(round(100 * figure.margin), 1)}",
    }
    return forms[form]
