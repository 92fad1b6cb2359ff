"""`kill -9` at random moments under load, with recipients that misbehave.

Set COMPANION_KILLS for a long run, and COMPANION_SEED to repeat one.
"""

import asyncio
from collections import Counter
from contextlib import suppress
import os
import random

import aiohttp
import pytest

from devkit import sample
from devkit.instance import until

from .load import Monitors, in_order, settled_texts

KILLS = int(os.environ.get("COMPANION_KILLS", "3"))
SEED = int(os.environ.get("COMPANION_SEED", "0"))


class Terminal:
    """Fetches a mailbox, loses some answers, and speaks what follows its receipt."""

    def __init__(self, home, token, chance):
        self.home, self.token, self.chance = home, token, chance
        self.texts = []

    async def run(self):
        received = ""
        while True:
            await asyncio.sleep(self.chance.uniform(0, 0.2))
            with suppress(aiohttp.ClientError):
                async with self.home.session.get(
                    "/api/companion/mailbox",
                    params={"received": received},
                    headers={"X-Companion-Token": self.token},
                    raise_for_status=True,
                ) as answer:
                    notices = (await answer.json())["notices"]
                if self.chance.random() > 0.2:
                    for notice in notices[: self.chance.choice([1, 200, 200])]:
                        self.texts.append(notice["text"])
                        received = notice["id"]


@pytest.mark.at("2027-01-12T08:00+09:00")
async def test_nothing_is_lost_or_repeated(home, line, bridge):
    chance = random.Random(SEED)
    await sample.add_line(home, line)
    await home.add("bridge", {"name": "robot", "url": bridge.url})
    mailbox = await home.add("mailbox", {"name": "terminal"})
    address = await sample.add_webhook(home, digest=False)
    monitors = Monitors(address, lambda: chance.uniform(0, 0.2))
    terminal = Terminal(home, mailbox["data"]["token"], chance)
    bridge.received.clear()
    faults = [None] * 60 + [500, 429, "drop", "drop", "stall"]
    line.always = bridge.always = lambda: chance.choice(faults)

    fetching = asyncio.create_task(terminal.run())
    async with monitors.sending():
        for _ in range(KILLS):
            await asyncio.sleep(chance.uniform(0, 2))
            await home.kill()
            await home.launch()
            before = len(monitors.accepted)
            await until(lambda before=before: len(monitors.accepted) > before, 120)
    for standin in (line, bridge):
        standin.always = lambda: None
        standin.release()
    await until(home.is_running, 90)
    stored = await until(lambda: settled_texts(home), 60 + KILLS, 1)
    fetching.cancel()

    print(f"{KILLS} kills, {len(monitors.accepted)} accepted, {len(stored)} stored")
    assert set(monitors.accepted) <= set(stored)
    for heard in (line.texts, bridge.texts, terminal.texts):
        assert Counter(heard) == Counter(set(stored))
        assert in_order(heard)
