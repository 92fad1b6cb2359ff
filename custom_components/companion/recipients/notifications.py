"""The built-in recipient: Home Assistant's own notifications, one a topic."""

import time
from typing import Any, override

from homeassistant.components import persistent_notification
from homeassistant.components.persistent_notification import Notification, UpdateType
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.typing import VolDictType

from ..const import DOMAIN
from ..desk import lines
from ..desk.channel import Channel, Message
from ..desk.freshness import due, is_unanswered
from ..desk.notice import Kind, Level, Notice, Status
from ..desk.push import Pusher
from ..desk.recipient import Recipient, local_time
from ..desk.record import Record
from ..runtime.feature import Feature
from ..runtime.forms import folded
from ..runtime.household import BUILT_IN_RECIPIENT, Household
from ..runtime.part import Part
from ..storage.stored_dict import StoredDict
from ..text.markdown import as_text
from ..text.spoken import stamp
from .settings import BUILT_IN_NAME, Manner

# Beyond this the oldest go; the history has them all.
MAX_SHOWN = 100

_MANNER = Manner(
    speaks=False, kinds=tuple(kind for kind in Kind if kind is not Kind.IDLE)
)
_TITLES = {
    Level.INFO: "Companion",
    Level.ALERT: "⚠️ Companion",
    Level.URGENT: "🚨 Companion",
}


class NotificationsChannel(Channel):
    """Shows notices, and after a restart those that are neither stale nor dismissed."""

    idempotent = True

    def __init__(self, household: Household, shown: StoredDict) -> None:
        self._hass = household.hass
        self._household = household
        self._faults = household.desk.faults
        self._shown = shown

    def restore(self) -> None:
        """Show again what is still live."""
        now = time.time()
        for key, card in sorted(self._shown.items(), key=lambda item: item[1]["shown"]):
            del self._shown[key]
            if card["expires"] > now or card["fault"] in self._faults.open:
                self._show(key, card)
            elif card.get("unanswered"):
                self._show(key, card | {"text": self._dated(card, now)})

    def _dated(self, card: dict[str, Any], now: float) -> str:
        language, unanswered = self._household.language, card["unanswered"]
        when = stamp(local_time(unanswered["due"]), local_time(now), language)
        return f"{lines.LATE(language, when=when)}{unanswered['text']}"

    @override
    async def async_send(self, message: Message) -> None:
        notice = message.notice
        key = _key(notice, message.id)
        self._shown.pop(key, None)
        self._show(
            key,
            {
                "id": message.id,
                "text": message.line.text,
                "level": notice.level,
                "shown": time.time(),
                "expires": message.expires,
                "fault": notice.topic if notice.status is Status.DOWN else None,
                "unanswered": self._unanswered(message),
            },
        )
        if len(self._shown) > MAX_SHOWN:
            oldest = next(iter(self._shown))
            del self._shown[oldest]
            persistent_notification.async_dismiss(self._hass, oldest)

    def _unanswered(self, message: Message) -> dict[str, Any] | None:
        """Return what it takes to show an urgent notice again after its expiry."""
        record = self._household.desk.live.get(message.id)
        if not record or record.notice.expires or not is_unanswered(record):
            return None
        return {"id": record.id, "due": due(record), "text": record.notice.text}

    def acknowledged(self, record: Record) -> None:
        """Let the card of an urgent notice expire, now that someone has seen it."""
        key = _key(record.notice, record.id)
        card = self._shown.get(key, {})
        if (card.get("unanswered") or {}).get("id") == record.id:
            self._shown[key] = card | {"unanswered": None}

    def done_changed(self, record: Record) -> None:
        """Dismiss the card of a notice that someone has dealt with."""
        key = _key(record.notice, record.id)
        if record.done and self._shown.get(key, {}).get("id") == record.id:
            persistent_notification.async_dismiss(self._hass, key)

    def posted(self, record: Record) -> None:
        """Dismiss the card of a fault that ends with no line to replace it."""
        if record.ends_fault_quietly:
            key = _key(record.notice, record.id)
            persistent_notification.async_dismiss(self._hass, key)

    def _show(self, key: str, card: dict[str, Any]) -> None:
        self._shown[key] = card
        persistent_notification.async_create(
            self._hass, as_text(card["text"]), _TITLES[card["level"]], key
        )

    @callback
    def follow(self, update: UpdateType, changed: dict[str, Notification]) -> None:
        """Forget what a person dismissed."""
        if update is UpdateType.REMOVED:
            for key in changed:
                self._shown.pop(key, None)


def _key(notice: Notice, notice_id: str) -> str:
    return f"{DOMAIN}_{notice.topic or notice_id}"


async def _async_start(part: Part) -> None:
    household = part.household
    shown = await household.journal.async_stored_dict("notifications", later=True)
    channel = NotificationsChannel(household, shown)
    channel.restore()
    part.on_stop(household.desk.acknowledged.add(channel.acknowledged))
    part.on_stop(household.desk.posted.add(channel.posted))
    part.on_stop(household.desk.done_changed.add(channel.done_changed))
    part.on_stop(
        persistent_notification.async_register_callback(part.hass, channel.follow)
    )

    def enrol() -> Recipient:
        policy = _MANNER.policy(household.entry.options)
        return household.desk.enrol(BUILT_IN_RECIPIENT, BUILT_IN_NAME, policy)

    part.on_stop(Pusher(enrol(), channel).async_stop)
    part.on_stop(household.changed.add(lambda: enrol().review()))


def _options(hass: HomeAssistant) -> VolDictType:
    return folded(BUILT_IN_RECIPIENT, _MANNER.fields())


FEATURE = Feature(start=_async_start, options=_options)
