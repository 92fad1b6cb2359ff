"""The week's figures, and the note that the family gets of them on Sunday evening."""

from collections.abc import Iterator
from datetime import date, datetime, time as clock, timedelta
import time
from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util

from ...desk.follow_up_notices import TOLD
from ...desk.notice import Notice
from ...desk.question import Outcome, Question, original_of
from ...desk.recipient import local_time
from ...desk.record import Record
from ...text.language import Language, Phrase
from . import lines
from .const import CONF_WEEKLY
from .silence import DAWN

if TYPE_CHECKING:
    from .watch import Watch

NOTE_AT = clock(18)
_DAYS = 7
_KEPT = timedelta(days=2 * _DAYS)
_MOST_LISTED, _MOST_KEPT, _EXCERPT = 10, 500, 100

_TITLE = Phrase(
    ja="{name}の1週間（{first.month}/{first.day}〜{last.month}/{last.day}）",
    en="{name}'s week ({first.day} {first:%b} to {last.day} {last:%b})",
)
_DOSES = Phrase(
    ja="薬：{due}回のうち{confirmed}回を確認",
    en="Medicine: {confirmed} of {due} confirmed",
)
_ACTIVITY = Phrase(ja="最初と最後の動き：", en="First and last activity:")
_DAY = Phrase(ja="{day.month}/{day.day} {what}", en="{day:%a} {what}")
_SPAN = Phrase(ja="{first:%H:%M}〜{last:%H:%M}", en="{first:%H:%M} to {last:%H:%M}")
_NO_RECORD = Phrase(ja="記録なし", en="no record")
_AWAY = Phrase(ja="留守", en="away")
_ROOM = Phrase(
    ja="{room}：{low:.1f}〜{high:.1f}℃", en="{room}: {low:.1f} to {high:.1f} °C"
)
_TOLD = Phrase(ja="お知らせしたこと：{count}件", en="Things told: {count}")
_PAUSED = Phrase(
    ja="見守りは{when}から一時停止中です。",
    en="The watch has been paused since {when}.",
)


def _day_of(moment: float) -> date:
    """Return the day that a moment belongs to. The small hours end the one before."""
    return (local_time(moment) - timedelta(hours=DAWN.hour)).date()


class Week:
    """Gathers the figures. No model has a part in it."""

    def __init__(self, watch: Watch) -> None:
        self._watch, self._memory = watch, watch.memory
        self._desk = watch.household.desk
        watch.part.on_stop(self._desk.posted.add(self._posted))

    def note_sign(self, now: float) -> None:
        """Take a sign of life."""
        self._memory.days.setdefault(_day_of(now).isoformat(), [now, now])[1] = now

    def note_temperature(self, room: str, celsius: float) -> None:
        """Take a room's reading. It is stored with the watch's next change."""
        rooms = self._memory.rooms.setdefault(_day_of(time.time()).isoformat(), {})
        known = (*rooms.get(room, ()), celsius)
        rooms[room] = [min(known), max(known)]

    def note_told(self, notice: Notice) -> None:
        """Take something that the family was told."""
        text = notice.text[:_EXCERPT] + "…" * (len(notice.text) > _EXCERPT)
        self._memory.told = [*self._memory.told, (time.time(), text)][-_MOST_KEPT:]
        self._watch.save()

    def _posted(self, record: Record) -> None:
        notice, original = record.notice, original_of(record.notice)
        question = self._watch.questions.get(original or "")
        is_call = notice.topic == self._watch.calls.topic and not original
        if is_call or (
            question and notice.key == question.key(TOLD) and self._minds(question)
        ):
            self.note_told(notice)

    def _minds(self, question: Question) -> bool:
        """Return whether it was put to the person, and not kept from this family."""
        watch, reached = self._watch, self._desk.reached
        own = set(reached([watch.person_id]))
        tell = set(reached(question.ask.tell if question.ask else ()))
        shared = not tell.isdisjoint(reached(watch.family))
        return shared and not own.isdisjoint(reached(question.audience))

    async def async_review(self) -> None:
        """Send the note, if one has fallen due."""
        watch, memory, now = self._watch, self._memory, dt_util.now()
        sunday = now.date() - timedelta(days=now.isoweekday() % _DAYS)
        due = datetime.combine(sunday, NOTE_AT, now.tzinfo)
        end = (due if due <= now else due - timedelta(days=_DAYS)).timestamp()
        if end <= max(memory.noted, memory.began):
            return
        # Even a family that wants no note must not forget a pause.
        if watch.settings[CONF_WEEKLY] or memory.paused:
            text = "\n".join(self._lines(end, watch.household.language))
            await watch.async_tell(
                watch.family,
                text,
                f"week:{end}",
                topic=f"{watch.topic}:week",
                expires=now + timedelta(days=_DAYS),
            )
        oldest = (now.date() - _KEPT).isoformat()
        memory.days = {x: y for x, y in memory.days.items() if x >= oldest}
        memory.rooms = {x: y for x, y in memory.rooms.items() if x >= oldest}
        memory.told, memory.noted = [x for x in memory.told if x[0] > end], end
        watch.save()

    def _lines(self, end: float, language: Language) -> Iterator[str]:
        watch, memory, last = self._watch, self._memory, _day_of(end)
        week = (last - timedelta(days=back) for back in reversed(range(_DAYS)))
        days = [each for each in week if each >= _day_of(memory.began)]
        yield _TITLE(language, name=watch.name, first=days[0], last=last)
        if memory.paused:
            yield _PAUSED(language, when=lines.when(memory.paused, language))
        if not watch.settings[CONF_WEEKLY]:
            return
        start = end - _DAYS * 86400
        if doses := [
            each.outcome is Outcome.ANSWERED
            for each in watch.questions.doses()
            if start <= each.due < end
            and each.outcome not in (None, Outcome.ENDED)
            and self._minds(each)
        ]:
            yield _DOSES(language, due=len(doses), confirmed=sum(doses))
        yield _ACTIVITY(language)
        ranges: dict[str, list[float]] = {}
        for day in days:
            away = watch.household.people.absences.is_away(day, watch.person_id)
            what = (_AWAY if away else _NO_RECORD)(language)
            if span := memory.days.get(day.isoformat()):
                what = _SPAN(
                    language, first=local_time(span[0]), last=local_time(span[1])
                )
            yield _DAY(language, day=day, what=what)
            for room, extremes in memory.rooms.get(day.isoformat(), {}).items():
                ranges.setdefault(room, []).extend(extremes)
        for room, values in ranges.items():
            yield _ROOM(language, room=room, low=min(values), high=max(values))
        told = [each for each in memory.told if start < each[0] <= end]
        yield _TOLD(language, count=len(told))
        for at, text in told[-_MOST_LISTED:]:
            yield f"{lines.when(at, language)} {text}"
