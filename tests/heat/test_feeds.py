"""Reading Open-Meteo's replies and the Ministry's files."""

from datetime import UTC, date, datetime
import json

import pytest

from custom_components.companion.runtime.forecast import ForecastError
from custom_components.companion.sources.heat import ministry_feeds as feeds
from custom_components.companion.sources.heat.ministry_feeds import JST, Alert, Point
from custom_components.companion.sources.weather.open_meteo import (
    parse_forecast,
)

NOW = datetime(2027, 8, 1, 5, tzinfo=UTC)
NAGOYA = Point("51106", "名古屋", 35.17, 136.97)


def alert_file(*areas, status="通常"):
    meta = [
        "TargetDate1,2027/08/01,,",
        "TargetDate2,2027/08/02,,",
        f"Status,{status},,",
    ]
    return "\r\n".join([*meta, *areas])


def test_units_are_converted():
    current = parse_forecast(
        {
            "current": {"temperature_2m": 86, "wind_speed_10m": 7.2},
            "current_units": {"temperature_2m": "°F", "wind_speed_10m": "km/h"},
        },
        NOW,
    ).current
    assert (current.temperature, current.wind) == pytest.approx((30, 2))


def test_gaps_and_impossible_values_are_missing_not_zero():
    hourly = {
        "time": [NOW.timestamp() + 3600 * hour for hour in range(3)],
        "temperature_2m": [30, None, float("nan")],
        "relative_humidity_2m": [0, 55],
        "shortwave_radiation_instant": None,
    }
    hours = parse_forecast({"current": None, "hourly": hourly}, NOW).hours
    assert [(hour.temperature, hour.humidity, hour.radiation) for hour in hours] == [
        (30, None, None),
        (None, 55, None),
        (None, None, None),
    ]


@pytest.mark.parametrize(
    "reply",
    [None, [], {}, {"current": 3}, {"hourly": {"time": ["soon"]}}, {"error": True}],
)
def test_what_is_no_forecast_is_refused(reply):
    with pytest.raises(ForecastError, match=r"unreadable|incomplete"):
        parse_forecast(reply, NOW)


def test_recorded_replies(shared_data):
    paths = sorted((shared_data / "heat/open-meteo").iterdir())
    days = datetime(2026, 7, 17, tzinfo=UTC), datetime(2026, 3, 3, tzinfo=UTC)
    adelaide, germany = (
        parse_forecast(json.loads(path.read_text()), day).hours
        for path, day in zip(paths, days, strict=True)
    )
    assert germany[0].wind == pytest.approx(4.3 / 3.6)
    assert adelaide[0].at == datetime(2026, 7, 15, 14, 30, tzinfo=UTC)
    assert adelaide[12].radiation is None
    assert germany[12].radiation > 0


def test_the_ministrys_own_files(shared_data):
    def read(name):
        return (shared_data / "heat/moe" / name).read_text()

    forecast = feeds.parse_forecast(read("forecast.csv"), "43056")
    assert forecast[datetime(2019, 7, 31, 15, tzinfo=JST)] == 31
    assert forecast[datetime(2019, 8, 1, 0, tzinfo=JST)] == 27
    measured = feeds.parse_measured(read("current-excerpt.csv"), "11016")
    assert measured[datetime(2025, 9, 3, 0, tzinfo=JST)] == 16.8
    alerts = feeds.parse_alerts(read("alert-excerpt.csv"), NAGOYA)
    assert (alerts.area, alerts.days) == ("愛知県", {date(2026, 7, 21): Alert.ALERT})


def test_hours_missing_or_to_come_are_left_out():
    text = "Date,Time,51106\n2027/7/31,24:00,26.5\n2027/8/1,1:00,---\n2027/8/1,2:00,"
    assert feeds.parse_measured(text, "51106") == {
        datetime(2027, 8, 1, tzinfo=JST): 26.5
    }


