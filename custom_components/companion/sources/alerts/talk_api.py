"""The two calls of Nextcloud Talk's API that a listener needs."""

from base64 import b64encode
from collections.abc import Mapping
from http import HTTPStatus
import re
from typing import Any

from aiohttp import ClientSession, ClientTimeout
import orjson

from ...runtime.http import HttpError, async_request
from ...runtime.values import frozen
from ...text.errors import InputError

POLL_SECONDS = 30
_TIMEOUT = ClientTimeout(total=POLL_SECONDS + 15, connect=10)
_PAGE = 100
# Above a full page of the longest messages, each quoting another.
_MAX_BYTES = 50_000_000
_API = "/ocs/v2.php/apps/spreed/api"
# Listening must leave no trace: no read marker, cleared notification or "online".
_UNSEEN = {"setReadMarker": 0, "markNotificationsAsRead": 0, "noStatusUpdate": 1}
_PLACEHOLDER = r"\{([\w-]+)\}"
_REFUSALS = {
    "HTTP 401": "talk_bad_password",
    "HTTP 404": "talk_not_found",
    "HTTP 429": "talk_throttled",
}


class TalkError(InputError):
    """The server did not give what was asked for."""

    def __init__(self, key: str, reason: str = "unexpected answer") -> None:
        super().__init__(key, reason=reason)
        self.reason = reason


@frozen()
class ChatMessage:
    """Something that a person or a bot wrote."""

    id: int
    sent: float
    text: str


class TalkClient:
    """One account on one server."""

    def __init__(
        self, session: ClientSession, url: str, username: str, password: str
    ) -> None:
        self._session = session
        self._url = url
        login = b64encode(f"{username}:{password}".encode()).decode()
        self._headers = {
            "Authorization": f"Basic {login}",
            "OCS-APIRequest": "true",
            "Accept": "application/json",
        }

    async def async_rooms(self) -> dict[str, str]:
        """Return the names of the account's rooms, by token."""
        rooms, _ = await self._async_get("v4/room", {"noStatusUpdate": 1})
        try:
            return {str(room["token"]): str(room["displayName"]) for room in rooms}
        except (KeyError, TypeError) as err:
            raise TalkError("talk_not_found") from err

    async def async_latest(self, room: str) -> int:
        """Return the cursor that lies after everything said so far."""
        query = {**_UNSEEN, "lookIntoFuture": 0, "limit": 1}
        _, cursor = await self._async_chat(room, query)
        return cursor

    async def async_wait(self, room: str, cursor: int) -> tuple[list[ChatMessage], int]:
        """Wait for what is said after a cursor. Return it, and the next cursor."""
        query = {
            **_UNSEEN,
            "lookIntoFuture": 1,
            "lastKnownMessageId": cursor,
            "timeout": POLL_SECONDS,
            "limit": _PAGE,
        }
        messages, last = await self._async_chat(room, query)
        return [each for each in messages if each.id > cursor], max(cursor, last)

    async def _async_chat(
        self, room: str, query: Mapping[str, int]
    ) -> tuple[list[ChatMessage], int]:
        items, last_given = await self._async_get(f"v1/chat/{room}", query)
        try:
            messages = [
                ChatMessage(int(item["id"]), float(item["timestamp"]), _text(item))
                for item in items
                if item["messageType"] == "comment" and not item.get("systemMessage")
            ]
            last = max([int(last_given or 0), *(int(item["id"]) for item in items)])
        except (AttributeError, KeyError, TypeError, ValueError) as err:
            raise TalkError("talk_not_found") from err
        return sorted(messages, key=lambda message: message.id), last

    async def _async_get(
        self, path: str, query: Mapping[str, int]
    ) -> tuple[Any, str | None]:
        try:
            response = await async_request(
                self._session,
                "GET",
                f"{self._url}{_API}/{path}",
                limit=_MAX_BYTES,
                params=query,
                headers=self._headers,
                timeout=_TIMEOUT,
            )
            if response.status == HTTPStatus.NOT_MODIFIED:
                return [], None
            data = orjson.loads(response.content())["ocs"]["data"]
        except HttpError as err:
            key = _REFUSALS.get(err.reason, "cannot_connect")
            raise TalkError(key, err.reason) from err
        except (KeyError, TypeError, ValueError) as err:
            raise TalkError("talk_not_found") from err
        return data, response.headers.get("X-Chat-Last-Given")


def _text(item: Mapping[str, Any]) -> str:
    """Fill in mentions and file names in one pass, leaving other braces alone."""
    # PHP sends an empty map as a list.
    parameters = item.get("messageParameters") or {}
    return re.sub(
        _PLACEHOLDER,
        lambda found: str(parameters.get(found[1], {}).get("name", found[0])),
        item["message"],
    )
