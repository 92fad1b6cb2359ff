"""Posting a report, which must not be lost."""

import asyncio
from contextlib import suppress

from ...desk.desk import Posted
from ...desk.notice import Notice
from ...runtime.household import Household
from ...runtime.values import frozen
from ...storage.journal import RETRY_SECONDS, NotRecordedError
from ...text.language import Language


async def async_post_report(household: Household, notice: Notice) -> Posted:
    """Post a notice, waiting out a failing disk."""
    while True:
        with suppress(NotRecordedError):
            return await household.desk.async_post(notice)
        await asyncio.sleep(RETRY_SECONDS)


@frozen()
class Errand:
    """A request, the recipient that it came through, and its language."""

    request: str
    recipient_id: str | None
    language: Language
