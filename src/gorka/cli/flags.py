"""Options that several commands share, and reading what is typed into them.

Values reach us as text and are checked here, so that a fault is told in the reader's language.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from gorka.i18n import LANGUAGES, Words
from gorka.rules.cards import RANKS
from gorka.rules.checks import MAX_NUMBER, whole_number
from gorka.rules.errors import GorkaError, InvalidRecord
from gorka.rules.options import VARIANTS, Rules, make_rules


def text_option(flag: str, metavar: str) -> Any:
    """A metavar of the shape `this|that` also gives the shell its completions."""
    choices = [each for each in metavar.split("|") if each.islower()]
    return typer.Option(
        flag, metavar=metavar, autocompletion=(lambda: choices) if choices else None
    )


Lang = Annotated[str | None, text_option("--lang", "ru|en")]
Db = Annotated[str | None, text_option("--db", "URL")]
AsJson = Annotated[bool, typer.Option("--json")]
Variant = Annotated[str | None, text_option("--variant", "classic|points")]
Wild = Annotated[list[str] | None, text_option("--wild", "CARDS")]
NoCombination = Annotated[str | None, text_option("--no-combination", "points|best_suit")]

_NUMBER = re.compile(r"-?([0-9]{1,30}|[0-9]{1,3}([\s_][0-9]{3}){1,9})")


def variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def database(typed: str | None) -> str | None:
    return typed or variable("GORKA_DB")


def typed_number(text: str) -> int | None:
    """A whole number, perhaps with its thousands apart: `1 000`."""
    text = text.strip()
    return int(re.sub(r"[\s_]", "", text)) if _NUMBER.fullmatch(text) else None


def number(flag: str, text: str, low: int, high: int = MAX_NUMBER) -> int:
    value = typed_number(text)
    return whole_number(flag, text if value is None else value, low, high)


def choice(text: str | None, default: str) -> str:
    return default if text is None else text.strip().lower().replace("-", "_")


def variant_named(text: str | None) -> str:
    """`points`, or the game's name in any language."""
    return next((name for name in VARIANTS if means(name, text or "")), choice(text, "classic"))


def means(meaning: str, text: str) -> bool:
    """Whether the text is one of the `answer` words for this meaning, in any language."""
    return any(
        _plain(text) in _plain(Words(language)(f"answer.{meaning}")).split("|")
        for language in LANGUAGES
    )


def ranking_options(wild: list[str] | None, no_combination: str | None) -> dict[str, Any]:
    options: dict[str, Any] = {}
    if wild:
        named = " ".join(text for text in wild if not means("none", text))
        options["wild"] = re.sub(r"\w{3,}", _rank_named, named)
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


def _rank_named(word: re.Match[str]) -> str:
    """`queens` or `дамы` as `Q`; any other word as it is."""
    for language in LANGUAGES:
        for rank in RANKS:
            if _plain(word[0]) == _plain(Words(language)(f"rank.{rank}.name")):
                return rank
    return word[0]


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("ё", "е").split())
