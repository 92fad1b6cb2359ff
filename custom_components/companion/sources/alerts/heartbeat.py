"""A job that pings an address, and whose silence is a fault."""

from dataclasses import replace
from datetime import datetime
import time
from typing import Any, override

import probatio

from homeassistant.const import CONF_NAME, Platform
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ...desk.notice import Kind, Level, Notice, Status
from ...runtime.alarm import Alarm
from ...runtime.forms import TEXT, choice
from ...runtime.household import Household, OfferKey
from ...runtime.part import Part
from ...runtime.values import frozen
from ...storage.journal import RETRY_SECONDS, NotRecordedError
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError
from ...text.language import Phrase
from ...text.spoken import stamp
from . import pausing
from .address import AddressForm
from .listener import LAST_HEARD, CompanionLastHeardSensor
from .owners import async_close_faults_of
from .settings import CONF_LEVEL, DURATION, seconds_at
from .treatments import CONF_RECIPIENTS

CONF_GRACE = "grace"
CONF_PERIOD = "period"

SHORTEST_PERIOD = 60
# How often it notes that it is listening. A crash makes a fault this much later.
_NOTE_SECONDS = 15 * 60
_STORED = "heartbeats"

_SILENT = Phrase(
    ja="{name}からの連絡が途絶えています。最後の連絡は{when}でした。",
    en="{name} has gone silent. It was last heard at {when}.",
)
_NEVER = Phrase(
    ja="{name}からの連絡が、まだ一度も届いていません。",
    en="{name} has never been heard.",
)
_FAILED = Phrase(ja="{name}が失敗しました。", en="{name} has failed.")
_BACK = Phrase(
    ja="{name}から正常の連絡が届きました。", en="{name} has reported in again."
)


@frozen()
class Silence:
    """The time since a job's last ping. Times are Unix times."""

    # When it began, moved later by the time in which nobody was listening.
    began: float
    # When Companion was last known to be listening.
    listening: float
    last_ping: float | None = None
    # A ping that was due while nobody was listening has been let off.
    excused: bool = False

    def resumed(self, now: float, period: float, grace: float) -> Silence:
        """Return it after a time in which no ping could arrive."""
        began = min(self.began + max(now - self.listening, 0), now)
        due = self.began + period
        missed = max(self.listening, due - grace) < min(now, due + grace)
        if missed and self.last_ping and not self.excused:
            # The job may have run on time, and its ping been lost. Its next one counts.
            lost = min(due + max(now - due, 0) // period * period, now)
            return Silence(max(began, lost), now, self.last_ping, excused=True)
        return replace(self, began=began, listening=now)


class Heartbeat:
    """Opens a fault when the pings stop, and closes it at the next."""

    def __init__(self, part: Part, stored: StoredDict) -> None:
        self.part = part
        self.last_heard = CompanionLastHeardSensor(part, LAST_HEARD)
        self._stored = stored
        self._period = seconds_at(part.data, CONF_PERIOD)
        # A job takes longer on some days than on others.
        usual = min(max(self._period / 10, 60), 3600)
        self._grace = seconds_at(part.data, CONF_GRACE) or usual
        self._alarm = Alarm(part.hass, self._look)
        self._topic = f"heartbeat@{part.id}"
        self._faults = part.household.desk.faults

    @property
    def _silence(self) -> Silence:
        silence: Silence = self._stored[self.part.id]
        return silence

    @property
    def _due(self) -> float:
        return self._silence.began + self._period + self._grace

    def start(self) -> None:
        """Go on counting from where it stopped."""
        part, now = self.part, time.time()
        before: Silence = self._stored.get(part.id) or Silence(now, now)
        self._stored[part.id] = before.resumed(now, self._period, self._grace)
        part.on_stop(self._note_listening)
        part.on_stop(self._alarm.cancel)
        part.on_stop(self._faults.watch(self._topic, lambda: time.time() >= self._due))
        part.on_stop(part.household.offer(HEARTBEATS, self))
        self._look()

    async def async_ping(self, path: str) -> None:
        """Take a ping, with the endings that Healthchecks has, and store it."""
        if path in ("start", "log"):
            return
        now = time.time()
        self.last_heard.hear()
        self._stored[self.part.id] = Silence(now, now, now)
        self._look()
        if path == "fail" or (path.isdecimal() and path.strip("0")):
            await self._async_post(_FAILED, Status.DOWN)
        elif self._topic in self._faults.open:
            await self._async_post(_BACK, Status.UP)
        else:
            await self.part.household.journal.async_commit()

    def _note_listening(self) -> None:
        now, silence = time.time(), self._silence
        began = min(silence.began, now)
        self._stored[self.part.id] = replace(silence, began=began, listening=now)

    def _look(self) -> None:
        self._note_listening()
        now = time.time()
        if now < self._due:
            self._alarm.set(min(self._due, now + _NOTE_SECONDS))
        elif self._topic not in self._faults.open:
            self.part.create_task(self._async_tell_silence(), "heartbeat")

    async def _async_tell_silence(self) -> None:
        try:
            phrase = _SILENT if self._silence.last_ping else _NEVER
            await self._async_post(phrase, Status.DOWN)
        except NotRecordedError:
            self._alarm.set(time.time() + RETRY_SECONDS)

    async def _async_post(self, phrase: Phrase, status: Status) -> None:
        part, now = self.part, dt_util.now()
        language = part.household.language
        last = datetime.fromtimestamp(self._silence.last_ping or 0, now.tzinfo)
        text = phrase(language, name=part.name, when=stamp(last, now, language))
        down = status is Status.DOWN
        await pausing.async_post(
            part,
            Notice(
                kind=Kind.ALERT,
                text=text,
                facts=(text,),
                level=Level(part.data[CONF_LEVEL]) if down else Level.INFO,
                status=status,
                topic=self._topic,
                subject=part.name,
                fingerprint="failed" if phrase is _FAILED else None,
                audience=tuple(part.data.get(CONF_RECIPIENTS, ())),
            ),
        )


class HeartbeatForm(AddressForm):
    """Adds or changes a heartbeat, and then shows its address."""

    @override
    def fields(self) -> VolDictType:
        return {
            probatio.Required(CONF_NAME): TEXT,
            probatio.Required(CONF_PERIOD, default={"days": 1}): DURATION,
            probatio.Optional(CONF_GRACE): DURATION,
            probatio.Optional(CONF_LEVEL, default=Level.ALERT.value): choice(
                Level, "level"
            ),
            **self.address_fields(),
            **self.routing_fields(),
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        if seconds_at(data, CONF_PERIOD) < SHORTEST_PERIOD:
            raise InputError("alert_too_often", minutes=1).at(CONF_PERIOD)
        return await super().async_check(data)


async def _async_stored(household: Household) -> StoredDict:
    return await household.journal.async_stored_dict(_STORED, lambda x: Silence(**x))


async def async_start(part: Part) -> None:
    """Watch for one job's pings."""
    heartbeat = Heartbeat(part, await _async_stored(part.household))
    await part.async_add_entities(Platform.SENSOR, [heartbeat.last_heard])
    heartbeat.start()


async def async_remove(household: Household, subentry_id: str) -> None:
    """Forget a job, and close its fault."""
    (await _async_stored(household)).pop(subentry_id, None)
    await async_close_faults_of(household, subentry_id)


HEARTBEATS: OfferKey[Heartbeat] = OfferKey()
