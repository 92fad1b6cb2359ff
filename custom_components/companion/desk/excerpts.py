"""Storing only the beginning of a long repeat that nobody was told."""

from dataclasses import replace

from .record import Record, State

# In the notes of a record whose text was cut.
EXCERPT = "excerpt"
_LENGTH = 200


def as_stored(record: Record) -> Record:
    """Return a record, or a short form of it if it was folded for everyone."""
    notice, deliveries = record.notice, record.deliveries
    if not deliveries or any(each.state is not State.FOLDED for each in deliveries):
        return record
    short = replace(
        record,
        notice=replace(notice, detail=notice.detail and _cut(notice.detail)),
        recap=record.recap and _cut(record.recap),
        deliveries=[
            replace(each, line=replace(each.line, text=_cut(each.line.text)))
            for each in deliveries
        ],
    )
    if (text := _cut(notice.text)) != notice.text:
        short.notice = replace(short.notice, text=text, facts=())
        short.notes = record.notes | {EXCERPT: True}
    return short


def _cut(text: str) -> str:
    return text if len(text) <= _LENGTH else f"{text[: _LENGTH - 1]}…"
