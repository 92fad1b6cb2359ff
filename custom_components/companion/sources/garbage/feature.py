"""Garbage days: rules, imports, a calendar and reminders."""

import asyncio
from functools import partial
from typing import TYPE_CHECKING

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, Platform
from homeassistant.core import Event
from homeassistant.util import dt as dt_util

from ...desk.notice import Kind
from ...people.rotas import CHORES
from ...runtime.alarm import Alarm
from ...runtime.day import (
    COMING_COLLECTIONS,
    DAY_SOURCES,
    GARBAGE_EVE,
    DayKind,
    DaySource,
)
from ...runtime.feature import Feature, Panel, Pause, SubentryType
from ...runtime.household import Household
from ...runtime.late import LateModule, late_flow
from ...runtime.part import Part
from .actions import ACTIONS
from .automations import GARBAGE_DAY
from .bins import BINS, Bins
from .calendar import GarbageCalendar
from .chores import GarbageChores
from .closure import check_options, option_fields
from .coming import collections_of
from .const import (
    CATEGORY,
    CONF_COLOUR,
    CONF_DEADLINE,
    CONF_NIGHT,
    CONF_NOTE,
    CONF_ONE_OFF,
    CONF_RULE,
    FEED,
)
from .entities import async_add_category_entities, async_add_household_entities
from .feeds import FEEDS, Feeds, is_as_imported
from .garbage import GARBAGE, Garbage
from .names import usual_colour
from .new_year import ask_in_time
from .reminders import GARBAGE_REMINDERS, GarbageReminders, When
from .rules.english import shown
from .rules.model import Rule
from .schedule import Category
from .watch import CALLERS, async_start_feed, watch_household

if TYPE_CHECKING:
    from . import category_flow, feed_flow
else:
    category_flow = LateModule(__package__, "category_flow")
    feed_flow = LateModule(__package__, "feed_flow")


async def _async_start(part: Part) -> None:
    household, stored_dict = part.household, part.household.journal.async_stored_dict
    garbage = Garbage(
        part, await stored_dict("garbage_changes"), await stored_dict("garbage_parsed")
    )
    reminders = GarbageReminders(garbage, await stored_dict("garbage_reminders"))
    part.on_stop(household.offer(GARBAGE, garbage))
    part.on_stop(household.offer(GARBAGE_REMINDERS, reminders))
    part.on_stop(
        household.offer(FEEDS, Feeds(garbage, await stored_dict("garbage_feeds")))
    )
    household.offer(CALLERS, await stored_dict("garbage_callers", later=True))
    part.on_stop(household.offer(BINS, Bins(garbage)))
    household.offer(DAY_SOURCES, DaySource(DayKind.GARBAGE, reminders.async_day))
    part.on_stop(household.offer(COMING_COLLECTIONS, partial(collections_of, garbage)))
    household.offer(GARBAGE_EVE, reminders.async_hand_over)
    part.on_stop(household.offer(CHORES, GarbageChores(garbage)))
    household.desk.on_done[Kind.GARBAGE] = reminders.async_notice_done

    # Reading a closure for the first time compiles the grammar.
    await part.hass.async_add_executor_job(check_options, household.entry.options)
    await part.async_add_entities(Platform.CALENDAR, [GarbageCalendar(part)])
    await async_add_household_entities(part)
    part.on_stop(household.changed.add(garbage.refresh))
    part.on_stop(garbage.changed.add(reminders.withdraw_stale))
    watch_household(part)
    ask_in_time(part, await stored_dict("garbage_asked"))
    _follow_the_day(part, garbage)


def _follow_the_day(part: Part, garbage: Garbage) -> None:
    """Refresh at local midnight, and when the home's zone or country changes."""

    def set_alarm() -> None:
        midnight.cancel()
        midnight.set(dt_util.start_of_local_day(When.TOMORROW.date).timestamp())

    async def async_home_changed(_event: Event) -> None:
        await garbage.async_load_holidays(each.rule for each in garbage.categories)
        garbage.refresh()

    midnight = Alarm(part.hass, garbage.refresh)
    part.on_stop(midnight.cancel)
    part.on_stop(garbage.changed.add(set_alarm))
    part.on_stop(
        part.hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, async_home_changed)
    )


async def _async_start_category(part: Part) -> None:
    garbage = part.household[GARBAGE]
    # Nothing below need wait, and many categories in a row would hold the event loop.
    await asyncio.sleep(0)
    text = part.data[CONF_RULE]
    booked = part.data.get(CONF_ONE_OFF) and not text
    rule = Rule() if booked else await garbage.async_stored_rule(part.id, text)
    category = Category(
        id=part.id,
        name=part.name,
        rule=rule,
        text=shown(rule, part.household.language),
        deadline=dt_util.parse_time(part.data.get(CONF_DEADLINE) or ""),
        night=bool(part.data.get(CONF_NIGHT)),
        colour=part.data.get(CONF_COLOUR) or usual_colour(part.name),
        note=part.data.get(CONF_NOTE),
        always_open=rule.is_daily and is_as_imported(part.data),
    )
    part.on_stop(garbage.enrol(category))
    await async_add_category_entities(part, category)
    # Registering entities is one step of the event loop, and following them another.
    await asyncio.sleep(0)


async def _async_remove_category(household: Household, subentry_id: str) -> None:
    household[GARBAGE].forget(subentry_id)
    await asyncio.sleep(0)


async def _async_remove_feed(household: Household, subentry_id: str) -> None:
    await household[FEEDS].async_forget_removed()


FEATURE = Feature(
    start=_async_start,
    subentries=(
        SubentryType(
            CATEGORY,
            late_flow(category_flow, "CategoryForm"),
            _async_start_category,
            _async_remove_category,
            Pause.MUTES,
        ),
        SubentryType(
            FEED, late_flow(feed_flow, "FeedFlow"), async_start_feed, _async_remove_feed
        ),
    ),
    actions=ACTIONS,
    options=option_fields,
    check_options=check_options,
    automations=(GARBAGE_DAY,),
    voice=LateModule(__package__, "voice"),
    panel=Panel(LateModule(__package__, "panel")),
)
