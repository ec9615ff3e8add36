"""`gorka play`: the room's own table, with everyone at one keyboard and no clock.

The bots sit there as programs do, so they make their choices and rebuy by the same commands as the
people. Time stands still, but for a jump to each deal.
"""

import signal
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from random import Random

from msgspec import json
from rich.text import Text

from gorka import Action, Hand, Match, Record, View
from gorka.bots import BOTS
from gorka.bots.seated import SeatedBot
from gorka.cli.record_files import RecordFile
from gorka.cli.terminal.felt import Felt
from gorka.cli.terminal.finish import finish_lines, progress_line, show_scoreboard
from gorka.cli.terminal.keyboard import Keyboard, LastHand
from gorka.cli.terminal.screen import Screen, harmless
from gorka.cli.terminal.story import Story, heading
from gorka.table import identity, seating
from gorka.table.clock import tick, waiting
from gorka.table.commands import Command, hosting, obey, playing
from gorka.table.ending import end_evening
from gorka.table.formats import format_of
from gorka.table.moment import Moment
from gorka.table.pace import Pace
from gorka.table.rebuys import rebuy_size
from gorka.table.state import Plan, Scoresheet, Settings, Table
from gorka.table.views.notes import coming_changes, note_views
from gorka.table.views.scoresheet import scoresheet_view


