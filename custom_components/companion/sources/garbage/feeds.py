"""Imported schedules: taking them in, keeping them fresh, and their item lists."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
import time
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME, CONF_URL
from homeassistant.util.ulid import ulid_now

from ...runtime.forms import MAX_NAME
from ...runtime.household import OfferKey
from ...runtime.late import LateModule, async_load
from ...runtime.validators import web_address
from ...storage.stored_dict import StoredDict
from .const import (
    CONF_ADD,
    CONF_AREA,
    CONF_CALENDAR,
    CONF_COLOUR,
    CONF_CREDIT,
    CONF_DEADLINE,
    CONF_DIGEST,
    CONF_IMPORTED,
    CONF_KEY,
    CONF_NIGHT,
    CONF_NOTE,
    CONF_OWN_NOTE,
    CONF_RULE,
    CONF_TITLES,
    FEED,
)
from .garbage import Garbage, local_today
from .readers.entries import FeedState, Unread
from .schedule import Category

if TYPE_CHECKING:
    from . import download, followed, plan as planning
    from .download import Source
else:
    planning = LateModule(__package__, "plan")
    download = LateModule(__package__, "download")
    followed = LateModule(__package__, "followed")

REFRESH_INTERVAL = timedelta(days=7)
ITEMS_DICT = "garbage_items"

# How often to look for a successor, by how near the end is, before or after it.
_NEAR_THE_END = {timedelta(10): timedelta(hours=2), timedelta(45): timedelta(hours=23)}
_KEPT_UNREAD = 50
_QUOTED_LENGTH = 80


def is_as_imported(category: Mapping[str, Any]) -> bool:
    """Tell whether a category's stored rule is the one that its feed last gave."""
    origin = category.get(CONF_IMPORTED)
    return bool(origin and category.get(CONF_RULE) == origin[CONF_RULE])


def feed_address(written: str) -> str:
    """Return the address to fetch, for calendars' webcal links too."""
    return web_address(written.strip().replace("webcal://", "https://", 1), CONF_URL)


