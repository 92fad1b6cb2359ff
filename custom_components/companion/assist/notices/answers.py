"""Catching up on notices, answering them, and asking for quiet."""

from datetime import datetime, timedelta
from functools import partial
import re
import time

from homeassistant.util import dt as dt_util

from ...desk.hushes import Span
from ...desk.notice import Kind
from ...desk.recipient import local_time
from ...desk.record import TOLD, Record, State
from ...people.privacy import Viewer
from ...runtime.household import Household
from ...text import spoken
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.spoken import stamp
from ...text.times import CLOCKS, LENGTHS, TIMES, length_of
from ...text.tokens import kinds_of
from ..caller import Caller
from ..dialogue import DIALOGUES, allow_undo, ask, bare
from ..grammar.sentence import Request, Sentence

HUSH = timedelta(hours=1)
LONGEST_HUSH = timedelta(days=7)
_LONGER = pattern(
    r"(?:あと|もう)?(.+?)(?:延長|追加|延ばし|のばし).*|(?i:another )(.+?)\W*"
    r"|(?:あと|もう)(.+?)(?:だけ)?(?:お願い|ね)?\W*"
)
_ENOUGH = pattern(
    "(?:.*たから)?(?:あっ?|ごめん|やっぱ[りし]?|もう)+(?:いい|ええ|大丈夫)(?:です)?[よやわ]?(?:(?:しゃべ|喋)って|話して)?"
    "|(?:あっ?|ごめん|やっぱ[りし]?|もう)*(?:解除|おわり|終わり|おしまい)(?:して|で)?"
)
_MOST_SAID = 5
_NOT_FOR_ANYONE = frozenset({State.FOLDED, State.REJECTED, State.WITHDRAWN})

_NOTHING_MISSED = Phrase(
    ja="新しいお知らせはありません。", en="There are no new notices."
)
_AT = Phrase(ja="{when}、{text}", en="At {when}: {text}")
_MORE = Phrase(ja="ほかに{count}件あります。", en="There are {count} more.")
_NOTHING_SAID = Phrase(
    ja="繰り返すお知らせはありません。", en="I have nothing to repeat."
)
_NO_FAULTS = Phrase(
    ja="いま、障害の知らせは届いていません。", en="No fault is open at the moment."
)
_FAULTS = Phrase(ja="障害が{count}件あります。", en="Open faults: {count}.")
_SINCE = Phrase(ja="{when}から、{text}", en="Since {when}: {text}")
_ACKNOWLEDGED = Phrase(
    ja="{count}件を確認済みにしました。同じ知らせは繰り返しません。",
    en="Acknowledged: {count}. I will not repeat the same notice.",
)
_ACKNOWLEDGED_ONE = Phrase(
    ja="「{name}」の障害を確認済みにしました。",
    en="I acknowledged the fault of {name}.",
)
_NONE_TO_ACKNOWLEDGE = Phrase(
    ja="確認待ちのお知らせはありません。", en="Nothing is waiting to be acknowledged."
)
_STILL_WAITS = Phrase(
    ja="緊急のお知らせが、届いた人からの「はい」の返事を待っています。",
    en="An urgent notice still waits for an “OK” from someone whom it went to.",
)
_HUSHED = Phrase(
    ja="{when}まで静かにします。緊急のお知らせとリマインダーは伝えます。",
    en="I will be quiet until {when}, except for urgent notices and reminders.",
)
_HUSHED_LATER = Phrase(
    ja="{start}から{when}まで静かにします。緊急のお知らせとリマインダーは伝えます。",
    en="I will be quiet from {start} until {when}, except for urgent notices and "
    "reminders.",
)
_WHEN_TO_HUSH = Phrase(
    ja="いつからいつまで静かにしますか？", en="From when until when shall I be quiet?"
)
_NOT_HUSHED = Phrase(
    ja="いまは、静かにするようには頼まれていません。",
    en="Nobody has asked me to be quiet just now.",
)
_HUSH_TOO_LONG = Phrase(
    ja="静かにできるのは7日までです。どのくらいにしますか？",
    en="I can be quiet for 7 days at most. For how long shall it be?",
)
_UNHUSHED = Phrase(ja="お知らせを再開します。", en="I will speak up again.")


def is_for(record: Record, viewer: Viewer, recipient_id: str | None) -> bool:
    """Tell whether the asker may hear it: not held back, nor meant for another."""
    notice, states = record.notice, {each.state for each in record.deliveries}
    if notice.untold or record.waiting or (states and states <= _NOT_FOR_ANYONE):
        return False
    if notice.when_home and states.isdisjoint(TOLD):
        return False
    meant = not recipient_id or viewer.is_among(notice.audience)
    return meant and viewer.sees_record(record)


