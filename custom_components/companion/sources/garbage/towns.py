"""The cities that are read from their own address, and finding a town in the list."""

from collections.abc import Collection, Mapping
from math import cos, hypot, radians
import re
from typing import NamedTuple

from ...text.errors import InputError
from ...text.language import comparable

_NEAR_KILOMETRES = 15
_KILOMETRES_A_DEGREE = 111
_SUGGESTED = 3
_PREFECTURE = "^(東京都|北海道|京都府|大阪府|.{2,3}県)"


class City(NamedTuple):
    """Where a city publishes. In each text, `{ward}` stands for a ward's own word."""

    address: str
    credit: str
    wards: Mapping[str, str] = {}
    """By name, where each has its own file."""
    link: str | None = None
    """Where the address only lists files: a pattern for the link to the schedule."""
    towns_link: str | None = None
    """Likewise, for the file that says which group each town is in."""

    def address_of(self, ward: str | None) -> str:
        """Return the address that an import of a ward remembers."""
        return self.address.format(ward=self.wards.get(ward or ""))


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in text.split())


CITIES = {
    "札幌市": City(
        "https://ckan.pf-sapporo.jp/api/3/action/package_show"
        "?id=garbage_collection_calendar",
        "札幌市, CC BY 4.0",
        link=r"(?i)calendar_?([0-9]{6})[^/]*\.csv$",
    ),
    "江東区": City(
        "https://www.opendata.metro.tokyo.lg.jp/koto/"
        "131083_201_kotocity_waste_recycle_collectionday.csv",
        "江東区, CC BY 4.0",
    ),
    "名古屋市": City(
        "https://www.city.nagoya.jp/kurashi/gomi/1012183/1037098.html", "名古屋市"
    ),
    "大阪市": City(
        "https://www.city.osaka.lg.jp/contents/wdu150/trashmap/{ward}.csv",
        "大阪市",
        _pairs(
            "北区=kita 都島区=miyakojima 福島区=fukushima 此花区=konohana 中央区=chuo"
            " 西区=nishi 港区=minato 大正区=taisho 天王寺区=tennoji 浪速区=naniwa"
            " 西淀川区=nishiyodogawa 淀川区=yodogawa 東淀川区=higashiyodogawa"
            " 東成区=higashinari 生野区=ikuno 旭区=asahi 城東区=joto 鶴見区=tsurumi"
            " 阿倍野区=abeno 住之江区=suminoe 住吉区=sumiyoshi"
            " 東住吉区=higashisumiyoshi 平野区=hirano 西成区=nishinari"
        ),
    ),
    "神戸市": City("https://www.city.kobe.lg.jp/documents/25079/gomi.csv", "神戸市"),
    "広島市": City(
        "https://www.city.hiroshima.lg.jp/site/opendata/13797.html#{ward}",
        "広島市, CC BY",
        {
            f"{name}区": f"{name}区"
            for name in ("中", "東", "南", "西", "安佐南", "安佐北", "安芸", "佐伯")
        },
        link=r"家庭(?:ごみ|ゴミ)収集日.*\({ward}\).*\.csv$",
        towns_link=r"(?<!安佐){ward}町名.*\.csv$",
    ),
}

# Roughly the town hall's latitude and longitude. They only order the list.
_POSITIONS = _pairs(
    "札幌市=43.06,141.35 上富良野町=43.46,142.47 川口市=35.81,139.72"
    " 秩父市=35.99,139.09 所沢市=35.80,139.47 飯能市=35.86,139.33 入間市=35.84,139.39"
    " 朝霞市=35.80,139.59 日高市=35.91,139.34 鶴ヶ島市=35.93,139.39"
    " 毛呂山町=35.94,139.32 越生町=35.96,139.29 鳩山町=35.98,139.33"
    " 横瀬町=35.99,139.10 皆野町=36.07,139.10 長瀞町=36.11,139.11"
    " 小鹿野町=36.02,139.01 東秩父村=36.06,139.19 台東区=35.71,139.78"
    " 江東区=35.67,139.82 品川区=35.61,139.73 世田谷区=35.65,139.65"
    " 中野区=35.71,139.66 杉並区=35.70,139.64 荒川区=35.74,139.78 練馬区=35.74,139.65"
    " 武蔵野市=35.72,139.57 三鷹市=35.68,139.56 青梅市=35.79,139.28"
    " 調布市=35.65,139.54 西東京市=35.73,139.54 横浜市=35.45,139.63"
    " 川崎市=35.53,139.70 鯖江市=35.96,136.18 名古屋市=35.18,136.91"
    " 大阪市=34.69,135.50 神戸市=34.69,135.20 岡山市=34.66,133.92 倉敷市=34.58,133.77"
    " 広島市=34.39,132.46"
)


def city_at(address: str) -> tuple[City, str] | None:
    """Return the city that an address belongs to, and the ward's word in it."""
    for city in CITIES.values():
        for ward in city.wards or [""]:
            if city.address_of(ward) == address:
                return city, city.wards.get(ward, "")
    return None


def find_town(asked: str, towns: Collection[str]) -> str:
    """Return the town meant, with or without its prefecture and its 市 or 区."""
    wanted = re.sub(_PREFECTURE, "", comparable(asked).partition("(")[0])
    found = [t for t in towns if wanted in (comparable(t), comparable(t)[:-1])]
    if len(found) != 1:
        raise InputError("import_town_unknown", text=asked[:100])
    return found[0]


def towns_near(latitude: float, longitude: float, towns: Collection[str]) -> list[str]:
    """Return the few towns in which a position may lie, the nearest first."""

    def kilometres(town: str) -> float:
        north, east = map(float, _POSITIONS[town].split(","))
        across = (east - longitude) * cos(radians(latitude))
        return hypot(north - latitude, across) * _KILOMETRES_A_DEGREE

    known = sorted(_POSITIONS.keys() & set(towns), key=kilometres)
    return [town for town in known[:_SUGGESTED] if kilometres(town) < _NEAR_KILOMETRES]
