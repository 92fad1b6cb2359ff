"""Posting a report, which must not be lost."""

import asyncio
from contextlib import suppress

from ...desk.desk import Posted
from ...desk.notice import Notice
from ...runtime.household import Household
from ...storage.journal import RETRY_SECONDS, NotRecordedError


async def async_post_report(household: Household, notice: Notice) -> Posted:
    """Post a notice, waiting out a failing disk."""
    while True:
        with suppress(NotRecordedError):
            return await household.desk.async_post(notice)
        await asyncio.sleep(RETRY_SECONDS)
