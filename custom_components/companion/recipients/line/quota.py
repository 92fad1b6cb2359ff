"""An account's monthly allowance, and its sensor."""

from calendar import monthrange
from collections.abc import Mapping
from datetime import datetime, timedelta, timezone
import time
from typing import Any, override

from homeassistant.components.sensor import SensorEntity, SensorEntityDescription

from ...entity import CompanionEntity
from ...runtime.listeners import Listeners
from ...runtime.part import Part
from .api import LineApi

FRESH_SECONDS = 10 * 60
# Everyday notices stop while the month is on course to use more than this share.
_EASY_PACE = 0.75
# Before this share is used, the month has no course to go by.
_TOO_EARLY = 0.05

_QUOTA = SensorEntityDescription(key="line_quota")
# LINE counts by the month in Japan, wherever the home is.
_JAPAN = timezone(timedelta(hours=9))


def _this_month() -> str:
    return f"{datetime.now(_JAPAN):%Y-%m}"


class Quota:
    """LINE's last known figures, plus what was pushed since they were read."""

    def __init__(self, api: LineApi, stored: Mapping[str, Any]) -> None:
        self._api = api
        self._read_at = 0.0
        self._used: int | None = stored.get("used")
        self._month: str = stored.get("month", "")
        self.limit: int | None = stored.get("limit")
        # LINE has given its figures since the start.
        self.confirmed = False
        self.changed: Listeners[[]] = Listeners()

    def as_stored(self) -> dict[str, Any]:
        """Return what the next start needs."""
        return {"limit": self.limit, "used": self._used, "month": self._month}

    @property
    def used(self) -> int | None:
        """Return what is spent this month. A clock that is behind begins no new one."""
        return 0 if self._used and self._month < _this_month() else self._used

    @property
    def remaining(self) -> int | None:
        """Return what is left this month, if there is a known limit."""
        if self.limit is None or self.used is None:
            return None
        return max(self.limit - self.used, 0)

    @property
    def is_tight(self) -> bool:
        """Return whether it is being spent too fast to have any to spare."""
        if self.limit is None or self.used is None:
            return False
        now = datetime.now(_JAPAN)
        gone = now.day / monthrange(now.year, now.month)[1]
        return self.used >= self.limit * max(_EASY_PACE * gone, _TOO_EARLY)

    def spend(self, cost: int) -> None:
        """Count a push."""
        self._read_at = 0
        if self.used is not None:
            self._used = self.used + cost
            self._month = max(self._month, _this_month())
            self.changed()

    async def async_refresh(self, *, force: bool = False) -> None:
        """Ask LINE, unless it has just said."""
        if force or not 0 <= time.time() - self._read_at < FRESH_SECONDS:
            limit = await self._api.async_limit()
            self.limit, self._used = limit, await self._api.async_used()
            self._month, self.confirmed = _this_month(), True
            self._read_at = time.time()
            self.changed()


class QuotaSensor(CompanionEntity, SensorEntity):
    """Messages left this month."""

    def __init__(self, part: Part, quota: Quota) -> None:
        super().__init__(part, _QUOTA)
        self._quota = quota

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self._quota.changed.add(self.async_write_ha_state))

    @property
    @override
    def native_value(self) -> int | None:
        return self._quota.remaining

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return {"limit": self._quota.limit, "used": self._quota.used}
