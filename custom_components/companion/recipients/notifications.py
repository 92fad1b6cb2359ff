"""The built-in recipient: Home Assistant's own notifications, one a topic."""

from contextlib import suppress
import time
from typing import override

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
from ..desk.record import Delivery, Record
from ..runtime.feature import Feature
from ..runtime.forms import folded
from ..runtime.household import BUILT_IN_RECIPIENT, Household
from ..runtime.part import Part
from ..storage.journal import NotRecordedError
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

    def __init__(
        self, household: Household, shown: StoredDict, whole_cards: StoredDict
    ) -> None:
        self._hass = household.hass
        self._household = household
        self._faults = household.desk.faults
        # The id of each card's notice. The history has its words.
        self._shown = shown
        # Earlier releases stored a card with its words, and 0.1.0 with no id.
        self._whole_cards = whole_cards

    def take_over(self) -> None:
        """Show the cards that earlier releases stored, for as long as they are live."""
        for key, card in list(self._whole_cards.items()):
            if "id" in card:
                self._shown[key] = self._whole_cards.pop(key)["id"]
            elif card["expires"] > time.time() or card["fault"] in self._faults.open:
                self._show(key, card["text"], card["level"])
            else:
                del self._whole_cards[key]

    async def async_restore(self) -> None:
        """Show again what is still live."""
        keys = {notice_id: key for key, notice_id in self._shown.items()}
        if not keys:
            return
        records = await self._household.desk.history.async_get_all(list(keys))
        told = [
            (record, delivery)
            for record in records
            for delivery in record.deliveries
            if delivery.recipient == BUILT_IN_RECIPIENT
        ]
        self._shown.clear()
        for record, delivery in sorted(told, key=lambda x: x[1].finished or 0):
            if text := self._text_now(key := keys[record.id], record, delivery):
                self._shown[key] = record.id
                self._show(key, text, record.notice.level)

    def _text_now(self, key: str, record: Record, delivery: Delivery) -> str | None:
        notice, now = record.notice, time.time()
        # A digest's card is not that of its first alert's fault.
        of_fault = notice.status is Status.DOWN and key == _key(notice, record.id)
        if delivery.expires > now or (of_fault and notice.topic in self._faults.open):
            return delivery.line.text
        if notice.expires or not is_unanswered(record):
            return None
        language = self._household.language
        when = stamp(local_time(due(record)), local_time(now), language)
        return f"{lines.LATE(language, when=when)}{notice.text}"

    @override
    async def async_send(self, message: Message) -> None:
        key = _key(message.notice, message.id)
        self._forget(key)
        self._shown[key] = message.id
        self._show(key, message.line.text, message.notice.level)
        if len(self._shown) > MAX_SHOWN:
            oldest = next(iter(self._shown))
            del self._shown[oldest]
            persistent_notification.async_dismiss(self._hass, oldest)

    def done_changed(self, record: Record) -> None:
        """Dismiss the card of a notice that someone has dealt with."""
        key = _key(record.notice, record.id)
        if record.done and self._shown.get(key) == record.id:
            persistent_notification.async_dismiss(self._hass, key)

    def posted(self, record: Record) -> None:
        """Dismiss the card of a fault that ends with no line to replace it."""
        if record.ends_fault_quietly:
            key = _key(record.notice, record.id)
            persistent_notification.async_dismiss(self._hass, key)

    def _show(self, key: str, text: str, level: Level) -> None:
        persistent_notification.async_create(
            self._hass, as_text(text), _TITLES[level], key
        )

    @callback
    def follow(self, update: UpdateType, changed: dict[str, Notification]) -> None:
        """Forget what a person dismissed."""
        if update is UpdateType.REMOVED:
            for key in changed:
                self._forget(key)

    def _forget(self, key: str) -> None:
        self._shown.pop(key, None)
        self._whole_cards.pop(key, None)


def _key(notice: Notice, notice_id: str) -> str:
    return f"{DOMAIN}_{notice.topic or notice_id}"


async def _async_start(part: Part) -> None:
    household = part.household
    stored = household.journal.async_stored_dict
    channel = NotificationsChannel(
        household,
        await stored("cards", later=True),
        await stored("notifications", later=True),
    )
    channel.take_over()
    with suppress(NotRecordedError):
        await channel.async_restore()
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
