"""Which entities a watch covers: those chosen, those with a label, all batteries."""

from collections.abc import Collection
import time

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_LABEL_ID,
    CONF_ENTITIES,
    EVENT_STATE_CHANGED,
)
from homeassistant.core import CoreState, EventStateChangedData, State, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    target,
)
from homeassistant.helpers.start import async_at_started

from ...runtime.alarm import Alarm
from ...runtime.household import Household
from ...runtime.part import Part
from .conditions import CONF_STATES, is_comparison
from .entity_form import CONF_BATTERIES, CONF_EXCLUDED, CONF_LABELS
from .entity_watch import TEMPLATE_ALONE, EntityWatch, Memory
from .owners import async_close_faults_of

_SENSORS = ("sensor", "binary_sensor")
_BATTERY = "battery"


def _is_battery(state: State | None) -> bool:
    return (
        state is not None
        and state.attributes.get(ATTR_DEVICE_CLASS) == _BATTERY
        and state.domain in _SENSORS
    )


@callback
def _battery_appears(change: EventStateChangedData) -> bool:
    return _is_battery(change["new_state"]) and not _is_battery(change["old_state"])


class Members:
    """Keeps one `EntityWatch` for each entity that a subentry covers just now."""

    def __init__(self, part: Part, memory: Memory) -> None:
        self._part = part
        self._memory = memory
        self._watches: dict[str, EntityWatch] = {}
        self._alarm = Alarm(part.hass, self._refresh)
        self._labels: list[str] = part.data.get(CONF_LABELS, [])
        self._batteries: bool = part.data.get(CONF_BATTERIES, False)

    async def async_start(self) -> None:
        """Watch the present entities, and listen for later ones."""
        part, bus = self._part, self._part.hass.bus
        part.on_stop(self._stop)
        await self._async_refresh()
        if not (self._labels or self._batteries):
            return
        for event in (
            er.EVENT_ENTITY_REGISTRY_UPDATED,
            dr.EVENT_DEVICE_REGISTRY_UPDATED,
            ar.EVENT_AREA_REGISTRY_UPDATED,
        ):
            part.on_stop(bus.async_listen(str(event), self._changed))
        if self._batteries:
            part.on_stop(
                bus.async_listen(EVENT_STATE_CHANGED, self._changed, _battery_appears)
            )
        if part.hass.state is not CoreState.running:
            part.on_stop(async_at_started(part.hass, self._changed))

    def _stop(self) -> None:
        self._alarm.cancel()
        while self._watches:
            self._watches.popitem()[1].stop()

    @callback
    def _changed(self, _cause: object) -> None:
        # An integration adds its entities in a burst.
        self._alarm.set(time.time() + 1)

    def _refresh(self) -> None:
        self._part.create_task(self._async_refresh(), "watched entities")

    async def _async_refresh(self) -> None:
        part, wanted = self._part, self._wanted()
        for entity_id in self._watches.keys() - wanted:
            self._watches.pop(entity_id).stop()
        for entity_id in sorted(wanted - self._watches.keys()):
            self._watches[entity_id] = EntityWatch(part, entity_id, self._memory)
            self._watches[entity_id].start()
        # While Home Assistant starts, a battery may only be not there yet.
        if part.hass.state is CoreState.running or not self._batteries:
            topics = {watch.topic for watch in self._watches.values()}
            await async_forget(part.household, part.id, topics)

    def _wanted(self) -> set[str]:
        hass, data = self._part.hass, self._part.data
        chosen = set(data.get(CONF_ENTITIES, ()))
        if not (self._labels or self._batteries):
            return chosen or {TEMPLATE_ALONE}
        registry, found = er.async_get(hass), set[str]()
        if self._labels:
            labelled = target.async_extract_referenced_entity_ids(
                hass, target.TargetSelection({ATTR_LABEL_ID: self._labels})
            )
            found |= labelled.indirectly_referenced
            for label in self._labels:
                found |= {
                    x.entity_id for x in er.async_entries_for_label(registry, label)
                }
        if self._batteries:
            found |= {
                x.entity_id for x in hass.states.async_all(_SENSORS) if _is_battery(x)
            }
            found |= {
                x.entity_id
                for x in registry.entities.values()
                if (x.device_class or x.original_device_class) == _BATTERY
                and x.domain in _SENSORS
            }
        enabled = {
            x for x in found if not ((e := registry.async_get(x)) and e.disabled)
        }
        return chosen | (enabled - set(data.get(CONF_EXCLUDED, ())))


async def _async_memory(household: Household) -> Memory:
    stored = household.journal.async_stored_dict
    return Memory(await stored("entity_faults"), await stored("entity_waits"))


async def async_start(part: Part) -> None:
    """Start a subentry's watch."""
    if any(map(is_comparison, part.data.get(CONF_STATES, ()))):
        part.raise_issue("watch_never_fires")
    else:
        part.clear_issue("watch_never_fires")
    await Members(part, await _async_memory(part.household)).async_start()


async def async_forget(
    household: Household, listener_id: str, keep: Collection[str] = ()
) -> None:
    """Drop the faults and the waits of entities that are no longer watched."""
    for stored in await _async_memory(household):
        own = [x for x in stored if x.endswith(f"@{listener_id}") and x not in keep]
        for topic in own:
            del stored[topic]
    await async_close_faults_of(household, listener_id, keep)
