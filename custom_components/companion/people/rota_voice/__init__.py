"""Sentences and tools about whose turn it is."""

from homeassistant.helpers import config_validation as cv

from ...assist.voice import Tool, Voice, optional
from ..rotas import ROTAS
from . import sentences, turns

VOICE = Voice(
    __name__,
    topic="whose turn a chore is",
    tools={
        "get_turns": Tool(
            "Whose turn each chore that has a rota is.",
            lambda caller, date=None: turns.async_whose(
                caller, caller.household[ROTAS].shared(), [date] if date else []
            ),
            optional("date", "YYYY-MM-DD; leave it out for the next", cv.date),
        )
    },
    priority=2,
    is_firm=True,
    before_frames=(sentences.read,),
    cues="番|交互|係|誰|だれ|ばん|担当|[代替変]わっ|かわっ|交[代替換]|turn",
    reads=(turns.async_whose, turns.async_not_by_voice),
    reported=(turns.async_swap,),
    changes=(turns.async_swap,),
)
