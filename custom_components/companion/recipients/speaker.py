"""A media player through text-to-speech, or an Assist satellite."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
import re
from typing import override

import probatio

from homeassistant.const import ATTR_SUPPORTED_FEATURES, CONF_ENTITY_ID
from homeassistant.core import (
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
    split_entity_id,
)
from homeassistant.helpers import entity_registry as er, selector
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..desk.channel import BusyError, Channel, DeclinedError, Message
from ..desk.notice import Level
from ..runtime.feature import SubentryType
from ..runtime.household import Household, household_language
from ..runtime.part import Part
from ..text.errors import InputError
from .enrol import async_enrol_channel
from .settings import ALOUD, RecipientForm, Settings
from .speech import speakable
from .targets import async_call, attempt, available_state, follow_entity
from .voice import Sound, async_synthesize, find_voice

CONF_TTS = "tts"
PAUSE_SECONDS = 2
SYNTHESIS_SECONDS = 120
CALL_SECONDS = 60
# A satellite that has been mid-conversation for longer than this is stuck.
TALK_SECONDS = 120

_PLAYER = "media_player"
_SATELLITE = "assist_satellite"
# PLAY_MEDIA and ANNOUNCE, whose modules are too heavy to import for two numbers.
_NEEDED_FEATURE = {_PLAYER: 512, _SATELLITE: 1}
_ENGLISH_WORDS = re.compile(r"[A-Za-z]{2} \w")
_TALKING = ("listening", "processing", "responding")


@dataclass(slots=True)
class Floor:
    """The right to speak on one device. Times are the event loop's."""

    taken: bool = False
    free_at: float = 0


# By device, or by entity where it has none. It outlasts a reload, as a line does.
_FLOORS: HassKey[dict[str, Floor]] = HassKey(f"{DOMAIN}_floors")


def _device_of(hass: HomeAssistant, entity_id: str) -> str:
    entry = er.async_get(hass).async_get(entity_id)
    return (entry and entry.device_id) or entity_id


def find_speaker(
    household: Household, entity_id: str | None = None, device_id: str | None = None
) -> str | None:
    """Return the id of the recipient that an entity is, or else that its device is."""
    hass = household.hass
    speakers = {
        each.data[CONF_ENTITY_ID]: each.subentry_id
        for each in household.entry.get_subentries_of_type(SPEAKER.name)
    }
    if entity_id in speakers:
        return speakers[entity_id]
    device = device_id or (entity_id and _device_of(hass, entity_id))
    return next((speakers[x] for x in speakers if _device_of(hass, x) == device), None)


class SpeakerChannel(Channel):
    """Says one line at a time on a device, whichever recipient it is for."""

    def __init__(self, part: Part) -> None:
        self._part = part
        self._hass = part.hass
        self._entity_id: str = part.data[CONF_ENTITY_ID]
        self._floor = part.hass.data.setdefault(_FLOORS, {}).setdefault(
            _device_of(part.hass, self._entity_id), Floor()
        )

    @override
    async def async_prepare(self, message: Message) -> None:
        if not any(map(str.isalnum, self._speech(message))):
            raise DeclinedError("nothing to say aloud")
        self._check(message)

    def _speech(self, message: Message) -> str:
        text = message.line.text
        # The Japanese rules would put a pause between all the words of English.
        english = _ENGLISH_WORDS.search(text)
        return speakable(text, "en" if english else self._part.household.language)

    def _check(self, message: Message) -> None:
        available_state(self._hass, self._entity_id)
        if self._floor.taken or self._hass.loop.time() < self._floor.free_at:
            raise BusyError("speaking")

    @asynccontextmanager
    async def _turn(self, message: Message, seconds: float) -> AsyncIterator[None]:
        self._check(message)
        self._floor.taken = True
        try:
            async with attempt(self._entity_id, seconds):
                yield
        finally:
            self._floor.taken = False