@pytest.mark.parametrize(
    ("flags", "status", "alerts"),
    [
        ("0,1", "通常", [Alert.NONE, Alert.ALERT]),
        ("3,9", "通常", [Alert.SPECIAL]),
        ("2,9", "通常", []),
        ("3,3", "訓練", []),
    ],
)
def test_alert_flags(flags, status, alerts):
    text = alert_file(f"愛知県,51,0,230000,愛知,23,{flags},名古屋:34", status=status)
    assert list(feeds.parse_alerts(text, NAGOYA).days.values()) == alerts


def test_areas_that_share_a_number_are_told_apart_by_their_points():
    text = alert_file(
        "鹿児島県,88,0,460100,鹿児島,46,0,9,鹿児島:31/枕崎:30",
        "奄美地方,88,1,460040,鹿児島,46,1,9,笠利:32/名瀬:33",
    )
    assert (
        feeds.parse_alerts(text, Point("88836", "名瀬", 28.4, 129.5)).area == "奄美地方"
    )


@pytest.mark.parametrize(
    ("number", "area"),
    [
        ("13277", "上川・留萌地方"),
        ("14163", "石狩・空知・後志地方"),
        ("16091", "石狩・空知・後志地方"),
        ("19432", "釧路・根室地方"),
    ],
)
def test_an_area_in_hokkaido_spans_several_numbers(number, area):
    text = alert_file(
        "上川・留萌地方,12,0,012000,北海道,01,0,9,旭川:30",
        "石狩・空知・後志地方,14,0,016000,北海道,01,1,9,札幌:33",
        "釧路・根室地方,18,0,014100,北海道,01,0,9,根室:25",
    )
    assert feeds.parse_alerts(text, Point(number, "", 43, 141)).area == area


def test_closed_points_are_left_out():
    text = (
        "地方, 振興局, 地点番号, 観測所名\n"
        "東海, 愛知, 51106, 名古屋, , , , 35, 30.0, 136, 45.0, 2010-05-01, 9999-99-99\n"
        "東海, 愛知, 51216, 東海, , , , 35, 1.4, 136, 54.1, 2010-05-01, 2012-10-11\n"
    )
    assert feeds.parse_points(text) == [Point("51106", "名古屋", 35.5, 136.75)]


@pytest.mark.parametrize("text", ["", "<html>メンテナンス中</html>", "x" * 200_000])
@pytest.mark.parametrize(
    "parse",
    [
        feeds.parse_points,
        lambda text: feeds.parse_forecast(text, "51106"),
        lambda text: feeds.parse_measured(text, "51106"),
        lambda text: feeds.parse_alerts(text, NAGOYA),
    ],
)
def test_another_page_is_refused(parse, text):
    with pytest.raises(feeds.FeedError):
        parse(text)


def test_midnight_is_in_last_months_file():
    path = feeds.measured_path("51106", datetime(2027, 8, 1, 0, 35, tzinfo=JST))
    assert path.endswith("51106_202707.csv")


@pytest.mark.parametrize(
    ("month", "day", "in_season"),
    [(4, 21, False), (4, 22, True), (10, 21, True), (10, 22, False)],
)
def test_the_season_of_2026(month, day, in_season):
    assert feeds.is_in_season(datetime(2026, month, day, 12, tzinfo=JST)) is in_season


@pytest.mark.parametrize(
    ("latitude", "longitude", "in_japan"),
    [
        pytest.param(45.41, 141.68, True, id="Wakkanai"),
        pytest.param(36.2, 133.33, True, id="Oki"),
        pytest.param(34.65, 129.47, True, id="Tsushima"),
        pytest.param(32.69, 128.84, True, id="Goto"),
        pytest.param(24.47, 123.0, True, id="Yonaguni"),
        pytest.param(27.09, 142.19, True, id="Chichijima"),
        pytest.param(35.1, 129.03, False, id="Busan"),
        pytest.param(43.12, 131.9, False, id="Vladivostok"),
        pytest.param(25.03, 121.56, False, id="Taipei"),
    ],
)
def test_japan(latitude, longitude, in_japan):
    assert feeds.is_in_japan(latitude, longitude) is in_japan
