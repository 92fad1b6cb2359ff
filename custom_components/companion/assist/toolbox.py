"""The abilities as tools for the model that answers on LINE and terminals."""

from functools import partial
from typing import Any

import probatio

from ..runtime import model
from .caller import Caller
from .commands import Commands
from .grammar.sentence import Request
from .voice import Tool


class Toolbox:
    """One message's tools, and what they answered."""

    def __init__(
        self,
        commands: Commands,
        recipient_id: str,
        *,
        may_act: bool,
        member_id: str | None,
    ) -> None:
        self._commands, household = commands, commands.household
        self._caller = Caller(
            household,
            household.language,
            recipient_id,
            may_act=may_act,
            member_id=member_id,
        )
        # By call, so that one which a model repeats is carried out once.
        self._changes: dict[str, str] = {}
        self._reads: dict[str, str] = {}
        self.tools = [
            model.Tool(
                name, x.description, partial(self._async_run, name, x), x.parameters
            )
            for voice in commands.voices
            for name, x in voice.tools.items()
        ]

    async def _async_run(
        self, name: str, tool: Tool, arguments: dict[str, Any]
    ) -> dict[str, Any]:
        answers = self._reads if tool.effect.read_only else self._changes
        if (call := f"{name} {sorted(arguments.items())}") not in answers:
            request = Request(tool.ability, **arguments)
            try:
                answer = await self._commands.async_carry_out(request, self._caller)
            except probatio.Invalid as err:
                return {"error": str(err)}
            answers[call] = answer
        return {"answer": answers[call]}

    def report(self) -> str:
        """Return what came of every change or, with none, what was looked up."""
        return "\n".join(dict.fromkeys((self._changes or self._reads).values()))
