"""Answers about garbage."""

from collections.abc import Sequence
from datetime import date, time, timedelta
from itertools import chain, islice, takewhile

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.event_days import async_event_in
from ....text import spoken
from ....text.errors import InputError
from ....text.language import Language, Phrase
from .. import lines
from ..bins import BINS, Bin
from ..garbage import GARBAGE, local_today
from ..names import matching_names
from ..rules.model import ALL_MONTHS, MonthDay, Nth, OnHoliday, Series, Span, Weekly
from ..schedule import Category
from ..usual import usual_names, usual_thing_in

_MOST_SAID = 5
_A_YEAR = timedelta(366)
_NOON = time(12)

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
    ja="{day}は、「{name}」の収集はありません。", en="{name} is not collected {day}."
)
_YES = Phrase(ja="はい。", en="Yes.")
_THOSE_DAYS = Phrase(ja="その間", en="then")
_INSTEAD = Phrase(ja="{names}の日です。", en="That day is for {names}.")
_NEXT = Phrase(ja="次の「{name}」は{day}です。", en="{name} is next collected {day}.")
_THEN = Phrase(ja="その次は{day}です。", en="After that, it is {day}.")
_DAYS_LEFT = Phrase(ja="あと{count}日です。", en="That is in {count} days.")
_NO_NEXT = Phrase(
    ja="「{name}」の次の収集日は、まだわかりません。",
    en="The next collection of {name} is not known yet.",
)
RULE = Phrase(ja="「{name}」は{rule}です。", en="{name} is collected {rule}.")
FIRST = Phrase(ja="次は{day}です。", en="The next one is {day}.")
_GOES_IN = Phrase(ja="「{item}」は「{bin}」です。", en="{item} goes in {bin}.")
_USUALLY = Phrase(
    ja="「{item}」は、ふつうは{bins}です。", en="As a rule, {item} goes with {bins}."
)
_MORE_ITEMS = Phrase(ja="ほかに{count}件あります。", en="There are {count} more.")
_NOT_LISTED = Phrase(
    ja="「{item}」は分別の一覧に見つかりません。",
    en="“{item}” is not in the town's list.",
)
_NO_EVENT = Phrase(
    ja="その予定は、カレンダーに見つかりません。日付か曜日で聞いてください。",
    en="I cannot find that in the calendar. Ask with its date.",
)
_SERIES = Phrase(ja="{weeks}週ごとの{name}", en="every {weeks} weeks on {name}")
_SET_DATES = Phrase(ja="決まった日付", en="on set dates")
_EXCEPTIONS = Phrase(ja="（例外あり）", en=", with exceptions")
_ANY_DAY = Phrase(
    ja="「{name}」に収集日はなく、いつでも出せます。",
    en="{name} has no collection day; it is taken on any day.",
)
_LONGEST_RULE = 40


def next_days(caller: Caller, category: Category, count: int) -> list[str]:
    """Return a category's next dates in words."""
    upcoming = caller.household[GARBAGE].schedule.upcoming(category, local_today())
    return [
        spoken.day(day, dt_util.now(), caller.language)
        for day in islice(upcoming, count)
    ]


def has_gone(category: Category) -> bool:
    """Tell whether it is surely too late for a collection of today."""
    last = max(category.deadline or _NOON, _NOON)
    return not category.night and dt_util.now().time() > last


def next_lines(
    caller: Caller, category: Category, *, missed: bool = False, count: int = 1
) -> list[str]:
    """Return the next date and, since today's may have gone, the one after it."""
    language = caller.language
    if category.always_open:
        return [_ANY_DAY(language, name=category.name), category.note or ""]
    today = caller.household[GARBAGE].next_date(category) == local_today()
    gone = today and (missed or has_gone(category))
    if not (days := next_days(caller, category, count + today)[gone:]):
        return [_NO_NEXT(language, name=category.name)]
    first = _NEXT(language, name=category.name, day=days[0])
    return [first, *(_THEN(language, day=day) for day in days[1:])]


def matching(caller: Caller, names: Sequence[str]) -> list[Category]:
    """Return every category that the names could mean; a question harms none."""
    garbage = caller.household[GARBAGE]
    by_name = {each.name: each for each in garbage.categories}
    found = [each for name in names for each in matching_names(name, by_name)]
    return [by_name[each] for each in dict.fromkeys(found)] or [garbage.find(names[0])]


def meant(caller: Caller, names: Sequence[str]) -> tuple[Sequence[Category], list[str]]:
    """Return the categories that a question means, and a line for each guess."""
    known = [each.name for each in caller.household[GARBAGE].categories]
    found, said = [], []
    for name in names:
        usual = [] if matching_names(name, known) else usual_names(name, known)
        found += usual or [name]
        if usual:
            bins = spoken.quoted(usual, caller.language)
            said.append(_USUALLY(caller.language, item=name, bins=bins))
    return matching(caller, found), said


