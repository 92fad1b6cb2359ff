"""An import's plan in words."""

from datetime import date, timedelta

from ...text.language import Language, Phrase
from ...text.markdown import as_text
from .category_flow import date_list, preview_span
from .const import CONF_CREDIT, CONF_DEADLINE, CONF_NIGHT, CONF_NOTE, CONF_OWN_NOTE
from .garbage import Garbage, local_today
from .plan import Change, Plan, Present, Step
from .rules.model import Series

_PREVIEW_DATES = 2
_LISTED_CELLS = 20
_OLD_ANCHOR = timedelta(366)
_HEADINGS = {
    Change.ADDED: Phrase(ja="追加", en="Added"),
    Change.REPLACED: Phrase(ja="置き換え", en="Replaced"),
    Change.UNCHANGED: Phrase(ja="変更なし", en="Unchanged"),
    Change.KEPT: Phrase(ja="自分の設定のまま残す", en="Kept as you have it"),
    Change.REMOVED: Phrase(ja="削除", en="Removed"),
    Change.UNTOUCHED: Phrase(ja="そのまま残す", en="Kept"),
}
_ALWAYS_OPEN = Phrase(
    ja="いつでも出せます（お知らせはしません）", en="Any day (no reminder)"
)
_DELETED = Phrase(ja="削除したまま", en="Stays deleted")
_ENDED = Phrase(ja="⚠ {date} で期限切れ", en="⚠ Ended on {date}")
_COUNTED = Phrase(
    ja="⚠ {date} から数えた日付です。自治体の案内と見比べてください",
    en="⚠ Counted from {date}; compare it with the town's notice",
)
_STILL_AT_NIGHT = Phrase(
    ja="⚠ 夜間収集の設定のままです。朝の収集なら設定を変えてください",
    en="⚠ Still set as collected at night; change that if it is collected by day",
)
_CLEARED = Phrase(
    ja="⚠ 前の設定（{settings}）は消えます。必要なら設定し直してください",
    en="⚠ Earlier settings are cleared ({settings}); set them again if they still hold",
)
_AT_NIGHT = Phrase(ja="夜間収集", en="night collection")
_DEADLINE = Phrase(ja="出す時刻", en="deadline")
_OWN_NOTE = Phrase(ja="メモ", en="note")
_OWN_DATES = Phrase(ja="自分で変えた収集日", en="days that you changed")
_EXPIRED = Phrase(
    ja="⚠ この日程は {date} で終わっていて、お知らせはできません。"
    "新しいファイルを取り込むか、収集日を直接入力してください。",
    en="⚠ This schedule ended on {date} and gives no reminders."
    " Import a newer file, or type the days in.",
)
_DISPLACED = Phrase(
    ja="「{name}」の取り込みはやめます", en="“{name}” is no longer followed"
)
_ITEMS = Phrase(ja="分別の一覧: {count}品目", en="Item list: {count} items")
_UNREAD = Phrase(
    ja="⚠ 読み取れません: {name}（{text}）", en="⚠ Could not be read: {name} ({text})"
)
_IGNORED = Phrase(ja="取り込まない予定: {titles}", en="Ignored: {titles}")
_CREDIT = Phrase(ja="出典: {credit}", en="Source: {credit}")


async def async_describe(garbage: Garbage, plan: Plan, place: str | None) -> str:
    """Return Markdown that lists each category under what happens to it."""
    language, timetable = garbage.household.language, plan.timetable
    await garbage.async_load_holidays(timetable.rules.values())
    blocks = [f"**{as_text(place)}**"] if place else []
    if ended := timetable.ended(local_today()):
        blocks.append(_EXPIRED(language, date=ended))
    for change, heading in _HEADINGS.items():
        if steps := [step for step in plan.steps if step.change is change]:
            lines = [await _async_line(garbage, plan, step) for step in steps]
            blocks += [f"**{heading(language)}**", _bullets(lines)]
    if notes := _notes(plan, language):
        blocks += ["---", _bullets(notes)]
    return "\n\n".join(blocks)


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"- {as_text(line)}" for line in lines)


async def _async_line(garbage: Garbage, plan: Plan, step: Step) -> str:
    language, present = garbage.household.language, step.present
    rule = step.rule or (present and present.rule)
    if step.change is Change.REMOVED or (present and not rule):
        return step.name
    if not rule:
        return f"{step.name}: {_DELETED(language)}"
    if rule.is_daily and (
        step.rule or (present and present.feed and not present.edited)
    ):
        note = plan.timetable.notes.get(step.given_name, "")
        return f"{step.name}: {_ALWAYS_OPEN(language)} {note}".rstrip()
    span = preview_span()
    dates = set(await garbage.async_preview(rule, span, with_closure=True))
    if present and not step.moved:
        added, skipped = garbage.changes_of(present.id)
        dates = (dates | {day for day in added if day in span}) - skipped
    parts = date_list(sorted(dates)[:_PREVIEW_DATES], language)
    if (until := rule.known_until) and until < span.first:
        parts.append(_ENDED(language, date=until))
    own = _own_settings(garbage, present) if present else []
    if step.moved and own:
        settings = ", ".join(each(language) for each in own)
        parts.append(_CLEARED(language, settings=settings))
    elif step.change is Change.REPLACED and _AT_NIGHT in own:
        parts.append(_STILL_AT_NIGHT(language))
    anchors = (cycle.first for cycle in rule.on if isinstance(cycle, Series))
    if (
        step.rule
        and (first := min(anchors, default=date.max)) < span.first - _OLD_ANCHOR
    ):
        parts.append(_COUNTED(language, date=first))
    return f"{step.name}: {' / '.join(parts)}"


def _own_settings(garbage: Garbage, present: Present) -> list[Phrase]:
    """Name what the household has set on a category."""
    stored = garbage.household.entry.subentries.get(present.id)
    data = dict(stored.data) if stored else {}
    settings = (
        (_AT_NIGHT, data.get(CONF_NIGHT)),
        (_DEADLINE, data.get(CONF_DEADLINE)),
        (_OWN_NOTE, data.get(CONF_OWN_NOTE) and data.get(CONF_NOTE)),
        (_OWN_DATES, present.edited or any(garbage.changes_of(present.id))),
    )
    return [name for name, is_set in settings if is_set]


def _notes(plan: Plan, language: Language) -> list[str]:
    notes = [
        _UNREAD(language, name=name, text=text[:60])
        for name, text in plan.unread[:_LISTED_CELLS]
    ]
    notes += plan.timetable.remarks
    if ignored := [
        title for title, names in plan.timetable.titles.items() if not names
    ]:
        notes.append(_IGNORED(language, titles=" / ".join(ignored[:_LISTED_CELLS])))
    notes += [_DISPLACED(language, name=name) for name in plan.displaced.values()]
    if items := plan.timetable.items:
        notes.append(_ITEMS(language, count=len(items)))
    if credit := plan.data[CONF_CREDIT]:
        notes.append(_CREDIT(language, credit=credit))
    return notes
