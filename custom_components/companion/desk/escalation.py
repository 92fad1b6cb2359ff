"""Repeating an urgent notice, and passing it on, until a person acknowledges it."""

from dataclasses import dataclass, replace
import time

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ..runtime.alarm import Alarm
from ..runtime.feature import Feature
from ..runtime.forms import folded, pick
from ..runtime.household import loaded_household
from ..runtime.part import Part
from ..storage.journal import RETRY_SECONDS, NotRecordedError
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError
from ..text.language import Phrase
from ..text.spoken import stamp
from . import lines
from .freshness import REPRIEVE_SECONDS
from .notice import Level, Notice, Status
from .recipient import local_time
from .record import UNFINISHED, Record, State

CONF_REPEAT = "repeat_urgent"
CONF_MINUTES = "repeat_minutes"
CONF_TIMES = "repeat_times"
CONF_FURTHER = "repeat_to"
DEFAULT_MINUTES = 10
DEFAULT_TIMES = 3

_UNANSWERED = "unanswered"
_KEY = f"{_UNANSWERED}:"
_CALLED_OFF = frozenset({State.REJECTED, State.WITHDRAWN, State.SUPERSEDED})
# The time keeps a figure that has since changed from passing for the present one.
_AGAIN = Phrase(
    ja="{since}のお知らせを、もう一度お伝えします。{text}",
    en="Repeating the notice from {since}. {text}",
)


@dataclass(slots=True, kw_only=True)
class Call:
    """An urgent notice that nobody has answered. Times are Unix times."""

    topic: str | None
    opens_fault: bool
    last_said: float
    expires: float
    repeats: list[str]


