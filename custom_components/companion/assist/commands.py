"""The household's sentences, whether spoken to Assist or typed to a recipient."""

import asyncio
from contextlib import suppress
from functools import partial
import time

from homeassistant.components.conversation import DOMAIN as AGENTS, ConversationInput
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN, LOGGER
from ..recipients.devices import find_speaker
from ..recipients.marks import marks_in_words
from ..runtime.care import CARERS
from ..runtime.conversations import CONVERSATIONS
from ..runtime.household import Household, OfferKey
from ..runtime.model import MODEL
from ..runtime.part import Part
from ..runtime.permissions import Right, async_right_of
from ..runtime.translate import async_explain
from ..storage.journal import NotRecordedError
from ..text.calls import Report, has_harmless_cause, is_call_for_help, is_in_jest
from ..text.danger_signs import Weight
from ..text.errors import InputError
from ..text.language import Language, Phrase
from ..text.tokens import fold
from .by_sound import BySound, Guessed
from .caller import Ability, Asker, Caller
from .dialogue import DIALOGUES, Expected, async_ask, async_call_off
from .grammar.devices import is_for_a_device
from .grammar.doubts import async_confirm_words, async_name_doubt
from .grammar.grammar import Grammar
from .grammar.rewording import taken_back
from .grammar.sentence import Request
from .grammar.unread import if_to_the_point
from .late_commands import apologise
from .notices.answers import async_repeat
from .referring import REFERS_BACK, read_back_reference
from .situation import Situation, TooTangledError
from .strangers import Strangers
from .voice import Voice

NOT_SAVED = Phrase(
    ja="保存できませんでした。Home Assistant のディスクを確認してください。",
    en="I could not save that. Check Home Assistant's disk.",
)
NOT_ALLOWED = Phrase(
    ja="このユーザーには、その権限がありません。管理者に頼んでください。",
    en="This user is not allowed to do that. Ask an administrator of Home Assistant.",
)


async def async_may(caller: Caller, *, harmless: bool) -> bool:
    """Tell whether a caller may have an answer or, unless `harmless`, a change."""
    right = await async_right_of(caller.household.hass, caller.user_id)
    return right >= (Right.READ if harmless else Right.CONTROL)


def _language_of(text: str) -> Language:
    return "ja" if any(x.isalpha() and not x.isascii() for x in text) else "en"


def _is_mild(request: Request) -> bool:
    report = request.arguments.get("report")
    return isinstance(report, Report) and (
        report.weight is Weight.MILD or report.danger == "unclear"
    )