class Feeds:
    """Turns a source into a plan, and a plan into categories like any other."""

    def __init__(self, garbage: Garbage, stored: StoredDict) -> None:
        self._garbage = garbage
        self._hass = garbage.hass
        self._household = garbage.household
        self._stored = stored
        # Held from making a plan until it has been applied.
        self.lock = asyncio.Lock()
        # The key of a feed that has been applied, and whose subentry is yet to come.
        self._newest: str | None = None

    @property
    def subentries(self) -> list[ConfigSubentry]:
        """Return the stored feeds."""
        return self._household.entry.get_subentries_of_type(FEED)

    def started(self, key: str) -> None:
        """Note that a feed's subentry has been stored."""
        if key == self._newest:
            self._newest = None

    def state(self, key: str) -> FeedState:
        """Return what a feed last gave."""
        stored = self._stored.get(key)
        if not stored:
            return FeedState()
        unread = tuple(Unread(**cell) for cell in stored["unread"])
        until = date.fromisoformat(stored.get("earlier_until", str(date.max)))
        return FeedState(stored["read_at"], stored["names"], unread, until)

    def _feed_key(self, category: Category) -> str | None:
        stored = self._household.entry.subentries.get(category.id)
        origin = stored.data.get(CONF_IMPORTED) if stored else None
        return origin[CONF_KEY] if origin else None

    def interval(self, key: str) -> timedelta:
        """Return how long a reading of an address serves."""
        gaps = [
            abs(end - local_today())
            for each in self._garbage.categories
            if (end := each.rule.known_until) and self._feed_key(each) == key
        ]
        gap = min(gaps, default=timedelta.max)
        shorter = (wait for near, wait in _NEAR_THE_END.items() if gap <= near)
        return next(shorter, REFRESH_INTERVAL)

    def rolls_on(self, category: Category) -> bool:
        """Tell whether its end is only as far as a followed calendar looks ahead."""
        end, key = category.rule.known_until, self._feed_key(category)
        ends_a_year = end and end.month in (3, 12) and end.day > 24
        return not ends_a_year and any(
            feed.data[CONF_KEY] == key and feed.data.get(CONF_CALENDAR)
            for feed in self.subentries
        )

    def same_source(self, source: Source) -> ConfigSubentry | None:
        """Return the feed with the same address, calendar or file name."""
        return next(
            (
                feed
                for feed in self.subentries
                if feed.data[CONF_URL] == source.url
                and feed.data.get(CONF_CALENDAR) == source.calendar
                and (
                    source.url
                    or source.calendar
                    or feed.data["file"] == source.file_name
                )
            ),
            None,
        )

    async def async_import(
        self,
        source: Source,
        area: str | None = None,
        *,
        overwrite: bool = False,
        add: bool = False,
    ) -> planning.Plan:
        """Import a source without a preview. Importing it again is a refresh."""
        async with self.lock:
            feed = self.same_source(source)
            area = await self._hass.async_add_executor_job(
                source.document.find_area,
                area or (feed.data[CONF_AREA] if feed else None),
            )
            plan = await self.async_plan(
                source, area, feed, overwrite=overwrite, add=add
            )
            await self.async_apply(plan)
            self._store_feed(plan)
        await self._household.async_sync()
        return plan

    def _store_feed(self, plan: planning.Plan) -> None:
        entries, entry = self._hass.config_entries, self._household.entry
        title, data = plan.data[CONF_NAME], MappingProxyType(plan.data)
        if feed := entry.subentries.get(plan.feed_id or ""):
            entries.async_update_subentry(entry, feed, title=title, data=data)
        else:
            feed = ConfigSubentry(
                data=data, subentry_type=FEED, title=title, unique_id=None
            )
            entries.async_add_subentry(entry, feed)

    async def async_refresh(self, feed: ConfigSubentry) -> None:
        """Read a feed's source again, and keep what the household has changed."""
        url, calendar = feed.data[CONF_URL], feed.data.get(CONF_CALENDAR)
        if calendar:
            source = await followed.async_read_calendar(self._hass, calendar)
        else:
            with self._household.activity.doing("fetch", feed.title):
                source = await download.async_fetch(self._hass, url)
        source = replace(source, unattended=True)
        async with self.lock:
            # Another town may have taken its place meanwhile.
            if self.same_source(source) is not feed:
                return
            plan = await self.async_plan(source, feed.data[CONF_AREA], feed, add=True)
            await self.async_apply(plan)
        await self._household.async_sync()

    async def async_plan(
        self,
        source: Source,
        area: str | None,
        feed: ConfigSubentry | None,
        *,
        title: str | None = None,
        overwrite: bool = False,
        add: bool = False,
    ) -> planning.Plan:
        """Return what importing an area would change, and change nothing.

        It takes the place of the other schedules, unless it is to `add` to them.
        """
        await async_load(planning)
        run = self._hass.async_add_executor_job
        if feed and self.same_source(source) is feed:
            titles = {**feed.data.get(CONF_TITLES, {}), **source.titles}
            known = self.state(feed.data[CONF_KEY]).names
            source = replace(source, titles=titles, known=known)
        timetable = await run(lambda: source.read(source.document.find_area(area)))
        # Whatever was changed a moment ago must have started, or its rule is unknown.
        await self._household.async_sync()
        key = feed.data[CONF_KEY] if feed else ulid_now()
        same = feed if feed and self.same_source(source) is feed else None
        same = same if same and same.data[CONF_AREA] == area else None
        if same and area is None and same.data.get(CONF_DIGEST) != source.digest:
            # Every town calls its file gomi.csv.
            same = None
        add = add or bool(feed and feed.data.get(CONF_ADD))
        data: dict[str, Any] = {
            CONF_NAME: (same.title if same else title or area or source.file_name)[
                :MAX_NAME
            ],
            CONF_KEY: key,
            CONF_URL: source.url,
            "file": source.file_name,
            CONF_AREA: area,
            CONF_CREDIT: timetable.credit,
            CONF_ADD: add,
        }
        if source.calendar:
            data[CONF_CALENDAR] = source.calendar
        if source.digest:
            data[CONF_DIGEST] = source.digest
        taken = {t: names for t, names in timetable.titles.items() if names}
        if len(taken) * 2 > len(timetable.titles):
            # The few that were shown as ignored are not to be reported as new.
            taken = timetable.titles
        filtered = source.calendar or not all(timetable.titles.values())
        if titles := {**(taken if filtered else {}), **source.titles}:
            data[CONF_TITLES] = titles
        categories = self._present()
        others = [each for each in self.subentries if each is not feed]
        staying = [
            each
            for each in others
            if not self.state(each.data[CONF_KEY]).names
            or (same and each.data.get(CONF_ADD))
        ]
        leaving, displaced = [], set()
        if timetable.rules and not add:
            leaving = [each for each in others if each not in staying]
            displaced = {each.data[CONF_KEY] for each in leaving}
            if not same:
                # A removed import leaves its categories, which are the old town's too.
                displaced = {each.feed for each in categories if each.feed}
        situation = planning.Situation(
            today=local_today(),
            categories=categories,
            key=key,
            state=self.state(key) if same else None,
            displaced=displaced,
            same_area=all(f.data[CONF_AREA] == area for f in (feed, *leaving) if f),
            # Whoever deleted all of it and imports it again wants it back.
            overwrite=overwrite or not (add or any(c.feed == key for c in categories)),
        )
        plan = await run(planning.make_plan, data, timetable, situation)
        plan.feed_id = feed.subentry_id if feed else None
        plan.displaced = {each.subentry_id: each.title for each in leaving}
        added, removed = map(
            plan.names, (planning.Change.ADDED, planning.Change.REMOVED)
        )
        self._garbage.check_room(len(added) - len(removed))
        return plan

    def _present(self) -> list[planning.Present]:
        rules = {category.id: category.rule for category in self._garbage.categories}
        return [
            planning.Present(
                id=each.subentry_id,
                name=each.title,
                text=each.data.get(CONF_RULE, ""),
                rule=rules.get(each.subentry_id),
                feed=origin.get(CONF_KEY),
                given_name=origin.get(CONF_NAME, each.title),
                edited=bool(origin) and not is_as_imported(each.data),
            )
            for each in self._garbage.subentries
            for origin in [each.data.get(CONF_IMPORTED) or {}]
        ]

    async def async_apply(self, plan: planning.Plan) -> None:
        """Store a plan's categories and items; the caller stores the feed itself."""
        garbage, entry = self._garbage, self._household.entry
        key, timetable = plan.data[CONF_KEY], plan.timetable
        items = await self._household.journal.async_stored_dict(ITEMS_DICT)
        if plan.feed_id is None:
            self._newest = key
        removed = (s.present for s in plan.steps if s.change is planning.Change.REMOVED)
        for gone in (*(each.id for each in removed if each), *plan.displaced):
            if gone in entry.subentries:
                self._hass.config_entries.async_remove_subentry(entry, gone)
        for step in plan.steps:
            if step.rule is None:
                continue
            name = step.given_name
            stored: dict[str, Any] = {
                CONF_RULE: step.text,
                CONF_IMPORTED: {CONF_KEY: key, CONF_NAME: name, CONF_RULE: step.text},
                CONF_COLOUR: timetable.colours.get(name),
            }
            subentry = entry.subentries.get(step.present.id) if step.present else None
            if step.moved:
                stored |= {CONF_DEADLINE: None, CONF_NIGHT: False, CONF_OWN_NOTE: False}
            if step.moved or not (subentry and subentry.data.get(CONF_OWN_NOTE)):
                stored[CONF_NOTE] = timetable.notes.get(name)
            category_id = garbage.store(step.name, stored, subentry).subentry_id
            if step.moved:
                garbage.forget(category_id)
            garbage.keep_parsed(category_id, step.rule)

        items[key] = [list(item) for item in timetable.items]
        spared = (
            s.present for s in plan.steps if s.change is planning.Change.UNTOUCHED
        )
        self._stored[key] = {
            "read_at": time.time(),
            "names": sorted(
                {step.given_name for step in plan.steps if step.given_name}
                | {each.given_name for each in spared if each and each.feed == key}
            ),
            "unread": [
                {"name": name[:_QUOTED_LENGTH], "text": text[:_QUOTED_LENGTH]}
                for name, text in plan.unread[:_KEPT_UNREAD]
            ],
            "earlier_until": str(plan.earlier_until),
        }
        garbage.refresh()
        await self._household.journal.async_commit()

    async def async_forget_removed(self) -> None:
        """Delete what removed feeds stored. Their categories stay."""
        live = {feed.data[CONF_KEY] for feed in self.subentries} | {self._newest}
        for documents in (
            self._stored,
            await self._household.journal.async_stored_dict(ITEMS_DICT),
        ):
            for key in documents.keys() - live:
                del documents[key]


FEEDS: OfferKey[Feeds] = OfferKey()
