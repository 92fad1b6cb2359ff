"""Reads one wording of a sentence: word for word, without its asides, or by gist."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from ...runtime.household import Household
from ...text.language import Language
from ...text.patterns import pattern
from ...text.times import TimeError
from ...text.tokens import Meaning
from ..several import async_answer_each, async_each
from ..situation import Situation
from ..voice import Reader, Voice
from .asides import MOST_CLAUSES, cores_of
from .clauses import Clause, clauses_of
from .cues import Cues
from .doubts import async_confirm_words, async_name_doubt
from .frames import load_frames, read_frame
from .gists import Gist, Gists
from .lexicon import Lexicon
from .sentence import Request, Sentence
from .utterance import Utterance

type Understood = tuple[Request, Language]

_REMEMBERED = 128
# "Don't remind me" asks for a change, but "don't cancel it" asks for none.
_NEGATION = pattern(
    "(?<!通知|うち|らせ|んど|んす|かけ|かに|だー)(?<![はもをう])[はもを]?しな(?:いで"
    "|くて)"
    "(?!も?いいから)"
    "|わけ(?:じゃ|では)な|ても?いいのか"
    # An order that is taken back in the same breath.
    "|[てで].*(?:思ったけど(?:やめ|いい|やっぱ)[ぁ-ん]*|のは(?:うそ|嘘|冗談)[ぁ-ん]*)$"
    "|[^っ]て(?:あ|いや|やっぱり?)+(?:やめとく|やめた|いいや)$|."
    " (?:never ?mind|scratch that)$"
    r"|\b(?:dont|do not|no)(?: (?:need|want|have)(?: you)? to)? (?:cancel|delete|remove"
    r"|clear|erase|drop|scrap|get rid|stop|pause|suspend|disable|turn|switch|shut|mute"
    r"|silence|change|move|set|add|snooze|resume|be|keep|put|forget|acknowledge)\b"
)
_AND_ALSO = pattern(r"^(?:あと(?![0-9何ど])|それと|それから|(?i:and|also)\b)[、, ]*")


class _Glance(NamedTuple):
    """What a first look at a sentence finds."""

    utterance: Utterance
    has_cues: bool
    gists: list[Gist]


class Readers:
    """Every voice's words, readers and gists. Making it blocks."""

    def __init__(self, voices: Sequence[Voice]) -> None:
        self._voices = voices
        packages = tuple(each.package for each in voices)
        nouns = {kind for each in voices for kind in each.nouns}
        languages: tuple[Language, ...] = ("ja", "en")
        self.lexicons = {x: Lexicon(x, packages, nouns) for x in languages}
        frames = {each: load_frames(each.package) for each in voices}
        self.all: list[Reader] = [
            *(read for each in voices for read in each.before_frames),
            partial(read_frame, frames),
            *(read for each in voices for read in each.after_frames),
        ]
        self._changes = {x for each in voices for x in each.changes}
        self._self_contained = {x for each in voices for x in each.self_contained}
        self._reported = {x for each in voices for x in each.reported}
        # The abilities that only answer, and whose they are.
        self.subjects = {x: each for each in voices for x in each.harmless()}
        self.gists = Gists(packages)
        self.cues = Cues(self.lexicons.values(), frames)
        # A household says the same things to its lights every day.
        self.glance = lru_cache(_REMEMBERED)(self._look_for_cues)

    def set_names(self, household: Household) -> None:
        """Read the household's names anew."""
        words: dict[str, Meaning] = {
            Utterance(name).text: ((kind, name),)
            for each in reversed(self._voices)
            for kind, names in each.names(household).items()
            for name in names
        }
        self.cues.set_names(words)
        self.glance.cache_clear()
        for lexicon in self.lexicons.values():
            lexicon.set_names(words)

    def _look_for_cues(self, text: str) -> _Glance | None:
        utterance = Utterance(text)
        has_cues = self.cues.are_in(utterance.text)
        gists = self.gists.near(utterance.text)
        return _Glance(utterance, has_cues, gists) if has_cues or gists else None

    def sentence(self, text: str, situation: Situation) -> Sentence:
        """Return some words, to be read in the language that they are written in."""
        utterance = Utterance(text)
        lexicon = self.lexicons["ja" if utterance.has_script_of("ja") else "en"]
        return Sentence(utterance, lexicon, situation, self.all)

    def exactly(self, text: str, situation: Situation) -> Understood | None:
        """Read a sentence as it is."""
        if (glance := self.glance(text)) and glance.has_cues:
            return self._read(glance.utterance, situation)
        return None

    def _read(self, utterance: Utterance, situation: Situation) -> Understood | None:
        for language, lexicon in self.lexicons.items():
            if not utterance.has_script_of(language):
                continue
            sentence = Sentence(utterance, lexicon, situation, self.all)
            try:
                for read in self.all:
                    if found := read(sentence):
                        changes = found.ability in self._changes
                        refused = changes and _NEGATION.search(utterance.text)
                        return None if refused else (found, language)
            except TimeError as err:
                return Request(async_name_doubt, doubt=err.doubt), language
        return None

    def loosely(self, text: str, situation: Situation) -> Understood | None:
        """Read a sentence without its asides, or else a question by its gist."""
        found = self._loosely(text, situation)
        return found and (self.both(text, situation) or found)

    def _loosely(self, text: str, situation: Situation) -> Understood | None:
        if not (glance := self.glance(text)):
            return None
        clauses = clauses_of(glance.utterance.raw)
        if len(clauses) == 1 and not glance.gists:
            return None
        sentence = self.sentence(text, situation)
        if glance.has_cues and (understood := self._read_core(sentence, clauses)):
            return understood
        if any(x.orders for x in clauses) or not any(x.asks for x in clauses):
            return None
        try:
            found = self.gists.read(glance.gists, sentence, clauses)
        except TimeError as err:
            found = Request(async_name_doubt, doubt=err.doubt)
        return (found, sentence.language) if found else None

    def _read_core(
        self, sentence: Sentence, clauses: list[Clause]
    ) -> Understood | None:
        for core in cores_of(sentence, clauses):
            if not (understood := self._read(Utterance(core.text), sentence.situation)):
                continue
            request, language = understood
            if request.ability in self.subjects:
                return understood
            if not core.has_last_word:
                continue
            if request.ability in self._self_contained and not core.borrows:
                return understood
            if request.ability in self._reported or core.stands_alone:
                asking = Request(async_confirm_words, said=core.text, request=request)
                return (asking if core.doubtful else request), language
        return None

    def both(self, text: str, situation: Situation) -> Understood | None:
        """Keep a second question, or a change, from being dropped as an aside."""
        clauses = clauses_of(Utterance(text).raw)
        for cut in range(1, min(len(clauses), MOST_CLAUSES)):
            if not clauses[cut - 1].is_whole or clauses[-1].is_reason:
                continue
            halves = [
                self._half(each, situation) for each in (clauses[:cut], clauses[cut:])
            ]
            found = [each for each in halves if each]
            if len({x.ability for x, _ in found}) == len(halves) and not self._leans(
                found[0][0], found[1][0]
            ):
                # A question back comes last.
                requests = sorted(
                    (x for x, _ in found), key=lambda x: x.ability not in self.subjects
                )
                reads = requests[-1].ability in self.subjects
                ability = async_answer_each if reads else async_each
                return Request(ability, requests=requests), found[0][1]
        return None

    def _leans(self, first: Request, second: Request) -> bool:
        """Tell whether a second question only goes on about what the first named."""
        subject = self.subjects.get(first.ability)
        same = subject and subject is self.subjects.get(second.ability)
        return bool(same) and not any(second.arguments.values())

    def _half(self, clauses: list[Clause], situation: Situation) -> Understood | None:
        text = _AND_ALSO.sub("", "".join(each.text for each in clauses))
        understood = self.exactly(text, situation) or self._loosely(text, situation)
        if not understood:
            return None
        request, language = understood
        if request.ability in self.subjects:
            return understood if any(each.asks for each in clauses) else None
        return Request(async_confirm_words, said=text, request=request), language
