"""The desk's actions."""

from datetime import timedelta
import re
import time

import probatio

from homeassistant.const import Platform
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.util import dt as dt_util

from ..people.messages import as_called
from ..people.privacy import Viewer
from ..runtime.feature import Action
from ..runtime.household import Household
from ..runtime.permissions import Right
from ..runtime.validators import duration, one_of, period
from ..text.errors import InputError
from .answers import ASK_FIELDS, read_ask
from .history import describe
from .notice import Kind, Level, Notice, Status

MAX_PAGE = 10_000
# As much as LINE takes.
_PICTURE_URL = re.compile(r"https://[!-~]{1,1990}")
NAMES = probatio.All(cv.ensure_list, [cv.string])


async def _async_say(household: Household, call: ServiceCall) -> ServiceResponse:
    data, desk = call.data, household.desk
    lifetime, text = data.get("expires_in"), data["message"]
    title, status = data.get("title", "").strip(), data.get("status")
    topic = data.get("topic") or (title if status else None)
    if status and not topic:
        raise InputError("status_needs_topic")
    audience = desk.find_recipients(data["recipients"])
    if status is Status.UP and topic and (fault := desk.faults.open.get(topic)):
        # Its end repeats its words, so goes only to those whom it was for.
        audience = audience or tuple(fault.audience)
    notice = Notice(
        kind=Kind.MESSAGE,
        text=f"{title}\n{text}" if title and text.strip() else text,
        subject=title or None,
        image=_picture(household, data.get("image")),
        status=status,
        level=data["level"],
        key=data.get("key") or None,
        topic=topic,
        expires=lifetime and dt_util.utcnow() + lifetime,
        audience=audience,
        reword=data.get("reword", True),
        free_words=data.get("reword", False),
        ask=read_ask(desk, data),
    )
    user_id, language = call.context.user_id, household.language
    notice = as_called(household.people, notice, user_id, data["when_home"], language)
    posted = await desk.async_post(notice)
    return {"id": posted.id, "duplicate": posted.duplicate}


def _picture(household: Household, given: str | None) -> str | None:
    if not given or _PICTURE_URL.fullmatch(given):
        return given or None
    hass = household.hass
    known = hass.states.get(given) or er.async_get(hass).async_get(given)
    if not known or known.domain not in (Platform.CAMERA, Platform.IMAGE):
        raise InputError("unknown_picture")
    return known.entity_id


async def _async_get_history(
    household: Household, call: ServiceCall
) -> ServiceResponse:
    viewer = await Viewer.async_calling(household, call.context)
    records = await household.desk.history.async_page(
        **call.data, only=viewer.sees_record
    )
    notices = await household.hass.async_add_executor_job(
        lambda: [describe(record) for record in records]
    )
    return {"notices": list(notices)}


async def _async_acknowledge(household: Household, call: ServiceCall) -> None:
    desk = household.desk
    notice_id = call.data.get("id")
    viewer = await Viewer.async_calling(household, call.context)
    if topic := call.data.get("topic"):
        for fault in viewer.find_faults(topic):
            await desk.async_acknowledge_fault(
                fault.name, call.context.user_id, done=call.data["done"]
            )
    elif notice_id is None:
        await desk.async_acknowledge_all(call.context.user_id, viewer.sees)
    else:
        notice = (await viewer.async_get(notice_id)).notice
        by, done = call.context.user_id, call.data["done"]
        # That an automation has seen a call for help does not mean that anyone has.
        if by or done or not notice.wants_a_person:
            await desk.async_acknowledge(notice_id, by, done=done)


async def _async_hush(household: Household, call: ServiceCall) -> None:
    desk = household.desk
    await desk.async_hush(
        time.time() + call.data["duration"].total_seconds(),
        desk.find_recipients(call.data["recipients"]),
    )


ACTIONS = (
    Action(
        "say",
        _async_say,
        {
            probatio.Required("message"): cv.string,
            probatio.Optional("level", default=Level.INFO): one_of(Level),
            probatio.Optional("title"): cv.string,
            probatio.Optional("image"): cv.string,
            probatio.Optional("status"): one_of(Status),
            probatio.Optional("key"): cv.string,
            probatio.Optional("topic"): cv.string,
            probatio.Optional("expires_in"): duration,
            probatio.Optional("recipients", default=list): NAMES,
            probatio.Optional("when_home", default=False): probatio.Any(
                cv.boolean, NAMES
            ),
            probatio.Optional("reword"): cv.boolean,
            **ASK_FIELDS,
        },
        needs=Right.CONTROL,
    ),
    Action(
        "get_history",
        _async_get_history,
        {
            probatio.Optional("limit", default=50): probatio.All(
                probatio.Coerce(int), probatio.Range(1, MAX_PAGE)
            ),
            probatio.Optional("before"): cv.string,
            probatio.Optional("kind"): one_of(Kind),
            probatio.Optional("search"): cv.string,
        },
        SupportsResponse.ONLY,
        needs=Right.READ,
    ),
    Action(
        "acknowledge",
        _async_acknowledge,
        {
            probatio.Exclusive("id", "notice"): cv.string,
            probatio.Exclusive("topic", "notice"): cv.string,
            probatio.Optional("done", default=False): cv.boolean,
        },
        SupportsResponse.NONE,
        needs=Right.CONTROL,
    ),
    Action(
        "hush",
        _async_hush,
        {
            probatio.Optional("duration", default=3600): probatio.All(
                period, probatio.Range(max=timedelta(days=7))
            ),
            probatio.Optional("recipients", default=list): NAMES,
        },
        SupportsResponse.NONE,
        needs=Right.CONTROL,
    ),
)
