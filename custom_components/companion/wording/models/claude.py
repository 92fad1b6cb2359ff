"""Claude, through the version of the anthropic SDK that Home Assistant pins."""

import asyncio
from collections.abc import Mapping
from http import HTTPStatus
import json
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import aiohttp
import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.httpx_client import get_async_client
from homeassistant.loader import async_get_integration
from homeassistant.requirements import async_process_requirements

from ...const import DOMAIN
from ...runtime.http import HttpError, async_request
from ...runtime.late import LateModule
from ...runtime.model import CALL_SECONDS, MAX_TOOL_ROUNDS, ModelError, Request, Tool
from ...text.errors import InputError

if TYPE_CHECKING:
    from anthropic import AsyncAnthropic
    from anthropic.resources.messages import AsyncMessagesWithRawResponse

MAX_TOKENS = 4096
_WEB_SEARCH = {"type": "web_search_20250305", "name": "web_search", "max_uses": 3}
_REJECTED = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)


class Claude:
    """Talks to the Messages API."""

    def __init__(self, hass: HomeAssistant, key: str, url: str, model: str) -> None:
        self._hass = hass
        self._key = key
        self._url = url
        self._model = model
        self._effort = {"effort": "low"}
        self._loading: asyncio.Task[AsyncMessagesWithRawResponse] | None = None

    async def async_run(self, request: Request) -> object:
        """Return the answer's text, after any rounds of tools."""
        tools = {tool.name: tool for tool in request.tools}
        messages: list[Any] = [{"role": "user", "content": request.instructions}]
        for rounds in range(MAX_TOOL_ROUNDS + 1):
            reply = await self._async_create(messages=messages, **_settings(request))
            content, stop = reply["content"], reply["stop_reason"]
            if stop == "end_turn":
                return _final_text(content)
            if stop == "refusal":
                raise ModelError("refusal")
            if stop not in ("tool_use", "pause_turn"):
                raise ModelError("unavailable")
            messages.append({"role": "assistant", "content": content})
            if stop == "tool_use" and rounds < MAX_TOOL_ROUNDS:
                calls = [block for block in content if block["type"] == "tool_use"]
                results = [await _async_result(tools, call) for call in calls]
                messages.append({"role": "user", "content": results})
        raise ModelError("tool_rounds")

    async def _async_create(self, **settings: Any) -> Any:
        api = await self._async_api()
        if output := settings.get("output_config", {}) | self._effort:
            asked = settings | {"output_config": output}
        else:
            asked = settings
        try:
            # Raw, since building the SDK's reply types would block the event loop.
            response = await api.create(
                model=self._model, max_tokens=MAX_TOKENS, **asked
            )
        except Exception as err:
            if (status := getattr(err, "status_code", None)) in _REJECTED:
                raise ModelError("key_rejected") from err
            # Older models know no effort, and do not think unasked.
            if (
                status == HTTPStatus.BAD_REQUEST
                and "effort" in output
                and "effort" in str(err)
            ):
                self._effort = {}
                return await self._async_create(**settings)
            raise
        return json.loads(await response.http_response.aread())

    async def _async_api(self) -> AsyncMessagesWithRawResponse:
        task = self._loading
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = self._loading = self._hass.async_create_background_task(
                self._async_load(), f"{DOMAIN} anthropic"
            )
        # An installation outlasts the deadline of the call that began it.
        return await asyncio.shield(task)

    async def _async_load(self) -> AsyncMessagesWithRawResponse:
        hass = self._hass
        if not hass.config.skip_pip:
            core = await async_get_integration(hass, "anthropic")
            await async_process_requirements(hass, DOMAIN, core.requirements)
        sdk = await LateModule("anthropic").async_import()
        # The client imports more of the SDK as it is used.
        return await hass.async_add_executor_job(
            self._connect, sdk.AsyncAnthropic, get_async_client(hass)
        )

    def _connect(
        self, make: type[AsyncAnthropic], http_client: Any
    ) -> AsyncMessagesWithRawResponse:
        client = make(
            api_key=self._key,
            base_url=self._url,
            http_client=http_client,
            max_retries=1,
        )
        return client.messages.with_raw_response


async def async_check_key(hass: HomeAssistant, key: str, url: str, model: str) -> None:
    """Raise an `InputError` unless the key opens the model. This costs nothing."""
    try:
        response = await async_request(
            async_get_clientsession(hass),
            "GET",
            f"{url.rstrip('/')}/v1/models/{quote(model, safe='')}",
            limit=2**16,
            headers={"x-api-key": key, "anthropic-version": "2023-06-01"},
            timeout=aiohttp.ClientTimeout(total=CALL_SECONDS),
            allow_redirects=False,
        )
    except HttpError as err:
        raise InputError("cannot_connect", reason=err.reason) from err
    if response.status in _REJECTED:
        raise InputError("invalid_token")
    if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise InputError("cannot_connect", reason=response.reason)
    # A relay may pass on nothing but messages, and has a 404 of its own.
    if b"not_found_error" in (response.body or b""):
        raise InputError("unknown_model", name=model[:100])


def _settings(request: Request) -> dict[str, Any]:
    if request.web_search:
        return {"tools": [_WEB_SEARCH]}
    if request.tools:
        return {"tools": [_described(tool) for tool in request.tools]}
    if not request.fields:
        return {}
    properties = {
        name: {"type": "string"} | ({"enum": list(choices)} if choices else {})
        for name, choices in {"text": (), **request.fields}.items()
    }
    schema = {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
    return {"output_config": {"format": {"type": "json_schema", "schema": schema}}}


def _described(tool: Tool) -> dict[str, Any]:
    return {
        "name": tool.name,
        "description": tool.description,
        "input_schema": probatio.to_openapi(tool.parameters, openapi_version="3.1.0"),
    }


async def _async_result(
    tools: Mapping[str, Tool], call: Mapping[str, Any]
) -> dict[str, Any]:
    tool = tools.get(call["name"])
    result = await tool.async_call(call["input"]) if tool else {"error": "no such tool"}
    return {
        "type": "tool_result",
        "tool_use_id": call["id"],
        "content": json.dumps(result, ensure_ascii=False),
        "is_error": "error" in result,
    }


def _final_text(content: list[dict[str, Any]]) -> str:
    """Return the text that follows any thinking and searching."""
    text = ""
    for block in content:
        text = text + block["text"] if block["type"] == "text" else ""
    return text
