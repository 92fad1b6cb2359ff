"""What makes two free texts the same fault: times and counts differ, names do not.

A number that could be either is taken as a name, because a fault told twice costs
less than a fault never told.
"""

import re
from typing import NamedTuple
import unicodedata

from ...desk.notice import Readings
from ...text.durations import DURATION, NUMBER
from ...text.names import MONTH, WEEKDAY, WEEKDAYS_JA
from .figures import MISSED_CHECKS, MISSED_HINT
from .readings import readings_in
from .text import DIGIT, digest_of

_CLOCK = (
    r"\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?:[ ]?[ap]m\b)?"
    r"(?:[ ]?(?:z|utc|gmt|jst)\b|[ ]?[+-]\d\d:?\d\d)?"
)
_WEEKDAY = rf"(?:[ ]?\([{WEEKDAYS_JA}]\))?"
_TIME = rf"""
    (?<!\d)\d{{4}}[-/]\d\d?[-/]\d\d?(?:[t_ ]{_CLOCK})?{_WEEKDAY}
  | (?<![a-z\d./])(?<!\b[\da-f]{{2}}:){_CLOCK}(?!:?\w)
  | (?<![a-z\d./-])(?<!port[ ])\d\d?/\d\d?(?:/\d{{2,4}})?(?![\d/]){_WEEKDAY}
  | \b(?:{WEEKDAY},?[ ])?
    (?:(?:{MONTH})[ ]+\d\d?|\d\d?[ ](?:{MONTH}))\b(?:,?[ ]\d{{4}}\b)?
  | (?:[昨今本]日の?|\b(?:yester|to)day(?:[ ]at)?)(?=[ ]?(?:午[前後])?\d\d?[:時])
  | (?<!\d)(?:\d{{4}}年)?\d\d?月\d\d?日{_WEEKDAY}
  | (?:午[前後])?(?<!\d)\d\d?時(?!間)(?:\d\d?分|半)?(?:\d\d?秒)?
  | (?<!\d)20\d\d[01]\d[0-3]\d[-_t]?[0-2]\d(?:[0-5]\d){{1,2}}z?(?!\d)
  | (?<![\w#-])1[6-9]\d{{8}}(?:\d{{3}})?\b
"""
_UNIT = (
    r"%|°[cf]?|[kmgt]i?b(?:ps|/s)?\b|[kmgt]\b|[mµμ]s\b|(?:bytes?|rpm|dbm?|[vw])\b"
    r"|(?:pp[mb]|hpa|k?wh|kw|lu?x|[cm]m|yen|mmhg|bpm|[km]pa|[kmμ]g|[mμ]sv|ma)\b|円"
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
_MEASURE_EN = (
    r"\b(?:load|average|count|total|errors|failures|retries|attempts|usage|used|free"
    r"|value|latency|size|length|depth|backlog|pending|remaining|pid|after|found|last"
    rf"|(?:{_COUNTED}s|failed|missed)(?=[:=])|(?:attempt|retry|try)(?:[ ](?=\#))?"
    r"|(?:queue|temp(?:erature)?)(?![ ]\d[ ]))"
)
_MEASURE_JA = (
    r"負荷|数(?<![関変引]数)|残り|残量|合計|温度|湿度|容量|使用率|使用量"
    r"|濃度|水位|[電気血水]圧|[体室気水]温|脈拍"
    r"|未処理|滞留|リトライ|再?試行"
)
_JAPANESE = r"[^\x00-\x7f、。・「」『』【】—–…×\ufe0f]"
_SIGN = rf"[<>]|{_JAPANESE}(?:(?!{_MEASURE_JA}){_JAPANESE})*+"
# The first alternative that matches wins, so a name shields the digits inside it.
# What matches outside the named groups is a count or an amount, and is dropped.
_TOKEN = re.compile(
    rf"""
    # Nothing begins at a space or a stop, so none of the rest is tried there.
    (?:(?=[^ ,.:()/])|(?<=[<>]))
    (?:
    (?P<measure>(?=[a-z]){_MEASURE_EN}|{_MEASURE_JA})
    (?:[ ](?:is|was|at|of)[ ] | (?<=[ ])\# | [ :=がは]{{1,4}}
       # With nothing between, a bare number is a name: temp1, 温度2.
       | (?=\d++(?:[.,]\d|{_UNIT}|[分秒時日])))
    (?!(?<![:=がは])(?<!:[ ])\d++(?:[ ](?:is|has|was)\b|[ ]?[がのァ-ヶ号番]))
    (?:{DURATION}|{NUMBER}(?![\d.]\d)[ ]?(?:{_UNIT}|{_COUNTED}s?\b(?![:=]))?)
  | (?:(?<=[ (])x\d{{1,2}}(?=\)|$)|×[ ]?\d+|(?<=[a-z])\[\d{{3,}}\](?=:))
  | (?P<name>
        \b(?:{_NAMING_NOUN})[ ]\d++
        (?![.,]\d|[ ]?(?:%|°|[kmgt]i?b\b|times\b)|[分秒時日回件])
      | [a-z_][a-z_\d]*+(?:[.:/-]\d++[a-z_\d]*+(?!%))*+
      | (?<=[ァ-ヶー])\d++(?=[ ][本通人行台日])
      | \d++[a-z]-[a-z]{{2,}}+
      | \d++(?:\.\d++){{2,}}+(?:[:/]\d++)?
    )
  | (?:
        (?:{DURATION}|-?{NUMBER}[ ]?(?:{_UNIT})){_UNIT_ENDS}
      | (?:(?:1|\d++(?:st|nd|rd|th))[ ]{_COUNTED}|{NUMBER}[ ]{_COUNTED}s)\b
      | (?<=[<>])[ =]{{0,2}}{NUMBER}
      | (?:^|(?<=[(]))\d{{1,2}}(?=[ ][a-z]{{2,}}s\b)(?![ ](?:has|was)\b)
      | \d++\.\d++
    )
  | (?P<word>\d++|{_SIGN})
    )
    """,
    re.VERBOSE | re.ASCII | re.MULTILINE,
)
_WHEN = re.compile(
    rf"(?=[\d昨今本午]|\b[adfjmnostwy])(?:{_TIME})", re.VERBOSE | re.ASCII
)
# Every time has one of these. Each begins with a set letter, so is quick to look for.
_WHEN_HINT = re.compile(
    r"-\d(?<=\d..)|/\d|:\d|時(?!間)|月|20\d{6}|1\d{9}|昨日|今日|本日|today|yesterday"
    "|jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec",
    re.ASCII,
)

_WORD = re.compile(rf"[a-z_]+|{_SIGN}")
_LOOSE_SPACE = re.compile(r" (?:(?<![a-z\d] )|(?![a-z\d]))", re.ASCII)
_AGAIN = re.compile(
    r"\b(?:still|again|reminder)\b|まだ|依然(?:として)?|引き続き|継続中|再通知|再送"
    r"|[一二三四五六七八九十]{1,3}+(?:回目?|件)(?![線路転])"
)
# Ways of saying no more than that something is down.
_DOWN = (
    r"\b(?:is|are|has|have|went|gone|for|since|at|down|offline|unreachable|unresponsive"
    r"|not responding|no response|timeout|timed out|connection refused|ping|failed)\b"
    r"|無?応答|到達不[能可]|ダウン|オフライン|タイムアウト|停止|失敗|止まっ|無し|な[しい]|あり"
    r"|し?て[いお]?|し?ま(?:す|せん|した)|[中がはをのにでもる]"
)
_IS_DOWN = re.compile(_DOWN, re.ASCII)
_JOBS_STOPPED = re.compile(
    r"\b(?:silent|stale|overdue|late|detected|warning|alert"
    r"|(?:\d+ )?(?:batch|cron|jobs?))\b"
    r"|無音|出力|実行|動作|動い|途絶え?|タスク|スクリプト|以下|可能性|疑い"
    r"|沈黙|遅延|バッチ|ジョブ|処理|更新|されて|検[知出]|監視|定期|警告|通知|以上|許容(?:時間)?"
    rf"|超(?:過|え)|し?た|{_DOWN}",
    re.ASCII,
)


class Essence(NamedTuple):
    """A text taken apart."""

    # In one width and case.
    folded: str
    # Its words and names, without times, counts and amounts.
    gist: str
    readings: Readings

    def fingerprint(self, *, down: bool = False) -> str:
        """Return a short digest that is equal for texts that report the same fault.

        Where the sender said that it is `down`, its words for that make no difference.
        """
        gist = _IS_DOWN.sub(" ", self.gist) if down else self.gist or self.folded
        return digest_of(_LOOSE_SPACE.sub("", " ".join(gist.split())))


def essence(text: str) -> Essence:
    """Return what stays the same when a text is repeated, and what it measured."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    gist, amounts = _split(folded)
    return Essence(folded, _AGAIN.sub(" ", gist), readings_in(amounts, gist))


def fingerprint(text: str) -> str:
    """Return a short digest that is equal for texts that report the same fault."""
    return essence(text).fingerprint()


def says_only_stopped(text: str) -> bool:
    """Return whether a heading, such as 「沈黙中のバッチ 2件」, names nothing."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return not any(map(str.isalnum, _JOBS_STOPPED.sub("", _split(folded)[0])))


def without_times(folded: str) -> str:
    """Return a text without its dates and times of day."""
    return _WHEN.sub(" ", folded) if _WHEN_HINT.search(folded) else folded


def _split(folded: str) -> tuple[str, list[re.Match[str]]]:
    """Return a text's words and names, and apart from them its counts and amounts."""
    if not DIGIT.search(folded):
        return " ".join(_WORD.findall(folded)), []
    folded = without_times(folded)
    if MISSED_HINT.search(folded):
        folded = MISSED_CHECKS.sub(" ", folded)
    tokens = list(_TOKEN.finditer(folded))
    gist = " ".join([each[each.lastgroup] for each in tokens if each.lastgroup])
    return gist, [each for each in tokens if each.lastgroup in (None, "measure")]
