"""Answering, in character, what is not one of the household's own sentences."""

from itertools import pairwise
import time
from typing import TYPE_CHECKING, Any

from homeassistant.util import dt as dt_util

from ..runtime.conversations import CONVERSATIONS, ChatLine
from ..runtime.household import Household
from ..runtime.late import LateModule, async_load
from ..runtime.model import MODEL, TOOLBOX, WORDING, ModelError, Request, Tool
from ..runtime.protocols import ERRANDS
from ..text.language import Language, Phrase
from ..text.prompting import slot_name

if TYPE_CHECKING:
    from . import instructions
else:
    instructions = LateModule(__package__, "instructions")


LONGEST_TURN = 4000
SAME_SUBJECT_SECONDS = 120

_NO_ANSWER = Phrase(
    ja="ごめんなさい、いまはうまく考えられません。少ししてからまた話しかけてください。",
    en="Sorry, I cannot think just now. Please talk to me again in a while.",
)
_REFUSED = Phrase(
    ja="ごめんなさい、そのことにはお答えできません。",
    en="Sorry, that is something I will not answer.",
)
_UNSURE = Phrase(
    ja="ごめんなさい、それは確かな答えがありません。",
    en="Sorry, I have no answer to that which I am sure of.",
)


class Chat:
    """Offered as `CHAT`. What a tool did is told in the tool's own words."""

    def __init__(self, household: Household) -> None:
        self._household = household

    async def async_chat(
        self,
        text: str,
        language: Language,
        recipient_id: str,
        *,
        may_act: bool,
        member_id: str | None = None,
    ) -> str | None:
        """Answer in the recipient's character, or return None if there is no model."""
        household = self._household
        if not household[MODEL].chosen:
            return None
        promise: str | None = None

        async def investigate(_arguments: dict[str, Any]) -> dict[str, Any]:
            nonlocal promise
            promise = promise or await household[ERRANDS].async_investigate(
                text, recipient_id, language
            )
            return {"started": True}

        tool = Tool(
            "investigate",
            "Looks into the person's message in the background and reports later.",
            investigate,
        )
        make = household.get(TOOLBOX)
        # A tool's question is answered in the language of the message. "ok" has none.
        used = "en" if text.isascii() and " " in text else language
        box = make and make(recipient_id, used, may_act=may_act, member_id=member_id)
        # An errand is given the person's own words, and never the model's.
        tools = [x for x in (box.tools if box else ()) if x.name != tool.name]
        answer = await self._async_answer(text, recipient_id, tools + [tool] * may_act)
        done = filter(None, [promise, box.report() if box else None])
        return "\n".join(done) or answer

    async def _async_answer(
        self, text: str, recipient_id: str, tools: list[Tool]
    ) -> str:
        household = self._household
        wording = household[WORDING]
        recent = household[CONVERSATIONS].turns(recipient_id)
        turns = {
            slot_name(index): turn
            for index, turn in enumerate(recent)
            if len(turn.text) <= LONGEST_TURN
        }
        # Said again, an earlier answer would tell of a change that was not made now.
        answers = [y for x, y in pairwise(recent) if _is_answer(x, y)]
        slots = {
            name: turn.text
            for name, turn in turns.items()
            if turn.speaker != "person" and turn not in answers
        }
        await async_load(instructions)
        request = Request(
            name="chat",
            instructions=instructions.to_chat(
                await wording.async_persona(recipient_id),
                turns,
                slots,
                text,
                f"{dt_util.now():%A %Y-%m-%d %H:%M}",
                errands=any(each.name == "investigate" for each in tools),
            ),
            tools=tools,
        )
        try:
            reply = (await household[MODEL].async_ask(request))["text"]
        except ModelError as err:
            apology = _REFUSED if err.reason == "refusal" else _NO_ANSWER
            return wording.styled(apology(household.language), recipient_id)
        # 「もっと飲んでいい？」 is about whatever came just before it.
        asked = " ".join([*(x.text for x in recent[-3:] if _is_fresh(x)), text])
        answer = await wording.async_screened(reply, slots, asked)
        if 0 < len(answer) <= LONGEST_TURN:
            return answer
        return wording.styled(_UNSURE(household.language), recipient_id)


def _is_answer(before: ChatLine, turn: ChatLine) -> bool:
    return (before.speaker, turn.speaker) == ("person", "companion")


def _is_fresh(turn: ChatLine) -> bool:
    return time.time() - turn.at < SAME_SUBJECT_SECONDS
