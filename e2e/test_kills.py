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
from devkit.standins.bridge import Bridge

from .load import Monitors, in_order, settled_texts
from .questions import Questions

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


@pytest.fixture
async def questions(home):
    async with Bridge() as mother, Bridge() as family:
        questions = Questions(home, mother, family, random.Random(SEED))
        await questions.set_up()
        yield questions
    assert mother.violations == family.violations == []


async def a_bad_moment(monitors, questions, chance):
    """Wait for one of the start, the moment that a follow-up arrives, and any other."""
    alerts, asked = len(monitors.accepted), len(questions.accepted)
    await until(lambda: len(monitors.accepted) > alerts, 120)
    if chance.random() < 0.2:
        return
    await until(lambda: len(questions.accepted) > asked, 120)
    await asyncio.sleep(chance.uniform(0, 2))
    if chance.random() < 0.6:
        await asyncio.wait_for(questions.next_line(), 120)
        await asyncio.sleep(chance.choice([0, 0.002, 0.02]))


@pytest.mark.at("2027-01-12T08:00+09:00")
async def test_nothing_is_lost_or_repeated(home, line, bridge, questions):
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
    async with questions.asking(60 + KILLS):
        async with monitors.sending():
            for _ in range(KILLS):
                await a_bad_moment(monitors, questions, chance)
                await home.kill()
                questions.kills += 1
                await home.launch()
            await until(home.is_running, 120)
        for standin in (line, bridge):
            standin.always = lambda: None
            standin.release()
    stored = await until(lambda: settled_texts(home), 60 + KILLS, 1)
    fetching.cancel()

    alerts = {text for text in stored if text.startswith("host")}
    print(f"{KILLS} kills, {len(monitors.accepted)} accepted, {len(alerts)} stored")
    print(f"{len(questions.accepted)} questions: {questions.tally()}")
    assert set(monitors.accepted) <= alerts
    for heard in (line.texts, bridge.texts, terminal.texts):
        assert Counter(heard) == Counter(alerts)
        assert in_order(heard)
    assert await questions.wrongs() == []
