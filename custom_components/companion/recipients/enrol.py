"""Starting a recipient: its place at the desk, its notify entity and its repairs."""

import time
from typing import override

from homeassistant.components.notify import NotifyEntity, NotifyEntityDescription
from homeassistant.components.notify.const import NotifyEntityFeature
from homeassistant.const import Platform

from ..const import LOGGER
from ..desk.channel import Channel, QuotaSpentError, RefusedError, TokenRejectedError
from ..desk.notice import Kind, Notice
from ..desk.push import Pusher
from ..desk.recipient import Health, Recipient
from ..entity import CompanionEntity
from ..runtime.part import Part
from ..runtime.translate import as_validation_error
from .refusals import TurnedAwayError
from .settings import Manner

FAILING_SECONDS = 10 * 60

_NOTIFY = NotifyEntityDescription(key="notify", name=None)
_ISSUE_AT_ONCE = {
    TokenRejectedError: "token_rejected",
    QuotaSpentError: "quota_spent",
    RefusedError: "recipient_refused",
    TurnedAwayError: "recipient_refused",
}


class CompanionNotifyEntity(CompanionEntity, NotifyEntity):
    """Posts a message through the desk, for this recipient alone."""

    _attr_supported_features = NotifyEntityFeature.TITLE

    @override
    async def async_added_to_hass(self) -> None:
        self.part.household.desk.recipients[self.part.id].entity_id = self.entity_id

    @override
    async def async_send_message(self, message: str, title: str | None = None) -> None:
        text = f"{title}\n{message}" if title else message
        with as_validation_error():
            notice = Notice(kind=Kind.MESSAGE, text=text, audience=(self.part.id,))
        await self.part.household.desk.async_post(notice)


async def async_enrol(part: Part, manner: Manner) -> Recipient:
    """Have the desk queue notices for a subentry."""
    recipient = part.household.desk.enrol(
        part.id, part.name, manner.policy(part.data), speaks=manner.speaks
    )
    raised: str | None = None

    def follow_health() -> None:
        nonlocal raised
        health = recipient.health
        issue = _issue_for(health)
        if issue == raised or (issue is None and health.error and health.error.fault):
            return
        if raised:
            part.clear_issue(raised)
        if issue and health.error:
            reason = {"reason": health.error.reason}
            part.raise_issue(issue, reason, fixable=issue == "token_rejected")
        else:
            LOGGER.info("%s can be reached again", part.name)
        raised = issue

    part.on_stop(recipient.health_changed.add(follow_health))
    await part.async_add_entities(
        Platform.NOTIFY, [CompanionNotifyEntity(part, _NOTIFY)]
    )
    return recipient


async def async_enrol_channel(part: Part, manner: Manner, channel: Channel) -> Pusher:
    """Enrol a subentry, and push its queue through a channel."""
    pusher = Pusher(await async_enrol(part, manner), channel)
    part.on_stop(pusher.async_stop)
    return pusher


def _issue_for(health: Health) -> str | None:
    if health.error is None or not health.error.fault:
        return None
    for kind, issue in _ISSUE_AT_ONCE.items():
        if isinstance(health.error, kind):
            return issue
    failing_for = time.time() - (health.failing_since or 0)
    return "recipient_failing" if failing_for >= FAILING_SECONDS else None
