"""Turning news of warnings into notices, which no model rewords."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from homeassistant.util.ulid import ulid_now

from ...desk.desk import Desk
from ...desk.notice import Kind, Level, Notice
from ...text.language import Language
from .changes import Change
from .codes import Grade, Product
from .lines import CREDIT, Lines, join
from .memory import Memory, News


def level_of(products: Iterable[Product]) -> Level:
    """Return the level for the gravest of some warnings."""
    grade = max((each.grade for each in products), default=Grade.ADVISORY)
    if grade >= Grade.DANGER:
        return Level.URGENT
    return Level.ALERT if grade is Grade.WARNING else Level.INFO


def credited(sentences: Iterable[str], language: Language) -> str:
    """Return sentences as one line that names the agency."""
    return join([*sentences, CREDIT(language)], language)


def note_news(
    memory: Memory, changes: Sequence[Change], place: str, language: Language
) -> None:
    """Add the line for some changes to what a memory has yet to tell."""
    told = [each.product for each in memory.in_force if each.told]
    level = level_of(each.new for each in changes if each.new)
    if told and level is Level.INFO:
        # Any line may replace a waiting one, so it weighs as much as what still holds.
        level = min(level_of(told), Level.ALERT, key=lambda each: each.rank)
    reach = max(level, Level(memory.peak), key=lambda each: each.rank)
    # A lesser line must not call off an urgent one that is still true.
    supersedes = level is level_of(told)
    text = credited(Lines(place, language).news(changes, told), language)
    memory.untold.append(News(f"weather:{ulid_now()}", text, level, reach, supersedes))
    memory.peak = reach if told else Level.INFO


def official(text: str, level: Level, **fields: Any) -> Notice:
    """Return a notice that goes out exactly as it is."""
    return Notice(
        kind=Kind.WEATHER, level=level, text=text, facts=(text,), reword=False, **fields
    )


def widened(desk: Desk, notice: Notice, reach: str) -> Notice:
    """Address a notice also to those who hear only graver ones, and heard of this."""
    graver = replace(notice, level=Level(reach))
    hearers = {
        each.id: each.policy.wants(notice)
        for each in desk.recipients.values()
        if each.policy and each.policy.wants(graver)
    }
    return notice if all(hearers.values()) else replace(notice, audience=(*hearers,))
