"""The last look at a change to a stored reminder, whichever reader found it.

Readers pass over endings, remarks and reasons. Here each must be of a kind that is
known to be harmless, or else the change is put as a question.
"""

from collections.abc import Sequence
from dataclasses import replace
import re

from ....assist.grammar.clauses import Clause
from ....assist.grammar.sentence import Request, Sentence
from ....assist.several import async_each
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES, LENGTHS, length_of
from ....text.tokens import kinds_of
from ..reminder import Reminder
from . import by_parts
from .answers import async_change
from .dissecting import REPORTS, Dissected, dissect
from .finding import recognisable
from .implied import says_reminder, without_its_schedule
from .moving import async_move
from .naming import Span
from .open_words import (
    by_the_clock,
    for_its_break,
    left_open,
    may_be_weekly,
    may_name_the_job,
)
from .parts_of_a_move import may_count_from_it
from .parts_of_a_stop import doubt_of_length
from .picking import Doubt, Reference, async_which_run
from .replies import amended
from .reports import async_done

_FAVOUR = (
    "(?:くれ|くださ|下さ|もら|貰|いただ|頂|ちょうだい|ほし|欲し|お?願|おねが|頼|たの[むみ]|よろし|おくれ"
    "|いい|ええ|良い|よい|大丈夫|構|かま|結構|ok|でき|出来|られ|たい|ましょ|ざ[いん]|ます|ません).*"
)
# All the ways in which the verb of a request ends.
_ENDING = pattern(
    "[にを]?(?:し|さ?せ)?"
    "(?:[てで](?:お[いくこき]|あげ|や[っる]|しま[っお]|み)?|[とど][いくこき]|ちゃ[っお]|も(?!ら))*"
    f"(?:{_FAVOUR}|(?:す?る|よ?う|ろ|なさい|ない|へん|ん)?"
    "(?:です|だ|や|じゃ|んか|か|かな|かしら|かい|から|ので|けど|ってば|[よねなわでぞさのーあぁえ])*)"
)
_HEDGE = pattern(
    "かも|らしい|みたい|そう[だよで]|じゃない|気[がも]|でしょ$|[いえ]の$|だっ?て$|つもり|はず|ふり|^し?ても大丈夫"
)
_PLAIN_FORM = pattern("(?:す?る)?[よねわぞ]*")
_EXPLAINS = pattern(
    "(?:[^っ]た|[^だ]った|んだ(?:って)?|んです|もん|もの|[るたい]で|すぎ[るて]?|うるさい|いらない|の)[よわねな]*$"
)
# These turn against what came before, or make it wait for something.
_TURNS = pattern(
    "^(?:あっ?)?(?:いや|でも|けど|ただ|やっぱ|違|ちが|待って|まって)|嘘|うそ|冗談|なんちゃって|まだいい"
    r"|\b(?:but|not yet|kidding|wait|actually)\b"
)
_WAITS = pattern(
    "(?:たら|だら|なら|[えけせてねめれ]ば|てから|次第|[とる]きは?|時は|場合は?)(?:で|でいい)?[ねよな]?$"
    r"|\b(?:when|once|as soon as|provided) (?:i|we|he|she|they|it|the|my|grand)"
)
# Something is to be done first, and by somebody else.
_ERRAND = pattern(
    "(?:(?:電話|連絡|確認|相談)し|行っ|聞い|寄っ|頼ん|確かめ)[てで](?:から)?$"
)
_CALLS_UP = pattern("(?:電話|連絡)して(?![ぁ-ん])")
_BOOKING = pattern(r"予約|注文|\b(?:appointment|booking|reservation|order)\b")
# A reason that will be gone tomorrow.
_PASSING = pattern(
    "(?:今|いま)(?![後度週月年回]|から|まで|の)|(?:見|観|食べ|入っ|出かけ|遊ん|来)[てで]い?る"
    "|がある|出かける|寝坊したい|(?:遅|おそ)くなる"
    r"|\b(?:right now|watching|going out|running late)\b"
)
_JUST_THEN = pattern(
    "(?:[今来の][週日回月]|明日|あした)は?(?:だけ|のみ|限り)(?!じゃ|では|ど)"
    r"|\b(?:just|only) (?:for )?(?:this|next|to(?:day|morrow))"
)
_FROM_NOW = pattern("今から|あと[0-9]")
_STANDING = pattern("いつも|毎|最近|ように|ことに|すぎ|always|usually|every")
_BUT_FOR = pattern(
    "(?:のりまいんだー?|のやつ)?(?:以外|いがい|の(?:ほか|他)(?!に)|じゃない(?:ほう|方|やつ|の)|を?除[いく]"
    "|(?:だけ|[はを])+(?:残して|のこして|そのまま).*(?:全部|ぜんぶ|ほか|他|あとは|残り))"
)
_BUT_FOR_EN = pattern(
    r"\b(?:except|but|apart from|other than|besides)(?: for)?(?: the| my)? $"
)
_ALL = pattern(r"全部|ぜんぶ|全て|すべて|みんな|以外|ほか|他|\b(?:all|every\w*)\b")


