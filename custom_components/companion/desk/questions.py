"""The questions that are open, and what came of recent ones. Sources start here."""

from contextlib import suppress
from itertools import chain
import time
from typing import TYPE_CHECKING

from homeassistant.util.ulid import ulid_now

from ..const import PACKAGE
from ..runtime.household import BUILT_IN_RECIPIENT, OfferKey
from ..runtime.late import LateModule, async_load
from ..runtime.listeners import Listeners
from ..runtime.part import Part
from ..storage.journal import NotRecordedError
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError
from . import escalation
from .freshness import due
from .notice import Status
from .question import UNANSWERED, Outcome, Question, original_of
from .record import TOLD, Record, State
from .replies import Reply, is_medicine, reply_in

if TYPE_CHECKING:
    from ..text import calls
else:
    calls = LateModule(PACKAGE, "text.calls")


KEEP_SECONDS = 35 * 86400
MAX_KEPT = 2000
_LONGEST_NAME = 200


class Questions:
    """Follows the desk. `FollowUps` does what falls due."""

    def __init__(self, part: Part, waiting: StoredDict, past: StoredDict) -> None:
        self._part = part
        self._entry = part.household.entry
        self._desk = desk = part.household.desk
        # Both by id. A question stays open until all that is owed has been posted.
        self.open, self._past = waiting, past
        # By recipient, the first notice of what it was told last.
        self._latest: dict[str, tuple[float, str]] = {}
        # A question has an outcome, a later one, or none again after an undo.
        self.settled: Listeners[[Question]] = Listeners()
        # A question has a step to be taken sooner than it had.
        self.stirred: Listeners[[Question]] = Listeners()
        for notice_id, question in waiting.items():
            question.id = notice_id
        part.on_stop(desk.posted.add(self._posted))
        part.on_stop(desk.changed.add(self._note_heard))
        part.on_stop(desk.acknowledged.add(self._acknowledged))
        part.on_stop(desk.done_changed.add(self._done_changed))
        part.on_stop(desk.faults.changed.add(self._faults_changed))
        self.resume()

    def get(self, notice_id: str) -> Question | None:
        """Return the question that a notice began."""
        found: Question | None = self.open.get(notice_id) or self._past.get(notice_id)
        return found

    def since(self, moment: float = 0) -> list[Question]:
        """Return what fell due or was first heard from a Unix time on, oldest first."""
        every = chain(self._past.values(), self.open.values())
        found = (
            each
            for each in every
            if each.ask and max(each.due, min(each.heard.values(), default=0)) >= moment
        )
        return sorted(found, key=lambda each: (each.due, each.id))

    def doses(self) -> list[Question]:
        """Return the questions about medicine, and the doses that were told unasked."""
        unasked = [each for each in self._past.values() if each.ask is None]
        return [each for each in self.since() if is_medicine(each.name)] + unasked

    def note_dose(self, by: str | None) -> None:
        """Remember that someone says they took medicine that nobody asked about."""
        now = time.time()
        self.file(
            Question(
                id=ulid_now(),
                topic=None,
                opens_fault=False,
                last_said=now,
                expires=now,
                repeats=[],
                due=now,
                audience=[by] if by else [],
                outcome=Outcome.ANSWERED,
                closed=now,
                by=by,
            )
        )

    def is_latest(self, question: Question, recipient_id: str) -> bool:
        """Return whether a recipient has been told nothing else since it was asked."""
        when, latest = self._latest.get(recipient_id, (0, question.id))
        return latest == question.id or when < question.heard.get(recipient_id, 0)

    async def async_hear(
        self, notice_id: str, words: str, by: str | None = None
    ) -> Reply | None:
        """Take what a person said just after a notice, and return what it meant.

        Anything but `NOT_YET` and None has answered the notice's question. A call for
        help answers nothing: pass it on as a sentence.
        """
        await async_load(calls)
        record = await self._desk.async_get(notice_id)
        if (ask := record.notice.ask) is None or calls.is_call_for_help(words):
            return None
        reply = reply_in(words)
        if ask.any_reply and any(map(str.isalnum, words)):
            reply = Reply.YES
        if reply not in (None, Reply.NOT_YET):
            await self._desk.async_acknowledge(notice_id, by, done=True)
        return reply

    def end(self, topic: str, words: str | None = None) -> None:
        """Want no more answers on a topic. Whoever was told of one hears `words`."""
        for question in self.since():
            if question.topic == topic and not question.is_closed:
                if words is None and question.outcome:
                    continue
                question.closing = words
                self.close(question, Outcome.ENDED)

    def resume(self) -> None:
        """Take up the questions after a start or a change of options."""
        for question in list(self.open.values()):
            if not (question.ask or escalation.is_on(self._entry.options)):
                del self.open[question.id]
        # A crash can fall between recording a notice and noting its question.
        for record in list(self._desk.live.values()):
            self._watch(record)

    def _posted(self, record: Record) -> None:
        notice = record.notice
        if notice.topic and (notice.status is Status.UP or notice.supersedes):
            for question in list(self.open.values()):
                if question.topic == notice.topic and not question.outcome:
                    self.close(question, Outcome.ENDED)
        self._watch(record)

    def _watch(self, record: Record) -> None:
        notice = record.notice
        if notice.ask:
            states = {each.state for each in record.deliveries}
            wanted = states != {State.FOLDED} and not record.done
        else:
            wanted = escalation.applies(self._entry.options, record)
        if not wanted or record.notes.get("watched") or original_of(notice):
            return
        record.notes["watched"] = True
        self._desk.save(record)
        name = (notice.ask and notice.ask.name) or notice.subject or notice.text
        self.save(
            question := Question(
                id=record.id,
                topic=notice.topic,
                opens_fault=bool(notice.topic and notice.status),
                last_said=record.posted,
                expires=record.expires,
                repeats=[],
                ask=notice.ask,
                name=name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…",
                due=due(record),
                audience=list(notice.audience),
            )
        )
        self.stirred(question)

    def _note_heard(self, record: Record) -> None:
        first = original_of(record.notice) or record.id
        question = self.get(first) if record.notice.ask else None
        for each in record.deliveries:
            if each.state not in TOLD or (when := each.finished) is None:
                continue
            if when >= self._latest.get(each.recipient, (0, ""))[0]:
                self._latest[each.recipient] = (when, first)
            # Nobody is asked by a card that waits in Home Assistant's sidebar.
            aside = each.recipient == BUILT_IN_RECIPIENT and len(record.deliveries) > 1
            if question and not aside and when > question.heard.get(each.recipient, 0):
                # Whatever kept it back, the wait is the listener's own.
                if question.held or self._is_first(question, each.recipient):
                    question.held, question.last_said = False, when
                question.heard[each.recipient] = when
                (self.open if first in self.open else self._past)[first] = question

    def _is_first(self, question: Question, recipient_id: str) -> bool:
        """Return whether nobody has had it yet but those who are told of it."""
        family = self._desk.reached(question.ask.tell) if question.ask else ()
        heard = question.heard.keys()
        return recipient_id not in heard and heard <= set(family)

    def _acknowledged(self, record: Record) -> None:
        """Take "seen" for an answer where that is all that was wanted."""
        original = original_of(record.notice)
        question = self.get(original or record.id)
        if question and question.ask:
            if record.notice.ask and question.ask.any_reply:
                self._desk.mark_done(record, record.acknowledged_by)
            return
        if question:
            self.drop(question)
        if original:
            self._part.create_task(
                self._desk.async_acknowledge(original, record.acknowledged_by),
                "acknowledge",
            )
        for recipient_id, reason in record.notes.get("forwarded", {}).items():
            recipient = self._desk.recipients.get(recipient_id)
            item = recipient.queue.get(record.id) if recipient else None
            if recipient and item and reason == UNANSWERED:
                recipient.queue.finish(item, State.WITHDRAWN, time.time())

    def _done_changed(self, record: Record) -> None:
        question = self.get(original_of(record.notice) or record.id)
        if question is None or question.ask is None:
            return
        if record.done and not question.is_closed:
            self.close(question, Outcome.ANSWERED, record.done_by)
        elif not record.done and question.outcome is Outcome.ANSWERED:
            question.outcome = question.closed = question.by = None
            question.undone, question.last_said = question.undone + 1, time.time()
            self.save(question)
            self._part.create_task(self._async_reopen_copies(question), "undo")
            self.settled(question)
            self.stirred(question)

    async def _async_reopen_copies(self, question: Question) -> None:
        for notice_id in filter(None, (question.id, *question.repeats)):
            with suppress(InputError, NotRecordedError):
                copy = await self._desk.async_get(notice_id)
                if not question.is_closed:
                    self._desk.unmark_done(copy)

    def _faults_changed(self) -> None:
        for question in list(self.open.values()):
            urgent = question.ask is None and question.repeats
            if urgent and self.fault_is_settled(question):
                self.drop(question)

    def fault_is_settled(self, question: Question) -> bool:
        """Return whether it opened a fault that is acknowledged, snoozed or closed."""
        fault = self._desk.faults.open.get(question.topic or "")
        return question.opens_fault and (
            fault is None or fault.acknowledged or fault.snoozed_until is not None
        )

    def save(self, question: Question) -> None:
        """Store a question as open."""
        self._past.pop(question.id, None)
        self.open[question.id] = question

    def close(self, question: Question, how: Outcome, by: str | None = None) -> None:
        """Stop asking. What the family is owed follows."""
        if question.ask is None:
            self.drop(question)
            return
        question.outcome, question.closed, question.by = how, time.time(), by
        self.save(question)
        self.withdraw(question.id, *question.repeats)
        earlier = self.get(question.ask.continues or "")
        if earlier and how is Outcome.ANSWERED and not earlier.is_closed:
            self.close(earlier, how, by)
        self.settled(question)
        self.stirred(question)

    def give_up(self, question: Question, outcome: Outcome) -> None:
        """Stop asking, with no answer. One may still come."""
        question.outcome = outcome
        self.withdraw(*question.repeats)
        self.file(question)
        self.settled(question)

    def file(self, question: Question) -> None:
        """Keep a question of which nothing more is due among the past ones."""
        self.open.pop(question.id, None)
        self._past[question.id] = question
        newest = sorted(self._past.values(), key=lambda each: -each.due)
        for place, each in enumerate(newest):
            if place >= MAX_KEPT or each.due < question.due - KEEP_SECONDS:
                del self._past[each.id]

    def drop(self, question: Question) -> None:
        """Forget a question, and take back its repeats."""
        self.open.pop(question.id, None)
        self.withdraw(*question.repeats)

    def withdraw(self, *notice_ids: str) -> None:
        """Take back what is undelivered of some notices."""
        for notice_id in notice_ids:
            if record := self._desk.live.get(notice_id):
                self._desk.finish(record, State.WITHDRAWN)


QUESTIONS: OfferKey[Questions] = OfferKey()
