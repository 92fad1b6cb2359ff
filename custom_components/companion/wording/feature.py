"""Characters, models, the fact guard, review and skills."""

import probatio

from homeassistant.helpers.start import async_at_started

from ..runtime.feature import Feature, Panel, SubentryType
from ..runtime.late import LateModule
from ..runtime.model import MODEL, WORDING
from ..runtime.part import Part
from ..runtime.protocols import CHAT
from .actions import ACTIONS
from .characters import CHARACTER
from .chat import Chat
from .models.chosen import check_options
from .settings import CharacterForm, option_fields
from .wording import Wording


async def _async_start(part: Part) -> None:
    household = part.household
    wording = await Wording.async_open(part)
    household.offer(WORDING, wording)
    household.offer(MODEL, wording.model)
    household.offer(CHAT, Chat(household))
    part.on_stop(household.changed.add(wording.model.follow_options))

    async def resume(_hass: object) -> None:
        wording.lessons.resume()

    part.on_stop(async_at_started(part.hass, resume))
    await _async_make_files(part)
    household.desk.editing.wording = wording


async def _async_make_files(part: Part) -> None:
    await part.household[WORDING].characters.get(part.id).async_read()


FEATURE = Feature(
    start=_async_start,
    subentries=(SubentryType(CHARACTER, CharacterForm, _async_make_files),),
    actions=ACTIONS,
    options=option_fields,
    check_options=check_options,
    panel=Panel(
        LateModule(__package__, "panel"),
        views={"review": {}, "character": {}},
        commands={"extend_review": {probatio.Required("notice"): str}},
    ),
)