class LocalGame:
    """Each player's name is also his key. `you` is the one person, if he gave no name.

    `kinds` has the kind of each bot, by his name.
    """

    def __init__(
        self,
        screen: Screen,
        settings: Settings,
        people: Sequence[str],
        kinds: Mapping[str, str],
        rng: Random,
        hints: bool | None,
        you: str | None,
        file: RecordFile | None,
        all_cards: bool,
    ) -> None:
        self.screen, self.words = screen, screen.words
        self.people, self.you, self.file = people, you, file
        self.all_cards = all_cards or len(people) < 2  # bots' cards are no secret from a lone rival
        self.kinds = kinds
        self.bots = {name: SeatedBot(BOTS[kind](), name) for name, kind in kinds.items()}
        hints = len(people) == 1 if hints is None else hints
        self.keyboard = Keyboard(screen, settings.rules, hints)
        self.shuffler = rng
        self.whims = Random(rng.getrandbits(64))  # apart, so that play doesn't change the deals
        self.told: list[Text] = []
        self.last_views: dict[str, LastHand] = {}
        self.note_told = 0

        table = Table(settings, Match(settings.rules), "m1", 0, "playing")
        for name in [*people, *kinds]:
            facts = {"key": name, "program": name in kinds, "plan": Plan(ask=True)}
            table = seating.sit_down(*identity.enrol(table, name, **facts))
        self.table = table
        self.called = {
            each.id: self.words("play.you") if each.name == you else each.name
            for each in table.members
        }
        self.reader = table.members[0].id if len(people) == 1 else None

    def play(self, last_hand: int | None) -> None:
        rules, words = self.table.match.rules, self.words
        format = map(words.say, format_of(self.table).summary(self.table.settings).values())
        self.screen.say(" · ".join([*format, words.house_rules(rules)]), "bold")
        for name, value in rules.options().items():
            if not value and f"rule.{name}.warning" in words.messages:
                self.screen.say(words(f"rule.{name}.warning"), "yellow")
        if self.people:
            self.screen.say(words("play.welcome"), "dim")
            self.screen.say(words("play.coach" if self.keyboard.hints else "play.no_hints"), "dim")
        if rules.wild_cards:
            self.screen.say(words("play.wild_mark"), "dim")
        try:
            with suppress(EOFError, KeyboardInterrupt):
                while self.table.dealt.number != last_hand and self._deal():
                    self._play_hand()
        finally:
            self._close()

    def _moment(self, now: float = 0) -> Moment:
        """One who has given up is no longer there, and the bots don't play on without people."""
        here = {
            self._name(each.name) for each in self.table.seated() if not self.table.sits_out(each)
        }
        return Moment(now, here, {}, 0, self.shuffler, Pace())

    def _give(self, player: str, command: Command) -> None:
        self.table = obey(self.table, self._name(player), command, self._moment())

    def _deal(self) -> bool:
        """If the game can go on."""
        self._offer_rebuys()
        if changes := coming_changes(self.table):
            told = ", ".join(map(self.words.say, changes))
            self.screen.say(self.words("pot.new_rules", changes=told), "yellow")
        self._jump_to_deal()
        if self.table.scoresheet and self.table.stage == "gathering":
            self._show_results(self.table.scoresheet)
            if self.people and self.keyboard.agrees("rematch"):
                self._give(self.table.owner, hosting.Start(""))
                self._jump_to_deal()
        return self.table.match.in_play

    def _jump_to_deal(self) -> None:
        self.table = tick(self.table, self._moment(waiting(self.table, self._moment()).until or 0))

    def _offer_rebuys(self) -> None:
        carried, playing_on = self.table.match.carried, format_of(self.table).playing(self.table)
        for account in self.table.seated():
            if account.name in playing_on or account.sitting_out:
                continue
            name, chips = self._name(account.name), rebuy_size(self.table, account.name)
            who = None if name == self.you else name
            stays = chips and (name in self.bots or self.keyboard.rebuys(who, chips))
            self._give(account.name, playing.Rebuy("") if stays else playing.SitOut(""))
            told = "play.rebought" if stays else "play.sits_out"
            self.screen.say(self.words(told, name=self.called[account.name], chips=chips))
        self._tell_of_any_refund(carried)

    def _play_hand(self) -> None:
        ids, number, hand = self.table.match.players, self.table.dealt.number, self._hand()
        names = tuple(map(self._name, ids))
        you = names.index(self.you) if self.you in names else None
        story = Story(self.screen, [self.called[each] for each in ids], you)
        self.screen.say()
        self.told, self.keyboard.holder, self.keyboard.rules = [], None, hand.rules
        self._tell(heading(story.title(self.table.match.hands_dealt, hand.carried_in)))
        if match := (format := format_of(self.table)).view(self.table):
            progress = format.progress(match, self.reader)
            self._tell(progress_line(self.screen, progress, self.called, None))
        self._tell_notes()

        while (seat := hand.to_act) is not None:
            view, bot = hand.view(seat), self.bots.get(names[seat])
            action = bot.move(view, ids, self.whims) if bot else self._ask(view, names[seat], story)
            with _uninterrupted():
                self._give(ids[seat], playing.Move("", number, len(hand.moves) + 1, str(action)))
                hand = self._hand()
                if hand.finished and self.file:
                    own = ids.index(self.reader) if self.reader in ids else None
                    seen = hand if self.all_cards else hand.view().suppose()
                    carried = hand.result and hand.result.carried
                    back = True if carried and not self.table.match.carried else None
                    title = f"#{self.table.match.hands_dealt}"
                    self.file.add(Record(seen, title, names, own, back, bots=self._seated_bots()))
            if action.verb != "ready":
                self._tell(story.move(hand.moves[-1], hand.view()))

        assert hand.result is not None
        self._show_unplayed_cards(hand, names, story)
        for seat, name in enumerate(names):
            self.last_views[name] = LastHand(hand.view(seat), story.names, self._seated_bots())
        self.screen.say_each(story.ending(hand.view(), hand.result, not self.table.match.carried))
        self._tell_notes()
        for seat, name in enumerate(names):
            if name in self.bots:
                self.bots[name].observe(hand.view(seat), ids)

    def _tell_notes(self) -> None:
        """What a match does unasked."""
        for note in note_views(self.table.dealt.notes if self.table.contest else ()):
            if note.id > self.note_told and note.kind in ("rebuy", "out"):
                self._tell(Text(harmless(self.words.say(note.told, self.called, self.reader))))
                self.note_told = note.id

    def _tell_of_any_refund(self, carried: int) -> None:
        if carried and not self.table.match.carried:
            self._tell_of_refund(carried)

    def _tell_of_refund(self, amount: int) -> None:
        self.screen.say(self.words("result.refunded", amount=amount))
        if self.file:
            self.file.note_refund()

    def _show_unplayed_cards(self, hand: Hand, names: Sequence[str], story: Story) -> None:
        """A lone person whose turn never came would otherwise not see his cards at all."""
        if len(self.people) == 1 and self.people[0] in names:
            seat = names.index(self.people[0])
            played = sum(move.seat == seat for move in hand.moves) > 1
            if not played and hand.result and not hand.result.verdict:
                Felt(self.screen, hand.view(seat), story.names).draw()

    def _ask(self, view: View, name: str, story: Story) -> Action:
        self.keyboard.last_hand = self.last_views.get(name)
        who = name if len(self.people) > 1 else None
        felt, bots = Felt(self.screen, view, story.names), self._seated_bots()
        has_secrets = view.combination is not None
        if not (who and has_secrets and self.keyboard.live):
            felt.draw()
            return self.keyboard.move(view, bots, who, felt.draw)
        self.keyboard.hand_over(who)
        try:
            felt.draw()
            return self.keyboard.move(view, bots, who, felt.draw)
        finally:
            self.screen.wipe()
            self.screen.say_each(self.told)

    def _tell(self, line: Text) -> None:
        """Say what everyone may know, and keep it to repeat on a cleared screen."""
        self.told.append(line)
        self.screen.say(line)

    def _close(self) -> None:
        screen, words, match = self.screen, self.words, self.table.match
        if match.in_play and any(self._hand().stakes):
            screen.say(words("play.void"), "dim")
        if match.carried:
            self._tell_of_refund(match.carried)
        sheet = end_evening(self.table, 0).scoresheet
        if sheet and sheet is not self.table.scoresheet:
            self._show_results(sheet)
        if self.file and self.file.added:
            self.file.flush()
            screen.say(words("play.recorded", n=self.file.added, file=self.file.name))
        screen.say(words("play.goodbye"))

    def _show_results(self, sheet: Scoresheet) -> None:
        if not sheet.scores[0].place:
            show_scoreboard(self.screen, sheet.scores, sheet.hands, self.called)
            return
        sent = json.decode(json.encode(scoresheet_view(sheet, self.table)))
        self.screen.say_each(finish_lines(self.screen, sent, self.called, self.reader))

    def _hand(self) -> Hand:
        assert self.table.match.hand is not None
        return self.table.match.hand

    def _seated_bots(self) -> dict[int, str]:
        names = map(self._name, self.table.match.players)
        return {seat: self.kinds[name] for seat, name in enumerate(names) if name in self.kinds}

    def _name(self, player: str) -> str:
        return self.table.member(player).name


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back, so that a hand can't end without reaching the record."""
    pressed: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt
