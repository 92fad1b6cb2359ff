"""The one address to which every LINE account posts. Its signature is the key."""

from http import HTTPStatus
from typing import TYPE_CHECKING

from aiohttp import web

from homeassistant.components.http import KEY_HASS
from homeassistant.core import HomeAssistant
from homeassistant.util.json import json_loads_object

from ...runtime.household import loaded_household
from ...runtime.http import async_read_body
from ...runtime.late import LateModule
from ...storage.journal import NotRecordedError
from .const import INBOX, PATH, WEBHOOK_ID
from .events import is_signed, read_event
from .pairing import PAIRINGS
from .pictures import public_url
from .recipient import LINE_RECIPIENTS

if TYPE_CHECKING:
    from . import cloudhook
else:
    cloudhook = LateModule(__package__, "cloudhook")

MAX_BODY = 2**20


async def async_post(request: web.Request) -> web.Response:
    """Take events."""
    return await async_handle(request.app[KEY_HASS], WEBHOOK_ID, request)


async def async_address(hass: HomeAssistant) -> str | None:
    """Return the address to give to LINE, if Home Assistant can be reached."""
    if "cloud" in hass.config.components and (
        relayed := await cloudhook.async_address(hass)
    ):
        return relayed
    base = public_url(hass)
    return base and base + PATH


async def async_handle(
    hass: HomeAssistant, _webhook_id: str, request: web.Request
) -> web.Response:
    """Take events, as a webhook of core does."""
    if (body := await async_read_body(request.content, MAX_BODY)) is None:
        return web.Response(status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    signature = request.headers.get("X-Line-Signature", "")
    return web.Response(status=await _async_take(hass, body, signature))


async def _async_take(hass: HomeAssistant, body: bytes, signature: str) -> HTTPStatus:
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
    inbox = await household[INBOX].async_get()
    try:
        for event in filter(None, map(read_event, events)):
            await inbox.async_take(event, recipients, pairings)
    except NotRecordedError:
        return HTTPStatus.SERVICE_UNAVAILABLE
    return HTTPStatus.OK
