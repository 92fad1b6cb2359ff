"""The last body that a webhook got and how it was read, for its form."""

import re
from textwrap import indent
from urllib.parse import unquote_plus

from ...desk.notice import Status
from ...runtime.household import Household
from ...runtime.translate import async_explain
from ...text.language import Language, Phrase, language_of
from .formats.plain import SECRET_NAME
from .interpreter import Reading
from .listener import LISTENERS
from .report import Body, Dialect
from .text import tidy

_BYTES_SHOWN = 1_500
_ALERTS_SHOWN = 5
_SECRET = re.compile(
    rf'((?:{SECRET_NAME}|headers|connection)\w{{0,20}}"? ?[:=] ?)'
    r'(?:"(?:[^"\\]|\\.)*+"?|[^\s&,]++)|(?<=://)[^/@\s]++(?=@)',
    re.IGNORECASE,
)

_NOTHING = Phrase(
    ja="起動または設定の変更のあと、まだ何も届いていません。",
    en="Nothing has come since it was started or changed.",
)
_LAST = Phrase(
    ja="最後に届いた内容:\n\n{body}\n\n読み取った結果（{dialect}）:\n\n{outcome}",
    en="The last body:\n\n{body}\n\nHow it was read ({dialect}):\n\n{outcome}",
)
_DIALECTS = {
    Dialect.TEXT: Phrase(ja="文章", en="text"),
    Dialect.OTHER: Phrase(ja="未知の形式", en="an unknown format"),
}
_REFUSED = Phrase(ja="受け付けませんでした", en="refused")
_IGNORED = Phrase(ja="伝えません", en="Not told")
_EFFECTS = {
    Status.DOWN: Phrase(ja="障害", en="Fault"),
    Status.UP: Phrase(ja="復旧", en="Recovery"),
    None: Phrase(ja="お知らせ", en="Notice"),
}


async def async_describe(household: Household, listener_id: str) -> str:
    """Return Markdown, in which the sender's text stands only as code."""
    language = language_of(household.hass.config.language)
    own = (x.last for x in household.all(LISTENERS) if x.part.id == listener_id)
    if not ((heard := next(own, None)) and isinstance(body := heard.message, Body)):
        return _NOTHING(language)
    if heard.error:
        dialect = _REFUSED(language)
        outcome = await async_explain(household.hass, heard.error, language)
    else:
        named = _DIALECTS.get(heard.dialect)
        dialect = named(language) if named else heard.dialect
        said = (_outcome(x, language) for x in heard.readings[:_ALERTS_SHOWN])
        outcome = "\n".join(said) or _IGNORED(language)
    text = body.content[:_BYTES_SHOWN].decode(errors="replace")
    if "urlencoded" in body.content_type and " " not in text:
        text = unquote_plus(text)
    rows = [f"{name}: {value}" for name, value in body.beside.items()]
    text = "\n".join([*rows, text + "…" * (len(body.content) > _BYTES_SHOWN)])
    text = _SECRET.sub(r"\1***", text.encode(errors="replace").decode())
    return _LAST(language, body=_code(text), dialect=dialect, outcome=_code(outcome))


def _outcome(reading: Reading, language: Language) -> str:
    if (notice := reading.notice) is None:
        return f"{_IGNORED(language)}: {reading.pattern or reading.treatment}"
    return f"{_EFFECTS[notice.status](language)} ({notice.level}): {notice.text}"


def _code(text: str) -> str:
    return indent(tidy(text), "    ")
