"""The two notes that a speaker can play before a notice."""

from array import array
from functools import cache
from io import BytesIO
import math
import wave

from aiohttp import web

from homeassistant.components.http import KEY_HASS, HomeAssistantView
from homeassistant.core import HomeAssistant
from homeassistant.helpers.network import get_url

CHIME_SECONDS = 1.2

_PATH = "/api/companion/chime.wav"
_RATE = 22050
# Each note's start in seconds, and its pitch.
_NOTES = ((0.0, 659.3), (0.35, 523.3))


def _loudness(at: float) -> float:
    return sum(
        math.sin(math.tau * pitch * (at - start)) * math.exp(-5 * (at - start))
        for start, pitch in _NOTES
        if at >= start
    )


@cache
def _sound() -> bytes:
    steps = range(int(CHIME_SECONDS * _RATE))
    samples = array("h", (int(14_000 * _loudness(n / _RATE)) for n in steps))
    with wave.open(sound := BytesIO(), "wb") as file:
        file.setparams((1, samples.itemsize, _RATE, 0, "NONE", ""))
        file.writeframes(samples)
    return sound.getvalue()


class ChimeView(HomeAssistantView):
    """Serves the sound to players, which have no login."""

    url = _PATH
    name = "api:companion:chime"
    requires_auth = False

    async def get(self, request: web.Request) -> web.Response:
        """Return the sound."""
        sound = await request.app[KEY_HASS].async_add_executor_job(_sound)
        return web.Response(body=sound, content_type="audio/wav")


async def async_serve_chime(hass: HomeAssistant) -> None:
    """Open the chime's address."""
    hass.http.register_view(ChimeView)


def chime_url(hass: HomeAssistant) -> str:
    """Return where a player finds the chime."""
    return get_url(hass) + _PATH
