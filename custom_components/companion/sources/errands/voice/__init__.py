"""Sentences and a tool that have something looked into."""

from contextlib import suppress

from ....assist.caller import Caller
from ....assist.grammar.sentence import Request, Sentence
from ....assist.notices.answers import async_faults
from ....assist.voice import ADDS, Tool, Voice, required
from ....runtime.protocols import ERRANDS
from ....text.errors import InputError
from ....text.patterns import pattern

_SERVER_FAULT = pattern(
    r"(?=.*(?:さーば|\bservers?\b))"
    "(?=.*(?:落ち|遅|重い|止ま|原因|えらー|つなが|繋が|状態|ろぐ|容量|でぃすく|おかし"
    "|down|slow|crash|error|wrong|fail|respond|outage|disk|logs))"
    "(?:.*(?:調べ|しらべ|調査し|確認し|ちぇっくし|見)(?:て|といて)"
    "(?:おいて|みて|ください|ほしい|くれる)*$"
    "|(?:(?:please|can you|could you) )*(?:investigate|look into|find out|check) )"
)


async def _async_investigate(caller: Caller, question: str) -> str:
    """Start an errand or, where the caller may not, say what is already known."""
    if caller.may_act:
        with suppress(InputError):
            return await caller.household[ERRANDS].async_investigate(
                question, caller.recipient_id, caller.language
            )
    return await async_faults(caller)


def errand(sentence: Sentence, _tokens: object = None) -> Request:
    """Have something looked into."""
    return Request(_async_investigate, question=sentence.utterance.raw)


def _read_server_fault(sentence: Sentence) -> Request | None:
    named = "さーば" in sentence.text or "server" in sentence.text
    return errand(sentence) if named and _SERVER_FAULT.match(sentence.text) else None


_TOOL = Tool(
    "Look into something in the house in the background, and report later.",
    _async_investigate,
    required("question", "What to find out"),
    effect=ADDS,
)
VOICE = Voice(
    __name__, tools={"investigate": _TOOL}, after_frames=(_read_server_fault,)
)