async def _async_last(caller: Caller) -> Record | None:
    viewer = caller.viewer
    async for record in caller.household.desk.async_news():
        if is_for(record, viewer, caller.recipient_id):
            return record
    return None


def as_told(caller: Caller, record: Record) -> str:
    """Return a notice with its time."""
    return _dated(caller, _AT, record.posted, record.notice.text)


def _dated(caller: Caller, phrase: Phrase, at: float, text: str) -> str:
    when = stamp(local_time(at), local_time(time.time()), caller.language)
    return phrase(caller.language, when=when, text=text)


async def async_missed(caller: Caller) -> str:
    """Say the open faults and the last day's notices that nobody has acknowledged.

    That a speaker said one does not mean that anyone was there to hear it.
    """
    viewer = caller.viewer
    missed = [
        each
        for each in await caller.household.desk.async_unacknowledged()
        if is_for(each, viewer, caller.recipient_id)
        and each.notice.kind not in (Kind.IDLE, Kind.GREETING)
    ]
    if not missed:
        return _NOTHING_MISSED(caller.language)
    chosen = sorted(missed, key=lambda each: -each.notice.level.rank)[:_MOST_SAID]
    said = [as_told(caller, x) for x in missed[::-1] if x in chosen]
    if rest := len(missed) - len(said):
        said.append(_MORE(caller.language, count=rest))
    return caller.join(*said)


async def async_repeat(caller: Caller, answer: tuple[float, str] | None = None) -> str:
    """Say the last notice again, or else a later answer, given with its time."""
    last = await _async_last(caller)
    if answer and not (last and last.posted >= answer[0]):
        return answer[1]
    if last is None:
        return _NOTHING_SAID(caller.language)
    # "Tomorrow" in yesterday's line is today.
    if local_time(last.posted).date() != local_time(time.time()).date():
        return as_told(caller, last)
    return last.notice.text


async def async_faults(caller: Caller, name: str | None = None) -> str:
    """Say the open faults, newest first, or those of one name."""
    viewer = caller.viewer
    if not (found := viewer.find_faults(name)[::-1] if name else [*viewer.faults()]):
        return _NO_FAULTS(caller.language)
    newest = found[:_MOST_SAID]
    quote = caller.household.desk.editing.quoting(caller.language)
    said = [_dated(caller, _SINCE, each.since, quote(each.text)) for each in newest]
    return caller.join(_FAULTS(caller.language, count=len(found)), *said)


async def async_acknowledge(
    caller: Caller, name: str | None = None, *, in_person: bool = True
) -> str:
    """Acknowledge one fault, or all open faults and urgent notices.

    A call for help is answered only `in_person`, by someone whom it went to.
    """
    household, language = caller.household, caller.language
    by = caller.person.id if caller.person else caller.user_id
    if name:
        for fault in caller.viewer.find_faults(name):
            await household.desk.async_acknowledge_fault(fault.name, by)
        return _ACKNOWLEDGED_ONE(language, name=name)
    desk, viewer = household.desk, caller.viewer
    count = await desk.async_acknowledge_all(
        by, viewer.sees, lambda audience: in_person and viewer.is_among(audience)
    )
    left = await desk.async_unacknowledged(grave=True)
    waits = any(x.notice.wants_a_person and viewer.sees_record(x) for x in left)
    return caller.join(
        _ACKNOWLEDGED(language, count=count) * bool(count),
        _STILL_WAITS(language) * waits,
    ) or _NONE_TO_ACKNOWLEDGE(language)


def _to_hush(caller: Caller) -> list[str]:
    """Return a chat's own recipient. Speech quietens all that speak."""
    recipient = caller.household.desk.recipients.get(caller.recipient_id or "")
    return [recipient.id] if recipient and not recipient.speaks else []


async def async_hush(
    caller: Caller, length: timedelta | None = None, start: datetime | None = None
) -> str:
    """Hold notices for a while, an hour by default, from now or from a later time."""
    if (length := length or HUSH) > LONGEST_HUSH:
        return ask(caller, _HUSH_TOO_LONG(caller.language), _read_times)
    begins = start.timestamp() if start else time.time()
    span = (begins, begins + length.total_seconds())
    undo = await _async_hush(caller, span)
    read = partial(_read_other_span, undo, span) if start else _read_other_end
    caller.household[DIALOGUES].expect(caller, read, is_question=False)
    return _in_words(caller, span)


