"""One's own message: what came of it, and taking it back while it still waits."""

from collections.abc import Callable, Sequence

from ...assist.caller import Caller
from ...assist.dialogue import confirm
from ...assist.grammar.hunches import asks
from ...assist.grammar.sentence import Request, Sentence
from ...desk.notice import Kind
from ...desk.record import TOLD, Delivery, Record, State
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.spoken import listed
from .addressing import is_everyone, names_at, someone
from .asking_who import asking_who

CUES = "伝える|伝言|でんごん|めっせーじ|message"

STILL_WAITING = (
    "(?:(?:渡|伝え|伝わっ|届い|送っ|届け)し?てい?ない|未[配送]|預かっ|預け)"
    ".{0,3}(?:伝言|めっせーじ)|伝言.{0,4}残ってる"
    "|(?:何|なに|なん)[をて](?:伝える|言う)(?:予定|ことに)"
)
_STILL_WAITING = pattern(STILL_WAITING)
_TOLD_BY = "told_by"
_LEAD = pattern("(?:やっぱり?)?(?:さっきの?|今の|いまの|最後の|[そあこ]の)?")
_FOR = pattern("への|宛ての?|あての?|に(?:送った|頼んだ|残した|伝えた)")
_CANCEL = pattern(
    "(?:伝言|でんごん|めっせーじ)[をは]?(?:やっぱり?|もう)*(?P<all>全部|ぜんぶ|すべて|全て)?"
    "(?:(?:取り?消し|とりけし|きゃんせる|削除|中止|なし)(?:に?して|て|で)?"
    "|(?:取り?消し|消し|やめ)(?:て|といて)|[い要]らない(?:よ|わ)?)(?:おいて)?(?:ください|くれる|お願い(?:します)?|ね)*"
    "|(?:cancel|take back|withdraw) (?P<every>all )?(?:my|the|that) (?:last )?messages?"
    "(?: please)?"
)

_NONE = Phrase(
    ja="ここで取り消せる伝言はありません。時刻を決めた伝言は、リマインダーとして取り消せます。",
    en="You have no message waiting. One with a time is cancelled as a reminder.",
)
_TOO_LATE = Phrase(
    ja="「{message}」はもう待っていないので、取り消せません。",
    en="“{message}” is no longer waiting, so I cannot take it back.",
)
_HAS_ARRIVED = Phrase(
    ja="「{message}」はもう届いているので、取り消せません。",
    en="“{message}” has been delivered, so I cannot take it back.",
)
_DELIVERED = Phrase(
    ja="「{message}」は、{names}に届きました。本人が見聞きしたかは、わかりません。",
    en="“{message}” has reached {names}. I cannot tell whether it was read or heard.",
)
_UNDELIVERED = Phrase(
    ja="「{message}」は、届いていません。", en="“{message}” has not been delivered."
)
_NONE_SENT = Phrase(
    ja="ここでお預かりした伝言はありません。", en="I was given no message here."
)
_NONE_WAITS = Phrase(
    ja="ここでお預かりして、まだ届いていない伝言はありません。",
    en="No message that I was given here is still waiting.",
)
_THIS_ONE = Phrase(
    ja="まだ届いていない伝言は「{message}」です。取り消しますか？",
    en="The message still waiting is “{message}”. Shall I take it back?",
)
_TAKEN_BACK = Phrase(
    ja="伝言「{message}」を取り消しました", en="I took back “{message}”"
)
_HEARD = Phrase(
    ja="ただし、{names}にはもう届いているかもしれません",
    en="{names} may have it already, though",
)


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「さっきのパパへの伝言を取り消して」."""
    text = sentence.text
    if _STILL_WAITING.search(text) and asks(sentence) and not _CANCEL.search(text):
        return Request(async_waiting)
    for start in {0, sentence.opening()} if _CANCEL.search(text) else ():
        lead = _LEAD.match(text, start)
        place = lead.end() if lead else start
        ways: list[tuple[tuple[str, ...], int]] = [((), place)]
        for names, _, end in names_at(sentence, place):
            if to := _FOR.match(text, end):
                ways.append((names, to.end()))
        for names, end in ways:
            if found := _CANCEL.fullmatch(text, end):
                every = bool(found["all"] or found["every"])
                return Request(async_take_back, to=names, every=every)
    return None


def _place(caller: Caller) -> list[str | None]:
    return [caller.recipient_id, caller.member_id or caller.user_id]


async def async_note_teller(caller: Caller, record: Record, message: str) -> None:
    """Keep with a message who may take it back."""
    record.notes[_TOLD_BY] = {"at": _place(caller), "message": message}
    caller.household.desk.save(record)
    await caller.household.journal.async_commit()


def _is_own(caller: Caller, record: Record) -> bool:
    """Tell whether the caller sent it here, or sent it and is now asking in private."""
    if not (note := record.notes.get(_TOLD_BY)):
        return False
    if sender := record.notice.sender:
        if caller.viewer.is_among([sender]):
            return True
        if not (caller.person and caller.person.id == sender):
            return False
    return bool(note["at"] == _place(caller))


def _own(caller: Caller, to: Sequence[str] = ()) -> Callable[[Record], bool]:
    """Return a test for the caller's messages that are for all of some people."""
    named = [someone(caller, each) for each in to if not is_everyone(each)]
    audience = set(caller.household.desk.within_earshot(named))
    return lambda x: (
        _is_own(caller, x) and audience <= set(x.notice.audience or audience)
    )


