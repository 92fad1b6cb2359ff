"""What this folder adds to Companion."""

from homeassistant.core import HomeAssistant

from ..feature import Feature
from . import board, first_run, history, overview, page, recipients, today, wording
from .websocket import register_command, register_view

VIEWS = (
    *overview.VIEWS,
    *today.VIEWS,
    *board.VIEWS,
    *history.VIEWS,
    *recipients.VIEWS,
    *wording.VIEWS,
    *first_run.VIEWS,
)
COMMANDS = (*board.COMMANDS, *history.COMMANDS, *recipients.COMMANDS)


async def _async_setup(hass: HomeAssistant) -> None:
    for view in VIEWS:
        register_view(hass, view)
    for command in COMMANDS:
        register_command(hass, command)
    await page.async_serve(hass)


FEATURE = Feature(setup=_async_setup, start=page.async_show)