def vetted(sentence: Sentence, request: Request) -> Request:
    """Return a request as it is, or else so that it asks before it changes anything."""
    several = request.ability is async_each
    requests = request.arguments["requests"] if several else [request]
    if not any(map(_is_a_change, requests)):
        return request
    if len(requests) == 2 and _only_repeats(sentence, *requests):
        return vetted(sentence, requests[0])
    if not (parts := dissect(sentence, nameless=True, anyway=True)):
        # A reader took it for a change by name, yet it has no verb for one.
        reference = request.arguments.get("reference")
        is_odd = sentence.japanese and reference and reference.name
        return _with(request, "name" if is_odd else None)
    if others := _for_the_others(parts, requests[-1]):
        return others
    if several:
        doubt: Doubt | None = "name" if _wavers(parts, several=True) else None
        return Request(async_each, requests=[_with(x, doubt) for x in requests])
    if exact := by_the_clock(parts):
        found = sentence.understood(exact.utterance.raw)
        is_same = found and found.ability is request.ability
        return vetted(exact, found) if found and is_same else Request(async_which_run)
    asked = left_open(parts, request) or for_its_break(parts, request)
    return asked or _weighed(parts, request)


def _weighed(parts: Dissected, request: Request) -> Request:
    meant = [x for each in parts.things for x in each.reminders]
    if without_its_schedule(parts, meant)[1]:
        return _with(by_parts.suspect(parts.sentence) or request, "name")
    if _loses_days(request, meant) and not (
        parts.sentence.japanese and "毎週" in parts.text
    ):
        return _with(_on_those_days(parts, request), "name")
    if may_count_from_it(parts, request.arguments.get("to", ()), meant):
        return _with(_put_off(parts, request), "name")
    is_unread = parts.has_unread_words and not parts.sentence.japanese
    if (
        is_unread
        or _wavers(parts)
        or any(
            doubts(parts, request)
            for doubts in (_is_of_the_thing, _may_pass, _outlasts)
        )
    ):
        return _with(request, "name")
    if may_name_the_job(parts, request):
        return _with(request, "job")
    if may_be_weekly(parts, request, meant):
        return _with(request, "weekly")
    ends = request.arguments.get("verb") == "remove" and _is_for_good(request)
    return _with(request, doubt_of_length(parts, ()) if ends else None)


def _is_a_change(request: Request) -> bool:
    changes = request.ability in (async_change, async_move, async_done)
    return changes and request.arguments.get("verb") != "resume"


def _only_repeats(sentence: Sentence, first: Request, second: Request) -> bool:
    """Tell whether a closing 「やっぱりいらない」 was taken to mean another."""
    if not (_is_a_change(first) and second.arguments.get("verb") == "remove"):
        return False
    is_loose = second.arguments["reference"].pick == "recent"
    return is_loose and not re.search("さっき|今の|いまの", sentence.text)


def _with(request: Request, doubt: Doubt | None) -> Request:
    if not (doubt and _is_a_change(request)):
        return request
    reference = request.arguments["reference"]
    if reference.doubt == "name" or (reference.doubt and doubt == "length"):
        return request
    if reference.doubt == "length" and reference.name and not reference.time:
        # "Once or for good?" is a question too, and a better one.
        return request
    return amended(request, reference=replace(reference, doubt=doubt))


def _ending(parts: Dissected) -> str:
    end = next(b for a, b in parts.main if a <= parts.act.start() < b)
    return parts.sentence.text[parts.act.end() : end]


def _wavers(parts: Dissected, *, several: bool = False) -> bool:
    """Tell whether anything keeps it from being a request for here and now."""
    text, act = parts.sentence.text, parts.act
    if not parts.is_meant or parts.is_only_weighed:
        return True
    if parts.sentence.japanese:
        ending = _ending(parts)
        is_known = act.lastgroup in REPORTS or _ENDING.fullmatch(ending)
        if not is_known or (act.lastgroup != "news" and _HEDGE.search(ending)):
            return True
    for start, end in (*parts.main, *parts.asides):
        clause = text[start:end].strip()
        if _WAITS.search(clause) and not re.search(
            "(?:よかった|でき[たれ])[らば]", clause
        ):
            return True
        is_aside = (start, end) in parts.asides
        if several and clause.endswith("て") and not _TURNS.search(clause):
            # This is another of the requests.
            continue
        if start >= act.end() and _turns(parts, (start, end), is_aside=is_aside):
            return True
        if is_aside and end <= act.start() and _ERRAND.search(clause):
            return True
    return False


