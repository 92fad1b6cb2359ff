"""Turning what a listener hears into notices, by its rules."""

from dataclasses import dataclass, field, replace
from typing import Any

from ...language import Language
from ...notice import MAX_LABEL, Kind, Level, Notice, Status
from . import lines
from .drafts import Draft, host_draft, job_drafts, message_draft
from .figures import Figures
from .fingerprint import digest_of, fingerprint
from .lines import PlainLine
from .report import FreeText, MonitorEvent, Report
from .rules import Match, Rules, Treatment, without_marks
from .text import has_words, narrow

_STATUSES = {Treatment.DOWN: Status.DOWN, Treatment.UP: Status.UP}


@dataclass(frozen=True, slots=True)
class Reading:
    """How one alert is treated. It has no notice if it is ignored."""

    treatment: str
    notice: Notice | None = None
    pattern: str | None = None
    figures: Figures = field(default_factory=Figures)


_IGNORED_HOST = Reading("ignored_host")


@dataclass(frozen=True, slots=True, kw_only=True)
class Interpreter:
    """One listener's way of reading reports."""

    listener_id: str
    rules: Rules
    # People talk in a chat room, so text that no rule matches is not an alert there.
    chat: bool = False
    digest: bool = True

    def read(self, report: Report, language: Language) -> list[Reading]:
        """Return how each alert in a report is treated."""
        if isinstance(report, MonitorEvent):
            return [self._read_event(report, language)]
        parts = [report.text] if report.topic else self._split_hosts(report.text)
        return [
            reading
            for part in parts
            for reading in self._read_text(replace(report, text=part), language)
        ]

    def _read_event(self, event: MonitorEvent, language: Language) -> Reading:
        words = narrow(f"{event.subject} {event.condition}\n{event.detail}".strip())
        # The detail can be the watched host's own text, which may not silence it.
        if ignore := self.rules.find(Treatment.IGNORE, words.partition("\n")[0]):
            return Reading(Treatment.IGNORE, pattern=ignore.pattern)
        if self.rules.ignores_host(event.hosts):
            return _IGNORED_HOST
        urgent = self.rules.find(Treatment.URGENT, words)
        level = Level.URGENT if urgent else event.level
        topic = f"{event.id}@{self.listener_id}"
        notice = self._notice(
            lines.monitor_line(event, language),
            level=Level.INFO if event.status is Status.UP else level,
            status=event.status,
            topic=topic if len(topic) <= MAX_LABEL else digest_of(topic),
            subject=lines.monitor_subject(event, language),
            detail=event.original,
        )
        return Reading(event.status, notice, urgent.pattern if urgent else None)

    def _split_hosts(self, text: str) -> list[str]:
        """Split a message that lists hosts, one to a line, into an alert for each."""
        if "\n" not in text:
            return [text]
        heading: list[str] = []
        parts: list[list[str]] = []
        for line in text.split("\n"):
            kind, match = self.rules.classify(narrow(line)) or (None, None)
            if match and kind in _STATUSES and not has_words(line[: match.start]):
                parts.append([line])
            elif kind and not parts:
                return [text]
            else:
                (parts[-1] if parts else heading).append(line)
        if len(parts) < 2:
            return [text]
        return ["\n".join(heading + part).strip() for part in parts]

    def _read_text(self, report: FreeText, language: Language) -> list[Reading]:
        text = narrow(report.text)
        urgent = self.rules.find(Treatment.URGENT, text)
        ignore = self.rules.find(Treatment.IGNORE, text)
        # A mark in a log that an urgent alert quotes does not silence the alert.
        if ignore and not (urgent and "\n" in text[urgent.start : ignore.start]):
            return [Reading(Treatment.IGNORE, pattern=ignore.pattern)]
        kind, match = self.rules.classify(text) or (
            Treatment.URGENT if urgent else None,
            urgent,
        )
        if kind is None and self.chat:
            return [Reading("unmatched")]
        words = without_marks(report.text, [match, urgent])
        if match and kind in _STATUSES:
            name = match.host_name(report.text)
            status = report.status or _STATUSES[kind]
            drafts = [host_draft(name, words, status, language)]
        elif kind is Treatment.SILENT_JOB:
            drafts = job_drafts(words, language)
        else:
            drafts = [message_draft(kind, words, report.status, language)]
        return [
            self._finish(draft, report, kind, match, urgent=urgent is not None)
            for draft in drafts
        ]

    def _finish(
        self,
        draft: Draft,
        report: FreeText,
        kind: Treatment | None,
        match: Match | None,
        *,
        urgent: bool,
    ) -> Reading:
        status = report.status or draft.status
        level = report.level or (Level.URGENT if urgent else Level.ALERT)
        if status is Status.UP:
            level = report.level or Level.INFO
        # A PC that is normally off is expected to be down, but not to be on fire.
        if (status or level is not Level.URGENT) and self.rules.ignores_host(
            [report.topic or "", *draft.hosts]
        ):
            return _IGNORED_HOST
        mark = fingerprint(draft.gist)
        if not (topic := report.topic or draft.topic):
            # A text that names nothing is only the same fault from the same sender.
            mark = digest_of(self.listener_id + mark)
        notice = self._notice(
            draft.line,
            level=level,
            status=status,
            topic=topic or (mark if status else None),
            subject=report.topic or draft.subject,
            fingerprint=None if status is Status.UP else mark,
            detail=report.text,
        )
        pattern = match.pattern if match else None
        return Reading(kind or "alert", notice, pattern, draft.figures)

    def _notice(self, line: PlainLine, **fields: Any) -> Notice:
        return Notice(
            kind=Kind.ALERT,
            text=line.text,
            facts=line.facts,
            digest=self.digest,
            **fields,
        )
