"""Find an area by the address that a person types."""

from collections.abc import Callable, Iterable, Sequence
import re
from typing import NamedTuple

from ....text.errors import InputError
from ....text.language import comparable
from ....text.numbers import number

_LISTED_AREAS = 12
_LONGEST_NAME = 200
_KANJI_CHOME = re.compile(
    "[一二三四五六七八九十]{1,3}(?=([・、,~][一二三四五六七八九十]{1,3})*丁目)"
)
_CHOME = re.compile(
    r"(?P<town>[^(\[]+?)"
    r"(?P<chome>[0-9]{1,2}(?:(?:丁目)?[・、,~][0-9]{1,2})*)(?:丁目|$|(?=-))(?P<rest>.*)"
)
_WHOLE = re.compile(r"(?P<town>[^(\[]*)(?P<rest>.*)")


class _Place(NamedTuple):
    town: str
    chome: frozenset[int]
    """Empty for the whole town."""
    rest: str
    """Whatever narrows it further."""

    def touches(self, asked: _Place) -> bool:
        return (self.town == asked.town or self.town.endswith(f"区{asked.town}")) and (
            not (self.chome and asked.chome) or asked.chome <= self.chome
        )

    def holds(self, asked: _Place) -> bool:
        return self.rest in ("", asked.rest) and bool(asked.chome or not self.chome)


def choose_area(
    asked: str,
    areas: Sequence[str],
    aliases: Callable[[str], Iterable[str]] = lambda _: (),
) -> str:
    """Return the one area that holds an address, or say which come near it."""
    if asked in areas:
        return asked
    wanted = _key(asked)
    found = [area for area in areas if _key(area) == wanted] or [
        area for area in areas if wanted in map(_key, filter(None, aliases(area)))
    ]
    if len(found) == 1:
        return found[0]
    if wanted and not found:
        place = _place(asked)
        found = [area for area in areas if _place(area).touches(place)]
        if len(found) == 1 and _place(found[0]).holds(place):
            return found[0]
        if len(named := [a for a in found if _place(a)[1:] == place[1:]]) == 1 and (
            place.rest
        ):
            return named[0]
    near = found or [area for area in areas if wanted in _key(area)] or areas
    raise InputError(
        "import_area_unknown" if asked else "import_area_needed",
        area=asked[:100],
        areas=" / ".join(near[:_LISTED_AREAS])
        + (" …" if len(near) > _LISTED_AREAS else ""),
    )


def _key(area: str) -> str:
    text = comparable(area[:_LONGEST_NAME]).replace("〜", "~").replace("ゖ", "け")
    return _KANJI_CHOME.sub(lambda match: str(number(match[0])), text)


def _place(area: str) -> _Place:
    key = _key(area)
    if (match := _CHOME.fullmatch(key)) is None:
        town, rest = _WHOLE.findall(key)[0]
        return _Place(town, frozenset(), rest)
    runs = re.findall("([0-9]+)(?:丁目)?(?:~([0-9]+))?", match["chome"])
    chome = (
        n for first, last in runs for n in range(int(first), int(last or first) + 1)
    )
    return _Place(match["town"], frozenset(chome), match["rest"])
