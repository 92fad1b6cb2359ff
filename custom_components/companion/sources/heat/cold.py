"""The cold side of a watch: a cold room, a cold changing room, and freezing pipes."""

from abc import ABC, abstractmethod
import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import Any, override

from homeassistant.util import dt as dt_util

from ...desk.notice import Kind, Level, Notice
from ...desk.policy import next_time
from ...desk.question import Outcome
from ...desk.questions import QUESTIONS
from ...runtime.care import CARERS, SLEEPS, WAKES, Carer
from ...runtime.day import DAY_SOURCES, DayItem, DayKind, DaySource, ToldAs
from ...runtime.values import frozen
from ...runtime.weather import FORECASTS
from ...storage.journal import Journal, NotRecordedError
from ...storage.stored_dict import StoredDict
from ...text.language import Language, Phrase
from ...text.spoken import stamp
from .const import CONF_BATH_TIME, CONF_COLD
from .residents import carers_of, family_of, for_residents
from .watch import COLD_BELOW, Watch

CHILLY_BELOW, BITTER_BELOW = 16, 10
# A spell under 10 °C is over only here, so that wavering tells nothing twice.
WARM_AGAIN = 12
BITTER_FOR = timedelta(hours=3)
BEFORE_BATH = timedelta(minutes=30)
PIPES_AT = -4
MORNING_ENDS, EVENING = time(9), time(18)
_PASSED_ON = (Outcome.UNANSWERED, Outcome.UNASKED)

_CHILLY = Phrase(
    ja="{name}の温度が{degrees}℃です。暖房をつけて、暖かくしてください。",
    en="{name} is at {degrees} °C. Please turn on the heating and keep warm.",
)
_BITTER = Phrase(
    ja="{name}の寒さが{since}から続いていて、{at.hour}:{at:%M}の温度は{degrees}℃です。暖房を確かめてください。",
    en="{name} has been cold since {since}, and is at {degrees} °C at {at:%H:%M}. "
    "Please check the heating.",
)
_WARMER = Phrase(
    ja="{name}の温度は、{degrees}℃まで上がりました。",
    en="{name} has warmed to {degrees} °C.",
)
_BATH = Phrase(
    ja="{name}の温度が{degrees}℃です。お風呂の前に、脱衣所と浴室を暖めてください。",
    en="{name} is at {degrees} °C. Warm the changing room and the bathroom first.",
)
_PIPES = Phrase(
    ja="{name}では、明日の朝までに{low:g}℃まで下がる予報です。水道管の凍結に備えてください。",
    en="{name}: a low of {low:g} °C is forecast by morning. Guard the pipes "
    "from frost.",
)


@frozen()
class Spell:
    """What is kept of a watch's cold."""

    # The ISO date of the last daily line, and its notice's id.
    day: str | None = None
    notice_id: str | None = None
    # The Unix time since which it has been under 10 °C, and whether that was told.
    since: float | None = None
    told: bool = False


async def async_spells(journal: Journal) -> StoredDict:
    """Return each watch's `Spell` by its id."""
    return await journal.async_stored_dict("cold", lambda data: Spell(**data))


class _ColdSide(ABC):
    """Looks again whenever its watch has."""

    def __init__(self, watch: Watch, spells: StoredDict) -> None:
        self._watch, self._spells = watch, spells
        self._household = watch.part.household
        self._topic = f"cold:{watch.id}"
        self._is_on: bool = watch.part.data.get(CONF_COLD, True)
        self._reviewing = asyncio.Lock()
        watch.part.on_stop(watch.changed.add(self._review_soon))
        source = DaySource(DayKind.COLD, self._async_day)
        watch.part.on_stop(self._household.offer(DAY_SOURCES, source))

    @property
    def _spell(self) -> Spell:
        spell: Spell = self._spells.get(self._watch.id, Spell())
        return spell

    def _remember(self, **changes: Any) -> None:
        if (spell := replace(self._spell, **changes)) != self._spell:
            self._spells[self._watch.id] = spell

    def _review_soon(self) -> None:
        async def review() -> None:
            async with self._reviewing:
                # What could not be recorded is not remembered, and so is tried again.
                with suppress(NotRecordedError):
                    await self._async_review(dt_util.now())

        self._watch.part.create_task(review(), "cold review")

    @abstractmethod
    async def _async_review(self, now: datetime) -> None:
        """Tell what is due."""

    async def _async_day(self, day: date, language: Language) -> list[DayItem]:
        wanted = self._is_on and self._watch.is_cold
        text = await self._async_in_briefing(day, language) if wanted else None
        if not text:
            return []
        chilly = ToldAs(self._topic, self._notice(_CHILLY, day).text)
        return [DayItem(DayKind.COLD, text, told_as=chilly)]

    @abstractmethod
    async def _async_in_briefing(self, day: date, language: Language) -> str | None:
        """Return what a day's briefing says of the cold, if anything."""

    def _notice(self, phrase: Phrase, key: object, **values: object) -> Notice:
        watch = self._watch
        return Notice(
            kind=Kind.CARE if watch.indoors else Kind.WEATHER,
            level=Level.ALERT,
            text=phrase(
                self._household.language,
                name=watch.name,
                degrees=watch.temperature,
                **values,
            ),
            key=f"{self._topic}:{key}",
            topic=self._topic,
            subject=watch.name,
            reword=False,
        )

    async def _async_post_daily(self, notice: Notice, day: str) -> None:
        posted = await self._household.desk.async_post(notice)
        self._remember(day=day, notice_id=posted.id)


