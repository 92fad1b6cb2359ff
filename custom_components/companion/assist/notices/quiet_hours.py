"""The hours in which every day is quiet: 「夜10時から朝7時までは静かにして」."""

from datetime import time, timedelta
from functools import partial

from homeassistant.core import HassJob, callback
from homeassistant.helpers.event import async_call_later

from ...desk.recipient import Recipient
from ...recipients.settings import CONF_QUIET, CONF_QUIET_FROM, CONF_QUIET_TO
from ...runtime.household import Household
from ...text import spoken
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.times import CLOCKS, clocks_of
from ...text.tokens import Token, concepts, kinds_of
from ..caller import Caller
from ..dialogue import allow_undo, ask, confirm
from ..grammar.sentence import Request, Sentence
from .answers import hushes_in_words

type Hours = tuple[time, time]
# The fields of each recipient, by its id.
type Settings = dict[str, dict[str, object]]

_FIELDS = (CONF_QUIET, CONF_QUIET_FROM, CONF_QUIET_TO)
_ANSWER_SECONDS = 10
_DAY = timedelta(1)
_QUIET = pattern(
    "(?:静|しず)かに(?:する|な)?(?:時間帯?)?|(?:黙|だま)って|(?:喋|しゃべ)らないで|話さないで|話しかけないで"
    "|(?:お?知らせ|通知|声かけ)[はを]?(?:しないで|止めて|いらない|なし|鳴らさないで|やめて)|(?:おやすみ|静かな)時間"
    r"|\b(?:(?:be|keep|stay) quiet|(?:dont|do not) (?:talk|speak)|quiet hours)\b"
)
_SINCE = pattern(r"から|以降|[を]?(?:過|す)ぎたら|になったら|\b(?:to|until|till|and)\b")
_AFTER = pattern(r"\b(?:after|from|between|are|always)\b|いつも|ずっと|の間")
_TIME = CLOCKS | concepts("PART EVERY UNTIL HENCEFORTH CHANGE REGISTER")
_SET = Phrase(
    ja="{names}は、毎日{start}から{end}まで静かにします。緊急のお知らせとリマインダーは伝えます。",
    en="{names} will be quiet from {start} to {end} every day, except for urgent "
    "notices and reminders.",
)
_EVERY_DAY = Phrase(
    ja="毎日{start}から{end}まで静かにする設定でいいですか？",
    en="Shall I be quiet from {start} to {end} every day?",
)
_UNTIL_WHEN = Phrase(ja="朝は何時まで静かにしますか？", en="Until what time?")
_PUT_BACK = Phrase(
    ja="静かにする時間を元に戻しました。", en="The quiet hours are as they were."
)
_NEVER = Phrase(
    ja="{names}には、静かにする時間がありません。", en="{names} has no quiet hours."
)
_NO_SPEAKER = Phrase(
    ja="声で話す届け先がありません。", en="No recipient speaks aloud here."
)


def _time(tokens: list[Token] | None, part: str) -> time | None:
    clocks = clocks_of(tokens or [], None if "PART" in kinds_of(tokens or ()) else part)
    return (
        time(*divmod(clocks[0] % _DAY // timedelta(minutes=1), 60)) if clocks else None
    )


def read(sentence: Sentence) -> Request | None:
    """Return the request to be quiet from one time of day, and perhaps to another."""
    rest, quiet = _QUIET.subn(" ", sentence.text)
    if not quiet or sentence.is_question(sentence.beginning(0, None, {"IS"})):
        return None
    first, *others = _SINCE.split(rest, 1)
    if not (others or _AFTER.search(rest)):
        return None
    halves = [
        sentence.anew(_AFTER.sub(" ", each)).only(0, None, _TIME)
        for each in (first, "".join(others))
    ]
    if None in halves or (start := _time(halves[0], "night")) is None:
        return None
    end = _time(halves[1], "morning" if start.hour >= 17 else "pm")
    daily = "時間" in sentence.text or "hours" in sentence.text
    daily |= any("EVERY" in kinds_of(each or ()) for each in halves)
    # 「2時から3時まで静かにして」 is for today's meeting, not for good.
    if not daily and (start.hour < 17 or (_time(halves[1], "night") or start) > start):
        return None
    return Request(async_set, start=start, end=end, sure=daily)


def _meant(caller: Caller) -> list[Recipient]:
    """Return those that speak or, with none, the chat that was written in."""
    household = caller.household
    own = household.entry.subentries
    recipients = [x for x in household.desk.recipients.values() if x.id in own]
    return [x for x in recipients if x.speaks and caller.viewer.sees([x.id])] or [
        x for x in recipients if x.id == caller.recipient_id
    ]


def _line(caller: Caller, phrase: Phrase, hours: Hours | None, *names: str) -> str:
    start, end = (spoken.clock(x, caller.language) for x in hours or (time(), time()))
    listed = spoken.listed(names, caller.language)
    return phrase(caller.language, names=listed, start=start, end=end)


@callback
def _store(household: Household, settings: Settings, _now: object = None) -> None:
    for recipient_id, fields in settings.items():
        if subentry := household.entry.subentries.get(recipient_id):
            others = {k: v for k, v in subentry.data.items() if k not in _FIELDS}
            household.hass.config_entries.async_update_subentry(
                household.entry, subentry, data=others | fields
            )


async def _async_store(caller: Caller, settings: Settings) -> None:
    household = caller.household
    if caller.recipient_id in settings and not caller.conversation_id:
        # New settings restart the very recipient that has yet to give the answer.
        store = partial(_store, household, settings)
        job = HassJob(store, cancel_on_shutdown=True)
        async_call_later(household.hass, _ANSWER_SECONDS, job)
    else:
        _store(household, settings)
        await household.async_sync()


async def _async_put_back(caller: Caller, settings: Settings) -> str:
    await _async_store(caller, settings)
    return _PUT_BACK(caller.language)


async def async_set(
    caller: Caller, start: time, end: time | None, *, sure: bool = True
) -> str:
    """Set the quiet hours."""
    if not (meant := _meant(caller)):
        return _NO_SPEAKER(caller.language)
    if end is None or end == start:
        return ask(caller, _UNTIL_WHEN(caller.language), partial(_read_end, start))
    if not sure:
        question = _line(caller, _EVERY_DAY, (start, end))
        return confirm(caller, question, Request(async_set, start=start, end=end))
    names = [caller.household.desk.names()[each.id] for each in meant]
    fields = dict(zip(_FIELDS, (True, start.isoformat(), end.isoformat()), strict=True))
    stored = {x.id: caller.household.entry.subentries[x.id].data for x in meant}
    before = {k: {x: v[x] for x in _FIELDS if x in v} for k, v in stored.items()}
    await _async_store(caller, dict.fromkeys(stored, fields))
    allow_undo(caller, Request(_async_put_back, settings=before))
    return _line(caller, _SET, (start, end), *names)


def _read_end(start: time, reply: Sentence) -> Request | None:
    end = _time(reply.only(0, None, _TIME), "morning")
    return Request(async_set, start=start, end=end) if end else None


async def async_get(caller: Caller) -> str:
    """Say the quiet hours."""
    alike: dict[Hours | None, list[str]] = {}
    for each in _meant(caller):
        hours = each.policy.quiet_hours if each.policy else None
        alike.setdefault(hours, []).append(caller.household.desk.names()[each.id])
    said = (_line(caller, _SET if x else _NEVER, x, *who) for x, who in alike.items())
    return caller.join(*hushes_in_words(caller), *said) or _NO_SPEAKER(caller.language)
