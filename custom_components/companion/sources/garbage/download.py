"""Getting a town's file, and the files beside it."""

import asyncio
from codecs import BOM_UTF8
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import field, replace

import aiohttp
from yarl import URL

from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession

from ...runtime.http import HttpError, async_request
from ...runtime.values import frozen
from ...text.errors import InputError
from .const import MAX_CATEGORIES, TOWNS_FILE
from .garbage import local_today
from .readers.document import Document, Timetable
from .reading import read_document, read_link
from .retitle import Titles, retitled
from .towns import city_at

MAX_FILE_MEGABYTES = 10
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024

_TIMEOUT = aiohttp.ClientTimeout(total=60, sock_connect=10)
_PATIENCE_SECONDS = 5
_SITE_TABLE = "data/area_days.csv"


@frozen()
class Source:
    """A file that has been recognised, with its side files."""

    document: Document
    sides: Mapping[str, bytes]
    file_name: str
    url: str | None = None
    credit: str | None = None
    calendar: str | None = None
    """The entity that it was read from."""
    digest: str | None = None
    """What tells an upload from another of the same name."""
    shared: bool | None = None
    """The calendar may hold other events than collections. None: its events tell."""
    known: Collection[str] = ()
    """The categories that it gave when it was last read."""
    titles: Titles = field(default_factory=dict)
    unattended: bool = False
    """It is being refreshed, so nobody will see the result first."""

    def read(self, area: str | None) -> Timetable:
        """Return what it says about an area. This takes too long for the event loop."""
        timetable = self.document.timetable(area, local_today(), self.sides)
        if self.document.has_titles:
            timetable = retitled(
                timetable,
                self.titles,
                shared=self.shared,
                known=self.known,
                unattended=self.unattended,
            )
        if len(timetable.rules) > MAX_CATEGORIES:
            raise InputError("garbage_too_many", limit=MAX_CATEGORIES)
        if timetable.titles and not timetable.rules:
            raise InputError("import_no_collections")
        if not timetable.rules and not timetable.items:
            raise timetable.refusal(timetable.unread)
        return replace(timetable, credit=timetable.credit or self.credit)


def check_size(size: int) -> None:
    """Refuse a file that is larger than any town's."""
    if size > MAX_FILE_BYTES:
        raise InputError("import_too_large", limit=MAX_FILE_MEGABYTES)


async def async_download(hass: HomeAssistant, url: URL) -> bytes:
    """Return a file. Errors leave out the address, which may hold a secret."""
    session = async_get_clientsession(hass)
    try:
        response = await async_request(
            session, "GET", str(url), limit=MAX_FILE_BYTES, timeout=_TIMEOUT
        )
        return response.content()
    except HttpError as err:
        if err.cause == "unreadable":
            raise InputError("import_too_large", limit=MAX_FILE_MEGABYTES) from err
        key = "request_refused" if err.cause == "refused" else "cannot_connect"
        raise InputError(key, reason=err.reason) from err


async def _async_side_file(hass: HomeAssistant, url: URL) -> bytes | None:
    """Return a file that may not exist; an outage must not pass for that."""
    try:
        data = await async_download(hass, url)
    except InputError as err:
        if err.key == "request_refused":
            return None
        raise
    # Some sites answer every address with their front page.
    return None if _is_page(data) else data


def _is_page(data: bytes) -> bool:
    return data[:1024].removeprefix(BOM_UTF8).lstrip().startswith(b"<")


async def async_fetch(hass: HomeAssistant, address: str) -> Source:
    """Return the file at an address, or the one that the page there leads to."""
    run, url = hass.async_add_executor_job, URL(address)
    city, ward = city_at(address) or (None, "")
    data = await async_download(hass, url.with_fragment(None))
    sides = {}
    if city and city.link:

        async def async_linked(pattern: str, listing: bytes = data) -> bytes:
            link = await run(read_link, listing, pattern.replace("{ward}", ward))
            return await async_download(hass, url.join(URL(link)))

        data = await async_linked(city.link)
        if city.towns_link:
            sides[TOWNS_FILE] = await async_linked(city.towns_link)
    try:
        document = await run(read_document, data)
    except InputError as err:
        if city:
            raise InputError("import_page_changed") from err
        if not _is_page(data):
            raise
        # The front page of a 5374 site.
        url = (url if url.suffix or not url.name else url / "").join(URL(_SITE_TABLE))
        if (table := await _async_side_file(hass, url)) is None:
            raise
        document = await run(read_document, table)
    names = () if city else document.side_files(url.name)
    files = await asyncio.gather(
        *(_async_side_file(hass, url.join(URL.build(path=name))) for name in names)
    )
    sides |= {name: file for name, file in zip(names, files, strict=True) if file}
    await run(document.name_areas, sides)
    credit = city.credit if city else None
    return Source(document, sides, url.name or url.host or "", address, credit)


async def async_expired(hass: HomeAssistant, addresses: Mapping[str, str]) -> set[str]:
    """Return the names whose file has run out, as far as a short look can tell."""
    expired = set()

    async def async_look(name: str) -> None:
        with suppress(InputError, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                source = await async_fetch(hass, addresses[name])
            timetable = await hass.async_add_executor_job(source.read, None)
            if timetable.ended(local_today()):
                expired.add(name)

    await asyncio.gather(*map(async_look, addresses))
    return expired
