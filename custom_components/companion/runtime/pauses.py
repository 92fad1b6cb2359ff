"""Pausing a subentry, and keeping a pause from being forgotten."""

from collections.abc import Collection
from dataclasses import replace
import time

from ..desk.notice import Kind, Notice
from ..text.language import Phrase
from ..text.spoken import quoted
from .feature import Feature, Pause
from .household import BUILT_IN_RECIPIENT, CONF_PAUSED, Household
from .lifetimes import features_of
from .part import Part
from .recheck import Recheck

_WEEK, _MONTH = 7 * 86400, 30 * 86400
# What was paused in one sitting is told in one line.
_TOGETHER_SECONDS = 3600

_RESUMED = Phrase(
    ja="一時停止から1週間たったので、{names}の見守りを再開しました。",
    en="I am watching {names} again, after a week's pause.",
)
_STILL_PAUSED = Phrase(
    ja="{names}が一時停止のままです。Companion の「設定」で再開できます。",
    en="Still paused: {names}. You can resume in Companion's Settings.",
)


async def async_set_paused(household: Household, ids: Collection[str]) -> None:
    """Pause these subentries, and resume all the others."""
    entry = household.entry
    household.hass.config_entries.async_update_entry(
        entry, options={**entry.options, CONF_PAUSED: sorted(ids)}
    )
    await household.async_sync()


class _LongPauses:
    """After a week, resumes what watches for dangers, and names the rest monthly."""

    def __init__(self, part: Part) -> None:
        self._household = part.household
        self._review = Recheck(part, self._async_review, "pauses")
        self._known: set[str] = set()
        part.on_stop(self._household.changed.add(self._changed))

    def _changed(self) -> None:
        if self._household.paused != self._known:
            self._known = self._household.paused
            self._review.soon()

    async def _async_review(self) -> None:
        household = self._household
        # By id, when each pause is next looked at.
        due = await household.journal.async_stored_dict("pauses")
        now, paused = time.time(), household.paused
        for each in due.keys() - paused:
            del due[each]
        for each in paused - due.keys():
            due[each] = now + _WEEK
        if due and (first := min(due.values())) <= now:
            old = {key for key, at in due.items() if at <= now + _TOGETHER_SECONDS}
            if watches := set(filter(self._stops, old)):
                await async_set_paused(household, paused - watches)
                await self._async_tell(_RESUMED, watches, f"resumed:{first}")
            if rest := old - watches:
                await self._async_tell(_STILL_PAUSED, rest, f"still:{first}")
            due.update(dict.fromkeys(old, now + _MONTH))
        if due:
            self._review.at(min(due.values()))

    def _stops(self, subentry_id: str) -> bool:
        name = self._household.entry.subentries[subentry_id].subentry_type
        types = (x for each in features_of(self._household) for x in each.subentries)
        return any(x.name == name and x.pause is Pause.STOPS for x in types)

    async def _async_tell(self, phrase: Phrase, ids: set[str], key: str) -> None:
        household, language = self._household, self._household.language
        names = [x.title for k, x in household.entry.subentries.items() if k in ids]
        text = phrase(language, names=quoted(names, language))
        notice = Notice(kind=Kind.MESSAGE, text=text, key=f"pause:{key}", reword=False)
        # A paused recipient would hear it only once it is no longer true.
        audience = tuple(
            each.id
            for each in household.desk.recipients.values()
            if not each.paused and each.policy and each.policy.wants(notice)
        )
        await household.desk.async_post(
            replace(notice, audience=audience or (BUILT_IN_RECIPIENT,))
        )


async def _async_start(part: Part) -> None:
    _LongPauses(part)


FEATURE = Feature(start=_async_start)
