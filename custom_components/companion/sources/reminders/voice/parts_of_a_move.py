"""Which runs a sentence wants moved, and where to."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
import re

from ....assist.grammar.sentence import Request
from ....desk.recipient import local_time
from ....text.patterns import pattern
from ....text.stretches import letters
from ....text.times import CLOCKS, DATES, LENGTHS, TIMES, days_of, length_of
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import Reminder
from .dissecting import Dissected
from .implied import days_implied, is_from_now_on, says_reminder, tokens_of
from .moving import async_move
from .picking import Reference, date_words
from .times_around import Time

_DAY = timedelta(1)
_FROM = Token("FROM", "", 0, 0)
_IS_OLD = pattern("に?(?:じゃなく|ではなく|でなく|やなく|[はを]?やめて|だと|では)")
_NAMES_A_TIME = pattern("時[間刻]|曜日|日[付にで]|日程|予約|time|day|resched")
_OF_SOMETHING_ELSE = pattern(
    "[一-龥ァ-ヶ][ぁ-ん]?[がは](?<![日曜週度回間]は)(?<![日間約定]が)"
)
_NEIGHBOUR = pattern(
    "(?P<before>前の日|前日)|(?P<week>翌週|次の週)|翌日|次の日(?!曜)"
    r"|\b(?:(?P<before_en>the day before)|the (?:next|following) day)\b"
)
_ITS_WEEK = pattern("(?:(翌週|その次の週)|同じ週|その週)の?.曜")
_TOO_LATE = pattern("(?:じゃ|だと|では)(?:遅|間に合わ)|遅すぎ")
_WHICH_WAY = pattern("[早前後延]|はや|繰|遅[らくめ]")
_AS_FOR = pattern("は|[朝昼夜晩方の]の?(?:分|ほう)?[をは]")
# 「2日早めて」 has no date.
_BY_DAYS = pattern("(?:だけ|ほど|くらい|ぐらい)?(?:[早遅延繰先]|ずら|前倒|後ろ|前に)")
_SHIFTS = pattern(
    r"ずら|前|後ろ|延期|\b(?:back|forward|earlier|later|sooner|by|up|delay|postpone)\b"
)
MORE = pattern(r"[時半曜日朝昼夜]に?も(?!う)|追加|\b(?:too|also|as well)\b")


def move_of(
    parts: Dissected, meant: Sequence[Reminder], reference: Reference
) -> Request | None:
    """Return the request to move to a time, or by a length."""
    act, request = parts.act.lastgroup, parts.request
    which, to = _old_and_new(parts, parts.times_in(parts.main), meant)
    by, is_unsure = None, parts.has_unknown_days or parts.hangs_on_an_event
    neighbour = _NEIGHBOUR.search(parts.sentence.text)
    if neighbour and kinds_of(to) & CLOCKS and "EVE" not in kinds_of(to):
        return None
    if day := _in_its_week(parts, to, meant):
        to = [*date_words(day), *(x for x in to if x.kind not in DATES)]
    elif neighbour and not kinds_of(to) & (CLOCKS | {"PART"}):
        back = neighbour["before"] or neighbour["before_en"]
        by, to = _DAY * (7 if neighbour["week"] else -1 if back else 1), []
    elif _shifts(parts) and (by := _shift(parts, to, request)) is not None:
        to = []
    elif not kinds_of(to) & TIMES - {"EVERY"} and (news := _news(parts)):
        more, to = _old_and_new(parts, parts.times_in([news]), meant)
        which += more
        said = parts.sentence.utterance.written[slice(*news)]
        subjects = (x.start() + news[0] for x in _OF_SOMETHING_ELSE.finditer(said))
        is_unsure |= any(parts.text[each] != " " for each in subjects)
        # 「1週間延びたから」 counts from the reminder, not from now.
        if (by := _shift(parts, to, parts.text[slice(*news)])) is not None:
            to = []
    if not (by or kinds_of(to) & TIMES or _is_about_its_time(parts)):
        return None
    is_unsure |= may_count_from_it(parts, to, meant)
    if by and _TOO_LATE.search(parts.text) and not _WHICH_WAY.search(request):
        # ずらす mostly means later, but hardly here.
        by, is_unsure = -abs(by), True
    # That the thing has moved says little of a job, or of a reminder ahead of it.
    if is_unsure or (act == "news" and (to or by) and any(x.recurrence for x in meant)):
        reference = replace(reference, doubt="name")
    # 「次の1回」 is no time.
    is_once = parts.words.once.search(request)
    which = [x for x in which if not (is_once and x[:2] == ("ODD", None))]
    reference = replace(reference, time=(*_scope(parts, meant, which, to), *which))
    return Request(async_move, reference=reference, to=tuple(to), by=by)


def _is_about_its_time(parts: Dissected) -> bool:
    about_time = says_reminder(parts) or _NAMES_A_TIME.search(parts.request)
    is_of_time = parts.act[0].startswith(("ずら", "遅らせ", "早め"))
    return parts.act.lastgroup != "make" and bool(about_time or is_of_time)


def _due(meant: Sequence[Reminder]) -> datetime | None:
    due = meant[0].due if len(meant) == 1 and not meant[0].recurrence else None
    return local_time(due) if due else None


def _in_its_week(
    parts: Dissected, to: Sequence[Token], meant: Sequence[Reminder]
) -> date | None:
    """Return the day of 「翌週の金曜」 or 「同じ週の金曜」."""
    said, due = _ITS_WEEK.search(parts.sentence.text), _due(meant)
    if not (said and due and len(days := values_of(to, "WEEKDAY")) == 1):
        return None
    return due.date() + _DAY * (int(days[0]) - due.weekday() + 7 * bool(said[1]))


def may_count_from_it(
    parts: Dissected, to: Sequence[Token], meant: Sequence[Reminder]
) -> bool:
    """Tell whether 金曜 or 2時間後 may count from its own time, not from now."""
    if not (due := _due(meant)):
        return False
    now, kinds = parts.sentence.now, kinds_of(to)
    if kinds & (DATES | {"THIS", "NEXT", "EVERY"}) == {"WEEKDAY"}:
        monday = due.date() - _DAY * due.weekday()
        return all(day < monday for day in days_of(to, now.date()))
    length = None if kinds & (DATES | CLOCKS) else length_of(to)
    if (
        not length
        or not re.search("(?:後|あと)に", parts.request)
        or parts.act.lastgroup == "tell"
    ):
        return False
    return now + length < due or bool(length.days and due.date() > now.date())


def each_with_its_days(parts: Dissected) -> list[Dissected]:
    """Return 「土日は9時、平日は7時にして」 as one sentence for each time."""
    times = parts.times_in(parts.main)
    pairs = [*zip(times[::2], times[1::2], strict=False)]
    fits = 2 < len(times) == 2 * len(pairs) and all(
        _AS_FOR.match(parts.text, days.end - 1) and at.kinds & CLOCKS
        for days, at in pairs
    )
    return [replace(parts, times=[*each]) for each in pairs] if fits else [parts]


def addition_of(
    parts: Dissected, meant: Sequence[Reminder], reference: Reference
) -> Request | None:
    """Read 「土曜も足して」. A question in those words only wants to know."""
    # 「火曜だけじゃなくて金曜も」 has Tuesdays already.
    times = parts.times_in(parts.main)
    to = tokens_of([x for x in times if not _IS_OLD.match(parts.text, x.end)])
    to = [x for x in to if x.kind != "EVERY" or "WEEKDAY" in kinds_of(to)]
    is_more = MORE.search(parts.request.replace("追加", "")) or parts.act[0] == "足し"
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
    if is_from_now_on(parts) or "EVERY" in kinds_of(to):
        weekly = "WEEKDAY" in kinds and "EVERY" not in kinds
        return [Token("EVERY", "week", 0, 0)] * weekly
    if kinds & DATES or len(values_of(to, "WEEKDAY")) > 1 or "ように" in parts.act[0]:
        return []
    # 「来週は祝日があるから、木曜にして」, but not 「木曜になったから木曜にして」.
    implied = days_implied(parts, meant)
    if {x[:2] for x in to} & {x[:2] for x in implied if x.kind in DATES}:
        # The week of 「来週だけ水曜になったから」 still narrows a job's move.
        lasts = "FROM" in kinds_of(implied) or not meant[0].recurrence
        implied = (
            []
            if lasts or "WEEK" in kinds_of(to)
            else [x for x in implied if x.kind == "WEEK"]
        )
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


def _shifts(parts: Dissected) -> bool:
    """Tell whether a length is how far to move. 「30分後に」 counts from now."""
    return parts.act.lastgroup in ("shift", "news") or bool(
        _SHIFTS.search(parts.request)
    )


def _shift(parts: Dissected, to: Sequence[Token], clause: str) -> timedelta | None:
    """Return how far a clause moves it, if its time is only a length."""
    kinds = kinds_of(to)
    if kinds & (CLOCKS | DATES) or values_of(to, "EVERY") not in ([], ["day"]):
        return None
    length = length_of(to)
    return -length if length and parts.words.sooner.search(clause) else length


def _old_and_new(
    parts: Dissected, times: Sequence[Time], meant: Sequence[Reminder]
) -> tuple[list[Token], list[Token]]:
    """Sort times into those that say which run is meant, and where it is to go."""
    text, japanese = parts.text, parts.sentence.japanese
    times = [x for x in times if not text.startswith("そのまま", x.end)]
    # 「10時にして、今日だけね」
    late = [x for x in times[1:] if _is_an_afterthought(parts, x)]
    times = _from_day_to_day(times, meant)
    which, to, times = (
        tokens_of(late),
        list[Token](),
        [x for x in times if x not in late],
    )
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
            elif each.kinds & (CLOCKS | {"DAY", "PART"}):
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
    return without_the_old(which, to)


def _from_day_to_day(times: Sequence[Time], meant: Sequence[Reminder]) -> list[Time]:
    """Put "from Friday to Thursday" as Japanese does. A one-shot needs no old day."""
    if len(times) != 2 or times[0].tokens[0].kind != "FROM":
        return [*times]
    old, new = times
    if _due(meant) and new.kinds & DATES:
        return [new]
    if "WEEKDAY" not in old.kinds & new.kinds:
        return [old, new]
    return [new._replace(tokens=(*old.tokens[1:], _FROM, *new.tokens))]


def _is_an_afterthought(parts: Dissected, time: Time) -> bool:
    is_only = parts.text.startswith("だけ", time.tokens[-1].end)
    return is_only and time.start > parts.act.start()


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
        both
        and re.fullmatch(
            "(?:ううん|いや|あっ?|えーっ?と|やっぱり?| )+",
            between,
        )
    )


def without_the_old(
    which: list[Token], to: list[Token]
) -> tuple[list[Token], list[Token]]:
    """Move to `which` the old time that stands among the new ones."""
    twice = letters(to).find("CC")
    if twice >= 0 and to[twice + 1].start - to[twice].end <= 1:
        # 「4時、4時15分で」
        del to[twice]
    # 「7時から8時に」 and 「20日から22日に」
    if old := re.match("(?:-*P?-?C)F(?=.*C)|FCP?(?=.*C)", letters(to)):
        which += [x for x in to[: old.end()] if x.kind != "FROM"]
        to = to[old.end() :]
    elif old := re.match("-*DF(?=-*D)(?!.*U)", letters(to)):
        to = to[old.end() :]
    if values_of(which, "EVERY") == ["day"] and not kinds_of(which) & DATES:
        which = [x for x in which if x.kind != "EVERY"]
    is_dated = kinds_of(which) & DATES or "m" in letters(which)
    return [x for x in which if x.kind != "FROM" or is_dated], to
