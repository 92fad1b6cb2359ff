"""Telling whose turn it has become."""

from collections.abc import Mapping
from datetime import date

from homeassistant.util import dt as dt_util

from ..desk.notice import Kind, Notice
from ..runtime.household import Household
from ..text import spoken
from ..text.language import Language, Phrase
from .person import Person
from .rotas import Chore

_TURN = Phrase(
    ja="{day}の{name}は、{who}の番です。", en="{name} {day} is {who}'s turn."
)
SWAPPED = Phrase(ja="当番を代わりました。", en="The turns have changed.")


def whose_turn(chore: Chore, day: date, person: Person, language: Language) -> str:
    """Return the sentence that gives one day's turn."""
    when = spoken.day(day, dt_util.now(), language)
    return _TURN(language, day=when, name=chore.name, who=person.name)


async def async_announce_swap(
    household: Household,
    chore: Chore,
    changes: Mapping[date, Person],
    asker: Person | None,
) -> None:
    """Tell those who have a new turn, since its reminder may have gone already."""
    language = household.language
    others = (each.id for each in changes.values() if each != asker)
    if audience := household.desk.reached(others):
        said = (whose_turn(chore, day, who, language) for day, who in changes.items())
        text = ("" if language == "ja" else " ").join([SWAPPED(language), *said])
        await household.desk.async_post(
            Notice(kind=Kind.MESSAGE, text=text, audience=audience, reword=False)
        )
