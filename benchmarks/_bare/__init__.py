"""Views that do the least that any receiver of alerts must. Benchmarks only."""

from aiohttp import web

from homeassistant.components.http import HomeAssistantView
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.typing import ConfigType


class BareView(HomeAssistantView):
    """Reads an alert and answers. At `/api/bare/posts` it also tells the bridge."""

    url = "/api/bare/{job}"
    name = "api:bare"
    requires_auth = False

    def __init__(self, hass: HomeAssistant, bridge: str) -> None:
        self._hass = hass
        self._bridge = bridge

    async def post(self, request: web.Request, job: str) -> web.Response:
        """Take an alert."""
        alert = await request.json()
        if job == "posts":
            self._hass.async_create_task(self._async_tell(alert["message"]))
        return web.Response()

    async def _async_tell(self, text: str) -> None:
        session = async_get_clientsession(self._hass)
        async with session.post(self._bridge, json={"text": text}):
            pass


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Serve the views."""
    hass.http.register_view(BareView(hass, config["bare"]["bridge"]))
    return True
