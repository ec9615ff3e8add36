"""The releases in tests/data, and comparing what they said with what is said today."""

import json
import re

from tests.support import DATA

RELEASES = sorted(file.parent for file in DATA.glob("*/names.json"))
# These must be there, but may hold anything: times and secrets, which differ from run to run;
# sentences and causes, which may be reworded; and advice, which may be corrected.
FREE = re.compile(
    r"/(at|since|until|skip_at|url|qr|token|secret|message|cause|why|solved|grade|better|cost)$"
    r"|/(tables/\d+|at the end)/id$|/(body|decisions/\d+)/text$|/hint/body/action$"
)
# New bots are added at the end, so each released one keeps its name and its place.
GROWS = re.compile(r"/session/body/bots$")


def promised(release, part):
    return json.loads((release / f"{part}.json").read_text(encoding="utf-8"))


def lost(then, now, path=""):
    """The paths at which `now` no longer says what `then` did. It may say more."""
    if FREE.search(path) and now is not ...:
        return []
    if GROWS.search(path) and isinstance(now, list):
        now = now[: len(then)]
    if isinstance(then, dict) and isinstance(now, dict):
        pairs = [(key, then[key], now.get(key, ...)) for key in then]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        pairs = list(zip(range(len(then)), then, now, strict=True))
    else:
        return [] if then == now and type(then) is type(now) else [f"{path}: {then!r}, {now!r}"]
    return [each for key, old, new in pairs for each in lost(old, new, f"{path}/{key}")]
