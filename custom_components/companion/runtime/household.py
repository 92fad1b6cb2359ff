"""What every feature gets: the desk, the journal, and what other features offer."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import Any

from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryState,
)
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_platform
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from ..const import CONF_LANGUAGE, DOMAIN, RELOAD_PATIENCE
from ..desk.desk import Desk
from ..people.directory import People
from ..storage.journal import Journal
from ..text.errors import FeatureDownError
from ..text.language import Language, language_of
from .activity import Activity
from .listeners import Listeners

type CompanionConfigEntry = ConfigEntry[Household]

AUTOMATIC = "auto"
BUILT_IN_RECIPIENT = "notifications"
# Among the options: the ids of the subentries that are paused.
CONF_PAUSED = "paused"
_IN_PROGRESS = (ConfigEntryState.SETUP_IN_PROGRESS, ConfigEntryState.UNLOAD_IN_PROGRESS)


class OfferKey[T]:
    """A typed name under which features offer something to others."""

    def __init__(self, substitute: Callable[[], Any] | None = None) -> None:
        # Makes what is used in its place, if its feature could not start.
        self.substitute = substitute


def spoken_language(hass: HomeAssistant, options: Mapping[str, Any]) -> Language:
    """Return the language that the options choose, by default Home Assistant's."""
    chosen = options.get(CONF_LANGUAGE, AUTOMATIC)
    return language_of(hass.config.language if chosen == AUTOMATIC else chosen)


class Household(ABC):
    """The config entry's runtime data."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: CompanionConfigEntry,
        journal: Journal,
        desk: Desk,
    ) -> None:
        self.hass = hass
        self.entry = entry
        self.journal = journal
        self.desk = desk
        self.people: People = desk.people
        self.activity = Activity()
        self.add_entities: dict[Platform, AddConfigEntryEntitiesCallback] = {}
        # The options or the subentries changed, and the parts have followed.
        self.changed: Listeners[[]] = Listeners()
        self._offers: dict[OfferKey[Any], list[Any]] = {}

    @property
    def language(self) -> Language:
        """Return the language of spoken lines."""
        return spoken_language(self.hass, self.entry.options)

    @property
    def paused(self) -> set[str]:
        """Return the ids of the subentries that are paused."""
        ids = self.entry.options.get(CONF_PAUSED, ())
        return {each for each in ids if each in self.entry.subentries}

    def paused_names(self, *types: str) -> list[str]:
        """Return the names of the paused subentries of some types."""
        found = (self.entry.subentries[each] for each in sorted(self.paused))
        return [each.title for each in found if each.subentry_type in types]

    def offer[T](self, slot: OfferKey[T], value: T) -> Callable[[], None]:
        """Offer something to other features, and return the way to take it back."""
        offers = self._offers.setdefault(slot, [])
        offers.append(value)
        return lambda: offers.remove(value)

    def all[T](self, slot: OfferKey[T]) -> list[T]:
        """Return all that is offered in a slot."""
        return list(self._offers.get(slot, ()))

    def get[T](self, slot: OfferKey[T]) -> T | None:
        """Return the first offer in a slot, if there is one."""
        return next(iter(self._offers.get(slot, ())), None)

    def __getitem__[T](self, slot: OfferKey[T]) -> T:
        """Return the first offer in a slot, or raise if its feature is not running."""
        if not self._offers.get(slot):
            if slot.substitute is None:
                raise FeatureDownError
            self.offer(slot, slot.substitute())
        offer: T = self._offers[slot][0]
        return offer

    @abstractmethod
    async def async_sync(self) -> None:
        """Follow the config entry. Await this to see a change of subentries at once."""


async def async_wait_out_reload(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Wait while the entry loads or reloads, for a sender that may not try again."""
    if entry.state not in _IN_PROGRESS:
        return
    changed = asyncio.Event()
    stir = callback(lambda *_cause: changed.set())
    with ExitStack() as stack, suppress(TimeoutError):
        stack.callback(
            async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, stir)
        )
        async with asyncio.timeout(RELOAD_PATIENCE):
            while entry.state in _IN_PROGRESS:
                changed.clear()
                await changed.wait()


def loaded_household(hass: HomeAssistant) -> Household | None:
    """Return the household, unless it is starting, reloading or not set up."""
    entry: CompanionConfigEntry
    for entry in hass.config_entries.async_entries(DOMAIN):
        if entry.state is ConfigEntryState.LOADED:
            return entry.runtime_data
    return None


def household_language(hass: HomeAssistant) -> Language:
    """Return the language of spoken lines, where no household is at hand."""
    entries = hass.config_entries.async_entries(DOMAIN)
    return spoken_language(hass, entries[0].options if entries else {})


async def async_attach_platform(
    hass: HomeAssistant,
    entry: CompanionConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Let parts add entities to the platform that is being set up."""
    platform = entity_platform.async_get_current_platform()
    entry.runtime_data.add_entities[Platform(platform.domain)] = async_add_entities
