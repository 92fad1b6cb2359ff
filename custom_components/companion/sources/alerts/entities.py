"""The listener for Home Assistant entities that stay in a problem state."""

import asyncio
from collections.abc import Collection
from enum import StrEnum
import time
from typing import Any, override

import probatio

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    CONF_ENTITIES,
    CONF_NAME,
    STATE_OFF,
    STATE_ON,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.helpers import (
    config_validation as cv,
    entity_registry as er,
    selector,
)
from homeassistant.helpers.event import (
    async_track_state_change_event,
)
from homeassistant.helpers.translation import async_translate_state
from homeassistant.helpers.typing import VolDictType

from ...desk.notice import Kind, Level, Notice, Status
from ...runtime.alarm import Alarm
from ...runtime.feature import SubentryType
from ...runtime.forms import TEXT, SubentryForm, choice
from ...runtime.household import Household
from ...runtime.part import Part
from ...storage.journal import RETRY_SECONDS, NotRecordedError
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError
from ...text.language import Phrase, comparable, language_of, sentence
from .faults import async_close_faults_of
from .meanings import DANGERS, FINE_WHEN_ON, MACHINES, meaning
from .settings import SWITCH, TEXTS, listed
from .text import shorten
from .treatments import CONF_DIGEST

CONF_DANGERS = "dangers_at_once"
CONF_FOR = "for"
CONF_LEVEL = "level"
CONF_STATES = "states"
CONF_UNAVAILABLE = "tell_unavailable"

# Restarts and reconnections are shorter than this.
UNAVAILABLE_SECONDS = 15 * 60

_LONGEST_NAME = 160
_TOLD = "entity_faults"
_MACHINE_STATES = frozenset({"problem", "error", "fault", "failed", "down", "offline"})
_PROBLEM_STATES = _MACHINE_STATES | {"jammed", "triggered"}

_PROBLEM = Phrase(ja="{name}で異常が起きています", en="{name} reports a problem")
_STATE = Phrase(ja="{name}の状態が「{state}」です", en="{name} is “{state}”")
_UNAVAILABLE = Phrase(
    ja="{name}と通信できなくなっています", en="{name} cannot be reached"
)
_NORMAL = Phrase(ja="{name}は正常に戻りました", en="{name} is back to normal")


class Cause(StrEnum):
    """Why an entity is a fault."""

    DANGER = "danger"
    PROBLEM = "problem"
    UNAVAILABLE = "unavailable"


def _sensor_class(state: State | None) -> str | None:
    if state is None or state.domain != "binary_sensor":
        return None
    return state.attributes.get(ATTR_DEVICE_CLASS)


def _is_danger(state: State, chosen: Collection[str]) -> bool:
    # Where the owner calls "off" the problem, as for a plant's soil, wet is fine.
    reversed_by_owner = STATE_OFF in chosen and STATE_ON not in chosen
    tripped = state.state == STATE_ON and _sensor_class(state) in DANGERS
    return tripped and not reversed_by_owner


def _is_machine(state: State) -> bool:
    if device_class := _sensor_class(state):
        return device_class in MACHINES
    return state.state.lower() in _MACHINE_STATES


def _is_problem(state: State, chosen: Collection[str]) -> bool:
    if chosen:
        return comparable(state.state) in chosen
    if state.domain in ("binary_sensor", "input_boolean"):
        fine_when_on = _sensor_class(state) in FINE_WHEN_ON
        return state.state == (STATE_OFF if fine_when_on else STATE_ON)
    return state.state.lower() in _PROBLEM_STATES


