"""Why a waiting notice may not go now."""

from collections.abc import Callable
from enum import StrEnum
from itertools import chain

from ..runtime.values import frozen
from .batch import Item
from .freshness import due
from .notice import Kind, Level, Notice
from .question import original_of

# A chosen time passes quiet hours for this long. Later, it is no reason to wake anyone.
NEAR_SECONDS = 2 * 3600


class Hold(StrEnum):
    """What an item waits for."""

    EDITOR = "editor"
    PAUSE = "pause"
    RETURN = "return"
    QUIET = "quiet"
    DIGEST = "digest"


@frozen()
class Situation:
    """How things stand for one recipient at one moment."""

    now: float
    # It is in quiet hours or hushed.
    quiet: bool
    # Whether a notice waits for someone to come home.
    awaits_return: Callable[[Notice], bool] = lambda _: False
    paused: bool = False


def why_held(item: Item, situation: Situation) -> Hold | None:
    """Return what an item waits for, or None if it may go."""
    if item.record.waiting:
        return Hold.EDITOR
    if situation.paused and not _leads_to_danger(item):
        return Hold.PAUSE
    if situation.awaits_return(item.record.notice) and not _holds_up_urgent(item):
        return Hold.RETURN
    if item.delivery.pressing and not _is_overdue(item, situation.now):
        return None
    if situation.quiet:
        return Hold.QUIET
    if (item.delivery.gather_until or 0) > situation.now:
        return Hold.DIGEST
    return None


def passes_pause(notice: Notice) -> bool:
    """Return whether it tells of a danger, or of someone who is looked after."""
    warns = notice.kind in (Kind.HEAT, Kind.WEATHER) and notice.level is Level.ALERT
    return (
        warns
        or notice.level is Level.URGENT
        or notice.kind is Kind.CARE
        or original_of(notice) is not None
    )


def _leads_to_danger(item: Item) -> bool:
    return any(passes_pause(x.record.notice) for x in chain([item], item.later()))


def _holds_up_urgent(item: Item) -> bool:
    return item.delivery.pressing and any(
        each.record.notice.level is Level.URGENT for each in item.later()
    )


def _is_overdue(item: Item, now: float) -> bool:
    """Return whether its chosen time is long past, and it holds up nothing pressing."""
    return item.record.notice.chosen_time and not any(
        each.record.notice.level is Level.URGENT
        or (each.record.notice.chosen_time and now - due(each.record) < NEAR_SECONDS)
        for member in item.batch.items
        for each in reversed(member.on_topic)
    )
