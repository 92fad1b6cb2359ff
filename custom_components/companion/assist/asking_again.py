"""Puts a question back once more, where nobody could make out the answer."""

from collections.abc import Callable
from dataclasses import replace

from ..runtime.household import Household
from ..text.language import Phrase
from .caller import Asker, Caller
from .dialogue import DIALOGUES

_NOT_CAUGHT = Phrase(ja="すみません、わかりませんでした。", en="Sorry, I missed that.")


def keep_question(household: Household, asker: Asker) -> Callable[[], str | None]:
    """Return what asks an open question again. Call this before the reply is read."""
    dialogues = household[DIALOGUES]
    asked, question = dialogues.expected(household, asker), dialogues.last_answer(asker)

    def ask_again() -> str | None:
        # It is not noted as the last answer, so there is no third time.
        if not (asked and asked.is_question and question):
            return None
        caller = Caller(household, asked.language, asked.recipient_id)
        if isinstance(asker, str):
            caller = replace(caller, conversation_id=asker)
        else:
            caller = replace(caller, member_id=asker[1])
        dialogues.expect(caller, asked.read, is_question=True, lasts=asked.lasts)
        return caller.join(_NOT_CAUGHT(asked.language), question)

    return ask_again
