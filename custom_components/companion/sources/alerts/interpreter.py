"""Turning what a listener hears into notices, by its rules."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, Self

from ...desk.notice import MAX_LABEL, Kind, Level, Notice, Status
from ...runtime.values import frozen
from ...text.language import Language, comparable
from . import lines
from .drafts import Draft, host_draft, job_drafts, message_draft
from .fingerprint import Essence, essence
from .formats.body import parse
from .names import listed_hosts
from .report import Body, Dialect, FreeText, MonitorEvent, Report
from .rules import Match, Rules, without_marks
from .spellings import recognise
from .states import is_machine, is_recovery, is_trouble, subject_of
from .text import digest_of, has_words, narrow, shorten
from .treatments import (
    CONF_DIGEST,
    CONF_IGNORED_HOSTS,
    CONF_RECIPIENTS,
    DEFAULT_PATTERNS,
    Treatment,
)

_STATUSES = {Treatment.DOWN: Status.DOWN, Treatment.UP: Status.UP}
# Each alert in a longer list keeps only its own share, and the first one the whole.
_REPEATED_WHOLE = 2_000


class Reading(NamedTuple):
    """How one alert is treated. It has no notice if it is ignored."""

    treatment: str
    notice: Notice | None = None
    pattern: str | None = None
    draft: Draft | None = None


_IGNORED_HOST = Reading("ignored_host")


@frozen(kw_only=True)
class Interpreter:
    """One listener's way of reading reports."""

    listener_id: str
    rules: Rules
    # People talk in a chat room, so text that no rule matches is not an alert there.
    chat: bool = False
    digest: bool = True
    audience: tuple[str, ...] = ()
    # Whether the desk remembers a notice's topic, so that it has a fault to close.
    is_known: Callable[[Notice], object] = bool

    @classmethod
    def of(
        cls,
        listener_id: str,
        data: Mapping[str, Any],
        chat: bool,
        is_known: Callable[[Notice], object] = bool,
    ) -> Self:
        """Return the one that a subentry's data describes."""
        patterns = {x: data.get(x, usual) for x, usual in DEFAULT_PATTERNS.items()}
        rules = Rules(patterns, data.get(CONF_IGNORED_HOSTS, ()))
        return cls(
            listener_id=listener_id,
            rules=rules,
            chat=chat,
            digest=data.get(CONF_DIGEST, True),
            audience=tuple(data.get(CONF_RECIPIENTS, ())),
            is_known=is_known,
        )

    def read_body(
        self, body: Body, language: Language
    ) -> tuple[Dialect, list[Reading]]:
        """Return a request's dialect, and how each alert in it is treated."""
        dialect, reports = parse(body)
        return dialect, [each for x in reports for each in self.read(x, language)]

    def read(self, report: Report | Body, language: Language) -> list[Reading]:
        """Return how each alert in a report, or in a request's body, is treated."""
        if isinstance(report, Body):
            return self.read_body(report, language)[1]
        if isinstance(report, MonitorEvent):
            return [self._read_event(report, language)]
        if report.topic or "\n" not in report.text:
            return self._read_text(report, language)
        return [
            reading
            for part in self._split_hosts(report.text)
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
        name = event.id if len(event.id) < MAX_LABEL // 2 else digest_of(event.id)
        down = event.status is Status.DOWN
        subject = lines.monitor_subject(event, language)
        # A recovery repeats the fault's description, whose figures no longer hold.
        said = event.detail if down else ""
        line = lines.state_line(
            subject, event.status, said, language, host=not event.condition
        )
        notice = Notice(
            kind=Kind.ALERT,
            text=line.text,
            facts=line.facts,
            digest=self.digest,
            audience=self.audience,
            readings=essence(shorten(said, lines.LONGEST_DETAIL)).readings,
            can_flap=not down or is_machine(event.condition),
            level=level if down else Level.INFO,
            status=event.status,
            topic=f"{name}@{self.listener_id}",
            subject=subject,
            detail=event.original,
        )
        return Reading(event.status, notice, urgent.pattern if urgent else None)

    def _split_hosts(self, text: str) -> list[str]:
        """Split a message that lists hosts, one to a line, into an alert for each."""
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
        whole = "\n".join(heading)
        short = shorten(whole, lines.LONGEST_DETAIL)
        return [
            "\n".join([short if place else whole, *part]).strip()
            for place, part in enumerate(parts)
        ]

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
            lead, rest = _around_mark(report.text, words, match, urgent)
            hosts = [] if report.topic else listed_hosts(rest)
            drafts = [
                host_draft(host, lead, said, status, language)
                for host, said in hosts or [(name, rest)]
            ]
        elif kind is Treatment.SILENT_JOB and report.status is not Status.UP:
            drafts = job_drafts(words, language)
        else:
            drafts = [message_draft(kind, words, report.status, language)]
        whole = len(report.text) <= _REPEATED_WHOLE
        return [
            self._finish(
                draft,
                report if whole or not place else replace(report, text=draft.words),
                kind,
                match,
                urgent=urgent is not None,
            )
            for place, draft in enumerate(drafts)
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
        if (
            self.rules.ignores_any_host
            and (status or level is not Level.URGENT)
            and self.rules.ignores_host([report.topic or "", *draft.hosts])
        ):
            return _IGNORED_HOST
        parts, topic = essence(draft.gist), report.topic or draft.topic
        mark = parts.fingerprint(down=bool(status and topic))
        down, known = status is Status.DOWN, bool(draft.host or draft.job)
        guessed = not (report.topic or known)
        if not topic:
            # A text that names nothing is only the same fault from the same sender.
            mark = digest_of(self.listener_id + mark)
        notice = Notice(
            kind=Kind.ALERT,
            text=draft.line.text,
            facts=draft.line.facts,
            digest=self.digest,
            audience=self.audience,
            level=level,
            status=status,
            topic=topic or (mark if status else None),
            subject=report.topic or draft.subject,
            fingerprint=None if status is Status.UP else mark,
            readings=() if status is Status.UP else parts.readings,
            about=(self.listener_id, subject_of(parts.gist)) if guessed else None,
            trouble=down if status else is_trouble(parts.folded),
            recovery=guessed and is_recovery(parts.folded),
            can_flap=known or not down or is_machine(f"{topic} {parts.gist}"),
            detail=report.text,
        )
        if not status and kind in (None, Treatment.URGENT):
            notice = self._as_fault(notice, report, parts)
        pattern = match.pattern if match else None
        return Reading(kind or "alert", notice, pattern, draft)

    def _as_fault(self, plain: Notice, report: FreeText, parts: Essence) -> Notice:
        """Have a text open or close a fault, if it is spelled as monitors do."""
        change = recognise(report.text, urgent=plain.level is Level.URGENT)
        if change is None:
            return plain
        topic, own = f"{change.key}@{self.listener_id}", report.topic
        if own:
            same = comparable(own) == comparable(change.name)
            topic = own if same else f"{own}:{topic}"
        if len(topic) > MAX_LABEL:
            return plain
        fault = replace(plain, status=change.status, topic=topic, subject=change.name)
        if change.status is Status.DOWN:
            return replace(
                fault, fingerprint=parts.fingerprint(down=True), trouble=True
            )
        if not self.is_known(fault):
            return plain
        return replace(
            fault, level=Level.INFO, fingerprint=None, readings=(), trouble=False
        )


def _around_mark(
    text: str, words: str, mark: Match, urgent: Match | None
) -> tuple[str, str]:
    """Split the words of a text where its mark stood, unless that is part of them."""
    if has_words(text[mark.start : mark.end]):
        return "", words
    earlier = urgent if urgent and urgent.end <= mark.start else None
    lead = without_marks(text[: mark.start], [earlier])
    return lead, words.removeprefix(lead).lstrip()
