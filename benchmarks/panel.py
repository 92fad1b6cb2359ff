"""The panel's views and commands in a small and a full household, and in a burst."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import batched, count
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
SETTLE_SECONDS = 3

_NUMBERS = count(1)
_SEARCH = "History, a search that finds nothing"

type _Messages = dict[str, dict[str, Any]]


def _views(oldest: str) -> _Messages:
    return {
        "Frame": {"type": "view/overview"},
        "Today": {"type": "view/today"},
        "Board": {"type": "view/board"},
        "Review": {"type": "view/review"},
        "History": {"type": "view/history"},
        "History, the last page": {"type": "view/history", "before": oldest},
        _SEARCH: {"type": "view/history", "search": "どこにもない"},
        "History, a kind that never occurs": {"type": "view/history", "kind": "idle"},
        "One notice": {"type": "view/notice", "notice": oldest},
        "Recipients": {"type": "view/recipients"},
        "Character": {"type": "view/character"},
        "Set up": {"type": "view/first_run"},
    }


def _commands(oldest: str, place: str, recipient: str) -> _Messages:
    return {
        "Check now": {"type": "check_heat", "place": place},
        "Set the interval": {
            "type": "set_heat_interval",
            "place": place,
            "minutes": 30,
        },
        "Send again": {"type": "send_again", "notice": oldest},
        "Send a test": {"type": "test_recipient", "recipient": recipient},
    }


@asynccontextmanager
async def _socket(home: Instance) -> AsyncIterator[aiohttp.ClientWebSocketResponse]:
    async with home.session.ws_connect("/api/websocket") as socket:
        await socket.receive()
        await socket.send_json({"type": "auth", "access_token": home.token})
        await socket.receive()
        yield socket


async def _ask(socket: aiohttp.ClientWebSocketResponse, message: dict[str, Any]) -> Any:
    """Return a view's first message, or run a command."""
    name, number = message["type"], next(_NUMBERS)
    fresh = {"key": str(number)} if name == "send_again" else {}
    await socket.send_json(
        message | fresh | {"id": number, "type": f"companion/{name}"}
    )
    result = await socket.receive_json()
    assert result["success"], result
    if name.startswith("view/"):
        return (await socket.receive_json())["event"]["data"]
    return result["result"]


async def _held(home: Instance) -> float:
    held: float = (await home.ask("probe.longest"))["milliseconds"]
    return held


async def _many(home: Instance, action: str, calls: list[dict[str, Any]]) -> None:
    for some in batched(calls, 50, strict=False):
        await asyncio.gather(*(home.ask(action, **data) for data in some))


async def _time(home: Instance, message: dict[str, Any]) -> str:
    took, held = [], []
    for _ in range(RUNS):
        async with _socket(home) as socket:
            await _held(home)
            took.append(await milliseconds(partial(_ask, socket, message)))
            held.append(await _held(home))
    return f"{median(took):.1f} | {max(held):.1f}"


async def _time_all(home: Instance, oldest: str) -> dict[str, str]:
    async with _socket(home) as socket:
        place = (await _ask(socket, {"type": "view/board"}))["places"][0]
    messages = _views(oldest) | _commands(oldest, place["id"], "ロボホン")
    return {name: await _time(home, each) for name, each in messages.items()}


async def _burst(home: Instance, name: str | None) -> str:
    calls = [{"message": f"お知らせ {number}"} for number in range(BURST)]
    async with _socket(home) as socket:
        for each in ("Frame", name) if name else ():
            await _ask(socket, _views("")[each])
        await _held(home)
        took = await milliseconds(partial(_many, home, "companion.say", calls))
        sizes = []
        with suppress(TimeoutError):
            while True:
                sizes.append(len((await socket.receive_str(timeout=2)).encode()))
    cells = f"{took:.0f} | {len(sizes)} | {sum(sizes) / 1000:.0f}"
    return f"| {name or 'None'} | {cells} | {await _held(home):.1f} |"


async def _fill(home: Instance) -> None:
    reminders = [
        {"message": f"用事{number}", "delay": 86400 + 200 * number}
        for number in range(REMINDERS)
    ]
    await _many(home, "companion.set_reminder", reminders)
    await lengthen_history(home, NOTICES)


async def main() -> None:
    """Print two tables, where "held" is the longest step of the event loop."""
    async with (
        sample.outside() as world,
        running(probe=True, configuration=sample.CONFIGURATION) as home,
    ):
        await home.add_companion()
        await sample.furnish(home, world)
        said = await home.ask("companion.say", message="洗濯が終わりました。")
        await asyncio.sleep(SETTLE_SECONDS)
        small = await _time_all(home, said["id"])
        await _fill(home)
        await asyncio.sleep(SETTLE_SECONDS)
        full = await _time_all(home, f"{100:026}")

        print(f"Small is the demo. Full adds {NOTICES:,} notices", end=" ")
        print(f"and {REMINDERS:,} reminders.\n")
        print("| View or command | Small, ms | Held, ms | Full, ms | Held, ms |")
        print("|---|---|---|---|---|")
        for name, cells in small.items():
            print(f"| {name} | {cells} | {full[name]} |", flush=True)
        print(f"\n| Open during {BURST:,} notices | ms | Messages | kB | Held, ms |")
        print("|---|---|---|---|---|")
        for shown in (None, "Board", "History", _SEARCH):
            print(await _burst(home, shown), flush=True)
