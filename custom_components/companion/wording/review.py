"""Holding a notice until a person approves, edits or rejects it, or time runs out."""

import asyncio
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
import secrets
import time
from typing import Any, Literal

from ..const import DOMAIN
from ..desk.notice import Level, Line, check_text
from ..desk.record import Record, State
from ..runtime.alarm import Alarm
from ..runtime.household import Household
from ..runtime.listeners import Listeners
from ..runtime.local_time import local_iso
from ..text.errors import InputError
from .characters import Character, Characters
from .lessons import Feedback, Lessons
from .verdicts import Verdicts, figures

CONF_REVIEW = "review"
REVIEW_SECONDS = 120
# How long an edit may rest before it counts as abandoned, unless the notice is urgent.
EDIT_SECONDS = 600
EVENT_REVIEW = f"{DOMAIN}_review"
EVENT_REVIEW_ENDED = f"{DOMAIN}_review_ended"
NOTE = "review"
# A review ends this long before its notice would go stale.
_TIME_TO_SEND = 10

type Outcome = Literal["approved", "edited", "rejected", "unanswered"]


class Scope(StrEnum):
    """Which notices wait for a person."""

    OFF = "off"
    ALERTS = "alerts"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Decision:
    """What a person said of a notice."""

    approve: bool
    # Replaces the line: for the one `character` named, or else for all.
    text: str | None = None
    character: str | None = None
    comment: str | None = None
    # A phone must show the ticket that came with its notification.
    ticket: str | None = None
    user_id: str | None = None


