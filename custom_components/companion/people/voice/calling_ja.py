"""Reading 「花子を呼んで」 and 「太郎を起こして」 as messages."""

from ...assist.grammar.sentence import Request, Sentence
from ...text.patterns import pattern
from .addressing import is_me, names_at
from .telling import message_request
from .timing_ja import REASON

CUES = "[呼よ]んで|起こし"

_CALLS = pattern("[呼よ]んで(?:きて)?|(?P<wakes>起こして(?:きて|あげて)?)")
_CALLED_TO = pattern("を?(?:(.{0,2}(?:ごはん|ご飯|おやつ|風呂|食))に)?")


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「ごはんだからパパを呼んで」."""
    text, spelling = sentence.text, sentence.utterance.spelling
    if not (verb := _CALLS.search(text)):
        return None
    if sentence.only(verb.end(), None, ()) is None:
        # 「パパを呼んで、ごはんだから」
        why = spelling(verb.end(), len(text))
        turned = f"{why}、{spelling(0, verb.end())}"
        return (
            read(sentence.anew(turned))
            if why.endswith("から") and not _CALLS.search(why)
            else None
        )
    reason = REASON.search(text, 0, verb.start())
    start = reason.end() if reason else sentence.opening()
    why = spelling(sentence.opening(), start)
    for who in names_at(sentence, start):
        said = _CALLED_TO.fullmatch(text, who.end, verb.start())
        if said and not (verb["wakes"] and (reason or any(map(is_me, who.names)))):
            what = spelling(*said.span(1)) + "だよ" if said[1] else ""
            words = filter(None, (why, what, "起きて" if verb["wakes"] else "来て"))
            return message_request(sentence, who.names, "、".join(words), None)
    return None
