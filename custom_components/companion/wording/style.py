"""How a character speaks. A style changes endings, and never a figure."""

from enum import StrEnum
import re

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
        ("(?<=[わなあ戻ま切])りました", "ったよ"),
        # But 「本をかりました」 would become 「本をかったよ」.
        ("(?<=[わかつず分助預掛]か)りました", "ったよ"),
        ("(?<=届)きました", "いたよ"),
        ("(?<=いい)ですよ", "よ"),
        ("ひと息つきませんか", "ひと息つこうよ"),
        ("お茶にしませんか", "お茶にしようよ"),
        ("(?<=でき)ませんでした", "なかったよ"),
        ("(?<=[てで]い)ました", "たよ"),
        ("和らぎました", "和らいだよ"),
        ("お知らせします", "お知らせするね"),
        ("(?<=おはよう)ございます", ""),
    )
)
_QUOTED = '(「(?:[^「」]|「[^「」]*」)*」|『[^『』]*』|“[^“”]*”|"[^"]*")'


class Style(StrEnum):
    """Plain lines, friendly endings alone, or one of the shipped phrasebooks."""

    POLITE = "polite"
    FRIENDLY = "friendly"
    ROBOHON = "robohon"
    CALM = "calm"
    BRIEF = "brief"

    @property
    def has_book(self) -> bool:
        """Return whether lines come with it."""
        return self not in (Style.POLITE, Style.FRIENDLY)


def in_style(text: str, style: Style) -> str:
    """Return a polite line in a style. Quotations stay as they are."""
    if style not in (Style.FRIENDLY, Style.ROBOHON):
        return text
    parts = re.split(_QUOTED, text)
    for polite, friendly in _ENDINGS:
        parts[::2] = [re.sub(polite, friendly, part) for part in parts[::2]]
    return "".join(parts)
