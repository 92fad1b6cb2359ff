"""Alerts from a webhook to a bridge, beside a queued automation with `rest_command`."""

import asyncio
from collections.abc import Iterable, Iterator
from itertools import count
import os
from pathlib import Path
from statistics import median, quantiles
import time
from typing import override

import aiohttp
from aiohttp import web

from devkit import sample
from devkit.standins.base import StandIn

from ._measure import running

BURST = 1000
CONNECTIONS = 20
ROUNDS = 5
SINGLES = 400
# Between single alerts, so that each finds the system at rest.
REST = 0.01
# The seconds that the bridge takes to answer: none, and a home network's round trip.
DELAYS = (0, 0.002)

_STOCK = """\
rest_command:
  robot:
    url: {bridge}
    method: post
    content_type: application/json
    payload: '{{{{ {{"text": text}} | to_json }}}}'
automation stock:
  - mode: queued
    max: 1000
    triggers: {{trigger: webhook, webhook_id: stock}}
    actions:
      action: rest_command.robot
      data: {{text: "{{{{ trigger.json.message }}}}"}}
"""


class Robot(StandIn):
    """A bridge that takes either sender's lines, and tells when it has enough."""

    def __init__(self) -> None:
        super().__init__()
        self.delay = 0.0
        self._missing = 0
        self._enough = asyncio.Event()

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [web.post("/", self._speak)]

    def expect(self, lines: int) -> asyncio.Event:
        """Return an event that is set after some more lines."""
        self._missing, self._enough = lines, asyncio.Event()
        return self._enough

    async def _speak(self, request: web.Request) -> web.Response:
        await request.json()
        if self.delay:
            await asyncio.sleep(self.delay)
        self._missing -= 1
        if not self._missing:
            self._enough.set()
        return web.Response(status=204)


_NUMBERS = count()


def _alerts(how_many: int) -> Iterator[dict[str, str]]:
    for _ in range(how_many):
        yield {"message": f"host{next(_NUMBERS)} のディスクの空きが少なくなっています"}


async def _seconds(
    session: aiohttp.ClientSession, address: str, robot: Robot, how_many: int
) -> float:
    """Return the time from the first request until the bridge has the last line."""
    alerts, arrived = _alerts(how_many), robot.expect(how_many)

    async def send() -> None:
        for alert in alerts:
            async with session.post(address, json=alert, raise_for_status=True):
                pass

    began = time.perf_counter()
    senders = asyncio.gather(*(send() for _ in range(min(how_many, CONNECTIONS))))
    await asyncio.wait_for(arrived.wait(), 60)
    seconds = time.perf_counter() - began
    await senders
    return seconds


def _disk_syncs(folder: Path) -> list[float]:
    """Return the times to append a page to a file and sync it."""
    times = []
    with (folder / "sync").open("wb", buffering=0) as file:
        for _ in range(SINGLES):
            time.sleep(REST)
            began = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - began)
    return times


def _p95(seconds: list[float]) -> float:
    return quantiles(seconds, n=20)[-1] * 1000


async def main() -> None:
    """Measure both in one Home Assistant, turn about, and print the ratios."""
    async with (
        Robot() as robot,
        running(configuration=_STOCK.format(bridge=robot.url)) as home,
        aiohttp.ClientSession() as session,
    ):
        await home.add_companion()
        await home.add(
            "bridge", {"name": "robot", "url": robot.url, "delivery": {"quiet": False}}
        )
        ours = await sample.add_webhook(home, digest=False)
        stock = f"{home.url}/api/webhook/stock"
        singles: dict[str, list[float]] = {ours: [], stock: []}
        for address in (ours, stock) * SINGLES:
            singles[address].append(await _seconds(session, address, robot, 1))
            await asyncio.sleep(REST)
        for robot.delay in DELAYS:
            rates: dict[str, list[float]] = {ours: [], stock: []}
            for address in (ours, stock) * ROUNDS:
                seconds = await _seconds(session, address, robot, BURST)
                rates[address].append(BURST / seconds)
                await asyncio.sleep(1)
            rate, stock_rate = median(rates[ours]), median(rates[stock])
            print(
                f"Burst, bridge answering in {robot.delay * 1000:.0f} ms: {rate:.0f} a "
                f"second, stock {stock_rate:.0f}: {rate / stock_rate:.2f} times"
            )
        sync = _p95(await asyncio.to_thread(_disk_syncs, home.folder))

    one, stock_one = _p95(singles[ours]), _p95(singles[stock])
    print(
        f"One alert, p95: {one:.2f} ms, stock {stock_one:.2f} ms and a disk sync "
        f"{sync:.2f} ms: {one / (stock_one + sync):.2f} of their sum"
    )
