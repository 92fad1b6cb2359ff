"""Setting and managing reminders. Jobs that call an agent can only be listed."""

from collections.abc import Sequence
from datetime import date, timedelta

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.grammar.grammar import async_name_doubt
from ....desk.recipient import local_time
from ....text import spoken
from ....text.language import Language, Phrase, comparable
from ....text.times import Doubt, Repeat
from ..reminder import WAITING, Reminder
from ..reminders import REMINDERS, SNOOZE, When
from ..schedule import Recurrence
from ..workdays import Days

# A sentence picks among the soonest; the actions and the panel reach the rest.
MOST_SEARCHED = 1000
_MOST_SAID = 5
_MOST_PREVIEWED = 62
_AFTER_A_NAME = ("のやつ", "の件", "の時間", "の予定", "は", "が", "を")

_TIME_IS_UP = Phrase(ja="時間になりました", en="It is time")
_SET = Phrase(
    ja="{when}に「{name}」とお知らせします。", en="I will remind you {when}: {name}"
)
_SET_REPEAT = Phrase(
    ja="{repeat}、「{name}」とお知らせします。次は{when}です。",
    en="I will remind you {repeat}, next {when}: {name}",
)
_DAYS = {
    Days.EVERY_DAY: Phrase(ja="毎日", en="every day"),
    Days.WEEKDAYS: Phrase(ja="月曜から金曜", en="on weekdays"),
    Days.WEEKENDS: Phrase(ja="毎週土日", en="on weekends"),
    Days.WORKING_DAYS: Phrase(ja="祝日を除く平日", en="on working days"),
    Days.REST_DAYS: Phrase(ja="土日と祝日", en="on days off"),
}
_REPEATING = Phrase(ja="繰り返し", en="repeatedly")
_SAY_WHOLE = Phrase(
    ja="「明日の朝7時に{name}ってリマインドして」のように言ってください。",
    en="Say it in one sentence, as in “Remind me tomorrow at 7 am about {name}.”",
)
_SOMETHING = Phrase(ja="薬", en="my pills")
_NONE = Phrase(ja="リマインダーはありません。", en="There are no reminders.")
_NONE_SUCH = Phrase(
    ja="当てはまるリマインダーはありません。", en="There is no such reminder."
)
_COUNT = Phrase(ja="リマインダーは{count}件です。", en="There are {count} reminders.")
_ONE = Phrase(ja="{when}の「{name}」", en="“{name}” {when}")
_ONE_REPEAT = Phrase(
    ja="「{name}」（{repeat}、次は{when}）", en="“{name}” {repeat}, next {when}"
)
_ONE_PAUSED = Phrase(ja="一時停止中の「{name}」", en="“{name}”, which is paused")
_IS = Phrase(ja="{one}です。", en="You have {one}.")
_MORE = Phrase(ja="ほか{count}件", en="{count} more")
_SEVERAL = Phrase(
    ja="当てはまるリマインダーが{count}件あります。{names}です。"
    "「{name}のリマインダーを{verb}」のように、名前か時刻で言ってください。",
    en="There are {count} such reminders: {names}. "
    "Give its name or its time, as in “{verb} the reminder about {name}.”",
)
_VERBS = {
    "remove": Phrase(ja="消して", en="Cancel"),
    "stop": Phrase(ja="止めて", en="Stop"),
    "pause": Phrase(ja="一時停止して", en="Pause"),
    "resume": Phrase(ja="再開して", en="Resume"),
    "snooze": Phrase(ja="スヌーズして", en="Snooze"),
}
_ONLY_WHOLE = Phrase(
    ja="「{name}」は繰り返しのリマインダーで、1日だけは止められません。"
    "しばらく止めるなら「{name}のリマインダーを一時停止して」と言ってください。",
    en="“{name}” repeats, and I cannot skip a single day. "
    "To hold it, say “Pause the reminder about {name}.”",
)
_CANCELLED = Phrase(ja="{names}を取り消しました。", en="I cancelled {names}.")
_PAUSED = Phrase(
    ja="{names}を一時停止しました。再開と言うまで止めておきます。",
    en="I paused {names}, until you resume it.",
)
_RESUMED = Phrase(ja="{names}を再開しました。", en="I resumed {names}.")


