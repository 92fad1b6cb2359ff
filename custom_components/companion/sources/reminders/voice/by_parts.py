"""A change to a stored reminder, read from the parts of a sentence in any words.

It is made at once where every word is accounted for. Otherwise it is only a hunch.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise
import re
import unicodedata

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Request, Sentence
from ....assist.several import async_each
from ....desk.recipient import local_time
from ....text.patterns import pattern
from ....text.stretches import letters, stretch_of
from ....text.times import CLOCKS, DATES, LENGTHS, TIMES, days_of, length_of
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import Reminder
from . import answers, reports
from .dissecting import Dissected, Time, dissect
from .finding import DEVICE, recognisable, times_of_day
from .moving import async_move
from .naming import Naming
from .picking import Doubt, Reference, date_words
from .replies import amended

_DAY = timedelta(1)
_FROM = Token("FROM", "", 0, 0)
_UNTIL = Token("UNTIL", "", 0, 0)
_IS_OLD = pattern("に?(?:じゃなく|ではなく|でなく|やなく|[はを]?やめて|だと|では)")
_NAMES_A_TIME = pattern("時[間刻]|曜日|日[付にで]|日程|予約|time|day|resched")
_OF_SOMETHING_ELSE = pattern(
    "[一-龥ァ-ヶ][ぁ-ん]?[がは](?<![日曜週度回間]は)(?<![日間]が)"
)
_NEIGHBOUR = pattern(
    "(?P<before>前の日|前日)|(?P<week>翌週|次の週)|翌日|次の日(?!曜)"
    r"|\b(?:(?P<before_en>the day before)|the (?:next|following) day)\b"
)
_APPLIANCE = pattern(
    "すとーぶ|ひーたー|こたつ|[機器]|風呂|お湯|こんろ|らじお|火|鍵|水道"
)
# With none of these, 「9時に言って」 sets another reminder.
_INSTEAD = pattern("だけ(?!ど)|じゃなく|ではなく|これから|今度から|今後|代わりに")
_OF_A_TIME = pattern(
    "[時半分日曜朝昼夜方]の(?:りまいん(?:だー?|どー?))(?:を?(?:もう|済|終|完了)|.{0,6}[早遅]くなら)"
)
_ENDS = pattern("終|おわ|おし|打ち|最後")
_SO_MANY_RUNS = pattern("([2-9二三四五])回")
# 「2日早めて」 has no date.
_BY_DAYS = pattern("(?:だけ|ほど|くらい|ぐらい)?(?:[早遅延繰先]|ずら|前倒|後ろ|前に)")
_MOST_CLAUSES = 4
_MORE = pattern(r"[時半曜日朝昼夜]に?も(?!う)|追加|\b(?:too|also|as well)\b")


def read(sentence: Sentence, *, whole: bool = False) -> Request | None:
    """Return a change that is beyond doubt, or with `whole` one that says all of it."""
    if not (parts := dissect(sentence, nameless=not whole)):
        return None
    if not parts.things:
        # Left to the setting of reminders, these words would become its message.
        is_talk = _OF_A_TIME.search(sentence.text) or (
            parts.asides and parts.times_in(parts.main)
        )
        return _nameless(parts) if is_talk and not parts.has_unread_words else None
    if both := _one_in_each_clause(parts):
        return both
    if parts.has_unread_words:
        return None
    if whole and not (_says_reminder(parts) and all(x.is_whole for x in parts.things)):
        return None
    request, is_sure = _request(parts)
    return request if is_sure else None


def suspect(sentence: Sentence) -> Request | None:
    """Return the change that some words seem to ask for, which will be asked about."""
    if not (parts := dissect(sentence, nameless=True)):
        return None
    return _request(parts)[0] if parts.things else _nameless(parts)


def _one_in_each_clause(parts: Dissected) -> Request | None:
    """Read 「美容院は削除、図書館は9時に変更で」."""
    sentence = parts.sentence
    clauses = [each.text for each in clauses_of(sentence.utterance.raw)]
    for cut in range(1, len(clauses) if len(clauses) <= _MOST_CLAUSES else 0):
        halves = [sentence.anew("".join(x)) for x in (clauses[:cut], clauses[cut:])]
        first, second = (dissect(each) for each in halves)
        if not (first and second and first.things and second.things):
            continue
        if first.things[0].reminders == second.things[0].reminders:
            continue
        if {first.act.lastgroup, second.act.lastgroup} & {"keep", "news", "done"}:
            continue
        found = [_request(first)[0], _request(second)[0]]
        if None not in found:
            return Request(async_each, requests=_without_doubt(found, first, second))
    return None


def _without_doubt(found: list[Request | None], *halves: Dissected) -> list[Request]:
    """Let two changes to reminders vouch for each other."""
    requests = [each for each in found if each]
    if any(each.has_unread_words for each in halves):
        return requests
    return [
        amended(x, reference=replace(reference, doubt=None))
        if (reference := x.arguments.get("reference")) and reference.doubt == "name"
        else x
        for x in requests
    ]


def _nameless(parts: Dissected) -> Request | None:
    """Read 「朝のやつ止めて」, and ask which that is."""
    text = parts.sentence.text
    is_ours = re.search("りまいん|reminder", text) or not parts.has_unread_words
    if not is_ours or DEVICE.search(text) or "ごみ" in text:
        return None
    stored = recognisable(parts.sentence)
    is_named = (
        parts.times and re.search("のりまいん", text) and not parts.has_unread_words
    )
    doubt: Doubt | None = None if is_named else "name"
    reference = Reference(japanese=parts.sentence.japanese, doubt=doubt)
    if parts.act.lastgroup in ("move", "make", "shift"):
        return _move(parts, stored, reference)
    if parts.act.lastgroup == "tick":
        return _done(parts, stored, reference)[0]
    if parts.act.lastgroup in ("remove", "needless", "skip", "pause", "resume"):
        return _stop(parts, stored, reference)
    return None


def _says_reminder(parts: Dissected) -> bool:
    text, pause_after = parts.text, parts.sentence.utterance.pause_after
    # 「歯医者の、消して」
    ends = (end for each in parts.things for _, end in each.spans)
    return bool(parts.words.noun.search(text)) or any(
        text[end : end + 1] == "の" and pause_after(end + 1) == end + 1
        for end in ends
        if end + 1 < len(text)
    )


def _request(parts: Dissected) -> tuple[Request | None, bool]:
    things, request = parts.things, parts.request
    if not things or DEVICE.search(request):
        return None, False
    if _MORE.search(request) and parts.act.lastgroup != "add":
        return None, False
    # 「薬と水やり」 are two, and 「薬の水」 is neither.
    joints = (
        parts.text[a.spans[-1][1] : b.spans[0][0]].strip() for a, b in pairwise(things)
    )
    if not all(
        re.fullmatch("(?:の(?:やつ)?)?[ともや]|and(?: the)?", x) for x in joints
    ):
        return None, False
    found = [_request_for(parts, each) for each in things]
    if len(found) == 1:
        return found[0]
    requests = [each for each, _ in found if each]
    if len(requests) < len(found):
        return None, False
    return Request(async_each, requests=requests), all(sure for _, sure in found)


def _request_for(parts: Dissected, thing: Naming) -> tuple[Request | None, bool]:
    meant = _of_the_people(parts, thing.reminders)
    is_plain = bool(meant) and (thing.is_telling or _says_reminder(parts))
    meant = meant or thing.reminders
    reference = Reference(
        name=thing.word,
        among=frozenset(each.id for each in meant),
        japanese=parts.sentence.japanese,
        doubt=None if is_plain and not parts.has_unread_words else "name",
    )
    match parts.act.lastgroup:
        case "keep":
            found = Request(reports.async_kept, reference=reference)
            return found, not reference.doubt and _says_reminder(parts)
        case "done" | "tick":
            return _done(parts, meant, reference)
        case "add":
            request = _add(parts, meant, reference)
        case "tell" if not _is_instead(parts, meant):
            return None, False
        case "move" | "make" | "shift" | "news" | "tell":
            request = _move(parts, meant, reference)
        case "resume" if first := _stop_before(parts):
            request = _stop_and_go_on(parts, first, meant, reference)
        case _:
            request = _stop(parts, meant, reference)
    return request, bool(request and request.arguments["reference"].doubt != "name")


def _is_instead(parts: Dissected, meant: Sequence[Reminder]) -> bool:
    is_that_one = "のやつ" in parts.request and not meant[0].recurrence
    return is_that_one or bool(_INSTEAD.search(parts.request))


def _of_the_people(parts: Dissected, found: Sequence[Reminder]) -> list[Reminder]:
    """Return those of 「太郎の薬」 that are his, or else those that are nobody's."""
    people = parts.sentence.household.people
    if not (said := {x.id for name in parts.people if (x := people.named(name))}):
        return list(found)

    def whose(each: Reminder) -> set[str]:
        named = {x.id for x in people if any(name in each.name for name in x.names)}
        return named or {x.id for x in map(people.owner_of, each.audience) if x}

    return [x for x in found if whose(x) & said] or [x for x in found if not whose(x)]


