"""What questions about plans and events share: their days, and their asking words."""

from datetime import date, timedelta

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import IDLE, Sentence
from ....assist.grammar.spotting import days_asked, spot
from ....text.patterns import pattern
from ....text.times import DATES, length_of
from ....text.tokens import Token, concepts, fold, kinds_of

THINGS = (
    "持ち?物|もちもの|(?:持|も)(?:って(?:[い行]?(?:く(?!日)|けば|かな(?:きゃ|いと)))|たせ(?:る|れば))"
    "|(?:必要な|[い要]る|(?:準備|用意)する)(?:もの|物)|(?:準備|用意)すれば"
    "|(?:何|なに)が(?:[い要]る|必要)(?=$|[んのかっ])"
    "|お?弁当(?:は|って|が)?(?:[い要]る|必要|の日|いり)"
    r"|\b(?:bring|pack|take to school|need for school)\b"
)
WHEN = (
    "いつ(?!も|か[^なしら])|何日|なんにち|何曜|なんよう|何時|なんじ|何月|どこ(?:で(?:やる|ある|する))?"
    "|(?:あと|後)(?:何日|どれ[くぐ]らい|どの[くぐ]らい)|の(?:日にち|日程|日付|時間|場所|予定)"
)
WHERE = pattern("どこ|場所|where")
DAY_WORDS = concepts("DAY WEEKDAY DATE WEEK MONTH DAYS MONTH_END NEXT THIS PART")
ASKING = DAY_WORDS | concepts(
    "ASK SAY EXIST NOT WHAT HOW CHECK ON LATER LOOSE FROM ALSO ALL ABOUT LIST NOW"
    " DEFINE HENCEFORTH LENGTH AGAIN GO WHAT_TIME"
)
_THAT_LONG_AFTER = pattern(
    r"[間日月](?:後|先|したら|たったら)|\bin (?:a|\d|two|three)|from now"
)
_MOST_DAYS = 62
_WANTED = pattern(
    "(?:お願い|おねがい|願え|頼む|よろしく|ちょうだい|ください|くれ|言って|話して|聞かせて|まとめ|両方|段取り|ぶりーふぃんぐ|ざっと)[ぁ-ん]{0,6}$"
    "|まとめ|並べて|一覧|見せて|出して|読み上げ|手短|[一ひ]と?通り|ひととおり|簡単に|短く|べきこと|読んで|(?:聞[いき]|知[りっ]|確認し|見|把握し|ちぇっくし).{0,3}たい|確認させて|おさらい|(?:気が(?:する|します)|覚えがある|はず)(?:ん|の|だ|です|けど|が|よ|な|ね)*$|brief"
    "|rundown|summary|overview|me through"
)
_BARE = pattern(
    "(?:予定|行事|すけじゅーる|用事)[をは]?(?:ぜんぶ|全部|[0-9一二三四五](?:つ|件|個)|確認|ざっと|だけ)?$"
)
_MEAL = pattern("ごはん|[ご夕昼]飯|おやつ|おかず")
_KATAKANA = pattern("[ァ-ヶー]{2,}")


def what_is_left(
    sentence: Sentence, text: str, kinds: frozenset[str]
) -> list[Token] | None:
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
            max(first[0], today) + timedelta(x)
            for x in range(min(length.days, _MOST_DAYS))
        ]
    said = [
        x
        for x in tokens
        if sentence.text[x.start : x.end] != "一日" or not kinds & {"DAY", "WEEKDAY"}
    ]
    said = [
        x._replace(kind="UNTIL") if sentence.text[x.start : x.end] == "までに" else x
        for x in said
    ]
    dates = [x for x in said if x.kind in DATES]
    if (
        "FROM" in kinds
        and "UNTIL" not in kinds
        and len(dates) == 2
        and sentence.text[dates[0].end : dates[1].start] == "から"
    ):
        said = [*said, Token("UNTIL", "", dates[1].end, dates[1].end)]
    said = [x._replace(value="weekends") if x.value == "rest_days" else x for x in said]
    days = days_asked(said, today)
    return [each for each in days if each >= today] or days


def days_meant(sentence: Sentence) -> list[Token]:
    """Return the words of the clauses that ask, or all if those name no day."""
    clauses = clauses_of(sentence.utterance.raw)
    asking = spot(sentence.anew("".join(each.text for each in clauses if each.asks)))
    return asking if kinds_of(asking) & DATES else spot(sentence)


def is_wanted(sentence: Sentence) -> bool:
    """Tell a question from a remark or an order, also if it has no verb or mark."""
    if asks(sentence) or _WANTED.search(sentence.text):
        return True
    last = clauses_of(sentence.utterance.raw)[-1]
    return bool(_BARE.search(sentence.text)) and not last.orders
