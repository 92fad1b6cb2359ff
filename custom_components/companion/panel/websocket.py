"""Serves views and commands over the websocket."""

import asyncio
from contextlib import ExitStack, suppress
from datetime import timedelta
import time

from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..runtime.household import Household, loaded_household
from ..runtime.permissions import Right, async_right_of
from ..runtime.translate import as_validation_error
from ..runtime.views import Json, View
from ..text.errors import InputError
from ..text.language import language_of
from ..text.reasons import explain, explanations
from .pieces import async_contents, pieces_in

# The least time between two messages of a subscription, however much happens.
PAUSE_SECONDS = 0.3


async def async_run(
    name: str, hass: HomeAssistant, connection: ActiveConnection, msg: Json
) -> None:
    """Carry out a command, and answer."""
    try:
        with as_validation_error():
            household = _household(hass)
            contents = await async_contents(household)
            command = next(x.commands[name] for x in contents if name in x.commands)
            result = await command(household, **_values(msg))
    except HomeAssistantError as err:
        connection.send_error(msg["id"], "refused", str(err), **_translation(err))
    else:
        connection.send_result(msg["id"], result)


def _household(hass: HomeAssistant) -> Household:
    if (household := loaded_household(hass)) is None:
        raise InputError("panel_not_running")
    return household


def _values(msg: Json) -> Json:
    return {key: value for key, value in msg.items() if key not in ("id", "type")}


def _translation(error: HomeAssistantError) -> Json:
    values = dict(error.translation_placeholders or {})
    # The reader's language need not be the home's.
    if isinstance(cause := error.__cause__, InputError):
        worded = explanations(cause.placeholders.get("reason")) or {}
        values |= {f"reason_{language}": text for language, text in worded.items()}
    return {
        "translation_key": error.translation_key,
        "translation_domain": error.translation_domain,
        "translation_placeholders": values,
    }


async def async_follow(
    name: str,
    needs: Right,
    hass: HomeAssistant,
    connection: ActiveConnection,
    msg: Json,
) -> None:
    """Send a view, and each change of it."""
    stale = asyncio.Event()
    stir = callback(lambda *_cause: stale.set())
    sent = None
    while await async_right_of(hass, connection.user.id) >= needs:
        stale.clear()
        view = None
        # Listening afresh each time follows a reload, and parts that come and go.
        with ExitStack() as listening:
            listening.callback(
                async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, stir)
            )
            if household := loaded_household(hass):
                contents = await async_contents(household)
                view = next(x.views[name] for x in contents if name in x.views)
                pieces = pieces_in(contents, view.pieces or name)
                listening.callback(household.changed.add(stir))
                for sources in (view.sources, *(x.sources for x in pieces)):
                    for source in sources(household):
                        listening.callback(source.add(stir))
            event = await _async_read(view, name, hass, msg, connection.user.id)
            # At midnight the page must draw "today" and "yesterday" anew.
            if (shown := (event, dt_util.now().date())) != sent:
                # The page counts down by this clock, since its own may be wrong.
                connection.send_event(msg["id"], event | {"now": time.time()})
                sent = shown
            await asyncio.sleep(PAUSE_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(_patience(view) if view else None):
                    await stale.wait()
    refusal = {"translation_key": "panel_not_allowed"}
    connection.send_event(msg["id"], {"error": refusal, "now": time.time()})


def _patience(view: View) -> float:
    """Return the seconds until a view is read again, which is at midnight at last."""
    midnight = dt_util.start_of_local_day(dt_util.now().date() + timedelta(1))
    return min(view.every, midnight.timestamp() - time.time())


async def _async_read(
    view: View | None, name: str, hass: HomeAssistant, msg: Json, user_id: str
) -> Json:
    try:
        with as_validation_error():
            if view is None:
                raise InputError("panel_not_running")
            values = _values(msg) | ({"user_id": user_id} if view.personal else {})
            return {"data": await view.read(_household(hass), **values)}
    except HomeAssistantError as err:
        return {"error": {"message": str(err), **_translation(err)}}
    except Exception:
        # Left alone, the page would go on showing old figures as if they were live.
        LOGGER.exception("Could not read the panel's view %s", name)
        message = explain("internal error", language_of(hass.config.language))
        return {"error": {"message": message}}
