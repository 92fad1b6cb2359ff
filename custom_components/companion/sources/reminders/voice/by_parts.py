"""A change to a stored reminder, read from the parts of a sentence in any words.

It is made at once where every word is accounted for. Otherwise it is only a hunch.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
import re

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.sentence import Request, Sentence
from ....assist.several import async_each
from ....desk.recipient import local_time
from ....text.patterns import pattern
from ....text.times import DATES, TIMES, length_of
from ....text.tokens import kinds_of, values_of
from ..reminder import Reminder
from . import answers, reports
from .dissecting import Dissected, dissect
from .finding import DEVICE, is_held, recognisable, times_of_day
from .implied import are_all_its_days, says_reminder, tokens_of, without_its_schedule
from .naming import Naming
from .parts_of_a_move import MORE, addition_of, each_with_its_days, move_of
from .parts_of_a_stop import stop_and_go_on, stop_before, stop_of
from .picking import Doubt, Reference
from .replies import amended

# With none of these, 「9時に言って」 sets another reminder.
_INSTEAD = pattern(
    "だけ(?!ど)|じゃなく|ではなく|これから|今度から|今後|代わりに|た(?:ほう|方)が"
)
_OF_A_TIME = pattern(
    "[時半分日曜朝昼夜方]の(?:りまいん(?:だー?|どー?))(?:を?(?:もう|済|終|完了)|.{0,6}[早遅]くなら)"
)
_NOT_A_CHANGE = pattern(
    "ごみ|(?:入れ|作っ|(?:せっと|設定|登録)し)(?:と|てお)?い?て(?![るたあいま])"
)
_OF_ALL = pattern("りまいん.{0,8}(?:全部|ぜんぶ)|(?:その間|全部)のりまいん")
_UNKNOWN_NAME = pattern("^([一-龥ァ-ヶー]{2,})のリマイン")
_TOO_LATE = pattern("(?:じゃ|だと|では)(?:遅|早|間に合わ)")
_AN_HOUR_ALONE = pattern("(.+[をは][^、]*時(?:半|[0-9]+分)?)に?、?$")
_ONCE_MORE = pattern(
    "(?:^|[、。])[0-9]+(?:分|時間半?)(?:後に|したら)(?:もう[1一][回度]|また)(?:言っ|教え)て[ぁ-ん]*[。!]?$"
)
_STOP_NO_MORE = pattern("(?:[止と]め|飛ばさ|停止し)なくて")
_MOST_CLAUSES = 4
_NEAR_MINUTES = 60


def read(sentence: Sentence, *, whole: bool = False) -> Request | None:
    """Return a change that is beyond doubt, or with `whole` one that says all of it."""
    if not (parts := dissect(sentence, nameless=not whole)):
        return None
    if not parts.things:
        # Left to the setting of reminders, these words would become its message.
        is_talk = _OF_A_TIME.search(sentence.text) or (
            parts.asides
            and (parts.times_in(parts.main) or _OF_ALL.search(parts.request))
        )
        return _nameless(parts) if is_talk and not parts.has_unread_words else None
    if parts.is_called_off:
        return _request(parts)[0]
    if both := _one_in_each_clause(parts):
        return both
    if parts.act.lastgroup == "tell" and not whole and (told := _for_a_job(parts)):
        return told
    if parts.has_unread_words:
        return None
    if whole and not (says_reminder(parts) and all(x.is_whole for x in parts.things)):
        return None
    request, is_sure = _request(parts)
    return request if is_sure else None


def suspect(sentence: Sentence) -> Request | None:
    """Return the change that some words seem to ask for, which will be asked about."""
    if not (parts := dissect(sentence, nameless=True)):
        return None
    return _request(parts)[0] if parts.things else _nameless(parts)


def _for_a_job(parts: Dissected) -> Request | None:
    """Keep a job's name and a new time for it from setting a second reminder."""
    thing, *others = parts.things
    job = thing.reminders[0]
    if others or not (thing.is_telling and job.recurrence):
        return None
    if _ONCE_MORE.search(parts.sentence.utterance.raw):
        delay = length_of(tokens_of(parts.times[-1:]))
        return Request(answers.async_snooze, name=thing.word, delay=delay)
    if _INSTEAD.search(parts.request) or not (request := _request(parts)[0]):
        return None
    reference = request.arguments.get("reference")
    if parts.asides or not reference:
        return request
    return amended(request, reference=replace(reference, doubt="name"))


