"""Whose turn a chore is on a day."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date, timedelta
from typing import Any, Protocol

from homeassistant.util import dt as dt_util

from ..runtime.household import Household, OfferKey
from ..runtime.values import frozen
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError
from ..text.language import Language, Phrase, comparable
from ..text.names import WEEKDAYS_EN
from .person import Person

ROTA = "rota"
CONF_CHORE = "chore"
CONF_PEOPLE = "people"
ALL_GARBAGE = "garbage"
WEEKDAYS = WEEKDAYS_EN
# How far ahead a turn is looked for, or may be asked about.
HORIZON = 370

_TURN = Phrase(ja="{who}の番です。", en="It is {who}'s turn.")


@frozen()
class Chore:
    """Something that comes round, and that people can take in turns."""

    id: str
    name: str
    falls_on: Callable[[date], bool]
    # The id of a wider chore, whose rota applies where this one has none.
    part_of: str | None = None
    parts: tuple[str, ...] = ()


class Chores(Protocol):
    """A source's chores."""

    def chores(self) -> Iterable[Chore]:
        """Return them all."""

    def chore(self, chore_id: str) -> Chore | None:
        """Return the one that has an id."""


CHORES: OfferKey[Chores] = OfferKey()


def turn_line(person: Person, language: Language) -> str:
    """Return the sentence that names whose turn it is."""
    return _TURN(language, who=person.name)


def audience_for(household: Household, person: Person | None) -> tuple[str, ...]:
    """Return who is told of a turn. If that cannot reach them, the usual people are."""
    audience = household.desk.within_earshot([person.id]) if person else ()
    reached = household.desk.reached(audience)
    return () if all(map(household.people.is_paused, reached)) else audience


def _days(first: date, count: int) -> Iterable[date]:
    return (first + timedelta(offset) for offset in range(count))