def _turns(parts: Dissected, span: Span, *, is_aside: bool) -> bool:
    """Tell whether what follows a request may be more than a reason for it."""
    text = parts.sentence.text[slice(*span)].strip()
    if any(x.lastgroup == "keep" for x in parts.words.acts.finditer(text)):
        return False
    if _TURNS.search(text):
        return True
    clause = Clause(parts.sentence.utterance.spelling(*span))
    explains = clause.is_reason or _EXPLAINS.search(text)
    return is_aside and parts.sentence.japanese and not explains


def _is_of_the_thing(parts: Dissected, request: Request) -> bool:
    """Tell whether it may be the booking or the payment that is to be cancelled."""
    if says_reminder(parts):
        return False
    if _CALLS_UP.search(parts.sentence.text, 0, parts.act.start()):
        return True
    booking = _BOOKING.search(parts.request)
    # 「美容院の予約」 is not 「美容院に電話」.
    if (
        booking
        and parts.sentence.japanese
        and not all(x.is_whole for x in parts.things)
    ):
        return True
    if parts.act.lastgroup != "remove" or request.arguments["reference"].time:
        return False
    is_a_plan = parts.sentence.japanese and _PLAIN_FORM.fullmatch(_ending(parts))
    is_a_verb = _ending(parts) or parts.act[0].endswith("す")
    return bool(booking or (is_a_plan and is_a_verb))


def _is_for_good(request: Request) -> bool:
    reference = request.arguments["reference"]
    times = (*reference.time, *request.arguments.get("to", ()))
    return not kinds_of(times) & (DATES | LENGTHS | {"EVERY", "UNTIL"})


def _loses_days(request: Request, meant: Sequence[Reminder]) -> bool:
    """Tell whether a daily job would get a new hour, and lose days along with it."""
    given, rules = request.arguments, [x.recurrence for x in meant if x.recurrence]
    kinds = kinds_of(given.get("to", ()))
    if given.get("also") or kinds_of(given["reference"].time) & DATES:
        return False
    is_daily = any(each.cron.endswith("* * *") for each in rules)
    is_weekly = set() < kinds & (DATES | {"NEXT", "THIS"}) <= {"DAYS", "WEEKDAY"}
    return is_daily and is_weekly and bool(kinds & CLOCKS)


def _on_those_days(parts: Dissected, request: Request) -> Request:
    """Offer "to nine on weekends" for the weekend's runs, with the rest kept."""
    to, reference = request.arguments["to"], request.arguments["reference"]
    days = [each for each in to if each.kind in ("DAYS", "WEEKDAY", "EVERY")]
    if parts.sentence.japanese:
        return request
    reference = replace(reference, time=(*days, *reference.time))
    return amended(request, reference=reference, to=[x for x in to if x not in days])


def _put_off(parts: Dissected, request: Request) -> Request:
    """Offer 「30分あとにして」 as a delay, since it seldom means an earlier time."""
    by = length_of(request.arguments["to"])
    is_delay = parts.act.lastgroup == "make" and not _FROM_NOW.search(parts.request)
    return amended(request, to=(), by=by) if by and is_delay else request


def _outlasts(parts: Dissected, request: Request) -> bool:
    """Tell whether a job would change for good, with a 「来週だけ」 left unused."""
    is_job = any(x.recurrence for each in parts.things for x in each.reminders)
    if not (is_job and _JUST_THEN.search(parts.text)):
        return False
    given = request.arguments
    kinds = kinds_of(given["reference"].time) | kinds_of(given.get("to", ())) - {
        "WEEKDAY"
    }
    is_lasting = request.ability is async_move or given.get("verb") == "remove"
    return is_lasting and not kinds & (DATES | LENGTHS | {"UNTIL"})


def _may_pass(parts: Dissected, request: Request) -> bool:
    """Tell whether a job would change for good, for a reason such as 今お風呂だから."""
    is_job = any(x.recurrence for each in parts.things for x in each.reminders)
    if not (is_job and request.ability is async_move and _is_for_good(request)):
        return False
    if parts.words.henceforth.search(parts.request):
        return False
    return any(_PASSING.search(x) and not _STANDING.search(x) for x in parts.reasons)


def _for_the_others(parts: Dissected, request: Request) -> Request | None:
    """Turn 「薬以外を消して」 away from the one thing that it names."""
    sentence = parts.sentence
    spared = [
        each
        for each in parts.things
        if _BUT_FOR.match(sentence.text, each.spans[-1][1])
        or _BUT_FOR_EN.search(sentence.text, 0, each.spans[0][0])
    ]
    if not (spared and _is_a_change(request)):
        return None
    kept = {x.id for each in parts.things for x in each.reminders}
    reference = Reference(
        among=frozenset({each.id for each in recognisable(sentence)} - kept),
        time=request.arguments["reference"].time,
        japanese=sentence.japanese,
        pick="all" if _ALL.search(sentence.text) else None,
        doubt="name",
    )
    return amended(request, reference=reference)
