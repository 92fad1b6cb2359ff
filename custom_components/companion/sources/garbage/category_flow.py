"""Adding or changing a category: its rule, then a look at its dates."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Any, override

import probatio

from homeassistant.config_entries import ConfigSubentry, SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ...runtime.forms import TEXT, SubentryForm, choice
from ...runtime.household import Household, loaded_household
from ...text.errors import InputError
from ...text.language import Language, Phrase
from ...text.markdown import as_text
from ...text.spoken import written_day
from .const import CONF_DEADLINE, CONF_NIGHT, CONF_NOTE, CONF_RULE
from .garbage import GARBAGE, habit_data, local_today
from .names import same_name
from .rules.canonical import canonical
from .rules.english import shown
from .rules.model import OnHoliday, Span

CONF_HOLIDAYS = "holidays"

_AS_WRITTEN = "as_written"
_PREVIEW_DATES = 6
_PREVIEW_PERIOD = timedelta(days=3 * 366)
_NO_DATES = Phrase(ja="この先の収集日はありません", en="No dates ahead")


def running_household(hass: HomeAssistant) -> Household:
    """Return the household that a form needs, or raise."""
    if (household := loaded_household(hass)) is None:
        raise InputError("garbage_not_running")
    return household


def date_list(dates: Sequence[date], language: Language) -> list[str]:
    """Return dates as a person reads them, each with its weekday."""
    return [written_day(day, language) for day in dates] or [_NO_DATES(language)]


def preview_span() -> Span:
    """Return the days in which a form looks for the next collections."""
    return Span(local_today(), local_today() + _PREVIEW_PERIOD)


class CategoryForm(SubentryForm):
    """A name and a rule. A new category under a name in use replaces its rule."""

    _data: dict[str, Any]
    _dates: list[str]
    _rule: str

    @override
    def fields(self) -> VolDictType:
        return {
            probatio.Required(CONF_NAME): TEXT,
            probatio.Required(CONF_RULE): selector.TextSelector({"multiline": True}),
            probatio.Optional(CONF_HOLIDAYS, default=_AS_WRITTEN): choice(
                (_AS_WRITTEN, *OnHoliday), "garbage_holidays"
            ),
            probatio.Optional(CONF_DEADLINE): selector.TimeSelector(),
            probatio.Optional(CONF_NIGHT): selector.BooleanSelector(),
            probatio.Optional(CONF_NOTE): TEXT,
        }

    @override
    def namesakes(self) -> Iterable[ConfigSubentry]:
        return super().namesakes() if self.subentry else ()

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        garbage = running_household(self.hass)[GARBAGE]
        holidays = data.pop(CONF_HOLIDAYS)
        garbage.check_room(
            not (self.subentry or garbage.subentry_named(data[CONF_NAME]))
        )
        try:
            on_holiday = None if holidays == _AS_WRITTEN else OnHoliday(holidays)
            rule = await garbage.async_read_rule(data[CONF_RULE], on_holiday)
        except InputError as err:
            raise err.at(CONF_RULE) from None
        dates = await garbage.async_preview(rule, preview_span(), with_closure=True)
        self._dates = date_list(dates[:_PREVIEW_DATES], garbage.household.language)
        self._rule = shown(rule, garbage.household.language)
        if (data.get(CONF_NOTE) or self.subentry) and not self.unchanged(
            data, CONF_NOTE
        ):
            data |= habit_data({CONF_NOTE: data.get(CONF_NOTE)})
        return {**data, CONF_RULE: canonical(rule)}

    @override
    async def async_continue(self, data: dict[str, Any]) -> SubentryFlowResult:
        self._data = data
        return await self.async_step_preview()

    async def async_step_preview(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Show how the rule was read, and store it once that is accepted."""
        data, entry = self._data, self._get_entry()
        if user_input is None:
            return self.async_show_form(
                step_id="preview",
                data_schema=probatio.Schema({}),
                description_placeholders={
                    "name": as_text(data[CONF_NAME]),
                    "rule": as_text(self._rule),
                    "dates": "\n".join(f"- {each}" for each in self._dates),
                },
                last_step=True,
            )
        titles = {each.title: each for each in super().namesakes()}
        if not self.subentry and (name := same_name(data[CONF_NAME], titles)):
            return self.async_update_and_abort(
                entry,
                titles[name],
                data_updates={
                    key: each for key, each in data.items() if each and key != CONF_NAME
                },
            )
        return self.store(data)
