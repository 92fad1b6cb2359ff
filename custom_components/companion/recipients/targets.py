"""Reaching one of Home Assistant's own entities or actions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
import socket
from typing import Any

import aiohttp
import probatio

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import (
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers.event import async_track_state_change_event

from ..desk.channel import NoAnswerError, RefusedError, UnreachableError
from ..desk.push import Pusher
from ..runtime.part import Part
from .refusals import TurnedAwayError

# Some integrations let these through as they are.
_NOT_CONNECTED = (
    aiohttp.ClientConnectorError,
    aiohttp.ConnectionTimeoutError,
    ConnectionRefusedError,
    socket.gaierror,
)


def available_state(hass: HomeAssistant, entity_id: str) -> State:
    """Return an entity's state. Core would skip one that is not there, and succeed."""
    state = hass.states.get(entity_id)
    if state is None:
        raise UnreachableError(f"missing: {entity_id}")
    if state.state == STATE_UNAVAILABLE:
        raise UnreachableError(f"unavailable: {entity_id}")
    return state


@asynccontextmanager
async def attempt(name: str, seconds: float) -> AsyncIterator[None]:
    """Sort failures for the desk. Their own text may hold a secret, so is left out."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except _NOT_CONNECTED as err:
        raise UnreachableError(f"failed: {name}") from err
    except TimeoutError as err:
        raise NoAnswerError(f"timed out: {name}") from err
    except ServiceValidationError as err:
        # Also raised for an action that is reloading, or a player that is off.
        raise TurnedAwayError(f"not accepted: {name}") from err
    except probatio.Invalid as err:
        raise RefusedError(f"not accepted: {name}") from err
    except HomeAssistantError as err:
        if isinstance(err.__cause__, TimeoutError):
            raise NoAnswerError(f"timed out: {name}") from err
        raise UnreachableError(f"failed: {name}") from err


async def async_call(hass: HomeAssistant, action: str, **data: Any) -> None:
    """Run an action to its end."""
    domain, _, service = action.partition(".")
    await hass.services.async_call(domain, service, data, blocking=True)


def follow_entity(part: Part, field: str, pusher: Pusher) -> None:
    """Retry when the entity in a setting comes back."""
    hass, entity_id = part.hass, part.data[field]

    @callback
    def state_changed(event: Event[EventStateChangedData]) -> None:
        before = event.data["old_state"]
        if before is None or before.state == STATE_UNAVAILABLE:
            pusher.retry_now()

    part.on_stop(async_track_state_change_event(hass, entity_id, state_changed))
