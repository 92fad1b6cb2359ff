"""Sentences made of known words alone, in any order, matched against frames.txt."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import iscoroutinefunction
from itertools import chain
from pkgutil import resolve_name
import re
from typing import NamedTuple

from ...text.patterns import pattern
from ...text.tokens import Token, concepts, kinds_of
from ..voice import Voice
from .lexicon import lines_of
from .sentence import IDLE, Request, Sentence

type Build = Callable[[Sentence, list[Token]], Request | None]
type Frames = Mapping[Voice, list[Frame]]

_INQUIRING = concepts("WHAT WHEN WHAT_TIME HOW ASK QUESTION")
_SCRAP = pattern("(?![はのとやもにてき])[ぁ-ん]{3}")


class Frame(NamedTuple):
    """One of each set of `needs` must be there, and nothing outside `allows`."""

    build: Build
    needs: tuple[frozenset[str], ...]
    allows: frozenset[str]
    changes: bool


def builder(package: str, name: str) -> Build:
    """Return the reader, or the ability with no arguments, that a line names."""
    module, _, function = f"{package}.{name}".rpartition(".")
    found: Build = resolve_name(f"{module}:{function}")
    return (lambda *_: Request(found)) if iscoroutinefunction(found) else found


@cache
def load_frames(package: str) -> list[Frame]:
    """Return a package's frames, in the order in which they are tried. This blocks."""
    groups: dict[str, str] = {}
    frames = []
    for written in lines_of(__package__, "groups.txt") + lines_of(
        package, "frames.txt"
    ):
        line = re.sub(r"@(\w+)", lambda name: groups[name[1]], written)
        if " = " in line:
            name, _, members = line.partition(" = ")
            groups[name] = "|".join(members.split())
        else:
            name, needs, allows = re.split("[:;]", line)
            wanted = tuple(frozenset(each.split("|")) for each in needs.split())
            allowed = IDLE.union(*wanted, concepts(allows.replace("|", " ")))
            build = builder(package, name.rstrip("!"))
            frames.append(Frame(build, wanted, allowed, "!" in name))
    return frames


def read_frame(frames: Frames, sentence: Sentence) -> Request | None:
    """Return the request in a sentence that has no free text."""
    readings = sentence.readings()
    if not readings and sentence.japanese:
        loose = sentence.readings(loosely=True)
        readings = [x for x in loose if not any(_is_a_scrap(sentence, y) for y in x)]
    return next(filter(None, (_fit(frames, sentence, x) for x in readings)), None)


def _is_a_scrap(sentence: Sentence, word: Token) -> bool:
    """Tell whether a noun is only a piece of an inflection, like かん in せなかん."""
    around = sentence.utterance.written[max(word.start - 1, 0) : word.end]
    return word.kind == "KIND" and bool(word.start and _SCRAP.fullmatch(around))


def _fit(frames: Frames, sentence: Sentence, tokens: list[Token]) -> Request | None:
    for voice in frames:
        tokens = voice.refine(sentence, tokens)
    kinds = kinds_of(tokens)
    if question := sentence.is_question(tokens):
        kinds.add("QUESTION")
    if "LOOSE" in kinds and not kinds & _INQUIRING:
        return None
    for build, needs, allows, changes in chain(*frames.values()):
        fits = kinds <= allows and all(kinds & each for each in needs)
        if fits and not (changes and question) and (found := build(sentence, tokens)):
            return found
    return None
