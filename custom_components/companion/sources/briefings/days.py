"""Gathers a day from every source, and words it for a listener."""

import asyncio
from collections.abc import Collection, Iterable
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any

from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...desk.notice import MAX_TEXT
from ...runtime.day import DAY_SOURCES, DayItem, DayKind, DaySource, Sees
from ...runtime.household import Household, OfferKey
from ...runtime.weather import FORECASTS
from ...text import spoken
from ...text.language import Language, Phrase
from ...text.patterns import pattern

# Longer than any source waits by itself, so that it can name what it lacks.
SOURCE_SECONDS = 20
_FORECAST_DAYS = 7
_MOST_SAID = 10
# Leaves room for a greeting or a garbage reminder in the same notice.
_LONGEST = MAX_TEXT // 2
_ORDER = list(DayKind)
_NAMES = {
    DayKind.WARNING: Phrase(ja="気象警報", en="weather warnings"),
    DayKind.WEATHER: Phrase(ja="天気予報", en="forecast"),
    DayKind.HEAT: Phrase(ja="暑さの情報", en="heat outlook"),
    DayKind.COLD: Phrase(ja="寒さの情報", en="cold outlook"),
    DayKind.GARBAGE: Phrase(ja="ゴミの予定", en="garbage days"),
    DayKind.EVENT: Phrase(ja="予定", en="events"),
    DayKind.REMINDER: Phrase(ja="リマインダー", en="reminders"),
}
_ABOUT_A_DAY = pattern(r"(今日|明日|[\d年]+月\d+日.曜日)は、?")
_MISSING = Phrase(ja="{what}は取得できませんでした。", en="I could not get the {what}.")
_MORE = Phrase(
    ja="{day}の{what}は、ほかに{count}件あります。", en="Further {what} {day}: {count}."
)


class Days:
    """Asks all sources at once."""

    def __init__(self, household: Household) -> None:
        self._household = household

    async def async_items(
        self,
        day: date,
        language: Language,
        kinds: Collection[DayKind] = tuple(DayKind),
        weather: str | None = None,
    ) -> list[DayItem]:
        """Return a day's items in order, private ones among them."""
        # What is just starting or being changed must not be missing.
        await self._household.async_sync()
        forecast = DaySource(DayKind.WEATHER, partial(self._async_weather, weather))
        sources = [forecast, *self._household.all(DAY_SOURCES)]
        found = await asyncio.gather(
            *(_async_ask(each, day, language) for each in sources if each.kind in kinds)
        )
        return sorted((item for items in found for item in items), key=_place)

    async def _async_weather(
        self, entity_id: str | None, day: date, language: Language
    ) -> list[DayItem]:
        household, ahead = self._household, (day - dt_util.now().date()).days
        if not 0 <= ahead <= _FORECAST_DAYS:
            return []
        with household.activity.doing("fetch", _NAMES[DayKind.WEATHER](language)):
            outlook = await household[FORECASTS].async_outlook(day, language, entity_id)
        if not outlook.sentences:
            return [_missing(DayKind.WEATHER, language)]
        text = joined(outlook.sentences, language)
        credit, dry = outlook.attribution, not outlook.wet
        return [DayItem(DayKind.WEATHER, text, attribution=credit, routine=dry)]

    async def async_get(
        self, day: date, language: Language, sees: Sees
    ) -> dict[str, Any]:
        """Return the response of `get_day` for a viewer's `sees`."""
        items = seen(await self.async_items(day, language), sees)
        return {
            "date": day.isoformat(),
            "text": joined(sentences(items, day, language), language),
            "items": [
                {
                    "kind": each.kind.value,
                    "time": each.time and dt_util.as_local(each.time).isoformat(),
                    "text": each.text,
                    "name": each.name,
                    "missing": each.missing,
                }
                for each in items
            ],
            "attribution": attribution(items),
        }


async def _async_ask(source: DaySource, day: date, language: Language) -> list[DayItem]:
    try:
        async with asyncio.timeout(SOURCE_SECONDS):
            return await source.items(day, language)
    except Exception:
        LOGGER.exception("The day's %s is missing", source.kind)
        return [_missing(source.kind, language)]


def _missing(kind: DayKind, language: Language) -> DayItem:
    return DayItem(kind, _MISSING(language, what=_NAMES[kind](language)), missing=True)


def _place(item: DayItem) -> tuple[int, float]:
    listed = item.kind in (DayKind.EVENT, DayKind.REMINDER)
    return _ORDER.index(item.kind), item.time.timestamp() if item.time and listed else 0


def seen(items: Iterable[DayItem], sees: Sees) -> tuple[DayItem, ...]:
    """Return what a viewer may know of. What two calendars share comes once."""
    visible = (each for each in items if sees(each.audience, each.set_on))
    return tuple({each.text: each for each in visible}.values())


def attribution(items: Iterable[DayItem]) -> str | None:
    """Return the credit that goes with some items."""
    return next((each.attribution for each in items if each.attribution), None)


def joined(said: Iterable[str], language: Language) -> str:
    """Return sentences as one text."""
    return ("" if language == "ja" else " ").join(said)


def day_once(said: list[str], among: Collection[str] | None = None) -> list[str]:
    """Name the day once in a row of lines, or of those `among` some."""
    lines, last = [], None
    for line in filter(None, said):
        day = _ABOUT_A_DAY.match(line) if among is None or line in among else None
        lines.append(line[day.end() :] if day and day[1] == last else line)
        last = day[1] if day else None
    return lines


def sentences(
    items: Iterable[DayItem], day: date, language: Language, reminders: int = _MOST_SAID
) -> list[str]:
    """Return what to say. Past the first few, events and reminders are counted."""
    now = dt_util.now()
    on = spoken.near(day, now, language) or spoken.day(day, now, language)
    most = {DayKind.EVENT: _MOST_SAID, DayKind.REMINDER: reminders}
    said: list[str] = []
    room = _LONGEST
    for kind, group in groupby(items, lambda each: each.kind):
        count = left_out = 0
        for each in group:
            count += not each.missing
            if len(each.text) > room or count > most.get(kind, count):
                left_out += 1
            else:
                said.append(each.text)
                room -= len(each.text) + 1
        if left_out:
            what = _NAMES[kind](language)
            said.append(_MORE(language, day=on, what=what, count=left_out))
    return said


DAYS: OfferKey[Days] = OfferKey()
