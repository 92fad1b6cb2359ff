"""WBGT, its bands and the sun."""

import csv
from datetime import UTC, datetime

import pytest

from custom_components.companion.sources.heat.wbgt import (
    Band,
    clear_sky_radiation,
    indoor_wbgt,
    outdoor_wbgt,
)


@pytest.mark.parametrize(("radiation", "wbgt"), [(800, 33.1), (0, 29.9)])
def test_outdoors(radiation, wbgt):
    assert outdoor_wbgt(35, 60, radiation, 2) == wbgt


@pytest.mark.parametrize(
    ("wbgt", "band"),
    [
        (-12, Band.CAUTION),
        (24.9, Band.CAUTION),
        (25, Band.WARNING),
        (27.9, Band.WARNING),
        (28, Band.SEVERE),
        (30.94, Band.SEVERE),
        (30.96, Band.DANGER),
    ],
)
def test_a_band_includes_its_lower_bound_at_one_decimal(wbgt, band):
    assert Band.of(wbgt) is band


@pytest.mark.parametrize(
    ("temperature", "humidity", "wbgt"), [(30, 75, 28), (35, 100, 35), (5, 100, 5)]
)
def test_indoors(temperature, humidity, wbgt):
    assert indoor_wbgt(temperature, humidity) == wbgt


def test_indoors_follows_the_published_chart(shared_data):
    with (shared_data / "heat/indoor-chart.csv").open() as file:
        header, *rows = csv.reader(file)
    errors = [
        abs(indoor_wbgt(int(row[0]), int(humidity)) - int(cell))
        for row in rows
        for humidity, cell in zip(header[1:], row[1:], strict=True)
    ]
    assert max(errors) <= 1
    assert errors.count(0) >= 0.98 * len(errors)


def test_the_sun_over_tokyo():
    def at(hour):
        return clear_sky_radiation(35.7, 139.7, datetime(2027, 8, 1, hour, tzinfo=UTC))

    assert 950 < at(3) < 1020
    assert 250 < at(8) < 400
    assert at(15) == 0
