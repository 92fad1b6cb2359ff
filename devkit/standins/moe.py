"""The Ministry of the Environment's heat illness site, for Tokyo and Nagoya."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta
from typing import override

from aiohttp import web

from .base import StandIn
from .open_meteo import JST

HOUR = timedelta(hours=1)
_POINTS = (
    "\ufeff地方, 振興局, 地点番号, 観測所名, よみがな, ローマ字表記, 所在地, Latitude, "
    "Latitude_3, Longitude, Longitude_4, Start, End",
    "関東, 東京, 44132, 東京, , , , 35, 41.5, 139, 45.0, 2010-05-01, 9999-99-99",
    "東海, 愛知, 51106, 名古屋, , , , 35, 10.0, 136, 57.9, 2010-05-01, 9999-99-99",
)


class Moe(StandIn):
    """Publishes each file when the real site would, and only what it is given."""

    def __init__(self) -> None:
        super().__init__()
        self.measured: Callable[[datetime], float] | None = None
        self.forecast: Callable[[datetime], float] | None = None
        # Aichi's flag by day; Tokyo's is always 0.
        self.flags: dict[date, int] = {}
        self.status = "通常"
        self.lists_points = True

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.get("/man15NH/wbgt_point_master-20260515.csv", self._points),
            web.get("/prev15WG/dl/yohou_{point}.csv", self._forecast),
            web.get(r"/est15WG/dl/wbgt_{point:\d+}_{month}.csv", self._measured),
            web.get("/alert/dl/{year}/alert_{issue}.csv", self._alerts),
        ]

    async def _points(self, _request: web.Request) -> web.Response:
        if not self.lists_points:
            raise web.HTTPNotFound
        return _file(*_POINTS)

    async def _forecast(self, request: web.Request) -> web.Response:
        if self.forecast is None:
            raise web.HTTPNotFound
        now = datetime.now(JST)
        midnight = datetime.combine(now.date(), time(), JST)
        times = [at for n in range(3, 73, 3) if (at := midnight + n * HOUR) > now]
        stamps = (f"{at - HOUR:%Y%m%d}{at.hour or 24:02}" for at in times)
        values = (f"{round(self.forecast(at)) * 10:4}" for at in times)
        return _file(
            ",".join(["", "", *stamps]),
            ",".join([request.match_info["point"], f"{now:%Y/%m/%d %H}:25", *values]),
        )

    async def _measured(self, request: web.Request) -> web.Response:
        if self.measured is None:
            raise web.HTTPNotFound
        month = request.match_info["month"]
        start = datetime.strptime(month, "%Y%m").replace(tzinfo=JST)
        published = datetime.now(JST) - timedelta(minutes=25)
        rows = [
            f"{day.year}/{day.month}/{day.day},{day.hour + 1}:00,"
            + (f"{self.measured(day + HOUR):.1f}" if day + HOUR <= published else "")
            for hour in range(31 * 24)
            if (day := start + hour * HOUR).month == start.month
        ]
        return _file(f"Date,Time,{request.match_info['point']}", *rows)

    async def _alerts(self, request: web.Request) -> web.Response:
        stamp = request.match_info["issue"]
        issue = datetime.strptime(stamp, "%Y%m%d_%H").replace(tzinfo=JST)
        if issue > datetime.now(JST):
            raise web.HTTPNotFound
        today, tomorrow = issue.date(), issue.date() + timedelta(days=1)
        # Tomorrow's special alert is issued at 14:00, and the other at 17:00.
        ahead = self.flags.get(tomorrow, 0)
        if issue.hour < (14 if ahead == 3 else 17):
            ahead = 9
        return _file(
            f"TargetDate1,{today:%Y/%m/%d},,",
            f"TargetDate2,{tomorrow:%Y/%m/%d},,",
            f"Status,{self.status},,",
            "府県予報区,番号,サブ,コード,都道府県名,コード,TargetDate1フラグ,TargetDate2フラグ",
            "東京都,44,0,130000,東京,13,0,9,東京:29",
            f"愛知県,51,0,230000,愛知,23,{self.flags.get(today, 0)},{ahead},名古屋:34",
        )


def _file(*rows: str) -> web.Response:
    return web.Response(body="\r\n".join(rows).encode(), content_type="text/csv")
