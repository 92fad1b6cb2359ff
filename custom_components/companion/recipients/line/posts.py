"""Checking who signed a post from LINE, and handing its events to the inbox."""

from http import HTTPStatus

from homeassistant.core import HomeAssistant
from homeassistant.util.json import json_loads_object

from ...runtime.household import loaded_household
from ...storage.journal import NotRecordedError
from .events import is_signed, read_event
from .inbox import INBOX
from .pairing import PAIRINGS
from .recipient import LINE_RECIPIENTS


async def async_take(hass: HomeAssistant, body: bytes, signature: str) -> HTTPStatus:
    """Take a post's events, and return the status to answer with."""
    if (household := loaded_household(hass)) is None:
        return HTTPStatus.SERVICE_UNAVAILABLE
    recipients = [
        each
        for each in household.all(LINE_RECIPIENTS)
        if each.secret and is_signed(body, signature, each.secret)
    ]
    pairings = [
        each
        for each in hass.data.get(PAIRINGS, {}).values()
        if is_signed(body, signature, each.secret)
    ]
    if not recipients and not pairings:
        return HTTPStatus.FORBIDDEN
    for pairing in pairings:
        pairing.heard = True
    try:
        events = json_loads_object(body).get("events")
    except ValueError:
        events = None
    if not isinstance(events, list):
        return HTTPStatus.BAD_REQUEST
    try:
        for event in filter(None, map(read_event, events)):
            await household[INBOX].async_take(event, recipients, pairings)
    except NotRecordedError:
        return HTTPStatus.SERVICE_UNAVAILABLE
    return HTTPStatus.OK
