"""The settings that every recipient has, as a form and as the desk's policy."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, override

import probatio

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.helpers import config_validation as cv, selector
from homeassistant.helpers.typing import VolDictType

from ..desk.policy import Policy
from ..forms import TEXT, SubentryForm, choice, folded
from ..notice import Kind, Level

CONF_KINDS = "kinds"
CONF_LOWEST_LEVEL = "lowest_level"
CONF_QUIET = "quiet"
CONF_QUIET_FROM = "quiet_from"
CONF_QUIET_TO = "quiet_to"
CONF_CHARACTER = "character"
CONF_FALLBACK = "fallback"

QUIET_FROM = "23:00:00"
QUIET_TO = "07:00:00"


@dataclass(frozen=True, slots=True)
class Manner:
    """A channel's defaults. One that speaks aloud is quiet at night."""

    speaks: bool
    kinds: tuple[Kind, ...] = tuple(Kind)

    def fields(self) -> VolDictType:
        """Return the fields for what a recipient hears and when."""
        kinds = [kind.value for kind in self.kinds]
        clock = selector.TimeSelector()
        return {
            probatio.Optional(CONF_KINDS, default=kinds): choice(
                Kind, "kind", multiple=True
            ),
            probatio.Optional(CONF_LOWEST_LEVEL, default=Level.INFO.value): choice(
                Level, "level"
            ),
            probatio.Optional(
                CONF_QUIET, default=self.speaks
            ): selector.BooleanSelector(),
            probatio.Optional(CONF_QUIET_FROM, default=QUIET_FROM): clock,
            probatio.Optional(CONF_QUIET_TO, default=QUIET_TO): clock,
        }

    def policy(self, data: Mapping[str, Any]) -> Policy:
        """Return the policy in stored settings."""
        quiet_hours = (
            cv.time(data.get(CONF_QUIET_FROM, QUIET_FROM)),
            cv.time(data.get(CONF_QUIET_TO, QUIET_TO)),
        )
        return Policy(
            kinds=frozenset(Kind(kind) for kind in data.get(CONF_KINDS, self.kinds)),
            lowest_level=Level(data.get(CONF_LOWEST_LEVEL, Level.INFO)),
            quiet_hours=quiet_hours if data.get(CONF_QUIET, self.speaks) else None,
            character=data.get(CONF_CHARACTER),
            fallback=data.get(CONF_FALLBACK),
        )


ALOUD = Manner(speaks=True)
WRITTEN = Manner(
    speaks=False,
    kinds=tuple(kind for kind in Kind if kind not in (Kind.GREETING, Kind.IDLE)),
)


class RecipientForm(SubentryForm):
    """A channel's own fields, between the name and the shared settings."""

    manner: ClassVar[Manner]

    @abstractmethod
    def channel_fields(self) -> VolDictType:
        """Return the fields that say where to send."""

    @override
    def fields(self) -> VolDictType:
        entry = self._get_entry()
        others = [each for each in self.namesakes() if each is not self.subentry]
        return {
            probatio.Required(CONF_NAME): TEXT,
            **self.channel_fields(),
            **folded(
                "delivery",
                self.manner.fields()
                | _pick(CONF_CHARACTER, entry.get_subentries_of_type(CONF_CHARACTER))
                | _pick(CONF_FALLBACK, others),
            ),
        }

    @override
    def namesakes(self) -> list[ConfigSubentry]:
        # Every recipient, and nothing else, stores a lowest level.
        subentries = self._get_entry().subentries.values()
        return [each for each in subentries if CONF_LOWEST_LEVEL in each.data]


def _pick(field: str, subentries: Sequence[ConfigSubentry]) -> VolDictType:
    if not subentries:
        return {}
    options = [
        selector.SelectOptionDict(value=each.subentry_id, label=each.title)
        for each in subentries
    ]
    return {
        probatio.Optional(field): selector.SelectSelector(
            {"options": options, "mode": selector.SelectSelectorMode.DROPDOWN}
        )
    }
