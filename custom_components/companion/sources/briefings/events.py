"""A calendar's event, and how it is said."""

from datetime import date, datetime, timedelta
from typing import Any, Self

from homeassistant.util import dt as dt_util

from ...runtime.values import frozen
from ...text import spoken
from ...text.language import Language, Phrase

_LONGEST_TITLE, _LONGEST_NOTE = 100, 300
_UNTITLED = "…"
_TIMED = Phrase(
    ja="{day}は{clock}から「{title}」があります。", en="“{title}” is {day} at {clock}."
)
_ALL_DAY = Phrase(ja="{day}は「{title}」があります。", en="“{title}” is {day}.")
_GOES_ON = Phrase(
    ja="{day}は「{title}」が続いています。", en="“{title}” continues {day}."
)
_ENDS = Phrase(
    ja="{day}は{clock}まで「{title}」があります。",
    en="“{title}” lasts until {clock} {day}.",
)


@frozen()
class Event:
    """One occurrence, in local time."""

    calendar: str
    # The people whose calendar it is in.
    audience: tuple[str, ...]
    title: str
    start: datetime
    end: datetime
    all_day: bool
    description: str
    location: str

    @classmethod
    def read(cls, calendar: str, audience: tuple[str, ...], row: Any) -> Self:
        """Return the event in a row of `calendar.get_events`."""
        start, end = (
            dt_util.as_local(datetime.fromisoformat(row[x])) for x in ("start", "end")
        )
        return cls(
            calendar,
            audience,
            one_line(row.get("summary"), _LONGEST_TITLE) or _UNTITLED,
            start,
            end,
            "T" not in row["start"],
            row.get("description") or "",
            one_line(row.get("location"), _LONGEST_TITLE),
        )

    @property
    def last_day(self) -> date:
        """Return the last day that it takes any of."""
        return max(self.start, self.end - timedelta(seconds=1)).date()

    def is_on(self, day: date) -> bool:
        """Tell whether it takes any of a day."""
        return self.start.date() <= day <= self.last_day

    def line(self, day: date, language: Language) -> str:
        """Say it as one of a day's events."""
        now, clock = dt_util.now(), self.start
        if self.start.date() == day:
            phrase = _ALL_DAY if self.all_day else _TIMED
        elif self.end.date() == day:
            phrase, clock = _ENDS, self.end
        else:
            phrase = _GOES_ON
        return phrase(
            language,
            day=spoken.near(day, now, language) or spoken.day(day, now, language),
            clock=spoken.clock(clock.time(), language),
            title=self.title,
        )


def one_line(text: str | None, limit: int = _LONGEST_NOTE) -> str:
    """Return text on one line, within a limit."""
    line = " ".join((text or "").split())
    return line if len(line) <= limit else line[: limit - 1] + "…"
