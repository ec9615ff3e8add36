"""What `gorka site` says when it can't build. tests/web plays the site that it does build."""

import html
import json
import re
import sys

import pytest

from gorka import page
from gorka.browser.site.layout import site_files
from gorka.browser.site.meeting import Meeting, meeting_from
from gorka.i18n import words


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Only these are on the PATH, and nothing has been downloaded before."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(
        "gorka.browser.site.downloads.user_cache_path", lambda *_, **__: tmp_path / "cache"
    )

    def install(**scripts):
        for name, code in scripts.items():
            (folder / name).write_text(f"#!{sys.executable}\n{code}\n", encoding="utf-8")
            (folder / name).chmod(0o755)

    return install


@pytest.mark.parametrize(
    ("scripts", "told"),
    [
        ({}, "needs npm, which isn't installed"),
        (
            {"node": "", "npm": "raise SystemExit('ENOTFOUND\\n' * 30)"},
            "npm couldn't fetch pyodide",
        ),
        ({"node": "", "npm": "open('p.tgz', 'w').write('x')"}, "doesn't have the expected hash"),
    ],
)
def test_a_fault_gets_one_line_and_leaves_nothing(gorka, programs, tmp_path, scripts, told):
    programs(**scripts)
    ran = gorka("site", tmp_path / "site")
    [line] = ran.err.splitlines()
    assert (ran.status, told in line) == (1, True)
    assert not (tmp_path / "site").exists()
    assert list(tmp_path.glob("cache/*")) == []


@pytest.mark.parametrize("name", ["index.html", "photos/cat.jpg", "gorka-site.json"])
def test_a_folder_with_other_files_is_left_alone(gorka, programs, tmp_path, name):
    file = tmp_path / "site" / name
    file.parent.mkdir(parents=True)
    file.write_text("mine")
    ran = gorka("site", tmp_path / "site")
    assert (ran.status, f"such as {name}" in ran.err) == (1, True)
    assert (file.read_text(), len(list(tmp_path.glob("site/*")))) == ("mine", 1)


def test_the_sites_scripts_are_the_served_pages_byte_for_byte():
    files = site_files({"gorka.zip": b"", "pyodide.js": b""}, Meeting())
    scripts = {name.partition("/")[2]: data for name, data in files.items() if "/js/" in name}
    assert "js/net/room.js" in scripts
    assert [name for name, data in scripts.items() if data != (page.WEB / name).read_bytes()] == []


def test_a_folder_must_be_named(gorka):
    assert "gorka site public" in gorka("site").err


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_a_phone_counts_without_babel_as_babel_does(language, tmp_path, monkeypatch):
    category, numbers = words._plural_category.__wrapped__, [*range(-3, 1300), 1.5, 21.5]
    expected = [category(language, n) for n in numbers]
    (tmp_path / language).mkdir()
    (tmp_path / language / words.PLURALS).write_text(words.plural_table(language))
    monkeypatch.setattr(words, "_FOLDER", tmp_path)
    monkeypatch.setitem(sys.modules, "babel", None)
    assert [category(language, n) for n in numbers] == expected


def settings_of(**given):
    """What the page is told, and whom its policy lets it turn to."""
    meeting = meeting_from(*(given.get(flag, ()) for flag in ("relay", "stun", "turn")))
    index = site_files({"gorka.zip": b""}, meeting)["index.html"].decode()
    told = json.loads(html.unescape(re.search('name="site" content="(.*?)"', index)[1]))
    return told["meeting"], re.search('connect-src (.*?)"', index)[1].split()


def test_by_default_phones_meet_through_a_few_public_servers():
    told, allowed = settings_of()
    assert (len(told["relays"]), len(told["iceServers"])) == (4, 2)
    assert allowed == ["'self'", *told["relays"]]


def test_each_flag_replaces_the_defaults_and_the_policy_allows_no_other_relay():
    relays, turn = (
        [" WSS://Relay.Example.org/n ", "ws://10.0.0.1:7447"],
        ["turn:me:p@ss%21@t.org:80"],
    )
    told, allowed = settings_of(relay=relays, stun=["s.org:3478"], turn=turn)
    assert allowed == ["'self'", "wss://relay.example.org/n", "ws://10.0.0.1:7447"]
    account = {"username": "me", "credential": "p@ss!"}
    servers = [{"urls": "stun:s.org:3478"}, {"urls": "turn:t.org:80"} | account]
    assert told == {"relays": allowed[1:], "iceServers": servers}
    nothing = settings_of(relay=["none"], stun=["None"])
    assert nothing == ({"relays": [], "iceServers": []}, ["'self'"])


@pytest.mark.parametrize(
    ("flag", "typed"),
    [
        ("--relay", "https://relay.example.org"),
        ("--relay", "wss://a.org; script-src *"),
        ("--relay", "wss://*"),
        ("--relay", ""),
        ("--stun", "stun:a.org:99999"),
        ("--turn", "turn:a.org:3478"),
    ],
)
def test_a_bad_address_is_refused_before_anything_is_built(gorka, tmp_path, flag, typed):
    ran = gorka("site", tmp_path / "site", flag, typed)
    assert (ran.status, f"{flag} takes an address such as" in ran.err) == (1, True)
    assert not (tmp_path / "site").exists()
