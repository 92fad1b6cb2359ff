"""An AITuberKit server and its browser tab."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
import re
from typing import Any, override

from aiohttp import web

from .base import StandIn

KEY = "stand-in-key"
CLIENT_ID = "living-room"

_LISTED_FOR = timedelta(seconds=90)
_TAGS = re.compile(
    r"^\[(neutral|happy|angry|sad|relaxed|surprised)\](\[motion:"
    r"(think|cheer|cross|mouth_cover|crossed_arms|bow|shrug|shy|wave|clap)\])?",
    re.MULTILINE,
)


class Aituber(StandIn):
    """Accepts every line, like the real one, and loses it if no tab is open."""

    def __init__(self) -> None:
        super().__init__()
        self.key: str | None = KEY
        self.capabilities = ["presentation", "chat", "speech"]
        self.other_tabs: list[dict[str, Any]] = []
        # In seconds. A browser slows a tab in the background.
        self.reports_every = 1
        # How far its clock is ahead.
        self.skew = timedelta()
        # With their tags.
        self.received: list[str] = []
        # Ways in which Companion broke the contract.
        self.violations: list[str] = []
        self._closed_at: datetime | None = None

    @property
    def texts(self) -> list[str]:
        """Return the lines as the screen shows them."""
        return [_TAGS.sub("", text) for text in self.received]

    def close_tab(self) -> None:
        """Stop reporting. The tab stays listed for a while."""
        self._closed_at = self._now()

    def open_tab(self) -> None:
        """Report again."""
        self._closed_at = None

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.get("/api/v1/receivers/", self._receivers),
            web.post("/api/v1/speak/", self._speak),
        ]

    def _now(self) -> datetime:
        return datetime.now(UTC) + self.skew

    def _authorise(self, request: web.Request) -> None:
        if self.key is None:
            raise web.HTTPServiceUnavailable(text='{"code": "API_KEY_NOT_CONFIGURED"}')
        if request.headers.get("Authorization") != f"Bearer {self.key}":
            raise web.HTTPUnauthorized(text='{"code": "INVALID_API_KEY"}')

    async def _receivers(self, request: web.Request) -> web.Response:
        self._authorise(request)
        now = self._now()
        since = timedelta(seconds=int(now.timestamp()) % self.reports_every)
        seen = self._closed_at or now - since
        tab: dict[str, Any] = {
            "receiverId": "tab-1",
            "configuredClientId": CLIENT_ID,
            "displayName": "AITuberKit",
            "kind": "browser",
            "capabilities": self.capabilities,
            "connected": True,
            "isSpeaking": False,
            "lastSeenAt": f"{seen:%Y-%m-%dT%H:%M:%S}.000Z",
        }
        own = [tab] if now - seen <= _LISTED_FOR else []
        return web.json_response(
            {"ok": True, "receivers": self.other_tabs + own},
            headers={"Date": format_datetime(now, usegmt=True)},
        )

    async def _speak(self, request: web.Request) -> web.Response:
        self._authorise(request)
        text = (await request.json())["text"]
        if re.search(r"\[|```", _TAGS.sub("", text)):
            self.violations.append(f"part of {text!r} is not spoken")
        if self._closed_at or request.query.get("receiverId") != "tab-1":
            self.violations.append(f"no tab is open for {text!r}")
        else:
            self.received.append(text)
            self.show(f"AITuberKit: {text}")
        return web.json_response({"ok": True, "queued": ["1"], "count": 1}, status=202)
