"""Tries a sentence with the words that it sounds like, and asks before a change."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache, partial

from ...people.privacy import Viewer
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.times import TIMES
from ...text.tokens import fold
from ..by_sound import Guessed, Reread
from ..caller import Ability, Caller
from ..dialogue import async_ask
from ..grammar.doubts import async_confirm_words, async_name_doubt
from ..grammar.grammar import Grammar
from ..grammar.sentence import Request
from ..grammar.utterance import Utterance
from ..situation import Situation
from ..voice import Voice
from .choices import (
    bears_a_hunch,
    for_a_stranger,
    only_marks,
    to_improve,
    to_understand,
)
from .glance import LIKELY_OURS, MAY_BE_OURS, Glance
from .guesses import Edits, Guesses, edited
from .lattice import Ear, Edit
from .morae import plain_latin
from .readings import Readings
from .requests import form_of, texts_in
from .spotting import Sounds
from .usage import KIND, NAMES, PERSON, TITLE, Usage
from .vocabulary import Vocabulary, own_words, usual_words

_REMEMBERED = 64
# What can be done while the event loop waits, as it must until Assist is told.
_FEW_NAMES, _SHORT, _LONGEST = 40, 24, 42
_NOT_CAUGHT = Phrase(
    ja="ごめんなさい、聞き取れませんでした。", en="Sorry, I did not catch that."
)


class Repaired(Guessed):
    """What a sentence asks for with some edits."""

    def __init__(self, request: Request, text: str, edits: Edits) -> None:
        self.is_hunch = isinstance(request, Guessed)
        bare = request.request if isinstance(request, Guessed) else request
        super().__init__(bare, edited(text, edits))
        self.text, self.edits = text, edits


async def async_not_caught(caller: Caller) -> str:
    """Say no more, where a guess would give away the name of a private thing."""
    return _NOT_CAUGHT(caller.language)


@cache
def _shared(voices: tuple[Voice, ...]) -> tuple[Usage, Readings, Vocabulary, Sounds]:
    usage, readings = Usage(), Readings()
    usual = usual_words(voices, usage, readings)
    return usage, readings, usual, Sounds(usual.words)


_glance = cache(Glance)


@lru_cache(_REMEMBERED)
def _in_latin(name: str, readings: Readings) -> set[str]:
    return {plain_latin("".join(x)) for x in readings.of(fold(name), is_name=True)}


def _differs(found: Repaired, written: Request) -> bool:
    """Tell whether it has more to it than another word in a message."""
    if form_of(found) != form_of(written):
        return True
    old = texts_in(written)
    names = {fold(each.said) for each in found.edits if each.key in NAMES}
    new = {*texts_in(found)}.difference(old)
    return any(x in names or any(x in each for each in old) for x in new)


def _read(text: str, edits: Edits, reread: Reread) -> Repaired | None:
    found = reread(edited(text, edits))
    is_doubt = found and found.ability is async_name_doubt
    return Repaired(found, text, edits) if found and not is_doubt else None


def _is_in_free_text(repaired: Repaired, edit: Edit, texts: Sequence[str]) -> bool:
    if edit.key in NAMES and fold(edit.said) in texts:
        return False
    earlier = repaired.edits[: repaired.edits.index(edit)]
    start = len(edited(repaired.text[: edit.start], earlier))
    # One letter is known by its neighbours.
    size = max(len(edit.said), 2)
    firsts = {max(start + len(edit.said) - size, 0), start - (not edit.said)}
    marks = [fold(repaired.words[x : x + size]) for x in firsts]
    return any(len(x) > 1 and x in each for x in marks for each in texts)


def _sparing(repaired: Repaired, reread: Reread) -> Repaired:
    """Leave a message as it was heard, since nothing tells what it should be."""
    texts = texts_in(repaired)
    needed = (x for x in repaired.edits if not _is_in_free_text(repaired, x, texts))
    if (edits := tuple(needed)) == repaired.edits:
        return repaired
    spared = _read(repaired.text, edits, reread)
    return spared if spared and form_of(spared) == form_of(repaired) else repaired


class Hearing:
    """A household's vocabulary by sound. Making one blocks."""

    def __init__(
        self,
        grammar: Grammar,
        voices: Sequence[Voice],
        situation: Situation,
        harmless: Collection[Ability],
    ) -> None:
        self._grammar, self._voices = grammar, voices
        self._household = situation.household
        self._everything = Viewer(self._household, sees_all=True)
        # A question back leads to a change.
        self._answers = {*harmless} - {async_ask, async_confirm_words}
        self._glance = _glance()
        self._dangers = [pattern(cue) for each in voices for cue in each.dangers]
        self._shared = _shared(tuple(voices))
        self._guesses = lru_cache(_REMEMBERED)(Guesses)
        self._names_then: frozenset[tuple[str, str]] = frozenset()
        self._learn(self._names_then)

    def _learn(self, names: frozenset[tuple[str, str]]) -> None:
        usage, readings, usual, sounds = self._shared
        own = own_words(names, usage, readings)
        ear = Ear(usage, readings, (own, usual), Sounds(own.words, sounds))
        if names is self._names_then:
            self._ear = ear
            self._guesses.cache_clear()

    def follow_names(self) -> None:
        """Take up the household's names if they changed, a little late if many."""
        if (names := frozenset(self._names())) == self._names_then:
            return
        self._names_then = names
        if len(names) <= _FEW_NAMES:
            self._learn(names)
        else:
            self._household.hass.async_add_executor_job(self._learn, names)

    def _titles(self, viewer: Viewer) -> list[str]:
        return [x for each in self._voices for x in each.seen_names(viewer)]

    def _names(self) -> Iterator[tuple[str, str]]:
        for ((kind, name),) in self._grammar.japanese.names.values():
            yield KIND if kind == "KIND" else TITLE, name
        for voice in self._voices:
            yield from ((PERSON, each) for each in voice.other_names(self._household))
        yield from ((TITLE, each) for each in self._titles(self._everything))

    def _guesses_at(self, text: str) -> Guesses:
        self.follow_names()
        return self._guesses(Utterance(text).raw, self._ear)

    def person_called(self, latin: str) -> str | None:
        """Return the id of the one person whose name is read so."""
        said = plain_latin(latin)
        people, readings = self._household.people, self._shared[1]
        found = [each.id for each in people if said in _in_latin(each.name, readings)]
        return found[0] if len(found) == 1 else None

    def guess(self, text: str, reread: Reread, *, is_reply: bool) -> Repaired | None:
        """Return what a sentence that was not understood may have asked for."""
        # A misheard danger is too rare for the glance to know it.
        is_grave = any(cue.search(fold(text)) for cue in self._dangers)
        weight = LIKELY_OURS if is_reply or is_grave else self._glance.weigh(text)
        if len(text) > _LONGEST or weight < MAY_BE_OURS:
            return None
        guesses = self._guesses_at(text)
        choices = to_understand(
            guesses, is_reply=is_reply, is_likely=weight >= LIKELY_OURS
        )
        for edits in choices:
            found = _read(guesses.text, edits, reread)
            if found and (not found.is_hunch or bears_a_hunch(guesses, edits)):
                return found
        return None

    async def async_check(
        self, caller: Caller, text: str, request: Request, reread: Reread
    ) -> Request:
        """Return a request, a better one, or a question about what was said."""
        # Others have a turn between the first reading and the further ones.
        if len(text) > _SHORT:
            ahead = partial(self._guesses, Utterance(text).raw, self._ear)
            await self._household.hass.async_add_executor_job(ahead)
        else:
            await asyncio.sleep(0)
        if isinstance(request, Repaired):
            return self._asked(caller, _sparing(request, reread), None)
        better = self._better(text, request, reread)
        written = request.request if isinstance(request, Guessed) else request
        return self._asked(caller, better, written) if better else written

    def _is_time(self, word: str) -> bool:
        words = self._grammar.japanese.words_at(fold(word), 0)
        return any(x[0].end == len(word) and x[0].kind in TIMES for x in words)

    def _better(self, text: str, request: Request, reread: Reread) -> Repaired | None:
        """Return another request, if a sentence that was understood seems misheard."""
        guesses = self._guesses_at(text)
        is_hunch, texts = isinstance(request, Guessed), texts_in(request)
        edits = to_improve(guesses, self._is_time, texts, is_hunch=is_hunch)
        if not any(each.key in NAMES for each in edits):
            own = {
                name for name, keys in self._ear.vocabularies[0].spelled.items() if keys
            }
            is_answer = request.ability in self._answers
            name = for_a_stranger(guesses, texts, own, is_answer=is_answer)
            apart = (
                x
                for x in edits
                if all(x.end <= y.start or y.end <= x.start for y in name)
            )
            edits = tuple(sorted([*apart, *name]))
        if not (edits and (found := _read(guesses.text, edits, reread))):
            return None
        if not _differs(found, request):
            return None
        found = _sparing(found, reread)
        if only_marks(found.edits) and found.ability not in self._answers:
            return None
        return found if found.edits and _differs(found, request) else None

    def _asked(
        self, caller: Caller, found: Repaired, written: Request | None
    ) -> Request:
        """Return a guessed request that only answers, or else a question about it."""
        if self._is_private(caller, found.edits):
            return written or Request(async_not_caught)
        if found.ability in self._answers:
            return found.request
        # Without a second question, words that only sound like ours could not be set.
        otherwise = written and Request(
            async_confirm_words, said=found.text, request=written
        )
        return Request(
            async_confirm_words,
            said=found.words,
            request=found.request,
            otherwise=otherwise,
        )

    def _is_private(self, caller: Caller, edits: Edits) -> bool:
        """Tell whether a guess is from a title that the caller may not know of."""
        if not (used := [each.said for each in edits if each.key == TITLE]):
            return False
        every, seen = (
            "\n".join(self._titles(each)) for each in (self._everything, caller.viewer)
        )
        return any(each in every and each not in seen for each in used)