class EntityWatch:
    """Opens a fault when an entity has had a problem for long enough, and ends it."""

    def __init__(self, part: Part, entity_id: str, told: StoredDict) -> None:
        self._part = part
        self._entity_id = entity_id
        # The cause that was told, by topic. It keeps a restart from telling it again.
        self._told = told
        self._states = {comparable(x) for x in part.data.get(CONF_STATES, ())}
        hold: float = cv.time_period(part.data[CONF_FOR]).total_seconds()
        self._holds = {Cause.DANGER: 0.0, Cause.PROBLEM: hold}
        if part.data[CONF_UNAVAILABLE] or STATE_UNAVAILABLE in self._states:
            self._holds[Cause.UNAVAILABLE] = max(hold, UNAVAILABLE_SECONDS)
        self._since: dict[Cause, float] = {}
        self._alarm = Alarm(part.hass, self._look)
        self._lock = asyncio.Lock()
        self._can_flap = False
        self.topic = f"{entity_id}@{part.id}"

    def start(self) -> None:
        """Look at the entity now, and whenever it changes."""
        part = self._part
        part.on_stop(self._alarm.cancel)
        part.on_stop(
            async_track_state_change_event(part.hass, self._entity_id, self._look)
        )
        part.on_stop(part.household.desk.faults.watch(self.topic, self._is_still_so))
        self._look()

    def _cause(self, state: State | None) -> Cause | None:
        if state is None or state.state == STATE_UNAVAILABLE:
            return Cause.UNAVAILABLE
        if self._part.data.get(CONF_DANGERS, True) and _is_danger(state, self._states):
            return Cause.DANGER
        return Cause.PROBLEM if _is_problem(state, self._states) else None

    def _is_still_so(self) -> bool:
        state = self._part.hass.states.get(self._entity_id)
        return self._cause(state) in (Cause.DANGER, Cause.PROBLEM)

    @callback
    def _look(self, event: Event[EventStateChangedData] | None = None) -> None:
        states = self._part.hass.states
        state = event.data["new_state"] if event else states.get(self._entity_id)
        cause = self._cause(state)
        if cause is Cause.UNAVAILABLE:
            # A problem's clock runs on underneath, in case it is still there after.
            self._hold(Cause.UNAVAILABLE, state)
            return
        self._since.pop(Cause.UNAVAILABLE, None)
        if cause:
            self._hold(cause, state)
        elif state and state.state != STATE_UNKNOWN:
            self._since.clear()
            if self.topic in self._told or self._lock.locked():
                self._tell(None, state)

    def _hold(self, cause: Cause, state: State | None) -> None:
        now = time.time()
        began = state.last_changed_timestamp if state else now
        since = self._since.setdefault(cause, began)
        if cause not in self._holds:
            return
        if self._holds[cause] and (due := since + self._holds[cause]) > now:
            self._alarm.set(due)
        else:
            self._tell(cause, state)

    def _tell(self, cause: Cause | None, state: State | None) -> None:
        self._part.create_task(self._async_tell(cause, state), "entity fault")

    async def _async_tell(self, cause: Cause | None, state: State | None) -> None:
        async with self._lock:
            if not self._is_news(cause):
                return
            if cause:
                self._can_flap = (
                    state is None or cause is Cause.UNAVAILABLE or _is_machine(state)
                )
            notice = self._notice(cause, state)
            try:
                await self._part.household.desk.async_post(notice)
            except NotRecordedError:
                # An urgent one has gone out all the same.
                if notice.level is not Level.URGENT:
                    self._alarm.set(time.time() + RETRY_SECONDS)
                    return
            if cause:
                self._told[self.topic] = cause
            else:
                del self._told[self.topic]

    def _is_news(self, cause: Cause | None) -> bool:
        told = self._told.get(self.topic)
        if cause is Cause.UNAVAILABLE:
            return told is None
        if cause is None:
            return told is not None
        # It may have been closed by hand while the entity could not be reached.
        return told != cause or self.topic not in self._part.household.desk.faults.open

    def _statement(self, name: str, cause: Cause | None, state: State | None) -> str:
        language = self._part.household.language
        if state is None or cause is Cause.UNAVAILABLE:
            return _UNAVAILABLE(language, name=name)
        if cause is None and self._told[self.topic] == Cause.UNAVAILABLE:
            return _NORMAL(language, name=name)
        if state.state not in (STATE_ON, STATE_OFF):
            phrase = _STATE if cause else _NORMAL
            return phrase(language, name=name, state=self._spoken(state.state))
        on = state.state == STATE_ON
        meant = meaning(_sensor_class(state) or "", name, language, on=on)
        return meant or (_PROBLEM if cause else _NORMAL)(language, name=name)

    def _notice(self, cause: Cause | None, state: State | None) -> Notice:
        data, language = self._part.data, self._part.household.language
        name = shorten(state.name if state else self._entity_id, _LONGEST_NAME)
        value = state.state if state else STATE_UNAVAILABLE
        statement = self._statement(name, cause, state)
        level = Level.URGENT if cause is Cause.DANGER else Level(data[CONF_LEVEL])
        if cause is Cause.UNAVAILABLE and level is Level.URGENT:
            # A leak wakes the house. The leak sensor's flat battery does not.
            level = Level.ALERT
        return Notice(
            kind=Kind.ALERT,
            text=sentence(statement, language),
            facts=(statement,),
            level=level if cause else Level.INFO,
            status=Status.DOWN if cause else Status.UP,
            topic=self.topic,
            subject=name,
            fingerprint=cause,
            can_flap=self._can_flap,
            detail=f"{self._entity_id}: {value}",
            digest=data[CONF_DIGEST],
        )

    def _spoken(self, value: str) -> str:
        """Return a state as Home Assistant shows it, if that is in our language."""
        hass = self._part.hass
        if language_of(hass.config.language) != self._part.household.language:
            return value
        entry = er.async_get(hass).async_get(self._entity_id)
        platform, key = (
            (entry.platform, entry.translation_key) if entry else (None, None)
        )
        domain = self._entity_id.partition(".")[0]
        return async_translate_state(hass, value, domain, platform, key, None)


