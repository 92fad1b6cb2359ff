"""Pictures for LINE to fetch, each by an unguessable link that expires."""

from base64 import b64decode, b64encode
from contextlib import suppress
from http import HTTPStatus
import secrets
import time

from aiohttp import web
from yarl import URL

from homeassistant.components import image
from homeassistant.components.http import KEY_HASS
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, split_entity_id, valid_entity_id
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.importlib import async_import_module
from homeassistant.helpers.network import NoURLAvailableError, get_url

from ...runtime.household import Household, loaded_household
from ...runtime.part import Part
from ...runtime.values import frozen
from ...storage.stored_dict import StoredDict
from .const import PICTURE_PATH, PICTURES

LINK_SECONDS = 24 * 3600
MAX_PICTURES = 50
# LINE's limit for a preview.
MAX_BYTES = 1_000_000

_CAMERA_SIZE = (1280, 720)
_TYPES = ("image/png", "image/jpeg")
_PRIVATE_NAMES = (".local", ".localdomain", ".lan", ".home", ".internal", ".home.arpa")


def public_url(hass: HomeAssistant) -> str | None:
    """Return Home Assistant's HTTPS address on the internet, if it has one."""
    with suppress(NoURLAvailableError):
        url = get_url(hass, allow_internal=False, require_ssl=True)
        host = (URL(url).host or "").rstrip(".")
        if "." in host and not host.endswith(_PRIVATE_NAMES):
            return url
    return None


@frozen()
class Picture:
    """A picture as it was when its notice went out."""

    token: str
    expires: float
    content_type: str
    base64: str


class Pictures:
    """The pictures that can be fetched, by notice id."""

    def __init__(self, household: Household, stored: StoredDict) -> None:
        self._household = household
        self._stored = stored

    async def async_link(self, notice_id: str, entity_id: str) -> str | None:
        """Return the same link every time, or None where the text must do alone."""
        if not valid_entity_id(entity_id):
            return entity_id
        if (base := public_url(self._household.hass)) is None:
            return None
        if notice_id not in self._stored:
            with suppress(HomeAssistantError, KeyError):
                await self._async_take(notice_id, entity_id)
        picture = self._stored.get(notice_id)
        return base + PICTURE_PATH.format(token=picture.token) if picture else None

    async def _async_take(self, notice_id: str, entity_id: str) -> None:
        hass, domain = self._household.hass, split_entity_id(entity_id)[0]
        if domain == Platform.CAMERA:
            # Heavy, and loaded wherever there is one.
            camera = await async_import_module(hass, "homeassistant.components.camera")
            width, height = _CAMERA_SIZE
            taken = await camera.async_get_image(
                hass, entity_id, width=width, height=height
            )
        else:
            taken = await image.async_get_image(hass, entity_id)
        if taken.content_type not in _TYPES or len(taken.content) > MAX_BYTES:
            return
        picture = Picture(
            secrets.token_urlsafe(32),
            time.time() + LINK_SECONDS,
            taken.content_type,
            b64encode(taken.content).decode(),
        )
        self._stored.setdefault(notice_id, picture)
        newest_first = sorted(self._stored.items(), key=lambda item: -item[1].expires)
        for place, (key, each) in enumerate(newest_first):
            if place >= MAX_PICTURES or each.expires <= time.time():
                del self._stored[key]
        await self._household.journal.async_commit()

    def find(self, token: str) -> Picture | None:
        """Return the picture behind a link that has not expired."""
        picture: Picture
        for picture in self._stored.values():
            if token.isascii() and secrets.compare_digest(picture.token, token):
                return picture if time.time() < picture.expires else None
        return None


async def async_open(part: Part) -> Pictures:
    """Return the pictures that are stored."""
    stored = await part.household.journal.async_stored_dict(
        "line_pictures", lambda each: Picture(**each)
    )
    return Pictures(part.household, stored)


async def async_get(request: web.Request, token: str) -> web.Response:
    """Serve a picture to whoever has its link."""
    if (household := loaded_household(request.app[KEY_HASS])) is None:
        return web.Response(status=HTTPStatus.SERVICE_UNAVAILABLE)
    if (picture := (await household[PICTURES].async_get()).find(token)) is None:
        return web.Response(status=HTTPStatus.NOT_FOUND)
    return web.Response(
        body=b64decode(picture.base64),
        content_type=picture.content_type,
        headers={"Cache-Control": "private"},
    )
