"""Every command at random tables: what undo gives back, whom it acts for, and that play goes on.

The commands come from the registry, and one that no evening has obeyed fails the sweep.
"""

from collections import Counter
from copy import copy
from random import Random

import pytest
from msgspec import structs

from gorka.i18n import LANGUAGES, Words
from gorka.table import codec, play
from gorka.table.commands import COMMANDS, OFFERED
from gorka.table.history import latest
from gorka.table.state import Table
from gorka.table.views.table import Views
from tests.support import any_action
from tests.table.evenings import PHONES, Evening
from tests.table.test_offers import fields_for

STEPS = 150
NOT_THE_GAME = {"members", "owner", "requests", "chat", "since", "serial", "notes_made"}
"""Undo leaves these as they are. A new field of a table is undone, or else is added here."""
WORDS = [Words(language).for_the_page() for language in LANGUAGES]


def apart(evening, table=None):
    """A copy to try things on."""
    sitting = copy(evening)
    sitting.table, sitting.here, sitting.rng = table or evening.table, set(evening.here), Random(1)
    return sitting


def game(table):
    """A seat that is given away is noted with the hand, though it is no step."""
    notes = tuple(each for each in table.dealt.notes if each.kind != "seat_given")
    table = structs.replace(table, dealt=structs.replace(table.dealt, notes=notes))
    names = set(Table.__struct_fields__) - NOT_THE_GAME - {"steps_back", "undealt"}
    return {name: getattr(table, name) for name in names} | {"undealt": bool(table.undealt)}


def screens(sitting):
    views = Views(sitting.table, sitting.moment)
    public = structs.replace(views.public, wait=views.wait[:2])
    parts = {"table": public} | {key: views.private(key) for key in PHONES}
    return {f"{key}.{n}": v for key, part in parts.items() for n, v in structs.asdict(part).items()}


def differences(one, other):
    return {name: (one[name], other[name]) for name in one if one[name] != other[name]}


def with_people_of(after, table):
    """A `join` can rename, or withdraw a request. A plan has no effect at a real deck."""
    members = []
    for member in table.members:
        now = after.member(member.id)
        members.append(structs.replace(member, name=now.name, program=now.program, plan=now.plan))
    return structs.replace(table, members=tuple(members), requests=after.requests)


def check_label(step, sitting):
    before, after, (key, gaps) = (
        step.before,
        step.after,
        sitting.public()["real_deck"]["undo"]["told"],
    )
    assert all(key in words for words in WORDS), key
    if step.what in ("move", "skip"):
        made = after.match.hand.moves[len(before.match.hand.moves)]
        said = Words("en").say(gaps["said"])
        assert gaps["name"] == {"player": before.match.to_act}
        assert ("pass" in said) == (made.action.verb == "pass")
        assert made.action.verb in ("pass", "claim") or str(made.stake) in said
        assert "level" not in said or made.stake == max(before.match.hand.stakes)
    elif step.what == "end_evening" or (step.what == "next" and after.stage != before.stage):
        # A match that has been chosen waits for the evening's end.
        is_match = before.contest or (before.agreed.format != "evening" and not before.tonight)
        assert key == f"undo.end_{'match' if is_match else 'evening'}"
    elif step.what == "next":
        dealt = after.dealt.number > before.dealt.number
        refund = after.match.carried < before.match.carried
        assert key == f"undo.{'deal' if dealt else 'refund' if refund else 'next'}"
    else:
        resumed = step.what == "start" and before.stage == "paused"
        assert key == f"undo.{'resume' if resumed else step.what}"


def check_undo(evening, step, earlier):
    """`earlier` has the table before each step that can still be taken back."""
    before, after = step.before, step.after
    old, new = ([each.id for each in table.steps_back] for table in (before, after))
    if step.what == "undo":
        if old[-1] > earlier["set up"].serial:
            assert not differences(game(after), game(earlier[old[-1]]))
        assert (new, after.chat, after.owner) == (old[:-1], before.chat, before.owner)
        for member in after.members:
            assert structs.replace(before.member(member.id), removed=member.removed) == member
        assert {*(each.player for each in after.chat)} <= {each.id for each in after.members}
    elif new and new[-1] not in old:
        assert COMMANDS[step.what].is_step
        check_label(step, evening)
        earlier[new[-1]] = before
        back = undone(evening, new[-1])
        assert not differences(game(back.table), game(before))
        if len(new) > len(old):  # or else the oldest step has been let go
            assert not differences(
                screens(back), screens(apart(evening, with_people_of(after, before)))
            )
    elif step.what in COMMANDS and step.what != "close":
        assert (new, differences(game(after), game(before))) == (old, {})
    assert codec.restore([codec.event(before, after)], before) == after


