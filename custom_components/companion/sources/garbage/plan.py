"""What an import does to each category: the preview shows it, `Feeds` does it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from ...runtime.forms import clean_name
from ...runtime.values import frozen
from ...text.errors import InputError
from .names import name_key
from .readers.document import Timetable
from .readers.entries import FeedState, Unread
from .reading import read_rule
from .rules.canonical import canonical
from .rules.model import MAX_RULE_LENGTH, Rule
from .schedule import carried_over

_SHORTEST_PERIOD = timedelta(90)
_LONGEST_GAP = timedelta(14)
_QUOTED_LENGTH = 80


class Change(StrEnum):
    """What becomes of a category."""

    ADDED = "added"
    REPLACED = "replaced"
    UNCHANGED = "unchanged"
    KEPT = "kept"
    """It stays as the household changed or deleted it, whatever the source says."""
    REMOVED = "removed"
    UNTOUCHED = "untouched"
    """It stays, and the source gives no days for it."""


class Present(NamedTuple):
    """A category that the household has."""

    id: str
    name: str
    text: str
    rule: Rule | None
    """None if it is damaged."""
    feed: str | None
    """The key of the feed that it came from."""
    given_name: str
    edited: bool


class Step(NamedTuple):
    """One category's part in an import."""

    change: Change
    name: str
    present: Present | None = None
    given_name: str = ""
    rule: Rule | None = None
    """The rule to store, if any."""
    text: str = ""
    moved: bool = False
    """Its days were another place's, and so were the dates changed by hand."""


@frozen(slots=False, kw_only=True)
class Situation:
    """The household as one import finds it."""

    today: date
    categories: Sequence[Present]
    key: str
    state: FeedState | None
    """The feed's, if it is being read again for the same area."""
    displaced: Collection[str]
    """The keys of the feeds whose categories give way."""
    same_area: bool
    overwrite: bool


@dataclass
class Plan:
    """All that an import changes."""

    data: dict[str, Any]
    """The feed's subentry data."""
    timetable: Timetable
    steps: list[Step] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    earlier_until: date = date.min
    feed_id: str | None = None
    displaced: Mapping[str, str] = field(default_factory=dict)
    """The titles of the feeds to remove, by subentry."""

    def changed_names(self) -> dict[str, Any]:
        """Return, as JSON, what was added, replaced, kept and removed."""
        changes = (Change.ADDED, Change.REPLACED, Change.KEPT, Change.REMOVED)
        return {change.value: list(self.names(change)) for change in changes}

    def names(self, change: Change) -> list[str]:
        """Return the categories to which that happens."""
        return [step.name for step in self.steps if step.change is change]


def make_plan(data: dict[str, Any], timetable: Timetable, now: Situation) -> Plan:
    """Work an import out, or refuse it. This takes too long for the event loop."""
    plan = Plan(data, timetable, unread=list(timetable.unread))
    own = [each for each in now.categories if now.state and each.feed == now.key]
    leaving = [
        each
        for each in now.categories
        if each not in own and each.feed in (now.key, *now.displaced)
    ]
    if own and not timetable.rules:
        raise InputError("import_nothing")
    follows = not own and now.same_area and _follows(timetable, leaving)
    if own or follows:
        plan.earlier_until = _earlier_until(timetable, own or leaving, now)
    earlier = own or (leaving if follows else [])

    by_name = {name_key(each.name): each for each in now.categories}
    by_name |= {name_key(each.given_name): each for each in own}
    seen = set(map(name_key, now.state.names if now.state else ()))
    for name, given in timetable.rules.items():
        present = by_name.get(name_key(name))
        if present and any(step.present is present for step in plan.steps):
            plan.unread.append(Unread(name, canonical(given)[:_QUOTED_LENGTH]))
            continue
        shown = present.name if present else name.strip()
        changed_by_hand = (
            present.edited if present in own and present else present not in leaving
        ) and (present or name_key(name) in seen)
        if (now.state and changed_by_hand and not now.overwrite) or (
            _has_ended(given, now.today)
            and _works(present, now.today)
            and present not in leaving
        ):
            plan.steps.append(Step(Change.KEPT, shown, present, name))
            continue
        rule = given
        if present and present.rule and present in earlier and not present.edited:
            rule = carried_over(present.rule, given, now.today, plan.earlier_until)
        if text := _stored_text(name, rule):
            moved = present in leaving and not follows
            change = _change(present, text)
            plan.steps.append(Step(change, shown, present, name, rule, text, moved))
        else:
            plan.unread.append(Unread(name, canonical(rule)[:_QUOTED_LENGTH]))

    _add_the_rest(plan, now, own, leaving, earlier)
    _check(plan, now.today)
    return plan


