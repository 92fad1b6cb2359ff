"""The bridge protocol: pushing lines to an owner's own program beside the robot."""

import asyncio
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, override

import probatio
from yarl import URL

from homeassistant.const import CONF_TOKEN, CONF_URL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.typing import VolDictType
from homeassistant.util.ulid import ulid_now

from ..desk.channel import Channel, Message
from ..desk.notice import Emotion, Kind, Line, Motion, Notice
from ..runtime import validators
from ..runtime.forms import ADDRESS, SECRET
from ..runtime.household import household_language
from ..runtime.part import Part
from ..text.errors import InputError
from ..text.language import Language, Phrase
from .enrol import async_enrol_channel
from .listening import BRIDGE_EARS, Ear
from .refusals import token_rejected
from .settings import ALOUD, RecipientForm, Settings
from .speech import speakable
from .web import async_ask, raise_for_status

_TEST_LINE = Phrase(
    ja="つながりました。これからここでお知らせします。",
    en="We are connected. I will speak here from now on.",
)


def bridge_json(message: Message, language: Language) -> dict[str, Any]:
    """Return a message as a bridge or a mailbox's terminal gets it."""
    line, notice = message.line, message.notice
    return {
        "id": message.id,
        "text": line.text,
        "speech": speakable(line.text, language),
        "emotion": line.emotion,
        "motion": line.motion,
        "level": notice.level,
        "kind": notice.kind,
    } | ({"listen": True} if notice.ask else {})


class BridgeChannel(Channel):
    """Posts each message under its id as the idempotency key."""

    idempotent = True
    abreast = 32

    def __init__(self, hass: HomeAssistant, data: Mapping[str, Any]) -> None:
        self._hass = hass
        self._url: str = data[CONF_URL]
        self._token: str | None = data.get(CONF_TOKEN)

    @override
    async def async_send(self, message: Message) -> None:
        line = bridge_json(message, household_language(self._hass))
        # A bridge says each id once, and a digest may lose its first alert.
        line["id"] = message.batch_id or message.id
        # Lines that go side by side are all worded first, which is quicker than
        # taking turns with the client's own code.
        await asyncio.sleep(0)
        answer = await async_ask(
            self._hass,
            "POST",
            self._url,
            token=self._token,
            headers={"Idempotency-Key": message.key},
            json=line,
        )
        insist = message.notice.pressing
        if answer.status == HTTPStatus.FORBIDDEN:
            raise token_rejected(answer.reason, insist=insist)
        raise_for_status(answer, insist=insist)


class BridgeForm(RecipientForm):
    """Adds or changes a bridge."""

    manner = ALOUD
    checked = (CONF_URL, CONF_TOKEN)

    @override
    def channel_fields(self) -> VolDictType:
        return {
            probatio.Required(CONF_URL): ADDRESS,
            probatio.Optional(CONF_TOKEN): SECRET,
        }

    @staticmethod
    @override
    async def async_check_channel(hass: HomeAssistant, data: Settings) -> Settings:
        """Post one test line, and return the settings tidied."""
        url = validators.web_address(data[CONF_URL], CONF_URL)
        token = validators.token(data.get(CONF_TOKEN, ""), CONF_TOKEN)
        if token and URL(url).user is not None:
            raise InputError("token_and_login").at(CONF_TOKEN)
        data = data | {CONF_URL: url, CONF_TOKEN: token}
        notice = Notice(kind=Kind.MESSAGE, text=_TEST_LINE(household_language(hass)))
        line = Line(notice.text, Emotion.HAPPY, Motion.WAVE)
        await BridgeChannel(hass, data).async_send(
            Message(id=ulid_now(), line=line, notice=notice, expires=0)
        )
        return data


async def async_start(part: Part) -> None:
    """Enrol a bridge."""
    await async_enrol_channel(part, ALOUD, BridgeChannel(part.hass, part.data))
    part.on_stop(part.household.offer(BRIDGE_EARS, Ear(part)))
