"""A town's year of collections in Companion, beside the same in `local_calendar`."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import date, datetime, timedelta
from functools import partial
import json
from statistics import median
from typing import Any, override
from zoneinfo import ZoneInfo

from aiohttp import web

from devkit.instance import Instance, until
from devkit.standins.base import StandIn

from ._measure import Cost, cold_start, cost, milliseconds, running, switch

type Work = Callable[[], Awaitable[Any]]

ROUNDS = 100
STARTS = 3
AREAS = 2000
ITEMS = 10_000
# Loaded beforehand, as in any home with a calendar, so that neither pays for them.
SHARED = "calendar:\nconversation:\n"
CALENDAR = "calendar.companion_garbage"
FIRST = datetime.now(ZoneInfo("Asia/Tokyo")).date().replace(day=1)
YEAR = [FIRST + timedelta(days) for days in range(365)]
# As in Iruma, whose feed is among the fullest: six days a week, eight categories.
WEEK: tuple[list[str], ...] = (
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
        f"BEGIN:VEVENT\nUID:{day}-{number}\nDTSTAMP:20260101T000000Z\n"
        f"DTSTART;VALUE=DATE:{day:%Y%m%d}\n"
        f"DTEND;VALUE=DATE:{day + timedelta(1):%Y%m%d}\n"
        f"SUMMARY:{name}\nEND:VEVENT\n"
        for day, names in DAYS.items()
        for number, name in enumerate(names)
    )
    return f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:bench\n{events}END:VCALENDAR\n"


def _route() -> str:
    names = {name for names in DAYS.values() for name in names}
    return json.dumps(
        {
            "period": f"{YEAR[0]:%Y-%m}--{YEAR[-1]:%Y-%m}",
            "labels": {name: {"label": name} for name in names},
            "days": {str(day): names for day, names in DAYS.items()},
        }
    )


class Town(StandIn):
    """Serves the year as japan-gomi-data would, and a 5374 site beyond any real one."""

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        kinds = ",".join(f"資源{number}" for number in range(20))
        cells = ",".join(["月 木", "火2 火4", "水1:4 6 8", "金"] * 5)
        files = {
            "/route.json": _route(),
            "/town.ics": _icalendar(),
            "/area_days.csv": f"地名,センター,{kinds}\n"
            + "".join(f"町{number},東,{cells}\n" for number in range(AREAS)),
            "/target.csv": "type,name,notice\n"
            + "".join(f"資源{n % 20},品目{n},洗って出す\n" for n in range(ITEMS)),
        }

        async def serve(request: web.Request) -> web.Response:
            return web.Response(text=files[request.path])

        return [web.get(path, serve) for path in files]


async def _cold_start(home: Instance, entry_id: str) -> Cost:
    return min([await cold_start(home, entry_id) for _ in range(STARTS)])


async def _year_of_events(home: Instance) -> list[float]:
    """Return the medians of ours, theirs and an empty answer, asked in turn."""
    ask = partial(home.ask, "calendar.get_events")
    year = {"start_date_time": f"{YEAR[0]} 00:00", "end_date_time": f"{YEAR[-1]} 23:59"}
    calls = [
        partial(ask, entity_id=CALENDAR, **year),
        partial(ask, entity_id="calendar.town", **year),
        partial(ask, entity_id=CALENDAR, start_date_time="2000-01-01", duration=60),
    ]
    for call in calls[:2]:
        (answer,) = (await call()).values()
        assert len(answer["events"]) == sum(map(len, DAYS.values()))
    rounds = [[await milliseconds(call) for call in calls] for _ in range(ROUNDS)]
    return [median(times) for times in zip(*rounds, strict=True)]


async def _report_holds(home: Instance, town: Town) -> None:
    def action(name: str, /, **data: Any) -> Work:
        return partial(home.ask, f"companion.{name}", **data)

    year = {"start": str(YEAR[0]), "end": str(YEAR[-1])}
    decades = {"start": str(FIRST), "end": str(FIRST + timedelta(20 * 365))}
    site = {"url": f"{town.url}/area_days.csv", "area": "町7"}
    works: dict[str, Work] = {
        "Refresh the feed": action("import_garbage", url=f"{town.url}/route.json"),
        "Import it as iCalendar": action(
            "import_garbage", url=f"{town.url}/town.ics", add=True
        ),
        "Set a rule": action("set_garbage", name="紙", rule="第2・4水（祝日は翌日）"),
        "Add a date": action("add_garbage_date", name="紙", date=str(YEAR[40])),
        "A year of get_garbage": action("get_garbage", **year),
        "A year of the calendar": partial(
            home.call, "probe.calendar", entity_id=CALENDAR, days=365
        ),
        "Preview 20 years": action("preview_garbage_rule", rule="月〜金", **decades),
        f"Import 20 categories of {AREAS} areas": action(
            "import_garbage", **site, add=True
        ),
        f"First look-up in {ITEMS} items": action("lookup_garbage_item", item="品目7"),
        "A look-up that matches all": action("lookup_garbage_item", item="品目"),
        "20 years of 29 categories": action("get_garbage", **decades),
        "Remove a category": action("remove_garbage", name="紙"),
        "Stop": partial(switch, home, home.entry_id, on=False),
        "Start with 28 categories": partial(switch, home, home.entry_id, on=True),
    }
    print(f"\n{'':<44}{'Time':>11}  Longest hold of the loop")
    for what, work in works.items():
        await home.ask("probe.longest")
        took = await milliseconds(work)
        held = (await home.ask("probe.longest"))["milliseconds"]
        print(f"{what:<44}{took:8.1f} ms{held:8.1f} ms")


def _report(
    what: str, ours: float, theirs: float, unit: str, target: float | None = None
) -> None:
    figures = f"{ours:8.1f} {unit}{theirs:8.1f} {unit}{ours / theirs:8.0%}"
    print(f"{what:<44}{figures}" + (f"{target:8.0%}" if target else ""))


async def main() -> None:
    """Measure both in one Home Assistant, and print the ratios."""
    async with Town() as town, running(probe=True, configuration=SHARED) as home:
        local = await home.add_integration("local_calendar", {"calendar_name": "town"})
        (home.folder / ".storage/local_calendar.town.ics").write_text(_icalendar())
        theirs = await _cold_start(home, local)
        await switch(home, local, on=False)

        await home.add_companion()
        url = f"{town.url}/route.json"
        imported = await cost(
            home, partial(home.call, "companion.import_garbage", url=url)
        )
        ours = await _cold_start(home, home.entry_id)

        await switch(home, local, on=True)
        await until(lambda: home.state("calendar.town"))
        our_year, their_year, nothing = await _year_of_events(home)

        heading = f"{len(DAYS)} collection days"
        print(f"{heading:<44}{'Companion':>11}{'Local cal.':>11}   Ratio  Target")
        _report(
            "Import and set-up with the feed",
            ours.milliseconds,
            theirs.milliseconds,
            "ms",
        )
        _report("  its memory", ours.megabytes, theirs.megabytes, "MB")
        _report(
            "First reading of the feed",
            imported.milliseconds,
            theirs.milliseconds,
            "ms",
        )
        _report("  its memory", imported.megabytes, theirs.megabytes, "MB")
        _report("A year of calendar.get_events", our_year, their_year, "ms", 0.3)
        _report(
            "  less an empty call's time",
            our_year - nothing,
            their_year - nothing,
            "ms",
        )
        await _report_holds(home, town)
