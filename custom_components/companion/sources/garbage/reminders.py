"""The evening and morning reminders, and saying that the garbage is out."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from homeassistant.util import dt as dt_util

from ...desk.notice import Kind, Notice
from ...desk.record import Record
from ...people.person import Person
from ...people.rotas import ROTAS, audience_for, turn_line
from ...runtime.day import EVENING_BRIEFING, DayItem, DayKind, PostReminder
from ...runtime.household import OfferKey
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError
from ...text.language import Language
from .garbage import Garbage, local_today
from .lines import YEAR_END, collected_lines, unannounced_line
from .put_out import PutOut
from .rules.model import Span, YearlySpan
from .schedule import Category

_LIFETIME = timedelta(hours=3)
# Most towns want it out by then.
_PUT_OUT_BY = time(8, 30)
_YEAR_END = YearlySpan((12, 29), (12, 31))
# From then on, whoever puts garbage out means tomorrow's.
_COLLECTIONS_OVER = time(15)
_TOPIC = "garbage:"
_MOVED_AT = "moved_at"
_PAUSED = "paused"


class When(StrEnum):
    """The day that a reminder speaks of."""

    TODAY = "today"
    TOMORROW = "tomorrow"

    @property
    def date(self) -> date:
        """Return that day's date."""
        return local_today() + timedelta(self is When.TOMORROW)


class Reminder(StrEnum):
    """One of the two daily reminders."""

    EVENING = "evening"
    MORNING = "morning"


class Setting(NamedTuple):
    """When a reminder is given, and whether it is."""

    time: time
    enabled: bool


_USUAL_TIMES = {Reminder.EVENING: "20:00:00", Reminder.MORNING: "07:00:00"}


def _is_too_late(category: Category, now: datetime) -> bool:
    """Tell whether the time to put out one of today's categories is over."""
    return not category.night and (category.deadline or time.max) < now.time()


def _collection_passed(start: datetime, share: list[Category]) -> datetime:
    """Return when the day's own reminder, due at a time, has no more point."""
    put_out_by = datetime.combine(start, _PUT_OUT_BY, start.tzinfo)
    midnight = dt_util.start_of_local_day(When.TOMORROW.date)

    def passed(category: Category | None) -> datetime:
        if category and category.deadline and category.deadline > start.time():
            return datetime.combine(start, category.deadline, start.tzinfo)
        if category and category.night:
            return midnight
        return min(max(start + _LIFETIME, put_out_by), midnight)

    return max(map(passed, share), default=passed(None))


