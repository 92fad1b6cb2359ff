"""Answers as a feature: the fields `confirm` and `tell`, and who answered."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

import probatio

from homeassistant.core import ServiceCall, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ..people.privacy import Viewer
from ..runtime.feature import Action, Feature
from ..runtime.household import Household
from ..runtime.part import Part
from ..runtime.permissions import Right
from ..runtime.validators import narrow, period
from ..text.errors import InputError
from .desk import Desk
from .escalation import option_fields
from .follow_ups import FollowUps
from .notice import Ask
from .question import Question
from .questions import QUESTIONS, Questions

USUAL_WAIT = 15 * 60
_LONGEST_WAIT = timedelta(days=7)


def _wait(value: Any) -> timedelta:
    return timedelta() if narrow(value) in (None, "") else period(value)


ASK_FIELDS: VolDictType = {
    probatio.Optional("confirm"): probatio.All(
        _wait, probatio.Range(max=_LONGEST_WAIT)
    ),
    probatio.Optional("tell"): probatio.All(cv.ensure_list, [cv.string]),
}


def read_ask(desk: Desk, data: Mapping[str, Any], old: Ask | None = None) -> Ask | None:
    """Return what `confirm` and `tell` ask for. A wait of nothing wants no answer."""
    tell = old.tell if old else ()
    if "tell" in data:
        tell = desk.find_recipients(filter(str.strip, data["tell"]))
    if "confirm" not in data:
        wait = old.wait if old else USUAL_WAIT * bool(tell)
    elif not (wait := data["confirm"].total_seconds()) and tell and "tell" in data:
        raise InputError("tell_needs_confirm")
    return Ask(wait=wait, tell=tell) if wait else None


async def async_name_of(household: Household, by: str | None) -> str | None:
    """Return the name of who answered, given a person, a recipient or a user."""
    if not by:
        return None
    people = household.people
    if person := people.owner_of(by) or people.identify(user_id=by):
        return person.name
    user = await household.hass.auth.async_get_user(by)
    return user.name if user and not user.system_generated else None


async def _async_undo(household: Household, call: ServiceCall) -> None:
    viewer = await Viewer.async_calling(household, call.context)
    await household.desk.async_undo((await viewer.async_get(call.data["id"])).id)


async def _async_start(part: Part) -> None:
    stored_dict = part.household.journal.async_stored_dict
    questions = Questions(
        part,
        await stored_dict("calls", Question.from_json),
        await stored_dict("answers", Question.from_json),
    )
    part.on_stop(part.household.offer(QUESTIONS, questions))
    FollowUps(part, questions)


FEATURE = Feature(
    start=_async_start,
    options=option_fields,
    actions=(
        Action(
            "undo_done",
            _async_undo,
            {probatio.Required("id"): cv.string},
            SupportsResponse.NONE,
            needs=Right.CONTROL,
        ),
    ),
)
