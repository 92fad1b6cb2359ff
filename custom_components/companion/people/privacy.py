"""Who may see what: the one rule, which everything that lists or quotes calls.

What is set or received on a person's own recipient is private. It is seen there,
under that person's login, and by administrators. The rest is the household's.
"""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Self

from homeassistant.core import Context

from ..runtime.household import BUILT_IN_RECIPIENT, Household
from ..runtime.permissions import Right, async_right_of
from ..runtime.values import frozen
from ..text.errors import InputError
from ..text.language import Phrase
from .reach import PRIVATE

if TYPE_CHECKING:
    from ..desk.notice import Notice
    from ..desk.record import Record
    from ..desk.topics import Topic

# Stands in for the words of something private.
WITHHELD = Phrase(ja="個人あてのお知らせ", en="a private notice")


@frozen()
class Viewer:
    """Whoever is to see something. By default that is anyone in the household."""

    household: Household
    # The recipients and the person whose private things these eyes may see.
    own: frozenset[str] = frozenset()
    sees_all: bool = False
    # It is answered in a conversation, where an agent's prompt has no place.
    converses: bool = False

    @classmethod
    def at(
        cls, household: Household, recipient_id: str | None, user_id: str | None = None
    ) -> Self:
        """Return who hears an answer at a recipient or, with none, under a login.

        The place decides, not the speaker: in a group or a kitchen, others hear too.
        """
        if recipient_id:
            return cls(household, _same_eyes(household, recipient_id), converses=True)
        return cls(household, _of_login(household, user_id), converses=True)

    @classmethod
    def under_login(
        cls, household: Household, user_id: str | None, *, sees_all: bool = False
    ) -> Self:
        """Return who looks at a screen."""
        return cls(household, _of_login(household, user_id), sees_all=sees_all)

    @classmethod
    async def async_calling(cls, household: Household, context: Context) -> Self:
        """Return who gets an action's response. An automation is an administrator."""
        right = await async_right_of(household.hass, context.user_id)
        sees_all = right is Right.ADMINISTER
        return cls.under_login(household, context.user_id, sees_all=sees_all)

    def sees(self, audience: Collection[str], set_on: str | None = None) -> bool:
        """Tell whether it may see what is for an audience, and was set somewhere."""
        if self.sees_all or not audience:
            return True
        if set_on in self.own or not self.own.isdisjoint(audience):
            return True
        if set_on and _is_personal(self.household, set_on):
            return False
        return not all(_is_personal(self.household, each) for each in audience)

    def sees_notice(self, notice: Notice) -> bool:
        """Tell whether it may see a notice."""
        return self.sees(notice.audience)

    def sees_record(self, record: Record) -> bool:
        """Tell the same of a posted one, which stays private if its person goes."""
        if not (owners := record.notes.get(PRIVATE)):
            return self.sees_notice(record.notice)
        household = self.household
        chats = [
            each
            for each in record.notice.audience
            if line_user(household, each) and not household.people.owner_of(each)
        ]
        return self.sees_all or self.is_among([*owners, *chats])

    def is_among(self, audience: Collection[str]) -> bool:
        """Tell whether something was meant for it, which is more than `sees`."""
        return not audience or not self.own.isdisjoint(audience)

    async def async_get(self, notice_id: str) -> Record:
        """Return a notice by its id, or raise an `InputError` as if there were none."""
        record = await self.household.desk.async_get(notice_id)
        if not self.sees_record(record):
            raise InputError("unknown_notice", id=notice_id)
        return record

    def faults(self) -> Iterator[Topic]:
        """Yield the open faults that it may see, newest first."""
        newest = reversed(self.household.desk.faults.open.values())
        return (each for each in newest if self.sees(each.audience))

    def find_faults(self, wanted: str) -> list[Topic]:
        """Return the open faults of a topic or a name, or raise an `InputError`."""
        found = self.household.desk.faults.find(wanted)
        if seen := [each for each in found if self.sees(each.audience)]:
            return seen
        raise InputError("unknown_fault", topic=wanted)


def may_get(household: Household, record: Record, recipient_id: str) -> bool:
    """Tell whether a recipient may still get a notice, having perhaps changed hands."""
    if not record.notes.get(PRIVATE) or recipient_id in record.notes.get(
        "forwarded", ()
    ):
        return True
    return Viewer.at(household, recipient_id).sees_record(record)


def _is_personal(household: Household, someone: str) -> bool:
    """Tell whether an id is a person's, or that of a recipient that one person has."""
    if someone == BUILT_IN_RECIPIENT:
        return False
    # Nobody knows any more whose a removed one was.
    removed = someone not in household.entry.subentries
    return removed or bool(
        household.people.owner_of(someone) or line_user(household, someone)
    )


def line_user(household: Household, recipient_id: str) -> str | None:
    """Return LINE's id of the one person in a chat. The settings always know it."""
    subentry = household.entry.subentries.get(recipient_id)
    if subentry is None or subentry.subentry_type != "line":
        return None
    chat: str = subentry.data["to"]
    return chat if chat.startswith("U") else None


def _same_eyes(household: Household, someone: str) -> frozenset[str]:
    """Return an id with all the others that stand for the same person."""
    found = {someone}
    # One chat may be added twice, as for other kinds of notice at other hours.
    if chat := line_user(household, someone):
        subentries = household.entry.subentries
        found.update(x for x in subentries if line_user(household, x) == chat)
    owners = filter(None, map(household.people.owner_of, found))
    return frozenset(found).union(*((each.id, *each.recipients) for each in owners))


def _of_login(household: Household, user_id: str | None) -> frozenset[str]:
    person = household.people.identify(user_id=user_id)
    return _same_eyes(household, person.id) if person else frozenset()
