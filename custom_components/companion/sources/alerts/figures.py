"""The labelled figures of an alert: which job, since when, how long, how often.

A figure counts only where its label is beside it and no second one competes. A text
whose figures are in doubt is quoted, which is never wrong.
"""

from collections.abc import Iterable
import re

from ...runtime.values import frozen
from ...text.durations import DURATION, ROUGHLY, is_one_duration, seconds
from ...text.names import WEEKDAYS_JA
from .text import narrow

_FLAGS = re.IGNORECASE | re.ASCII | re.VERBOSE | re.MULTILINE

_IS = r"(?:[ \t:=*`はがも]|\b(?:is|was|at|on|of)\b){0,6}+"
# Never the head of a longer figure or of a range, and never a bound.
_SPAN = rf"""
    (?P<span>(?:{ROUGHLY})?{DURATION})
    (?![\d~〜-] | [ ]?(?:以[上下]|未満|弱|強)
     | [ ,、+と]{{1,2}}\d[\d:.]*+[ ]?(?![回件%]|x\b))
"""
_AGO = r"[ ]?(?:前(?![後回倒半日])|経過(?![でし後す])|経過して|ago\b|elapsed\b)"
_CLOCK = r"""
    (?:\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?|\d\d?時(?!間)(?:\d\d?分(?:\d\d?秒)?|半)?)
    (?:[ ]?[ap]m\b)?(?:[ ]?(?:z|utc|gmt|[a-z]{1,2}[sd]t)\b|[ ]?[+-]\d\d:?\d\d)?
"""
_WHEN = rf"""
    (?:(?:\d{{4}}[-/年])?\d\d?[-/月]\d\d?(?:日|/\d{{4}})?(?:[ ]?\([{WEEKDAYS_JA}]\))?
       (?:[ T]?{_CLOCK})?
     | {_CLOCK})
"""
_LAST = r"""
    (?:(?:最終|最後の|前回の?|直近の)
       (?:更新|実行|成功|応答|完了|同期|受信|取得|送信|書き?込み?|出力|稼働|正常終了
        | バックアップ|ハートビート)(?:日時|時刻|時間)?
     | \blast[ _](?:(?:successful|good)[ ][a-z]{2,20}
        | updated?|run|ran|execution|executed|seen|success|succeeded|ping|sync(?:ed)?
        | backup|heartbeat|modified|activity|upload|completed|finished|response)\b)
"""

_LAST_LABEL = re.compile(_LAST, _FLAGS)
# A time is whole only where nothing but a separator or a figure in brackets follows.
_LAST_UPDATE = re.compile(
    rf"{_LAST}{_IS}(?P<when>(?>{_WHEN}))(?=[ *`]*+(?:$|[(。、|—]|[,/-][ ]|\.(?!\d)))",
    _FLAGS,
)
_LIMIT = r"""
    (?:(?:許容|上限|閾値|しきい値|猶予)(?:時間|範囲|値)?
     | \b(?:allow(?:ed|ance)|limit|threshold|grace(?:[ ]period)?|max(?:[ ]age)?))
"""
_ALLOWED = re.compile(
    rf"{_LIMIT}{_IS}{_SPAN}|(?<=[(,/;])[ ]?(?P<before>{DURATION})[ ]allowed", _FLAGS
)
_ALLOWED_CLAUSE = re.compile(
    rf"""
    [ ]?\({_LIMIT}{_IS}{DURATION}\)
  | [ ]?[/,、;][ ]?{_LIMIT}{_IS}{DURATION}(?=[ ]?(?:\)|$))
    """,
    _FLAGS,
)
_ELAPSED = tuple(
    re.compile(pattern, _FLAGS)
    for pattern in (
        rf"{_LAST}{_IS}(?>{_WHEN})?[\s*`(\[,、/|→—-]{{0,6}}{_SPAN}{_AGO}",
        rf"{_LAST}から[ ]?{_SPAN}[ ]?(?:が?経過(?![で後す])|経ち|たち)",
        rf"""(?:(?<![一-龥ァ-ヶ])(?:経過(?:時間)?|沈黙|無応答)
              | \b(?:elapsed|(?:silent|stale|no[ ](?:updates?|heartbeat|ping))[ ]for))
             {_IS}{_SPAN}(?![ ]?[でを後])""",
    )
)
# With no label beside it, only a figure that has its brackets or its line to itself.
_ELAPSED_ALONE = re.compile(
    rf"""(?:^|[(|\0]|(?<=\.sh|\.py):?[ ])[ |/]{{0,3}}{_SPAN}{_AGO}
         (?=[ ]?(?:$|\)(?![にのから])|[/,、|(]))(?P<allowance>[ /,、(]{{1,3}}\0)?""",
    _FLAGS,
)
_ANY_AGO = re.compile(rf"{DURATION}{_AGO}", _FLAGS)

