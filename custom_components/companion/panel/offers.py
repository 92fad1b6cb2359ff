"""What the home has already, which the first run adds to Companion with one tap."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any

from homeassistant.config_entries import SOURCE_USER
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_SUPPORTED_FEATURES,
    CONF_ENTITY_ID,
    CONF_NAME,
    Platform,
)
from homeassistant.core import State
from homeassistant.data_entry_flow import FlowResultType
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
)

from ..const import DOMAIN
from ..people.calendars import CONF_CALENDARS, chosen_calendars
from ..people.person import PERSON, people_in
from ..people.phones import Phone, add_phone, phones, phones_held_by
from ..runtime.household import Household
from ..runtime.values import frozen
from ..runtime.views import Json
from ..text.errors import InputError

# The panel knows these only as any client of the forms does, by their public names.
CONF_WEATHER = "weather"
_ROOM, _TEMPERATURE, _HUMIDITY = "heat_room", "temperature_sensor", "humidity_sensor"
# The feature that each must have to speak: play media, and announce.
_SPEAKERS = {"media_player": 512, "assist_satellite": 1}


@frozen()
class Offer:
    """One thing that is not in Companion yet."""

    kind: str
    id: str
    name: str
    # Returns the errors of the form that refused it, if one did.
    take: Callable[[], Awaitable[Json | None]]
    detail: str | None = None


async def _async_add(household: Household, kind: str, answers: Json) -> Json | None:
    """Fill in a subentry's own form, so that its checks hold."""
    flows = household.hass.config_entries.subentries
    handler = (household.entry.entry_id, kind)
    form = await flows.async_init(handler, context={"source": SOURCE_USER})
    result = await flows.async_configure(form["flow_id"], answers)
    if result["type"] is FlowResultType.CREATE_ENTRY:
        return None
    flows.async_abort(form["flow_id"])
    return {
        "type": kind,
        "errors": list((result.get("errors") or {}).values()),
        "placeholders": result.get("description_placeholders"),
    }


async def _async_set_option(household: Household, key: str, value: Any) -> None:
    """Change one of the household's options."""
    entry = household.entry
    options = {**entry.options, key: value}
    household.hass.config_entries.async_update_entry(entry, options=options)


async def _async_set_person(household: Household, **fields: Any) -> None:
    await household.hass.services.async_call(DOMAIN, "set_person", fields, True)


def _states(household: Household, *domains: str) -> Iterator[State]:
    """Yield the home's entities, without Companion's own and the hidden ones."""
    registry = er.async_get(household.hass)
    for state in household.hass.states.async_all(domains):
        known = registry.async_get(state.entity_id)
        if not known or not (
            known.platform == DOMAIN or known.hidden_by or known.entity_category
        ):
            yield state


def _used(household: Household, kind: str, field: str) -> set[str]:
    return {each.data[field] for each in household.entry.get_subentries_of_type(kind)}


async def _async_give(household: Household, name: str, ids: list[str]) -> None:
    """Make recipients a person's own, unless they are someone's already."""
    people = household.people
    own = household.desk.reached([people.find(name).id])
    if new := [each for each in ids if not people.owner_of(each)]:
        await _async_set_person(household, name=name, recipients=[*own, *new])


async def _async_add_person(household: Household, person: State) -> None:
    """Add a person, with those of their phones that were added first."""
    await _async_set_person(household, name=person.name, presence=person.entity_id)
    held = phones_held_by(household.hass, household.entry, person.name)
    await _async_give(household, person.name, held)


def _people(household: Household) -> Iterator[Offer]:
    linked = {each.presence for each in people_in(household.entry)}
    for each in _states(household, PERSON):
        if each.entity_id not in linked:
            take = partial(_async_add_person, household, each)
            yield Offer(PERSON, each.entity_id, each.name, take)


async def _async_add_phone(household: Household, phone: Phone) -> None:
    """Make a phone a recipient, and its holder's own if they live here."""
    hass = household.hass
    new = add_phone(hass, household.entry, phone)
    await household.async_sync()
    for person in people_in(household.entry):
        state = hass.states.get(person.presence) if person.presence else None
        if state and state.name == phone.holder:
            return await _async_give(household, person.name, [new])
    return None


def _recipients(household: Household) -> Iterator[Offer]:
    for phone in phones(household.hass, household.entry):
        add = partial(_async_add_phone, household, phone)
        yield Offer("phone", phone.action, phone.name, add, phone.holder)
    used = _used(household, "speaker", CONF_ENTITY_ID)
    for each in _states(household, *_SPEAKERS):
        features = each.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
        if each.entity_id not in used and features & _SPEAKERS[each.domain]:
            answers = {CONF_NAME: each.name, CONF_ENTITY_ID: each.entity_id}
            take = partial(_async_add, household, "speaker", answers)
            yield Offer("speaker", each.entity_id, each.name, take)


def _options(household: Household) -> Iterator[Offer]:
    options, chosen = household.entry.options, chosen_calendars(household)
    for each in _states(household, Platform.CALENDAR):
        if each.entity_id not in chosen:
            calendars = [*options.get(CONF_CALENDARS, ()), each.entity_id]
            take = partial(_async_set_option, household, CONF_CALENDARS, calendars)
            yield Offer("calendar", each.entity_id, each.name, take)
    if not options.get(CONF_WEATHER):
        for each in _states(household, Platform.WEATHER):
            take = partial(_async_set_option, household, CONF_WEATHER, each.entity_id)
            yield Offer("weather", each.entity_id, each.name, take)


def _rooms(household: Household) -> Iterator[Offer]:
    """Pair the thermometer and the hygrometer of a device, or else of an area."""
    hass = household.hass
    registry, devices, areas = (
        er.async_get(hass),
        dr.async_get(hass),
        ar.async_get(hass),
    )
    groups: dict[str, dict[str, State]] = defaultdict(dict)
    names: dict[str, str | None] = {}
    for each in _states(household, Platform.SENSOR):
        measures = each.attributes.get(ATTR_DEVICE_CLASS)
        known = registry.async_get(each.entity_id)
        if not known or measures not in ("temperature", "humidity"):
            continue
        device = devices.async_get(known.device_id or "")
        # A weather service's figures are no room's.
        if getattr(device, "entry_type", None) is dr.DeviceEntryType.SERVICE:
            continue
        area_id = known.area_id or (device.area_id if device else None)
        area = areas.async_get_area(area_id or "")
        if group := known.device_id or area_id:
            groups[group].setdefault(measures, each)
            own_name = (device.name_by_user or device.name) if device else None
            names[group] = area.name if area else own_name
    used = _used(household, _ROOM, _TEMPERATURE)
    taken = {each.title for each in household.entry.get_subentries_of_type(_ROOM)}
    for group, pair in groups.items():
        if len(pair) < 2 or (thermometer := pair["temperature"]).entity_id in used:
            continue
        if (name := names[group] or thermometer.name) not in taken:
            answers = {
                CONF_NAME: name,
                _TEMPERATURE: thermometer.entity_id,
                _HUMIDITY: pair["humidity"].entity_id,
            }
            take = partial(_async_add, household, _ROOM, answers)
            yield Offer("room", thermometer.entity_id, name, take, thermometer.name)


def offers(household: Household) -> list[Offer]:
    """Return all that could be added."""
    finders = (_people, _recipients, _options, _rooms)
    return [each for find in finders for each in find(household)]


async def async_take(household: Household, offer: str) -> Json:
    """Add what was offered under an id."""
    for each in offers(household):
        if each.id == offer:
            refused = await each.take()
            await household.async_sync()
            return {"refused": refused}
    raise InputError("panel_gone")
