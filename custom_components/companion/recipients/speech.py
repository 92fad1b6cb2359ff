"""Making a written line speakable, without changing a figure."""

from collections.abc import Callable
from functools import cache
import re
import unicodedata

from ..text.language import Language
from ..text.names import WEEKDAYS_JA
from .marks import marks_in_words

type _Replacement = str | Callable[[re.Match[str]], str]
# Signs, a pattern and its replacement. The pattern cannot match without one of the
# signs, if any are given, so a line goes through few of the rules.
type _Rules = tuple[tuple[str, str, _Replacement], ...]

_PICTOGRAPH_CATEGORIES = ("So", "Sk", "Cf", "Me", "Co", "Cs")
_JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
_SYMBOL = re.compile(r"[^\w -\]、。]")
_BEFORE_RAISED = re.compile(r"[\d①-⑳](?=[²³¹¼-¾⅐-⅞①-⑳]|(?<=[①-⑳])\d)")
_HTML_TAGS = "a|b|br|code|div|em|h[1-6]|i|img|li|p|pre|script|span|strong|u|ul"


def _date(match: re.Match[str]) -> str:
    year = f"{match['year']}年" if match.groupdict().get("year") else ""
    return f"{year}{int(match['month'])}月{int(match['day'])}日"


def _clock(match: re.Match[str]) -> str:
    minutes, seconds = int(match[2]), int(match[3] or 0)
    text = f"{int(match[1])}時"
    text += f"{minutes}分" if minutes or seconds else ""
    return text + (f"{seconds}秒" if seconds else "")


_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])"
_DASHES = "-–−"
_NOUN = "ァ-ヶー々一-鿿"
_AMOUNT = r"\d+(?:\.\d|[度円]|パーセント|ポイント|[A-Za-z]{2}| ?[~〜])"
# First, so that no later rule goes over a long run again from each of its places.
_SINGLE_SPACES: _Rules = (
    ("", r"\s(?:\s+|(?<![ \n]))", lambda m: "\n" if "\n" in m[0] else " "),
)
_MARKUP: _Rules = (
    ("]", r"!?\[([^\[\]\n]*)\]\([^()\s]*\)", r"\1"),
    ("/wW", r"(?i)(?:https?://|www\.)[!-~]+", " "),
    ("<", rf"(?i)</?(?:{_HTML_TAGS}|vtml_\w+|speak|break|wait)(?:\s[^<>]*)?/?>", " "),
    ("#-*+", r"(?m)^[ \t]*(?:#{1,6}|[-*+])[ \t]+(?![\d.])", ""),
    ("▲△▼▽", r"[▲△▼▽](?!\d)", " "),
    ("*", r"(?<=\d)[ ]?\*[ ]?(?=\d)", "×"),
    ("*`~", r"(?<=\d)(?:[*`]|~~)+(?=\d)", " "),
    ("*`~_", r"[*`]|~~|(?<![^\W_])_|_(?![^\W_])", ""),
    (",", r"(?<![\d,.])\d{1,3}(?:,\d{3})+(?!,?\d)", lambda m: m[0].replace(",", "")),
)
_WORDS: dict[Language, _Rules] = {
    "ja": (
        ("-/", rf"(?<!\d)(?P<year>\d{{4}})[-/]{_MONTH}[-/]{_DAY}(?!\d)T?", _date),
        # A bare 3/5 may be a count, so a date needs a time, a weekday or a 0 beside it.
        (
            "/",
            rf"(?<![\d/]){_MONTH}/{_DAY}(?= ?\d\d?:\d\d| ?\([{WEEKDAYS_JA}]\))",
            _date,
        ),
        ("/", rf"(?<![\d/])(?=0){_MONTH}/{_DAY}(?![\d/]| ?[台件個回人本枚])", _date),
        ("+", r"(?<=:\d\d)\+09:00", " 日本時間"),
        (
            ":",
            r"(?<![\d.:])([01]?\d|2[0-4]):([0-5]\d)(?::([0-5]\d))?(?![\d]|:\d)",
            _clock,
        ),
        ("°", r" ?°F", "度ファーレンハイト"),
        ("°", r" ?°C?", "度"),
        ("%", r" ?%", "パーセント"),
        # A dash between figures of one sort is a range, and otherwise a minus.
        (_DASHES, r"(?<=\d)([度円台個件回人]|パーセント)[-–−](?=[\d.]+\1)", r"\1から"),
        (_DASHES, r"(?<=\d[時分秒日月年])[-–−](?=\d+[時分秒日月年])", "から"),
        (
            _DASHES,
            r"(?<![\d.-])([\d.]+)[-–](?=[\d.]+(?:[度時分秒]|パーセント))",
            r"\1から",
        ),
        # Straight after a noun it may be part of a name, as in サーバー-1. The
        # long-vowel mark is what a Japanese keyboard gives for the minus key.
        (
            f"{_DASHES}ー",
            rf"(?:(?<![A-Za-z\d{_NOUN}])[-–−]|(?<=[はが ])ー)(?=\d)",
            "マイナス",
        ),
        (
            f"{_DASHES}ー",
            rf"(?:(?<=[{_NOUN}])[-–−]|(?<=[一-鿿])ー)(?={_AMOUNT})",
            "マイナス",
        ),
        ("⁄", r"(?<!\d)(\d+)⁄(\d+)", r"\2分の\1"),
        ("~〜", r"(?<=[\d度時分日月年ト]) ?[~〜] ?(?=\d|マイナス)", "から"),
        (">→", r" ?(?:[-=]>|→) ?", "、"),
        ("<≦≤", r" ?(?:<=|≦|≤) ?", "小なりイコール"),
        (">≧≥", r" ?(?:>=|≧|≥) ?", "大なりイコール"),
        ("<", r" ?< ?(?=[\dマ])", "小なり"),
        (">", r" ?> ?(?=[\dマ])", "大なり"),
        ("\n", r"\s*\n\s*", "。"),
        (" ", r" (?<=[^\x00-\x7f] )(?=[のにをはがと]|で[すし]|から|まで)", ""),
        # A space may go only where it does not keep two words or figures apart.
        (" ", r" (?<=[^\x00-\x7f] ) *(?=[^\x00-\x7f])", "、"),
        (" ", r" (?:(?<=[^\x00-\x7f] ) *| *(?=[^\x00-\x7f]))", ""),
        ("", r"[\s,:\\\[\](){}<>|_]+", "、"),
        ("、", r"、、+", "、"),
        ("。!?", r"、?([。!?])[、。]*", r"\1"),
        ("、。", r"^[、。]+|、$", ""),
    ),
    "en": (
        ("°", r" ?°F", " degrees Fahrenheit"),
        ("°", r" ?°C?", " degrees"),
        ("%", r" ?%", " percent"),
        ("~〜", r"(?<=\d) ?[~〜] ?(?=-?\d)", " to "),
        (_DASHES, r"(?<![\w.-])([\d.]+)[-–](?=[\d.]+ (?:degrees|percent))", r"\1 to "),
        (">→", r"[-=]>|→", ", "),
        ("<≤", r"<=|≤", " at most "),
        (">≥", r">=|≥", " at least "),
        ("<", r"< ?(?=-?\d)", " less than "),
        (">", r"> ?(?=-?\d)", " more than "),
        ("\n", r"(?<![.!?:\s])[ \t]*\n", ". "),
        ("", r"[\s\\\[\]{}<>|_]+", " "),
    ),
}


