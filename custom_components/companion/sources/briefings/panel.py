"""Briefings in the panel: the blueprints that say when."""

from ...runtime.views import Blueprint, Content

CONTENT = Content(
    blueprints=(
        Blueprint("morning_greeting", rank=20),
        Blueprint("evening_briefing", rank=25),
        Blueprint("idle_chat", rank=30),
    )
)
