"""What a person can't read, reach or make out on the screen that he has before him."""

import re
from pathlib import Path

from tests.web.tour import NAMES

JUDGE, MARKS = (
    (Path(__file__).parent / name).read_text(encoding="utf-8").rstrip(";\n")
    for name in ("judge.js", "marks.js")
)
SIZES = [(390, 844), (667, 340), (320, 568)]
"""The roomiest comes first, as the others must have all of its controls."""
ONLY_FOR_LOOKS = re.compile(
    r"\.(quiet|baize|alarm|game|face-down|choosing|roomy)$"
    r"|^(notice|body::before|practice::before|hint-panel::after)$"
)
"""Colours and shades that tell nothing which words or shapes don't tell too."""


def out_of_place(person, sizes=SIZES):
    """The screen is then given its first size again."""
    first, found = person.page.viewport_size, []
    person.page.evaluate("delete globalThis.drawnControls")
    for width, height in sizes:
        faults = person.resize(width, height).page.evaluate(JUDGE, NAMES)
        found += [f"{width}×{height}: {fault}" for fault in faults]
    if first != person.page.viewport_size:
        person.resize(**first)
    return found


def lost_in_forced_colours(person):
    usual = person.page.evaluate(MARKS)
    person.page.emulate_media(forced_colors="active")
    forced = person.page.evaluate(MARKS)
    person.page.emulate_media(forced_colors="none")
    lost = {each for each in {*usual} - {*forced} if not ONLY_FOR_LOOKS.search(each)}
    if lost:  # what comes back was hidden, and what doesn't has left the page meanwhile
        lost &= {*person.page.evaluate(MARKS)}
    return [f"forced colours hide {each}" for each in lost]


def found_by_axe(person, axe):
    if not person.page.evaluate("'axe' in globalThis"):
        person.page.evaluate(axe)
    run = """() => axe.run([...document.querySelectorAll("dialog[open]")].at(-1) ?? document,
      { resultTypes: ["violations"] }).then((report) => report.violations)"""
    serious = [each for each in person.page.evaluate(run) if each["impact"] != "minor"]
    return [f"{each['id']}: {node['html'][:200]}" for each in serious for node in each["nodes"]]
