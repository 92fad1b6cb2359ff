"""Requests about the reminders that are already set."""

import re
import time
from typing import NamedTuple

from ....assist.grammar.sentence import IDLE, Request, Sentence, end_of
from ....assist.grammar.utterance import trimmed
from ....assist.situation import REPLY_SECONDS
from ....desk.notice import Kind
from ....text.language import comparable
from ....text.patterns import pattern
from ....text.stretches import letters
from ....text.times import CLOCKS, DATES, LENGTHS, TIMES, days_of, length_of
from ....text.tokens import Token, concepts, kinds_of
from . import answers
from .answers import Reference
from .drafts import refined
from .finding import named, recognisable
from .moving import async_move
from .time_runs import runs_in

_VERBS = ("SKIP", "REMOVE", "STOP", "PAUSE", "RESUME", "SNOOZE")
_QUESTIONS = concepts("WHEN WHAT_TIME EXIST ASK WHAT CHECK")
_AROUND = (
    _QUESTIONS
    | TIMES
    | concepts("ON CHANGE ALL AWHILE LATER REGISTER AGAIN NOW PUT_OUT LIST FROM")
    | concepts("NEXT THIS ADD ONCE SOONER PUT_OFF HENCEFORTH CHANGED").union(_VERBS)
)
_WHICH = CLOCKS | DATES | concepts("PART EVERY OF LAST NEXT")
_NOUN = pattern(
    r"(?P<own>りまいんだー?|りまいんど|\b(?:reminders?|reminding (?:me|us))\b"
    r"|(?<=dont )remind (?:me|us))(?P<link> (?:to|about|for|of|called|that says) )?"
    r"|通知|お[知し]らせ|(?<=[のて])やつ(?!のりま)|(?<=の)件|声かけ|(?<= )one\b"
)
_JAPANESE_LINK = pattern("(?:っていう|という|って|の)$")
_REASON = pattern("(?<=[たるいうくすむだやん])から|ので")
_UNKNOWN_DAYS = pattern(".*(?:の間|のあいだ|[る]間|中(?=は)|のうち|まで)[はも]?")
_SAYS_TO = pattern(
    r"に(?:して|しとい|しよ|変|かえ|ずら|直|移|お願|$)"
    "|へ変|で(?:お願|よろしく|$)"
    r"|\b(?:to|make)\b"
)
_SHIFTS = pattern("ずら|前|earlier|later")
_ENOUGH = pattern("(?:もう|は)(?:いい[やよ]?|大丈夫)(?:です)?$")
_ALSO = pattern("[時半分曜日朝昼晩夜]に?も(?!う)")
_INSTEAD = pattern("じゃなくて?|ではなくて?")
_JUST_SET = pattern(
    "(?:さっきの|今の|いまの|(?P<rather>やっぱ[りし]?))(?:やつ)?[はを]?"
    r"|(?:actually |no |sorry |oh )*(?=(?:cancel"
    r"|scratch|make|change|move) (?:that|it)\b)"
)
_NEVER_MIND = pattern(
    "(?:やっぱ[りし]?)?(?:なし|いい|いいや|やめた)[でねよ]?$|scratch that$"
)
_BY_NAME_ALONE = pattern(
    "休み|なし|すきっぷ|[飛と]ばして|きゃんせる|取り?消|ずらして|変更|変えて|時.{0,3}にして"
    "|時.{0,3}に(?:もお願|変わ)"
)
_FINISHED = pattern(
    "(?:もう)?(?P<name>.+?)[をはも]?(?:もう)?(?P<verb>買|払|振り込|返|出|提出|電話|予約|送|取り込|終わ|済)"
    "(?:った|んだ|した|ってきた|してきた|っといた|しといた|いました|しました|ませた)(?:よ|よー|わ|ね|から)?$"
)
_ENGLISH_WISH = pattern(r"(?: (?:for|to|by|back))+$")


class _Parts(NamedTuple):
    """A reminder's name, and the concepts on either side of it."""

    name: str | None
    before: list[Token]
    after: list[Token]


