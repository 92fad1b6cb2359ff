"""Fetching a mailbox and loading the old-browser page, idle and behind a backlog."""

import asyncio
from collections.abc import Awaitable, Callable
from statistics import median
import time
from typing import Any

import aiohttp

from devkit.instance import Instance

from ._measure import milliseconds, running

# Near the most that the desk lets wait.
BACKLOG = 9000
CONNECTIONS = 20
ROUNDS = 100

_MAILBOX = "/api/companion/mailbox"


class Terminal:
    """A mailbox's client, which remembers the last id that it had."""

    def __init__(self, session: aiohttp.ClientSession, token: str) -> None:
        self._session = session
        self._headers = {"X-Companion-Token": token}
        self._last = ""

    async def fetch(self, **query: int) -> int:
        """Send the receipt, and return how many notices came."""
        params: dict[str, str | int] = {"received": self._last, **query}
        response = await self._session.get(
            _MAILBOX, params=params, headers=self._headers
        )
        if notices := (await response.json())["notices"]:
            self._last = notices[-1]["id"]
        return len(notices)

    async def speak(self) -> None:
        """Take one piece, as the Robrick program does."""
        response = await self._session.post(
            f"{_MAILBOX}/robrick", data={"ack": self._last}, headers=self._headers
        )
        self._last = (await response.json())["id"]


async def _report(name: str, work: Callable[[], Awaitable[Any]]) -> None:
    times = [await milliseconds(work) for _ in range(ROUNDS)]
    print(f"{name}: median {median(times):.1f} ms, longest {max(times):.1f} ms")


async def _say(home: Instance, how_many: int) -> None:
    for number in range(how_many):
        await home.call(
            "companion.say",
            message=f"7:30の気温は{number % 40}℃です。洗濯物を取り込んでください。",
            recipients=["robot", "page"],
        )


async def main() -> None:
    """Print the time of each kind of request."""
    async with (
        running() as home,
        aiohttp.ClientSession(home.url, raise_for_status=True) as session,
    ):
        await home.add_companion()
        robot = await home.add(
            "mailbox", {"name": "robot", "delivery": {"quiet": False}}
        )
        page = await home.add("old_page", {"name": "page"})
        terminal = Terminal(session, robot["data"]["token"])

        async def load_page() -> None:
            path = f"/api/companion/page/{page['data']['token']}/lines"
            await (await session.get(path)).read()

        async def say_to_long_poll() -> None:
            await asyncio.gather(terminal.fetch(wait=60), _say(home, 1))

        await _report("Home Assistant's own /api/", lambda: home.get("/api/"))
        await _report("Empty mailbox", terminal.fetch)
        await _report("Empty page", load_page)
        await _report("From say to a long poll's answer", say_to_long_poll)
        await _report("Say alone", lambda: _say(home, 1))

        share = BACKLOG // CONNECTIONS
        await asyncio.gather(*(_say(home, share) for _ in range(CONNECTIONS)))
        await _report(f"Page, {BACKLOG} waiting", load_page)
        await _report(f"Robot's next piece, {BACKLOG} waiting", terminal.speak)
        await home.call("companion.hush")
        await _report(f"Mailbox in quiet hours, {BACKLOG} waiting", terminal.fetch)
        await home.call("companion.hush", duration=0)

        began, count = time.perf_counter(), 0
        while fetched := await terminal.fetch():
            count += fetched
        rate = count / (time.perf_counter() - began)
        print(f"Emptying the mailbox: {rate:.0f} notices a second")
