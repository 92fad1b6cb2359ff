"""A media player through text-to-speech, or an Assist satellite."""

from abc import abstractmethod
import asyncio
from contextlib import suppress
from dataclasses import dataclass
import re
from typing import TYPE_CHECKING, override

import probatio

from homeassistant.const import ATTR_SUPPORTED_FEATURES, CONF_ENTITY_ID, Platform
from homeassistant.core import (
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
    split_entity_id,
)
from homeassistant.helpers import entity_registry as er, selector
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.network import NoURLAvailableError
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN, LOGGER
from ..desk.channel import (
    BusyError,
    Channel,
    DeclinedError,
    Message,
    SendError,
    UnreachableError,
)
from ..desk.foresight import EXPECTANTS, Expectant
from ..desk.notice import Level, Line
from ..runtime.household import household_language
from ..runtime.late import LateModule
from ..runtime.part import Part
from ..text.errors import InputError
from .chime import CHIME_SECONDS, chime_url
from .devices import device_of
from .enrol import async_enrol_channel
from .lengths import in_parts
from .listening import Ear, asks_back
from .satellites import START_CONVERSATION, async_ask_question
from .settings import ALOUD, RecipientForm, Settings
from .speech import speakable
from .targets import async_call, attempt, available_state, follow_entity
from .volume import Volume

if TYPE_CHECKING:
    from . import voice
    from .voice import Sound
else:
    voice = LateModule(__package__, "voice")

CONF_TTS = "tts"
CONF_CHIME = "chime"
CONF_VOLUME = "volume"
PAUSE_SECONDS = 2
SYNTHESIS_SECONDS = 120
CALL_SECONDS = 60
CHIME_CALL_SECONDS = 10
# A satellite that has been mid-conversation for longer than this is stuck.
TALK_SECONDS = 120
# A longer line is said in parts of half as many characters, between which an urgent
# one can be said. Either length takes under a minute.
LONGEST_WHOLE = {"ja": 240, "en": 600}
# An urgent line that finds the floor taken asks again well within this time.
CLAIM_SECONDS = 3

_PLAYER = "media_player"
_SATELLITE = "assist_satellite"
# PLAY_MEDIA and ANNOUNCE, whose modules are too heavy to import for two numbers.
_NEEDED_FEATURE = {_PLAYER: 512, _SATELLITE: 1}
_MOST_TURNS = 4
_ENGLISH_WORDS = re.compile(r"[A-Za-z]{2} \w")
_TALKING = ("listening", "processing", "responding")


@dataclass(slots=True)
class Floor:
    """The right to speak on one device. Times are the event loop's."""

    volume: Volume
    taken: bool = False
    free_at: float = 0
    # Until then it is kept for an urgent line.
    claimed_until: float = 0


# By device, or by entity where it has none. It outlasts a reload, as a line does.
_FLOORS: HassKey[dict[str, Floor]] = HassKey(f"{DOMAIN}_floors")


