"""A record as the journal stores it: without defaults, and with each text once.

A new field with a default needs no migration. One of a notice's whose type JSON lacks,
other than a tuple, goes in `_TYPES`.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Any

from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads

from ..runtime.values import without_defaults
from ..storage.database import Changes
from ..text.language import comparable
from .notice import Ask, Emotion, Kind, Level, Line, Motion, Notice, Status
from .record import TOLD, UNFINISHED, Delivery, Record, State, state_of

# In the notes of a record whose text was cut.
EXCERPT = "excerpt"
_EXCERPT_LENGTH = 200
# A row that grows has SQLite rewrite the pages around it too. JSON ignores spaces.
_ROOM_FOR_OUTCOME = b" " * 64

# The columns that `read_record` takes, of a row of `notices`.
RECORD = """record, (
    SELECT CAST(group_concat(body) AS BLOB) FROM deliveries WHERE id = notices.id
)"""

_TYPES: dict[str, Callable[[Any], Any]] = {
    "kind": Kind,
    "ask": Ask.from_json,
    "level": Level,
    "status": Status,
    "expires": datetime.fromisoformat,
    "due": datetime.fromisoformat,
}


_notice_fields = without_defaults(Notice)
_record_fields = without_defaults(Record, "notice", "deliveries")
_delivery_fields = without_defaults(Delivery, "line")


def write_record(changes: Changes, record: Record, only: int | None) -> None:
    """Add a record's rows to a commit, or `only` that of the delivery at a place."""
    if only is not None:
        _write_delivery(changes, record, only)
        return
    if set(map(state_of, record.deliveries)) == {State.FOLDED}:
        record = _excerpt(record)
    notice, data = record.notice, _record_fields(record)
    data["notice"] = _notice_fields(notice)
    looked_up_by = notice.key, str(notice.kind), record.posted, comparable(notice.text)
    changes.notices[record.id] = (record.id, *looked_up_by, json_bytes(data))
    for place in range(len(record.deliveries)):
        _write_delivery(changes, record, place)


def _write_delivery(changes: Changes, record: Record, place: int) -> None:
    delivery = record.deliveries[place]
    line, data = delivery.line, _delivery_fields(delivery)
    data["emotion"] = line.emotion
    if delivery.expires == record.expires:
        del data["expires"]
    if delivery.state in TOLD:
        # Only a retry needs these.
        data.pop("first_attempt", None)
        data.pop("maybe_heard", None)
    if line.motion:
        data["motion"] = line.motion
    if line.text != record.notice.text:
        data["text"] = line.text
    live, body = int(delivery.state in UNFINISHED), json_bytes(data)
    if live and not delivery.gather_until:
        body += _ROOM_FOR_OUTCOME
    changes.deliveries[record.id, place] = (record.id, place, live, body)


def read_record(stored: bytes, deliveries: bytes | None) -> Record:
    """Return the record that `RECORD` selected."""
    data: Any = json_loads(stored)
    notice = Notice(
        **{name: _TYPES.get(name, _frozen)(x) for name, x in data.pop("notice").items()}
    )
    rows: Any = json_loads(b"[%s]" % (deliveries or b""))
    for row in rows:
        row.setdefault("expires", data["expires"])
    return Record(
        notice=notice, deliveries=[_delivery(row, notice) for row in rows], **data
    )


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


def _delivery(data: dict[str, Any], notice: Notice) -> Delivery:
    text, motion = data.pop("text", notice.text), data.pop("motion", None)
    line = Line(text, Emotion(data.pop("emotion")), motion and Motion(motion))
    return Delivery(line=line, state=State(data.pop("state", State.QUEUED)), **data)


def _excerpt(record: Record) -> Record:
    """Return only the beginning of a long repeat that nobody was told."""
    notice = record.notice
    short = replace(
        record,
        notice=replace(notice, detail=notice.detail and _cut(notice.detail)),
        recap=record.recap and _cut(record.recap),
        deliveries=[
            replace(each, line=replace(each.line, text=_cut(each.line.text)))
            for each in record.deliveries
        ],
    )
    if (text := _cut(notice.text)) != notice.text:
        short.notice = replace(short.notice, text=text, facts=())
        short.notes = record.notes | {EXCERPT: True}
    return short


def _cut(text: str) -> str:
    return text if len(text) <= _EXCERPT_LENGTH else f"{text[: _EXCERPT_LENGTH - 1]}…"