def listing(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask which reminders there are."""
    kinds = kinds_of(tokens)
    if "REMIND" in kinds and "EXIST" not in kinds:
        return None
    days = days_of(tokens, sentence.now.date())
    soonest = not days and bool(re.search(r"次|つぎ|\bnext\b", sentence.text))
    return Request(answers.async_list, days=days, soonest=soonest)


def snooze(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Have the last reminder come back. Long after one, the word may mean an alarm."""
    if kinds_of(tokens) == {"SNOOZE"} and not sentence.situation.just_told(
        Kind.REMINDER
    ):
        return None
    return Request(answers.async_snooze, delay=length_of(tokens))


def more_time(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take "five more minutes" for a snooze, just after a reminder."""
    told = sentence.situation.just_told(Kind.REMINDER)
    return snooze(sentence, tokens) if told else None


def change(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Change the reminders that no name, but perhaps a time, picks out."""
    noun = next(each for each in tokens if each.kind == "REMINDER")
    place = tokens.index(noun)
    parts = _Parts(None, tokens[:place], tokens[place + 1 :])
    return _request(sentence, parts, _pick(sentence, kinds_of(tokens)))


def _request(sentence: Sentence, parts: _Parts, pick: str | None) -> Request | None:
    name, before, after = parts
    kinds = kinds_of(before + after)
    verb = next((verb for verb in _VERBS if verb in kinds), None)
    dated = kinds & (CLOCKS | DATES | {"PART"})
    if verb == "SNOOZE" and not dated:
        return Request(answers.async_snooze, name=name, delay=length_of(after + before))
    if verb in (None, "SNOOZE") and kinds_of(after) & TIMES:
        return _move(sentence, parts, pick)
    if verb is None and not {"ON", "CHANGE"} <= kinds:
        return None
    if verb == "STOP" and "reminding" in sentence.text:
        verb = "REMOVE"
    said = refined(sentence, before + after)
    once = kinds & {"ONCE"} or re.search("[1一]回", sentence.text)
    if once or (name and "NEXT" in kinds and not kinds & DATES):
        verb, pick = "SKIP", None
    reference = Reference(name=name, time=said, japanese=sentence.japanese, pick=pick)
    return Request(
        answers.async_change, verb=(verb or "RESUME").lower(), reference=reference
    )


def _move(sentence: Sentence, parts: _Parts, pick: str | None) -> Request | None:
    """Read 「7時から8時に」, 「明日だけ9時に」 and 「30分遅らせて」."""
    name, before, after = parts
    kinds = kinds_of(before + after)
    if re.search("早め|はやめ|遅らせ", sentence.text):
        kinds.add("PUT_OFF" if "遅らせ" in sentence.text else "SOONER")
    sure = kinds & {"CHANGE", "SOONER", "PUT_OFF", "SNOOZE"} and not re.search(
        r"\bset\b", sentence.text
    )
    also = bool(_ALSO.search(sentence.text, after[0].start))
    if "ADD" in kinds and not also:
        return None
    if not sure:
        exists = (
            named(recognisable(sentence), name or "", whole=False)
            if name
            else pick or before
        )
        says_to = also or _SAYS_TO.search(sentence.text, after[0].start)
        if not (exists and says_to) or kinds & {"REGISTER"}:
            return None
    # In 「金曜までにして」, に belongs to the verb.
    after = [
        x._replace(kind="UNTIL") if sentence.text[x.start : x.end] == "までに" else x
        for x in after
    ]
    which, to = list(refined(sentence, before)), list(refined(sentence, after))
    if old := re.search("^(?:-*P?-?C)F(?=.*C)|^FCP?(?=.*C)", letters(to)):
        which, to = (
            which + [x for x in to[: old.end()] if x.kind != "FROM"],
            to[old.end() :],
        )
    elif ranged := re.search(r"\bto\b", sentence.text[after[0].start :]):
        cut = after[0].start + ranged.start()
        which += [x for x in to if x.end <= cut and x.kind != "FROM"]
        to = [x for x in to if x.end > cut]
    by = None
    shifts = kinds & {"SOONER", "PUT_OFF"} or _SHIFTS.search(sentence.text)
    if shifts and not kinds_of(to) & (CLOCKS | DATES) and (by := length_of(to)):
        by, to = -by if "SOONER" in kinds or "b" in letters(to) else by, []
    reference = Reference(
        name=name, time=tuple(which), japanese=sentence.japanese, pick=pick
    )
    return Request(async_move, reference=reference, to=tuple(to), by=by, also=also)


def _pick(sentence: Sentence, kinds: set[str]) -> str | None:
    if "ALL" in kinds:
        return "all"
    if "LAST" in kinds or "今の" in sentence.text:
        return "newest"
    return "soonest" if "NEXT" in kinds and not kinds & DATES else None


def read_named(sentence: Sentence, *, whole: bool = False) -> Request | None:
    """Return the request in 「薬のリマインダーを消して」.

    With `whole`, only where a reminder has just that message.
    """
    noun = _NOUN.search(sentence.text)
    if noun is None:
        return None
    parts = (_japanese_parts if sentence.japanese else _english_parts)(sentence, noun)
    if parts is None:
        return None
    if not parts.name:
        return None if whole or not noun["own"] else _move_unnamed(sentence, parts)
    certain = noun["own"] and not whole
    if not (certain or named(recognisable(sentence), parts.name, whole=whole)):
        return None
    tokens = parts.before + parts.after
    asks = kinds_of(tokens) & _QUESTIONS and "CHANGE" not in kinds_of(tokens)
    if sentence.is_question(tokens) or asks:
        timed = kinds_of(parts.after) & (CLOCKS | LENGTHS) and "ASK" in kinds_of(tokens)
        return None if timed else Request(answers.async_list, name=parts.name)
    return _request(sentence, parts, _pick(sentence, kinds_of(tokens)))


def _move_unnamed(sentence: Sentence, parts: _Parts) -> Request | None:
    """Read 「さっきのリマインダー8時にして」 and 「6時のリマインダーを7時にして」."""
    before, after = kinds_of(parts.before), kinds_of(parts.after)
    if not (before & (CLOCKS | {"LAST"}) and after & TIMES) or after & _QUESTIONS:
        return None
    return _request(sentence, parts._replace(name=None), _pick(sentence, before))


def _rest(sentence: Sentence, start: int) -> list[Token] | None:
    """Return the concepts from a place on. 「7時じゃなくて」 reads as 「7時から」."""
    if enough := _ENOUGH.search(sentence.text, start):
        rest = sentence.only(start, enough.start(), TIMES)
        return None if rest is None else [*rest, Token("REMOVE", "", *enough.span())]
    if not (instead := _INSTEAD.search(sentence.text, start)):
        return sentence.only(start, None, _AROUND)
    old = sentence.only(start, instead.start(), TIMES)
    new = sentence.only(instead.end(), None, _AROUND)
    if old is None or new is None:
        return None
    return (
        [*old, Token("FROM", "", *instead.span()), *new]
        if kinds_of(old) & CLOCKS
        else new
    )


def _before_name(sentence: Sentence, end: int) -> tuple[list[Token], int]:
    """Return the time words before a name, a reason's too, and where it starts."""
    text, start = sentence.text, sentence.opening()
    tokens: list[Token] = []
    reason = _REASON.search(text, start, end - 1)
    if reason and reason.end() < end - 1:
        tokens = [
            x for run in runs_in(sentence, start, reason.end()) for x in run.tokens
        ]
        start = reason.end()
    for run in runs_in(sentence, start, end):
        if run.start != start or run.dates_a_thing or run.kinds == {"PART"}:
            break
        tokens, start = tokens + run.tokens, run.end
    if unknown := _UNKNOWN_DAYS.match(text, start, end):
        tokens, start = [*tokens, Token("UNTIL", "", *unknown.span())], unknown.end()
    which = sentence.beginning(start, end, _WHICH)
    while which and which[-1].kind != "OF":
        which.pop()
    # 朝の薬 may be a name, and 7時の薬 is a time and a name.
    whole = sentence.utterance.spelling(start, end).removesuffix("の")
    if kinds_of(which) <= {"OF", "PART"} and named(recognisable(sentence), whole):
        which = []
    return tokens + which, end_of(which, start)


def _japanese_parts(sentence: Sentence, noun: re.Match[str]) -> _Parts | None:
    spelling = sentence.utterance.spelling
    after = _rest(sentence, noun.end())
    if after is None and (unknown := _UNKNOWN_DAYS.match(sentence.text, noun.end())):
        rest = _rest(sentence, unknown.end())
        after = rest and [Token("UNTIL", "", *unknown.span()), *rest]
    if after is None:
        # 「リマインダーの薬を消して」, but not 「リマインダーの使い方を教えて」.
        endings = sentence.endings(noun.end() + 2, None, IDLE | _AROUND)
        if sentence.opening() != noun.start() or not endings or not noun["own"]:
            return None
        link = end_of(sentence.beginning(noun.end(), None, ("OF", "FROM")), noun.end())
        name = spelling(link, endings[0][0].start)
        linked = link > noun.end() or not sentence.utterance.is_inflection(link)
        known = linked and name and named(recognisable(sentence), name)
        return _Parts(name, [], endings[0]) if known else None
    before, start = _before_name(sentence, noun.start())
    name = trimmed(_JAPANESE_LINK.sub("", spelling(start, noun.start())))
    return _Parts(name, before, after)


def _english_parts(sentence: Sentence, noun: re.Match[str]) -> _Parts | None:
    spelling = sentence.utterance.spelling
    end = noun.end("own") if noun["own"] else noun.end()
    if (after := sentence.only(end, None, _AROUND)) is not None:
        before = sentence.beginning(0, noun.start(), IDLE | _AROUND | {"LAST"})
        whole = (
            before and before[-1].kind == "PART" and before[-1].end + 1 < noun.start()
        )
        if whole and named(
            recognisable(sentence), spelling(before[-1].start, noun.start())
        ):
            before.pop()
        return _Parts(spelling(end_of(before, 0), noun.start()), before, after)
    leading = sentence.only(0, noun.start(), _AROUND | _WHICH)
    if not (noun["link"] and leading):
        return None
    start = end_of(sentence.beginning(noun.end(), None, ("THE",)), noun.end())
    tails = sentence.endings(start + 1, None, IDLE | _AROUND - _QUESTIONS - {"PUT_OUT"})
    tail = next(
        (x for x in tails if kinds_of(x) - IDLE or x[0].kind in ("PLEASE", "LEAD")), []
    )
    name = spelling(start, tail[0].start if tail else len(sentence.text))
    return _Parts(_ENGLISH_WISH.sub("", name), leading, tail)


def read_unnamed(sentence: Sentence) -> Request | None:
    """Return a request that does not say "reminder", where a stored one fits it."""
    if sentence.is_question(sentence.read() or []):
        return None
    return _just_set(sentence) or _by_name_alone(sentence) or _finished(sentence)


def _just_set(sentence: Sentence) -> Request | None:
    """Read 「さっきのキャンセル」 and 「やっぱり7時にして」."""
    text = sentence.text
    said = _JUST_SET.search(text)
    if not said or sentence.only(0, said.start(), ()) is None:
        return None
    within = answers.RECENT_SECONDS if "さっき" in text else REPLY_SECONDS
    if not any(x.created > time.time() - within for x in recognisable(sentence)):
        return None
    if _NEVER_MIND.match(text, said.end()):
        recent = Reference(pick="recent")
        return Request(answers.async_change, verb="remove", reference=recent)
    after = _rest(sentence, said.end())
    kinds = kinds_of(after or ())
    # 「やっぱり消して」 is more likely about a light.
    if (
        not after
        or kinds & {*_QUESTIONS, "STOP", "RESUME", "ON", "SNOOZE", "ALL"}
        or (said["rather"] and "消して" in text)
    ):
        return None
    return _request(sentence, _Parts(None, [], after), "recent")


def _by_name_alone(sentence: Sentence) -> Request | None:
    """Read 「明日の薬はなしで」 and 「牛乳、7時にして」."""
    text = sentence.text
    if not _BY_NAME_ALONE.search(text):
        return None
    for ending in sentence.endings(1, None, IDLE | _AROUND | {"EXIST", "NOT"}):
        before, start = _before_name(sentence, ending[0].start)
        name = sentence.utterance.spelling(start, ending[0].start)
        found = named(recognisable(sentence), name) if len(name) > 1 else []
        if not (found or (name and named(recognisable(sentence), name, whole=True))):
            continue
        after = [x._replace(kind="REMOVE") if x.kind == "NOT" else x for x in ending]
        dated = kinds_of(before + after) & (TIMES | {"SKIP", "ONCE"})
        if dated or re.search("きゃんせる|取り?消", text):
            return _request(sentence, _Parts(name, before, after), None)
    return None


def _finished(sentence: Sentence) -> Request | None:
    """Read 「牛乳買ったよ」. A dose is left alone: it may be another that was taken."""
    if not (said := _FINISHED.match(sentence.text, sentence.opening())):
        return None
    wanted = re.escape(said["name"])
    verb = "" if said["verb"] in ("終わ", "済") else said["verb"]
    fits = re.compile(f"{wanted}(?:[をのに]?{verb}.{{0,6}})?")
    names = {
        x.name
        for x in recognisable(sentence)
        if not x.is_job and fits.fullmatch(comparable(x.name))
    }
    return (
        Request(answers.async_tick_off, name=names.pop()) if len(names) == 1 else None
    )
