"""What the Ministry says of one place: its values, and the alerts to pass on."""

from dataclasses import asdict
from datetime import date, datetime, time
from typing import Any

from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util import dt as dt_util

from ...desk.notice import Kind, Level, Notice
from ...runtime.part import Part
from ...storage.stored_dict import StoredDict
from .const import (
    CONF_MINISTRY_POINT,
    CONF_MINISTRY_URL,
    CONF_MINISTRY_VALUES,
    MINISTRY_URL,
)
from .estimates import Site
from .lines import Lines
from .ministry import Ministry
from .ministry_feeds import JST, Alert, Point
from .warner import DAY


class Official:
    """The Ministry's client, set up from a subentry and remembering its point."""

    def __init__(self, part: Part, site: Site, points: StoredDict) -> None:
        chosen = part.data.get(CONF_MINISTRY_POINT)
        self.ministry = Ministry(
            async_get_clientsession(part.hass),
            part.data.get(CONF_MINISTRY_URL, MINISTRY_URL),
            site,
            chosen,
            wants_values=part.data.get(CONF_MINISTRY_VALUES, True),
        )
        self._part, self._points = part, points
        self._told: set[str | None] = set()
        # The list of points gets renamed, so the point found in it is kept.
        self._asked = {**asdict(site), "chosen": chosen}
        if (stored := points.get(part.id)) and stored["asked"] == self._asked:
            self.ministry.point = Point(**stored["point"])

    @property
    def is_served(self) -> bool:
        """Whether the place is in Japan, and it is the season."""
        return self.ministry.serves(dt_util.utcnow())

    async def async_refresh(self) -> None:
        """Read what is due."""
        known = self.ministry.point
        await self.ministry.async_refresh(dt_util.utcnow())
        if (point := self.ministry.point) and point != known:
            self._points[self._part.id] = {"asked": self._asked, "point": asdict(point)}
        if self.ministry.needs_point:
            self._part.raise_issue("heat_no_point")
        else:
            self._part.clear_issue("heat_no_point")

    def alert(self, days_ahead: int = 0) -> Alert | None:
        """Return the alert for today or a later day in Japan, if it is known."""
        return self.ministry.alerts.get(_today() + days_ahead * DAY)

    def summary(self) -> dict[str, Any]:
        """Return the alerts as JSON."""
        point, today, tomorrow = self.ministry.point, self.alert(), self.alert(1)
        return {
            "today": None if today is None else today.key,
            "tomorrow": None if tomorrow is None else tomorrow.key,
            "area": self.ministry.area,
            "point": point and f"{point.number} {point.name}".strip(),
        }

    def briefing(self, lines: Lines) -> list[str]:
        """Return a sentence on today's alert, if there is one."""
        area, alert = self.ministry.area, self.alert()
        return [*lines.official(area, _today(), alert).facts] if area and alert else []

    def untold(self, lines: Lines) -> list[Notice]:
        """Return a notice for each alert in force. Places in one area share keys."""
        area = self.ministry.area
        notices = (
            _notice(lines, area, day, alert)
            for day, alert in sorted(self.ministry.alerts.items())
            if area and alert and day >= _today()
        )
        return [notice for notice in notices if notice.key not in self._told]

    def mark_told(self, notice: Notice) -> None:
        """Spare the desk a notice that it has."""
        self._told.add(notice.key)


def _today() -> date:
    return dt_util.now(JST).date()


def _notice(lines: Lines, area: str, day: date, alert: Alert) -> Notice:
    wording = lines.official(area, day, alert)
    return Notice(
        kind=Kind.HEAT,
        level=Level.URGENT if alert is Alert.SPECIAL else Level.ALERT,
        text=wording.text,
        facts=wording.facts,
        key=f"heat:official:{area}:{day}:{alert.key}",
        topic=f"heat:official:{area}",
        subject=area,
        expires=datetime.combine(day + DAY, time(), JST),
    )
