"""By when garbage must be out, and a pause in its reminders."""

from collections.abc import Sequence
from datetime import date, time
from functools import partial

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES
from ....assist.grammar.sentence import Request, Sentence
from ....text import spoken
from ....text.language import Phrase
from ....text.times import clocks_of
from ....text.tokens import Token, kinds_of, values_of
from .. import lines
from ..const import CONF_DEADLINE
from ..garbage import GARBAGE
from ..reminders import GARBAGE_REMINDERS, Reminder
from ..rules.model import Span
from ..schedule import Category
from . import reminders
from .answers import NONE_YET, has_gone, matching, meant, next_lines
from .undoing import CATEGORIES

_BY = Phrase(
    ja="{names}は、{at}までに出してください。", en="{names} must be out by {at}."
)
_AT_NIGHT = Phrase(
    ja="{names}は、収集日の夜に出します。",
    en="{names} goes out on the night of its day.",
)
_NOT_KNOWN = Phrase(
    ja="{names}を何時までに出すかは、まだ聞いていません。"
    "自治体の案内で確認して教えてもらえれば、覚えます。",
    en="I do not know by when {names} must be out. If you tell me, I will remember.",
)
_TOO_LATE = Phrase(
    ja="今日はもう収集がないはずです。", en="There should be no more collection today."
)
_GARBAGE = Phrase(ja="ゴミ", en="The garbage")
_NOTED = Phrase(ja="覚えました。", en="Noted.")
_PAUSED = Phrase(
    ja="{days}の収集は、お知らせしません。そのあとは元どおりです。",
    en="I will not remind you of collections {days}. After that, all is as usual.",
)
_FROM_TO = Phrase(ja="{first}から{last}まで", en="from {first} to {last}")


def clock_of(tokens: list[Token], hint: str = "morning") -> time | None:
    """Return the one time of day that is named."""
    times = clocks_of(tokens, hint)
    return time(*divmod(times[0].seconds // 60, 60)) if len(times) == 1 else None


def daily_request(tokens: list[Token]) -> Request | None:
    """Set the reminder for the day that is named or, with none, by its hour."""
    days, kinds = values_of(tokens, "DAY"), kinds_of(tokens)
    of_tomorrow = "EVE" in kinds or "1" in days
    at = clock_of(tokens, "night" if of_tomorrow else "morning")
    if "CLOCK" in kinds and at is None:
        return Request(reminders.async_which_reminder)
    late = at.hour >= 12 if at else {*values_of(tokens, "PART")} & {"night", "pm"}
    of_today = "SAME_DAY" in kinds or "0" in days
    which = (
        Reminder.EVENING if of_tomorrow or (late and not of_today) else Reminder.MORNING
    )
    return Request(reminders.async_set_reminders, which=[which], at=at)


async def async_deadline(
    caller: Caller, names: Sequence[str] = (), days: Sequence[date] = ()
) -> str:
    """Say by when garbage must be out, with the notes of what was asked about."""
    garbage, language = caller.household[GARBAGE], caller.language
    if not garbage.categories:
        return NONE_YET(language)
    due = [each for day in days[:1] for each in garbage.on(day).collected]
    asked = meant(caller, names)[0] if names else due or garbage.categories
    if days and days[0] == dt_util.now().date() and asked is not garbage.categories:
        late = [each for each in asked if each not in due or has_gone(each)]
        if len(late) == len(asked):
            nexts = (x for each in late for x in next_lines(caller, each))
            return caller.join(_TOO_LATE(language), *nexts)
    alike: dict[tuple[time | None, bool], list[Category]] = {}
    for each in asked:
        alike.setdefault((each.deadline, each.night), []).append(each)
    said = []
    for (at, night), categories in alike.items():
        is_all = len(categories) == len(garbage.categories) and not names
        what = _GARBAGE(language) if is_all else lines.listed(categories, language)
        if at:
            said.append(_BY(language, names=what, at=spoken.clock(at, language)))
        else:
            said.append((_AT_NIGHT if night else _NOT_KNOWN)(language, names=what))
    if (None, False) in alike:
        unknown = [each.name for each in alike[None, False]]
        caller.household[DIALOGUES].expect(
            caller, partial(_read_deadline, unknown), is_question=False
        )
    return caller.join(*said, *(c.note for c in asked if c.note and (names or due)))


def _read_deadline(names: Sequence[str], reply: Sentence) -> Request | None:
    tokens = reply.only(0, None, ("CLOCK", "PART", "UNTIL")) or []
    told = "CLOCK" in kinds_of(tokens) and not reply.is_question(tokens)
    at = clock_of(tokens) if told else None
    return Request(async_set_deadline, names=names, at=at) if at else None


@CATEGORIES
async def async_set_deadline(caller: Caller, names: Sequence[str], at: time) -> str:
    """Set the deadline of some categories, or of all."""
    garbage = caller.household[GARBAGE]
    if not garbage.categories:
        return NONE_YET(caller.language)
    for each in matching(caller, names) if names else garbage.categories:
        stored = garbage.subentry_named(each.name)
        garbage.store(each.name, {CONF_DEADLINE: at.isoformat()}, stored)
    await caller.household.async_sync()
    return caller.join(_NOTED(caller.language), await async_deadline(caller, names))


async def async_pause(caller: Caller, first: date, last: date) -> str:
    """Give no reminders for the collections of some days."""
    language = caller.language
    await caller.household[GARBAGE_REMINDERS].async_pause(Span(first, last))
    if first == last:
        return _PAUSED(language, days=spoken.day(first, dt_util.now(), language))
    ends = (spoken.written_day(day, language) for day in (first, last))
    days = _FROM_TO(language, first=next(ends), last=next(ends))
    return _PAUSED(language, days=days)
