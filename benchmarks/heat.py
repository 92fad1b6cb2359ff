"""Replay past summers through the heat watch's own warning logic.

Needs wbgt-observed.csv and tokyo-model-vs-station.csv; docs/heat.md describes them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
import csv
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import count
from pathlib import Path
from typing import override

from custom_components.companion.runtime.forecast import Weather
from custom_components.companion.sources.heat.estimates import (
    MODEL_MARGIN,
    STATION_MARGIN,
    Estimate,
    Site,
    Source,
)
from custom_components.companion.sources.heat.warner import News, Situation, Warner
from custom_components.companion.sources.heat.wbgt import Band, outdoor_wbgt
from devkit.shared import SHARED_DATA

# A margin is the least multiple of the step that catches this share in early years.
MARGIN_STEP = 0.5
ENOUGH_CAUGHT = 0.9
# Every row has radiation, so the position plays no part.
SITE = Site(35.7, 139.7)

type Row = dict[str, str]


@dataclass(frozen=True)
class Hour:
    """What the watch would have seen, beside the truth."""

    estimate: Estimate
    temperature: float
    truth: float


type Days = dict[tuple[str, date], list[Hour]]


@dataclass(frozen=True)
class Score:
    """Days that were dangerous, that were warned of, and that were both."""

    dangerous: int
    warned: int
    both: int

    @classmethod
    def of(cls, days: Days, warned: Iterable[tuple[str, date]]) -> Score:
        """Compare the days warned of with those that truly reached 31."""
        said = set(warned)
        dangerous = {
            day
            for day, hours in days.items()
            if any(hour.truth >= Band.DANGER for hour in hours)
        }
        return cls(len(dangerous), len(said), len(dangerous & said))

    @override
    def __str__(self) -> str:
        caught = f"{self.both / self.dangerous:.1%} ({self.both}/{self.dangerous})"
        right = f"{self.both / self.warned:.1%} ({self.both}/{self.warned})"
        return f"{caught} | {right}"


def _hour(row: Row, prefix: str, source: Source, truth: float) -> Hour:
    temperature = float(row[f"{prefix}temp_c"])
    weather = Weather(
        datetime.fromisoformat(row["time"]),
        temperature,
        humidity=float(row[f"{prefix}rh"]),
        wind=float(row["wind_ms"]),
        radiation=float(row["solar_wm2"]),
    )
    estimate = SITE.estimate(weather, source)
    assert estimate
    return Hour(estimate, temperature, truth)


def station_hour(row: Row) -> Hour:
    """Read a station's weather, to be judged by the official WBGT."""
    return _hour(row, "", Source.SENSORS, float(row["official_wbgt"]))


def model_hour(row: Row) -> Hour:
    """Read the model's weather, to be judged by WBGT from the station's."""
    measured = (float(row[name]) for name in ("temp_c", "rh", "solar_wm2", "wind_ms"))
    return _hour(row, "model_", Source.OPEN_METEO, outdoor_wbgt(*measured))


def load(path: Path, read: Callable[[Row], Hour]) -> Days:
    """Group a file's hours by station and day."""
    days: Days = defaultdict(list)
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            hour = read(row)
            days[row.get("station", "Tokyo"), hour.estimate.at.date()].append(hour)
    return dict(days)


def split(days: Days, first_unseen_year: int) -> tuple[Days, Days]:
    """Return the years to choose on, and the years to report on."""
    early = {key: day for key, day in days.items() if key[1].year < first_unseen_year}
    return early, {key: day for key, day in days.items() if key not in early}


def replay(days: Days, margin: float) -> dict[tuple[str, date], list[News]]:
    """Return each day's notices, with its own hours standing in for the forecast."""
    warners: dict[str, Warner] = {}
    said = {}
    for (station, day), hours in sorted(days.items()):
        estimates = [replace(hour.estimate, margin=margin) for hour in hours]
        warner = warners.setdefault(station, Warner(estimates[0].at))
        said[station, day] = [
            advisory.news
            for estimate in estimates
            for advisory in warner.advance(
                Situation(now=estimate.at, estimate=estimate, hours=estimates),
                estimate.at,
            )
        ]
    return said


def score(days: Days, said: dict[tuple[str, date], list[News]]) -> Score:
    """Score the urgent notices alone."""
    return Score.of(days, (day for day, news in said.items() if News.DANGER in news))


def choose_margin(days: Days) -> float:
    """Return the narrowest margin that catches enough."""
    for margin in count(0, MARGIN_STEP):
        result = score(days, replay(days, margin))
        if result.both >= ENOUGH_CAUGHT * result.dangerous:
            break
    return margin


def _table(days: Days, margin: float) -> Iterator[str]:
    years = sorted({day.year for _, day in days})
    span = ", ".join(map(str, years))
    hot = (key for key, day in days.items() if any(h.temperature >= 35 for h in day))
    yield f"| {span} | 35 °C rule | {Score.of(days, hot)} | | |"
    yield f"| {span} | WBGT, no margin | {score(days, replay(days, 0))} | | |"
    said = replay(days, margin)
    counts = [len(news) for news in said.values() if News.DANGER in news]
    yield (
        f"| {span} | Companion | {score(days, said)} "
        f"| {sum(counts) / len(counts):.1f}, at most {max(counts)} "
        f"| {sum(map(len, said.values())) / len(said):.1f} |"
    )


def main() -> None:
    """Print the tables of docs/heat.md."""
    folder = SHARED_DATA / "heat"
    if not folder.is_dir():
        print(f"Skipped: {folder} is missing. Set COMPANION_DATA.")
        return
    for name, read, first_unseen_year, margin in (
        ("wbgt-observed.csv", station_hour, 2019, STATION_MARGIN),
        ("tokyo-model-vs-station.csv", model_hour, 2024, MODEL_MARGIN),
    ):
        early, later = split(load(folder / name, read), first_unseen_year)
        print(f"\n{name}: margin chosen {choose_margin(early)}, in use {margin}\n")
        print(
            "| Years | Method | Danger days caught | Warnings right "
            "| Notices on a warned day | Notices a day |\n|---|---|--:|--:|--:|--:|"
        )
        print(*_table(early, margin), *_table(later, margin), sep="\n")
