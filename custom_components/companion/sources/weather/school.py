"""Saying in the morning whether a warning that closes school is in force."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from hashlib import sha256

from homeassistant.util import dt as dt_util

from ...desk.desk import Posted
from ...desk.notice import Level
from ...runtime.household import Household
from .codes import UNKNOWN, Grade
from .lines import ASK_THE_SCHOOL, Lines
from .places import PLACES
from .telling import credited, official

# By then everyone has left, or stayed.
LIFE = timedelta(hours=2)


def _is_working_day(day: date) -> bool:
    import holidays  # noqa: PLC0415 - few households need it

    return holidays.country_holidays("JP").is_working_day(day)


async def async_announce(
    household: Household,
    *,
    hazards: Collection[str],
    name: str | None,
    due: time | None,
    say_none: bool,
    audience: tuple[str, ...],
) -> Posted | None:
    """Post the answer on a working day, once for each time that it is due."""
    now, language = dt_util.now(), household.language
    at = datetime.combine(now, due or time(now.hour, now.minute), now.tzinfo)
    if not at <= now < at + LIFE or not await household.hass.async_add_executor_job(
        _is_working_day, now.date()
    ):
        return None
    places = await household[PLACES].async_fresh(name)
    said, closing = [], False
    for place in places:
        lines = Lines(place.label, language)
        chosen = [
            each
            for each in place.products
            if each.grade > Grade.WARNING
            or (each.grade is Grade.WARNING and each.hazard in (*hazards, UNKNOWN))
        ]
        closing |= bool(chosen) or not place.known
        if not place.known:
            said += lines.not_known(chosen)
        elif chosen:
            said += lines.state(chosen)
        elif say_none:
            said += lines.none_for_school()
    if not said:
        return None
    about = (*(each.area for each in places), *sorted(hazards), *sorted(audience))
    return await household.desk.async_post(
        official(
            credited(said + [ASK_THE_SCHOOL(language)] * closing, language),
            Level.ALERT if closing else Level.INFO,
            key=f"school:{at.isoformat()}:{sha256(repr(about).encode()).hexdigest()}",
            expires=at + LIFE,
            audience=audience,
            chosen_time=True,
        )
    )
