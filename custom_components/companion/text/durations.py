"""Lengths of time as they are written: 1日6時間, 1h 30m, 2 days and 3 hours."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
import re

NUMBER = r"\d{1,15}+(?:,\d{3}(?!\d)){0,5}+(?:\.\d{1,15}+)?"


@dataclass(frozen=True, slots=True)
class _Unit:
    seconds: int
    ja: str
    en: str
    spellings: str


# A capital M may be months or megabytes, so single letters are lower case only.
_UNITS = (
    _Unit(365 * 86400, "年", "year", "年|years?"),
    _Unit(30 * 86400, "か月", "month", "[かヶカケヵ]月|months?"),
    _Unit(7 * 86400, "週間", "week", "週間?|しゅう|weeks?|(?-i:w)"),
    _Unit(86400, "日", "day", "日間?|days?|(?-i:d)"),
    _Unit(3600, "時間", "hour", "時間|じかん|hours?|hrs?|(?-i:h)"),
    _Unit(60, "分", "minute", "分間?|[ふぷ]ん|minutes?|mins?|(?-i:m)"),
    _Unit(1, "秒", "second", "秒間?|びょう|seconds?|secs?|(?-i:s)"),
)
_FLAGS = re.IGNORECASE | re.ASCII
_UNIT = f"(?:{'|'.join(unit.spellings for unit in _UNITS)})(?![a-z])"
# Months and years differ in length.
SHORT_UNIT = "|".join(unit.spellings for unit in _UNITS[2:])
_PART = rf"{NUMBER}[ ]?{_UNIT}"
DURATION = rf"{_PART}(?:(?:,?[ ](?:and[ ])?|と)?{_PART}){{0,5}}+半?"
ROUGHLY = "約|およそ|about[ ]|~"


@lru_cache(maxsize=128)
def _unit(name: str) -> _Unit:
    return next(x for x in _UNITS if re.fullmatch(x.spellings, name, _FLAGS))


def unit_seconds(name: str) -> int:
    """Return the length of a unit, in any of its spellings."""
    return _unit(name).seconds


# One duration is checked, compared and said in a row.
@lru_cache(maxsize=8)
def _parts(duration: str) -> tuple[tuple[str, _Unit], ...]:
    found = re.findall(rf"({NUMBER}) ?({_UNIT})", duration, _FLAGS)
    return tuple((number, _unit(unit)) for number, unit in found)


def is_one_duration(duration: str) -> bool:
    """Return whether its units descend. `5m 2h` is two figures side by side."""
    units = (unit for _, unit in _parts(duration))
    return all(first.seconds > second.seconds for first, second in pairwise(units))


def seconds(duration: str) -> float:
    """Return a duration's length, for comparing it and never for saying it."""
    parts = _parts(duration)
    half = parts[-1][1].seconds / 2 if duration.endswith("半") else 0
    return half + sum(float(n.replace(",", "")) * unit.seconds for n, unit in parts)


def say_duration(duration: str, *, japanese: bool) -> str:
    """Return a duration in the listener's units, with the sender's own numbers."""
    parts = [
        f"{number}{unit.ja}"
        if japanese
        else f"{number} {unit.en}{'' if number == '1' else 's'}"
        for number, unit in _parts(duration)
    ]
    about, half = ("約", "半") if japanese else ("about ", " and a half")
    return (
        (about if re.match(ROUGHLY, duration, _FLAGS) else "")
        + ("" if japanese else " ").join(parts)
        + (half if duration.endswith("半") else "")
    )
