"""Answering, in character, what is not one of the household's own sentences."""

from typing import Any

from homeassistant.util import dt as dt_util

from ..conversations import CONVERSATIONS
from ..household import Household
from ..language import Language, Phrase
from ..model import MODEL, VOICE, ModelError, Request, Tool
from ..protocols import ERRANDS
from . import instructions

LONGEST_ANSWER = 2000

_NO_ANSWER = Phrase(
    ja="ごめんなさい、いまはうまく考えられません。少ししてからまた話しかけてください。",
    en="Sorry, I cannot think just now. Please talk to me again in a while.",
)


class Chat:
    """Offered as `CHAT`. Its one tool starts an errand, which only reads."""

    def __init__(self, household: Household) -> None:
        self._household = household

    async def async_chat(
        self, text: str, language: Language, recipient_id: str, *, may_act: bool
    ) -> str | None:
        """Answer in the recipient's character, or return None if there is no model."""
        household = self._household
        model, voice = household[MODEL], household[VOICE]
        if not model.chosen:
            return None
        promise: str | None = None

        async def investigate(_arguments: dict[str, Any]) -> dict[str, Any]:
            nonlocal promise
            promise = promise or await household[ERRANDS].async_investigate(
                text, recipient_id
            )
            return {"started": True}

        tool = Tool(
            "investigate",
            "Looks into the person's message in the background and reports later.",
            investigate,
        )
        turns = household[CONVERSATIONS].turns(recipient_id)
        request = Request(
            name="chat",
            instructions=instructions.to_chat(
                await voice.async_persona(recipient_id),
                [f"{turn.speaker}: {turn.text[:LONGEST_ANSWER]}" for turn in turns],
                text,
                f"{dt_util.now():%A %Y-%m-%d %H:%M}",
                may_act,
            ),
            tools=[tool] if may_act else [],
        )
        try:
            answer = (await model.async_ask(request))["text"][:LONGEST_ANSWER]
        except ModelError:
            answer = ""
        return promise or answer or voice.styled(_NO_ANSWER(language), recipient_id)