def _tokens(times: Sequence[Time]) -> list[Token]:
    return [token for each in times for token in each.tokens]


def _implied(parts: Dissected, meant: Sequence[Reminder]) -> list[Token]:
    """Return the days that the reasons name. Their hours are those of other things."""
    names = {x[0] for each in parts.things for x in each.spans}
    times = [
        each
        for each in parts.times_in(parts.asides)
        if any(x.recurrence for x in meant) or each.end + 1 in names
    ]
    kinds = DATES | {"FROM", "UNTIL", "NEXT", "THIS", "LENGTH", "OF"}
    kinds |= {"PART"} if any(len(times_of_day(x)) > 1 for x in meant) else set()
    these = [Token("THIS", "", 0, 0)] * bool(times and parts.points_back)
    return these + [
        token
        for each in times
        if ("DAY", "-1") not in [x[:2] for x in each.tokens]
        and (each.kinds & DATES or "L" in letters(each.tokens) or "PART" in kinds)
        for token in each.tokens
        if token.kind in kinds
        and letters([token]) != "h"
        and not (token.kind in ("FROM", "UNTIL") and each.kinds & CLOCKS)
    ]


def _time_off(parts: Dissected, meant: Sequence[Reminder]) -> list[Token]:
    """Return the days and times that a stop is for."""
    words, act, request = parts.words, parts.act.lastgroup, parts.request
    time = _tokens(parts.times_in(parts.main))
    is_over = any(map(words.over.search, parts.reasons))
    for_good = bool(words.henceforth.search(request))
    if not (kinds_of(time) & (DATES | LENGTHS) or act == "resume" or for_good):
        implied = _implied(parts, meant)
        is_ended = is_over and "FROM" not in kinds_of(implied) and act == "remove"
        time = time if is_ended else [*implied, *time]
    kinds = kinds_of(time)
    if parts.hangs_on_an_event and any(each.recurrence for each in meant):
        return [answers.SOME_DAY]
    if parts.has_unknown_days and not kinds & (LENGTHS | {"UNTIL"}):
        time.append(_UNTIL)
    if for_good and kinds & {"WEEKDAY", "DAYS"} and "EVERY" not in kinds:
        time.insert(0, Token("EVERY", "week", 0, 0))
    return time


