"""The household's people: `household.people`, which the desk routes by."""

from collections.abc import Collection, Iterable, Iterator
from typing import Self

from homeassistant.core import HomeAssistant

from ..runtime.listeners import Listeners
from ..storage.journal import Journal
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError
from ..text.language import comparable
from .absences import Absences
from .person import ATTR_USER_ID, Parting, Person, bare
from .presence import Presence


class People:
    """Who is who. With nobody set up, every recipient is shared."""

    def __init__(
        self,
        hass: HomeAssistant,
        presence: Presence,
        absences: Absences,
        members: StoredDict,
    ) -> None:
        self._hass = hass
        self.presence = presence
        self.absences = absences
        # Person ids by the id that a chat service gives a member of a group.
        self.members = members
        # The same ids by recipient, for those who also have a chat of their own.
        self.chats: dict[str, str] = {}
        # A recipient has stopped being a person's own.
        self.parted: Listeners[[Parting]] = Listeners()
        # The ids of all that is paused, people and recipients among it.
        self.paused: Collection[str] = ()
        self._by_id: dict[str, Person] = {}
        self._owners: dict[str, Person] = {}

    @classmethod
    async def async_open(cls, hass: HomeAssistant, journal: Journal) -> Self:
        """Return the directory, with nobody in it yet."""
        return cls(
            hass,
            Presence(hass, await journal.async_stored_dict("presence")),
            Absences(await journal.async_stored_dict("absences")),
            await journal.async_stored_dict("members"),
        )

    def replace(self, people: Iterable[Person]) -> None:
        """Follow the settings."""
        self._by_id = {each.id: each for each in people}
        self._owners = {own: each for each in self for own in each.recipients}
        self.absences.elsewhere = {each.id for each in self if each.lives_elsewhere}
        self.presence.follow({each.id: each.presence for each in self})

    def __iter__(self) -> Iterator[Person]:
        return iter(self._by_id.values())

    def get(self, person_id: str | None) -> Person | None:
        """Return the person who has an id."""
        return self._by_id.get(person_id or "")

    def named(self, name: str) -> Person | None:
        """Return the person who has a name, an alias, an id or a `person` entity."""
        for each in self:
            if name in (each.id, each.presence):
                return each
        for even_out in (comparable, bare):
            wanted = even_out(name)
            found = [each for each in self if wanted in map(even_out, each.names)]
            if len(found) == 1:
                return found[0]
        return None

    def find(self, name: str) -> Person:
        """Return the person who is `named` so, or raise an `InputError`."""
        if person := self.named(name):
            return person
        if not self._by_id:
            raise InputError("no_people", name=name)
        known = ", ".join(each.name for each in self)
        raise InputError("unknown_person", name=name, known=known)

    def owner_of(self, someone: str | None) -> Person | None:
        """Return whose own a recipient is. A person's id gives that person."""
        return self._owners.get(someone or "") or self.get(someone)

    def is_paused(self, someone: str) -> bool:
        """Return whether a person or a recipient is paused, or its owner is."""
        if not self.paused:
            return False
        owner = self.owner_of(someone)
        return someone in self.paused or bool(owner and owner.id in self.paused)

    def identify(
        self,
        *,
        user_id: str | None = None,
        recipient_id: str | None = None,
        member_id: str | None = None,
    ) -> Person | None:
        """Return who is speaking, by their login, their recipient or their chat id."""
        for each in self if user_id else ():
            state = self._hass.states.get(each.presence) if each.presence else None
            if state and state.attributes.get(ATTR_USER_ID) == user_id:
                return each
        return (
            self.owner_of_chat(member_id)
            or self.get(self.members.get(member_id or ""))
            or self.owner_of(recipient_id)
        )

    def owner_of_chat(self, member_id: str | None) -> Person | None:
        """Return who a group's member is, going by their own chat."""
        own = (self.owner_of(x) for x, chat in self.chats.items() if chat == member_id)
        return next(filter(None, own), None)

    def recipients_of(self, audience: Iterable[str]) -> tuple[str, ...]:
        """Return an audience with each person replaced by their own recipients.

        An empty result is nobody, so it must not be made a notice's audience.
        """
        found: list[str] = []
        for each in audience:
            found += person.recipients if (person := self.get(each)) else (each,)
        return tuple(dict.fromkeys(found))

    def includes(self, audience: Collection[str], recipient_id: str | None) -> bool:
        """Return whether an audience names a recipient, or the person it belongs to."""
        owner = self.owner_of(recipient_id)
        return recipient_id in audience or (owner is not None and owner.id in audience)
