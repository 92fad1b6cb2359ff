"""Board: the work in hand by stage, and a log of what was done."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
import time
from typing import get_args

from ..desk.holds import why_held
from ..desk.recipient import Recipient
from ..desk.record import Record
from ..runtime.activity import Stage
from ..runtime.household import Household
from ..sources.heat.heat import HEAT
from ..sources.heat.place import LONGEST_INTERVAL, SHORTEST_INTERVAL, Place
from ..sources.reminders.reminder import ReminderStatus
from ..sources.reminders.reminders import REMINDERS
from ..sources.weather.open_meteo import OpenMeteoError
from ..text.errors import InputError
from .recipients import Condition, condition_of
from .view import Command, Json, Sources, View, desk_sources, excerpt
from .wording import count_reviews

LOG_LENGTH = 60
CARDS_IN_A_COLUMN = 3
_NOTICES_LOGGED = 20
_ITEMS_LOOKED_AT = 200


@dataclass(frozen=True, slots=True)
class Card:
    """A piece of work. The page words `note`, which is a key."""

    stage: Stage
    text: str
    # When it began or ended or, for a wait, will end.
    at: float | None
    done: bool = False
    note: str | None = None
    recipient: str | None = None
    count: int | None = None


def _steps(household: Household) -> Iterator[Card]:
    for step in household.activity.steps:
        at, done = step.ended or step.began, step.ended is not None
        yield Card(step.stage, excerpt(step.text), at, done)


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
        note = Condition.QUIET if quiet_until else "held"
        return Card("wait", recipient.name, quiet_until, note=note, count=count)
    if condition is Condition.ABSENT:
        return Card("wait", recipient.name, None, note=condition, count=count)
    note = condition if condition is Condition.FAILING else "sending"
    return Card("send", recipient.name, None, note=note, count=count)


def _places(household: Household) -> list[Place]:
    return [place for heat in household.all(HEAT) for place in heat.places]


def _timers(household: Household) -> Iterator[Card]:
    for place in _places(household):
        if place.next_check:
            yield Card("wait", place.name, place.next_check, note="heat_check")
    for reminders in household.all(REMINDERS):
        for each in reminders.find(ReminderStatus.ACTIVE, limit=1):
            yield Card("wait", excerpt(each.name), each.next, note="reminder")


def _column(stage: Stage, active: list[Card], log: list[Card]) -> Json:
    in_hand = [card for card in active if card.stage == stage]
    cards = in_hand + [card for card in log if card.stage == stage]
    room = CARDS_IN_A_COLUMN * (2 if stage == "wait" else 1)
    return {"stage": stage, "active": len(in_hand), "cards": cards[:room]}


async def _async_read(household: Household) -> Json:
    records = await household.desk.history.async_page(_NOTICES_LOGGED)
    recipients = household.desk.recipients.values()
    queues = (_queue(household, each) for each in recipients if each.queue)
    cards = list(
        chain(_steps(household), _notices(records), _timers(household), queues)
    )
    active = [card for card in cards if not card.done]
    log = sorted((card for card in cards if card.done), key=lambda card: card.at or 0)
    log.reverse()
    columns = {
        stage: _column(stage, active, log) for stage in get_args(Stage.__value__)
    }
    # More can wait for a person than the activity remembers.
    columns["review"]["active"] = count_reviews(household)
    return {
        "columns": list(columns.values()),
        "log": log[:LOG_LENGTH],
        "places": [
            {"id": place.id, "name": place.name, "interval": place.interval}
            for place in _places(household)
        ],
        "intervals": {"min": SHORTEST_INTERVAL, "max": LONGEST_INTERVAL},
    }


def _sources(household: Household) -> Sources:
    return (
        *desk_sources(household),
        household.activity.changed,
        *(each.changed for each in household.all(HEAT)),
        *(each.changed for each in household.all(REMINDERS)),
    )


def _place(household: Household, place_id: str) -> Place:
    for place in _places(household):
        if place.id == place_id:
            return place
    raise InputError("panel_gone")


async def _async_check(household: Household, place: str) -> None:
    try:
        await _place(household, place).async_check()
    except OpenMeteoError as err:
        raise InputError("heat_no_weather", reason=err.reason) from err


async def _async_set_interval(household: Household, place: str, minutes: float) -> None:
    await _place(household, place).async_set_interval(minutes)


VIEWS = {"board": View(_async_read, _sources, every=5)}
COMMANDS: dict[str, Command] = {
    "check_heat": _async_check,
    "set_heat_interval": _async_set_interval,
}
