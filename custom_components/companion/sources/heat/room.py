"""Watches one room through its thermometer and hygrometer."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import override

from homeassistant.util import dt as dt_util

from ...desk.notice import Notice
from ...desk.questions import QUESTIONS
from ...desk.record import TOLD, UNFINISHED, Delivery
from ...runtime.part import Part
from ...storage.stored_dict import StoredDict
from .estimates import Estimate, Source
from .instruments import ReadingError
from .residents import carers_of, for_residents, wanting
from .warner import Advisory, News
from .watch import Reading, Watch
from .wbgt import indoor_wbgt

_FIRST_WORDS = (News.SEVERE, News.DANGER, News.DANGER_AGAIN)
# Whoever got a danger this lately, after an outage, is spared its repeat.
_JUST_TOLD_SECONDS = 15 * 60
# What waited through a restart has been tried by then.
_RESUMED = timedelta(minutes=1)


class Room(Watch):
    """Indoor WBGT, with the same bands and notices as outdoors."""

    indoors = True

    def __init__(
        self, part: Part, warners: StoredDict, is_hot_outside: Callable[[], bool]
    ) -> None:
        super().__init__(part, warners)
        self._is_hot_outside = is_hot_outside

    @override
    def start(self) -> None:
        super().start()
        self._review_soon()

    @override
    def _read(self, now: datetime) -> Reading | None:
        try:
            air = self._instruments.air(now)
        except ReadingError as error:
            self.problem = error.problem
            return None
        self.problem = None
        wbgt = indoor_wbgt(air.temperature, air.humidity)
        estimate = Estimate(now, wbgt, Source.SENSORS)
        return Reading(estimate, air.reported_at, air.temperature, air.humidity)

    @override
    async def _async_advise(self, advisory: Advisory) -> bool:
        notice = self._notice(advisory)
        if advisory.news is not News.STILL_DANGER:
            return await self._async_post(notice)
        now, last = dt_util.utcnow(), await self._async_last_telling()
        if now - self._started < _RESUMED and any(x.state in UNFINISHED for x in last):
            return False
        lately = now.timestamp() - _JUST_TOLD_SECONDS
        told = (each for each in last if each.state in TOLD)
        if spared := {x.recipient for x in told if (x.finished or 0) > lately}:
            rest = tuple(x for x in self._listeners(notice) if x not in spared)
            return not rest or await self._async_post(replace(notice, audience=rest))
        return await self._async_post(notice)

    async def _async_last_telling(self) -> Iterable[Delivery]:
        desk, key = self.part.household.desk, self._warner.asked_key
        notice_id = key and await desk.history.async_id_of(self._key_prefix + key)
        return (await desk.async_get(notice_id)).deliveries if notice_id else ()

    def _listeners(self, notice: Notice) -> Iterable[str]:
        desk = self.part.household.desk
        if notice.audience:
            return desk.reached(notice.audience)
        return wanting(self.part.household, notice)

    @override
    def _notice(self, advisory: Advisory) -> Notice:
        notice, household = super()._notice(advisory), self.part.household
        if not (carers := carers_of(self)):
            return notice
        if advisory.news is News.EASED and (questions := household.get(QUESTIONS)):
            questions.end(notice.topic or "", notice.text)
        if advisory.news in _FIRST_WORDS:
            return for_residents(household, carers, notice, asks=True)
        return for_residents(household, carers, notice, and_family=advisory.urgent)

    @override
    def _is_heat_likely(self, now: datetime) -> bool:
        latitude = self.part.hass.config.latitude
        return self._is_hot_outside() or self._is_unseen_summer(latitude, now)
