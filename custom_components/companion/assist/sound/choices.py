"""Which edits are worth reading a sentence again for.

An edit must gain more, the more sense the sentence made without it.
"""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from ...text.patterns import pattern
from ...text.tokens import fold
from .guesses import Edits, Guesses
from .lattice import Edit, only_kana_differ
from .usage import ASKS, NAMES, PAUSE, PERSON, TIME_WORDS

# Each try reads the whole sentence, so a long one gets fewer.
_LETTERS_TO_TRY, _MOST_TRIES = 90, 4
# What a word must gain: if nothing was understood, if something was suspected, and if
# something was understood. Then what more for each slip.
_OVER_NOTHING, _OVER_A_HUNCH, _OVER_A_REQUEST, _EACH_SLIP = 1.0, 1.5, 2.5, 0.8
_FOR_A_MARK = 0.8
# In a message, over a word of the dictionary: of the same sound, or with one slip.
_FOR_A_HOMOPHONE, _FOR_A_NEAR_WORD, _FOR_AN_ENDING = 4.5, 5.0, 9.5
# For one of a few beats or with more slips, and for any beside another repair.
_FOR_A_SHORT_WORD, _FOR_A_FAR_WORD, _AMONG_MISHEARD = 7.0, 10.5, 4.0
# The very same sound may lose a little, as the grammar knows 鳴る and not なる.
_FOR_SAME_SOUND, _FOR_A_SLIP = -4.0, -2.5
# A sentence may as well ask, if it makes no sense otherwise.
_FOR_A_QUESTION = -3.0
# The answer to a question back is one of a few, however unlikely by itself.
_FOR_A_REPLY = -6.0
# For all the edits together, where even with them a sentence is only suspected.
_FOR_A_HUNCH = 2.5
_BEATS_TO_A_SLIP = 3
# 「雨降ってる」 may ask, but 「雨が降ってる」 and 「まだ出してない」 tell.
_TELLS = pattern(
    "(?<![何誰れに])(?<=[^ぁ-ん])が(?!.*って.{3})|まだ.*ない$|と思っ|^..?い$"
    "|(?<![よか])ね$|だこと$|^(?!.*(?:[何誰ど]|いつ|なに|なん|って)).*だった$"
)
_ADDRESSED = pattern("[ァ-ヴー]+[にへ]")
_KANJI = pattern("[一-龥]")
_INFLECTED = pattern("[一-龥][ぁ-ん]")
_TWO_STEMS = pattern("[一-龥][いきしちみり]?[一-龥][えけめれ][てたる]?")
_LOANWORD = pattern("[ァ-ヴー]{3,}")
_AFTER_A_PERSON = pattern("に(?!も)|[へとはが、 ]|だけど|さん|ちゃん|くん|君")
_HONORIFIC = pattern("(?<=.)(?:さん|ちゃん|くん|君)$")
_TIME = pattern(TIME_WORDS)
_BY_EAR = pattern("[ァ-ヴ0-9A-Za-z]")


def only_marks(edits: Edits) -> bool:
    """Tell whether some edits only put back pauses and question marks."""
    return all(each.key in (ASKS, PAUSE) for each in edits)