def _one_in_each_clause(parts: Dissected) -> Request | None:
    """Read 「美容院は削除、図書館は9時に変更で」."""
    sentence = parts.sentence
    clauses = [each.text for each in clauses_of(sentence.utterance.raw)]
    for cut in range(1, len(clauses) if len(clauses) <= _MOST_CLAUSES else 0):
        halves = [sentence.anew("".join(x)) for x in (clauses[:cut], clauses[cut:])]
        if hour := _AN_HOUR_ALONE.match(halves[0].utterance.raw):
            # 「お弁当を7時、上履きを7時半に変えて」 has one verb for both.
            halves[0] = sentence.anew(f"{hour[1]}にして")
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
    if not is_ours or DEVICE.search(text) or _NOT_A_CHANGE.search(text):
        return None
    stored = recognisable(parts.sentence)
    is_named = (
        parts.times and re.search("のりまいん", text) and not parts.has_unread_words
    )
    doubt: Doubt | None = None if is_named else "name"
    pick = "all" if _OF_ALL.search(parts.request) else None
    doubt = "name" if pick else doubt
    reference = Reference(japanese=parts.sentence.japanese, doubt=doubt, pick=pick)
    said = _UNKNOWN_NAME.search(parts.sentence.utterance.raw)
    if said and parts.has_unread_words and not (pick or parts.times_in([(0, 1)])):
        reference = replace(reference, name=said[1])
    # 「7時のやつうるさいから」 names it, and is no mere reason.
    its = [(x.start, x.end) for x in parts.times if text.startswith("のやつ", x.end)]
    parts = replace(parts, main=[*its, *parts.main]) if parts.asides else parts
    if parts.act.lastgroup in ("move", "make", "shift"):
        return move_of(parts, stored, reference)
    if parts.act.lastgroup == "tick":
        return _done(parts, stored, reference)[0]
    if parts.act.lastgroup in ("remove", "needless", "skip", "pause", "resume"):
        return stop_of(parts, stored, reference)
    return None


def _request(parts: Dissected) -> tuple[Request | None, bool]:
    things, request = parts.things, parts.request
    if not things or DEVICE.search(request):
        return None, False
    if MORE.search(request) and parts.act.lastgroup != "add":
        return None, False
    # 「薬と水やり」 are two, and 「薬の水」 is neither.
    joints = (
        parts.text[a.spans[-1][1] : b.spans[0][0]].strip() for a, b in pairwise(things)
    )
    if not all(
        re.fullmatch("(?:の(?:やつ)?)?[ともや]|and(?: the)?", x) for x in joints
    ):
        return None, False
    found = [
        _request_for(x, each) for each in things for x in each_with_its_days(parts)
    ]
    if len(found) == 1:
        return found[0]
    requests = [each for each, _ in found if each]
    if len(requests) < len(found):
        return None, False
    return Request(async_each, requests=requests), all(sure for _, sure in found)