class SpeakerChannel(Channel):
    """Says one line at a time on a device, whichever recipient it is for."""

    def __init__(self, part: Part) -> None:
        self._part = part
        self._hass = part.hass
        self._entity_id: str = part.data[CONF_ENTITY_ID]
        device = device_of(part.hass, self._entity_id)
        self._floor = part.hass.data.setdefault(_FLOORS, {}).setdefault(
            device, Floor(Volume(part.hass, device))
        )
        volume = self._floor.volume
        part.create_task(volume.async_resume(part.household.journal), "volume")
        part.on_stop(volume.async_restore)
        # By message key: the parts still to be said of a line that has been begun.
        self._rest: dict[str, list[str]] = {}

    @override
    async def async_prepare(self, message: Message) -> None:
        self._check(message)
        if not self._parts(message):
            raise DeclinedError("nothing to say aloud")

    @override
    async def async_send(self, message: Message) -> None:
        self._check(message)
        floor, (speech, *rest) = self._floor, self._parts(message)
        floor.taken, floor.claimed_until = True, 0
        try:
            if (percent := self._part.data.get(CONF_VOLUME)) and (
                player := self._player()
            ):
                await floor.volume.async_set(player, percent / 100)
            await self._async_say(
                speech,
                begins=message.key not in self._rest,
                asks=message.id if message.notice.ask and not rest else None,
            )
        finally:
            floor.taken = False
            self._restore_volume()
        live = self._part.household.desk.live
        self._rest = {x: self._rest[x] for x in self._rest if x in live}
        if rest:
            self._rest[message.key] = rest
            raise BusyError("speaking")
        self._rest.pop(message.key, None)

    @abstractmethod
    async def _async_say(self, speech: str, *, begins: bool, asks: str | None) -> None:
        """Say a line, or one part of a long one. `asks` is a question's id."""

    def _parts(self, message: Message) -> list[str]:
        """Return what is still to be said of a message."""
        if message.key in self._rest:
            return self._rest[message.key]
        return self._parts_of(message.line.text)

    def _parts_of(self, text: str) -> list[str]:
        # The Japanese rules would put a pause between all the words of English.
        english = _ENGLISH_WORDS.search(text)
        speech = speakable(text, "en" if english else self._part.household.language)
        most = LONGEST_WHOLE["en" if speech.isascii() else "ja"]
        parts = in_parts(speech, most // 2) if len(speech) > most else [speech]
        return [each for each in parts if any(map(str.isalnum, each))]

    def _check(self, message: Message) -> None:
        available_state(self._hass, self._entity_id)
        floor, now = self._floor, self._hass.loop.time()
        first = message.notice.level is Level.URGENT and message.key not in self._rest
        if floor.taken or now < floor.free_at:
            if first:
                floor.claimed_until = max(now, floor.free_at) + CLAIM_SECONDS
            raise BusyError("speaking")
        if now < floor.claimed_until and not first:
            raise BusyError("speaking")

    def _player(self) -> str | None:
        """Return the media player that has this device's volume."""
        if split_entity_id(self._entity_id)[0] == _PLAYER:
            return self._entity_id
        device = device_of(self._hass, self._entity_id)
        entries = er.async_entries_for_device(er.async_get(self._hass), device)
        return next((x.entity_id for x in entries if x.domain == _PLAYER), None)

    def _restore_volume(self) -> None:
        left = self._floor.free_at - self._hass.loop.time()
        self._floor.volume.restore_in(max(left, 0))


class SatelliteChannel(SpeakerChannel):
    """Announces or asks, either of which returns when the line has been said."""

    def __init__(self, part: Part) -> None:
        super().__init__(part)
        self._ear = Ear(part)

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
    async def _async_say(self, speech: str, *, begins: bool, asks: str | None) -> None:
        words = await self._async_speak(speech, chime=begins, listen=bool(asks))
        if words:
            self._part.create_task(self._async_talk(words, asks), "talk")

    async def _async_talk(self, words: str, notice_id: str | None) -> None:
        """Reply to what was heard, and listen again while the reply asks back."""
        # The notice is first noted as delivered.
        await asyncio.sleep(0)
        floor, language = self._floor, self._part.household.language
        for _ in range(_MOST_TURNS):
            if not (reply := await self._ear.async_hear(words, notice_id)):
                return
            while floor.taken:  # noqa: ASYNC110
                await asyncio.sleep(BusyError.wait or 0)
            floor.taken, notice_id = True, None
            try:
                words = await self._async_speak(
                    speakable(reply, language), chime=False, listen=asks_back(reply)
                )
            except SendError as err:
                LOGGER.warning("Could not reply on %s: %s", self._part.name, err.reason)
                return
            finally:
                floor.taken = False

    async def _async_speak(self, speech: str, *, chime: bool, listen: bool) -> str:
        """Say something, and return the words that follow if it can `listen`."""
        state = available_state(self._hass, self._entity_id)
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
        async with attempt(self._entity_id, SYNTHESIS_SECONDS + len(speech) / 2):
            if listen and features & START_CONVERSATION:
                return await async_ask_question(
                    self._hass, self._entity_id, question=speech, preannounce=chime
                )
            await async_call(
                self._hass,
                "assist_satellite.announce",
                entity_id=self._entity_id,
                message=speech,
                preannounce=chime,
            )
        return ""


class PlayerChannel(SpeakerChannel):
    """Plays, which may return at once, so the sound's length says when it is over."""

    _sound: Sound
    # The length of a line that the player has not yet reported playing.
    _starting: float | None = None

    @override
    async def async_prepare(self, message: Message) -> None:
        await super().async_prepare(message)
        speech, part = self._parts(message)[0], self._part
        self._check_voice()
        async with attempt("text-to-speech", SYNTHESIS_SECONDS):
            self._sound = await voice.async_synthesize(
                self._hass, part.data.get(CONF_TTS), speech, part.household.language
            )

    def _check_voice(self) -> None:
        if Platform.TTS not in self._hass.config.components:
            raise UnreachableError("no text-to-speech voice")

    def expect(self, line: Line) -> None:
        """Begin to make the sound of a line that will soon be due."""
        if parts := self._parts_of(line.text):
            self._part.create_task(self._async_get_ready(parts[0]), "sound ahead")

    async def _async_get_ready(self, speech: str) -> None:
        part = self._part
        with suppress(SendError):
            available_state(self._hass, self._entity_id)
            self._check_voice()
            async with attempt("text-to-speech", SYNTHESIS_SECONDS):
                await voice.async_synthesize_ahead(
                    self._hass, part.data.get(CONF_TTS), speech, part.household.language
                )

    @override
    async def _async_say(self, speech: str, *, begins: bool, asks: str | None) -> None:
        if begins and self._part.data.get(CONF_CHIME):
            with suppress(SendError, NoURLAvailableError):
                await self._async_play(chime_url(self._hass), CHIME_CALL_SECONDS)
                await asyncio.sleep(CHIME_SECONDS + PAUSE_SECONDS / 2)
        await self._async_play(self._sound.media_id, CALL_SECONDS + self._sound.seconds)
        self._starting = self._sound.seconds
        self._hold(self._starting)

    async def _async_play(self, media_id: str, seconds: float) -> None:
        async with attempt(self._entity_id, seconds):
            await async_call(
                self._hass,
                "media_player.play_media",
                entity_id=self._entity_id,
                media_content_id=media_id,
                media_content_type="music",
                announce=True,
            )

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
        self._restore_volume()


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
            probatio.Optional(CONF_CHIME, default=False): selector.BooleanSelector(),
            probatio.Optional(CONF_VOLUME): selector.NumberSelector(
                {
                    "min": 1,
                    "max": 100,
                    "unit_of_measurement": "%",
                    "mode": selector.NumberSelectorMode.BOX,
                }
            ),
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
        if state.domain == _PLAYER and not (
            Platform.TTS in hass.config.components
            and await voice.async_can_speak(
                hass, data.get(CONF_TTS), household_language(hass)
            )
        ):
            raise InputError("speaker_no_voice").at(CONF_TTS)
        return data


async def async_start(part: Part) -> None:
    """Enrol a speaker."""
    entity_id = part.data[CONF_ENTITY_ID]
    channel: SpeakerChannel
    if split_entity_id(entity_id)[0] == _SATELLITE:
        channel = SatelliteChannel(part)
    else:
        channel = player = PlayerChannel(part)
        part.on_stop(
            async_track_state_change_event(part.hass, entity_id, player.follow)
        )
        part.on_stop(
            part.household.offer(EXPECTANTS, Expectant(part.id, player.expect))
        )
    pusher = await async_enrol_channel(part, ALOUD, channel)
    follow_entity(part, CONF_ENTITY_ID, pusher)
    if part.data.get(CONF_TTS):
        follow_entity(part, CONF_TTS, pusher)
