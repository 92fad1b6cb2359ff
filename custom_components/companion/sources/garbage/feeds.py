"""Imported schedules: taking them in, keeping them fresh, and their item lists."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import timedelta
import time
from types import MappingProxyType
from typing import Any, NamedTuple

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME, CONF_URL
from homeassistant.util.ulid import ulid_now

from ...runtime.forms import MAX_NAME, clean_name
from ...runtime.household import OfferKey
from ...runtime.validators import web_address
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError
from .const import (
    CONF_AREA,
    CONF_COLOUR,
    CONF_CREDIT,
    CONF_IMPORTED,
    CONF_KEY,
    CONF_NOTE,
    CONF_RULE,
    FEED,
)
from .download import Source, async_fetch
from .garbage import Garbage, local_today
from .readers.document import Timetable, Unread
from .reading import read_rule
from .rules.canonical import canonical
from .rules.model import Rule
from .schedule import carried_over

REFRESH_INTERVAL = timedelta(days=7)
ITEMS_DICT = "garbage_items"

_KEPT_UNREAD = 50
_QUOTED_LENGTH = 80


class FeedState(NamedTuple):
    """What a feed gave when it was last read."""

    read_at: float = 0
    names: tuple[str, ...] = ()
    unread: tuple[Unread, ...] = ()


@dataclass
class Imported:
    """What came of an import."""

    data: dict[str, Any]
    """The feed's subentry data."""
    categories: dict[str, str] = field(default_factory=dict)
    kept: list[str] = field(default_factory=list)
    """The categories that stay as the household changed them."""
    unread: list[Unread] = field(default_factory=list)
    items: int = 0


def feed_address(written: str) -> str:
    """Return the address to fetch, for calendars' webcal links too."""
    return web_address(written.strip().replace("webcal://", "https://", 1), CONF_URL)


