"""Heat in the panel: today's figures, and each place's checks."""

from homeassistant.const import CONF_LATITUDE, CONF_LOCATION, CONF_LONGITUDE, Platform
from homeassistant.helpers import entity_registry as er
from homeassistant.util.location import distance

from ...const import DOMAIN
from ...people.privacy import Viewer
from ...runtime.forecast import ForecastError
from ...runtime.household import Household
from ...runtime.views import (
    Blueprint,
    Card,
    Content,
    Json,
    Piece,
    changes_of,
    titles_of,
)
from ...text.errors import InputError
from ...text.language import Phrase
from .const import PLACE, ROOM
from .estimates import Source
from .heat import HEAT
from .place import LONGEST_INTERVAL, SHORTEST_INTERVAL, Place
from .watch import Watch
from .wbgt import Band

_STALE_SECONDS = 30 * 60
_NEAR_METRES = 100
_AT_HOME = Phrase(ja="この家と同じ位置", en="At this home's position")
_AWAY = Phrase(ja="この家から {far:,.1f} km", en="{far:,.1f} km from this home")


def _is_old_forecast(watch: Watch) -> bool:
    if (reading := watch.reading) is None:
        return False
    # While checks fail, the model's present moves along its last forecast.
    carried = (reading.estimate.at - reading.data_at).total_seconds() > _STALE_SECONDS
    modelled = reading.estimate.source is Source.OPEN_METEO
    return not reading.fresh or bool(watch.problem and modelled and carried)


def _data_at(watch: Watch) -> float | None:
    """Return when the figures were new. With no fresh one, they are the forecast's."""
    if watch.reading and watch.reading.fresh:
        return watch.reading.data_at.timestamp()
    forecast = watch.forecast if isinstance(watch, Place) else None
    return forecast.current.at.timestamp() if forecast else None


def _today(household: Household, _viewer: Viewer) -> Json:
    summary, registry = household[HEAT].summary(), er.async_get(household.hass)
    running = {each.id: each for each in household[HEAT].watches}
    for watch in (*summary["places"], *summary["rooms"]):
        watch["data_at"] = _data_at(running[watch["id"]])
        watch["forecast_only"] = _is_old_forecast(running[watch["id"]])
        watch["entity_id"] = registry.async_get_entity_id(
            Platform.SENSOR, DOMAIN, f"{watch['id']}_wbgt"
        )
    names = {each.name for each in running.values()}
    names.update(paused := household.paused_names(PLACE, ROOM))
    return summary | {
        "paused": paused,
        "bands": [{"key": band.key, "from": int(band)} for band in Band],
        "failed": [x for x in titles_of(household, PLACE, ROOM) if x not in names],
    }


def _places(household: Household) -> list[Json]:
    return [
        {"id": place.id, "name": place.name, "interval": place.interval}
        for place in household[HEAT].places
    ]


def _details(household: Household) -> list[tuple[str, Json]]:
    """Return where each place is, so that one left at home by mistake shows."""
    details, home = [], household.hass.config
    for each in household.entry.get_subentries_of_type(PLACE):
        point = each.data.get(CONF_LOCATION)
        metres = point and distance(
            home.latitude, home.longitude, point[CONF_LATITUDE], point[CONF_LONGITUDE]
        )
        where = _AWAY if metres and metres >= _NEAR_METRES else _AT_HOME
        words = {x: where(x, far=(metres or 0) / 1000) for x in ("ja", "en")}
        details.append((each.subentry_id, words))
    return details


def _cards(household: Household) -> list[Card]:
    return [
        Card("wait", place.name, place.next_check, note="heat_check")
        for place in household[HEAT].places
        if place.next_check
    ]


def _place(household: Household, place_id: str) -> Place:
    for place in (each for heat in household.all(HEAT) for each in heat.places):
        if place.id == place_id:
            return place
    raise InputError("panel_gone")


async def _async_check(household: Household, place: str) -> None:
    try:
        await _place(household, place).async_check()
    except ForecastError as err:
        raise InputError("heat_no_weather", reason=err.reason) from err


async def _async_set_interval(household: Household, place: str, minutes: float) -> None:
    await _place(household, place).async_set_interval(minutes)


_INTERVALS = {"min": SHORTEST_INTERVAL, "max": LONGEST_INTERVAL}
CONTENT = Content(
    commands={"check_heat": _async_check, "set_heat_interval": _async_set_interval},
    pieces=(
        Piece("today", "heat", _today, changes_of(HEAT)),
        Piece("board", "cards", _cards, changes_of(HEAT), blank=[]),
        Piece("settings", "details", _details, blank=[]),
        Piece("board", "places", _places, blank=[]),
        Piece("board", "intervals", lambda _: _INTERVALS),
        Piece("first_run", "heat", lambda household: titles_of(household, PLACE, ROOM)),
    ),
    blueprints=(Blueprint("cool_room", rank=60, needs_choices=True),),
)
