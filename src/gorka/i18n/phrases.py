"""The game in words: cards, combinations, reasons, moves and house rules."""

from gorka.i18n.words import Words
from gorka.rules.actions import Move
from gorka.rules.cards import Card
from gorka.rules.combinations import Combination, Ground
from gorka.rules.options import Classic, Points, Rules

SUIT_SIGNS = {"h": "♥", "d": "♦", "c": "♣", "s": "♠"}


def card_name(words: Words, card: Card) -> str:
    return words(f"face.{card.rank}") + SUIT_SIGNS[card.suit]


def combination_name(words: Words, hand: Combination) -> str:
    kind = "nothing_in_suit" if hand.kind == "nothing" and hand.suit else hand.kind
    return words(
        f"combination.{kind}",
        points=hand.points and words("points", n=hand.points),
        in_suit=hand.suit and words(f"suit.{hand.suit}.within"),
        of_rank=hand.rank and words(f"rank.{hand.rank}.of"),
    )


def reason(words: Words, ground: Ground, best: Combination, second: Combination | None) -> str:
    """Why the best hand beats the second, as a clause."""
    if second is None:
        return words("reason.tie")
    if ground == "points":
        return words("reason.points", points=words("points", n=best.points), against=second.points)
    if ground == "natural":
        return words("reason.fewer_wilds" if best.wilds else "reason.natural")
    if ground == "kind" and second.kind == "nothing":
        return words("reason.anything", higher=words(f"kind.{best.kind}.name"))
    return words(
        f"reason.{ground}",
        higher=words(f"{ground}.{getattr(best, ground)}.name"),
        lower=words(f"{ground}.{getattr(second, ground)}.of"),
    )


def move_name(words: Words, move: Move) -> str:
    verb = move.action.verb
    if verb == "call" and not move.paid:
        verb = "stand"
    said = words(f"move.{verb}", n=move.action.amount, stake=move.stake)
    return words("move.all_in", move=said) if move.paid and not move.stack else said


def wild_names(words: Words, rules: Classic) -> str:
    return words.both(
        [
            words(f"rank.{name}.name") if len(name) == 1 else card_name(words, Card(name))
            for name in rules.wild
        ]
    )


def house_rules(words: Words, rules: Rules) -> str:
    """The game and its options on one line."""
    parts = [words(f"variant.{rules.variant}"), words("house.ante", ante=rules.ante)]
    if isinstance(rules, Classic):
        wild = wild_names(words, rules)
        parts.append(words("house.wild", wild=wild) if wild else words("house.no_wild"))
        if rules.min_raise != rules.ante:
            parts.append(words("house.min_raise", min_raise=rules.min_raise))
        if rules.cap is not None:
            parts.append(words("house.cap", cap=rules.cap))
        if rules.no_combination == "best_suit":
            parts.append(words("house.best_suit"))
    if isinstance(rules, Points):
        parts.append(words("house.laps", n=rules.laps) if rules.laps else words("house.any_laps"))
        parts.append(words("house.look" if rules.look_at_closed else "house.no_look"))
    return " · ".join(parts)


def person_name(words: Words, name: str, bot: str | None, number: int) -> str:
    """One of the room's own bots goes by its kind, in the reader's language."""
    if not bot:
        return name
    name = words(f"bot.{bot}") if f"bot.{bot}" in words.messages else name
    return words("numbered", name=name, number=number) if number > 1 else name
