"""The desk's promises, under seeded random notices, faults, outages and crashes."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
import random
import re

import pytest

from custom_components.companion.desk.notice import Level, Status
from custom_components.companion.storage.journal import NotRecordedError
from homeassistant.util import dt as dt_util

from .retries import only_shrunk, size

TOPICS = ["nas", "router", "door", None]
FINAL = {"delivered", "digested", "merged", "folded", "expired", "superseded"}


@dataclass
class Post:
    topic: str | None
    level: Level
    status: Status | None
    posted: datetime
    expires: datetime


class Chaos:
    def __init__(self, seed, home, servers, post, full_disk):
        self.random = random.Random(seed)
        self._seed, self._tries = seed, Counter()
        self.home, self.servers = home, servers
        self._post, self._full_disk = post, full_disk
        self.accepted = {}
        self.count = 0
        self.faults = [None] * 5 + [500, 429, "drop"]
        # For each server, when it was last asked, by the number of lines it then had.
        self._asked = {server: {} for server in servers}
        for server in servers:
            server.always = partial(self._fault, server)

    def _fault(self, server):
        self._asked[server][len(server.texts)] = now = dt_util.now()
        # The order of requests depends on timing, as does a repeat after a crash, so
        # no draw may shift another. Each path is one server's.
        occasion = f"{self._seed} {server.latest_path} {now}"
        self._tries[occasion] += 1
        return random.Random(f"{occasion} {self._tries[occasion]}").choice(self.faults)

    def heard(self, server):
        """Yield the number and the time of each line that arrived by itself."""
        when = None
        for index, text in enumerate(server.texts):
            when = self._asked[server].get(index, when)
            if alone := re.fullmatch(r"(?:[\d月日:]+のお知らせです。)?<(\d+)>", text):
                yield int(alone[1]), when

    async def post(self, level=None):
        self.count += 1
        choice, now = self.random.choice, dt_util.now()
        topic = choice(TOPICS)
        post = Post(
            topic,
            level or choice([Level.INFO] * 3 + [Level.ALERT] * 3 + [Level.URGENT]),
            choice([*Status, None, None]) if topic else None,
            now,
            now + timedelta(minutes=choice([1, 30, 360, 360])),
        )
        await self._post(
            f"<{self.count}>",
            level=post.level,
            topic=topic,
            status=post.status,
            expires=post.expires,
            key=str(self.count),
            digest=True,
        )
        self.accepted[self.count] = post

    async def repeat_a_key(self):
        if self.accepted:
            key = str(self.random.choice(list(self.accepted)))
            assert (await self._post("<0>", key=key)).duplicate

    async def refused_post(self):
        with self._full_disk(), suppress(NotRecordedError):
            await self.post(Level.ALERT)
        assert self.count not in self.accepted
        assert "journal_failed" in self.home.repairs

    async def long_outage(self):
        """One recipient is dead: a repair says so, and the other is not held up."""
        dead, alive = self.random.sample(self.servers, 2)
        faults, self.faults = self.faults, [None]
        await dead.stop()
        text = f"outage {self.count} {dt_util.now()}"
        await self._post(text, level=Level.URGENT)
        await self.home.wait(minutes=12, step=240)
        assert text in alive.texts
        assert "recipient_failing" in self.home.repairs
        await dead.start()
        await self.home.wait(minutes=1)
        assert any(each.endswith(text) for each in dead.texts)
        assert "recipient_failing" not in self.home.repairs
        self.faults = faults

    async def storm(self):
        for _ in range(13):
            await self.post()

    async def wait(self):
        await self.home.wait(seconds=self.random.choice([1, 5, 70, 900, 4 * 3600]))

    async def outage(self):
        server = self.random.choice(self.servers)
        await server.stop()
        for _ in range(3):
            await self.random.choice([self.post, self.wait, self.home.restart])()
        await server.start()

    async def crash(self):
        """Lose every write of the last moments, as a power cut would."""
        with self._full_disk():
            await self.home.wait(seconds=self.random.choice([1, 61]))
            await self.home.hass.config_entries.async_unload(self.home.entry.entry_id)
        await self.home.hass.config_entries.async_setup(self.home.entry.entry_id)
        await self.home.settle()

    async def run(self):
        steps = [self.post, self.wait, self.storm, self.outage, self.crash]
        steps += [self.repeat_a_key, self.refused_post, self.long_outage]
        for step in self.random.choices(steps, [8, 5, 1, 2, 2, 1, 1, 1], k=40):
            await step()
        self.faults = [None]
        await self.home.wait(minutes=5, step=60)
        await self.home.wait(hours=24, step=3600)


def numbers(text):
    return [int(number) for number in re.findall(r"<(\d+)>", text)]


@pytest.fixture
def start_time():
    """Shortly before quiet hours."""
    return "2027-01-12 20:00:00+09:00"


def may_pass_quiet_hours(chaos, number, when):
    post = chaos.accepted[number]
    return post.level is Level.URGENT or any(
        other.level is Level.URGENT and other.posted <= when
        for later, other in chaos.accepted.items()
        if later > number and post.topic and other.topic == post.topic
    )


@pytest.mark.parametrize("seed", range(12))
async def test_every_promise_holds(home, bridge, line, post, full_disk, seed):
    chaos = Chaos(seed, home, [bridge, line], post, full_disk)
    await chaos.run()

    history = list(reversed(await home.history(limit=10_000)))
    posts = {
        numbers(notice["detail"] or notice["text"])[0]: notice
        for notice in history
        if re.fullmatch(r"<\d+>", notice["detail"] or notice["text"])
    }
    assert posts.keys() == chaos.accepted.keys()
    for name, server in (("robot", bridge), ("family", line)):
        deliveries = [
            each
            for notice in history
            for each in notice["deliveries"]
            if each["recipient"] == name
        ]
        states = Counter(each["state"] for each in deliveries)
        assert states.keys() <= FINAL
        shrunk = only_shrunk(server)
        delivered = Counter(x["text"] for x in deliveries if x["state"] == "delivered")
        assert delivered <= Counter(server.texts) | Counter(shrunk)
        assert states["delivered"] + states["digested"] <= size(server.texts)

        anywhere = {number for text in server.texts for number in numbers(text)}
        assert anywhere <= chaos.accepted.keys()

        alone = [number for number, _ in chaos.heard(server)]
        assert len(alone) == len(set(alone))
        for topic in TOPICS[:-1]:
            on_topic = [each for each in alone if chaos.accepted[each].topic == topic]
            assert on_topic == sorted(on_topic)

        for number, when in chaos.heard(server):
            sent, speaks = chaos.accepted[number], server is bridge
            assert when < sent.expires
            if speaks and not 7 <= when.hour < 23:
                assert may_pass_quiet_hours(chaos, number, when)
