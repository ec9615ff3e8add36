"""The terminal game through a real pseudo-terminal, read off an emulated screen."""

import os
import re
import sys

import pexpect
import pyte
import pytest

from gorka import read_records
from gorka.i18n import Words
from gorka.story.cards import card_name

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")


class Terminal:
    def __init__(self, args, env):
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "gorka", "play", *args],
            env=os.environ | {"TERM": "xterm-256color"} | env,
            dimensions=(24, 80),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None

    def wait(self):
        """Read up to the next prompt, and return it; or None if the game has ended."""
        ended = self.child.expect(["> $", pexpect.EOF])
        text = self.child.before + ("" if ended else self.child.after)
        self.raw += text
        self.stream.feed(text)
        return None if ended else self.screen.display[self.screen.cursor.y].strip()

    def answer(self, line):
        self.child.sendline(line)
        return self.wait()

    def shows(self):
        return "\n".join(self.screen.display)

    def status(self):
        return self.child.wait()


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def start(flags, **env):
        opened.append(Terminal([*flags.split(), "--record", str(tmp_path / "game.toml")], env))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)


@pytest.fixture
def recorded(tmp_path):
    return lambda: read_records((tmp_path / "game.toml").read_bytes())


@pytest.mark.parametrize("variant", ["classic", "points"])
def test_a_match_against_bots_in_russian(terminal, recorded, variant):
    game = terminal(f"--variant {variant} --hands 6 --seed 2 --lang ru")
    prompt, tables = game.wait(), 0
    while prompt:
        offers = game.screen.display[game.screen.cursor.y - 1]
        if prompt == "Ваш ход >":
            assert all(sign in game.shows() for sign in ("╭", "╯", "У вас: "))
            tables += 1
            prompt = game.answer(next(key for key in "сбгп" if f"[{key}" in offers))
        else:
            prompt = game.answer("")
    assert (game.status(), len(recorded())) == (0, 6)
    assert tables >= 4
    assert "Итоги: сыграно 6 сдач" in game.shows()


def test_red_and_black_cards_differ_in_colour(terminal):
    game = terminal("--players 5 --seed 3")
    game.wait()
    game.answer("")
    cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
    red, black = ({cell.fg for cell in cells if cell.data in suits} for suits in ("♥♦", "♣♠"))
    assert len(red) == len(black) == 1
    assert red != black


def test_no_color_means_no_escape_codes(terminal):
    game = terminal("--seed 3", NO_COLOR="1")
    game.wait()
    game.answer("")
    assert "[▒▒] [▒▒]" in game.shows()
    assert "\x1b" not in game.raw


@pytest.mark.long
@pytest.mark.parametrize("key", ["c", "d"])
def test_a_control_key_closes_politely_with_the_record_whole(terminal, recorded, key):
    game = terminal("--players 2 --bots caller --seed 1")
    prompt = game.wait()
    while "Hand 3" not in game.shows():
        prompt = game.answer("" if prompt.startswith("Before") else "p")
    game.child.sendcontrol(key)
    assert game.wait() is None
    assert (game.status(), len(recorded())) == (0, 2)
    assert "Thanks for the game!" in game.shows()
    assert "Traceback" not in game.raw


def test_ctrl_c_among_racing_bots_records_just_the_hands_that_count(terminal, recorded):
    game = terminal("--humans 0 --bots random,caller --hands 1000000")
    game.child.expect("Hand 20 ")
    game.child.sendintr()
    assert game.wait() is None
    assert int(re.search(r"After (\d+) hands", game.shows())[1]) == len(recorded())


def test_people_at_one_keyboard_never_see_each_others_closed_cards(terminal, recorded):
    game = terminal("--name Ann --name Bob --seed 4 --hands 1")
    game.wait()
    game.answer("")
    screens = []
    for answer in ["", "", "r 20", "", "c"]:
        game.answer(answer)
        screens.append(game.shows())
    [record] = recorded()

    def closed_cards_on(screen):
        names = [
            [Words("en").say(card_name(card)) for card in held[:2]] for held in record.hand.cards
        ]
        return [sum(name in screen for name in pair) for pair in names]

    assert list(map(closed_cards_on, screens)) == [[0, 0], [2, 0], [0, 0], [0, 2], [2, 2]]
    assert f"{record.players[1]}, take the keyboard" in screens[2]
    assert "uphill to 20" in screens[2]
    assert game.raw.count("\x1b[3J") == 2  # the scrollback too
