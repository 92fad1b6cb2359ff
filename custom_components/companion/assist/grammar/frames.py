"""Sentences made of known words alone, in any order, matched against frames.txt."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
import re
from typing import NamedTuple

from . import garbage, managing, others
from .lexicon import Token, concepts, kinds_of
from .sentence import IDLE, Request, Sentence, request

type Build = Callable[[Sentence, list[Token]], Request | None]

_READERS = {"garbage": garbage, "managing": managing, "others": others}
_INQUIRING = concepts("WHAT WHEN WHAT_TIME HOW ASK QUESTION")


class Frame(NamedTuple):
    """One of each set of `needs` must be there, and nothing outside `allows`."""

    build: Build
    needs: tuple[frozenset[str], ...]
    allows: frozenset[str]
    changes: bool


def _builder(name: str) -> Build:
    module, _, function = name.rpartition(".")
    build: Build | None = getattr(_READERS[module], function) if module else None
    return build or (lambda _sentence, _tokens: request(name))


@cache
def load_frames() -> list[Frame]:
    """Return the frames, in the order in which they are tried. This blocks."""
    groups: dict[str, str] = {}
    frames = []
    source = Path(__file__).with_name("frames.txt").read_text("utf-8")
    for written in source.splitlines():
        line = re.sub(r"@(\w+)", lambda name: groups[name[1]], written.split("#")[0])
        if " = " in line:
            name, _, members = line.partition(" = ")
            groups[name] = "|".join(members.split())
        elif line:
            name, needs, allows = re.split("[:;]", line)
            wanted = tuple(frozenset(each.split("|")) for each in needs.split())
            allowed = IDLE.union(*wanted, concepts(allows.replace("|", " ")))
            frames.append(
                Frame(_builder(name.rstrip("!")), wanted, allowed, "!" in name)
            )
    return frames


def read_frame(sentence: Sentence) -> Request | None:
    """Return the request in a sentence that has no free text."""
    readings = sentence.readings()
    if not readings and sentence.japanese:
        readings = sentence.readings(loosely=True)
    return next(filter(None, (_fit(sentence, each) for each in readings)), None)


def _fit(sentence: Sentence, tokens: list[Token]) -> Request | None:
    tokens = garbage.with_own_kinds(sentence, tokens)
    kinds = kinds_of(tokens)
    if question := sentence.is_question(tokens):
        kinds.add("QUESTION")
    if "LOOSE" in kinds and not kinds & _INQUIRING:
        return None
    for build, needs, allows, changes in load_frames():
        fits = kinds <= allows and all(kinds & each for each in needs)
        if fits and not (changes and question) and (found := build(sentence, tokens)):
            return found
    return None
