"""Watching one entity, or one template, for a problem that lasts."""

import asyncio
from collections.abc import Callable
import time
from typing import NamedTuple

from homeassistant.const import STATE_OFF, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.exceptions import TemplateError
from homeassistant.helpers.event import (
    TrackTemplate,
    TrackTemplateResult,
    async_track_state_change_event,
    async_track_template_result,
)
from homeassistant.helpers.template import Template, result_as_boolean

from ...const import LOGGER
from ...desk.notice import Kind, Level, Notice, Status
from ...runtime.alarm import Alarm
from ...runtime.part import Part
from ...storage.journal import RETRY_SECONDS, NotRecordedError
from ...storage.stored_dict import StoredDict
from ...text.language import sentence
from . import entity_lines as lines, pausing
from .conditions import Cause, Condition, is_machine
from .entity_form import CONF_FOR, CONF_MESSAGE, CONF_TEMPLATE, CONF_UNAVAILABLE
from .lines import LONGEST_DETAIL, LONGEST_MESSAGE
from .settings import CONF_LEVEL, seconds_at
from .text import shorten
from .treatments import CONF_DIGEST, CONF_RECIPIENTS

# Restarts and reconnections are shorter than this.
UNAVAILABLE_SECONDS = 15 * 60
# After a start, an entity has this long to come back, however long it was gone before.
_STARTING_SECONDS = 3 * 60
# It stands for the entity where a template is all that is watched.
TEMPLATE_ALONE = "template.alone"


class Memory(NamedTuple):
    """What outlasts a restart, by topic."""

    # The cause that was told.
    told: StoredDict
    # By cause, the Unix time since which it has held.
    since: StoredDict


