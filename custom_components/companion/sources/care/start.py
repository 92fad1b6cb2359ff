"""Starting a watch, and forgetting one that is removed."""

from ...desk.questions import QUESTIONS
from ...runtime.care import CARERS
from ...runtime.household import Household
from ...runtime.part import Part
from .const import CARE_CHANGED, WATCHES
from .entities import async_add_entities
from .memory import async_memories
from .watch import Watch


async def async_start(part: Part) -> None:
    """Look after a person, and add the entities."""
    household = part.household
    watch = Watch(part, await async_memories(household.journal))
    part.on_stop(household[CARE_CHANGED])
    part.on_stop(household.offer(WATCHES, watch))
    part.on_stop(household.offer(CARERS, watch))
    await async_add_entities(watch)
    watch.start()


async def async_remove(household: Household, subentry_id: str) -> None:
    """Delete what a watch stored, and ask no more."""
    if questions := household.get(QUESTIONS):
        questions.end(f"care:{subentry_id}")
    (await async_memories(household.journal)).pop(subentry_id, None)
