"""Tries a sentence with the words that it sounds like, and asks before a change."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache, partial

from ...people.privacy import Viewer
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.tokens import fold
from ..by_sound import Guessed, Reread
from ..caller import Ability, Caller
from ..dialogue import DIALOGUES, async_ask, async_call_off, takes_back
from ..glance import LIKELY_OURS, MAY_BE_OURS, weigh
from ..grammar.doubts import async_confirm_words
from ..grammar.grammar import Grammar
from ..grammar.sentence import Request, Sentence
from ..grammar.utterance import Utterance
from ..situation import Situation
from ..voice import Voice, other_names, seen_names, sounds_grave
from .choices import (
    bears_a_hunch,
    for_a_stranger,
    needs_no_yes,
    only_marks,
    sure_edits,
    to_improve,
    to_understand,
)
from .guesses import Edits, Guesses, overlaps
from .lattice import Ear
from .morae import plain_latin
from .readings import Readings
from .repairs import Repaired, read_with
from .requests import form_of, texts_in
from .spotting import Sounds
from .times import is_time_in_doubt, lost_time
from .usage import KIND, NAMES, PERSON, TIME_WORDS, TITLE, Usage
from .vocabulary import Vocabulary, own_words, usual_words

_REMEMBERED = 64
# What can be done while the event loop waits, as it must until Assist is told.
_FEW_NAMES, _SHORT, _LONGEST = 40, 24, 42
_ASKS_WHEN = pattern("(?:いつ|何時)(?:から|だっけ)?\\W*$")
_GOES_ON = pattern("[。!].")
_SORRY = "(?:[あーっ、 ]*(?:ごめん|すみません|違う|間違えた|やっぱり?)[、。 ]*+)"
_CORRECTS = pattern(f"{_SORRY}+.{{2,8}}")
_NEW_TIME = pattern(rf"{_SORRY}*((?:{TIME_WORDS}|\d+[分日月]|の)+(?:で|にして)?)\W?")
_LEAVES_IT = pattern("いいえ|もういい|そのまま(?:でいい)?")
_STILL_SO = Phrase(
    ja="聞き取れなかったので、さっきのままです。もう一度言ってもらえますか？",
    en="I did not catch that, so it stays as it was. Could you say it again?",
)
_TIME_NOT_CAUGHT = Phrase(
    ja="日時が聞き取れませんでした。もう一度、初めから言ってもらえますか？",
    en="I did not catch the day or the time. Could you say it all again?",
)
_NOT_CAUGHT = Phrase(
    ja="ごめんなさい、聞き取れませんでした。", en="Sorry, I did not catch that."
)


async def async_not_caught(caller: Caller) -> str:
    """Say no more, where a guess would give away the name of a private thing."""
    return _NOT_CAUGHT(caller.language)


async def _async_ask_again(caller: Caller, reread: Reread) -> str:
    """Keep the way open for a correction, and for 「さっきのキャンセル」."""

    def read(reply: Sentence) -> Request | None:
        if time := _NEW_TIME.fullmatch(reply.utterance.raw):
            return reread(f"やっぱり{time[1]}")
        if _LEAVES_IT.fullmatch(reply.text):
            return Request(async_call_off)
        return reread(reply.utterance.raw) if takes_back(reply) else None

    caller.household[DIALOGUES].expect(caller, read, is_question=True)
    return _STILL_SO(caller.language)


def _mended(guesses: Guesses, found: Repaired, reread: Reread) -> Repaired:
    """Put back a change's time, and mend more of it if it is asked about anyway."""
    if lost := lost_time(guesses, found.edits, texts_in(found)):
        timed = read_with(guesses.text, tuple(sorted([*found.edits, lost])), reread)
        found = timed if timed and form_of(timed) != form_of(found) else found
    if only_marks(found.edits) and not guesses.is_garbled():
        return found
    found = found.sparing(sure_edits(guesses, is_misheard=True), reread)
    return found.sparing([*found.edits, *guesses.repeats(found.edits)], reread)


@cache
def _shared(voices: tuple[Voice, ...]) -> tuple[Usage, Readings, Vocabulary, Sounds]:
    usage, readings = Usage(), Readings()
    usual = usual_words(voices, usage, readings)
    return usage, readings, usual, Sounds(usual.words)


