"""Repairs: dates that run out, cells that were not read, and nobody to remind."""

from datetime import datetime, timedelta
import time

from homeassistant.components.automation import automations_with_blueprint
from homeassistant.const import CONF_URL, STATE_ON
from homeassistant.core import (
    Context,
    CoreState,
    Event,
    EventStateChangedData,
    callback,
)
from homeassistant.helpers.event import (
    TrackStates,
    async_track_state_change_event,
    async_track_state_change_filtered,
    async_track_time_interval,
)
from homeassistant.helpers.start import async_at_started

from ...const import LOGGER
from ...runtime.blueprint_files import blueprint_path
from ...runtime.household import Household, OfferKey
from ...runtime.part import Part
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError
from .const import CONF_CALENDAR, CONF_KEY
from .feeds import FEEDS, is_as_imported
from .garbage import GARBAGE, local_today

WARNING_PERIOD = timedelta(days=30)
RETRY_INTERVAL = timedelta(hours=3)
CALENDAR_INTERVAL = timedelta(minutes=15)
CALENDAR_PATIENCE = timedelta(days=1)

_AUTOMATION = "automation"
_BLUEPRINT = blueprint_path("garbage_reminder")
# One may run only before a collection, which may be monthly.
_CALLER_KNOWN_FOR = timedelta(days=45)

# By automation, the day on which it last asked for a reminder.
CALLERS: OfferKey[StoredDict] = OfferKey()


def _set_issue(part: Part, key: str, names: list[str]) -> None:
    if names:
        part.raise_issue(key, {"names": " / ".join(names)})
    else:
        part.clear_issue(key)


def note_caller(household: Household, context: Context) -> None:
    """Remember an automation of the household's own making that gives reminders."""
    callers, today = household[CALLERS], str(local_today())
    for each in household.hass.states.async_all(_AUTOMATION):
        if each.context.id == context.id and callers.get(each.entity_id) != today:
            had_one, callers[each.entity_id] = has_reminder(household), today
            if not had_one:
                household[GARBAGE].changed()


def has_reminder(household: Household) -> bool:
    """Tell whether an automation that is switched on gives the reminders."""
    hass, since = household.hass, str(local_today() - _CALLER_KNOWN_FOR)
    own = [each for each, day in household[CALLERS].items() if day >= since]
    made = automations_with_blueprint(hass, _BLUEPRINT)
    return any(hass.states.is_state(each, STATE_ON) for each in (*made, *own))


def watch_household(part: Part) -> None:
    """Keep the repairs about all categories up to date."""
    hass, garbage = part.hass, part.household[GARBAGE]

    def check_ends() -> None:
        today = local_today()
        ends = {
            f"{c.name} ({end})": end
            for c in garbage.categories
            if (end := c.rule.known_until)
            and (end < today or not part.household[FEEDS].rolls_on(c))
        }
        soon = [
            name for name, end in ends.items() if today <= end <= today + WARNING_PERIOD
        ]
        _set_issue(part, "garbage_running_out", soon)
        _set_issue(
            part, "garbage_run_out", [name for name, end in ends.items() if end < today]
        )

    @callback
    def check_reminder(*_: object) -> None:
        if hass.state is CoreState.running:
            unreminded = (
                []
                if has_reminder(part.household)
                else [c.name for c in garbage.categories]
            )
            _set_issue(part, "garbage_no_reminder", unreminded)

    @callback
    def automation_changed(event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        if old is None or new is None or old.state != new.state:
            check_reminder()

    automations = TrackStates(False, set(), {_AUTOMATION})
    part.on_stop(
        async_track_state_change_filtered(
            hass, automations, automation_changed
        ).async_remove
    )
    part.on_stop(async_at_started(hass, check_reminder))
    part.on_stop(garbage.changed.add(check_reminder))
    part.on_stop(garbage.changed.add(check_ends))


async def async_start_feed(part: Part) -> None:
    """Keep a feed fresh, and keep the repairs about it up to date."""
    part.household[FEEDS].started(part.data[CONF_KEY])
    _watch_unread_cells(part)
    if part.data[CONF_URL]:
        _keep_fresh(part)
    elif entity_id := part.data.get(CONF_CALENDAR):
        _follow(part, entity_id)


def _watch_unread_cells(part: Part) -> None:
    garbage, feeds = part.household[GARBAGE], part.household[FEEDS]
    key = part.data[CONF_KEY]

    def is_typed_in(name: str) -> bool:
        category = garbage.subentry_named(name)
        return bool(category and not is_as_imported(category.data))

    def check_unread() -> None:
        unread = feeds.state(key).unread
        _set_issue(
            part,
            "garbage_unread",
            [f"{name}: {text}" for name, text in unread if not is_typed_in(name)],
        )

    part.on_stop(garbage.changed.add(check_unread))


def _keep_fresh(part: Part) -> None:
    household, key = part.household, part.data[CONF_KEY]
    feeds = household[FEEDS]

    def age() -> timedelta:
        return timedelta(seconds=time.time() - feeds.state(key).read_at)

    async def async_refresh() -> None:
        try:
            await feeds.async_refresh(household.entry.subentries[part.id])
        except InputError as err:
            LOGGER.info("Could not refresh %s: %s", part.name, err.key)
            if err.key != "cannot_connect":
                part.raise_issue("garbage_feed_changed")
            if age() > WARNING_PERIOD:
                part.raise_issue("garbage_feed_stale")

    def clear_if_read() -> None:
        if age() < feeds.interval(key):
            part.clear_issue("garbage_feed_changed")
            part.clear_issue("garbage_feed_stale")

    @callback
    def refresh_if_due(_now: datetime | None = None) -> None:
        if age() >= feeds.interval(key):
            part.create_task(async_refresh(), "garbage feed")

    part.on_stop(async_track_time_interval(part.hass, refresh_if_due, RETRY_INTERVAL))
    # Importing it again by hand mends it too.
    part.on_stop(household[GARBAGE].changed.add(clear_if_read))
    refresh_if_due()


def _follow(part: Part, entity_id: str) -> None:
    hass, household, key = part.hass, part.household, part.data[CONF_KEY]
    feeds = household[FEEDS]

    async def async_refresh() -> None:
        try:
            await feeds.async_refresh(household.entry.subentries[part.id])
        except InputError as err:
            LOGGER.debug("Could not refresh %s: %s", part.name, err.key)
            age = time.time() - feeds.state(key).read_at
            if age > CALENDAR_PATIENCE.total_seconds():
                part.raise_issue("garbage_calendar_down")
        else:
            part.clear_issue("garbage_calendar_down")

    @callback
    def refresh(_cause: object) -> None:
        part.create_task(async_refresh(), "garbage calendar")

    # Its state tells only of the next event, so later ones are looked for by the clock.
    part.on_stop(async_track_state_change_event(hass, entity_id, refresh))
    part.on_stop(async_track_time_interval(hass, refresh, CALENDAR_INTERVAL))
    part.on_stop(async_at_started(hass, refresh))