class Commands:
    """Understands a sentence in the household's present state, and carries it out."""

    def __init__(
        self, part: Part, voices: list[Voice], grammar: Grammar, situation: Situation
    ) -> None:
        self.household: Household = part.household
        self.voices = voices
        self._part = part
        self._grammar = grammar
        # The conversation in which another agent had the last word.
        self._left_alone: str | None = None
        self._names_are_stale = True
        self._situation = situation
        self._strangers = Strangers(part, grammar.cues, voices)
        self._dialogues = self.household[DIALOGUES]
        self._on_call = next(filter(None, (x.on_call_for_help for x in voices)), None)
        self._read_danger = next(filter(None, (x.read_danger for x in voices)), None)
        self._all_clear = [x.read_all_clear for x in voices if x.read_all_clear]
        self._after_answer = [x.after_answer for x in voices if x.after_answer]
        self._harmless: set[Ability] = {
            async_confirm_words,
            async_name_doubt,
            async_ask,
            async_call_off,
            *(x for v in voices for x in v.harmless()),
        }
        self.by_sound = BySound(part, grammar, voices, self._situation, self._harmless)
        # By recipient and user: when the last answer was given, and what it was.
        self._answers: dict[tuple[str | None, str | None], tuple[float, str]] = {}
        part.on_stop(self.household.changed.add(self._forget_names))
        part.on_stop(self.household.desk.faults.changed.add(self._forget_names))

    def _forget_names(self) -> None:
        self._names_are_stale = True

    def _learn_names(self) -> None:
        if self._names_are_stale:
            self._grammar.set_names(self.household)
            self._names_are_stale = False

    def _is_strange(self, text: str) -> bool:
        """Tell without reading a sentence that it is not ours."""
        if text in self._strangers:
            return True
        if not is_for_a_device(text) or self._danger(text):
            self._learn_names()
            if not self._strangers.is_foreign(text):
                return False
        self._strangers.add(text)
        return True

    def understand(
        self, text: str, asker: Asker = ""
    ) -> tuple[Request, Language] | None:
        """Return what a sentence asks for and its language, if it is ours."""
        with suppress(TooTangledError), self._situation.limited():
            return self._understand(text, asker)
        self._dialogues.forget(asker)
        # A danger is found in the words as said.
        found = self._read_danger and self._read_danger(self.household, text)
        return (found, _language_of(text)) if found else None

    def _understand(self, text: str, asker: Asker) -> tuple[Request, Language] | None:
        expected = self._dialogues.expected(self.household, asker)
        if not (expected or self._taking_back(text, asker)) and self._is_strange(text):
            self._dialogues.forget(asker)
            return None
        self._learn_names()
        if found := self._in_context(text, asker, expected):
            return found
        found = self._by_itself(text)
        if found is None:
            is_reply = bool(expected and expected.is_question)
            reread = partial(self._reread, asker, expected)
            guessed = self.by_sound.guess(text, reread, is_reply=is_reply)
            if guessed and not self._was_well_heard(text, guessed):
                found = guessed, "ja"
            elif not self.by_sound.is_loading:
                self._strangers.add(text)
        elif isinstance(found[0], Guessed) and self.has_model(asker):
            found = None
        # The talk has moved on.
        self._dialogues.forget(asker)
        return found

    def _was_well_heard(self, text: str, guessed: Request) -> bool:
        """Tell whether a guess only does away with the joke, or with the incense."""
        alarms, folded = guessed.ability is self._on_call, fold(text)
        return is_in_jest(folded) or (alarms and has_harmless_cause(folded))

    def is_answer(self, text: str, asker: Asker) -> bool:
        """Tell whether some words answer a question back. This changes nothing."""
        asked = self._dialogues.expected(self.household, asker)
        with suppress(TooTangledError), self._situation.limited():
            return bool(self._taking_back(text, asker)) or bool(
                asked
                and asked.is_question
                and self._grammar.read_reply(
                    text, self._situation, asked.read, asked.language
                )
            )
        return False

    def _in_context(
        self, text: str, asker: Asker, expected: Expected | None
    ) -> tuple[Request, Language] | None:
        """Understand a call for help, a danger, or what leans on the last answer."""
        if (danger := self._danger(text)) and is_call_for_help(text):
            return danger
        reply = expected and self._grammar.read_reply(
            text, self._situation, expected.read, expected.language
        )
        return (
            reply
            or self._taking_back(text, asker)
            or danger
            or self._dated(text, asker)
        )

    def _taking_back(self, text: str, asker: Asker) -> tuple[Request, Language] | None:
        for read in self._all_clear:
            if found := read(self.household, text, asker):
                return found, _language_of(text)
        return None

    def _by_itself(self, text: str) -> tuple[Request, Language] | None:
        if (unmeant := taken_back(text)) and self._by_itself(unmeant):
            return Request(async_call_off), "ja"
        if understood := self._grammar.understand(text, self._situation):
            return understood
        suspected = self._grammar.suspect(text, self._situation)
        return suspected and (Guessed(suspected[0], text), suspected[1])

    def _reread(
        self, asker: Asker, expected: Expected | None, words: str
    ) -> Request | None:
        """Return what some words would have asked for, had they been said instead."""
        found = self._in_context(words, asker, expected) or self._by_itself(words)
        if not found or (isinstance(found[0], Guessed) and self.has_model(asker)):
            return None
        return found[0]

    def _danger(self, text: str) -> tuple[Request, Language] | None:
        """Understand a call or a danger. Only a mild one gives way to a request."""
        if not (found := self._read_danger and self._read_danger(self.household, text)):
            return None
        if _is_mild(found) and self._grammar.understand(text, self._situation):
            return None
        return found, _language_of(text)

    def _dated(self, text: str, asker: Asker) -> tuple[Request, Language] | None:
        """Understand a sentence whose day is 「その日」."""
        if not (word := REFERS_BACK.search(text)):
            return None
        grammar, situation = self._grammar, self._situation

        def read(words: str) -> Request | None:
            found = grammar.understand(words, situation)
            if not (found or self.has_model(asker)):
                found = grammar.suspect(words, situation)
            return found[0] if found else None

        heard = self._dialogues.last_answer(asker)
        language: Language = "en" if word[0].isascii() else "ja"
        reader = partial(
            read_back_reference, heard, read, lambda x: x.ability in self._harmless
        )
        return grammar.read_reply(text, situation, reader, language)

    def has_model(self, asker: Asker) -> bool:
        """Tell whether a model may get the sentence, and so do better than a hunch."""
        if not isinstance(asker, str):
            return any(each.chosen for each in self.household.all(MODEL))
        hass = self.household.hass
        agents = map(er.async_get(hass).async_get, hass.states.async_entity_ids(AGENTS))
        return any(each and each.platform not in (DOMAIN, AGENTS) for each in agents)

    def hear(self, conversation_id: str, text: str) -> tuple[Request, Language] | None:
        """Understand what Assist was told. Hearing it twice changes nothing."""
        task = asyncio.current_task()
        if not (task and task.get_name().startswith(DOMAIN)):
            # Not one of Companion's own jobs, then.
            self.household[CONVERSATIONS].heard()
        understood = self.understand(text, conversation_id)
        if understood is None or (
            understood[0].ability is async_repeat
            and conversation_id == self._left_alone
        ):
            self._left_alone = conversation_id
            return None
        self._left_alone = None
        return understood

    async def async_answer_assist(
        self, said: ConversationInput, request: Request, language: Language
    ) -> str:
        """Carry out what Assist was told, and answer whatever happens."""
        try:
            speaker = find_speaker(self.household, said.satellite_id, said.device_id)
            caller = Caller(
                self.household,
                language,
                speaker,
                said.context.user_id,
                conversation_id=said.conversation_id,
            )
            answer = await self._async_answer_sentence(said.text, request, caller)
        except Exception:
            LOGGER.exception("Could not answer a sentence")
            return apologise(self._part)
        aloud = said.satellite_id or said.device_id
        return marks_in_words(answer, language) if aloud else answer

    async def _async_answer_sentence(
        self, text: str, request: Request, caller: Caller
    ) -> str:
        # What only sounds like a call must not wake the family unasked.
        if request.ability is not self._on_call or isinstance(request, Guessed):
            expected = self._dialogues.expected(self.household, caller.asker)
            reread = partial(self._reread, caller.asker, expected)
            request = await self.by_sound.async_check(caller, text, request, reread)
        return await self.async_carry_out(request, caller)

    async def async_carry_out(self, request: Request, caller: Caller) -> str:
        """Return the answer to a request, which explains any refusal."""
        ability, arguments = request.ability, request.arguments
        harmless = ability in self._harmless
        if ability is not self._on_call and not await async_may(
            caller, harmless=harmless
        ):
            self._note_speaker(caller)
            return NOT_ALLOWED(caller.language)
        asker = (caller.recipient_id, caller.user_id)
        if ability is async_repeat:
            arguments = {"answer": self._answers.get(asker), **arguments}
        self._dialogues.forget(caller.asker)
        try:
            answer = if_to_the_point(
                caller, request, await ability(caller, **arguments)
            )
            if not (harmless or self._dialogues.is_asking(caller.asker)):
                self._dialogues.note_change(caller, request)
            for hear in self._after_answer if harmless else ():
                hear(caller, answer)
            self._dialogues.allow_follow_up(caller, request)
        except InputError as err:
            answer = await async_explain(self.household.hass, err, caller.language)
        except NotRecordedError:
            answer = NOT_SAVED(caller.language)
        if ability is not async_repeat:
            self._answers[asker] = (time.time(), answer)
        self._dialogues.note_answer(caller, answer)
        self._note_speaker(caller)
        return answer

    def _note_speaker(self, caller: Caller) -> None:
        """Do this last: a sign of life ends the question that the words may answer."""
        if person := caller.person:
            self.household[CONVERSATIONS].heard(person.id)

    async def async_answer(
        self,
        text: str,
        language: Language,
        recipient_id: str | None,
        *,
        may_act: bool,
        member_id: str | None = None,
    ) -> str | None:
        """Carry out a typed sentence, and answer in the language that it is in."""
        if not is_call_for_help(text):
            await self.by_sound.async_prepare(text)
        understood = self.understand(text, (recipient_id, member_id))
        caller = Caller(
            self.household,
            understood[1] if understood else language,
            recipient_id,
            may_act=may_act,
            member_id=member_id,
        )
        is_request = understood is not None and not isinstance(understood[0], Guessed)
        if understood and "report" in understood[0].arguments:
            # After a check, even a doubtful report goes on without a second question.
            is_request = is_call_for_help(text)
        passed_on = await self._async_pass_on(caller, text, is_request=is_request)
        if passed_on or understood is None:
            self._note_speaker(caller)
            return passed_on
        return await self._async_answer_sentence(text, understood[0], caller)

    async def _async_pass_on(
        self, caller: Caller, text: str, *, is_request: bool
    ) -> str | None:
        """Let the care for the speaker hear what may be a reply to its check."""
        for each in self.household.all(CARERS):
            if (person := caller.person) and person.id == each.person_id:
                return await each.async_hear(
                    text, caller.language, is_request=is_request
                )
        return None


ASSIST_COMMANDS: OfferKey[Commands] = OfferKey()
