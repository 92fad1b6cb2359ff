"""Rotas as a feature: their form and their actions."""

from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import Any, override

import probatio

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse
from homeassistant.helpers import config_validation as cv, selector
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ..desk.actions import NAMES
from ..runtime.feature import Action, Feature, SubentryType
from ..runtime.forms import MAX_NAME, SubentryForm, folded, pick
from ..runtime.household import Household, loaded_household
from ..runtime.late import LateModule
from ..runtime.part import Part
from ..runtime.permissions import Right
from ..runtime.written_times import typed
from ..text.errors import FeatureDownError, InputError
from .rotas import CONF_CHORE, CONF_PEOPLE, HORIZON, ROTA, ROTAS, WEEKDAYS, Rotas
from .swaps import async_announce_swap

_MOST_OFFERED = 200


def _settings(household: Household, data: Mapping[str, Any]) -> dict[str, Any]:
    """Return what a rota's subentry stores, given names or ids."""
    try:
        chore = household[ROTAS].find(data[CONF_NAME])
    except InputError as err:
        raise err.at(CONF_NAME) from None
    find = household.people.find
    people = [find(each).id for each in data.get(CONF_PEOPLE, ())]
    days = {day: find(data[day]).id for day in WEEKDAYS if data.get(day)}
    if not (people or days):
        raise InputError("rota_needs_people")
    name = chore.name[:MAX_NAME]
    return {CONF_NAME: name, CONF_CHORE: chore.id, CONF_PEOPLE: people, **days}


def _rota_of(household: Household, chore_id: str) -> ConfigSubentry | None:
    rotas = household.entry.get_subentries_of_type(ROTA)
    return next((each for each in rotas if each.data[CONF_CHORE] == chore_id), None)


class RotaForm(SubentryForm):
    """Adds or changes a rota."""

    @override
    def fields(self) -> VolDictType:
        household = loaded_household(self.hass)
        people = {each.id: each.name for each in household.people} if household else {}
        chores = household[ROTAS].all_chores() if household else []
        names = list(dict.fromkeys(each.name[:MAX_NAME] for each in chores))
        return {
            probatio.Required(CONF_NAME): selector.SelectSelector(
                {"options": names[:_MOST_OFFERED], "custom_value": True}
            ),
            probatio.Optional(CONF_PEOPLE): pick(people, multiple=True),
            **folded(
                "weekdays", {probatio.Optional(x): pick(people) for x in WEEKDAYS}
            ),
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        if (household := loaded_household(self.hass)) is None:
            raise FeatureDownError
        if self.unchanged(data, CONF_NAME) and household[ROTAS].chore(data[CONF_CHORE]):
            data = data | {CONF_NAME: data[CONF_CHORE]}
        settings = _settings(household, data)
        if _rota_of(household, settings[CONF_CHORE]) not in (None, self.subentry):
            raise InputError("name_taken", name=settings[CONF_NAME]).at(CONF_NAME)
        return settings


async def _async_set(household: Household, call: ServiceCall) -> None:
    data, entries = _settings(household, call.data), household.hass.config_entries
    if own := _rota_of(household, data[CONF_CHORE]):
        entries.async_update_subentry(
            household.entry, own, title=data[CONF_NAME], data=data
        )
    else:
        new = ConfigSubentry(
            data=MappingProxyType(data),
            subentry_type=ROTA,
            title=data[CONF_NAME],
            unique_id=None,
        )
        entries.async_add_subentry(household.entry, new)
    await household.async_sync()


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
    subentries=(SubentryType(ROTA, RotaForm, _async_start_rota),),
    voice=LateModule(__package__, "rota_voice"),
    actions=(
        Action(
            "set_rota",
            _async_set,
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
