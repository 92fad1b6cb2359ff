"""Settings: every subentry by its type, so that a new type needs no page of its own."""

from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN
from ..runtime.household import Household
from ..runtime.lifetimes import features_of
from ..runtime.views import Json, View
from .pauses import pausable
from .pieces import async_pieces


def troubled(household: Household) -> set[object]:
    """Return the ids of the subentries that there is a repair about."""
    return {
        issue.data.get("about")
        for issue in ir.async_get(household.hass).issues.values()
        if issue.domain == DOMAIN and issue.active and issue.data
    }


async def _async_read(household: Household) -> Json:
    pieces, paused = await async_pieces(household, "settings"), household.paused
    # A feature may add pairs of a subentry's id and a line about it, which may be by
    # language, or whether it is paused in a way of its own.
    details = dict(pieces.get("details", ()))
    pauses = {each: each in paused for each in pausable(household)}
    pauses |= pieces.get("pauses", ())
    repairs = troubled(household)
    types = (x.name for feature in features_of(household) for x in feature.subentries)
    return {
        "groups": [
            {
                "type": name,
                "items": [
                    {
                        "id": each.subentry_id,
                        "name": each.title,
                        "detail": details.get(each.subentry_id),
                        "paused": pauses.get(each.subentry_id),
                        "troubled": each.subentry_id in repairs,
                    }
                    for each in household.entry.get_subentries_of_type(name)
                ],
            }
            for name in types
        ]
    }


VIEW = View(_async_read, every=5)
