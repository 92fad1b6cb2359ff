"""Listening to a Nextcloud Talk room."""

import asyncio
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
import time
from typing import Any

from aiohttp import DummyCookieJar

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.const import (
    CONF_PASSWORD,
    CONF_URL,
    CONF_USERNAME,
    CONF_VERIFY_SSL,
    EntityCategory,
    Platform,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_create_clientsession
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...desk.notice import Level
from ...entity import CompanionEntity
from ...runtime.household import Household
from ...runtime.part import Part
from ...storage.journal import RETRY_SECONDS, NotRecordedError
from ...storage.stored_dict import StoredDict
from . import pausing
from .listener import Listener
from .owners import async_close_faults_of
from .report import MAX_TEXT_LENGTH, FreeText
from .settings import CONF_ROOM
from .talk_api import ChatMessage, TalkClient, TalkError
from .text import digest_of, tidy

_CURSORS = "talk_cursors"
# Counted from when it was written, so that old chatter goes to the history alone.
_FRESH_FOR = timedelta(hours=6)
_FIRST_PAUSE = 2
_LONGEST_PAUSE = 60
_THROTTLED_PAUSE = 15 * 60
_REPAIR_AFTER = 10 * 60

_CONNECTION = BinarySensorEntityDescription(
    key="talk_connection",
    device_class=BinarySensorDeviceClass.CONNECTIVITY,
    entity_category=EntityCategory.DIAGNOSTIC,
)


@contextmanager
def _talk_client(hass: HomeAssistant, data: Mapping[str, Any]) -> Iterator[TalkClient]:
    """Yield a client that keeps no cookies, which would log in as another account."""
    session = async_create_clientsession(
        hass, data[CONF_VERIFY_SSL], auto_cleanup=False, cookie_jar=DummyCookieJar()
    )
    try:
        yield TalkClient(
            session, data[CONF_URL], data[CONF_USERNAME], data[CONF_PASSWORD]
        )
    finally:
        session.detach()


async def async_rooms(hass: HomeAssistant, data: Mapping[str, Any]) -> dict[str, str]:
    """Return the names of an account's rooms, by token."""
    with _talk_client(hass, data) as client:
        return await client.async_rooms()


class CompanionTalkConnection(CompanionEntity, BinarySensorEntity):
    """Whether the room answered the last poll."""

    def show(self, connected: bool) -> None:
        """Set the state."""
        self._attr_is_on = connected
        if self.enabled and self.hass:
            self.async_write_ha_state()


class RoomWatch:
    """Polls one room. Its cursor moves only once the alerts before it are on disk."""

    def __init__(self, listener: Listener, cursors: StoredDict) -> None:
        self._listener = listener
        self._part = part = listener.part
        self._cursors = cursors
        self._room: str = part.data[CONF_ROOM]
        self._failing_since: float | None = None
        self.connection = CompanionTalkConnection(part, _CONNECTION)

    async def async_listen(self) -> None:
        """Poll until the part stops or the password is refused."""
        self._part.clear_issue("talk_bad_password")
        with _talk_client(self._part.hass, self._part.data) as client:
            while True:
                try:
                    await self._async_poll(client)
                except NotRecordedError:
                    await asyncio.sleep(RETRY_SECONDS)
                except TalkError as err:
                    self.connection.show(False)
                    if err.key == "talk_bad_password":
                        # Asking again would get this address locked out.
                        self._part.clear_issue("talk_failing")
                        self._part.raise_issue("talk_bad_password")
                        return
                    await asyncio.sleep(self._note_failure(err))

    async def _async_poll(self, client: TalkClient) -> None:
        stored = self._cursors.get(self._part.id)
        if stored is None or stored["room"] != self._room:
            self._move_cursor(await client.async_latest(self._room))
            self.connection.show(True)
            return
        if not self.connection.is_on:
            # A quiet room's long poll takes half a minute to show that it works.
            await client.async_latest(self._room)
            self.connection.show(True)
        began = time.monotonic()
        messages, cursor = await client.async_wait(self._room, stored["cursor"])
        self._note_success()
        for message in messages:
            await self._async_hear(message)
        if cursor != stored["cursor"]:
            self._move_cursor(cursor)
        elif time.monotonic() - began < 1:
            # A proxy that answers at once must not make this a busy loop.
            await asyncio.sleep(_FIRST_PAUSE)

    async def _async_hear(self, message: ChatMessage) -> None:
        text = tidy(message.text)[:MAX_TEXT_LENGTH]
        notices = (await self._listener.async_read(FreeText(text))).notices
        key = digest_of(f"{self._part.data[CONF_URL]} {self._room} {message.id}")
        sent = dt_util.utc_from_timestamp(min(message.sent, time.time()))
        stale = dt_util.utcnow() - sent >= _FRESH_FOR
        for place, notice in enumerate(notices):
            lasts = notice.status or notice.level is Level.URGENT
            expires = sent + _FRESH_FOR if stale and not lasts else None
            await pausing.async_post(
                self._part,
                replace(notice, key=f"talk:{key}:{place}", due=sent, expires=expires),
            )

    def _move_cursor(self, cursor: int) -> None:
        self._cursors[self._part.id] = {"room": self._room, "cursor": cursor}

    def _note_success(self) -> None:
        if self._failing_since is not None:
            LOGGER.info("Reached %s again", self._part.name)
        self._failing_since = None
        self._part.clear_issue("talk_failing")

    def _note_failure(self, error: TalkError) -> float:
        """Return how long to pause."""
        if self._failing_since is None:
            LOGGER.warning("Could not reach %s: %s", self._part.name, error.reason)
            self._failing_since = time.monotonic()
        failing_for = time.monotonic() - self._failing_since
        if failing_for >= _REPAIR_AFTER:
            self._part.raise_issue("talk_failing", {"reason": error.reason})
        if error.key == "talk_throttled":
            return _THROTTLED_PAUSE
        return min(max(failing_for, _FIRST_PAUSE), _LONGEST_PAUSE)


async def async_start(part: Part) -> None:
    """Start listening to a subentry's room."""
    cursors = await part.household.journal.async_stored_dict(_CURSORS)
    watch = RoomWatch(await Listener.async_start(part, chat=True), cursors)
    await part.async_add_entities(Platform.BINARY_SENSOR, [watch.connection])
    part.create_task(watch.async_listen(), "talk listening")


async def async_remove(household: Household, subentry_id: str) -> None:
    """Forget a removed listener's cursor, and close its faults."""
    await async_close_faults_of(household, subentry_id)
    (await household.journal.async_stored_dict(_CURSORS)).pop(subentry_id, None)
