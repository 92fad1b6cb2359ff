"""What each sort of free text says: its line, its topic and its figures."""

from dataclasses import dataclass, replace
import re

from ...language import Language
from ...notice import Status
from . import lines
from .figures import MISSED_CHECKS, Figures, read_figures, split_jobs
from .fingerprint import fingerprint
from .lines import PlainLine
from .rules import Treatment
from .text import leading_name, narrow, opening_names, shorten

_OPENINGS = {Treatment.LOG_LEAD: lines.LOG_LEAD, Treatment.URGENT: lines.URGENT}
_SEPARATORS = " \t\n　:：、,-–—"
_NAME_STANDS_ALONE = re.compile(r"[ 　]*(?:$|[\n:：、,(（—–]|- )")
_PREDICATE = re.compile(r"\s*(?:[がは]|(?:is|has|was|went|down|up)\b)", re.IGNORECASE)
_SCRIPT = re.compile(r"(?<![\w./-])[\w./-]{1,76}\.[a-z]{2,7}\b", re.ASCII)
_LONGEST_SUBJECT = 60


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """One alert, before the sender's own topic, status and level are applied."""

    line: PlainLine
    # The text that a repeat has in common with it.
    gist: str
    figures: Figures
    subject: str | None
    hosts: list[str]
    topic: str | None = None
    status: Status | None = None


def host_draft(name: str, words: str, status: Status, language: Language) -> Draft:
    """Return the alert for a host that is down or up."""
    figures = read_figures(words)
    first, rest = leading_name(words)
    if name and narrow(first) == name and _NAME_STANDS_ALONE.match(rest):
        detail = rest.strip(_SEPARATORS)
        if figures.missed_checks and MISSED_CHECKS.fullmatch(
            narrow(detail).strip("()")
        ):
            detail = lines.missed_checks(figures.missed_checks, language)
        line = lines.host_line(name, status, detail, language)
    else:
        line = lines.opening_with(lines.STATUS_OPENINGS[status], words, language)
    return Draft(
        line=line,
        gist=words,
        figures=figures,
        subject=name or _subject(line),
        hosts=[name],
        topic=name.casefold(),
        status=status,
    )


def job_drafts(words: str, language: Language) -> list[Draft]:
    """Return an alert for each batch job that a message says is silent."""
    heading, parts = split_jobs(words)
    if not parts:
        return [_job_draft("", words, language)]
    return [_job_draft(_host_heading(heading), part, language) for part in parts]


def _host_heading(heading: str) -> str:
    """Return a heading only if it may name a host. 「沈黙中のバッチ」 adds nothing."""
    return heading.strip(_SEPARATORS) if re.search("[A-Za-z]", narrow(heading)) else ""


def _job_draft(heading: str, words: str, language: Language) -> Draft:
    figures = read_figures(words)
    if figures.job is None:
        # Without ■, the job is a file name, or else whatever precedes the figures.
        if script := _SCRIPT.search(narrow(words)):
            figures = replace(figures, job=script[0])
            heading = _host_heading(words[: script.start()])
        elif figures.last_update:
            figures = read_figures(f"■{words}")
    job = figures.job
    # With no job and no label, "3 hours ago" could be anything: it is only quoted.
    labelled = job or figures.last_update
    line = lines.silent_job_line(figures, language) if labelled else None
    if line is None:
        said = words if words.startswith(heading) else f"{heading} {words}"
        line = lines.opening_with(lines.SILENT_JOB, said, language)
    else:
        line = PlainLine.quoting(heading, lines.LONGEST_DETAIL).then(line, language)
    topic = job and job.casefold()
    if topic and heading:
        topic += f"@{fingerprint(heading)}"
    return Draft(
        line=line,
        gist=job or words,
        figures=figures,
        subject=job or _subject(line),
        hosts=opening_names(heading) + opening_names(words),
        topic=topic,
        status=Status.DOWN,
    )


def message_draft(
    kind: Treatment | None, words: str, status: Status | None, language: Language
) -> Draft:
    """Return the alert for any other text, which is passed on in its own words."""
    figures = read_figures(words)
    line = PlainLine.quoting(words)
    heading, jobs = split_jobs(words)
    if len(jobs) == 1 and figures.job and figures.elapsed and figures.allowed:
        silence = lines.silent_job_line(figures, language)
        line = PlainLine.quoting(heading).then(silence or line, language)
    if kind in _OPENINGS:
        opening = PlainLine.stating(_OPENINGS[kind](language), language)
        line = opening.then(line, language)
    # "nas1 is down" and "nas1 is back" are one topic, though the sender named none.
    name, rest = leading_name(words)
    named = name if status and _PREDICATE.match(rest) else None
    return Draft(
        line=line,
        gist=words,
        figures=figures,
        subject=named or _subject(line),
        hosts=opening_names(words),
        topic=named and named.casefold(),
    )


def _subject(line: PlainLine) -> str:
    return shorten(line.text, _LONGEST_SUBJECT)
