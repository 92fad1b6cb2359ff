"""A person or group on LINE."""

import re
from typing import Any, override
import uuid

import probatio

from homeassistant.const import CONF_TOKEN
from homeassistant.core import HomeAssistant
from homeassistant.helpers.typing import VolDictType

from ... import validators
from ...desk.channel import Channel, Message, SendError
from ...errors import InputError
from ...feature import SubentryType
from ...forms import ADDRESS, SECRET, TEXT, folded
from ...part import Part
from ..enrol import async_enrol_channel
from ..settings import WRITTEN, RecipientForm
from ..web import as_input_error
from .api import DEFAULT_API_URL, LineApi, text_messages

CONF_TO = "to"
CONF_API_URL = "api_url"

_ID = re.compile(r"[UCR][0-9a-f]{32}")


class LineChannel(Channel):
    """Pushes with a retry key from the first attempt."""

    idempotent = True
    # LINE forgets a retry key after 24 hours.
    id_lifetime = 23.9 * 3600
    # Five messages in one request cost the same as one.
    bundle = 5

    def __init__(self, api: LineApi, to: str) -> None:
        self._api = api
        self._to = to

    @override
    async def async_send(self, message: Message) -> None:
        texts = [each.line.text for each in (message, *message.bundled)]
        messages = [piece for text in texts for piece in text_messages(text)]
        retry_key = uuid.uuid5(uuid.NAMESPACE_OID, f"{message.id}/{self._to}")
        await self._api.async_push(self._to, messages, str(retry_key))


async def async_check(hass: HomeAssistant, data: dict[str, Any]) -> dict[str, Any]:
    """Check the token and the id without sending, and return the settings tidied."""
    api_url = validators.web_address(data[CONF_API_URL], CONF_API_URL)
    token = validators.token(data[CONF_TOKEN], CONF_TOKEN)
    to = validators.narrow(data[CONF_TO]).capitalize()
    if not _ID.fullmatch(to):
        raise InputError("line_invalid_id").at(CONF_TO)
    api = LineApi(hass, api_url, token)
    try:
        await api.async_check_token()
        if not await api.async_knows(to):
            raise InputError("line_unknown_id").at(CONF_TO)
    except SendError as err:
        raise as_input_error(err) from err
    return data | {CONF_API_URL: api_url, CONF_TOKEN: token, CONF_TO: to}


class LineForm(RecipientForm):
    """Adds or changes a LINE recipient."""

    manner = WRITTEN

    @override
    def channel_fields(self) -> VolDictType:
        relay: VolDictType = {
            probatio.Optional(CONF_API_URL, default=DEFAULT_API_URL): ADDRESS
        }
        return {
            probatio.Required(CONF_TOKEN): SECRET,
            probatio.Required(CONF_TO): TEXT,
            **folded("advanced", relay),
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        if self.unchanged(data, CONF_TOKEN, CONF_TO, CONF_API_URL):
            return data
        return await async_check(self.hass, data)


async def _async_start(part: Part) -> None:
    api_url = part.data.get(CONF_API_URL, DEFAULT_API_URL)
    api = LineApi(part.hass, api_url, part.data[CONF_TOKEN])
    await async_enrol_channel(part, WRITTEN, LineChannel(api, part.data[CONF_TO]))


LINE = SubentryType("line", LineForm, _async_start)