@asking_who
async def async_take_back(
    caller: Caller,
    to: Sequence[str] = (),
    *,
    every: bool = False,
    hint: bool = True,
    is_sure: bool = True,
) -> str:
    """Take back the caller's last message. With `hint`, offer an earlier one."""
    desk, language = caller.household.desk, caller.language
    meant = _own(caller, to)
    waiting = sorted(filter(meant, desk.live.values()), key=lambda each: each.posted)
    if every and waiting:
        return caller.join(*[await _async_withdraw(caller, x.id) for x in waiting])
    last = await desk.history.async_page(1, kind=Kind.MESSAGE, only=meant)
    if last and last[0].live and is_sure:
        return await _async_withdraw(caller, last[0].id)
    if waiting and hint:
        question = _THIS_ONE(language, message=_message(waiting[-1]))
        return confirm(
            caller, question, Request(_async_withdraw, notice_id=waiting[-1].id)
        )
    too_late = [_too_late(caller, each) for each in last]
    return caller.join(*too_late, _NONE(language) * (hint and not last))


def _owners(caller: Caller, deliveries: Sequence[Delivery]) -> list[str]:
    owners = ((caller.household.people.owner_of(x.recipient), x) for x in deliveries)
    return [*dict.fromkeys((owner or each).name for owner, each in owners)]


def _message(record: Record) -> str:
    return str(record.notes[_TOLD_BY]["message"])


def _too_late(caller: Caller, record: Record) -> str:
    told = any(each.state in TOLD for each in record.deliveries)
    phrase = _HAS_ARRIVED if told else _TOO_LATE
    return phrase(caller.language, message=_message(record))


async def _async_withdraw(caller: Caller, notice_id: str) -> str:
    desk, language = caller.household.desk, caller.language
    record = await desk.async_get(notice_id)
    if not record.live:
        return _too_late(caller, record)
    heard = [
        each.name
        for each in record.deliveries
        if each.maybe_heard or each.state in {*TOLD, State.SENDING}
    ]
    desk.finish(record, State.WITHDRAWN)
    await caller.household.journal.async_commit()
    return caller.join(
        _TAKEN_BACK(language, message=_message(record)),
        _HEARD(language, names=listed(heard, language)) if heard else "",
    )


async def async_what_came_of_it(caller: Caller, to: Sequence[str] = ()) -> str:
    """Say whether the caller's last message, or last to someone, was delivered."""
    history, language = caller.household.desk.history, caller.language
    for record in await history.async_page(1, kind=Kind.MESSAGE, only=_own(caller, to)):
        told = _owners(caller, [x for x in record.deliveries if x.state in TOLD])
        phrase = _DELIVERED if told else _UNDELIVERED
        names = listed(told or [""], language)
        return phrase(language, message=_message(record), names=names)
    return _NONE_SENT(language)


async def async_waiting(caller: Caller) -> str:
    """Say which of the caller's messages have not been delivered yet."""
    waiting = filter(_own(caller), caller.household.desk.live.values())
    said = [_UNDELIVERED(caller.language, message=_message(x)) for x in waiting]
    return caller.join(*said) or _NONE_WAITS(caller.language)
