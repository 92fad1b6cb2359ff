"""Reads questions about a day's plans and about an event, which are free text."""

from datetime import date, timedelta
import re
from typing import NamedTuple
import unicodedata

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import IDLE, Request, Sentence
from ....assist.grammar.spotting import days_asked, particulars, spot
from ....assist.several import async_answer_each
from ....people.calendars import chosen_calendars
from ....people.person import HONORIFIC
from ....text.language import comparable
from ....text.patterns import pattern
from ....text.times import DATES, length_of
from ....text.tokens import Token, concepts, fold, kinds_of, values_of
from ..calendars import CALENDARS
from . import answers, days_off
from .titles import OF_THE_WORLD, fits, titles_in

_PLANS = (
    "予定表?|よてい|すけじゅーる|用事|先約|ようじ|行事|いべんと|かれんだー|日程|やること"
    "|(?:空|あ)いて(?:い?る|い?ます|ない)|暇(?!なん|だから|だけど)|忙し[いく]|いそがしい"
    r"|\b(?:plans?|planned|agenda|schedule|calendar|diary|events?|appointments?|busy"
    r"|(?<=i |e )free|coming up)\b"
)
_THINGS = (
    "持ち?物|もちもの|(?:持|も)(?:って(?:[い行]?(?:く|けば|かな(?:きゃ|いと)))|たせ(?:る|れば))"
    "|(?:必要な|[い要]る|(?:準備|用意)する)(?:もの|物)|(?:準備|用意)すれば"
    "|(?:何|なに)が(?:[い要]る|必要)(?=$|[んのかっ])"
    "|お?弁当(?:は|って|が)?(?:[い要]る|必要|の日|いり)"
    r"|\b(?:bring|pack|take to school|need for school)\b"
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
_WHEN = (
    "いつ(?!も|か[^なしら])|何日|なんにち|何曜|なんよう|何時|なんじ|何月|どこ(?:で(?:やる|ある|する))?"
    "|(?:あと|後)(?:何日|どれ[くぐ]らい|どの[くぐ]らい)|の(?:日にち|日程|日付|時間|場所|予定)"
)
_HELLO = "おっ?(?:はよ|早)[うーぉ]*(?:ございます|ござい|さん)?|(?:good )?morning"
_WHEN_EN = (
    r"^(?:(?:do you know|remind me|tell me) )?(?:whens?|what (?:day|date|time)s?"
    r"|which day|how (?:long|many days) (?:until|till))"
    r"(?: (?:is|are|was|does|do|did))?(?: (?:i|we) have)?(?: (?:the|my|our|next))* "
    r"(.+?)(?: (?:is|start|starts|begin|end|again|happening|scheduled))*$"
)
_THINGS_EN = r"^what .*\b(?:bring|pack|need) (?:for|to|on)(?: the| my| our)? (.+)"
# "Is it raining on the trip" and "is there rain for the trip" name no event.
_WHETHER_EN = (
    r"^(?!.*\b(?:going to|gonna|rain\w*|snow\w*|weather)\b)"
    r"(?:is(?! (?:it|that|he|she) )(?: there)?|do (?:i|we) have)"
    r"(?: (?:the|my|our|an?))? (.+)"
)
CUES = (
    f"{_PLANS}|{_THINGS}|{_ANYTHING}|{_WHEN}|おっ?(?:はよ|早)|っけ|明日|今日|[今来][週月]|曜|かぶ|被|重な|ぶつか|morning|clash|conflict|next"
    r"|\bwhens?\b|what (?:day|date|time)|which day|how long|^is .*day"
)
_DAYS = concepts("DAY WEEKDAY DATE WEEK MONTH DAYS MONTH_END NEXT THIS PART")
_ASKING = _DAYS | concepts(
    "ASK SAY EXIST NOT WHAT HOW CHECK ON LATER LOOSE FROM ALSO ALL ABOUT LIST NOW"
    " DEFINE HENCEFORTH LENGTH AGAIN GO WHAT_TIME"
)
_ABOUT_EVENT = _ASKING | concepts("WHEN UNTIL WHERE CHANGED")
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
    "(?:[空あ]いてい?る|暇な|ひまな|(?:予定|何も|なにも)[がの]?(?:ない|入ってない))(?:平?日|曜日|の(?:は|って)?(?:いつ|何))"
    "|(?:いつ|何曜日?)(?:が|なら)?(?:[空あ]いて|暇|ひま)|(?:which"
    "|what) days? .*free|free days?"
)
_COUNTS = pattern(
    "あと(?:何日|なんにち|ど[れの][くぐ]らい|いくつ)|何日後|(?:何回|いくつ)寝|how "
    "(?:many days|long "
    "(?:until|till))"
)
_PLEASE = pattern(
    "(?:まとめて|お願い(?:します)?|よろしく|頼む|ちょうだい|言って|両方)$"
)
_CLASH = pattern(
    "(?:何|なに|なん)[かも]と?(?:予定と?)?[がは]?(?:かぶ|被|重な|ぶつか|ばってぃんぐ)|(?:予定|用事)[とが]?(?:かぶ|被|重な|ぶつか)"
    "|(?:clash|conflict|overlap)\\w* with anything|any (?:clash|conflict)"
)
_NEXT = pattern(
    "(?:(?:次|つぎ|直近|(?:一番|いちばん|最も)(?:近|ちか)い|今度)の?(?:予定|行事|用事|いべんと))"
    r"|\bnext (?:event|appointment|thing|plan|on the|on our|on my|up)\b"
)
_WHICH_DAY = pattern(
    "(?:(?:何月)?(?:何日|なんにち|何曜日?|なんようび)[ので]?){1,2}[ぁ-ん]{0,10}$"
)
_PLAINLY = pattern("(?:今日|明日|きょう|あした)は?(?:何月)?(?:何日|何曜日?)(?:ですか)?")
_THAT_LONG_AFTER = pattern(
    r"[間日月](?:後|先|したら|たったら)|\bin (?:a|\d|two|three)|from now"
)
_RANGE = pattern("から")
_HOW_MANY = pattern("([2-9二三四五])(?:つ|件|個)")
_IS_IT_IN = pattern(
    "(.{2,12}?)(?:って|は|の予定は?)、?(?:カレンダー|予定表?)に(?:は|もう|ちゃんと)?(?:書いて|入って|入れて|載って|のって|登録(?:して|されて)|あ[るっり]).*"
)
_WANTED = pattern(
    "(?:お願い|おねがい|頼む|よろしく|ちょうだい|ください|くれ|言って|話して|聞かせて|まとめ|段取り|ぶりーふぃんぐ|ざっと)[ぁ-ん]{0,6}$"
    "|まとめ|並べて|一覧|見せて|出して|読み上げ|手短|簡単に|短く|べきこと|読んで|(?:聞[いき]|知[りっ]|確認し|見|把握し|ちぇっくし).{0,3}たい|確認させて|おさらい|(?:気が(?:する|します)|覚えがある|はず)(?:ん|の|だ|です|けど|が|よ|な|ね)*$|brief"
    "|rundown|summary|overview|me through"
)
_BARE = pattern(
    "(?:予定|行事|すけじゅーる|用事)[をは]?(?:ぜんぶ|全部|[0-9一二三四五](?:つ|件|個)|確認|ざっと|だけ)?$"
)
_ANY_PLANS = pattern(
    "(?<![のるくす])(?:予定|行事|用事|先約|用)(?:は|って|が|とか|も|何か|なんか)*(?:あ[るっり]|な[いか]|入って)"
    "|(?:家|うち|家族|何か|学校)の(?:予定|行事|用事)"
)
_NOT_REMINDERS = pattern("かれんだーの(?:ほう|方)")
_ANOTHER_SUBJECT = pattern("ごみ|収集|回収|りまいん|通知|天気|雨|remind|trash|garbage")
_NOT_WHETHER = pattern(
    r"由来|なんで|なぜ|意味|ごみ|収集|開い|やって|営業|\b(?:why|open|trash|garbage)\b"
)
_MEAL = pattern("ごはん|おやつ|おかず")
_KATAKANA = pattern("[ァ-ヶー]{2,}")
_OF_THE_DAY = pattern(r"持ち?物|もちもの|弁当|学校|\b(?:day|school)\b")
_PARTICLES = pattern("(?:っていうの|って|とか|は|が|まで|の|に|何を?|、| )+$")
_MY = pattern("^(?:私|わたし|あたし|僕|ぼく|俺|わし|うち)の(?=..)")
_AN_EVENT = pattern(
    "(?:[会式祭]|参観日?|遠足|面談|旅行|[健検]診|試合|てすと|試験|予約|医者|病院|[眼歯内外鼻膚児人]科|接種|合宿)$"
    r"|\b(?:appointment|meeting|trip|recital|conference|practice|lesson|party)$"
)


