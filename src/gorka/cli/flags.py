"""Options that several commands share, and reading what is typed into them.

Values reach us as text and are checked here, so that a fault is told in the reader's language.
"""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from gorka.bots import BOTS
from gorka.cli.typed import means, rank_named, typed_number
from gorka.rules.checks import MAX_NUMBER, whole_number
from gorka.rules.errors import GorkaError, InvalidRecord
from gorka.rules.options import VARIANTS, Rules, make_rules

BOT_NAMES = tuple(BOTS)


def text_option(flag: str, metavar: str, choices: Sequence[str] = ()) -> Any:
    """A metavar of the shape `this|that` also gives the shell its completions."""
    choices = list(choices) or [each for each in metavar.split("|") if each.islower()]
    return typer.Option(
        flag, metavar=metavar, autocompletion=(lambda: choices) if choices else None
    )


Lang = Annotated[str | None, text_option("--lang", "ru|en")]
Db = Annotated[str | None, text_option("--db", "URL")]
AsJson = Annotated[bool, typer.Option("--json")]
Variant = Annotated[str | None, text_option("--variant", "classic|points")]
Wild = Annotated[list[str] | None, text_option("--wild", "CARDS")]
NoCombination = Annotated[str | None, text_option("--no-combination", "points|best_suit")]


def variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def database(typed: str | None) -> str | None:
    return typed or variable("GORKA_DB")


def number(flag: str, text: str, low: int, high: int = MAX_NUMBER) -> int:
    value = typed_number(text)
    return whole_number(flag, text if value is None else value, low, high)


def choice(text: str | None, default: str) -> str:
    return default if text is None else text.strip().lower().replace("-", "_")


def variant_named(text: str | None) -> str:
    """`points`, or the game's name in any language."""
    return next((name for name in VARIANTS if means(name, text or "")), choice(text, "classic"))


def ranking_options(wild: list[str] | None, no_combination: str | None) -> dict[str, Any]:
    options: dict[str, Any] = {}
    if wild:
        named = " ".join(text for text in wild if not means("none", text))
        options["wild"] = re.sub(r"\w{3,}", rank_named, named)
    if no_combination is not None:
        options["no_combination"] = choice(no_combination, "")
    return options


def ranking_rules(variant: str | None, wild: list[str] | None, no_combination: str | None) -> Rules:
    """For the commands that only compare hands."""
    with options_as_flags():
        return make_rules(variant_named(variant), ranking_options(wild, no_combination))


@contextmanager
def options_as_flags() -> Iterator[None]:
    """Have the library's errors name the flag that was typed, not the option behind it."""
    try:
        yield
    except GorkaError as error:
        key = error.details.get("key", "--")
        if error.cause == "cap_below_min_raise":
            raise InvalidRecord("raise_the_cap", **error.details) from None
        if not key.startswith("--"):
            error.details["key"] = "--" + key.replace("_", "-")
        raise
