"""A member of the household."""

from collections.abc import Iterable, Mapping
import re
from typing import Any, Self

from homeassistant.config_entries import ConfigEntry

from ..runtime.values import frozen
from ..text.language import comparable

PERSON = "person"
ATTR_USER_ID = "user_id"
CONF_ALIASES = "aliases"
CONF_RECIPIENTS = "recipients"
CONF_PRESENCE = "presence"
CONF_ELSEWHERE = "lives_elsewhere"

HONORIFIC = "さん|ちゃん|くん|君|さま|様"
_HONORIFIC = re.compile(f"(?<=.)(?:{HONORIFIC})$")


@frozen(kw_only=True)
class Person:
    """A `person` subentry. Its id stands in an audience as a recipient's does."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    # Ids of their own recipients, of which some may since have been removed.
    recipients: tuple[str, ...] = ()
    # A Home Assistant person, for where they are and for their login.
    presence: str | None = None
    lives_elsewhere: bool = False

    @classmethod
    def from_settings(cls, person_id: str, name: str, data: Mapping[str, Any]) -> Self:
        """Return the person that a subentry describes."""
        return cls(
            id=person_id,
            name=name,
            aliases=tuple(data.get(CONF_ALIASES, ())),
            recipients=tuple(data.get(CONF_RECIPIENTS, ())),
            presence=data.get(CONF_PRESENCE),
            lives_elsewhere=data.get(CONF_ELSEWHERE, False),
        )

    @property
    def names(self) -> tuple[str, ...]:
        """Return all that they are called."""
        return (self.name, *self.aliases)


@frozen()
class Parting:
    """A recipient, and the person whose own it was."""

    recipient_id: str
    person_id: str

    def applied(self, audience: Iterable[str]) -> tuple[str, ...]:
        """Return an audience with the person in the recipient's place."""
        found = (self.person_id if x == self.recipient_id else x for x in audience)
        return tuple(dict.fromkeys(found))


def bare(name: str) -> str:
    """Return a name for comparing, without any さん or ちゃん."""
    return _HONORIFIC.sub("", comparable(name))


def people_in(entry: ConfigEntry) -> list[Person]:
    """Return the people in the settings."""
    return [
        Person.from_settings(each.subentry_id, each.title, each.data)
        for each in entry.get_subentries_of_type(PERSON)
    ]
