"""A call for help: to the family at once, and back to the caller what came of it."""

from collections.abc import Callable
from contextlib import suppress
import time
from typing import Any

from homeassistant.util.ulid import ulid_now

from ...desk.notice import Ask, Kind, Level, Notice
from ...desk.question import Outcome, Question, original_of
from ...desk.questions import QUESTIONS
from ...desk.record import TOLD, Record
from ...runtime.part import Part
from ...runtime.recheck import Recheck
from ...storage.journal import NotRecordedError
from ...text.errors import InputError
from ...text.language import Language, Phrase
from . import lines
from .const import UNWATCHED, unwatched_calls
from .memory import LastCall
from .voice.answers import EMERGENCY

WAIT_SECONDS = 5 * 60
REPEATS = 2
# By then it should have arrived, and until then the same words are the same call.
_PROMPT_SECONDS = 60

_NAME = Phrase(ja="助けを求める連絡", en="the call for help")
_TELLING = Phrase(ja="{family}に知らせています。", en="I am telling {family}.")
_THANKS = Phrase(
    ja="確認したことを{name}に伝えます。",
    en="I will tell {name} that you have seen it.",
)
_SENDING = Phrase(
    ja="{family}に知らせています。届いたらお伝えします。",
    en="I am telling {family}, and will say when it has arrived.",
)
_ARRIVED = Phrase(
    ja="{family}に知らせを送りました。返事はまだありません。",
    en="The message has gone to {family}. Nobody has answered yet.",
)
_STUCK = Phrase(
    ja="{family}への知らせは、まだ届いていません。",
    en="The message has not yet reached {family}.",
)
_UNANSWERED = Phrase(
    ja="{family}からは、まだ返事がありません。", en="{family} has still not answered."
)
_ANSWERED = Phrase(ja="{who}が知らせを確認しました。", en="{who} has seen your call.")
_SOMEONE = Phrase(ja="どなたか", en="Someone")