def _only(sentence: Sentence, text: str, kinds: frozenset[str]) -> list[Token] | None:
    """Return what is left of a question, if it has no other subject."""
    if _MEAL.search(text):
        return None
    # Folded, a noun such as テレビ would pass for an inflection.
    nouns = any(fold(x) in text for x in _KATAKANA.findall(sentence.utterance.raw))
    readings = sentence.anew(text).readings(loosely=not nouns) if text.strip() else [[]]
    return next((x for x in readings if kinds_of(x) <= kinds | IDLE), None)


def to_come(sentence: Sentence, tokens: list[Token]) -> list[date]:
    """Return the days that are asked for, less those that are over."""
    today = sentence.now.date()
    length, kinds = length_of(tokens) or timedelta(), kinds_of(tokens)
    if length.days > 1 and not _THAT_LONG_AFTER.search(sentence.text):
        # 「向こう1週間」
        first = days_asked([x for x in tokens if x.kind in DATES], today) or [today]
        return [
            max(first[0], today) + timedelta(x) for x in range(min(length.days, 62))
        ]
    said = [
        x
        for x in tokens
        if sentence.text[x.start : x.end] != "一日" or not kinds & {"DAY", "WEEKDAY"}
    ]
    dates = [x for x in said if x.kind in DATES]
    if (
        "FROM" in kinds
        and "UNTIL" not in kinds
        and len(dates) == 2
        and _RANGE.fullmatch(sentence.text, dates[0].end, dates[1].start)
    ):
        said = [*said, Token("UNTIL", "", dates[1].end, dates[1].end)]
    said = [x._replace(value="weekends") if x.value == "rest_days" else x for x in said]
    days = days_asked(said, today)
    return [each for each in days if each >= today] or days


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
    tokens = _only(sentence, _FAMILY.sub(" ", rest), _ASKING) if count else None
    if not tokens or len(days := to_come(sentence, tokens)) != 1:
        return None
    return Request(answers.async_day, day=days[0])


