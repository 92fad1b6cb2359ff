"""A call for help: to the family at once, and back to the caller what came of it."""

from contextlib import suppress
import time
from typing import TYPE_CHECKING

from homeassistant.util.ulid import ulid_now

from ...desk.notice import Ask, Level
from ...desk.question import Outcome, Question, original_of
from ...desk.record import TOLD, Record
from ...storage.journal import NotRecordedError
from ...text.errors import InputError
from ...text.language import Language, Phrase
from . import lines
from .voice.answers import EMERGENCY, NOBODY_TOLD

if TYPE_CHECKING:
    from .watch import Watch

WAIT_SECONDS = 5 * 60
REPEATS = 2
# By then it should have arrived, and until then the same words are the same call.
_PROMPT_SECONDS = 60

_NAME = Phrase(ja="助けを求める連絡", en="the call for help")
_CALL_BY_SOMEONE = Phrase(
    ja="{when}に{where}で、誰かが「{words}」と言っています。{name}かもしれません。"
    "すぐに連絡してください。",
    en="Someone said “{words}” on {where} at {when}. It may be {name}. Please get in "
    "touch at once.",
)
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
    """A call is an urgent question to the family, which any of them may answer."""

    def __init__(self, watch: Watch) -> None:
        self._watch, self._memory = watch, watch.memory
        self._desk = watch.household.desk
        self._topic = f"{watch.topic}:call"
        self._last = ("", 0.0)
        # The id of the latest call, and the last thing said of it.
        self._said: tuple[str, str] | None = None
        watch.part.on_stop(self._desk.changed.add(self._changed))
        watch.part.on_stop(watch.questions.settled.add(self._settled))

    @property
    def just_made(self) -> bool:
        """Return whether the person has called within the last minute."""
        return time.time() - self._last[1] < _PROMPT_SECONDS

    async def async_call(self, words: str, language: Language) -> str:
        """Tell the family, and return what is true so far."""
        return await self._async_call(lines.CALL, words, language, None)

    async def async_call_by_someone(
        self, words: str, language: Language, recipient_id: str | None
    ) -> str:
        """Do the same for a voice that could be anyone's."""
        return await self._async_call(_CALL_BY_SOMEONE, words, language, recipient_id)

    async def _async_call(
        self, call: Phrase, words: str, language: Language, shared: str | None
    ) -> str:
        watch, now = self._watch, time.time()
        if not (reached := self._desk.reached(watch.family)):
            return lines.join(language, NOBODY_TOLD(language), EMERGENCY(language))
        phrase = _SENDING
        question = watch.questions.get(self._memory.call or "")
        if words == self._last[0] and self.just_made and question:
            if question.heard:
                phrase, reached = _ARRIVED, tuple(question.heard)
        else:
            self._last = (words, now)
            try:
                await self._async_post(call, words, shared)
            except NotRecordedError:
                # What is urgent still goes out from memory.
                phrase = lines.UNSURE
        said = phrase(language, family=watch.names_of(reached, language))
        return lines.join(language, said, EMERGENCY(language))

    async def _async_post(self, call: Phrase, words: str, shared: str | None) -> None:
        watch, language = self._watch, self._watch.household.language
        quoted, where = (
            lines.quoted(words),
            self._desk.names().get(shared or "", "Assist"),
        )
        self._memory.called_on = shared
        when = lines.when(time.time(), language)
        self._memory.call = await watch.async_tell(
            watch.family,
            call(language, name=watch.name, when=when, where=where, words=quoted),
            f"call:{ulid_now()}",
            topic=self._topic,
            level=Level.URGENT,
            ask=Ask(
                wait=WAIT_SECONDS,
                repeats=REPEATS,
                name=_NAME(language),
                any_reply=True,
                thanks=_THANKS(language, name=where if shared else watch.name),
                continues=self._memory.call,
            ),
        )
        watch.save()
        watch.review_soon()

    def _changed(self, record: Record) -> None:
        if self._memory.call == (original_of(record.notice) or record.id):
            self._watch.review_soon()

    def _settled(self, question: Question) -> None:
        if question.topic == self._topic and self._memory.call:
            if question.outcome is Outcome.ANSWERED:
                # An answer to any of several calls is one to the caller.
                self._watch.questions.end(self._topic)
                self._memory.call = question.id
            self._watch.review_soon()

    async def async_review(self) -> None:
        """Tell the caller of each step, once."""
        watch, call = self._watch, self._memory.call
        if (question := watch.questions.get(call or "")) is None:
            return
        language = watch.household.language
        step = None
        with suppress(InputError):
            step = self._step(
                question, await self._desk.async_get(question.id), language
            )
        if step and self._said != (question.id, step[0]):
            await watch.async_tell(
                (self._memory.called_on or watch.person_id,),
                lines.join(language, step[1], EMERGENCY(language)),
                f"call:{question.id}:{step[0]}",
                topic=f"{self._topic}:news",
                level=Level.ALERT,
                supersedes=True,
                chosen_time=True,
            )
            self._said = (question.id, step[0])
        if question.is_closed and self._memory.call == call:
            self._memory.call = None
            watch.save()

    def _step(
        self, question: Question, record: Record, language: Language
    ) -> tuple[str, str] | None:
        watch = self._watch
        if question.outcome is Outcome.ANSWERED:
            person = watch.household.people.identify(user_id=question.by)
            who = (
                person.name
                if person
                else watch.names_of((question.by or "",), language)
            )
            return "answered", _ANSWERED(language, who=who or _SOMEONE(language))
        told = (each.recipient for each in record.deliveries if each.state in TOLD)
        if question.is_closed:
            return None
        if heard := (*told, *question.heard):
            phrase = _UNANSWERED if question.outcome else _ARRIVED
            step = "unanswered" if question.outcome else "arrived"
            return step, phrase(language, family=watch.names_of(heard, language))
        if time.time() - record.posted < _PROMPT_SECONDS:
            return None
        return "stuck", _STUCK(language, family=watch.names_of(watch.family, language))
