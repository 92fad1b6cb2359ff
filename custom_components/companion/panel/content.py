"""The views and commands that belong to no source."""

from ..runtime.household import Household
from ..runtime.views import Content, Json, View
from . import board, first_run, history, pauses, recipients, settings, today
from .pieces import async_pieces
from .recipients import Condition, condition_of


async def _async_overview(household: Household) -> Json:
    """Return what the frame around every view shows."""
    badges = await async_pieces(household, "overview")
    everyone = household.desk.recipients.values()
    conditions = [condition_of(household, each) for each in everyone]
    troubled = sum(
        each in (Condition.FAILING, Condition.LIMITED) for each in conditions
    )
    return {
        "entry_id": household.entry.entry_id,
        "empty": not household.entry.subentries,
        "badges": badges | {"recipients": troubled},
    }


CONTENT = Content(
    views={
        "overview": View(_async_overview, recipients.health_sources),
        "board": board.VIEW,
        "settings": settings.VIEW,
        "first_run": first_run.VIEW,
        **today.VIEWS,
        **history.VIEWS,
        **recipients.VIEWS,
    },
    commands=first_run.COMMANDS
    | pauses.COMMANDS
    | history.COMMANDS
    | recipients.COMMANDS,
    pieces=today.PIECES + pauses.PIECES,
    blueprints=(first_run.RING_PHONE,),
)
