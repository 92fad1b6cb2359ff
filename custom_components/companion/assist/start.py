"""Puts the voices, the grammar and the commands together, off the event loop."""

from functools import partial

from ..runtime.lifetimes import features_of
from ..runtime.model import TOOLBOX
from ..runtime.part import Part
from ..runtime.written_times import async_prepare_times
from ..text.patterns import compile_deferred
from .commands import ASSIST_COMMANDS, Commands
from .glance import weights
from .grammar.grammar import Grammar
from .late_commands import GRAMMAR
from .situation import Situation
from .toolbox import Toolbox
from .voice import Voice, load_voices


def _ready_grammar(voices: list[Voice]) -> Grammar:
    """Leave no pattern for a sentence to compile on the event loop."""
    grammar = Grammar(voices)
    grammar.prepare()
    weights()
    compile_deferred()
    return grammar


async def async_start(part: Part, situation: Situation) -> Commands:
    """Return the commands, which are offered until the part stops."""
    hass, household = part.hass, part.household
    features = features_of(household)
    voices = await hass.async_add_import_executor_job(load_voices, features)
    if GRAMMAR not in hass.data:
        hass.data[GRAMMAR] = await hass.async_add_executor_job(_ready_grammar, voices)
    await async_prepare_times(hass)
    commands = Commands(part, voices, hass.data[GRAMMAR], situation)
    part.on_stop(household.offer(ASSIST_COMMANDS, commands))
    part.on_stop(household.offer(TOOLBOX, partial(Toolbox, commands)))
    return commands
