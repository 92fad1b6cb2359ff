"""The days on which the household, or one person, is away."""

from datetime import date
from typing import Self

from ..runtime.listeners import Listeners
from ..runtime.values import frozen
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError

MAX_DAYS = 366
_HOUSEHOLD = "household"


@frozen()
class Absence:
    """A stretch of days, both ends included."""

    start: date
    until: date

    @classmethod
    def from_json(cls, days: list[str]) -> Self:
        """Return one as it was stored."""
        return cls(*map(date.fromisoformat, days))


class Absences:
    """Each by a person's id, where None is the whole household."""

    def __init__(self, stored: StoredDict) -> None:
        self._stored = stored
        # The ids of those who live elsewhere, and so do not leave with the household.
        self.elsewhere: set[str] = set()
        self.changed: Listeners[[]] = Listeners()

    def of(self, person_id: str | None, today: date) -> list[Absence]:
        """Return, in order, the absences that are not over."""
        stored = self._stored.get(person_id or _HOUSEHOLD, ())
        return [x for x in map(Absence.from_json, stored) if x.until >= today]

    def is_away(self, day: date, person_id: str | None = None) -> bool:
        """Tell whether the household is away on a day, or a person, perhaps with it."""
        whose = {person_id} if person_id in self.elsewhere else {None, person_id}
        return any(each.start <= day for who in whose for each in self.of(who, day))

    def add(self, person_id: str | None, new: Absence, today: date) -> None:
        """Note an absence. It replaces those that share a day with it."""
        if new.until < today:
            raise InputError("away_past", until=new.until)
        if new.until < new.start:
            raise InputError("away_backwards", start=new.start, until=new.until)
        if (new.until - today).days > MAX_DAYS:
            raise InputError("away_too_far", until=new.until)
        others = self.of(person_id, today)
        apart = [x for x in others if x.until < new.start or x.start > new.until]
        self._store(person_id, sorted([*apart, new], key=lambda each: each.start))

    def end(self, person_id: str | None, today: date) -> Absence | None:
        """End the present absence or, failing that, the next. Return it."""
        if not (absences := self.of(person_id, today)):
            return None
        self._store(person_id, absences[1:])
        return absences[0]

    def forget(self, person_id: str) -> None:
        """Drop a removed person's absences."""
        self._stored.pop(person_id, None)

    def _store(self, person_id: str | None, absences: list[Absence]) -> None:
        self._stored[person_id or _HOUSEHOLD] = [
            [each.start.isoformat(), each.until.isoformat()] for each in absences
        ]
        self.changed()
