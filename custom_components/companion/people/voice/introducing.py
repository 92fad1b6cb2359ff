"""Reading 「私はパパです」."""

from ...assist.grammar.sentence import Request, Sentence
from ...text.patterns import pattern
from . import answers
from .addressing import ME, lookup, names_at

CUES = "です$|だよ$|と(?:申し|言い|いい)ます|^(?:i am|im|this is) "

_I_AM = pattern(f"(?:(?:{ME})[はが]?|こちら)(?![a-z ])|(?:i am|im|this is) |")
_END = pattern(
    "(?:です|だよ|と(?:申し|言い|いい)ます)(?:よろしく(?:お願いします|ね)?)?"
)


def read(sentence: Sentence) -> Request | None:
    """Return the request of someone who gives the name of one of the household."""
    text = sentence.text
    if sentence.is_question(()) or not (i_am := _I_AM.match(text, sentence.opening())):
        return None
    for (name, *others), _, end in names_at(sentence, i_am.end()):
        whole = _END.fullmatch(text, end) or (i_am[0] and end == len(text))
        person = sentence.household.people.get(lookup(sentence, name))
        if whole and person and not others:
            return Request(answers.async_introduce, person=person)
    return None
