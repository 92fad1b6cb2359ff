"""Which edits are worth reading a sentence again for.

An edit must gain more, the more sense the sentence made without it.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import islice

from ...text.patterns import pattern
from ...text.tokens import fold
from .guesses import Edits, Guesses
from .lattice import Edit, only_kana_differ
from .usage import ASKS, NAMES, PAUSE, PERSON

# Each try reads the whole sentence, so a long one gets fewer.
_LETTERS_TO_TRY, _MOST_TRIES = 60, 4
# What a word must gain: if nothing was understood, if something was suspected, and if
# something was understood. Then what more for each slip.
_OVER_NOTHING, _OVER_A_HUNCH, _OVER_A_REQUEST, _EACH_SLIP = 1.0, 1.5, 2.5, 0.8
_FOR_A_MARK = 0.8
# For a word that is no time and no name, over one that made sense.
_FOR_ANY_WORD = 5.0
# The very same sound may lose a little, as the grammar knows 鳴る and not なる.
_FOR_SAME_SOUND = -4.0
# The answer to a question back is one of a few, however unlikely by itself.
_FOR_A_REPLY = -6.0
# For all the edits together, where even with them a sentence is only suspected.
_FOR_A_HUNCH = 2.5
_BEATS_TO_A_SLIP = 3
# 「雨降ってる」 may ask, but 「雨が降ってる」 and 「まだ出してない」 tell.
_TELLS = pattern("(?<![何誰れに])(?<=[^ぁ-ん])が|まだ.*ない$|と思っ|^..?い$")
_BY_EAR = pattern("[ァ-ヴ0-9A-Za-z]")


def only_marks(edits: Edits) -> bool:
    """Tell whether some edits only put back pauses and question marks."""
    return all(each.key in (ASKS, PAUSE) for each in edits)


def to_understand(
    guesses: Guesses, *, is_reply: bool, is_likely: bool
) -> Iterator[Edits]:
    """Yield the edits to try on a sentence that was not understood, in order."""
    sure = tuple(
        each
        for each, gain in guesses.gains.items()
        if gain
        >= (_OVER_NOTHING + _EACH_SLIP * each.slips if each.beats else _FOR_A_MARK)
    )
    is_remark = sure and only_marks(sure) and _TELLS.search(guesses.text)
    choices = [] if is_remark else [sure]
    for gain, edits in guesses.near() if is_likely else ():
        new = [each for each in edits if each not in sure]
        sounds_same = all(each.beats and not each.slips for each in new)
        least = _FOR_A_REPLY if is_reply else _FOR_SAME_SOUND * sounds_same
        asks = any(x.key == ASKS for x in edits) and (is_remark or only_marks(edits))
        # A far-fetched edit does not ride on the gain of the others.
        rides = any(x.slips > 1 and guesses.gains.get(x, 1) < 1 for x in new)
        if gain > least and new and not (asks or rides):
            choices.append(edits)
    most = min(_LETTERS_TO_TRY // len(guesses.text or " ") or 1, _MOST_TRIES)
    return islice(filter(None, dict.fromkeys(choices)), most)


def _is_close(text: str, edit: Edit, *, is_telling: bool) -> bool:
    """Tell whether its slips are few. Katakana and the like are written by ear."""
    is_lenient = is_telling or _BY_EAR.search(text, edit.start, edit.end)
    return edit.slips * (2 if is_lenient else _BEATS_TO_A_SLIP) <= edit.beats


def bears_a_hunch(guesses: Guesses, edits: Edits) -> bool:
    """Tell whether edits are good enough for a reading that passes over words.

    They must bring a subject or a question, and not just clear a noun out of its way.
    """
    words = [each for each in edits if each.beats]
    others = [each for each in words if each.key not in NAMES]
    if not all(_is_close(guesses.text, x, is_telling=False) for x in others):
        return False
    if others == words and all(only_kana_differ(x.said, "") for x in words):
        marks = (guesses.gains.get(x, 0) for x in edits if x.key == ASKS)
        return any(each >= _FOR_A_MARK for each in marks)
    if len(words) == len(edits) and not any(each.slips for each in words):
        return True
    return sum(guesses.gains.get(each, 0) for each in edits) >= _FOR_A_HUNCH


def for_a_stranger(
    guesses: Guesses, texts: Collection[str], own: Collection[str], *, is_answer: bool
) -> Edits:
    """Return a name of the household's for one that was taken as a name but is none."""
    for each in guesses.names:
        heard, is_person = guesses.text[each.start : each.end], each.key == PERSON
        if fold(heard) not in texts or each.said not in own or heard in own:
            continue
        # What a change has in that place may be a message.
        if (is_person or is_answer) and _is_close(
            guesses.text, each, is_telling=is_person
        ):
            return (each,)
    return ()


def to_improve(
    guesses: Guesses,
    is_time: Callable[[str], bool],
    texts: Collection[str],
    *,
    is_hunch: bool,
) -> Edits:
    """Return the edits that are fit for a sentence that makes sense without them."""
    least = _OVER_A_HUNCH if is_hunch else _OVER_A_REQUEST

    def fits(edit: Edit, gain: float) -> bool:
        if not edit.beats:
            return bool(edit.key) and gain >= (
                least if edit.key == ASKS else _FOR_A_MARK
            )
        heard, is_name = guesses.text[edit.start : edit.end], edit.key in NAMES
        # In hiragana people take liberties too.
        in_kana = only_kana_differ(heard, edit.said)
        is_telling = is_name or is_time(edit.said)
        if is_telling and not (edit.slips or in_kana):
            return gain >= _OVER_A_HUNCH
        if not is_name and (in_kana or only_kana_differ(edit.said, "")):
            return False
        # Outside its free text, a word of a sentence that was understood is right.
        if not (is_telling or is_hunch or any(fold(heard)[:2] in x for x in texts)):
            return False
        enough = max(least + _EACH_SLIP * edit.slips, _FOR_ANY_WORD * (not is_telling))
        return gain >= enough and _is_close(guesses.text, edit, is_telling=is_telling)

    return tuple(edit for edit, gain in guesses.gains.items() if fits(edit, gain))
