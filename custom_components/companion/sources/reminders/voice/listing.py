"""Saying which reminders there are."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES
from ....assist.grammar.sentence import Request, Sentence
from ....desk.recipient import local_time
from ....text import spoken
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.tokens import Token
from ..reminder import WAITING, Reminder
from ..waiting import MOST_SEARCHED
from ..workdays import Days
from .finding import is_held, reminders_of, runs_on, time_of_day, times_of_day, waiting
from .following import keep_in_mind
from .picking import NONE_NAMED, NONE_SUCH, in_other_language, is_at
from .read_back import MOST_SAID, described
from .replies import time_in

_MOST_LISTED = 10
_THEN_SET = pattern(
    "(?:じゃあ?|なら|それなら|ないなら|では|そしたら|[、。 ])*(?:(?P<ja>.+?)[でに]、?)?"
    r"(?:入れ|セットし|設定し|登録し|追加し|作っ|リマインドし|お願い)[ぁ-ん]*\W*"
    r"|(?i:(?:(?:ok|okay|then|please),? )*(?:set|add|make) (?:one"
    r"|it)(?: (?:for )?(?P<en>.+))?)"
)
_AFTER_THAT = pattern(
    "(?:じゃあ?|で|うん)?(?:その)?(?:次|つぎ|あと|後)(?:の(?:やつ|りまいんだー?)?)?(?:は(?:何|なに)?)?(?:ですか)?"
    "|(?:and )?(?:whats |what about )?(?:the one )?after that"
)

_NO_MORE = Phrase(ja="そのあとは、ほかにありません。", en="There is no other.")
_NONE = Phrase(ja="リマインダーはありません。", en="There are no reminders.")
_NONE_THEN = Phrase(
    ja="{days}のリマインダーはありません。", en="There are no reminders for {days}."
)
_NONE_AT_THAT_TIME = Phrase(
    ja="その時間のリマインダーはありません。", en="There is no reminder at that time."
)
_OTHERS = Phrase(ja="あるのは{names}です。", en="You have {names}.")
_COUNT = Phrase(ja="リマインダーは{count}件です。", en="There are {count} reminders.")
_IS = Phrase(ja="{names}です。", en="You have {names}.")
_UNCHANGED = Phrase(
    ja="いまは、{names}です。何も変えていません。",
    en="You have {names}. I have changed nothing.",
)
_ON_THE_DAY = Phrase(ja="{day}は、{names}です。", en="For {day} you have {names}.")
_AT = Phrase(ja="{times}の「{name}」", en="“{name}” at {times}")
_AS_USUAL = Phrase(
    ja="ほかに、いつもの{names}があります。", en="As usual, there is also {names}."
)


async def async_list(
    caller: Caller,
    name: str | None = None,
    days: Sequence[date] = (),
    at: Sequence[Token] = (),
    *,
    soonest: bool = False,
    pace: str | None = None,
    weekday: bool = False,
    after: float | None = None,
) -> str:
    """Say the waiting reminders, soonest first. `at` is a time or a part of the day."""
    language = caller.language
    found = waiting(caller, name, days) or (
        [] if days else in_other_language(caller, name)
    )
    if not found:
        return _none_found(caller, name, days)
    if len(found) == MOST_SEARCHED and not soonest:
        total = _COUNT(language, count=reminders_of(caller).count(*WAITING))
        names = described(found[:MOST_SAID], language)
        return caller.join(total, _IS(language, names=names))
    then = [x for x in found if any(is_at(t, at, caller) for t in times_of_day(x))]
    if pace:
        return _of_a_pace(caller, then if at else found, pace)
    if at and not then and weekday:
        # Today's has passed, so it is next week's.
        return await async_list(caller, name, [x + timedelta(7) for x in days], at)
    if at and not then:
        there = _OTHERS(language, names=described(found, language))
        return caller.join(_NONE_AT_THAT_TIME(language), there)
    found = then if at else found
    if soonest:
        if after and not (found := [x for x in found if (x.next or 0) > after]):
            return _NO_MORE(language)
        found = [each for each in found if each.next == found[0].next]
        later = Request(async_list, name=name, at=at, soonest=True, after=found[0].next)
        caller.household[DIALOGUES].also_expect(
            caller, lambda x: later if _AFTER_THAT.fullmatch(x.text) else None
        )
    if len(days) == 1 and not name and len(found) <= _MOST_LISTED:
        return _of_a_day(caller, found, days[0])
    keep_in_mind(caller, found, changed=False)
    return _IS(language, names=described(found, language, _MOST_LISTED))


async def async_unchanged(caller: Caller, name: str) -> str:
    """Say how a reminder stands, and that what was said has not changed it."""
    if not (found := waiting(caller, name)):
        return _none_found(caller, name, ())
    keep_in_mind(caller, found, is_new=False)
    return _UNCHANGED(caller.language, names=described(found, caller.language))


def _pace_of(reminder: Reminder) -> str:
    if not (rule := reminder.recurrence):
        return "once"
    dates, month, weekdays = rule.expressions[0].split()[2:]
    if month != "*" or dates != "*":
        return "year" if month != "*" else "month"
    return "day" if weekdays == "*" and rule.days is Days.EVERY_DAY else "week"


def _of_a_pace(caller: Caller, found: Sequence[Reminder], pace: str) -> str:
    """Say those that come every day, week or month, at all, or that are paused."""
    if pace == "paused":
        meant = [*filter(is_held, found)]
    else:
        meant = [
            x for x in found if pace == _pace_of(x) or (pace == "any" and x.recurrence)
        ]
    if not meant:
        names = described(waiting(caller, None), caller.language)
        there = _OTHERS(caller.language, names=names)
        return caller.join(NONE_SUCH(caller.language), there)
    keep_in_mind(caller, meant, changed=False)
    return _IS(caller.language, names=described(meant, caller.language, _MOST_LISTED))


def _of_a_day(caller: Caller, found: Sequence[Reminder], day: date) -> str:
    """Say what is special to a day first. That is what 「それ」 then means."""
    language = caller.language
    runs = {each.id: runs_on(caller, each, [day], MOST_SAID + 1) for each in found}

    def timed(each: Reminder) -> str:
        if len(runs[each.id]) > MOST_SAID:
            return described([each], language)
        times = [spoken.clock(local_time(x).time(), language) for x in runs[each.id]]
        return _AT(language, times=spoken.listed(times, language), name=each.name)

    def listed(some: Sequence[Reminder]) -> str:
        return spoken.listed([*map(timed, some)], language)

    found = sorted(found, key=lambda each: time_of_day(runs[each.id][0]))
    first = [each for each in found if not each.recurrence] or found
    usual = [each for each in found if each not in first]
    keep_in_mind(caller, first, changed=False, day=day)
    name = spoken.day_name(day, dt_util.now(), language)
    return caller.join(
        _ON_THE_DAY(language, day=name, names=listed(first)),
        _AS_USUAL(language, names=listed(usual)) if usual else "",
    )


def _read_then_set(name: str, reply: Sentence) -> Request | None:
    """Read 「じゃあ4時で入れて」, of a reminder that was not found."""
    if not (said := _THEN_SET.fullmatch(reply.utterance.raw)):
        return None
    if not reply.japanese:
        return reply.understood(f"remind me about {name} {said['en'] or ''}")
    when = said["ja"] or ""
    if when and not time_in(reply.anew(when)):
        return None
    return reply.understood(f"{when}{'に' * bool(when)}{name}ってリマインドして")


def _none_found(caller: Caller, name: str | None, days: Sequence[date]) -> str:
    """Say what was looked for, and what there is, since it may have been no name."""
    language = caller.language
    if name:
        caller.household[DIALOGUES].also_expect(caller, partial(_read_then_set, name))
    if name and (others := waiting(caller, None, days)):
        there = _OTHERS(language, names=described(others, language))
        return caller.join(NONE_NAMED(language, name=name), there)
    if not days:
        return _NONE(language)
    return _NONE_THEN(language, days=spoken.days(days, dt_util.now(), language))
