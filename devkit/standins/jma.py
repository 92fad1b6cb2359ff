"""The Japan Meteorological Agency's warnings and areas, with storms to order."""

from collections.abc import Iterable
from datetime import UTC, datetime
from hashlib import sha256
import json
from typing import Any, override

from aiohttp import web

from .base import StandIn
from .open_meteo import JST

NAGOYA, TOYOTA_WEST, TOYOTA_EAST = "2310000", "2321101", "2321102"
OFFICE = "230000"
RAIN, LANDSLIDE, WIND, OTHER = "VPWW55", "VPWW56", "VPWW58", "VPWW61"
_NOTHING = [{"status": "発表警報・注意報はなし"}]
# A square around Nagoya, as longitudes and latitudes.
_BOUNDARY = [[136.8, 35.0], [137.1, 35.0], [137.1, 35.3], [136.8, 35.3], [136.8, 35.0]]


class Jma(StandIn):
    """Serves one office, whose reports `issue` replaces. It honours ETags."""

    def __init__(self) -> None:
        super().__init__()
        self.areas = {
            NAGOYA: "名古屋市",
            TOYOTA_WEST: "豊田市西部",
            TOYOTA_EAST: "豊田市東部",
        }
        self.reports: dict[str, dict[str, Any]] = {}
        self.rivers: list[dict[str, Any]] = []
        # Documents to serve in place of its own, by their path under /bosai/.
        self.files: dict[str, Any] = {}
        # The path of each file that was sent whole.
        self.sent: list[str] = []
        for report in (RAIN, LANDSLIDE, WIND, OTHER):
            self.issue(report)

    def issue(self, report: str, *kinds: tuple[str, str], area: str = NAGOYA) -> None:
        """Issue a report that gives one area some codes, each with its status."""
        now = datetime.now(UTC)
        given = [{"code": code, "status": status} for code, status in kinds]
        items = [
            {"areaCode": code, "kinds": given if given and code == area else _NOTHING}
            for code in self.areas
        ]
        self.reports[report] = {
            "controlDatetime": f"{now:%Y-%m-%dT%H:%M:%SZ}",
            "reportDatetime": f"{now.astimezone(JST):%Y-%m-%dT%H:%M}:00+09:00",
            "infoType": "発表",
            "dataTypeCode": report,
            "warning": {"class20Items": items},
        }

    @override
    def routes(self) -> Iterable[web.AbstractRouteDef]:
        return [
            web.get("/bosai/{path:.*}", self._serve),
            web.get("/developer/xml/feed/extra.xml", self._feed),
        ]

    async def _feed(self, _request: web.Request) -> web.Response:
        """List the reports as issued, whatever `files` serves in their place."""
        entries = "".join(
            f"<entry><id>{self.url}/developer/xml/data/"
            f"{datetime.fromisoformat(each['controlDatetime']):%Y%m%d%H%M%S}"
            f"_0_{report}_{OFFICE}.xml</id></entry>"
            for report, each in self.reports.items()
        )
        return web.Response(text=f"<feed>{entries}</feed>")

    def _documents(self) -> dict[str, Any]:
        nagoya = {
            "properties": {"code": NAGOYA},
            "geometry": {"type": "MultiPolygon", "coordinates": [[_BOUNDARY]]},
        }
        return {
            f"warning/data/r8/{OFFICE}.json": list(self.reports.values()),
            "flood/data/r8/flood_xml.json": self.rivers,
            "common/const/area.json": {
                "offices": {OFFICE: {"name": "愛知県"}},
                "class10s": {"230010": {"parent": OFFICE}},
                "class15s": {"230011": {"parent": "230010"}},
                "class20s": {
                    code: {"name": name, "parent": "230011"}
                    for code, name in self.areas.items()
                },
            },
            "common/const/relm.json": [{"sw": [34.5, 136.2], "ne": [37.9, 139.2]}],
            "common/const/geojson/class20s_0.json": {"features": [nagoya]},
        } | self.files

    async def _serve(self, request: web.Request) -> web.Response:
        path = request.match_info["path"]
        if (document := self._documents().get(path)) is None:
            raise web.HTTPNotFound
        body = json.dumps(document)
        headers = {"ETag": f'"{sha256(body.encode()).hexdigest()}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        self.sent.append(path)
        return web.json_response(text=body, headers=headers)
