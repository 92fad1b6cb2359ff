"""Board: the work in hand by stage, and a log of what was done."""

from collections.abc import Iterator
from itertools import chain, islice
import time
from typing import get_args

from ..desk.holds import why_held
from ..desk.recipient import Recipient
from ..desk.record import Record
from ..runtime.activity import Stage
from ..runtime.household import Household
from ..runtime.views import (
    Card,
    Json,
    Sources,
    View,
    desk_sources,
    excerpt,
)
from ..text.reasons import explanations
from .pieces import async_pieces
from .recipients import Condition, condition_of

LOG_LENGTH = 60
CARDS_IN_A_COLUMN = 3
_NOTICES_LOGGED = 20
_ITEMS_LOOKED_AT = 200


def _steps(household: Household) -> Iterator[Card]:
    for step in household.activity.steps:
        at, done = step.ended or step.began, step.ended is not None
        note, why = "failed" if step.failed else None, explanations(step.reason)
        yield Card(step.stage, excerpt(step.text), at, done, note, explained=why)


def _notices(records: list[Record]) -> Iterator[Card]:
    """Read saving and sending off the history, so that posting pays nothing."""
    for record in reversed(records):
        yield Card("save", excerpt(record.notice.text), record.posted, True)
        for each in record.deliveries:
            if each.finished:
                text = excerpt(each.line.text)
                yield Card("send", text, each.finished, True, each.state, each.name)


def _queue(household: Household, recipient: Recipient) -> Card:
    now, count = time.time(), len(recipient.queue)
    condition, quiet_until = (
        condition_of(household, recipient),
        recipient.quiet_until(now),
    )
    front = islice(recipient.queue, _ITEMS_LOOKED_AT)
    situation = recipient.situation()
    if all(why_held(item, situation) for item in front):
        if recipient.paused:
            return Card("wait", recipient.name, None, note="paused", count=count)
        note = Condition.QUIET if quiet_until else "held"
        return Card("wait", recipient.name, quiet_until, note=note, count=count)
    if condition is Condition.ABSENT:
        return Card("wait", recipient.name, None, note=condition, count=count)
    note = condition if condition is Condition.FAILING else "sending"
    return Card("send", recipient.name, None, note=note, count=count)


def _column(stage: Stage, active: list[Card], log: list[Card]) -> Json:
    in_hand = [card for card in active if card.stage == stage]
    cards = in_hand + [card for card in log if card.stage == stage]
    room = CARDS_IN_A_COLUMN * (2 if stage == "wait" else 1)
    return {"stage": stage, "active": len(in_hand), "cards": cards[:room]}


async def _async_read(household: Household) -> Json:
    pieces = await async_pieces(household, "board")
    records = await household.desk.history.async_page(_NOTICES_LOGGED)
    recipients = household.desk.recipients.values()
    queues = (_queue(household, each) for each in recipients if each.queue)
    timers = pieces.pop("cards")
    cards = list(chain(_steps(household), _notices(records), timers, queues))
    active = [card for card in cards if not card.done]
    log = sorted((card for card in cards if card.done), key=lambda card: card.at or 0)
    log.reverse()
    columns = {
        stage: _column(stage, active, log) for stage in get_args(Stage.__value__)
    }
    columns["review"]["active"] = pieces.pop("in_review")
    return {"columns": list(columns.values()), "log": log[:LOG_LENGTH]} | pieces


def _sources(household: Household) -> Sources:
    return *desk_sources(household), household.activity.changed


VIEW = View(_async_read, _sources, every=5)
