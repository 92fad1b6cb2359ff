"""Rotas as a feature: their subentries and their actions."""

from datetime import date
from typing import TYPE_CHECKING

import probatio

from homeassistant.const import CONF_NAME
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..desk.actions import NAMES
from ..runtime.feature import Action, Feature, SubentryType
from ..runtime.household import Household
from ..runtime.late import LateModule, late_flow
from ..runtime.part import Part
from ..runtime.permissions import Right
from ..runtime.written_times import typed
from ..text.errors import InputError
from .rotas import CONF_PEOPLE, HORIZON, ROTA, ROTAS, WEEKDAYS, Rotas
from .swaps import async_announce_swap

if TYPE_CHECKING:
    from . import rota_form
else:
    rota_form = LateModule(__package__, "rota_form")


def _day(call: ServiceCall) -> date:
    today = dt_util.now().date()
    day = typed.parse_day(call.data["date"], today) if call.data.get("date") else today
    if not 0 <= (day - today).days <= HORIZON:
        raise InputError("rota_day_out_of_range", date=day)
    return day


async def _async_get(household: Household, call: ServiceCall) -> ServiceResponse:
    turns = household[ROTAS].turns_on(day := _day(call))
    return {
        "date": day.isoformat(),
        "turns": [{"name": chore.name, "person": who.name} for chore, who in turns],
    }


async def _async_swap(household: Household, call: ServiceCall) -> ServiceResponse:
    rotas, day = household[ROTAS], _day(call)
    # A repeating reminder that has no rota may be private.
    chore = rotas.find(call.data[CONF_NAME], [*rotas.shared(), *rotas.parts()])
    if not call.data.get("date"):
        day = rotas.next_day(chore, day) or day
    person = household.people.find(x) if (x := call.data.get("person")) else None
    changes = await rotas.async_swap(chore, day, person)
    asker = household.people.identify(user_id=call.context.user_id)
    await async_announce_swap(household, chore, changes, asker)
    return {"turns": {str(each): who.name for each, who in changes.items()}}


async def _async_start(part: Part) -> None:
    household = part.household
    rotas = Rotas(household, await household.journal.async_stored_dict("rotas"))
    part.on_stop(household.offer(ROTAS, rotas))
    part.on_stop(household.changed.add(rotas.follow))


async def _async_start_rota(_part: Part) -> None:
    """Do nothing, since a rota is read from the settings whenever it is needed."""


FEATURE = Feature(
    start=_async_start,
    subentries=(
        SubentryType(ROTA, late_flow(rota_form, "RotaForm"), _async_start_rota),
    ),
    voice=LateModule(__package__, "rota_voice"),
    actions=(
        Action(
            "set_rota",
            rota_form.async_set,
            {
                probatio.Required(CONF_NAME): cv.string,
                probatio.Optional(CONF_PEOPLE): NAMES,
                **{probatio.Optional(day): cv.string for day in WEEKDAYS},
            },
            SupportsResponse.NONE,
        ),
        Action(
            "get_turns",
            _async_get,
            {probatio.Optional("date"): cv.string},
            SupportsResponse.ONLY,
            needs=Right.READ,
        ),
        Action(
            "swap_turn",
            _async_swap,
            {
                probatio.Required(CONF_NAME): cv.string,
                probatio.Optional("date"): cv.string,
                probatio.Optional("person"): cv.string,
            },
            needs=Right.CONTROL,
        ),
    ),
)
