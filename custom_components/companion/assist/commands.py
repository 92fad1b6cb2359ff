"""The household's sentences, whether spoken to Assist or typed to a recipient."""

import time

from ..runtime.household import Household
from ..runtime.part import Part
from ..runtime.translate import async_explain
from ..storage.journal import NotRecordedError
from ..text.errors import InputError
from ..text.language import Language, Phrase
from .caller import Caller
from .grammar.grammar import Grammar
from .grammar.sentence import Request
from .notices.answers import async_repeat
from .situation import Situation

NOT_SAVED = Phrase(
    ja="保存できませんでした。Home Assistant のディスクを確認してください。",
    en="I could not save that. Check Home Assistant's disk.",
)


class Commands:
    """Understands a sentence in the household's present state, and carries it out."""

    def __init__(self, part: Part, grammar: Grammar) -> None:
        self.household: Household = part.household
        self._grammar = grammar
        self._names_are_stale = True
        self._spoken_to = False
        self._situation = Situation(part)
        # By recipient: when the last answer was given, and what it was.
        self._answers: dict[str | None, tuple[float, str]] = {}
        part.on_stop(self.household.changed.add(self._forget_names))
        part.on_stop(self.household.desk.faults.changed.add(self._forget_names))

    def _forget_names(self) -> None:
        self._names_are_stale = True

    def understand(self, text: str) -> tuple[Request, Language] | None:
        """Return what a sentence asks for and its language, if it is ours."""
        if not self._spoken_to:
            # A household that never speaks does not pay for this.
            self._spoken_to = True
            self.household.hass.async_add_executor_job(self._grammar.prepare)
        if self._names_are_stale:
            self._grammar.set_names(self.household)
            self._names_are_stale = False
        return self._grammar.understand(text, self._situation)

    async def async_carry_out(self, request: Request, caller: Caller) -> str:
        """Return the answer to a request, which explains any refusal."""
        ability, arguments = request.ability, request.arguments
        if ability is async_repeat:
            arguments = {"answer": self._answers.get(caller.recipient_id)}
        try:
            answer = await ability(caller, **arguments)
        except InputError as err:
            answer = await async_explain(self.household.hass, err, caller.language)
        except NotRecordedError:
            answer = NOT_SAVED(caller.language)
        if ability is not async_repeat:
            self._answers[caller.recipient_id] = (time.time(), answer)
        return answer

    async def async_answer(
        self, text: str, language: Language, recipient_id: str | None, *, may_act: bool
    ) -> str | None:
        """Carry out a typed sentence, and answer in the language that it is in."""
        if (understood := self.understand(text)) is None:
            return None
        caller = Caller(self.household, understood[1], recipient_id, may_act=may_act)
        return await self.async_carry_out(understood[0], caller)
