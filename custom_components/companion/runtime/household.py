"""The running household: its desk, and the parts that features and subentries start."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigEntryState, ConfigSubentry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_platform
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.issue_registry import IssueSeverity
from homeassistant.util.async_ import create_eager_task

from ..const import CONF_LANGUAGE, DOMAIN, LOGGER
from ..desk.desk import Desk
from ..storage.journal import Journal
from ..text.errors import FeatureDownError
from ..text.language import Language, language_of
from .activity import Activity
from .feature import Feature, SubentryType
from .issues import clear_issue, clear_issues, raise_issue
from .listeners import Listeners
from .part import Part

type CompanionConfigEntry = ConfigEntry[Household]

AUTOMATIC = "auto"
BUILT_IN_RECIPIENT = "notifications"
_FEATURE_FAILED = "feature_failed"


class OfferKey[T]:
    """A typed name under which features offer something to others."""

    def __init__(self, substitute: Callable[[], Any] | None = None) -> None:
        # Makes what is used in its place, if its feature could not start.
        self.substitute = substitute


def spoken_language(hass: HomeAssistant, options: Mapping[str, Any]) -> Language:
    """Return the language that the options choose, by default Home Assistant's."""
    chosen = options.get(CONF_LANGUAGE, AUTOMATIC)
    return language_of(hass.config.language if chosen == AUTOMATIC else chosen)


class Household:
    """The config entry's runtime data."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: CompanionConfigEntry,
        journal: Journal,
        desk: Desk,
        features: Sequence[Feature],
    ) -> None:
        self.hass = hass
        self.entry = entry
        self.journal = journal
        self.desk = desk
        self.activity = Activity()
        self.platforms: dict[Platform, entity_platform.EntityPlatform] = {}
        # By subentry id.
        self.parts: dict[str, Part] = {}
        # The options or the subentries changed, and the parts have followed.
        self.changed: Listeners[[]] = Listeners()
        self.subentry_types = {
            each.name: each for feature in features for each in feature.subentries
        }
        self.voices = [each.voice for each in features if each.voice]
        self._features = features
        self._feature_parts: list[Part] = []
        self._offers: dict[OfferKey[Any], list[Any]] = {}
        self._lock = asyncio.Lock()
        self._halted = False

    @property
    def language(self) -> Language:
        """Return the language of spoken lines."""
        return spoken_language(self.hass, self.entry.options)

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

    async def async_start(self) -> None:
        """Start each feature and its subentries, recipients before sources."""
        async with self._lock:
            for feature in self._features:
                await self._async_start_feature(feature)
                for each in feature.subentries:
                    for subentry in self.entry.get_subentries_of_type(each.name):
                        await self._async_start_part(subentry, each)
            self._drop_removed_recipients()
            await self.desk.async_resume()
            self.changed()

    async def async_sync(self) -> None:
        """Follow the config entry. Await this to see a change of subentries at once."""
        async with self._lock:
            if self._halted:
                return
            subentries = self.entry.subentries
            for part in list(self.parts.values()):
                now = subentries.get(part.id)
                if now is None or (now.title, now.data) != (part.name, part.data):
                    await self._async_stop_part(part, removed=now is None)
            for subentry in list(subentries.values()):
                each = self.subentry_types.get(subentry.subentry_type)
                if each and subentry.subentry_id not in self.parts:
                    await self._async_start_part(subentry, each)
            self._drop_removed_recipients()
            self.changed()

    async def async_halt(self) -> None:
        """End all work, sources first. Notices can still be recorded."""
        async with self._lock:
            self._halted = True
            await self.desk.async_stop()
            await asyncio.gather(*(part.async_halt() for part in self.parts.values()))
            for part in reversed(self._feature_parts):
                await part.async_halt()
            await self.desk.async_close()

    async def _async_start_feature(self, feature: Feature) -> None:
        if feature.start is None:
            return
        self._feature_parts.append(part := Part(self))
        before = {slot: len(offers) for slot, offers in self._offers.items()}
        try:
            await feature.start(part)
        except Exception:
            LOGGER.exception("Could not start %s", feature.name)
            _report_failure(self.hass, feature, "start")
            await part.async_stop()
            # What it offered would take requests that nothing carries out.
            for slot, offers in self._offers.items():
                del offers[before.get(slot, 0) :]
        else:
            clear_issue(self.hass, _FEATURE_FAILED, about=f"{feature.name}_start")

    async def _async_start_part(
        self, subentry: ConfigSubentry, subentry_type: SubentryType
    ) -> None:
        if subentry.subentry_id not in self.entry.subentries:
            return
        self.parts[subentry.subentry_id] = part = Part(self, subentry)
        try:
            await subentry_type.start(part)
        except FeatureDownError:
            # Its settings are sound, and the feature has the repair.
            await part.async_stop()
        except Exception:
            LOGGER.exception("Could not start %s", part.name)
            await part.async_stop()
            part.raise_issue("damaged_settings")

    async def _async_stop_part(self, part: Part, *, removed: bool) -> None:
        await part.async_stop()
        del self.parts[part.id]
        clear_issues(self.hass, about=part.id)
        if removed and (remove := self.subentry_types[part.type].remove):
            try:
                await remove(self, part.id)
            except Exception:
                LOGGER.exception("Could not delete what %s stored", part.name)

    def _drop_removed_recipients(self) -> None:
        self.desk.keep_recipients({BUILT_IN_RECIPIENT, *self.entry.subentries})


def _report_failure(hass: HomeAssistant, feature: Feature, step: str) -> None:
    raise_issue(
        hass,
        _FEATURE_FAILED,
        {"name": feature.name},
        about=f"{feature.name}_{step}",
        severity=IssueSeverity.ERROR,
    )


async def async_set_up_features(
    hass: HomeAssistant, features: Sequence[Feature]
) -> None:
    """Run each `setup` side by side, so that no address waits for another's."""

    async def set_up(feature: Feature) -> None:
        try:
            if feature.setup:
                await feature.setup(hass)
        except Exception:
            LOGGER.exception("Could not set up %s", feature.name)
            _report_failure(hass, feature, "setup")

    await asyncio.gather(*(create_eager_task(set_up(each)) for each in features))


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
    entry.runtime_data.platforms[Platform(platform.domain)] = platform
