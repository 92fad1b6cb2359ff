"""A call for help that no watch passes on, or a danger, goes to the whole household."""

import time

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES, allow_undo
from ....assist.grammar.sentence import Request, Sentence
from ....desk.notice import Kind, Level, Notice
from ....storage.journal import NotRecordedError
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.spoken import listed
from .. import lines
from ..const import WATCHES

_TELLING = Phrase(ja="{family}に知らせています。", en="I am telling {family}.")
_OFFER = Phrase(
    ja="まだ誰にも連絡していません。{family}に知らせますか？",
    en="I have not contacted anyone. Shall I tell {family}?",
)
_SOMEONE = Phrase(ja="誰か", en="Someone")
_SOMEONE_AT = Phrase(ja="{where}で誰か", en="Someone on {where}")
_SEQUEL = Phrase(
    ja="さきほどの知らせの続きです。{name}が「{words}」と言っています。",
    en="Further to that call, {name} said: “{words}”",
)
_MISTAKE = Phrase(ja="さっきのは取り消します", en="I take that back")
_TOLD_TOO = Phrase(
    ja="{family}に「{words}」と続けて知らせます。",
    en="I will also tell {family}: “{words}”",
)
_ALL_CLEAR = pattern(
    "(?!.*(?:じゃな|ではな|てな|ない$)).{0,12}(?:(?:大丈夫|だいじょうぶ|平気|無事)(?:だ|で|み|そう|$)|間違[いえ]|まちが|勘違い|誤報"
    "|気のせい|火[はがを]?消[えし]た|(?:何|なん)[でと]もなかった|起き上がれた|冗談|うそ|嘘).{0,12}"
    r"|(?!.*\b(?:not|isnt)\b).{0,20}"
    r"\b(?:false alarm|fine|okay|all right|mistake)\b.{0,20}"
)


def others(caller: Caller, about: str | None = None) -> dict[str, str]:
    """Return, each with a name, the recipients of all but the speaker and one more.

    Those who are told of a watch are among them.
    """
    household, speaker = caller.household, caller.person
    desk, people = household.desk, household.people
    carers = (x for watch in household.all(WATCHES) for x in watch.family)
    left_out = {about, speaker.id if speaker else None} - {None}
    found = {}
    for each in desk.reached([*(x.id for x in people), *carers]):
        owner = people.owner_of(each)
        if each != caller.recipient_id and not (owner and owner.id in left_out):
            found[each] = owner.name if owner else desk.names()[each]
    return found


def _saying(phrase: Phrase, caller: Caller, to: dict[str, str], **more: str) -> str:
    names = [*dict.fromkeys(to.values())]
    return phrase(caller.language, family=listed(names, caller.language), **more)


def offer(caller: Caller, about: str | None = None) -> str:
    """Return the question whether to tell the others."""
    return _saying(_OFFER, caller, others(caller, about))


async def async_tell_others(
    caller: Caller, words: str, about: str | None = None
) -> str:
    """Post the call, and return what is true so far."""
    to = others(caller, about)
    posted = await _async_post(caller, lines.CALL, words, to)

    def read(reply: Sentence) -> Request | None:
        over = _ALL_CLEAR.fullmatch(reply.text) and not reply.is_question(())
        return Request(_async_add, words=reply.utterance.raw, to=to) if over else None

    # Whoever was alarmed must hear that it is over.
    caller.household[DIALOGUES].expect(caller, read, is_question=False)
    allow_undo(caller, Request(_async_add, words=_MISTAKE(caller.language), to=to))
    return _saying(_TELLING if posted else lines.UNSURE, caller, to)


async def _async_add(caller: Caller, words: str, to: dict[str, str]) -> str:
    posted = await _async_post(caller, _SEQUEL, words, to)
    return _saying(_TOLD_TOO if posted else lines.UNSURE, caller, to, words=words)


async def _async_post(
    caller: Caller, line: Phrase, words: str, to: dict[str, str]
) -> bool:
    desk, language = caller.household.desk, caller.household.language
    if person := caller.person:
        name = person.name
    elif where := desk.names().get(caller.recipient_id or ""):
        name = _SOMEONE_AT(language, where=where)
    else:
        name = _SOMEONE(language)
    when = lines.when(time.time(), language)
    notice = Notice(
        kind=Kind.CARE,
        text=line(language, name=name, when=when, words=lines.quoted(words)),
        level=Level.URGENT,
        # The same words in the same minute are the same call.
        key=f"call:{time.time() // 60:.0f}:{name}:{words[:40]}",
        audience=tuple(to),
        reword=False,
    )
    try:
        await desk.async_post(notice)
    except NotRecordedError:
        # What is urgent still goes out from memory.
        return False
    return True
