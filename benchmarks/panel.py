"""The panel's views with a full history and many reminders, and under a burst."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import batched
from pathlib import Path
from statistics import median
from typing import Any

import aiohttp

from devkit import sample
from devkit.history import lengthen_history
from devkit.instance import Instance

from ._measure import milliseconds, running

NOTICES = 100_000
REMINDERS = 10_000
BURST = 1000
RUNS = 5

_VIEWS: dict[str, tuple[str, dict[str, str]]] = {
    "Frame": ("overview", {}),
    "Today": ("today", {}),
    "Board": ("board", {}),
    "Review": ("review", {}),
    "History": ("history", {}),
    "History, the last page": ("history", {"before": f"{30:026}"}),
    "History, a search that finds nothing": ("history", {"search": "どこにもない"}),
    "History, a kind that never occurs": ("history", {"kind": "idle"}),
    "One notice": ("notice", {"notice": f"{30:026}"}),
    "Recipients": ("recipients", {}),
    "Character": ("character", {}),
    "Set up": ("first_run", {}),
}


@asynccontextmanager
async def _socket(home: Instance) -> AsyncIterator[aiohttp.ClientWebSocketResponse]:
    async with home.session.ws_connect("/api/websocket") as socket:
        await socket.receive()
        await socket.send_json({"type": "auth", "access_token": home.token})
        await socket.receive()
        yield socket


async def _subscribe(socket: aiohttp.ClientWebSocketResponse, name: str) -> None:
    """Open a view, and wait for its first message."""
    view, fields = _VIEWS[name]
    number = list(_VIEWS).index(name) + 1
    await socket.send_json({"id": number, "type": f"companion/view/{view}", **fields})
    while (message := await socket.receive_json())["type"] != "event":
        assert message["success"], message
    assert "data" in message["event"], message


async def _held(home: Instance) -> float:
    held: float = (await home.ask("probe.longest"))["milliseconds"]
    return held


async def _many(home: Instance, action: str, calls: list[dict[str, Any]]) -> None:
    for some in batched(calls, 50, strict=False):
        await asyncio.gather(*(home.ask(action, **data) for data in some))


async def _time_view(home: Instance, name: str) -> str:
    took, held = [], []
    for _ in range(RUNS):
        async with _socket(home) as socket:
            await _held(home)
            took.append(await milliseconds(partial(_subscribe, socket, name)))
            held.append(await _held(home))
    return f"| {name} | {median(took):.1f} | {max(held):.1f} |"


async def _burst(home: Instance, name: str | None) -> str:
    calls = [{"message": f"お知らせ {number}"} for number in range(BURST)]
    async with _socket(home) as socket:
        for each in ("Frame", name) if name else ():
            await _subscribe(socket, each)
        await _held(home)
        took = await milliseconds(partial(_many, home, "companion.say", calls))
        sizes = []
        with suppress(TimeoutError):
            while True:
                sizes.append(len((await socket.receive_str(timeout=2)).encode()))
    cells = f"{took:.0f} | {len(sizes)} | {sum(sizes) / 1000:.0f}"
    return f"| {name or 'None'} | {cells} | {await _held(home):.1f} |"


async def main() -> None:
    """Print two tables, where "held" is the longest step of the event loop."""
    async with (
        sample.outside() as world,
        running(configuration=sample.CONFIGURATION) as home,
    ):
        await home.add_companion()
        await sample.furnish(home, world)
        reminders = [
            {"message": f"用事{number}", "delay": 86400 + 200 * number}
            for number in range(REMINDERS)
        ]
        await _many(home, "companion.set_reminder", reminders)
        probe = Path(__file__).with_name("_probe")
        (home.folder / "custom_components" / "probe").symlink_to(probe)
        with (home.folder / "configuration.yaml").open("a") as configuration:
            configuration.write("probe:\n")
        await lengthen_history(home, NOTICES)
        await asyncio.sleep(3)

        print(f"{NOTICES:,} notices and {REMINDERS:,} reminders\n")
        print("| View | First message, ms | Held, ms |\n|---|---|---|")
        for name in _VIEWS:
            print(await _time_view(home, name), flush=True)
        print(f"\n| Open during {BURST:,} notices | ms | Messages | kB | Held, ms |")
        print("|---|---|---|---|---|")
        for shown in (None, "Board", "History", "History, a search that finds nothing"):
            print(await _burst(home, shown), flush=True)