class SatelliteChannel(SpeakerChannel):
    """Announces, which returns when the line has been said."""

    @override
    def _check(self, message: Message) -> None:
        super()._check(message)
        state = available_state(self._hass, self._entity_id)
        seconds = (dt_util.utcnow() - state.last_changed).total_seconds()
        # Announcing would cut a person off.
        talking = state.state in _TALKING and seconds < TALK_SECONDS
        if talking and message.notice.level is not Level.URGENT:
            raise BusyError("in a conversation")

    @override
    async def async_send(self, message: Message) -> None:
        speech = self._speech(message)
        async with self._turn(message, SYNTHESIS_SECONDS + len(speech) / 2):
            await async_call(
                self._hass,
                "assist_satellite.announce",
                entity_id=self._entity_id,
                message=speech,
            )


class PlayerChannel(SpeakerChannel):
    """Plays, which may return at once, so the sound's length says when it is over."""

    _sound: Sound
    # The length of a line that the player has not yet reported playing.
    _starting: float | None = None

    @override
    async def async_prepare(self, message: Message) -> None:
        await super().async_prepare(message)
        speech, part = self._speech(message), self._part
        async with attempt("text-to-speech", SYNTHESIS_SECONDS):
            self._sound = await async_synthesize(
                self._hass, part.data.get(CONF_TTS), speech, part.household.language
            )

    @override
    async def async_send(self, message: Message) -> None:
        async with self._turn(message, CALL_SECONDS + self._sound.seconds):
            await async_call(
                self._hass,
                "media_player.play_media",
                entity_id=self._entity_id,
                media_content_id=self._sound.media_id,
                media_content_type="music",
                announce=True,
            )
        self._starting = self._sound.seconds
        self._hold(self._starting)

    @callback
    def follow(self, event: Event[EventStateChangedData]) -> None:
        """Count the line from when a player that was slow to wake begins it."""
        state = event.data["new_state"]
        if self._starting and state and state.state == "playing":
            if self._hass.loop.time() < self._floor.free_at:
                self._hold(self._starting)
            self._starting = None

    def _hold(self, seconds: float) -> None:
        self._floor.free_at = self._hass.loop.time() + seconds + PAUSE_SECONDS


class SpeakerForm(RecipientForm):
    """Adds or changes a speaker."""

    manner = ALOUD
    checked = (CONF_ENTITY_ID, CONF_TTS)

    @override
    def channel_fields(self) -> VolDictType:
        speakers = selector.EntitySelector({"domain": [_SATELLITE, _PLAYER]})
        return {
            probatio.Required(CONF_ENTITY_ID): speakers,
            probatio.Optional(CONF_TTS): selector.EntitySelector({"domain": "tts"}),
        }

    @staticmethod
    @override
    async def async_check_channel(hass: HomeAssistant, data: Settings) -> Settings:
        if (state := hass.states.get(data[CONF_ENTITY_ID])) is None:
            raise InputError("speaker_unknown").at(CONF_ENTITY_ID)
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
        # Some players list what they can do only while they are on.
        asleep = state.state in ("off", "unavailable")
        if not asleep and not features & _NEEDED_FEATURE[state.domain]:
            raise InputError("speaker_mute").at(CONF_ENTITY_ID)
        if state.domain == _PLAYER and not find_voice(
            hass, data.get(CONF_TTS), household_language(hass)
        ):
            raise InputError("speaker_no_voice").at(CONF_TTS)
        return data


async def _async_start(part: Part) -> None:
    entity_id = part.data[CONF_ENTITY_ID]
    channel: SpeakerChannel
    if split_entity_id(entity_id)[0] == _SATELLITE:
        channel = SatelliteChannel(part)
    else:
        channel = player = PlayerChannel(part)
        part.on_stop(
            async_track_state_change_event(part.hass, entity_id, player.follow)
        )
    pusher = await async_enrol_channel(part, ALOUD, channel)
    follow_entity(part, CONF_ENTITY_ID, pusher)
    if part.data.get(CONF_TTS):
        follow_entity(part, CONF_TTS, pusher)


SPEAKER = SubentryType("speaker", SpeakerForm, _async_start)
