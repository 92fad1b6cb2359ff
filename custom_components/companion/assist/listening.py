"""Puts the grammar, the commands and the ear together."""

from ..part import Part
from ..protocols import COMMANDS
from .commands import Commands
from .ear import Ear
from .grammar.grammar import Grammar


async def async_listen(part: Part) -> None:
    """Take the household's sentences until the part stops."""
    commands = Commands(part, await part.hass.async_add_executor_job(Grammar))
    part.on_stop(part.household.offer(COMMANDS, commands))
    Ear(part, commands)