def _day_lines(caller: Caller, day: date, *, alone: bool) -> list[str]:
    language, when = caller.language, spoken.day(day, dt_util.now(), caller.language)
    collected, unknown = caller.household[GARBAGE].on(day)
    said = [
        phrase(language, day=when, names=lines.listed(categories, language))
        for phrase, categories in ((_ON_DAY, collected), (_UNKNOWN, unknown))
        if categories and (alone or phrase is _ON_DAY)
    ]
    return said or [_NOTHING(language, day=when)] * alone


def _not_then(caller: Caller, category: Category, days: Sequence[date]) -> list[str]:
    """Say that it is not collected, when it is, and what goes out instead."""
    garbage, language = caller.household[GARBAGE], caller.language
    one = len(days) == 1
    when = (
        spoken.day(days[0], dt_util.now(), language) if one else _THOSE_DAYS(language)
    )
    said = [_NOT_THEN(language, name=category.name, day=when)]
    if others := one and garbage.on(days[0]).collected:
        said.append(_INSTEAD(language, names=lines.listed(others, language)))
    return said + next_lines(caller, category)


async def async_on(
    caller: Caller,
    days: Sequence[date],
    names: Sequence[str] = (),
    only: int | None = None,
    *,
    whether: bool = False,
) -> str:
    """Say what goes out on some days, or whether some categories do.

    `only` picks the first (0) or the last (-1) of their days.
    """
    garbage, language = caller.household[GARBAGE], caller.language
    if not garbage.categories:
        return NONE_YET(language)
    said: list[str] = []
    if names:
        asked, said = meant(caller, names)
        theirs = [d for d in days if any(c in garbage.on(d).collected for c in asked)]
        either = len(names) > 1 and len(days) == 1
        if not (theirs or either) and not any(garbage.on(day).unknown for day in days):
            return caller.join(*said, *_not_then(caller, asked[0], days))
        days = [theirs[only]] if theirs and only is not None else theirs or days
    elif whether and garbage.on(days[0]).collected:
        said.append(_YES(language))
    for day in days:
        said += _day_lines(caller, day, alone=len(days) <= 2)
    if names and days[-1] <= local_today():
        # Whoever asks may have missed it.
        due = (each for each in asked if each in garbage.on(days[-1]).collected)
        missed = days[-1] == local_today()
        said += [x for each in due for x in next_lines(caller, each, missed=missed)]
    if len(days) > 2 and (
        gap := next((d for d in days if garbage.on(d).unknown), None)
    ):
        said.append(_day_lines(caller, gap, alone=True)[-1])
    return caller.join(*said or [_NOTHING_THEN(language)])


async def async_days_off(caller: Caller, days: Sequence[date]) -> str:
    """Say which of some days have no collection, or else what each has."""
    off = [day for day in days if not any(caller.household[GARBAGE].on(day))]
    said = (x for day in off for x in _day_lines(caller, day, alone=True))
    return caller.join(*said) or await async_on(caller, days)


async def async_next(
    caller: Caller,
    names: Sequence[str] = (),
    *,
    missed: bool = False,
    count: int = 1,
    with_rule: bool = False,
) -> str:
    """Say when some categories are next collected or, with none, what comes next."""
    garbage = caller.household[GARBAGE]
    if not garbage.categories:
        return NONE_YET(caller.language)
    if names:
        found, said = meant(caller, names)
        for each in found[:_MOST_SAID]:
            if with_rule and each.rule.on:
                said.append(rule_line(caller, RULE, each))
            said += next_lines(caller, each, missed=missed, count=count)
        return caller.join(*said)
    today = local_today()
    tomorrow = today + timedelta(1)
    later = (
        islice(garbage.schedule.upcoming(c, tomorrow), count)
        for c in garbage.categories
    )
    due = any(not has_gone(each) for each in garbage.on(today).collected)
    days = [today] * due + sorted({*chain(*later)})[:count]
    return await async_on(caller, days or [today])


async def async_days_left(caller: Caller, names: Sequence[str]) -> str:
    """Say the next collection, and count the days to it unless it is at hand."""
    said, garbage = await async_next(caller, names), caller.household[GARBAGE]
    first, *others = meant(caller, names)[0]
    day = None if others or first.always_open else garbage.next_date(first)
    count = (day - local_today()).days if day else 0
    return caller.join(said, _DAYS_LEFT(caller.language, count=count) * (count > 1))


