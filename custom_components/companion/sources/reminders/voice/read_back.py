"""A stored reminder in words: its whole schedule, and who will hear it."""

from collections.abc import Sequence
from datetime import timedelta

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....text import spoken
from ....text.language import Language, Phrase
from ..describe import held_by_pause
from ..reminder import Reminder
from ..reminders import When
from ..schedule import Recurrence
from ..schedule_words import (
    moment_in_words,
    schedule_in_words,
)

MOST_SAID = 5

_SET = Phrase(
    ja="{when}に「{name}」と{who}お知らせします。",
    en="I will remind {who} {when}: {name}",
)
_SET_REPEAT = Phrase(
    ja="{repeat}、「{name}」と{who}お知らせします。次は{when}です。",
    en="I will remind {who} {repeat}, next {when}: {name}",
)
_SET_PAUSED = Phrase(
    ja="「{name}」は{repeat}ですが、一時停止中です。",
    en="“{name}” is set {repeat}, but it is paused.",
)
_HELD = Phrase(
    ja="ただし、{names}は一時停止中なので、再開するまで届きません。",
    en="But {names} is paused, and will not get it until resumed.",
)
_ASKS_AGAIN = Phrase(
    ja="{minutes}分たっても返事がなければ、もう一度聞きます。",
    en="With no answer in {minutes} minutes I will ask once more.",
)
_ASKS_AND_TELLS = Phrase(
    ja="{minutes}分たっても返事がなければもう一度聞き、それでもなければ{names}に知らせます。",
    en="With no answer in {minutes} minutes I will ask once more, then tell {names}.",
)
_EVERYONE = Phrase(ja="みんなに", en="everyone")
_HERE = Phrase(ja="ここで", en="you here")
_THEM = Phrase(ja="{names}に", en="{names}")
_ONE = Phrase(ja="{when}の「{name}」", en="“{name}” {when}")
_ONE_REPEAT = Phrase(
    ja="「{name}」（{repeat}、次は{when}）", en="“{name}” {repeat}, next {when}"
)
_ONE_PAUSED = Phrase(ja="一時停止中の「{name}」", en="“{name}”, which is paused")
_MORE = Phrase(ja="ほか{count}件", en="{count} more")


def in_words(whens: Sequence[When], language: Language) -> str:
    """Return when a reminder that is not yet stored would be given."""
    now = dt_util.now()
    said = [
        schedule_in_words(each, language)
        if isinstance(each, Recurrence)
        else spoken.moment(
            now + each if isinstance(each, timedelta) else each, now, language
        )
        for each in whens
    ]
    return spoken.listed(said, language)


def _fields(reminder: Reminder, language: Language) -> dict[str, str]:
    rule = reminder.recurrence
    return {
        "name": reminder.name,
        "when": moment_in_words(reminder.next, language),
        "repeat": schedule_in_words(rule, language) if rule else "",
    }


def _who(caller: Caller, reminder: Reminder) -> str:
    language, names = caller.language, caller.household.desk.names()
    if not reminder.audience:
        return _EVERYONE(language)
    if reminder.audience == (caller.recipient_id,):
        return _HERE(language)
    known = [names[each] for each in reminder.audience if each in names]
    return _THEM(language, names=spoken.listed(known, language))


def described(
    reminders: Sequence[Reminder], language: Language, most: int = MOST_SAID
) -> str:
    """Return the first few of some reminders, for a list."""
    said = [
        (_ONE_PAUSED if not each.next else _ONE_REPEAT if each.recurrence else _ONE)(
            language, **_fields(each, language)
        )
        for each in reminders[:most]
    ]
    if rest := len(reminders) - len(said):
        said.append(_MORE(language, count=rest))
    return spoken.listed(said, language)


def read_back(caller: Caller, first: Reminder, *later: Reminder) -> str:
    """Return what was stored. Any `later` are one-shots that differ only in time."""
    language = caller.language
    fields = _fields(first, language) | {"who": _who(caller, first)}
    moments = [moment_in_words(each.next, language) for each in (first, *later)]
    fields["when"] = spoken.listed(moments, language)
    phrase = (
        _SET_PAUSED if not first.next else _SET_REPEAT if first.recurrence else _SET
    )
    held = held_by_pause(caller.household, first)
    return caller.join(
        phrase(language, **fields),
        _HELD(language, names=spoken.listed(held, language)) if held else "",
        _if_unanswered(caller, first),
    )


def _if_unanswered(caller: Caller, reminder: Reminder) -> str:
    if (ask := reminder.ask) is None:
        return ""
    language, names = caller.language, caller.household.desk.names()
    told = [names[each] for each in ask.tell if each in names]
    return (_ASKS_AND_TELLS if told else _ASKS_AGAIN)(
        language,
        minutes=f"{ask.wait / 60:g}",
        names=spoken.listed(told or [""], language),
    )
