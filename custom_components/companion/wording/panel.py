"""Review and Character. What they change, they change through the actions."""

from ..desk.record import Record
from ..runtime.household import Household
from ..runtime.model import WORDING
from ..runtime.views import (
    Blueprint,
    Content,
    Json,
    Piece,
    Sources,
    View,
)
from .review import CONF_REVIEW, NOTE as REVIEW_NOTE, REVIEW_SECONDS, Scope
from .wording import NOTE as WORDING_NOTE

REVIEWS_LISTED = 10


async def _async_read_reviews(household: Household) -> Json:
    reviews = household[WORDING].reviews
    return {
        "scope": household.entry.options.get(CONF_REVIEW, Scope.OFF),
        "seconds": REVIEW_SECONDS,
        "count": reviews.count,
        "oldest": reviews.pending(REVIEWS_LISTED),
    }


def _review_sources(household: Household) -> Sources:
    """Return what tells of reviews that begin and end."""
    # One that is withdrawn or expires ends at the desk.
    reviews = (wording.reviews.changed for wording in household.all(WORDING))
    return *reviews, household.desk.changed


def _count(household: Household) -> int:
    """Return how many notices wait for a person."""
    return sum(wording.reviews.count for wording in household.all(WORDING))


async def _async_read_characters(household: Household) -> Json:
    wording = household[WORDING]
    lessons = await wording.lessons.async_describe()
    return await wording.async_describe() | {"lessons": lessons}


def _character_sources(household: Household) -> Sources:
    # Saving a file and asking the model are both activity.
    lessons = (wording.lessons.changed for wording in household.all(WORDING))
    return *lessons, household.activity.changed


async def _async_extend_review(household: Household, notice: str) -> None:
    household[WORDING].reviews.extend(notice)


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
    commands={"extend_review": _async_extend_review},
    pieces=(
        # The overview's keys are the badges on the tabs.
        Piece("overview", "review", _count, _review_sources, blank=0),
        # More can wait for a person than the activity remembers.
        Piece("board", "in_review", _count, blank=0),
        Piece("notice", "wording", _attempts, blank=[]),
        Piece("notice", "review", _verdict, blank={}),
    ),
    blueprints=(Blueprint("review_on_phone", rank=50, phone_input="phone"),),
)
