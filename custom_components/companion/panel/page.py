"""Serves the card and the panel, which is in the sidebar while Companion is."""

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

_PANEL = Path(__file__).with_name("companion-panel.js")
_CARD = _PANEL.with_name("companion-card.js")


def _url(bundle: Path) -> str:
    return f"/{DOMAIN}_static/{bundle.name}"


async def _async_versioned_url(hass: HomeAssistant, bundle: Path) -> str:
    content = await hass.async_add_executor_job(bundle.read_bytes)
    return f"{_url(bundle)}?v={sha256(content).hexdigest()[:12]}"


async def async_serve(hass: HomeAssistant) -> None:
    """Serve the bundles, which hold nothing of the household."""
    await hass.http.async_register_static_paths(
        [StaticPathConfig(_url(each), str(each)) for each in (_PANEL, _CARD)]
    )
    if frontend.DOMAIN in hass.config.components:
        frontend.add_extra_js_url(hass, await _async_versioned_url(hass, _CARD))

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
    await panel_custom.async_register_panel(
        hass,
        frontend_url_path=DOMAIN,
        webcomponent_name="companion-panel",
        sidebar_title="Companion",
        sidebar_icon="mdi:robot-happy",
        module_url=await _async_versioned_url(hass, _PANEL),
        require_admin=True,
    )
