"""Voice: the household's sentences, for Assist and for typed chat."""

from ..feature import Feature
from ..part import Part
from ..protocols import COMMANDS
from .commands import Commands
from .ear import Ear
from .grammar.grammar import Grammar


async def _async_start(part: Part) -> None:
    commands = Commands(part, await part.hass.async_add_executor_job(Grammar))
    part.on_stop(part.household.offer(COMMANDS, commands))
    Ear(part, commands)


FEATURE = Feature(start=_async_start)