def _request_for(parts: Dissected, thing: Naming) -> tuple[Request | None, bool]:
    meant = _of_the_people(parts, thing.reminders)
    is_plain = bool(meant) and (thing.is_telling or says_reminder(parts))
    meant = meant or thing.reminders
    parts, is_unsure = without_its_schedule(parts, meant)
    is_plain = is_plain and not is_unsure
    reference = Reference(
        name=thing.word,
        among=frozenset(each.id for each in meant),
        japanese=parts.sentence.japanese,
        doubt=None if is_plain and not parts.has_unread_words else "name",
    )
    request: Request | None
    match parts.act.lastgroup:
        case "keep" if _STOP_NO_MORE.match(parts.act[0]) and all(map(is_held, meant)):
            request = Request(answers.async_change, verb="resume", reference=reference)
        case "keep" if _asks_for_more(parts):
            return None, False
        case "keep":
            found = Request(reports.async_kept, reference=reference)
            return found, not reference.doubt and says_reminder(parts)
        case "done" | "tick":
            return _done(parts, meant, reference)
        case "add":
            request = addition_of(parts, meant, reference)
        case "tell" if not _is_instead(parts, meant):
            return None, False
        case "move" | "make" | "shift" | "news" | "tell":
            request = move_of(parts, meant, reference)
        case "resume" if first := stop_before(parts):
            request = stop_and_go_on(parts, first.start(), meant, reference)
        case "pause" | "skip" | "needless" if "それまで" in parts.request:
            until = stop_and_go_on(parts, 0, meant, reference)
            request = until or stop_of(parts, meant, reference)
        case _:
            request = stop_of(parts, meant, reference)
    return request, bool(request and request.arguments["reference"].doubt != "name")


def _asks_for_more(parts: Dissected) -> bool:
    """Tell whether 「薬は残して」 is followed by some other request."""
    last = clauses_of(parts.sentence.utterance.raw)[-1]
    keeps = parts.words.only_keeps(parts.sentence.anew(last.text).text)
    return parts.has_unread_words and last.orders and not keeps


def _is_instead(parts: Dissected, meant: Sequence[Reminder]) -> bool:
    """Tell whether 「7時に言って」 moves the reminder, and does not set another."""
    first, request = meant[0], parts.request
    if _INSTEAD.search(request) or _TOO_LATE.search(parts.text):
        return True
    # 「6時は運転中だから、7時に言って」
    old, new = (tokens_of(parts.times_in(x)) for x in (parts.asides, parts.main))
    hours = {each.seconds // 3600 % 12 for each in times_of_day(first)}
    if hours & {each.hour % 12 for each in values_of(old, "CLOCK")}:
        return True
    if first.recurrence:
        # 「月曜は休みだから、上履きは火曜に言って」
        days = [each for each in old if each.kind == "WEEKDAY"]
        is_its_day = are_all_its_days(days, first.recurrence) and " は" in request
        return (is_its_day and "WEEKDAY" in kinds_of(new)) or _is_nearby(parts, first)
    is_today = first.due and local_time(first.due).date() == parts.sentence.now.date()
    return "のやつ" in request or bool(is_today and "もう" in parts.act[0])


def _is_nearby(parts: Dissected, job: Reminder) -> bool:
    """Tell whether 「上履きは7時に言って」 only has an hour, close to the job's own."""
    said = tokens_of(parts.times_in(parts.main))
    if kinds_of(said) & TIMES != {"CLOCK"} or not re.match(" +は", parts.request):
        return False
    new = values_of(said, "CLOCK")[0]
    apart = (x.seconds // 60 - new.hour * 60 - new.minute for x in times_of_day(job))
    return any(0 < abs((x + 360) % 720 - 360) <= _NEAR_MINUTES for x in apart)


def _of_the_people(parts: Dissected, found: Sequence[Reminder]) -> list[Reminder]:
    """Return those of 「太郎の薬」 that are his, or else those that are nobody's."""
    people = parts.sentence.household.people
    if not (said := {x.id for name in parts.people if (x := people.named(name))}):
        return list(found)

    def whose(each: Reminder) -> set[str]:
        named = {x.id for x in people if any(name in each.name for name in x.names)}
        return named or {x.id for x in map(people.owner_of, each.audience) if x}

    return [x for x in found if whose(x) & said] or [x for x in found if not whose(x)]


def _done(
    parts: Dissected, meant: Sequence[Reminder], reference: Reference
) -> tuple[Request | None, bool]:
    verb, (first, *others) = parts.act[0], meant
    time = tokens_of(parts.times_in(parts.main))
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
