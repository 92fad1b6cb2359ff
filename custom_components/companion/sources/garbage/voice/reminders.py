"""The evening and morning reminders, and saying that the garbage is out."""

from collections.abc import Sequence
from datetime import date, time
from functools import partial

from homeassistant.util import dt as dt_util

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES, allow_correction, allow_undo, ask, async_ask
from ....assist.grammar.sentence import Request, Sentence
from ....desk.answers import async_name_of
from ....desk.recipient import local_time
from ....text import spoken
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.times import clocks_of
from ....text.tokens import Token, kinds_of, values_of
from .. import lines
from ..garbage import GARBAGE
from ..put_out import Deed
from ..reminders import GARBAGE_REMINDERS, Reminder, When
from ..schedule import Category
from ..watch import has_reminder
from .answers import NONE_YET, async_on, async_rules, meant
from .undoing import REMINDERS

_NOT_YET = pattern(
    "[ぁ-ん]{0,10}まだ(?:(?:玄関|家|台所|ここ)に(?:あ[っる]|残って)|[出だ]してな|だった)[ぁ-ん]{0,5}"
)
_DONE = Phrase(
    ja="{day}の{names}は、出したことにしました。",
    en="Noted: {names} is out for the collection {day}.",
)
_UNDONE = Phrase(
    ja="{day}の{names}は、まだ出していないことにしました。",
    en="Noted: {names} is not out yet for the collection {day}.",
)
_OUT = Phrase(
    ja="{day}の{names}は、もう出してあります。",
    en="{names} is out for the collection {day}.",
)
_OUT_AT = Phrase(
    ja="{day}の{names}は、{when}に出したと聞いています。",
    en="I heard at {when} that {names} is out for the collection {day}.",
)
_OUT_BY = Phrase(
    ja="{day}の{names}は、{who}が{when}に出しました。",
    en="{who} put {names} out at {when}, for the collection {day}.",
)
_NONE_THEN = Phrase(
    ja="{day}に出すゴミはありません。", en="Nothing is to go out {day}."
)
_FORGOTTEN = Phrase(
    ja="過ぎた日のゴミ出しは、覚えていません。", en="I do not keep that for past days."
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
_NO_AUTOMATION = Phrase(
    ja="ただし、ゴミのお知らせがまだ有効になっていません。"
    "Companion の画面で有効にしてください。",
    en="But garbage reminders are not set up yet. Turn them on in Companion's panel.",
)
_NOT_BY_KIND = Phrase(
    ja="ゴミのお知らせは、前日の夜と当日の朝の2つで、種類ごとには変えられません。",
    en="There is an evening and a morning reminder, each for all garbage alike.",
)
_WHICH_REMINDER = Phrase(
    ja="ゴミのお知らせは、前日の夜と当日の朝の2つです。どちらを変えますか？",
    en="There is an evening and a morning reminder. Which shall I change?",
)
_WHAT_TIME = Phrase(ja="何時にしますか？", en="To what time?")


async def async_done(
    caller: Caller,
    names: Sequence[str] = (),
    day: date | None = None,
    *,
    undo: bool = False,
    by: str | None = None,
) -> str:
    """Note that the garbage is out, so that it is not brought up again, or is not."""
    reminders = caller.household[GARBAGE_REMINDERS]
    asked = [each.name for each in meant(caller, names)[0]] if names else [None]
    by = by or (caller.person.id if caller.person else caller.user_id)
    said = []
    for name in asked:
        if undo:
            on, categories = await reminders.async_undo(name, day)
        else:
            on, categories = await reminders.async_done(name, day, by)
        said.append(_about(caller, _UNDONE if undo else _DONE, on, categories))
    back = Request(async_done, names=names, day=day if names else on, undo=not undo)
    allow_undo(caller, back)
    if not undo:
        caller.household[DIALOGUES].also_expect(
            caller, lambda reply: back if _NOT_YET.fullmatch(reply.text) else None
        )
    return caller.join(*said)


def _about(
    caller: Caller, phrase: Phrase, day: date, categories: list[Category], **more: str
) -> str:
    return phrase(
        caller.language,
        day=spoken.day(day, dt_util.now(), caller.language),
        names=lines.listed(categories, caller.language),
        **more,
    )


async def async_waiting(
    caller: Caller, names: Sequence[str] = (), days: Sequence[date] = ()
) -> str:
    """Say who put the garbage out and when, and what is still to be put out."""
    household, said = caller.household, []
    put_out = household[GARBAGE_REMINDERS].put_out
    asked = meant(caller, names)[0] if names else household[GARBAGE].categories
    ahead = [each for each in days if each >= When.TODAY.date]
    if days and not ahead:
        return _FORGOTTEN(caller.language)
    for day in ahead or [when.date for when in When]:
        due = [each for each in household[GARBAGE].on(day).collected if each in asked]
        if ahead and not due and names:
            said.append(await async_on(caller, [day], names))
        elif ahead and not due:
            said.append(_about(caller, _NONE_THEN, day, []))
        out: dict[tuple[str, str | None], list[Category]] = {}
        for each in due:
            if each.id in put_out.on(day):
                deed = put_out.deed(day, each.id)
                out.setdefault(await _async_told(caller, deed), []).append(each)
        for (when, who), categories in out.items():
            phrase = _OUT_BY if who else _OUT_AT if when else _OUT
            said.append(
                _about(caller, phrase, day, categories, when=when, who=who or "")
            )
        if waiting := [each for each in due if each.id not in put_out.on(day)]:
            said.append(_about(caller, _WAITING, day, waiting))
    return caller.join(*said or [_NONE_WAITING(caller.language)])


async def _async_told(caller: Caller, deed: Deed | None) -> tuple[str, str | None]:
    if deed is None:
        return "", None
    when = spoken.stamp(local_time(deed.at), dt_util.now(), caller.language)
    return when, await async_name_of(caller.household, deed.by)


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


@REMINDERS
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
    if at and len(which) == 1:
        allow_correction(caller, partial(_read_time, which[0]))
    said = [_NOTED(caller.language), await async_reminders(caller, which)]
    if enabled and not caller.household[GARBAGE].categories:
        said.append(NONE_YET(caller.language))
    elif enabled and not has_reminder(caller.household):
        said.append(_NO_AUTOMATION(caller.language))
    return caller.join(*said)


def _read_time(which: str, reply: Sentence) -> Request | None:
    return retimed(which, reply.only(0, None, ("CLOCK", "PART")) or [])


def retimed(which: str, tokens: list[Token]) -> Request | None:
    """Move a reminder to the one time that is said."""
    part = "night" if which == Reminder.EVENING else "morning"
    if len(times := clocks_of(tokens, part)) != 1 or times[0].days:
        return None
    at = time(*divmod(times[0].seconds // 60, 60))
    return Request(async_set_reminders, which=[which], at=at)


def which_in(tokens: list[Token]) -> list[str]:
    """Return the reminders that some words name."""
    kinds, parts = kinds_of(tokens), set(values_of(tokens, "PART"))
    evening = "EVE" in kinds or parts & {"night", "pm"}
    morning = "SAME_DAY" in kinds or parts & {"morning", "am"}
    return ["evening"] * bool(evening) + ["morning"] * bool(morning)


async def async_which_reminder(caller: Caller, clock: Sequence[Token] = ()) -> str:
    """Ask which of the two reminders is to move, and then to when."""

    def read(reply: Sentence) -> Request | None:
        tokens = reply.only(0, None, ("CLOCK", "PART", "EVE", "SAME_DAY")) or []
        if len(which := which_in(tokens)) != 1:
            return None
        said = tokens if "CLOCK" in kinds_of(tokens) else [*clock]
        return retimed(which[0], said) or Request(
            async_ask, question=_WHAT_TIME, read=partial(_read_time, which[0])
        )

    return ask(caller, _WHICH_REMINDER(caller.language), read)


async def async_not_by_kind(caller: Caller) -> str:
    """Say that the reminders are for all garbage alike."""
    return _NOT_BY_KIND(caller.language)


async def async_list(caller: Caller) -> str:
    """Say every category's days, and the times of the reminders."""
    return caller.join(await async_rules(caller), await async_reminders(caller))
