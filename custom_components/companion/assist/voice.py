"""How a folder declares its sentences and tools. See docs/adding-sentences.md."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
import re
from typing import Any

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.llm import ToolAnnotations
from homeassistant.helpers.typing import VolDictType

from ..people.privacy import Viewer
from ..runtime.feature import Feature
from ..runtime.household import Household, OfferKey
from ..text.tokens import Token
from .caller import Ability, Asker, Caller
from .grammar.sentence import Request, Sentence

READS = ToolAnnotations(
    read_only=True, destructive=False, idempotent=True, open_world=False
)
ADDS = ToolAnnotations(destructive=False, open_world=False)
REPLACES = ToolAnnotations(open_world=False)
WEEK_OF_MINUTES = 7 * 24 * 60
_TEXT = probatio.All(cv.string, probatio.Length(min=1, max=4000))

type Reader = Callable[[Sentence], Request | None]

# Gives the id of the 花子 whom "Hanako" means, once the readings are loaded.
LATIN_NAMES: OfferKey[Callable[[str], str | None]] = OfferKey()


class Tool:
    """An ability as a model sees it. Its arguments are those that pass `fields`."""

    def __init__(
        self,
        description: str,
        ability: Ability,
        fields: VolDictType | None = None,
        effect: ToolAnnotations = READS,
    ) -> None:
        self.description, self.ability, self.effect = description, ability, effect
        self.parameters = probatio.Schema(fields or {})


@dataclass(frozen=True, eq=False)
class Voice:
    """One folder's sentences and tools."""

    # The package that holds its frames.txt, gists.txt, words_ja.txt and words_en.txt.
    package: str
    # What a model is told that the tools know about.
    topic: str = ""
    tools: Mapping[str, Tool] = field(default_factory=dict)
    # Where two could take a sentence, the higher wins, and then the earlier feature.
    priority: int = 0
    # For free text, which is read if it has a time, a frame's first need, or `cues`.
    before_frames: tuple[Reader, ...] = ()
    after_frames: tuple[Reader, ...] = ()
    cues: str = ""
    # These have a sentence read however foreign it looks, as a message or title may.
    sure_cues: str = ""
    # For what nothing else understood: readers, by a pattern for their telling words.
    hunches: Mapping[str, Reader] = field(default_factory=dict)
    # Hunches that win over another subject's answer, by a pattern for a main clause.
    claims: Mapping[str, Reader] = field(default_factory=dict)
    # Its questions are in other subjects' words, so none of those may claim them.
    is_firm: bool = False
    # Words that its answers cover, besides its gists'. Others make an answer unsure.
    covers: str = ""
    # The household's own names by concept, and the concepts that give way to them.
    names: Callable[[Household], Mapping[str, Iterable[str]]] = lambda _: {}
    nouns: Collection[str] = ()
    # Only for matching by sound: other names, and titles that not everyone may see.
    other_names: Callable[[Household], Iterable[str]] = lambda _: ()
    seen_names: Callable[[Viewer], Iterable[str]] = lambda _: ()
    # Corrects concepts in the light of the household, before the frames are tried.
    refine: Callable[[Sentence, list[Token]], list[Token]] = lambda _, tokens: tokens
    # Has a last look at what any reader found, beside all that was said.
    vet: Callable[[Sentence, Request], Request] | None = None
    # Returns a change of its own as one that reads the outcome back, and asks first.
    offer: Callable[[Request], Request | None] | None = None
    # Hears every answer to a question, which the next sentence may refer back to.
    after_answer: Callable[[Caller, str], None] | None = None
    # Slow work, done off the event loop when the household first speaks.
    prepare: Callable[[], object] | None = None
    # The abilities that "don't" calls off.
    changes: Collection[Ability] = ()
    # Those that are safe once a reason or an excuse is dropped from the sentence.
    self_contained: Collection[Ability] = ()
    # Changes that can do without one too, but need a yes if it had a day or a name.
    reported: Collection[Ability] = ()
    # Those that only answer, where neither that nor a tool's effect says so.
    reads: Collection[Ability] = ()
    # Gets the `words` of a call for help, before any reader and whoever speaks.
    on_call_for_help: Ability | None = None
    # Finds such a call, or a danger, in the words as said, and even beside a model.
    read_danger: Callable[[Household, str], Request | None] | None = None
    # Finds the words that take it back, even after other talk.
    read_all_clear: Callable[[Household, str, Asker], Request | None] | None = None
    # Patterns for the words of a danger, around which a mishearing is always sought.
    dangers: Collection[re.Pattern[str]] = ()

    def harmless(self) -> set[Ability]:
        """Return the abilities that a user who may change nothing can have."""
        tools = (each.ability for each in self.tools.values() if each.effect.read_only)
        return {*self.reads, *self.self_contained, *tools}.difference(self.changes)


def load_voices(features: Iterable[Feature]) -> list[Voice]:
    """Import every feature's voice. This blocks."""
    return [each.voice.load().VOICE for each in features if each.voice]


def whole(lowest: int, highest: int) -> probatio.All[int]:
    """Return a validator of whole numbers."""
    return probatio.All(probatio.Coerce(int), probatio.Range(lowest, highest))


def required(name: str, description: str, validator: Any = _TEXT) -> VolDictType:
    """Return a field that a tool needs."""
    return {probatio.Required(name, description=description): validator}


def optional(name: str, description: str, validator: Any = _TEXT) -> VolDictType:
    """Return a field that a model may leave out."""
    return {probatio.Optional(name, description=description): validator}


def other_names(voices: Iterable[Voice], household: Household) -> list[str]:
    """Return what else the household's people and places are called."""
    return [name for each in voices for name in each.other_names(household)]


def seen_names(voices: Iterable[Voice], viewer: Viewer) -> list[str]:
    """Return the titles of reminders and events that a viewer may know of."""
    return [name for each in voices for name in each.seen_names(viewer)]


def sounds_grave(voices: Iterable[Voice], folded: str) -> bool:
    """Tell whether a folded text has some voice's words of a danger."""
    return any(cue.search(folded) for each in voices for cue in each.dangers)
