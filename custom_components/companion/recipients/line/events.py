"""Reading what LINE's webhook sends."""

import base64
import hmac
import re
from typing import Any

from ...runtime.values import frozen
from ...text.language import comparable

_NAMES = ("companion", comparable("コンパニオン"))
_LONGEST_NAME = len("@companion")
_AFTER_NAME = r"(?i)(?![a-zａ-ｚ])(?:さん|くん|君|ちゃん)?[\s、､,，:：!！。.ー〜～]*"
# It carries a message too, which must not be carried out a second time.
EDIT = "messageEdited"
_KNOWN_TYPES = ("message", EDIT, "postback", "follow", "unfollow", "join", "leave")
_SOURCE_IDS = {"user": "userId", "group": "groupId", "room": "roomId"}


@frozen(kw_only=True)
class LineEvent:
    """Something that happened in one chat."""

    id: str
    type: str
    # The person's id, or the group's.
    chat: str
    # Who wrote it in a group; empty where LINE does not say. None outside groups.
    member: str | None
    # Unix time.
    at: float
    reply_token: str | None
    # Without any mention of the account.
    text: str | None
    # False for what the people in a group say to each other.
    addressed: bool
    postback: str | None

    @property
    def digits(self) -> str:
        """Return its text as a code, however that was spaced."""
        return comparable(self.text or "").replace("-", "")


def is_signed(body: bytes, signature: str, secret: str) -> bool:
    """Return whether the holder of a channel secret sent this body."""
    expected = base64.b64encode(hmac.digest(secret.encode(), body, "sha256"))
    return signature.isascii() and hmac.compare_digest(expected, signature.encode())


def read_event(event: Any) -> LineEvent | None:
    """Return an event, unless it is of an unknown kind or another bot's to answer."""
    try:
        if event["mode"] != "active" or event["type"] not in _KNOWN_TYPES:
            return None
        source = event["source"]
        text, called = _read_text(event.get("message") or {})
        return LineEvent(
            id=str(event["webhookEventId"]),
            type=str(event["type"]),
            chat=str(source[_SOURCE_IDS[source["type"]]]),
            member=None if source["type"] == "user" else str(source.get("userId", "")),
            at=event["timestamp"] / 1000,
            reply_token=event.get("replyToken"),
            text=text,
            addressed=called or source["type"] == "user",
            postback=(event.get("postback") or {}).get("data"),
        )
    except AttributeError, KeyError, TypeError, ValueError:
        return None


def _read_text(message: dict[str, Any]) -> tuple[str | None, bool]:
    """Return a message's text, and whether it called the account."""
    if message.get("type") != "text":
        return None, False
    mentionees = (message.get("mention") or {}).get("mentionees") or ()
    spans = [(x["index"], x["length"]) for x in mentionees if x.get("isSelf")]
    units = message["text"].encode("utf-16-le")
    for index, length in sorted(spans, reverse=True):
        units = units[: 2 * index] + units[2 * (index + length) :]
    text = units.decode("utf-16-le").strip()
    rest = _after_name(text)
    return (text, bool(spans)) if rest is None else (rest, True)


def _after_name(text: str) -> str | None:
    """Return the rest of a text that opens with Companion's name, as a whole word."""
    for end in range(_LONGEST_NAME + 1):
        if comparable(text[:end]).removeprefix("@") in _NAMES:
            pause = re.match(_AFTER_NAME, text[end:])
            return text[end + pause.end() :] if pause else None
    return None
