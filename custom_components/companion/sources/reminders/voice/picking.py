"""Which stored reminders a request is about, and asking where that is in doubt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial
import time
from typing import Literal

from homeassistant.util import dt as dt_util

from ....assist import dialogue
from ....assist.caller import Caller
from ....assist.grammar.sentence import Request, Sentence
from ....text import spoken
from ....text.day_times import times_of
from ....text.figures import Date
from ....text.language import Language, Phrase
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES, days_of
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import Reminder
from .choosing import chosen, is_all
from .finding import alike, last_set_here, recognisable, runs_on, times_of_day, waiting
from .read_back import MOST_SAID, described
from .replies import amended, time_in
from .setting import context_of

type Doubt = Literal["name", "done", "length", "job", "weekly"]
"""The words may not be about a reminder, only say that it is done this time, leave
open whether they are for once or for good, have a day that only names a job, or
a weekday that may stand for every week's."""

_DAY = timedelta(1)
_HOUR = timedelta(hours=1)
_FEW = 3
# For this long, さっきの means a reminder that was set.
RECENT_SECONDS = 3600
_HOURS_OF = {
    "morning": range(4, 11),
    "am": range(12),
    "noon": range(11, 15),
    "afternoon": range(12, 24),
    "pm": range(15, 20),
}
_RATHER = pattern(
    r"(?i)(?:(?:あっ?、?)?(?:いいえ|いや|ううん|うん|はい|違う|ちがう|no|yes)\W+)*"
    "(?:[^、]{2,5}のは、?)?"
    r"(?P<just>(?:just|only) (?:for )?)?"
    r"(?P<words>.+?)(?P<only>だけ)?(?:でいい|で|にして|お願い)?[よね]?\W*"
)
_NIGHT = (*range(18, 24), *range(4))

NONE_SUCH = Phrase(
    ja="当てはまるリマインダーはありません。", en="There is no such reminder."
)
NONE_NAMED = Phrase(
    ja="「{name}」というリマインダーは見つかりません。",
    en="I found no reminder called “{name}”.",
)
_NOT_THEN = Phrase(
    ja="その日時には当てはまるリマインダーがないので、何も変えていません。あるのは{names}です。",
    en="There is no such reminder then, so nothing has changed. You have {names}.",
)
_SEVERAL = Phrase(
    ja="当てはまるリマインダーが{count}件あります。{names}のうち、どれですか？",
    en="There are {count} such reminders: {names}. Which one?",
)
_OTHER_LANGUAGE = Phrase(
    ja="「{name}」という名前では見つかりません。{names}のうち、どれですか？",
    en="I found none by the name “{name}”. Which do you mean: {names}?",
)
_WHICH_RUN = Phrase(
    ja="どの分のことかわからないので、何も変えていません。名前と、日にちか時刻で言ってください。",
    en="I cannot tell which part you mean, so nothing has changed. Give its name, "
    "and a day or a time.",
)
_THIS_ONE = Phrase(ja="リマインダーの{names}のことですか？", en="Do you mean {names}?")


@dataclass(frozen=True, slots=True, kw_only=True)
class Reference:
    """The words that pick out stored reminders, and perhaps some of their runs."""

    name: str | None = None
    time: tuple[Token, ...] = ()
    japanese: bool = True
    # all, soonest, newest, or recent: the newest, if it was just set in this place.
    pick: str | None = None
    # The ids of those that an answer has narrowed it to.
    among: frozenset[str] | None = None
    doubt: Doubt | None = None
    # How many of its coming runs a skip is for.
    runs: int = 1


def date_words(day: date, then: str = "") -> list[Token]:
    """Return a date, and perhaps its から or まで, as a Japanese sentence has them."""
    said = Token("DATE", Date(day.day, day.month, day.year), 0, 0)
    return [said, Token(then, "", 0, 0)] if then else [said]