class EntityWatch:
    """Opens a fault when an entity has had a problem for long enough, and ends it."""

    def __init__(self, part: Part, entity_id: str, memory: Memory) -> None:
        self._part = part
        self._entity_id = entity_id
        self._told, self._stored_since = memory
        self.topic = f"{entity_id}@{part.id}"
        self._condition = Condition(part.data)
        hold = seconds_at(part.data, CONF_FOR)
        self._holds = {Cause.DANGER: 0.0, Cause.PROBLEM: hold}
        if part.data[CONF_UNAVAILABLE] or STATE_UNAVAILABLE in self._condition.states:
            self._holds[Cause.UNAVAILABLE] = max(hold, UNAVAILABLE_SECONDS)
        self._since: dict[str, float] = dict(memory.since.get(self.topic, {}))
        self._starting_until = time.time() + _STARTING_SECONDS
        self._verdict: bool | TemplateError | None = None
        self._alarm = Alarm(part.hass, self._look)
        self._stops: list[Callable[[], None]] = [self._alarm.cancel]
        self._lock = asyncio.Lock()
        self._can_flap = False

    def start(self) -> None:
        """Look at the entity now, and whenever it changes."""
        hass, faults = self._part.hass, self._part.household.desk.faults
        self._stops += [
            async_track_state_change_event(hass, self._entity_id, self._changed),
            faults.watch(self.topic, self._is_still_so),
        ]
        if source := self._part.data.get(CONF_TEMPLATE):
            tracked = TrackTemplate(
                Template(source, hass), {"entity_id": self._entity_id}
            )
            tracker = async_track_template_result(hass, [tracked], self._judged)
            self._stops.append(tracker.async_remove)
            self._verdict = False
            tracker.async_refresh()
        self._look()

    def stop(self) -> None:
        """Stop looking."""
        while self._stops:
            self._stops.pop()()

    @callback
    def _judged(self, _event: object, results: list[TrackTemplateResult]) -> None:
        result = results[-1].result
        failed = isinstance(result, TemplateError)
        self._verdict = result if failed else result_as_boolean(result)
        self._look()

    @callback
    def _changed(self, event: Event[EventStateChangedData]) -> None:
        if self._verdict is None:
            self._judge(event.data["new_state"])
        else:
            # Its template is told of the same change, perhaps after this.
            self._part.hass.loop.call_soon(self._look)

    def _state(self) -> State | None:
        if self._entity_id == TEMPLATE_ALONE:
            return State(TEMPLATE_ALONE, STATE_OFF, {"friendly_name": self._part.name})
        return self._part.hass.states.get(self._entity_id)

    def _cause(self, state: State | None) -> Cause | None:
        failed = isinstance(self._verdict, TemplateError)
        cause = self._condition.cause(
            state,
            told=self._told.get(self.topic) == Cause.PROBLEM,
            verdict=None if self._verdict is None else self._verdict is True,
        )
        return cause or (Cause.UNAVAILABLE if failed else None)

    def _is_still_so(self) -> bool:
        return self._cause(self._state()) in (Cause.DANGER, Cause.PROBLEM)

    def _look(self) -> None:
        if self._stops:
            self._judge(self._state())

    def _judge(self, state: State | None) -> None:
        cause, starting = self._cause(state), time.time() < self._starting_until
        unknown = state is not None and self._condition.says_nothing(state)
        if cause is not Cause.UNAVAILABLE and not (unknown and starting):
            self._since.pop(Cause.UNAVAILABLE, None)
        if cause:
            # While it is unavailable, a problem's clock runs on underneath.
            self._hold(cause, state)
        elif not unknown:
            self._clear(state, starting=starting)
        if self._since != self._stored_since.get(self.topic, {}):
            if self._since:
                self._stored_since[self.topic] = dict(self._since)
            else:
                del self._stored_since[self.topic]

    def _clear(self, state: State | None, *, starting: bool) -> None:
        if starting and self._verdict is False and self._since and self._is_blind():
            self._alarm.set(self._starting_until)
            return
        self._since.clear()
        if self.topic in self._told or self._lock.locked():
            self._tell(None, state)

    def _is_blind(self) -> bool:
        """Return whether the template reads an entity that is not back yet."""
        hass = self._part.hass
        template = Template(self._part.data[CONF_TEMPLATE], hass)
        read = template.async_render_to_info({"entity_id": self._entity_id}).entities
        return any(
            not (state := hass.states.get(each))
            or state.state in (STATE_UNAVAILABLE, STATE_UNKNOWN)
            for each in read
        )

    def _hold(self, cause: Cause, state: State | None) -> None:
        now = time.time()
        began = state.last_changed_timestamp if state and self._verdict is None else now
        since = self._since[cause] = min(self._since.get(cause, began), now)
        if cause not in self._holds:
            return
        due = since + self._holds[cause]
        if cause is Cause.UNAVAILABLE:
            due = max(due, self._starting_until)
        if due > now:
            self._alarm.set(due)
        else:
            self._tell(cause, state)

    def _tell(self, cause: Cause | None, state: State | None) -> None:
        if self._lock.locked() or self._is_news(cause):
            self._part.create_task(self._async_tell(cause, state), "entity fault")

    async def _async_tell(self, cause: Cause | None, state: State | None) -> None:
        async with self._lock:
            if not self._is_news(cause):
                return
            if cause:
                self._can_flap = (
                    state is None or cause is Cause.UNAVAILABLE or is_machine(state)
                )
            notice = self._notice(cause, state)
            try:
                await pausing.async_post(self._part, notice)
            except NotRecordedError:
                # An urgent one has gone out all the same.
                if notice.level is not Level.URGENT:
                    self._alarm.set(time.time() + RETRY_SECONDS)
                    return
            if cause:
                self._told[self.topic] = cause
            else:
                self._told.pop(self.topic, None)

    def _is_news(self, cause: Cause | None) -> bool:
        told = self._told.get(self.topic)
        if cause is Cause.UNAVAILABLE:
            return told is None
        if cause is None:
            return told is not None
        # It may have been closed by hand while the entity could not be reached.
        return told != cause or self.topic not in self._part.household.desk.faults.open

    def _statement(self, name: str, cause: Cause | None, state: State | None) -> str:
        hass, language = self._part.hass, self._part.household.language
        if state is None or cause is Cause.UNAVAILABLE:
            there = state is not None and state.state != STATE_UNAVAILABLE
            failed = there and isinstance(self._verdict, TemplateError)
            return (lines.UNDECIDED if failed else lines.UNAVAILABLE)(
                language, name=name
            )
        if cause is None and self._told[self.topic] == Cause.UNAVAILABLE:
            return lines.NORMAL(language, name=name)
        if cause is Cause.PROBLEM and (own := self._own_message(name, state)):
            return own
        if self._verdict is not None and cause is not Cause.DANGER:
            return (lines.PROBLEM if cause else lines.NORMAL)(language, name=name)
        condition = self._condition if cause else None
        said = lines.statement(hass, language, name, state, condition)
        if cause is Cause.DANGER and (own := self._own_message(name, state)):
            # The danger itself is always named.
            return sentence(said, language) + " " * (language != "ja") + own
        return said

    def _own_message(self, name: str, state: State) -> str:
        if not (source := self._part.data.get(CONF_MESSAGE)):
            return ""
        hass = self._part.hass
        value = lines.rounded(hass, state)
        variables = {"name": name, "value": value, "entity_id": self._entity_id}
        try:
            text = Template(source, hass).async_render(variables, parse_result=False)
        except TemplateError as err:
            LOGGER.warning("The message of %s fails: %s", self._part.name, err)
            return ""
        return shorten(text.strip(), LONGEST_MESSAGE)

    def _notice(self, cause: Cause | None, state: State | None) -> Notice:
        data, language = self._part.data, self._part.household.language
        name = shorten(state.name if state else self._entity_id, LONGEST_DETAIL)
        value = state.state if state else STATE_UNAVAILABLE
        statement = self._statement(name, cause, state)
        level = Level.URGENT if cause is Cause.DANGER else Level(data[CONF_LEVEL])
        if cause is Cause.UNAVAILABLE and level is Level.URGENT:
            # A leak wakes the house. The leak sensor's flat battery does not.
            level = Level.ALERT
        alone = self._entity_id == TEMPLATE_ALONE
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
            detail=None if alone else f"{self._entity_id}: {value}",
            digest=data[CONF_DIGEST],
            audience=tuple(data.get(CONF_RECIPIENTS, ())),
        )
