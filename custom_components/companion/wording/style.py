"""The friendly style of a plain line. It changes endings, and never a figure."""

from enum import StrEnum
import re

from ..text.language import Language

_END = r"(?=[。！!]|$)"
_NOUN = r"(?:(?<=[^ぁ-ゖ\s])|(?<=見込み)|(?<=知らせ)|(?<=ごみ)|(?<=くもり)|(?<=晴れ))"
# Only endings whose plain form is certain.
_ENDINGS = tuple(
    (polite + _END, friendly)
    for polite, friendly in (
        (_NOUN + "です", "だよ"),
        ("(?<=[てで])ください", "ね"),
        ("(?<=[てで]い)ます", "るよ"),
        ("(?<=[てで]い)ません", "ないよ"),
        ("(?<=[がはも])あります", "あるよ"),
        ("(?<=[がはも])ありません", "ないよ"),
        ("(?<=し)ました", "たよ"),
        ("(?<=[わなあ戻ま切か])りました", "ったよ"),
        ("和らぎました", "和らいだよ"),
        ("お知らせします", "お知らせするね"),
        ("(?<=おはよう)ございます", ""),
    )
)
_QUOTED = "(「[^「」]*」)"


class Style(StrEnum):
    """How a character says a plain line."""

    POLITE = "polite"
    FRIENDLY = "friendly"


def in_style(text: str, style: Style, language: Language, *, grave: bool) -> str:
    """Return a polite line in a style. Quotations stay as they are."""
    if style is Style.POLITE:
        return text
    if language == "en":
        return f"{'Heads up!' if grave else 'Hey!'} {text}"
    parts = re.split(_QUOTED, text)
    for polite, friendly in _ENDINGS:
        parts[::2] = [re.sub(polite, friendly, part) for part in parts[::2]]
    return "".join(parts)
