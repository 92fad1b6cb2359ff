"""Puts the grammar, the commands and the hook into Assist together."""

from ..runtime.lifetimes import features_of
from ..runtime.part import Part
from ..runtime.protocols import COMMANDS
from .commands import Commands
from .grammar.grammar import Grammar
from .hook import AssistHook


async def async_start(part: Part) -> None:
    """Take the household's sentences until the part stops."""
    voices = [each.voice for each in features_of(part.household) if each.voice]
    commands = Commands(part, await part.hass.async_add_executor_job(Grammar, voices))
    part.on_stop(part.household.offer(COMMANDS, commands))
    AssistHook(part, commands)
