"""The time zones and holiday calendars that jobs name, loaded off the event loop."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, tzinfo
from functools import cache
import time
from zoneinfo import ZoneInfo, available_timezones

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...runtime.issues import clear_issue, raise_issue
from ...runtime.late import LateModule
from ...text.errors import InputError
from ...text.language import comparable
from .reminder import Reminder
from .schedule import YEARS_AHEAD, Recurrence, Schedule, parse_cron, runs_every_hour
from .workdays import Workdays

_HOLIDAYS = LateModule("holidays")

_NO_HOLIDAYS = Workdays()
_ISSUE = "holidays_unknown"
# A clock that shows an earlier year is wrong.
EARLIEST_YEAR = 2026


@cache
def _zone_names() -> dict[str, str]:
    return {_spelling(name): name for name in available_timezones()}


def _spelling(zone_name: str) -> str:
    return comparable(zone_name).replace("_", "")


def _load_zone(name: str) -> ZoneInfo:
    if (known := _zone_names().get(_spelling(name))) is None:
        raise InputError("unknown_time_zone", name=name)
    return ZoneInfo(known)


class ZonesAndHolidays:
    """Turns recurrences into schedules, and says where holidays are not known."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._zones: dict[str | None, tzinfo] = {}
        self._workdays: dict[str | None, Workdays] = {}
        # The ids of the jobs that do without each country's year.
        self._gaps: dict[tuple[str, int], set[str]] = {}

    async def async_zone(self, name: str | None) -> tzinfo:
        """Return a zone by its name in any letter case, by default the home's."""
        if not name:
            return dt_util.get_default_time_zone()
        if (zone := self._zones.get(name)) is None:
            zone = await self._hass.async_add_executor_job(_load_zone, name)
            self._zones[zone.key] = zone
        return zone

    async def _async_country(self, code: str | None) -> str:
        if not (country := comparable(code or self._hass.config.country or "").upper()):
            raise InputError("country_needed")
        if country not in self._workdays:
            year = max(dt_util.now().year, EARLIEST_YEAR)
            await _HOLIDAYS.async_import()
            workdays = await self._hass.async_add_executor_job(
                Workdays.load,
                country,
                range(EARLIEST_YEAR - 1, year + YEARS_AHEAD + 1),
            )
            if workdays is None:
                raise InputError("unknown_country", country=code or country)
            self._workdays[country] = workdays
        return country

    async def async_check(self, recurrence: Recurrence) -> Recurrence:
        """Return a recurrence in standard form, with all that it names loaded."""
        cron, zone, country = parse_cron(recurrence.cron), None, None
        if recurrence.time_zone:
            zone = str(await self.async_zone(recurrence.time_zone))
        if recurrence.days.needs_country:
            country = await self._async_country(recurrence.country)
        checked = replace(recurrence, cron=cron, time_zone=zone, country=country)
        return self._anchored(checked) if checked.every > 1 else checked

    def _anchored(self, recurrence: Recurrence) -> Recurrence:
        """Start it on the date of its first run, from which its units are counted."""
        plain = self.schedule(replace(recurrence, every=1, until=None, breaks=()))
        if (first := plain.next_after(0 if recurrence.start else time.time())) is None:
            return recurrence
        start = datetime.fromtimestamp(first, plain.zone).date()
        return replace(recurrence, start=start.isoformat())

    async def async_load(self, jobs: list[Reminder]) -> None:
        """Load what stored jobs name. One whose data has gone runs without it."""
        recurrences = [job.recurrence for job in jobs if job.recurrence]
        zones = {each.time_zone for each in recurrences} | {job.zone for job in jobs}
        for zone in zones | {job.last_run.zone for job in jobs if job.last_run}:
            with suppress(InputError):
                await self.async_zone(zone)
        for country in {each.country for each in recurrences if each.country}:
            with suppress(InputError):
                await self._async_country(country)

    def schedule(self, recurrence: Recurrence) -> Schedule:
        """Return the schedule of a recurrence that was checked or loaded."""
        home = dt_util.get_default_time_zone()
        # Kept for `moved`, should the home leave it.
        self._zones[str(home)] = home
        return Schedule(
            recurrence,
            self._zones.get(recurrence.time_zone, home),
            self._workdays.get(recurrence.country, _NO_HOLIDAYS),
        )

    def moved(self, run: float, zone: str | None, schedule: Schedule) -> float | None:
        """Return a run's date and time of day in a job's new zone, if it has moved."""
        old = self._zones.get(zone)
        if (
            not old
            or zone == str(schedule.zone)
            or runs_every_hour(schedule.recurrence.cron)
        ):
            return None
        return (
            datetime.fromtimestamp(run, old).replace(tzinfo=schedule.zone).timestamp()
        )

    def watch(self, reminder_id: str, reminder: Reminder | None) -> None:
        """Keep a repair open for as long as a job's next run rests on a guess."""
        gap = self._gap(reminder) if reminder else None
        if gap and gap not in self._gaps:
            self._gaps[gap] = set()
            placeholders = {"country": gap[0], "year": str(gap[1])}
            raise_issue(self._hass, _ISSUE, placeholders, about=_about(gap))
        for each, ids in list(self._gaps.items()):
            (ids.add if each == gap else ids.discard)(reminder_id)
            if not ids:
                self._close(each)

    def stop(self) -> None:
        """Clear the repairs, which the next start raises again if they still hold."""
        for gap in list(self._gaps):
            self._close(gap)

    def _close(self, gap: tuple[str, int]) -> None:
        del self._gaps[gap]
        clear_issue(self._hass, _ISSUE, about=_about(gap))

    def _gap(self, reminder: Reminder) -> tuple[str, int] | None:
        recurrence = reminder.recurrence
        if not (recurrence and recurrence.country and reminder.next):
            return None
        year = self.schedule(recurrence).unknown_year(time.time(), reminder.next)
        return (recurrence.country, year) if year else None


def _about(gap: tuple[str, int]) -> str:
    return f"{gap[0]}_{gap[1]}"
