"""The agency's areas: reading their list, and finding one by name or position."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import Any

from ...runtime.values import frozen
from ...text.language import comparable
from .reports import MUNICIPALITY_DIGITS

type Ring = Sequence[Sequence[float]]


@frozen()
class Area:
    """A municipality, or the part of one that gets its own warnings."""

    code: str
    name: str
    english: str
    kana: str
    office: str
    region: str

    @property
    def label(self) -> str:
        """Return its line in a list, which can be searched in either language."""
        return f"{self.name}（{self.region}） {self.english}"


def read_areas(document: Any) -> dict[str, Area]:
    """Return the areas of area.json by code."""
    areas = {}
    for code, each in document["class20s"].items():
        district = document["class15s"][each["parent"]]["parent"]
        office = document["class10s"][district]["parent"]
        region = document["offices"][office]["name"]
        english, kana = each.get("enName", ""), each.get("kana", "")
        areas[code] = Area(code, each["name"], english, kana, office, region)
    if not areas:
        raise ValueError("no areas")
    return areas


def search(areas: Iterable[Area], written: str) -> tuple[list[Area], bool]:
    """Return the areas that a code or a name may mean, and whether it is exact."""
    wanted = comparable(written)
    exact, near = [], []
    for area in areas:
        spellings = (area.name, area.region + area.name, area.kana, area.english)
        names = [comparable(each) for each in spellings]
        if wanted in (area.code, *names):
            exact.append(area)
        elif (
            wanted[:MUNICIPALITY_DIGITS] == area.code[:MUNICIPALITY_DIGITS]
            and not wanted[MUNICIPALITY_DIGITS:].strip("0")
        ) or (names[0] in wanted or any(wanted in name for name in names)):
            near.append(area)
    return exact or near, len(exact) == 1


def sheets_at(boxes: Any, latitude: float, longitude: float) -> list[int]:
    """Return the numbers of the boundary files that may hold a position."""
    return [
        number
        for number, box in enumerate(boxes)
        if box["sw"][0] <= latitude <= box["ne"][0]
        and box["sw"][1] <= longitude <= box["ne"][1]
    ]


def code_at(sheet: Any, latitude: float, longitude: float) -> str | None:
    """Return the code of the area in a GeoJSON file that holds a position."""
    for feature in sheet["features"]:
        shape = feature["geometry"]
        polygons = shape["coordinates"]
        rings = polygons if shape["type"] == "Polygon" else chain(*polygons)
        if sum(_crossings(ring, latitude, longitude) for ring in rings) % 2:
            return str(feature["properties"]["code"])
    return None


def _crossings(ring: Ring, y: float, x: float) -> int:
    """Count the edges that lie due east of a point."""
    return sum(
        (a[1] > y) != (b[1] > y)
        and x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
        for a, b in pairwise(ring)
    )
