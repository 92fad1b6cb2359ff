"""Takes a request to the listener or the heartbeat that it is for."""

import asyncio
from contextlib import suppress

from aiohttp import web

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.setup import async_wait_component

from ...const import DOMAIN, RELOAD_PATIENCE
from ...runtime.household import (
    async_wait_out_reload,
)
from ...runtime.http import async_read_body
from .exchange import answer, body_of
from .heartbeat import HEARTBEATS, Heartbeat
from .hooks import Hook, UnavailableError
from .listener import LISTENERS, Listener
from .report import MAX_ALERTS, ReportTooLargeError

MAX_BODY_KIB = 2048


async def _async_listener(hass: HomeAssistant, hook: Hook) -> Listener | Heartbeat:
    """Return a hook's listener, waiting for one that is just starting."""
    if listener := _running(hook):
        return listener
    with suppress(TimeoutError):
        async with asyncio.timeout(RELOAD_PATIENCE):
            # The address opens a moment before the entry begins to load.
            await asyncio.shield(async_wait_component(hass, DOMAIN))
            await async_wait_out_reload(hass, hook.entry)
    if hook.entry.state is ConfigEntryState.LOADED:
        await asyncio.shield(hook.entry.runtime_data.async_sync())
    if listener := _running(hook):
        return listener
    raise UnavailableError("alert_not_running")


def _running(hook: Hook) -> Listener | Heartbeat | None:
    if hook.entry.state is not ConfigEntryState.LOADED:
        return None
    offered = hook.entry.runtime_data.all
    for each in offered(HEARTBEATS) if hook.is_heartbeat else offered(LISTENERS):
        if each.part.id == hook.subentry_id:
            return each
    return None


async def async_receive(
    hass: HomeAssistant, hook: Hook, request: web.Request, path: str
) -> web.Response:
    """Store the alerts or the ping in a request, and return the sender's answer."""
    if (body := await async_read_body(request.content, MAX_BODY_KIB * 1024)) is None:
        raise ReportTooLargeError("alert_too_large", limit=MAX_BODY_KIB)
    if not hook.allowance.spend(1 + len(body) // 1024):
        raise UnavailableError("alert_too_fast")
    # Requests that came together are then read one after another, which is quicker
    # than taking turns with the server's own code.
    await asyncio.sleep(0)
    listener = await _async_listener(hass, hook)
    if isinstance(listener, Heartbeat):
        await listener.async_ping(path)
        return web.Response(text="OK")
    heard = await listener.async_read(body_of(request, body, path))
    if len(notices := heard.notices) > MAX_ALERTS:
        raise ReportTooLargeError("alert_too_many", limit=MAX_ALERTS)
    response = answer(request, path, heard.dialect, notices)
    await listener.async_post(notices)
    return response
