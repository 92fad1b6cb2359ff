"""The model that the options choose, with a deadline and a daily budget."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
import json
from typing import TYPE_CHECKING, Any

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ...const import LOGGER
from ...runtime.forms import ADDRESS, SECRET, TEXT, folded
from ...runtime.late import LateModule, async_load
from ...runtime.model import Failure, ModelError, Request
from ...runtime.part import Part
from ...runtime.validators import narrow, token, web_address
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError

if TYPE_CHECKING:
    from . import ai_task, claude
else:
    claude = LateModule(__package__, "claude")
    ai_task = LateModule(__package__, "ai_task")


CONF_AI_TASK = "ai_task_entity"
CONF_CLAUDE_KEY = "claude_api_key"
CONF_CLAUDE_MODEL = "claude_model"
CONF_CLAUDE_URL = "claude_url"
CONF_WEB_SEARCH = "web_search"
CONF_DAILY_CALLS = "daily_calls"

CLAUDE_MODEL = "claude-haiku-5-5"
CLAUDE_URL = "https://api.anthropic.com"
DAILY_CALLS = 500
FAILURES_FOR_REPAIR = 5
LONGEST_ANSWER = 20_000
_ISSUES = ("model_key_rejected", "model_failing", "model_budget_spent")

_CALLS = selector.NumberSelector(
    {"min": 1, "max": 100_000, "mode": selector.NumberSelectorMode.BOX}
)
MODEL_FIELDS: VolDictType = {
    probatio.Optional(CONF_AI_TASK): selector.EntitySelector({"domain": "ai_task"}),
    probatio.Optional(CONF_DAILY_CALLS, default=DAILY_CALLS): _CALLS,
    **folded(
        "claude",
        {
            probatio.Optional(CONF_CLAUDE_KEY): SECRET,
            probatio.Optional(CONF_CLAUDE_MODEL, default=CLAUDE_MODEL): TEXT,
            probatio.Optional(
                CONF_WEB_SEARCH, default=False
            ): selector.BooleanSelector(),
            probatio.Optional(CONF_CLAUDE_URL, default=CLAUDE_URL): ADDRESS,
        },
    ),
}


def check_options(options: Mapping[str, Any]) -> None:
    """Refuse two models, and Claude settings that cannot work."""
    if not (key := options.get(CONF_CLAUDE_KEY)):
        return
    if options.get(CONF_AI_TASK):
        raise InputError("two_models")
    if not token(key, CONF_CLAUDE_KEY):
        raise InputError("invalid_token")
    web_address(options[CONF_CLAUDE_URL], CONF_CLAUDE_URL)


async def async_verify(
    hass: HomeAssistant, options: Mapping[str, Any], before: Mapping[str, Any]
) -> None:
    """Try Claude's settings, if they are new."""
    if (settings := _claude_settings(options))[0] and settings != _claude_settings(
        before
    ):
        await claude.async_check_key(hass, *settings)


def _claude_settings(options: Mapping[str, Any]) -> tuple[str, str, str]:
    return (
        token(options.get(CONF_CLAUDE_KEY) or "", CONF_CLAUDE_KEY),
        narrow(options.get(CONF_CLAUDE_URL, CLAUDE_URL)),
        narrow(options.get(CONF_CLAUDE_MODEL, CLAUDE_MODEL)),
    )


class ChosenModel:
    """Offered as `MODEL`."""

    def __init__(self, part: Part, usage: StoredDict) -> None:
        self._part = part
        self._usage = usage
        self._failures = 0
        self._claude: dict[tuple[str, str, str], claude.Claude] = {}

    @property
    def _options(self) -> Mapping[str, Any]:
        return self._part.household.entry.options

    @property
    def chosen(self) -> bool:
        """Return whether the household has a model."""
        options = self._options
        return bool(options.get(CONF_AI_TASK) or options.get(CONF_CLAUDE_KEY))

    @property
    def searches(self) -> bool:
        """Return whether it may search the web, which only Claude can."""
        options = self._options
        return bool(options.get(CONF_WEB_SEARCH) and options.get(CONF_CLAUDE_KEY))

    @property
    def budget(self) -> int:
        """Return how many runs a day may have."""
        return int(self._options.get(CONF_DAILY_CALLS, DAILY_CALLS))

    @property
    def calls_today(self) -> int:
        """Return how many runs today has had."""
        calls: int = self._usage.get(dt_util.now().date().isoformat(), 0)
        return calls

    def follow_options(self) -> None:
        """Drop the repairs about a model that is no longer chosen."""
        if not self.chosen:
            self._clear_issues()

    async def async_ask(self, request: Request) -> dict[str, str]:
        """Return the answer's `text` and fields, or raise `ModelError`."""
        if not self.chosen:
            raise ModelError("no_model")
        self._spend()
        try:
            async with asyncio.timeout(request.seconds):
                answer = await (await self._async_backend()).async_run(request)
        except ModelError as err:
            if err.reason != "refusal":
                self._failed(err.reason, err)
            raise
        except Exception as err:
            reason: Failure = (
                "timeout" if isinstance(err, TimeoutError) else "unavailable"
            )
            self._failed(reason, err)
            raise ModelError(reason) from err
        self._failures = 0
        self._clear_issues()
        return _fields(answer)

    async def _async_backend(self) -> ai_task.AiTask | claude.Claude:
        options, hass = self._options, self._part.hass
        if entity_id := options.get(CONF_AI_TASK):
            await async_load(ai_task)
            return ai_task.AiTask(hass, entity_id)
        settings = _claude_settings(options)
        await async_load(claude)
        if settings not in self._claude:
            self._claude = {settings: claude.Claude(hass, *settings)}
        return self._claude[settings]

    def _spend(self) -> None:
        if (calls := self.calls_today) >= self.budget:
            self._part.raise_issue("model_budget_spent", {"calls": str(self.budget)})
            raise ModelError("budget")
        if not calls:
            self._usage.clear()
        self._usage[dt_util.now().date().isoformat()] = calls + 1

    def _failed(self, reason: Failure, error: Exception) -> None:
        self._failures += 1
        if self._failures == 1:
            LOGGER.warning("Could not reach the model: %r", error)
        if reason == "key_rejected":
            self._part.raise_issue("model_key_rejected")
        elif self._failures == FAILURES_FOR_REPAIR:
            self._part.raise_issue("model_failing")

    def _clear_issues(self) -> None:
        for key in _ISSUES:
            self._part.clear_issue(key)


def _fields(answer: object) -> dict[str, str]:
    """Read an answer as fields. A model that ignores the structure gives bare text."""
    if isinstance(answer, str):
        text = answer[:LONGEST_ANSWER].strip()
        answer = {"text": text}
        with suppress(ValueError, RecursionError):
            parsed = json.loads(text.strip("`").removeprefix("json"))
            answer = parsed if isinstance(parsed, dict) else answer
    found = answer.items() if isinstance(answer, Mapping) else ()
    return {"text": ""} | {
        name: value[:LONGEST_ANSWER].encode(errors="backslashreplace").decode()
        for name, value in found
        if isinstance(value, str)
    }
