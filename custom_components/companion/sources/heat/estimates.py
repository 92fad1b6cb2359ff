"""Estimates of WBGT, and how the sources of one place combine."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from operator import attrgetter

from ...runtime.forecast import Forecast, Weather
from ...runtime.values import frozen
from .wbgt import Band, clear_sky_radiation, outdoor_wbgt

# Chosen by benchmarks/heat.py: how far below 31 a danger warning starts.
STATION_MARGIN = 0.5
MODEL_MARGIN = 1.5

HOUR = timedelta(hours=1)
# The Ministry forecasts every third hour; a line across a longer gap is a guess.
LONGEST_GAP = 3 * HOUR
# The Ministry publishes an hour's value about half an hour later.
MEASUREMENT_LIFE = 2 * HOUR
LIGHT_AIR = 1.0


class Source(StrEnum):
    """Where an estimate came from."""

    SENSORS = "sensors"
    MINISTRY = "ministry"
    MINISTRY_FORECAST = "ministry_forecast"
    OPEN_METEO = "open_meteo"


@frozen()
class Estimate:
    """WBGT at one moment, and how much hotter it may really be."""

    at: datetime
    wbgt: float
    source: Source
    margin: float = 0
    radiation_estimated: bool = False
    # What the forecast has gained since a measurement that is published late.
    rise: float = 0

    @property
    def band(self) -> Band:
        """The band of the figure itself."""
        return Band.of(self.wbgt)

    @property
    def ceiling(self) -> float:
        """The figure with its rise and its margin."""
        return round(self.wbgt + self.rise + self.margin, 1)

    @property
    def is_sure(self) -> bool:
        """Whether a warning would rest on the figure alone, and no assumed sun."""
        return self.band is self.warning_band() and not self.radiation_estimated

    def warning_band(self, slack: float = 0) -> Band:
        """Return the band to warn of. Only danger is worth a false alarm."""
        if Band.of(self.ceiling + slack) is Band.DANGER:
            return Band.DANGER
        return Band.of(self.wbgt + self.rise + slack)


@frozen()
class Site:
    """A spot outdoors."""

    latitude: float
    longitude: float

    def estimate(self, weather: Weather, source: Source) -> Estimate | None:
        """Estimate WBGT, taking the sky as clear where radiation is missing."""
        if weather.temperature is None or weather.humidity is None:
            return None
        radiation = weather.radiation
        if radiation is None:
            radiation = clear_sky_radiation(self.latitude, self.longitude, weather.at)
        wind = LIGHT_AIR if weather.wind is None else weather.wind
        return Estimate(
            weather.at,
            outdoor_wbgt(weather.temperature, weather.humidity, radiation, wind),
            source,
            STATION_MARGIN if source is Source.SENSORS else MODEL_MARGIN,
            radiation_estimated=weather.radiation is None and radiation > 0,
        )


def interpolate(points: Sequence[tuple[datetime, float]], at: datetime) -> float | None:
    """Return the value on the line between the points on either side, in time order."""
    index = bisect_left(points, at, key=lambda point: point[0])
    if index == len(points):
        return None
    end, last = points[index]
    if end == at:
        return last
    start, first = points[index - 1]
    if index == 0 or end - start > LONGEST_GAP:
        return None
    return first + (last - first) * ((at - start) / (end - start))


def weather_at(forecast: Forecast, at: datetime) -> Weather:
    """Follow a forecast from its current values along its hours."""
    current = forecast.current

    def follow(quantity: str) -> float | None:
        points = {
            weather.at: value
            for weather in (*forecast.hours, current)
            if (value := getattr(weather, quantity)) is not None
        }
        value = interpolate(sorted(points.items()), at)
        # The sun moves on, so its absence is estimated rather than papered over.
        life = HOUR if quantity == "radiation" else 2 * LONGEST_GAP
        if value is None and at - current.at <= life:
            return points.get(current.at)
        return value

    return Weather(
        at,
        temperature=follow("temperature"),
        humidity=follow("humidity"),
        wind=follow("wind"),
        radiation=follow("radiation"),
    )


def combine_hours(
    model: Iterable[Estimate],
    forecast: Mapping[datetime, float],
    measured: Mapping[datetime, float],
) -> list[Estimate]:
    """Merge by hour: the Ministry's measurement, or else the hotter forecast."""
    hours = {estimate.at: estimate for estimate in model}
    points = sorted(forecast.items())
    for at in {at + step * HOUR for at in forecast for step in range(3)}:
        if (wbgt := interpolate(points, at)) is None:
            continue
        theirs = Estimate(at, round(wbgt, 1), Source.MINISTRY_FORECAST, STATION_MARGIN)
        ours = hours.get(at, theirs)
        hotter = max(theirs, ours, key=attrgetter("wbgt"))
        hours[at] = _reaching(hotter, max(theirs.ceiling, ours.ceiling))
    for at, wbgt in measured.items():
        hours[at] = Estimate(at, wbgt, Source.MINISTRY)
    return sorted(hours.values(), key=attrgetter("at"))


def latest_measurement(
    measured: Mapping[datetime, float], model: Sequence[Estimate], now: datetime
) -> Estimate | None:
    """Return the Ministry's newest value, with the rise expected since."""
    at = max((at for at in measured if at <= now), default=None)
    if at is None or now - at > MEASUREMENT_LIFE:
        return None
    curve = [(estimate.at, estimate.wbgt) for estimate in model]
    then, present = interpolate(curve, at), interpolate(curve, now)
    rise = 0 if then is None or present is None else max(0, present - then)
    return Estimate(
        at, measured[at], Source.MINISTRY, STATION_MARGIN, rise=round(rise, 1)
    )


def hours_of(hours: Sequence[Estimate], day: date, zone: tzinfo) -> list[Estimate]:
    """Return the estimates of one local day, from those that are in order."""
    midnights = (datetime.combine(x, time(), zone) for x in (day, day + timedelta(1)))
    start, end = (bisect_left(hours, x, key=attrgetter("at")) for x in midnights)
    return list(hours[start:end])


def peak(estimates: Iterable[Estimate]) -> Estimate | None:
    """Return the first of the hottest estimates."""
    return max(estimates, key=attrgetter("wbgt"), default=None)


def _reaching(estimate: Estimate, ceiling: float) -> Estimate:
    return replace(estimate, margin=round(ceiling - estimate.wbgt, 1))