class Feeds:
    """Turns timetables into categories, which then live on as any other."""

    def __init__(self, garbage: Garbage, stored: StoredDict) -> None:
        self._garbage = garbage
        self._hass = garbage.hass
        self._household = garbage.household
        self._stored = stored
        self._lock = asyncio.Lock()

    @property
    def subentries(self) -> list[ConfigSubentry]:
        """Return the stored feeds."""
        return self._household.entry.get_subentries_of_type(FEED)

    def state(self, key: str) -> FeedState:
        """Return what a feed last gave."""
        stored = self._stored.get(key)
        if not stored:
            return FeedState()
        unread = tuple(Unread(**cell) for cell in stored["unread"])
        return FeedState(stored["read_at"], tuple(stored["names"]), unread)

    def same_source(self, source: Source) -> ConfigSubentry | None:
        """Return the feed that was made from the same address or file name."""
        return next(
            (
                feed
                for feed in self.subentries
                if feed.data[CONF_URL] == source.url
                and (source.url or feed.data["file"] == source.file_name)
            ),
            None,
        )

    async def async_import(
        self, url: str, area: str | None = None, *, overwrite: bool = False
    ) -> Imported:
        """Import an address. Importing it again is a refresh, unless it overwrites."""
        source = await async_fetch(self._hass, feed_address(url))
        async with self._lock:
            feed = self.same_source(source)
            area = area or (feed.data[CONF_AREA] if feed else None)
            area = await self._hass.async_add_executor_job(
                source.document.find_area, area
            )
            imported = await self.async_take_in(source, area, feed, overwrite=overwrite)
            entries, entry = self._hass.config_entries, self._household.entry
            title, data = imported.data[CONF_NAME], MappingProxyType(imported.data)
            if feed:
                entries.async_update_subentry(entry, feed, title=title, data=data)
            else:
                feed = ConfigSubentry(
                    data=data, subentry_type=FEED, title=title, unique_id=None
                )
                entries.async_add_subentry(entry, feed)
        await self._household.async_sync()
        return imported

    async def async_take_in(
        self,
        source: Source,
        area: str | None,
        feed: ConfigSubentry | None,
        *,
        title: str | None = None,
        overwrite: bool = False,
    ) -> Imported:
        """Store a source's categories and items; the caller stores the feed itself."""
        timetable = await self._hass.async_add_executor_job(source.read, area)
        key = feed.data[CONF_KEY] if feed else ulid_now()
        same = (
            feed and self.same_source(source) is feed and feed.data[CONF_AREA] == area
        )
        data = {
            CONF_NAME: (
                feed.title if feed and same else title or area or source.file_name
            )[:MAX_NAME],
            CONF_KEY: key,
            CONF_URL: source.url,
            "file": source.file_name,
            CONF_AREA: area,
            CONF_CREDIT: timetable.credit,
        }
        keeps_edits = bool(same and self._own(key)) and not overwrite
        return await self._async_apply(data, timetable, keeps_edits=keeps_edits)

    async def async_refresh(self, feed: ConfigSubentry) -> None:
        """Read a feed's address again, and keep what the household has changed."""
        with self._household.activity.doing("fetch", feed.title):
            source = await async_fetch(self._hass, feed.data[CONF_URL])
        area = await self._hass.async_add_executor_job(
            source.document.find_area, feed.data[CONF_AREA]
        )
        timetable = await self._hass.async_add_executor_job(source.read, area)
        async with self._lock:
            await self._async_apply(dict(feed.data), timetable, keeps_edits=True)
        await self._household.async_sync()

    async def async_forget_removed(self) -> None:
        """Delete what removed feeds stored. Their categories stay."""
        live = {feed.data[CONF_KEY] for feed in self.subentries}
        for documents in (
            self._stored,
            await self._household.journal.async_stored_dict(ITEMS_DICT),
        ):
            for key in documents.keys() - live:
                del documents[key]

    def _own(self, key: str) -> dict[str, ConfigSubentry]:
        """Return a feed's categories by the names that it gave them."""
        return {
            origin[CONF_NAME]: each
            for each in self._garbage.subentries
            if (origin := each.data.get(CONF_IMPORTED)) and origin[CONF_KEY] == key
        }

    async def _async_apply(
        self, data: dict[str, Any], timetable: Timetable, *, keeps_edits: bool
    ) -> Imported:
        garbage, key = self._garbage, data[CONF_KEY]
        running = {category.id: category.rule for category in garbage.categories}
        previous = {
            name: running.get(each.subentry_id)
            for name, each in self._own(key).items()
            if keeps_edits
        }
        rules = await self._hass.async_add_executor_job(
            _rule_texts, timetable, previous
        )
        items = await self._household.journal.async_stored_dict(ITEMS_DICT)
        own, seen = self._own(key), self.state(key).names
        garbage.check_room(
            sum(not (own.get(name) or garbage.subentry_named(name)) for name in rules)
        )

        imported = Imported(data, unread=timetable.unread, items=len(timetable.items))
        for name, rule in rules.items():
            subentry = own.get(name) or garbage.subentry_named(name)
            if keeps_edits and (
                _is_edited(own[name]) if name in own else subentry or name in seen
            ):
                imported.kept.append(name)
                continue
            details = {
                CONF_COLOUR: timetable.colours.get(name),
                CONF_NOTE: timetable.notes.get(name),
            }
            origin = {CONF_KEY: key, CONF_NAME: name, CONF_RULE: rule}
            stored = {CONF_RULE: rule, CONF_IMPORTED: origin, **details}
            imported.categories[garbage.store(name, stored, subentry).title] = rule
        spared = _still_needed(own, timetable) if keeps_edits else set()
        for name in own.keys() - rules.keys() - spared:
            if not _is_edited(own[name]):
                self._hass.config_entries.async_remove_subentry(
                    self._household.entry, own[name].subentry_id
                )

        items[key] = [list(item) for item in timetable.items]
        self._stored[key] = {
            "read_at": time.time(),
            "names": sorted({*rules, *spared.intersection(seen)}),
            "unread": [
                {"name": name[:_QUOTED_LENGTH], "text": text[:_QUOTED_LENGTH]}
                for name, text in timetable.unread[:_KEPT_UNREAD]
            ],
        }
        await self._household.journal.async_commit()
        return imported


def _still_needed(names: Iterable[str], timetable: Timetable) -> set[str]:
    """Return the categories to keep even if a refresh gives no rule for them."""
    starts = (rule.start for rule in timetable.rules.values())
    if any(start and start > local_today() for start in starts):
        # The file has moved on to a period that has not begun.
        return set(names)
    return {cell.name for cell in timetable.unread}


def _is_edited(category: ConfigSubentry) -> bool:
    return bool(category.data.get(CONF_RULE) != category.data[CONF_IMPORTED][CONF_RULE])


def _rule_texts(
    timetable: Timetable, previous: dict[str, Rule | None]
) -> dict[str, str]:
    """Return the texts by name. Those that do not read back become unread cells."""
    texts, today = {}, local_today()
    for name, given in timetable.rules.items():
        old = previous.get(name)
        rule = carried_over(old, given, today) if old else given
        text = canonical(rule)
        try:
            read_rule(text)
            texts[clean_name(name)] = text
        except InputError:
            timetable.unread.append(Unread(name, text[:_QUOTED_LENGTH]))
    return texts


FEEDS: OfferKey[Feeds] = OfferKey()
