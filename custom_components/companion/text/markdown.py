"""Keeping text as text where Home Assistant renders Markdown."""

import re

# Only what could start markup is escaped, so that ordinary text stays readable raw.
_INLINE = re.compile(r"[\\`*\[|~]|<(?=[^\s\d=])|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_BLOCK = re.compile(r"^( {0,3})(?=[#>+=-])|^( {0,3}\d+)(?=[.)]\s)", re.MULTILINE)


def as_text(text: str) -> str:
    """Return Markdown that renders as exactly this text."""
    return _BLOCK.sub(r"\g<0>\\", _INLINE.sub(r"\\\g<0>", text))
