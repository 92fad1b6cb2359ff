"""Repairs for what is addressed to someone who can no longer be reached."""

from collections.abc import Callable, Iterable, Iterator

from ..desk.escalation import CONF_FURTHER, CONF_REPEAT
from ..desk.record import TOLD, UNFINISHED, Record, State
from ..runtime.household import Household, OfferKey
from ..runtime.issues import clear_issue, raise_issue
from ..text.language import Phrase
from .privacy import may_get
from .reach import PRIVATE

type Tells = Callable[[], Iterable[tuple[str, Iterable[str]]]]
"""Returns each thing that a feature keeps for later: its name, and whom it tells."""

# A subentry's own `tell` is found without this.
TELLS: OfferKey[Tells] = OfferKey()

_TELLS_NOBODY = "tells_nobody"
_REACHED_NOBODY = "reached_nobody"
_MOST_NAMED = 10
_UNANSWERED = Phrase(ja="返事がないときの連絡先", en="Until someone answers")
_REMOVED = Phrase(ja="削除された人・届け先", en="a removed person or recipient")


def check_tells(household: Household) -> None:
    """Raise or clear the repair. It is checked whenever the settings change."""
    desk = household.desk
    names = [
        name
        for name, audience in _tells(household)
        if not all(desk.reached([each]) for each in audience)
    ]
    if names:
        shown = ", ".join(names[:_MOST_NAMED]) + "…" * (len(names) > _MOST_NAMED)
        raise_issue(household.hass, _TELLS_NOBODY, {"names": shown})
    else:
        clear_issue(household.hass, _TELLS_NOBODY)


def _tells(household: Household) -> Iterator[tuple[str, Iterable[str]]]:
    entry = household.entry
    for each in entry.subentries.values():
        yield each.title, each.data.get("tell", ())
    if entry.options.get(CONF_REPEAT):
        yield _UNANSWERED(household.language), entry.options.get(CONF_FURTHER, ())
    for offered in household.all(TELLS):
        yield from offered()


def report_unreached(household: Household, record: Record) -> None:
    """Raise a repair, once, if someone whom a notice names is not there to get it."""
    if not (audience := record.notice.audience):
        return
    gone = [x for x in record.deliveries if x.reason == "removed"]
    if not gone or record.notes.get(_REACHED_NOBODY):
        return
    people = household.people
    getting = [x.recipient for x in record.deliveries if x.state in TOLD | UNFINISHED]
    missed = [
        each
        for each in audience
        if not any(people.includes([each], recipient) for recipient in getting)
    ]
    if missed and (record.notes.get(PRIVATE) or not getting):
        record.notes[_REACHED_NOBODY] = True
        household.journal.save(record)
        name = gone[0].name
        known = name != gone[0].recipient
        raise_issue(
            household.hass,
            _REACHED_NOBODY,
            {"name": name if known else _REMOVED(household.language)},
            fixable=True,
            persistent=True,
        )


def drop_misaddressed(household: Household) -> None:
    """End what waits for a removed person, or at a recipient that is theirs no more."""
    desk, people = household.desk, household.people
    for record in list(desk.live.values()):
        notice = record.notice
        if notice.when_home and not any(map(people.get, notice.when_home)):
            desk.finish(record, State.FAILED, "removed")
        elif record.notes.get(PRIVATE):
            getting = (x.recipient for x in record.deliveries)
            others = {x for x in getting if not may_get(household, record, x)}
            desk.finish(record, State.FAILED, "removed", only=others)