def _stop(
    parts: Dissected, meant: Sequence[Reminder], reference: Reference
) -> Request | None:
    words, act, request = parts.words, parts.act.lastgroup, parts.request
    kinds = kinds_of(time := _time_off(parts, meant))
    if _ENDS.match(parts.act[0]) and kinds & DATES:
        # 「金曜で終わりにして」 gives its last day.
        last = (*(x for x in time if x.kind in DATES), _UNTIL)
        is_job = all(each.recurrence for each in meant) and "FROM" not in kinds
        return Request(async_move, reference=reference, to=last) if is_job else None
    verb = {"pause": "stop", "skip": "skip", "resume": "resume"}.get(
        act or "", "remove"
    )
    if verb != "resume" and words.once.search(request) and not kinds & DATES:
        verb = "skip"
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


def _is_outright(parts: Dissected) -> bool:
    return bool(_says_reminder(parts) or parts.words.telling.search(parts.act[0]))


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
    if _is_outright(parts):
        return True
    names = parts.sentence.text + "".join(each.name for each in meant)
    is_wish = parts.text.startswith("たい", parts.act.end())
    if is_wish or (not time and _APPLIANCE.search(names)):
        return False
    is_topic = re.search("[はも]", parts.request)
    return bool(_has_signs(parts, verb, time) or verb == "remove" or is_topic)


