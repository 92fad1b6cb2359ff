"""What each sort of free text says: its line, its topic and its figures."""

from dataclasses import replace
import re
from typing import NamedTuple

from ...desk.notice import Status
from ...text.language import Language
from . import lines
from .figures import (
    MISSED_CHECKS,
    SCRIPT,
    Figures,
    read_figures,
    split_jobs,
    without_allowance,
)
from .fingerprint import fingerprint, says_only_stopped
from .lines import PlainLine
from .names import leading_name, opening_names
from .text import narrow, shorten
from .treatments import Treatment

_OPENINGS = {Treatment.LOG_LEAD: lines.LOG_LEAD, Treatment.URGENT: lines.URGENT}
_SEPARATORS = " \t\n　:：、,-–—"
_NAME_STANDS_ALONE = re.compile(r"[ 　]*(?:$|[\n:：、,(（—–]|- )")
_PREDICATE = re.compile(r"\s*(?:[がは]|(?:is|has|was|went|down|up)\b)", re.IGNORECASE)
_LONGEST_SUBJECT = 60


class Draft(NamedTuple):
    """One alert, before the sender's own topic, status and level are applied."""

    line: PlainLine
    # The text that a repeat has in common with it.
    gist: str
    # Its own share of a message that lists several.
    words: str
    subject: str | None
    job: str | None = None
    host: str | None = None
    topic: str | None = None
    status: Status | None = None

    @property
    def figures(self) -> Figures:
        """Return the figures that it states."""
        return replace(read_figures(self.words), job=self.job)

    @property
    def hosts(self) -> list[str]:
        """Return the names of what it may be about."""
        if self.host:
            return [self.host]
        return [self.topic or "", *opening_names(self.gist), *opening_names(self.words)]


def host_draft(
    name: str, lead: str, words: str, status: Status, language: Language
) -> Draft:
    """Return the alert for a host that is down or up. `lead` precedes its mark."""
    whole = f"{lead} {words}".strip()
    figures = read_figures(words)
    said = without_allowance(words) if figures.elapsed else words
    first, rest = leading_name(said)
    if name and narrow(first) == name and _NAME_STANDS_ALONE.match(rest):
        detail = rest.strip(_SEPARATORS)
        only_count = MISSED_CHECKS.fullmatch(narrow(detail).strip("()"))
        if only_count and figures.missed_checks and status is Status.DOWN:
            detail = lines.missed_checks(figures.missed_checks, language)
        if not says_only_stopped(lead):
            detail = f"{lead} {detail}"
        line = lines.state_line(name, status, detail, language)
    else:
        opening = lines.STATUS_OPENINGS[status]
        line = lines.opening_with(opening, f"{lead} {said}", language)
    return Draft(
        line=line,
        gist=whole,
        words=whole,
        subject=name or _subject(line),
        host=name,
        topic=name.casefold(),
        status=status,
    )


def job_drafts(words: str, language: Language) -> list[Draft]:
    """Return an alert for each batch job that a message says is silent."""
    heading, parts = split_jobs(words)
    if not parts:
        heading, parts = "", [words]
    heading = _place(heading)
    return [_job_draft(heading, part, language) for part in parts]


def _place(heading: str) -> str:
    """Return a heading only if it may name a host. 「沈黙中のバッチ」 adds nothing."""
    heading = shorten(heading.strip(_SEPARATORS), lines.LONGEST_DETAIL)
    return "" if says_only_stopped(heading) else heading


def _job_draft(heading: str, words: str, language: Language) -> Draft:
    figures, place = read_figures(words), heading
    if figures.job is None:
        # Without ■, the job is a file name, or else whatever precedes the figures.
        if script := SCRIPT.search(narrow(words)):
            figures = replace(figures, job=script[0])
            place = _place(f"{heading} {words[: script.start()]}".rstrip("・•* "))
        elif figures.last_update or figures.elapsed:
            named = read_figures(f"■{words}").job
            if named and not says_only_stopped(named):
                figures = replace(figures, job=named)
    job = figures.job
    # With no job and no label, "3 hours ago" could be anything: it is only quoted.
    labelled = job or figures.last_update
    if labelled and (line := lines.silent_job_line(figures, language)):
        line = PlainLine.quoting(place).then(line, language)
    elif figures.in_time:
        line = PlainLine.quoting(f"{heading} {words}")
    else:
        line = lines.opening_with(lines.SILENT_JOB, f"{heading} {words}", language)
    topic = job and job.casefold()
    if topic and place:
        topic += f"@{fingerprint(place)}"
    return Draft(
        line=line,
        gist=f"{heading} {words}",
        words=words,
        subject=job or _subject(line),
        job=job,
        topic=topic,
        status=None if figures.in_time else Status.DOWN,
    )


def message_draft(
    kind: Treatment | None, words: str, status: Status | None, language: Language
) -> Draft:
    """Return the alert for any other text, which is passed on in its own words."""
    line, job = PlainLine.quoting(words), None
    if "■" in words and status is not Status.UP:
        heading, jobs = split_jobs(words)
        figures = read_figures(jobs[0]) if len(jobs) == 1 else Figures()
        late = figures.elapsed and figures.allowed
        if late and (silence := lines.silent_job_line(figures, language)):
            line, job = PlainLine.quoting(heading).then(silence, language), figures.job
    if kind in _OPENINGS:
        opening = PlainLine.stating(_OPENINGS[kind](language), language)
        line = opening.then(line, language)
    # "nas1 is down" and "nas1 is back" are one topic, though the sender named none.
    name, rest = leading_name(words) if status else ("", "")
    named = name if _PREDICATE.match(rest) else None
    return Draft(
        line=line,
        gist=words,
        words=words,
        subject=named or _subject(line),
        job=job,
        topic=named and named.casefold(),
    )


def _subject(line: PlainLine) -> str:
    return shorten(line.text, _LONGEST_SUBJECT)
