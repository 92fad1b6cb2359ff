"""The evening and morning reminders, and saying that the garbage is out."""

from collections.abc import Sequence
from datetime import date, time

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....text import spoken
from ....text.language import Phrase
from .. import lines
from ..reminders import GARBAGE_REMINDERS, Reminder, When
from .answers import async_rules, matching

_DONE = Phrase(
    ja="{day}の{names}は、出したことにしました。",
    en="Noted: {names} is out for the collection {day}.",
)
_WAITING = Phrase(
    ja="{day}の{names}は、まだ出したと聞いていません。",
    en="Nobody has told me that {names} is out for the collection {day}.",
)
_NONE_WAITING = Phrase(
    ja="今日と明日に、出し忘れているゴミはありません。",
    en="Nothing is waiting to go out today or tomorrow.",
)
_REMINDERS = {
    Reminder.EVENING: Phrase(
        ja="前日の夜のゴミのお知らせ", en="The evening garbage reminder"
    ),
    Reminder.MORNING: Phrase(
        ja="当日の朝のゴミのお知らせ", en="The morning garbage reminder"
    ),
}
_IS_AT = Phrase(ja="{reminder}は{at}です。", en="{reminder} is at {at}.")
_IS_OFF = Phrase(ja="{reminder}はオフです。", en="{reminder} is off.")
_NOTED = Phrase(ja="設定しました。", en="Done.")
_WHICH_REMINDER = Phrase(
    ja="ゴミのお知らせは、前日の夜と当日の朝の2つで、種類ごとには変えられません。"
    "「夜のゴミの通知を8時にして」「朝のゴミの通知を止めて」のように言ってください。",
    en="There is an evening and a morning reminder, each for all garbage. Say “Set the "
    "evening garbage reminder to 8” or “Turn off the morning garbage reminder.”",
)


async def async_done(
    caller: Caller, names: Sequence[str] = (), day: date | None = None
) -> str:
    """Note that the garbage is out, so that it is not brought up again."""
    reminders, language = caller.household[GARBAGE_REMINDERS], caller.language
    asked = [each.name for each in matching(caller, names)] if names else [None]
    said = []
    for name in asked:
        on, categories = await reminders.async_done(name, day)
        listed = lines.listed(categories, language)
        said.append(
            _DONE(language, day=spoken.day(on, dt_util.now(), language), names=listed)
        )
    return caller.join(*said)


async def async_waiting(caller: Caller) -> str:
    """Say what is still to be put out for today and tomorrow."""
    reminders, language = caller.household[GARBAGE_REMINDERS], caller.language
    said = [
        _WAITING(
            language,
            day=spoken.day(when.date, dt_util.now(), language),
            names=lines.listed(waiting, language),
        )
        for when in When
        if (waiting := reminders.waiting(when.date))
    ]
    return caller.join(*said or [_NONE_WAITING(language)])


async def async_reminders(
    caller: Caller, which: Sequence[str] = tuple(Reminder)
) -> str:
    """Say when the evening and morning reminders are."""
    language, said = caller.language, []
    for reminder in map(Reminder, which):
        at, enabled = caller.household[GARBAGE_REMINDERS].setting(reminder)
        phrase, name = _IS_AT if enabled else _IS_OFF, _REMINDERS[reminder](language)
        said.append(phrase(language, reminder=name, at=spoken.clock(at, language)))
    return caller.join(*said)


async def async_set_reminders(
    caller: Caller,
    which: Sequence[str],
    at: time | None = None,
    *,
    enabled: bool = True,
) -> str:
    """Move or switch the evening or morning reminder, and read it back."""
    reminders = caller.household[GARBAGE_REMINDERS]
    for reminder in which:
        await reminders.async_set(Reminder(reminder), at=at, enabled=enabled)
    return caller.join(_NOTED(caller.language), await async_reminders(caller, which))


async def async_which_reminder(caller: Caller) -> str:
    """Ask which of the two reminders is meant."""
    return _WHICH_REMINDER(caller.language)


async def async_list(caller: Caller) -> str:
    """Say every category's days, and the times of the reminders."""
    return caller.join(await async_rules(caller), await async_reminders(caller))
