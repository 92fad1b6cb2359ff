"""People: their settings, their comings and goings, and their absences."""

from functools import partial
from typing import TYPE_CHECKING, Any

import probatio

from homeassistant.const import CONF_NAME, Platform
from homeassistant.core import callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.start import async_at_started

from ..desk.actions import NAMES
from ..desk.record import Record
from ..runtime.feature import Action, Feature, Pause, SubentryType
from ..runtime.household import Household
from ..runtime.late import LateModule, late_flow
from ..runtime.part import Part
from ..runtime.validators import narrow
from . import away, gaps
from .calendars import CONF_CALENDARS
from .messages import given_up
from .parting import partings, readdress
from .person import (
    CONF_ALIASES,
    CONF_ELSEWHERE,
    CONF_PRESENCE,
    CONF_RECIPIENTS,
    PERSON,
    people_in,
)

if TYPE_CHECKING:
    from . import settings
else:
    settings = LateModule(__package__, "settings")


async def _async_start(part: Part) -> None:
    household = part.household
    desk, people = household.desk, household.people
    owners = await household.journal.async_stored_dict("owners")

    def follow_settings() -> None:
        people.replace(people_in(household.entry))
        for each in partings(household, owners):
            readdress(household, each)
            people.parted(each)
        gaps.drop_misaddressed(household)
        gaps.check_tells(household)

    def review_queues() -> None:
        for recipient in desk.recipients.values():
            recipient.review()

    def tell_sender(record: Record) -> None:
        notice = given_up(record, household.language)
        if notice and desk.reached(notice.audience):
            part.create_task(desk.async_post(notice), "message given up")

    people.replace(people_in(household.entry))
    part.on_stop(desk.changed.add(tell_sender))
    part.on_stop(household.changed.add(follow_settings))
    part.on_stop(people.presence.changed.add(review_queues))
    for source in (desk.posted, desk.changed):
        part.on_stop(source.add(partial(gaps.report_unreached, household)))
    refresh = callback(lambda _hass: people.presence.refresh())
    part.on_stop(async_at_started(part.hass, refresh))
    await _async_add_sensor(part, None)


async def _async_start_person(part: Part) -> None:
    if entity_id := part.data.get(CONF_PRESENCE):
        refresh = callback(lambda _event: part.household.people.presence.refresh())
        part.on_stop(async_track_state_change_event(part.hass, entity_id, refresh))
    await _async_add_sensor(part, part.id)


async def _async_add_sensor(part: Part, person_id: str | None) -> None:
    sensor = away.CompanionAwaySensor(part, person_id)
    await part.async_add_entities(Platform.BINARY_SENSOR, [sensor])


async def _async_forget(household: Household, person_id: str) -> None:
    people = household.people
    people.absences.forget(person_id)
    for member in [x for x, known in people.members.items() if known == person_id]:
        del people.members[member]


def _presence(value: Any) -> str | None:
    return cv.entity_domain(PERSON)(narrow(value)) if narrow(value) else None


SET_PERSON = Action(
    "set_person",
    settings.async_set_person,
    {
        probatio.Required(CONF_NAME): cv.string,
        probatio.Optional(CONF_ALIASES): NAMES,
        probatio.Optional(CONF_RECIPIENTS): NAMES,
        probatio.Optional(CONF_ELSEWHERE): cv.boolean,
        probatio.Optional(CONF_PRESENCE): _presence,
        probatio.Optional(CONF_CALENDARS): cv.entities_domain("calendar"),
    },
)

FEATURE = Feature(
    start=_async_start,
    subentries=(
        SubentryType(
            PERSON,
            late_flow(settings, "PersonForm"),
            _async_start_person,
            _async_forget,
            Pause.MUTES,
        ),
    ),
    actions=(SET_PERSON, *away.ACTIONS),
    voice=LateModule(__package__, "voice"),
)
