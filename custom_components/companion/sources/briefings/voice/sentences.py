"""Reads questions about a day's plans."""

from datetime import date, timedelta
import re

from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import spot
from ....assist.several import async_answer_each
from ....people.person import HONORIFIC
from ....text.patterns import pattern
from ....text.tokens import Token, fold, kinds_of, values_of
from . import answers
from .asking import ASKING, THINGS, WHEN, is_wanted, to_come, what_is_left

_PLANS = (
    "予定表?|よてい|すけじゅーる|用事|先約|ようじ|行事|いべんと|かれんだー|日程|やること"
    "|(?:空|あ)いて(?:い?る|い?ます|ない)|暇(?!なん|だから|だけど)|忙し[いく]|いそがしい"
    r"|\b(?:plans?|planned|agenda|schedule|calendar|diary|events?|appointments?|busy"
    r"|(?<=i |e )free|coming up)\b"
)
_HOW_IS = (
    "(?:どんな|どういう|どないな?)(?:感じ|かんじ|具合|様子|[一1]?日)(?!だった(?!っけ)|でした(?!っけ))"
    r"|\b(?:hows|how is|how does)\b(?=.* look)"
)
_ANYTHING = (
    # Without a word of recalling, 「何の日」 asks for an anniversary.
    "(?:何|なん|なに)の日(?=.*(?:っけ|だった|やった))|"
    f"{_HOW_IS}|"
    "(?:何|なに|なん)(?:か|が)?(?:あ[るんり]|あった|入って)|どんな(?:日|一日|1日)|(?:何|なに)する(?:日|ん)"
    r"|\b(?:whats|what is|anything) (?:on|happening|going on)\b"
    r"|\b(?:do|have) (?:i|we) (?:have|got)(?: anything)?(?: on| going on)?\b"
    r"|\b(?:am i|are we) doing\b|\b(?:my|our) (?:day|(?=week))"
    r"|\b(?:does|whats) (?=\w+ look)"
)
_HELLO = "おっ?(?:はよ|早)[うーぉ]*(?:ございます|ござい|さん)?|(?:good )?morning"
CUES = (
    f"{_PLANS}|{THINGS}|{_ANYTHING}|{WHEN}|おっ?(?:はよ|早)|っけ|明日|今日|[今来][週月]|曜|かぶ|被|重な|ぶつか|morning|clash|conflict|know|next"
    r"|\bwhens?\b|what (?:day|date|time)|which day|how long|^is .*day"
)
_FAMILY = pattern(
    r"(?:家族|学校|幼稚園|保育園|子(?:ども|供)(?:たち)?)[のにへ]?|(?<=.)どんな(?:感じ|かんじ)?"
    "|(?:(?<=[今明]日)|(?<=きょう|あした))の?[一1]日"
    r"|\b(?:family|familys|school|kids|look|looks|looking|in|upcoming)\b"
)
_TELLS = pattern(
    "(?:だ|です|ある|ない|忙しい|暇)(?:よ|ね|な|わ|なあ|から|ので)$|^(?:im|i am"
    "|i have|we have) "
)
_TOPIC = "(?:予定|天気|ごみ|りまいんだー|weather|schedule|plans|trash|garbage)"
_TOPICS = pattern(
    f"({_TOPIC})(?:の日|出し|予報)?(?:と|や|とか|も| and (?:the )?)(?!\\1){_TOPIC}"
)
_FREE_DAYS = pattern(
    "(?:[空あ]いてい?る|暇な|ひまな|(?:予定|何も|なにも)[がの]?(?:ない|入ってない))(?:平?日|曜日|週末|の(?:は|って)?(?:いつ|何))"
    "|(?:いつ|何曜日?)(?:が|なら)?(?:[空あ]いて|暇|ひま)|(?:which"
    "|what) days? .*free|free days?"
)
_OF_THE_DAY = pattern(r"持ち?物|もちもの|弁当|学校|\b(?:day|school)\b")


