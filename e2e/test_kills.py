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

KILLS = int(os.environ.get("COMPANION_KILLS", "3"))
SEED = int(os.environ.get("COMPANION_SEED", "0"))
TOPICS = 4


class Senders:
    """Monitors that post numbered alerts, each on its own topic, and never retry."""

    def __init__(self, address, chance):
        self.address, self.chance = address, chance
        self.accepted = []

    async def run(self, topic):
        async with aiohttp.ClientSession() as session:
            for number in range(10**9):
                text = f"host{topic}x{number} is slow"
                alert = {"message": text, "topic": f"t{topic}"}
                with suppress(aiohttp.ClientError):
                    async with session.post(self.address, json=alert) as answer:
                        if answer.ok:
                            self.accepted.append(text)
                await asyncio.sleep(self.chance.uniform(0, 0.2))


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


def in_order(texts):
    places = [text.split()[0].removeprefix("host").split("x") for text in texts]
    return all(
        (numbers := [int(n) for t, n in places if int(t) == topic]) == sorted(numbers)
        for topic in range(TOPICS)
    )


@pytest.mark.at("2027-01-12T08:00+09:00")
async def test_nothing_is_lost_or_repeated(home, line, bridge):
    chance = random.Random(SEED)
    await sample.add_line(home, line)
    await home.add("bridge", {"name": "robot", "url": bridge.url})
    mailbox = await home.add("mailbox", {"name": "terminal"})
    senders = Senders(await sample.add_webhook(home, rules={"digest": False}), chance)
    terminal = Terminal(home, mailbox["data"]["token"], chance)
    bridge.received.clear()
    faults = [None] * 60 + [500, 429, "drop", "drop", "stall"]
    line.always = bridge.always = lambda: chance.choice(faults)

    async with asyncio.TaskGroup() as tasks:
        fetching = tasks.create_task(terminal.run())
        sending = [tasks.create_task(senders.run(topic)) for topic in range(TOPICS)]
        for _ in range(KILLS):
            await asyncio.sleep(chance.uniform(0, 2))
            await home.kill()
            await home.launch()
            before = len(senders.accepted)
            await until(lambda before=before: len(senders.accepted) > before, 120)
        for task in sending:
            task.cancel()
        line.always = bridge.always = lambda: None
        line.release()
        bridge.release()
        await until(home.is_running, 90)
        stored = await until(lambda: settled_history(home), 60 + KILLS, 1)
        fetching.cancel()

    print(f"{KILLS} kills, {len(senders.accepted)} accepted, {len(stored)} stored")
    assert set(senders.accepted) <= set(stored)
    for heard in (line.texts, bridge.texts, terminal.texts):
        assert Counter(heard) == Counter(set(stored))
        assert in_order(heard)


async def settled_history(home):
    """Return every notice's text, once nothing is queued."""
    notices, page = [], {}
    while more := (await home.ask("companion.get_history", limit=1000, **page))[
        "notices"
    ]:
        notices += more
        page = {"before": more[-1]["id"]}
    states = {each["state"] for notice in notices for each in notice["deliveries"]}
    return "queued" not in states and [notice["text"] for notice in notices]
