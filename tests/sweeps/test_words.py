"""No reader is shown an internal name, a literal `\\n` or a gap that was never filled.

The messages, the places that use them, the commands, their flags and the requests are all found
in the source, so a new one is tried without being listed here.
"""

import ast
import asyncio
import re
from pathlib import Path
from string import Formatter

import msgspec
import pytest
import typer
from typer.core import TyperOption

import gorka as package
from gorka import GorkaError
from gorka.cli.app import app
from gorka.i18n import LANGUAGES, Words
from gorka.i18n.words import PARTS
from gorka.page import WEB
from gorka.room import Asker, Room
from gorka.room.messages import refusal
from gorka.room.requests import REQUESTS
from gorka.room.services import InlineThinker, SystemClock
from gorka.rules.options import VARIANTS, house_rules_of
from tests.memory import MemoryStorage

pytestmark = pytest.mark.long
SOURCE = Path(package.__file__).parent
ENGLISH = Words("en").messages
COMMANDS = typer.main.get_command(app).commands
SEAT = r"\bp[1-9]\b"
LEAKS = r"\\n|[{}]|(?<=.)\bNone\b|\b[a-z]+_[a-z_]+\b|\b[a-z]+\.[a-z_]+\.[a-z_]+\b"
# What people really type, and so must be told.
TYPED = r"points или best_suit|best_suit|my_bot|\S+://\S+"
FAULTS = {"InvalidRecord": 0, "IllegalAction": 0, "Misuse": 0, "Refused": 0, "GorkaError": 1}


def texts(message):
    return [message] if isinstance(message, str) else list(message.values())


def gaps(key):
    found = {name for text in texts(ENGLISH[key]) for _, name, _, _ in Formatter().parse(text)}
    return found - {None} | ({"n"} if isinstance(ENGLISH[key], dict) else set())


def leaks(text, *more):
    return re.findall("|".join([LEAKS, *more]), re.sub(TYPED, "", text))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_has_an_internal_name(language):
    words = Words(language, alone=True)
    on_the_page = {key for part in (None, *PARTS) for key in words.for_the_page(part)}
    found = {
        key: leaked
        for key, message in words.messages.items()
        for text in texts(message)
        if (leaked := leaks(re.sub(r"\{\w+\}", "1", text), *[SEAT] * (key in on_the_page)))
    }
    assert found == {}


def test_python_fills_every_gap_of_every_message_and_error_that_it_names():
    unfilled, calls = [], 0
    for path in SOURCE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if not isinstance(call, ast.Call):
                continue
            name = getattr(call.func, "id", getattr(call.func, "attr", ""))
            first = call.args[FAULTS.get(name, 0) :][:1]
            if not first or not isinstance(first[0], ast.Constant):
                continue
            if name in (*FAULTS, "words", "phrase") or (
                name == "text" and first[0].value in ENGLISH
            ):
                key, given = "error." * (name in FAULTS) + first[0].value, call.keywords
                names, calls = {each.arg for each in given}, calls + 1
                if None not in names and gaps(key) - names:
                    unfilled.append((path.name, key, gaps(key) - names))
    assert (unfilled, calls > 300) == ([], True)


def test_the_page_fills_every_gap_of_every_message_that_it_names():
    scripts = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    calls = re.findall(r'\bt\(\s*"([\w.]+)"(?:\)|,\s*\{([^{}]*)\}\))', scripts)
    unfilled = [
        (key, gap)
        for key, given in calls
        for gap in gaps(key)
        if "..." not in given and not re.search(rf"(^|,)\s*{gap}\s*(:|,|$)", given)
    ]
    assert (unfilled, len(calls) > 200) == ([], True)


# Each is enough for its command to read all its flags, and to end at once.
ENOUGH = {
    "serve": ["--no-browser"],
    "play": ["--hands", "1", "--bots", "timid"],
    "join": ["nowhere"],
    "rank": ["Ah 9h 8h 7h"],
    "replay": ["hands.toml"],
    "rules": [],
    "odds": ["Ah Kh 7h 8c", "--vs", "9c 9d 9s"],
    "solve": ["Ah Kh", "9c 9d", "7s Jd"],
    "arena": ["caller", "caller", "--hands", "2", "--jobs", "1"],
    "review": ["hands.toml"],
    "stats": ["hands.toml"],
    "site": [],
    "backup": ["copy.db"],
    "restore": ["copy.db"],
    "prune": ["--older-than", "1"],
    "completion": [],
}
RECORD = """[[hand]]
variant = "points"
ante = 10
players = ["Ann", "Bob"]
seen_by = "p2"
stacks = [100, 100]
cards = ["Ah As Kd Kc", "7h 7s 8d 8c"]
actions = ["p1 ready", "p2 open 3 4", "p1 pass", "p2 claim"]
"""


