"""Which terminal a request is from, and where a terminal finds Home Assistant."""

from collections.abc import Mapping
from hmac import compare_digest
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any

from aiohttp import web
from yarl import URL

from homeassistant.const import CONF_ADDRESS, CONF_TOKEN
from homeassistant.core import HomeAssistant
from homeassistant.helpers.http import KEY_HASS, current_request
from homeassistant.util.network import is_ip_address, is_private

from ...runtime.household import loaded_household
from ...runtime.http import async_read_body
from ...runtime.network import is_from_home
from ...text.errors import InputError
from .terminal import TERMINALS, Terminal

CONF_LOCAL_ONLY = "local_only"
TOKEN_HEADER = "X-Companion-Token"

_STATUSES = {
    "terminal_unknown": HTTPStatus.UNAUTHORIZED,
    "terminal_not_local": HTTPStatus.FORBIDDEN,
    "terminal_busy": HTTPStatus.TOO_MANY_REQUESTS,
    "terminal_starting": HTTPStatus.SERVICE_UNAVAILABLE,
}


def status_of(error: InputError) -> HTTPStatus:
    """Return the status to answer with.

    It is returned and not raised: core counts a raised 401 as a failed login, and
    would ban the address of a robot that still polls with its old token.
    """
    return _STATUSES.get(error.key, HTTPStatus.BAD_REQUEST)


async def async_terminals(hass: HomeAssistant, subentry_type: str) -> list[Terminal]:
    """Return the terminals of a type, once any change to their settings has taken."""
    if (household := loaded_household(hass)) is None:
        raise InputError("terminal_starting")

    def running() -> list[Terminal]:
        return [x for x in household.all(TERMINALS) if x.part.type == subentry_type]

    stored = household.entry.get_subentries_of_type(subentry_type)
    if {x.part.id: x.part.data for x in running()} != {
        x.subentry_id: x.data for x in stored
    }:
        await household.async_sync()
    return running()


async def async_admit(request: web.Request, subentry_type: str, token: str) -> Terminal:
    """Return the terminal that a token opens, if it may be opened from there."""
    given = token.strip().encode(errors="replace")
    hass = request.app[KEY_HASS]
    for terminal in await async_terminals(hass, subentry_type):
        data = terminal.part.data
        if compare_digest(given, data[CONF_TOKEN].encode()):
            if data.get(CONF_LOCAL_ONLY, True) and not is_from_home(
                hass, request.remote
            ):
                raise InputError("terminal_not_local")
            return terminal
    raise InputError("terminal_unknown")


async def async_body(request: web.Request, limit: int) -> bytes:
    """Return a request's body, refusing one of more than `limit` bytes."""
    if (body := await async_read_body(request.content, limit)) is None:
        raise InputError("terminal_too_large", limit=limit)
    return body


def home_address(hass: HomeAssistant, data: Mapping[str, Any]) -> str:
    """Return Home Assistant's address as a terminal with these settings reaches it."""
    if chosen := data.get(CONF_ADDRESS):
        return str(chosen)
    internal = URL(hass.config.internal_url or "")
    # The robot's Android and old browsers cannot look up a .local name.
    if internal.host and not internal.host.endswith(".local"):
        return str(internal.origin())
    # In a container, the owner's browser knows the address and the machine does not.
    if (request := current_request.get()) and _is_home_ip(request.url.host or ""):
        return str(request.url.origin())
    api = hass.config.api
    assert api is not None, "Companion depends on http"
    if api.use_ssl and hass.config.external_url:
        # The certificate is for this name.
        return hass.config.external_url
    scheme = "https" if api.use_ssl else "http"
    return str(URL.build(scheme=scheme, host=api.local_ip, port=api.port))


def _is_home_ip(host: str) -> bool:
    return is_ip_address(host) and is_private(ip_address(host))
