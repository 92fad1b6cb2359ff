"""Cutting a stored reminder's name out of a Japanese sentence."""

import re

from ....assist.grammar.sentence import IDLE, Request, Sentence, end_of
from ....assist.grammar.utterance import trimmed
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES, TIMES
from ....text.tokens import Token, kinds_of
from .changes import (
    AROUND,
    QUESTIONS,
    VERBS,
    WHICH,
    Parts,
    pick_of,
    question_or_change,
    reference_to,
    request_of,
)
from .drafts import ME
from .finding import OF_A_REPLY, named, recognisable
from .listing import async_list
from .names_ja import addressee_at
from .rewording import async_reword
from .time_runs import runs_in

_NOUN = pattern(
    "(?P<own>りまいんだー?|りまいんど)|通知|お[知し]らせ|(?<=[のてるうくすむ])やつ"
    "(?!のりま)"
    "|(?<=の)(?:件|あれ|あらーむ|こと(?=は?(?:もう)?[言教知]))|声[か掛]け|って(?:言う"
    "|いう|言ってくれる)の"
)
_LINK = pattern(
    "(?:っていう|という|って|関[係連](?:の|で.*)|^分の|の(?:時間|時刻|予定)?の?|[はを])$"
)
_REASON = pattern(
    "(?<=[たるいうくすむだやんゃ])(?:から|けん|さかい)|ので|(?<=[たるな])んで|けど|だし"
)
# An unknown name that has one of these only describes what is meant.
_NO_NAME = pattern(
    "っけ|[。?]|[てで][いあ]?る$|ない|^[そこ]の|月[1一]|繰り?返|単発|以外"
)
_ENOUGH = pattern(
    "(?:もう|は)(?:いい|ええ|大丈夫|だいじょうぶ|結構|けっこう)(?:です|だ"
    "|や)?[よわでね]?$"
)
_INSTEAD = pattern("じゃなくて?|ではなくて?|やなくて|やめて(?=.*にして)")
# Of a thing with no day, these may as well mean a list, some music or a device.
_NOT_ONLY_OURS = pattern("消して|止め|とめ|停止|おふ|再開|つけて|戻して")
_ASKS = pattern(
    "(?:いつ|何時|なんじ|何曜|何日|[誰何]に|だれに).*(?:の|[っ]け|かな|かしら|か|ん|た"
    "|る)$"
    "|(?:[入い][っれ]|せっとし|設定し|登録し|頼ん|なっ|残っ)[てでと].{0,5}(?:っけ|かな"
    "|よね|かしら|か)$"
)
_FOR_SOMEONE = pattern(
    "の(?:やつ|お知らせ|通知|りまいんだー).{1,8}にも?(?:言っ|知らせ|送っ)て$"
    "|は.{1,8}に(?:言う|伝える|知らせる)ようにして|は.{1,8}じゃなくて.{1,8}に(?:言っ|知らせ)て$"
)
_A_WISH = pattern(
    "(?:(?:して|てお[いき]て|といて)(?:くれ|もらえ|いただけ)|(?:止め|変え|やめ)られ|[消ら]せ)(?:る|ない|ま[すせ])ん?か?$"
)
_WHILE_AWAY = pattern("(?:留守|旅行|いない).*(?:止ま|どうな|鳴|[来く]る|届く)")
_TOPIC = pattern("(?<=.)(?=は)")
_NEW_WORDS = pattern(
    "(?P<said>の?(?:名前|内容|中身|メッセージ|文言|言葉|タイトル|言い方"
    "|セリフ))?[をは]?、?"
    "(?:(?P<old>.+?)(?:じゃなくて?|ではなくて?|から)、?)?(?P<new>.+?)(?:って"
    "(?:いうの)?に?|に)"
    "(?:(?:名前|内容)を?)?"
    "(?:変えて|かえて|変更|直して|して|しといて)(?:して|おいて|ください|ね)*"
)
_A_TIME = pattern(
    "[前後頃早遅\\d]|ごろ|とき|時|あと|まえ|なし|オ[フン]|休み|[止停]|よう$"
)
_TELL_THEM = pattern(
    "(?:言っ|伝え|教え|知らせ|送っ|(?:届く|行く|送る|言う|伝える|知らせる)ようにし|りまいんどし"
    "|変え|変更し|し)て|変更|お願い|$"
)


def read_named(sentence: Sentence, *, whole: bool = False) -> Request | None:
    """Return the request in 「薬のリマインダーを消して」.

    With `whole`, only where a reminder has just that message.
    """
    if not (sentence.japanese and (noun := _NOUN.search(sentence.text))):
        return None
    if (parts := _parts(sentence, noun)) is None:
        return None if whole else _with_free_words(sentence, noun)
    if not parts.name:
        return None if whole else _nameless(sentence, parts, own=bool(noun["own"]))
    certain = noun["own"] and not (whole or _NO_NAME.search(parts.name))
    if not (certain or named(recognisable(sentence), parts.name, whole=whole)):
        return None
    return question_or_change(sentence, parts)


def _nameless(sentence: Sentence, parts: Parts, *, own: bool) -> Request | None:
    """Read 「さっきのリマインダー8時にして」 and 「5時のやつ取り消して」."""
    before, after = kinds_of(parts.before), kinds_of(parts.after)
    if after & QUESTIONS or sentence.is_question(parts.after):
        return None
    if not own:
        if not (before & (CLOCKS | DATES) and recognisable(sentence)):
            return None
        # With only a day, as in 「明日はお知らせなしで」, it may ask for quiet.
        if _NOT_ONLY_OURS.search(sentence.text) or not before & CLOCKS:
            parts = parts._replace(doubt="name")
    elif not (before & (CLOCKS | {"LAST"}) or after & {*VERBS}):
        return None
    pick = pick_of(sentence, before | after & {"ALL"})
    return request_of(sentence, parts._replace(name=None), pick)


