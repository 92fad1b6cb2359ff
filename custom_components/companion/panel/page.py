"""Serves the built page, and keeps it in the sidebar while there is a household."""

from hashlib import sha256
from pathlib import Path

from homeassistant.components import frontend, panel_custom
from homeassistant.components.http import StaticPathConfig
from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryChange,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN
from ..runtime.part import Part

_BUNDLE = Path(__file__).with_name("companion-panel.js")
_URL = f"/{DOMAIN}_static/{_BUNDLE.name}"


async def async_serve(hass: HomeAssistant) -> None:
    """Serve the bundle, which holds nothing of the household."""
    await hass.http.async_register_static_paths([StaticPathConfig(_URL, str(_BUNDLE))])

    # Not on unloading: a reload or a restart would throw the reader off the page.
    @callback
    def follow(change: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN and (
            change is ConfigEntryChange.REMOVED or entry.disabled_by
        ):
            frontend.async_remove_panel(hass, DOMAIN, warn_if_unknown=False)

    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, follow)


async def async_show(part: Part) -> None:
    """Put the panel in the sidebar of administrators."""
    hass = part.hass
    if frontend.async_panel_exists(hass, DOMAIN):
        return
    bundle = await hass.async_add_executor_job(_BUNDLE.read_bytes)
    await panel_custom.async_register_panel(
        hass,
        frontend_url_path=DOMAIN,
        webcomponent_name="companion-panel",
        sidebar_title="Companion",
        sidebar_icon="mdi:robot-happy",
        module_url=f"{_URL}?v={sha256(bundle).hexdigest()[:12]}",
        require_admin=True,
    )
