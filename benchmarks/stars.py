"""The stars that a bot earns on a rung of the hill.

    python benchmarks/stars.py BOT --rung N --matches K --seed S --json

BOT is a built-in bot, `path.py:Name`, or `coach`, who makes the coach's best move against those
rivals. Rungs count from 1. The thresholds were set on seeds above 9000, so measure on others.
"""

import argparse
import asyncio
import json
from collections import Counter
from random import Random

from msgspec.structs import replace

from gorka import coach
from gorka.bots import BOTS
from gorka.bots.amounts import at_a_table
from gorka.bots.entrants import made
from gorka.bots.seated import SeatedBot
from gorka.room.requests.hill import earned, sheet_of
from gorka.room.services import InlineThinker
from gorka.table import clock, play, seating
from gorka.table.hill import RUNGS
from gorka.table.history import latest
from gorka.table.moment import Moment, Pace
from gorka.table.recording import newly_played
from gorka.table.settings import settings_from
from gorka.table.state import Plan


class Coach:
    """It is told who sits where."""

    def __init__(self):
        self.bots = {}

    def act(self, view, rng):
        return coach.advise(view, self.bots).action


def play_match(rung, player, rng):
    """On a real table. Gives it as the match ends, and its hands."""
    moment = Moment(0, {"key"}, {}, 0, rng, Pace())
    table = seating.new_table(settings_from(rung.choices), "key", "Player", 0)
    for kind in rung.bots:
        table = seating.add_bot(table, kind)
    table = replace(table.amend(table.owner, plan=Plan(ask=True)), rung=rung.name, stage="playing")
    seated = {e.id: SeatedBot(BOTS[e.bot]() if e.bot else player, e.name) for e in table.members}
    hands = {}
    while not (table.contest and table.contest.over):
        before, match = table, table.match
        if match.in_play:
            view, mover = match.hand.view(match.hand.to_act), seated[match.to_act]
            if isinstance(player, Coach):
                player.bots = latest(table).bots_at(table)
            if mover.bot is player:
                action = mover.move(view, match.players, rng)
            else:
                mover.remind(view, match.players)
                action = at_a_table(mover.bot, view, rng)
            table = play.move(table, match.to_act, action, moment)
        else:
            table = play.deal(table, clock.waiting(table, moment).who, moment)
        for played in newly_played(before, table):
            hands[played.number] = played
            for seat, id in enumerate(played.players):
                seated[id].observe(played.hand.view(seat), played.players)
    return table, list(hands.values())


def stars_earned(rung, player, rng):
    table, hands = play_match(rung, player, rng)
    sheet, member = sheet_of(table, 1), table.member(table.owner)
    return asyncio.run(earned(InlineThinker(), table, sheet, member, hands)).stars


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("bot")
    parser.add_argument("--rung", type=int, choices=range(1, len(RUNGS) + 1), required=True)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--json", action="store_true")
    flags = parser.parse_args()
    rung = [*RUNGS.values()][flags.rung - 1]
    tally = Counter(
        stars_earned(
            rung,
            Coach() if flags.bot == "coach" else made(flags.bot),
            Random(f"{flags.seed} {rung.name} {number}"),
        )
        for number in range(flags.matches)
    )
    counts = [tally[each] for each in range(4)]
    told = ", ".join(f"{count} with {each}" for each, count in enumerate(counts))
    print(json.dumps({"stars": counts}) if flags.json else f"{flags.bot}, {rung.name}: {told}")


if __name__ == "__main__":
    main()
