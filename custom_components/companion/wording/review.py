"""Holding a notice until a person approves, edits or rejects it, or time runs out."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from itertools import islice
import secrets
import time
from typing import Any, Literal

from ..const import DOMAIN
from ..desk.notice import Emotion, Level, Line, Motion, check_text
from ..desk.record import Record, State
from ..people.privacy import WITHHELD, Viewer
from ..runtime.alarm import Alarm
from ..runtime.household import Household
from ..runtime.listeners import Listeners
from ..runtime.local_time import local_iso
from ..runtime.values import frozen
from ..text.errors import InputError
from .characters import Character, Characters
from .guard.subjects import figures
from .lessons import Feedback, Lessons
from .style import in_style
from .verdicts import Verdicts
from .writer import BRIEF_SECONDS

CONF_REVIEW = "review"
REVIEW_SECONDS = 120
# How long an edit may rest before it counts as abandoned.
EDIT_SECONDS = 600
EVENT_REVIEW = f"{DOMAIN}_review"
EVENT_REVIEW_ENDED = f"{DOMAIN}_review_ended"
NOTE = "review"
# In a record's notes: by character, the model's line that awaits approval.
DRAFTS = "drafts"
# A review ends this long before its notice would go stale.
_TIME_TO_SEND = 10

type Lines = list[tuple[Character, Line]]
type Outcome = Literal["approved", "edited", "rejected", "unanswered"]


class Scope(StrEnum):
    """Which notices wait for a person."""

    OFF = "off"
    ALERTS = "alerts"
    ALL = "all"


@frozen()
class Decision:
    """What a person said of a notice."""

    approve: bool
    # Replaces the line: for the one `character` named, or else for all.
    text: str | None = None
    character: str | None = None
    # Or a line for each character named.
    lines: Mapping[str, str] | None = None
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
        """Return whether a notice is to be reviewed. A danger is not kept waiting."""
        if record.notice.level is Level.URGENT:
            return False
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
            # The time that a draft took is part of the wait.
            spent = min(max(time.time() - record.posted, 0), BRIEF_SECONDS)
            deadline = _deadline(record, REVIEW_SECONDS - spent)
            record.notes[NOTE] = {"deadline": deadline, "ticket": secrets.token_hex(8)}
            self._desk.save(record)
        note, due = record.notes[NOTE], asyncio.Event()
        alarm = Alarm(hass, due.set)
        self._pending[record.id] = record
        try:
            if note["deadline"] > time.time():
                self.changed()
                if is_new:
                    data = self._announced(record) | {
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
        note = record.notes[NOTE]
        note["deadline"] = max(note["deadline"], _deadline(record, EDIT_SECONDS))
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
        shown = self._shown(record)
        edits = self._edits(record, shown, decision) if decision.approve else {}
        for character, line in shown:
            faulted = character.id in edits or not decision.approve
            # A skill is read for everyone.
            if faulted and not self.is_private(record):
                edit = edits.get(character.id)
                self._lessons.take(
                    Feedback(character.id, line.text, edit, decision.comment)
                )
        text = next(iter(edits.values()), None)
        note.update(by=decision.user_id, comment=decision.comment, text=text)
        if decision.approve:
            self._approve(record, shown, edits)
        else:
            self._verdicts.reject(record)
            self._end(record, "rejected")
            self._desk.finish(record, State.REJECTED)
        await self._household.journal.async_commit()

    def _approve(self, record: Record, shown: Lines, edits: Mapping[str, str]) -> None:
        drafts, retold = record.notes.get(DRAFTS, {}), list(edits.values())
        for character, line in shown:
            if character.id in edits:
                self._reword(record, character, replace(line, text=edits[character.id]))
            elif character.id in drafts and line.text != record.recap:
                self._reword(record, character, line, keep_recap=True)
                if in_style(record.notice.text, character.style) not in line.text:
                    retold.append(line.text)
        if retold:
            self._verdicts.correct(record, retold[0])
        self._end(record, "edited" if edits else "approved")
        self._desk.editing.end(record)

    def _edits(
        self, record: Record, shown: Lines, decision: Decision
    ) -> dict[str, str]:
        """Return the texts that a decision changes, by character id."""
        before = {character.id: line.text for character, line in shown}
        named = dict(decision.lines or {})
        if decision.text is not None:
            names = [decision.character] if decision.character else before
            named = dict.fromkeys(names, decision.text) | named
        edits = {}
        for name, written in named.items():
            if not (text := written.strip()):
                raise InputError("empty_message")
            check_text("text", text)
            if (character := self._characters.find(name)).id not in before:
                raise InputError("character_not_speaking", name=character.name)
            if text != before[character.id]:
                edits[character.id] = text
        # A tone may be one character's own, but a figure is the same for all.
        moved = [x for key, x in edits.items() if figures(x) != figures(before[key])]
        if moved and decision.lines is None:
            return dict.fromkeys(before, moved[0])
        if moved and len({_digits(x) for x in (before | edits).values()}) > 1:
            raise InputError("figures_differ")
        return edits

    def _shown(self, record: Record) -> Lines:
        """Return what an approval would send: the model's draft, if there is one."""
        drafts, shown = record.notes.get(DRAFTS, {}), []
        for character, line in self._lines(record):
            draft = None if line.text == record.recap else drafts.get(character.id)
            shown.append((character, _line(**draft) if draft else line))
        return shown

    def _lines(self, record: Record) -> Lines:
        """Return what goes out if nobody answers."""
        lines: dict[str, tuple[Character, Line]] = {}
        queued = (each for each in record.deliveries if each.state is State.QUEUED)
        for delivery in sorted(queued, key=lambda d: d.line.text == record.recap):
            character = self._characters.of(delivery.recipient)
            lines.setdefault(character.id, (character, delivery.line))
        return list(lines.values())

    def _reword(
        self, record: Record, character: Character, line: Line, keep_recap: bool = False
    ) -> None:
        # Unlike a model, a person may also replace the line for down and up.
        for delivery in record.deliveries:
            if keep_recap and delivery.line.text == record.recap:
                continue
            speaks = self._characters.of(delivery.recipient).id == character.id
            if speaks and delivery.state is State.QUEUED and not delivery.maybe_heard:
                delivery.line = line

    def _end(self, record: Record, outcome: Outcome) -> None:
        record.notes[NOTE]["outcome"] = outcome
        record.notes.pop(DRAFTS, None)
        if outcome in ("approved", "unanswered"):
            self._verdicts.let_stand(record)
        self._pending.pop(record.id, None)
        self._desk.save(record)
        self._household.hass.bus.async_fire(
            EVENT_REVIEW_ENDED, {"id": record.id, "outcome": outcome}
        )
        self.changed()

    def is_private(self, record: Record) -> bool:
        """Return whether a notice is not for all the household to see."""
        return not Viewer(self._household).sees_record(record)

    def _announced(self, record: Record) -> dict[str, Any]:
        """Return a review for the event bus, to which anyone may listen."""
        review, hidden = self._describe(record), WITHHELD(self._household.language)
        if self.is_private(record):
            review.update(plain=hidden, text=hidden, facts=[], lines=[])
        return review

    def _describe(self, record: Record) -> dict[str, Any]:
        notice = record.notice
        lines = [
            {
                "character": character.id,
                "name": character.name,
                "text": line.text,
                "unanswered": fallback.text,
            }
            for (character, line), (_, fallback) in zip(
                self._shown(record), self._lines(record), strict=True
            )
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


def _line(text: str, emotion: str, motion: str | None) -> Line:
    return Line(text, Emotion(emotion), Motion(motion) if motion else None)


def _digits(text: str) -> tuple[str, ...]:
    """Return a line's figures, but for the 一 of a closing such as よい一日を."""
    return tuple(figures(text.replace("一日", "")))


def _deadline(record: Record, seconds: float) -> float:
    return min(time.time() + seconds, record.expires - _TIME_TO_SEND)
