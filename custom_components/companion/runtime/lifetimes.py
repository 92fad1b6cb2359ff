"""Starts and stops the household's features and subentries."""

import asyncio
from collections.abc import Sequence
from typing import override

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.issue_registry import IssueSeverity
from homeassistant.util.async_ import create_eager_task

from ..const import LOGGER
from ..desk.desk import Desk
from ..storage.journal import Journal
from ..text.errors import FeatureDownError
from .feature import Feature, Pause, SubentryType
from .household import BUILT_IN_RECIPIENT, Household, OfferKey
from .issues import clear_issue, clear_issues, raise_issue
from .part import Part

_FEATURE_FAILED = "feature_failed"
_FEATURES: OfferKey[Sequence[Feature]] = OfferKey()


def features_of(household: Household) -> Sequence[Feature]:
    """Return every feature, whether or not it could start."""
    return household[_FEATURES]


class ManagedHousehold(Household):
    """The household as its config entry sees it, with the parts that run in it."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        journal: Journal,
        desk: Desk,
        features: Sequence[Feature],
    ) -> None:
        super().__init__(hass, entry, journal, desk)
        self.offer(_FEATURES, features)
        # By subentry id.
        self.parts: dict[str, Part] = {}
        self.subentry_types = {
            each.name: each for feature in features for each in feature.subentries
        }
        # The ids of the parts that a pause keeps from running.
        self._stopped: set[str] = set()
        self._feature_parts: list[Part] = []
        self._lock = asyncio.Lock()
        self._halted = False

    async def async_start(self) -> None:
        """Start each feature and its subentries, recipients before sources."""
        async with self._lock:
            self.people.paused = self.paused
            for feature in features_of(self):
                await self._async_start_feature(feature)
                for each in feature.subentries:
                    for subentry in self.entry.get_subentries_of_type(each.name):
                        await self._async_start_part(subentry, each)
            self._drop_removed_recipients()
            await self.desk.async_resume()
            self.changed()

    @override
    async def async_sync(self) -> None:
        async with self._lock:
            if self._halted:
                return
            subentries = self.entry.subentries
            for part in list(self.parts.values()):
                now = subentries.get(part.id)
                if (
                    now is None
                    or (now.title, now.data) != (part.name, part.data)
                    or self._is_to_stop(part) != (part.id in self._stopped)
                ):
                    await self._async_stop_part(part, removed=now is None)
            for subentry in list(subentries.values()):
                each = self.subentry_types.get(subentry.subentry_type)
                if each and subentry.subentry_id not in self.parts:
                    await self._async_start_part(subentry, each)
            self._drop_removed_recipients()
            self.people.paused = self.paused
            self.changed()
            # Only now is it known whose own each recipient is.
            for recipient in self.desk.recipients.values():
                recipient.follow_pause()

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
        if self._is_to_stop(part):
            self._stopped.add(part.id)
            return
        try:
            await subentry_type.start(part)
        except FeatureDownError:
            # Its settings are sound, and the feature has the repair.
            await part.async_stop()
        except Exception:
            LOGGER.exception("Could not start %s", part.name)
            await part.async_stop()
            part.raise_issue("damaged_settings")

    def _is_to_stop(self, part: Part) -> bool:
        stops = self.subentry_types[part.type].pause is Pause.STOPS
        return stops and part.id in self.paused

    async def _async_stop_part(self, part: Part, *, removed: bool) -> None:
        await part.async_stop()
        del self.parts[part.id]
        self._stopped.discard(part.id)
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
