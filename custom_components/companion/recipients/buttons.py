"""The buttons with which a person answers a notice, on LINE or a phone."""

from collections.abc import Sequence
from dataclasses import dataclass
import re
from typing import Self

from ..desk.channel import Message
from ..desk.desk import Desk
from ..desk.notice import Kind, Level, Status
from ..text.language import Language, Phrase

_DOABLE = frozenset({Kind.GARBAGE, Kind.REMINDER})
_CODE = re.compile(r"COMPANION_(OK|DONE)((?:_[0-9A-Z]{26}){1,5})")
_DONE = Phrase(ja="完了", en="Done")
_NTH_DONE = Phrase(ja="{number}件目を完了", en="No. {number} done")


@dataclass(frozen=True, slots=True)
class Press:
    """What a button stands for."""

    notice_ids: tuple[str, ...]
    done: bool = False

    @property
    def code(self) -> str:
        """Return the text that travels in the button."""
        return "_".join(("COMPANION", "DONE" if self.done else "OK", *self.notice_ids))

    @classmethod
    def from_code(cls, code: object) -> Self | None:
        """Return what was pressed, unless the button is someone else's."""
        if match := _CODE.fullmatch(str(code)):
            return cls(tuple(match[2].split("_")[1:]), match[1] == "DONE")
        return None

    async def async_apply(self, desk: Desk, by: str | None) -> None:
        """Acknowledge the notices."""
        for notice_id in self.notice_ids:
            await desk.async_acknowledge(notice_id, by, done=self.done)


def buttons(messages: Sequence[Message], language: Language) -> dict[str, Press]:
    """Return, by label, the buttons for messages that are shown together."""
    found = {}
    if seen := tuple(message.id for message in messages if _wants_ok(message)):
        found["OK"] = Press(seen)
    for number, message in enumerate(messages, 1):
        if message.notice.kind in _DOABLE:
            label = _NTH_DONE if len(messages) > 1 else _DONE
            found[label(language, number=number)] = Press((message.id,), done=True)
    return found


def _wants_ok(message: Message) -> bool:
    notice = message.notice
    return notice.level is not Level.INFO or notice.status is Status.DOWN
