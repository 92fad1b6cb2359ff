"""Making a line of a model's reply, or refusing it.

No pattern sees more than `LONGEST_ADDITION` characters at a time, so the work grows
only as the reply does.
"""

from collections.abc import Mapping
import re

from ...text.prompting import slot_name
from ..joining import joined
from .subjects import figures, is_delicate, seeks_a_go_ahead
from .words import (
    Objection,
    about_the_home,
    advises,
    asks_of_the_home,
    assents,
    claims_to_act,
    figure_in,
    keywords,
    objection_to,
    sounds_done,
    states,
)

LONGEST_ADDITION = 200
LONGEST_ANSWER = 4000
LINE_SLOT = f"{{{slot_name(0)}}}"

_SLOT = r"\{(\w{1,12})\}"
_SENTENCE = r"(?s).+?(?:[。！？\n]+|[.!?]+(?:\s+|$)|$)"
# What turns the sentence before it into a question, a condition or a mere quotation.
_HANGS_ON = (
    r"[\s。.!！、,…」』）)]*(?:[?？]|(?:だ|です)?っけ|(?:です|なの|の)?か(?:な|しら|どうか|\W|$)"
    r"|だった|でした|と(?:いう|言|思|[はか]|した|すれ)|って(?:いう|言|思|の)|なんて|わけ|より|まで"
    r"|の?[前後]|[はがを](?![いんじやっ])|(?i:or)\b|(?:では|じゃ)(?:な[いくか]|ありま))"
)
# A slot is a whole sentence, and needs no second ending.
_SECOND_ENDING = r"^(?:(?:なん)?(?:だ|です)(?:って|よ|ね)*(?!\w))?[\s。.!！、,]*"
# What would make the sentence after it one about something else, or negative.
_LEADS_IN = r"(?:(?<![あるたい])の|[-－—–−])\s*$"


class RefusedError(Exception):
    """A reply may not be used."""

    def __init__(self, objection: Objection) -> None:
        super().__init__(objection)
        self.objection = objection


def around(reply: str, line: str) -> str:
    """Return a line, whole, with the call or feeling that a reply puts around it."""
    before, slot, after = reply.strip().partition(LINE_SLOT)
    if not slot:
        raise RefusedError("missing_slot")
    own = f"{before}。 {after}"
    _check_shape(own)
    if objection := objection_to(own):
        raise RefusedError(objection)
    if re.match(_HANGS_ON, after) or re.search(_LEADS_IN, before):
        raise RefusedError("reversal")
    if advises(own) or is_delicate(own) or keywords(own) & keywords(line):
        raise RefusedError("advice")
    if states(f"{before}。 {_trimmed(after)}") or claims_to_act(own):
        raise RefusedError("statement")
    return joined(before, line, _trimmed(after))


def small_talk(reply: str) -> str:
    """Return a reply that stands alone, and tells of nothing that could be wrong."""
    _check_shape(reply := reply.strip())
    if not re.search(r"\w", reply):
        raise RefusedError("empty")
    if objection := objection_to(reply, beside_facts=False):
        raise RefusedError(objection)
    if is_delicate(reply) or about_the_home(reply) or claims_to_act(reply):
        raise RefusedError("statement")
    return reply


def for_review(reply: str, line: str) -> str:
    """Return a draft that a person will read. Its figures must be the line's."""
    if len(reply) > LONGEST_ADDITION + 2 * len(line):
        raise RefusedError("too_long")
    before, slot, after = reply.strip().partition(LINE_SLOT)
    if re.search("[{}｛｝]", before + after):
        raise RefusedError("unknown_slot")
    if not (draft := joined(before, line, _trimmed(after)) if slot else before):
        raise RefusedError("empty")
    if figures(draft) != figures(line):
        raise RefusedError("number")
    return draft


def screened(
    reply: str, slots: Mapping[str, str], asked: str, *, only_slots: bool = False
) -> str:
    """Return an answer with its slots filled, less what the model may not say itself.

    Beside a slot, or `asked` of the home or for a go-ahead, it may state and advise
    nothing.
    """
    parts = re.split(_SLOT, reply)
    own, names = parts[::2], parts[1::2]
    facts = [slots[name] for name in dict.fromkeys(names) if name in slots]
    too_long = sum(map(len, own)) > LONGEST_ANSWER
    if only_slots or too_long or any(map(is_delicate, facts)):
        return joined(*facts)
    strict = bool(names) or is_delicate(asked) or asks_of_the_home(asked)
    strict = strict or seeks_a_go_ahead(asked)
    kept: list[str] = []
    unsaid = dict(slots)
    for index, words in enumerate(own):
        sentences = re.findall(_SENTENCE, words)
        if index and sentences:
            first = sentences[0][: LONGEST_ADDITION + 1]
            sentences[0] = "" if re.match(_HANGS_ON, first) else _trimmed(first)
        name = names[index] if index < len(names) else None
        if name and sentences and re.search(_LEADS_IN, sentences[-1][-20:]):
            sentences.pop()
        sentences = [each for each in sentences if len(each) <= LONGEST_ADDITION]
        # Its "all right!" would promise as much as the sentence that is dropped.
        if any(map(claims_to_act if facts else sounds_done, sentences)):
            return joined(*facts)
        said = "".join(each for each in sentences if _may_say(each, strict))
        kept += [said, unsaid.pop(name or "", "")]
    text = joined(*kept)
    return text if re.search(r"\w", text) else ""


def _may_say(sentence: str, strict: bool) -> bool:
    if re.search("[{}｛｝]", sentence) or is_delicate(sentence):
        return False
    if not strict:
        return not (figure_in(sentence) or about_the_home(sentence))
    return not any(each(sentence) for each in (objection_to, states, advises, assents))


def _check_shape(own: str) -> None:
    if len(own) > LONGEST_ADDITION:
        raise RefusedError("too_long")
    if re.search("[{}｛｝]", own):
        raise RefusedError("unknown_slot")


def _trimmed(after: str) -> str:
    return re.sub(_SECOND_ENDING, "", after, count=1)
