"""Saying how dangerous the heat is."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....runtime.weather import FORECASTS
from ....text import spoken
from ....text.language import Phrase, comparable
from ..const import PLACE, ROOM
from ..heat import HEAT
from ..wbgt import BAND_NAMES

if TYPE_CHECKING:
    from ..place import Place
    from ..watch import Watch

# A longer silence passes for no answer. The check itself goes on.
CHECK_SECONDS = 6

_NO_WATCH = Phrase(
    ja="暑さの見守りが設定されていないので、わかりません。"
    "Companion の設定で追加できます。",
    en="I cannot tell, because no heat watch is set up. "
    "Add one in Companion's settings.",
)
_ONLY_FORECAST = Phrase(
    ja="暑さの見守りが設定されていないので、暑さ指数や熱中症アラートはわかりません。",
    en="No heat watch is set up, so I know neither the WBGT nor any heatstroke alert.",
)
_CREDIT = Phrase(ja="Open-Meteoの予報です。", en="The forecast is from Open-Meteo.")
_PAUSED = Phrase(
    ja="{name}の暑さは、見守りを一時停止しているのでわかりません。",
    en="{name}: I cannot tell, because its heat watch is paused.",
)
_NO_ROOM = Phrase(
    ja="その部屋の暑さは見守っていないので、わかりません。見守っているのは{names}です。",
    en="I cannot tell, because that room is not watched. I watch {names}.",
)
_NO_DATA = Phrase(
    ja="{name}の今の暑さは、データがなくてわかりません。温度計を確かめてください。",
    en="{name}: there is no fresh data on the heat. Check a thermometer.",
)
_NO_TEMPERATURE = Phrase(
    ja="{name}の今の温度は、データがなくてわかりません。",
    en="{name}: there is no fresh data on the temperature.",
)
_NO_FORECAST = Phrase(
    ja="{name}のその日の暑さの予想は、まだありません。",
    en="{name}: there is no heat forecast for that day.",
)
_PEAK = Phrase(
    ja="{name}の暑さ指数は、{when}ごろが最高で{wbgt}、「{band}」です。",
    en="{name}: the WBGT peak is {wbgt}, the {band} level, {when}.",
)
_NOT_CHECKED = Phrase(
    ja="新しいデータは取れませんでした。", en="I could not get new data."
)


async def async_heat(
    caller: Caller,
    name: str | None = None,
    days_ahead: int | None = None,
    *,
    usual: str | None = None,
    indoors: bool | None = None,
    check: bool = False,
) -> str:
    """Say the present heat or, with `days_ahead`, a day's peak as well."""
    heat, language = caller.household[HEAT], caller.language
    if instead := _only_paused(caller, name, usual, indoors):
        return instead
    if not (watches := heat.watches):
        return await _async_unwatched(caller, days_ahead or 0, bool(name or indoors))
    chosen = _chosen(watches, name, indoors) or _chosen(watches, usual or name, indoors)
    if not chosen:
        names = spoken.quoted([each.name for each in watches], language)
        return _NO_ROOM(language, names=names)
    places = [each for each in heat.places if each in chosen]
    said = [] if not check or await _async_check(places) else [_NOT_CHECKED(language)]
    if not days_ahead:
        said += [
            x.in_words(language) or _NO_DATA(language, name=x.name) for x in chosen
        ]
        said += [line for x in places for line in x.alert_in_words(language)]
    if days_ahead is not None:
        said += [_peak(caller, place, days_ahead) for place in places]
    said = said or [_NO_FORECAST(language, name=chosen[0].name)]
    return caller.join(*dict.fromkeys(said), "" if name else _paused(caller, indoors))


async def _async_unwatched(caller: Caller, days_ahead: int, indoors: bool) -> str:
    """Say that no heat is watched, and give the day's forecast for outdoors."""
    language, forecasts = caller.language, caller.household.get(FORECASTS)
    if indoors or not forecasts:
        return _NO_WATCH(language)
    day = dt_util.now().date() + timedelta(days_ahead)
    outlook = await forecasts.async_outlook(day, language)
    if not outlook.sentences:
        return _NO_WATCH(language)
    credit = _CREDIT(language) if outlook.attribution else ""
    return caller.join(_ONLY_FORECAST(language), *outlook.sentences, credit)


def _paused(caller: Caller, indoors: bool | None, name: str = "") -> str:
    """Say which of the places or rooms with a word in their names are paused."""
    types = (PLACE, ROOM) if indoors is None else (ROOM if indoors else PLACE,)
    names = caller.household.paused_names(*types)
    meant = (each for each in names if comparable(name) in comparable(each))
    return caller.join(*(_PAUSED(caller.language, name=each) for each in meant))


def _only_paused(
    caller: Caller, name: str | None, usual: str | None, indoors: bool | None
) -> str:
    """Say that what was asked about is paused, so that no other answers for it."""
    watches = caller.household[HEAT].watches
    if not watches:
        return (name and _paused(caller, None, name)) or _paused(caller, None)
    if not name:
        running = indoors is None or any(each.indoors is indoors for each in watches)
        return "" if running else _paused(caller, indoors)
    for word in (name, usual or name):
        if any(comparable(each.name) == comparable(word) for each in watches):
            break
        if paused := _paused(caller, None, word):
            return paused
    return ""


async def async_temperature(caller: Caller, name: str | None, usual: str | None) -> str:
    """Say how warm a watched room is, or each of them."""
    watches, language = caller.household[HEAT].watches, caller.language
    if instead := _only_paused(caller, name, usual, True):
        return instead
    chosen = _chosen(watches, name, True) or _chosen(watches, usual or name, True)
    if not chosen:
        names = spoken.quoted([each.name for each in watches], language)
        return _NO_ROOM(language, names=names)
    return caller.join(
        *(
            x.temperature_in_words(language) or _NO_TEMPERATURE(language, name=x.name)
            for x in chosen
        ),
        "" if name else _paused(caller, True),
    )


def _chosen(
    watches: list[Watch], name: str | None, indoors: bool | None
) -> list[Watch]:
    if name:
        wanted = comparable(name)
        same = [each for each in watches if comparable(each.name) == wanted]
        return same or [each for each in watches if wanted in comparable(each.name)]
    # "At home" and "outside" narrow the answer only where there is a choice.
    return [each for each in watches if each.indoors is indoors] or watches


async def _async_check(places: list[Place]) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(CHECK_SECONDS):
            checks = (place.async_check() for place in places)
            return not any(await asyncio.gather(*checks, return_exceptions=True))
    return False


def _peak(caller: Caller, place: Place, days_ahead: int) -> str:
    language = caller.language
    if (peak := place.peak(days_ahead)) is None:
        return _NO_FORECAST(language, name=place.name)
    return _PEAK(
        language,
        name=place.name,
        when=spoken.moment(dt_util.as_local(peak.at), dt_util.now(), language),
        wbgt=f"{peak.wbgt:.1f}",
        band=BAND_NAMES[peak.band](language),
    )
