"""What the frame around every view shows."""

from ..runtime.household import Household
from .recipients import Condition, condition_of, health_sources
from .view import Json, Sources, View
from .wording import count_reviews, review_sources


async def _async_read(household: Household) -> Json:
    recipients = household.desk.recipients.values()
    conditions = [condition_of(household, each) for each in recipients]
    return {
        "entry_id": household.entry.entry_id,
        "empty": not household.entry.subentries,
        "badges": {
            "review": count_reviews(household),
            "recipients": conditions.count(Condition.FAILING),
        },
    }


def _sources(household: Household) -> Sources:
    return *review_sources(household), *health_sources(household)


VIEWS = {"overview": View(_async_read, _sources)}
