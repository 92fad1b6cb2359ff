"""Nextcloud Talk's room list and chat, as its API documentation describes them."""

import asyncio
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
import time
from typing import Any, override

from aiohttp import web

from .base import StandIn

USERNAME = "watch"
PASSWORD = "合言葉-app-password"
ROOM = "ab12cd34"
OTHER_ROOM = "ef56gh78"

_API = "/ocs/v2.php/apps/spreed/api"
_LONGEST_WAIT = 30
# What a request has to say so as to leave no trace, since the defaults all do.
_UNSEEN = {"setReadMarker": "0", "markNotificationsAsRead": "0", "noStatusUpdate": "1"}


class Talk(StandIn):
    """One account's view of a server."""

    def __init__(self) -> None:
        super().__init__()
        self.password = PASSWORD
        self.rooms = {ROOM: "サーバ監視", OTHER_ROOM: "家族"}
        self.messages: list[dict[str, Any]] = []
        # The cursors of the long polls that are being held.
        self.waiting: list[int] = []
        self.violations: list[str] = []
        self._news = asyncio.Event()
        self._stopping = False

    def say(self, text: str, **fields: Any) -> None:
        """Add a message to a room, by default the first."""
        self.messages.append(
            {
                "id": len(self.messages) + 1,
                "token": ROOM,
                "timestamp": int(time.time()),
                "messageType": "comment",
                "systemMessage": "",
                "message": text,
                "messageParameters": [],
                **fields,
            }
        )
        self._wake()

    def _wake(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    @override
    async def stop(self) -> None:
        self._stopping = True
        self._wake()
        await super().stop()
        self._stopping = False

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.get(f"{_API}/v4/room", self._list_rooms),
            web.get(f"{_API}/v1/chat/{{token}}", self._chat),
        ]

    def _admit(self, request: web.Request, *flags: str) -> None:
        if request.headers.get("OCS-APIRequest") != "true":
            self.violations.append("no OCS-APIRequest header")
        self.violations += [x for x in flags if request.query.get(x) != _UNSEEN[x]]
        login = b64encode(f"{USERNAME}:{self.password}".encode()).decode()
        if request.headers.get("Authorization") != f"Basic {login}":
            raise web.HTTPUnauthorized

    async def _list_rooms(self, request: web.Request) -> web.Response:
        self._admit(request, "noStatusUpdate")
        return _ocs([{"token": x, "displayName": y} for x, y in self.rooms.items()])

    async def _chat(self, request: web.Request) -> web.Response:
        self._admit(request, *_UNSEEN)
        if (room := request.match_info["token"]) not in self.rooms:
            raise web.HTTPNotFound
        query = request.query
        cursor = int(query.get("lastKnownMessageId", 0))
        if query["lookIntoFuture"] == "0":
            found = self._after(room, 0)[::-1]
        else:
            await self._wait(room, cursor, min(int(query["timeout"]), _LONGEST_WAIT))
            found = self._after(room, cursor)
        if not (page := found[: int(query.get("limit", 100))]):
            return web.Response(status=304)
        response = _ocs([each for each in page if not each.get("hidden")])
        response.headers["X-Chat-Last-Given"] = str(page[-1]["id"])
        return response

    async def _wait(self, room: str, cursor: int, seconds: int) -> None:
        self.waiting.append(cursor)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not (self._stopping or self._after(room, cursor)):
                        await self._news.wait()
        finally:
            self.waiting.remove(cursor)

    def _after(self, room: str, cursor: int) -> list[dict[str, Any]]:
        return [each for each in self.messages[cursor:] if each["token"] == room]


def _ocs(data: list[dict[str, Any]]) -> web.Response:
    meta = {"status": "ok", "statuscode": 200, "message": "OK"}
    return web.json_response({"ocs": {"meta": meta, "data": data}})
