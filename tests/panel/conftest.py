"""A websocket client that reads views and runs commands, as the page does."""

import asyncio
from collections import defaultdict

import pytest

from custom_components.companion.panel.websocket import PAUSE_SECONDS
from devkit.standins.moe import Moe
from devkit.standins.open_meteo import HOT, OpenMeteo


class Page:
    def __init__(self, home, client):
        self.home = home
        self.client = client
        self.events = defaultdict(list)
        self._results = {}
        self._last_id = 0

    async def listen(self):
        async for message in self.client:
            data = message.json()
            if data["type"] == "event":
                self.events[data["id"]].append(data["event"])
            else:
                self._results[data["id"]] = data

    async def send(self, command_type, **fields):
        """Return the whole answer to a command."""
        self._last_id = number = self._last_id + 1
        await self.client.send_json({"id": number, "type": command_type, **fields})
        await self.home.until(lambda: number in self._results)
        return self._results[number]

    async def run(self, command, **fields):
        answer = await self.send(f"companion/{command}", **fields)
        assert answer["success"], answer
        await self.home.settle()
        return answer["result"]

    async def refusal(self, command, **fields):
        answer = await self.send(f"companion/{command}", **fields)
        return answer["error"]["translation_key"]

    async def follow(self, view, **fields):
        """Return the list that a view's events arrive in, with the first."""
        answer = await self.send(f"companion/view/{view}", **fields)
        assert answer["success"], answer
        await self.home.until(lambda: self.events[answer["id"]])
        return self.events[answer["id"]]

    async def read(self, view, **fields):
        events = await self.follow(view, **fields)
        await self.send("unsubscribe_events", subscription=self._last_id)
        return events[0]["data"]

    async def catch_up(self, seconds=2 * PAUSE_SECONDS):
        """Let a pause between messages end, and receive what was then sent."""
        await self.home.wait(seconds=seconds)
        await self.send("ping")
        await self.home.settle()
        await self.send("ping")


@pytest.fixture
async def open_page(home, hass_ws_client):
    listening = []

    async def connect(*token):
        page = Page(home, await hass_ws_client(home.hass, *token))
        listening.append(asyncio.create_task(page.listen()))
        return page

    yield connect
    for task in listening:
        task.cancel()


@pytest.fixture
async def page(open_page):
    return await open_page()


@pytest.fixture
async def meteo(home):
    """The weather of the place "庭", which is dangerous."""
    async with OpenMeteo(HOT) as standin, Moe() as moe:
        addresses = {"open_meteo_url": standin.url, "ministry_url": moe.url}
        standin.subentry = await home.add("heat", name="庭", advanced=addresses)
        yield standin
