"""The last try: a sentence that is about a subject of ours, whatever else is in it.

Since words go unread, a hunch only gives an answer that names what it is about, says
what Companion cannot do, or asks before a change.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ...text.patterns import pattern
from ...text.times import TimeError
from ...text.tokens import Token, fold
from ..voice import Reader, Voice
from .clauses import Clause, clauses_of, main_clauses
from .sentence import Request, Sentence
from .spotting import implied, particulars, spot
from .utterance import Utterance

_REMEMBERED = 16
# Lists, media, knowledge and advice are Home Assistant's or the agent's.
_FOREIGN = pattern(
    "りすと|たいまー|あらーむ|目覚まし|注文(?!って|[のは、]|もう)|[曲歌]|音楽|映画|どらま|番組|にゅーす"
    "|れしぴ"
    "|どうして(?![るたいも])|どうやって(?:でき|消|作|直)|いくら|どんな話"
    "|なんで(?![すしも])|なぜ|意味|英語|漢字|由来|季語|俳句|ことわざ|仕組み|時代|つづり|どこの国|発明|歴史|作り方|(?<!間)違い"
    "|しーん[にを]|おすすめ|こつ|(?<![くす]ごみ)って(?:何|なに|なん)(?:ですか|なの)?$|とは(?:何|なに|$)|について"
    "|何から"
    r"|\b(?:list|timer|alarm|order|play|song|music|movie|news|recipe|why|mean|means"
    r"|invented|how (?:does|to|do (?!i|we))|joke)\b"
)
_TO_SAY = pattern(
    "^(?!.*(?:って|よう|(?<!っ)と)(?:言|送|お願)|.*(?:[時半分]に|たら|(?<![順番めん的])[にへ].*(?:言|送)))"
    ".*(?:言って|送って|見せて|まとめて|挙げて|(?:予報|よほう)やって|読み上げて|お願い|おねがい|頼む|よろしく)"
    "|(?i:let (?:me|us) know|remind me,? (?:what|when|which))"
)
# 「寝る前に縛るから回収日教えて」 sets no reminder.
_TELL_ME_NOW = pattern(
    r"(?!.*(?:[\d一二三四五六七八九十]時|\d分|毎|たら|に伝|に教)).*(?:から|ので|けど)[^に]*"
    "(?:天気|気温|予報|確率|[収回][集収]日|の日|曜日|ゴミ|ごみ)を?(?:教え|おしえ)て"
)
# These subjects speak of every other, and 「…も？」 and 「…と予定」 of two.
_NOT_TO_CLAIM = pattern(
    r"りまいん|通知|知らせ|あらーむ|やつ|誰|部屋(?!干)|留守|伝言|当番(?:は|って(?!言))|予定[とや]|[とや]予定|も\W*$"
)
_FAVOUR = pattern(
    "教え|おしえ|知らせ|言って|もらえ|くれ(?!る[のん])|いただけ|でき|願|りまいん|ほしい"
    r"|\b(?:you|remind|tell|let)\b"
)


def asks(sentence: Sentence) -> bool:
    """Tell whether a sentence puts a question, and orders nothing."""
    clauses = clauses_of(sentence.utterance.raw)
    return any(x.asks for x in clauses) and not any(x.orders for x in clauses)


def inquires(sentence: Sentence) -> bool:
    """Tell whether it asks, or its only order is to say something: 「全部言って」."""
    clauses = clauses_of(sentence.utterance.raw)
    orders = [bool(_TO_SAY.search(each.text)) for each in clauses if each.orders]
    return all(orders) and bool(orders or any(each.asks for each in clauses))


def wants_to_know(sentence: Sentence) -> bool:
    """Tell whether it asks for an answer now, and for no favour."""
    said = (x for x in clauses_of(sentence.utterance.raw)[::-1] if x.is_whole)
    plainly = (
        asks(sentence)
        and next(said, Clause("")).asks
        and not _FAVOUR.search(sentence.text)
    )
    return plainly or bool(_TELL_ME_NOW.match(sentence.utterance.raw))


def states(sentence: Sentence) -> bool:
    """Tell whether it is no question, or only ends in the の of 「いないの」."""
    plain = sentence.anew(sentence.utterance.raw.rstrip("。").removesuffix("の"))
    return not any(x.asks for x in clauses_of(plain.utterance.raw)[-1:])


def asked_about(sentence: Sentence) -> list[Token]:
    """Return its words, less an aside's days and names where it has others."""
    tokens, start, aside = spot(sentence), 0, []
    clauses = clauses_of(sentence.utterance.raw)
    for clause in clauses if not all(each.is_aside for each in clauses) else ():
        end = start + len(Utterance(clause.text).text)
        aside += [x for x in tokens if clause.is_aside and start <= x.start < end]
        start = end + sentence.text.startswith(" ", end)
    kept = implied([x for x in tokens if x not in aside], aside, sentence.text)
    return [x for x in tokens if x in kept or x not in particulars(aside)]


class Claim(NamedTuple):
    """A subject, its reader, and the words by which it claims a question."""

    voice: Voice
    read: Reader
    words: str


class Hunches:
    """Every voice's hunches, in the order in which they are tried."""

    def __init__(self, voices: Sequence[Voice]) -> None:
        self._readers = [
            (pattern(cue), read)
            for voice in voices
            for cue, read in voice.hunches.items()
        ]
        self._claims = [
            (pattern(cue), read, voice)
            for voice in voices
            for cue, read in voice.claims.items()
        ]
        # Each sentence is looked at several times.
        self.near = lru_cache(_REMEMBERED)(self._near)

    def claims(self, raw: str) -> list[Claim]:
        """Return the subjects that a question speaks of, the last first.

        The last word is the verb, which tells best what is asked.
        """
        clauses, main = clauses_of(raw), main_clauses(raw)
        if _NOT_TO_CLAIM.search(fold("".join(x.text for x in main))):
            return []
        text = fold(raw)
        is_main = [each in main for each in clauses for _ in each.text]
        found = [
            (-x.end(), x.start(), Claim(voice, read, x[0]))
            for cue, read, voice in self._claims
            for x in cue.finditer(text)
            if is_main[x.end() - 1]
        ]
        return [each[2] for each in sorted(found, key=lambda each: each[:2])]

    def _near(self, text: str) -> list[Reader]:
        """Return the readers whose telling words are in a sentence."""
        folded = fold(text).replace("'", "").replace("’", "")
        near = [read for cue, read in self._readers if cue.search(folded)]
        return [] if near and _FOREIGN.search(folded) else near


def first_hunch(readers: Iterable[Reader], sentence: Sentence) -> Request | None:
    """Return what the first of some readers makes of a sentence."""
    with suppress(TimeError):
        return next(filter(None, (read(sentence) for read in readers)), None)
    return None