def _recurrence(repeat: Recurrence, language: Language) -> str:
    """Return on which days a reminder repeats, as far as few words can say."""
    minute, hour, dates, month, weekdays = repeat.cron.split()
    numbers = [each.partition("#") for each in weekdays.split(",")]
    if not (minute + hour).isdecimal() or month != "*":
        return _REPEATING(language)
    if dates == weekdays == "*":
        return _DAYS[repeat.days](language)
    if repeat.days is not Days.EVERY_DAY:
        return _REPEATING(language)
    if weekdays == "*" and (dates.isdecimal() or dates == "L"):
        return spoken.month_day(spoken.LAST if dates == "L" else int(dates), language)
    if dates == "*" and all(number.isdecimal() for number, _, _ in numbers):
        ranked = [((int(number) - 1) % 7, int(nth or 0)) for number, _, nth in numbers]
        return spoken.listed(spoken.weekdays(ranked, language), language)
    return _REPEATING(language)


def _fields(reminder: Reminder, language: Language) -> dict[str, str]:
    repeat = reminder.recurrence
    return {
        "name": reminder.name,
        "when": spoken.moment(local_time(reminder.next or 0), dt_util.now(), language),
        "repeat": _recurrence(repeat, language) if repeat else "",
    }


def _described(reminders: Sequence[Reminder], language: Language) -> str:
    said = [
        (_ONE_PAUSED if not each.next else _ONE_REPEAT if each.recurrence else _ONE)(
            language, **_fields(each, language)
        )
        for each in reminders[:_MOST_SAID]
    ]
    if rest := len(reminders) - len(said):
        said.append(_MORE(language, count=rest))
    return spoken.listed(said, language)


def _read_back(caller: Caller, reminder: Reminder) -> str:
    phrase = _SET_REPEAT if reminder.recurrence else _SET
    return caller.join(phrase(caller.language, **_fields(reminder, caller.language)))


async def async_set(caller: Caller, message: str, when: When | Repeat) -> str:
    """Set a reminder for whoever asked, and read it back."""
    if isinstance(when, Repeat):
        when = Recurrence(when.cron, Days(when.days))
    reminder = await caller.household[REMINDERS].async_set(
        message or _TIME_IS_UP(caller.language),
        when,
        audience=(caller.recipient_id,) if caller.recipient_id else (),
        owner=caller.recipient_id,
    )
    return _read_back(caller, reminder)


async def async_ask_time(caller: Caller, message: str, doubt: Doubt) -> str:
    """Ask for a reminder's time, with the whole sentence to say."""
    whole = _SAY_WHOLE(caller.language, name=message or _SOMETHING(caller.language))
    return caller.join(await async_name_doubt(caller, doubt), whole)


def named(
    reminders: Sequence[Reminder], name: str, *, whole: bool = False
) -> list[Reminder]:
    """Return the reminders of just that name, or else those that contain it."""
    wanted = comparable(name)
    same = [each for each in reminders if comparable(each.name) == wanted]
    if same or whole:
        return same
    wanted = wanted.removeprefix("お") or wanted
    return [each for each in reminders if wanted in comparable(each.name)] or [
        each
        for each in reminders
        if wanted.startswith(tuple(comparable(each.name) + x for x in _AFTER_A_NAME))
    ]


def _is_at(reminder: Reminder, clocks: Sequence[timedelta]) -> bool:
    at = local_time(reminder.due or 0)
    return bool(reminder.due) and any(
        clock.seconds // 60 == at.hour * 60 + at.minute for clock in clocks
    )


