"""Sensors that do not work, which is told as that and never as a silence."""

import time
from typing import TYPE_CHECKING

from homeassistant.core import CoreState
from homeassistant.util import dt as dt_util

from ...desk.notice import Level
from ...runtime.care import SLEEPS, WAKES
from ...text.language import Language, Phrase
from ...text.spoken import listed
from . import lines, signs
from .const import CONF_SENSORS

if TYPE_CHECKING:
    from .watch import Watch

# How long all sensors, or one of several, may be gone before the family hears.
BLIND_SECONDS = 3 * 3600
DEAD_SECONDS = 24 * 3600


class Blindness:
    """Tells the family once, and again when a sensor is back."""

    def __init__(self, watch: Watch) -> None:
        self._watch, self._memory = watch, watch.memory
        self._hass = watch.part.hass
        self._sensors: list[str] = watch.settings[CONF_SENSORS]

    @property
    def since(self) -> float | None:
        """Return since when no sensor at all has worked."""
        dead = self._memory.dead
        return max(dead.values()) if dead.keys() >= set(self._sensors) else None

    def in_words(self, language: Language) -> str | None:
        """Return that it is blind, if it is."""
        if self.since is None:
            return None
        return self._line(lines.BLIND, self._sensors, self.since, language)

    def _line(
        self, phrase: Phrase, sensors: list[str], since: float, language: Language
    ) -> str:
        names = [x.name if (x := self._hass.states.get(y)) else y for y in sensors]
        return phrase(
            language,
            name=self._watch.name,
            sensors=listed(names, language),
            when=lines.when(since, language),
        )

    async def async_review(self, *, rests: bool) -> None:
        """Look at the sensors, and tell what is new."""
        memory, now = self._memory, time.time()
        dead = {
            each: memory.dead.get(each, now)
            for each in self._sensors
            if not signs.is_working(self._hass.states.get(each))
        }
        if dead != memory.dead:
            memory.dead = dead
            self._watch.save()
        if rests or self._hass.state is not CoreState.running:
            return
        if back := [each for each in memory.dead_told if each not in dead]:
            if kept := [each for each in back if each in self._sensors]:
                await self._async_tell(lines.SEES_AGAIN, kept, now, Level.INFO)
            memory.dead_told = [each for each in memory.dead_told if each in dead]
            memory.blind_told = False
        elif (since := self.since) is not None:
            if memory.blind_told or now - since < BLIND_SECONDS:
                return
            await self._async_tell(lines.BLIND, self._sensors, since, Level.ALERT)
            memory.dead_told, memory.blind_told = list(dead), True
        elif not WAKES <= dt_util.now().time() < SLEEPS:
            return
        elif long := [
            each
            for each, since in dead.items()
            if now - since >= DEAD_SECONDS and each not in memory.dead_told
        ]:
            await self._async_tell(lines.DEAD, long, dead[long[0]], Level.ALERT)
            memory.dead_told += long
        else:
            return
        self._watch.save()

    async def _async_tell(
        self, phrase: Phrase, sensors: list[str], since: float, level: Level
    ) -> None:
        watch, language = self._watch, self._watch.household.language
        advice = lines.MEND(language) * (level is Level.ALERT)
        await watch.async_tell(
            watch.family,
            lines.join(language, self._line(phrase, sensors, since, language), advice),
            f"sensors:{level}:{len(sensors)}:{since}",
            topic=f"{watch.topic}:sensors",
            level=level,
            holds=True,
        )
