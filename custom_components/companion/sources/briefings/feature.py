"""Speaking first: briefings, calendars and idle chat. Blueprints say when."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import probatio

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
)
from homeassistant.helpers import config_validation as cv, selector
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ...const import CONF_OPEN_METEO_URL, FREE_OPEN_METEO_URL
from ...desk.actions import NAMES
from ...desk.desk import Posted
from ...people.away import read_date
from ...people.calendars import CALENDAR_CHOICE, CONF_CALENDARS, keep_private
from ...people.privacy import Viewer
from ...runtime.day import (
    COMING_EVENTS,
    DAY,
    DAY_SOURCES,
    EVENING_BRIEFING,
    DayKind,
    DaySource,
)
from ...runtime.feature import Action, Feature, Panel
from ...runtime.forms import ADDRESS, folded
from ...runtime.household import Household, OfferKey
from ...runtime.late import LateModule, late_object
from ...runtime.part import Part
from ...runtime.permissions import Right
from ...runtime.validators import duration, time_of_day, web_address
from ...text.errors import InputError
from .ahead import CONF_EVENT_LEAD, Ahead
from .calendars import CALENDARS, Calendars
from .days import DAYS, Days
from .idle import IDLE_CHAT, IdleChat

if TYPE_CHECKING:
    from . import briefer
else:
    briefer = LateModule(__package__, "briefer")


BRIEFER: OfferKey[briefer.Briefer] = OfferKey()


def _response(posted: Posted | None) -> ServiceResponse:
    if posted is None:
        return {"id": None, "duplicate": False}
    return {"id": posted.id, "duplicate": posted.duplicate}


async def _async_greet(household: Household, call: ServiceCall) -> ServiceResponse:
    audience = household.desk.find_recipients(call.data["recipients"])
    weather = call.data.get("weather")
    return _response(await household[BRIEFER].async_greet(weather, audience))


async def _async_brief(household: Household, call: ServiceCall) -> ServiceResponse:
    audience = household.desk.find_recipients(call.data["recipients"])
    return _response(await household[BRIEFER].async_brief_evening(audience))


async def _async_get_day(household: Household, call: ServiceCall) -> ServiceResponse:
    viewer = await Viewer.async_calling(household, call.context)
    if name := call.data.get("recipient"):
        (listener,) = household.desk.find_recipients([name])
        if not viewer.sees((listener,)):
            raise InputError("day_not_yours", name=name)
        viewer = Viewer.at(household, listener)
    else:
        # An automation may pass the text on to anyone.
        viewer = Viewer.at(household, None, call.context.user_id)
    day = call.data.get("date") or dt_util.now().date()
    return await household[DAYS].async_get(day, household.language, viewer.sees)


async def _async_idle_chat(household: Household, call: ServiceCall) -> ServiceResponse:
    data = call.data
    posted = await household[IDLE_CHAT].async_chat(
        data["silence"],
        (data["after"], data["before"]),
        someone_home=data["someone_home"],
    )
    return _response(posted)


async def _async_start(part: Part) -> None:
    household = part.household
    chat = IdleChat(household, await household.journal.async_stored_dict("silence"))
    chat.silent_since()
    part.on_stop(chat.silent_since)
    household.offer(IDLE_CHAT, chat)

    days, calendars = Days(household), Calendars(household)
    briefed = await household.journal.async_stored_dict("briefed")
    start = partial(briefer.async_start, days, briefed)
    briefing = await start(part) if briefed else late_object(part, start)
    part.on_stop(household.changed.add(partial(keep_private, household)))
    household.offer(DAY_SOURCES, DaySource(DayKind.EVENT, calendars.async_day))
    household.offer(CALENDARS, calendars)
    household.offer(COMING_EVENTS, calendars.async_coming)
    household.offer(DAYS, days)
    household.offer(DAY, days)
    household.offer(BRIEFER, briefing)
    household.offer(EVENING_BRIEFING, briefing)
    Ahead(part, calendars).start()


def _options(hass: HomeAssistant) -> VolDictType:
    address = probatio.Optional(CONF_OPEN_METEO_URL, default=FREE_OPEN_METEO_URL)
    minutes = selector.NumberSelector(
        {"min": 0, "max": 180, "mode": selector.NumberSelectorMode.BOX}
    )
    return {
        probatio.Optional(CONF_CALENDARS): CALENDAR_CHOICE,
        probatio.Optional(CONF_EVENT_LEAD): minutes,
        **folded("greeting", {address: ADDRESS}),
    }


def _check_options(options: Mapping[str, Any]) -> None:
    web_address(options[CONF_OPEN_METEO_URL], CONF_OPEN_METEO_URL)


FEATURE = Feature(
    start=_async_start,
    options=_options,
    check_options=_check_options,
    actions=(
        Action(
            "greet",
            _async_greet,
            {
                probatio.Optional("weather"): probatio.Any(
                    "", None, cv.entity_domain("weather")
                ),
                probatio.Optional("recipients", default=list): NAMES,
            },
            needs=Right.CONTROL,
        ),
        Action(
            "brief_evening",
            _async_brief,
            {probatio.Optional("recipients", default=list): NAMES},
            needs=Right.CONTROL,
        ),
        Action(
            "get_day",
            _async_get_day,
            {
                probatio.Optional("date"): read_date,
                probatio.Optional("recipient"): cv.string,
            },
            response=SupportsResponse.ONLY,
            needs=Right.READ,
        ),
        Action(
            "idle_chat",
            _async_idle_chat,
            {
                probatio.Optional("silence", default=3600): duration,
                probatio.Optional("after", default="09:00"): time_of_day,
                probatio.Optional("before", default="23:00"): time_of_day,
                probatio.Optional("someone_home", default=False): cv.boolean,
            },
            needs=Right.CONTROL,
        ),
    ),
    voice=LateModule(__package__, "voice"),
    panel=Panel(LateModule(__package__, "panel")),
)