async def _async_hush(caller: Caller, span: Span) -> Request:
    desk, meant = caller.household.desk, _to_hush(caller)
    before = {each: desk.hushes.spans(each) for each in desk.to_hush(meant)}
    await desk.async_hush(span[1], meant, span[0])
    allow_undo(caller, undo := Request(_async_put_back, spans=before))
    return undo


async def _async_put_back(caller: Caller, spans: dict[str, list[Span]]) -> str:
    await caller.household.desk.async_set_hushes(spans)
    return caller.join(*hushes_in_words(caller)) or _UNHUSHED(caller.language)


def _in_words(caller: Caller, span: Span) -> str:
    now, language = dt_util.now(), caller.language
    start, end = (
        spoken.moment(local_time(round(x)), now, language).removeprefix("on ")
        for x in span
    )
    phrase = _HUSHED_LATER if span[0] > time.time() else _HUSHED
    return phrase(language, start=start, when=end)


def hushes_in_words(caller: Caller) -> list[str]:
    """Say the longest present hush, and those that are to come."""
    desk, end = caller.household.desk, hushed_until(caller.household)
    every = {x for each in desk.recipients for x in desk.hushes.spans(each)}
    later = sorted(each for each in every if each[0] > time.time())
    spans = [(0, end), *later] if end else later
    return [_in_words(caller, each) for each in spans[:_MOST_SAID]]


def _read_times(reply: Sentence, start: str = "") -> Request | None:
    """Read the 「2時間」 or the 「3時まで」 that a hush is to have."""
    reply = bare(reply.anew(re.sub("(?:お?願い|に?延長).*", "", reply.utterance.raw)))
    tokens = reply.only(0, None, TIMES | {"FROM", "NOW"})
    if (
        not tokens
        or not (kinds := kinds_of(tokens)) & TIMES
        or reply.is_question(tokens)
    ):
        return None
    words, start = reply.utterance.raw, "" if kinds & {"FROM", "NOW"} else start
    is_end = bool(kinds & CLOCKS and not kinds & {"UNTIL", "FROM"})
    if reply.japanese:
        return reply.understood(f"{start}{words}{'まで' * is_end}静かにして")
    return reply.understood(f"be quiet {start}{'until ' * is_end}{words}")


def _read_other_end(reply: Sentence) -> Request | None:
    """Read what ends the present hush, or makes it longer or shorter."""
    end = hushed_until(reply.household)
    if end and _ENOUGH.fullmatch(reply.text):
        return Request(async_unhush)
    last = re.split("[、。](?=.)", reply.utterance.raw)[-1]
    if end and (more := _LONGER.fullmatch(last)):
        said = reply.anew(more[1] or more[2] or more[3]).only(0, None, LENGTHS) or []
        if length := length_of(said):
            left = timedelta(seconds=end - time.time())
            return Request(async_hush, length=left + length)
    return _read_times(reply)


def _read_other_span(undo: Request, span: Span, reply: Sentence) -> Request | None:
    """Read what calls off or puts right a hush that is yet to begin."""
    if _ENOUGH.fullmatch(reply.text):
        return undo
    start, end = map(local_time, span)
    clock = (
        f"{start:%-m月%-d日%H:%Mから}"
        if reply.japanese
        else f"from {start:%b %-d %-I:%M %p} "
    )
    if not (found := _read_times(reply, clock)) or found.ability is not async_hush:
        return None
    new = found.arguments.get("start")
    if new and start != new < end and bare(reply).text.endswith("から"):
        found = Request(async_hush, start=new, length=end - new)
    return Request(_async_instead, undo=undo, request=found)


async def _async_instead(caller: Caller, undo: Request, request: Request) -> str:
    await undo.ability(caller, **undo.arguments)
    return await request.ability(caller, **request.arguments)


async def async_ask_when(caller: Caller) -> str:
    """Ask for the times of a hush, where a reason leaves them open."""
    return ask(caller, _WHEN_TO_HUSH(caller.language), _read_times)


def hushed_until(household: Household) -> float | None:
    """Return when the longest hush ends, if there is one."""
    recipients = household.desk.recipients.values()
    end = max((x.context.hushed_until(x.id) for x in recipients), default=0)
    return end if end > time.time() else None


async def async_how_long_hushed(caller: Caller) -> str:
    """Say until when it was asked to be quiet."""
    caller.household[DIALOGUES].expect(caller, _read_other_end, is_question=False)
    return caller.join(*hushes_in_words(caller)) or _NOT_HUSHED(caller.language)


async def async_unhush(caller: Caller) -> str:
    """End a hush."""
    await _async_hush(caller, (0, time.time()))
    return _UNHUSHED(caller.language)
