"""The screens that show what a person has done, and their text.

Each walk yields a screen's name and a selector for it, and leaves it open until the next is wanted.
"""

import re

from playwright.sync_api import expect

SHEET = "dialog[open]"
ALL_REVIEWED = "The coach has gone over all your hands."
# What is announced or said in passing differs from one visit to the next.
LINES = """(selector) => {
  const part = [...document.querySelectorAll(selector)].at(-1);
  if (!part) return [];
  const PASSING = "[role=log], .bubble, .toast, .notice, .card-picker .spoken";
  const SINCE_THE_RELEASE = ".to-learn .daily, .past-days, .puzzles .contents";
  const passing = [...part.querySelectorAll(`${PASSING}, ${SINCE_THE_RELEASE}`)];
  for (const each of passing) each.style.display = "none";
  const cards = [...part.querySelectorAll("[data-card]")].map((each) => each.dataset.card);
  const lines = [...part.innerText.split("\\n"), cards.join(" ")];
  for (const each of passing) each.style.display = "";
  return lines.map((line) => line.replace(/\\s+/g, " ").trim()).filter(Boolean);
}"""


def starting(*texts):
    return [re.compile(f"^{each}") for each in texts]


def arrive(person, path):
    """By a link from elsewhere, so that the page loads anew."""
    person.page.goto("about:blank")
    person.page.goto(person.origin + path)
    return person


def at_home(person):
    arrive(person, "/?home").button(*starting("Play now")).wait_for()
    return person


def at_table(person, path):
    arrive(person, path).action_bar.get_by_role("button").first.wait_for()
    return person


def your_game(person):
    at_home(person).tap(*starting("Learn", "Your game"))
    expect(person.sheet.get_by_text(ALL_REVIEWED)).to_be_visible(timeout=120_000)
    return person


def of_progress(person):
    at_home(person).tap(*starting("The hill"))
    yield "hill", SHEET
    for rung in ("Kolobok", "Yemelya"):
        person.tap(*starting(rung)).sees("Show me the weak spot")
        yield rung, SHEET
        person.tap("Close")
    at_home(person).tap(*starting("Learn"))
    yield "learn", SHEET
    person.tap(*starting("Your first game"))
    yield "lessons", SHEET
    at_home(person).tap(*starting("Learn", "Puzzles"))
    yield "puzzles", SHEET
    your_game(person)
    for game in ("Classic", "For points"):
        person.sheet.get_by_label(game).check()
        yield f"your game: {game}", SHEET


def of_tables(person, paths):
    at_home(person)
    yield "front", ".ways-in"
    person.page.locator(".own-tables details").evaluate("fold => (fold.open = true)")
    yield "own tables", ".own-tables"
    for name, path in paths.items():
        at_table(person, path)
        yield name, "#app"
        person.tap("Menu", "Scoreboard")
        yield f"{name}: scores", SHEET
        person.tap("Close").sheets_close().tap("Menu", "Earlier hands")
        yield f"{name}: hands", SHEET


def of_links(person, links):
    for link in links:
        arrive(person, link)
        yield link, SHEET
