"""Changes to single days: a collection is off, moved or booked, or moves for good."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.dialogue import ask, confirm
from ....assist.grammar.sentence import IDLE, Request, Sentence
from ....text import spoken
from ....text.errors import InputError
from ....text.language import Phrase
from ....text.tokens import kinds_of
from .. import lines
from ..garbage import GARBAGE, local_today
from ..names import matching_names
from ..rules.canonical import canonical
from ..rules.model import Span
from ..schedule import Category
from .answers import NONE_YET, async_on, matching, meant, next_lines
from .hearsay import DAYS, days_to_come
from .undoing import CATEGORIES

_SKIPPED = Phrase(
    ja="{day}の{names}は、休みにしました。", en="Noted: no collection of {names} {day}."
)
_ADDED = Phrase(
    ja="{day}に{names}の収集を入れました。", en="I added a collection of {names} {day}."
)
_MOVED = Phrase(
    ja="{day}の{names}を、{to}に移しました。",
    en="{names} is now collected {to}, not {day}.",
)
_NOT_CHANGED = Phrase(ja="何も変えていません。", en="Nothing has changed.")
_WHICH_DAY = Phrase(ja="どの日の収集ですか？", en="Which day's collection is that?")
_IS_IT_OFF = Phrase(
    ja="{day}の{names}の収集が休み、ということですか？",
    en="Do you mean that {names} is not collected {day}?",
)
_THOSE = Phrase(ja="その収集を休みにしますか？", en="Shall I call that off?")
_FROM_THEN = Phrase(
    ja="「{name}」は、{day}から{rule}に変更しました。",
    en="Starting {day}, {name} is collected {rule}.",
)


def _day(caller: Caller, day: date) -> str:
    return spoken.day(day, dt_util.now(), caller.language)


def _line(
    caller: Caller, phrase: Phrase, day: date, which: Sequence[Category], to: str = ""
) -> str:
    names = lines.listed(which, caller.language)
    return phrase(caller.language, day=_day(caller, day), names=names, to=to)


def _due(
    caller: Caller, days: Sequence[date], names: Sequence[str]
) -> dict[date, list[Category]]:
    """Return the collections that are meant: on those days, or else the next."""
    garbage = caller.household[GARBAGE]
    asked = matching(caller, names) if names else garbage.categories
    days = days or sorted(filter(None, map(garbage.next_date, asked)))[:1]
    due = {day: [c for c in garbage.on(day).collected if c in asked] for day in days}
    return {day: categories for day, categories in due.items() if categories}


def _ask_day(
    caller: Caller, among: Iterable[date], change: Callable[..., Request]
) -> str:
    def read(reply: Sentence) -> Request | None:
        tokens = reply.only(0, None, DAYS) or []
        days = days_to_come(reply, tokens)
        if len(days) == 1 and kinds_of(tokens) <= {"WEEKDAY", "ON", *IDLE}:
            # 「金曜」 is that of the week which was spoken of.
            days = [x for x in among if x.weekday() == days[0].weekday()] or days
        return change(days=days) if days else None

    said = (each(caller.language) for each in (_NOT_CHANGED, _WHICH_DAY))
    return ask(caller, caller.join(*said), read)


@CATEGORIES
async def async_skip(caller: Caller, days: Sequence[date], names: Sequence[str]) -> str:
    """Call off the collections of some days."""
    garbage, said = caller.household[GARBAGE], []
    asked, guesses = meant(caller, names) if names else ((), [])
    if guesses and _due(caller, days, names := [each.name for each in asked]):
        question = caller.join(*guesses, _THOSE(caller.language))
        return confirm(caller, question, Request(async_skip, days=days, names=names))
    if not (due := _due(caller, days, names)):
        found = await async_on(caller, days or [local_today()], names)
        return caller.join(_NOT_CHANGED(caller.language), found)
    for day, categories in due.items():
        for each in categories:
            await garbage.async_change_date(each, skip=day)
        said.append(_line(caller, _SKIPPED, day, categories))
    return caller.join(*said)


async def async_ask_if_off(caller: Caller, day: date) -> str:
    """Ask whether a day off is the collection's."""
    due = caller.household[GARBAGE].on(day).collected
    skip = Request(async_skip, days=[day], names=[])
    return confirm(caller, _line(caller, _IS_IT_OFF, day, due), skip)


@CATEGORIES
async def async_add(caller: Caller, days: Sequence[date], name: str) -> str:
    """Add collections, such as a booking for bulky waste."""
    said = []
    for day in days:
        category = await caller.household[GARBAGE].async_book(name, day)
        said.append(_line(caller, _ADDED, day, [category]))
    return caller.join(*said)


@CATEGORIES
async def async_move(
    caller: Caller, days: Sequence[date], names: Sequence[str], to: date
) -> str:
    """Move the one collection of some days."""
    if to in (due := _due(caller, days, names)):
        return await async_on(caller, [to], names)
    if len(due) != 1:
        return _ask_day(caller, days, partial(Request, async_move, names=names, to=to))
    ((day, categories),) = due.items()
    for each in categories:
        await caller.household[GARBAGE].async_change_date(each, skip=day, add=to)
    return _line(caller, _MOVED, day, categories, _day(caller, to))


@CATEGORIES
async def async_delay(
    caller: Caller, days: Sequence[date], names: Sequence[str]
) -> str:
    """Move the collections of some days on by one day."""
    if not (due := _due(caller, days, names)):
        return _ask_day(caller, days, partial(Request, async_delay, names=names))
    # The last goes first, or one would be moved onto another and then on with it.
    said = [
        await async_move(caller, [day], [c.name for c in due[day]], day + timedelta(1))
        for day in reversed(due)
    ]
    return caller.join(*reversed(said))


@CATEGORIES
async def async_set_from(caller: Caller, name: str, rule: str, first: date) -> str:
    """Give a category new days from a date on, and keep its old ones until then."""
    garbage, today = caller.household[GARBAGE], local_today()
    if not (known := [each.name for each in garbage.categories]):
        return NONE_YET(caller.language)
    if len(matching_names(name, known)) != 1:
        raise InputError("garbage_name_unknown", name=name, names=" / ".join(known))
    old, new = garbage.find(name), await garbage.async_read_rule(rule)
    before = Span(today, first - timedelta(1))
    # The town has changed the weekday, and not what it does on holidays.
    closed = {x for x in old.rule.closed if not isinstance(x, Span) or x.first > today}
    new = replace(new, on_holiday=old.rule.on_holiday, closed=frozenset(closed))
    kept = await garbage.async_preview(old.rule, before, with_closure=True)
    stored = replace(
        new,
        closed=new.closed | ({before} if before else set()),
        dates=new.dates | set(kept),
    )
    category = await garbage.async_set(old.name, canonical(stored))
    day = _day(caller, first)
    said = _FROM_THEN(caller.language, name=category.name, day=day, rule=rule)
    return caller.join(said, *next_lines(caller, category))
