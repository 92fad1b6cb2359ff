"""Review and Character. What they change, they change through the actions."""

from ..runtime.household import Household
from ..runtime.model import WORDING
from ..wording.const import CONF_REVIEW
from ..wording.review import REVIEW_SECONDS, Scope
from .view import Command, Json, Sources, View

REVIEWS_LISTED = 10


async def _async_read_reviews(household: Household) -> Json:
    reviews = household[WORDING].reviews
    return {
        "scope": household.entry.options.get(CONF_REVIEW, Scope.OFF),
        "seconds": REVIEW_SECONDS,
        "count": reviews.count,
        "oldest": reviews.pending(REVIEWS_LISTED),
    }


def review_sources(household: Household) -> Sources:
    """Return what tells of reviews that begin and end."""
    # One that is withdrawn or expires ends at the desk.
    reviews = (wording.reviews.changed for wording in household.all(WORDING))
    return *reviews, household.desk.changed


def count_reviews(household: Household) -> int:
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


COMMANDS: dict[str, Command] = {"extend_review": _async_extend_review}
VIEWS = {
    "review": View(_async_read_reviews, review_sources),
    "character": View(_async_read_characters, _character_sources, every=10),
}
