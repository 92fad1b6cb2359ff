"""Something that runs and can be stopped alone: a subentry, or a whole feature."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
import inspect
from typing import Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import Platform
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity

from ..const import DOMAIN, LOGGER
from .household import Household
from .issues import clear_issue, raise_issue


class Part:
    """Owns the entities, tasks and timers that it starts."""

    def __init__(
        self, household: Household, subentry: ConfigSubentry | None = None
    ) -> None:
        self.household = household
        self.hass = household.hass
        self._subentry_id = subentry.subentry_id if subentry else None
        self.id = self._subentry_id or household.entry.entry_id
        self.type = subentry.subentry_type if subentry else DOMAIN
        self.name = subentry.title if subentry else "Companion"
        # Core changes a subentry in place, so this is what the part started with.
        self.data: Mapping[str, Any] = subentry.data if subentry else {}
        self._on_stop: list[Callable[[], object]] = []
        self._entities: list[Entity] = []
        self._tasks: set[asyncio.Task[Any]] = set()

    @property
    def device_info(self) -> DeviceInfo:
        """Return the subentry's device, or the household's own."""
        return DeviceInfo(
            identifiers={(DOMAIN, self.id)},
            entry_type=DeviceEntryType.SERVICE,
            manufacturer="Companion",
            name=self.name,
        )

    async def async_add_entities(
        self, platform: Platform, entities: Iterable[Entity]
    ) -> None:
        """Add entities, which go when the part stops."""
        added = list(entities)
        self._entities += added
        self.household.add_entities[platform](
            added, config_subentry_id=self._subentry_id
        )

    def on_stop(self, stop: Callable[[], Awaitable[object] | object]) -> None:
        """Call a function when the part or Home Assistant stops, last added first."""
        self._on_stop.append(stop)

    def create_task[T](
        self, work: Coroutine[Any, Any, T], name: str
    ) -> asyncio.Task[T]:
        """Run work in the background until it ends or the part stops."""
        task = self.hass.async_create_background_task(work, f"{DOMAIN} {name}")
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def raise_issue(
        self,
        key: str,
        placeholders: Mapping[str, str] | None = None,
        *,
        fixable: bool = False,
    ) -> None:
        """Raise a repair about this part, whose `{name}` is filled in."""
        values = {"name": self.name, **(placeholders or {})}
        raise_issue(self.hass, key, values, about=self._subentry_id, fixable=fixable)

    def clear_issue(self, key: str) -> None:
        """Clear a repair about this part."""
        clear_issue(self.hass, key, about=self._subentry_id)

    async def async_halt(self) -> None:
        """End its work, and leave its entities."""
        while self._on_stop:
            try:
                if inspect.isawaitable(result := self._on_stop.pop()()):
                    await result
            except Exception:
                LOGGER.exception("Error stopping %s", self.name)
        tasks = self._tasks - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def async_stop(self) -> None:
        """End its work, and remove its entities."""
        await self.async_halt()
        while self._entities:
            # A disabled entity was never added.
            if (entity := self._entities.pop()).hass is not None:
                await entity.async_remove()
