"""Making an HTTP request, and reading a body up to a limit."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, Literal

import aiohttp

from .values import frozen

type HttpCause = Literal["unreachable", "busy", "refused", "unreadable"]


class HttpError(Exception):
    """A failed request. It holds a reason code, and never the address or a header."""

    def __init__(self, cause: HttpCause, reason: str, *, sent: bool = True) -> None:
        super().__init__(reason)
        self.cause = cause
        self.reason = reason
        # The request may have arrived.
        self.sent = sent


@frozen()
class Response:
    """An answer of any status. The body is None where it passed the limit."""

    status: int
    headers: Mapping[str, str]
    body: bytes | None

    @property
    def reason(self) -> str:
        """Return the reason code for its status."""
        return f"HTTP {self.status}"

    def content(self) -> bytes:
        """Return the whole body of a 200, or raise `HttpError`."""
        if self.status != HTTPStatus.OK:
            busy = self.status == HTTPStatus.TOO_MANY_REQUESTS or self.status >= 500
            raise HttpError("busy" if busy else "refused", self.reason)
        if self.body is None:
            raise HttpError("unreadable", "too large")
        return self.body


async def async_request(
    session: aiohttp.ClientSession, method: str, url: str, *, limit: int, **options: Any
) -> Response:
    """Return the answer, or raise `HttpError` if none came. Options are aiohttp's."""
    try:
        async with session.request(method, url, **options) as response:
            fits = int(response.headers.get("Content-Length", 0)) <= limit
            body = await async_read_body(response.content, limit) if fits else None
            return Response(response.status, response.headers, body)
    # The cause is dropped: aiohttp's errors quote the address, which may hold a key.
    except aiohttp.ClientConnectorCertificateError:
        raise HttpError("unreachable", "bad certificate", sent=False) from None
    except aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError:
        raise HttpError("unreachable", "cannot connect", sent=False) from None
    except aiohttp.ClientError, TimeoutError:
        raise HttpError("unreachable", "no answer") from None


async def async_read_body(stream: aiohttp.StreamReader, limit: int) -> bytes | None:
    """Return a response's or a request's `content`, or None once it passes `limit`."""
    body = bytearray()
    # Home Assistant Cloud's stand-in for a stream has only `read`.
    while chunk := await stream.read(2**16):
        body += chunk
        if len(body) > limit:
            return None
    return bytes(body)
