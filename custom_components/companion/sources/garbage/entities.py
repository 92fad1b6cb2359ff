"""The sensors, reminder settings and button."""

from datetime import date, time
from typing import Any, override

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
)
from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.components.time import TimeEntity, TimeEntityDescription
from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import (
    MAX_LENGTH_STATE_STATE,
    EntityCategory,
    Platform,
    UnitOfTime,
)
from homeassistant.helpers.entity import EntityDescription

from ...const import DOMAIN
from ...entity import CompanionEntity
from ...runtime.part import Part
from ...runtime.translate import as_validation_error
from .garbage import GARBAGE, local_today
from .reminders import GARBAGE_REMINDERS, Reminder, When
from .schedule import Category

_NEXT = SensorEntityDescription(key="garbage_next", device_class=SensorDeviceClass.DATE)
_DAYS_UNTIL = SensorEntityDescription(
    key="garbage_days_until", native_unit_of_measurement=UnitOfTime.DAYS
)
# The blueprint finds the times and switches by this, whatever they are called.
_FOR_REMINDER = "garbage_reminder"
# And it looks at the clock on this event, since it cannot name them in a trigger.
_CUE = f"{DOMAIN}_garbage_cue"


class GarbageEntity(CompanionEntity):
    """An entity that follows the schedule."""

    def __init__(
        self,
        part: Part,
        description: EntityDescription,
        platform: Platform | None = None,
    ) -> None:
        super().__init__(part, description)
        self.garbage = part.household[GARBAGE]
        self.reminders = part.household[GARBAGE_REMINDERS]
        if platform:
            # The same in every language, so that the manual can name it.
            self.entity_id = f"{platform}.{DOMAIN}_{description.key}"

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(self.garbage.changed.add(self._follow))

    def _follow(self) -> None:
        self.async_write_ha_state()


class GarbageDaySensor(GarbageEntity, SensorEntity):
    """What goes out today or tomorrow."""

    def __init__(self, part: Part, when: When) -> None:
        super().__init__(
            part, SensorEntityDescription(key=f"garbage_{when}"), Platform.SENSOR
        )
        self._when = when

    @property
    @override
    def native_value(self) -> str | None:
        collected, unknown = self.garbage.on(self._when.date)
        if not collected:
            return None if unknown else "none"
        separator = "、" if self.part.household.language == "ja" else ", "
        return separator.join(each.name for each in collected)[:MAX_LENGTH_STATE_STATE]

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        day = self._when.date
        collected, unknown = self.garbage.on(day)
        return {
            "date": day.isoformat(),
            "categories": [each.name for each in collected],
            "not_known": [each.name for each in unknown],
            "done": bool(collected) and not self.reminders.waiting(day),
        }


class GarbageNextSensor(GarbageEntity, SensorEntity):
    """A category's next collection, as a date or in days."""

    _unrecorded_attributes = frozenset({"rule", "colour", "note"})

    def __init__(
        self, part: Part, description: SensorEntityDescription, category: Category
    ) -> None:
        super().__init__(part, description)
        self._category = category
        if description is _NEXT:
            self._attr_extra_state_attributes = {
                "rule": category.text,
                "colour": category.colour,
                "note": category.note,
            }

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self._attr_native_value = self._value()

    @override
    def _follow(self) -> None:
        # Most changes are another category's, and writing them all would add up.
        if (value := self._value()) != self._attr_native_value:
            self._attr_native_value = value
            self.async_write_ha_state()

    def _value(self) -> date | int | None:
        day = self.garbage.next_date(self._category)
        if day is None or self.entity_description is _NEXT:
            return day
        return (day - local_today()).days


class GarbageReminderTime(GarbageEntity, TimeEntity):
    """When a reminder is given."""

    def __init__(self, part: Part, reminder: Reminder) -> None:
        description = TimeEntityDescription(
            key=f"garbage_{reminder}_time", entity_category=EntityCategory.CONFIG
        )
        super().__init__(part, description, Platform.TIME)
        self._reminder = reminder
        self._attr_extra_state_attributes = {_FOR_REMINDER: reminder.value}

    @property
    @override
    def native_value(self) -> time:
        return self.reminders.setting(self._reminder).time

    @override
    async def async_set_value(self, value: time) -> None:
        await self.reminders.async_set(self._reminder, at=value)
        self.hass.bus.async_fire(_CUE)


class GarbageReminderSwitch(GarbageEntity, SwitchEntity):
    """Whether a reminder is given."""

    def __init__(self, part: Part, reminder: Reminder) -> None:
        description = SwitchEntityDescription(
            key=f"garbage_{reminder}", entity_category=EntityCategory.CONFIG
        )
        super().__init__(part, description, Platform.SWITCH)
        self._reminder = reminder
        self._attr_extra_state_attributes = {_FOR_REMINDER: reminder.value}

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        entry = self.part.household.entry
        self.async_on_remove(entry.async_on_state_change(self._entry_changed))

    def _entry_changed(self) -> None:
        self.async_write_ha_state()
        if self.available:
            self.hass.bus.async_fire(_CUE)

    @property
    @override
    def available(self) -> bool:
        # Coming back cues the automation, whose action needs a loaded entry.
        return self.part.household.entry.state is ConfigEntryState.LOADED

    @property
    @override
    def is_on(self) -> bool:
        return self.reminders.setting(self._reminder).enabled

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.reminders.async_set(self._reminder, enabled=True)
        self.hass.bus.async_fire(_CUE)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.reminders.async_set(self._reminder, enabled=False)


class GarbageDoneButton(GarbageEntity, ButtonEntity):
    """Says that the garbage is out."""

    def __init__(self, part: Part) -> None:
        super().__init__(
            part, ButtonEntityDescription(key="garbage_done"), Platform.BUTTON
        )

    @override
    async def async_press(self) -> None:
        with as_validation_error():
            await self.reminders.async_done(
                by=self._context.user_id if self._context else None
            )


async def async_add_household_entities(part: Part) -> None:
    """Add the entities that all categories share."""
    await part.async_add_entities(
        Platform.SENSOR, (GarbageDaySensor(part, when) for when in When)
    )
    await part.async_add_entities(
        Platform.TIME, (GarbageReminderTime(part, each) for each in Reminder)
    )
    await part.async_add_entities(
        Platform.SWITCH, (GarbageReminderSwitch(part, each) for each in Reminder)
    )
    await part.async_add_entities(Platform.BUTTON, [GarbageDoneButton(part)])


async def async_add_category_entities(part: Part, category: Category) -> None:
    """Add a category's own sensors."""
    sensors = (GarbageNextSensor(part, each, category) for each in (_NEXT, _DAYS_UNTIL))
    await part.async_add_entities(Platform.SENSOR, sensors)
