"""The catalogue of one language.

A message is a text with `{named}` gaps, or a table of such texts by CLDR plural category, chosen
by the value `n`. Nested tables give dotted keys.
"""

import locale
import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from gorka import Rules
from gorka.bots import BOTS
from gorka.story.house_rules import summary
from gorka.story.phrase import Gap, Phrase, both, listed, phrase

LANGUAGES = ("en", "ru")
PARTS = (
    "learn",
    "lessons",
    "puzzles",
    "study",
    "stats",
    "hill",
    "remarks",
    "slow",
    "friends",
    "forms",
)
"""Of the page, each fetched with its words only when it is asked for."""
_SAVE_FILES = ("study", "stats")
PLURALS = "plurals.txt"

Message: TypeAlias = str | dict[str, str]
_FOLDER = Path(__file__).parent


class Words:
    """On a phone `alone`, a message `instead.<key>` takes the place of `<key>`."""

    def __init__(self, language: str, alone: bool = False) -> None:
        self.language, self._alone = language, alone

    @property
    def messages(self) -> dict[str, Message]:
        return _catalogue(self.language, self._alone)

    def __call__(self, key: str, /, **values: Any) -> str:
        return self.template(key, values.get("n")).format_map(values)

    def template(self, key: str, n: int | None = None) -> str:
        message = self.messages[key]
        if isinstance(message, str):
            return message
        return message.get(_plural_category(self.language, n), message["other"])

    def say(self, said: Gap, names: Mapping[str, str] = {}, reader: str | None = None) -> str:
        """A phrase in this language. `names` are what its players are called, by their ids."""
        if not isinstance(said, Phrase | list):  # which it is once it has been JSON
            return names[said["player"]] if isinstance(said, dict) else str(said)
        key, gaps = said
        own, named = {"player": reader}, listed(gaps.get("name"))
        addressed = own in named and f"{key}_you" in self.messages
        if addressed:
            others = [each for each in named if each != own]
            key, gaps = f"{key}_you", gaps | {"name": both([phrase("list.you"), *others])}
        elif gaps.get("by") == own and f"{key}_by_you" in self.messages:
            key += "_by_you"
        filled = {name: self.say(gap, names, reader) for name, gap in gaps.items()}
        text = self.template(key, gaps.get("n")).format_map(filled)
        return text[0].upper() + text[1:] if addressed and named[1:] else text

    def house_rules(self, rules: Rules) -> str:
        return " · ".join(map(self.say, summary(rules).values()))

    def both(self, items: Sequence[str]) -> str:
        return self.say(both(items)) if items else ""

    def either(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self("list.or", first=", ".join(items[:-1]), last=items[-1])

    def for_the_page(self, part: str | None = None) -> dict[str, Message]:
        """What the front page and a table need, or what one of the `PARTS` adds to that."""
        first = ("front", "game", "house-rules", "match", "page", "together")
        files = (part,) if part else (*first, *["phone"] * self._alone)
        return _catalogue(self.language, self._alone, files + ("saving",) * (part in _SAVE_FILES))

    def rules_page(self, part: str) -> str:
        """The Markdown of one of `pages.PAGES`. The guide's still has gaps for its figures."""
        return (_FOLDER / self.language / f"{part}.md").read_text(encoding="utf-8")


def system_language() -> str:
    """The first of our languages that the locale asks for, or else English."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if chosen is None:  # Windows sets none of these
        try:
            chosen = locale.getlocale()[0]
        except ValueError:
            chosen = None
    for name in [*os.environ.get("LANGUAGE", "").split(":"), chosen or ""]:
        code = re.split("[-_.@]", name.lower())[0]
        code = locale.normalize(code).split("_")[0]  # "russian" is "ru_RU"
        if code in LANGUAGES:
            return code
    return LANGUAGES[0]


@cache
def _catalogue(language: str, alone: bool, files: tuple[str, ...] = ("*",)) -> dict[str, Message]:
    messages: dict[str, Message] = {}
    for bot in (
        BOTS if {"*", "game"} & set(files) else ()
    ):  # one that has no words yet can still play
        messages |= {f"bot.{bot}.name": bot.title(), f"bot.{bot}.level": "", f"bot.{bot}.about": ""}
    for path in sorted(each for file in files for each in _FOLDER.glob(f"{language}/{file}.toml")):
        messages.update(_flattened(tomllib.loads(path.read_text(encoding="utf-8")), ""))
    instead = {key: messages[key] for key in messages if alone and key.startswith("instead.")}
    return messages | {key.removeprefix("instead."): text for key, text in instead.items()}


def _flattened(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, Message]]:
    for name, value in table.items():
        if isinstance(value, dict) and "other" not in value:
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


@cache
def _plural_category(language: str, n: int) -> str:
    try:
        from babel import Locale  # slow to load, and many commands count nothing
    except ModuleNotFoundError:  # on a phone, which is given `plural_table` instead
        table = (_FOLDER / language / PLURALS).read_text(encoding="utf-8").split()
        return "other" if n % 1 else table[int(min(abs(n), 100 + abs(n) % 100))]
    return str(Locale(language).plural_form(n))


def plural_table(language: str) -> str:
    """The categories of 0 to 199. Beyond that, the last two digits decide."""
    return " ".join(_plural_category(language, n) for n in range(200))
