"""Real Chromium. Outside CI these tests skip if there is none."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import missing
from tests.web.visitor import HOME_NETWORK, Visitor

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


@pytest.fixture(scope="package")
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        missing("no Chromium: put it on PATH, or name it in the variable CHROMIUM")
    # A name that isn't localhost makes the browser withhold all that it does on a home network.
    names = f"MAP {HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [f"--host-resolver-rules={names}", "--no-proxy-server"]
    flags += ["--autoplay-policy=document-user-activation-required"]
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def axe():
    if not AXE.exists():
        missing("no axe-core: run `npm install`")
    return AXE.read_text(encoding="utf-8")


@pytest.fixture
def visitor(chromium, closing):
    """A person with a browser of his own. Any error in its console fails the test."""
    visitors = []

    def arrive(server, path="/", **device):
        visitors.append(Visitor(chromium, server, path, **device))
        closing.callback(visitors[-1].page.context.close)
        return visitors[-1]

    yield arrive
    assert [error for each in visitors for error in each.errors] == []
