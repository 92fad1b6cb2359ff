"""The Nextcloud Talk listener's subentry."""

import re
from typing import Any, override

import probatio
from yarl import URL

from homeassistant.config_entries import SubentryFlowResult
from homeassistant.const import (
    CONF_NAME,
    CONF_PASSWORD,
    CONF_URL,
    CONF_USERNAME,
    CONF_VERIFY_SSL,
)
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ...runtime.forms import ADDRESS, SECRET, TEXT
from ...runtime.validators import web_address
from ...text.errors import InputError
from . import talk
from .settings import CONF_ROOM, SWITCH, ListenerForm

# People paste the address of whichever page they have open.
_PAGE = r"/(?:index\.php|apps|call|login|settings)(?:/.*)?$|/+$"


class TalkForm(ListenerForm):
    """Logs in, and then offers the account's rooms."""

    _data: dict[str, Any]
    _rooms: dict[str, str]

    @override
    def fields(self) -> VolDictType:
        return {
            probatio.Required(CONF_NAME): TEXT,
            probatio.Required(CONF_URL): ADDRESS,
            probatio.Required(CONF_USERNAME): TEXT,
            probatio.Required(CONF_PASSWORD): SECRET,
            probatio.Optional(CONF_VERIFY_SSL, default=True): SWITCH,
            **self.rule_fields(),
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        url = URL(web_address(data[CONF_URL], CONF_URL))
        data = await super().async_check(data) | {
            CONF_URL: f"{url.origin()}{re.sub(_PAGE, '', url.raw_path)}",
            CONF_USERNAME: data[CONF_USERNAME].strip(),
            CONF_PASSWORD: data[CONF_PASSWORD].strip(),
        }
        self._rooms = await talk.async_rooms(self.hass, data)
        if not self._rooms:
            raise InputError("talk_no_rooms")
        return data

    @override
    async def async_continue(self, data: dict[str, Any]) -> SubentryFlowResult:
        self._data = data
        return await self.async_step_room()

    async def async_step_room(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Choose the room."""
        if user_input is not None:
            return self.store(self._data | user_input)
        rooms = [
            selector.SelectOptionDict(value=token, label=name)
            for token, name in self._rooms.items()
        ]
        field = selector.SelectSelector({"options": rooms, "sort": True})
        current = self._data.get(CONF_ROOM)
        default = current if current in self._rooms else rooms[0]["value"]
        return self.async_show_form(
            step_id="room",
            data_schema=probatio.Schema(
                {probatio.Required(CONF_ROOM, default=default): field}
            ),
            last_step=True,
        )
