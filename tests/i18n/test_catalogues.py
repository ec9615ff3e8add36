import re
from pathlib import Path
from string import Formatter

import pytest
from hypothesis import given

import gorka
from gorka import parse_cards
from gorka.bots import BOTS
from gorka.i18n import LANGUAGES, Words, system_language
from gorka.i18n.words import PARTS
from gorka.page import WEB
from gorka.rules.options import HOUSE_RULES
from gorka.story.house_rules import summary
from tests.support import any_rules

SOURCE = "".join(path.read_text("utf-8") for path in Path(gorka.__file__).parent.rglob("*.py"))
ENGLISH = Words("en").messages


def gaps(message):
    texts = [message] if isinstance(message, str) else message.values()
    return {frozenset(name for _, name, _, _ in Formatter().parse(text) if name) for text in texts}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_message_with_the_same_gaps(language):
    messages = Words(language).messages
    assert {key: gaps(text) for key, text in messages.items()} == {
        key: gaps(text) for key, text in ENGLISH.items()
    }


def test_every_russian_plural_has_all_its_forms():
    plurals = [text for text in Words("ru").messages.values() if isinstance(text, dict)]
    assert {frozenset(forms) for forms in plurals} == {frozenset(["one", "few", "many", "other"])}


def test_every_message_that_the_code_names_exists():
    keys = set(re.findall(r'(?:words|\.text|phrase)\(\s*"([\w.]+)"', SOURCE))
    causes = set(re.findall(r'(?:InvalidRecord|IllegalAction|Misuse|Refused)\(\s*"(\w+)"', SOURCE))
    causes |= set(re.findall(r'cause = "(\w+)"', SOURCE))
    assert len(keys) > 40
    assert len(causes) > 40
    assert (keys | {f"error.{cause}" for cause in causes}) - set(ENGLISH) == set()


def test_every_message_that_the_page_names_is_sent_to_it():
    scripts = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    parts = map(Words("en", alone=True).for_the_page, (None, *PARTS))
    sent = {key for part in parts for key in part}
    families = "|".join({key.split(".")[0] for key in sent if "." in key} - {"tips"})
    keys = set(re.findall(rf'(?<!file\()"((?:{families})\.[\w.]+)"', scripts))
    patterns = re.findall(r"\bt\(\s*`([^`]+)`", scripts)
    assert len(keys) > 150
    sections = set(re.findall(r'worded\("([\w.]+)"', scripts))
    assert keys - sections - set(sent) == set()
    assert sections - {key.rpartition(".")[0] for key in sent} == set()
    for pattern in patterns:
        shape = ".+".join(map(re.escape, re.split(r"\$\{.*?\}", pattern)))
        assert any(re.fullmatch(shape, key) for key in sent), pattern


def test_each_message_for_a_phone_alone_takes_the_place_of_one():
    replaced = {key.removeprefix("instead.") for key in ENGLISH if key.startswith("instead.")}
    assert "status.offline" in replaced
    assert replaced - set(ENGLISH) == set()


def test_every_house_rule_and_bot_has_its_words():
    needed = {f"rule.{name}.{part}" for name in HOUSE_RULES for part in ("label", "help")}
    needed |= {f"rule.{r.name}.choice.{each}" for r in HOUSE_RULES.values() for each in r.choices}
    assert needed - set(ENGLISH) == set()
    for language in LANGUAGES:
        assert all(Words(language)(f"bot.{name}.about") for name in BOTS)


@given(any_rules())
def test_any_rules_can_be_summed_up_by_the_page(rules):
    assert {key for key, _ in summary(rules).values()} <= set(Words("ru").for_the_page())


def test_russian_counts_agree():
    said = [Words("ru")("points", n=n) for n in (21, 22, 25, 11, 41)]
    assert said == ["21 очко", "22 очка", "25 очков", "11 очков", "41 очко"]


@pytest.mark.parametrize("part", ["common", "classic", "points", "classic-brief", "points-brief"])
def test_the_rules_give_the_same_examples_and_house_marks_in_both_languages(part):
    english, russian = Words("en").rules_page(part), Words("ru").rules_page(part)
    examples = [list(map(parse_cards, re.findall("`(.+?)`", page))) for page in (english, russian)]
    assert examples[0] == examples[1] != []
    assert english.count("[house]") == russian.count("[наш уговор]")
    assert ("[house]" in english) != part.endswith("brief")


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "Russian_Russia.1251"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:ru:en"}, "ru"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
    ],
)
def test_the_language_comes_from_the_locale(monkeypatch, variables, language):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language() == language
