"""The LINE Messaging API, which checks requests against LINE's OpenAPI file."""

import base64
from collections.abc import Iterable, Iterator
import hmac
import json
import time
from typing import Any, override
import uuid

from aiohttp import web

from .base import StandIn
from .line_schema import components, schema_errors

TOKEN = "stand-in-token"
SECRET = "stand-in-secret"
USER = "U" + "0123456789abcdef" * 2
GROUP = "C" + "0123456789abcdef" * 2
BOT = "U" + "f" * 32
GROUP_SIZE = 4
MAX_TEXT = 5000

type Json = dict[str, Any]


def _texts(requests: Iterable[Json]) -> list[str]:
    messages = (each for request in requests for each in request["messages"])
    return [each["text"] for each in messages if each["type"] == "text"]


def _postbacks(value: Any) -> Iterator[Json]:
    if isinstance(value, dict) and value.get("type") == "postback":
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _postbacks(each)


def _message_errors(schema_name: str, body: Json) -> list[str]:
    errors = schema_errors("messaging-api", schema_name, body)
    if not 0 < len(body["messages"]) <= 5:
        errors.append("a request holds 1 to 5 messages")
    for text in _texts([body]):
        if not text.strip() or len(text.encode("utf-16-le")) > 2 * MAX_TEXT:
            errors.append("text is empty or too long")
    for button in _postbacks(body):
        if len(button["label"]) > 20 or len(button["data"]) > 300:
            errors.append("a button's label or data is too long")
    return errors


class Line(StandIn):
    """Accepts each retry key once, and counts the monthly allowance."""

    def __init__(self) -> None:
        super().__init__()
        self.token = TOKEN
        self.known = {USER, GROUP}
        self.quota: int | None = None
        self.used = 0
        self.pushes: dict[str, Json] = {}
        self.replied: list[Json] = []
        # Ways in which Companion broke the contract.
        self.violations: list[str] = []
        # The texts that it accepted under a key, and others that then came under it.
        self.changed: list[tuple[list[str], list[str]]] = []
        self._reply_tokens: set[str] = set()
        components("messaging-api")

    @property
    def texts(self) -> list[str]:
        """Return the text of each pushed message, in order."""
        return _texts(self.pushes.values())

    @property
    def replies(self) -> list[str]:
        """Return the text of each reply, in order."""
        return _texts(self.replied)

    @property
    def last_messages(self) -> list[Json]:
        """Return the message objects of the latest push."""
        messages: list[Json] = next(reversed(self.pushes.values()))["messages"]
        return messages

    @property
    def buttons(self) -> dict[str, str]:
        """Return the data of the latest push's buttons, by label."""
        return {x["label"]: x["data"] for x in _postbacks(self.last_messages)}

    def event(self, event_type: str, chat: str = USER, **fields: Any) -> Json:
        """Return a webhook event, whose reply token it will accept once."""
        self._reply_tokens.add(reply_token := uuid.uuid4().hex)
        source = {"type": "user", "userId": chat}
        if chat.startswith("C"):
            source = {"type": "group", "groupId": chat}
        event = {
            "type": event_type,
            "mode": "active",
            "timestamp": int(time.time() * 1000),
            "webhookEventId": uuid.uuid4().hex,
            "deliveryContext": {"isRedelivery": False},
            "replyToken": reply_token,
            "source": source,
            **fields,
        }
        self.violations += schema_errors("webhook", "Event", event)
        return event

    def typed(self, text: str, chat: str = USER, **fields: Any) -> Json:
        """Return the event for a text message."""
        message = {"type": "text", "id": "1", "quoteToken": "q", "text": text}
        return self.event("message", chat, message=message | fields)

    def pressed(self, label: str, chat: str = USER) -> Json:
        """Return the event for a button of the latest push."""
        return self.event("postback", chat, postback={"data": self.buttons[label]})

    @staticmethod
    def signed(*events: Any, secret: str = SECRET) -> Json:
        """Return the `data` and `headers` with which LINE would post events."""
        request = {"destination": BOT, "events": events}
        body = json.dumps(request, ensure_ascii=False).encode()
        signature = base64.b64encode(hmac.digest(secret.encode(), body, "sha256"))
        return {"data": body, "headers": {"x-line-signature": signature.decode()}}

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.get("/v2/bot/info", self._info),
            web.get("/v2/bot/profile/{id}", self._look_up),
            web.get("/v2/bot/group/{id}/summary", self._look_up),
            web.get("/v2/bot/group/{id}/members/count", self._members),
            web.get("/v2/bot/message/quota", self._limit),
            web.get("/v2/bot/message/quota/consumption", self._consumption),
            web.post("/v2/bot/message/push", self._push),
            web.post("/v2/bot/message/reply", self._reply),
        ]

    def _authorise(self, request: web.Request) -> None:
        if request.headers.get("Authorization") != f"Bearer {self.token}":
            raise web.HTTPUnauthorized(text='{"message": "Authentication failed"}')

    def _answer(self, request: web.Request, **body: Any) -> web.Response:
        self._authorise(request)
        return web.json_response(body)

    def _refuse(self, errors: list[str]) -> web.Response:
        self.violations += errors
        return web.json_response({"message": errors[0]}, status=400)

    async def _info(self, request: web.Request) -> web.Response:
        return self._answer(request, userId=BOT, displayName="Companion")

    async def _look_up(self, request: web.Request) -> web.Response:
        self._authorise(request)
        if request.match_info["id"] not in self.known:
            return web.json_response({"message": "Not found"}, status=404)
        return web.json_response({"displayName": "Family"})

    async def _members(self, request: web.Request) -> web.Response:
        return self._answer(request, count=GROUP_SIZE)

    async def _limit(self, request: web.Request) -> web.Response:
        if self.quota is None:
            return self._answer(request, type="none")
        return self._answer(request, type="limited", value=self.quota)

    async def _consumption(self, request: web.Request) -> web.Response:
        return self._answer(request, totalUsage=self.used)

    async def _push(self, request: web.Request) -> web.Response:
        self._authorise(request)
        body, key = await request.json(), request.headers["X-Line-Retry-Key"]
        errors = _message_errors("PushMessageRequest", body)
        if str(uuid.UUID(key)) != key:
            errors.append("the retry key is not a UUID")
        if errors:
            return self._refuse(errors)
        if accepted := self.pushes.get(key):
            if accepted != body:
                self.violations.append(f"the body of {key} changed")
                self.changed.append((_texts([accepted]), _texts([body])))
            message = "The retry key is already accepted"
            return web.json_response({"message": message}, status=409)
        cost = GROUP_SIZE if body["to"].startswith("C") else 1
        if self.quota is not None and self.used + cost > self.quota:
            message = "You have reached your monthly limit."
            return web.json_response({"message": message}, status=429)
        self.used += cost
        self.pushes[key] = body
        for text in _texts([body]):
            self.show(f"LINE: {text}")
        return web.json_response({"sentMessages": [{"id": str(self.used)}]})

    async def _reply(self, request: web.Request) -> web.Response:
        self._authorise(request)
        body = await request.json()
        errors = _message_errors("ReplyMessageRequest", body)
        if "X-Line-Retry-Key" in request.headers:
            errors.append("a reply takes no retry key")
        if body["replyToken"] not in self._reply_tokens:
            errors.append("the reply token is unknown or used")
        if errors:
            return self._refuse(errors)
        self._reply_tokens.remove(body["replyToken"])
        self.replied.append(body)
        return web.json_response({"sentMessages": [{"id": "1"}]})
