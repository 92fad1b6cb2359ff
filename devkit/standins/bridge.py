"""An owner's bridge, as docs/robohon.md describes it."""

from collections.abc import Iterable
from typing import Any, override

from aiohttp import web

from .base import StandIn

FIELDS = {"id", "text", "speech", "emotion", "motion", "level", "kind"}


class Bridge(StandIn):
    """Speaks each idempotency key once."""

    def __init__(self) -> None:
        super().__init__()
        self.token: str | None = None
        self.received: dict[str, dict[str, Any]] = {}
        # Ways in which Companion broke the protocol.
        self.violations: list[str] = []
        # The text that it accepted under a key, and another that then came under it.
        self.changed: list[tuple[list[str], list[str]]] = []

    @property
    def spoken(self) -> list[dict[str, Any]]:
        """Return the bodies that it accepted, in order."""
        return list(self.received.values())

    @property
    def texts(self) -> list[str]:
        """Return their lines."""
        return [body["text"] for body in self.received.values()]

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [web.post("/", self._speak)]

    async def _speak(self, request: web.Request) -> web.Response:
        if (
            self.token
            and request.headers.get("Authorization") != f"Bearer {self.token}"
        ):
            return web.Response(status=401)
        key, body = request.headers["Idempotency-Key"], await request.json()
        if set(body) - {"listen"} != FIELDS:
            self.violations.append(f"fields {sorted(body)}")
        if key not in self.received:
            self.received[key] = body
            self.show(f"RoBoHoN ({body['emotion']}): {body['speech']}")
        elif self.received[key] != body:
            self.violations.append(f"the body of {key} changed")
            self.changed.append(([self.received[key]["text"]], [body["text"]]))
            if self.received[key]["id"] != body["id"]:
                self.violations.append(f"{key} came again with another id")
        return web.Response(status=204)