def undone(evening, step):
    sitting = apart(evening)
    return sitting.do(sitting.table.member(sitting.table.owner).key, "undo", step=step)


def own_affairs(table, member):
    seated = table.is_seated(member.id)
    facts = (member.name, member.waits_for_next, member.over_blinds, member.program, member.removed)
    lasting = 0 if member.plan.once else member.plan.expose  # anyone's step may bring the deal
    return (*facts, lasting, member.plan.ask, seated)


def check_who_acted(step):
    """The others at his phone are left as they were, unless the command names them."""
    before, after, command = step.before, step.after, step.command
    named = {command.by, getattr(command, "player", None)}
    for member in before.holders(step.key):
        if member.id in named or member.id in before.queue or step.what in ("undo", "add_person"):
            continue
        if step.what not in ("answer", "close"):
            assert own_affairs(after, after.member(member.id)) == own_affairs(before, member), (
                command
            )
        if step.what in ("sit_out", "sit_in") and before.is_seated(member.id):
            was, now = (table.sits_out(table.match.account(member.id)) for table in (before, after))
            assert was == now
        if after.dealt.number == before.dealt.number:
            assert (member.id in after.dealt.rebuying) <= (member.id in before.dealt.rebuying)
    assert {each.player for each in after.chat if each not in before.chat} <= {command.by}
    assert set(after.dealt.shown) - set(before.dealt.shown) <= {command.by}
    assert step.what != "move" or before.match.to_act == command.by


def check_cards(evening, phones):
    """A phone is shown the closed cards of one who has it alone, and had when they were dealt."""
    table, views = evening.table, Views(evening.table, evening.moment)
    for key in PHONES:
        reader, you = table.reader(key), views.private(key)
        for played in filter(None, [*evening.history[-3:], latest(table)]):
            seen = played.view(reader)
            if seen.cards != played.view(None).cards:
                others = {each.id for each in table.holders(key)} - {reader.id}
                assert not any(map(table.is_seated, others))
                then = phones[played.number]
                assert [*then.values()].count(then[reader.id]) == 1
            if played.number == table.dealt.number and you.cards:
                own = seen.cards[played.players.index(you.id)]
                assert you.cards == tuple(card and str(card) for card in own)


def check_offers(evening, rng):
    views = Views(evening.table, evening.moment)
    for key in evening.here:
        you = views.private(key)
        for by, may in [(None, you.may), *((each.id, each.may) for each in you.company or ())]:
            for type in set(may) & set(OFFERED):
                fields = fields_for(evening, type, key, rng)
                refusal = apart(evening).refusal(key, type, by=by, **fields)
                assert refusal in (None, "not_seated" * (type == "swap_chairs")), type


def check_a_visit(evening, met):
    """Of a person who is added to the host's phone, and leaves before he is dealt in."""
    sitting, key = apart(evening), evening.table.member(evening.table.owner).key
    if sitting.real_deck or sitting.table.is_shared(key):
        return
    if not sitting.refusal(key, "add_person", name="Visitor"):
        sitting.do(key, "leave", by=sitting.id("Visitor"))
        assert not differences(screens(sitting), screens(evening))
        met["a visit"] += 1


