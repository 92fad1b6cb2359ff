"""Finds where a Japanese message begins and ends. All else must be its envelope."""

from collections.abc import Iterator
from typing import NamedTuple

from ...assist.grammar.sentence import Sentence
from ...text.patterns import pattern
from .addressing import is_me
from .envelope_ja import UNSAID, Envelope, grown, is_paused, to_a_stranger, verb_at
from .telling import as_message

# Matched as it was written, since the ト of プレゼント quotes nothing. Nor does the と
# of こと, ずっと, ありがと or ちゃんと.
_TO = "(?<![あこっが])(?<!ちゃん)(?<!きちん)(?<!っ[くかきそ]り)と"
_LINK = pattern(
    f"(?P<quote>って言いたい(?:から|ので|んだけど)|(?:って|{_TO})(?:いう)?(?:(?:こと|の)を?)?|(?<=[るた])のを)も?"
    "|(?P<so>ように?)(?:と|って)?|(?P<subject>の?こと|旨)[をも]?"
    "|(?P<whether>(?<!何)か(?:どうか)?)(?:って|[をもと])?"
)
# With nothing after it, a link may be the message's own end: 「傘持って」, 「あと」.
_LAST_LINK = pattern(
    "(?:(?<=[てでねよるただすけろいうくんなー])|(?<=[ァ-ヶ]))って|(?<=[てねよいに])と"
)
_A_PHRASE = 4
QUOTED = ("quote", "marks", "so", "whether")
_ENDS_IN_A_RETURN = ("ら", "時", "とき", "時に", "ときに", "たいみんぐで", "次第")


class Cut(NamedTuple):
    """A message's stretch and its envelope."""

    start: int
    end: int
    # What closes it: a group of `_LINK`, marks, a pause, the verb, or else the end.
    link: str
    envelope: Envelope
    # Whether 「パパに伝言、」 or 「パパへ、」 leads up to it.
    is_announced: bool = False

    def words(self, sentence: Sentence) -> str:
        """Return the message as it was written, with its question mark."""
        utterance = sentence.utterance
        if not (words := utterance.spelling(self.start, self.end)):
            return ""
        first, last = utterance.raw_span(self.start, self.end)
        phrases = utterance.raw[first:last].split()
        # A space between phrases is meant, unlike a recogniser's between words.
        if phrases[1:] and min(map(len, phrases)) >= _A_PHRASE:
            words = " ".join(phrases)
        asks = utterance.raw[last:].lstrip("」").startswith("?")
        return as_message(words.lstrip("ー") + "?" * asks)


def cut(sentence: Sentence, start: int) -> Cut | None:
    """Return the reading that leaves the least to the message."""
    heads, end = [*grown(sentence, Envelope(start))], len(sentence.text)
    if not heads[1:] and (stranger := to_a_stranger(sentence, start)):
        heads += grown(sentence, stranger)
    if (whole := heads[-1]).verb and whole.end == end:
        return Cut(end, end, "end", whole)
    unquoted: list[Cut] = []
    # In 「ママに電話してってパパに伝えて」, the first name is part of the message.
    for head in (x for x in reversed(heads) if _may_open(sentence, x)):
        is_letter = head.to and sentence.text.endswith("へ", 0, head.end)
        announces = bool(head.verb or (is_letter and is_paused(sentence, head.end)))
        for each in _closed(sentence, head):
            if each.link != "verb":
                return each._replace(is_announced=announces)
            unquoted.append(each)
        if announces and not unquoted:
            return Cut(head.end, end, "end", head._replace(end=end), is_announced=True)
    if unquoted:
        return unquoted[0]
    # A recogniser leaves out the pause of 「パパに伝言、鍵はポストの中」.
    is_unpaused = whole.verb and whole.to
    return Cut(whole.end, end, "end", whole._replace(end=end)) if is_unpaused else None


def _may_open(sentence: Sentence, head: Envelope) -> bool:
    """Tell whether a message can follow these words, and they are no part of it."""
    if head.verb:
        is_quoted = sentence.text.startswith("って", head.end)
        return is_paused(sentence, head.end) and not is_quoted
    if head.awaited is None:
        return True
    if head.to:
        # 「パパに、帰ったらお風呂洗ってって伝えて」 is passed on now, as it stands.
        return not sentence.text.endswith(_ENDS_IN_A_RETURN, 0, head.end)
    return not (head.awaited == UNSAID or any(map(is_me, head.awaited)))


def _closed(sentence: Sentence, head: Envelope) -> Iterator[Cut]:
    """Yield each way in which the rest of the envelope closes a message."""
    text, utterance = sentence.text, sentence.utterance
    for end in range(head.end + 1, len(text) + 1):
        if utterance.is_quoted(end):
            continue
        said = _LINK.match(utterance.written, end)
        ways = [(said.lastgroup or "", said.end())] if said else []
        if utterance.is_quoted(end - 1) and utterance.is_quoted(head.end):
            ways.append(("marks", end))
        elif end < len(text) and is_paused(sentence, end):
            ways.append(("pause", end))
        elif not head.verb and verb_at(text, end):
            ways.append(("verb", end))
        for link, place in ways:
            *_, tail = grown(sentence, head._replace(end=place))
            if _closes(sentence, head, Cut(head.end, end, link, tail)):
                stop = said.end("so") if said and link == "so" else end
                yield Cut(head.end, stop, link, tail)


def _closes(sentence: Sentence, head: Envelope, found: Cut) -> bool:
    link, tail = found.link, found.envelope
    has_verb, has_name = tail.verb is not head.verb, tail.to != head.to
    if link == "whether":
        return (
            tail.sort == "asks"
            and is_paused(sentence, tail.end)
            and (has_verb or tail.end == len(sentence.text))
        )
    if tail.end < len(sentence.text):
        # An afterthought may follow.
        return has_verb and link in QUOTED and is_paused(sentence, tail.end)
    if has_verb or link == "marks" or (has_name and link != "subject"):
        return True
    if link == "pause":
        return sentence.text.endswith("以上")
    end = _LINK.match(sentence.utterance.written, found.end)
    place = end.end("so") if end and link == "so" else found.end
    return bool(_LAST_LINK.match(sentence.utterance.written, place)) or (
        link == "quote" and is_paused(sentence, found.end)
    )
