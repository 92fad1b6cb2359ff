"""Reads what is left of a piece of news: only garbage and days."""

from datetime import date
from re import Match

from ....assist.grammar.sentence import IDLE, Sentence
from ....text.figures import Month
from ....text.patterns import pattern
from ....text.times import days_of
from ....text.tokens import Token, concepts, kinds_of, values_of
from .questions import is_known, names_in, with_own_kinds

HEARD = (
    "(?:ん?だ|ん?です|で|なんだ|な|の|よ|ね|さ|わ|から|って|らしい|そう|みたい|とのこと"
    "|ことに(?:なった|なりました)|や|ねん|[やじ]?って[聞き]いた|っ?て言って[たま]|した|って(?:めーる|連絡|お知らせ|手紙|放送)が?(?:[来き]た|[来き]てた|あった)"
    "|って(?:.{2,6}に)?(?:書いて|載って|貼って)(?:あった|ある|た)|げな|ー"
    "|(?:来週|次)(?:から)?は(?:普通|いつも|通常)(?:どお|通)り"
    "|[にと](?:なる|なった|なります|なりました)"
    "|に?し(?:て|といて|ておいて)|ください|、|,| )*"
)
DAYS = concepts("DAY WEEKDAY DATE WEEK MONTH NEXT THIS ON")
NAMES = concepts("GARBAGE KIND STUFF COLLECT")
_PLAIN = DAYS | NAMES | {"PUT_OUT"}
OWN_WORDS = pattern(
    "回覧板(?:によると|に|で)|^.{1,8}からの?(?:連絡|電話|お知らせ)で"
    "|だけ(?!ど)|のみ|今回|毎回|[、,]|(?<=day)['’]?s(?= )"
)
_REASON = pattern(
    "(?:台風|大?雪|大雨|悪天候|工事|祝日|祭日|連休|お?正月|年末年始|お盆)(?:のため|だから|なので|で)"
    "|(?:台風|大?[雪雨]|悪?天候|工事|[祝祭]日|連休|お?正月|年末年始|お盆|業者(?:さん)?)の(?:影響|せい|関係|都合|予報)で"
    r"|\b(?:because of|due to|for) (?:the )?(?:holiday|snow|storm|weather|strike)\b"
)


def read_plain(
    sentence: Sentence, text: str, more: str = "", kinds: frozenset[str] = _PLAIN
) -> list[Token] | None:
    """Return words that name only garbage and days."""
    part = sentence.anew(_REASON.sub("", text))
    if (tokens := part.read()) is None:
        return None
    tokens = [
        x._replace(kind="MONTH", value=(x.value.number - part.now.month) % 12)
        if isinstance(x.value, Month) and not x.value.end
        else x
        for x in tokens
    ]
    if kinds_of(tokens) - IDLE - kinds - concepts(more):
        return None
    tokens = with_own_kinds(part, tokens)
    return [
        each._replace(value=_whole_name(part, each))
        if each.kind in ("KIND", "STUFF")
        else each
        for each in tokens
    ]


def _whole_name(part: Sentence, token: Token) -> str:
    (name,) = names_in(part, [token])
    endings = ("ごみ", " trash", " garbage", " waste")
    ending = next((x for x in endings if part.text.startswith(x, token.end)), "")
    whole = part.utterance.spelling(token.start, token.end + len(ending))
    return name if token.kind == "KIND" and is_known(part, name) else whole


def without(sentence: Sentence, found: Match[str]) -> str:
    """Return a sentence less the words that said what the news is."""
    spelling = sentence.utterance.spelling
    before = spelling(0, found.start()) if found.start() else ""
    after = (
        spelling(found.end(), len(sentence.text))
        if sentence.text[found.end() :]
        else ""
    )
    return OWN_WORDS.sub("", f"{before} {after}").strip()


def kinds_named(tokens: list[Token]) -> list[str]:
    """Return the kinds of garbage among some words."""
    return [each.value for each in tokens if each.kind in ("KIND", "STUFF")]


def is_garbage(tokens: list[Token]) -> bool:
    """Tell whether some words surely speak of garbage."""
    return bool(kinds_of(tokens) & {"GARBAGE", "KIND", "COLLECT"})


def days_to_come(sentence: Sentence, tokens: list[Token]) -> list[date]:
    """Return the days that are named, less those that are over."""
    today, ranks = sentence.now.date(), values_of(tokens, "NTH")
    days = (x for x in days_of(tokens, today) if x >= today)
    return [x for x in days if not ranks or (x.day + 6) // 7 in ranks]
