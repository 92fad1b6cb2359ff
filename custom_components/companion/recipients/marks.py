"""Putting into words the marks that carry a line's meaning, such as ✅ and ❌."""

import re

from ..text.language import Language, Phrase

_OK = Phrase(ja="OK", en="OK")
_NOT_OK = Phrase(ja="NG", en="not OK")
_WARNING = Phrase(ja="注意", en="warning")
_URGENT = Phrase(ja="緊急", en="urgent")
_CIRCLE = Phrase(ja="マル", en="circle")
_UP = Phrase(ja="上向き", en="up")
_DOWN = Phrase(ja="下向き", en="down")

# Where a word is due, as in 「明日は☔」 and 「台所 🔥」 but not 「こんにちは☀」.
_WORD_DUE = (
    r"(?:(?<=[はが:：→])(?<!にちは)(?<!ばんは)"
    r"|(?<=[今明昨]日|明後|天気|午[前後]|のち|時々)"
    r"|(?<=[一-鿿ァ-ヶー\d:：])(?=[ 　])"
    r"|(?i:(?<=\bis)|(?<=\bbe)|(?<=\btoday)|(?<=\btomorrow)))[ 　]?"
)


_MARKS = {
    "[✅✔✓☑🗸🗹🆗👍👌]|:(?:white|heavy)_check_mark:": _OK,
    "[❌❎✗✘☒🆖👎]|(?<![0-9]):x:": _NOT_OK,
    "⭕": _CIRCLE,
    # Not a bullet.
    r"(?<=.)[○◯]": _CIRCLE,
    "(?<=.)◎": Phrase(ja="二重マル", en="double circle"),
    # Not a multiplication.
    r"(?<!\w)[×✕✖](?!\ufe0f? ?\d)|[×✕✖](?!\ufe0f? ?\d|\ufe0f?(?!で[すし])\w)": Phrase(
        ja="バツ", en="cross"
    ),
    r"(?<=.)△(?!\d)": Phrase(ja="三角", en="triangle"),
    "[☐🔲]": Phrase(ja="未完了", en="not done"),
    r"(?:⚠\ufe0f?)+|:warning:": _WARNING,
    "🚨+|:rotating_light:": _URGENT,
    "🆘": Phrase(ja="SOS", en="SOS"),
    "[🚫⛔]": Phrase(ja="禁止", en="not allowed"),
    "🛑": Phrase(ja="停止", en="stop"),
    "[🔴🟥]|:red_circle:": Phrase(ja="赤", en="red"),
    "[🟠🟧]": Phrase(ja="オレンジ", en="orange"),
    "[🟡🟨]": Phrase(ja="黄色", en="yellow"),
    "[🟢🟩]|:(?:large_)?green_circle:": Phrase(ja="緑", en="green"),
    "[🔵🟦]": Phrase(ja="青", en="blue"),
    "🪫": Phrase(ja="電池残量わずか", en="low battery"),
    "🔓": Phrase(ja="解錠", en="unlocked"),
    "[↑⬆↗📈🔺🔼]": _UP,
    "[↓⬇↘📉🔻🔽]": _DOWN,
}
# Marks that are mere decoration, unless they stand for a word.
_DECORATIONS = {
    "🔒": Phrase(ja="施錠", en="locked"),
    "▲": _UP,
    "▼": _DOWN,
    "⏳⌛": Phrase(ja="待機中", en="waiting"),
    "❓❔": Phrase(ja="不明", en="unknown"),
    "❗❕": _WARNING,
    "☀🌞🌤": Phrase(ja="晴れ", en="sunny"),
    "☁⛅🌥": Phrase(ja="くもり", en="cloudy"),
    "☂☔🌧🌦": Phrase(ja="雨", en="rain"),
    "⛈🌩": Phrase(ja="雷", en="thunder"),
    "❄⛄☃🌨": Phrase(ja="雪", en="snow"),
    "🌀": Phrase(ja="台風", en="typhoon"),
    "🔥": Phrase(ja="火", en="fire"),
    "💧": Phrase(ja="水", en="water"),
}
_WORDS = tuple(_MARKS.values())
_DECORATION_WORDS = {x: word for marks, word in _DECORATIONS.items() for x in marks}
_DECORATION = f"[{''.join(_DECORATIONS)}]"
_PARTICLE = r"\ufe0f?(?:[がをの]|で[すし]|時々)"
_ANY_MARK = re.compile(
    "".join(f"({pattern})|" for pattern in _MARKS)
    + rf"(?:{_WORD_DUE}{_DECORATION}|{_DECORATION}(?={_PARTICLE}))(?!\d)"
)
# Every mark is one of these. Most lines have none, and are spared the search above.
_SYMBOL = re.compile("[×〇←-⯿🀀-🫿]|:[a-z_]+:")
# Signs in the shape of an emoji.
_PLAIN_SIGNS = str.maketrans("➖➕➗➡", "-+÷→")
# A name left blank. Squares also draw rules, and 二〇〇〇 is a figure.
_BLANK = re.compile(
    "[○◯]{2,}|(?<![〇一二三四五六七八九十])〇{2,}(?![〇一二三四五六七八九])"
    "|[●□■△▲×✕]{2,}(?=さ[んま]|くん|ちゃん|先生|病院|[様君氏駅店市町])"
)
_BLANK_WORD = Phrase(ja="まるまる", en=" blank ")
_TIMES = re.compile(r"[✖✕]\ufe0f?(?= ?\d)")


def marks_in_words(text: str, language: Language) -> str:
    """Return text with a word for each mark that says something. The rest stay."""
    if not _SYMBOL.search(text):
        return text
    text = _TIMES.sub("×", text.translate(_PLAIN_SIGNS))
    text = _BLANK.sub(_BLANK_WORD(language), text)
    labels = [x for x in (_WARNING, _URGENT) if x(language) in text.casefold()]

    def word(match: re.Match[str]) -> str:
        place = match.lastindex
        phrase = _WORDS[place - 1] if place else _DECORATION_WORDS[match[0][-1]]
        return " " if phrase in labels else f" {phrase(language)} "

    return _ANY_MARK.sub(word, text)
