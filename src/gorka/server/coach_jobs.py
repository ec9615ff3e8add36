"""What the coach's routes have a worker do. Plain data comes back, so only workers load NumPy."""

from typing import Any

from gorka.i18n import Words
from gorka.i18n.coaching import decision_data, hint_data, odds_data
from gorka.rules.cards import Card
from gorka.rules.hand import View
from gorka.rules.options import Rules


def hint(language: str, view: View) -> dict[str, Any]:
    from gorka import coach

    return hint_data(Words(language), coach.hint(view))


def review(language: str, view: View) -> dict[str, Any]:
    from gorka import coach

    return {"decisions": [decision_data(Words(language), each) for each in coach.review(view)]}


def odds(rules: Rules, hands: list[tuple[Card, ...]]) -> dict[str, Any]:
    from gorka.analysis import odds

    return odds_data(odds.odds(rules, hands[0], hands[1:], samples=10_000))
