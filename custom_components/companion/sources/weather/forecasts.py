"""The household's forecasts. Heat, cold, rain and briefings share each fetch."""

import asyncio
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from itertools import pairwise
from typing import Any

from homeassistant.const import CONF_API_KEY, CONF_LOCATION, UnitOfTemperature
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util import dt as dt_util

from ...const import CONF_OPEN_METEO_URL, FREE_OPEN_METEO_URL, LOGGER
from ...desk.policy import next_time
from ...runtime.forecast import ATTRIBUTION, Forecast, ForecastError
from ...runtime.part import Part
from ...runtime.validators import narrow
from ...runtime.weather import WordedOutlook
from ...text.language import Language
from .const import CONF_WEATHER
from .entity_forecast import async_from_entity
from .open_meteo import OpenMeteo
from .outlook import HOUR, WMO_SKIES, Hour, Outlook, Prediction, sum_up
from .rain import Risk, risk_of

FETCH_SECONDS = 15
# Open-Meteo moves its present on this often.
LIFE = timedelta(minutes=15)
NIGHT_BEGINS, NIGHT_ENDS = time(18), time(9)
_OPEN_METEO = "Open-Meteo"

type Site = tuple[float, float]


class SharedForecasts:
    """Keeps each site's last forecast, and joins requests that are under way."""

    def __init__(self, part: Part) -> None:
        self._part, self._hass = part, part.hass
        self._latest: dict[Site, Forecast] = {}
        # Where a place names its own server or key, the same site is asked there.
        self._clients: dict[Site, OpenMeteo] = {}
        self._asking: dict[
            tuple[Site, OpenMeteo], asyncio.Task[Forecast | ForecastError]
        ] = {}

    async def async_fetch(self, place: Mapping[str, Any]) -> Forecast:
        """Ask Open-Meteo now, or raise `ForecastError`."""
        site = self._site(place)
        key = site, self._client(site, place)
        if (task := self._asking.get(key)) is None or task.done():
            task = self._part.create_task(self._async_ask(*key), "forecast")
            self._asking[key] = task
        found = await asyncio.shield(task)
        if isinstance(found, ForecastError):
            raise found
        if CONF_OPEN_METEO_URL in place:
            self._clients[site] = key[1]
        return found

    async def _async_ask(
        self, site: Site, client: OpenMeteo
    ) -> Forecast | ForecastError:
        try:
            self._latest[site] = await client.async_forecast(*site, dt_util.utcnow())
        except ForecastError as err:
            # Raised, it would be logged if every caller had given up.
            return err
        return self._latest[site]

    def _site(self, place: Mapping[str, Any]) -> Site:
        if location := place.get(CONF_LOCATION):
            return location["latitude"], location["longitude"]
        return self._hass.config.latitude, self._hass.config.longitude

    def _client(self, site: Site, place: Mapping[str, Any]) -> OpenMeteo:
        session = async_get_clientsession(self._hass)
        if url := place.get(CONF_OPEN_METEO_URL):
            return OpenMeteo(session, url, place.get(CONF_API_KEY))
        options = self._part.household.entry.options
        url = narrow(options.get(CONF_OPEN_METEO_URL, FREE_OPEN_METEO_URL))
        own = self._clients.get(site) if url == FREE_OPEN_METEO_URL else None
        return own or OpenMeteo(session, url)

    async def async_predict(
        self, entity_id: str | None = None, place: Mapping[str, Any] | None = None
    ) -> Prediction | None:
        """Return the forecast for a place, by default the home, if one comes."""
        if not (place and place.get(CONF_LOCATION)):
            options = self._part.household.entry.options
            entity_id = entity_id or options.get(CONF_WEATHER)
        try:
            async with asyncio.timeout(FETCH_SECONDS):
                if entity_id:
                    return await async_from_entity(self._hass, entity_id)
                return self._prediction(await self._async_recent(place or {}))
        except (HomeAssistantError, ForecastError, TimeoutError) as err:
            LOGGER.info("Could not reach the forecast: %r", err)
            return None

    async def _async_recent(self, place: Mapping[str, Any]) -> Forecast:
        kept = self._latest.get(self._site(place))
        if kept and timedelta() <= dt_util.utcnow() - kept.current.at < LIFE:
            return kept
        return await self.async_fetch(place)

    def _prediction(self, forecast: Forecast) -> Prediction:
        units = self._hass.config.units
        hours = [
            Hour(
                dt_util.as_local(start.at),
                None if end.wmo_code is None else WMO_SKIES.get(end.wmo_code),
                None
                if start.temperature is None
                else units.temperature(start.temperature, UnitOfTemperature.CELSIUS),
                end.rain_chance,
                start.wind,
                start.humidity,
            )
            for start, end in pairwise(forecast.hours + forecast.later)
            if end.at - start.at == HOUR
        ]
        return Prediction(_OPEN_METEO, units.temperature_unit, hours)

    async def async_outlook(
        self, day: date, language: Language, entity_id: str | None = None
    ) -> WordedOutlook:
        """Return a day at home, from a weather entity or else as the options say."""
        if (found := await self.async_predict(entity_id)) is None:
            return WordedOutlook([])
        said = found.sentences(day, now := dt_util.now(), language)
        wet = risk_of(found.outlook(day, now)) is Risk.LIKELY
        credit = said and found.source == _OPEN_METEO
        return WordedOutlook(said, ATTRIBUTION if credit else None, wet)

    async def async_night_low(
        self, place: Mapping[str, Any] | None = None
    ) -> float | None:
        """Return the lowest °C until 09:00 of the coming morning, if it is known."""
        if (found := await self.async_predict(place=place)) is None:
            return None
        end = next_time(now := dt_util.now(), NIGHT_ENDS)
        dusk = datetime.combine(end - timedelta(days=1), NIGHT_BEGINS, now.tzinfo)
        hours = found.covering(max(now, dusk), end, lambda x: x.temperature is not None)
        low = (sum_up(hours) if hours else found.days.get(end.date(), Outlook())).low
        return None if low is None else found.celsius(low)


async def async_start(part: Part) -> SharedForecasts:
    """Return the forecasts, which others use only through async methods."""
    return SharedForecasts(part)
