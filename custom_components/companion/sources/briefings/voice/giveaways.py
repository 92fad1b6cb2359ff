"""Questions about the calendar that one word gives away, whatever else they say."""

import unicodedata

from ....assist.grammar.clauses import main_clauses
from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import particulars, spot
from ....people.calendars import chosen_calendars
from ....text.patterns import pattern
from ....text.times import DATES
from ....text.tokens import kinds_of
from ..calendars import CALENDARS
from . import answers
from .asking import days_meant, is_wanted, to_come
from .event_sentences import event
from .sentences import plans
from .titles import titles_in

_CLASH = pattern(
    "(?:何|なに|なん)[かも]と?(?:予定と?)?[がは]?(?:かぶ|被|重な|ぶつか|ばってぃんぐ)|(?:予定|用事)[とが]?(?:かぶ|被|重な|ぶつか)"
    "|(?:clash|conflict|overlap)\\w* with anything|any (?:clash|conflict)|(?:should"
    "|need to) know (?:about|for) to"
)
_NEXT = pattern(
    "(?:(?:次|つぎ|直近|(?:一番|いちばん|最も)(?:近|ちか)い|今度)(?:の|に入って[いる]+)?(?:家族の?)?(?:予定|行事|用事|いべんと))"
    r"|\bnext (?:event|appointment|thing|plan|on the|on our|on my|up)\b"
)
_HOW_MANY = pattern("([2-9二三四五])(?:つ|件|個)")
_IS_IT_IN = pattern(
    "(.{2,12}?)(?:って|は|の予定は?)、?(?:カレンダー|予定表?)に(?:は|もう|ちゃんと)?(?:書いて|入って|入れて|載って|のって|登録(?:して|されて)|あ[るっり]).*"
)
_ANY_PLANS = pattern(
    "(?<![のるくす])(?:予定|行事|用事|先約|用)(?:は|って|が|とか|も|何か|なんか)*(?:あ[るっり]|な[いか]|入って)"
    "|(?:家|うち|家族|何か|学校)の(?:予定|行事|用事)"
)
_REGULARLY = pattern(
    "毎[朝晩日夜].{0,12}(?:予定|すけじゅーる)を?(?:読|教え|言って|知らせ|お願い)(?!.*って(?:言|教|りまいん))"
    r"|\b(?:tell|read|give) (?:me|us) (?:the|my|our|todays) (?:schedule|plans"
    r"|agenda) every\b"
)
_OF_A_DAY = pattern(
    "(?:おはよ[ぁ-んー]*?)?(?:今日|明日|きょう|あした)"
    "(?:の?(?:朝|午[前後]中?|夕方|夜))?(?:の|[にの]?(?:やる|する)(?:べき)?)ことを?(?:まとめて|ざっと)?(?:教え|おしえ)て[ぁ-ん]*"
)
_NOT_REMINDERS = pattern("かれんだーの(?:ほう|方)")
_ANOTHER_SUBJECT = pattern("ごみ|収集|回収|りまいん|通知|天気|雨|remind|trash|garbage")


def read_first(sentence: Sentence) -> Request | None:
    """Read 「何かとかぶる？」 or 「次の予定は？」 before another subject takes it."""
    text, calendars = sentence.text, sentence.household.get(CALENDARS)
    if _REGULARLY.search(text):
        return Request(answers.async_how_to_have_it_daily)
    if not (calendars and chosen_calendars(sentence.household)):
        return None
    if (named := _IS_IT_IN.fullmatch(sentence.utterance.raw)) and asks(sentence):
        return (
            None
            if particulars(spot(sentence.anew(named[1])))
            else event(sentence, named[1], [])
        )
    if _NOT_REMINDERS.search(text) and is_wanted(sentence):
        return plans(sentence, days_meant(sentence))
    if not (_CLASH.search(text) or _NEXT.search(text)):
        return None
    if not is_wanted(sentence) or _ANOTHER_SUBJECT.search(text):
        return None
    if kinds_of(tokens := days_meant(sentence)) & DATES:
        return plans(sentence, tokens)
    if not (next_one := _NEXT.search(text)):
        return None
    count = _HOW_MANY.search(text)
    before = sentence.utterance.spelling(0, next_one.start())
    titles = titles_in(before[:-1], calendars.titles) if before.endswith("の") else []
    if not titles and titles_in(sentence.utterance.raw, calendars.titles):
        return None
    return Request(
        answers.async_next,
        count=int(unicodedata.numeric(count[1])) if count else 1,
        after=next(iter(titles), None),
    )


def read_about_plans(sentence: Sentence) -> Request | None:
    """Read a question that names a day and its plans, whatever else it speaks of."""
    calendars, raw = sentence.household.get(CALENDARS), sentence.utterance.raw
    if not (calendars and _ANY_PLANS.search(sentence.text) and asks(sentence)):
        return None
    if not chosen_calendars(sentence.household) or _ANOTHER_SUBJECT.search(
        sentence.text
    ):
        return None
    tokens = days_meant(sentence)
    ours = kinds_of(tokens) & DATES and not titles_in(raw, calendars.titles)
    return plans(sentence, tokens) if ours else None


def read_what_to_do(sentence: Sentence) -> Request | None:
    """Read 「明日の朝やること教えて」, which sets no reminder."""
    if "こと" not in sentence.text:
        return None
    main = sentence.anew("".join(x.text for x in main_clauses(sentence.utterance.raw)))
    if not (_OF_A_DAY.fullmatch(main.text) or _OF_A_DAY.fullmatch(sentence.text)):
        return None
    return Request(answers.async_day, day=to_come(main, spot(main))[0])
