"""A town's year of collections in Companion, beside the same in `local_calendar`."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import date, datetime, timedelta
import json
import os
from pathlib import Path
import re
from statistics import median
from tempfile import TemporaryDirectory
import time
from typing import Any, override
from zoneinfo import ZoneInfo

from aiohttp import web

from devkit.instance import Instance, until
from devkit.standins.base import StandIn

ROUNDS = 40
STARTS = 3
FIRST = datetime.now(ZoneInfo("Asia/Tokyo")).date().replace(day=1)
YEAR = [FIRST + timedelta(days) for days in range(365)]
# As in Iruma, whose feed is among the fullest: six days a week, eight categories.
WEEK = (
    ["可燃ごみ"],
    ["古布・紙類"],
    ["可燃ごみ"],
    ["プラスチックごみ"],
    ["可燃ごみ"],
    ["不燃ごみ"],
    [],
)
EVERY_OTHER_TUESDAY = ["ビン", "缶", "ペットボトル", "有害ごみ"]


def _collected(day: date) -> list[str]:
    return EVERY_OTHER_TUESDAY if day.toordinal() % 14 == 2 else WEEK[day.weekday()]


DAYS = {day: names for day in YEAR if (names := _collected(day))}


def _icalendar() -> str:
    events = "".join(
        f"BEGIN:VEVENT\nUID:{day}\nDTSTAMP:20260101T000000Z\n"
        f"DTSTART;VALUE=DATE:{day:%Y%m%d}\n"
        f"DTEND;VALUE=DATE:{day + timedelta(1):%Y%m%d}\n"
        f"SUMMARY:{'、'.join(names)}\nEND:VEVENT\n"
        for day, names in DAYS.items()
    )
    return f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:bench\n{events}END:VCALENDAR\n"


class Town(StandIn):
    """Serves the year as japan-gomi-data would."""

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        feed = {
            "period": f"{YEAR[0]:%Y-%m}--{YEAR[-1]:%Y-%m}",
            "labels": {
                name: {"label": name} for names in DAYS.values() for name in names
            },
            "days": {str(day): names for day, names in DAYS.items()},
        }

        async def serve(_request: web.Request) -> web.Response:
            return web.Response(text=json.dumps(feed))

        return [web.get("/route.json", serve)]


def _megabytes(home: Instance) -> float:
    assert home.process
    status = Path(f"/proc/{home.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024


async def _milliseconds(work: Callable[[], Awaitable[Any]]) -> float:
    began = time.perf_counter()
    await work()
    return (time.perf_counter() - began) * 1000


async def _cost(
    home: Instance, work: Callable[[], Awaitable[Any]]
) -> tuple[float, float]:
    before = _megabytes(home)
    return await _milliseconds(work), _megabytes(home) - before


async def _switch(home: Instance, entry_id: str, *, on: bool) -> None:
    await home.command(
        "config_entries/disable", entry_id=entry_id, disabled_by=None if on else "user"
    )


async def _cold_start(home: Instance, entry_id: str) -> tuple[float, float]:
    """Return the least that it costs to import an integration and set its entry up."""
    costs = []
    for _ in range(STARTS):
        await _switch(home, entry_id, on=False)
        await home.stop()
        await home.start()
        costs.append(await _cost(home, lambda: _switch(home, entry_id, on=True)))
    return min(costs)


async def _year_of_events(home: Instance, *calendars: str) -> list[float]:
    """Return each calendar's median, asking them in turn."""
    span = {"start_date_time": f"{YEAR[0]} 00:00", "end_date_time": f"{YEAR[-1]} 23:59"}
    times: dict[str, list[float]] = {each: [] for each in calendars}
    for each in calendars * ROUNDS:
        began = time.perf_counter()
        answer = await home.ask("calendar.get_events", entity_id=each, **span)
        times[each].append((time.perf_counter() - began) * 1000)
        assert len(answer[each]["events"]) >= len(DAYS)
    return [median(each) for each in times.values()]


def _report(what: str, ours: float, theirs: float, unit: str) -> None:
    print(f"{what:<44}{ours:8.1f} {unit}{theirs:8.1f} {unit}{ours / theirs:8.0%}")


async def main() -> None:
    """Measure both in one Home Assistant, and print the ratios."""
    # As in a real installation, modules are compiled once and not at every start.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryDirectory() as folder:
        # The calendar component is loaded beforehand, so that neither pays for it.
        instance = Instance(Path(folder) / "config", configuration="calendar:\n")
        async with Town() as town, instance as home:
            local = await home.add_integration(
                "local_calendar", {"calendar_name": "town"}
            )
            (home.folder / ".storage/local_calendar.town.ics").write_text(_icalendar())
            theirs = await _cold_start(home, local)
            await _switch(home, local, on=False)

            await home.add_companion()
            empty = await _cold_start(home, home.entry_id)
            url = f"{town.url}/route.json"
            imported = await _cost(
                home, lambda: home.call("companion.import_garbage", url=url)
            )
            ours = await _cold_start(home, home.entry_id)

            await _switch(home, local, on=True)
            await until(lambda: home.state("calendar.town"))
            events = await _year_of_events(
                home, "calendar.companion_garbage", "calendar.town"
            )

    print(f"{len(DAYS)} collection days{'Companion':>36} local_calendar")
    for what, (milliseconds, megabytes) in {
        "All of Companion, with the feed": ours,
        "All of Companion, without it": empty,
        "First import of the feed": imported,
    }.items():
        _report(f"{what}: time", milliseconds, theirs[0], "ms")
        _report(f"{what}: memory", megabytes, theirs[1], "MB")
    _report("A year of calendar.get_events", events[0], events[1], "ms")
