"""Sentences and tools that answer a question, or ask what came of one."""

from ..voice import Tool, Voice, optional
from . import confirming, sentences

# A model is given no way to answer for a person.
_TOOLS = {
    "get_medicine": Tool(
        "When medicine was last confirmed. Unconfirmed does not mean not taken.",
        confirming.async_last_dose,
        optional("name", "Whose; leave it out for the speaker's"),
    ),
}

VOICE = Voice(
    __name__,
    topic="confirmed medicine",
    tools=_TOOLS,
    priority=2,
    before_frames=(sentences.read,),
    after_frames=(sentences.read_heard,),
    cues=sentences.CUES,
)
