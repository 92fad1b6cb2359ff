"""A member of the household."""

from collections.abc import Mapping
from dataclasses import dataclass
import re
from typing import Any, Self

from ..text.language import comparable

PERSON = "person"
ATTR_USER_ID = "user_id"
CONF_ALIASES = "aliases"
CONF_RECIPIENTS = "recipients"
CONF_PRESENCE = "presence"

HONORIFIC = "さん|ちゃん|くん|君|さま|様"
_HONORIFIC = re.compile(f"(?<=.)(?:{HONORIFIC})$")


@dataclass(frozen=True, slots=True, kw_only=True)
class Person:
    """A `person` subentry. Its id stands in an audience as a recipient's does."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    # Ids of their own recipients, of which some may since have been removed.
    recipients: tuple[str, ...] = ()
    # A Home Assistant person, for where they are and for their login.
    presence: str | None = None

    @classmethod
    def from_settings(cls, person_id: str, name: str, data: Mapping[str, Any]) -> Self:
        """Return the person that a subentry describes."""
        return cls(
            id=person_id,
            name=name,
            aliases=tuple(data.get(CONF_ALIASES, ())),
            recipients=tuple(data.get(CONF_RECIPIENTS, ())),
            presence=data.get(CONF_PRESENCE),
        )

    @property
    def names(self) -> tuple[str, ...]:
        """Return all that they are called."""
        return (self.name, *self.aliases)


def bare(name: str) -> str:
    """Return a name for comparing, without any さん or ちゃん."""
    return _HONORIFIC.sub("", comparable(name))
