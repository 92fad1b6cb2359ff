"""Put the clauses of a text together as one rule, or ask how they fit."""

from calendar import monthrange
from dataclasses import dataclass, field
from datetime import date, timedelta

from ....text.errors import InputError
from .grammar_clauses import Scoped
from .grammar_dates import LEAP_YEAR, Dates
from .model import (
    ALL_MONTHS,
    WEEKEND,
    Cycle,
    MonthDay,
    Nth,
    OnHoliday,
    Rule,
    Span,
    Weekly,
    YearlySpan,
    weekdays,
)
from .symbols import Frequency, Passage, refusal

_COMMON_YEAR = 2027
_FIFTH = 5
_LONGEST_RUN_DAYS = 14


def meaning(clauses: Passage) -> Rule:
    """Return the rule that the clauses state."""
    draft = _Draft(clauses)
    for symbol in clauses.symbols:
        draft.read(clauses.part([symbol]))
    return draft.finish()


@dataclass
class _Draft:
    """A rule while its clauses are read from left to right."""

    whole: Passage
    on: dict[Cycle, frozenset[int]] = field(default_factory=dict)
    dates: set[date] = field(default_factory=set)
    closed: set[Span | YearlySpan] = field(default_factory=set)
    unannounced: set[Span] = field(default_factory=set)
    exceptions: list[Passage] = field(default_factory=list)
    single: dict[str, date | OnHoliday] = field(default_factory=dict)
    """What a rule can state only once: its start, its end and its holidays."""
    recent: list[Scoped] = field(default_factory=list)
    """The phrases that a limit of months would apply to."""
    settled: dict[Cycle, frozenset[int]] = field(default_factory=dict)
    """The cycles as they stood before the recent phrases."""
    in_aside: bool = False
    after_comma: bool = False
    has_note: bool = False

    def read(self, clause: Passage) -> None:
        (symbol,) = clause.symbols
        match symbol.kind:
            case "OPEN" | "CLOSE":
                self.in_aside = symbol.kind == "OPEN" and bool(self.on)
            case "DAYS":
                self._state(clause, Scoped(ALL_MONTHS, symbol.value))
            case "SCOPED":
                self._state(clause, symbol.value)
            case "EXTRA":
                self._check_no_note_yet()
                self._add(clause, symbol.value)
            case "INSTEAD":
                self._replace(clause, symbol.value)
            case "LIMIT":
                self._limit(clause, symbol.value)
            case "DATES" | "ADDED":
                self._dates(clause, symbol.value)
            case "AND" | "COMMA" | "FREQUENCY":
                pass
            case _:
                self._note(clause)
        self.after_comma = symbol.kind == "COMMA"

    def _refusal(self, key: str) -> InputError:
        return refusal(key, self.whole.text)

    def _state(self, clause: Passage, scoped: Scoped) -> None:
        # Days in brackets may add or replace, and a note between two phrases may
        # hold for one or both.
        if self.in_aside or self.has_note:
            raise self._refusal("rule_scope")
        self._add(clause, scoped)

    def _check_no_note_yet(self) -> None:
        """Refuse more days after a note that may hold only for the earlier ones."""
        policy = self.single.get("ON_HOLIDAY", OnHoliday.COLLECT)
        if self.has_note and (self.exceptions or policy is not OnHoliday.COLLECT):
            raise self._refusal("rule_scope")

    def _add(self, clause: Passage, scoped: Scoped) -> None:
        months = scoped.months
        if months is None:
            months = ALL_MONTHS.difference(*self.on.values())
        if not months:
            raise clause.refusal("rule_scope")
        cycles = self._spelled_out(clause, scoped)
        self.recent.append(Scoped(months, cycles))
        for cycle in cycles:
            self.on[cycle] = self.on.get(cycle, frozenset()) | months

    def _spelled_out(self, clause: Passage, scoped: Scoped) -> frozenset[Cycle]:
        """Take the weekday that 1月は第2 leaves out from the rest of the rule."""
        if scoped.cycles:
            return scoped.cycles
        named = weekdays(self.on)
        if not named or (len(named) > 1 and not clause.has("OFF")):
            raise clause.refusal("rule_no_day")
        if len(named) > 1 and len({(type(s), m) for s, m in self.on.items()}) > 1:
            raise clause.refusal("rule_scope")
        if scoped.nths is None:
            return frozenset(map(Weekly, named))
        return frozenset(Nth(day, nth) for day in named for nth in scoped.nths)

    def _replace(self, clause: Passage, scoped: Scoped) -> None:
        months = scoped.months or frozenset()
        new = self._spelled_out(clause, scoped)
        if old := {cycle for cycle, held in self.on.items() if held & months}:
            old_kinds, new_kinds = ({type(cycle) for cycle in s} for s in (old, new))
            unrelated = weekdays(old).isdisjoint(weekdays(new))
            partial = not weekdays(old) <= weekdays(new) and (
                len(old_kinds) > 1 or (old_kinds == {Nth} and len(weekdays(old)) > 1)
            )
            fewer = len(weekdays(new)) < len(weekdays(old))
            may_add = scoped.only or fewer or old_kinds != new_kinds
            if partial or (unrelated and may_add):
                raise self._refusal("rule_scope")
        else:
            self._check_no_note_yet()
        self.on = {s: left for s, held in self.on.items() if (left := held - months)}
        self.settled, self.recent = dict(self.on), []
        self._add(clause, Scoped(months, new))

    def _limit(self, clause: Passage, months: frozenset[int]) -> None:
        if not self.on:
            raise self._refusal("rule_no_day")
        if self.after_comma or not self.recent:
            self.settled = {}
            self.recent = [Scoped(held, frozenset([s])) for s, held in self.on.items()]
        elif len(self.recent) > 1:
            raise self._refusal("rule_scope")
        limited, self.on = self.recent, dict(self.settled)
        self.recent = []
        for scoped in limited:
            self._add(
                clause, Scoped(months & (scoped.months or ALL_MONTHS), scoped.cycles)
            )
        self.settled, self.recent = dict(self.on), []

    def _dates(self, clause: Passage, dates: Dates) -> None:
        for span in dates.spans:
            if span.first != span.last:
                self._period(clause, span, alone=len(dates.spans) == 1)
            elif isinstance(span, Span):
                self.dates.add(span.first)
            elif dates.every_year:
                month, day = span.first
                self._add(
                    clause, Scoped(frozenset([month]), frozenset([MonthDay(day)]))
                )
            else:
                raise clause.refusal("rule_needs_year")

    def _period(self, clause: Passage, span: Span | YearlySpan, *, alone: bool) -> None:
        """Read a span as the time in which the rule's days hold."""
        if isinstance(span, Span) and (
            clause.has("ADDED") or not self.whole.has("DAYS", "SCOPED", "INSTEAD")
        ):
            if len(span) > _LONGEST_RUN_DAYS:
                raise clause.refusal("rule_no_day")
            self.dates.update(span)
            return
        if not alone or clause.has("ADDED") or len(self.recent) > 1:
            raise clause.refusal("rule_scope")
        self.has_note = bool(self.on)
        if isinstance(span, Span):
            self._once(clause, "START", span.first)
            self._once(clause, "END", span.last)
        else:
            after = date(LEAP_YEAR, *span.last) + timedelta(1)
            before = date(LEAP_YEAR, *span.first) - timedelta(1)
            if after not in span:
                self.closed.add(
                    YearlySpan((after.month, after.day), (before.month, before.day))
                )

    def _note(self, clause: Passage) -> None:
        (symbol,) = clause.symbols
        match symbol.kind, symbol.value:
            case "OFF", _:
                self.exceptions.append(clause)
            case "CLOSED", spans:
                self.closed.update(spans)
            case "NOT_ANNOUNCED", Dates(spans) if all(
                isinstance(s, Span) for s in spans
            ):
                self.unannounced.update(s for s in spans if isinstance(s, Span))
            case "ON_HOLIDAY", policy:
                self._once(clause, symbol.kind, policy)
            case "START" | "END", Span(first, last):
                self._once(
                    clause, symbol.kind, first if symbol.kind == "START" else last
                )
            case "START" | "END" | "NOT_ANNOUNCED", _:
                raise clause.refusal("rule_needs_year")
            case "ORDINALS" | "EVERY_WEEK" | "EXCEPT", _ if not self.on:
                raise self._refusal("rule_no_day")
            case _:
                raise self._refusal("rule_unclear")
        self.has_note = bool(self.on)

    def _once(self, clause: Passage, name: str, value: date | OnHoliday) -> None:
        if self.single.setdefault(name, value) != value:
            raise clause.refusal("rule_scope")

    def _off(self) -> dict[Cycle, frozenset[int]]:
        off: dict[Cycle, frozenset[int]] = {}
        for clause in self.exceptions:
            scoped = clause.one("OFF")
            for cycle in self._spelled_out(clause, scoped):
                if self._may_collect_on(cycle):
                    off[cycle] = off.get(cycle, frozenset()) | (
                        scoped.months or ALL_MONTHS
                    )
                elif not _goes_without_saying(cycle):
                    # An exception that removes nothing was meant as something else.
                    raise clause.refusal("rule_scope")
        return off

    def _may_collect_on(self, cycle: Cycle) -> bool:
        return any(_may_coincide(cycle, other) for other in self.on)

    def finish(self) -> Rule:
        if not self.on and not self.dates:
            raise self._refusal("rule_no_day")
        for cycle, months in self.on.items():
            self._check(cycle, months)
        for frequency in self.whole.all("FREQUENCY"):
            if frequency.times not in self._counts(frequency):
                raise self._refusal("rule_frequency")
        start, end, on_holiday = map(self.single.get, ("START", "END", "ON_HOLIDAY"))
        return Rule(
            on=self.on,
            off=self._off(),
            dates=frozenset(self.dates),
            closed=frozenset(self.closed),
            unannounced=frozenset(self.unannounced),
            on_holiday=on_holiday
            if isinstance(on_holiday, OnHoliday)
            else OnHoliday.COLLECT,
            start=start if isinstance(start, date) else None,
            end=end if isinstance(end, date) else None,
        )

    def _check(self, cycle: Cycle, months: frozenset[int]) -> None:
        if isinstance(cycle, MonthDay):
            if any(cycle.day > monthrange(_COMMON_YEAR, month)[1] for month in months):
                raise self._refusal("rule_short_month")
        elif not isinstance(cycle, Weekly) and months <= self.on.get(
            Weekly(cycle.weekday), frozenset()
        ):
            # 毎週水曜、第2水曜 says one of them by mistake.
            raise self._refusal("rule_scope")

    def _counts(self, frequency: Frequency) -> set[int]:
        """Return the numbers of collections that the days give in the period."""
        weekly, monthly = (
            [
                sum(
                    month in held for s, held in self.on.items() if isinstance(s, kinds)
                )
                for month in ALL_MONTHS
            ]
            for kinds in (Weekly, Nth | MonthDay)
        )
        if frequency.per == "any":
            return {*weekly, *monthly, sum(monthly) + len(self.dates)}
        if frequency.per == "week":
            return set(weekly)
        if frequency.per == "month":
            return set(monthly) if self.on else {frequency.times}
        if frequency.per == "months":
            return {sum(map(bool, monthly))}
        return {sum(monthly) + len(self.dates)}


def _goes_without_saying(cycle: Cycle) -> bool:
    """Tell whether towns print this exception even where it removes nothing."""
    return cycle in WEEKEND or (isinstance(cycle, Nth) and cycle.nth == _FIFTH)


def _may_coincide(one: Cycle, other: Cycle) -> bool:
    if isinstance(one, MonthDay) and isinstance(other, MonthDay):
        return one == other
    if isinstance(one, MonthDay) or isinstance(other, MonthDay):
        return True
    if isinstance(one, Nth) and isinstance(other, Nth) and min(one.nth, other.nth) > 0:
        return one == other
    return one.weekday == other.weekday
