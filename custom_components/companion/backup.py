"""Keeps the journal whole in a backup that is taken while notices arrive."""

from contextlib import suppress

from homeassistant.core import HomeAssistant

from .desk.journal import NotRecordedError
from .household import loaded_household


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Stop the journal's main file from changing."""
    await _async_hold(hass, hold=True)


async def async_post_backup(hass: HomeAssistant) -> None:
    """Let it change again."""
    await _async_hold(hass, hold=False)


async def _async_hold(hass: HomeAssistant, *, hold: bool) -> None:
    if household := loaded_household(hass):
        # A failing journal has its own repair, and is no reason to go without a backup.
        with suppress(NotRecordedError):
            await household.journal.async_hold_file(hold)
