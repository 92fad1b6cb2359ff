"""The settings that every recipient has, as a form and as the desk's policy."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, override

import probatio

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, selector
from homeassistant.helpers.typing import VolDictType

from ..desk.notice import Kind, Level
from ..desk.policy import Policy
from ..runtime.forms import TEXT, SubentryForm, choice, folded, pick
from ..runtime.household import BUILT_IN_RECIPIENT
from ..runtime.late import LateModule, async_load
from ..runtime.values import frozen
from ..text.errors import InputError
from ..text.language import comparable

if TYPE_CHECKING:
    from . import web
else:
    web = LateModule(__package__, "web")


type Settings = dict[str, Any]

CONF_KINDS = "kinds"
CONF_LOWEST_LEVEL = "lowest_level"
CONF_QUIET = "quiet"
CONF_QUIET_FROM = "quiet_from"
CONF_QUIET_TO = "quiet_to"
CONF_CHARACTER = "character"
CONF_FALLBACK = "fallback"

BUILT_IN_NAME = "Home Assistant"
QUIET_FROM = "23:00:00"
QUIET_TO = "07:00:00"


@frozen()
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
    # The fields that `async_check_channel` is about. It runs only if one has changed.
    checked: ClassVar[tuple[str, ...]] = ()

    @staticmethod
    async def async_check_channel(hass: HomeAssistant, data: Settings) -> Settings:
        """Check that the far end can be reached, and return the settings tidied."""
        return data

    @override
    async def async_check(self, data: Settings) -> Settings:
        if self.unchanged(data, *self.checked):
            return data
        await async_load(web)
        with web.as_input_error():
            return await self.async_check_channel(self.hass, data)

    @abstractmethod
    def channel_fields(self) -> VolDictType:
        """Return the fields that say where to send."""

    @override
    def fields(self) -> VolDictType:
        characters = _titles(self._get_entry().get_subentries_of_type(CONF_CHARACTER))
        others = _titles(x for x in self.namesakes() if x is not self.subentry)
        return {
            probatio.Required(CONF_NAME): TEXT,
            **self.channel_fields(),
            **folded(
                "delivery",
                self.manner.fields()
                | _pick(CONF_CHARACTER, characters)
                | _pick(CONF_FALLBACK, others | {BUILT_IN_RECIPIENT: BUILT_IN_NAME}),
            ),
        }

    @override
    def namesakes(self) -> list[ConfigSubentry]:
        # Every recipient, and nothing else, stores a lowest level.
        subentries = self._get_entry().subentries.values()
        return [each for each in subentries if CONF_LOWEST_LEVEL in each.data]

    @override
    def _unique_name(self, written: str) -> str:
        if comparable(written) == comparable(BUILT_IN_NAME):
            raise InputError("name_taken", name=BUILT_IN_NAME).at(CONF_NAME)
        return super()._unique_name(written)


def _pick(field: str, labels: Mapping[str, str]) -> VolDictType:
    return {probatio.Optional(field): pick(labels)} if labels else {}


def _titles(subentries: Iterable[ConfigSubentry]) -> dict[str, str]:
    return {each.subentry_id: each.title for each in subentries}
