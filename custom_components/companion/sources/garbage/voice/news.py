"""News of a collection as a family passes it on: 「今週の金曜は休みだって」."""

from datetime import timedelta

from ....assist.grammar.doubts import async_confirm_words
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked
from ....text import spoken
from ....text.language import Language, Phrase
from ....text.patterns import pattern
from ....text.times import days_of
from ....text.tokens import kinds_of, values_of
from ..garbage import GARBAGE
from ..names import is_bulky
from . import dates
from .habit_sentences import ask_deadline, pause, remind_daily, set_deadline
from .hearsay import (
    DAYS,
    HEARD,
    NAMES,
    OWN_WORDS,
    days_to_come,
    is_garbage,
    kinds_named,
    read_plain,
    without,
)
from .questions import is_weekly

_ENDING = pattern(f"{HEARD}$")
_BULKY = pattern("粗大|そだい|大型|bulk|oversized")
_OFF = pattern(
    "(?:お?休み|おやすみ|中止|休止|取り[や止]め|なし|無し|すきっぷ|(?:な|無)くな(?:る|った)"
    "|(?:ない|無い|来ない|こない|ありません|しない|しません|やらない|されない|[来こけ](?:ん|えへん))(?=ん?[だや]って|んですって|って|らしい|そう|みたい|げな)"
    f"|(?<=収集[はが])(?:ない|ありません)|(?<=[収回][集収])(?:ない|ありません)){HEARD}$"
    r"|^(?:there(?:s| is| will be) no|no|skip)\b"
    r"|\b(?:is|are|was|has been|have been|got) (?:cancell?ed|called off|off|skipped)\b"
)
_CALLED_OFF = pattern(
    f"(?:の予約)?[をは]?(?:きゃんせる|取り消)(?:した|しました|し)?{HEARD}$|^cancel\\b"
)
_BOOKED = pattern(
    "(?:(?:予約|申し?込み?)(?:を?(?:した|しました|してある|しといた|しておいた|入れた|取った|とった|取れた|とれた|できた|済み)|んだ|ました)?"
    "|取れた|頼んだ|頼みました|お願いした|(?:臨時|特別)の?(?:収集|回収)(?:が?あ(?:る|ります))?|(?P<extra>が?あ(?:る|ります))|を?(?:追加|入れて|登録)"
    f"|(?:取り|回収|収集)に(?:来|き|く)(?:る|ます|てくれる|てもらう)|出すことにした){HEARD}$"
    r"|\b(?:booked|scheduled|arranged|an extra|extra)\b"
)
_BOOKED_THING = pattern("^[^のはをに0-9今来明]{1,10}の(?=粗大)|の?予約")
_EXTRA = pattern("(?:臨時|特別|追加)[でのに]")
_MOVED = pattern(
    "[にへ](?:変更|変わ(?:る|った|ります|りました)|変えて|振り?替え?|ずれ(?:る|た|ます)|ずらして|延期|移動"
    f"|な(?:る|った|ります|りました)){HEARD}$"
)
# With these, a move needs no verb: 「プラ、来週だけ火曜ね」.
_JUST_ONCE = pattern(
    "[週月回]だけ|(?:[0-9]日|[今来]週.*曜日?)(?:じゃ|では)なく|[週月]は.*(?:って|らしい|そう)"
)
_NO_VERB = pattern(f"(?<=[曜日])(?:に(?:回収|収集))?{HEARD}(?<!の)(?<!よね)$")
_ONE_OF_THEM = pattern("曜日?の|今回|day'?s ")
_MOVED_TO = pattern(
    r"\b(?:moved?|moves|moving|changed|changes|delayed|pushed(?: back)?|postponed)"
    r" (?:to|until)\b"
)
_SPLIT = pattern(
    "(?:じゃ|では)なくて?|お?休みで|から|だけは?|[はをが、, ]|(?=あさって|明後日)"
)
_FROM = pattern(r"から|以降|\b(?:starting(?: from)?|from|beginning)\b")
_MAYBE_ASKED = pattern(
    "なし|無し|ない|ありません|(?!.*(?:って|らしい|そう|して|げな)).*[のね]"
)
_DAY_LATE = pattern(
    f"[1一]日(?:ずつ)?(?:遅れ|ずれ)(?:る|ます)?{HEARD}$"
    r"|\b(?:(?:delayed|pushed back)(?: by)? (?:a|one|1) day"
    r"|(?:running )?(?:a|one|1) day late)\b"
)
_ONE_FOR_ANOTHER = pattern("曜日?(?:[がをはの]|から|じゃ|では).*曜")
_WEEKLY_FROM = Phrase(ja="{name}は{day}から{rule}", en="{name} is {rule}, from {day}")
_SPAN = pattern("[日曜]から.+[日曜]まで")
_TO_BOOK = pattern("(?:予約|込み?)を?し(?:て(?!ある|おいた)|といて)")
_A_WEEK = timedelta(7)


