"""The HTTP routes of the coach. A hint or a review is made from its asker's view alone."""

from typing import Any

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, TypeAdapter

from gorka.rules.cards import HAND_SIZE
from gorka.rules.combinations import judge
from gorka.rules.deck import partial_holdings
from gorka.rules.options import make_rules
from gorka.server import coach_jobs
from gorka.server.history import finished_hand, table_and_viewer
from gorka.server.requests import as_job, body_of, room_of
from gorka.server.visitors import words_for
from gorka.table.hand_view import combination_data
from gorka.table.history import latest
from gorka.table.refusal import Refused
from gorka.table.view import hints_are_on

router = APIRouter(dependencies=[Depends(as_job)])


class Question(BaseModel):
    hands: list[str]
    variant: str = "classic"
    options: dict[str, Any] = {}


_QUESTION = TypeAdapter(Question)


@router.get("/tables/{table_id}/hint")
async def hint(request: Request, table_id: str) -> Any:
    table, viewer = await table_and_viewer(request, table_id)
    played = latest(table)
    if not hints_are_on(table):
        raise Refused("hints_off")
    if played is None or viewer is None or viewer.id != table.match.to_act:
        raise Refused("not_your_turn")
    view, language = played.view(viewer), words_for(request).language
    found = await room_of(request).thinker.coach(coach_jobs.hint, language, view)
    return found | {"hand": played.number, "turn": len(view.moves) + 1}


@router.get("/tables/{table_id}/hands/{number}/review")
async def review(request: Request, table_id: str, number: int) -> Any:
    table, viewer = await table_and_viewer(request, table_id)
    view = (await finished_hand(request, table_id, table, number)).view(viewer)
    if view.seat is None:
        raise Refused("not_your_hand")
    return await room_of(request).thinker.coach(
        coach_jobs.review, words_for(request).language, view
    )


@router.post("/odds")
async def who_wins(request: Request) -> Any:
    """The verdict if every card is given; if not, the odds of the first hand."""
    question = await body_of(request, _QUESTION)
    rules = make_rules(question.variant, question.options)
    hands, _ = partial_holdings(question.hands, "", rules.deck, rules.max_players)
    ranked = [rules.rank(cards) if len(cards) == HAND_SIZE else None for cards in hands]
    answer: dict[str, Any] = {
        "combinations": [each and combination_data(each) for each in ranked],
        "verdict": None,
        "odds": None,
    }
    if all(ranked):
        return answer | {"verdict": judge(list(filter(None, ranked)))}
    return answer | {"odds": await room_of(request).thinker.coach(coach_jobs.odds, rules, hands)}
