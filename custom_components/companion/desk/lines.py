"""The lines that the desk says itself."""

from collections.abc import Iterable
from datetime import datetime
from itertools import islice

from ..text.language import Language, Phrase, sentence
from ..text.spoken import stamp
from .notice import MAX_TEXT

FLAPPING = Phrase(
    ja="{subject}が不安定で、停止と復旧を繰り返しています。落ち着いたらお知らせします。",
    en="{subject} is flapping: it keeps going down and coming back. "
    "I will tell you when it settles.",
)
SETTLED = Phrase(ja="状態が落ち着きました。{text}", en="It has settled. {text}")
STILL_OPEN = Phrase(
    ja="{since}からの障害がまだ続いています。{text}",
    en="The fault from {since} is still open. {text}",
)
LATE = Phrase(ja="{when}のお知らせです。", en="This is from {when}. ")
_RECAP = Phrase(
    ja="解消済みのお知らせです。{since}、{down}{until}、{up}",
    en="Already resolved. At {since}: {down} At {until}: {up}",
)
_DIGEST = Phrase(
    ja="ほかに{count}件のアラートがありました。", en="There were {count} more alerts."
)
_DIGEST_REST = Phrase(
    ja="残りの{count}件は履歴で確認できます。",
    en="The other {count} are in the history.",
)
_LINES_IN_DIGEST = 5
_LONGEST_IN_DIGEST = 120


def around(phrase: Phrase, text: str, language: Language, **values: str) -> str:
    """Return text inside a phrase, or alone where the two would be too long."""
    line = phrase(language, text=text, **values)
    return line if len(line) <= MAX_TEXT else text


def recap(
    down: str, since: datetime, up: str, until: datetime, language: Language
) -> str:
    """Return the one line for a fault that came and went unheard."""
    line = _RECAP(
        language,
        down=sentence(down, language),
        since=stamp(since, until, language),
        up=sentence(up, language),
        until=stamp(until, until, language),
    )
    return line if len(line) <= MAX_TEXT else up


def digest(texts: Iterable[str], count: int, language: Language) -> str:
    """Return one line for many alerts. None is cut short, so no figure changes."""
    shown = (text for text in texts if len(text) <= _LONGEST_IN_DIGEST)
    lines = [sentence(text, language) for text in islice(shown, _LINES_IN_DIGEST)]
    if rest := count - len(lines):
        lines.append(_DIGEST_REST(language, count=rest))
    return "\n".join([_DIGEST(language, count=count), *lines])
