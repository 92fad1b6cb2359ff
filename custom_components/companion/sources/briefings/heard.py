"""What of a day each recipient has just been told by a notice of its own."""

from collections.abc import Iterable
import time

from ...desk.history import History
from ...desk.notice import Kind, Notice
from ...desk.record import State
from ...runtime.day import DayItem, DayKind

_FRESH_SECONDS = 3600
# What a storm of alerts has pushed further back is said again.
_LOOKED_AT = 200
_TOLD_ALONE = (DayKind.GARBAGE, DayKind.HEAT, DayKind.COLD)


async def async_just_heard(
    history: History, items: Iterable[DayItem]
) -> dict[str, set[DayItem]]:
    """Return, by recipient, the items that reached it unchanged within the hour."""
    heard: dict[str, set[DayItem]] = {}
    wanted = [x for x in items if x.kind in _TOLD_ALONE and not x.missing]
    for record in await history.async_page(_LOOKED_AT) if wanted else ():
        told = [each for each in wanted if _tells(record.notice, each)]
        for each in record.deliveries if told else ():
            age = time.time() - (each.finished or 0)
            if each.state is State.DELIVERED and 0 <= age < _FRESH_SECONDS:
                heard.setdefault(each.recipient, set()).update(told)
    return heard


def _tells(notice: Notice, item: DayItem) -> bool:
    if item.told_as and item.told_as.topic == notice.topic:
        return item.told_as.words in notice.text
    return notice.kind in (Kind.GARBAGE, Kind.HEAT) and item.text in notice.text
