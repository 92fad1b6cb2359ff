"""LINE's message objects."""

from collections.abc import Iterator, Mapping
import re
from typing import Any

type Json = dict[str, Any]

MAX_MESSAGES = 5
# In UTF-16 code units.
MAX_TEXT = 5000

_FIGURE_AT_END = re.compile(r"[-−+]?[\d.,:]{1,40}\Z")


def text_messages(text: str) -> Iterator[Json]:
    """Yield text as `text` objects, in which braces mean nothing, split to fit."""
    while text:
        piece = text.encode("utf-16-le")[: 2 * MAX_TEXT].decode("utf-16-le", "ignore")
        if len(piece) < len(text):
            piece = _FIGURE_AT_END.sub("", piece)
        if piece.strip():
            yield {"type": "text", "text": piece}
        text = text[len(piece) :]


def image_message(url: str) -> Json:
    """Return a picture that LINE fetches."""
    return {"type": "image", "originalContentUrl": url, "previewImageUrl": url}


def quick_reply(codes: Mapping[str, str]) -> Json:
    """Return buttons, given by label, that last until anyone posts."""
    return {"items": [{"type": "action", "action": each} for each in _actions(codes)]}


def button_message(prompt: str, codes: Mapping[str, str]) -> Json:
    """Return buttons, given by label, that stay in the chat."""
    buttons = [
        {"type": "button", "style": "primary", "action": action}
        for action in _actions(codes)
    ]
    body = {"type": "box", "layout": "vertical", "spacing": "md", "contents": buttons}
    bubble = {"type": "bubble", "size": "micro", "body": body}
    return {"type": "flex", "altText": prompt, "contents": bubble}


def _actions(codes: Mapping[str, str]) -> list[Json]:
    return [
        {"type": "postback", "label": label, "data": code, "displayText": label}
        for label, code in codes.items()
    ]
