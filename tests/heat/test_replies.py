"""A place made with an empty form, and the shapes of Open-Meteo's replies."""

from datetime import datetime, timedelta

import pytest

URL = "https://api.open-meteo.com/v1/forecast"
UNITS = {
    "time": "iso8601",
    "temperature_2m": "°C",
    "relative_humidity_2m": "%",
    "wind_speed_10m": "km/h",
    "shortwave_radiation": "W/m²",
}
# WBGT 33.1, and 19.0.
HOT = dict(zip(UNITS, ("2027-08-01T10:00", 35, 60, 7.2, 800), strict=True))
MILD = HOT | {"temperature_2m": 23, "shortwave_radiation": 0}


def current(values, **units):
    return {"current": values, "current_units": UNITS | units}


def hourly(hot_hours, **series):
    """Return three days in Japanese local time."""
    midnight = datetime.fromisoformat("2027-08-01T00:00")
    rows = [
        (HOT if hour in hot_hours else MILD)
        | {"time": f"{midnight + timedelta(hours=hour):%Y-%m-%dT%H:%M}"}
        for hour in range(72)
    ]
    columns = {name: [row[name] for row in rows] for name in UNITS}
    return {"hourly": columns | series, "hourly_units": UNITS}


@pytest.fixture
def shown(home, aioclient_mock):
    async def serve(reply, *keys):
        aioclient_mock.get(URL, json={"utc_offset_seconds": 32400} | reply)
        place = await home.add("heat")
        return [home.state("sensor", key, place).state for key in keys]

    return serve


@pytest.mark.parametrize(
    "reply",
    [
        pytest.param(current(HOT), id="current alone"),
        pytest.param(hourly({10}), id="hourly alone"),
        pytest.param(current(HOT) | hourly(()), id="both"),
        pytest.param(current(dict.fromkeys(HOT)) | hourly({10}), id="null current"),
        pytest.param(
            current(HOT) | hourly((), temperature_2m=[None] * 72), id="null hours"
        ),
        pytest.param(
            current(MILD | {"time": "2027-08-01T06:00"}) | hourly({10}), id="old reply"
        ),
        pytest.param(
            current(HOT | {"temperature_2m": 95}, temperature_2m="°F"), id="fahrenheit"
        ),
    ],
)
async def test_every_shape_gives_the_same(shown, said, reply):
    assert await shown(reply, "wbgt", "heat_data") == ["33.1", "ok"]
    assert [level for level, _ in await said()] == ["urgent"]


async def test_local_times_take_the_replys_offset(shown):
    reply = hourly({14}) | {"utc_offset_seconds": 34200}
    assert await shown(reply, "wbgt_peak_today_time") == ["2027-08-01T04:30:00+00:00"]


@pytest.mark.parametrize(
    "reply",
    [
        hourly({10}, shortwave_radiation=[None] * 72),
        current(HOT | {"shortwave_radiation": 0.8}, shortwave_radiation="kW/m²"),
    ],
)
async def test_unusable_radiation_is_never_shade(home, shown, reply):
    (wbgt,) = await shown(reply, "wbgt")
    assert float(wbgt) > 33
    assert "晴れとして計算" in (await home.texts())[0]


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        (current(HOT, relative_humidity_2m="g/m³"), "unknown_unit"),
        (current(HOT) | {"padding": "x" * 200_000}, "unreadable"),
        (hourly({0}, time=["2026-08-01T10:00"]), "incomplete"),
    ],
)
async def test_a_bad_reply_names_its_cause(shown, reply, problem):
    assert await shown(reply, "wbgt", "heat_data") == ["unknown", problem]