def to_understand(
    guesses: Guesses, *, is_reply: bool, is_likely: bool
) -> Iterator[Edits]:
    """Yield the edits to try on a sentence that was not understood, in order."""

    def is_near(edit: Edit) -> bool:
        # Beside a word that was surely misheard, the others were heard badly too.
        is_telling = edit.key in NAMES or any(
            gain >= _FOR_A_FAR_WORD for gain in guesses.gains.values()
        )
        is_close = is_likely and _is_close(guesses.text, edit, is_telling=is_telling)
        return edit.slips <= 1 or is_close or is_reply

    sure = tuple(
        each
        for each, gain in guesses.gains.items()
        if gain
        >= (_OVER_NOTHING + _EACH_SLIP * each.slips if each.beats else _FOR_A_MARK)
        and is_near(each)
    )
    tells = _TELLS.search(guesses.text)
    choices = [] if tells and only_marks(sure) else [sure]
    for gain, edits in guesses.near() if is_likely else ():
        new = [each for each in edits if each not in sure]
        if is_reply:
            least = _FOR_A_REPLY
        elif all(each.key == ASKS for each in new):
            least = _FOR_A_QUESTION
        elif all(each.beats and not each.slips for each in new):
            least = _FOR_SAME_SOUND
        elif any(_in_hiragana(guesses, each) for each in new):
            least = 0
        else:
            least = _FOR_A_SLIP
        is_remark = tells and only_marks(sure) and any(x.key == ASKS for x in edits)
        is_idle = is_remark or any(_is_a_short_homophone(guesses, x) for x in new)
        if gain > least and new and all(map(is_near, new)) and not is_idle:
            choices.append(edits)
    most = min(_LETTERS_TO_TRY // len(guesses.text or " ") or 1, _MOST_TRIES)
    return islice(filter(None, dict.fromkeys(choices)), most)


def _in_hiragana(guesses: Guesses, edit: Edit) -> bool:
    """Tell whether it finds a new slip where a recogniser was sure: 雨 in やめとく."""
    heard = guesses.heard(edit)
    # A recogniser drops a faint beat, as of って, more often than it swaps one.
    is_swap = _KANJI.search(edit.said) or len(heard) == len(edit.said)
    is_new = edit.slips and not edit.is_known and is_swap
    return bool(is_new) and only_kana_differ(heard, "")


def _is_a_short_homophone(guesses: Guesses, edit: Edit) -> bool:
    """Tell whether it puts 聞き for 起き, which nearly any two beats would allow."""
    return 0 < edit.beats < _BEATS_TO_A_SLIP and bool(
        _INFLECTED.match(guesses.heard(edit))
    )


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
    guesses: Guesses,
    texts: Collection[str],
    own: Mapping[str, Collection[str]],
    *,
    is_answer: bool,
) -> Edits:
    """Return a name of the household's for what stands in a name's place."""
    names = {_HONORIFIC.sub("", each) for each in texts}
    for each in (x for x in guesses.possible if x.key in NAMES and own.get(x.said)):
        heard, is_person = fold(guesses.heard(each)), each.key == PERSON
        is_odd = each.is_known or not guesses.is_usual(guesses.heard(each))
        if each.slips and not (is_odd or each in guesses.gains):
            continue
        # What a change has in that place may be a message.
        if is_answer:
            is_named = heard in names
        else:
            # The one whom it is for may have slipped into the message, or out of sight.
            leads = is_odd and any(x.startswith(f"{heard}に") for x in texts)
            opens = each.is_known and not each.start
            is_named = is_person and (heard in names or leads or opens)
            is_named = is_named and bool(_AFTER_A_PERSON.match(guesses.text, each.end))
        if is_named and _is_close(guesses.text, each, is_telling=is_person):
            return (each,)
    return ()


def sure_edits(guesses: Guesses, *, is_misheard: bool = False) -> Edits:
    """Return the edits that may be made even in a message.

    Where one word is known to be misheard, less is asked of the others.
    """

    def is_sure(edit: Edit, gain: float) -> bool:
        if not edit.beats or guesses.has_a_rival(edit):
            return False
        is_a_name = not edit.slips and _ADDRESSED.fullmatch(
            guesses.text, edit.start, edit.end + 1
        )
        if (mended := guesses.mended(edit)) < 0 or is_a_name:
            return False
        is_patch = not edit.is_known and guesses.leaves_a_non_word(edit)
        if is_patch or _is_a_verb(guesses, edit, mended):
            return False
        if edit.slips > 1:
            return (is_misheard or mended > 0) and _is_far_better(edit, gain)
        if mended and edit.end - edit.start > 1:
            return (
                gain >= _OVER_A_REQUEST and edit.slips * _BEATS_TO_A_SLIP <= edit.beats
            )
        heard = guesses.heard(edit)
        if (
            is_misheard
            and len(heard) > 1
            and not (edit.slips and guesses.is_usual(heard))
        ):
            is_odd = _is_another_word(heard, edit) and not guesses.is_usual(heard)
            if is_odd and not edit.slips:
                return gain >= _OVER_NOTHING
            return gain >= _least_among_misheard(heard, edit)
        return _is_another_word(heard, edit) and gain >= _least_alone(heard, edit)

    return tuple(edit for edit, gain in guesses.gains.items() if is_sure(edit, gain))


