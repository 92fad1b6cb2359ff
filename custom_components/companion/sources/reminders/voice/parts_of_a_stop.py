"""Which runs a sentence wants stopped, and whether that is beyond doubt."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
import re
import unicodedata

from homeassistant.util import dt as dt_util

from ....assist.grammar.clauses import Clause, clauses_of
from ....assist.grammar.sentence import Request
from ....desk.recipient import local_time
from ....text.patterns import pattern
from ....text.stretches import stretch_of
from ....text.times import DATES, LENGTHS, days_of, length_of
from ....text.tokens import Token, kinds_of
from ..reminder import Reminder
from . import answers
from .dissecting import Dissected
from .finding import is_held
from .implied import days_implied, is_from_now_on, says_reminder, tokens_of
from .moving import async_move
from .picking import Doubt, Reference, date_words
from .weekdays import async_drop_holidays

_DAY = timedelta(1)
_UNTIL = Token("UNTIL", "", 0, 0)
_APPLIANCE = pattern(
    "すとーぶ|ひーたー|こたつ|[機器]|風呂|お湯|こんろ|らじお|火|鍵|水道"
)
_MEDICINE = pattern(
    "(?i)薬|くすり|クスリ|錠|点眼|注射|インスリン|吸入|湿布|血圧|血糖"
    r"|\b(?:medic\w+|meds|pills?|tablets?|drops|insulin|inhaler|dose)\b"
)
# This says which reminder it is, and not which of its runs.
_BY_ITS_DAY = pattern("[0-9曜]日?の(?:あれ|やつ)(?!だけ)")
_ENDS = pattern("終|おわ|おし|打ち|最後")
_SO_MANY_RUNS = pattern("([2-9二三四五])回")


def stop_of(
    parts: Dissected, meant: Sequence[Reminder], reference: Reference
) -> Request | None:
    """Return the request to remove, pause, skip or resume."""
    words, act, request = parts.words, parts.act.lastgroup, parts.request
    kinds = kinds_of(time := _time_off(parts, meant))
    if "祝日" in request and act != "resume" and not kinds & DATES:
        return Request(async_drop_holidays, reference=reference)
    if _ENDS.match(parts.act[0]) and (kinds & LENGTHS or "回" in request):
        return _end_after(length_of(time), meant, reference)
    if _ENDS.match(parts.act[0]) and kinds & DATES:
        # 「金曜で終わりにして」 gives its last day.
        last = (*(x for x in time if x.kind in DATES), _UNTIL)
        is_job = all(each.recurrence for each in meant) and "FROM" not in kinds
        day = max(days_of(last, parts.sentence.now.date()), default=date.max)
        if is_job and all(local_time(x.next or 0).date() > day for x in meant):
            return Request(answers.async_change, verb="remove", reference=reference)
        return Request(async_move, reference=reference, to=last) if is_job else None
    verb = {"pause": "stop", "skip": "skip", "resume": "resume"}.get(
        act or "", "remove"
    )
    if verb != "resume" and words.once.search(request) and not kinds & DATES:
        verb = "skip"
    elif verb == "stop" and re.search("for good|permanently", request):
        verb = "remove"
    elif verb in ("remove", "stop") and words.awhile.search(request):
        is_deleted = act == "remove" and not any(each.recurrence for each in meant)
        verb = verb if kinds & LENGTHS or is_deleted else "pause"
    if not _is_of_the_reminder(parts, meant, verb, time):
        return None
    doubt = _doubt_about_stop(parts, meant, verb, time)
    count = _SO_MANY_RUNS.search(request)
    reference = replace(
        reference,
        time=tuple(time),
        doubt=reference.doubt or doubt,
        runs=int(unicodedata.numeric(count[1])) if count else 1,
    )
    return Request(answers.async_change, verb=verb, reference=reference)


def _end_after(
    length: timedelta | None, meant: Sequence[Reminder], reference: Reference
) -> Request | None:
    """Offer a last day for 「あと3日でおしまい」, which may or may not count today."""
    if not (length and length.days and meant[0].next and meant[0].recurrence):
        return None
    first = min(local_time(meant[0].next).date(), dt_util.now().date() + _DAY)
    last = date_words(first + length - _DAY, "UNTIL")
    return Request(async_move, reference=replace(reference, doubt="name"), to=last)


def _time_off(parts: Dissected, meant: Sequence[Reminder]) -> list[Token]:
    """Return the days and times that a stop is for."""
    words, act, request = parts.words, parts.act.lastgroup, parts.request
    time = tokens_of(parts.times_in(parts.main))
    is_over = any(map(words.over.search, parts.reasons))
    for_good = is_from_now_on(parts)
    if is_over and act == "remove" and _BY_ITS_DAY.search(request):
        return []
    if not (kinds_of(time) & (DATES | LENGTHS) or act == "resume" or for_good):
        implied = days_implied(parts, meant)
        is_ended = is_over and "FROM" not in kinds_of(implied) and act == "remove"
        time = time if is_ended else [*implied, *time]
    kinds = kinds_of(time)
    if parts.hangs_on_an_event and any(each.recurrence for each in meant):
        return [answers.SOME_DAY]
    if parts.has_unknown_days and not kinds & (LENGTHS | {"UNTIL"}):
        # 「2月の検診まで」 is not for all of February.
        is_a_day = kinds & {"DAY", "DATE", "WEEKDAY", "FROM"}
        time.insert(len(time) if is_a_day else 0, _UNTIL)
    if for_good and kinds & {"WEEKDAY", "DAYS"} and "EVERY" not in kinds:
        time.insert(0, Token("EVERY", "week", 0, 0))
    return time


def _is_outright(parts: Dissected) -> bool:
    return bool(says_reminder(parts) or parts.words.telling.search(parts.act[0]))


def _has_signs(parts: Dissected, verb: str, time: Sequence[Token]) -> bool:
    """Tell whether more than a name and a verb point to a reminder."""
    for_a_time = time or verb in ("skip", "pause")
    return bool(for_a_time or parts.asides or "もう" in parts.request)


def _is_of_the_reminder(
    parts: Dissected, meant: Sequence[Reminder], verb: str, time: Sequence[Token]
) -> bool:
    """Rule out 「薬やめたい」, 「ストーブ消して」 and 「ピアノ止めて」."""
    if parts.act[0] == "な":
        # 「牛乳ないよ」 is about the milk, and 「明日はピアノないよ」 may be.
        return bool(time) and all(each.recurrence for each in meant)
    if verb != "resume" and _is_a_musing(parts, meant, time):
        return False
    if _is_outright(parts):
        return True
    names = parts.sentence.text + "".join(each.name for each in meant)
    is_wish = parts.text.startswith("たい", parts.act.end())
    if is_wish or (not time and _APPLIANCE.search(names)):
        return False
    is_plain = verb == "remove" or _restarts(meant, verb)
    return bool(
        is_plain or _has_signs(parts, verb, time) or re.search("[はも]", parts.request)
    )


def _restarts(meant: Sequence[Reminder], verb: str) -> bool:
    return verb == "resume" and any(map(is_held, meant))


def _is_a_musing(
    parts: Dissected, meant: Sequence[Reminder], time: Sequence[Token]
) -> bool:
    """Tell whether an offer to stop would pass for advice, or answer a grumble."""
    if says_reminder(parts) or not parts.sentence.japanese:
        return False
    is_medicine = any(_MEDICINE.search(each.name) for each in meant)
    if is_medicine and parts.act[0] == "捨て":
        return True
    words = parts.words
    is_loose = (
        parts.has_unread_words
        or re.search("なん[かて]", parts.request)
        or not all(words.over.search(x) or words.done.search(x) for x in parts.reasons)
    )
    grumbles = bool(is_loose) and parts.act.lastgroup == "needless"
    grumbles &= not (time or _is_outright(parts))
    orders = any(each.orders for each in clauses_of(parts.sentence.utterance.raw))
    return not orders and (parts.is_only_weighed or (is_medicine and grumbles))


def _doubt_about_stop(
    parts: Dissected, meant: Sequence[Reminder], verb: str, time: Sequence[Token]
) -> Doubt | None:
    is_bare = not _has_signs(parts, verb, time) or (verb == "stop" and not time)
    if _restarts(meant, verb):
        return None
    if parts.act[0] == "な" or (is_bare and not _is_outright(parts)):
        return "name"
    # That the library is shut is no reason to forget its books.
    is_shut = parts.act.lastgroup == "called_off" and "休み" in parts.act[0]
    if is_shut and not any(each.recurrence for each in meant):
        return "name"
    if verb != "remove":
        return None
    if doubt := doubt_of_length(parts, time):
        return doubt
    # 「花子の薬」 may be another than the one that is set.
    is_anyones = any(x.recurrence and not x.audience for x in meant)
    return "name" if parts.people and is_anyones and not time else None


def doubt_of_length(parts: Dissected, time: Sequence[Token]) -> Doubt | None:
    """Tell what stands against ending a job. Only plain ways of saying so pass."""
    words, act, reasons = parts.words, parts.act, parts.reasons
    named = [x for each in parts.things for x in each.reminders]
    if named and not any(each.recurrence for each in named):
        return None
    is_over = any(map(words.over.search, reasons)) or _ENDS.match(act[0])
    if is_over or words.henceforth.search(parts.request):
        return None
    if any(map(words.done.search, reasons)):
        return "done"
    no_more = "もう" in parts.request or act[0] in ("no more", "stop reminding")
    if no_more and act.lastgroup == "remove" and _is_outright(parts):
        return None
    if not all(Clause(x).is_chatter or words.only_keeps(x) for x in reasons):
        return "length"
    is_medicine = any(_MEDICINE.search(each.name) for each in named)
    if act.lastgroup == "remove":
        return "length" if is_medicine and not _is_outright(parts) else None
    is_plain = no_more and (_is_outright(parts) or not is_medicine)
    is_plain = is_plain and act.lastgroup == "needless" and "FROM" not in kinds_of(time)
    return None if is_plain else "length"


def stop_before(parts: Dissected) -> re.Match[str] | None:
    """Return the 止めて of 「金曜まで止めて、土曜からまたお願い」."""
    acts = parts.words.acts.finditer(parts.text, 0, parts.act.start())
    stops = (x for x in acts if x.lastgroup in ("pause", "skip", "needless", "done"))
    dated = any("FROM" in x.kinds and x.start < parts.act.end() for x in parts.times)
    return next(stops, None) if dated else None


def stop_and_go_on(
    parts: Dissected,
    stop: int,
    meant: Sequence[Reminder],
    reference: Reference,
) -> Request | None:
    """Return the pause that ends on the eve of the day from which it is wanted."""
    today = parts.sentence.now.date()
    off = tokens_of([x for x in parts.times if x.start < stop])
    on = tokens_of([x for x in parts.times if x.start >= stop])
    if not (again := stretch_of(on, today, japanese=True).first):
        return None
    given = stretch_of(off, today, japanese=True)
    first = given.first or max(next(iter(days_of(given.rest, today)), today), today)
    if first >= again or not all(each.recurrence for each in meant):
        return None
    time = (*date_words(first, "FROM"), *date_words(again - _DAY, "UNTIL"))
    reference = replace(reference, time=time, japanese=True)
    return Request(answers.async_change, verb="pause", reference=reference)
