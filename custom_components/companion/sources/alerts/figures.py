"""The labelled figures of an alert: which job, since when, how long, how often."""

from dataclasses import dataclass
import re

from .text import narrow

NUMBER = r"\d{1,15}+(?:,\d{3}(?!\d)){0,5}+(?:\.\d{1,15}+)?"

# Each unit as it is said in Japanese and in English, and as senders write it.
_UNITS = {
    ("年", "year"): "年|years?",
    ("か月", "month"): "[かヶカケヵ]月|months?",
    ("週間", "week"): "週間?|weeks?",
    ("日", "day"): "日間?|days?|d",
    ("時間", "hour"): "時間|hours?|hrs?|h",
    ("分", "minute"): "分間?|minutes?|mins?|m",
    ("秒", "second"): "秒間?|seconds?|secs?|s",
}
_UNIT = f"(?:{'|'.join(_UNITS.values())})(?![a-z])"
_PART = rf"{NUMBER}[ ]?{_UNIT}"
DURATION = rf"{_PART}(?:(?:,?[ ](?:and[ ])?|と)?{_PART}){{0,5}}+半?"

_FLAGS = re.IGNORECASE | re.ASCII
# Never the tail of a longer figure, a date or a time of day.
_SPAN = rf"(?<![a-z\d.年月週日時分])(?<!\d[:/,])(?<!\d時間)(?P<span>(?:約)?{DURATION})"
_ALLOWED = re.compile(
    r"(?:許容|上限|閾値|しきい値|猶予|\b(?:allow(?:ed|ance)|limit|threshold|grace|max))"
    rf"(?:時間|範囲|値)?[ :=は]{{0,3}}{_SPAN}|(?P<before>{DURATION}) allowed",
    _FLAGS,
)
_ELAPSED = (
    re.compile(rf"{_SPAN} ?(?:前|経過|ago\b|elapsed\b)", _FLAGS),
    re.compile(
        rf"(?:経過(?:時間)?|\belapsed|\bsilent for)[ :=は]{{0,3}}{_SPAN}", _FLAGS
    ),
)
_LAST_UPDATE = re.compile(
    r"(?:最終(?:更新|実行|成功|応答|確認)|\blast (?:updated?|run|seen|success|ping))"
    r"[ :=は]{0,3}(?P<when>(?:\d{4}[-/年])?\d\d?[-/月]\d\d?日?(?:[ T]?\d\d?:\d\d(?::\d\d)?)?"
    r"|\d\d?:\d\d(?::\d\d)?)",
    _FLAGS,
)
MISSED_CHECKS = re.compile(
    r"(?<![\w.])(\d{1,9}) ?回 ?(?:連続|続けて)で?|連続[ :]{0,2}(\d{1,9}) ?回"
    r"|連続失敗[ :]{0,2}(\d{1,9}) ?回?"
    r"|(?<![\w.])(\d{1,9}) (?:consecutive )?(?:missed|failed) (?:check|ping|heartbeat)s?"
    r"|\bmissed (\d{1,9}) (?:check|ping|heartbeat)s?"
    r"|\bmissed(?: checks)?[:=] ?(\d{1,9})"
    r"|(?<![\w.])(\d{1,9}) (?:check|ping|heartbeat)s? missed",
    _FLAGS,
)
_JOB = re.compile(r"■\ufe0f?[ ]*+(?P<job>(?:(?!最終|[ ]last[ ])[^\n(■]){1,80})", _FLAGS)


@dataclass(frozen=True, slots=True)
class Figures:
    """What a text states, each as the sender wrote it."""

    job: str | None = None
    last_update: str | None = None
    elapsed: str | None = None
    allowed: str | None = None
    missed_checks: int | None = None


def read_figures(text: str) -> Figures:
    """Return the figures of a text that is about one job or host."""
    text = narrow(text)
    job = _JOB.search(text)
    when = _LAST_UPDATE.search(text)
    allowed = _ALLOWED.search(text)
    missed = MISSED_CHECKS.search(text)
    # In 「許容 6時間経過」 the figure is the allowance, whatever follows it.
    rest = _ALLOWED.sub("|", text) if allowed else text
    elapsed = _ELAPSED[0].search(rest) or _ELAPSED[1].search(rest)
    return Figures(
        job=job["job"].strip(" :*`") or None if job else None,
        last_update=when["when"] if when else None,
        elapsed=elapsed["span"] if elapsed else None,
        allowed=allowed["span"] or allowed["before"] if allowed else None,
        missed_checks=int("".join(missed.groups(""))) if missed else None,
    )


def split_jobs(text: str) -> tuple[str, list[str]]:
    """Split a text into its heading and one part for each job that is marked ■."""
    heading, *jobs = text.split("■")
    return heading.strip(), [f"■{job}".strip() for job in jobs]


def say_duration(duration: str, *, japanese: bool) -> str:
    """Return a duration in the listener's units, with the sender's own numbers."""
    parts = []
    for number, unit in re.findall(rf"({NUMBER}) ?({_UNIT})", duration, _FLAGS):
        ja, en = next(
            names
            for names, spellings in _UNITS.items()
            if re.fullmatch(spellings, unit, _FLAGS)
        )
        plural = "" if number == "1" else "s"
        parts.append(f"{number}{ja}" if japanese else f"{number} {en}{plural}")
    about, half = ("約", "半") if japanese else ("about ", " and a half")
    return (
        (about if duration.startswith("約") else "")
        + ("" if japanese else " ").join(parts)
        + (half if duration.endswith("半") else "")
    )
