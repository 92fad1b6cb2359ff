"""A watch for rain that lasts the rest of the day, and speaks once."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...desk.notice import Kind, Level, Notice
from ...desk.policy import next_time
from ...runtime.alarm import Alarm
from ...runtime.part import Part
from ...storage.journal import NotRecordedError
from ...storage.stored_dict import StoredDict
from ...text.language import Language, Phrase
from .forecasts import SharedForecasts
from .lines import join
from .offers import Wish
from .outlook import Prediction
from .rain import Span, forecast_rain, risk_of, spells

POLL_SECONDS = 600
# Time enough to get home and bring the washing in.
LEAD = timedelta(hours=1)
BLIND_SECONDS = 3600
_EVERYONE = ""

_BLIND = Phrase(
    ja="1時間ごとの天気予報を取得できないため、雨が近づいてもお知らせできないかもしれません。",
    en="I cannot get an hourly forecast, so I may miss rain that is coming.",
)


def rest_of_day(now: datetime) -> Span:
    """Return the time from now to midnight."""
    return Span(now.replace(second=0, microsecond=0), next_time(now, time()))


def has_hours(found: Prediction, now: datetime) -> bool:
    """Return whether a forecast can tell of rain in the coming hour."""
    return bool(found.covering(now, now + 2 * LEAD, lambda x: bool(risk_of(x))))


def coming_rain(found: Prediction, now: datetime) -> Span | None:
    """Return the rest of today up to the end of a spell that is about to begin."""
    today = rest_of_day(now)
    spell = next(iter(spells(found, today)), None)
    return Span(today.start, spell.end) if spell and spell.start <= now + LEAD else None


class RainWatch:
    """Keeps each wish, by its recipient or person, until it is met or over."""

    def __init__(
        self, part: Part, forecasts: SharedForecasts, wishes: StoredDict
    ) -> None:
        self._part, self._forecasts, self._wishes = part, forecasts, wishes
        self._desk = part.household.desk
        self._alarm = Alarm(part.hass, self.look_soon)
        part.on_stop(self._alarm.cancel)

    async def async_set(self, listener: str | None, language: Language) -> None:
        """Watch until midnight, and return once that is on disk."""
        now, key = dt_util.now(), listener or _EVERYONE
        until = rest_of_day(now).end.timestamp()
        self._wishes[key] = Wish(ulid_now(), until, language, now.timestamp())
        self._alarm.set(now.timestamp() + POLL_SECONDS)
        await self._part.household.journal.async_commit()

    async def async_cancel(self, listener: str | None) -> bool:
        """End a listener's watch or else the household's, and say if there was one."""
        wish = self._wishes.pop(listener or _EVERYONE, None)
        wish = wish or self._wishes.pop(_EVERYONE, None)
        await self._part.household.journal.async_commit()
        return wish is not None and wish.until > dt_util.utcnow().timestamp()

    def look_soon(self) -> None:
        """Look at the forecast, if anyone is waiting for rain."""
        now = dt_util.utcnow().timestamp()
        for key in [key for key, wish in self._wishes.items() if wish.until <= now]:
            del self._wishes[key]
        if self._wishes:
            self._alarm.set(now + POLL_SECONDS)
            self._part.create_task(self._async_look(), "rain watch")

    async def _async_look(self) -> None:
        found = await self._forecasts.async_predict()
        for key, wish in list(self._wishes.items()):
            with suppress(NotRecordedError):
                after = await self._async_judge(key, wish, found)
                if self._wishes.get(key) is not wish:
                    continue
                if after:
                    self._wishes[key] = after
                else:
                    del self._wishes[key]

    async def _async_judge(
        self, key: str, wish: Wish, found: Prediction | None
    ) -> Wish | None:
        """Tell what there is to tell, and return what is left of the wish."""
        now = dt_util.now()
        if found and (span := coming_rain(found, now)):
            rain = forecast_rain(found, span, now, wish.language)
            assert rain
            text = join(rain[1], wish.language)
            await self._async_post(key, wish.id, text, span.end, chosen_time=True)
            return None
        if wish.seen is None:
            return wish
        if found and has_hours(found, now):
            return replace(wish, seen=now.timestamp())
        if now.timestamp() - wish.seen < BLIND_SECONDS:
            return wish
        text, end = _BLIND(wish.language), rest_of_day(now).end
        await self._async_post(key, f"{wish.id}:blind", text, end)
        return replace(wish, seen=None)

    async def _async_post(
        self, key: str, occasion: str, text: str, expires: datetime, **fields: Any
    ) -> None:
        await self._desk.async_post(
            Notice(
                kind=Kind.WEATHER,
                level=Level.ALERT,
                text=text,
                facts=(text,),
                key=f"rain:{occasion}",
                topic=f"rain:{key}",
                supersedes=True,
                expires=expires,
                audience=(key,) if self._desk.reached((key,)) else (),
                **fields,
            )
        )


async def async_start(
    forecasts: SharedForecasts, wishes: StoredDict, part: Part
) -> RainWatch:
    """Return the watch, which goes on with any wishes from before."""
    watch = RainWatch(part, forecasts, wishes)
    watch.look_soon()
    return watch
