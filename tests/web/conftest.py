"""Real Chromium. Outside CI these tests skip if there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import Error, expect, sync_playwright

from tests.support import CARDS, missing
from tests.web.company import World
from tests.web.networks import SITE_FLAGS
from tests.web.phone import HOOKS, Phone
from tests.web.static_host import StaticHost
from tests.web.tour import Tour
from tests.web.visitor import HOME_NETWORK, Visitor

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """A wait that runs out doesn't say what was there instead."""
    report = yield
    browser = getattr(item, "funcargs", {}).get("chromium")
    if report.failed and report.when == "call" and browser:
        phones = getattr(item.funcargs.get("world"), "phones", [])
        for context in browser.contexts + [each.context for each in phones]:
            for page in context.pages:
                with suppress(Error):
                    report.sections.append((page.url, page.inner_text("body", timeout=2000)[:1500]))
    return report


def launch(browser_type, programs):
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, programs)), None)
    if path is None:
        missing("no Chromium: put it on PATH, or name it in the variable CHROMIUM")
    # A name that isn't localhost makes the browser withhold all that it does on a home network.
    names = f"MAP {HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [f"--host-resolver-rules={names}", "--no-proxy-server"]
    flags += ["--autoplay-policy=document-user-activation-required"]
    return browser_type.launch(executable_path=path, args=flags)


@pytest.fixture(scope="package")
def chromium():
    """The build with no windows of its own is preferred, as it takes a fifth less work."""
    expect.set_options(timeout=Visitor.patience)
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, ("chromium-headless-shell", *NAMES))


@pytest.fixture
def whole_chromium(chromium, closing):
    """For what the browser does around a page."""
    return closing.enter_context(launch(chromium.browser_type, NAMES))


@pytest.fixture
def axe():
    if not AXE.exists():
        missing("no axe-core: run `npm install`")
    return AXE.read_text(encoding="utf-8")


@pytest.fixture
def visitor(chromium, closing):
    """A person with a browser of his own. Any error in its console fails the test."""
    visitors = []

    def arrive(server, path="/", kind=Visitor, **device):
        visitors.append(kind(chromium, server, path, **device))
        closing.callback(visitors[-1].page.context.close)
        return visitors[-1]

    yield arrive
    assert [error for each in visitors for error in each.errors] == []


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The static site, built once for all the processes of a run."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "site"
    if not shutil.which("npm"):
        missing("no npm: install Node.js")
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "gorka", "site", folder, *SITE_FLAGS], check=True)
    return folder


@pytest.fixture
def host(site, closing):
    started = StaticHost(site)
    closing.callback(started.stop)
    return started


@pytest.fixture
def phone(visitor, host):
    """A person who opens the static site. Its bots don't pause."""

    def arrive(script="", path="/", **device):
        return visitor(host, path, kind=Phone, script=HOOKS + script, **device)

    return arrive


@pytest.fixture
def world(chromium, site, tmp_path, closing):
    """Nothing but the site, its relay and its STUN server may be contacted."""
    made = World(chromium.browser_type, site, tmp_path, closing)
    yield made
    made.check()


@pytest.fixture
def duel(room, company, visitor):
    """A program, who is first to move, and a person in a browser."""

    def start(server=None, reached_by=None, **settings):
        server = server or room(CARDS)
        [ann] = company(server, "Ann", start=False, **settings)
        bob = visitor(reached_by or server, f"/t/{ann.table_id}").sit("Bob")
        return ann.do("start"), bob

    return start


@pytest.fixture
def tour(request, visitor, room, company):
    """Give it a language, and whatever else a Visitor takes."""
    return partial(Tour, request.getfixturevalue)
