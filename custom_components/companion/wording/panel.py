"""Review and Character.

A proposal is decided by a command and no action, so that no automation can approve one.
"""

from ..desk.notice import Emotion, Motion
from ..desk.record import Record
from ..runtime.household import Household
from ..runtime.model import WORDING
from ..runtime.protocols import PROPOSALS
from ..runtime.views import (
    Blueprint,
    Content,
    Json,
    Piece,
    Sources,
    View,
)
from ..text.errors import InputError
from .characters import CONF_STYLE, style_of
from .occasions import TAGS
from .phrasebook import checked
from .review import CONF_REVIEW, NOTE as REVIEW_NOTE, REVIEW_SECONDS, Scope
from .style import Style
from .wording import NOTE as WORDING_NOTE

REVIEWS_LISTED = 10
_CHOICES = {"tags": TAGS, "emotions": tuple(Emotion), "motions": tuple(Motion)}


async def _async_read_reviews(household: Household) -> Json:
    reviews = household[WORDING].reviews
    return {
        "scope": household.entry.options.get(CONF_REVIEW, Scope.OFF),
        "seconds": REVIEW_SECONDS,
        "count": reviews.count,
        "oldest": reviews.pending(REVIEWS_LISTED),
        "proposals": _proposals(household),
    }


def _proposals(household: Household) -> list[Json]:
    return [each for source in household.all(PROPOSALS) for each in source.pending()]


def _review_sources(household: Household) -> Sources:
    """Return what tells of reviews that begin and end."""
    # One that is withdrawn or expires ends at the desk.
    reviews = (wording.reviews.changed for wording in household.all(WORDING))
    proposals = (each.changed for each in household.all(PROPOSALS))
    return *reviews, *proposals, household.desk.changed


def _count(household: Household) -> int:
    """Return how many notices wait for a person."""
    return sum(wording.reviews.count for wording in household.all(WORDING))


def _badge(household: Household) -> int:
    return _count(household) + len(_proposals(household))


async def _async_read_characters(household: Household) -> Json:
    wording = household[WORDING]
    lessons = await wording.lessons.async_describe()
    return await wording.async_describe() | {"lessons": lessons, "choices": _CHOICES}


def _character_sources(household: Household) -> Sources:
    # Saving a file and asking the model are both activity.
    lessons = (wording.lessons.changed for wording in household.all(WORDING))
    return *lessons, household.activity.changed


async def _async_extend_review(household: Household, notice: str) -> None:
    household[WORDING].reviews.extend(notice)


async def _async_decide_proposal(
    household: Household, proposal: str, approve: bool, text: str | None = None
) -> None:
    for source in household.all(PROPOSALS):
        if any(each["id"] == proposal for each in source.pending()):
            return await source.async_decide(proposal, approve=approve, text=text)
    raise InputError("not_proposed")


async def _async_propose_lines(household: Household, character: str) -> Json:
    wording = household[WORDING]
    found = wording.characters.find(character)
    return {"count": await wording.proposed.async_propose(found)}


async def _async_draft_soul(household: Household, character: str, rules: str) -> Json:
    wording = household[WORDING]
    found = wording.characters.find(character)
    return {"text": await wording.proposed.async_draft_soul(found, rules)}


async def _async_write_line(
    household: Household, character: str, line: str | None = None, **fields: str
) -> None:
    entry, found = checked(**fields), household[WORDING].characters.find(character)
    await found.async_change_lines(lambda book: book.adding(entry, line))


async def _async_remove_line(household: Household, character: str, line: str) -> None:
    found = household[WORDING].characters.find(character)
    await found.async_change_lines(lambda book: book.removing(line))


async def _async_undo_line(household: Household, character: str, line: str) -> None:
    found = household[WORDING].characters.find(character)
    await found.async_change_lines(lambda book: book.undoing(line))


async def _async_choose_style(household: Household, style: str) -> None:
    if style not in Style:
        raise InputError("panel_gone")
    options = {**household.entry.options, CONF_STYLE: style}
    household.hass.config_entries.async_update_entry(household.entry, options=options)


def _attempts(_household: Household, record: Record) -> list[Json]:
    return [dict(each) for each in record.notes.get(WORDING_NOTE, {}).values()]


def _verdict(_household: Household, record: Record) -> Json:
    review = record.notes.get(REVIEW_NOTE, {})
    return {key: review.get(key) for key in ("outcome", "comment")}


CONTENT = Content(
    views={
        "review": View(_async_read_reviews, _review_sources),
        "character": View(_async_read_characters, _character_sources, every=10),
    },
    commands={
        "choose_style": _async_choose_style,
        "extend_review": _async_extend_review,
        "decide_proposal": _async_decide_proposal,
        "propose_lines": _async_propose_lines,
        "draft_soul": _async_draft_soul,
        "write_line": _async_write_line,
        "remove_line": _async_remove_line,
        "undo_line": _async_undo_line,
    },
    pieces=(
        # The overview's keys are the badges on the tabs.
        Piece("overview", "review", _badge, _review_sources, blank=0),
        # More can wait for a person than the activity remembers.
        Piece("board", "in_review", _count, blank=0),
        Piece("first_run", "style", lambda x: style_of(x.entry.options)),
        Piece("first_run", "styles", lambda _: list(Style), blank=[]),
        Piece("notice", "wording", _attempts, blank=[]),
        Piece("notice", "review", _verdict, blank={}),
    ),
    blueprints=(Blueprint("review_on_phone", rank=50, phone_input="phone"),),
)
