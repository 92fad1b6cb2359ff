"""What an alert writes to disk; posting, history and start-up with a long history."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from statistics import median
from typing import Any
import uuid

import psutil
from yarl import URL

from devkit import sample
from devkit.history import lengthen_history
from devkit.instance import Instance

from ._measure import milliseconds, running
from ._wire import Robot, request, send
from .alerts import BRIDGE_SECONDS, REST, alert

# Twenty a day.
TEN_YEARS = 73_000
PAGE = 50
# Enough for the log to be copied into the main file twice, as it is in use.
ALERTS = 500
IDLE_SECONDS = 15

type Work = Callable[[Instance], Awaitable[Any]]

_WORK: dict[str, tuple[int, Work]] = {
    "Post, with a key": (
        300,
        lambda home: home.call(
            "companion.say", message="ただいま", key=uuid.uuid4().hex
        ),
    ),
    "A page of history": (300, lambda home: home.ask("companion.get_history")),
    "Start-up": (
        30,
        lambda home: home.post(
            f"/api/config/config_entries/entry/{home.entry_id}/reload", {}
        ),
    ),
}


async def _kilobytes(home: Instance, work: Callable[[], Awaitable[Any]]) -> float:
    """Return `write_bytes` of /proc/<pid>/io over some work."""
    assert home.process
    process = psutil.Process(home.process.pid)
    before = process.io_counters().write_bytes
    await work()
    return float(process.io_counters().write_bytes - before) / 1000


async def disk() -> None:
    """Print what one alert at rest writes, and what idling does."""
    robot = Robot(BRIDGE_SECONDS)
    server = await asyncio.start_server(robot.serve, "127.0.0.1")
    async with server, running() as home:
        bridge = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        await home.add_companion()
        await home.add(
            "bridge", {"name": "robot", "url": bridge, "delivery": {"quiet": False}}
        )
        address = URL(await sample.add_webhook(home, "each", digest=False))

        async def alerts() -> None:
            for _ in range(ALERTS):
                posting = send(address, iter([request(address, alert())]))
                await asyncio.gather(robot.hear(1), posting)
                await asyncio.sleep(REST)
                # A read makes the commit that "delivered" would otherwise wait for.
                await home.ask("companion.get_history", limit=1)

        # So that Home Assistant has saved its own files.
        await home.stop()
        await home.start()
        await asyncio.sleep(IDLE_SECONDS)
        idle = await _kilobytes(home, partial(asyncio.sleep, IDLE_SECONDS))
        each = await _kilobytes(home, alerts) / ALERTS
    print(f"Idle for {IDLE_SECONDS} s: {idle:.0f} kB")
    print(f"One alert: {each:.1f} kB")


async def main() -> None:
    """Measure the disk, and then two instances turn about."""
    await disk()
    async with running() as new, running() as full:
        for home, copies in ((new, PAGE), (full, TEN_YEARS)):
            await home.add_companion()
            await home.call("companion.say", message="明日は「燃えるゴミ」の日です。")
            await lengthen_history(home, copies)
        for name, (rounds, work) in _WORK.items():
            times: dict[Instance, list[float]] = {new: [], full: []}
            for home in (new, full) * rounds:
                times[home].append(await milliseconds(partial(work, home)))
            short, long = median(times[new]), median(times[full])
            print(
                f"{name}: {long:.2f} ms, new {short:.2f} ms: {long / short:.2f} times"
            )
