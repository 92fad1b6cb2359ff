"""The morning greeting and the evening briefing, each once, made for its listener."""

import asyncio
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from homeassistant.components.automation import automations_with_blueprint
from homeassistant.const import STATE_ON
from homeassistant.util import dt as dt_util

from ...desk.desk import Posted
from ...desk.freshness import GREETING_ENDS
from ...desk.notice import Kind, Notice
from ...desk.record import Record, State
from ...people.privacy import Viewer
from ...runtime.blueprint_files import blueprint_path
from ...runtime.day import GARBAGE_EVE, DayItem, DayKind
from ...runtime.part import Part
from ...storage.stored_dict import StoredDict
from ...text.language import Phrase
from .days import Days, attribution, day_once, joined, seen, sentences
from .heard import async_just_heard

HELLO = Phrase(ja="おはようございます。", en="Good morning.")
_TOMORROW = Phrase(ja="明日のお知らせです。", en="Here is tomorrow.")
_BLUEPRINT = blueprint_path("evening_briefing")
_MOST_REMINDERS = 3
_DANGERS = (DayKind.WARNING, DayKind.HEAT, DayKind.COLD)

type Items = tuple[DayItem, ...]


class Briefer:
    """Listeners who may hear the same things share a notice."""

    def __init__(self, part: Part, days: Days, stored: StoredDict) -> None:
        self._part, self._days = part, days
        self._household, self._desk = part.household, part.household.desk
        # By day, then by occasion: the id of the notice that each recipient was given.
        self._stored = stored
        self._morning, self._evening = asyncio.Lock(), asyncio.Lock()

    async def async_greet(
        self, weather: str | None, audience: tuple[str, ...]
    ) -> Posted | None:
        """Post today's greeting, unless the morning is over."""
        now, language = dt_util.now(), self._household.language
        if now.time() >= GREETING_ENDS:
            return None
        day = now.date()
        key = ":".join(("greeting", day.isoformat(), *sorted(audience)))
        hello = Notice(
            kind=Kind.GREETING, text=HELLO(language), key=key, audience=audience
        )
        async with self._morning:
            if earlier := await self._desk.history.async_id_of(key):
                return Posted(earlier, duplicate=True)
            listeners = self._untold(hello, day, key)
            if not listeners and (told := self._told(day, key)):
                return Posted(next(iter(told.values())), duplicate=True)
            items = await self._days.async_items(day, language, weather=weather)
            heard = await async_just_heard(self._desk.history, items)
            # A danger that goes unsaid here still rules out carefree words.
            hello = replace(hello, free_words=not heard)
            views = self._views(items, listeners, lambda x: heard.get(x, ())) or {
                self._view(items, None): []
            }
            posted = [
                await self._async_post(hello, day, view, ids, key)
                for view, ids in views.items()
            ]
        return posted[0]

    async def async_brief_evening(self, audience: tuple[str, ...]) -> Posted | None:
        """Tell of tomorrow, with its garbage reminder where that is still to come."""
        day = _tomorrow()
        opening = self._opening(day, audience)
        async with self._evening:
            before = set(self._told(day, "evening").values())
            if listeners := self._untold(opening, day, "evening"):
                items = await self._async_ahead(day)
                if hand_over := self._household.get(GARBAGE_EVE):
                    await hand_over(partial(self._async_merge, day, items, listeners))
                await self._async_brief_the_rest(opening, day, items)
            after = self._told(day, "evening").values()
        if new := next((each for each in after if each not in before), None):
            return Posted(new, duplicate=False)
        return Posted(min(before), duplicate=True) if before else None

    async def _async_ahead(self, day: date) -> list[DayItem]:
        """Return tomorrow, less the reminders that every day has."""
        items = await self._days.async_items(day, self._household.language)
        return [x for x in items if not (x.routine and x.kind is DayKind.REMINDER)]

    async def _async_brief_the_rest(
        self, opening: Notice, day: date, items: list[DayItem]
    ) -> None:
        reminded = self._told(day, "garbage")
        listeners = self._untold(opening, day, "evening")
        garbage = _garbage(items)
        views = self._views(items, listeners, lambda x: garbage * (x in reminded))
        for view, ids in views.items():
            if not all(each.routine for each in view):
                await self._async_post(opening, day, view, ids, "evening")

    def mind_withdrawal(self, record: Record) -> None:
        """Give the briefing alone where the reminder that carried it is taken back."""
        if record.notice.kind is Kind.GARBAGE and self._left_unbriefed(record):
            self._part.create_task(self._async_brief_again(record), "evening briefing")

    def _left_unbriefed(self, record: Record) -> tuple[str, ...]:
        briefed = self._told(_tomorrow(), "evening")
        return tuple(
            each.recipient
            for each in record.deliveries
            if each.state is State.WITHDRAWN
            and not each.maybe_heard
            and briefed.get(each.recipient) == record.id
        )

    async def _async_brief_again(self, record: Record) -> None:
        day = _tomorrow()
        async with self._evening:
            if not self._left_unbriefed(record):
                return
            items = await self._async_ahead(day)
            ids = list(self._left_unbriefed(record))
            opening = replace(self._opening(day, ()), key=f"evening:{record.id}")
            for view, some in self._views(
                items, ids, lambda _: _garbage(items)
            ).items():
                if not all(each.routine for each in view):
                    await self._async_post(opening, day, view, some, "evening")

    async def async_post_with(self, reminder: Notice) -> list[str]:
        """Post a garbage reminder to whoever has not had it, and return the new ids."""
        day, key, posted = _tomorrow(), str(reminder.key), []
        async with self._evening:
            if await self._desk.history.async_id_of(key):
                return []
            listeners = self._untold(self._opening(day, ()), day, "evening")
            waiting = self._untold(reminder, day, key)
            if set(listeners).intersection(waiting) and self._is_automated():
                items = await self._async_ahead(day)
                posted = await self._async_merge(day, items, listeners, reminder)
            rest = self._untold(reminder, day, key)
            if self._told(day, key):
                if not rest:
                    return posted
                reminder = replace(reminder, audience=tuple(rest))
            plain = await self._desk.async_post(reminder)
            await self._async_note(day, (key, "garbage"), rest, plain)
        return [*posted, plain.id]

    async def _async_merge(
        self, day: date, items: list[DayItem], listeners: list[str], reminder: Notice
    ) -> list[str]:
        """Add the briefing to a reminder, which keeps its kind and so its button."""
        key, briefed = str(reminder.key), self._told(day, "evening")
        both = [
            each
            for each in self._untold(reminder, day, key)
            if each in listeners and each not in briefed
        ]
        # It may be hours early, and no later reminder makes up for it.
        lasting = replace(reminder, expires=dt_util.start_of_local_day(day))
        occasions = (key, "garbage", "evening")
        return [
            (await self._async_post(lasting, day, view, ids, *occasions)).id
            for view, ids in self._views(items, both, lambda _: _garbage(items)).items()
        ]

    def _is_automated(self) -> bool:
        hass = self._household.hass
        made = automations_with_blueprint(hass, _BLUEPRINT)
        return any(hass.states.is_state(each, STATE_ON) for each in made)

    def _opening(self, day: date, audience: tuple[str, ...]) -> Notice:
        return Notice(
            kind=Kind.GREETING,
            text=_TOMORROW(self._household.language),
            key=":".join(("evening", day.isoformat(), *sorted(audience))),
            audience=audience,
            day=day.isoformat(),
            expires=dt_util.start_of_local_day(day),
            free_words=True,
        )

    def _listeners(self, notice: Notice) -> list[str]:
        named = self._household.people.recipients_of(notice.audience)
        return [
            each.id
            for each in self._desk.recipients.values()
            if each.policy
            and (each.id in named if notice.audience else each.wants(notice))
        ]

    def _told(self, day: date, occasion: str) -> dict[str, str]:
        told: dict[str, str] = self._stored.get(str(day), {}).get(occasion, {})
        return told

    def _untold(self, notice: Notice, day: date, occasion: str) -> list[str]:
        told = self._told(day, occasion)
        return [each for each in self._listeners(notice) if each not in told]

    def _view(self, items: Iterable[DayItem], recipient_id: str | None) -> Items:
        return seen(items, Viewer.at(self._household, recipient_id).sees)

    def _views(
        self,
        items: list[DayItem],
        listeners: list[str],
        known: Callable[[str], Collection[DayItem]],
    ) -> dict[Items, list[str]]:
        """Return listeners by what they are to hear, which is not what is `known`."""
        views: dict[Items, list[str]] = {}
        for each in listeners:
            view = self._view([x for x in items if x not in known(each)], each)
            views.setdefault(view, []).append(each)
        return views

    async def _async_post(
        self, opening: Notice, day: date, view: Items, ids: list[str], *occasions: str
    ) -> Posted:
        """Post a notice with a view of the day after its own words."""
        language = self._household.language
        said = sentences(view, day, language, _MOST_REMINDERS)
        listed = (x.text for x in view if x.kind in (DayKind.EVENT, DayKind.REMINDER))
        facts = day_once(said, {*listed})
        notice = replace(
            opening,
            text=joined((opening.text, *facts), language),
            facts=(*opening.facts, *facts),
            # Anything else may tell of a collection, a dose or a danger.
            free_words=opening.free_words
            and all(x.kind is DayKind.WEATHER and not x.missing for x in view),
            # A character would close a garbage reminder too lightly for these.
            reword=opening.kind is Kind.GREETING
            or not any(each.kind in _DANGERS for each in view),
            detail=attribution(view),
        )
        if ids != self._listeners(opening) or view != self._view(view, None):
            notice = replace(
                notice,
                audience=tuple(ids),
                key=f"{notice.key}:{ids[0]}",
                topic=notice.topic and f"{notice.topic}:{ids[0]}",
            )
        posted = await self._desk.async_post(notice)
        await self._async_note(day, occasions, ids, posted)
        return posted

    async def _async_note(
        self, day: date, occasions: Iterable[str], ids: list[str], posted: Posted
    ) -> None:
        new = dict.fromkeys(ids, posted.id)
        told = {each: self._told(day, each) | new for each in occasions}
        self._stored[str(day)] = self._stored.get(str(day), {}) | told
        for past in [x for x in self._stored if x < str(day - timedelta(1))]:
            del self._stored[past]
        await self._household.journal.async_commit()


def _garbage(items: list[DayItem]) -> list[DayItem]:
    return [each for each in items if each.kind is DayKind.GARBAGE]


def _tomorrow() -> date:
    return dt_util.now().date() + timedelta(1)


async def async_start(days: Days, stored: StoredDict, part: Part) -> Briefer:
    """Return the briefer, which minds what becomes of its notices."""
    briefer = Briefer(part, days, stored)
    part.on_stop(part.household.desk.changed.add(briefer.mind_withdrawal))
    return briefer
