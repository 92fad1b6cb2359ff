"""AITuberKit: a character in a browser tab."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus
import time
from typing import Any, NamedTuple, override

import probatio
from yarl import URL

from homeassistant.const import CONF_CLIENT_ID, CONF_TOKEN, CONF_URL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ..desk.channel import AbsentError, Channel, Message, UnreachableError
from ..desk.notice import Emotion, Line, Motion
from ..runtime import validators
from ..runtime.forms import ADDRESS, SECRET, TEXT
from ..runtime.household import household_language
from ..runtime.http import Response
from ..runtime.part import Part
from ..text.errors import InputError
from .enrol import async_enrol_channel
from .marks import marks_in_words
from .settings import ALOUD, RecipientForm, Settings
from .speech import language_of_words
from .web import async_ask, json_of, raise_for_status

# A tab in front reports every 2 seconds. One in the background may take 90, and a
# closed one stays listed for as long, so only its next report tells the two apart.
LATELY = timedelta(seconds=15)
LISTED_FOR = timedelta(seconds=90)

_OWN_PATHS = ("api/v1", "api/messages", "send-message")
_NEAREST_EMOTIONS = {Emotion.WORRIED: Emotion.SAD, Emotion.EXCITED: Emotion.HAPPY}
_MOTIONS = {
    Motion.WAVE: "wave",
    Motion.RAISE_HAND: "wave",
    Motion.BOW: "bow",
    Motion.NOD: "bow",
    Motion.CHEER: "cheer",
    Motion.CLAP: "clap",
    Motion.THINK: "think",
    Motion.SHRUG: "shrug",
}
# It takes what is in brackets for a tag, and backticks for code, and says neither.
_FULL_WIDTH = str.maketrans("[]`", "［］｀")


def tagged(line: Line) -> str:
    """Return a line behind its tags, which a line break would otherwise end."""
    emotion = f"[{_NEAREST_EMOTIONS.get(line.emotion, line.emotion)}]"
    motion = line.motion and _MOTIONS.get(line.motion)
    rows = [row for row in line.text.translate(_FULL_WIDTH).splitlines() if row.strip()]
    gesture = f"[motion:{motion}]" if motion else ""
    return emotion + gesture + f"\n{emotion}".join(rows)


class AituberChannel(Channel):
    """Sends only while a tab is open, since the server drops what nobody fetches."""

    def __init__(self, hass: HomeAssistant, data: Mapping[str, Any]) -> None:
        self._hass = hass
        self._api = URL(data[CONF_URL]) / "api" / "v1"
        self._token: str = data[CONF_TOKEN]
        self._client_id: str = data[CONF_CLIENT_ID]
        self._receiver_id = ""
        # When the tabs were last asked for, and each one's report at that time.
        self._asked = 0.0
        self._reports: dict[str, str] = {}

    async def async_tabs(self) -> Response:
        """Ask which tabs are open."""
        url = str(self._api / "receivers/")
        return await async_ask(self._hass, "GET", url, token=self._token)

    @override
    async def async_prepare(self, message: Message) -> None:
        tabs = _tabs(await self.async_tabs(), self._client_id)
        now = time.monotonic()
        before = self._reports if now - self._asked <= 2 * LATELY.seconds else {}
        self._asked, self._reports = now, {x.receiver_id: x.seen for x in tabs}
        alive = [
            tab.receiver_id
            for tab in tabs
            if tab.silent <= LATELY or before.get(tab.receiver_id, tab.seen) != tab.seen
        ]
        if not alive:
            raise AbsentError("no open tab")
        # Two tabs that took turns would talk over each other.
        if self._receiver_id not in alive:
            self._receiver_id = alive[0]

    @override
    async def async_send(self, message: Message) -> None:
        text = message.line.text
        language = language_of_words(text, household_language(self._hass))
        line = replace(message.line, text=marks_in_words(text, language))
        answer = await async_ask(
            self._hass,
            "POST",
            str((self._api / "speak/").with_query(receiverId=self._receiver_id)),
            token=self._token,
            json={"text": tagged(line)},
        )
        if answer.status == HTTPStatus.SERVICE_UNAVAILABLE:
            raise UnreachableError(answer.reason)
        raise_for_status(answer, insist=message.notice.pressing)


class Tab(NamedTuple):
    """A browser tab that accepts lines."""

    # Since it last reported.
    silent: timedelta
    seen: str
    receiver_id: str


def _tabs(answer: Response, client_id: str) -> list[Tab]:
    """Return the listed tabs with a client or receiver id, last heard first."""
    date = answer.headers.get("Date")
    try:
        # The server's clock may not be ours.
        now = parsedate_to_datetime(date) if date else dt_util.utcnow()
        tabs = [
            Tab(now - datetime.fromisoformat(seen), seen, tab["receiverId"])
            for tab in json_of(answer)["receivers"]
            if "speech" in (tab.get("capabilities") or ())
            and (seen := tab.get("lastSeenAt"))
            and client_id in (tab.get("configuredClientId"), tab.get("receiverId"))
        ]
    except (AttributeError, KeyError, TypeError, ValueError) as err:
        raise UnreachableError("unexpected answer") from err
    return sorted(tab for tab in tabs if tab.silent <= LISTED_FOR)


class AituberForm(RecipientForm):
    """Adds or changes an AITuberKit."""

    manner = ALOUD
    checked = (CONF_URL, CONF_TOKEN, CONF_CLIENT_ID)

    @override
    def channel_fields(self) -> VolDictType:
        return {
            probatio.Required(CONF_URL): ADDRESS,
            probatio.Required(CONF_TOKEN): SECRET,
            probatio.Required(CONF_CLIENT_ID): TEXT,
        }

    @staticmethod
    @override
    async def async_check_channel(hass: HomeAssistant, data: Settings) -> Settings:
        """Check the server and its key without speaking, and tidy the settings."""
        url = validators.server_address(data[CONF_URL], CONF_URL, *_OWN_PATHS)
        token = validators.token(data[CONF_TOKEN], CONF_TOKEN)
        client_id = validators.pasted(data[CONF_CLIENT_ID])
        if URL(url).user is not None:
            raise InputError("token_and_login").at(CONF_URL)
        data = data | {CONF_URL: url, CONF_TOKEN: token, CONF_CLIENT_ID: client_id}
        answer = await AituberChannel(hass, data).async_tabs()
        if b"API_KEY_NOT_CONFIGURED" in (answer.body or b""):
            raise InputError("aituber_no_key").at(CONF_TOKEN)
        if answer.status == HTTPStatus.NOT_FOUND:
            raise InputError("aituber_too_old").at(CONF_URL)
        # A mistyped id would look like a closed tab for ever.
        if not _tabs(answer, client_id):
            raise InputError("aituber_no_tab").at(CONF_CLIENT_ID)
        return data


async def async_start(part: Part) -> None:
    """Enrol an AITuberKit."""
    await async_enrol_channel(part, ALOUD, AituberChannel(part.hass, part.data))
