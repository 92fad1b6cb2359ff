"""Anthropic's Messages API, as far as Companion uses it."""

from collections import deque
from collections.abc import Callable, Iterable
import json
import re
from typing import Any, override

from aiohttp import web

from .base import StandIn

KEY = "sk-ant-stand-in"

# Text, the fields of a structured answer, or content blocks.
type Reply = str | dict[str, str] | list[dict[str, Any]]


def tool_use(name: str, /, **arguments: Any) -> list[dict[str, Any]]:
    """Return a reply that calls a tool."""
    return [
        {"type": "tool_use", "id": f"toolu_{name}", "name": name, "input": arguments}
    ]


def slots(instructions: str) -> str:
    """Return the slots in instructions, one after another."""
    return "".join(re.findall(r"\{\w+\}", instructions))


def in_character(instructions: str) -> Reply:
    """Answer as a model that keeps to the rules would."""
    japanese = "Write in Japanese" in instructions
    if '"file"' in instructions:
        lesson = "# 話し方\n- 短く伝える。" if japanese else "# Tone\n- Be brief."
        return {"file": "tone.md", "text": lesson}
    if "for your phrasebook" in instructions:
        line = "やっほー、聞いて！" if japanese else "Yoo-hoo, listen!"
        return f"[opening message]\n{line} | happy wave"
    call = "ねえねえ、聞いて！" if japanese else "Hey, listen! "
    return {"text": call + slots(instructions), "emotion": "happy", "motion": "wave"}


def _error(status: int, kind: str, message: str) -> web.Response:
    error = {"type": kind, "message": message}
    return web.json_response({"type": "error", "error": error}, status=status)


class Anthropic(StandIn):
    """Gives the queued `replies`, and after them whatever `answer` returns."""

    def __init__(self) -> None:
        super().__init__()
        self.replies: deque[Reply] = deque()
        self.answer: Callable[[str], Reply] = in_character
        self.stop_reason = "end_turn"
        self.key = KEY
        self.knows_effort = True
        self.requests: list[dict[str, Any]] = []

    @property
    def options(self) -> dict[str, str]:
        """Return the options that make Companion use it."""
        return {"claude_api_key": KEY, "claude_url": self.url}

    @property
    def instructions(self) -> list[str]:
        """Return the first message of each request."""
        return [body["messages"][0]["content"] for body in self.requests]

    @property
    def tool_results(self) -> list[Any]:
        """Return what the tools answered in the latest run."""
        return [
            json.loads(block["content"])
            for message in self.requests[-1]["messages"][1:]
            if message["role"] == "user"
            for block in message["content"]
        ]

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.post("/v1/messages", self._create),
            web.get("/v1/models/{model}", self._model),
        ]

    def _admits(self, request: web.Request) -> bool:
        # Newer SDKs send the key as a bearer token.
        headers = request.headers
        given = headers.get("x-api-key"), headers.get("Authorization", "")[7:]
        return self.key in given

    async def _model(self, request: web.Request) -> web.Response:
        if not self._admits(request):
            return _error(401, "authentication_error", "invalid x-api-key")
        if not (model := request.match_info["model"]).startswith("claude-"):
            return _error(404, "not_found_error", f"model: {model}")
        return web.json_response({"type": "model", "id": model})

    async def _create(self, request: web.Request) -> web.Response:
        if not self._admits(request):
            return _error(401, "authentication_error", "invalid x-api-key")
        self.requests.append(body := await request.json())
        output = body.get("output_config", {})
        if "effort" in output and not self.knows_effort:
            message = "This model does not support the effort parameter."
            return _error(400, "invalid_request_error", message)
        reply = (
            self.replies.popleft()
            if self.replies
            else self.answer(self.instructions[-1])
        )
        if isinstance(reply, dict):
            reply = json.dumps(reply) if "format" in output else reply["text"]
        content = [{"type": "text", "text": reply}] if isinstance(reply, str) else reply
        calls = any(block["type"] == "tool_use" for block in content)
        return web.json_response(
            {
                "id": f"msg_{len(self.requests)}",
                "type": "message",
                "role": "assistant",
                "model": body["model"],
                "content": content,
                "stop_reason": "tool_use" if calls else self.stop_reason,
                "stop_sequence": None,
                "usage": {"input_tokens": 1, "output_tokens": 1},
            }
        )
