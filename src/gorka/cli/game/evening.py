"""An evening at the terminal: hand after hand, until the last or until someone leaves."""

import signal
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import Random

from rich.text import Text

from gorka.bots import Bot
from gorka.cli.files import RecordFile
from gorka.cli.game.felt import Felt
from gorka.cli.game.keyboard import Keyboard
from gorka.cli.game.scoreboard import show_scoreboard
from gorka.cli.screen import Screen
from gorka.cli.story import Story, heading
from gorka.i18n.phrases import house_rules
from gorka.match import Match
from gorka.records import Record
from gorka.rules.actions import Action
from gorka.rules.checks import MAX_CHIPS
from gorka.rules.hand import Hand, View
from gorka.rules.options import Points


class Evening:
    """`you` is the one person at the table, if he gave no name."""

    def __init__(
        self,
        screen: Screen,
        match: Match,
        bots: Mapping[str, Bot],
        rng: Random,
        you: str | None,
        file: RecordFile | None,
        hints: bool,
    ) -> None:
        self.screen, self.words = screen, screen.words
        self.match, self.bots, self.you, self.file = match, bots, you, file
        self.people = [account.name for account in match.ledger if account.name not in bots]
        self.buy_in = match.ledger[0].brought
        self.keyboard = Keyboard(screen, match.rules, hints)
        self.shuffler = rng
        self.whims = Random(rng.getrandbits(64))  # apart, so that play doesn't change the deals
        self.told: list[Text] = []
        self.last_views: dict[str, View] = {}

    def play(self, last_hand: int | None) -> None:
        rules = self.match.rules
        self.screen.say(house_rules(self.words, rules), "bold")
        if isinstance(rules, Points) and rules.laps == 0:
            self.screen.say(self.words("house.laps_warning"), "yellow")
        if self.people:
            self.screen.say(self.words("play.welcome"), "dim")
            self.screen.say(
                self.words("play.coach" if self.keyboard.hints else "play.no_hints"), "dim"
            )
        if rules.wild_cards:
            self.screen.say(self.words("play.wild_mark"), "dim")
        try:
            while self.match.hands_dealt != last_hand and self._seat_everyone():
                self._play_hand()
        except (EOFError, KeyboardInterrupt):
            pass
        finally:
            self._close()

    def _seat_everyone(self) -> bool:
        """Offer rebuys, and say whether the game goes on."""
        for account in self.match.ledger:
            name = account.name
            if account.chips >= self.match.rules.min_chips or account.sitting_out:
                continue
            fits = sum(each.brought for each in self.match.ledger) + self.buy_in <= MAX_CHIPS
            who = None if name == self.you else name
            if fits and (name in self.bots or self.keyboard.rebuys(who, self.buy_in)):
                self.match = self.match.rebuy(name, self.buy_in)
                self.screen.say(
                    self.words("play.rebought", name=self._called(name), chips=self.buy_in)
                )
            else:
                self.match = self.match.sit_out(name)
                self.screen.say(self.words("play.sits_out", name=self._called(name)))
        gone = [self.match.account(name).sitting_out for name in self.people]
        return self.match.can_deal and not (gone and all(gone))

    def _play_hand(self) -> None:
        words = self.words
        self.match = self.match.deal(self.shuffler)
        players, hand = self.match.players, self._hand()
        you = players.index(self.you) if self.you else None
        story = Story(self.screen, [self._called(name) for name in players], you)
        self.screen.say()
        self.told, self.keyboard.holder = [], None
        self._tell(heading(story.title(self.match.hands_dealt, hand.carried_in)))

        while (seat := hand.to_act) is not None:
            view, bot = hand.view(seat), self.bots.get(players[seat])
            action = bot.act(view, self.whims) if bot else self._ask(view, story)
            with _uninterrupted():
                self.match = self.match.apply(action)
                hand = self._hand()
                if hand.finished and self.file:
                    self.file.add(Record(hand, players=players))
            if action.verb != "ready":
                self._tell(story.move(hand.moves[-1], hand.view()))

        assert hand.result is not None
        self._show_unplayed_cards(hand, story)
        self.last_views = {name: hand.view(seat) for seat, name in enumerate(players)}
        for line in story.ending(hand.view(), hand.result):
            self.screen.say(line)
        if hand.result.carried and not self.match.carried:
            self.screen.say(words("result.refunded", amount=hand.result.carried))

    def _show_unplayed_cards(self, hand: Hand, story: Story) -> None:
        """A lone person whose turn never came would otherwise not see his cards at all."""
        if len(self.people) == 1 and self.people[0] in self.match.players:
            seat = self.match.players.index(self.people[0])
            played = sum(move.seat == seat for move in hand.moves) > 1
            if not played and hand.result and not hand.result.verdict:
                Felt(self.screen, hand.view(seat), story.names).draw()

    def _ask(self, view: View, story: Story) -> Action:
        assert view.seat is not None
        self.keyboard.last_hand = self.last_views.get(self.match.players[view.seat])
        who = story.names[view.seat] if len(self.people) > 1 else None
        if view.phase == "choosing":
            return self.keyboard.move(view, who, lambda: None)
        felt = Felt(self.screen, view, story.names)
        has_secrets = view.combination is not None
        if not (who and has_secrets and self.keyboard.live):
            felt.draw()
            return self.keyboard.move(view, who, felt.draw)
        self.keyboard.hand_over(who)
        try:
            felt.draw()
            return self.keyboard.move(view, who, felt.draw)
        finally:
            self.screen.wipe()
            for line in self.told:
                self.screen.say(line)

    def _tell(self, line: Text) -> None:
        """Say what everyone may know, and keep it to repeat on a cleared screen."""
        self.told.append(line)
        self.screen.say(line)

    def _close(self) -> None:
        screen, words = self.screen, self.words
        if self.match.in_play and any(self._hand().stakes):
            screen.say(words("play.void"), "dim")
        if self.match.carried:
            screen.say(words("result.refunded", amount=self.match.carried))
        self.match = self.match.close()
        if self.match.hands_dealt:
            show_scoreboard(screen, self.match.ledger, self.match.hands_dealt, self._called)
        if self.file and self.file.added:
            screen.say(words("play.recorded", n=self.file.added, file=self.file.name))
        screen.say(words("play.goodbye"))

    def _hand(self) -> Hand:
        assert self.match.hand is not None
        return self.match.hand

    def _called(self, name: str) -> str:
        return self.words("play.you") if name == self.you else name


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
