"""The options for the model and review, and the form of a character."""

from itertools import count
from typing import Any, override

import probatio

from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import slugify

from ..runtime.forms import TEXT, SubentryForm, choice
from ..runtime.household import household_language
from ..text.errors import InputError
from ..text.language import Phrase, comparable
from .characters import BUILT_IN, CONF_FOLDER, CONF_STYLE, style_of
from .models.chosen import MODEL_FIELDS
from .review import CONF_REVIEW, Scope
from .souls import first_name
from .style import Style

_NEW_NAME = Phrase(ja="キャラクター{number}", en="Character {number}")
STYLE_FIELD: VolDictType = {
    probatio.Optional(CONF_STYLE, default=Style.POLITE.value): choice(Style, CONF_STYLE)
}


def option_fields(hass: HomeAssistant) -> VolDictType:
    """Return the wording's part of the options form."""
    review = probatio.Optional(CONF_REVIEW, default=Scope.OFF.value)
    return {**STYLE_FIELD, review: choice(Scope, CONF_REVIEW), **MODEL_FIELDS}


class CharacterForm(SubentryForm):
    """Names a character. Who it is stands in its `soul.md`."""

    @override
    def fields(self) -> VolDictType:
        taken = {each.title for each in self.namesakes()}
        language = household_language(self.hass)
        names = (_NEW_NAME(language, number=number) for number in count(2))
        free = next(name for name in names if name not in taken)
        return {probatio.Required(CONF_NAME, default=free): TEXT, **STYLE_FIELD}

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        name, style = data[CONF_NAME], style_of(self._get_entry().options)
        first = first_name(style, household_language(self.hass))
        if comparable(name) in (comparable(first), BUILT_IN):
            raise InputError("name_taken", name=name).at(CONF_NAME)
        taken = {BUILT_IN, *(each.data[CONF_FOLDER] for each in self.namesakes())}
        slug = slugify(name)[:40]
        folders = (f"{slug}_{number}" if number > 1 else slug for number in count(1))
        return {CONF_FOLDER: next(each for each in folders if each not in taken)} | data
