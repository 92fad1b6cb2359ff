"""Errands: `companion.investigate`, and the same by voice or chat."""

from functools import partial
from typing import TYPE_CHECKING

import probatio

from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse
from homeassistant.helpers import config_validation as cv, selector
from homeassistant.helpers.typing import VolDictType

from ...runtime.feature import Action, Feature
from ...runtime.household import Household
from ...runtime.late import LateModule, late_object
from ...runtime.part import Part
from ...runtime.permissions import Right
from ...runtime.protocols import ERRANDS, PROPOSALS
from .reports import Errand
from .scripts import CONF_SCRIPTS, Proposal, ProposedScripts

if TYPE_CHECKING:
    from . import errands
else:
    errands = LateModule(__package__, "errands")


async def _async_investigate(
    household: Household, call: ServiceCall
) -> ServiceResponse:
    name = call.data.get("recipient")
    (asker,) = household.desk.find_recipients([name]) if name else (None,)
    promise = await household[ERRANDS].async_investigate(
        call.data["request"], asker, announce=asker is not None
    )
    return {"message": promise}


async def _async_start(part: Part) -> None:
    journal = part.household.journal
    stored = await journal.async_stored_dict("errands", lambda data: Errand(**data))
    proposed = await journal.async_stored_dict("scripts", lambda x: Proposal(**x))
    scripts = ProposedScripts(part, proposed)
    scripts.report_interrupted()
    part.on_stop(part.household.offer(PROPOSALS, scripts))
    start = partial(errands.async_start, stored, scripts)
    running = await start(part) if stored else late_object(part, start)
    part.on_stop(part.household.offer(ERRANDS, running))


def _options(hass: HomeAssistant) -> VolDictType:
    scripts = selector.EntitySelector({"domain": "script", "multiple": True})
    return {probatio.Optional(CONF_SCRIPTS): scripts}


FEATURE = Feature(
    options=_options,
    start=_async_start,
    actions=(
        Action(
            "investigate",
            _async_investigate,
            {
                probatio.Required("request"): cv.string,
                probatio.Optional("recipient"): cv.string,
            },
            needs=Right.CONTROL,
        ),
    ),
    voice=LateModule(__package__, "voice"),
)
