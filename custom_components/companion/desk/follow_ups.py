"""Following up a notice that wants an answer. See docs/answers.md.

Ask; after the wait, ask again; after another, tell the family; pass on a late answer.
Each follow-up has a key and is posted before its question is stored, so that a crash
between the two repeats nothing.
"""

import asyncio
from contextlib import suppress
import time

from ..people.privacy import may_get
from ..runtime.alarm import Alarm
from ..runtime.household import BUILT_IN_RECIPIENT
from ..runtime.part import Part
from ..storage.journal import RETRY_SECONDS, NotRecordedError
from ..text.errors import InputError
from . import escalation, follow_up_notices as notices
from .freshness import REPRIEVE_SECONDS, due
from .holds import Hold, why_held
from .notice import Ask
from .question import UNANSWERED, Outcome, Question
from .questions import Questions
from .record import TOLD, UNFINISHED, Record, State

_STOPPED = frozenset({State.REJECTED, State.WITHDRAWN})
_MEANT = frozenset({Hold.EDITOR, Hold.QUIET})
_PERHAPS_HEARD = TOLD | {State.SENDING, State.UNKNOWN}
# After a longer outage, asking again could bring about a dose at the wrong time.
_LATEST_REPEAT = 2 * 3600


class FollowUps:
    """Takes each open question's next step when it is due."""

    def __init__(self, part: Part, questions: Questions) -> None:
        self._part = part
        self._household = part.household
        self._desk = part.household.desk
        self._questions = questions
        self._alarm = Alarm(part.hass, self._ring)
        self._running = False
        self._stepping = asyncio.Lock()
        part.on_stop(self._stop)
        part.on_stop(questions.stirred.add(lambda each: self._wake(self._due(each))))
        part.on_stop(self._household.changed.add(self._resume))

    def _resume(self) -> None:
        """Begin once every recipient has started, and follow the options."""
        self._running = True
        self._questions.resume()
        self._set_alarm()

    def _stop(self) -> None:
        self._running = False
        self._alarm.cancel()

    def _ask(self, question: Question) -> Ask:
        return question.ask or escalation.ask(self._household.entry.options)

    def _due(self, question: Question) -> float:
        if question.outcome:
            return 0
        ask = self._ask(question)
        if question.ask:
            return question.last_said + ask.wait
        if len(question.repeats) >= ask.repeats:
            return question.expires
        return min(question.last_said + ask.wait, question.expires)

    def _set_alarm(self, not_before: float = 0) -> None:
        if waiting := self._questions.open.values():
            self._wake(max(min(map(self._due, waiting)), not_before))

    def _wake(self, when: float) -> None:
        if self._running and when:
            self._alarm.set(when)
        elif self._running:
            self._ring()

    def _ring(self) -> None:
        if not self._stepping.locked():
            self._part.create_task(self._async_step_due(), "follow-ups")

    async def _async_step_due(self) -> None:
        not_before = 0.0
        async with self._stepping:
            # Let whoever closed a question finish first.
            await asyncio.sleep(0)
            for question in list(self._questions.open.values()):
                if self._due(question) > time.time():
                    continue
                try:
                    await self._async_step(question)
                except NotRecordedError:
                    not_before = time.time() + RETRY_SECONDS
                except InputError:
                    # The history no longer has its notice.
                    self._questions.drop(question)
        self._set_alarm(not_before)

    async def _async_step(self, question: Question) -> None:
        record = await self._desk.async_get(question.id)
        if question.id not in self._questions.open:
            return
        if question.outcome:
            await self._async_wind_up(record, question)
        elif question.ask is None:
            await self._async_step_urgent(record, question)
        elif record.deliveries and all(x.state in _STOPPED for x in record.deliveries):
            self._questions.close(question, Outcome.ENDED)
        elif not question.heard and ((held := self._is_held(record)) or question.held):
            question.held, question.last_said = held, time.time()
            self._questions.save(question)
        elif self._may_repeat(record, question):
            await self._async_repeat(record, question)
        else:
            await self._async_tell(record, question)

    async def _async_step_urgent(self, record: Record, question: Question) -> None:
        now, most = time.time(), self._ask(question).repeats
        # An outage does not use up the repeats.
        owed = record.notice.expires is None and len(question.repeats) < most
        if owed and question.expires <= now:
            question.expires = now + REPRIEVE_SECONDS
        states = {each.state for each in record.deliveries}
        if (
            question.expires <= now
            or self._questions.fault_is_settled(question)
            or states & {*_STOPPED, State.SUPERSEDED}
        ):
            self._questions.drop(question)
        else:
            await self._async_repeat(record, question)

    def _is_held(self, record: Record) -> bool:
        """Return whether it is not yet time to ask, as opposed to not possible."""
        if record.posted - due(record) >= _LATEST_REPEAT:
            # It was missed, which the family should not have to wait a night to hear.
            return False
        holds = {
            why_held(item, recipient.situation())
            for recipient in self._desk.recipients.values()
            if (item := recipient.queue.get(record.id))
        }
        meant = _MEANT | {Hold.RETURN} if record.notice.when_home else _MEANT
        return bool(holds) and holds <= meant

    def _may_repeat(self, record: Record, question: Question) -> bool:
        now, deadline = time.time(), record.notice.expires
        return (
            len(question.repeats) < self._ask(question).repeats
            and now - self._due(question) < _LATEST_REPEAT
            and not self._household.journal.in_doubt(self._due(question))
            and (deadline is None or now < deadline.timestamp())
        )

    async def _async_repeat(self, record: Record, question: Question) -> None:
        audience, repeat = self._heard_out(record, question), ""
        further = escalation.further(self._household.entry.options, record.notice)
        for each in self._desk.reached(further):
            self._desk.forward(record, each, UNANSWERED)
        if audience:
            again = notices.again(record, question, audience, self._household.language)
            repeat = (await self._desk.async_post(again)).id
        question.last_said = time.time()
        question.repeats.append(repeat)
        if question.id in self._questions.open and not question.outcome:
            self._questions.save(question)
        else:
            self._questions.withdraw(repeat)

    def _heard_out(self, record: Record, question: Question) -> tuple[str, ...]:
        """Return its recipients, less those for whom a copy is still waiting."""
        repeats = filter(None, map(self._desk.live.get, question.repeats))
        waiting = {
            delivery.recipient
            for copy in (record, *repeats)
            for delivery in copy.deliveries
            if delivery.state in UNFINISHED
        }
        everyone = (delivery.recipient for delivery in record.deliveries)
        meant = [x for x in everyone if may_get(self._household, record, x)]
        # Those who are told next need no repeat first, unless only they were asked.
        family = self._desk.reached(question.ask.tell) if question.ask else ()
        aside = {*family, BUILT_IN_RECIPIENT} if family else ()
        asked = [each for each in meant if each not in aside] or meant
        return tuple(each for each in asked if each not in waiting)

    async def _async_tell(self, record: Record, question: Question) -> None:
        outcome = Outcome.UNASKED
        if self._was_asked(record, question):
            outcome = Outcome.UNANSWERED
        if self._ask(question).tell:
            await self._desk.async_post(
                notices.unconfirmed(self._household, record, question, outcome)
            )
        if not question.outcome:
            self._questions.give_up(question, outcome)

    def _was_asked(self, record: Record, question: Question) -> bool:
        """Return whether it may have been heard. A copy to the family asks nobody."""
        unsure = (x.recipient for x in record.deliveries if x.state is State.UNKNOWN)
        heard = {*question.heard, *unsure}
        family = set(self._desk.reached(self._ask(question).tell))
        others = (
            {x.recipient for x in record.deliveries} - family - {BUILT_IN_RECIPIENT}
        )
        return bool(heard - family if others else heard)

    async def _async_wind_up(self, record: Record, question: Question) -> None:
        """Clear a closed question's copies, and let those who were told of it know."""
        outcome = question.outcome
        if told_id := await self._desk.history.async_id_of(question.key(notices.TOLD)):
            told = await self._desk.async_get(told_id)
            aware = tuple(
                each.recipient
                for each in told.deliveries
                if each.state in _PERHAPS_HEARD or each.maybe_heard
            )
            if notice := notices.closed(self._household, told, question, aware):
                await self._desk.async_post(notice)
            self._questions.withdraw(told_id)
        for notice_id in filter(None, (record.id, *question.repeats)):
            with suppress(InputError):
                copy = await self._desk.async_get(notice_id)
                if question.outcome is outcome:
                    self._desk.mark_done(copy, question.by)
        if question.outcome is outcome:
            self._questions.file(question)
