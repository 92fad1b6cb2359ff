"""Keeps the journal whole in a backup, and lets it know when it is restored."""

from homeassistant.core import HomeAssistant

from .runtime.household import loaded_household
from .storage.backups import BACKING_UP, async_follow_backup


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Mark the journal, and stop its main file from changing."""
    await _async_set(hass, backing_up=True)


async def async_post_backup(hass: HomeAssistant) -> None:
    """Undo both."""
    await _async_set(hass, backing_up=False)


async def _async_set(hass: HomeAssistant, *, backing_up: bool) -> None:
    hass.data[BACKING_UP] = backing_up
    if household := loaded_household(hass):
        await async_follow_backup(hass, household.journal)
