"""Options that several commands share, and reading what is typed into them.

Values reach us as text and are checked here, so that a fault is told in the reader's language.
"""

import inspect
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar

import typer

from gorka import GorkaError, InvalidRecord
from gorka.bots import BOTS
from gorka.cli.terminal.typed_words import means, rank_named, typed_number
from gorka.rules.checks import MAX_NUMBER, MOST_CHIPS, whole_number
from gorka.rules.house_rules import HouseRule
from gorka.rules.options import HOUSE_RULES, VARIANTS, Rules, make_rules

BOT_NAMES = tuple(BOTS)

_T = TypeVar("_T")


def text_option(flag: str, metavar: str, choices: Sequence[str] = ()) -> Any:
    """A metavar of the shape `this|that` also gives the shell its completions."""
    choices = list(choices) or [each for each in metavar.split("|") if each.islower()]
    return typer.Option(
        flag, metavar=metavar, autocompletion=(lambda: choices) if choices else None
    )


Lang = Annotated[str | None, text_option("--lang", "ru|en")]
Number = Annotated[str | None, typer.Option(metavar="N")]
File = Annotated[str | None, typer.Argument(metavar="FILE")]
Db = Annotated[str | None, text_option("--db", "URL")]
AsJson = Annotated[bool, typer.Option("--json")]
Variant = Annotated[str | None, text_option("--variant", "classic|points")]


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


def with_house_rules(wanted: Callable[[HouseRule[Any, Any]], bool]) -> Callable[[_T], _T]:
    """Give a command a flag for each such rule. Its `**` argument gets what was typed."""

    def decorate(command: _T) -> _T:
        vars(command)["house_rules"] = list(filter(wanted, HOUSE_RULES.values()))
        return command

    return decorate


def regrouping(regroup: Callable[[list[str]], list[str]]) -> Callable[[_T], _T]:
    """Have a command's words go through this before they are parsed."""

    def decorate(command: _T) -> _T:
        vars(command)["regroup"] = regroup
        return command

    return decorate


def for_typer(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """A command is handed the screen, and has `--lang` and its house rules after its own flags."""

    def run(ctx: typer.Context, lang: Lang = None, **typed: Any) -> int | None:
        return command(ctx.obj, **typed)

    ctx, lang, _ = inspect.signature(run).parameters.values()
    _, *own = (e for e in inspect.signature(command).parameters.values() if e.kind == ctx.kind)
    rules = getattr(command, "house_rules", ())
    house = [lang.replace(name=rule.name, annotation=_flag(rule)) for rule in rules]
    vars(run)["__signature__"] = inspect.Signature([ctx, *own, *house, lang])
    vars(run)["regroup"] = getattr(command, "regroup", list)
    return run


def house_rules(typed: dict[str, Any]) -> dict[str, Any]:
    """The options that those flags ask for."""
    given = {name: text for name, text in typed.items() if text not in (None, [])}
    return {name: _value(HOUSE_RULES[name], text) for name, text in given.items()}


def ranking_rules(variant: str | None, typed: dict[str, Any]) -> Rules:
    """For the commands that only compare hands."""
    with options_as_flags():
        return make_rules(variant_named(variant), house_rules(typed))


def _flag(rule: HouseRule[Any, Any]) -> Any:
    name = rule.name.replace("_", "-")
    if rule.kind == "switch":
        return Annotated[bool | None, typer.Option(f"--{name}/--no-{name}")]
    if rule.kind == "cards":
        return Annotated[list[str] | None, text_option(f"--{name}", "CARDS")]
    metavar = "|".join(rule.choices) or ("N|none" if rule.kind == "limit" else "N")
    return Annotated[str | None, text_option(f"--{name}", metavar)]


def _value(rule: HouseRule[Any, Any], typed: Any) -> object:
    match rule.kind:
        case "switch":
            return typed
        case "choice":
            return choice(typed, "")
        case "cards":
            return re.sub(r"\w{3,}", rank_named, " ".join(e for e in typed if not means("none", e)))
        case "limit":
            return None if means("none", typed) else number(rule.name, typed, rule.low)
    return number(rule.name, typed, rule.low, MOST_CHIPS)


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