def _doubt_about_stop(
    parts: Dissected, meant: Sequence[Reminder], verb: str, time: Sequence[Token]
) -> Doubt | None:
    is_bare = not _has_signs(parts, verb, time) or (verb == "stop" and not time)
    if parts.act[0] == "な" or (is_bare and not _is_outright(parts)):
        return "name"
    if verb != "remove":
        return None
    is_over = any(map(parts.words.over.search, parts.reasons))
    for_good = is_over or parts.words.henceforth.search(parts.request)
    if doubt := None if for_good else _doubt_of_length(parts, time):
        return doubt
    # 「花子の薬」 may be another than the one that is set.
    is_anyones = any(x.recurrence and not x.audience for x in meant)
    return "name" if parts.people and is_anyones and not time else None


def _stop_before(parts: Dissected) -> re.Match[str] | None:
    """Return the 止めて of 「金曜まで止めて、土曜からまたお願い」."""
    acts = parts.words.acts.finditer(parts.text, 0, parts.act.start())
    stops = (x for x in acts if x.lastgroup in ("pause", "skip", "needless", "done"))
    dated = any("FROM" in x.kinds and x.start < parts.act.end() for x in parts.times)
    return next(stops, None) if dated else None


def _stop_and_go_on(
    parts: Dissected,
    stop: re.Match[str],
    meant: Sequence[Reminder],
    reference: Reference,
) -> Request | None:
    """Return the pause that ends on the eve of the day from which it is wanted."""
    today = parts.sentence.now.date()
    off = _tokens([x for x in parts.times if x.start < stop.start()])
    on = _tokens([x for x in parts.times if x.start >= stop.end()])
    if not (again := stretch_of(on, today, japanese=True).first):
        return None
    given = stretch_of(off, today, japanese=True)
    first = given.first or max(next(iter(days_of(given.rest, today)), today), today)
    if first >= again or not all(each.recurrence for each in meant):
        return None
    time = (*date_words(first, "FROM"), *date_words(again - _DAY, "UNTIL"))
    reference = replace(reference, time=time, japanese=True)
    return Request(answers.async_change, verb="pause", reference=reference)


def _doubt_of_length(parts: Dissected, time: Sequence[Token]) -> Doubt | None:
    """Tell what stands against ending a job for good."""
    if any(map(parts.words.done.search, parts.reasons)):
        return "done"
    if parts.act.lastgroup == "remove":
        return "length" if parts.asides and "FROM" in kinds_of(time) else None
    said_outright = _says_reminder(parts) or "もう" in parts.request
    is_plain = said_outright and not parts.asides and parts.act.lastgroup == "needless"
    return None if is_plain and "FROM" not in kinds_of(time) else "length"


def _done(
    parts: Dissected, meant: Sequence[Reminder], reference: Reference
) -> tuple[Request | None, bool]:
    verb, (first, *others) = parts.act[0], meant
    time = _tokens(parts.times_in(parts.main))
    fits = verb.isascii() and "already" in parts.sentence.text
    fits = (
        fits
        or (not verb.isascii() and verb[0] in first.name)
        or verb[0] in "買払済終振"
        or verb.startswith("完了")
    )
    is_sure = not (reference.doubt or others)
    if parts.act.lastgroup == "tick":
        reference = replace(reference, time=tuple(time))
        return Request(reports.async_done, reference=reference), is_sure
    if first.recurrence:
        # A dose may be another one, unless it says which.
        is_sure &= bool(kinds_of(time) & (DATES | {"PART"}))
    else:
        is_sure &= fits and not time and not first.is_job
    reference = replace(reference, time=tuple(time), doubt=None if is_sure else "name")
    return Request(reports.async_done, reference=reference), is_sure


