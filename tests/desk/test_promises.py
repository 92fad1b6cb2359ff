"""The desk's promises, under seeded random notices, faults, outages and crashes."""

from collections import Counter
import random
import re

import pytest

from custom_components.companion.notice import Level, Status

TOPICS = ["nas", "router", "door", None]
FINAL = {"delivered", "digested", "merged", "folded", "expired"}


class Chaos:
    def __init__(self, seed, home, servers, post, full_disk):
        self.random = random.Random(seed)
        self.home, self.servers = home, servers
        self._post, self._full_disk = post, full_disk
        self.accepted = {}
        self.count = 0
        for server in servers:
            server.always = lambda: self.random.choice([None] * 5 + [500, 429, "drop"])

    async def post(self):
        self.count += 1
        topic = self.random.choice(TOPICS)
        await self._post(
            f"<{self.count}>",
            level=self.random.choice(
                [Level.INFO] * 3 + [Level.ALERT] * 3 + [Level.URGENT]
            ),
            topic=topic,
            status=self.random.choice([*Status, None, None]) if topic else None,
            digest=True,
        )
        self.accepted[self.count] = topic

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
        for step in self.random.choices(steps, [8, 5, 1, 2, 2], k=40):
            await step()
        for server in self.servers:
            server.always = lambda: None
        await self.home.wait(minutes=5, step=60)
        await self.home.wait(hours=24, step=3600)


def numbers(text):
    return [int(number) for number in re.findall(r"<(\d+)>", text)]


@pytest.mark.parametrize("seed", range(12))
async def test_nothing_is_lost_repeated_or_out_of_order(
    home, bridge, line, post, full_disk, seed
):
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
        assert {each["state"] for each in deliveries} <= FINAL
        delivered = Counter(x["text"] for x in deliveries if x["state"] == "delivered")
        assert delivered <= Counter(server.texts)

        alone = [
            int(text[1:-1]) for text in server.texts if re.fullmatch(r"<\d+>", text)
        ]
        assert len(alone) == len(set(alone))
        for topic in TOPICS[:-1]:
            on_topic = [number for number in alone if chaos.accepted[number] == topic]
            assert on_topic == sorted(on_topic)
