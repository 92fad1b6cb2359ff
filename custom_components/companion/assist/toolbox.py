"""The abilities as tools for the model that answers on LINE and terminals."""

from functools import partial
from typing import Any

import probatio

from ..runtime import model
from ..runtime.values import frozen
from ..text.language import Language, Phrase
from .caller import Caller
from .commands import Commands
from .dialogue import DIALOGUES
from .grammar.sentence import Request
from .voice import Tool, Voice

_NOT_DONE = Phrase(
    ja="ごめんなさい、うまくできませんでした。言い方を変えて、もう一度お願いします。",
    en="Sorry, I could not do that. Please ask again in other words.",
)
_REST_NOT_DONE = Phrase(
    ja="できていないことがあります。残りは、あらためて頼んでください。",
    en="Some of it is not done. Please ask for the rest again.",
)


@frozen()
class _Call:
    """A tool that was run, and what came of it."""

    voice: Voice
    name: str
    arguments: dict[str, Any]
    answer: str
    is_change: bool
    is_refused: bool

    @property
    def subject(self) -> tuple[object, ...]:
        """Return what stays the same when a model corrects a call."""
        return self.name, self.arguments.get("name"), self.arguments.get("message")


class Toolbox:
    """One message's tools, and what they answered."""

    def __init__(
        self,
        commands: Commands,
        recipient_id: str,
        language: Language,
        *,
        may_act: bool,
        member_id: str | None,
    ) -> None:
        self._commands, household = commands, commands.household
        self._dialogues = household[DIALOGUES]
        self._caller = Caller(
            household,
            language,
            recipient_id,
            may_act=may_act,
            member_id=member_id,
        )
        self._calls: list[_Call] = []
        self._question = ""
        # The tools whose last call could not be run.
        self._failed: set[str] = set()
        self.tools = [
            model.Tool(
                name,
                tool.description,
                partial(self._async_run, voice, name),
                tool.parameters,
                partial(self._note_failure, name, tool),
            )
            for voice in commands.voices
            for name, tool in voice.tools.items()
        ]

    def _note_failure(self, name: str, tool: Tool) -> None:
        if not tool.effect.read_only:
            self._failed.add(name)

    async def _async_run(
        self, voice: Voice, name: str, arguments: dict[str, Any]
    ) -> dict[str, Any]:
        tool, caller = voice.tools[name], self._caller
        for each in self._calls:
            if (each.name, each.arguments) == (name, arguments):
                return {"answer": each.answer}
        if self._question:
            # Anything more would end the question before the person could answer it.
            self._note_failure(name, tool)
            return {"error": "Stop here: the person has to answer the question first."}
        request = Request(tool.ability, **arguments)
        try:
            answer = await self._commands.async_carry_out(request, caller)
        except probatio.Invalid as err:
            self._note_failure(name, tool)
            return {"error": str(err)}
        self._failed.discard(name)
        if self._dialogues.is_asking(caller.asker):
            self._question = answer
        is_change = not tool.effect.read_only
        is_refused = is_change and self._dialogues.last_change(caller) is not request
        call = _Call(voice, name, arguments, answer, is_change, is_refused)
        kept = (x for x in self._calls if not x.is_refused or x.subject != call.subject)
        self._calls = [*kept, call]
        return {"answer": answer}

    def report(self) -> str:
        """Return what came of the calls, with any question back at the end."""
        # What was looked up on the way to a change is out of date.
        changed = {each.voice for each in self._calls if each.is_change}
        told = [x.answer for x in self._calls if x.is_change or x.voice not in changed]
        if self._failed:
            failure = _REST_NOT_DONE if changed else _NOT_DONE
            told.append(failure(self._caller.language))
        told.sort(key=lambda answer: answer == self._question)
        return "\n".join(dict.fromkeys(told))
