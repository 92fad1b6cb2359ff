"""Watches one room through its thermometer and hygrometer."""

from collections.abc import Callable
from datetime import datetime
from typing import override

from ...desk.notice import Notice
from ...desk.questions import QUESTIONS
from ...runtime.part import Part
from ...storage.stored_dict import StoredDict
from .estimates import Estimate, Source
from .instruments import ReadingError
from .residents import carers_of, for_residents
from .warner import Advisory, News
from .watch import Reading, Watch
from .wbgt import indoor_wbgt

_FIRST_WORDS = (News.SEVERE, News.DANGER, News.DANGER_AGAIN)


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
