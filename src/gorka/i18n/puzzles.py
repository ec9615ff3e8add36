"""The verdict on an answer to a puzzle, with its sentences."""

from typing import TYPE_CHECKING, Literal, TypedDict

from gorka import Action
from gorka.i18n.advice_wording import Wording
from gorka.i18n.coaching import DecisionView, decision_data
from gorka.i18n.figures import chips
from gorka.i18n.words import Words

if TYPE_CHECKING:  # the analysis is slow to load
    from gorka.coach import Decision
    from gorka.coach.puzzles.judging import Solution


class PuzzleVerdictView(TypedDict):
    outcome: Literal["right", "size", "wrong"]
    told: list[str]
    """How the move compares with the best, and how clear the best is."""
    basis: str
    decision: DecisionView


def verdict_data(
    words: Words, found: "Solution", decision: "Decision", solvers_margin: int | None
) -> PuzzleVerdictView:
    wording, made = Wording(words, found.view, found.advice), decision.made

    def quoted(action: Action) -> str:
        return words("coach.quoted", move=wording.move(action))

    told = [] if made == found.best else [wording.verdict(made)]
    if not found.is_clear:
        told.append(words("puzzles.margin.none"))
    elif made != (second := found.others[0]):  # or the verdict has given this very figure
        best, margin = quoted(found.best.action), chips(words, found.margin, found.view.rules.ante)
        told.append(
            words("puzzles.margin.clear", best=best, second=quoted(second.action), margin=margin)
        )
    basis = (
        words("puzzles.checked", n=solvers_margin) if solvers_margin else words("coach.estimate")
    )
    return {
        "outcome": found.outcome(made.action),
        "told": told,
        "basis": basis,
        "decision": decision_data(words, decision),
    }
