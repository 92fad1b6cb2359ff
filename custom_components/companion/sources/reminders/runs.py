"""Carrying out one run, so that a crash at any point repeats nothing.

A run that is begun has one key, whatever comes of it. Its notice is posted before the
reminder is stored, so a run that is taken up again finds its notice there. An agent may
act on the home, so its run is stored as begun before the agent is called.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace

from homeassistant.util import dt as dt_util

from ...desk.foresight import foretell
from ...desk.notice import Ask, Kind, Notice
from ...desk.questions import QUESTIONS
from ...desk.recipient import local_time
from ...people.privacy import WITHHELD, Viewer
from ...people.rotas import ROTAS, audience_for, turn_line
from ...runtime.household import BUILT_IN_RECIPIENT
from ...runtime.listeners import Listeners
from ...runtime.part import Part
from ...storage.journal import NotRecordedError
from ...text.language import sentence
from . import lines
from .agent import RunError, async_ask
from .index import ReminderIndex
from .reminder import IfMissed, Outcome, Reminder, ReminderStatus, Run
from .zones_and_holidays import ZonesAndHolidays

# A run that begins within this many seconds of its time is not late.
ON_TIME = 60


def _ask(reminder: Reminder) -> Ask | None:
    return reminder.ask and replace(reminder.ask, name=reminder.name)


class Runs:
    """Fires runs, or enters them as missed. Any of it may raise `NotRecordedError`."""

    def __init__(
        self, part: Part, index: ReminderIndex, zones_and_holidays: ZonesAndHolidays
    ) -> None:
        self._part = part
        self._household = part.household
        self._desk = part.household.desk
        self._index = index
        self._zones_and_holidays = zones_and_holidays
        # Gets the reminder, the run's time and the text that was posted.
        self.fired: Listeners[[Reminder, float, str]] = Listeners()

    async def async_recall(self, reminder: Reminder, run: float) -> bool:
        """Settle a run that has its notice already, and return whether it had."""
        if notice_id := await self._desk.history.async_id_of(reminder.key(run)):
            self._settle(reminder, run, Run(run, await self._async_outcome(notice_id)))
        return bool(notice_id)

    async def async_fire(
        self, reminder: Reminder, run: float
    ) -> Run | asyncio.Task[Run]:
        """Post a reminder's message, or begin its hand-over and return that task."""
        if not reminder.agent:
            return await self._async_carry_out(reminder, run)
        begun = replace(self._moved_on(reminder, run, run), running=run)
        await self._index.async_change({reminder.id: begun})
        work = self._async_hand_over(reminder, run)
        return self._part.create_task(work, "reminder hand-over")

    async def async_miss(self, reminder: Reminder, first: float, last: float) -> None:
        """Say once that runs were missed, unless a restored backup cannot know."""
        doubted = self._household.journal.in_doubt(first)
        outcome = Outcome.UNKNOWN if doubted else Outcome.MISSED
        # A job that skips asked for silence, and a busy agent's answer is on its way.
        busy = reminder.running not in (None, first)
        silent = reminder.recurrence and (reminder.if_missed is IfMissed.SKIP or busy)
        word = lines.unknown if doubted else lines.missed
        # One that was never begun can still fire, should the clock turn out wrong.
        suffix = "" if reminder.running == first else ":missed"
        audience = self._present(reminder.audience)
        named = reminder if audience else self._for_owner(reminder)
        # The family must hear of a dose that nobody was asked about in time, too.
        ask = None if doubted else _ask(named)
        notice = Notice(
            kind=Kind.REMINDER,
            ask=ask and replace(ask, repeats=0),
            due=dt_util.utc_from_timestamp(last) if ask else None,
            text=word(named, first, last, self._household.language),
            key=reminder.key(first) + suffix,
            topic=reminder.topic,
            audience=audience or self._orphaned(reminder),
            holds=True,
            reword=False,
            untold=outcome.value if doubted or silent else None,
        )
        earlier = await self._async_post(notice)
        self._settle(reminder, first, Run(last, earlier or outcome))

    def foretell(self, reminder: Reminder, run: float) -> None:
        """Let the desk know what a run will post, unless only an agent knows that."""
        if not reminder.agent:
            with suppress(RunError):
                notice = self._notice(reminder, run, self._line(reminder))
                foretell(self._household, notice, run)

    def withdraw(self, reminder: Reminder) -> None:
        """Drop all that is undelivered of a reminder."""
        self._desk.withdraw(reminder.topic)
        self._desk.withdraw(reminder.undelivered_topic)
        if reminder.ask and (questions := self._household.get(QUESTIONS)):
            questions.end(reminder.topic)

    def put_off(self, reminder: Reminder) -> Reminder:
        """Return a reminder whose next run takes over its unanswered question."""
        if not (reminder.ask and (questions := self._household.get(QUESTIONS))):
            return reminder
        asked = [each for each in questions.since() if each.topic == reminder.topic]
        if not asked or asked[-1].is_closed:
            return reminder
        questions.end(reminder.topic)
        return replace(reminder, ask=replace(reminder.ask, continues=asked[-1].id))

    async def _async_carry_out(self, reminder: Reminder, run: float) -> Run:
        household, message = self._household, reminder.message
        try:
            if reminder.agent:
                audience = self._audience(reminder)
                text = await async_ask(household, reminder.agent, message, audience)
            else:
                text = self._line(reminder)
            return await self._async_tell(reminder, run, text)
        except RunError as err:
            return await self._async_fail(reminder, run, err.cause)

    async def _async_hand_over(self, reminder: Reminder, run: float) -> Run:
        try:
            return await self._async_carry_out(reminder, run)
        except NotRecordedError:
            # The journal has raised its own repair, and the agent is not asked again.
            return self._settle(reminder, run, Run(run, Outcome.MISSED))

    def _line(self, reminder: Reminder) -> str:
        sender = self._household.people.get(reminder.sender)
        return lines.due(reminder, sender, self._household.language)

    def _notice(self, reminder: Reminder, run: float, text: str) -> Notice:
        household, language = self._household, self._household.language
        first = reminder.passed_over if run == reminder.due else None
        rotas = household.get(ROTAS)
        day = local_time(run).date()
        person = rotas.whose_turn(reminder.id, day) if rotas else None
        if person:
            gap = "" if language == "ja" else " "
            text = sentence(text, language) + gap + turn_line(person, language)
        return Notice(
            kind=Kind.REMINDER,
            text=text,
            level=reminder.level,
            facts=() if reminder.agent else (reminder.message,),
            key=reminder.key(run),
            topic=reminder.topic,
            subject=reminder.title,
            due=dt_util.utc_from_timestamp(run),
            detail=lines.passed_over(first, self._household.language)
            if first
            else None,
            audience=audience_for(household, person) or self._audience(reminder),
            ask=_ask(reminder),
            sender=reminder.sender,
            routine=self._is_routine(reminder),
            chosen_time=True,
            reword=not reminder.agent,
        )

    async def _async_tell(self, reminder: Reminder, run: float, text: str) -> Run:
        earlier = await self._async_post(notice := self._notice(reminder, run, text))
        result = self._settle(reminder, run, Run(run, earlier or Outcome.FIRED))
        if not earlier:
            if reminder.last_run:
                # This run stands for one that a recipient never got.
                self._desk.withdraw(reminder.undelivered_topic)
            self.fired(reminder, run, notice.text)
        return result

    def _is_routine(self, reminder: Reminder) -> bool:
        """Return whether it is the household's daily round, which an absence pauses."""
        shared = Viewer(self._household).sees(reminder.audience, reminder.shown_at)
        return bool(reminder.recurrence and not reminder.ask and shared)

    async def _async_fail(self, reminder: Reminder, run: float, cause: str) -> Run:
        """Enter a failure in the history, and tell the owner if it ends the job."""
        language, result = self._household.language, Run(run, Outcome.FAILED, cause)
        current = self._index.get(reminder.id) or reminder
        after = current.after(result)
        pauses = bool(current.recurrence) and after.status is not current.status
        told = pauses or not current.recurrence
        notice = Notice(
            kind=Kind.REMINDER,
            text=(lines.paused if pauses else lines.failed)(
                self._for_owner(after), cause, language
            ),
            key=reminder.key(run),
            topic=reminder.topic,
            audience=self._owner(reminder),
            holds=True,
            reword=False,
            untold=None if told else Outcome.FAILED.value,
        )
        await self._async_post(notice)
        return self._settle(reminder, run, result)

    async def _async_post(self, notice: Notice) -> Outcome | None:
        """Post a run's notice. If it had one already, return what came of it then."""
        posted = await self._desk.async_post(notice)
        return await self._async_outcome(posted.id) if posted.duplicate else None

    async def _async_outcome(self, notice_id: str) -> Outcome:
        earlier = (await self._desk.async_get(notice_id)).notice
        if earlier.untold == Outcome.UNKNOWN:
            return Outcome.UNKNOWN
        return Outcome.FIRED if earlier.chosen_time else Outcome.MISSED

    def _settle(self, reminder: Reminder, first: float, run: Run) -> Run:
        """Store an outcome on the reminder, which may have been edited meanwhile."""
        if current := self._index.get(reminder.id):
            self._index.put(self._moved_on(current, first, run.at).after(run))
        return run

    def _moved_on(self, reminder: Reminder, first: float, last: float) -> Reminder:
        if reminder.due != first:
            return reminder
        if not reminder.recurrence:
            return replace(reminder, status=ReminderStatus.DONE)
        due = self._zones_and_holidays.schedule(reminder.recurrence).next_after(last)
        status = reminder.status if due else ReminderStatus.DONE
        return replace(reminder, due=due, status=status, passed_over=None)

    def _present(self, recipient_ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for each in recipient_ids if self._desk.reached([each]))

    def _audience(self, reminder: Reminder) -> tuple[str, ...]:
        audience = self._present(reminder.audience)
        if reminder.audience and not audience:
            if reminder.ask and reminder.ask.tell:
                # The family then hears that nobody could be asked.
                return reminder.audience
            raise RunError(lines.NO_RECIPIENT(self._household.language))
        return audience

    def _owner(self, reminder: Reminder) -> tuple[str, ...]:
        return self._present((reminder.owner or "",)) or (BUILT_IN_RECIPIENT,)

    def _for_owner(self, reminder: Reminder) -> Reminder:
        """Return it without its words, if whoever hears of failures may not see it."""
        household, (owner,) = self._household, self._owner(reminder)
        if Viewer.at(household, owner).sees(reminder.audience, reminder.shown_at):
            return reminder
        return replace(reminder, message=WITHHELD(household.language), title=None)

    def _orphaned(self, reminder: Reminder) -> tuple[str, ...]:
        """Return who hears of it when no recipient of its own is present."""
        return self._owner(reminder) if reminder.audience else ()
