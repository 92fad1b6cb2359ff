"""Which of the stored reminders a name, a day or a time picks out."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice, takewhile
import re

from ....assist.caller import Caller
from ....assist.grammar.sentence import Sentence
from ....desk.recipient import local_time
from ....people.privacy import Viewer
from ....text.language import comparable
from ....text.mentions import japanese_for
from ....text.patterns import pattern
from ..reminder import WAITING, Reminder
from ..reminders import REMINDERS, Reminders
from ..waiting import MOST_SEARCHED, all_waiting

_MOST_HEARD = 50
_MOST_RUNS = 1440
_AFTER_A_NAME = ("のやつ", "の件", "の時間", "の予定", "は", "が", "を", "もう", "買")
_PARTICLES = pattern("[をのにへ]")
_WORD = pattern("[一-龥々]{2,}|[ァ-ヶー]{2,}|[a-z]{4,}")
_HEAD = pattern("[おご]?([^ -~]+?)(?:[をのにへ]|$)")
# What Home Assistant looks after, even if a reminder has its name.
DEVICE = pattern(
    "電気|でんき|照明|らいと|えあこん|[暖冷]房|てれび|たいまー|りすと|音量|音楽|曲|かーてん|扇風機|換気扇"
    r"|加湿器|すいっち|温度|\d度|\b(?:lights?|lamp|tv|timers?|list|music|song|fan|heat\w+)\b"
)
OF_A_REPLY = pattern(
    "(?:返事|反応|応答)[はが]?(?:あっ|ありまし|なかっ|し[たま]|して[たる])"
)


def reminders_of(caller: Caller) -> Reminders:
    """Return the reminders that a caller may see and change."""
    return caller.household[REMINDERS].seen_by(caller.viewer)


def recognisable(sentence: Sentence) -> list[Reminder]:
    """Return the reminders that a sentence may name. No answer is made of these."""
    return all_waiting(sentence.household)


def soonest_names(viewer: Viewer) -> list[str]:
    """Return what the soonest reminders that someone may see are called."""
    if (reminders := viewer.household.get(REMINDERS)) is None:
        return []
    return [x.name for x in reminders.seen_by(viewer).find(*WAITING, limit=_MOST_HEARD)]


def last_set_here(caller: Caller) -> float:
    """Return when a reminder was last set in this place, even one that is private."""
    here = (x for x in all_waiting(caller.household) if x.owner == caller.recipient_id)
    return max((each.created for each in here), default=0)


def named(
    reminders: Sequence[Reminder], name: str, *, whole: bool = False
) -> list[Reminder]:
    """Return the reminders of just that name, or else those that contain it."""
    wanted = comparable(name)
    same = [each for each in reminders if comparable(each.name) == wanted]
    if same or whole:
        return same
    wanted = wanted.removeprefix("お") or wanted
    plain = _PARTICLES.sub("", wanted) or wanted
    return [
        each for each in reminders if plain in _PARTICLES.sub("", comparable(each.name))
    ] or [
        each
        for each in reminders
        if wanted.startswith(tuple(comparable(each.name) + x for x in _AFTER_A_NAME))
        or wanted == comparable(each.name)
        or any(word in each.name for word in japanese_for(name))
        or (each.name.isascii() and name in japanese_for(each.name))
    ]


def _shared_word(reminder: Reminder, text: str) -> str:
    """Return a telling word of a reminder's name that some text has too."""
    name = reminder.name.lower()
    words: list[str] = _WORD.findall(name)
    if head := _HEAD.match(name):
        words.insert(0, head[1])
    text = " ".join([text.lower(), *japanese_for(text)])
    # 薬 is in 薬飲んだ, but not in 薬局に.
    return next(
        (
            each
            for each in words
            if each in text
            and (
                len(each) > 1
                or not re.search(
                    f"{re.escape(each)}[一-龥](?:[にへでのがはをだ]|$)", text
                )
            )
        ),
        "",
    )


def alike(reminders: Sequence[Reminder], name: str) -> list[Reminder]:
    """Return the reminders that share a word with a name, and so may be meant."""
    return [each for each in reminders if _shared_word(each, name)]


def mentioned(reminders: Sequence[Reminder], text: str) -> str:
    """Return the word by which some text speaks of a reminder, if it is just one."""
    words = {_shared_word(each, text) for each in reminders} - {""}
    return words.pop() if len(words) == 1 else ""


def waiting(
    caller: Caller, name: str | None, days: Sequence[date] = ()
) -> list[Reminder]:
    """Return the waiting reminders of a name that fall on any of some days."""
    found = reminders_of(caller).find(*WAITING, limit=MOST_SEARCHED)
    found = named(found, name) if name else found
    return [x for x in found if not days or runs_on(caller, x, days, 1)]


def runs_on(
    caller: Caller, reminder: Reminder, days: Sequence[date], most: int = _MOST_RUNS
) -> list[float]:
    """Return a reminder's first coming runs on some days."""
    if reminder.next is None:
        return []
    if not reminder.recurrence:
        return [reminder.next] * (local_time(reminder.next).date() in days)
    schedule, runs = reminders_of(caller).schedule(reminder.recurrence), list[float]()
    for day in days:
        begins, ends = schedule.span(day, day)
        coming = schedule.runs_after(max(begins, reminder.next) - 1)
        runs += islice(takewhile(ends.__gt__, coming), most)
        if len(runs) >= most:
            break
    return runs


def is_held(reminder: Reminder) -> bool:
    """Tell whether it is paused, for some days or until further notice."""
    rule = reminder.recurrence
    return not reminder.next or bool(rule and rule.breaks)


def time_of_day(moment: float) -> timedelta:
    """Return the time since local midnight, to the minute."""
    at = local_time(moment)
    return timedelta(hours=at.hour, minutes=at.minute)


def times_of_day(reminder: Reminder) -> list[timedelta]:
    """Return the times of day at which a reminder fires."""
    if reminder.recurrence:
        return reminder.recurrence.times_of_day()
    return [time_of_day(reminder.due)] if reminder.due else []
