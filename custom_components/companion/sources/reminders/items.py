"""How a to-do item or a calendar event stands for a one-shot."""

from datetime import date, datetime, time

from homeassistant.util import dt as dt_util

TIME_FOR_A_DATE = time(9)
_LAST_MOMENT = time(23, 59, 59)


def words(summary: str | None, description: str | None) -> tuple[str, str | None]:
    """Return the message and the title. With a description, both are said."""
    if description and description.strip():
        return description.strip(), summary
    return summary or "", None


def time_of(due: date | None) -> datetime | None:
    """Return when a reminder for a time, or for a whole day, fires."""
    if due is None or isinstance(due, datetime):
        return due
    now, of_day = dt_util.now(), TIME_FOR_A_DATE
    if due == now.date() and now.time() >= of_day:
        of_day = time(now.hour + 1) if now.hour < _LAST_MOMENT.hour else _LAST_MOMENT
    return datetime.combine(due, of_day, now.tzinfo)


def is_moved(due: float | None, edited: datetime | None) -> bool:
    """Return whether an editor, which drops the seconds, sent back another time."""
    if due is None or edited is None:
        return bool(due or edited)
    return edited.timestamp() // 1 not in (due // 1, due // 60 * 60)
