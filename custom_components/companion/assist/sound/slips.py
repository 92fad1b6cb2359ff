"""Everyday words that a recogniser swaps, which only their neighbours tell apart."""

from ...text.patterns import pattern

_SLIPS = (
    (
        pattern(
            "((?:[時分半後]に|たら)(?:も?[1一]回)?|って|ように)行っ"
            "(?=(?:て(?:おいて|あげて|くれる?|ください|下さい|ほしい|欲しい|ちょうだい|頂戴)?|といて)"
            r"[ねよ]?\W*$)"
        ),
        r"\1言っ",
    ),
    (pattern(r"を願い(?=(?:します)?\W*$)"), "お願い"),
    (pattern("(?<![ァ-ヶー])ルー?ス(?=に[しす])"), "留守"),
)


def without_slips(text: str) -> str:
    """Return a sentence with 「7時に言って」 for 「7時に行って」, and the like."""
    for slip, meant in _SLIPS:
        text = slip.sub(meant, text)
    return text
