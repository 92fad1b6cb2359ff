"""Who is speaking, which every ability is given."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from ..people.person import Person
from ..people.privacy import Viewer
from ..runtime.household import Household
from ..text.language import Language, sentence

# Takes a `Caller` and the request's arguments, and returns the answer. It never calls
# an action: a call that has no user would pass for an administrator's.
type Ability = Callable[..., Awaitable[str]]
# An Assist conversation, or a recipient and who wrote there.
type Asker = str | tuple[str | None, str | None]


@dataclass(frozen=True, slots=True)
class Caller:
    """One request's household, language and origin."""

    household: Household
    language: Language
    # The recipient that was spoken or typed to, if it is one.
    recipient_id: str | None = None
    user_id: str | None = None
    # Without it, no errand is started.
    may_act: bool = True
    # Who wrote it, where the recipient is a group chat.
    member_id: str | None = None
    conversation_id: str | None = None
    # Only for a request that is confined to what this caller has just made.
    sees_all: bool = False

    @property
    def asker(self) -> Asker:
        """Return what keeps this caller's dialogue apart from the others."""
        return self.conversation_id or (
            self.recipient_id,
            self.member_id or self.user_id,
        )

    @property
    def person(self) -> Person | None:
        """Return who is speaking, if that is known."""
        return self.household.people.identify(
            user_id=self.user_id,
            recipient_id=self.recipient_id,
            member_id=self.member_id,
        )

    @property
    def viewer(self) -> Viewer:
        """Return who will hear or read the answer."""
        if self.sees_all:
            return Viewer(self.household, sees_all=True)
        return Viewer.at(self.household, self.recipient_id, self.user_id)

    def join(self, *sentences: str) -> str:
        """Return sentences as one answer."""
        gap = "" if self.language == "ja" else " "
        return gap.join(sentence(each, self.language) for each in sentences if each)
