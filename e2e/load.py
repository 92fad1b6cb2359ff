"""Alerts that keep arriving while something goes wrong."""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import count
import re

import aiohttp

TOPICS = 4


class Monitors:
    """Senders of numbered alerts, each on its own topic, that never retry."""

    def __init__(self, address, pause):
        self.address, self.pause = address, pause
        self.accepted, self.refused = [], []

    @asynccontextmanager
    async def sending(self):
        self._stopping = False
        tasks = [asyncio.create_task(self._send(topic)) for topic in range(TOPICS)]
        try:
            yield self
        finally:
            self._stopping = True
            await asyncio.gather(*tasks)

    async def _send(self, topic):
        async with aiohttp.ClientSession() as session:
            for number in count():
                if self._stopping:
                    return
                text = f"host{topic}x{number} is slow"
                alert = {"message": text, "topic": f"t{topic}"}
                with suppress(aiohttp.ClientError):
                    async with session.post(self.address, json=alert) as answer:
                        (self.accepted if answer.ok else self.refused).append(text)
                await asyncio.sleep(self.pause())


def in_order(texts):
    places = [tuple(map(int, re.findall(r"\d+", text))) for text in texts]
    return sorted(places) == sorted(places, key=lambda place: place[0])


async def whole_history(home):
    notices, page = [], {"limit": 1000}
    while more := (await home.ask("companion.get_history", **page))["notices"]:
        notices += more
        page["before"] = more[-1]["id"]
    return notices


async def settled_texts(home):
    """Return every notice's text, once nothing is queued."""
    notices = await whole_history(home)
    states = {each["state"] for notice in notices for each in notice["deliveries"]}
    return "queued" not in states and [notice["text"] for notice in notices]
