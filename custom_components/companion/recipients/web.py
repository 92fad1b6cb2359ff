"""One HTTP request, with its failures sorted the way the desk needs them."""

from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import aiohttp

from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util.json import json_loads_object

from ..desk.channel import (
    NoAnswerError,
    RefusedError,
    SendError,
    TokenRejectedError,
    UnreachableError,
)
from ..text.errors import InputError
from .refusals import TurnedAwayError, token_rejected

TIMEOUT = aiohttp.ClientTimeout(total=15, sock_connect=5)
MAX_ANSWER = 256 * 1024

# These find fault with the message. Any other refusal is about the far end, and passes.
_BAD_MESSAGE = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.CONTENT_TOO_LARGE,
    HTTPStatus.UNPROCESSABLE_CONTENT,
)


@dataclass(frozen=True, slots=True)
class Answer:
    """A status, the start of the body, and the headers."""

    status: int
    body: bytes
    headers: Mapping[str, str]

    def json(self) -> dict[str, Any]:
        """Return the object in a 2xx answer."""
        self.raise_for_status()
        try:
            return json_loads_object(self.body)
        except ValueError as err:
            raise UnreachableError("unexpected answer") from err

    def raise_for_status(self, *, insist: bool = False) -> None:
        """Raise what a status other than 2xx means. To `insist` is to never give up."""
        status, reason = self.status, f"HTTP {self.status}"
        if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
            return
        if status == HTTPStatus.UNAUTHORIZED:
            raise token_rejected(reason, insist=insist)
        if status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS):
            raise UnreachableError(reason)
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise NoAnswerError(reason)
        if status in _BAD_MESSAGE and not insist:
            raise RefusedError(reason)
        raise TurnedAwayError(reason)


async def async_request(
    hass: HomeAssistant,
    method: str,
    url: str,
    *,
    token: str | None = None,
    headers: Mapping[str, str] | None = None,
    json: Any = None,
) -> Answer:
    """Make a request. Errors name only their kind, as an address may hold a secret."""
    authorization = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        async with async_get_clientsession(hass).request(
            method,
            url,
            headers={**authorization, **(headers or {})},
            json=json,
            timeout=TIMEOUT,
            # A redirected POST turns into a GET, whose 200 would pass for a delivery.
            allow_redirects=False,
        ) as response:
            body = b""
            async for chunk in response.content.iter_chunked(MAX_ANSWER):
                if len(body := body + chunk) >= MAX_ANSWER:
                    break
            return Answer(response.status, body, response.headers)
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as err:
        raise UnreachableError("cannot connect") from err
    except (aiohttp.ClientError, TimeoutError) as err:
        raise NoAnswerError("no answer") from err


def as_input_error(error: SendError) -> InputError:
    """Return what a form says when checking a recipient fails."""
    if isinstance(error, TokenRejectedError):
        return InputError("invalid_token").at("token")
    refused = isinstance(error, RefusedError | TurnedAwayError)
    key = "request_refused" if refused else "cannot_connect"
    return InputError(key, reason=error.reason)