def read_news(sentence: Sentence) -> Request | None:
    """Read a change to single days, or a deadline."""
    if not sentence.household.all(GARBAGE):
        return None
    if request := ask_deadline(sentence) or remind_daily(sentence):
        return request
    if sentence.is_question(sentence.beginning(0, None, {"IS"})):
        return None
    readers = (pause, _off, _late, _for_good, _moved, _booked, _dated, set_deadline)
    return next(filter(None, (read(sentence) for read in readers)), None)


def _off(sentence: Sentence) -> Request | None:
    off = _OFF.search(sentence.text)
    if not (found := off or _CALLED_OFF.search(sentence.text)):
        return None
    span = "FROM UNTIL" * bool(_SPAN.search(sentence.text))
    tokens = read_plain(sentence, without(sentence, found), f"ALL {span}")
    if not tokens or not is_garbage(tokens):
        return None
    days = (
        days_asked(tokens, sentence.now.date())
        if span
        else days_to_come(sentence, tokens)
    )
    is_next = (
        "NEXT" in kinds_of(tokens) or "予約" in found[0] or "今回" in sentence.text
    )
    if not days and (not is_next or days_of(tokens, sentence.now.date())):
        return None
    skip = Request(dates.async_skip, days=days, names=kinds_named(tokens))
    if sentence.text.endswith(("回収なし", "収集なし")):
        return Request(async_confirm_words, said=sentence.utterance.raw, request=skip)
    # 「明日はゴミなし」 may as well be a question whose mark was not heard.
    return None if _MAYBE_ASKED.fullmatch(found[0]) else skip


def read_day_off(sentence: Sentence) -> Request | None:
    """Ask back about 「今週の金曜は休みだって」, which may be of school."""
    found, known = _OFF.search(sentence.text), sentence.household.get(GARBAGE)
    if not (found and known and "って" in found[0]) or sentence.is_question([]):
        return None
    days = days_to_come(
        sentence, read_plain(sentence, without(sentence, found), "", DAYS) or []
    )
    if len(days) != 1 or not known.on(days[0]).collected:
        return None
    return Request(dates.async_ask_if_off, day=days[0])


def _booked(sentence: Sentence) -> Request | None:
    if not (found := _BOOKED.search(sentence.text)) or _TO_BOOK.search(found[0]):
        return None
    rest, extra = _EXTRA.subn("", _BOOKED_THING.sub("", without(sentence, found)))
    if found["extra"] and not extra:
        return None
    tokens = read_plain(sentence, rest, "ADD PART")
    if not tokens or not is_garbage(tokens) or len(names := kinds_named(tokens)) != 1:
        return None
    # 「缶を水曜に登録して」 gives a rule.
    kinds = kinds_of(tokens)
    if found[0].lstrip("を").startswith(
        ("追加", "入れて", "登録", "scheduled")
    ) and not (kinds & {"DATE", "DAY", "WEEK"}):
        return None
    if len(days := days_to_come(sentence, tokens)) != 1:
        return None
    return Request(dates.async_add, days=days, name=names[0])


def _dated(sentence: Sentence) -> Request | None:
    """Read 「粗大ごみは20日に出す」 as a booking, which is how bulky waste goes."""
    ending = _BULKY.search(sentence.text) and _ENDING.search(sentence.text)
    tokens = read_plain(sentence, without(sentence, ending), "PART") if ending else None
    if not tokens or "DATE" not in kinds_of(tokens) or sentence.is_question(tokens):
        return None
    names, days = kinds_named(tokens), days_to_come(sentence, tokens)
    if len(names) != 1 or len(days) != 1 or not is_bulky(names[0]):
        return None
    return Request(dates.async_add, days=days, name=names[0])


def _late(sentence: Sentence) -> Request | None:
    """Read "trash is a day late this week"."""
    if not (found := _DAY_LATE.search(sentence.text)):
        return None
    tokens = read_plain(sentence, without(sentence, found))
    if not (tokens and is_garbage(tokens) and (days := days_to_come(sentence, tokens))):
        return None
    return Request(dates.async_delay, days=days, names=kinds_named(tokens))


