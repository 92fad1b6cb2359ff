"""Sentences and a tool about the open faults, which the desk keeps."""

from ....assist.grammar.sentence import Request, Sentence
from ....assist.notices.answers import async_faults
from ....assist.voice import Tool, Voice, optional
from ....text.tokens import Token, values_of
from . import hunches


def faults(_sentence: Sentence, tokens: list[Token]) -> Request:
    """Ask for the open faults."""
    return Request(async_faults, name=next(iter(values_of(tokens, "SUBJECT")), None))


_TOOL = Tool(
    "The faults of servers and devices that are still open.",
    async_faults,
    optional("name", "The name of one fault; leave it out for all"),
)
# "Check the server's state" starts an errand, so this comes after it.
VOICE = Voice(
    __name__,
    tools={"get_faults": _TOOL},
    priority=-1,
    self_contained=(async_faults,),
    after_frames=(hunches.read_all_well,),
    cues="機[械器]|家電|設備|せんさー|ろぼ[っほ]|すぴーかー|故障|不具合|working",
    hunches=hunches.HUNCHES,
    reads=(hunches.async_trouble, hunches.async_as_far_as_known),
)
