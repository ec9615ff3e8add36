"""`gorka review`: the coach goes over one player's decisions in a record."""

from gorka import GorkaError
from gorka.cli import flags
from gorka.cli.help_pages import Misuse
from gorka.cli.players_hands import HisHand, Seat, command_for, hands_of
from gorka.cli.terminal import coaching
from gorka.cli.terminal.screen import Screen
from gorka.cli.terminal.story import heading
from gorka.i18n.figures import chips


def review(
    screen: Screen,
    file: flags.File = None,
    seat: Seat = None,
    hand: flags.Number = None,
    as_json: flags.AsJson = False,
) -> int:
    if file is None or seat is None:
        raise Misuse("review_needs_both")
    wanted, faulty = flags.number("--hand", hand, 1) if hand else None, False
    costs: list[list[float | None]] = []
    try:
        for each in hands_of(file, seat, wanted):
            fault = each if isinstance(each, GorkaError) else None
            if isinstance(each, HisHand):
                try:
                    costs.append(_go_over(screen, each, as_json))
                except GorkaError as error:
                    fault = error.at(hand=each.number)
            if fault:
                faulty = True
                screen.report(fault, file, as_json)
    except GorkaError as error:
        screen.report(error, file, as_json)
        return 1
    if len(costs) > 1 and not as_json:
        _sum_up(screen, costs, command_for("stats", file, seat))
    return int(faulty)


def _go_over(screen: Screen, hand: HisHand, as_json: bool) -> list[float | None]:
    """Returns the cost of each decision, or None if it was no mistake."""
    words, (number, names, view), seat = screen.words, hand, hand.view.seat or 0
    decisions = coaching.decisions_in(words, view)
    costs = [each["cost"] if each["better"] else None for each in decisions]
    hint = coaching.hint_to_come(words, view)
    if as_json:
        to_act = None if view.to_act is None else view.to_act + 1
        reviewed = {"hand": number, "seat": seat + 1, "decisions": decisions}
        screen.json(reviewed | {"to_act": to_act, "hint": hint})
        return costs
    screen.say(heading(f"{words('story.hand', number=number)} · {names[seat]}"))
    for line in coaching.review_lines(screen, view, names, decisions):
        screen.say(line)
    if hint:
        screen.say(words("coach.to_come", pot=hint["pot"]), "bold")
        for line in coaching.indented(coaching.hint_lines(words, hint)):
            screen.say(line)
    elif view.to_act == seat:
        screen.say(words("coach.cards_hidden", name=names[seat]), "dim")
    elif view.to_act is not None:
        screen.say(
            words("coach.not_his_turn", name=names[view.to_act], seat=view.to_act + 1), "dim"
        )
    return costs


def _sum_up(screen: Screen, costs: list[list[float | None]], command: str) -> None:
    words, mistakes = screen.words, [e for hand in costs for e in hand if e is not None]
    told = words(
        "report.reviewed",
        hands=words("stats.hands", n=len(costs)),
        decisions=sum(map(len, costs)),
        mistakes=len(mistakes),
        lost=chips(words, sum(mistakes), 10),
    )
    screen.say()
    screen.say(told, "bold")
    screen.say(words("report.see_stats", command=command))