def _change(present: Present | None, text: str) -> Change:
    if present is None:
        return Change.ADDED
    return Change.UNCHANGED if present.text == text else Change.REPLACED


def _add_the_rest(
    plan: Plan,
    now: Situation,
    own: list[Present],
    leaving: list[Present],
    earlier: list[Present],
) -> None:
    """Add the steps for the categories to which the source gives no days."""
    done = {step.present.id for step in plan.steps if step.present}
    unread = {name_key(cell.name) for cell in plan.unread}
    for each in now.categories:
        if each.id in done:
            continue
        still_needed = (each in earlier and plan.earlier_until >= now.today) or (
            each in own and name_key(each.given_name) in unread
        )
        if still_needed or each not in (*own, *leaving):
            change = Change.UNTOUCHED
        elif each in own and each.edited and not now.overwrite:
            change = Change.KEPT
        else:
            change = Change.REMOVED
        plan.steps.append(Step(change, each.name, each))


def _check(plan: Plan, today: date) -> None:
    """Refuse to give up working categories for a source with nothing to offer."""
    rules = plan.timetable.rules.values()
    if (ended := plan.timetable.ended(today)) and any(
        _works(step.present, today) and step.change is not Change.UNTOUCHED
        for step in plan.steps
        if not (step.change is Change.KEPT and step.present and step.present.edited)
    ):
        raise InputError("import_expired", date=ended)
    if rules and not any(step.given_name for step in plan.steps):
        raise plan.timetable.refusal(plan.unread)


def _has_ended(rule: Rule, today: date) -> bool:
    return (rule.known_until or date.max) < today


def _works(category: Present | None, today: date) -> bool:
    return bool(category and category.rule and not _has_ended(category.rule, today))


def _period(rules: Iterable[Rule | None]) -> tuple[date, date] | None:
    ends = [
        (each.start, each.end) for each in rules if each and each.start and each.end
    ]
    return (min(e[0] for e in ends), max(e[1] for e in ends)) if ends else None


def _follows(timetable: Timetable, categories: list[Present]) -> bool:
    """Tell whether another file is the next edition, starting as the last one ends."""
    old = _period(each.rule for each in categories)
    new = _period(timetable.rules.values())
    return bool(
        old
        and new
        and old[1] - old[0] >= _SHORTEST_PERIOD
        and timedelta() < new[0] - old[1] <= _LONGEST_GAP
    )


def _earlier_until(
    timetable: Timetable, categories: list[Present], now: Situation
) -> date:
    """Return how long an earlier edition holds. A corrected one holds no longer."""
    old = _period(each.rule for each in categories)
    if not old or not (new := _period(timetable.rules.values())):
        return date.min
    eve = new[0] - timedelta(1)
    if old[1] < new[0] or new[1] - old[1] >= _SHORTEST_PERIOD or not now.state:
        return eve
    return min(eve, now.state.earlier_until)


def _stored_text(name: str, rule: Rule) -> str | None:
    """Return a rule's text, unless it or the name would not read back."""
    text = canonical(rule)
    # A plain list of dates is sure to, and is spared the grammar.
    is_list = not (rule.on or rule.closed) and any(
        (rule.start or day) <= day <= (rule.end or day)
        and not any(day in gap for gap in rule.unannounced)
        for day in rule.dates
    )
    try:
        clean_name(name)
        if not is_list or len(text) > MAX_RULE_LENGTH:
            read_rule(text)
    except InputError:
        return None
    return text
