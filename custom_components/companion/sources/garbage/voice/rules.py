"""Registering a category: its name and its days, in either order.

The days are only cut out here. The rule grammar reads them, and asks what is unclear.
"""

from ....assist.grammar.sentence import IDLE, Request, Sentence, end_of
from ....text.names import WEEKDAYS_JA, WEEKDAYS_KANA
from ....text.numbers import KANJI
from ....text.patterns import pattern
from ....text.tokens import Token, concepts, kinds_of
from ..names import matching_names
from . import answers, changes
from .questions import categories, is_weekly, with_own_kinds
from .replies import is_rule

_RHYTHM = (
    "毎[週月日年]|まい(?:しゅう|つき)|隔[週月]|かくしゅう|第|だい[0-9いにさよ]"
    r"|[偶奇]数|最[終後]|月末|\b(?:every|each|(?:bi)?weekly|monthly|fortnightly"
    r"|alternate|twice|once)\b"
)
_NUMERAL = f"0-9{KANJI[1:]}十"
_DAYS_BEGIN = pattern(
    f"{_RHYTHM}|(?:[{WEEKDAYS_JA}]|{'|'.join(WEEKDAYS_KANA)})(?:曜|よう)"
    "|[月火水木金土]と?[月火水木金土]|土と?日|[週月]に?[0-9一二三]"
    f"|[{_NUMERAL}][{_NUMERAL} と/]*[年月日週回番火水木金土]"
    r"|\b(?:last|first|second|third|fourth|\d\d?(?:st|nd|rd|th)"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)days?)\b"
)
_HABIT = pattern(rf"{_RHYTHM}|days\b|month")
_SEVERAL = pattern("[とや、・,]|曜.*曜| and |[月火水木金土]{2}")
_CORRECTION = pattern("(?:じゃ|では)なくて?")
# As a rule, 「木曜から水曜」 would be every day of the week.
_OLD_TO_NEW = pattern(
    f"(?:曜日?|(?<![{_NUMERAL}来今])[月火水木金土])から[{WEEKDAYS_JA}](?!.*まで)"
)
# Any other word may turn a rule round, as the が of 「金曜が土曜に」 does.
_ONLY_DAYS = pattern(
    f"(?:[{_NUMERAL}{WEEKDAYS_JA}毎週第曜最終後のとや 末目]"
    f"|{'|'.join(WEEKDAYS_KANA)}|ようび?|まいしゅう|だい"
    r"|\b(?:every|each|and|on|the|of|month|first|second|third|fourth|last|\d\w\w|\w+days?)\b)+"
)
# "~" stands for the days.
_ALSO = pattern(r"[にも]~|~も|\b(?:also|too|as well)\b")
_A_DAY = pattern(r"日|^[ひび]|\bday")
_BAGS = pattern(r"\b(?:bags?|liners?)\b")
_PAUSE_IN_RULE = pattern("(?:(?<=毎[週月])|(?<=[のとは]))[、,]")
# 剪定枝ゴミ is a name, but 実家の可燃ゴミ, "their trash" and "all that trash" are not.
_COINED = pattern(
    r"(?:その他の?|もの|[^のはをがにでも ]){1,12}"
    r"|(?!.*\b(?:the|out|of)\b)[a-z0-9-]+(?: [a-z0-9-]+)?"
)
_SOMEONE_ELSES = pattern(r"\b(?:his|her|their|neighbou?rs?)\b|\w(?:['’]s|s['’]) ")
# 「2月最初のびんは」 is a question, and the others are a chore, a wish and a message.
_NO_RULE = pattern("は$|かも|と思って|にまとめ|がいいな|って(?:伝え|言っ|送っ)て$")
_PAST = pattern(r"だった|でした|\b(?:was|were)\b")

_NAME = frozenset({"KIND", "STUFF", "GARBAGE"})
# These need no look at the rule grammar, which may not be ready.
_PLAIN_DAYS = concepts("EVERY NTH WEEKDAY AND")
VERBS = frozenset({"REGISTER", "CHANGE", "ADD", "CHANGED", "REMEMBER", "REFRESH"})
_NEW = concepts("ADD REGISTER NEW")
_AROUND = (
    IDLE
    | VERBS
    | concepts(
        "COLLECT PUT_OUT DISPOSE ON FROM NOW NEW LIST ALSO HENCEFORTH EXIST WHEN SET GO"
    )
)


def read_rule(sentence: Sentence) -> Request | None:
    """Return the request in 「燃えるゴミは毎週月曜と木曜」."""
    days = _DAYS_BEGIN.search(sentence.text)
    if not days or _NO_RULE.search(sentence.text):
        return None
    start, (end, after) = days.start(), _days_end(sentence, days.end())
    if named := category_in(sentence, 0, start):
        if kinds_of(after) & {"KIND", "STUFF"}:
            return None
        return _request(sentence, (start, end), named, after, name_first=True)
    before = sentence.only(0, start, _AROUND)
    if before is not None and (named := category_in(sentence, end, None)):
        return _request(sentence, (start, end), named, before, name_first=False)
    return None