def concepts_from(sentence: Sentence, start: int) -> list[Token] | None:
    """Return the concepts from a place on. 「7時じゃなくて」 reads as 「7時から」."""
    if enough := _ENOUGH.search(sentence.text, start):
        rest = sentence.only(start, enough.start(), TIMES)
        return None if rest is None else [*rest, Token("REMOVE", "", *enough.span())]
    if not (instead := _INSTEAD.search(sentence.text, start)):
        return sentence.only(start, None, AROUND)
    old = sentence.only(start, instead.start(), TIMES)
    new = sentence.only(instead.end(), None, AROUND)
    if old is None or new is None:
        return None
    return (
        [*old, Token("FROM", "", *instead.span()), *new]
        if kinds_of(old) & (CLOCKS | {"WEEKDAY"}) & kinds_of(new)
        else new
    )


def _is_a_name(sentence: Sentence, start: int, end: int) -> bool:
    said = sentence.utterance.spelling(start, end)
    return bool(named(recognisable(sentence), said, whole=True))


def _name_before(sentence: Sentence, end: int, after: list[Token]) -> Parts:
    """Return the name that ends at a place."""
    start = sentence.opening()
    awhile = sentence.beginning(start, end, ("AWHILE",))
    start, after = end_of(awhile, start), after + awhile
    tokens: list[Token] = []
    reason = _REASON.search(sentence.text, start, end)
    if reason := None if _is_a_name(sentence, start, end - 1) else reason:
        # What it implies is read by parts, so here it can only be asked about.
        start = end_of(sentence.beginning(reason.end(), end, ("LEAD",)), reason.end())
    for run in runs_in(sentence, start, end):
        if run.start != start or run.dates_a_thing or run.kinds == {"PART"}:
            break
        tokens, start = tokens + run.tokens, run.end
    which = sentence.beginning(start, end, WHICH)
    while which and which[-1].kind != "OF":
        which.pop()
    # 朝の薬 may be a name, and 7時の薬 is a time and a name.
    whole = sentence.utterance.spelling(start, end).removesuffix("の")
    if kinds_of(which) <= {"OF", "PART"} and named(recognisable(sentence), whole):
        which = []
    said = sentence.utterance.spelling(end_of(which, start), end)
    name = trimmed(_LINK.sub("", re.sub("^(?:もう|あの|例の|残りの?)", "", said)))
    return Parts(name, tokens + which, after, "name" if reason else None)


def _parts(sentence: Sentence, noun: re.Match[str]) -> Parts | None:
    if (after := concepts_from(sentence, noun.end())) is not None:
        return _name_before(sentence, noun.start(), after)
    # 「リマインダーの薬を消して」, but not 「リマインダーの使い方を教えて」.
    endings = sentence.endings(noun.end() + 1, None, IDLE | AROUND)
    if sentence.opening() != noun.start() or not endings or not noun["own"]:
        return None
    link = end_of(sentence.beginning(noun.end(), None, ("OF", "FROM")), noun.end())
    name = sentence.utterance.spelling(link, endings[0][0].start)
    linked = link > noun.end() or not sentence.utterance.is_inflection(link)
    known = linked and name and named(recognisable(sentence), name)
    return Parts(name, [], endings[0]) if known else None


def _with_free_words(sentence: Sentence, noun: re.Match[str]) -> Request | None:
    """Read a question in any words, a new message, or who else is to hear it."""
    text, parts = sentence.text, _name_before(sentence, noun.start(), [])
    pick = pick_of(sentence, kinds_of(parts.before))
    if not (named(recognisable(sentence), parts.name) if parts.name else pick):
        return None
    reference = reference_to(sentence, parts, parts.before, pick)
    place = noun.end() + text.startswith(("は", "を"), noun.end())
    if instead := _INSTEAD.search(text, place):
        place = instead.end()
    who = addressee_at(sentence, place, len(text))
    verb = who and _TELL_THEM.match(text, who.end)
    if who and verb and sentence.only(verb.end(), None, ()) is not None:
        return Request(async_reword, reference=reference, to=who.names or (ME,))
    # Its schedule does not say what an absence does to it, or who replied.
    if any(each.search(text) for each in (_A_WISH, _WHILE_AWAY, OF_A_REPLY)):
        return None
    if _ASKS.search(text, noun.end()) or sentence.is_question([]):
        return Request(async_list, name=parts.name)
    said = _NEW_WORDS.fullmatch(sentence.utterance.spelling(noun.end(), len(text)))
    if not said or (_A_TIME.search(said["new"]) and not said["said"]):
        return None
    return Request(
        async_reword,
        reference=reference,
        message=trimmed(said["new"]),
        instead_of=trimmed(said["old"] or ""),
        sure=bool(said["said"] or said["old"] or "「" in sentence.utterance.raw),
    )


def read_listeners(sentence: Sentence) -> Request | None:
    """Read 「水筒のやつ、さくらにも言って」 before it passes for a message."""
    if not (sentence.japanese and _FOR_SOMEONE.search(sentence.text)):
        return None
    sentence = sentence.anew(sentence.utterance.raw.replace("だけに", "に"))
    topic = _NOUN.search(sentence.text) or _TOPIC.search(sentence.text)
    found = topic and _with_free_words(sentence, topic)
    return found if found and found.arguments.get("to") else None
