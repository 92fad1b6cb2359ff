"""Looks after one person: notes each sign of life, and asks when there is none."""

import asyncio
from contextlib import suppress
from datetime import time as clock, timedelta
import time
from typing import Any

from homeassistant.const import CONF_ENTITY_ID
from homeassistant.core import (
    CALLBACK_TYPE,
    CoreState,
    Event,
    EventStateChangedData,
    callback,
)
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_utc_time_change,
)
from homeassistant.util import dt as dt_util

from ...desk.notice import Ask, Kind, Level, Notice
from ...desk.question import Question
from ...desk.questions import QUESTIONS
from ...desk.recipient import local_time
from ...desk.record import Record
from ...people.absences import Absence
from ...runtime.conversations import CONVERSATIONS
from ...runtime.part import Part
from ...storage.journal import NotRecordedError
from ...storage.stored_dict import StoredDict
from ...text.language import Language, Phrase
from ...text.spoken import written_day
from . import lines, signs, silence, stalls
from .blindness import Blindness
from .calls import Calls
from .const import (
    CARE_CHANGED,
    CONF_HOURS,
    CONF_PERSON,
    CONF_ROOMS,
    CONF_SENSORS,
    CONF_TELL,
    CONF_UP_BY,
    CONF_WAIT,
    CONF_WEEKLY,
    DEFAULTS,
)
from .doubts import Doubts
from .memory import Memory
from .voice.answers import EMERGENCY, NOBODY_TOLD
from .weekly import Week

# That it still runs is stored this seldom, to spare the disk.
_SAVE_SECONDS = 10 * 60
_OUTAGE_SECONDS = 30 * 60
# The door and the hall still stir for this long after 「行ってきます」.
_LEAVING_SECONDS = 30 * 60
_NOBODY = "care_nobody"


