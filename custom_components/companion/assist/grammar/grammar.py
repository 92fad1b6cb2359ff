"""Reads a sentence in whichever of the two languages it fits."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache, partial

from ...runtime.household import Household
from ...text.language import Language, Phrase
from ...text.patterns import pattern
from ...text.times import Doubt, TimeError
from ...text.tokens import Meaning
from ..caller import Caller
from ..situation import Situation
from ..voice import Reader, Voice
from .cues import Cues
from .frames import load_frames, read_frame
from .lexicon import Lexicon
from .sentence import Request, Sentence
from .utterance import Utterance

MAX_SENTENCE = 300
_REMEMBERED = 128

# "Don't remind me" asks for a change, but "don't cancel it" asks for none.
_NEGATION = pattern(
    "(?<!通知|うち|らせ|んど|んす|かけ|かに|だー)(?<![はもをう])[はもを]?しな(?:いで|くて)"
    r"|\b(?:dont|do not|no)(?: (?:need|want|have)(?: you)? to)? (?:cancel|delete|remove"
    r"|clear|erase|drop|scrap|get rid|stop|pause|suspend|disable|turn|switch|shut|mute"
    r"|silence|change|move|set|add|snooze|resume|be|keep|put|forget|acknowledge)\b"
)
# A reason or an excuse, before or after the request.
_ASIDE = pattern(
    r"^.{2,}?(?:[だすいるた]から|ので|んで|けど|ですが)[、, ]*(?=.{3})"
    r"|^.{2,}?(?:[てで]も|のは?|なら|には)[、, ]*(?=熱中症|暑さ指数)"
    r"|^(?:ごめん|すみません|よく)[^、]*、|^.*なに\?(?=.)"
    r"|^(?i:i|i'm|we|we're|it's|not|the|my|sorry)\b[^,.]*(?:[,.]| so)(?= .)"
    r"|(?:,| because) (?i:i|i'm|we|we're|it's|the|my)\b.*$"
)
# An excuse after a question. A second request does not end like this.
_AFTERTHOUGHT = pattern(
    r"(?:(?<=\?)|(?<=っけ)[、。]).+(?:かった|ないと|なきゃ|なくて|から|ので)[。.]?$"
)
DOUBTS: dict[Doubt, Phrase] = {
    "missing": Phrase(ja="いつの何時ですか？", en="When should that be?"),
    "impossible": Phrase(
        ja="その日時はありません。", en="There is no such date or time."
    ),
    "past": Phrase(
        ja="その時刻はもう過ぎています。", en="That time has already passed."
    ),
    "unclear": Phrase(
        ja="日時がはっきりわかりませんでした。", en="I am not sure which time you mean."
    ),
}


async def async_name_doubt(caller: Caller, doubt: Doubt) -> str:
    """Say what is wrong with a day or a time."""
    return DOUBTS[doubt](caller.language)


class Grammar:
    """Both languages. Making one reads files and compiles figures, so it blocks."""

    def __init__(self, voices: Iterable[Voice]) -> None:
        self._voices = voices = sorted(voices, key=lambda each: -each.priority)
        packages = tuple(each.package for each in voices)
        nouns = {kind for each in voices for kind in each.nouns}
        self._lexicons = [
            Lexicon("ja", packages, nouns),
            Lexicon("en", packages, nouns),
        ]
        frames = {each: load_frames(each.package) for each in voices}
        self._readers: list[Reader] = [
            *(read for each in voices for read in each.before_frames),
            partial(read_frame, frames),
            *(read for each in voices for read in each.after_frames),
        ]
        self._changes = {x for each in voices for x in each.changes}
        self._self_contained = {x for each in voices for x in each.self_contained}
        self._cues = Cues(self._lexicons, frames)
        # A household says the same things to its lights every day.
        self._with_cues = lru_cache(_REMEMBERED)(self._look_for_cues)

    def prepare(self) -> None:
        """Do ahead what would slow the first sentences. This blocks."""
        for each in self._voices:
            if each.prepare:
                each.prepare()

    def set_names(self, household: Household) -> None:
        """Read the household's names anew."""
        words: dict[str, Meaning] = {
            Utterance(name).text: ((kind, name),)
            for each in reversed(self._voices)
            for kind, names in each.names(household).items()
            for name in names
        }
        self._cues.set_names(words)
        self._with_cues.cache_clear()
        for lexicon in self._lexicons:
            lexicon.set_names(words)

    def understand(
        self, text: str, situation: Situation
    ) -> tuple[Request, Language] | None:
        """Return what a sentence asks for and its language, if it is ours."""
        if len(text) > MAX_SENTENCE or not (utterance := self._with_cues(text)):
            return None
        if understood := self._read(utterance, situation):
            return understood
        rest, asides = _AFTERTHOUGHT.subn("", utterance.raw, 1)
        if not asides:
            rest, asides = _ASIDE.subn("", utterance.raw, 1)
        understood = self._read(Utterance(rest), situation) if asides else None
        # An aside may name what the request is about, so only some can do without it.
        fits = understood and understood[0].ability in self._self_contained
        return understood if fits else None

    def read_reply(
        self, text: str, situation: Situation, read: Reader, language: Language
    ) -> tuple[Request, Language] | None:
        """Return what a reply comes to, in the language of its question."""
        if len(text) > MAX_SENTENCE:
            return None
        lexicon = next(each for each in self._lexicons if each.language == language)
        with suppress(TimeError):
            if found := read(Sentence(Utterance(text), lexicon, situation)):
                return found, language
        return None

    def _look_for_cues(self, text: str) -> Utterance | None:
        utterance = Utterance(text)
        return utterance if self._cues.are_in(utterance.text) else None

    def _read(
        self, utterance: Utterance, situation: Situation
    ) -> tuple[Request, Language] | None:
        for lexicon in self._lexicons:
            if not utterance.has_script_of(lexicon.language):
                continue
            sentence = Sentence(utterance, lexicon, situation)
            try:
                for read in self._readers:
                    if found := read(sentence):
                        changes = found.ability in self._changes
                        refused = changes and _NEGATION.search(utterance.text)
                        return None if refused else (found, lexicon.language)
            except TimeError as err:
                return Request(async_name_doubt, doubt=err.doubt), lexicon.language
        return None
