"""Whether a bare hour such as 8時 is before noon or after, or has to be asked."""

from datetime import timedelta

from homeassistant.util import dt as dt_util

from ....text.day_times import Context, times_of
from ....text.patterns import pattern
from ....text.times import CLOCKS, hint_in
from ....text.tokens import kinds_of, values_of
from .drafts import DAYS, Draft

_LONGEST_NAP = 3
_LONGEST_LEAD = timedelta(hours=5)
_DAWN = 6
_BEDTIME = 21
_NOT_AT_DAWN = pattern(
    "塾|宿題|迎え|ピアノ|習い|風呂|買|電話|病院|歯医者|クリーニング|(?i:homework|pick|call|buy|bath)"
)
# Each is as likely in the half of the day that the hour alone does not suggest.
_OFTEN_LATE = pattern(
    "塾|宿題|(?<!デイの)(?<!デイのお)迎え|ドラマ|映画|番組|ナイター|ゲーム|花火|録画|ビール"
    "|勉強|音読|ドリル|風呂|スマホ(?!の?充電)|(?:カーテン|雨戸|シャッター)を?閉|皿洗|洗い物|炊飯器の予約"
    r"|(?i:\b(?:homework|pick up|movie|show|bath|party)\b)"
)
_OFTEN_EARLY = pattern(
    "弁当(?!箱)|おにぎり|出発|釣り|ゴルフ|始発|空港|ラジオ体操|(?i:airport|flight|fishing|golf)"
)


def _bare_hour(draft: Draft) -> int | None:
    """Return the hour, if there is one and nothing says which half it is in."""
    clocks = values_of(draft.time, "CLOCK")
    if len(clocks) != 1 or clocks[0].exact or "PART" in kinds_of(draft.time):
        return None
    return int(clocks[0].hour)


def _before_its_event(draft: Draft) -> str | None:
    """Return the half in which 1時45分 leads up to 「夜中の2時」."""
    own, its = (
        {x[:2] for x in each if x.kind in DAYS} for each in (draft.time, draft.event)
    )
    hour, starts = _bare_hour(draft), [x for x in draft.event if x.kind in CLOCKS]
    if hour is None or own != its or len(starts) != 1:
        return None
    named = [x for x in draft.event if x.kind == "PART"]
    start, *others = times_of([*named, *starts], Context(dt_util.now(), True, {}))[0]
    for hours, half in ((0, "am"), (12, "pm"), (24, "night")):
        lead = start - timedelta(hours=hours + hour % 12)
        if not others and timedelta() <= lead <= _LONGEST_LEAD:
            return half
    return None


def likely_half(draft: Draft) -> str | None:
    """Return the part of the day that the sentence, or the hour of asking, suggests."""
    if half := _before_its_event(draft):
        return half
    now, dated = dt_util.now().hour, kinds_of(draft.time) & DAYS
    hours = [each.hour for each in values_of(draft.time, "CLOCK")]
    if draft.wakes:
        nap = not dated and any(
            (0 <= each + 12 - now <= _LONGEST_NAP and each <= _DAWN)
            or (each <= _LONGEST_NAP and _DAWN <= now <= each + 12)
            for each in hours
        )
        return "pm" if nap else "morning"
    hint = draft.hint or hint_in(draft.message)
    if not dated and now >= _BEDTIME and _bare_hour(draft) in (12, 1):
        return None if "昼" in draft.message or draft.event else "night"
    if hours == [_DAWN] and not hint and _NOT_AT_DAWN.search(draft.message):
        return "pm"
    # 「4時に朝のパンを買う」 is not before dawn, whatever it is about.
    return None if any(each < _DAWN for each in hours) and not dated else hint


def hour_in_doubt(draft: Draft) -> int | None:
    """Return an hour that may well be meant for the other half of the day."""
    hour, now = _bare_hour(draft), dt_util.now().hour
    dated = kinds_of(draft.time) & DAYS
    if (
        hour
        and draft.wakes
        and not dated
        and 9 <= hour < 12
        and 0 <= hour + 12 - now <= 1
    ):
        # A doze, or a long night.
        return hour
    if draft.wakes and dated and _before_its_event(draft) == "pm":
        # An evening out is no proof of a nap before it.
        return hour
    if hour is None or likely_half(draft):
        return None
    # Later today is what a bare hour usually means.
    if not dated and hour <= now <= hour + 12:
        return None
    on_an_eve = _DAWN <= hour <= 10 and "EVE" in kinds_of(draft.time)
    late = on_an_eve or (_DAWN <= hour <= 8 and _OFTEN_LATE.search(draft.message))
    early = hour in (4, 5) and _OFTEN_EARLY.search(draft.message)
    tonight = 1 < hour < _DAWN and not (dated or draft.event) and now >= _BEDTIME
    return hour if late or early or tonight else None
