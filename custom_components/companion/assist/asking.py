"""Who is asking, which every ability is given."""

from dataclasses import dataclass

from ..household import Household
from ..language import Language, sentence


@dataclass(frozen=True, slots=True)
class Asking:
    """One request's household, language and origin."""

    household: Household
    language: Language
    # The recipient that was spoken or typed to, if it is one.
    recipient_id: str | None = None
    user_id: str | None = None
    # Without it, no errand is started.
    may_act: bool = True

    def join(self, *sentences: str) -> str:
        """Return sentences as one answer."""
        gap = "" if self.language == "ja" else " "
        return gap.join(sentence(each, self.language) for each in sentences if each)
