"""Asking about garbage."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice

from ...errors import InputError
from ...language import Phrase
from ...sources.garbage import lines
from ...sources.garbage.bins import BINS, Bin
from ...sources.garbage.garbage import GARBAGE, local_today
from ...sources.garbage.names import matching_names
from ...sources.garbage.schedule import Category
from .. import spoken
from ..asking import Asking

_MOST_SAID = 5

NONE_YET = Phrase(
    ja="ゴミの日はまだ登録されていません。「燃えるゴミは毎週月曜と木曜」のように教えてください。",
    en="No garbage days are set yet. "
    "Say, for example, “Recycling is collected every Monday.”",
)
_ON_DAY = Phrase(ja="{day}は{names}の日です。", en="The collection {day} is {names}.")
_NOTHING = Phrase(
    ja="{day}のゴミ収集はありません。", en="There is no collection {day}."
)
_NOTHING_THEN = Phrase(
    ja="その間のゴミ収集はありません。", en="There is no collection then."
)
_UNKNOWN = Phrase(
    ja="{day}の{names}の収集は、まだわかりません。自治体のお知らせを確認してください。",
    en="The collection of {names} {day} is not known yet. Check the town's notice.",
)
_NOT_THEN = Phrase(
    ja="いいえ、「{name}」の収集はありません。", en="No, {name} is not collected then."
)
_NEXT = Phrase(ja="次の「{name}」は{day}です。", en="{name} is next collected {day}.")
_THEN = Phrase(ja="その次は{day}です。", en="After that, it is {day}.")
_NO_NEXT = Phrase(
    ja="「{name}」の次の収集日は、まだわかりません。",
    en="The next collection of {name} is not known yet.",
)
RULE = Phrase(ja="「{name}」は{rule}です。", en="{name} is collected {rule}.")
FIRST = Phrase(ja="次は{day}です。", en="The next one is {day}.")
_GOES_IN = Phrase(ja="「{item}」は「{bin}」です。", en="{item} goes in {bin}.")
_MORE_ITEMS = Phrase(ja="ほかに{count}件あります。", en="There are {count} more.")
_NOT_LISTED = Phrase(
    ja="「{item}」は分別の一覧に見つかりません。",
    en="“{item}” is not in the town's list.",
)


def next_days(asking: Asking, category: Category, count: int) -> list[str]:
    """Return a category's next dates in words."""
    upcoming = asking.household[GARBAGE].schedule.upcoming(category, local_today())
    return [spoken.day(day, asking.language) for day in islice(upcoming, count)]


def next_lines(asking: Asking, category: Category) -> list[str]:
    """Return the next date and, since today's may have gone, the one after it."""
    language = asking.language
    today = asking.household[GARBAGE].next_date(category) == local_today()
    if not (days := next_days(asking, category, 1 + today)):
        return [_NO_NEXT(language, name=category.name)]
    first = _NEXT(language, name=category.name, day=days[0])
    return [first, *(_THEN(language, day=day) for day in days[1:])]


def matching(asking: Asking, names: Sequence[str]) -> list[Category]:
    """Return every category that the names could mean; a question harms none."""
    garbage = asking.household[GARBAGE]
    by_name = {each.name: each for each in garbage.categories}
    found = [each for name in names for each in matching_names(name, by_name)]
    return [by_name[each] for each in dict.fromkeys(found)] or [garbage.find(names[0])]


def _day_lines(asking: Asking, day: date, *, alone: bool) -> list[str]:
    language, when = asking.language, spoken.day(day, asking.language)
    collected, unknown = asking.household[GARBAGE].on(day)
    said = [
        phrase(language, day=when, names=lines.listed(categories, language))
        for phrase, categories in ((_ON_DAY, collected), (_UNKNOWN, unknown))
        if categories and (alone or phrase is _ON_DAY)
    ]
    return said or [_NOTHING(language, day=when)] * alone


async def async_on(
    asking: Asking, days: Sequence[date], names: Sequence[str] = ()
) -> str:
    """Say what goes out on some days, or whether some categories do."""
    garbage, language = asking.household[GARBAGE], asking.language
    if not garbage.categories:
        return NONE_YET(language)
    said: list[str] = []
    if names:
        asked = matching(asking, names)
        theirs = [d for d in days if any(c in garbage.on(d).collected for c in asked)]
        if not theirs and not any(garbage.on(day).unknown for day in days):
            no = _NOT_THEN(language, name=asked[0].name)
            return asking.join(no, *next_lines(asking, asked[0]))
        days = theirs or days
    for day in days:
        said += _day_lines(asking, day, alone=len(days) <= 2)
    if len(days) > 2 and (
        gap := next((d for d in days if garbage.on(d).unknown), None)
    ):
        said.append(_day_lines(asking, gap, alone=True)[-1])
    return asking.join(*said or [_NOTHING_THEN(language)])


async def async_next(asking: Asking, names: Sequence[str] = ()) -> str:
    """Say when some categories are next collected or, with none, what comes next."""
    garbage = asking.household[GARBAGE]
    if not garbage.categories:
        return NONE_YET(asking.language)
    if names:
        found = matching(asking, names)[:_MOST_SAID]
        return asking.join(
            *(line for each in found for line in next_lines(asking, each))
        )
    today = local_today()
    later = (
        garbage.schedule.next_date(c, today + timedelta(1)) for c in garbage.categories
    )
    days = [today] * bool(garbage.on(today).collected) + sorted(filter(None, later))[:1]
    return await async_on(asking, days or [today])


def rule_line(asking: Asking, phrase: Phrase, category: Category) -> str:
    """Return a phrase with a category's name and days in it."""
    rule = spoken.rule(category, asking.language)
    return phrase(asking.language, name=category.name, rule=rule)


async def async_rules(asking: Asking) -> str:
    """Say every category's days."""
    if not (categories := asking.household[GARBAGE].categories):
        return NONE_YET(asking.language)
    rules = (rule_line(asking, RULE, each) for each in categories)
    return asking.join(*rules)


async def async_item(asking: Asking, item: str) -> str:
    """Say which bin a thing goes in, by the town's list or else by its name."""
    garbage, language = asking.household[GARBAGE], asking.language
    by_name = {each.name: each for each in garbage.categories}
    named = [by_name[each] for each in matching_names(item, by_name, by_part=False)]
    try:
        bins = await asking.household[BINS].async_look_up(item)
    except InputError:
        if len(named) != 1:
            raise
        bins = []
    if bins:
        return asking.join(*_bin_lines(asking, bins))
    if len(named) != 1:
        return _NOT_LISTED(language, item=item)
    goes = _GOES_IN(language, item=item, bin=named[0].name)
    return asking.join(goes, *next_lines(asking, named[0]))


def _bin_lines(asking: Asking, bins: Sequence[Bin]) -> list[str]:
    language, shown = asking.language, bins[: _MOST_SAID - 2]
    said = [_GOES_IN(language, item=x.item.name, bin=x.item.category) for x in shown]
    if len(bins) > len(shown):
        said.append(_MORE_ITEMS(language, count=len(bins) - len(shown)))
    elif len({each.item.category for each in bins}) == 1 and bins[0].next_date:
        said.append(FIRST(language, day=spoken.day(bins[0].next_date, language)))
    return said + [bins[0].item.note or ""] * (len(bins) == 1)
