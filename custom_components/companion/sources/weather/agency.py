"""Asking the Japan Meteorological Agency's site, which is no promised API."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
import json
from typing import Any

from aiohttp import ClientTimeout, hdrs

from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from ...runtime.http import HttpError, async_request
from .areas import Area, code_at, read_areas, sheets_at
from .const import FEED_URL, JMA_URL
from .reports import Report, read_bulletins, read_reports, read_rivers

TIMEOUT = ClientTimeout(total=20)
# The largest file, a sheet of boundaries, has well under 1 MB.
MAX_BYTES = 5_000_000
_CONDITIONS: dict[str, str] = {
    hdrs.ETAG: hdrs.IF_NONE_MATCH,
    hdrs.LAST_MODIFIED: hdrs.IF_MODIFIED_SINCE,
}
_MISSHAPEN = (AttributeError, LookupError, TypeError, ValueError, RecursionError)


class Agency:
    """One place's client. It fetches no file twice, and raises `HttpError`."""

    def __init__(self, hass: HomeAssistant, url: str) -> None:
        self._hass = hass
        self._url = url
        # By address: the headers that ask whether it has changed, and what was read.
        self._had: dict[str, tuple[dict[str, str], Any]] = {}

    async def async_reports(self, office: str, area: str) -> dict[str, Report]:
        """Return the latest report of each type that covers an area."""
        path = f"warning/data/r8/{office}.json"
        return await self._async_get(path, partial(read_reports, area=area))

    async def async_rivers(self, area: str) -> Report:
        """Return the floods on large rivers that concern an area."""
        path = "flood/data/r8/flood_xml.json"
        return await self._async_get(path, partial(read_rivers, area=area))

    async def async_bulletins(self, office: str) -> set[tuple[str, float]]:
        """Return the type and time of what an office has sent in the last minutes."""
        host = FEED_URL if self._url == JMA_URL else self._url
        url = f"{host}/developer/xml/feed/extra.xml"
        return await self._async_fetch(url, partial(read_bulletins, office=office))

    async def async_areas(self) -> dict[str, Area]:
        """Return all areas by code."""
        return await self._async_get("common/const/area.json", read_areas)

    async def async_office(self, area: str) -> str | None:
        """Return the office that reports on an area, if that is still listed."""

        def read(document: Any) -> str | None:
            found = read_areas(document).get(area)
            return found.office if found else None

        return await self._async_get("common/const/area.json", read)

    async def async_code_at(self, latitude: float, longitude: float) -> str | None:
        """Return the area at a position, which is not sent anywhere."""
        at = {"latitude": latitude, "longitude": longitude}
        boxes = "common/const/relm.json"
        for number in await self._async_get(boxes, partial(sheets_at, **at)):
            path = f"common/const/geojson/class20s_{number}.json"
            if code := await self._async_get(path, partial(code_at, **at)):
                return code
        return None

    async def _async_get[T](self, path: str, read: Callable[[Any], T]) -> T:
        url = f"{self._url}/bosai/{path}"
        return await self._async_fetch(url, lambda body: read(json.loads(body)))

    async def _async_fetch[T](self, url: str, read: Callable[[bytes], T]) -> T:
        found: T
        conditions, found = self._had.get(url, ({}, None))
        response = await async_request(
            async_get_clientsession(self._hass),
            "GET",
            url,
            limit=MAX_BYTES,
            headers=conditions,
            timeout=TIMEOUT,
        )
        if conditions and response.status == HTTPStatus.NOT_MODIFIED:
            return found
        body, headers = response.content(), response.headers
        try:
            found = await self._hass.async_add_executor_job(read, body)
        except _MISSHAPEN as err:
            raise HttpError("unreadable", "unexpected answer") from err
        asked = {ask: headers[x] for x, ask in _CONDITIONS.items() if x in headers}
        self._had[url] = (asked, found)
        return found
