"""LINE's address at Home Assistant Cloud. Import it only where that is set up."""

from contextlib import suppress

from hass_nabucasa import NabuCasaBaseError

from homeassistant.components import cloud
from homeassistant.core import HomeAssistant

from .const import WEBHOOK_ID


async def async_address(hass: HomeAssistant) -> str | None:
    """Return the address, if there is a subscription and it can be made."""
    if cloud.async_active_subscription(hass):
        with suppress(cloud.CloudNotAvailable, NabuCasaBaseError):
            return await cloud.async_get_or_create_cloudhook(hass, WEBHOOK_ID)
    return None
