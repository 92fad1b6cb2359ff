"""The options for the model and review, and the form of a character."""

from collections.abc import Mapping
from itertools import count
from typing import Any, override

import probatio

from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import slugify

from ..runtime.forms import ADDRESS, SECRET, TEXT, SubentryForm, choice, folded
from ..runtime.household import household_language
from ..runtime.validators import token, web_address
from ..text.errors import InputError
from ..text.language import Phrase, comparable
from .characters import BUILT_IN, CONF_FOLDER
from .const import (
    CLAUDE_MODEL,
    CLAUDE_URL,
    CONF_AI_TASK,
    CONF_CLAUDE_KEY,
    CONF_CLAUDE_MODEL,
    CONF_CLAUDE_URL,
    CONF_DAILY_CALLS,
    CONF_REVIEW,
    CONF_STYLE,
    CONF_WEB_SEARCH,
    DAILY_CALLS,
)
from .review import Scope
from .souls import FIRST_NAME
from .style import Style

_NEW_NAME = Phrase(ja="キャラクター{number}", en="Character {number}")
_STYLE: VolDictType = {
    probatio.Optional(CONF_STYLE, default=Style.POLITE.value): choice(Style, CONF_STYLE)
}


def option_fields(hass: HomeAssistant) -> VolDictType:
    """Return the wording's part of the options form."""
    calls = selector.NumberSelector(
        {"min": 1, "max": 100_000, "mode": selector.NumberSelectorMode.BOX}
    )
    return {
        **_STYLE,
        probatio.Optional(CONF_REVIEW, default=Scope.OFF.value): choice(
            Scope, CONF_REVIEW
        ),
        probatio.Optional(CONF_AI_TASK): selector.EntitySelector({"domain": "ai_task"}),
        probatio.Optional(CONF_DAILY_CALLS, default=DAILY_CALLS): calls,
        **folded(
            "claude",
            {
                probatio.Optional(CONF_CLAUDE_KEY): SECRET,
                probatio.Optional(CONF_CLAUDE_MODEL, default=CLAUDE_MODEL): TEXT,
                probatio.Optional(
                    CONF_WEB_SEARCH, default=False
                ): selector.BooleanSelector(),
                probatio.Optional(CONF_CLAUDE_URL, default=CLAUDE_URL): ADDRESS,
            },
        ),
    }


def check_options(options: Mapping[str, Any]) -> None:
    """Refuse two models, and Claude settings that cannot work."""
    if not (key := options.get(CONF_CLAUDE_KEY)):
        return
    if options.get(CONF_AI_TASK):
        raise InputError("two_models")
    if not token(key, CONF_CLAUDE_KEY):
        raise InputError("invalid_token")
    web_address(options[CONF_CLAUDE_URL], CONF_CLAUDE_URL)


class CharacterForm(SubentryForm):
    """Names a character. Who it is stands in its `soul.md`."""

    @override
    def fields(self) -> VolDictType:
        taken = {each.title for each in self.namesakes()}
        language = household_language(self.hass)
        names = (_NEW_NAME(language, number=number) for number in count(2))
        free = next(name for name in names if name not in taken)
        return {probatio.Required(CONF_NAME, default=free): TEXT, **_STYLE}

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        name, first = data[CONF_NAME], FIRST_NAME(household_language(self.hass))
        if comparable(name) in (comparable(first), BUILT_IN):
            raise InputError("name_taken", name=name).at(CONF_NAME)
        taken = {BUILT_IN, *(each.data[CONF_FOLDER] for each in self.namesakes())}
        slug = slugify(name)[:40]
        folders = (f"{slug}_{number}" if number > 1 else slug for number in count(1))
        return {CONF_FOLDER: next(each for each in folders if each not in taken)} | data