class Escalation:
    """Keeps each call, by its notice's id, until it is answered or stale."""

    def __init__(self, part: Part, calls: StoredDict) -> None:
        self._part = part
        self._desk = part.household.desk
        self._entry = part.household.entry
        self._calls = calls
        self._alarm = Alarm(part.hass, self._ring)
        self._ringing = False

    def resume(self) -> None:
        """Take up the calls after a start or a change of options."""
        if not self._entry.options.get(CONF_REPEAT):
            self._calls.clear()
        # A crash can fall between recording a notice and noting its call.
        for record in list(self._desk.live.values()):
            self._watch(record)
        self._set_alarm()

    def stop(self) -> None:
        """Stop the timer."""
        self._alarm.cancel()

    def posted(self, record: Record) -> None:
        """End the calls that a notice overtakes, and begin its own."""
        notice = record.notice
        if notice.topic and (notice.status is Status.UP or notice.supersedes):
            for notice_id, call in list(self._calls.items()):
                if call.topic == notice.topic:
                    self._end(notice_id)
        self._watch(record)

    def acknowledged(self, record: Record) -> None:
        """End a call, whichever of its copies a person answered."""
        original = _original_of(record.notice)
        self._end(original or record.id)
        if original:
            self._part.create_task(
                self._desk.async_acknowledge(original, record.acknowledged_by),
                "acknowledge",
            )
        for recipient_id, reason in record.notes.get("forwarded", {}).items():
            recipient = self._desk.recipients.get(recipient_id)
            item = recipient.queue.get(record.id) if recipient else None
            if recipient and item and reason == _UNANSWERED:
                recipient.queue.finish(item, State.WITHDRAWN, time.time())

    def faults_changed(self) -> None:
        """End the calls about faults that are acknowledged, snoozed or closed."""
        for notice_id, call in list(self._calls.items()):
            if call.repeats and self._is_settled(call):
                self._end(notice_id)

    def _is_settled(self, call: Call) -> bool:
        fault = self._desk.faults.open.get(call.topic or "")
        return call.opens_fault and (
            fault is None or fault.acknowledged or fault.snoozed_until is not None
        )

    def _watch(self, record: Record) -> None:
        notice = record.notice
        if (
            notice.level is not Level.URGENT
            or not self._entry.options.get(CONF_REPEAT)
            or notice.status is Status.UP
            or not record.live
            or record.acknowledged
            or record.notes.get("watched")
            or _original_of(notice)
        ):
            return
        record.notes["watched"] = True
        self._desk.save(record)
        self._calls[record.id] = call = Call(
            topic=notice.topic,
            opens_fault=bool(notice.topic and notice.status),
            last_said=record.posted,
            expires=record.expires,
            repeats=[],
        )
        self._alarm.set(self._due(call))

    def _end(self, notice_id: str) -> None:
        if call := self._calls.pop(notice_id, None):
            for repeat in call.repeats:
                self._withdraw(repeat)

    def _withdraw(self, notice_id: str) -> None:
        if record := self._desk.live.get(notice_id):
            self._desk.finish(record, State.WITHDRAWN)

    def _due(self, call: Call) -> float:
        options = self._entry.options
        if not self._has_repeats_left(call):
            return call.expires
        pause: float = 60 * options.get(CONF_MINUTES, DEFAULT_MINUTES)
        return min(call.last_said + pause, call.expires)

    def _set_alarm(self, not_before: float = 0) -> None:
        if self._calls:
            self._alarm.set(max(min(map(self._due, self._calls.values())), not_before))

    def _ring(self) -> None:
        if not self._ringing:
            self._ringing = True
            self._part.create_task(self._async_repeat_due(), "escalation")

    async def _async_repeat_due(self) -> None:
        not_before = 0.0
        try:
            for notice_id, call in list(self._calls.items()):
                if self._due(call) <= time.time():
                    await self._async_repeat(notice_id, call)
        except NotRecordedError:
            not_before = time.time() + RETRY_SECONDS
        finally:
            self._ringing = False
        self._set_alarm(not_before)

    async def _async_repeat(self, notice_id: str, call: Call) -> None:
        try:
            record = await self._desk.async_get(notice_id)
        except InputError:
            self._end(notice_id)
            return
        # An outage does not use up the repeats.
        owed = record.notice.expires is None and self._has_repeats_left(call)
        if owed and call.expires <= time.time():
            call.expires = time.time() + REPRIEVE_SECONDS
        if (
            notice_id not in self._calls
            or call.expires <= time.time()
            or self._is_settled(call)
            or any(each.state in _CALLED_OFF for each in record.deliveries)
        ):
            self._end(notice_id)
            return
        audience = self._heard_out(record, call)
        for recipient_id in self._desk.reached(
            self._entry.options.get(CONF_FURTHER, ())
        ):
            self._desk.forward(record, recipient_id, _UNANSWERED)
        repeat = notice_id
        if audience:
            again = self._again(record, audience, call)
            repeat = (await self._desk.async_post(again)).id
        if notice_id not in self._calls:
            self._withdraw(repeat)
            return
        call.last_said = time.time()
        call.repeats.append(repeat if audience else "")
        self._calls[notice_id] = call

    def _has_repeats_left(self, call: Call) -> bool:
        most: int = self._entry.options.get(CONF_TIMES, DEFAULT_TIMES)
        return len(call.repeats) < most

    def _heard_out(self, record: Record, call: Call) -> tuple[str, ...]:
        """Return its recipients, less those for whom a copy is still waiting."""
        repeats = filter(None, map(self._desk.live.get, call.repeats))
        waiting = {
            delivery.recipient
            for copy in (record, *repeats)
            for delivery in copy.deliveries
            if delivery.state in UNFINISHED
        }
        everyone = (delivery.recipient for delivery in record.deliveries)
        return tuple(each for each in everyone if each not in waiting)

    def _again(self, record: Record, audience: tuple[str, ...], call: Call) -> Notice:
        language = self._part.household.language
        since = stamp(local_time(record.posted), local_time(time.time()), language)
        return replace(
            record.notice,
            text=lines.around(_AGAIN, record.notice.text, language, since=since),
            key=f"{_KEY}{record.id}:{len(call.repeats) + 1}",
            audience=audience,
            due=None,
            expires=dt_util.utc_from_timestamp(call.expires),
            status=None,
            fingerprint=None,
            image=None,
            supersedes=False,
            reword=False,
        )


def _original_of(notice: Notice) -> str | None:
    key = notice.key or ""
    return key.split(":")[1] if key.startswith(_KEY) else None


async def _async_start(part: Part) -> None:
    household, desk = part.household, part.household.desk
    calls = await household.journal.async_stored_dict(
        "calls", lambda call: Call(**call)
    )
    escalation = Escalation(part, calls)
    part.on_stop(escalation.stop)
    part.on_stop(desk.posted.add(escalation.posted))
    part.on_stop(desk.acknowledged.add(escalation.acknowledged))
    part.on_stop(desk.faults.changed.add(escalation.faults_changed))
    part.on_stop(household.changed.add(escalation.resume))


def _options(hass: HomeAssistant) -> VolDictType:
    household = loaded_household(hass)
    names = household.desk.names() if household else {}
    return folded(
        "escalation",
        {
            probatio.Optional(CONF_REPEAT, default=False): selector.BooleanSelector(),
            probatio.Optional(CONF_MINUTES, default=DEFAULT_MINUTES): _number(120),
            probatio.Optional(CONF_TIMES, default=DEFAULT_TIMES): _number(10),
            probatio.Optional(CONF_FURTHER): pick(names, multiple=True),
        },
    )


def _number(highest: int) -> selector.NumberSelector:
    return selector.NumberSelector(
        {"min": 1, "max": highest, "step": 1, "mode": selector.NumberSelectorMode.BOX}
    )


FEATURE = Feature(start=_async_start, options=_options)
