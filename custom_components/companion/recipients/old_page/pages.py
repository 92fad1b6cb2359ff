"""HTML 4 without scripts, and the forms sent back, in encodings that IE 5 reads."""

from datetime import datetime
from functools import cache
import html
from pathlib import Path
import re
from typing import Any
from urllib.parse import parse_qsl

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ...desk.notice import Emotion
from ...text.language import Language, Phrase

# Browsers mean Windows's variants by both names.
CHARSETS: dict[Language, str] = {"ja": "Shift_JIS", "en": "windows-1252"}
_CODECS: dict[Language, str] = {"ja": "cp932", "en": "cp1252"}

THINKING = "thinking"
# Each has a picture in faces/, and this in its place in a text browser.
FACES: dict[str, str] = {
    Emotion.NEUTRAL: "('_')",
    Emotion.HAPPY: "(^_^)",
    Emotion.EXCITED: "(*^o^*)",
    Emotion.RELAXED: "(-v-)",
    Emotion.SURPRISED: "(o_o)",
    Emotion.WORRIED: "('_';)",
    Emotion.SAD: "(T_T)",
    Emotion.ANGRY: "(`_')",
    THINKING: "(._.)",
}

# A text browser could pass these on to its terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# How a browser sends a character that the page's encoding lacks.
_REFERENCE = r"&#([0-9]{3,7});"
_SURROGATES = range(0xD800, 0xE000)

_WORDS = {
    "you": Phrase(ja="あなた", en="You"),
    "prompt": Phrase(ja="話しかける", en="Say"),
    "send": Phrase(ja="送信", en="Send"),
    "reload": Phrase(ja="更新", en="Reload"),
    "watch": Phrase(ja="自動で更新（入力欄なし）", en="Keep reloading, without input"),
    "back": Phrase(ja="もどる", en="Back"),
    "lines": Phrase(ja="お知らせ", en="Notices"),
    "nothing": Phrase(
        ja="いまはお知らせはありません。", en="There are no notices now."
    ),
    "thinking": Phrase(ja="考え中…", en="Thinking…"),
    "alert": Phrase(ja="【重要】", en="[Alert]"),
    "urgent": Phrase(ja="【緊急】", en="[Urgent]"),
}
_MOMENT = Phrase(ja="{at.month}月{at.day}日 {at:%H:%M}", en="{at:%Y-%m-%d %H:%M}")


@cache
def _templates() -> Environment:
    return Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(page: str, language: Language, values: dict[str, Any]) -> bytes:
    """Return a page's bytes. This reads files, so call it off the event loop."""

    def clock(moment: datetime) -> str:
        return _MOMENT(language, at=moment)

    text = (
        _templates()
        .get_template(f"{page}.html")
        .render(
            values,
            language=language,
            charset=CHARSETS[language],
            words={name: phrase(language) for name, phrase in _WORDS.items()},
            faces=FACES,
            clock=clock,
        )
    )
    return _CONTROLS.sub("", text).encode(_CODECS[language], "xmlcharrefreplace")


def read_form(body: bytes, language: Language) -> dict[str, str]:
    """Return the fields that were typed into a page in a language."""
    codec = _CODECS[language]
    return {
        name: _without_references(value)
        for name, value in parse_qsl(body.decode(codec, "replace"), encoding=codec)
    }


def _without_references(value: str) -> str:
    def character(match: re.Match[str]) -> str:
        code = int(match[1])
        return chr(code) if code in _SURROGATES else html.unescape(match[0])

    # Old browsers send an emoji as its two UTF-16 halves.
    units = re.sub(_REFERENCE, character, value).encode("utf-16-le", "surrogatepass")
    return units.decode("utf-16-le", "replace")