def _move(
    parts: Dissected, meant: Sequence[Reminder], reference: Reference
) -> Request | None:
    act, request = parts.act.lastgroup, parts.request
    which, to = _old_and_new(parts, parts.times_in(parts.main), meant)
    by, is_unsure = None, parts.has_unknown_days or parts.hangs_on_an_event
    neighbour = _NEIGHBOUR.search(parts.sentence.text)
    if neighbour and kinds_of(to) & CLOCKS and "EVE" not in kinds_of(to):
        return None
    if neighbour and not kinds_of(to) & (CLOCKS | {"PART"}):
        back = neighbour["before"] or neighbour["before_en"]
        by, to = _DAY * (7 if neighbour["week"] else -1 if back else 1), []
    elif (length := _shift_in(parts, to)) is not None:
        by, to = -length if parts.words.sooner.search(request) else length, []
    elif not kinds_of(to) & TIMES - {"EVERY"} and (news := _news(parts)):
        more, to = _old_and_new(parts, parts.times_in([news]), meant)
        which += more
        said = parts.sentence.utterance.written[slice(*news)]
        subjects = (x.start() + news[0] for x in _OF_SOMETHING_ELSE.finditer(said))
        is_unsure |= any(parts.text[each] != " " for each in subjects)
    if not (by or kinds_of(to) & TIMES):
        about_time = _says_reminder(parts) or _NAMES_A_TIME.search(request)
        if act == "make" or not (about_time or parts.act[0].startswith("ずら")):
            return None
    # That the thing has moved says little of a job, or of a reminder ahead of it.
    if is_unsure or (act == "news" and to and any(x.recurrence for x in meant)):
        reference = replace(reference, doubt="name")
    reference = replace(reference, time=(*_scope(parts, meant, which, to), *which))
    return Request(async_move, reference=reference, to=tuple(to), by=by)


def _add(
    parts: Dissected, meant: Sequence[Reminder], reference: Reference
) -> Request | None:
    """Read 「土曜も足して」. A question in those words only wants to know."""
    to = _tokens(parts.times_in(parts.main))
    to = [x for x in to if x.kind != "EVERY" or "WEEKDAY" in kinds_of(to)]
    is_more = _MORE.search(parts.request.replace("追加", "")) or parts.act[0] == "足し"
    if not (is_more and to and all(each.recurrence for each in meant)):
        return None
    if kinds_of(to) & {"DAY", "DATE", "WEEK", "LENGTH"}:
        return None
    return Request(async_move, reference=reference, to=tuple(to), by=None, also=True)


def _scope(
    parts: Dissected, meant: Sequence[Reminder], which: list[Token], to: list[Token]
) -> list[Token]:
    """Return what narrows or widens a move, beyond the times that the request has."""
    kinds = kinds_of(which)
    if parts.words.henceforth.search(parts.request) or "EVERY" in kinds_of(to):
        weekly = "WEEKDAY" in kinds and "EVERY" not in kinds
        return [Token("EVERY", "week", 0, 0)] * weekly
    if kinds & DATES:
        return []
    # 「来週は祝日があるから、木曜にして」, but not 「木曜になったから木曜にして」.
    implied = _implied(parts, meant)
    if {x[:2] for x in to} & {x[:2] for x in implied if x.kind in DATES}:
        implied = []
    once = meant[0].recurrence and parts.words.once.search(parts.request)
    if once and not kinds_of(implied + to) & {"DAY", "WEEK", "MONTH"}:
        return implied or _next_day(parts, meant[0])
    return implied


def _next_day(parts: Dissected, job: Reminder) -> list[Token]:
    ahead = (local_time(job.next or 0).date() - parts.sentence.now.date()).days
    return [Token("DAY", str(ahead), 0, 0)] if job.next else []


def _news(parts: Dissected) -> tuple[int, int] | None:
    """Return the reason that gives the new time: 「木曜になったから直して」."""
    acts = parts.words.acts
    return next(
        (
            (start, end)
            for start, end in parts.asides
            if any(x.lastgroup == "news" for x in acts.finditer(parts.text, start, end))
        ),
        None,
    )


