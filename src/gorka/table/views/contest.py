"""A match as it is sent: how far it has got, the places, and the results at its end."""

from msgspec.structs import asdict

from gorka.rules.options import make_rules
from gorka.story.phrase import Phrase, phrase, who
from gorka.table.contest import net_so_far, standings
from gorka.table.evening import winners
from gorka.table.settings import Settings
from gorka.table.state import BestHand, Night, Table
from gorka.table.views.hand import combination_view
from gorka.table.views.shapes import BestHandView, EntrantView, MatchView, NightView


def match_view(table: Table) -> MatchView | None:
    contest = table.contest
    if not contest:
        return None
    hand, left, agreed = table.match.hands_dealt, contest.deals_left, contest.agreed
    places = standings(table)
    knockout = agreed.format == "knockout"
    return MatchView(
        format=agreed.format,
        hand=hand,
        hands=None if knockout else hand + left,
        ante=table.settings.rules.ante,
        rises_after=left if knockout else None,
        over=contest.over,
        entrants=[
            EntrantView(e.player, places[e.player], net_so_far(table, e.player), e.deals, e.out)
            for e in sorted(contest.entrants, key=lambda each: places[each.player])
        ],
        options=agreed.options,
    )


def night_view(night: Night) -> NightView:
    best = night.best and _best_hand_view(night.best)
    fields = asdict(night)
    fields.update(best=best, winners=winners(night))
    return NightView(**fields)


def format_rule(settings: Settings) -> Phrase:
    return phrase(f"match.summary.{settings.format}", n=settings.rounds)


def progress(match: MatchView, reader: str | None) -> list[Phrase]:
    """As in "Hand 7 of 12, you are second". One who isn't playing is told who leads."""
    if match.over:
        return [phrase("match.over")]
    playing = [each for each in match.entrants if not each.out]
    if match.hands:
        lines = [phrase("match.hand", number=match.hand, of=match.hands)]
    else:
        key = "match.ante" if match.rises_after else "match.last_at_ante"
        lines = [phrase(key, ante=match.ante, n=match.rises_after or None)]
        if len(playing) < len(match.entrants):
            lines.append(phrase("match.left", count=len(playing), of=len(match.entrants)))
    own = next((each for each in playing if each.player == reader), None)
    level = [each for each in playing if each.place == (own.place if own else 1)]
    if len(level) == len(playing) or (level[1:] and not own):
        return lines
    place = phrase("match.leads", name=who(level[0].player))
    if own:
        place = phrase(f"match.{'shares' if level[1:] else 'stands'}.{own.place}")
    return [phrase("list.comma", first=lines[0], last=place)] if match.hands else [*lines, place]


def _best_hand_view(best: BestHand) -> BestHandView:
    rules = make_rules(best.variant, best.options)
    wild = tuple(card for card in map(str, rules.wild_cards) if card in best.cards)
    made = combination_view(rules.rank(best.cards))
    return BestHandView(best.player, best.hand, best.cards, tuple(sorted(wild)), made)
