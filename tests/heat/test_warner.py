"""What is said about a run of readings."""

from datetime import datetime, timedelta
import json
from random import Random

from hypothesis import given, strategies as st
import pytest

from custom_components.companion.sources.heat.estimates import Estimate, Source
from custom_components.companion.sources.heat.ministry_feeds import JST
from custom_components.companion.sources.heat.warner import Situation, Warner
from custom_components.companion.sources.heat.wbgt import Band
from homeassistant.helpers.json import json_bytes

MIDNIGHT = datetime(2027, 8, 1, tzinfo=JST)
HOT_DAY = dict(
    enumerate(
        [25] * 7
        + [26, 28.2, 29, 30, 31.2, 32, 32.4, 31.5, 30.4, 29, 28, 27.4]
        + [26] * 5
    )
)


def estimate(hour, wbgt, margin=0, source=Source.OPEN_METEO):
    return Estimate(MIDNIGHT + timedelta(hours=hour), wbgt, source, margin)


def run(readings, forecast=None, margin=0, source=Source.OPEN_METEO, **situation):
    """Return (hour, advisory) for readings by hour, restarting before each one."""
    warner = Warner(MIDNIGHT + timedelta(hours=min(readings)))
    hours = [estimate(hour, wbgt, margin) for hour, wbgt in (forecast or {}).items()]
    said = []
    for hour, wbgt in readings.items():
        warner = Warner.from_json(json.loads(json_bytes(warner)))
        now = MIDNIGHT + timedelta(hours=hour)
        present = None if wbgt is None else estimate(hour, wbgt, margin, source)
        said += [
            (hour, advisory)
            for advisory in warner.advance(
                Situation(now=now, estimate=present, hours=hours, **situation), now
            )
        ]
    return said


def news(*args, **kwargs):
    return [(hour, advisory.news) for hour, advisory in run(*args, **kwargs)]


def test_an_ordinary_dangerous_day():
    assert news(HOT_DAY, HOT_DAY) == [
        (7, "ahead"),
        (8, "severe"),
        (11, "danger"),
        (19, "eased"),
    ]


def test_the_morning_notice_knows_the_spell():
    spell = run(HOT_DAY, HOT_DAY)[0][1].spell
    assert (spell.start.hour, spell.end.hour, spell.peak.wbgt) == (11, 15, 32.4)


@pytest.mark.parametrize(
    ("values", "said"),
    [
        pytest.param([32, 32], "danger", id="already hot"),
        pytest.param([31.0, 30.9, 31.0, 30.8, 31.1], "danger", id="flapping"),
        pytest.param([29, 30.9, 31.0, 30.8, 31.1], "severe danger", id="from below"),
        pytest.param([28, 27, 28, 27.1, 28.4], "severe", id="flapping lower"),
        pytest.param([31.2, None, 30.6, 31.2], "danger", id="restart"),
        pytest.param([31, 29.9, 31], "danger danger_again", id="second rise"),
        pytest.param([31, 29, 31, 29, 31], "danger danger_again", id="third at once"),
        pytest.param(
            [31, 29, 31, *[29] * 6, 31],
            "danger danger_again",
            id="third hours later",
        ),
        pytest.param(
            [31, 29, 31, 26, 31],
            "danger danger_again eased danger_again",
            id="third after easing",
        ),
        pytest.param([28, 26.9, 28], "severe eased severe", id="rise after easing"),
        pytest.param([31, 26, 31], "danger eased danger_again", id="danger after it"),
        pytest.param(
            [28, 26, 28, 26, 28], "severe eased severe", id="brief second dip"
        ),
        pytest.param(
            [28, 26, 28, 26, 26], "severe eased severe eased", id="eases for good"
        ),
        pytest.param(
            [31, 26, 31, 26, 31],
            "danger eased danger_again danger_again",
            id="danger after a brief easing",
        ),
        pytest.param([24, 27.9, 20], "", id="mild"),
    ],
)
def test_half_hourly_readings(values, said):
    readings = {10 + index / 2: wbgt for index, wbgt in enumerate(values)}
    assert [item for _, item in news(readings)] == said.split()


def test_only_danger_has_a_margin():
    readings = {9: 27.9, 10: 29.4, 11: 29.5}
    assert news(readings, margin=1.5) == [(10, "severe"), (11, "danger")]