def read_hello(sentence: Sentence) -> Request | None:
    """Read 「おはよう」, alone or with a name to call by."""
    rest, count = re.subn(_HELLO, " ", sentence.text)
    if not count:
        return None
    tokens = sentence.anew(rest).read() if rest.strip() else []
    if tokens is None or kinds_of(tokens) - {"LEAD", "ALL"}:
        return None
    return Request(answers.async_hello)


def read_day(sentence: Sentence) -> Request | None:
    """Read 「明日どんな感じ？」, which asks for the weather too."""
    rest, count = re.subn(_HOW_IS, " ", sentence.text)
    tokens = what_is_left(sentence, _FAMILY.sub(" ", rest), ASKING) if count else None
    if not tokens or len(days := to_come(sentence, tokens)) != 1:
        return None
    return Request(answers.async_day, day=days[0])


def read_topics(sentence: Sentence) -> Request | None:
    """Read 「明日の予定と天気教えて」, which the whole day answers."""
    named = _TOPICS.search(sentence.text)
    if not (named and (named.end() == len(sentence.text) or is_wanted(sentence))):
        return None
    if kinds_of(tokens := spot(sentence)) & {"EVERY", "CLOCK"}:
        return None
    days = to_come(sentence, tokens) or [sentence.now.date()]
    requests = [Request(answers.async_day, day=each) for each in days[:7]]
    return Request(async_answer_each, requests=requests)


def _without_person(sentence: Sentence) -> tuple[str, str | None]:
    names = {
        fold(name): each.id for each in sentence.household.people for name in each.names
    }
    for name in sorted(names, key=len, reverse=True):
        called = f"(?<![a-z]){re.escape(name)}(?:{HONORIFIC}|s)?(?![a-z])"
        rest, count = re.subn(called, " ", sentence.text)
        if count:
            return rest, names[name]
    return sentence.text, None


def read_plans(sentence: Sentence) -> Request | None:
    """Read 「明日の予定は？」 and 「明日の持ち物なんだっけ」."""
    text, person = _without_person(sentence)
    rest, things = re.subn(THINGS, " ", text)
    rest, planned = re.subn(_PLANS, " ", rest)
    if not (things or planned):
        rest, anything = re.subn(_ANYTHING, " ", rest)
        if not anything:
            return None
    if (tokens := what_is_left(sentence, _FAMILY.sub(" ", rest), ASKING)) is None:
        return None
    if re.search("(?:入れ|追加|登録).{0,6}(?:でき|られ)", text):
        return None
    if _TELLS.search(text) and not sentence.is_question(tokens):
        return None
    kinds, today = kinds_of(tokens), sentence.now.date()
    if not (days := to_come(sentence, tokens)):
        # With no day, 「何がいる？」 may be about the shopping.
        if not (planned or _OF_THE_DAY.search(text)):
            return None
        if things:
            days = [today + timedelta(sentence.now.hour >= 12)]
        else:
            ahead = kinds & {"NEXT", "HENCEFORTH", "LATER"} or re.search(
                "coming|かれんだー|行事", text
            )
            days = [today + timedelta(each) for each in range(7 if ahead else 1)]
    if things:
        return Request(answers.async_plans, days=days, notes=True, person=person)
    return _plans(sentence, tokens, days, person)


def _plans(
    sentence: Sentence, tokens: list[Token], days: list[date], person: str | None
) -> Request:
    if _FREE_DAYS.search(sentence.text):
        week = [days[0] + timedelta(each) for each in range(7)]
        if "NEXT" in kinds_of(tokens) and "DAYS" in kinds_of(tokens):
            days = [day + timedelta(weeks=n) for n in range(4) for day in days]
        return Request(answers.async_free_days, days=days if days[1:] else week)
    parts = [] if days[1:] else values_of(tokens, "PART")
    part = "evening" if "夕方" in sentence.text else next(iter(parts), None)
    return Request(
        answers.async_plans,
        days=days,
        person=person,
        part=part if len(parts) == 1 else None,
    )


def plans(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask for the plans of some days, by default today's."""
    named = values_of(tokens, "PERSON")
    person = sentence.household.people.named(named[0]) if named else None
    days = to_come(sentence, tokens) or [sentence.now.date()]
    return _plans(sentence, tokens, days, person.id if person else None)