@cache
def _rules(language: Language) -> list[tuple[set[str], re.Pattern[str], _Replacement]]:
    rules = _SINGLE_SPACES + _MARKUP + _SINGLE_SPACES + _WORDS[language]
    return [(set(signs), re.compile(pattern), new) for signs, pattern, new in rules]


def language_in(text: str, usual: Language) -> Language:
    """Return the language whose voice can read all of a text."""
    return "ja" if _JAPANESE.search(text) else usual


def _is_english_around_names(text: str) -> bool:
    """Tell whether the Japanese in a text is only names within English sentences."""
    if re.search(r"[。、]|です|ます|ました|[ -~][はがをにのでと]", text):
        return False
    words = len(re.findall(r"(?<![^ ])[A-Za-z]+[,.!?:]?(?![^ ])", text))
    return words > len(re.findall(r"[ぁ-ヿ一-鿿]+", text))


def language_of_words(text: str, usual: Language) -> Language:
    """Return the language in which a text's signs and units are to be said."""
    found = usual if usual == "ja" else language_in(text, usual)
    return usual if found == usual or _is_english_around_names(text) else found


def speakable(text: str, language: Language) -> str:
    """Return text to read aloud: units and marks as words, and no links or markup."""
    language = language_of_words(text, language)
    text = marks_in_words(text, language)
    # Superscripts, fractions and circled numbers would run into the digits before them.
    text = _BEFORE_RAISED.sub(lambda m: f"{m[0]} ", text)
    text = _SYMBOL.sub(_without_pictograph, unicodedata.normalize("NFKC", text))
    present = set(text)
    for signs, pattern, replacement in _rules(language):
        if signs and signs.isdisjoint(present):
            continue
        if (changed := pattern.sub(replacement, text)) != text:
            text, present = changed, set(changed)
    return text.strip()


def _without_pictograph(symbol: re.Match[str]) -> str:
    if (character := symbol[0]) in "\ufe0e\ufe0f":
        return ""
    category = unicodedata.category(character)
    silent = category in _PICTOGRAPH_CATEGORIES or category == "Cc"
    # Before a figure, ▲ can be a minus sign or a rise.
    return " " if silent and character not in "°\n`▲△▼▽" else character
