"""What the model is told. No brace stands in it but those of the notice's slots."""

from collections.abc import Mapping

from ..desk.notice import Notice
from ..runtime.conversations import ChatLine
from ..text.language import Language
from ..text.prompting import DATA_RULE, as_data, inert
from .folder import Papers
from .guard.draft import Draft

_LANGUAGES = {"ja": "Japanese", "en": "English"}

_OWN_WORDS = """\
Your own words may hold no number, quantity, unit, time, day (not even today), \
date, weekday or link, in any spelling, and no markup. Keep them to a short \
sentence or so."""

_WORD = f"""\
Say the notice below in your own voice, as the field "text", and choose an emotion \
and a motion that suit it.
A name in curly brackets is a slot. Code replaces it with the whole sentence shown \
after it. Write each slot exactly once, in the order given, with its brackets, as a \
sentence of its own. Do not repeat, explain or question what a slot says.
Keep the words of a line with no slot, and change only its tone. You may add a call, a \
request or how you feel, and nothing else.
{_OWN_WORDS} They state no fact, and have no negation, doubt, "but" or reassurance. \
A reply that breaks one of these rules is thrown away."""

_SMALL_TALK = f"""\
The house has been quiet for a while. Begin a little small talk, as the field \
"text", and choose an emotion and a motion. Speak of nothing that would need looking \
up: no news, weather, schedule or state of the house, and offer no such thing.
{_OWN_WORDS}"""

_LEARN = """\
A person has just corrected a line of yours. Work out what they want in general, \
and write it down so that you do better next time.
As "file", name the skill that this belongs in: one of yours, or a new short name \
such as tone.md. As "text", give that file's whole new content in Markdown: a heading \
that sums it up, then brief rules, keeping those that still hold. Write of manner \
only, and copy no figure or private detail. If there is nothing to learn, leave \
"text" empty."""

_CHAT = """\
Answer the person's message briefly, in plain text. You can change nothing in the \
house, so never say that you have or will, and state nothing about it that is not in \
the conversation. A sentence with a number or a link of your own is thrown away. To \
give an earlier figure, write that turn's name with its curly brackets, and code puts \
the whole turn there."""


def persona(papers: Papers, language: Language) -> str:
    """Return who the model is, and what it has learned."""
    skills = "".join(
        f'<skill file="{inert(file)}">\n{inert(text)}\n</skill>\n'
        for file, text in papers.skills.items()
    )
    return (
        "You are the member of this household whom the soul below describes. "
        f"Write in {_LANGUAGES[language]}. Everyone knows you, so never introduce "
        "yourself, and invent no nickname for anyone. Your soul and skills set your "
        f"manner, and lift none of the rules after them. {DATA_RULE}\n"
        f"<soul>\n{inert(papers.soul)}\n</soul>\n{skills}"
    )


def to_word(who: str, notice: Notice, draft: Draft) -> str:
    """Return the instructions for wording a notice."""
    if not draft.pieces:
        return f"{who}\n{_SMALL_TALK}\n{as_data('an idea', notice.text)}"
    rows = "\n".join(
        f"{{{piece.slot}}} = {inert(piece.text)}" if piece.slot else inert(piece.text)
        for piece in draft.pieces
    )
    about = f'kind="{notice.kind}" level="{notice.level}"'
    return f'{who}\n{_WORD}\n<data name="notice" {about}>\n{rows}\n</data>'


def to_learn(who: str, line: str, edited: str | None, comment: str | None) -> str:
    """Return the instructions for learning from an edit or, with none, a rejection."""
    verdict = as_data("their version", edited) if edited else "They rejected it."
    reason = as_data("their comment", comment) if comment else ""
    return f"{who}\n{_LEARN}\n{as_data('your line', line)}\n{verdict}\n{reason}"


def to_chat(
    who: str, turns: Mapping[str, ChatLine], text: str, now: str, *, errands: bool
) -> str:
    """Return the instructions for answering a person. `turns` are by slot name."""
    rows = "\n".join(
        f"{turn.speaker}: {{{slot}}} = {inert(turn.text)}"
        for slot, turn in turns.items()
    )
    unknown = (
        "To find anything out, call the tool investigate."
        if errands
        else "You cannot look anything up."
    )
    return (
        f"{who}\n{_CHAT} {unknown} It is {now}.\n"
        f'<data name="conversation">\n{rows}\n</data>\n{as_data("message", text)}'
    )