def _halves(sentence: Sentence) -> list[tuple[str, str]]:
    """Return the ways to cut a move into what moves and where to."""
    text, spelling = sentence.text, sentence.utterance.spelling
    if found := _MOVED_TO.search(text):
        return [(spelling(0, found.start()), spelling(found.end(), len(text)))]
    found = _MOVED.search(text) or (_JUST_ONCE.search(text) and _NO_VERB.search(text))
    if not found:
        return []
    end, comma = found.start(), sentence.utterance.pause_after(1) or len(text)
    cuts = [(comma, comma), *(x.span() for x in _SPLIT.finditer(text, 1, end))]
    return [(spelling(0, a), spelling(b, end)) for a, b in cuts[::-1] if b < end]


def _moved(sentence: Sentence) -> Request | None:
    text, today = sentence.text, sentence.now.date()
    for left, right in _halves(sentence):
        what = read_plain(sentence, OWN_WORDS.sub("", left))
        where = read_plain(sentence, OWN_WORDS.sub("", right), "NTH")
        if not (what and where and is_garbage(what + where)):
            continue
        # With nothing but weekdays, or from a week on, it is the rule that changes.
        kinds = kinds_of(what + where)
        once = kinds & (DAYS - {"WEEKDAY", "ON"}) or _ONE_OF_THEM.search(left)
        from_then = "から" in text and not kinds_of(what) & {"DAY", "DATE", "WEEKDAY"}
        if not once or from_then or kinds & {"NTH", "MONTH"} == {"NTH"}:
            return None
        if not kinds_of(what) & DAYS:
            what += [each for each in where if each.kind in ("WEEK", "MONTH")]
        days = days_to_come(sentence, what)
        if not days and days_of(what, today):
            return None
        # The new day is in the month or the week of the old, or else near it.
        its, month = kinds_of(where) & DAYS, [x for x in what if x.kind == "MONTH"]
        if month and its <= {"DATE", "WEEKDAY"} and "DATE" not in kinds_of(what):
            to = days_to_come(sentence, month + where)
        elif days and its - {"ON"} == {"WEEKDAY"}:
            to = days_of(where, days[0] - timedelta(days[0].weekday()))
            to = [day + _A_WEEK * (day < today) for day in to]
        elif days and its - {"WEEKDAY"} == {"DATE"}:
            to = days_of(where, max(today, days[0] - 2 * _A_WEEK))
        else:
            to = days_to_come(sentence, where)
        if len(to) == 1:
            names = kinds_named(what + where)
            return Request(dates.async_move, days=days, names=names, to=to[0])
    return None


def _for_good(sentence: Sentence) -> Request | None:
    """Read 「プラごみ、来週から火曜日に変わるって」."""
    text, spelling = sentence.text, sentence.utterance.spelling
    if not (since := _FROM.search(text)) or not 0 < since.start() < len(text) - 3:
        return None
    if sentence.japanese:
        end = _MOVED.search(text) or _ENDING.search(text, since.end())
        if not end or end.start() <= since.end():
            return None
        when, what = spelling(0, since.start()), spelling(since.end(), end.start())
    else:
        when = spelling(since.end(), len(text))
        what = _MOVED_TO.sub(" ", spelling(0, since.start()))
    start = read_plain(sentence, OWN_WORDS.sub("", when))
    rule = read_plain(
        sentence, OWN_WORDS.sub("", what), "EVERY NTH", NAMES | {"WEEKDAY", "ON"}
    )
    if not (start and rule and kinds_of(start) & {"WEEK", "MONTH", "DATE"}):
        return None
    names, days = kinds_named(start + rule), days_to_come(sentence, start)
    weekdays = sorted({int(each) for each in values_of(rule, "WEEKDAY")})
    whole = weekdays and not _ONE_FOR_ANOTHER.search(what)
    if len(names) != 1 or not (days and whole and is_garbage(start + rule)):
        return None
    # 「来週の水曜から木曜に変更」 moves one collection.
    if "WEEKDAY" in kinds_of(start) or {*values_of(rule, "EVERY")} - {
        "week",
        "month",
        "",
    }:
        return None
    language: Language = "ja" if sentence.japanese else "en"
    said = spoken.listed(
        spoken.weekdays([(n, 0) for n in weekdays], language), language
    )
    if ranked := [each for each in rule if each.kind == "NTH"]:
        if any(each.start > ranked[0].start for each in rule if each.kind in NAMES):
            return None
        said = OWN_WORDS.sub("", what).strip()[ranked[0].start :]
    change = Request(dates.async_set_from, name=names[0], rule=said, first=days[0])
    if ranked or "EVERY" in kinds_of(rule) or is_weekly(sentence, names[0]):
        return change
    # It may well keep its 第2・第4.
    day = spoken.day(days[0], sentence.now, language)
    said = _WEEKLY_FROM(language, name=names[0], day=day, rule=said)
    return Request(async_confirm_words, said=said, request=change)
