"""The household's garbage, as actions, entities, voice and the panel use it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, time, timedelta
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME
from homeassistant.util import dt as dt_util

from ...desk.notice import check_text
from ...runtime.forms import clean_name
from ...runtime.household import OfferKey
from ...runtime.listeners import Listeners
from ...runtime.part import Part
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError
from .closure import (
    CONF_CONFIRMED,
    CONF_DAYS,
    CONF_EFFECT,
    Effect,
    HouseholdClosure,
    closure_spans,
)
from .const import (
    CATEGORY,
    CONF_DEADLINE,
    CONF_NIGHT,
    CONF_NOTE,
    CONF_ONE_OFF,
    CONF_OWN_NOTE,
    CONF_RULE,
    MAX_CATEGORIES,
)
from .names import find_name, matching_names, same_name
from .reading import read_rule
from .rules.canonical import canonical
from .rules.model import FIRST_YEAR, LAST_YEAR, OnHoliday, Rule, Span
from .rules.occurrences import occurrences
from .rules.packed import pack, unpack
from .schedule import Category, Changes, Day, Schedule

# A category's name, its settings, and its changed dates.
type Snapshot = tuple[str, dict[str, Any], dict[str, Any]]

# A longer span is worked out off the event loop.
_SHORT_SPAN = timedelta(400)
_LONGEST_NOTE = 1000
_BOOKING_KEPT = timedelta(31)
_NOTES = "notes"


def habit_data(answers: Mapping[str, Any]) -> dict[str, Any]:
    """Return what to store for the deadline, night and note among some answers."""
    data = {key: answers[key] for key in (CONF_NIGHT,) if key in answers}
    if CONF_DEADLINE in answers:
        at: time | None = answers[CONF_DEADLINE]
        data[CONF_DEADLINE] = at.isoformat() if at else None
    if CONF_NOTE in answers:
        note = (answers[CONF_NOTE] or "").strip()
        check_text(CONF_NOTE, note, _LONGEST_NOTE)
        data |= {CONF_NOTE: note or None, CONF_OWN_NOTE: True}
    return data


def local_today() -> date:
    """Return the date in Home Assistant's time zone."""
    return dt_util.now().date()


# The same set after a reload, or the schedule's cache would compare it day by day.
@lru_cache(maxsize=2)
def _public_holidays(country: str) -> frozenset[date]:
    from holidays import country_holidays  # noqa: PLC0415 - slow to import

    try:
        return frozenset(
            country_holidays(country, years=range(FIRST_YEAR, LAST_YEAR + 1))
        )
    except NotImplementedError as err:
        raise InputError("rule_no_holidays", text=country) from err


def _check_addition(day: date, note: str | None) -> None:
    if not FIRST_YEAR <= day.year <= LAST_YEAR:
        raise InputError("rule_bad_date", text=day)
    check_text(CONF_NOTE, note or "", _LONGEST_NOTE)


