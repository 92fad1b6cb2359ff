"""The buttons with which a person answers a notice, on LINE or a phone."""

from collections.abc import Collection, Sequence
import re
from typing import Self

from homeassistant.util import dt as dt_util

from ..desk.answers import async_name_of
from ..desk.channel import Message
from ..desk.desk import Desk
from ..desk.notice import Kind, Level, Notice, Status
from ..desk.recipient import local_time
from ..runtime.household import Household
from ..runtime.values import frozen
from ..text.errors import InputError
from ..text.language import Language, Phrase
from ..text.spoken import stamp

_DOABLE = frozenset({Kind.GARBAGE, Kind.REMINDER})
_CODE = re.compile(r"COMPANION_(OK|DONE|UNDO)((?:_[0-9A-Z]{26}){1,5})")
_DONE = Phrase(ja="完了", en="Done")
_HERE = Phrase(ja="OK", en="OK")
UNDO = Phrase(ja="取り消す", en="Undo")
_SEEN = Phrase(ja="確認済みにしました。", en="Marked as seen.")
_THANKS = Phrase(
    ja="完了にしました。おつかれさまです。", en="Marked as done. Thank you."
)
_UNDONE = Phrase(ja="完了を取り消しました。", en="It is no longer marked as done.")
_DONE_AT = Phrase(ja="{when}に完了しています。", en="That was done at {when}.")
_DONE_BY = Phrase(
    ja="{who}が{when}に完了にしています。", en="{who} did that at {when}."
)
_GONE = Phrase(ja="そのお知らせはもう残っていません。", en="That notice is gone.")
_NTH_DONE = Phrase(ja="{number}件目を完了", en="No. {number} done")


@frozen()
class Press:
    """What a button stands for."""

    notice_ids: tuple[str, ...]
    done: bool = False
    undo: bool = False

    @property
    def code(self) -> str:
        """Return the text that travels in the button."""
        verb = "UNDO" if self.undo else "DONE" if self.done else "OK"
        return "_".join(("COMPANION", verb, *self.notice_ids))

    @classmethod
    def from_code(cls, code: object) -> Self | None:
        """Return what was pressed, unless the button is someone else's."""
        if match := _CODE.fullmatch(str(code)):
            ids = tuple(match[2].split("_")[1:])
            return cls(ids, match[1] == "DONE", match[1] == "UNDO")
        return None

    async def async_apply(self, desk: Desk, by: str | None) -> None:
        """Acknowledge the notices, or take back that they are done."""
        for notice_id in self.notice_ids:
            if not self.undo:
                await desk.async_acknowledge(notice_id, by, done=self.done)
            elif (await desk.async_get(notice_id)).done:
                await desk.async_undo(notice_id)

    async def async_answer(
        self, household: Household, own: Collection[str], by: str | None
    ) -> tuple[str, Press | None]:
        """Apply it for recipients that had its notices. Return a reply and an undo."""
        desk, language = household.desk, household.language
        try:
            records = [await desk.async_get(each) for each in self.notice_ids]
            if any(all(x.recipient not in own for x in y.deliveries) for y in records):
                return _GONE(language), None
            if self.done and (at := records[0].done):
                who = await async_name_of(household, records[0].done_by)
                when = stamp(local_time(at), dt_util.now(), language)
                phrase = _DONE_BY if who else _DONE_AT
                return phrase(language, who=who, when=when), None
            await self.async_apply(desk, by)
        except InputError:
            return _GONE(language), None
        if self.done:
            return _THANKS(language), Press(self.notice_ids, undo=True)
        return (_UNDONE if self.undo else _SEEN)(language), None


def is_doable(notice: Notice) -> bool:
    """Return whether a notice has a button that says it is dealt with."""
    return notice.kind in _DOABLE or notice.ask is not None


def done_label(notice: Notice, language: Language) -> str:
    """Return that button's label."""
    return (_HERE if notice.ask and notice.ask.any_reply else _DONE)(language)


def buttons(messages: Sequence[Message], language: Language) -> dict[str, Press]:
    """Return, by label, the buttons for messages that are shown together."""
    found = {}
    if seen := tuple(message.id for message in messages if _wants_ok(message)):
        found["OK"] = Press(seen)
    for number, message in enumerate(messages, 1):
        if is_doable(message.notice):
            label = done_label(message.notice, language)
            if len(messages) > 1:
                label = _NTH_DONE(language, number=number)
            found[label] = Press((message.id,), done=True)
    return found


def _wants_ok(message: Message) -> bool:
    notice = message.notice
    # Beside "Done", it would be taken for an answer.
    if notice.ask:
        return False
    return notice.level is not Level.INFO or notice.status is Status.DOWN
