"""What a request comes to, so that two readings of a sentence can be compared."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import partial
from types import FunctionType
from typing import TypeGuard

from ...text.tokens import Token, fold
from ..grammar.doubts import async_confirm_words
from ..grammar.sentence import Request, Sentence

_DEEPEST = 8


def leaves(value: object, depth: int = 0) -> Iterator[object]:
    """Yield a request's abilities and values, but not the wording or places."""
    parts: list[object] = []
    if isinstance(value, Request):
        arguments = value.arguments
        asks = value.ability is async_confirm_words
        parts = [arguments["request"]] if asks else [value.ability, arguments]
    elif isinstance(value, Token):
        yield value[:2]
    elif isinstance(value, partial):
        parts = [value.func, value.args, value.keywords]
    elif isinstance(value, FunctionType):
        yield value.__code__
        parts = [each.cell_contents for each in value.__closure__ or ()]
    elif isinstance(value, Mapping):
        parts = [*value.values()]
    elif isinstance(value, (list, tuple)):
        parts = [*value]
    elif is_dataclass(value):
        parts = [getattr(value, each.name) for each in fields(value)]
    elif not isinstance(value, Sentence):
        yield fold(value) if isinstance(value, str) else value
    for each in parts if depth < _DEEPEST else ():
        yield from leaves(each, depth + 1)


def _is_text(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and not value.isascii()


def texts_in(request: Request) -> list[str]:
    """Return its strings, folded: a message, a name."""
    return [*filter(_is_text, leaves(request))]


def form_of(request: Request) -> list[object]:
    """Return all of it but its strings."""
    return [each for each in leaves(request) if not _is_text(each)]
