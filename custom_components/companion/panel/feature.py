"""The panel's websocket commands. Only the card's views are open to members."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import probatio

from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ..const import DOMAIN
from ..desk.notice import MAX_LABEL, Kind
from ..runtime.feature import Feature, Panel
from ..runtime.late import LateModule
from ..runtime.permissions import Right
from . import page

if TYPE_CHECKING:
    from . import websocket
else:
    websocket = LateModule(__package__, "websocket")

type _Message = dict[str, Any]
type _Handler = Callable[[HomeAssistant, ActiveConnection, _Message], None]

_NOTICE: VolDictType = {probatio.Required("notice"): str}
_RECIPIENT: VolDictType = {probatio.Required("recipient"): str}

_VIEWS: dict[str, VolDictType] = {
    "overview": {},
    "today": {},
    "card": {},
    "events": {probatio.Required("language"): str},
    "board": {},
    "history": {
        probatio.Optional("before"): str,
        probatio.Optional("kind"): probatio.Coerce(Kind),
        probatio.Optional("search"): probatio.All(str, probatio.Length(max=MAX_LABEL)),
    },
    "notice": _NOTICE,
    "recipients": {},
    "page_address": _RECIPIENT,
    "settings": {},
    "reminders": {probatio.Required("limit"): cv.positive_int},
    "first_run": {},
}
_COMMANDS: dict[str, VolDictType] = {
    "send_again": {
        **_NOTICE,
        # The page makes one up, so that a second click says nothing twice.
        probatio.Required("key"): str,
        probatio.Optional("recipients", default=list): [str],
    },
    "pause": {probatio.Required("subentry"): str, probatio.Required("paused"): bool},
    "take_offer": {probatio.Required("offer"): str},
    "test_briefing": _RECIPIENT,
    "test_recipient": _RECIPIENT,
    "get_links": _RECIPIENT,
}


def _subscribe(
    name: str,
    needs: Right,
    hass: HomeAssistant,
    connection: ActiveConnection,
    msg: _Message,
) -> None:
    connection.send_result(msg["id"])
    task = hass.async_create_background_task(
        websocket.async_follow(name, needs, hass, connection, msg),
        f"{DOMAIN} panel listening",
    )
    connection.subscriptions[msg["id"]] = task.cancel


def _command(name: str) -> _Handler:
    @websocket_api.async_response
    async def run(
        hass: HomeAssistant, connection: ActiveConnection, msg: _Message
    ) -> None:
        await websocket.async_run(name, hass, connection, msg)

    return run


def register_panel(hass: HomeAssistant, panel: Panel) -> None:
    """Register a feature's views and commands."""

    def register(name: str, fields: VolDictType, handler: _Handler) -> None:
        typed = websocket_api.websocket_command({"type": f"{DOMAIN}/{name}", **fields})
        websocket_api.async_register_command(hass, typed(handler))

    for name, fields in panel.views.items():
        if name in panel.for_members:
            register(f"view/{name}", fields, partial(_subscribe, name, Right.READ))
        else:
            follow = partial(_subscribe, name, Right.ADMINISTER)
            register(f"view/{name}", fields, websocket_api.require_admin(follow))
    for name, fields in panel.commands.items():
        register(name, fields, websocket_api.require_admin(_command(name)))


FEATURE = Feature(
    setup=page.async_serve,
    start=page.async_show,
    panel=Panel(
        LateModule(__package__, "content"), _VIEWS, _COMMANDS, ("card", "events")
    ),
)
