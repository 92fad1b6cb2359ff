"""A paused listener goes on recording, and tells only what is urgent."""

from dataclasses import replace
import time

from ...desk.notice import Level, Notice, Status
from ...runtime.part import Part
from .owners import async_owners, owner_of

# Why a notice is untold.
PAUSED = "paused"


async def async_post(part: Part, notice: Notice) -> None:
    """Post a listener's notice, to the history alone while it is paused."""
    desk = part.household.desk
    if part.id in part.household.paused and notice.level is not Level.URGENT:
        fault = desk.faults.open.get(notice.topic or "")
        # Whoever heard of a fault hears of its end.
        if not (notice.status is Status.UP and fault and fault.aware):
            notice = replace(notice, untold=PAUSED, can_flap=False)
    await desk.async_post(notice)


async def async_start(part: Part) -> None:
    """When a listener is resumed, tell its open faults that nobody has heard of."""
    household, faults = part.household, part.household.desk.faults
    owners, paused = await async_owners(household), household.paused

    def follow() -> None:
        nonlocal paused
        resumed, paused = paused - household.paused, household.paused
        for fault in list(faults.open.values()) if resumed else ():
            known = fault.aware or fault.acknowledged or fault.snoozed_until
            if not known and owner_of(fault, owners) in resumed:
                faults.snooze(fault.name, time.time())

    part.on_stop(household.changed.add(follow))
