"""What makes two free texts the same fault: times and counts differ, names do not.

A number that could be either is taken as a name, because a fault told twice costs
less than a fault never told.
"""

from hashlib import blake2s
import re
import unicodedata

from .figures import DURATION, MISSED_CHECKS, NUMBER

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_CLOCK = (
    r"\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?:[ ]?[ap]m\b)?"
    r"(?:[ ]?(?:z|utc|gmt|jst)\b|[ ]?[+-]\d\d:?\d\d)?"
)
_WEEKDAY = r"(?:[ ]?\([月火水木金土日]\))?"
_TIME = rf"""
    (?<!\d)\d{{4}}[-/]\d\d?[-/]\d\d?(?:[t_ ]{_CLOCK})?{_WEEKDAY}
  | (?<![a-z\d./])(?<!\b[\da-f]{{2}}:){_CLOCK}(?!:?\w)
  | (?<![a-z\d./-])(?<!port[ ])\d\d?/\d\d?(?:/\d{{2,4}})?(?![\d/]){_WEEKDAY}
  | \b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{{0,6}},?[ ])?
    (?:{_MONTH}[ ]+\d\d?|\d\d?[ ]{_MONTH})\b(?:,?[ ]\d{{4}}\b)?
  | (?<!\d)(?:\d{{4}}年)?\d\d?月\d\d?日{_WEEKDAY}
  | (?:午[前後])?(?<!\d)\d\d?時(?!間)(?:\d\d?分|半)?(?:\d\d?秒)?
  | \b1\d{{9}}(?:\d{{3}})?\b
"""
_UNIT = (
    r"%|°[cf]?|[kmgt]i?b(?:ps|/s)?\b|[kmgt]\b|[mµμ]s\b|(?:bytes?|rpm|dbm?|[vw])\b"
    r"|回|件|個|台(?!目)|行(?!目)|本(?!目)|通|人|度|つ(?!目)|倍|バイト|ミリ秒"
)
_COUNTED = (
    r"(?:(?:failed|consecutive|new|more|pending|bad)[ ])?"
    r"(?:time|error|failure|warning|attempt|check|file|line|job|packet|request|login"
    r"|update|sector|message|item|event|hit|retrie|trie)"
)
# In 「サーバー2 通信エラー」, 通 begins a word and counts nothing.
_UNIT_ENDS = (
    "(?:(?<![本通人行回分日台度年])|(?![一-龥])"
    "|(?=以[上下内]|失敗|発生|検[出知]|超|前|目|中|経過|停止|応答|更新|連続))"
)
_NAMING_NOUN = (
    "disk|drive|bay|slot|port|node|host|server|nas|vm|ct|pc|cpu|gpu|fan|pump|room"
    "|floor|camera|sensor|unit|zone|job|http|code|status|id|no"
)
_MEASURE = (
    r"\b(?:load|average|count|total|errors|failures|retry|retries|attempts?|usage|used"
    r"|free|value|temp|temperature|latency|queue|size|pid|after|found|last)"
    r"|負荷|回数|件数|個数|残り|残量|合計|温度|湿度|容量|使用率|使用量"
)
# The first alternative that matches wins, so a name shields the digits inside it.
_TOKEN = re.compile(
    rf"""
    (?P<measure>{_MEASURE})[ :=がは]{{0,4}}
    (?:{DURATION}|{NUMBER}(?![\d.]\d)[ ]?(?:{_UNIT}|{_COUNTED}s?\b(?![:=]))?)
  | (?P<count>\bx\d+\b|×[ ]?\d+|(?<=[a-z])\[\d{{3,}}\])
  | (?P<name>
        \b(?:{_NAMING_NOUN})[ ]\d++
        (?![.,]\d|[ ]?(?:%|°|[kmgt]i?b\b|times\b)|[分秒時日回件])
      | [a-z_][a-z_\d]*+(?:[.:/-]\d++[a-z_\d]*+(?!%))*+
      | \d++(?:\.\d++){{2,}}+(?:[:/]\d++)?
    )
  | (?P<amount>
        (?:{DURATION}|-?{NUMBER}[ ]?(?:{_UNIT})){_UNIT_ENDS}
      | (?:1[ ]{_COUNTED}|{NUMBER}[ ]{_COUNTED}s)\b
      | (?<=[<>])[ =]{{0,2}}{NUMBER}
      | (?:^|(?<=[(]))\d{{1,2}}(?=[ ][a-z]{{3}})
      | \d++\.\d++
    )
  | (?P<word>\d++|[<>]|[^\x00-\x7f、。・「」『』【】—–…\ufe0f])
    """,
    re.VERBOSE | re.ASCII | re.MULTILINE,
)
_WHEN = re.compile(_TIME, re.VERBOSE | re.ASCII)


def fingerprint(text: str) -> str:
    """Return a short digest that is equal for texts that report the same fault."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    timeless = MISSED_CHECKS.sub(" ", _WHEN.sub(" ", folded))
    kept = (
        token["measure"] or token["name"] or token["word"]
        for token in _TOKEN.finditer(timeless)
    )
    return digest_of(" ".join(filter(None, kept)) or folded)


def digest_of(text: str) -> str:
    """Return a short name for a text of any length."""
    return blake2s(text.encode(), digest_size=12).hexdigest()
