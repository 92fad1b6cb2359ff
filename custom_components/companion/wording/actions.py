"""Actions on reviews, characters and lessons, all for administrators."""

import probatio

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ..desk.notice import Level
from ..runtime.feature import Action
from ..runtime.household import Household
from ..runtime.model import WORDING
from ..runtime.validators import one_of
from .review import Decision

_CHARACTER: VolDictType = {probatio.Optional("character"): cv.string}
_DECISION: VolDictType = {
    probatio.Required("id"): cv.string,
    probatio.Optional("comment"): cv.string,
    probatio.Optional("ticket"): cv.string,
}


async def _async_list_reviews(
    household: Household, call: ServiceCall
) -> ServiceResponse:
    return {"reviews": list(household[WORDING].reviews.pending())}


async def _async_decide(household: Household, call: ServiceCall) -> None:
    fields = dict(call.data)
    notice_id = fields.pop("id")
    decision = Decision(
        approve=call.service == "approve", user_id=call.context.user_id, **fields
    )
    await household[WORDING].reviews.async_decide(notice_id, decision)


async def _async_get_characters(
    household: Household, call: ServiceCall
) -> ServiceResponse:
    wording = household[WORDING]
    lessons = await wording.lessons.async_describe()
    return await wording.async_describe() | {"lessons": list(lessons)}


async def _async_write_file(household: Household, call: ServiceCall) -> None:
    character = household[WORDING].characters.find(call.data.get("character"))
    text = call.data["text"]
    await character.async_write(call.data["file"], text if text.strip() else None)


async def _async_undo_lesson(household: Household, call: ServiceCall) -> None:
    await household[WORDING].lessons.async_undo(call.data["id"])


async def _async_try_line(household: Household, call: ServiceCall) -> ServiceResponse:
    data = call.data
    return await household[WORDING].async_try(
        data["message"], data.get("character"), data["level"]
    )


ACTIONS = (
    Action("list_reviews", _async_list_reviews, {}, SupportsResponse.ONLY),
    Action(
        "approve",
        _async_decide,
        _DECISION
        | _CHARACTER
        | {
            probatio.Optional("text"): cv.string,
            probatio.Optional("lines"): {cv.string: cv.string},
        },
        SupportsResponse.NONE,
    ),
    Action("reject", _async_decide, _DECISION, SupportsResponse.NONE),
    Action("get_characters", _async_get_characters, {}, SupportsResponse.ONLY),
    Action(
        "write_character_file",
        _async_write_file,
        {
            probatio.Required("file"): cv.string,
            probatio.Required("text"): cv.string,
            **_CHARACTER,
        },
        SupportsResponse.NONE,
    ),
    Action(
        "undo_lesson",
        _async_undo_lesson,
        {probatio.Required("id"): cv.string},
        SupportsResponse.NONE,
    ),
    Action(
        "try_line",
        _async_try_line,
        {
            probatio.Required("message"): cv.string,
            probatio.Optional("level", default=Level.INFO): one_of(Level),
            **_CHARACTER,
        },
        SupportsResponse.ONLY,
    ),
)
