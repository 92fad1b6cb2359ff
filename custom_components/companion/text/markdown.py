"""Keeping text as text where Home Assistant renders Markdown."""

import re

# Only what could start markup is escaped, so that ordinary text stays readable raw.
_INLINE = re.compile(r"[\\`*\[|~]|<(?=[^\s\d=])|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
# Each of those begins with one of these, which most texts are quickly seen to lack.
_SIGN = re.compile(r"[\\`*\[|~<&_]")
_BLOCK = re.compile(r"^( {0,3})(?=[#>+=-])|^( {0,3}\d+)(?=[.)]\s)", re.MULTILINE)


def as_text(text: str) -> str:
    """Return Markdown that renders as exactly this text."""
    inline = (
        _INLINE.sub(lambda found: f"\\{found[0]}", text) if _SIGN.search(text) else text
    )
    return _BLOCK.sub(lambda found: f"{found[0]}\\", inline)
