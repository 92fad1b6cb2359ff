"""The few Messaging API calls that Companion makes."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from http import HTTPStatus
from typing import Any, Self

from homeassistant.const import CONF_TOKEN
from homeassistant.core import HomeAssistant

from ...desk.channel import QuotaSpentError, UnreachableError
from ...runtime.http import Response
from ...runtime.values import frozen
from ..web import async_ask, json_of, raise_for_status
from .const import CONF_API_URL

DEFAULT_API_URL = "https://api.line.me"

_LOOKUPS = {
    "U": "profile/{}",
    "C": "group/{}/summary",
    "R": "room/{}/members/count",
}
_MEMBERS = {"C": "group/{}/members/count", "R": "room/{}/members/count"}


@frozen()
class LineApi:
    """One channel access token at one address. Equal ones are one account."""

    hass: HomeAssistant
    url: str
    token: str = field(repr=False)

    @classmethod
    def of(cls, hass: HomeAssistant, data: Mapping[str, Any]) -> Self:
        """Return the API in a recipient's settings."""
        url = data.get(CONF_API_URL, DEFAULT_API_URL)
        return cls(hass, url.rstrip("/"), data[CONF_TOKEN])

    async def async_check_token(self) -> None:
        """Raise unless LINE accepts the token."""
        raise_for_status(await self._async_call("GET", "info"))

    async def async_knows(self, to: str) -> bool:
        """Return whether a person is a friend, or the account is in a group."""
        answer = await self._async_call("GET", _LOOKUPS[to[0]].format(to))
        if answer.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND):
            return False
        raise_for_status(answer)
        return True

    async def async_people(self, to: str) -> int:
        """Return how many people a push reaches, which is what it costs."""
        if path := _MEMBERS.get(to[0]):
            return _count(await self._async_get(path.format(to)), "count")
        return 1

    async def async_limit(self) -> int | None:
        """Return the month's allowance, if there is a limit."""
        quota = await self._async_get("message/quota")
        return None if quota.get("type") == "none" else _count(quota, "value")

    async def async_used(self) -> int:
        """Return about how much of the allowance is used."""
        return _count(await self._async_get("message/quota/consumption"), "totalUsage")

    async def async_push(
        self,
        to: str,
        messages: Sequence[dict[str, Any]],
        retry_key: str,
        *,
        insist: bool,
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
        spent = b"monthly limit" in (answer.body or b"")
        if spent and answer.status == HTTPStatus.TOO_MANY_REQUESTS:
            raise QuotaSpentError("monthly limit")
        raise_for_status(answer, insist=insist)

    async def async_reply(
        self, reply_token: str, messages: Sequence[dict[str, Any]]
    ) -> None:
        """Answer an event, which costs nothing and takes no retry key."""
        body = {"replyToken": reply_token, "messages": messages}
        raise_for_status(await self._async_call("POST", "message/reply", json=body))

    async def _async_get(self, path: str) -> dict[str, Any]:
        return json_of(await self._async_call("GET", path))

    async def _async_call(self, method: str, path: str, **request: Any) -> Response:
        url = f"{self.url}/v2/bot/{path}"
        return await async_ask(self.hass, method, url, token=self.token, **request)


def _count(answer: Mapping[str, Any], name: str) -> int:
    if isinstance(count := answer.get(name), int):
        return count
    raise UnreachableError("unexpected answer")
