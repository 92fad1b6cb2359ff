"""An errand's tools. Each only reads, and gives its findings as slots."""

import asyncio
from collections.abc import Iterable
from datetime import timedelta
from functools import partial
import math
from typing import Any

import probatio

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import get_instance
from homeassistant.helpers.translation import async_translate_state
from homeassistant.util import dt as dt_util

from ...desk.editing import is_withheld
from ...desk.recipient import local_time
from ...people.privacy import Viewer
from ...runtime.household import Household
from ...runtime.model import MODEL, ModelError, Request, Tool
from ...text.language import Language, comparable, sentence
from ...text.prompting import DATA_RULE, as_data, inert, slot_name
from ...text.spoken import stamp
from . import lines

MAX_ROWS = 30
LONGEST_ROW = 1000
SEARCH_SECONDS = 60
_CHANGES = 10

_WORD = probatio.Schema({probatio.Optional("word", default=""): str})
_PERIOD = probatio.Schema(
    {
        probatio.Required("entity_id"): str,
        probatio.Optional("hours", default=24): probatio.All(
            probatio.Coerce(int), probatio.Range(1, 168)
        ),
    }
)


class Findings:
    """What one errand has seen. What is meant for other recipients is not shown."""

    def __init__(
        self, household: Household, request: str, asker: str, language: Language
    ) -> None:
        self._household = household
        self._hass = household.hass
        self._language = language
        self._request = request
        self._viewer = Viewer.at(household, asker)
        self._searched: dict[str, Any] | None = None
        self.slots: dict[str, str] = {}
        # What it has read of. Beside either, a model says nothing itself.
        self.has_faults = False
        self.has_notices = False

    def any_in(self, reply: str) -> bool:
        """Return whether a reply gives a finding."""
        return any(f"{{{name}}}" in reply for name in self.slots)

    def tools(self) -> list[Tool]:
        """Return all that the model may call."""
        tools = [
            Tool("open_faults", "Lists the faults that are open.", self._async_faults),
            Tool(
                "find_entities",
                "Gives the state of entities whose name or id holds a word, or of any.",
                self._async_entities,
                _WORD,
            ),
            Tool(
                "past_notices",
                "Lists the latest notices that hold a word, or any.",
                self._async_notices,
                _WORD,
            ),
        ]
        if "recorder" in self._hass.config.components:
            about = "Tells how an entity changed in the last hours."
            tools.append(Tool("entity_history", about, self._async_history, _PERIOD))
        if self._household[MODEL].searches:
            about = "Has the person's request looked up on the web."
            tools.append(Tool("search_web", about, self._async_search))
        return tools

    def faults(self) -> list[str]:
        """Return a sentence for each open fault, or one that there is none."""
        faults = [
            fault
            for fault in self._household.desk.faults.open.values()
            if self._viewer.is_among(fault.audience)
        ]
        self.has_faults = bool(faults)
        quote = self._household.desk.editing.quoting(self._language)
        said = [
            lines.FAULT(
                self._language, since=self._when(each.since), text=quote(each.text)
            )
            for each in [x for x in faults if len(x.text) < LONGEST_ROW // 4][:MAX_ROWS]
        ]
        if more := len(faults) - len(said):
            said.append(lines.MORE_FAULTS(self._language, count=more))
        return [sentence(each, self._language) for each in said] or [
            lines.NO_FAULTS(self._language)
        ]

    async def _async_faults(self, _arguments: dict[str, Any]) -> dict[str, Any]:
        return self._found(self.faults())

    async def _async_entities(self, arguments: dict[str, Any]) -> dict[str, Any]:
        word = comparable(arguments["word"])
        found: list[dict[str, str]] = []
        for count, state in enumerate(self._hass.states.async_all(), 1):
            if word in comparable(f"{state.entity_id} {state.name}") and self._exposed(
                state.entity_id
            ):
                if len(found) == MAX_ROWS:
                    return {"findings": found, "more": "Narrow the word to see others."}
                text = lines.STATE(
                    self._language, name=state.name, state=self._value(state, state)
                )
                found.append(self._slot(text) | {"entity_id": state.entity_id})
            if count % 100 == 0:
                await asyncio.sleep(0)
        return {"findings": found}

    async def _async_notices(self, arguments: dict[str, Any]) -> dict[str, Any]:
        records = []
        async for record in self._household.desk.async_news(arguments["word"]):
            meant = self._viewer.is_among(record.notice.audience)
            if meant and self._viewer.sees_record(record) and not is_withheld(record):
                records.append(record)
            if len(records) == MAX_ROWS:
                break
        self.has_notices |= bool(records)
        return self._found(
            lines.NOTICE(
                self._language, when=self._when(each.posted), text=each.notice.text
            )
            for each in records
            if len(each.notice.text) <= LONGEST_ROW
        )

    async def _async_history(self, arguments: dict[str, Any]) -> dict[str, Any]:
        state, hours = self._hass.states.get(arguments["entity_id"]), arguments["hours"]
        if state is None or not self._exposed(state.entity_id):
            return {"error": "No such entity is exposed."}
        start = dt_util.utcnow() - timedelta(hours=hours)

        def read() -> tuple[list[State], list[State]]:
            from homeassistant.components.recorder import history  # noqa: PLC0415

            states = history.state_changes_during_period(
                self._hass, start, entity_id=state.entity_id, no_attributes=True
            ).get(state.entity_id, [])
            changes = [each for each in states[-_CHANGES:] if each.last_changed > start]
            return changes, sorted(
                filter(_is_number, states), key=lambda s: float(s.state)
            )

        changes, ranked = await get_instance(self._hass).async_add_executor_job(read)
        value, say = partial(self._value, state), self._language
        if ranked:
            low, high = value(ranked[0]), value(ranked[-1])
            return self._found(
                [lines.RANGE(say, name=state.name, hours=hours, low=low, high=high)]
            )
        return self._found(
            lines.CHANGE(
                say,
                name=state.name,
                when=self._when(each.last_changed_timestamp),
                state=value(each),
            )
            for each in changes
        )

    async def _async_search(self, _arguments: dict[str, Any]) -> dict[str, Any]:
        """Search in a run that gets the request alone, so nothing read can leak."""
        if self._searched is None:
            request = Request(
                name="search",
                instructions="Search the web for this request. Answer it in its own "
                "language, in three plain sentences at most, with no links. "
                f"{DATA_RULE}\n{as_data('request', self._request)}",
                web_search=True,
                seconds=SEARCH_SECONDS,
            )
            try:
                text = (await self._household[MODEL].async_ask(request))["text"]
            except ModelError:
                text = ""
            usable = 0 < len(text) <= LONGEST_ROW and "://" not in text
            self._searched = (
                self._found([lines.WEB(self._language, text=text)])
                if usable
                else {"error": "The search failed."}
            )
        return self._searched

    def _found(self, sentences: Iterable[str]) -> dict[str, Any]:
        return {"findings": [self._slot(each) for each in sentences]}

    def _slot(self, text: str) -> dict[str, str]:
        self.slots[name := slot_name(len(self.slots))] = text
        return {"slot": f"{{{name}}}", "says": inert(text)}

    def _exposed(self, entity_id: str) -> bool:
        return async_should_expose(self._hass, "conversation", entity_id)

    def _when(self, timestamp: float) -> str:
        return stamp(local_time(timestamp), dt_util.now(), self._language)

    def _value(self, entity: State, then: State) -> str:
        """Return a state as Home Assistant shows it."""
        if _is_number(then):
            return then.state + (entity.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or "")
        entry = er.async_get(self._hass).async_get(entity.entity_id)
        word = async_translate_state(
            self._hass,
            then.state,
            entity.domain,
            entry.platform if entry else None,
            entry.translation_key if entry else None,
            entity.attributes.get(ATTR_DEVICE_CLASS),
        )
        return f"「{word}」" if self._language == "ja" else word


def _is_number(state: State) -> bool:
    try:
        return math.isfinite(float(state.state))
    except ValueError:
        return False
