"""The times of day in a sentence, of which there may be several: 朝晩8時."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from .times import CLOCKS, MissingError, TimeError, clocks_of
from .tokens import Token

type Readings = list[timedelta]
"""The times since midnight that one time may be, the likelier first."""

# Parts of the day that `clocks_of` need not tell from others.
_BROADLY = {"afternoon": "pm", "late": "night", "bedtime": "night"}
_HALVES = ("am", "afternoon")
_NOON = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class Context:
    """What time words are read against."""

    now: datetime
    japanese: bool
    # The household's own time for each part of the day that has one.
    hours: Mapping[str, timedelta]
    # A likely part of the day.
    hint: str | None = None


@dataclass(slots=True)
class _Group:
    parts: list[str] = field(default_factory=list)
    clock: Token | None = None


def _groups(tokens: Sequence[Token], *, japanese: bool) -> list[_Group]:
    """Return each clock with the parts of the day that go with it."""
    groups = [_Group()]
    for token in tokens:
        group = groups[-1]
        if token.kind in CLOCKS:
            if group.clock:
                groups.append(_Group())
            groups[-1].clock = token
        elif token.kind == "PART" and token.value not in group.parts:
            if group.clock and japanese:
                groups.append(_Group())
            groups[-1].parts.append(token.value)
        elif token.kind == "AND" and (group.clock or group.parts):
            groups.append(_Group())
    first, *rest = groups = [x for x in groups if x.clock or x.parts] or [_Group()]
    if len(first.parts) == len(groups) and all(x.clock and not x.parts for x in rest):
        # 朝昼晩、8時と12時と6時
        return [
            _Group([part], x.clock) for part, x in zip(first.parts, groups, strict=True)
        ]
    return [each for each in groups if each.clock or each.parts]


def _readings(clock: Token, part: str | None, hint: str | None = None) -> Readings:
    said = [clock._replace(kind="PART", value=_BROADLY.get(part, part))] if part else []
    return clocks_of([*said, clock], hint)


def _usual(part: str, context: Context) -> Readings:
    if part not in context.hours:
        raise MissingError("time")
    return [context.hours[part]]


def times_of(tokens: Sequence[Token], context: Context) -> list[Readings]:
    """Return each time of day that is named, by a clock or by a part of the day."""
    groups = _groups(tokens, japanese=context.japanese)
    clocks = [each.clock for each in groups if each.clock]
    # 朝と夜の8時, but not 朝7時と夜.
    shares = len(clocks) == 1 and (groups[-1].clock or not context.japanese)
    times: list[Readings] = []
    for group in groups:
        # 夜中の午前2時 is one time, and 朝晩8時 two.
        parts = [x for x in group.parts if x in _HALVES][-1:] or group.parts
        if group.clock and not parts:
            alone = not times and not any(each.parts for each in groups)
            readings = _readings(group.clock, None, context.hint if alone else None)
            later = [x for x in sorted(readings) if times and x > times[-1][0]]
            # Once the first is settled, so is the one that follows it.
            settled = times and len(times[-1]) == 1
            times.append((later[:1] if settled else later) or readings)
        for part in parts:
            clock = group.clock or (clocks[0] if shares and part != "bedtime" else None)
            times.append(_readings(clock, part) if clock else _usual(part, context))
    named = {_BROADLY.get(part, part) for each in groups for part in each.parts}
    if named & {"morning", "am"} and min(each[0] for each in times) > _NOON:
        raise TimeError("unclear")
    return [each for place, each in enumerate(times) if each not in times[:place]]
