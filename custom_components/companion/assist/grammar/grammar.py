"""Reads a sentence in whichever of the two languages it fits."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from ...runtime.household import Household
from ...text.language import Language, Phrase
from ...text.patterns import pattern
from ...text.times import Doubt, TimeError
from ...text.tokens import Meaning
from ..caller import Caller
from ..dialogue import confirm
from ..several import async_answer_each, async_each
from ..situation import Situation
from ..voice import Reader, Voice
from .asides import MOST_CLAUSES, cores_of
from .clauses import Clause, clauses_of
from .cues import Cues
from .follow_ups import in_full, with_its_day, with_subject
from .frames import load_frames, read_frame
from .gists import Gist, Gists
from .hunches import Hunches, first_hunch
from .lexicon import Lexicon
from .named_days import NAMED_DAY, dated, is_when_to_act
from .rewording import PlainWords, corrected, in_order, may_have_a_slip
from .sentence import Request, Sentence
from .spotting import particulars, spot
from .unmarked import with_a_mark
from .utterance import Utterance, trimmed

MAX_SENTENCE = 300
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
# 「寝る前に縛るから回収日教えて」 sets no reminder.
_TELL_ME_NOW = pattern(
    r"(?!.*(?:[\d一二三四五六七八九十]時|\d分|毎|たら|に伝|に教)).*(?:から|ので|けど)[^に]*"
    "(?:天気|気温|予報|確率|[収回][集収]日|の日|曜日|ゴミ|ごみ)を?(?:教え|おしえ)て"
)
_AND_ALSO = pattern(r"^(?:あと(?![0-9何ど])|それと|それから|(?i:and|also)\b)[、, ]*")
_DO_YOU_MEAN = Phrase(ja="「{said}」ということですか？", en="Do you mean “{said}”?")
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


async def async_confirm_words(
    caller: Caller, said: str, request: Request, otherwise: Request | None = None
) -> str:
    """Ask for a yes to a sentence that is not quite what was said."""
    question = _DO_YOU_MEAN(caller.language, said=trimmed(said))
    return confirm(caller, question, request, otherwise)


class _Glance(NamedTuple):
    """What a first look at a sentence finds."""

    utterance: Utterance
    has_cues: bool
    gists: list[Gist]


class Grammar:
    """Both languages. Making one reads files and compiles figures, so it blocks."""

    def __init__(self, voices: Iterable[Voice]) -> None:
        self._voices = voices = sorted(voices, key=lambda each: -each.priority)
        packages = tuple(each.package for each in voices)
        nouns = {kind for each in voices for kind in each.nouns}
        self.japanese = Lexicon("ja", packages, nouns)
        self._lexicons = [self.japanese, Lexicon("en", packages, nouns)]
        frames = {each: load_frames(each.package) for each in voices}
        self._readers: list[Reader] = [
            *(read for each in voices for read in each.before_frames),
            partial(read_frame, frames),
            *(read for each in voices for read in each.after_frames),
        ]
        self._changes = {x for each in voices for x in each.changes}
        self._self_contained = {x for each in voices for x in each.self_contained}
        self._reported = {x for each in voices for x in each.reported}
        self._reads = {x for each in voices for x in each.harmless()}
        self._vets = [each.vet for each in voices if each.vet]
        self._gists = Gists(packages)
        self._hunches = Hunches(voices)
        self._plain = lru_cache(_REMEMBERED)(PlainWords().of)
        self._cues = Cues(self._lexicons, frames)
        # A household says the same things to its lights every day.
        self._with_cues = lru_cache(_REMEMBERED)(self._look_for_cues)

    def prepare(self) -> None:
        """Do ahead what would slow the first sentences. This blocks."""
        self._gists.prepare()
        self._plain("")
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
        self, text: str, situation: Situation, *, loosely: bool = True
    ) -> tuple[Request, Language] | None:
        """Return what a sentence asks for and its language, if it is ours."""
        if len(text) > MAX_SENTENCE or not (glance := self._with_cues(text)):
            return None
        if may_have_a_slip(glance.utterance.raw):
            text = corrected(self._sentence(glance.utterance, situation))
            glance = self._with_cues(text) or glance
        if found := self._on_named_day(self.understand, text, situation):
            return found
        if glance.has_cues and (found := self._read(glance.utterance, situation)):
            return self._settled(glance.utterance, found, situation)
        if not loosely:
            return None
        others = [*filter(None, map(self._with_cues, self._wordings(text)))]
        for each in others:
            if each.has_cues and (found := self._read(each.utterance, situation)):
                return self._settled(each.utterance, found, situation)
        for each in (*others, glance):
            if found := self._read_loosely(each, situation):
                found = self._both(each.utterance, situation) or found
                return self._settled(each.utterance, found, situation)
        return None

    def _on_named_day(
        self,
        read: Callable[[str, Situation], tuple[Request, Language] | None],
        text: str,
        situation: Situation,
    ) -> tuple[Request, Language] | None:
        """Read 海の日 as a date, unless there is one already or it is in a message."""
        if not (named := NAMED_DAY.search(text)):
            return None
        rest = self._sentence(Utterance(text.replace(named[0], "、")), situation)
        if particulars(spot(rest), "day"):
            return None
        words = dated(text, named, rest.now.date())
        found = read(words, situation) or self.understand(words, situation)
        taken = found and (
            found[0].ability in self._reads or is_when_to_act(text, named)
        )
        return found if taken else None

    def _wordings(self, text: str) -> list[str]:
        """Return a sentence in plain words and in the usual order, if it is not so."""
        plain = self._plain(raw := Utterance(text).raw)
        return [x for x in dict.fromkeys((plain, in_order(plain))) if x != raw]

    def suspect(
        self, text: str, situation: Situation
    ) -> tuple[Request, Language] | None:
        """Return what a sentence that was not understood seems to ask for."""
        if len(text) > MAX_SENTENCE:
            return None
        near = self._with_cues(text) or self._hunches.near(text)
        if not (near or NAMED_DAY.search(text)):
            return None
        if may_have_a_slip(text):
            text = corrected(self._sentence(Utterance(text), situation))
        if found := self._on_named_day(self.suspect, text, situation):
            return found
        others = self._wordings(text)
        tries = chain(
            (self._hunch(each, situation) for each in (text, *others)),
            (
                self.understand(x, situation)
                for x in others
                if not self._with_cues(text)
            ),
            (self._as_question(each, situation) for each in (text, *others)),
        )
        return next(filter(None, tries), None)

    def _as_question(
        self, text: str, situation: Situation
    ) -> tuple[Request, Language] | None:
        """Read it with the mark that it may have lost, for an answer and no more."""
        for marked in with_a_mark(Utterance(text).raw):
            found = self.understand(marked, situation)
            # A hunch would answer for today, where it does not know whose day is meant.
            if not found and "の日" not in marked:
                found = self._hunch(marked, situation)
            if found and found[0].ability in self._reads:
                return found
        return None

    def _hunch(
        self, text: str, situation: Situation
    ) -> tuple[Request, Language] | None:
        if not (readers := self._hunches.near(text)):
            return None
        sentence = self._sentence(utterance := Utterance(text), situation)
        if not (found := first_hunch(readers, sentence)):
            return None
        return self._both(utterance, situation) or self._settled(
            utterance, (found, "ja" if sentence.japanese else "en"), situation
        )

    def _settled(
        self,
        utterance: Utterance,
        understood: tuple[Request, Language],
        situation: Situation,
    ) -> tuple[Request, Language]:
        """Give a question to the subject that claims it, and let it be followed up."""
        request, language = understood
        open_to_claims = request.ability in self._reads or _TELL_ME_NOW.match(
            utterance.raw
        )
        if open_to_claims and (rivals := self._hunches.rivals(utterance.raw, request)):
            request = (
                first_hunch(rivals, self._sentence(utterance, situation)) or request
            )
        if request.ability in self._reads:
            request.follow_up = partial(self._read_follow_up, utterance.raw, request)
        else:
            request = self._vetted(self._sentence(utterance, situation), request)
        return request, language

    def _vetted(self, sentence: Sentence, request: Request) -> Request:
        for vet in self._vets:
            request = vet(sentence, request)
        return request

    def _read_vetted(self, sentence: Sentence) -> Request | None:
        """Read the whole sentence that a reply is short for."""
        found = next(filter(None, (read(sentence) for read in self._readers)), None)
        return found and self._vetted(sentence, found)

    def _sentence(self, utterance: Utterance, situation: Situation) -> Sentence:
        lexicon = self._lexicons[not utterance.has_script_of("ja")]
        return Sentence(utterance, lexicon, situation, self._readers)

    def _both(
        self, utterance: Utterance, situation: Situation
    ) -> tuple[Request, Language] | None:
        """Keep a second question, or a change, from being dropped as an aside."""
        clauses = clauses_of(utterance.raw)
        for cut in range(1, min(len(clauses), MOST_CLAUSES)):
            if not clauses[cut - 1].is_whole or clauses[-1].is_reason:
                continue
            halves = [
                self._half(each, situation) for each in (clauses[:cut], clauses[cut:])
            ]
            found = [each for each in halves if each]
            if len({x.ability for x, _ in found}) == len(halves):
                # A question back comes last.
                requests = sorted(
                    (x for x, _ in found), key=lambda x: x.ability not in self._reads
                )
                reads = requests[-1].ability in self._reads
                ability = async_answer_each if reads else async_each
                return Request(ability, requests=requests), found[0][1]
        return None

    def _half(
        self, clauses: list[Clause], situation: Situation
    ) -> tuple[Request, Language] | None:
        text = _AND_ALSO.sub("", "".join(each.text for each in clauses))
        if not (glance := self._with_cues(text)):
            return None
        understood = self._read(glance.utterance, situation)
        if not (understood := understood or self._read_loosely(glance, situation)):
            return None
        request, language = understood
        if request.ability in self._reads:
            return understood if any(each.asks for each in clauses) else None
        return Request(async_confirm_words, said=text, request=request), language

    def knows_every_word(self, text: str, situation: Situation) -> bool:
        """Tell whether a Japanese sentence has no free text."""
        return bool(Sentence(Utterance(text), self.japanese, situation).readings())

    def read_reply(
        self, text: str, situation: Situation, read: Reader, language: Language
    ) -> tuple[Request, Language] | None:
        """Return what a reply comes to, in the language of its question."""
        if len(text) > MAX_SENTENCE:
            return None
        lexicon = next(each for each in self._lexicons if each.language == language)
        with suppress(TimeError):
            for each in (text, *self._wordings(text)):
                reply = Sentence(
                    Utterance(each), lexicon, situation, [self._read_vetted]
                )
                if found := read(reply):
                    return found, language
        return None

    def _look_for_cues(self, text: str) -> _Glance | None:
        utterance = Utterance(text)
        has_cues = self._cues.are_in(utterance.text)
        gists = self._gists.near(utterance.text)
        return _Glance(utterance, has_cues, gists) if has_cues or gists else None

    def _read_loosely(
        self, glance: _Glance, situation: Situation
    ) -> tuple[Request, Language] | None:
        """Read a sentence without its asides, or else a question by its gist."""
        utterance = glance.utterance
        clauses = clauses_of(utterance.raw)
        if len(clauses) == 1 and not glance.gists:
            return None
        sentence = self._sentence(utterance, situation)
        if glance.has_cues and (understood := self._read_core(sentence, clauses)):
            return understood
        if any(x.orders for x in clauses) or not any(x.asks for x in clauses):
            return None
        try:
            found = self._gists.read(glance.gists, sentence, clauses)
        except TimeError as err:
            found = Request(async_name_doubt, doubt=err.doubt)
        return (found, "ja" if sentence.japanese else "en") if found else None

    def _read_core(
        self, sentence: Sentence, clauses: list[Clause]
    ) -> tuple[Request, Language] | None:
        for core in cores_of(sentence, clauses):
            if not (understood := self._read(Utterance(core.text), sentence.situation)):
                continue
            request, language = understood
            if request.ability in self._reads:
                return understood
            if not core.has_last_word:
                continue
            if request.ability in self._self_contained and not core.borrows:
                return understood
            if request.ability in self._reported or core.stands_alone:
                asking = Request(async_confirm_words, said=core.text, request=request)
                return (asking if core.doubtful else request), language
        return None

    def _read_follow_up(
        self, before: str, asked: Request, reply: Sentence
    ) -> Request | None:
        if not reply.utterance.has_script_of("ja" if reply.japanese else "en"):
            return None
        about_it = with_subject(asked, reply)
        if about_it and (meant := reply.understood(about_it)):
            return meant
        last, situation = reply.anew(before), reply.situation
        short = in_full(last, reply)
        for whole in filter(None, (short, with_its_day(last, reply))):
            found = self.understand(whole, situation) or self.suspect(whole, situation)
            if not found or (request := found[0]).ability not in self._reads:
                continue
            # After 「金曜のゴミは？」, 「傘いる？」 is about today.
            if (
                whole != short
                and request.ability.__module__ != asked.ability.__module__
            ):
                continue
            # A name that changes nothing was no part of this question.
            if (request.ability, request.arguments) != (asked.ability, asked.arguments):
                return request
        return None

    def _read(
        self, utterance: Utterance, situation: Situation
    ) -> tuple[Request, Language] | None:
        for lexicon in self._lexicons:
            if not utterance.has_script_of(lexicon.language):
                continue
            sentence = Sentence(utterance, lexicon, situation, self._readers)
            try:
                for read in self._readers:
                    if found := read(sentence):
                        changes = found.ability in self._changes
                        refused = changes and _NEGATION.search(utterance.text)
                        return None if refused else (found, lexicon.language)
            except TimeError as err:
                return Request(async_name_doubt, doubt=err.doubt), lexicon.language
        return None
