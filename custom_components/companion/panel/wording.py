"""Review and Character. What they change, they change through the actions."""

from ..runtime.household import Household
from ..wording.const import CONF_REVIEW
from ..wording.review import REVIEW_SECONDS, Scope
from ..wording.studio import STUDIO
from .view import Command, Json, Sources, View

REVIEWS_LISTED = 10


async def _async_read_reviews(household: Household) -> Json:
    reviews = household[STUDIO].reviews
    return {
        "scope": household.entry.options.get(CONF_REVIEW, Scope.OFF),
        "seconds": REVIEW_SECONDS,
        "count": reviews.count,
        "oldest": reviews.pending(REVIEWS_LISTED),
    }


def review_sources(household: Household) -> Sources:
    """Return what tells of reviews that begin and end."""
    # One that is withdrawn or expires ends at the desk.
    reviews = (studio.reviews.changed for studio in household.all(STUDIO))
    return *reviews, household.desk.changed


def count_reviews(household: Household) -> int:
    """Return how many notices wait for a person."""
    return sum(studio.reviews.count for studio in household.all(STUDIO))


async def _async_read_characters(household: Household) -> Json:
    studio = household[STUDIO]
    lessons = await studio.lessons.async_describe()
    return await studio.async_describe() | {"lessons": lessons}


def _character_sources(household: Household) -> Sources:
    # Saving a file and asking the model are both activity.
    lessons = (studio.lessons.changed for studio in household.all(STUDIO))
    return *lessons, household.activity.changed


async def _async_extend_review(household: Household, notice: str) -> None:
    household[STUDIO].reviews.extend(notice)


COMMANDS: dict[str, Command] = {"extend_review": _async_extend_review}
VIEWS = {
    "review": View(_async_read_reviews, review_sources),
    "character": View(_async_read_characters, _character_sources, every=10),
}