async def async_last_by(caller: Caller, names: Sequence[str], day: date) -> str:
    """Say the last two collections of some categories up to a day."""
    garbage, (asked, said) = caller.household[GARBAGE], meant(caller, names)
    coming = (garbage.schedule.upcoming(each, local_today()) for each in asked)
    days = {x for each in coming for x in takewhile(lambda x: x <= day, each)}
    found = await async_on(caller, sorted(days)[-2:] or [day], [x.name for x in asked])
    return caller.join(*said, found)


async def async_after(caller: Caller, names: Sequence[str], day: date) -> str:
    """Say the first collection of some categories after a day."""
    garbage, (asked, said) = caller.household[GARBAGE], meant(caller, names)
    first = max(day + timedelta(1), local_today())
    days = filter(None, (garbage.schedule.next_date(each, first) for each in asked))
    found = await async_on(caller, sorted({*days}) or [first], [x.name for x in asked])
    return caller.join(*said, found)


async def async_on_event(caller: Caller, words: str, names: Sequence[str]) -> str:
    """Say what goes out on the day of an event."""
    if event := await async_event_in(caller, words, _A_YEAR):
        return await async_on(caller, [event.start.date()], names)
    return _NO_EVENT(caller.language)


def _rule(category: Category, language: Language) -> str:
    """Return a category's collection days."""
    days, today = category.rule, local_today()
    plain = not (
        days.off
        or any(day >= today for day in days.dates)
        or any(not isinstance(x, Span) or x.last >= today for x in days.closed)
        or days.on_holiday is not OnHoliday.COLLECT
        or any(months != ALL_MONTHS for months in days.on.values())
    )
    bounded = days.start or days.end
    if (
        language == "ja"
        and (bounded or not plain)
        and len(category.text) <= _LONGEST_RULE
    ):
        return category.text
    if not days.on:
        return _SET_DATES(language)
    ranked = [(x.weekday, x.nth) for x in days.on if isinstance(x, Nth)]
    ranked += [(x.weekday, 0) for x in days.on if isinstance(x, Weekly)]
    said = spoken.weekdays(ranked, language)
    for cycle in days.on:
        if isinstance(cycle, MonthDay):
            said.append(spoken.month_day(cycle.day, language))
        elif isinstance(cycle, Series):
            name = spoken.weekday(cycle.weekday, language)
            said.append(_SERIES(language, weeks=cycle.weeks, name=name))
    return spoken.listed(said, language) + ("" if plain else _EXCEPTIONS(language))


def rule_line(caller: Caller, phrase: Phrase, category: Category) -> str:
    """Return a phrase with a category's name and days in it."""
    rule = _rule(category, caller.language)
    return phrase(caller.language, name=category.name, rule=rule)


async def async_rules(caller: Caller, names: Sequence[str] = ()) -> str:
    """Say the days of some categories and their next dates, or the days of all."""
    if not (categories := caller.household[GARBAGE].categories):
        return NONE_YET(caller.language)
    if names:
        return await async_next(caller, names, with_rule=True)
    rules = (rule_line(caller, RULE, each) for each in categories if not each.one_off)
    booked = (line for c in categories if c.one_off for line in next_lines(caller, c))
    return caller.join(*rules, *booked)


async def async_item(caller: Caller, item: str) -> str:
    """Say which bin a thing goes in, by the town's list or else by its name."""
    garbage, language = caller.household[GARBAGE], caller.language
    by_name = {each.name: each for each in garbage.categories}
    # 「アマゾンの段ボール」 is cardboard.
    head = item.rpartition("の")[2] or item
    # But a bottle's cap is no bottle.
    head = thing if (thing := usual_thing_in(item)) and thing[-1] in head else head
    named = [by_name[each] for each in matching_names(head, by_name, by_part=False)]
    usual = not matching_names(head, by_name) and usual_names(head, by_name)
    try:
        bins = await caller.household[BINS].async_look_up(item)
    except InputError:
        if len(named) != 1 and not usual:
            raise
        bins = []
    if bins:
        return caller.join(*_bin_lines(caller, bins))
    if usual:
        return await async_next(caller, [head])
    if len(named) != 1:
        return _NOT_LISTED(language, item=item)
    goes = _GOES_IN(language, item=item, bin=named[0].name)
    return caller.join(goes * (item != named[0].name), *next_lines(caller, named[0]))


def _bin_lines(caller: Caller, bins: Sequence[Bin]) -> list[str]:
    language, shown = caller.language, bins[: _MOST_SAID - 2]
    said = [_GOES_IN(language, item=x.item.name, bin=x.item.category) for x in shown]
    if len(bins) > len(shown):
        said.append(_MORE_ITEMS(language, count=len(bins) - len(shown)))
    elif len({each.item.category for each in bins}) == 1 and bins[0].next_date:
        said.append(
            FIRST(language, day=spoken.day(bins[0].next_date, dt_util.now(), language))
        )
    return said + [bins[0].item.note or ""] * (len(bins) == 1)
