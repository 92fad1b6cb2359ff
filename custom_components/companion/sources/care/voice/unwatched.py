"""A call for help that no watch passes on goes to the rest of the household."""

import time

from ....assist.caller import Caller
from ....desk.notice import Kind, Level, Notice
from ....storage.journal import NotRecordedError
from ....text.language import Phrase
from ....text.spoken import listed
from .. import lines

_TELLING = Phrase(ja="{family}に知らせています。", en="I am telling {family}.")
_OFFER = Phrase(
    ja="まだ誰にも連絡していません。{family}に知らせますか？",
    en="I have not contacted anyone. Shall I tell {family}?",
)
_SOMEONE = Phrase(ja="誰か", en="Someone")
_SOMEONE_AT = Phrase(ja="{where}で誰か", en="Someone on {where}")


def others(caller: Caller) -> dict[str, str]:
    """Return the recipients of everyone but the speaker, each with its person."""
    household, speaker = caller.household, caller.person
    return {
        recipient: person.name
        for person in household.people
        if not (speaker and person.id == speaker.id)
        for recipient in household.desk.reached((person.id,))
        if recipient != caller.recipient_id
    }


def _saying(phrase: Phrase, caller: Caller) -> str:
    names = [*dict.fromkeys(others(caller).values())]
    return phrase(caller.language, family=listed(names, caller.language))


def offer(caller: Caller) -> str:
    """Return the question whether to tell the others."""
    return _saying(_OFFER, caller)


async def async_tell_others(caller: Caller, words: str) -> str:
    """Post the call, and return what is true so far."""
    desk, language = caller.household.desk, caller.household.language
    if person := caller.person:
        name = person.name
    elif where := desk.names().get(caller.recipient_id or ""):
        name = _SOMEONE_AT(language, where=where)
    else:
        name = _SOMEONE(language)
    when = lines.when(time.time(), language)
    text = lines.CALL(language, name=name, when=when, words=lines.quoted(words))
    notice = Notice(
        kind=Kind.CARE,
        text=text,
        level=Level.URGENT,
        # The same words in the same minute are the same call.
        key=f"call:{time.time() // 60:.0f}:{name}:{words[:40]}",
        audience=tuple(others(caller)),
        reword=False,
    )
    try:
        await desk.async_post(notice)
    except NotRecordedError:
        # What is urgent still goes out from memory.
        return _saying(lines.UNSURE, caller)
    return _saying(_TELLING, caller)
