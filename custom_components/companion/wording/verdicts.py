"""Making a person's correction or rejection the truth, for all that reads a notice.

A correction replaces the notice's own text, so whatever quotes or repeats it later
needs no knowledge of reviews. What is rejected stays withheld.
"""

from dataclasses import replace

from ..desk.editing import withhold
from ..desk.notice import Notice
from ..desk.record import Record, State
from ..desk.topics import topic_name
from ..runtime.household import Household
from ..runtime.values import frozen
from ..storage.stored_dict import StoredDict
from ..text.language import Phrase
from .guard.subjects import figures

_KEPT = 500
_LONGEST_SUBJECT = 60
_REJECTED = Phrase(
    ja="確認で却下されたお知らせがあります。",
    en="There is a notice that was rejected in review.",
)


@frozen()
class Verdict:
    """What became of a notice that its sender may repeat."""

    original: str
    # When its fault opened, and the id of its latest repeat.
    since: float
    latest: str
    # The person's words. With neither these nor `rejected`, it is still in review.
    text: str | None = None
    rejected: bool = False


class Verdicts:
    """Applies decisions to a notice, its fault and its repeats."""

    def __init__(self, household: Household, stored: StoredDict) -> None:
        self._household = household
        self._desk = household.desk
        self._stored = stored

    def amend(self, record: Record) -> None:
        """Give a new repeat what was decided of the notice that it repeats."""
        key, notice = _key(record.notice), record.notice
        verdict = self._stored.get(key)
        if verdict is None or (topic := self._desk.faults.known(notice)) is None:
            return
        same_fault = topic.is_fault and topic.since == verdict.since
        if record.live and not (
            verdict.text and same_fault and notice.text == verdict.original
        ):
            del self._stored[key]
            return
        self._stored[key] = replace(verdict, latest=record.id)
        if verdict.text:
            self._rewrite(record, verdict.text)
            for delivery in record.deliveries:
                delivery.line = replace(delivery.line, text=verdict.text)
            return
        withhold(record)
        if verdict.rejected:
            self._retell(record, notice, None)

    def await_decision(self, record: Record) -> None:
        """Keep a notice, and the repeats that fold into it, from being quoted."""
        withhold(record)
        if topic := self._desk.faults.known(record.notice):
            verdict = Verdict(record.notice.text, topic.since, record.id)
            self._stored[_key(record.notice)] = verdict
            if len(self._stored) > _KEPT:
                del self._stored[next(iter(self._stored))]

    def let_stand(self, record: Record) -> None:
        """Note that a notice goes out as it is."""
        verdict = self._stored.get(key := _key(record.notice))
        if verdict and not verdict.text and verdict.original == record.notice.text:
            del self._stored[key]

    def correct(self, record: Record, text: str) -> None:
        """Make a person's words the notice's own."""
        before = record.notice
        self._remember(before, text)
        self._rewrite(record, text)
        self._mend_recaps(before, text)
        self._desk.editing.corrected(before.text, text)

    def reject(self, record: Record) -> None:
        """Take a notice's words out of all that would tell of it."""
        notice = record.notice
        self._remember(notice, None)
        self._retell(record, notice, None)
        self._mend_recaps(notice, None)
        self._desk.editing.corrected(notice.text, None)

    def _remember(self, notice: Notice, text: str | None) -> None:
        verdict = self._stored.get(key := _key(notice))
        if verdict and notice.text in (verdict.original, verdict.text):
            self._stored[key] = replace(verdict, text=text, rejected=text is None)

    def _rewrite(self, record: Record, text: str) -> None:
        before = record.notice
        record.recap = None
        record.notice = replace(
            before,
            text=text,
            facts=(),
            subject=_subject(before, text),
            detail=before.detail or before.text,
            reword=False,
        )
        self._retell(record, before, text)

    def _retell(self, record: Record, before: Notice, text: str | None) -> None:
        """Change what a fault says of itself, unless it has since had other news."""
        if (topic := self._desk.faults.known(before)) is None:
            return
        verdict = self._stored.get(_key(before))
        repeats = (record.id, verdict and verdict.latest)
        if topic.text == before.text or topic.notice_id in repeats:
            topic.verdict = "corrected" if text else "rejected"
            text = text or _REJECTED(self._household.language)
            topic.text, topic.subject = text, _subject(before, text)
            self._desk.faults.save(topic)

    def _mend_recaps(self, before: Notice, text: str | None) -> None:
        """Change the waiting "up" notices that quote a "down"."""
        for record in list(self._desk.live.values()) if before.status else ():
            recap = record.recap
            if not recap or record.notice.topic != before.topic:
                continue
            if before.text not in recap:
                continue
            record.recap = text and recap.replace(before.text, text)
            for each in record.deliveries:
                open_to_change = each.state is State.QUEUED and not each.maybe_heard
                if open_to_change and each.line.text == recap:
                    mended = record.recap or record.notice.text
                    each.line = replace(each.line, text=mended)
            self._desk.save(record)


def _key(notice: Notice) -> str:
    return f"{topic_name(notice)}\n{notice.status}\n{notice.fingerprint}"


def _subject(notice: Notice, text: str) -> str | None:
    """Return a notice's subject, unless that quotes what the person took out."""
    quoted = (notice.subject or "").rstrip("…。.")
    whole = quoted == notice.text.rstrip("。.")
    stale = whole or not set(figures(quoted)) <= set(figures(text))
    if quoted and quoted in notice.text and stale:
        return text[:_LONGEST_SUBJECT]
    return notice.subject