def _shift_in(parts: Dissected, to: Sequence[Token]) -> timedelta | None:
    """Return how far it is to move. 「30分後に」 counts from now instead."""
    kinds = kinds_of(to)
    if kinds & (CLOCKS | DATES) or values_of(to, "EVERY") not in ([], ["day"]):
        return None
    shifts = parts.act.lastgroup in ("shift", "news") or re.search(
        r"ずら|前|後ろ|延期|\b(?:back|forward|earlier|later|sooner|by|up|delay|postpone)\b",
        parts.request,
    )
    return length_of(to) if shifts else None


def _old_and_new(
    parts: Dissected, times: Sequence[Time], meant: Sequence[Reminder]
) -> tuple[list[Token], list[Token]]:
    """Sort times into those that say which run is meant, and where it is to go."""
    which: list[Token] = []
    to: list[Token] = []
    text, japanese = parts.text, parts.sentence.japanese
    for place, each in enumerate(times):
        tokens, is_last = _as_meant(text, each), place == len(times) - 1
        said, after = text[each.start : each.end], text[each.end :]
        if not japanese:
            before = text[: each.start].rstrip()
            if parts.act[0] in ("push", "postpone", "delay", "put off"):
                tokens = [x for x in tokens if x.kind != "UNTIL"]
            is_scope = not is_last or before.endswith((" for", "just", "only"))
            is_new = (
                to or before.endswith(" to") or each.kinds & LENGTHS or not is_scope
            )
            (to if is_new else which).extend(tokens)
        elif is_last and kinds_of(tokens) & LENGTHS:
            to += tokens
        elif not is_last and _is_a_slip(text, each, times[place + 1]):
            to += [x for x in tokens if x.kind not in CLOCKS]
        elif _IS_OLD.match(after) or (after.startswith("を") and not is_last):
            if "WEEKDAY" in each.kinds and any(x.recurrence for x in meant):
                to += [*tokens, _FROM]
            elif each.kinds & (CLOCKS | {"DAY"}):
                which += tokens
        elif (
            (
                after.startswith("の")
                and not re.match("の(?:同じ|おなじ|ほう|方)", after)
            )
            or (
                said.endswith(("は", "だけ"))
                and not (is_last and parts.act.lastgroup == "make")
            )
            or (not is_last and text[each.end : times[place + 1].start].strip("のに"))
        ):
            which += tokens
        else:
            to += tokens
    return _without_the_old(which, to)


def _as_meant(text: str, time: Time) -> list[Token]:
    *rest, last = time.tokens
    if last.kind == "DATE" and not last.value.month and _BY_DAYS.match(text, last.end):
        rest = [each for each in rest if each.kind != "EVERY"]
        return [*rest, last._replace(kind="LENGTH", value=last.value.day * _DAY)]
    # 「5時からにして」
    starts = last.kind == "FROM" and kinds_of(rest[-1:]) & CLOCKS
    return rest if starts and text.startswith("に", last.end) else [*rest, last]


def _is_a_slip(text: str, first: Time, second: Time) -> bool:
    """Tell whether the hour of 「11時、ううん11時半」 is at once put right."""
    between = text[first.tokens[-1].end : second.start]
    both = first.kinds & second.kinds & CLOCKS
    return bool(
        both and re.fullmatch("(?:ううん|いや|あっ?|えーっ?と|やっぱり?| )+", between)
    )


def _without_the_old(
    which: list[Token], to: list[Token]
) -> tuple[list[Token], list[Token]]:
    if "CC" in letters(to):
        # 「4時、4時15分で」
        del to[letters(to).index("CC")]
    # 「7時から8時に」 and 「20日から22日に」
    if old := re.match("(?:-*P?-?C)F(?=.*C)|FCP?(?=.*C)", letters(to)):
        which += [x for x in to[: old.end()] if x.kind != "FROM"]
        to = to[old.end() :]
    elif old := re.match("-*DF(?=-*D)(?!.*U)", letters(to)):
        to = to[old.end() :]
    if values_of(which, "EVERY") == ["day"] and not kinds_of(which) & DATES:
        which = [x for x in which if x.kind != "EVERY"]
    return [x for x in which if x.kind != "FROM" or kinds_of(which) & DATES], to
