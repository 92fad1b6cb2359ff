"""Tries each wording of a sentence, from the strictest reading to the loosest."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial

from ...runtime.household import Household
from ...text.language import Language
from ...text.times import TimeError
from ...text.tokens import kinds_of
from ..several import async_each
from ..situation import Situation
from ..voice import Reader, Voice
from .doubts import async_confirm_words
from .follow_ups import (
    about_the_same,
    in_full,
    leans,
    news_of_it,
    when_is_it,
    with_its_day,
    with_subject,
)
from .hunches import Hunches, asks, first_hunch, wants_to_know
from .named_days import NAMED_DAY, dated, is_when_to_act
from .predicates import Facts
from .readers import Readers, Understood
from .rewording import PlainWords, corrected, in_order, may_have_a_slip
from .sentence import Request, Sentence
from .spotting import particulars, spot
from .unmarked import with_a_mark, with_stops
from .unread import Coverage
from .utterance import Utterance

type _Way = Callable[[str, Situation], Understood | None]

MAX_SENTENCE = 300
_REMEMBERED = 128


def _essence(request: Request) -> object:
    """Return what a follow-up can change, which for an event is only its days."""
    given = request.arguments
    is_event = given.get("name") and "days" in given
    return request.ability, given["days"] if is_event else {**given, "words": None}


class Grammar:
    """Both languages. Making one reads files and compiles figures, so it blocks."""

    def __init__(self, voices: Iterable[Voice]) -> None:
        self._voices = voices = sorted(voices, key=lambda each: -each.priority)
        self._readers = Readers(voices)
        self.japanese, self.cues = self._readers.lexicons["ja"], self._readers.cues
        self._subjects = self._readers.subjects
        self._vets = [each.vet for each in voices if each.vet]
        covered = {x: Coverage(x, voices) for x in voices if x.covers}
        self._coverage = {x: y for each, y in covered.items() for x in each.harmless()}
        self._facts = Facts(each.package for each in voices)
        self._hunches = Hunches(voices)
        self._plain = lru_cache(_REMEMBERED)(PlainWords().of)

    def prepare(self) -> None:
        """Do ahead what would slow the first sentences. This blocks."""
        self._readers.gists.prepare()
        self._plain("")
        for each in self._voices:
            if each.prepare:
                each.prepare()

    def set_names(self, household: Household) -> None:
        """Read the household's names anew."""
        self._readers.set_names(household)

    def knows_every_word(self, text: str, situation: Situation) -> bool:
        """Tell whether a Japanese sentence has no free text."""
        return bool(Sentence(Utterance(text), self.japanese, situation).readings())

    def understand(
        self, text: str, situation: Situation, *, loosely: bool = True
    ) -> Understood | None:
        """Return what a sentence asks for and its language, if it is ours."""
        if len(text) > MAX_SENTENCE or not self._readers.glance(text):
            return None
        ways: list[_Way] = [self._readers.exactly, *[self._readers.loosely] * loosely]
        found = (self._first(ways, each, situation) for each in with_stops(text))
        return next(filter(None, found), None)

    def suspect(self, text: str, situation: Situation) -> Understood | None:
        """Return what a sentence that was not understood seems to ask for."""
        if len(text) > MAX_SENTENCE:
            return None
        found = (self._suspect(each, situation) for each in with_stops(text))
        return next(filter(None, found), None)

    def _suspect(self, text: str, situation: Situation) -> Understood | None:
        if self._readers.glance(text):
            return self._first([self._hunch, self._as_question], text, situation)
        if not (self._hunches.near(text) or NAMED_DAY.search(text)):
            return None
        # It has no cues as it was said, but may have some in other words.
        ways: list[_Way] = [self._hunch, self._exactly_or_loosely, self._as_question]
        return self._first(ways, text, situation)

    def read_reply(
        self, text: str, situation: Situation, read: Reader, language: Language
    ) -> Understood | None:
        """Return what a reply comes to, in the language of its question."""
        if len(text) > MAX_SENTENCE:
            return None
        lexicon = self._readers.lexicons[language]
        with suppress(TimeError):
            marked = dict.fromkeys((text, *with_stops(text)))
            for each in (x for said in marked for x in self._wordings(said)):
                reply = Sentence(
                    Utterance(each), lexicon, situation, [self._read_vetted]
                )
                if found := read(reply):
                    return found, language
        return None

    def _wordings(self, text: str) -> Iterator[str]:
        """Yield a sentence as said, then in plain words and in the usual order."""
        yield text
        plain = self._plain(raw := Utterance(text).raw)
        yield from (x for x in dict.fromkeys((plain, in_order(plain))) if x != raw)

    def _first(
        self, ways: list[_Way], text: str, situation: Situation
    ) -> Understood | None:
        """Return what the first of some ways makes of any wording of a sentence."""
        if may_have_a_slip(text):
            text = corrected(self._readers.sentence(text, situation))
        if found := self._on_named_day(ways, text, situation):
            return found
        for way in ways:
            for words in self._wordings(text):
                if found := way(words, situation):
                    sentence = self._readers.sentence(words, situation)
                    request = self._settled(sentence, found[0])
                    said = self._readers.sentence(text, situation)
                    if not (
                        self._facts.miss(said, request)
                        or self._facts.passes_over(request, self.japanese.names)
                    ):
                        return request, found[1]
        return None

    def _on_named_day(
        self, ways: list[_Way], text: str, situation: Situation
    ) -> Understood | None:
        """Read 海の日 as a date, unless there is one already or it is in a message."""
        if not (named := NAMED_DAY.search(text)):
            return None
        rest = self._readers.sentence(text.replace(named[0], "、"), situation)
        if kinds_of(days := particulars(spot(rest), "day")) - {"WEEKDAY"}:
            return None
        if not (words := dated(text, named, rest.now.date())):
            return None
        found = self._first(ways, words, situation) or self.understand(words, situation)
        to_act = is_when_to_act(text, named) and not days
        taken = found and (self._answers(found[0]) or to_act)
        return found if taken else None

    def _answers(self, request: Request) -> bool:
        return request.ability in self._subjects

    def _exactly_or_loosely(self, text: str, situation: Situation) -> Understood | None:
        readers = self._readers
        return readers.exactly(text, situation) or readers.loosely(text, situation)

    def _hunch(self, text: str, situation: Situation) -> Understood | None:
        if not (readers := self._hunches.near(text)):
            return None
        sentence = self._readers.sentence(text, situation)
        at_a_loss = set()
        for found in filter(None, (first_hunch([x], sentence) for x in readers)):
            subject = self._subjects.get(found.ability)
            if self._facts.miss(sentence, found):
                # Its looser hunches would answer a question no better.
                at_a_loss |= {subject} if asks(sentence) else set()
            elif subject not in at_a_loss:
                return self._readers.both(text, situation) or (found, sentence.language)
        return None

    def _as_question(self, text: str, situation: Situation) -> Understood | None:
        """Read it with the mark that it may have lost, for an answer and no more."""
        for marked in with_a_mark(Utterance(text).raw):
            found = self.understand(marked, situation)
            # A hunch would answer for today, where it does not know whose day is meant.
            if not found and "の日" not in marked:
                found = self._first([self._hunch], marked, situation)
            if found and self._answers(found[0]):
                return found
        return None

    def _settled(self, sentence: Sentence, request: Request) -> Request:
        """Give a question to the subject that claims it, and let it be followed up."""
        raw, subject = sentence.utterance.raw, self._subjects.get(request.ability)
        if request.follow_up:
            return request
        doubted: list[str] = []
        is_open = not subject.is_firm if subject else wants_to_know(sentence)
        if is_open and "requests" not in request.arguments:
            for claim in self._hunches.claims(raw):
                own = claim.voice is subject
                if found := request if own else first_hunch([claim.read], sentence):
                    request, doubted = found, []
                    break
                doubted.append(claim.words)
        if not self._answers(request):
            return self.read_back(self._vetted(sentence, request))
        if self._unread(sentence, request):
            # Another subject may have words for all of it.
            others = (first_hunch([x], sentence) for x in self._hunches.near(raw))
            clear = (x for x in others if x and self._unread(sentence, x) == [])
            request = next(clear, request)
        request.unread = self._unread(sentence, request) or doubted
        request.follow_up = partial(self._read_follow_up, raw, request)
        return request

    def read_back(self, request: Request) -> Request:
        """Ask about a change's outcome where that can be said, and not its words."""
        if request.ability is async_each:
            each = map(self.read_back, request.arguments["requests"])
            return Request(async_each, requests=[*each])
        if request.ability is not async_confirm_words:
            return request
        change = request.arguments["request"]
        offers = (x.offer(change) for x in self._voices if x.offer)
        return next((x for x in offers if x and x is not change), request)

    def _unread(self, sentence: Sentence, request: Request) -> list[str] | None:
        """Return the words that an answer passes over, if its subject can tell."""
        coverage = self._coverage.get(request.ability)
        return coverage.unread(sentence, request) if coverage else None

    def _vetted(self, sentence: Sentence, request: Request) -> Request:
        for vet in self._vets:
            request = vet(sentence, request)
        return request

    def _read_vetted(self, sentence: Sentence) -> Request | None:
        """Read the whole sentence that a reply is short for."""
        found = next(filter(None, (read(sentence) for read in self._readers.all)), None)
        return found and self._vetted(sentence, found)

    def _read_follow_up(
        self, before: str, asked: Request, reply: Sentence
    ) -> Request | None:
        if not reply.utterance.has_script_of(reply.language):
            return None
        about_it = with_subject(asked, reply)
        if about_it and (meant := reply.understood(about_it)):
            return meant
        last, situation = reply.anew(before), reply.situation
        news = "names" in asked.arguments and news_of_it(last, reply)
        if news and (meant := reply.understood(news)):
            return Request(async_confirm_words, said=news, request=meant)
        found = self._answer_to(in_full(last, reply), situation)
        # A name that changes nothing was no part of this question.
        if found and _essence(found) != _essence(asked):
            return found
        found = self._answer_to(about_the_same(last, reply), situation)
        if found and self._subjects[found.ability] is self._subjects[asked.ability]:
            return found
        return self._on_its_day(last, asked, reply)

    def _on_its_day(
        self, last: Sentence, asked: Request, reply: Sentence
    ) -> Request | None:
        situation = reply.situation
        found = self._answer_to(with_its_day(last, asked, reply), situation)
        stuck = not found or found.unread or found.ability is asked.ability
        if stuck and asked.arguments.get("name") and (other := when_is_it(reply)):
            its = self._answer_to(other, situation)
            return its if its and "when" not in its.arguments else None
        if not found or found.unread:
            return None
        if name := found.arguments.get("name"):
            # Another event has its own day.
            return found if str(asked.arguments.get("name")) in name else None
        both = {found.ability, asked.ability}
        # Tomorrow's garbage is asked about today, and sets no day for other subjects.
        apart = both - {*self._coverage} or "names" in asked.arguments
        if apart and len({self._subjects[x] for x in both}) > 1:
            return None
        # The day may only narrow the question, and not make another of it.
        alone = self._answer_to(reply.utterance.raw, situation)
        same = not alone or alone.ability is found.ability or leans(reply)
        return found if same else None

    def _answer_to(self, text: str | None, situation: Situation) -> Request | None:
        if not text:
            return None
        found = self.understand(text, situation) or self.suspect(text, situation)
        return found[0] if found and self._answers(found[0]) else None