async def _async_find(
    caller: Caller, name: str | None, days: Sequence[date] = ()
) -> list[Reminder]:
    found = caller.household[REMINDERS].find(*WAITING, limit=MOST_SEARCHED)
    found = named(found, name) if name else found
    return [x for x in found if not days or await _async_falls_on(caller, x, days)]


async def _async_falls_on(
    caller: Caller, reminder: Reminder, days: Sequence[date]
) -> bool:
    if reminder.next is None:
        return False
    first = local_time(reminder.next).date()
    if first in days or not reminder.recurrence or first > max(days):
        return first in days
    count = min((max(days) - first).days + 1, _MOST_PREVIEWED)
    _, runs = await caller.household[REMINDERS].async_preview(
        reminder.recurrence, count
    )
    # A day beyond the preview counts as one of its days.
    return runs[-1].date() < min(days) or any(run.date() in days for run in runs)


async def async_list(
    caller: Caller,
    name: str | None = None,
    days: Sequence[date] = (),
    *,
    soonest: bool = False,
) -> str:
    """Say the waiting reminders, soonest first."""
    language = caller.language
    found = (await _async_find(caller, name, days))[: 1 if soonest else None]
    if not found:
        return (_NONE_SUCH if name or days else _NONE)(language)
    if len(found) == MOST_SEARCHED:
        total = _COUNT(language, count=caller.household[REMINDERS].count(*WAITING))
        return caller.join(
            total, _IS(language, one=_described(found[:_MOST_SAID], language))
        )
    return _IS(language, one=_described(found, language))


def _ask_which(caller: Caller, found: Sequence[Reminder], verb: str) -> str:
    language = caller.language
    if not found:
        return _NONE_SUCH(language)
    return _SEVERAL(
        language,
        count=len(found),
        names=_described(found, language),
        name=found[0].name,
        verb=_VERBS[verb](language),
    )


async def async_change(
    caller: Caller,
    verb: str,
    name: str | None = None,
    days: Sequence[date] = (),
    clocks: Sequence[timedelta] = (),
    pick: str | None = None,
) -> str:
    """Remove, pause, resume or stop one reminder; `pick` is all, newest or soonest."""
    reminders, language = caller.household[REMINDERS], caller.language
    found = await _async_find(caller, name, days)
    if days:
        found = [each for each in found if not each.recurrence] or found
    found = [each for each in found if not clocks or _is_at(each, clocks)]
    if verb == "resume":
        found = [each for each in found if not each.next] or found
    if pick == "all":
        found = [each for each in found if not each.agent]
    elif pick and found:
        found = [max(found, key=lambda x: x.created) if pick == "newest" else found[0]]
    if not found or (len(found) > 1 and pick != "all"):
        return _ask_which(caller, found, verb)
    if days and verb != "resume" and any(each.recurrence for each in found):
        # "Cancel tomorrow's" must not end one that repeats.
        return _ONLY_WHOLE(language, name=next(x.name for x in found if x.recurrence))
    if verb == "resume":
        resumed = [await reminders.async_resume(each.id) for each in found]
        return _RESUMED(language, names=_described(resumed, language))
    if verb == "pause" or (verb == "stop" and any(each.recurrence for each in found)):
        names = [(await reminders.async_pause(each.id)).name for each in found]
        return _PAUSED(language, names=spoken.quoted(names[:_MOST_SAID], language))
    await reminders.async_cancel(*(each.id for each in found))
    return _CANCELLED(language, names=_described(found, language))


async def async_snooze(
    caller: Caller, name: str | None = None, delay: timedelta | None = None
) -> str:
    """Have the reminder that was just given, or a named one, come back later."""
    reminders = caller.household[REMINDERS]
    if name:
        found = named(reminders.recent(1), name) or await _async_find(caller, name)
        if len(found) != 1:
            return _ask_which(caller, found, "snooze")
    reminder = found[0] if name else reminders.last_fired(caller.recipient_id)
    return _read_back(
        caller, await reminders.async_snooze(reminder.id, delay or SNOOZE)
    )