class Reviews:
    """The notices that wait for a person. Their state is in `record.notes`."""

    def __init__(
        self,
        household: Household,
        characters: Characters,
        lessons: Lessons,
        verdicts: Verdicts,
    ) -> None:
        self._household = household
        self._desk = household.desk
        self._characters = characters
        self._lessons = lessons
        self._verdicts = verdicts
        self._pending: dict[str, Record] = {}
        self.changed: Listeners[[]] = Listeners()

    def wants(self, record: Record) -> bool:
        """Return whether a notice is to be reviewed."""
        scope = self._household.entry.options.get(CONF_REVIEW, Scope.OFF)
        grave = record.notice.level is not Level.INFO
        if record.recap and not grave:
            # Its recap would quote a "down" that nobody has approved yet.
            topic = record.notice.topic
            grave = any(each.notice.topic == topic for each in self._pending.values())
        return bool(scope == Scope.ALL or (scope == Scope.ALERTS and grave))

    @property
    def count(self) -> int:
        """Return how many notices wait."""
        return len(self._pending)

    def pending(self, limit: int | None = None) -> list[dict[str, Any]]:
        """Return the waiting notices as JSON, oldest first."""
        return [self._describe(each) for each in islice(self._pending.values(), limit)]

    async def async_hold(self, record: Record) -> None:
        """Wait until the deadline. A decision cancels this."""
        hass, is_new = self._household.hass, NOTE not in record.notes
        if is_new:
            deadline = _deadline(record, REVIEW_SECONDS)
            record.notes[NOTE] = {"deadline": deadline, "ticket": secrets.token_hex(8)}
            self._desk.save(record)
        note, due = record.notes[NOTE], asyncio.Event()
        alarm = Alarm(hass, due.set)
        self._pending[record.id] = record
        try:
            if note["deadline"] > time.time():
                self.changed()
                if is_new:
                    data = self._describe(record) | {
                        "ticket": note["ticket"],
                        "language": self._household.language,
                    }
                    hass.bus.async_fire(EVENT_REVIEW, data)
                with self._household.activity.doing("review", record.notice.text):
                    while note["deadline"] > time.time():
                        due.clear()
                        alarm.set(note["deadline"])
                        await due.wait()
            self._end(record, "unanswered")
        finally:
            alarm.cancel()
            # Released or withdrawn by the desk. At a shutdown it is still waiting.
            if not record.waiting and "outcome" not in note:
                self._end(record, "unanswered")
            self._pending.pop(record.id, None)

    def extend(self, notice_id: str) -> None:
        """Begin the countdown anew, because someone is editing the notice."""
        record = self._waiting(notice_id)
        urgent = record.notice.level is Level.URGENT
        deadline = _deadline(record, REVIEW_SECONDS if urgent else EDIT_SECONDS)
        note = record.notes[NOTE]
        note["deadline"] = max(note["deadline"], deadline)
        self._desk.save(record)

    def _waiting(self, notice_id: str) -> Record:
        record = self._pending.get(notice_id)
        if record is None or not record.waiting:
            raise InputError("not_in_review", id=notice_id[:100])
        return record

    async def async_decide(self, notice_id: str, decision: Decision) -> None:
        """Send a waiting notice, perhaps with another line, or drop it."""
        record = self._waiting(notice_id)
        note = record.notes[NOTE]
        if decision.ticket not in (None, note["ticket"]):
            raise InputError("not_in_review", id=notice_id)
        check_text("comment", decision.comment or "", 1000)
        corrected = self._corrected(record, decision)
        text = (decision.text or "").strip() if decision.approve else None
        for character, line in corrected:
            self._lessons.take(
                Feedback(character.id, line.text, text, decision.comment)
            )
            if text:
                self._reword(record, character, Line(text, line.emotion, line.motion))
        note.update(by=decision.user_id, comment=decision.comment, text=text or None)
        if decision.approve:
            if text and corrected:
                self._verdicts.correct(record, text)
            self._end(record, "edited" if corrected else "approved")
            self._desk.editing.end(record)
        else:
            self._verdicts.reject(record)
            self._end(record, "rejected")
            self._desk.finish(record, State.REJECTED)
        await self._household.journal.async_commit()

    def _corrected(
        self, record: Record, decision: Decision
    ) -> list[tuple[Character, Line]]:
        """Return the lines that a decision finds fault with."""
        lines = self._lines(record)
        if not decision.approve:
            return lines
        if decision.text is None:
            return []
        if not (text := decision.text.strip()):
            raise InputError("empty_message")
        check_text("text", text)
        if decision.character:
            wanted = self._characters.find(decision.character)
            own = [each for each in lines if each[0].id == wanted.id]
            if not own:
                raise InputError("character_not_speaking", name=wanted.name)
            # A tone may be one character's own, but a figure is the same for all.
            if figures(own[0][1].text) == figures(text):
                lines = own
        return [each for each in lines if each[1].text != text]

    def _lines(self, record: Record) -> list[tuple[Character, Line]]:
        lines: dict[str, tuple[Character, Line]] = {}
        queued = (each for each in record.deliveries if each.state is State.QUEUED)
        for delivery in sorted(queued, key=lambda d: d.line.text == record.recap):
            character = self._characters.of(delivery.recipient)
            lines.setdefault(character.id, (character, delivery.line))
        return list(lines.values())

    def _reword(self, record: Record, character: Character, line: Line) -> None:
        # Unlike a model, a person may also replace the line for down and up.
        for delivery in record.deliveries:
            speaks = self._characters.of(delivery.recipient).id == character.id
            if speaks and delivery.state is State.QUEUED and not delivery.maybe_heard:
                delivery.line = line

    def _end(self, record: Record, outcome: Outcome) -> None:
        record.notes[NOTE]["outcome"] = outcome
        if outcome in ("approved", "unanswered"):
            self._verdicts.let_stand(record)
        self._pending.pop(record.id, None)
        self._desk.save(record)
        self._household.hass.bus.async_fire(
            EVENT_REVIEW_ENDED, {"id": record.id, "outcome": outcome}
        )
        self.changed()

    def _describe(self, record: Record) -> dict[str, Any]:
        notice = record.notice
        lines = [
            {"character": character.id, "name": character.name, "text": line.text}
            for character, line in self._lines(record)
        ]
        return {
            "id": record.id,
            "kind": notice.kind.value,
            "level": notice.level.value,
            "plain": notice.text,
            "facts": list(notice.facts),
            "text": lines[0]["text"] if lines else notice.text,
            "lines": lines,
            "deadline": local_iso(record.notes[NOTE]["deadline"]),
        }


def _deadline(record: Record, seconds: float) -> float:
    return min(time.time() + seconds, record.expires - _TIME_TO_SEND)
