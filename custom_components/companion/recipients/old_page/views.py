"""The page's frames, its one-page form, its faces, and what is typed into it."""

from dataclasses import asdict
from http import HTTPStatus
from pathlib import Path
from typing import Any

from aiohttp import hdrs, web
from yarl import URL

from homeassistant.core import HomeAssistant
from homeassistant.helpers.http import KEY_HASS
from homeassistant.util.ulid import ulid_now

from ...desk.notice import Emotion
from ...desk.recipient import local_time
from ...runtime.household import household_language
from ...runtime.translate import async_explain
from ...text.errors import InputError
from ...text.language import language_of
from ..answering import MAX_QUESTION
from ..mailbox.access import async_admit, async_body, status_of
from . import address, pages
from .const import SUBENTRY_TYPE
from .screen import SCREENS, Screen

RELOAD_SECONDS = 30
RELOAD_SECONDS_WHILE_DUE = 3

# An emoji arrives as 15 bytes.
_MAX_BODY = 32 * 1024
_FACES_FOLDER = Path(__file__).with_name("faces")
# Old browsers heed one or another of these, and some only a new address.
_NO_CACHE: dict[str, str] = {
    hdrs.CACHE_CONTROL: "no-store, no-cache, must-revalidate",
    hdrs.PRAGMA: "no-cache",
    hdrs.EXPIRES: "Thu, 01 Jan 1970 00:00:00 GMT",
}
_POLICY = (
    "default-src 'none'; img-src 'self'; frame-src 'self'; style-src 'unsafe-inline'"
)


class _Links:
    """A page's addresses, new each time, which carry the receipt for what it shows."""

    def __init__(self, screen: Screen, receipt: str = "") -> None:
        self._root = URL(address.path(screen.terminal.part.data))
        self._receipt = {"received": receipt} if receipt else {}

    def page(self, name: str, **query: str) -> URL:
        return (self._root / name).with_query(self._receipt | query | {"t": ulid_now()})

    def face(self, name: str) -> URL:
        return (self._root / "faces" / f"{name}.gif").with_query(self._receipt)


async def _async_enter(request: web.Request, token: str) -> Screen:
    """Return the screen that an address opens, having taken the receipt in it."""
    terminal = await async_admit(request, SUBENTRY_TYPE, address.token_in(token))
    screens = terminal.part.household.all(SCREENS)
    screen = next((each for each in screens if each.terminal is terminal), None)
    if screen is None:
        raise InputError("terminal_starting")
    if received := request.query.get("received"):
        await terminal.puller.async_receipt(received)
    return screen


async def _async_respond(
    hass: HomeAssistant, template: str, status: int = HTTPStatus.OK, **values: Any
) -> web.Response:
    language = household_language(hass)
    values |= {"form_id": ulid_now(), "longest": MAX_QUESTION}
    return web.Response(
        body=await hass.async_add_executor_job(
            pages.render, template, language, values
        ),
        status=status,
        headers={
            **_NO_CACHE,
            hdrs.CONTENT_TYPE: f"text/html; charset={pages.CHARSETS[language]}",
            "Content-Security-Policy": _POLICY,
        },
    )


async def _async_refusal(
    hass: HomeAssistant, error: InputError, **values: Any
) -> web.Response:
    starting = status_of(error) is HTTPStatus.SERVICE_UNAVAILABLE
    return await _async_respond(
        hass,
        "problem",
        status_of(error),
        problem=await async_explain(hass, error, household_language(hass)),
        retry_seconds=RELOAD_SECONDS if starting else None,
        **values,
    )


async def _async_view(screen: Screen) -> dict[str, Any]:
    """Return what the templates show of a screen."""
    receipt = await screen.async_update()
    entries, due = screen.entries[::-1], bool(screen.due)
    emotion = next((x.emotion for x in entries if not x.typed), Emotion.NEUTRAL)
    return {
        "links": _Links(screen, receipt),
        # The frameset is loaded before any line is on the screen.
        "plain_links": _Links(screen),
        "entries": [
            asdict(x) | {"said": local_time(x.said), "code": x.code} for x in entries
        ],
        "due": due,
        "face": pages.THINKING if due else emotion,
        "seconds": RELOAD_SECONDS_WHILE_DUE if due else RELOAD_SECONDS,
    }


async def async_get_page(
    request: web.Request, token: str, page: str = "frames"
) -> web.Response:
    """Answer with the frameset, a frame, or the page for browsers without frames."""
    hass = request.app[KEY_HASS]
    try:
        screen = await _async_enter(request, token)
    except InputError as err:
        return await _async_refusal(hass, err)
    if page == "input":
        return await _async_respond(hass, page, links=_Links(screen))
    return await _async_respond(hass, page, **await _async_view(screen))


async def async_post_page(
    request: web.Request, token: str, page: str = "frames"
) -> web.Response:
    """Take what was typed, and send the browser back to the page."""
    hass = request.app[KEY_HASS]
    retype: dict[str, Any] = {}
    try:
        screen = await _async_enter(request, token)
        retype = {"links": _Links(screen), "page": page, "typed": ""}
        # The household's language may have changed since the form was loaded.
        language = language_of(request.query.get("language"))
        form = pages.read_form(await async_body(request, _MAX_BODY), language)
        await screen.async_press(form.get("press", ""))
        if text := form.get("text", "").strip():
            retype["typed"] = text
            screen.ask(text, form.get("id", ulid_now()))
    except InputError as err:
        return await _async_refusal(hass, err, **retype)
    # 303 is newer than some of these browsers.
    return web.Response(
        status=HTTPStatus.FOUND,
        headers={**_NO_CACHE, hdrs.LOCATION: str(_Links(screen).page(page))},
    )


async def async_get_face(
    request: web.Request, token: str, face: str
) -> web.StreamResponse:
    """Answer with a face. Whoever asks has the page, so brings the receipt."""
    if face not in pages.FACES:
        raise web.HTTPNotFound
    try:
        await _async_enter(request, token)
    except InputError as err:
        return web.Response(status=status_of(err))
    return web.FileResponse(
        _FACES_FOLDER / f"{face}.gif",
        headers={hdrs.CACHE_CONTROL: "private, max-age=86400"},
    )
