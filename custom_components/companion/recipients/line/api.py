"""The few Messaging API calls that Companion makes."""

from collections.abc import Iterator, Sequence
from http import HTTPStatus
from typing import Any

from homeassistant.core import HomeAssistant

from ...desk.channel import QuotaSpentError
from ..web import Answer, async_request

DEFAULT_API_URL = "https://api.line.me"
# In UTF-16 code units.
MAX_TEXT = 5000

_LOOKUPS = {
    "U": "profile/{}",
    "C": "group/{}/summary",
    "R": "room/{}/members/count",
}


class LineApi:
    """One channel access token at one address."""

    def __init__(self, hass: HomeAssistant, api_url: str, token: str) -> None:
        self._hass = hass
        self._base = f"{api_url.rstrip('/')}/v2/bot/"
        self._token = token

    async def async_check_token(self) -> None:
        """Raise unless LINE accepts the token."""
        (await self._async_call("GET", "info")).raise_for_status()

    async def async_knows(self, to: str) -> bool:
        """Return whether a person is a friend, or the account is in a group."""
        answer = await self._async_call("GET", _LOOKUPS[to[0]].format(to))
        if answer.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND):
            return False
        answer.raise_for_status()
        return True

    async def async_push(
        self, to: str, messages: Sequence[dict[str, Any]], retry_key: str
    ) -> None:
        """Return once LINE has accepted the messages, now or on an earlier try."""
        answer = await self._async_call(
            "POST",
            "message/push",
            headers={"X-Line-Retry-Key": retry_key},
            json={"to": to, "messages": messages},
        )
        if answer.status == HTTPStatus.CONFLICT:
            return
        if (
            answer.status == HTTPStatus.TOO_MANY_REQUESTS
            and b"monthly limit" in answer.body
        ):
            raise QuotaSpentError("monthly limit")
        answer.raise_for_status()

    async def _async_call(self, method: str, path: str, **request: Any) -> Answer:
        return await async_request(
            self._hass, method, self._base + path, token=self._token, **request
        )


def text_messages(text: str) -> Iterator[dict[str, Any]]:
    """Yield text as `text` objects, in which braces mean nothing, split to fit."""
    while text:
        piece = text.encode("utf-16-le")[: 2 * MAX_TEXT].decode("utf-16-le", "ignore")
        if len(piece) < len(text):
            # Never in the middle of a figure.
            piece = piece.rstrip("0123456789.,") or piece
        yield {"type": "text", "text": piece}
        text = text[len(piece) :]
