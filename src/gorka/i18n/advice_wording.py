"""The coach's sentences about one turn. Every figure in them is the advice's own."""

from math import isclose
from typing import TYPE_CHECKING

from gorka import Action, Card, View
from gorka.i18n.figures import chips, percent
from gorka.i18n.words import Words
from gorka.story.cards import card_name, combination_name

if TYPE_CHECKING:
    from gorka.coach import Advice, Option, Threat

MOST_ALTERNATIVES = 2
RARE = 0.25  # a move that is played less than this is played "now and then"
LONG_SHOT = 0.3  # a raise with less of a chance when it is answered lives on the rivals' passes
DEAR = 5  # antes: such a raise is a gamble if it costs so many, or the whole stack


class Wording:
    def __init__(self, words: Words, view: View, advice: "Advice") -> None:
        self.words, self.view, self.advice = words, view, advice
        self.seat = view.seat or 0
        self.advised = next(each for each in advice.options if each.action == advice.action)

    def move(self, action: Action) -> str:
        """As its button says it."""
        words, view, verb = self.words, self.view, action.verb
        if action.cards:
            held = [view.cards[self.seat][number - 1] for number in action.cards]
            if all(held):
                return words("coach.open", cards=self._cards(*filter(None, held)))
            return words("coach.open_unseen", first=action.cards[0], second=action.cards[1])
        if verb == "expose":
            return words("coach.expose", n=action.amount)
        cost = view.cost(action)
        if verb == "call" and not cost:
            verb = "stand"
        if verb == "blind" and any(view.stakes):
            verb = "over_blind"
        return words(f"moves.{verb}", amount=cost + view.stakes[self.seat] * (verb != "claim"))

    def headline(self) -> str:
        """The advised move, and those that are close to it or mixed with it."""
        advised, words = self.advised, self.words
        others = [o for o in self.advice.options if o is not advised and not self._is_the_same(o)]
        others = [o for o in others if o.played_often or (o.close and not self._is_a_surprise(o))]
        paid = self.view.cost(advised.action)
        others = [o for o in others if not self._is_a_gamble(o) or self.view.cost(o.action) < paid]
        others.sort(key=lambda each: (each.share, each.value))
        by_verb = {each.action.verb: each for each in others}
        named = [each for verb, each in by_verb.items() if verb != advised.action.verb]
        named = (named or list(by_verb.values()))[-MOST_ALTERNATIVES:]
        if not named or self._valued_higher():
            key = "plain"
        elif all(each.close for each in named):
            key = "close"
        else:
            key = "mixed" if min(each.share for each in named) < RARE else "often"
        return words(
            f"coach.advice.{key}",
            move=self._quoted(advised),
            others=words.either(list(map(self._alternative, named))),
        )

    def made(self, action: Action) -> str:
        """The pot as it lies on the felt, and how much of it he can win if that is less."""
        pot, yours = self.view.pot, self.advice.pot
        key = "coach.made_short" if yours < pot else "coach.made"
        return self.words(key, move=self.move(action), pot=pot, yours=yours)

    def verdict(self, made: "Option") -> str:
        advised = self.advised
        if made.action == advised.action:
            key = "advised"
        elif made.grade == "mistake":
            key = "mistake"
        elif self._is_the_same(made):
            key = "same"
        elif made.played_often:
            key = "mixed"
        elif made.close:
            key = "surprise" if self._is_a_surprise(made) else "close"
        else:
            key = "no_worse" if made.value > advised.value else "doubtful"
        return self.words(
            f"coach.grade.{key}",
            move=self._quoted(advised),
            cost=self._chips(advised.value - made.value),
            share=self._percent(made.share),
            usual=self._percent(advised.share),
        )

    def note(self, option: "Option") -> str | None:
        """What stands beside a move in the table."""
        is_close = option.close and option is not self.advised and not self._is_the_same(option)
        return self.words("coach.close") if is_close else None

    def reason(self) -> str:
        """Why the hint is what it is, then what it risks, then any doubt about it."""
        return " ".join(filter(None, (self._why(), self._risk(), self._doubt())))

    def _why(self) -> str:
        advice, advised, view = self.advice, self.advised, self.view
        key, cost = advice.why, view.cost(advice.action)
        chance, answered = advice.chance or 0, advised.chance_if_answered
        bluff_needs = cost / (cost + advice.pot)
        blind = next((each for each in advice.options if each.action.verb == "blind"), advised)
        blind_loss = advised.value - blind.value
        if key == "ready" and blind is advised:
            key = "ready_only"
        elif key == "ready" and (blind_loss <= 0 or self._chips(blind_loss) == "0"):
            key = "ready_anyway"
        elif key == "open":
            key = self._opening()
        elif key == "value" and answered is None:
            key = "value_unanswered"
        elif key == "bluff" and round(advised.gives_up or 0, 2) < round(bluff_needs, 2):
            key = "bluff_thin"
        elif key == "price" and advised.action.verb != "call":
            key = f"price_{advised.action.verb}"
        return self.words(
            f"coach.why.{key}",
            chance=self._percent(chance),
            bare=self._percent(advice.bare_chance or 0),
            needed=self._percent(advice.price / (advice.price + advice.pot)),
            answered=self._percent(answered or 0),
            gives_up=self._percent(advised.gives_up or 0),
            bluff_needs=self._percent(bluff_needs),
            blind=self._quoted(blind),
            blind_loss=self._chips(blind_loss),
            shown=self.words("points", n=self._shown()),
        )

    def chances(self) -> str | None:
        words, odds, held = self.words, self.advice.odds, self.view.combination
        bare, chance = self.advice.bare_chance, self.advice.chance
        if odds is None or bare is None or chance is None:
            return None
        about = "≈" if not odds.exact and self._percent(bare)[0] not in "<>" else ""
        said = words(
            "coach.chances.read" if self.advice.betting_tells else "coach.chances.bare",
            bare=about + self._percent(bare),
            chance=self._percent(chance),
        )
        if 100 * odds.tie >= odds.deals:
            tie = self._percent(odds.tie / odds.deals)
            said += " " + words(f"coach.chances.ties.{self.view.rules.variant}", tie=tie)
        if held:
            return words("coach.chances.held", hand=words.say(combination_name(held)), said=said)
        return said

    def threat(self) -> str | None:
        words, threat = self.words, self.advice.threat
        if threat is None:
            return None
        face_up = self.view.open_cards[threat.seat]
        source = words(
            f"coach.source.{self._shape(threat)}",
            cards=self._cards(*face_up),
            points=words("points", n=sum(card.points for card in face_up)),
        )
        beats, share = self._percent(threat.beats), self._percent(threat.share)
        if threat.kind == "sum":
            return words("coach.threat.sum", source=source, beats=beats)
        detail = ""
        if threat.suit or threat.rank:
            key = f"suit.{threat.suit}.within" if threat.suit else f"rank.{threat.rank}.of"
            detail = words(key)
        hand = words(f"coach.{'named' if detail else 'kind'}.{threat.kind}", detail=detail)
        key = "coach.threat.one" if beats == share else "coach.threat.several"
        return words(key, source=source, beats=beats, hand=hand, share=share)

    def price(self) -> str | None:
        price, pot = self.advice.price, self.advice.pot
        if not price:
            return None
        needed = self._percent(price / (price + pot))
        view = self.view
        key: str = view.rules.variant
        if pot < view.pot:
            key = "short"
        elif key == "classic" and not any(view.stakes):
            key = "first"
        said = self.words(f"coach.price.{key}", price=price, pot=view.pot, yours=pot, needed=needed)
        side_pot = self.advice.side_pot and self.advice.why != "side_pot"
        return f"{said} {self.words('coach.price.side_pot')}" if side_pot else said

    def _risk(self) -> str | None:
        if self.advice.why in ("value", "price", "side_pot") or not self._is_a_gamble(self.advised):
            return None
        cost = self.view.cost(self.advised.action)
        key = "all_in" if cost == self.view.stacks[self.seat] else "dear"
        return self.words(f"coach.risk.{key}", n=cost)

    def _doubt(self) -> str | None:
        if not (better := self._valued_higher()):
            return None
        is_dearer = self.view.cost(better.action) > self.view.cost(self.advised.action)
        key = "dearer" if is_dearer else "cheaper"
        return self.words(f"coach.unsure.{key}", other=self._alternative(better))

    def _valued_higher(self) -> "Option | None":
        """In an estimate, the move played most often may be clearly not the one worth most."""
        better = [o for o in self.advice.options if o.value > self.advised.value and not o.close]
        return max(better, key=lambda each: each.value, default=None)

    def _is_a_long_shot(self, option: "Option") -> bool:
        answered = option.chance_if_answered
        chance = self.advice.chance if answered is None else answered
        return option.action.verb == "raise" and (chance or 0) < LONG_SHOT

    def _is_a_gamble(self, option: "Option") -> bool:
        dear = min(DEAR * self.view.rules.ante, self.view.stacks[self.seat])
        return self._is_a_long_shot(option) and self.view.cost(option.action) >= dear

    def _alternative(self, option: "Option") -> str:
        """A bluff that is offered in place of a quiet move is called one."""
        is_bluff = self._is_a_long_shot(option) and (self.advice.chance or 0) < 0.5
        if is_bluff and self.advised.action.verb != "raise":
            return self.words("coach.as_a_bluff", move=self._quoted(option))
        return self._quoted(option)

    def _shape(self, threat: "Threat") -> str:
        """What to learn to look for in open cards, where it is what makes this threat."""
        face_up = self.view.open_cards[threat.seat]
        if not face_up or threat.kind == "sum":
            return "sum" if face_up else "blind"
        if wild := sum(card in self.view.rules.wild_cards for card in face_up):
            return "wild" if wild == 1 else "wilds"
        if all(card.rank == threat.rank for card in face_up):
            return "pair"
        return "suited" if all(card.suit == threat.suit for card in face_up) else "plain"

    def _opening(self) -> str:
        held = list(filter(None, self.view.cards[self.seat]))
        if not held:
            return "open_unseen"
        shown = self._shown()
        points = sorted(card.points for card in held)
        low, high = sum(points[:2]), sum(points[2:])
        if low == high:
            return "open_alike"
        return "open_high" if shown == high else "open_low" if shown == low else "open"

    def _shown(self) -> int:
        held = (self.view.cards[self.seat][number - 1] for number in self.advice.action.cards or ())
        return sum(card.points for card in held if card)

    def _is_the_same(self, option: "Option") -> bool:
        return self.view.phase != "betting" and isclose(option.value, self.advised.value)

    def _is_a_surprise(self, option: "Option") -> bool:
        """A bluff can be level with a pass only because the rivals know it to be rare."""
        verb, behind = self.advised.action.verb, (self.advice.chance or 0) < 0.5
        bluff = option.action.verb == "raise" and (verb == "pass" or (verb == "call" and behind))
        return bluff and not option.played_often

    def _quoted(self, option: "Option") -> str:
        return self.words("coach.quoted", move=self.move(option.action))

    def _cards(self, *cards: Card) -> str:
        return "\u00a0".join(self.words.say(card_name(card)) for card in cards)

    def _chips(self, value: float) -> str:
        return chips(self.words, value, self.view.rules.ante)

    def _percent(self, share: float) -> str:
        return percent(self.words, share)
