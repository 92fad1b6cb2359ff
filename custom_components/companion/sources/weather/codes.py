"""The Japan Meteorological Agency's warnings, under its own names."""

from enum import IntEnum

from ...runtime.values import frozen

RIVER = "river"
UNKNOWN = "unknown"


class Grade(IntEnum):
    """注意報, 警報, 危険警報 and 特別警報, by the agency's level."""

    ADVISORY = 2
    WARNING = 3
    DANGER = 4
    EMERGENCY = 5

    @property
    def key(self) -> str:
        """Return its name in states and options."""
        return self.name.lower()


@frozen()
class Product:
    """One thing that the agency issues."""

    code: str
    hazard: str
    grade: Grade
    # The agency's name, which is never translated or shortened.
    name: str
    english: str
    # A river's name. Each river rises and falls by itself.
    river: str = ""

    @property
    def subject(self) -> str:
        """Return what stays the same when it is raised or downgraded."""
        return f"{self.hazard}:{self.code if self.hazard == UNKNOWN else self.river}"


_SUFFIXES = {
    Grade.ADVISORY: ("注意報", "advisory"),
    Grade.WARNING: ("警報", "warning"),
    Grade.DANGER: ("危険警報", "urgent warning"),
    Grade.EMERGENCY: ("特別警報", "emergency warning"),
}
# Codes from the advisory up. Those with all four have the level in their names.
_HAZARDS = {
    "rain": ("大雨", "heavy rain", "10 03 43 33"),
    "landslide": ("土砂災害", "landslide", "29 09 49 39"),
    "storm_surge": ("高潮", "storm surge", "19 08 48 38"),
    "wind": ("暴風", "storm", "15 05 - 35"),
    "snowstorm": ("暴風雪", "snowstorm", "13 02 - 32"),
    "snow": ("大雪", "heavy snow", "12 06 - 36"),
    "waves": ("波浪", "high wave", "16 07 - 37"),
    "thunder": ("雷", "thunderstorm", "14 - - -"),
    "snowmelt": ("融雪", "snowmelt", "17 - - -"),
    "fog": ("濃霧", "dense fog", "20 - - -"),
    "dry_air": ("乾燥", "dry air", "21 - - -"),
    "avalanche": ("なだれ", "avalanche", "22 - - -"),
    "cold": ("低温", "low temperature", "23 - - -"),
    "frost": ("霜", "frost", "24 - - -"),
    "icing": ("着氷", "icing", "25 - - -"),
    "snow_accretion": ("着雪", "snow accretion", "26 - - -"),
    "other": ("その他の", "other", "27 - - -"),
}
_MILDER = {"15": ("強風", "gale"), "13": ("風雪", "gale and snow")}
WARNED_HAZARDS = (*list(_HAZARDS)[:7], RIVER)


def _product(code: str, hazard: str, grade: Grade) -> Product:
    ja, en, codes = _HAZARDS[hazard]
    ja, en = _MILDER.get(code, (ja, en))
    if "-" not in codes:
        ja, en = f"レベル{chr(ord('０') + grade)}{ja}", f"level {grade} {en}"
    suffix = _SUFFIXES[grade]
    return Product(code, hazard, grade, ja + suffix[0], f"{en} {suffix[1]}")


_PRODUCTS = {
    code: _product(code, hazard, grade)
    for hazard, (*_, codes) in _HAZARDS.items()
    for grade, code in zip(Grade, codes.split(), strict=True)
    if code != "-"
}


def product_of(code: str) -> Product:
    """Return what a code stands for. A new one may be grave, so it ranks as 警報."""
    return _PRODUCTS.get(code) or Product(
        code,
        UNKNOWN,
        Grade.WARNING,
        f"種類のわからない情報（コード{code}）",
        "a kind that Companion does not know",
    )


def river_product(code: str, name: str, river: str) -> Product | None:
    """Return a large river's flood warning, whose code begins with its level."""
    level = int(code) // 10
    if level < Grade.ADVISORY:
        return None
    grade = Grade(min(level, Grade.EMERGENCY))
    english = f"river flood {_SUFFIXES[grade][1]}"
    return Product(code, RIVER, grade, name, english, river)
