"""Ten reminders and ten thousand: idle CPU, adding one, and the views of them."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import batched, pairwise
from random import Random
from statistics import median
import time
from typing import Any
from zoneinfo import ZoneInfo

import psutil

from devkit.instance import Instance, until

from ._measure import milliseconds, running

SIZES = (10, 10_000)
IDLE_SECONDS = 5
ADDS = 50
VIEWS = 3
DAYS = 31
BURST = 1000
# Time enough to add them all.
BURST_AHEAD = timedelta(seconds=6)

type Work = Callable[[], Awaitable[Any]]

_RANDOM = Random(0)


async def _add(home: Instance, number: int) -> Any:
    """Add one for the coming month. Every tenth repeats, once a month."""
    minute, day = _RANDOM.randrange(60), _RANDOM.randint(1, 28)
    hour = (datetime.now(ZoneInfo("Asia/Tokyo")).hour + _RANDOM.randint(2, 22)) % 24
    when: dict[str, Any] = {"delay": day * 86400 + minute * 61}
    if number % 10 == 0:
        when = {"cron": f"{minute} {hour} {day} * *"}
    return await home.ask("companion.set_reminder", message=f"用事{number}", **when)


async def _in_batches(works: list[Work]) -> list[Any]:
    done = []
    for some in batched(works, 50, strict=False):
        done += await asyncio.gather(*(work() for work in some))
    return done


async def _idle(home: Instance) -> str:
    assert home.process
    process = psutil.Process(home.process.pid)
    process.cpu_percent()
    await asyncio.sleep(IDLE_SECONDS)
    return f"{process.cpu_percent():.1f} % of a core"


async def _held(home: Instance, work: Work, *, changes: bool = False) -> float:
    await home.ask("probe.longest")
    await work()
    if changes:
        # A long to-do list is written a second later.
        await asyncio.sleep(1.2)
    held: float = (await home.ask("probe.longest"))["milliseconds"]
    return held


async def _adding(home: Instance) -> str:
    times = []

    async def add_and_delete() -> None:
        for number in range(ADDS):
            began = time.perf_counter()
            made = await _add(home, number)
            times.append((time.perf_counter() - began) * 1000)
            await home.call("companion.delete_reminder", id=made["id"])

    held = await _held(home, add_and_delete, changes=True)
    return f"{median(times):.1f} ms, held {held:.1f}"


async def _view(home: Instance, whole: Work, ours: Work) -> str:
    took = median([await milliseconds(whole) for _ in range(VIEWS)])
    return f"{took:.1f} ms, held {await _held(home, ours):.1f}"


async def _entity(home: Instance, domain: str) -> str:
    entities = await home.command("config/entity_registry/list")
    entity_id: str = next(
        each["entity_id"]
        for each in entities
        if each["entity_id"].startswith(domain)
        and each["translation_key"] == "reminders"
    )
    return entity_id


async def _measure(home: Instance) -> dict[str, str]:
    calendar, todo = await _entity(home, "calendar"), await _entity(home, "todo")
    rows = {"Add one": await _adding(home), "Idle": await _idle(home)}
    for name, action in (
        ("List", "companion.list_reminders"),
        ("Summary", "companion.get_reminder_summary"),
    ):
        ours = partial(home.call, "probe.ask", name=action)
        rows[name] = await _view(home, partial(home.ask, action), ours)
    month = {"entity_id": calendar, "duration": {"days": DAYS}}
    rows["Calendar, a month"] = await _view(
        home,
        partial(home.ask, "calendar.get_events", **month),
        partial(home.call, "probe.calendar", entity_id=calendar, days=DAYS),
    )
    rows["To-do list"] = await _view(
        home,
        partial(home.ask, "todo.get_items", entity_id=todo),
        partial(home.call, "homeassistant.update_entity", entity_id=todo),
    )
    reload = partial(home.call, "homeassistant.reload_config_entry", entity_id=todo)
    rows["Start"] = f"held {await _held(home, reload, changes=True):.1f}"
    return rows


async def _burst(home: Instance) -> str:
    at = datetime.now(UTC) + BURST_AHEAD
    add = partial(home.ask, "companion.set_reminder", message="今", at=at.isoformat())
    await _in_batches([add] * BURST)
    await asyncio.sleep((at - datetime.now(UTC)).total_seconds() - 0.1)

    async def all_done() -> bool:
        return bool((await home.ask("companion.get_reminder_summary"))["done"] >= BURST)

    await home.ask("probe.longest")
    took = await milliseconds(partial(until, all_done, 120, 0.2))
    held = (await home.ask("probe.longest"))["milliseconds"]
    return f"{took:.0f} ms, held {held:.1f}"


async def main() -> None:
    """Print a table, where "held" is the longest step of the event loop."""
    async with running(probe=True) as home:
        await home.add_companion()
        columns = []
        for before, size in pairwise((0, *SIZES)):
            await _in_batches([partial(_add, home, n) for n in range(before, size)])
            columns.append(await _measure(home))
        print("| Reminders |", *(f"{size:,} |" for size in SIZES))
        print("|---|" + "--:|" * len(SIZES))
        for name in columns[0]:
            print(f"| {name} |", *(f"{column[name]} |" for column in columns))
        print(f"\nFiring {BURST:,} at once: {await _burst(home)}")
        clear = partial(home.call, "companion.clear_reminders")
        held = await _held(home, clear, changes=True)
        print(f"Clearing the one-shots: held {held:.1f}")
