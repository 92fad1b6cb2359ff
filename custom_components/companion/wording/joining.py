"""Putting sentences one after another."""

import re

_ENDED = (
    r"[。．.！!？?、，,:：…♪〜～☆★\u2600-\u27bf\U0001f300-\U0001faff][」』）)”\"]?$"
)
_ENGLISH_END = r"(?:[^.]\.|[a-z][!?])[”\")]?$"
_JAPANESE = r"[、。ぁ-ヶ\u4e00-\u9fff]"


def joined(*parts: str) -> str:
    """Return the parts that have words, so that none runs into the next."""
    said = [text for part in parts if (text := part.strip())]
    for index, text in enumerate(said[:-1]):
        japanese = re.search(_JAPANESE, text) or re.match(_JAPANESE, said[index + 1])
        stop = "" if re.search(_ENDED, text[-2:]) else "。" if japanese else "."
        # An English sentence may hold a Japanese name.
        spaced = not japanese or re.search(_ENGLISH_END, text[-3:])
        said[index] = text + stop + (" " if spaced else "")
    return "".join(said)