class EntitiesForm(SubentryForm):
    """Adds or changes a set of watched entities."""

    @override
    def fields(self) -> VolDictType:
        return {
            probatio.Required(CONF_NAME): TEXT,
            probatio.Required(CONF_ENTITIES): selector.EntitySelector(
                {"multiple": True}
            ),
            probatio.Optional(
                CONF_FOR, default={"hours": 0, "minutes": 5, "seconds": 0}
            ): selector.DurationSelector(),
            probatio.Optional(CONF_LEVEL, default=Level.ALERT.value): choice(
                Level, "level"
            ),
            probatio.Optional(CONF_DANGERS, default=True): SWITCH,
            probatio.Optional(CONF_STATES): TEXTS,
            probatio.Optional(CONF_UNAVAILABLE, default=True): SWITCH,
            probatio.Optional(CONF_DIGEST, default=True): SWITCH,
        }

    @override
    async def async_check(self, data: dict[str, Any]) -> dict[str, Any]:
        if not data[CONF_ENTITIES]:
            raise InputError("alert_no_entities").at(CONF_ENTITIES)
        states = listed(data.get(CONF_STATES, ()), CONF_STATES, ",、，")
        return data | {CONF_STATES: states}


async def _async_start(part: Part) -> None:
    told = await part.household.journal.async_stored_dict(_TOLD)
    entity_ids = dict.fromkeys(part.data[CONF_ENTITIES])
    watches = [EntityWatch(part, entity_id, told) for entity_id in entity_ids]
    await _async_forget(part.household, part.id, {watch.topic for watch in watches})
    for watch in watches:
        watch.start()


async def _async_forget(
    household: Household, listener_id: str, keep: Collection[str] = ()
) -> None:
    """Drop the faults of entities that are no longer watched."""
    told = await household.journal.async_stored_dict(_TOLD)
    for topic in [x for x in told if x.endswith(f"@{listener_id}") and x not in keep]:
        del told[topic]
    await async_close_faults_of(household, listener_id, keep)


ENTITIES = SubentryType("entities", EntitiesForm, _async_start, _async_forget)
