"""The desk's actions."""

from datetime import timedelta
import time

import probatio

from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..runtime.feature import Action
from ..runtime.household import Household
from ..runtime.permissions import Right
from ..runtime.validators import duration, one_of, period
from .answers import ASK_FIELDS, read_ask
from .history import describe
from .notice import Kind, Level, Notice

MAX_PAGE = 10_000
NAMES = probatio.All(cv.ensure_list, [cv.string])


async def _async_say(household: Household, call: ServiceCall) -> ServiceResponse:
    data, desk = call.data, household.desk
    lifetime = data.get("expires_in")
    posted = await desk.async_post(
        Notice(
            kind=Kind.MESSAGE,
            text=data["message"],
            level=data["level"],
            key=data.get("key") or None,
            topic=data.get("topic") or None,
            expires=lifetime and dt_util.utcnow() + lifetime,
            audience=desk.find_recipients(data["recipients"]),
            reword=data["reword"],
            ask=read_ask(desk, data),
        )
    )
    return {"id": posted.id, "duplicate": posted.duplicate}


async def _async_get_history(
    household: Household, call: ServiceCall
) -> ServiceResponse:
    records = await household.desk.history.async_page(**call.data)
    notices = await household.hass.async_add_executor_job(
        lambda: [describe(record) for record in records]
    )
    return {"notices": list(notices)}


async def _async_acknowledge(household: Household, call: ServiceCall) -> None:
    desk = household.desk
    notice_id = call.data.get("id")
    if topic := call.data.get("topic"):
        for fault in desk.faults.find(topic):
            await desk.async_acknowledge_fault(
                fault.name, call.context.user_id, done=call.data["done"]
            )
    elif notice_id is None:
        await desk.async_acknowledge_all(call.context.user_id)
    else:
        await desk.async_acknowledge(
            notice_id, call.context.user_id, done=call.data["done"]
        )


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
            probatio.Optional("key"): cv.string,
            probatio.Optional("topic"): cv.string,
            probatio.Optional("expires_in"): duration,
            probatio.Optional("recipients", default=list): NAMES,
            probatio.Optional("reword", default=True): cv.boolean,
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
