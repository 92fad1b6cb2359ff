"""Characters, models, phrasebooks, the guard, review and skills."""

import probatio

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import callback
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import VolDictType

from ..runtime.feature import Feature, Panel, SubentryType
from ..runtime.late import LateModule
from ..runtime.model import MODEL, WORDING
from ..runtime.part import Part
from ..runtime.protocols import CHAT, PROPOSALS
from .actions import ACTIONS
from .characters import CHARACTER
from .chat import Chat
from .models.chosen import async_verify, check_options
from .settings import STYLE_FIELD, CharacterForm, option_fields
from .wording import Wording

_CHARACTER: VolDictType = {probatio.Required("character"): str}
_LINE: VolDictType = {**_CHARACTER, probatio.Required("line"): str}


async def _async_start(part: Part) -> None:
    household = part.household
    wording = await Wording.async_open(part)
    household.offer(WORDING, wording)
    household.offer(MODEL, wording.model)
    household.offer(CHAT, Chat(household))
    household.offer(PROPOSALS, wording.proposed)
    part.on_stop(household.changed.add(wording.model.follow_options))

    @callback
    def read_files(*_cause: object) -> None:
        part.create_task(wording.characters.async_read_all(), "characters")

    # A new style or language has other lines.
    part.on_stop(household.changed.add(read_files))
    part.on_stop(part.hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, read_files))

    async def resume(_hass: object) -> None:
        wording.lessons.resume()

    part.on_stop(async_at_started(part.hass, resume))
    await wording.characters.async_read_all()
    household.desk.editing.wording = wording


async def _async_make_files(part: Part) -> None:
    await part.household[WORDING].characters.get(part.id).async_read()


FEATURE = Feature(
    start=_async_start,
    subentries=(SubentryType(CHARACTER, CharacterForm, _async_make_files),),
    actions=ACTIONS,
    options=option_fields,
    first_options=STYLE_FIELD,
    check_options=check_options,
    verify_options=async_verify,
    panel=Panel(
        LateModule(__package__, "panel"),
        views={"review": {}, "character": {}},
        commands={
            "choose_style": {probatio.Required("style"): str},
            "extend_review": {probatio.Required("notice"): str},
            "decide_proposal": {
                probatio.Required("proposal"): str,
                probatio.Required("approve"): bool,
                probatio.Optional("text"): str,
            },
            "propose_lines": _CHARACTER,
            "draft_soul": {
                **_CHARACTER,
                probatio.Required("rules"): probatio.All(
                    str, probatio.Length(max=50_000)
                ),
            },
            "write_line": {
                **_CHARACTER,
                **{probatio.Required(key): str for key in ("place", "when", "text")},
                **{
                    probatio.Optional(key): str for key in ("line", "emotion", "motion")
                },
            },
            "remove_line": _LINE,
            "undo_line": _LINE,
        },
    ),
)
