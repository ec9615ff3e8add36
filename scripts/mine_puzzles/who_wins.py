"""Who wins: pairs of hands, each drawn until it shows one thing that beginners get wrong."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from gorka import Card, Classic, Combination, Hand, Points, Rules, judge
from gorka.coach.puzzles.collection import Puzzle
from gorka.records.code import to_code

CLASSIC, NO_WILDS, POINTS = Classic(), Classic(wild=()), Points()
SEED = 1
THIRD_HAND = 0.25  # how often a weaker hand lies beside the two


class Held(NamedTuple):
    cards: tuple[Card, ...]
    made: Combination

    @property
    def total(self) -> int:
        return sum(card.points for card in self.cards)

    @property
    def ranks(self) -> int:
        return len({card.rank for card in self.cards})

    @property
    def as_printed(self) -> Combination:
        """What the cards would make in classic, if none were wild."""
        return NO_WILDS.rank(self.cards)


class Lesson(NamedTuple):
    name: str
    puzzles: int
    difficulty: int
    kinds: tuple[str, str]
    """Of the winner and of the other hand. A star means that it holds a wild card."""
    shows: Callable[[Held, Held], bool]
    is_tie: bool = False


def _fewer_points(a: Held, b: Held) -> bool:
    return (a.made.points or 0) + 2 < (b.made.points or 0)


def _looks_weaker(a: Held, b: Held) -> bool:
    return a.total < b.total


def _but_for_the_spare(a: Held, b: Held) -> bool:
    return a.made.suit == b.made.suit and a.total < b.total


def _but_for_the_wild(a: Held, b: Held) -> bool:
    return a.as_printed.strength < b.as_printed.strength


def _natural(a: Held, b: Held) -> bool:
    return judge([a.made, b.made]).decided_by == "natural"


def _against_a_pair(a: Held, b: Held) -> bool:
    return a.ranks == 4 > b.ranks and a.total <= b.total + 3


def _against_a_combination(a: Held, b: Held) -> bool:
    is_decoy = a.as_printed.kind == "nothing" and b.as_printed.kind != "nothing"
    return is_decoy and a.total <= b.total + 2


THREE, TRYNKA, KHLYUST, NOTHING = "three_cards", "trynka", "khlyust", "nothing"
LESSONS = (
    Lesson("pair", 14, 400, (THREE, NOTHING), lambda a, b: _against_a_pair(a, b) and b.ranks == 2),
    Lesson("pair", 14, 500, (NOTHING, NOTHING), _against_a_pair),
    Lesson("kind", 12, 450, (TRYNKA, THREE), _looks_weaker),
    Lesson("kind", 12, 550, (KHLYUST, TRYNKA), _looks_weaker),
    Lesson("kind", 4, 500, ("chetverik", KHLYUST), _looks_weaker),
    Lesson("suit", 22, 550, (THREE, THREE), _fewer_points),
    Lesson("suit", 10, 550, (KHLYUST, KHLYUST), _fewer_points),
    Lesson("rank", 10, 500, (TRYNKA, TRYNKA), _looks_weaker),
    Lesson("spare", 14, 650, (THREE, THREE), _but_for_the_spare),
    Lesson("spare", 10, 750, (THREE, THREE), _but_for_the_spare, is_tie=True),
    Lesson("even", 10, 700, (NOTHING, NOTHING), lambda a, b: True, is_tie=True),
    Lesson("reading", 12, 650, (f"{THREE}*", NOTHING), _but_for_the_wild),
    Lesson("reading", 10, 700, (f"{TRYNKA}*", THREE), _but_for_the_wild),
    Lesson("reading", 8, 750, (f"{KHLYUST}*", TRYNKA), _but_for_the_wild),
    Lesson("natural", 16, 800, (THREE, f"{THREE}*"), _natural),
    Lesson("natural", 6, 850, (KHLYUST, f"{KHLYUST}*"), _natural),
    Lesson("sum", 24, 450, ("sum", "sum"), _against_a_combination),
    Lesson("carry", 12, 550, ("sum", "sum"), _against_a_combination, is_tie=True),
)


def mined() -> Iterator[Puzzle]:
    """New lessons go at the end, so that no puzzle moves."""
    for number, lesson in enumerate(LESSONS):
        rng = Random(f"who wins {SEED} {number}")
        for _ in range(lesson.puzzles):
            yield _puzzle(lesson, rng)


def _puzzle(lesson: Lesson, rng: Random) -> Puzzle:
    rules: Rules = POINTS if lesson.kinds[0] == "sum" else CLASSIC
    hands = _pair(lesson, rules, rng)
    if rng.random() < THIRD_HAND:
        rest = [card for card in rules.deck if all(card not in each.cards for each in hands)]
        third = tuple(rng.sample(rest, 4))
        if rules.strength(third) < hands[1].made.strength:
            hands.append(Held(third, rules.rank(third)))
    rng.shuffle(hands)
    cards = [rng.sample(each.cards, 4) for each in hands]
    code = to_code(Hand.deal(rules, [rules.ante] * len(hands), cards), 0)
    [winner, *tied] = judge([each.made for each in hands]).winners
    difficulty = lesson.difficulty + 50 * (len(hands) - 2)
    answer = "tie" if tied else f"p{winner + 1}"
    return Puzzle(
        code, answer, difficulty, ("who_wins", lesson.name), 0, (hands[winner].made.kind,)
    )


def _pair(lesson: Lesson, rules: Rules, rng: Random) -> list[Held]:
    while True:
        a, b = (rng.choice(_by_kind(rules)[kind]) for kind in lesson.kinds)
        lead = a.made.strength - b.made.strength
        as_wanted = lead == 0 if lesson.is_tie else lead > 0
        if as_wanted and set(a.cards).isdisjoint(b.cards) and lesson.shows(a, b):
            return [a, b]


@cache
def _by_kind(rules: Rules) -> dict[str, list[Held]]:
    found: dict[str, list[Held]] = {}
    for cards in combinations(rules.deck, 4):
        made, star = rules.rank(cards), "*" * any(card in rules.wild_cards for card in cards)
        found.setdefault(made.kind + star, []).append(Held(cards, made))
    return found