class Watch:
    """One `care` subentry. It is the person's `Carer`."""

    def __init__(self, part: Part, memories: StoredDict) -> None:
        self.part, self.household = part, part.household
        self.settings: dict[str, Any] = {**DEFAULTS, **part.data}
        self.person_id: str = part.data[CONF_PERSON]
        self.topic = f"care:{part.id}"
        self.questions = self.household[QUESTIONS]
        self._memories = memories
        now, kept = time.time(), memories.get(part.id)
        if kept is None or kept.person != self.person_id:
            self.questions.end(self.topic)
            kept = Memory(person=self.person_id, began=now, since=now, ran=now)
        elif now - kept.ran > _OUTAGE_SECONDS:
            kept.outage = now
        self.memory: Memory = kept
        self._home = self.household.people.presence.is_home(self.person_id)
        self._reviewing = asyncio.Lock()
        self._shown, self._last_name = "", part.name
        self._unfollow: CALLBACK_TYPE = lambda: None
        self._blindness = Blindness(self)
        self.calls = Calls(part, f"{self.topic}:call", self.person_id, kept, self.save)
        self._week = Week(self)
        self.async_hear = Doubts(self).async_hear
        self.note_temperature = self._week.note_temperature
        self.note_told = self._week.note_told
        self._absences_told: list[Absence] = []

    def start(self) -> None:
        """Follow the sensors, the person and the clock until the part stops."""
        household, hass, on_stop = self.household, self.part.hass, self.part.on_stop
        sensors = self.settings[CONF_SENSORS]
        on_stop(async_track_state_change_event(hass, sensors, self._sensed))
        on_stop(async_track_utc_time_change(hass, self.review_soon, second=0))
        on_stop(household[CONVERSATIONS].spoke.add(self._spoke))
        on_stop(household.desk.acknowledged.add(self._acknowledged))
        on_stop(household.people.presence.changed.add(self._moved))
        on_stop(household.people.absences.changed.add(self.review_soon))
        on_stop(self.questions.settled.add(self._settled))
        on_stop(household.changed.add(self._follow_settings))
        on_stop(self._stop)
        self.save()

    def _stop(self) -> None:
        self._unfollow()

    def _follow_settings(self) -> None:
        """Begin once every recipient has started, and listen to the person's own."""
        subentries = self.household.entry.subentries
        own = self.household.people.recipients_of([self.person_id])
        entities = (
            subentries[x].data.get(CONF_ENTITY_ID) for x in own if x in subentries
        )
        self._unfollow()
        self._unfollow = async_track_state_change_event(
            self.part.hass, list(filter(None, entities)), self._satellite_changed
        )
        self._last_name = self.name
        person = self.household.people.get(self.person_id)
        if person and self.household.desk.reached(self.family):
            self.part.clear_issue(_NOBODY)
        else:
            self.part.raise_issue(_NOBODY)
        self.review_soon()

    @property
    def name(self) -> str:
        """Return what the person is called."""
        person = self.household.people.get(self.person_id)
        return person.name if person else self._last_name

    @property
    def family(self) -> tuple[str, ...]:
        """Return who is told."""
        return tuple(self.settings[CONF_TELL])

    async def async_call_for_help(
        self,
        words: str,
        language: Language,
        line: Phrase = lines.CALL,
        shared: str | None = None,
    ) -> str:
        """Tell the family of a call, and return what is true so far."""
        said = NOBODY_TOLD(language)
        if self.household.desk.reached(self.family):
            said = await self.calls.async_call(
                self.family, line, language, name=self.name, words=words, shared=shared
            )
        return lines.join(language, said, EMERGENCY(language))

    @property
    def is_away(self) -> bool:
        """Return whether the person or the household is away today."""
        absences = self.household.people.absences
        return absences.is_away(dt_util.now().date(), self.person_id)

    def has_room(self, room_id: str) -> bool:
        """Return whether a room is theirs. Until some are chosen, all are."""
        return room_id in self.settings.get(CONF_ROOMS, (room_id,))

    @property
    def _rests(self) -> bool:
        gone = self.household.people.get(self.person_id) is None
        return gone or self.is_away or self.memory.paused is not None

    @property
    def _is_out(self) -> bool:
        return self.memory.out is not None or self._home is False

    @property
    def state(self) -> str:
        """Return how things stand, as one of the sensor's options."""
        if self._rests:
            return "away" if self.is_away and not self.memory.paused else "paused"
        if question := self.questions.get(self.memory.asked or ""):
            return "told" if question.outcome else "asking"
        if self._blindness.since is not None:
            return "blind"
        return "out" if self._is_out else "watching"

    @property
    def asks_at(self) -> float | None:
        """Return when the person will be asked, if no sign comes."""
        if self._rests or self.memory.asked:
            return None
        return silence.ask_at(
            local_time(self.memory.since),
            clock.fromisoformat(self.settings[CONF_UP_BY]),
            None if self._is_out else timedelta(hours=self.settings[CONF_HOURS]),
        )

    def save(self) -> None:
        """Store the memory, and show it."""
        self.memory.ran, self._shown = time.time(), self.state
        self._memories[self.part.id] = self.memory
        self.household[CARE_CHANGED]()

    async def async_tell(
        self, audience: tuple[str, ...], text: str, key: str, **fields: Any
    ) -> str:
        """Post a notice, once for each key, and return its id."""
        notice = Notice(
            kind=Kind.CARE,
            text=text,
            key=f"{self.topic}:{key}",
            audience=audience,
            reword=False,
            **fields,
        )
        posted = await self.household.desk.async_post(notice)
        if audience == self.family and notice.level is not Level.INFO:
            self.note_told(notice)
        return posted.id

    @callback
    def _sensed(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        # While Home Assistant starts, devices catch up with what they had stored.
        if (
            new
            and self.part.hass.state is CoreState.running
            and signs.is_sign(old, new)
        ):
            self.note_sign(new.name)
        elif signs.is_working(old) and not signs.is_working(new):
            # Those that come back wait for the clock, and so are told together.
            self.review_soon()

    @callback
    def _satellite_changed(self, event: Event[EventStateChangedData]) -> None:
        """Count what a satellite hears and Assist answers, such as the lights."""
        old, new = event.data["old_state"], event.data["new_state"]
        if old and old.state == "processing" and signs.is_working(new):
            self.note_sign()

    def _spoke(self, someone: str | None) -> None:
        people = self.household.people
        person = people.owner_of(someone) or people.identify(user_id=someone)
        if person and person.id == self.person_id:
            self.note_sign()

    def _acknowledged(self, record: Record) -> None:
        # Only the first to acknowledge is named, so a later press could be anyone's.
        if time.time() - (record.acknowledged or 0) < 1:
            self._spoke(record.acknowledged_by)

    def _moved(self) -> None:
        was, people = self._home, self.household.people
        self._home = people.presence.is_home(self.person_id)
        person = people.get(self.person_id)
        state = person and self.part.hass.states.get(person.presence or "")
        if state and {was, self._home} == {True, False}:
            self.note_sign(state.name)

    def note_sign(self, sensor: str | None = None) -> None:
        """Start the count again. With no sensor's name, it is the person's own word."""
        memory, now, language = self.memory, time.time(), self.household.language
        if memory.paused:
            return
        memory.since, memory.seen, memory.seen_by = now, now, sensor
        if sensor and memory.out and now - memory.out > _LEAVING_SECONDS:
            memory.out = None
        self._week.note_sign(now)
        if memory.asked and self.calls.just_made:
            # The family has the call itself, and must hear no all-clear after it.
            self._end(None)
        elif memory.asked:
            what, when = lines.sign(sensor, language), lines.when(now, language)
            self._end(lines.SEEN_AGAIN(language, name=self.name, when=when, what=what))
        self.save()

    def _end(self, words: str | None) -> None:
        self.memory.asked = None
        self.questions.end(self.topic, words)

    def end_with_no_all_clear(self, question: Question) -> None:
        """Ask no more, now that the family has the person's own words."""
        if question.topic == self.topic:
            self._end(None)
        elif question.topic:
            self.questions.end(question.topic)

    def _settled(self, question: Question) -> None:
        if question.topic != self.topic:
            return
        if question.is_closed:
            self.memory.asked, self.memory.since = None, time.time()
        else:
            self.memory.asked = question.id
        self.save()

    def set_out(self, *, out: bool) -> None:
        """Note that the person is going out, or is back."""
        self.memory.out = time.time() if out else None
        self.save()

    async def async_set_paused(self, *, paused: bool, by_person: bool = False) -> None:
        """Pause or resume, and tell the family and whoever did not ask for it."""
        memory, now = self.memory, time.time()
        if paused == (memory.paused is not None):
            return
        phrase = lines.PAUSED if paused else lines.RESUMED
        audience = self.family if by_person else (*self.family, self.person_id)
        await self.household.desk.async_post(
            Notice(
                kind=Kind.CARE,
                text=phrase(self.household.language, name=self.name),
                topic=f"{self.topic}:pause",
                audience=audience,
                supersedes=True,
                holds=True,
                reword=False,
            )
        )
        memory.paused, memory.since = now if paused else None, now
        self.save()
        await self._async_review()
        await self.household.journal.async_commit()

    @callback
    def review_soon(self, _cause: object = None) -> None:
        """Do whatever has fallen due."""
        self.part.create_task(self._async_review(), "care review")

    async def _async_review(self) -> None:
        async with self._reviewing:
            # What could not be recorded is not remembered, and so is tried again.
            with suppress(NotRecordedError):
                await self._async_announce()
                await self._async_tell_of_absences()
                await self._blindness.async_review(rests=self._rests)
                await self._async_review_silence()
                await stalls.async_review(self)
                await self._week.async_review()
            if (
                self.state != self._shown
                or time.time() - self.memory.ran >= _SAVE_SECONDS
            ):
                self.save()

    async def _async_announce(self) -> None:
        if self.memory.announced:
            return
        language = self.household.language
        text = lines.join(
            language,
            lines.BEGUN(
                language, family=lines.names_of(self.household, self.family, language)
            ),
            lines.BEGUN_WEEKLY(language) * self.settings[CONF_WEEKLY],
        )
        key = f"begun:{self.person_id}:{self.memory.began}"
        await self.async_tell((self.person_id,), text, key, holds=True)
        self.memory.announced = True
        self.save()

    async def _async_tell_of_absences(self) -> None:
        """Tell the family, since anyone can set one, and "we" may mean others."""
        language, absences = self.household.language, self.household.people.absences
        whose: dict[str | None, Phrase] = {self.person_id: lines.RESTS_WHILE_AWAY}
        if self.person_id not in absences.elsewhere:
            whose[None] = lines.RESTS_WITH_HOUSEHOLD
        today = dt_util.now().date()
        planned = {
            x: line for who, line in whose.items() for x in absences.of(who, today)
        }
        for each, line in planned.items():
            if each not in self._absences_told:
                text = line(
                    language,
                    name=self.name,
                    start=written_day(each.start, language),
                    until=written_day(each.until, language),
                )
                key = f"away:{each.start}:{each.until}"
                await self.async_tell(self.family, text, key)
        self._absences_told = list(planned)

    async def _async_review_silence(self) -> None:
        memory, language = self.memory, self.household.language
        if self._rests:
            memory.since, memory.out = time.time(), None
            if memory.asked:
                self._end(lines.RESTS(language, name=self.name))
        elif (
            question := self.questions.get(memory.asked or "")
        ) and question.is_closed:
            self._settled(question)
        elif (due := self.asks_at) and due <= time.time():
            since = memory.since
            memory.asked = await self.async_tell(
                (self.person_id,),
                lines.ASK(language, name=self.name),
                f"ask:{since}",
                topic=self.topic,
                chosen_time=True,
                ask=self._ask(language),
            )
            if memory.since != since:
                # A sign came while the question was being recorded.
                self._end(None)
            self.save()

    def _ask(self, language: Language) -> Ask:
        memory = self.memory
        known = [
            self._blindness.in_words(language) or lines.SILENT(language, name=self.name)
        ]
        if memory.seen is None:
            known += [
                lines.NEVER_SEEN(language, when=lines.when(memory.began, language))
            ]
        else:
            what = lines.sign(memory.seen_by, language)
            when = lines.when(memory.seen, language)
            known += [lines.LAST_SEEN(language, when=when, what=what)]
        if memory.out:
            known += [lines.WENT_OUT(language, when=lines.when(memory.out, language))]
        if memory.outage > memory.since:
            known += [lines.OUTAGE(language, when=lines.when(memory.outage, language))]
        return Ask(
            wait=60 * self.settings[CONF_WAIT],
            tell=self.family,
            name=lines.CHECK(language),
            any_reply=True,
            thanks=lines.THANKS(language),
            unanswered=lines.join(language, *known, lines.UNANSWERED(language)),
            unasked=lines.join(language, *known, lines.UNASKED(language)),
            late=lines.ANSWERED(language, name=self.name, when="{when}"),
        )