def read_topics(sentence: Sentence) -> Request | None:
    """Read 「明日の予定と天気教えて」, which the whole day answers."""
    wanted = _TOPICS.search(sentence.text)
    if not (wanted and (asks(sentence) or _PLEASE.search(sentence.text))):
        return None
    if kinds_of(tokens := spot(sentence)) & {"EVERY", "CLOCK"}:
        return None
    days = to_come(sentence, tokens) or [sentence.now.date()]
    requests = [Request(answers.async_day, day=each) for each in days[:7]]
    return Request(async_answer_each, requests=requests)


def days_meant(sentence: Sentence) -> list[Token]:
    """Return the words of the clauses that ask, or all if those name no day."""
    clauses = clauses_of(sentence.utterance.raw)
    asking = spot(sentence.anew("".join(each.text for each in clauses if each.asks)))
    return asking if kinds_of(asking) & DATES else spot(sentence)


def read_telling(sentence: Sentence) -> Request | None:
    """Read a question that one word gives away, whatever reasons come with it."""
    text, calendars = sentence.text, sentence.household.get(CALENDARS)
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
    titles = titles_in(before, calendars.titles) if before.endswith("の") else []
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


def is_wanted(sentence: Sentence) -> bool:
    """Tell a question from a remark or an order, also if it has no verb or mark."""
    if asks(sentence) or _WANTED.search(sentence.text):
        return True
    last = clauses_of(sentence.utterance.raw)[-1]
    return bool(_BARE.search(sentence.text)) and not last.orders


def which_day(sentence: Sentence) -> Request | None:
    """Ask for a date. Its plainest forms are Home Assistant's."""
    clause = sentence.anew(clauses_of(sentence.utterance.raw)[-1].text)
    if not (said := _WHICH_DAY.search(clause.text)) or _PLAINLY.fullmatch(
        sentence.text
    ):
        return None
    tokens = clause.only(0, said.start(), _DAYS)
    days = days_asked(tokens or [], sentence.now.date())
    return Request(days_off.async_date, day=days[0]) if len(days) == 1 else None


