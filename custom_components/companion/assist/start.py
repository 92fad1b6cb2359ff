"""Puts the grammar, the commands and the hook into Assist together."""

from functools import partial

from ..const import LOGGER
from ..runtime.late import LateModule
from ..runtime.lifetimes import features_of
from ..runtime.model import TOOLBOX
from ..runtime.part import Part
from ..runtime.protocols import COMMANDS
from .commands import ASSIST_COMMANDS, FAILED, Commands
from .grammar.grammar import Grammar
from .toolbox import Toolbox
from .voice import load_voices
from .warm_up import WarmUp


async def async_start(part: Part) -> None:
    """Take the household's sentences until the part stops."""
    features = features_of(part.household)
    voices = await part.hass.async_add_import_executor_job(load_voices, features)
    grammar = await part.hass.async_add_executor_job(Grammar, voices)
    stored = await part.household.journal.async_stored_dict("sentences", later=True)
    commands = Commands(part, voices, grammar, WarmUp(part, grammar, stored))
    part.on_stop(part.household.offer(COMMANDS, commands))
    part.on_stop(part.household.offer(ASSIST_COMMANDS, commands))
    part.on_stop(part.household.offer(TOOLBOX, partial(Toolbox, commands)))
    try:
        hook = await LateModule(__package__, "hook").async_import()
        hook.AssistHook(part, commands)
    except Exception:
        # It alone uses core's insides. The agent and typed chat go on without it.
        LOGGER.exception("Could not hook into Assist")
        part.raise_issue(FAILED)
