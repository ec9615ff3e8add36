"""The lessons as the page gets them, with every position worked out ahead.

So the page knows no rule, and on a phone's first visit it needn't wait for Python.
"""

from collections.abc import Iterator
from functools import cache

from msgspec import json, structs

from gorka import Action, Hand
from gorka.lessons.files import LEARNER, Lesson, Scene, Step, all_lessons
from gorka.rules.actions import Legal
from gorka.story.phrase import phrase
from gorka.table.views.position import PositionView, position_view
from gorka.table.views.shapes import Shape

_OF_THE_TABLE = ("pot", "button", "plus", "most", "picker", "next")
_OF_A_PLAYER = ("cards", "open", "closed", "said", "sum", "holds", "dealer")


class LessonTargetView(Shape):
    part: str
    player: str | None = None
    card: str | None = None


class LessonStepView(Shape):
    say: str
    """The key of its sentence. Those of its wrong answers add `_` and the kind of answer."""
    hand: int
    """Its hand's number in the lesson."""
    lead_in: list[PositionView]
    """What the table goes through on the way from the step before."""
    position: PositionView
    point: list[LessonTargetView]
    move: str | None
    tap: str | None
    among: list[str]
    wrong: list[str]


class LessonView(Shape):
    name: str
    game: str
    steps: list[LessonStepView]


@cache
def course_json() -> bytes:
    return json.encode(list(map(lesson_view, all_lessons())))


def lesson_view(lesson: Lesson) -> LessonView:
    return LessonView(lesson.name, lesson.game, list(_steps(lesson)))


def _steps(lesson: Lesson) -> Iterator[LessonStepView]:
    for number, scene in enumerate(lesson.scenes, 1):
        drawn = scene.steps[0][0]
        ids = {name: f"p{seat + 1}" for seat, name in enumerate(scene.players)}
        for index, (after, step) in enumerate(scene.steps):
            hand = scene.hands[after]
            # A hand begins at its first step. What happens later is shown a move at a time.
            between = scene.hands[drawn + 1 : after]
            position = _position(scene, hand, step.shown)
            if hand.finished and any(later.tap for _, later in scene.steps[index:]):
                position = _undecided(position)
            action = scene.action(after) if step.move else None
            yield LessonStepView(
                say=f"lesson.{lesson.name}.{step.say}",
                hand=number,
                lead_in=[_position(scene, each) for each in between],
                position=position,
                point=[_target(each, step, ids, hand) for each in step.point],
                move=action and str(action),
                tap=ids[step.tap] if step.tap else None,
                among=[ids[name] for name in step.among or ids] if step.tap else [],
                wrong=list(_wrong(action, hand.legal())) if action else ["wrong"] * bool(step.tap),
            )
            drawn = after


def _position(scene: Scene, hand: Hand, shown: tuple[str, ...] = ()) -> PositionView:
    names = [
        phrase("practice.you" if name == LEARNER else f"lessons.player.{name}")
        for name in scene.players
    ]
    return position_view(hand, scene.learner, names, list(map(scene.players.index, shown)))


def _undecided(position: PositionView) -> PositionView:
    """The cards of a showdown, before anything tells who has won."""
    stacks = {move.player: move.stack for move in position.hand.moves}
    players = [structs.replace(each, stack=stacks[each.id]) for each in position.hand.players]
    hand = structs.replace(position.hand, players=players, result=None)
    return structs.replace(position, hand=hand)


def _wrong(right: Action, legal: Legal) -> Iterator[str]:
    """Each kind of other move that the buttons allow. Cards are exposed from a sheet, not here."""
    yield from (verb for verb in legal if verb not in (right.verb, "expose"))
    if right.cards:
        yield right.verb
    if right.amount and (amounts := legal[right.verb]):
        yield from ["less"] * (amounts[0] < right.amount) + ["more"] * (right.amount < amounts[1])


def _target(name: str, step: Step, ids: dict[str, str], hand: Hand) -> LessonTargetView:
    player, _, part = name.partition(".")
    if name in _OF_THE_TABLE:
        return LessonTargetView(name)
    if player in ids and part in _OF_A_PLAYER:
        return LessonTargetView(part, player=ids[player])
    if any(str(card) == name for cards in hand.cards for card in cards):
        return LessonTargetView("card", card=name)
    raise ValueError(f"{step.say}: there is no {name!r} to point at")
