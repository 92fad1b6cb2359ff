"""The settings that every listener of text has, in its form and in its data."""

from collections.abc import Iterable
import re
from typing import Any, override

import probatio

from homeassistant.config_entries import ConfigSubentry
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ...desk.notice import check_text
from ...runtime.forms import SubentryForm, folded
from ...text.errors import InputError
from .treatments import CONF_DIGEST, CONF_IGNORED_HOSTS, DEFAULT_PATTERNS

WEBHOOK_TYPE = "webhook"
TALK_TYPE = "talk"

CONF_ROOM = "room"

MAX_PATTERNS = 50
MAX_PATTERN_LENGTH = 200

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


class ListenerForm(SubentryForm):
    """A form that ends with the ignored hosts, the digest and the rules."""

    def rule_fields(self) -> VolDictType:
        """Return those fields."""
        # The frontend leaves an emptied list out unless it is required.
        patterns: VolDictType = {
            probatio.Required(treatment.value, default=default): TEXTS
            for treatment, default in DEFAULT_PATTERNS.items()
        }
        return {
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
        hosts = listed(data.get(CONF_IGNORED_HOSTS, ()), CONF_IGNORED_HOSTS, ",、，")
        patterns = {x.value: listed(data[x], x) for x in DEFAULT_PATTERNS if x in data}
        return data | patterns | {CONF_IGNORED_HOSTS: hosts}
