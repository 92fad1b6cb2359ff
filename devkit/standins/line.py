"""The LINE Messaging API, which checks requests against LINE's OpenAPI file."""

from collections.abc import Iterable
from functools import cache
from typing import Any, override
import uuid

from aiohttp import web
import jsonschema
import yaml

from ..shared import SHARED_DATA
from .base import StandIn

TOKEN = "stand-in-token"
USER = "U" + "0123456789abcdef" * 2
GROUP = "C" + "0123456789abcdef" * 2
MAX_TEXT = 5000

_OPENAPI = SHARED_DATA / "line" / "messaging-api.yml"


@cache
def _components() -> dict[str, Any] | None:
    if not _OPENAPI.exists():
        return None
    components: dict[str, Any] = yaml.load(_OPENAPI.read_bytes(), yaml.CSafeLoader)[
        "components"
    ]
    return components


def _discriminator(
    validator: Any, rule: dict[str, Any], instance: Any, _schema: Any
) -> Iterable[jsonschema.ValidationError]:
    """Check an object against the subtype that its `type` names."""
    name = instance.get(rule["propertyName"])
    if name not in rule["mapping"]:
        yield jsonschema.ValidationError(f"unknown type {name}")
        return
    subtype = (_components() or {})["schemas"][rule["mapping"][name].rpartition("/")[2]]
    # The first part of each subtype refers back to the parent.
    for own in [{"required": subtype.get("required", [])}, *subtype["allOf"][1:]]:
        if own != {"required": []}:
            yield from validator.descend(instance, own)


_Validator = jsonschema.validators.extend(
    jsonschema.Draft4Validator, {"discriminator": _discriminator}
)


def schema_errors(schema_name: str, body: Any) -> list[str]:
    """Return how a body breaks a schema of LINE's, if the file is present."""
    if (components := _components()) is None:
        return []
    schema = {"$ref": f"#/components/schemas/{schema_name}", "components": components}
    return [error.message for error in _Validator(schema).iter_errors(body)]


class Line(StandIn):
    """Accepts each retry key once, and counts the monthly allowance."""

    def __init__(self) -> None:
        super().__init__()
        self.token = TOKEN
        self.known = {USER, GROUP}
        self.quota: int | None = None
        self.used = 0
        self.pushes: dict[str, dict[str, Any]] = {}
        # Ways in which Companion broke the contract.
        self.violations: list[str] = []
        _components()

    @property
    def texts(self) -> list[str]:
        """Return the text of each accepted message, in order."""
        pushes = self.pushes.values()
        return [each["text"] for push in pushes for each in push["messages"]]

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.get("/v2/bot/info", self._info),
            web.get("/v2/bot/profile/{id}", self._look_up),
            web.get("/v2/bot/group/{id}/summary", self._look_up),
            web.post("/v2/bot/message/push", self._push),
        ]

    def _authorise(self, request: web.Request) -> None:
        if request.headers.get("Authorization") != f"Bearer {self.token}":
            raise web.HTTPUnauthorized(text='{"message": "Authentication failed"}')

    async def _info(self, request: web.Request) -> web.Response:
        self._authorise(request)
        return web.json_response({"userId": "U" + "f" * 32, "displayName": "Companion"})

    async def _look_up(self, request: web.Request) -> web.Response:
        self._authorise(request)
        if request.match_info["id"] not in self.known:
            return web.json_response({"message": "Not found"}, status=404)
        return web.json_response({"displayName": "Family"})

    async def _push(self, request: web.Request) -> web.Response:
        self._authorise(request)
        body, key = await request.json(), request.headers["X-Line-Retry-Key"]
        errors = schema_errors("PushMessageRequest", body)
        if str(uuid.UUID(key)) != key:
            errors.append("the retry key is not a UUID")
        if self.pushes.get(key, body) != body:
            errors.append(f"the body of {key} changed")
        for message in body["messages"]:
            if not 0 < len(message["text"].encode("utf-16-le")) <= 2 * MAX_TEXT:
                errors.append("text is empty or too long")
        if errors:
            self.violations += errors
            return web.json_response({"message": errors[0]}, status=400)
        if key in self.pushes:
            message = "The retry key is already accepted"
            return web.json_response({"message": message}, status=409)
        if self.quota is not None and self.used >= self.quota:
            message = "You have reached your monthly limit."
            return web.json_response({"message": message}, status=429)
        self.used += 1
        self.pushes[key] = body
        for message in body["messages"]:
            self.show(f"LINE: {message['text']}")
        return web.json_response({"sentMessages": [{"id": str(self.used)}]})