def holiday(sentence: Sentence) -> Request | None:
    """Ask whether a day that is to come is a public holiday."""
    days = to_come(sentence, days_meant(sentence))
    if len(days) != 1 or days[0] < sentence.now.date() or not asks(sentence):
        return None
    whether = not _NOT_WHETHER.search(sentence.text)
    return Request(days_off.async_holiday, day=days[0]) if whether else None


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
    rest, things = re.subn(_THINGS, " ", text)
    rest, planned = re.subn(_PLANS, " ", rest)
    if not (things or planned):
        rest, anything = re.subn(_ANYTHING, " ", rest)
        if not anything:
            return None
    if (tokens := _only(sentence, _FAMILY.sub(" ", rest), _ASKING)) is None:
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


def event(
    sentence: Sentence, name: str, days: list[date], *, notes: bool = False
) -> Request:
    """Ask for an event, and for the days until it if they are wanted."""
    counts = bool(_COUNTS.search(sentence.text))
    as_said = comparable(name) in comparable(sentence.utterance.raw)
    return Request(
        answers.async_find,
        name=name,
        days=days,
        notes=notes,
        counts=counts,
        as_said=as_said,
    )


class _Named(NamedTuple):
    """An event in a question, its days, and whether that asks what to bring."""

    name: str
    days: list[Token]
    notes: bool = False


def _event_in_english(sentence: Sentence) -> _Named | None:
    text = sentence.text[sentence.opening() :]
    things = re.search(_THINGS_EN, text)
    asked = things or re.search(_WHEN_EN, text) or re.search(_WHETHER_EN, text)
    if not asked:
        return None
    name = sentence.anew(asked[1])
    days = next(iter(name.endings(0, None, _DAYS | {"ON", "AT"})), [])
    if not days and asked.re.pattern == _WHETHER_EN:
        return None
    end = days[0].start if days else None
    return _Named(name.text[:end].strip(), days, bool(things))


def _event_in_japanese(sentence: Sentence) -> _Named | None:
    text, start = sentence.text, sentence.opening()
    if found := re.search(f"({_THINGS})|{_WHEN}", text):
        end = found.start()
        if end == start and (pause := sentence.utterance.pause_after(found.end())):
            return _Named(sentence.utterance.spelling(pause, len(text)), [])
        if _only(sentence, text[found.end() :], _ABOUT_EVENT) is None:
            return None
    else:
        # 「遠足って明日だっけ」 asks when it is, too.
        ends = sentence.endings(start, None, _DAYS | {"FILL", "QUESTION", "EXIST"})
        if not (ends and sentence.is_question(ends[0])):
            return None
        end = ends[0][0].start
    days = sentence.beginning(start, end, _DAYS | {"OF", "FILL"})
    while days and days[-1].kind not in ("OF", "FILL"):
        days.pop()
    if not days:
        # In 「明日遠足ある？」, no particle ends the day.
        days = sentence.beginning(start, end, _DAYS)
    if not kinds_of(days) & _DAYS:
        days = []
    if not (found or days or kinds_of(ends[0]) & _DAYS):
        return None
    name = sentence.utterance.spelling(days[-1].end if days else start, end)
    return _Named(_PARTICLES.sub("", name), days, bool(found and found[1]))


def read_event(sentence: Sentence) -> Request | None:
    """Read 「授業参観っていつ？」, where the calendars may know of such a thing."""
    calendars = sentence.household.get(CALENDARS)
    if not (calendars and chosen_calendars(sentence.household)):
        return None
    named = (_event_in_japanese if sentence.japanese else _event_in_english)(sentence)
    if (
        not named
        or OF_THE_WORLD.search(sentence.text)
        or len(comparable(named.name)) < 2
    ):
        return None
    name, tokens, notes = named
    name = _MY.sub("", name)
    if not (
        _AN_EVENT.search(fold(name)) or any(fits(name, x) for x in calendars.titles)
    ):
        return None
    return event(sentence, name, to_come(sentence, tokens), notes=notes)
