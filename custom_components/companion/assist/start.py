"""Puts the grammar and the commands together."""

from dataclasses import replace
from functools import partial

from homeassistant.components.conversation import ConversationInput

from ..runtime.lifetimes import features_of
from ..runtime.model import TOOLBOX
from ..runtime.part import Part
from ..runtime.validators import async_prepare_times
from .by_sound import Guessed
from .commands import ASSIST_COMMANDS, Commands
from .dialogue import DIALOGUES
from .grammar.grammar import Grammar
from .toolbox import Toolbox


async def async_start(part: Part) -> Commands:
    """Load every feature's sentences, and offer them until the part stops."""
    features = features_of(part.household)

    def load() -> Grammar:
        return Grammar(each.voice for each in features if each.voice)

    commands = Commands(part, await part.hass.async_add_import_executor_job(load))
    part.create_task(async_prepare_times(part.hass), "times")
    part.on_stop(part.household.offer(ASSIST_COMMANDS, commands))
    part.on_stop(part.household.offer(TOOLBOX, partial(Toolbox, commands)))
    return commands


async def async_answer_agent(
    commands: Commands, said: ConversationInput, conversation_id: str
) -> tuple[str, bool] | None:
    """Return the answer to a sentence of ours, and whether it asks back."""
    understood = commands.hear(conversation_id, said.text)
    # A guess gives way to the next agent.
    if understood is None or isinstance(understood[0], Guessed):
        return None
    heard = replace(said, conversation_id=conversation_id)
    answer = await commands.async_answer_assist(heard, *understood)
    return answer, commands.household[DIALOGUES].is_asking(conversation_id)
