"""Turning a line into sound with one of Home Assistant's text-to-speech engines.

Import it only where `tts` is set up, since that brings its libraries.
"""

from contextlib import suppress
from io import BytesIO

import mutagen

from homeassistant.components import tts
from homeassistant.core import HomeAssistant
from homeassistant.util import language as language_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..desk.channel import UnreachableError
from ..runtime.values import frozen
from ..text.language import Language
from .speech import language_in

# For sound whose length cannot be read; slower than any voice.
_SECONDS_PER_CHARACTER = {"ja": 0.25, "en": 0.09}
# The lines whose sound was begun ahead, and is not there. It outlasts a reload, as
# the work of core does.
_UNFINISHED: HassKey[set[tuple[str | None, str]]] = HassKey(f"{DOMAIN}_unfinished")


@frozen()
class Sound:
    """A line that is ready to play."""

    media_id: str
    seconds: float


def _find_voice(
    hass: HomeAssistant, chosen: str | None, language: Language
) -> tuple[str, str] | None:
    """Return the engine, by default Home Assistant's, and its name for a language."""
    engine_id = tts.async_resolve_engine(hass, chosen)
    if not engine_id or not (engine := tts.get_engine_instance(hass, engine_id)):
        return None
    for offered in ([engine.default_language], engine.supported_languages):
        tags = [tag for tag in offered or () if tag]
        if matches := language_util.matches(language, tags, hass.config.country):
            return engine_id, matches[0]
    return None


async def async_can_speak(
    hass: HomeAssistant, chosen: str | None, language: Language
) -> bool:
    """Return whether there is a voice for a language."""
    return _find_voice(hass, chosen, language) is not None


async def async_synthesize_ahead(
    hass: HomeAssistant, chosen: str | None, text: str, usual: Language
) -> None:
    """Have core make a sound and keep it in memory, for a line that is soon due."""
    unfinished = hass.data.setdefault(_UNFINISHED, set())
    unfinished.add((chosen, text))
    # Whatever is wrong will show when the line is due.
    with suppress(Exception):
        await _async_make(hass, chosen, text, usual)
    unfinished.discard((chosen, text))


async def async_synthesize(
    hass: HomeAssistant, chosen: str | None, text: str, usual: Language
) -> Sound:
    """Make the sound now, since a player reports no failure to fetch it."""
    # Core would have this wait for the same words' sound, which may never come.
    stuck = (chosen, text) in hass.data.get(_UNFINISHED, ())
    return await _async_make(hass, chosen, text + " " * stuck, usual)


async def _async_make(
    hass: HomeAssistant, chosen: str | None, text: str, usual: Language
) -> Sound:
    language = language_in(text, usual)
    # A Japanese name must not keep a warning from a home with only an English voice.
    voice = _find_voice(hass, chosen, language) or _find_voice(hass, chosen, usual)
    if voice is None:
        raise UnreachableError("no text-to-speech voice")
    # Not cached on disk, where every line ever said would pile up.
    media_id = tts.generate_media_source_id(hass, text, *voice, cache=False)
    _, audio = await tts.async_get_media_source_audio(hass, media_id)
    seconds = await hass.async_add_executor_job(_length, audio)
    return Sound(media_id, seconds or len(text) * _SECONDS_PER_CHARACTER[language])


def _length(audio: bytes) -> float | None:
    with suppress(mutagen.MutagenError):
        if (file := mutagen.File(BytesIO(audio))) is not None:
            return float(file.info.length)
    return None
