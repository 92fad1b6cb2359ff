"""The last collection of the year, and the first of the next."""

from collections.abc import Sequence
from datetime import date, timedelta

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....text import spoken
from ....text.language import Phrase
from .. import lines
from ..garbage import GARBAGE, local_today
from ..rules.model import Span
from .answers import NONE_YET, meant

_MONTH = timedelta(31)
# For this long, 「年明け」 is still the one that has just been.
_HOLIDAYS = timedelta(10)
_LAST = Phrase(
    ja="年内最後の収集は、{day}の{names}です。",
    en="The year's last collection is {names} {day}.",
)
_FIRST = Phrase(
    ja="年明け最初の収集は、{day}の{names}です。",
    en="The new year's first collection is {names} {day}.",
)
_CHECK = Phrase(
    ja="年末年始は日程が変わることがあるので、自治体のお知らせも確認してください。",
    en="Days often change around New Year, so check the town's notice too.",
)


async def async_new_year(caller: Caller, names: Sequence[str]) -> str:
    """Say when collections end and begin again, as far as that is known."""
    garbage, language, today = caller.household[GARBAGE], caller.language, local_today()
    if not garbage.categories:
        return NONE_YET(language)
    asked, said = meant(caller, names) if names else (garbage.categories, [])
    turn = date((today - _HOLIDAYS).year + 1, 1, 1)
    around = await garbage.async_between(Span(turn - _MONTH, turn + _MONTH))
    due = {day: [x for x in found if x in asked] for day, found in around.items()}
    days = sorted(day for day, found in due.items() if found)
    last = [day for day in days if day < turn][-1:] * (today < turn)
    first = [day for day in days if day >= turn][:1]
    for phrase, found in ((_LAST, last), (_FIRST, first)):
        for day in found:
            when = spoken.day(day, dt_util.now(), language)
            said.append(
                phrase(language, day=when, names=lines.listed(due[day], language))
            )
    return caller.join(*said, _CHECK(language))