def _is_a_verb(guesses: Guesses, edit: Edit, mended: int) -> bool:
    """Tell whether it replaces a verb too particular for a slip, such as 着替えて."""
    heard = guesses.heard(edit)
    return not (mended or edit.is_known) and bool(_TWO_STEMS.fullmatch(heard))


def _least_among_misheard(heard: str, edit: Edit) -> float:
    if edit.slips:
        return _AMONG_MISHEARD if edit.beats > 2 else _FOR_A_SHORT_WORD
    # Kana do no harm, and the wrong kanji would.
    return _FOR_AN_ENDING if only_kana_differ(heard, "") else _AMONG_MISHEARD


def _least_alone(heard: str, edit: Edit) -> float:
    if not edit.slips:
        return _FOR_A_HOMOPHONE
    if only_kana_differ(heard, edit.said):
        return _FOR_AN_ENDING
    return _FOR_A_NEAR_WORD if edit.beats > _BEATS_TO_A_SLIP else _FOR_A_SHORT_WORD


def _is_far_better(edit: Edit, gain: float) -> bool:
    return edit.slips * 2 <= edit.beats and gain >= _FOR_A_FAR_WORD


def _is_another_word(heard: str, edit: Edit) -> bool:
    """Tell it from another spelling: people write 子供 or 子ども, or all in kana."""
    old, new = ({*_KANJI.findall(x)} for x in (heard, edit.said))
    if old == new:
        return bool(edit.slips) or heard.count("を") > edit.said.count("を")
    # 水化 is no way to write スイカ.
    return not old < new and (not new < old or bool(_LOANWORD.fullmatch(edit.said)))


def to_improve(guesses: Guesses, sure: Edits) -> Edits:
    """Return the edits that are fit for a sentence that makes sense without them."""

    def fits(edit: Edit, gain: float) -> bool:
        if not edit.beats:
            least = _OVER_A_HUNCH if edit.key == ASKS else _FOR_A_MARK
            return bool(edit.key) and gain >= least
        if edit.key in NAMES and edit.slips <= (edit.key == PERSON):
            return True
        # A day that is left in a message is worse than a question too many.
        if _TIME.fullmatch(edit.said) and edit.beats > 2 and edit.slips <= 1:
            return gain >= (
                _FOR_A_MARK if edit.is_known else _OVER_A_HUNCH + edit.slips
            )
        if edit.is_known and edit.slips <= 1:
            return gain >= _OVER_A_HUNCH
        if not edit.slips:
            in_kana = only_kana_differ(guesses.heard(edit), edit.said)
            return gain >= (_FOR_AN_ENDING if in_kana else _FOR_A_HOMOPHONE)
        is_close = _is_close(
            guesses.text, edit, is_telling=edit.key in NAMES or edit.slips == 1
        )
        return is_close and gain >= _OVER_A_REQUEST + _EACH_SLIP * edit.slips

    return tuple(x for x, gain in guesses.gains.items() if x in sure or fits(x, gain))


def needs_no_yes(guesses: Guesses, edits: Edits) -> bool:
    """Tell whether some edits are plain enough to answer a question by."""
    if only_marks(edits):
        return all(guesses.gains.get(each, 0) >= _FOR_A_MARK for each in edits)
    return all(
        each.slips <= max(each.beats // _BEATS_TO_A_SLIP, 1)
        and guesses.gains.get(each, 0) >= _OVER_A_REQUEST * each.slips
        for each in edits
        if each.slips
    )