def is_at(at: timedelta, tokens: Sequence[Token], caller: Caller) -> bool:
    """Tell whether a time of day fits any clock or part of the day in some words."""
    if kinds_of(tokens) & CLOCKS:
        times = times_of(tokens, context_of(caller, japanese=True))
        return any(at == each % _DAY for readings in times for each in readings)
    parts = values_of(tokens, "PART")
    return not parts or any(at // _HOUR in _HOURS_OF.get(x, _NIGHT) for x in parts)


def _changed_something_else(caller: Caller) -> bool:
    """Tell whether 「さっきの」 is no longer the reminder that was set last."""
    if (last := caller.household[dialogue.DIALOGUES].last_change(caller)) is None:
        return False
    if reference := last.arguments.get("reference"):
        return bool(reference.pick != "recent")
    return not last.ability.__module__.startswith(__package__)


def picked(
    caller: Caller, reference: Reference, days: Sequence[date] = ()
) -> list[Reminder]:
    """Return the reminders that a reference may mean."""
    name = reference.name if reference.among is None else None
    found, pick = waiting(caller, name, days), reference.pick
    if reference.among is not None:
        found = [each for each in found if each.id in reference.among]
    if kinds_of(reference.time) & (CLOCKS | {"PART"}):
        found = [
            each
            for each in found
            if any(is_at(at, reference.time, caller) for at in times_of_day(each))
        ]
    if pick == "recent" and _changed_something_else(caller):
        return []
    if pick == "recent":
        since = max(time.time() - RECENT_SECONDS, last_set_here(caller))
        found = [
            x for x in found if x.created >= since and x.owner == caller.recipient_id
        ]
    if pick == "all":
        return [each for each in found if not each.agent]
    if pick in ("newest", "recent") and found:
        return [max(found, key=lambda each: each.created)]
    return found[:1] if pick else found


def in_other_language(caller: Caller, name: str | None) -> list[Reminder]:
    """Return the reminders that a name in a foreign language may be a word for."""
    if not name or name.isascii() == (caller.household.language == "en"):
        return []
    return [x for x in waiting(caller, None) if x.name.isascii() != name.isascii()]


def doubted(caller: Caller, reference: Reference) -> Reference:
    """Ask about 「今の」 where nothing shows that the caller set the last reminder."""
    dialogues = caller.household[dialogue.DIALOGUES]
    last = dialogues.last_change(caller)
    known = caller.recipient_id or (last and "name" not in last.arguments)
    unsure = reference.pick == "recent" and reference.among is None and not known
    if unsure and not dialogues.has_changes():
        # It was set in some other way, so these words are about something else.
        return replace(reference, among=frozenset())
    return replace(reference, doubt="name") if unsure else reference


def is_settled(found: Sequence[Reminder], reference: Reference) -> bool:
    """Tell whether a change can go ahead without asking which reminder is meant."""
    one = len(found) == 1 or (bool(found) and reference.pick == "all")
    return one and reference.doubt != "name"


async def async_which_run(caller: Caller) -> str:
    """Decline to change all of a reminder for words about a part of it."""
    return _WHICH_RUN(caller.language)


def _choices(found: Sequence[Reminder], language: Language) -> str:
    """Return some reminders by their names alone, where those tell them apart."""
    names = [each.name for each in found]
    if _FEW < len(names) == len(set(names)) <= 2 * MOST_SAID:
        return spoken.quoted(names, language)
    return described(found, language)


def _amend(
    offered: Request, found: Sequence[Reminder], reply: Sentence
) -> Request | None:
    """Read 「今日だけ」 or 「違う、図書館のほう」 after a change was offered."""
    if not (said := _RATHER.fullmatch(reply.utterance.raw)):
        return None
    reference, words = offered.arguments["reference"], reply.anew(said["words"])
    if said["only"] or said["just"]:
        kinds = kinds_of(days := time_in(words))
        fits = kinds & DATES and not kinds & CLOCKS and all(x.recurrence for x in found)
        if not fits or offered.arguments.get("verb") == "resume":
            return None
        hours = (x for x in reference.time if x.kind in CLOCKS)
        return amended(offered, reference=replace(reference, time=(*days, *hours)))
    others = [each for each in recognisable(reply) if each not in found]
    if not said.start("words") or not (
        meant := chosen(words, others, lambda *_: False)
    ):
        return None
    among = frozenset(each.id for each in meant)
    other = replace(reference, name=None, among=among, pick=None, doubt="name")
    return amended(offered, reference=other)


def ask_which(
    caller: Caller,
    found: Sequence[Reminder],
    request: Request,
    offer: Callable[..., str] = _THIS_ONE,
) -> str:
    """Ask which of several is meant, `offer` the one, or say that there is none."""
    language = caller.language
    reference = request.arguments.get("reference")
    if reference and reference.name and not (found or waiting(caller, reference.name)):
        found = alike(waiting(caller, None), reference.name)
        reference = replace(reference, name=None) if found else reference
    if reference and (len(found) == 1 or (found and reference.pick == "all")):
        ids = frozenset(each.id for each in found)
        sure = amended(request, reference=replace(reference, among=ids, doubt=None))
        text = offer(language, names=described(found, language))
        return dialogue.confirm(caller, text, sure, amend=partial(_amend, sure, found))
    if found:
        text = _SEVERAL(language, count=len(found), names=_choices(found, language))
    elif reference and (found := in_other_language(caller, reference.name)):
        names = described(found, language)
        text = _OTHER_LANGUAGE(language, name=reference.name, names=names)
        reference = replace(reference, name=None)
    elif reference and reference.name and (others := waiting(caller, reference.name)):
        return _NOT_THEN(language, names=described(others, language))
    else:
        name = reference.name if reference else request.arguments.get("name")
        return NONE_NAMED(language, name=name) if name else NONE_SUCH(language)

    def fits(reminder: Reminder, tokens: Sequence[Token]) -> bool:
        days = days_of(tokens, dt_util.now().date())
        return (not days or bool(runs_on(caller, reminder, days))) and any(
            is_at(at, tokens, caller) for at in times_of_day(reminder)
        )

    def read(reply: Sentence) -> Request | None:
        if not (meant := chosen(reply, found, fits)):
            return None
        if reference is None:
            return amended(request, name=meant[0].name) if len(meant) == 1 else None
        pick = "all" if len(meant) == len(found) and is_all(reply) else None
        among = frozenset(each.id for each in meant)
        doubt = None if reference.doubt == "name" else reference.doubt
        sure = replace(reference, among=among, pick=pick, doubt=doubt)
        return amended(request, reference=sure)

    return dialogue.ask(caller, text, read)
