"""Any AI Task entity: Ollama, OpenAI, Gemini and the rest."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, override

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm, selector

from ...const import DOMAIN
from ...runtime.late import LateModule
from ...runtime.model import MAX_TOOL_ROUNDS, ModelError, Request, Tool

# It brings in the camera's libraries.
if TYPE_CHECKING:
    from homeassistant.components import ai_task
else:
    ai_task = LateModule("homeassistant.components.ai_task")

# A round can hold several calls, and only calls can be counted from here.
MAX_TOOL_CALLS = 2 * MAX_TOOL_ROUNDS


class AiTask:
    """Asks an entity to generate data."""

    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        self._hass = hass
        self._entity_id = entity_id

    async def async_run(self, request: Request) -> object:
        """Return the entity's data, which nobody has checked against the structure."""
        if "ai_task" not in self._hass.config.components:
            raise ModelError("unavailable")
        calls = 0

        def may_call() -> bool:
            nonlocal calls
            if (calls := calls + 1) == MAX_TOOL_CALLS + 1:
                # A provider would pass an error on to the model, and go round again.
                cap.reschedule(0)
            return calls <= MAX_TOOL_CALLS

        tools: list[llm.Tool] = [_CoreTool(tool, may_call) for tool in request.tools]
        api = _Tools(hass=self._hass, id=DOMAIN, name="Companion", tools=tools)
        try:
            async with asyncio.timeout(None) as cap:
                result = await ai_task.async_generate_data(
                    self._hass,
                    task_name=f"Companion: {request.name}",
                    entity_id=self._entity_id,
                    instructions=request.instructions,
                    structure=_structure(request) if request.fields else None,
                    llm_api=api if tools else None,
                )
        except TimeoutError as err:
            raise ModelError("tool_rounds" if cap.expired() else "timeout") from err
        return result.data


def _structure(request: Request) -> probatio.Schema:
    return probatio.Schema(
        {
            probatio.Required(name): (
                selector.SelectSelector({"options": list(choices)})
                if choices
                else selector.TextSelector()
            )
            for name, choices in {"text": (), **request.fields}.items()
        }
    )


class _CoreTool(llm.Tool):
    integration = DOMAIN

    def __init__(self, tool: Tool, may_call: Callable[[], bool]) -> None:
        self.name = tool.name
        self.description = tool.description
        self.parameters = tool.parameters
        self._tool = tool
        self._may_call = may_call

    @override
    async def async_call(
        self,
        hass: HomeAssistant,
        tool_input: llm.ToolInput,
        llm_context: llm.LLMContext,
    ) -> llm.ToolResult:
        if not self._may_call():
            await asyncio.sleep(0)
            return llm.ToolResult({"error": "too many calls"}, error=True)
        result = await self._tool.async_call(tool_input.tool_args)
        return llm.ToolResult(result, error="error" in result)


@dataclass(slots=True, kw_only=True)
class _Tools(llm.API):
    tools: list[llm.Tool]

    @override
    async def async_get_api_instance(
        self, llm_context: llm.LLMContext
    ) -> llm.APIInstance:
        return llm.APIInstance(
            self, "", llm_context, self.tools, llm.selector_serializer
        )
