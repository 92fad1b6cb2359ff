"""The address to which a terminal or a bridge sends what a person said."""

from hmac import compare_digest

from aiohttp import web
import probatio

from homeassistant.const import CONF_TOKEN
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView
from homeassistant.util.json import json_loads_object

from ...runtime.household import loaded_household
from ...runtime.network import is_from_home
from ...text.errors import InputError
from ..answering import check_question
from ..listening import BRIDGE_EARS, Ear, asks_back
from ..speech import speakable
from .access import TOKEN_HEADER, async_admit, async_body
from .const import SUBENTRY_TYPE
from .views import MAX_BODY, NO_STORE, async_refusal, checked

# A bridge's token is its owner's choice, and a short one could be guessed.
SHORTEST_TOKEN = 16

_ID = probatio.Any(None, probatio.All(str, probatio.Length(max=100)))
_FIELDS = probatio.Schema(
    {
        probatio.Required("words"): str,
        probatio.Optional("notice", default=None): _ID,
        probatio.Optional("key", default=None): _ID,
    },
    extra=probatio.REMOVE_EXTRA,
)


def _bridge_ear(request: web.Request, token: str) -> Ear | None:
    hass, given = request.app[KEY_HASS], token.strip().encode(errors="replace")
    household = loaded_household(hass)
    ears = [
        each
        for each in (household.all(BRIDGE_EARS) if household else ())
        if compare_digest(given, (each.part.data.get(CONF_TOKEN) or "").encode())
    ]
    # A token that two bridges share does not say who is speaking.
    if len(ears) != 1 or len(given) < SHORTEST_TOKEN:
        return None
    if not is_from_home(hass, request.remote):
        raise InputError("terminal_not_local")
    return ears[0]


async def async_post(request: web.Request) -> web.Response:
    """Take an answer or a sentence, with the rights of whoever stands there."""
    token, terminal = request.headers.get(TOKEN_HEADER, ""), None
    try:
        if (ear := _bridge_ear(request, token)) is None:
            terminal = await async_admit(request, SUBENTRY_TYPE, token)
            ear = terminal.ear
        try:
            body = json_loads_object(await async_body(request, MAX_BODY))
        except ValueError as err:
            raise InputError(
                "invalid_field", field="body", cause="expected a JSON object"
            ) from err
        given = checked(_FIELDS, body)
        if given["words"].strip():
            check_question(ear.part, given["words"])
        if (notice_id := (given["notice"] or "").upper() or None) and terminal:
            await terminal.puller.async_receipt(notice_id)
        text = await ear.async_hear(given["words"], notice_id, key=given["key"])
    except InputError as err:
        return await async_refusal(request, err)
    speech = speakable(text, ear.part.household.language)
    return HomeAssistantView.json(
        {"text": text, "speech": speech, "listen": asks_back(text)},
        headers=NO_STORE,
    )
