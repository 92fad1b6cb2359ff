"""The hunches about people, in the order in which they are tried."""

from ...assist.grammar.sentence import Request, Sentence
from ...assist.voice import Reader
from ...text.language import Phrase
from ...text.patterns import pattern
from . import asking_after, away_hunches, greetings, message_hunches
from .addressing import is_me, names_in

_NOT_SEEN = pattern(
    "が?.{0,6}(?:出[た掛か]|着い|起き|寝|動|倒れ|転|帰ってこな|帰らな|終わ)"
    "| (?:leaves|wakes|gets (?:up|to)|falls|goes|doesnt)"
)
_ONLY_RETURNS = Phrase(
    ja="それは、ここではわかりません。お知らせできるのは、家に帰ってきたときだけです。",
    en="I cannot see that from here. I can only tell when someone comes home.",
)


def _watching(sentence: Sentence) -> Request | None:
    """Say that 「パパが会社を出たら教えて」 cannot be done."""
    named = (x for x in names_in(sentence) if not is_me(x.names[0]))
    unseen = any(_NOT_SEEN.match(sentence.text, each.end) for each in named)
    return Request(greetings.async_reply, phrase=_ONLY_RETURNS) if unseen else None


def _in_a_family(read: Reader) -> Reader:
    return lambda sentence: read(sentence) if any(sentence.household.people) else None


HUNCHES = {
    cue: _in_a_family(read)
    for cue, read in {
        **message_hunches.HUNCHES,
        **greetings.BACK,
        **away_hunches.HUNCHES,
        asking_after.CUES: asking_after.read,
        "[ただ]ら.{0,8}(?:教え|知らせ|連絡し|通知し)"
        r"|(?:tell me|let me know|notify me) (?:when|if)": _watching,
        **greetings.HUNCHES,
    }.items()
}
