"""What the outcome of a channel's HTTP request means to the desk."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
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
from ..runtime.http import HttpError, Response, async_request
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


def json_of(answer: Response) -> dict[str, Any]:
    """Return the object in a 2xx answer."""
    raise_for_status(answer)
    try:
        return json_loads_object(answer.body or b"")
    except ValueError as err:
        raise UnreachableError("unexpected answer") from err


def raise_for_status(answer: Response, *, insist: bool = False) -> None:
    """Raise what a status other than 2xx means. To `insist` is to never give up."""
    status = answer.status
    if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
        return
    if status == HTTPStatus.UNAUTHORIZED:
        raise token_rejected(answer.reason, insist=insist)
    if status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS):
        raise UnreachableError(answer.reason)
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise NoAnswerError(answer.reason)
    if status in _BAD_MESSAGE and not insist:
        raise RefusedError(answer.reason)
    raise TurnedAwayError(answer.reason)


async def async_ask(
    hass: HomeAssistant,
    method: str,
    url: str,
    *,
    token: str | None = None,
    headers: Mapping[str, str] | None = None,
    json: Any = None,
) -> Response:
    """Return the far end's answer, or raise a `SendError` if none came."""
    authorization = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        return await async_request(
            async_get_clientsession(hass),
            method,
            url,
            limit=MAX_ANSWER,
            headers={**authorization, **(headers or {})},
            json=json,
            timeout=TIMEOUT,
            # A redirected POST turns into a GET, whose 200 would pass for a delivery.
            allow_redirects=False,
        )
    except HttpError as err:
        raise (NoAnswerError if err.sent else UnreachableError)(err.reason) from err


@contextmanager
def as_input_error() -> Iterator[None]:
    """Raise what a form says when checking a recipient fails."""
    try:
        yield
    except TokenRejectedError as err:
        raise InputError("invalid_token").at("token") from err
    except (RefusedError, TurnedAwayError) as err:
        raise InputError("request_refused", reason=err.reason) from err
    except SendError as err:
        raise InputError("cannot_connect", reason=err.reason) from err