_COUNT = r"(?<![\w.,/~-])(?<!of[ ])(\d{1,9})(?![\d/]|[.,]\d|[ ]of\b)"
# In "camera 3 failed check" the number is a name, so only 1 takes the singular.
_CHECKS = "(?:check|ping|heartbeat)s"
_NO_ANSWER = (
    "(?:[無未]応答|応答(?:が?(?:な[しい]|無[しい]|ありません)|しません|せず)|失敗|ミス)"
)
# In lower case, every count of missed checks has one of these, which is quick to find.
MISSED_HINT = re.compile("連続|続けて|回数|missed|failed [cph\\d]|consecutive")
MISSED_CHECKS = re.compile(
    rf"""
    {_COUNT}[ ]?回[ ]?(?:連続|続けて)(?:で?[ ]?{_NO_ANSWER}|(?=\)|$))
  | 連続[ :]{{0,2}}{_COUNT}[ ]?回(?:[ ]?(?:ping[ ]?)?{_NO_ANSWER}|(?=\)|$))
  | (?:連続失敗|{_NO_ANSWER}回数)[ :]{{0,2}}{_COUNT}(?:[ ]?回|(?=\)|$))
  | {_COUNT}[ ](?:consecutive[ ])?(?:missed|failed)[ ]{_CHECKS}\b(?![:=])
  | (?<![\w.,/~-])(1)[ ](?:missed|failed)[ ]{_CHECKS}?\b(?![:=])
  | {_COUNT}[ ]consecutive[ ](?:failure|misse|timeout)s\b(?![:=])
  | \b(?:missed|failed)[ ]{_COUNT}[ ](?:consecutive[ ])?{_CHECKS}?
  | \bmissed(?:[ _]{_CHECKS})?[:=][ ]?{_COUNT}(?![ ]?[a-z%])
  | {_COUNT}[ ](?:consecutive[ ])?{_CHECKS}[ ]missed
    """,
    _FLAGS,
)

_JOB = re.compile(
    rf"""
    ■\ufe0f?[ *`]*+(?:(?:ジョブ|job)名?[ ]?:[ ]?)?
    (?P<job>(?:
        (?!{_LAST} | [ ]?(?:経過|許容|[がは](?![ぁ-ん]))
         | [ ](?:{DURATION}|[-—/][ ]|is\b|has\b) | (?<=\.sh|\.py)[ ](?![(@-]))
        [^\n(■:*`、。,|]
      | :(?=\w)(?!{DURATION})
      | \((?![^)]*\d[ ]?[^\d)])(?!{_LAST})[^()\n]{{1,40}}\)
    ){{1,80}}+)
    """,
    _FLAGS,
)
SCRIPT = re.compile(
    r"(?<![\w./-])[\w./-]{1,76}\.(?:sh|py|rb|pl|php|js|ts|ps1|bat|sql|service|timer)\b",
    re.ASCII,
)


@frozen()
class Figures:
    """What a text states, each as the sender wrote it."""

    job: str | None = None
    last_update: str | None = None
    elapsed: str | None = None
    allowed: str | None = None
    missed_checks: int | None = None

    @property
    def in_time(self) -> bool:
        """Return whether the figures show a job that is not late at all."""
        if not (self.elapsed and self.allowed):
            return False
        return seconds(self.elapsed) < seconds(self.allowed)


def read_figures(text: str) -> Figures:
    """Return the figures of a text that is about one job or host."""
    text = narrow(text)
    job = _JOB.search(text)
    limits = [x["span"] or x["before"] for x in _ALLOWED.finditer(text)]
    counts = MISSED_CHECKS.findall(text) if MISSED_HINT.search(text.lower()) else []
    missed = _only(map("".join, counts))
    # With a last run and a last success, either could be the one that is meant.
    events = len(set(_LAST_LABEL.findall(text)))
    return Figures(
        job=(job and job["job"].strip()) or None,
        last_update=_only(_LAST_UPDATE.findall(text)) if events == 1 else None,
        # In 「許容 6時間経過」 the figure is the allowance, whatever follows it.
        elapsed=_elapsed(_ALLOWED.sub("\0", text) if limits else text)
        if events <= 1
        else None,
        allowed=_one_duration(limits),
        missed_checks=int(missed) if missed else None,
    )


def _elapsed(text: str) -> str | None:
    spans = [found["span"] for each in _ELAPSED for found in each.finditer(text)]
    if not spans and len(_ANY_AGO.findall(text)) == 1:
        alone = _ELAPSED_ALONE.search(text)
        spans = [alone["span"]] if alone and _is_about_the_job(alone) else []
    return _one_duration(spans)


def _is_about_the_job(alone: re.Match[str]) -> bool:
    """Return whether it goes with the allowance, the last update or no other words."""
    line = alone.string[: alone.start("span")].rpartition("\n")[2]
    if alone["allowance"] or _LAST_LABEL.search(line):
        return True
    return not any(map(str.isalpha, SCRIPT.sub("", line)))


def _one_duration(spans: Iterable[str]) -> str | None:
    span = _only(spans)
    return span if span and is_one_duration(span) else None


def _only(values: Iterable[str]) -> str | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None


def without_allowance(text: str) -> str:
    """Return a text without a clause that holds nothing but the allowance."""
    found = _ALLOWED_CLAUSE.search(narrow(text))
    return text[: found.start()] + text[found.end() :] if found else text


def split_jobs(text: str) -> tuple[str, list[str]]:
    """Split a text into its heading and one part for each job that it lists."""
    if "■" in text:
        heading, *sections = re.split("(?=■)", text)
        starts = [_starts_job(each) for each in sections]
    else:
        heading, sections = "", text.splitlines(keepends=True)
        starts = [bool(SCRIPT.search(narrow(each))) for each in sections]
        # A script that a job's log mentions is no second job.
        if sum(starts) < 2 or len(_ANY_AGO.findall(narrow(text))) != sum(starts):
            return text, []
    parts = [[heading]]
    for section, starts_job in zip(sections, starts, strict=True):
        if starts_job:
            parts.append([])
        parts[-1].append(section)
    heading, *jobs = ("".join(part).strip() for part in parts)
    return heading, jobs


def _starts_job(section: str) -> bool:
    """Tell a job from a heading such as 「■ 対処方法」, which has the same mark."""
    text = narrow(section)
    if not (job := _JOB.match(text)):
        return False
    labelled = _LAST_LABEL.search(text) or _ANY_AGO.search(text)
    return bool(SCRIPT.search(job["job"]) or labelled)
