"""Kana as beats of sound, and how easily a recogniser takes one for another."""

from functools import cache
import unicodedata

# A consonant and a vowel, as in "sya", or a pause or a nasal. A vowel that only draws
# out the one before it is a capital.
type Mora = str

PAUSE, NASAL = "q", "n"
SLIGHT, CLEAR, GROSS, UTTER = 1, 2, 3, 4

_GLIDES = "ゃゅょぁぃぅぇぉ"
_ODD = {"っ": PAUSE, "ん": NASAL, "を": "o", "ぢ": "zi", "づ": "zu"}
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
}
_LENGTHENS = frozenset({"aa", "ii", "uu", "ee", "ei", "oo", "ou"})
# A single letter is close to no consonant at all.
_CLOSE_CONSONANTS = "h w kg sz td hb hp bp mn dr bv bm pk pt gb bw"
_CLOSE_VOWELS = "ie uo"
_CLOSE_BEATS = "tizi tisi hisi tusu tuzu kiti gizi kihi mome nni nnu nmu"


def _mora(letter: str) -> Mora:
    return _ODD.get(letter) or unicodedata.name(letter).split()[-1].lower()


def morae_of(kana: str, vowel_before: str = "") -> tuple[Mora, ...]:
    """Return the beats of some hiragana."""
    morae: list[Mora] = []
    for letter in kana:
        before = morae[-1][-1].lower() if morae else vowel_before
        if letter == "ー":
            morae.append(before.upper() if before in (*"aieo",) else "U")
        elif letter in _GLIDES and morae and len(morae[-1]) > 1:
            morae[-1] = morae[-1][:-1] + _mora(letter)
        else:
            mora = _mora(letter)
            morae.append(mora.upper() if before + mora in _LENGTHENS else mora)
    return tuple(morae)


def plain_latin(name: str) -> str:
    """Return the same for "Shouta", "Shota" and "syota"."""
    name = name.lower()
    for written, plain in _HEPBURN.items():
        name = name.replace(written, plain)
    return name


@cache
def _apart(one: str, other: str, close: str) -> int:
    if one == other:
        return 0
    return SLIGHT if {one + other, other + one} & {*close.split()} else CLEAR


def _cost_of_swap(one: Mora, other: Mora) -> int:
    """Return how unlike two beats are."""
    if one.lower() == other.lower() or (one.isupper() and other.isupper()):
        return 0
    gaps = sorted(map(cost_of_gap, (one, other)))
    one, other = one.lower(), other.lower()
    if _apart(one, other, _CLOSE_BEATS) == SLIGHT:
        return SLIGHT
    if {one, other} & {PAUSE, NASAL}:
        return max(gaps[1], CLEAR)
    first, second = (each[:-1].removesuffix("y") for each in (one, other))
    glides = ["y" in each for each in (one, other)]
    if all(glides) and one[-1] == other[-1]:
        # The glide hides the consonant: きょ and ちょ.
        return SLIGHT
    return min(
        _apart(first, second, _CLOSE_CONSONANTS)
        + _apart(one[-1], other[-1], _CLOSE_VOWELS)
        + SLIGHT * (glides[0] != glides[1]),
        gaps[1] + SLIGHT,
    )


class Swaps(dict[Mora, int]):
    """How unlike one beat each other is, worked out when first asked for."""

    def __init__(self, heard: Mora) -> None:
        self._heard = heard

    def __missing__(self, mora: Mora) -> int:
        return self.setdefault(mora, _cost_of_swap(mora, self._heard))


swaps_for = cache(Swaps)


@cache
def cost_of_gap(mora: Mora) -> int:
    """Return how much it matters that a beat is missing, or is one too many."""
    if mora.isupper() or mora == PAUSE:
        return SLIGHT
    # After these consonants, i and u are only whispered.
    whispered = mora[0] in "kshtp" and mora[1:] in ("i", "u")
    return CLEAR if len(mora) == 1 or whispered else GROSS
