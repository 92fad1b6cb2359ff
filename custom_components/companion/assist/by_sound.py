"""Matching by sound, which is loaded only where Japanese may be misheard."""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_added_domain
from homeassistant.helpers.start import async_at_started

from ..runtime.late import LateModule, LateStart
from ..runtime.part import Part
from ..text.patterns import compile_deferred, pattern
from .caller import Ability, Caller
from .grammar.grammar import Grammar
from .grammar.sentence import Request
from .situation import Situation
from .voice import LATIN_NAMES, Voice

if TYPE_CHECKING:
    from .sound.hearing import Hearing

# Japanese, not English around a Japanese name, and said in one breath. 4G is 4時.
_SPOKEN = pattern(
    r"(?s)(?![A-Za-z']+ .*\b[a-z]{2,}\b)(?=.*[ぁ-ヶ一-龥]|1?\dG\W?$).{2,80}"
)
# A setting or a price, with no time. Each figure would make it a new sentence to try.
_QUANTITY = pattern(r"(?!.*[時後曜日]).*\d(?:[%％度円]|パーセント)")
# Its words are known, but it may ask what will ring, and not what was missed.
_MAY_RING = pattern("知らせ(?:な[るらり]|ある$)")
_LISTENERS = (Platform.STT, Platform.ASSIST_SATELLITE)

# Reads other words as if they had been said instead.
type Reread = Callable[[str], Request | None]


class Guessed(Request):
    """What a sentence may ask for, by a hunch or with other words than were written."""

    def __init__(self, request: Request, words: str) -> None:
        super().__init__(request.ability, **request.arguments)
        self.request, self.words = request, words


class BySound:
    """Stands before `Hearing`, and spares it the sentences that cannot need it."""

    def __init__(
        self,
        part: Part,
        grammar: Grammar,
        voices: Sequence[Voice],
        situation: Situation,
        harmless: Collection[Ability],
    ) -> None:
        self._part, self._grammar, self._situation = part, grammar, situation
        self._harmless = harmless
        self._makings = (grammar, voices, situation, harmless)
        self._late = LateStart(part, self._async_load)
        self._hearing: Hearing | None = None
        self.is_loading = False
        if part.household.language == "ja":
            part.on_stop(async_at_started(part.hass, self._load_if_spoken_to))

    @callback
    def _load_if_spoken_to(self, hass: HomeAssistant) -> None:
        """Load ahead, since Assist cannot be kept waiting once it has misheard."""
        if hass.states.async_entity_ids_count(_LISTENERS):
            self._load_soon()
        else:
            added = callback(lambda _event: self._load_soon())
            self._part.on_stop(async_track_state_added_domain(hass, _LISTENERS, added))

    def _load_soon(self) -> None:
        if not (self.is_loading or self._hearing):
            self.is_loading = True
            self._part.create_task(self._late.async_get(), "sounds")

    async def _async_load(self, part: Part) -> Hearing:
        module = await LateModule(__package__, "sound.hearing").async_import()
        hearing: Hearing = await part.hass.async_add_executor_job(
            module.Hearing, *self._makings
        )
        await part.hass.async_add_executor_job(compile_deferred)
        hearing.follow_names()
        self._hearing, self.is_loading = hearing, False
        part.on_stop(part.household.offer(LATIN_NAMES, hearing.person_called))
        return hearing

    async def async_prepare(self, text: str) -> None:
        """Wait until a sentence can be tried by its sound."""
        if self._hearing is None and _SPOKEN.fullmatch(text):
            await self._late.async_get()

    def guess(self, text: str, reread: Reread, *, is_reply: bool) -> Guessed | None:
        """Return what a sentence that was not understood may have been."""
        if not _SPOKEN.fullmatch(text) or _QUANTITY.match(text):
            return None
        if self._hearing is None:
            self._load_soon()
            return None
        return self._hearing.guess(text, reread, is_reply=is_reply)

    async def async_check(
        self, caller: Caller, text: str, request: Request, reread: Reread
    ) -> Request:
        """Return a request, a better one, or a question about what was said."""
        if not _SPOKEN.fullmatch(text):
            return request.request if isinstance(request, Guessed) else request
        # A misheard time may be made of known words, as 朝日時 is.
        is_a_change = self._hearing and request.ability not in self._harmless
        is_plain = not (isinstance(request, Guessed) or _MAY_RING.search(text))
        is_whole = is_plain and self._grammar.knows_every_word(text, self._situation)
        if is_whole and not is_a_change:
            return request
        hearing = self._hearing or await self._late.async_get()
        return await hearing.async_check(
            caller, text, request, reread, is_whole=is_whole
        )
