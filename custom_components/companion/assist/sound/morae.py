"""Kana as beats of sound, and how easily one is taken for another."""

from functools import cache
import unicodedata

# A consonant and a vowel, as in "sya", or one of the three below.
type Mora = str

LONG, PAUSE, NASAL = "-", "q", "N"
SLIGHT, CLEAR, GROSS = 1, 2, 3

_GLIDES = "ゃゅょぁぃぅぇぉ"
_ODD = {"ー": LONG, "っ": PAUSE, "ん": NASAL, "を": "o", "ぢ": "zi", "づ": "zu"}
_HEPBURN = {
    "shi": "si",
    "chi": "ti",
    "tsu": "tu",
    "fu": "hu",
    "ji": "zi",
    "sh": "sy",
    "ch": "ty",
    "j": "zy",
    "ou": "o",
    "uu": "u",
    "ei": "e",
    LONG: "",
}
_LENGTHENS = frozenset({"aa", "ii", "uu", "ee", "ei", "oo", "ou"})
# An h is close to no consonant at all.
_CLOSE_CONSONANTS = ("h", "kg", "sz", "td", "hb", "hp", "bp", "mn", "dr", "bv")
_CLOSE_VOWELS = ("ie", "uo")
_CLOSE_BEATS = ("tizi", "tisi", "hisi", "tusu", "tuzu")


def _mora(letter: str) -> Mora:
    return _ODD.get(letter) or unicodedata.name(letter).split()[-1].lower()


@cache
def morae_of(kana: str, vowel_before: str) -> tuple[Mora, ...]:
    """Return the beats of some hiragana, in which こう and こー are the same."""
    morae: list[Mora] = []
    for letter in kana:
        mora = _mora(letter)
        before = morae[-1][-1] if morae else vowel_before
        if letter in _GLIDES and morae:
            morae[-1] = morae[-1][:-1] + mora
        else:
            morae.append(LONG if before + mora in _LENGTHENS else mora)
    return tuple(morae)


def plain_latin(name: str) -> str:
    """Return the same for "Shouta", "Shota" and the beats of しょうた."""
    name = name.lower()
    for written, plain in _HEPBURN.items():
        name = name.replace(written, plain)
    return name


def _apart(one: str, other: str, close: tuple[str, ...]) -> int:
    if one == other:
        return 0
    return SLIGHT if one + other in close or other + one in close else CLEAR


def _cost_of_swap(one: Mora, other: Mora) -> int:
    """Return how unlike two beats are."""
    if one == other:
        return 0
    if {one, other} & {LONG, PAUSE, NASAL}:
        return CLEAR if max(map(cost_of_gap, (one, other))) <= CLEAR else GROSS
    if _apart(one, other, _CLOSE_BEATS) == SLIGHT:
        return SLIGHT
    first, second = (each[:-1].removesuffix("y") for each in (one, other))
    return (
        _apart(first, second, _CLOSE_CONSONANTS)
        + _apart(one[-1], other[-1], _CLOSE_VOWELS)
        + SLIGHT * (("y" in one) != ("y" in other))
    )


@cache
def like(mora: Mora, most: int) -> dict[Mora, int]:
    """Return the beats that are at most so unlike one, with how much."""
    plain = {_mora(chr(code)) for code in range(ord("ぁ"), ord("ゔ") + 1)}
    glides = {x[:-1] + y for x in plain if x[-1] == "i" for y in ("ya", "yu", "yo")}
    costs = {x: _cost_of_swap(x, mora) for x in {*plain, *glides, LONG, mora}}
    return {each: cost for each, cost in costs.items() if cost <= most}


def cost_of_gap(mora: Mora) -> int:
    """Return how much it matters that a beat is missing, or is one too many."""
    if mora in (LONG, PAUSE):
        return SLIGHT
    return CLEAR if len(mora) == 1 else GROSS
