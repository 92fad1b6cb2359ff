"""What this folder adds to Companion."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ...const import DOMAIN
from ...desk.notice import Kind
from ...desk.record import Record
from ...people.gaps import TELLS, check_tells
from ...people.privacy import Viewer
from ...people.rotas import CHORES
from ...runtime.day import COMING_REMINDERS, DAY_SOURCES, DayKind, DaySource
from ...runtime.feature import Feature, Panel
from ...runtime.late import LateModule
from ...runtime.part import Part
from .actions import ACTIONS
from .administration import ADMINISTERED_REMINDERS, AdministeredReminders
from .ahead import Ahead
from .calendar import ReminderCalendar
from .chores import ReminderChores
from .clock import Clock
from .day import async_day
from .entities import NextReminderSensor, ReminderEvent, event_data
from .hours import hour_fields
from .index import ReminderIndex
from .parting import readdress
from .reminder import TOPIC_PREFIX, Reminder, ReminderStatus
from .reminders import REMINDERS, Reminders
from .runs import Runs
from .todo import ReminderList
from .undelivered import Undelivered
from .waiting import one_shots
from .zones_and_holidays import ZonesAndHolidays

EVENT_REMINDER = f"{DOMAIN}_reminder"


async def _async_start(part: Part) -> None:
    hass, household = part.hass, part.household
    stored = await household.journal.async_stored_dict("reminders", Reminder.from_json)
    index = await hass.async_add_executor_job(ReminderIndex, household.journal, stored)
    zones_and_holidays = ZonesAndHolidays(hass)
    await zones_and_holidays.async_load([each for each in index if each.recurrence])
    index.changed.add(
        lambda changed: zones_and_holidays.watch(changed, index.get(changed))
    )
    part.on_stop(zones_and_holidays.stop)
    runs = Runs(part, index, zones_and_holidays)
    runs.fired.add(
        lambda *run: hass.bus.async_fire(EVENT_REMINDER, event_data(household, *run))
    )

    reminders = Reminders(household, index, zones_and_holidays, runs)
    administered = AdministeredReminders(
        household, index, zones_and_holidays, runs
    ).seen_by(Viewer(household, sees_all=True))
    household.offer(REMINDERS, reminders)
    household.offer(ADMINISTERED_REMINDERS, administered)
    of_day = partial(async_day, household, index, zones_and_holidays)
    household.offer(DAY_SOURCES, DaySource(DayKind.REMINDER, of_day))
    household.offer(COMING_REMINDERS, partial(one_shots, household))
    household.offer(CHORES, ReminderChores(index, zones_and_holidays))
    _watch_tells(part, index)
    part.on_stop(household.people.parted.add(partial(readdress, index)))
    household.desk.on_done[Kind.REMINDER] = partial(
        _async_tick_off, index, administered
    )

    for platform, entity in (
        (Platform.SENSOR, NextReminderSensor(part, index, reminders)),
        (
            Platform.CALENDAR,
            ReminderCalendar(part, index, zones_and_holidays, runs, reminders),
        ),
        (Platform.TODO, ReminderList(part, index, reminders)),
        (Platform.EVENT, ReminderEvent(part, runs)),
    ):
        await part.async_add_entities(platform, [entity])
    Ahead(part, index, runs)
    Undelivered(part, index).start()
    _keep_time(part, Clock(part, index, zones_and_holidays, runs))


def _watch_tells(part: Part, index: ReminderIndex) -> None:
    """Have a repair say when a reminder would tell nobody."""
    telling = {each.id for each in index if each.ask}

    def tells() -> list[tuple[str, tuple[str, ...]]]:
        found = filter(None, map(index.get, sorted(telling)))
        return [(x.name, x.ask.tell) for x in found if x.ask and not x.status.finished]

    def follow(reminder_id: str) -> None:
        reminder, was = index.get(reminder_id), reminder_id in telling
        telling.discard(reminder_id)
        if reminder and reminder.ask:
            telling.add(reminder_id)
        if was:
            check_tells(part.household)

    part.household.offer(TELLS, tells)
    index.changed.add(follow)


def _keep_time(part: Part, clock: Clock) -> None:
    @callback
    def start(_hass: HomeAssistant) -> None:
        part.create_task(clock.async_start(), "reminders start")

    @callback
    def follow_home(event: Event[Mapping[str, Any]]) -> None:
        if "time_zone" in event.data:
            clock.replan()

    part.on_stop(clock.stop)
    part.on_stop(part.hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, follow_home))
    # Before that, agents are not loaded and automations would not hear the event.
    part.on_stop(async_at_started(part.hass, start))


async def _async_tick_off(
    index: ReminderIndex, reminders: Reminders, record: Record
) -> None:
    """Take a missed one-shot off the to-do list when a person says that it is done."""
    reminder = index.get((record.notice.topic or "").removeprefix(TOPIC_PREFIX))
    missed = reminder and reminder.status is ReminderStatus.MISSED
    if record.done and reminder and missed and not reminder.is_job:
        await reminders.async_complete(reminder.id)


FEATURE = Feature(
    start=_async_start,
    actions=ACTIONS,
    options=hour_fields,
    voice=LateModule(__package__, "voice"),
    panel=Panel(LateModule(__package__, "panel")),
)
CONFIRMED_REMINDERS = Feature(voice=LateModule(__package__, "voice.confirming"))