def _days_end(sentence: Sentence, start: int) -> tuple[int, list[Token]]:
    """Return where the days end, and the concepts after them."""
    text = sentence.text
    for after in sentence.endings(start, None, (_AROUND - {"WHEN"}) | _NAME):
        name = next((x.start for x in after if x.kind in _NAME), len(text))
        if not _A_DAY.search(text[after[0].start : name]):
            return after[0].start, after
    return len(text), []


def category_in(
    sentence: Sentence, start: int, end: int | None
) -> tuple[str, list[Token]] | None:
    """Return the name in a stretch, empty for plain "garbage", and its concepts."""
    spelling = sentence.utterance.spelling
    if (tokens := sentence.read(start, end)) is not None:
        tokens = with_own_kinds(sentence, tokens)
        names = [each for each in tokens if each.kind in _NAME]
        if not names or kinds_of(tokens) - _AROUND - _NAME:
            return None
        kinds = [each for each in names if each.kind != "GARBAGE"]
        if not kinds:
            return "", tokens
        last = next((x for x in names if x.start - kinds[-1].end in (0, 1)), kinds[-1])
        joined = sentence.text[kinds[-1].end : last.start] != "の"
        return spelling(kinds[0].start, (last if joined else kinds[-1]).end), tokens
    before = sentence.beginning(start, end, _AROUND) if not sentence.japanese else []
    start = max(end_of(before, start), sentence.opening())
    for after in sentence.endings(start + 1, end, _AROUND | _NAME):
        coined = spelling(start, after[0].start).lower()
        if not _COINED.fullmatch(coined) or _BAGS.search(sentence.text):
            continue
        if _SOMEONE_ELSES.search(spelling(start, end or len(sentence.text))):
            return None
        if after[0].kind == "GARBAGE":
            return spelling(start, after[0].end), before + after
        if sentence.text.startswith(
            ("の収集日", "収集日", "のごみの日"), after[0].start
        ):
            return spelling(start, after[0].start), [
                *after,
                after[0]._replace(kind="GARBAGE"),
            ]
    return None


def _request(
    sentence: Sentence,
    days: tuple[int, int],
    named: tuple[str, list[Token]],
    others: list[Token],
    *,
    name_first: bool,
) -> Request | None:
    (start, end), (name, tokens), text = days, named, sentence.text
    kinds = kinds_of(tokens + others)
    outside = text[:start].strip(), text[end:].strip()
    start = max([start, *(x.end() for x in _CORRECTION.finditer(text, start, end - 1))])
    rule = _PAUSE_IN_RULE.sub("", sentence.utterance.spelling(start, end))
    habit, verb = bool(_HABIT.search(text, start, end)), bool(kinds & VERBS)
    about_garbage = kinds & {"GARBAGE", "KIND", "COLLECT"} or _A_DAY.search(
        "".join(outside)
    )
    if _OLD_TO_NEW.search(rule) or not about_garbage or not (name or habit or verb):
        return None
    plain = (said := sentence.read(start, end)) and kinds_of(said) <= _PLAIN_DAYS
    if not (plain or (habit and outside[0].endswith("ごみは")) or is_rule(rule)):
        return None
    asks = sentence.is_question(tokens + others) or (
        "WHEN" in kinds and not sentence.japanese
    )
    if asks or ("EXIST" in kinds and not habit):
        return Request(answers.async_rules, names=[name]) if name and habit else None
    if not verb and _PAST.search(" ".join(outside)):
        return None
    if not name and not sentence.japanese and not categories(sentence.household):
        first = next(each for each in tokens if each.kind == "GARBAGE")
        name = sentence.utterance.spelling(first.start, first.end)
    whole = name_first and "ADD" not in kinds and not _ALSO.search("~".join(outside))
    # 「木曜に変わった」 may well keep a 第2・第4.
    whole = whole and (habit or is_weekly(sentence, name))
    whole = whole and start == days[0] and bool(_ONLY_DAYS.fullmatch(text, start, end))
    usual = "・".join(x.value for x in tokens if x.kind in ("KIND", "STUFF"))
    names, parts = categories(sentence.household), usual.split("・")
    wider = [*{x for each in parts for x in matching_names(each, names, by_part=False)}]
    is_its_own = kinds & _NEW or changes.same_category(name, usual, names)
    if wider and sentence.japanese and not is_its_own:
        # 缶 may well stand for びん・缶, and 「缶とプラ」 is no third category.
        name, whole = "" if wider[1:] else wider[0], False
    return Request(
        changes.async_set,
        name=name,
        rule=rule,
        usual=usual,
        firm=whole
        and bool(habit or verb or "HENCEFORTH" in kinds or _SEVERAL.search(rule)),
    )
