"""A person or group on LINE: pushing to them, within the month's allowance."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import override
import uuid

from homeassistant.const import Platform
from homeassistant.core import callback
from homeassistant.helpers.event import async_track_time_interval

from ...desk.channel import (
    Channel,
    DeclinedError,
    Message,
    QuotaSpentError,
    SendError,
    TokenRejectedError,
    UnreachableError,
)
from ...desk.notice import Kind, Level, Notice
from ...runtime.household import Household, OfferKey
from ...runtime.part import Part
from ...storage.stored_dict import StoredDict
from ...text.language import Phrase
from ..buttons import buttons
from ..enrol import async_enrol_channel
from ..settings import WRITTEN
from .api import LineApi
from .const import PICTURES
from .messages import (
    MAX_MESSAGES,
    Json,
    button_message,
    image_message,
    quick_reply,
    text_messages,
)
from .quota import Quota, QuotaSensor

CONF_TO = "to"
CONF_SECRET = "secret"
CONF_RESERVE = "reserve"
DEFAULT_RESERVE_PERCENT = 10
REFRESH_INTERVAL = timedelta(hours=1)

_BLOCKED_DICT = "line_blocked"
_QUOTA_DICT = "line_quota"
_PRESS_OK = Phrase(
    ja="🚨 緊急のお知らせです。確認したら「OK」を押してください。",
    en="🚨 An urgent notice. Press OK when you have seen it.",
)


class LineRecipient(Channel):
    """Pushes with a retry key from the first attempt."""

    idempotent = True
    # LINE forgets a retry key after 24 hours.
    id_lifetime = 23.9 * 3600
    # Five messages in one request cost the same as one.
    bundle = MAX_MESSAGES

    def __init__(self, part: Part, blocked: StoredDict, quotas: StoredDict) -> None:
        self.part = part
        self.api = LineApi.of(part.hass, part.data)
        self.to: str = part.data[CONF_TO]
        # Without it nothing can be heard, so no buttons are offered.
        self.secret: str | None = part.data.get(CONF_SECRET) or None
        account = (x for x in part.household.all(LINE_RECIPIENTS) if x.api == self.api)
        stored = quotas.get(part.id, {})
        self.quota: Quota = next((x.quota for x in account), Quota(self.api, stored))
        self._blocked = blocked
        self._quotas = quotas
        self._cost: int = stored.get("cost", 1)
        # The chat, once LINE has known it. It never knows some who do get messages.
        self._known: str | None = stored.get("known")
        # Why LINE last turned the token down, until it takes it again.
        self._rejection: str | None = None

    def store_quota(self) -> None:
        """Keep the figures for a start at which LINE cannot be asked."""
        figures = self.quota.as_stored() | {"cost": self._cost, "known": self._known}
        if figures != self._quotas.get(self.part.id):
            self._quotas[self.part.id] = figures

    @property
    def reserve(self) -> int:
        """Return how many of the month's messages are kept for urgent notices."""
        percent = self.part.data.get(CONF_RESERVE, DEFAULT_RESERVE_PERCENT)
        return int((self.quota.limit or 0) * percent // 100)

    @property
    def obstacle(self) -> str | None:
        """Return the reason why nothing would arrive, known without sending."""
        if self.part.id in self._blocked:
            return "blocked on LINE"
        left = self.quota.remaining
        spent = left is not None and left < self._cost
        return self._rejection or ("monthly limit" if spent else None)

    @property
    def in_reserve(self) -> bool:
        """Return whether everyday notices are no longer sent this month."""
        return self._dips_into(self.reserve)

    def _kept_from(self, notice: Notice) -> int:
        """Return how many of the month's messages a notice must leave."""
        if notice.level is Level.URGENT:
            return 0
        reminds = notice.kind in (Kind.REMINDER, Kind.GARBAGE)
        return (self.reserve + 1) // 2 if reminds else self.reserve

    def _must_spare(self, message: Message) -> bool:
        together = (message, *message.bundled)
        return self._dips_into(min(self._kept_from(x.notice) for x in together))

    def _dips_into(self, kept: int) -> bool:
        left = self.quota.remaining
        return left is not None and kept > 0 and left - self._cost < kept

    async def async_refresh(self) -> None:
        """Read what a push costs, and how many are left."""
        with suppress(SendError):
            self._cost = await self.api.async_people(self.to)
        with suppress(SendError):
            try:
                await self.quota.async_refresh()
            except TokenRejectedError as err:
                self._note_rejection(err.reason)
            else:
                self._note_rejection(None)
        # The month may have turned, or the group grown.
        self.quota.changed()
        if not self.in_reserve:
            self.part.clear_issue("line_quota_low")

    async def async_check(self) -> None:
        """Refresh the figures, and look for a block that no webhook has told of."""
        await self.async_refresh()
        with suppress(SendError):
            if known := await self.api.async_knows(self.to):
                self._known = self.to
                self.store_quota()
            if self._known == self.to:
                self.set_blocked(not known)

    def _note_rejection(self, reason: str | None) -> None:
        if reason:
            self.part.raise_issue("token_rejected", {"reason": reason}, fixable=True)
        elif self._rejection:
            self.part.clear_issue("token_rejected")
        self._rejection = reason

    def set_blocked(self, blocked: bool) -> None:
        """Note whether they have blocked the account, or put it out of the group."""
        if blocked:
            self._blocked[self.part.id] = self.to
            self.part.raise_issue("line_blocked")
        else:
            self._blocked.pop(self.part.id, None)
            self.part.clear_issue("line_blocked")
        self.quota.changed()

    @override
    async def async_prepare(self, message: Message) -> None:
        # LINE answers 200 to a push that a block keeps from arriving.
        if self.part.id in self._blocked:
            if not await self.api.async_knows(self.to):
                raise DeclinedError("blocked on LINE")
            self.set_blocked(False)
        if message.notice.level is not Level.URGENT and not self.quota.confirmed:
            await self.async_refresh()
        elif self._must_spare(message):
            with suppress(SendError):
                await self.quota.async_refresh()
        # With none left, LINE's own refusal raises the graver repair.
        if self._must_spare(message) and self.quota.remaining:
            self.part.raise_issue("line_quota_low", {"reserve": str(self.reserve)})
            raise DeclinedError("the rest of the quota is kept for urgent notices")
        together = (message, *message.bundled)
        if self.quota.is_tight and all(each.notice.everyday for each in together):
            raise DeclinedError("spared to make the quota last")

    @override
    async def async_send(self, message: Message) -> None:
        retry_key = uuid.uuid5(uuid.NAMESPACE_OID, f"{message.key}/{self.to}")
        objects = await self._async_compose(message)
        # The desk takes a refused bundle apart, and tries each message alone.
        insist = message.notice.pressing and not message.bundled
        try:
            await self.api.async_push(self.to, objects, str(retry_key), insist=insist)
        except QuotaSpentError as err:
            some_left = False
            with suppress(SendError):
                await self.quota.async_refresh(force=True)
                some_left = (self.quota.remaining or 0) >= self._cost
            # LINE also says so while another delivery has messages set aside.
            if some_left and message.notice.pressing:
                raise UnreachableError(err.reason) from err
            raise
        self._note_rejection(None)
        self.quota.spend(self._cost)

    async def _async_compose(self, message: Message) -> list[Json]:
        household, notice = self.part.household, message.notice
        together = (message, *message.bundled)
        objects = [x for each in together for x in text_messages(each.line.text)]
        pictures = household.get(PICTURES)
        if pictures and notice.image and len(objects) < MAX_MESSAGES:
            link = await (await pictures.async_get()).async_link(
                message.id, notice.image
            )
            objects += [image_message(link)] if link else []
        offered = buttons(together, household.language) if self.secret else {}
        if codes := {label: press.code for label, press in offered.items()}:
            if notice.level is Level.URGENT and len(objects) < MAX_MESSAGES:
                objects.append(button_message(_PRESS_OK(household.language), codes))
            else:
                objects[-1]["quickReply"] = quick_reply(codes)
        return objects


LINE_RECIPIENTS: OfferKey[LineRecipient] = OfferKey()


async def async_start(part: Part) -> None:
    """Enrol a LINE subentry."""
    blocked = await part.household.journal.async_stored_dict(_BLOCKED_DICT)
    quotas = await part.household.journal.async_stored_dict(_QUOTA_DICT)
    line = LineRecipient(part, blocked, quotas)
    part.on_stop(line.quota.changed.add(line.store_quota))
    line.set_blocked(blocked.get(part.id) == line.to)
    part.on_stop(part.household.offer(LINE_RECIPIENTS, line))
    # Someone has the same id in a group as in their own chat.
    chats = part.household.people.chats
    chats[part.id] = line.to
    part.on_stop(lambda: chats.pop(part.id))

    @callback
    def refresh(_now: datetime | None = None) -> None:
        part.create_task(line.async_check(), "LINE check")

    refresh()
    part.on_stop(async_track_time_interval(part.hass, refresh, REFRESH_INTERVAL))
    await part.async_add_entities(Platform.SENSOR, [QuotaSensor(part, line.quota)])
    await async_enrol_channel(part, WRITTEN, line)


async def async_remove(household: Household, subentry_id: str) -> None:
    """Delete what was noted about a removed recipient."""
    for name in (_BLOCKED_DICT, _QUOTA_DICT):
        (await household.journal.async_stored_dict(name)).pop(subentry_id, None)