class Rotas:
    """Reads the `rota` subentries, and keeps each one's place and its swaps."""

    def __init__(self, household: Household, stored: StoredDict) -> None:
        self._household = household
        self._people = household.people
        # By chore: `place`, the turns taken before the day `since`; and `swaps`.
        self._stored = stored

    def _settings(self) -> dict[str, Mapping[str, Any]]:
        rotas = self._household.entry.get_subentries_of_type(ROTA)
        return {each.data[CONF_CHORE]: each.data for each in rotas}

    def chore(self, chore_id: str) -> Chore | None:
        """Return a chore, unless it is gone."""
        found = (each.chore(chore_id) for each in self._household.all(CHORES))
        return next(filter(None, found), None)

    def all_chores(self) -> list[Chore]:
        """Return all that could have a rota."""
        return [x for each in self._household.all(CHORES) for x in each.chores()]

    def shared(self) -> list[Chore]:
        """Return the chores that have a rota."""
        return list(filter(None, map(self.chore, self._settings())))

    def parts(self) -> list[Chore]:
        """Return the chores that follow the rota of a wider one."""
        ids = (each for wider in self.shared() for each in wider.parts)
        return list(filter(None, map(self.chore, ids)))

    def find(self, name: str, among: list[Chore] | None = None) -> Chore:
        """Return the chore of an id or a name, or else the one that contains it."""
        wanted, chores = comparable(name), self.all_chores() if among is None else among
        if (chore := self.chore(name)) and (
            among is None or chore.id in {x.id for x in among}
        ):
            return chore
        found = [each for each in chores if comparable(each.name) == wanted] or [
            each for each in chores if wanted and wanted in comparable(each.name)
        ]
        if among is not None and not found:
            raise InputError("no_rota", name=name)
        if len(found) != 1:
            key = "chore_ambiguous" if found else "unknown_chore"
            known = ", ".join(each.name for each in (found or chores)[:10]) or "-"
            raise InputError(key, name=name, known=known)
        return found[0]

    def whose_turn(self, chore_id: str, day: date) -> Person | None:
        """Return whose turn a chore is, passing over whoever is away."""
        settings = self._settings()
        if not settings or (chore := self.chore(chore_id)) is None:
            return None
        swaps = self._stored.get(chore.id, {}).get("swaps", {})
        swapped = self._people.get(swaps.get(str(day)))
        if swapped and self._is_free(swapped, day):
            return swapped
        if (rota := settings.get(chore.id)) is None:
            return self.whose_turn(chore.part_of, day) if chore.part_of else None
        ring = list(filter(None, map(self._people.get, rota.get(CONF_PEOPLE, ()))))
        if first := self._people.get(rota.get(WEEKDAYS[day.weekday()])):
            later = (WEEKDAYS[each.weekday()] for each in _days(day, 7))
            order = [first, *(self._people.get(rota.get(x)) for x in later), *ring]
        elif ring:
            place = self._place(chore, rota, day) % len(ring)
            order = [*ring[place:], *ring[:place]]
        else:
            return None
        return next((x for x in order if x and self._is_free(x, day)), None)

    def turns_on(self, day: date) -> list[tuple[Chore, Person]]:
        """Return each chore with a rota that falls on a day, and whose turn it is."""
        return self.turns_of(self.shared(), day)

    def turns_of(self, chores: list[Chore], day: date) -> list[tuple[Chore, Person]]:
        """Return the turns of some chores on a day. A wide one gives its parts'."""
        ids = dict.fromkeys(x for each in chores for x in each.parts or (each.id,))
        due = [x for x in map(self.chore, ids) if x and x.falls_on(day)]
        turns = ((each, self.whose_turn(each.id, day)) for each in due)
        return [(chore, person) for chore, person in turns if person]

    def _is_free(self, person: Person, day: date) -> bool:
        away = self._people.absences.is_away(day, person.id)
        return not (away or self._people.is_paused(person.id))

    def _place(self, chore: Chore, rota: Mapping[str, Any], day: date) -> int:
        """Return how many turns come before a day. Those that are past stay counted."""

        def turns(first: date, end: date) -> int:
            low, high = sorted((first, end))
            days = _days(low, min((high - low).days, HORIZON))
            count = sum(
                chore.falls_on(x) for x in days if not rota.get(WEEKDAYS[x.weekday()])
            )
            return count if first < end else -count

        state, today = self._stored.get(chore.id, {}), dt_util.now().date()
        since = date.fromisoformat(state.get("since", str(today)))
        place: int = state.get("place", 0) + turns(since, today)
        if state.get("since") != str(today):
            self._stored[chore.id] = state | {"since": str(today), "place": place}
        return place + turns(today, day)

    def follow(self) -> None:
        """Begin a new or changed rota with its first person; forget a removed one."""
        settings = self._settings()
        for chore_id in self._stored.keys() - settings.keys():
            chore = self.chore(chore_id)
            if not (chore and chore.part_of in settings):
                del self._stored[chore_id]
        for chore_id, rota in settings.items():
            people = list(rota.get(CONF_PEOPLE, ()))
            if self._stored.get(chore_id, {}).get(CONF_PEOPLE) != people:
                today = str(dt_util.now().date())
                self._stored[chore_id] = {CONF_PEOPLE: people, "since": today}

    def next_day(self, chore: Chore, first: date) -> date | None:
        """Return the first day, from one on, on which a chore falls."""
        return next(filter(chore.falls_on, _days(first, HORIZON)), None)

    async def async_swap(
        self, chore: Chore, day: date, person: Person | None, *, give: bool = False
    ) -> dict[date, Person]:
        """Exchange a day's turn with a person's next, by default whoever is next.

        With `give`, nothing is taken in return. Return the turns that changed.
        """
        if not 0 <= (day - dt_util.now().date()).days <= HORIZON:
            raise InputError("rota_day_out_of_range", date=day)
        if not chore.falls_on(day):
            raise InputError("rota_not_on_day", name=chore.name, date=day)
        if (holder := self.whose_turn(chore.id, day)) is None:
            raise InputError("no_rota", name=chore.name)
        if person and not self._is_free(person, day):
            raise InputError("rota_person_away", name=person.name, date=day)
        if person == holder:
            return {day: holder}
        changes = {day: person} if person else {}
        later = () if give else _days(day + timedelta(1), 9 * 7)
        for each in filter(chore.falls_on, later):
            other = self.whose_turn(chore.id, each)
            fits = other != holder and person in (None, other)
            if (
                other
                and fits
                and self._is_free(other, day)
                and self._is_free(holder, each)
            ):
                changes = {day: other, each: holder}
                break
        if not changes:
            raise InputError("rota_nobody_to_swap", name=chore.name)
        state, today = self._stored.get(chore.id, {}), str(dt_util.now().date())
        swaps = {x: who for x, who in state.get("swaps", {}).items() if x >= today}
        swaps |= {str(x): who.id for x, who in changes.items()}
        self._stored[chore.id] = state | {"swaps": swaps}
        await self._household.journal.async_commit()
        return changes


ROTAS: OfferKey[Rotas] = OfferKey()
