"""Serves views and commands over the websocket, to administrators alone."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
import time

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, LOGGER
from ..errors import InputError
from ..household import Household, loaded_household
from ..translate import as_validation_error
from .view import Command, Json, View

# The least time between two messages of a subscription, however much happens.
PAUSE_SECONDS = 0.3

type _Handler = Callable[[HomeAssistant, ActiveConnection, Json], None]


def register_view(hass: HomeAssistant, view: View) -> None:
    """Offer `companion/view/<name>`, which sends the view and each change of it."""
    _register(hass, f"view/{view.name}", view.fields, partial(_subscribe, view))


def register_command(hass: HomeAssistant, command: Command) -> None:
    """Offer `companion/<name>`."""

    @websocket_api.async_response
    async def run(hass: HomeAssistant, connection: ActiveConnection, msg: Json) -> None:
        try:
            with as_validation_error():
                result = await command.run(_household(hass), **_values(msg))
        except HomeAssistantError as err:
            connection.send_error(msg["id"], "refused", str(err), **_translation(err))
        else:
            connection.send_result(msg["id"], result)

    _register(hass, command.name, command.fields, run)


def _register(
    hass: HomeAssistant, name: str, fields: VolDictType, handler: _Handler
) -> None:
    typed = websocket_api.websocket_command({"type": f"{DOMAIN}/{name}", **fields})
    websocket_api.async_register_command(
        hass, typed(websocket_api.require_admin(handler))
    )


def _household(hass: HomeAssistant) -> Household:
    if (household := loaded_household(hass)) is None:
        raise InputError("panel_not_running")
    return household


def _values(msg: Json) -> Json:
    return {key: value for key, value in msg.items() if key not in ("id", "type")}


def _translation(error: HomeAssistantError) -> Json:
    return {
        "translation_key": error.translation_key,
        "translation_domain": error.translation_domain,
        "translation_placeholders": error.translation_placeholders,
    }


def _subscribe(
    view: View, hass: HomeAssistant, connection: ActiveConnection, msg: Json
) -> None:
    connection.send_result(msg["id"])
    task = hass.async_create_background_task(
        _async_follow(view, hass, connection, msg), f"{DOMAIN} panel listening"
    )
    connection.subscriptions[msg["id"]] = task.cancel


async def _async_follow(
    view: View, hass: HomeAssistant, connection: ActiveConnection, msg: Json
) -> None:
    stale = asyncio.Event()
    stir = callback(lambda *_cause: stale.set())
    sent = None
    while connection.user.is_admin:
        stale.clear()
        # Listening afresh each time follows a reload, and parts that come and go.
        with ExitStack() as listening:
            listening.callback(
                async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, stir)
            )
            if household := loaded_household(hass):
                for source in (household.changed, *view.sources(household)):
                    listening.callback(source.add(stir))
            event = await _async_read(view, hass, msg)
            # At midnight the page must draw "today" and "yesterday" anew.
            if (shown := (event, dt_util.now().date())) != sent:
                # The page counts down by this clock, since its own may be wrong.
                connection.send_event(msg["id"], event | {"now": time.time()})
                sent = shown
            await asyncio.sleep(PAUSE_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(view.every):
                    await stale.wait()


async def _async_read(view: View, hass: HomeAssistant, msg: Json) -> Json:
    try:
        with as_validation_error():
            return {"data": await view.read(_household(hass), **_values(msg))}
    except HomeAssistantError as err:
        return {"error": {"message": str(err), **_translation(err)}}
    except Exception as err:
        # Left alone, the page would go on showing old figures as if they were live.
        LOGGER.exception("Could not read the panel's view %s", view.name)
        return {"error": {"message": type(err).__name__}}
