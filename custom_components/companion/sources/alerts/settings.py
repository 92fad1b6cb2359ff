"""The settings that every listener of text has, in its form and in its data."""

from collections.abc import Iterable, Mapping
import re
from typing import Any, override

import probatio

from homeassistant.config_entries import ConfigEntryState, ConfigSubentry
from homeassistant.helpers import config_validation as cv, selector
from homeassistant.helpers.typing import VolDictType

from ...desk.notice import check_text
from ...runtime.forms import SubentryForm, folded, pick
from ...runtime.household import Household
from ...text.errors import InputError
from .const import TALK_TYPE, WEBHOOK_TYPE
from .treatments import (
    CONF_DIGEST,
    CONF_IGNORED_HOSTS,
    CONF_RECIPIENTS,
    CONF_REMIND,
    DEFAULT_PATTERNS,
)

CONF_LEVEL = "level"
CONF_ROOM = "room"

MAX_PATTERNS = 50
MAX_PATTERN_LENGTH = 200

SHORTEST_REMINDER = 5 * 60

DURATION = selector.DurationSelector({"enable_day": True})
SWITCH = selector.BooleanSelector()
TEXTS = selector.TextSelector({"multiple": True})


def listed(entries: Iterable[str], field: str, separators: str = "\n") -> list[str]:
    """Return a form's list trimmed, with rows that hold several entries split."""
    parts = re.split(f"[\n{separators}]", "\n".join(entries))
    tidy = list(dict.fromkeys(part.strip() for part in parts if part.strip()))
    if len(tidy) > MAX_PATTERNS:
        raise InputError("alert_too_many_rules", limit=MAX_PATTERNS).at(field)
    for entry in tidy:
        check_text(field, entry, MAX_PATTERN_LENGTH)
    return tidy


def seconds_at(data: Mapping[str, Any], field: str) -> float:
    """Return a stored duration, which is 0 where there is none."""
    length: float = cv.time_period(data.get(field) or 0).total_seconds()
    return length


class FaultForm(SubentryForm):
    """A form for a source of faults, which says who hears of them and how often."""

    @property
    def household(self) -> Household | None:
        """Return the household, if it is running."""
        entry = self._get_entry()
        return entry.runtime_data if entry.state is ConfigEntryState.LOADED else None

    def routing_fields(self) -> VolDictType:
        """Return those fields."""
        if household := self.household:
            names = household.desk.names()
        else:
            # Leaving the chosen ones out would send the faults to everyone.
            stored = self.subentry.data if self.subentry else {}
            names = {each: each for each in stored.get(CONF_RECIPIENTS, ())}
        return {
            probatio.Optional(CONF_RECIPIENTS): pick(names, multiple=True),
            probatio.Optional(CONF_REMIND): DURATION,
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        if 0 < seconds_at(data, CONF_REMIND) < SHORTEST_REMINDER:
            minutes = SHORTEST_REMINDER // 60
            raise InputError("alert_too_often", minutes=minutes).at(CONF_REMIND)
        return data


class ListenerForm(FaultForm):
    """A form that ends with the ignored hosts, the digest and the rules."""

    def rule_fields(self) -> VolDictType:
        """Return those fields."""
        # The frontend leaves an emptied list out unless it is required.
        patterns: VolDictType = {
            probatio.Required(treatment.value, default=default): TEXTS
            for treatment, default in DEFAULT_PATTERNS.items()
        }
        return {
            **self.routing_fields(),
            probatio.Optional(CONF_IGNORED_HOSTS): TEXTS,
            probatio.Optional(CONF_DIGEST, default=True): SWITCH,
            **folded("rules", patterns),
        }

    @override
    def namesakes(self) -> Iterable[ConfigSubentry]:
        subentries = self._get_entry().subentries.values()
        return [x for x in subentries if x.subentry_type in (WEBHOOK_TYPE, TALK_TYPE)]

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        data = await super().async_check(data)
        hosts = listed(data.get(CONF_IGNORED_HOSTS, ()), CONF_IGNORED_HOSTS, ",、，")
        patterns = {x.value: listed(data[x], x) for x in DEFAULT_PATTERNS if x in data}
        return data | patterns | {CONF_IGNORED_HOSTS: hosts}