@lru_cache(_REMEMBERED)
def _in_latin(name: str, readings: Readings) -> set[str]:
    return {plain_latin("".join(x)) for x in readings.of(fold(name), is_name=True)}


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

    def _names(self) -> Iterator[tuple[str, str]]:
        for ((kind, name),) in self._grammar.japanese.names.values():
            yield KIND if kind == "KIND" else TITLE, name
        yield from ((PERSON, x) for x in other_names(self._voices, self._household))
        yield from ((TITLE, x) for x in seen_names(self._voices, self._everything))

    def _guesses_at(self, text: str) -> Guesses:
        self.follow_names()
        return self._guesses(Utterance(text).raw, self._ear)

    def person_called(self, latin: str) -> str | None:
        """Return the id of the one person whose name is read so."""
        said = plain_latin(latin)
        people, readings = self._household.people, self._shared[1]
        found = [each.id for each in people if said in _in_latin(each.name, readings)]
        return found[0] if len(found) == 1 else None

    def guess(self, text: str, reread: Reread, *, is_reply: bool) -> Guessed | None:
        """Return what a sentence that was not understood may have asked for."""
        # A misheard danger is too rare for the glance to know it.
        is_likely = is_reply or self._is_grave(text)
        weight = LIKELY_OURS if is_likely else weigh(text)
        if _ASKS_WHEN.search(text):
            # The words of a title may weigh anything.
            weight = max(weight, MAY_BE_OURS)
        if len(text) > _LONGEST or weight < MAY_BE_OURS:
            return None
        guesses = self._guesses_at(text)
        choices = to_understand(
            guesses, is_reply=is_reply, is_likely=weight >= LIKELY_OURS
        )
        for edits in choices:
            found = read_with(guesses.text, edits, reread)
            if not found or (found.is_hunch and not bears_a_hunch(guesses, edits)):
                continue
            # A doubtful mark is no ground for a change.
            is_mark = only_marks(edits) and not needs_no_yes(guesses, edits)
            if found.ability in self._answers or not is_mark:
                return found
        is_lost = _CORRECTS.fullmatch(guesses.text) and guesses.is_garbled()
        # A bare time is understood only while there is something to correct.
        if is_lost and not is_reply and reread("やっぱり23時"):
            return Guessed(Request(_async_ask_again, reread=reread), text)
        return None

    async def async_check(
        self,
        caller: Caller,
        text: str,
        request: Request,
        reread: Reread,
        *,
        is_whole: bool,
    ) -> Request:
        """Return a request, a better one, or a question about what was said.

        Of a sentence whose every word is known, only the time is in doubt.
        """
        if request.ability is _async_ask_again:
            return request
        # Others have a turn between the first reading and the further ones.
        if len(text) > _SHORT:
            ahead = partial(self._guesses, Utterance(text).raw, self._ear)
            await self._household.hass.async_add_executor_job(ahead)
        else:
            await asyncio.sleep(0)
        guesses = self._guesses_at(text)
        if isinstance(request, Repaired):
            written, found = None, request.sparing(sure_edits(guesses), reread)
        else:
            written = request.request if isinstance(request, Guessed) else request
            better = None if is_whole else self._better(guesses, request, reread)
            found = better or Repaired(request, guesses.text, ())
        can_ask = self._can_ask(caller, text, found.request)
        if can_ask:
            found = _mended(guesses, found, reread)
            if is_time_in_doubt(guesses, found.edits, texts_in(found)):
                return Request(
                    async_ask, question=_TIME_NOT_CAUGHT, read=lambda _: None
                )
        if found.edits or written is None:
            return self._asked(caller, guesses, found, written)
        is_asked = written.ability is async_confirm_words
        if can_ask and not is_asked and guesses.is_garbled():
            echo = Request(async_confirm_words, said=text, request=written)
            return self._grammar.read_back(echo)
        return written

    def _is_grave(self, text: str) -> bool:
        return sounds_grave(self._voices, fold(text))

    def _can_ask(self, caller: Caller, text: str, written: Request) -> bool:
        """Tell whether a change was spoken, and can wait for a question about it."""
        chat = self._household.desk.recipients.get(caller.recipient_id or "")
        is_typed = chat and not (chat.speaks or caller.conversation_id)
        is_harmless = written.ability in self._answers
        return not (is_typed or is_harmless or self._is_grave(text))

    def _better(
        self, guesses: Guesses, request: Request, reread: Reread
    ) -> Repaired | None:
        """Return another request, if a sentence that was understood seems misheard."""
        sure = sure_edits(guesses)
        edits = to_improve(guesses, sure)
        if not any(each.key in NAMES for each in edits):
            own = self._ear.vocabularies[0].spelled
            is_answer = request.ability in self._answers
            name = for_a_stranger(guesses, texts_in(request), own, is_answer=is_answer)
            edits = tuple(
                sorted([*edits, *(x for x in name if not overlaps(x, edits))])
            )
        found = read_with(guesses.text, edits, reread) if edits else None
        if not (found and found.differs_from(request, sure)):
            return None
        found = found.sparing(sure, reread)
        # A mark makes no change, nor a question of news that ended before it.
        is_news = request.ability not in self._answers and _GOES_ON.search(guesses.text)
        if only_marks(found.edits) and (is_news or found.ability not in self._answers):
            return None
        return found if found.edits and found.differs_from(request, sure) else None

    def _asked(
        self, caller: Caller, guesses: Guesses, found: Repaired, written: Request | None
    ) -> Request:
        """Return a guessed request that surely only answers, or else ask about it."""
        if self._is_private(caller, found.edits):
            return written or Request(async_not_caught)
        if (
            found.ability in self._answers
            and needs_no_yes(guesses, found.edits)
            and not guesses.is_garbled(found.edits)
        ):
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
            "\n".join(seen_names(self._voices, each))
            for each in (self._everything, caller.viewer)
        )
        return any(each in every and each not in seen for each in used)