def test_no_easing_while_a_later_rise_is_forecast():
    readings = {10: 28.5, 12: 26, 14: 28.5, 15: 26}
    assert news(readings, {14: 29}) == [(10, "severe"), (15, "eased")]


def test_easing_is_told_once_the_forecast_rise_has_not_come():
    assert news({10: 29, 12: 26, 14: 26}, {14: 29}) == [(10, "severe"), (14, "eased")]


def test_a_warning_that_lasted_the_night_is_not_repeated_and_does_ease():
    readings = {23: 31, 24: 31, 26: 25, 34: 31, 40: 25}
    assert news(readings) == [
        (23, "danger"),
        (26, "eased"),
        (34, "danger"),
        (40, "eased"),
    ]


@pytest.mark.parametrize(("wbgt", "said"), [(31.5, "danger"), (28.5, "severe")])
def test_heat_that_holds_all_night_is_told_anew_in_the_morning(wbgt, said):
    assert news(dict.fromkeys(range(20, 40), wbgt)) == [(20, said), (31, said)]


def test_danger_held_overnight_by_hysteresis_does_not_silence_the_next_day():
    readings = {23: 31, **dict.fromkeys(range(24, 34), 30.2), 34: 31, 35: 32}
    assert news(readings, {34: 31, 35: 32}) == [
        (23, "danger"),
        (31, "ahead"),
        (31, "severe"),
        (34, "danger"),
    ]


def test_passing_clouds_make_five_notices_at_most():
    readings = {
        hour + quarter / 4: wbgt - 2 * (quarter % 2 and wbgt > 30)
        for hour, wbgt in (HOT_DAY | dict.fromkeys(range(9, 17), 31.5)).items()
        for quarter in range(4)
    }
    said = [item for _, item in news(readings, HOT_DAY)]
    assert said == ["ahead", "severe", "danger", "danger_again", "eased"]


@pytest.mark.parametrize("seed", range(30))
def test_noisy_sensors_make_five_notices_at_most(seed):
    noise = Random(seed)
    readings = {
        hour + step / 12: HOT_DAY[hour]
        + (HOT_DAY[hour + 1] - HOT_DAY[hour]) * step / 12
        + noise.uniform(-1, 1)
        for hour in range(7, 23)
        for step in range(12)
    }
    said = [item for _, item in news(readings, HOT_DAY, source=Source.SENSORS)]
    assert len(said) <= 5
    assert "eased" in said


def test_an_easing_that_midnight_interrupts_is_told():
    said = news({20: 28, 21: 26, 23.5: 28, 23.9: 26, 25: 26})
    assert said[-1] == (25, "eased")


def test_a_date_that_comes_twice_repeats_no_key():
    said = run({13: 32, 14: 25, 25: 25, 15: 32})
    assert len({advisory.key for _, advisory in said}) == 3


def test_yesterdays_warning_does_not_cover_today_after_a_gap():
    assert news({13: 32, 37: 32}) == [(13, "danger"), (37, "danger")]


def test_an_old_forecast_raises_a_warning_and_never_ends_one():
    said = news({10: 26, 11: 31.5, 12: 20}, fresh=False)
    assert said == [(11, "danger")]


@pytest.mark.parametrize(("last", "said"), [(26, [(13, "blind")]), (18, [])])
def test_blindness_is_told_once_and_only_in_heat(last, said):
    assert news({10: last, 12.9: None, 13: None, 20: None, 40: None}) == said


def test_blindness_counts_again_after_data_returns():
    readings = {8: 26, 11: None, 12: 26, 15: None}
    assert news(readings) == [(11, "blind"), (15, "blind")]


def test_blindness_on_a_cool_morning_before_forecast_heat():
    assert news({2: 21, 5: None}, {13: 29}) == [(5, "blind")]


@given(st.lists(st.none() | st.floats(22, 35), min_size=1, max_size=48))
def test_any_day_has_one_urgent_notice_at_most_and_misses_no_danger(values):
    said = run({index / 2: wbgt for index, wbgt in enumerate(values)})
    dangerous = any(wbgt and Band.of(wbgt) is Band.DANGER for wbgt in values)
    kinds = [advisory.news for _, advisory in said]
    assert kinds.count("danger") == dangerous
    assert len({advisory.key for _, advisory in said}) == len(said)
