"""An account's monthly allowance, and its sensor."""

import time
from typing import Any, override

from homeassistant.components.sensor import SensorEntity, SensorEntityDescription

from ...entity import CompanionEntity
from ...listeners import Listeners
from ...part import Part
from .api import LineApi

FRESH_SECONDS = 10 * 60

_QUOTA = SensorEntityDescription(key="line_quota")


class Quota:
    """LINE's own figures, plus what was pushed since they were read."""

    def __init__(self, api: LineApi) -> None:
        self._api = api
        self._read_at = 0.0
        self.limit: int | None = None
        self.used: int | None = None
        self.changed: Listeners[[]] = Listeners()

    @property
    def remaining(self) -> int | None:
        """Return what is left this month, if there is a known limit."""
        if self.limit is None or self.used is None:
            return None
        return max(self.limit - self.used, 0)

    def spend(self, cost: int) -> None:
        """Count a push."""
        self._read_at = 0
        if self.used is not None:
            self.used += cost
            self.changed()

    async def async_refresh(self, *, force: bool = False) -> None:
        """Ask LINE, unless it has just said."""
        if force or not 0 <= time.time() - self._read_at < FRESH_SECONDS:
            limit = await self._api.async_limit()
            self.limit, self.used = limit, await self._api.async_used()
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
