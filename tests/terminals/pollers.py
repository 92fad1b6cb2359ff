"""Terminals that keep fetching as the clock moves, for the tests of every channel."""

from datetime import timedelta

from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval

from .browser import OldBrowser
from .conftest import Mailbox


class Poller:
    def __init__(self, home, subentry):
        self.subentry = subentry
        self.texts = []
        self._hass = home.hass
        self._cancel = None

    async def start(self):
        @callback
        def tick(_now):
            self._hass.async_create_task(self.poll())

        self._cancel = async_track_time_interval(
            self._hass, tick, timedelta(seconds=10), cancel_on_shutdown=True
        )

    async def stop(self):
        self._cancel()


class MailboxPoller(Poller):
    def __init__(self, home, client, subentry):
        super().__init__(home, subentry)
        self._mailbox = Mailbox(client, subentry)
        self._received = ""

    async def poll(self):
        answer = await (await self._mailbox.get(received=self._received)).json()
        for notice in answer.get("notices", ()):
            self.texts.append(notice["text"])
            self._received = notice["id"]


class PagePoller(Poller):
    def __init__(self, home, client, subentry):
        super().__init__(home, subentry)
        self._browser = OldBrowser(home, client, subentry)
        self._address = f"{self._browser.path}/lines"

    async def poll(self):
        document = await self._browser.load(self._address)
        if document.response.ok:
            # Newest first, each under its time.
            self.texts = document.texts[1::2][::-1]
            self._address = document.refresh[1]
