"""Asking the family when dates run out, and once a year about rules with no end."""

from datetime import date, datetime, timedelta

from homeassistant.helpers.event import async_track_time_change

from ...desk.notice import Kind, Notice
from ...runtime.part import Part
from ...storage.stored_dict import StoredDict
from ...text import spoken
from ...text.language import Phrase
from .feeds import FEEDS
from .garbage import GARBAGE, local_today
from .lines import listed
from .schedule import Category

# Between the morning's reminder and the evening's. A restart may miss any one hour.
_HOURS = list(range(10, 19))
_LEAD = timedelta(7)
_STILL_NEWS = timedelta(30)
_NEW_YEAR = (3, 25)
_FRESH = timedelta(60)
_TOLD, _CHECKED = "told", "checked"

_ENDING = Phrase(
    ja="{names}の収集日は、{day}までしかわかりません。新しいゴミカレンダーが届いていたら、"
    "取り込むか、収集日を教えてください。",
    en="I know the collection days of {names} only until {day}."
    " If the new calendar has come, please import it or tell me the days.",
)
_ENDED = Phrase(
    ja="{names}の収集日は{day}で切れていて、お知らせできません。"
    "新しいゴミカレンダーを取り込むか、収集日を教えてください。",
    en="The collection days of {names} ran out on {day}, so I cannot remind you."
    " Please import the new calendar or tell me the days.",
)
_CONFIRM = Phrase(
    ja="年に一度の確認です。ゴミの収集日は変わっていませんか？いまの登録は、{rules}です。"
    "自治体の案内と違っていたら、教えてください。",
    en="A yearly check: are the garbage days still the same? I have {rules}."
    " Please tell me if the town's notice differs.",
)


def ask_in_time(part: Part, stored: StoredDict) -> None:
    """Look every daytime hour for something to ask, and ask it once."""
    household = part.household
    garbage = household[GARBAGE]

    async def async_ask(key: str, text: str) -> None:
        if key not in (told := stored.get(_TOLD, [])):
            notice = Notice(kind=Kind.GARBAGE, text=text, facts=(text,), key=key)
            await household.desk.async_post(notice)
            stored[_TOLD] = [*told[-100:], key]

    async def async_check(_now: datetime) -> None:
        garbage.drop_old_bookings()
        today, language = local_today(), household.language
        ending: dict[date, list[Category]] = {}
        for each in garbage.categories:
            end = each.rule.known_until
            near = end and -_STILL_NEWS <= end - today <= _LEAD
            if end and near and (end < today or not household[FEEDS].rolls_on(each)):
                ending.setdefault(end, []).append(each)
        for end, categories in ending.items():
            text = (_ENDED if end < today else _ENDING)(
                language,
                names=listed(categories, language),
                day=spoken.written_day(end, language),
            )
            await async_ask(f"garbage_ends:{end}:{end < today}", text)

        endless = [
            f"{each.name} ({each.text})"
            for each in garbage.categories
            if each.rule.on and not (each.rule.end or each.always_open)
        ]
        if not endless:
            return
        since = date.fromisoformat(stored.setdefault(_CHECKED, str(today)))
        due = date(today.year - ((today.month, today.day) < _NEW_YEAR), *_NEW_YEAR)
        if since < due and today - since >= _FRESH:
            text = _CONFIRM(language, rules=spoken.listed(endless, language))
            await async_ask(f"garbage_confirm:{due}", text)
            stored[_CHECKED] = str(today)

    part.on_stop(async_track_time_change(part.hass, async_check, _HOURS, 0, 0))