class Garbage:
    """The categories, their dates, and the ways to change them.

    Whatever takes a `name` to look up also takes a part of it or a synonym.
    """

    def __init__(self, part: Part, changes: StoredDict, parsed: StoredDict) -> None:
        self.hass = part.hass
        self.household = part.household
        # A date, a category or the day itself has changed.
        self.changed: Listeners[[]] = Listeners()
        self._changes = changes
        self._parsed = parsed
        self._categories: dict[str, Category] = {}
        self._holidays: dict[str, frozenset[date]] = {}
        self._schedule: Schedule | None = None

    @property
    def schedule(self) -> Schedule:
        """Return the collections as they stand now."""
        if self._schedule is None:
            self._schedule = self._schedule_with(self.closure)
        return self._schedule

    def _schedule_with(self, closure: HouseholdClosure) -> Schedule:
        known = self._categories
        return Schedule(
            [known[key] for key in self.household.entry.subentries if key in known],
            {key: self.changes_of(key) for key in known if key in self._changes},
            self._known_holidays,
            closure.closures,
        )

    @property
    def categories(self) -> Sequence[Category]:
        """Return the categories, in the order in which they were added."""
        return self.schedule.categories

    @property
    def closure(self) -> HouseholdClosure:
        """Return the yearly closure."""
        return HouseholdClosure.from_options(self.hass, self.household.entry.options)

    def find(self, name: str) -> Category:
        """Return the one category that a name means."""
        by_name = {category.name: category for category in self.categories}
        return by_name[find_name(name, by_name)]

    def on(self, day: date) -> Day:
        """Return what goes out on a day, and what is not known for it."""
        return self.schedule.on(day)

    def next_date(self, category: Category) -> date | None:
        """Return a category's next known date, which may be today."""
        return self.schedule.next_date(category, local_today())

    async def async_between(self, span: Span) -> dict[date, list[Category]]:
        """Return each collection day of a span with its categories."""
        if span.last - span.first <= _SHORT_SPAN:
            return self.schedule.between(span)
        return await self.hass.async_add_executor_job(self.schedule.between, span)

    async def async_read_rule(
        self, text: str, on_holiday: OnHoliday | None = None
    ) -> Rule:
        """Return the rule in a text, or raise the question that it leaves open."""
        rule = await self.hass.async_add_executor_job(read_rule, text)
        rule = replace(rule, on_holiday=on_holiday or rule.on_holiday)
        await self.async_load_holidays([rule])
        return rule

    async def async_stored_rule(self, category_id: str, text: str) -> Rule:
        """Return a category's rule, without compiling the grammar at every start."""
        # The text is what counts: a missing, stale or damaged copy is made anew.
        with suppress(LookupError, TypeError, ValueError):
            if canonical(rule := unpack(self._parsed[category_id])) == text:
                await self.async_load_holidays([rule])
                return rule
        rule = await self.async_read_rule(text)
        self.keep_parsed(category_id, rule)
        return rule

    def keep_parsed(self, category_id: str, rule: Rule) -> None:
        """Keep a category's rule in the form that loads quickly."""
        self._parsed[category_id] = pack(rule)

    async def async_preview(
        self, rule: Rule, span: Span, *, with_closure: bool = False
    ) -> list[date]:
        """Return the dates of a rule that `async_read_rule` gave."""
        closures = self.closure.closures if with_closure else []
        return await self.hass.async_add_executor_job(
            occurrences, rule, span, self._known_holidays, closures
        )

    async def async_set(
        self, name: str, text: str, on_holiday: OnHoliday | None = None, **habits: Any
    ) -> Category:
        """Add a category, or give the one of that whole name a new rule."""
        name = clean_name(name)
        rule = canonical(await self.async_read_rule(text, on_holiday))
        data = {CONF_RULE: rule, **habit_data(habits)}
        subentry = self.store(name, data, self.subentry_named(name))
        await self.household.async_sync()
        return self._categories[subentry.subentry_id]

    async def async_remove(self, name: str) -> str:
        """Remove a category, a damaged one too, and return its name."""
        ids = {each.title: each.subentry_id for each in self.subentries}
        found = find_name(name, ids)
        self.hass.config_entries.async_remove_subentry(self.household.entry, ids[found])
        await self.household.async_sync()
        return found

    async def async_book(
        self, name: str, day: date, note: str | None = None
    ) -> Category:
        """Add a collection to a category or, under a new name, as a one-off."""
        _check_addition(day, note)
        if matching_names(name, [each.name for each in self.categories]):
            category = self.find(name)
        else:
            data = {CONF_RULE: "", CONF_ONE_OFF: True}
            name = clean_name(name)
            subentry = self.store(name, data, self.subentry_named(name))
            await self.household.async_sync()
            category = self._categories[subentry.subentry_id]
        await self.async_change_date(category, add=day, note=note)
        return category

    def drop_old_bookings(self) -> None:
        """Remove the one-off categories whose every date is long past."""
        since = local_today() - _BOOKING_KEPT
        for each in [each for each in self.categories if each.one_off]:
            if max(self.changes_of(each.id).added, default=date.min) < since:
                self.hass.config_entries.async_remove_subentry(
                    self.household.entry, each.id
                )

    def note_on(self, category: Category, day: date) -> str | None:
        """Return the note that was typed on one collection, or else its category's."""
        notes = self._changes.get(category.id, {}).get(_NOTES, {})
        return notes.get(str(day)) or category.note

    async def async_change_date(
        self,
        category: Category,
        *,
        skip: date | None = None,
        add: date | None = None,
        note: str | None = None,
    ) -> None:
        """Skip one collection, add one, or with both move one, with its note."""
        notes = dict(self._changes.get(category.id, {}).get(_NOTES, {}))
        added, skipped = map(set, self.changes_of(category.id))
        if skip:
            collected, unknown = self.on(skip)
            if category not in (*collected, *unknown):
                raise InputError("garbage_not_that_day", name=category.name, date=skip)
            added.discard(skip)
            skipped.add(skip)
        if add:
            _check_addition(add, note)
            skipped.discard(add)
            # Writing a note on a collection does not pin its date.
            if add != skip or add in self.changes_of(category.id).added:
                added.add(add)
        carried = notes.pop(str(skip), None)
        if (
            add
            and (note := carried if note is None else note)
            and note != category.note
        ):
            notes[str(add)] = note
        self._changes[category.id] = {
            "added": sorted(map(str, added)),
            "skipped": sorted(map(str, skipped)),
            _NOTES: notes,
        }
        self.refresh()
        await self.household.journal.async_commit()

    async def async_set_closure(self, days: str | None, effect: Effect) -> None:
        """Set and confirm the yearly closure; without days, keep those it has."""
        entry = self.household.entry
        chosen = {CONF_EFFECT: effect.value, CONF_CONFIRMED: True}
        if days is not None:
            await self.hass.async_add_executor_job(closure_spans, days)
            chosen[CONF_DAYS] = days
        # Every category's dates change, so work them out off the event loop first.
        closure = HouseholdClosure.from_options(self.hass, entry.options | chosen)
        coming = self._schedule_with(closure)
        await self.hass.async_add_executor_job(coming.on, local_today())
        self.hass.config_entries.async_update_entry(
            entry, options=entry.options | chosen
        )
        await self.household.async_sync()

    @property
    def subentries(self) -> list[ConfigSubentry]:
        """Return the stored categories."""
        return self.household.entry.get_subentries_of_type(CATEGORY)

    def subentry_named(self, name: str) -> ConfigSubentry | None:
        """Return the stored category of that whole name."""
        by_name = {each.title: each for each in self.subentries}
        return by_name.get(same_name(name, by_name) or "")

    def check_room(self, more: int) -> None:
        """Refuse more categories than any town has."""
        if len(self.subentries) + more > MAX_CATEGORIES:
            raise InputError("garbage_too_many", limit=MAX_CATEGORIES)

    def store(
        self, name: str, data: Mapping[str, Any], subentry: ConfigSubentry | None
    ) -> ConfigSubentry:
        """Add a subentry, or lay data over an existing one's."""
        entries, entry = self.hass.config_entries, self.household.entry
        if subentry:
            entries.async_update_subentry(
                entry, subentry, data={**subentry.data, **data}
            )
            return subentry
        self.check_room(1)
        subentry = ConfigSubentry(
            data=MappingProxyType({CONF_NAME: name, **data}),
            subentry_type=CATEGORY,
            title=name,
            unique_id=None,
        )
        entries.async_add_subentry(entry, subentry)
        return subentry

    def snapshot(self) -> dict[str, Snapshot]:
        """Return all that is stored of each category, by its id."""
        return {
            x.subentry_id: (x.title, dict(x.data), self._changes.get(x.subentry_id, {}))
            for x in self.subentries
        }

    async def async_restore(self, category_id: str, old: Snapshot | None) -> None:
        """Put a category back as it was or, if it was not there, remove it."""
        entries, entry = self.hass.config_entries, self.household.entry
        if old is None:
            entries.async_remove_subentry(entry, category_id)
        else:
            title, data, changes = old
            if subentry := entry.subentries.get(category_id):
                entries.async_update_subentry(entry, subentry, data=data)
            elif self.subentry_named(title):
                raise InputError("name_taken", name=title)
            else:
                subentry = ConfigSubentry(
                    data=MappingProxyType(data),
                    subentry_id=category_id,
                    subentry_type=CATEGORY,
                    title=title,
                    unique_id=None,
                )
                entries.async_add_subentry(entry, subentry)
            self._changes[category_id] = changes
        await self.household.async_sync()
        self.refresh()
        await self.household.journal.async_commit()

    def enrol(self, category: Category) -> Callable[[], None]:
        """Take in a category that has started, and return the way to let it go."""
        self._categories[category.id] = category
        self._schedule = None

        def leave() -> None:
            del self._categories[category.id]
            self._schedule = None

        return leave

    def forget(self, category_id: str) -> None:
        """Delete a category's changed dates and the copy of its rule."""
        self._parsed.pop(category_id, None)
        self._changes.pop(category_id, None)

    def refresh(self) -> None:
        """Work the schedule out again, and tell the listeners."""
        self._schedule = None
        self.changed()

    @property
    def _country(self) -> str:
        return self.hass.config.country or "JP"

    @property
    def _known_holidays(self) -> frozenset[date]:
        return self._holidays.get(self._country, frozenset())

    async def async_load_holidays(self, rules: Iterable[Rule]) -> None:
        """Load the public holidays of the home's country, if a rule needs them."""
        needed = any(rule.on_holiday is not OnHoliday.COLLECT for rule in rules)
        if needed and (country := self._country) not in self._holidays:
            self._holidays[country] = await self.hass.async_add_executor_job(
                _public_holidays, country
            )

    def changes_of(self, category_id: str) -> Changes:
        """Return the dates that were added to a category, or skipped, by hand."""
        stored = self._changes.get(category_id, {})
        return Changes(
            *(
                frozenset(map(date.fromisoformat, stored.get(name, ())))
                for name in Changes._fields
            )
        )


GARBAGE: OfferKey[Garbage] = OfferKey()