class Calls:
    """One caller's calls: urgent questions, which any of the family may answer."""

    def __init__(
        self,
        part: Part,
        topic: str,
        caller_id: str,
        memory: LastCall,
        save: Callable[[], None] = lambda: None,
    ) -> None:
        self._household = part.household
        self._desk, self._questions = part.household.desk, part.household[QUESTIONS]
        self.topic, self._caller_id = topic, caller_id
        self._memory, self._save = memory, save
        self._last = ("", 0.0)
        # The id of the latest call, and the last thing said of it.
        self._said: tuple[str, str] | None = None
        self._review = Recheck(part, self._async_review, "call review")
        part.on_stop(self._household.changed.add(self._review_soon))
        part.on_stop(self._desk.changed.add(self._changed))
        part.on_stop(self._questions.settled.add(self._settled))

    @property
    def just_made(self) -> bool:
        """Return whether the person has called within the last minute."""
        return time.time() - self._last[1] < _PROMPT_SECONDS

    @property
    def _reply_to(self) -> str:
        return self._memory.called_on or self._caller_id

    async def async_call(
        self,
        family: tuple[str, ...],
        line: Phrase,
        language: Language,
        *,
        name: str,
        words: str,
        shared: str | None = None,
    ) -> str:
        """Tell the family, and return what is true so far.

        What comes of it is told on the `shared` recipient, or else to the caller.
        """
        reached = self._desk.reached(family)
        can_reply = self._desk.reached((shared or self._caller_id,))
        phrase = _SENDING if can_reply else _TELLING
        question = self._questions.get(self._memory.call or "")
        if words == self._last[0] and self.just_made and question:
            if question.heard:
                phrase, reached = _ARRIVED, tuple(question.heard)
        else:
            self._last, self._memory.called_on = (words, time.time()), shared
            try:
                await self._async_ask(family, line, name, words)
            except NotRecordedError:
                # What is urgent still goes out from memory.
                phrase = lines.UNSURE
        return phrase(language, family=self._names(reached, language))

    def take_back(self) -> None:
        """Repeat no call, since the caller says that all is well."""
        self._last = ("", 0.0)
        self._questions.end(self.topic)

    def _names(self, audience: tuple[str, ...], language: Language) -> str:
        return lines.names_of(self._household, audience, language)

    async def _async_post(self, text: str, key: str, **fields: Any) -> str:
        key = f"{self.topic}:{key}"
        notice = Notice(kind=Kind.CARE, text=text, key=key, reword=False, **fields)
        return (await self._desk.async_post(notice)).id

    async def _async_ask(
        self, family: tuple[str, ...], line: Phrase, name: str, words: str
    ) -> None:
        language, shared = self._household.language, self._memory.called_on
        where = self._desk.names().get(shared or "", "Assist")
        when, quoted = lines.when(time.time(), language), lines.quoted(words)
        hears = self._desk.reached((self._reply_to,))
        self._memory.call = await self._async_post(
            line(language, name=name, when=when, where=where, words=quoted),
            ulid_now(),
            audience=family,
            topic=self.topic,
            level=Level.URGENT,
            ask=Ask(
                wait=WAIT_SECONDS,
                repeats=REPEATS,
                name=_NAME(language),
                any_reply=True,
                known_only=True,
                thanks=_THANKS(language, name=self._names(hears, language))
                if hears
                else None,
                continues=self._memory.call,
            ),
        )
        self._save()
        self._review_soon()

    def _changed(self, record: Record) -> None:
        if self._memory.call == (original_of(record.notice) or record.id):
            self._review_soon()

    def _settled(self, question: Question) -> None:
        if question.topic == self.topic and self._memory.call:
            if question.outcome is Outcome.ANSWERED:
                # An answer to any of several calls is one to the caller.
                self._questions.end(self.topic)
                self._memory.call = question.id
            self._review_soon()

    def _review_soon(self) -> None:
        if self._memory.call:
            self._review.soon()

    async def _async_review(self) -> None:
        """Tell the caller of each step, once."""
        call, language = self._memory.call, self._household.language
        if (question := self._questions.get(call or "")) is None:
            return
        step = None
        with suppress(InputError):
            record = await self._desk.async_get(question.id)
            step = self._step(question, record, language)
        hears = self._desk.reached((self._reply_to,))
        if step and hears and self._said != (question.id, step[0]):
            await self._async_post(
                lines.join(language, step[1], EMERGENCY(language)),
                f"{question.id}:{step[0]}",
                audience=(self._reply_to,),
                topic=f"{self.topic}:news",
                level=Level.ALERT,
                supersedes=True,
                chosen_time=True,
            )
            self._said = (question.id, step[0])
        if question.is_closed and self._memory.call == call:
            self._memory.call = None
            self._save()

    def _step(
        self, question: Question, record: Record, language: Language
    ) -> tuple[str, str] | None:
        if question.outcome is Outcome.ANSWERED:
            person = self._household.people.identify(user_id=question.by)
            who = person.name if person else self._names((question.by or "",), language)
            return "answered", _ANSWERED(language, who=who or _SOMEONE(language))
        told = (each.recipient for each in record.deliveries if each.state in TOLD)
        if question.is_closed:
            return None
        if heard := (*told, *question.heard):
            phrase = _UNANSWERED if question.outcome else _ARRIVED
            step = "unanswered" if question.outcome else "arrived"
            return step, phrase(language, family=self._names(heard, language))
        if time.time() < (late := record.posted + _PROMPT_SECONDS):
            self._review.at(late)
            return None
        family = self._names(record.notice.audience, language)
        return "stuck", _STUCK(language, family=family)


class UnwatchedCalls:
    """The calls of those whom no watch covers. Only their questions are stored."""

    def __init__(self, part: Part) -> None:
        self._part = part
        self._calls: dict[str, Calls] = {}
        for topic, call in unwatched_calls(part.household).items():
            self.of(topic.removeprefix(UNWATCHED), call)

    def of(self, caller_id: str, call: str | None = None) -> Calls:
        """Return the calls made on a recipient or by a person. Nobody's id is ""."""
        if caller_id not in self._calls:
            self._calls[caller_id] = Calls(
                self._part, UNWATCHED + caller_id, caller_id, LastCall(call=call)
            )
        return self._calls[caller_id]


async def async_start_unwatched(part: Part) -> UnwatchedCalls:
    """Take such calls, and follow those that a restart broke off."""
    return UnwatchedCalls(part)
