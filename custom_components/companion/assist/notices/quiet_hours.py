"""The hours in which every day is quiet: 「夜10時から朝7時までは静かにして」."""

from datetime import UTC, datetime, time, timedelta
from functools import partial

from homeassistant.core import HassJob, callback
from homeassistant.helpers.event import async_call_later

from ...desk.recipient import Recipient
from ...recipients.settings import CONF_QUIET, CONF_QUIET_FROM, CONF_QUIET_TO
from ...runtime.household import Household
from ...text import spoken
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.times import CLOCKS, DATES, LENGTHS, clocks_of
from ...text.tokens import Token, concepts, kinds_of, values_of
from ..caller import Caller
from ..dialogue import allow_correction, allow_undo, ask, confirm
from ..grammar.sentence import Request, Sentence
from ..grammar.spotting import spot
from .answers import hushes_in_words

type Hours = tuple[time, time]
# The fields of each recipient, by its id.
type Settings = dict[str, dict[str, object]]

_FIELDS = (CONF_QUIET, CONF_QUIET_FROM, CONF_QUIET_TO)
_ANSWER_SECONDS = 10
_HALF_A_DAY = timedelta(hours=12)
_TIME = CLOCKS | concepts("PART EVERY FROM UNTIL")
_DAILY = pattern(
    "(?:いつも(?!と|より|通り|どおり)|毎[日晩夜朝])(?!.{0,4}(?:うるさ|やかまし))|今後|これからは|夜間"
    "|[時半]前は|(?:おやすみ|静かな|する|ない)時間"
    r"|\b(?:always|ever|every|daily|nightly|from now on|quiet hours)\b"
)
_SOME_DAYS = pattern(r"(?:毎週|平日|土日|週末|休日)(?![だなで])|(?:day|end)s\b")
_AT_NIGHT = pattern(r"(?<![今のは])夜中?は|\bat night\b")
_ENDS = pattern("まで|(?:より)?前")
_UNTIL = pattern(r"\b(?:until|till|before) $")
_EVENING = 17
_MIDNIGHT = datetime(2000, 1, 1, tzinfo=UTC)
_SET = Phrase(
    ja="{names}は、毎日{start}から{end}まで静かにします。緊急のお知らせとリマインダーは伝えます。",
    en="{names} will be quiet from {start} to {end} every day, except for urgent "
    "notices and reminders.",
)
_EVERY_DAY = Phrase(
    ja="静かにする時間を、毎日{start}から{end}までに変えていいですか？",
    en="Shall I change the quiet hours to {start} to {end} every day?",
)
_UNTIL_WHEN = Phrase(ja="毎日、何時まで静かにしますか？", en="Until what time?")
_FROM_WHEN = Phrase(ja="毎日、何時から静かにしますか？", en="From what time?")
_ALL_DAYS_ALIKE = Phrase(
    ja="静かにする時間は毎日同じで、曜日や期間では分けられません。何も変えていません。",
    en="Quiet hours are the same on every day, so I have changed nothing.",
)
_PUT_BACK = Phrase(
    ja="静かにする時間を元に戻しました。", en="The quiet hours are as they were."
)
_NEVER = Phrase(
    ja="{names}には、静かにする時間がありません。", en="{names} has no quiet hours."
)
_NO_SPEAKER = Phrase(
    ja="声で話す届け先がありません。", en="No recipient speaks aloud here."
)


def _hours(sentence: Sentence, start: time | None = None) -> list[time | None]:
    """Return the start and the end that are said. A lone time follows a `start`."""
    text, said = sentence.text, list[list[Token]]([[]])
    for each in spot(sentence):
        said[-1] += [each] * (each.kind in CLOCKS | {"PART"})
        said += [[]] * (each.kind in CLOCKS)
    if not (clocks := [each[-1] for each in said[:-1]]) or clocks[2:]:
        return [None, None]
    first, last = said[0], said[1] if clocks[1:] else []
    is_end = _ENDS.match(text, clocks[0].end) or _UNTIL.search(text, 0, clocks[0].start)
    if is_end or (start and not last and not text.endswith("から")):
        first, last = last, first
    if first:
        # 「1時から3時」 is a nap, but 「9時から6時」 and 「9時以降」 are the night.
        hours = [clocks_of(x[-1:])[0] % _HALF_A_DAY for x in (first, last or first)]
        by_night = "night" in text or hours[1] <= hours[0] >= _HALF_A_DAY / 2
        start = (_MIDNIGHT + clocks_of(first, "night" * by_night)[0]).time()
    # The 夜 of 「夜は6時まで」 is not that of the end.
    last = [x for x in last if x.value != "night" or x.end == last[-1].start]
    ends = clocks_of(last, "morning" * ("in the morning" in text))
    found = sorted((_MIDNIGHT + each).time() for each in ends)
    return [start, min(found, key=lambda x: x <= (start or time()), default=None)]