def move_on(sitting, rng):
    """One thing that a bot, a timer or someone who is there can do, going by his screen alone."""
    table, views = sitting.table, Views(sitting.table, sitting.moment)
    wait, number = views.wait, table.dealt.number
    yous = {key: views.private(key) for key in sorted(sitting.here)}
    seated = [key for key, you in yous.items() if you.id and table.is_seated(you.id)]
    if wait.reason == "bot":
        action = any_action(table.match.hand, rng)
        sitting.table = play.move(table, wait.who[0], action, sitting.moment)
        return True
    if any(you.legal for you in yous.values()):
        return sitting.play(str(any_action(table.match.hand, rng)))
    if wait.until is not None:
        return sitting.wait(max(wait.until - sitting.now, 0))
    if seated and wait.skip_at is not None:
        sitting.now = max(sitting.now, wait.skip_at)
        return sitting.do(seated[0], "skip", **sitting.turn)
    if seated and wait.reason == "showdown":
        pot = views.public.real_deck.open_pot
        named = {"pot": pot.number, "players": pot.players[:1]}
        return sitting.do(seated[0], "name_winners", hand=number, **named)
    for key in seated:
        if wait.reason in ("deal", "results", "rebuy") and not yous[key].ready:
            return sitting.do(key, "next", hand=number)
    away = [e.player for e in views.public.ledger if e.chair is not None]
    away = [each for each in away if table.member(each).key not in sitting.here]
    for type in ("start", "sit_in", "rebuy", "join", "add_bot", "add_person", "remove"):
        for key, you in yous.items():
            for by, may in [(None, you.may), *((each.id, each.may) for each in you.company or ())]:
                if type in may and (away or type != "remove") and not you.removed:
                    fields = fields_for(sitting, type, key, rng)
                    fields |= {"player": away[0]} if type == "remove" else {}
                    return sitting.do(key, type, by=by, **fields)
    hosts = [key for key, you in yous.items() if "end_evening" in you.may]
    return hosts and sitting.do(hosts[0], "end_evening")


def check_not_stuck(evening, rng):
    sitting, table = apart(evening), evening.table
    people = [table.member(table.owner), *(table.member(each.name) for each in table.seated())]
    if table.stage == "closed" or not any(e.is_person and e.key in sitting.here for e in people):
        return
    for _ in range(200):
        if sitting.table.dealt.number > table.dealt.number:
            return
        assert move_on(sitting, rng), sitting.awaited
    raise AssertionError(f"no hand is ever dealt: {sitting.awaited}")


def check_step(evening, step, earlier, met):
    table = step.after
    met[step.what] += 1
    assert not any(each.removed and table.is_seated(each.id) for each in table.members)
    if evening.real_deck:
        check_undo(apart(evening, table), step, earlier)
        met[f"undo of {step.what}"] += len(table.steps_back) > len(step.before.steps_back)
    if step.command and step.command.by and step.before.is_shared(step.key):
        check_who_acted(step)
        met[f"{step.what} by one of several"] += 1


def every_command(evening, rng):
    """From the owner's phone, each at the table as it stands."""
    sitting, key = apart(evening), evening.table.member(evening.table.owner).key
    sitting.whim = rng
    return [sitting._give(key, type) for type in COMMANDS]


def sweep(seed, met):
    real, shared = seed % 2 == 0, seed % 4 == 1 or None
    evening, rng, earlier, phones = Evening(seed, real=real, shared=shared), Random(seed), {}, {}
    earlier["set up"] = evening.table
    for count, step in enumerate(evening.steps(STEPS)):
        if step.refusal:
            continue
        table = step.after
        if table.dealt.number > step.before.dealt.number:
            phones[table.dealt.number] = {e: table.member(e).key for e in table.match.players}
        check_step(evening, step, earlier, met)
        is_telling = step.what in ("undo", "remove", "leave") and count % 2
        if count % 15 == seed % 15 or is_telling or step.what == "last_round":
            for tried in every_command(evening, rng):
                if not tried.refusal:
                    check_step(evening, tried, dict(earlier), met)
            check_offers(evening, rng)
            check_not_stuck(evening, rng)
            check_a_visit(evening, met)
            if not real:
                check_cards(evening, phones)


def test_a_few_evenings():
    met = Counter()
    for seed in range(2):
        sweep(seed, met)
    assert met["undo of move"]


@pytest.mark.long
def test_every_command():
    met = Counter()
    for seed in range(2, 60):
        try:
            sweep(seed, met)
        except AssertionError as error:
            error.add_note(f"in the evening of seed {seed}")
            raise
    steps = {name for name, command in COMMANDS.items() if command.is_step} - {"add_bot", "show"}
    personal = {name for name, command in COMMANDS.items() if command.role in ("named", "seated")}
    wanted = {*COMMANDS, "a visit", *(f"undo of {name}" for name in steps)}
    wanted |= {f"{name} by one of several" for name in personal - {"show"}}
    assert wanted - set(+met) == set()