class GarbageReminders:
    """Words and posts the reminders. An automation says when."""

    def __init__(self, garbage: Garbage, stored: StoredDict) -> None:
        self._garbage = garbage
        self._household = garbage.household
        self._stored = stored
        self.put_out = PutOut(garbage, stored)

    def setting(self, reminder: Reminder) -> Setting:
        """Return a reminder's time, and whether it is on."""
        stored = self._stored.get(reminder.value, {})
        at = time.fromisoformat(stored.get("time", _USUAL_TIMES[reminder]))
        return Setting(at, stored.get("enabled", True))

    async def async_set(
        self, reminder: Reminder, *, at: time | None = None, enabled: bool | None = None
    ) -> None:
        """Change a reminder's time, or switch it on or off."""
        old = self.setting(reminder)
        if enabled and at is None:
            self._stored.pop(_PAUSED, None)
        moved = {} if at in (None, old.time) else {_MOVED_AT: dt_util.now().timestamp()}
        self._stored[reminder.value] = {
            **self._stored.get(reminder.value, {}),
            **moved,
            "time": (old.time if at is None else at).isoformat(),
            "enabled": old.enabled if enabled is None else enabled,
        }
        self._garbage.changed()
        await self._household.journal.async_commit()

    async def async_pause(self, days: Span) -> None:
        """Give no reminders for the collections of some more days."""
        kept = [x for x in self._stored.get(_PAUSED, []) if x[1] >= str(local_today())]
        self._stored[_PAUSED] = [*kept, [str(days.first), str(days.last)]]
        self._garbage.changed()
        await self._household.journal.async_commit()

    def is_paused(self, day: date) -> bool:
        """Tell whether a day's collections are not to be reminded of."""
        return any(a <= str(day) <= b for a, b in self._stored.get(_PAUSED, []))

    def waiting(self, day: date) -> list[Category]:
        """Return a day's categories that nobody has put out yet."""
        done = self.put_out.on(day)
        return [each for each in self._garbage.on(day).collected if each.id not in done]

    def _to_remind_of(self, day: date) -> list[Category]:
        paused = self._household.paused
        return [each for each in self.waiting(day) if each.id not in paused]

    def sentences(
        self, day: date, language: Language, share: list[Category] | None = None
    ) -> list[str]:
        """Return what there is to say about a day, or about a share of its garbage."""
        garbage = self._garbage
        if waiting := share or self._to_remind_of(day):
            guessed = not all(garbage.schedule.is_named(each, day) for each in waiting)
            in_doubt = guessed and day in _YEAR_END and not garbage.closure.confirmed
            caveat = [YEAR_END(language)] if in_doubt else []
            return [*collected_lines(day, dt_util.now(), waiting, language), *caveat]
        collected, unknown = garbage.on(day)
        gaps = (gap for each in unknown for gap in each.rule.unannounced)
        if not collected and any(day in gap for gap in gaps):
            return [unannounced_line(day, dt_util.now(), language)]
        return []

    def _with_turn(
        self,
        day: date,
        language: Language,
        person: Person | None,
        share: list[Category],
    ) -> list[str]:
        said = self.sentences(day, language, share)
        return [*said, turn_line(person, language)] if said and person else said

    async def async_day(self, day: date, language: Language) -> list[DayItem]:
        """Return what is still to go out on a day, and whose turn it is."""
        gap = "" if language == "ja" else " "
        return [
            DayItem(DayKind.GARBAGE, gap.join(said))
            for person, share in self._by_turn(day).items()
            if (said := self._with_turn(day, language, person, share))
        ]

    async def async_hand_over(self, post: PostReminder) -> None:
        """Let the evening briefing give tomorrow's reminders, unless they are off."""
        if self.setting(Reminder.EVENING).enabled:
            for person, share in self._by_turn(When.TOMORROW.date, night=False).items():
                await self._async_post(
                    When.TOMORROW, dt_util.now(), person, share, post
                )

    async def _async_post_alone(self, notice: Notice) -> list[str]:
        posted = await self._household.desk.async_post(notice)
        return [] if posted.duplicate else [posted.id]

    async def async_announce(self, when: When, due: time | None = None) -> str | None:
        """Post a reminder once, and return its text if this call posted it."""
        # A category that is just being changed must not be missing from the line.
        await self._household.async_sync()
        now = dt_util.now()
        start = now if due is None else datetime.combine(now, due, now.tzinfo)
        if due and (
            self._household.journal.in_doubt(start.timestamp())
            or self._was_set_after(when, start)
        ):
            return None
        post: PostReminder = self._async_post_alone
        briefing = self._household.get(EVENING_BRIEFING)
        if briefing and when is When.TOMORROW:
            post = briefing.async_post_with
        night = False if when is When.TOMORROW else None
        said = [
            await self._async_post(when, start, person, categories, post)
            for person, categories in self._by_turn(when.date, night=night).items()
        ]
        if when is When.TOMORROW:
            said += [
                await self._async_post(
                    When.TODAY, start, person, share, self._async_post_alone, "tonight"
                )
                for person, share in self._by_turn(local_today(), night=True).items()
                if share
            ]
        return "\n".join(filter(None, said)) or None

    def _was_set_after(self, when: When, start: datetime) -> bool:
        """Tell whether a time was over when it was chosen, and so was never missed."""
        reminder = Reminder.MORNING if when is When.TODAY else Reminder.EVENING
        moved_at: float = self._stored.get(reminder.value, {}).get(_MOVED_AT, 0)
        return (
            self.setting(reminder).time == start.time()
            and moved_at >= (start + timedelta(minutes=1)).timestamp()
        )

    def _by_turn(
        self, day: date, *, night: bool | None = None
    ) -> dict[Person | None, list[Category]]:
        """Return what is waiting, by whose turn it is. None is everyone's."""
        rotas = self._household.get(ROTAS)
        shares: dict[Person | None, list[Category]] = {}
        waiting = self._to_remind_of(day)
        for each in (x for x in waiting if night in (None, x.night)):
            person = rotas.whose_turn(each.id, day) if rotas else None
            shares.setdefault(person, []).append(each)
        return shares if waiting else {None: []}

    async def _async_post(
        self,
        when: When,
        start: datetime,
        person: Person | None,
        share: list[Category],
        post: PostReminder,
        slot: str = "",
    ) -> str | None:
        household, language, day = self._household, self._household.language, when.date
        if share and when is When.TODAY:
            share = [each for each in share if not _is_too_late(each, start)]
            if not share:
                return None
        sentences = self._with_turn(day, language, person, share)
        if not sentences or self.is_paused(day):
            return None
        own = f":{person.id}" if person else ""
        notice = Notice(
            kind=Kind.GARBAGE,
            text=("" if language == "ja" else " ").join(sentences),
            facts=tuple(sentences),
            key=f"{_TOPIC}{day}:{slot or when}{own}",
            topic=f"{_TOPIC}{day}{own}",
            audience=audience_for(household, person),
            day=str(day),
            supersedes=True,
            due=start,
            expires=_collection_passed(start, share) if when is When.TODAY else None,
        )
        posted = await post(notice)
        for notice_id in posted:
            self.put_out.note_told(day, notice_id, [each.id for each in share])
        return notice.text if posted else None

    def _collection(
        self, name: str | None, day: date | None
    ) -> Iterator[tuple[date, list[Category]]]:
        """Yield the collections that could be meant, the one at hand first."""
        category = self._garbage.find(name) if name else None
        near = [When.TODAY.date, When.TOMORROW.date]
        tonight = any(
            each.night and category in (None, each)
            for each in self._garbage.on(near[0]).collected
        )
        if dt_util.now().time() >= _COLLECTIONS_OVER and not tonight:
            near.reverse()
        for each in [day] if day else near:
            collected = self._garbage.on(each).collected
            if meant := [c for c in collected if category in (None, c)]:
                yield each, meant

    async def async_done(
        self, name: str | None = None, day: date | None = None, by: str | None = None
    ) -> tuple[date, list[Category]]:
        """Stop the reminders for a collection, by default the one at hand."""
        for each, done in self._collection(name, day):
            await self.put_out.async_mark(each, [c.id for c in done], by)
            return each, done
        raise InputError("garbage_nothing_to_put_out")

    async def async_undo(
        self, name: str | None = None, day: date | None = None
    ) -> tuple[date, list[Category]]:
        """Take back that a collection is out, by default the one at hand."""
        for each, meant in islice(self._collection(name, day), 1):
            if out := [c for c in meant if c.id in self.put_out.on(each)]:
                await self.put_out.async_unmark(each, [c.id for c in out])
                return each, out
        raise InputError("garbage_not_out")

    async def async_notice_done(self, record: Record) -> None:
        """Follow a reminder that was marked as done, or no longer is."""
        topic = record.notice.topic or ""
        if not topic.startswith(_TOPIC):
            return
        day = date.fromisoformat(topic.split(":")[1])
        ids = self.put_out.told_in(day, record.id) or [
            each.id for each in self._garbage.on(day).collected
        ]
        if record.done:
            await self.put_out.async_mark(day, ids, record.done_by)
        else:
            await self.put_out.async_unmark(day, ids)

    def withdraw_stale(self) -> None:
        """Take back undelivered reminders for a collection that is done or gone."""
        for when in When:
            due = self._to_remind_of(when.date)
            self.put_out.withdraw(when.date, [each.id for each in due])
            said = self.sentences(when.date, self._household.language)
            if not said or self.is_paused(when.date):
                self._household.desk.withdraw(f"{_TOPIC}{when.date}")


GARBAGE_REMINDERS: OfferKey[GarbageReminders] = OfferKey()
