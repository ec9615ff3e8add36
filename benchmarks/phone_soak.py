"""Two hundred kills of the static site's page or worker: is any move that was shown lost?

python benchmarks/phone_soak.py
"""

import shutil
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.real_time import Phone
from gorka.browser.site.build import build_site
from gorka.browser.site.meeting import Meeting
from tests.web.phone import HOOKS, KILLS, PLAYS_BY_ITSELF, Profile, survive_kills
from tests.web.static_host import StaticHost

COUNT = 200

with TemporaryDirectory() as work, sync_playwright() as playwright:
    build_site(Path(work, "site"), Meeting(), lambda *_: None)
    browser = Profile(playwright, shutil.which("chromium"), Path(work, "profile"))
    me = Phone(browser, StaticHost(Path(work, "site")), "/", script=HOOKS + PLAYS_BY_ITSELF)
    shown, lost = survive_kills(me, COUNT, Random(2))
    me.context.close()

print(f"{COUNT} kills, in turn: {', '.join(KILLS)}")
print(f"{len(shown):,} states were shown in {shown[-1][0]:,} hands; {len(lost)} were lost")
sys.exit(bool(lost))