def request(sentence: Sentence, own: Sentence) -> Request | None:
    """Return what a request for quiet in the clause `own` comes to, if it recurs."""
    tokens, its, text = spot(sentence), kinds_of(spot(own)), sentence.text
    kinds, is_daily = kinds_of(tokens), bool(_DAILY.search(own.text))
    is_once = its & (LENGTHS | {"DAY", "DATE", "WEEK", "THIS"}) or "今から" in own.text
    if is_once and not is_daily:
        return None
    some_days = _SOME_DAYS.search(text if kinds & CLOCKS else own.text)
    if some_days or (is_daily and kinds & (DATES - {"DAY"})):
        return Request(async_all_days_alike)
    start, end = _hours(sentence)
    by_night = start and start.hour >= _EVENING and not (end and end > start)
    # 「2時から3時まで静かにして」 is for today's meeting, but the night may be any.
    any_night = own.text == text and (_AT_NIGHT.search(text) or (by_night and end))
    by_reason = start and end and _DAILY.search(text) and "時に" not in text
    if not (is_daily or by_reason or (any_night and not kinds & DATES)):
        return None
    # 「毎日9時から5時まで」 may be the working day, which would replace the night.
    clocks = values_of(tokens, "CLOCK")
    is_clear = by_night and (
        "PART" in kinds or any(x.exact or x.hour > 12 for x in clocks)
    )
    sure = is_clear and (is_daily or _DAILY.match(text)) and not kinds & DATES
    return Request(async_set, start=start, end=end, sure=bool(sure))


async def async_all_days_alike(caller: Caller) -> str:
    """Say that no weekday or week has quiet hours of its own."""
    return _ALL_DAYS_ALIKE(caller.language)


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
    caller: Caller, start: time | None, end: time | None, *, sure: bool = True
) -> str:
    """Set the quiet hours."""

    def read(reply: Sentence) -> Request | None:
        if not kinds_of(reply.only(0, None, _TIME) or ()) & CLOCKS:
            return None
        first, last = _hours(reply, start)
        sure = first is None or not 0 < first.hour < _EVENING
        return Request(async_set, start=first, end=last or end, sure=sure)

    if not (meant := _meant(caller)):
        return _NO_SPEAKER(caller.language)
    if start is None or end is None or end == start:
        lacking = _FROM_WHEN if start is None else _UNTIL_WHEN
        return ask(caller, lacking(caller.language), read)
    if not sure:
        question = _line(caller, _EVERY_DAY, (start, end))
        return confirm(caller, question, Request(async_set, start=start, end=end))
    names = [caller.household.desk.names()[each.id] for each in meant]
    fields = dict(zip(_FIELDS, (True, start.isoformat(), end.isoformat()), strict=True))
    stored = {x.id: caller.household.entry.subentries[x.id].data for x in meant}
    before = {k: {x: v[x] for x in _FIELDS if x in v} for k, v in stored.items()}
    await _async_store(caller, dict.fromkeys(stored, fields))
    allow_undo(caller, Request(_async_put_back, settings=before))
    allow_correction(caller, read)
    return _line(caller, _SET, (start, end), *names)


async def async_get(caller: Caller) -> str:
    """Say the quiet hours."""
    alike: dict[Hours | None, list[str]] = {}
    for each in _meant(caller):
        hours = each.policy.quiet_hours if each.policy else None
        alike.setdefault(hours, []).append(caller.household.desk.names()[each.id])
    said = (_line(caller, _SET if x else _NEVER, x, *who) for x, who in alike.items())
    return caller.join(*hushes_in_words(caller), *said) or _NO_SPEAKER(caller.language)
