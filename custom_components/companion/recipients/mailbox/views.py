"""The mailbox's addresses: one for any terminal, and two for the robot."""

from collections.abc import Mapping
from datetime import timedelta
from hashlib import sha256
from http import HTTPStatus
import json
from typing import Any
from urllib.parse import parse_qsl, unquote_plus
from weakref import WeakKeyDictionary

from aiohttp import hdrs, web
import probatio

from homeassistant.components.http.auth import async_sign_path
from homeassistant.const import CONF_TOKEN
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView

from ...desk.channel import Message
from ...runtime.conversations import CONVERSATIONS
from ...runtime.household import household_language
from ...runtime.translate import async_explain
from ...runtime.validators import narrow
from ...text.errors import InputError
from ...text.language import Language
from ..bridge import bridge_json
from . import robot, robrick
from .access import (
    TOKEN_HEADER,
    async_admit,
    async_body,
    async_terminals,
    home_address,
    status_of,
)
from .const import PATH, PROGRAMS_PATH, ROBOT_PATH, SUBENTRY_TYPE
from .terminal import Terminal

MAX_NOTICES = 200
# Well short of presence's three minutes, so that a waiting terminal stays present.
MAX_WAIT = 120
LINK_LIFETIME = timedelta(hours=1)

MAX_BODY = 16384
NO_STORE = {hdrs.CACHE_CONTROL: "no-store"}
_TALKS: WeakKeyDictionary[Terminal, robot.Talk] = WeakKeyDictionary()
_PARAMETERS = probatio.Schema(
    {
        probatio.Optional("received", default=""): str,
        probatio.Optional("character"): probatio.All(str, probatio.Length(max=100)),
        probatio.Optional("heard", default=False): cv.boolean,
        probatio.Optional("asked", default=False): cv.boolean,
        probatio.Optional("wait", default=0): probatio.All(
            probatio.Coerce(float), probatio.Range(min=0), probatio.Clamp(max=MAX_WAIT)
        ),
        probatio.Optional("limit", default=MAX_NOTICES): probatio.All(
            probatio.Coerce(int), probatio.Range(min=1), probatio.Clamp(max=MAX_NOTICES)
        ),
    },
    extra=probatio.REMOVE_EXTRA,
)


def checked(fields: probatio.Schema, given: Mapping[str, Any]) -> Any:
    """Return a request's fields, or raise the error that names the wrong one."""
    try:
        return fields(given)
    except probatio.Invalid as err:
        raise InputError("invalid_field", field=err.path[0], cause=err.msg) from err


async def _async_admit(request: web.Request) -> Terminal:
    token = request.headers.get(TOKEN_HEADER, "")
    return await async_admit(request, SUBENTRY_TYPE, token)


async def _async_exchange(
    terminal: Terminal, given: Mapping[str, str]
) -> list[Message]:
    """Take what a terminal reports, and return what it has not had."""
    tidied = {name: narrow(value) for name, value in given.items()}
    ask = checked(_PARAMETERS, {name: x for name, x in tidied.items() if x})
    if wording := terminal.part.household.desk.editing.wording:
        wording.choose(terminal.recipient_id, ask.get("character"))
    if ask["heard"] or ask["asked"]:
        terminal.part.household[CONVERSATIONS].heard(terminal.recipient_id)
    if ask["received"]:
        await terminal.puller.async_receipt(ask["received"].upper())
    return await terminal.async_fetch(
        ask["limit"], wait=ask["wait"], asked=ask["asked"]
    )


async def async_refusal(request: web.Request, error: InputError) -> web.Response:
    """Return the answer that explains an error."""
    hass = request.app[KEY_HASS]
    message = await async_explain(hass, error, household_language(hass))
    return web.json_response(
        {"code": error.key, "message": message},
        status=status_of(error),
        headers=NO_STORE,
    )


async def async_get_notices(request: web.Request) -> web.Response:
    """Take a receipt, and answer with what is still to be had."""
    try:
        terminal = await _async_admit(request)
        messages = await _async_exchange(terminal, request.query)
    except InputError as err:
        return await async_refusal(request, err)
    notices = []
    if messages:
        # Making a long backlog speakable would hold the event loop.
        notices = await terminal.part.hass.async_add_executor_job(
            _as_json, messages, terminal.part.household.language
        )
    return HomeAssistantView.json({"notices": notices}, headers=NO_STORE)


def _as_json(messages: list[Message], language: Language) -> list[dict[str, Any]]:
    return [bridge_json(message, language) for message in messages]


async def async_post_from_robot(request: web.Request) -> web.Response:
    """Take the id of the piece spoken last, and answer with the next.

    This is the mailbox in the one form that Robrick's blocks are known to handle.
    """
    try:
        terminal = await _async_admit(request)
        body = await async_body(request, MAX_BODY)
        # The program cannot escape the words, so they come last.
        fields, _, words = body.decode(errors="replace").partition("&words=")
        form = dict(parse_qsl(fields))
        spoken = form.get("ack", "").strip()
        messages = await _async_exchange(
            terminal,
            {
                "received": robot.receipt(spoken),
                "asked": form.get("asked", ""),
                "character": form.get("character", ""),
                "limit": "1",
            },
        )
    except InputError as err:
        return await async_refusal(request, err)
    talk = _TALKS.setdefault(terminal, robot.Talk(terminal.ear))
    if turn := form.get("turn"):
        await talk.async_hear(turn, unquote_plus(words))
    answer, language = robot.NOTHING, terminal.part.household.language
    if reply := talk.next_piece(spoken, language):
        answer = reply
    elif messages:
        answer = await terminal.part.hass.async_add_executor_job(
            robot.next_piece, messages[0].id, messages[0].line, spoken, language
        )
    if "listens" in form:
        answer = answer | talk.listening(idle=not answer["text"])
    # Escaped to ASCII, since how the robot decodes other bytes is not known.
    return web.json_response(text=json.dumps(answer), headers=NO_STORE)


async def async_get_program(
    request: web.Request, key: str, variant: str
) -> web.Response:
    """Answer with a mailbox's Robrick program, which holds its token."""
    hass = request.app[KEY_HASS]
    try:
        terminals = await async_terminals(hass, SUBENTRY_TYPE)
    except InputError as err:
        return await async_refusal(request, err)
    for data in (terminal.part.data for terminal in terminals):
        if _download_key(data) == key:
            mailbox = robrick.Mailbox(
                home_address(hass, data) + ROBOT_PATH,
                (TOKEN_HEADER, data[CONF_TOKEN]),
            )
            return web.Response(
                text=robrick.PROGRAMS[variant](mailbox, household_language(hass)),
                content_type="application/xml",
                headers={**NO_STORE, hdrs.CONTENT_DISPOSITION: "attachment"},
            )
    return web.Response(status=HTTPStatus.NOT_FOUND)


def _download_key(data: Mapping[str, Any]) -> str:
    """Return a name for a mailbox that only those who were given its link know."""
    return sha256(data[CONF_TOKEN].encode()).hexdigest()[:32]


def links(hass: HomeAssistant, data: Mapping[str, Any]) -> dict[str, str]:
    """Return the mailbox's address, and signed paths to its two programs."""
    folder = f"{PROGRAMS_PATH}/{_download_key(data)}"
    return {"mailbox": home_address(hass, data) + PATH} | {
        f"robrick_{variant}": async_sign_path(
            hass, f"{folder}/companion-{variant}.xml", LINK_LIFETIME
        )
        for variant in robrick.PROGRAMS
    }