class ColdWatch(_ColdSide):
    """A room's. See docs/care.md."""

    @override
    async def _async_review(self, now: datetime) -> None:
        if (degrees := self._watch.temperature) is None:
            return
        carers = carers_of(self._watch)
        for each in carers:
            each.note_temperature(self._watch.name, degrees)
        if not (self._is_on or self._watch.part.data.get(CONF_BATH_TIME)):
            return
        if self._is_empty(now, carers):
            self._remember(since=None, told=False)
        elif bath := self._watch.part.data.get(CONF_BATH_TIME):
            ahead = next_time(now, time.fromisoformat(bath))
            await self._async_before_bath(ahead, now, degrees, carers)
        else:
            await self._async_follow_spell(now, degrees, carers)
            await self._async_daily(now, degrees, carers)

    @override
    async def _async_in_briefing(self, day: date, language: Language) -> str | None:
        watch, now = self._watch, dt_util.now()
        if day != now.date() or watch.part.data.get(CONF_BATH_TIME):
            return None
        chilly = watch.temperature is not None and watch.temperature < CHILLY_BELOW
        if not chilly or self._is_empty(now, carers_of(watch)):
            return None
        return watch.temperature_in_words(language)

    def _is_empty(self, now: datetime, carers: list[Carer]) -> bool:
        """Return whether all who use the room are away, or out."""
        household, people = self._household, self._household.people
        theirs = any(each.has_room(self._watch.id) for each in household.all(CARERS))
        away = not carers if theirs else people.absences.is_away(now.date())
        return away or people.presence.nobody_home

    async def _async_before_bath(
        self, bath: datetime, now: datetime, degrees: float, carers: list[Carer]
    ) -> None:
        day = bath.date().isoformat()
        if (
            bath - now <= BEFORE_BATH
            and degrees < COLD_BELOW
            and self._spell.day != day
        ):
            notice = replace(
                self._notice(_BATH, day), expires=bath + BEFORE_BATH, chosen_time=True
            )
            if carers:
                notice = for_residents(self._household, carers, notice)
            await self._async_post_daily(notice, day)

    async def _async_daily(
        self, now: datetime, degrees: float, carers: list[Carer]
    ) -> None:
        day, spell = now.date().isoformat(), self._spell
        if degrees >= CHILLY_BELOW:
            if spell.notice_id:
                self._household.desk.withdraw(self._topic)
                if questions := self._household.get(QUESTIONS):
                    questions.end(self._topic)
                self._remember(notice_id=None)
        elif spell.day != day and WAKES <= now.time() < SLEEPS:
            notice = replace(self._notice(_CHILLY, day), expires=next_time(now, SLEEPS))
            if carers:
                asks = degrees < BITTER_BELOW and not spell.told
                notice = for_residents(self._household, carers, notice, asks=asks)
            await self._async_post_daily(notice, day)

    async def _async_follow_spell(
        self, now: datetime, degrees: float, carers: list[Carer]
    ) -> None:
        spell, household = self._spell, self._household
        questions = household.get(QUESTIONS)
        question = questions.get(spell.notice_id or "") if questions else None
        passed_on = question is not None and question.outcome in _PASSED_ON
        if spell.since is None:
            if degrees < BITTER_BELOW:
                self._remember(since=now.timestamp())
        elif degrees >= WARM_AGAIN:
            notice = self._notice(_WARMER, f"warmer:{spell.since}")
            if questions:
                questions.end(self._topic, notice.text)
            # Those who were told of the question have just heard this as its end.
            if spell.told and carers and not passed_on:
                await self._async_tell_family(replace(notice, level=Level.INFO), carers)
            elif spell.told:
                household.desk.withdraw(f"{self._topic}:family")
            self._remember(since=None, told=False)
        elif not (spell.told or passed_on) and degrees < BITTER_BELOW:
            began = datetime.fromtimestamp(spell.since, now.tzinfo)
            # Where it goes to everyone, it must wake nobody.
            if now - began >= BITTER_FOR and (carers or WAKES <= now.time() < SLEEPS):
                since = stamp(began, now, household.language)
                notice = self._notice(_BITTER, spell.since, since=since, at=now)
                await self._async_tell_family(notice, carers)
                day = spell.day if carers else now.date().isoformat()
                self._remember(told=True, day=day)
                for each in carers:
                    each.note_told(notice)

    async def _async_tell_family(self, notice: Notice, carers: list[Carer]) -> None:
        await self._household.desk.async_post(
            replace(
                notice,
                audience=family_of(carers),
                topic=f"{self._topic}:family",
                supersedes=True,
                holds=True,
            )
        )


class PipeWatch(_ColdSide):
    """A place's. An empty house needs it most, so an absence does not pause it."""

    _looked: datetime | None = None

    async def _async_frost(self) -> float | None:
        """Return the coming night's low, if pipes could freeze at it."""
        low = await self._household[FORECASTS].async_night_low(self._watch.part.data)
        return round(low, 1) if low is not None and low <= PIPES_AT else None

    @override
    async def _async_in_briefing(self, day: date, language: Language) -> str | None:
        now = dt_util.now()
        # From the evening on, the line of its own says it.
        ahead = MORNING_ENDS <= now.time() < EVENING
        if not (ahead and (day - now.date()).days in (0, 1)):
            return None
        low = await self._async_frost()
        return None if low is None else _PIPES(language, name=self._watch.name, low=low)

    @override
    async def _async_review(self, now: datetime) -> None:
        day, hour = (
            now.date().isoformat(),
            now.replace(minute=0, second=0, microsecond=0),
        )
        evening = EVENING <= now.time() < SLEEPS and self._spell.day != day
        if not (self._is_on and evening) or self._looked == hour:
            return
        self._looked = hour
        if (low := await self._async_frost()) is not None:
            notice = self._notice(_PIPES, day, low=low)
            await self._async_post_daily(
                replace(notice, expires=next_time(now, time())), day
            )