@pytest.mark.parametrize("name", [None, *COMMANDS])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_command_prints_an_internal_name(gorka, tmp_path, monkeypatch, name, language):
    def no_listening(host, port):
        raise GorkaError("stopped", "file_forbidden")

    monkeypatch.setattr("gorka.server.transport.listener.bind", no_listening)
    monkeypatch.setattr("gorka.server.logs.start_logging", lambda verbose: None)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "400")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hands.toml").write_text(RECORD, encoding="utf-8")
    lines = [["--help"]]
    if name:
        line = [name, *ENOUGH[name]]
        lines = [
            [name, "--help"],
            line,
            [*line, "--nonesuch"],
            [*line, "x", "y"] * (name != "site"),
        ]
        for option in COMMANDS[name].params:
            if isinstance(option, TyperOption) and option.name not in ("as_json", "lang"):
                values = [[]] if option.is_flag else [[], ["ъ"], ["-1"], ["9" * 30]]
                lines += [[*line, option.opts[0], *value] for value in values]
    for line in filter(None, lines):
        _, out, err = gorka(line[0], "--lang", language, *line[1:])
        said = (out + err).replace(str(tmp_path), "")
        speaks_of_seats = name in ("solve", "arena") or "--help" in line
        assert said.strip(), line
        assert leaks(said, *[SEAT] * (not speaks_of_seats)) == [], (line, said)


DUEL = "classic-ante:10-500.500-Ah9h8h7h.xxxxJc7s-r.r-p1"
HIDDEN = "classic-ante:10-500.500-Ah9h8h7h.xxxxJc7s-r.r.u20.p-p2"
SET_UP = {"variant": "classic", "options": {}, "stacks": [500, 500], "seat": 0}
SET_UP |= {"cards": ["Ah 9h 8h 7h", "?? ?? Jc 7s"], "names": ["Ann", "Bob"]}
# For each field of any request: a good value, and then what a person could bring about.
FIELDS = {
    "table": ["nonesuch"],
    "code": [DUEL, HIDDEN, DUEL[:-4], DUEL.replace("r.r", "r.c"), DUEL.replace("500.500", "5.500")],
    "action": ["pass", "claim", "raise 5"],
    "hands": [["Ah 9h 8h 7h", "Kh Qh Jh Th"], ["Ah", "Ah"]],
    "stacks": [[500, 500], [500, 5], [5, 500]],
    "cards": [SET_UP["cards"], ["Ah 9h 8h 7h", "?? ?? ?? ??"]],
    "typed": ["6", "5", "6 7 8", "ъ"],
    "options": [{}]
    + [
        {name: value}
        for name in house_rules_of(VARIANTS["classic"])
        for value in (0, 1, 10**19, "ъ")
    ],
    "name": ["Ann", ""],
    "data": [""],
    "codes": [[DUEL], ["x"]],
    **{name: [1] for name in ("hand", "turn", "first", "last", "day", "match")},
}
OWN_FIELDS = {
    "study_setup": SET_UP,
    "sum_up": {"hands": "10 1 1 first nothing"},
    "study_counted": {"hands": [{"table": "nonesuch", "number": 1, "code": DUEL}]},
    "review": {"table": "", "turn": None, "brief": True},
    "pose_puzzle": {"name": ""},
    "study_line": {"turn": 3},
}


def refusals(name, words):
    kind, own = REQUESTS[name], OWN_FIELDS.get(name, {})
    fields = {each.name: each for each in msgspec.structs.fields(kind)}
    good = {e: FIELDS[e][0] for e in fields if e not in own and (e in FIELDS or fields[e].required)}
    tries = [
        {e: value} for e in fields for value in FIELDS.get(e, [])[1:] if e in good or e in SET_UP
    ]
    room = Room(MemoryStorage(), SystemClock(), InlineThinker())
    for tried in [{}, *tries]:
        request = msgspec.convert(good | own | tried, kind)
        try:
            asyncio.run(request.answer(room, Asker("key", words)))
        except GorkaError as error:
            yield refusal(words, error)[2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_refusal_of_a_request_has_an_internal_name(language):
    said = {(name, each) for name in REQUESTS for each in refusals(name, Words(language))}
    # In Russian, any Latin word is a name from the source.
    latin = [r"[A-Za-z]{4,}"] * (language == "ru")
    assert [each for each in said if leaks(each[1], SEAT, *latin)] == []
    assert len(said) > 40
    assert any(each.startswith("Bob") and "(5)" in each for _, each in said)
