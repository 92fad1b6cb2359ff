"""The ways of saying a statement again that cannot change what it means."""

import re

from .statements import TAIL

# By the kana before ます: the plain endings, present and past, of a five-row verb.
_PLAIN_FORMS = {
    "い": ("う", "った"),
    "き": ("く", "[いっ]た"),
    "ぎ": ("ぐ", "いだ"),
    "し": ("する?", "した"),
    "ち": ("つ", "った"),
    "び": ("ぶ", "んだ"),
    "み": ("む", "んだ"),
    "り": ("る", "った"),
}
_SMALL_WORDS = ("the", "a", "an", "your", "has", "have", "just", "please")


def retelling(sentence: str) -> str:
    """Return a pattern for a sentence with the same words, in any tone.

    Both the sentence and what the pattern matches are in lower case and hiragana.
    """
    sentence = sentence.rstrip("。.!")
    if sentence.isascii():
        words = [re.escape(x) for x in sentence.split() if x not in _SMALL_WORDS]
        small = f"(?:(?:{'|'.join(_SMALL_WORDS)}) )*"
        return rf"(?<![a-z]){small}{f' {small}'.join(words)}(?! ?[\w?])"
    tone = f"(?:みたい)?{TAIL.removesuffix('$')}"
    return rf"(?<![の\u4e00-\u9fff]){_in_any_form(sentence)}{tone}(?![\w?])"


def _in_any_form(sentence: str) -> str:
    if not (polite := re.fullmatch("(.*)(.)ま(す|した)", sentence)):
        return re.escape(
            re.sub("(?<=.)(?:です|(?<!ん)だ)?[よね]*$", "", sentence, count=1)
        )
    stem, last, ending = map(re.escape, polite.groups())
    past = ending == "した"
    forms = [f"{last}ま{ending}", last + ("た" if past else "る")]
    if last in _PLAIN_FORMS:
        forms.append(_PLAIN_FORMS[last][past])
    return f"{stem}(?:{'|'.join(forms)})"
