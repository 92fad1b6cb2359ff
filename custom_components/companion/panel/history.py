"""History: a page of notices, and all that is known of one."""

from ..desk.editing import is_withheld
from ..desk.history import describe
from ..desk.notice import Kind
from ..desk.record import UNFINISHED, Record
from ..runtime.household import Household
from ..runtime.local_time import local_iso
from ..runtime.views import (
    Command,
    Json,
    View,
    desk_sources,
    excerpt,
)
from ..text.errors import InputError
from ..text.reasons import explanations
from .pieces import async_pieces
from .recipients import queue_sources, why_waiting

PAGE_LENGTH = 25


def _row(record: Record) -> Json:
    notice = record.notice
    return {
        "id": record.id,
        "kind": notice.kind,
        "level": notice.level,
        "text": excerpt(notice.text),
        "posted": local_iso(record.posted),
        "acknowledged": record.acknowledged is not None,
        "deliveries": [
            {"recipient": each.name, "state": each.state} for each in record.deliveries
        ],
    }


async def _async_read_page(
    household: Household,
    before: str | None = None,
    kind: Kind | None = None,
    search: str | None = None,
) -> Json:
    records = await household.desk.history.async_page(
        PAGE_LENGTH + 1, before=before, kind=kind, search=search
    )
    return {
        "notices": [_row(record) for record in records[:PAGE_LENGTH]],
        "more": len(records) > PAGE_LENGTH,
    }


async def _async_read_notice(household: Household, notice: str) -> Json:
    record = await household.desk.async_get(notice)
    described = describe(record)
    for shown, delivery in zip(described["deliveries"], record.deliveries, strict=True):
        known, reason = (
            household.desk.recipients.get(delivery.recipient),
            delivery.reason,
        )
        if known and delivery.state in UNFINISHED:
            reason = why_waiting(household, known, record.id)
        shown["forwarded"] = record.notes.get("forwarded", {}).get(delivery.recipient)
        shown["explained"] = explanations(reason)
        shown["recipient_id"] = delivery.recipient if known else None
    described |= await async_pieces(household, "notice", record)
    return described | {
        "cut_short": excerpt(record.notice.text) != record.notice.text,
        "waiting": record.waiting,
    }


async def _async_send_again(
    household: Household, notice: str, key: str, recipients: list[str]
) -> Json:
    desk = household.desk
    record, audience = await desk.async_get(notice), desk.find_recipients(recipients)
    if is_withheld(record):
        raise InputError("panel_not_approved")
    meant_for = audience or record.notice.audience
    if meant_for and not desk.reached(meant_for):
        raise InputError("panel_gone")
    record = await desk.history.async_in_full(record)
    posted = await desk.async_repeat(record, audience, f"panel:{key}")
    return {"id": posted.id}


VIEWS = {
    "history": View(_async_read_page, desk_sources),
    "notice": View(_async_read_notice, queue_sources, every=5),
}
COMMANDS: dict[str, Command] = {"send_again": _async_send_again}
