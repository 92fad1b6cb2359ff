"""The Ministry's values and official alerts."""

from datetime import date

import pytest

from custom_components.companion.sources.heat.heat import HEAT
from devkit.standins.open_meteo import HOT

from .weather import by_hour, sky

TODAY, TOMORROW = date(2027, 8, 1), date(2027, 8, 2)
KASUGAI = {"latitude": 35.45, "longitude": 136.97}


def wbgt(home, place):
    state = home.state("sensor", "wbgt", place)
    return state.state, state.attributes.get("source")


def alert(home, place):
    return home.state("sensor", "official_heat_alert", place).state


async def test_the_nearest_point_is_preferred_until_it_is_old(home, moe, add_place):
    moe.measured = lambda _: 26.4
    place = await add_place()
    assert wbgt(home, place) == ("26.4", "ministry")
    moe.always = lambda: 503
    await home.wait(minutes=65)
    assert wbgt(home, place) == ("19.0", "open_meteo")


@pytest.mark.parametrize(
    "answer", [{"location": KASUGAI}, {"advanced": {"ministry_values": False}}]
)
async def test_a_far_or_unwanted_point_gives_only_alerts(home, moe, add_place, answer):
    moe.measured = lambda _: 26.4
    place = await add_place(**answer)
    assert (wbgt(home, place), alert(home, place)) == (("19.0", "open_meteo"), "none")


async def test_a_late_value_does_not_delay_the_warning(home, meteo, moe, add_place):
    meteo.weather = by_hour({9: 24, 10: 27})
    moe.measured = lambda _: 27.8
    await add_place()
    (text,) = await home.texts()
    assert "27.8で、「危険」に達するおそれ" in text


async def test_a_late_value_does_not_delay_the_severe_warning(
    home, meteo, moe, add_place
):
    meteo.weather = by_hour({9: 24, 10: 25})
    moe.measured = lambda _: 27.2
    await add_place()
    (text,) = await home.texts()
    assert "27.2で、「厳重警戒」に達するおそれ" in text


async def test_the_model_does_not_warn_over_the_ministry_at_start(
    home, meteo, moe, add_place
):
    meteo.current, moe.measured = sky(30), lambda _: 26.4
    await add_place()
    await home.restart()
    assert await home.texts() == []


async def test_the_hotter_forecast_counts(home, meteo, moe, add_place):
    meteo.weather = sky(25)
    moe.forecast = lambda at: {12: 32, 15: 32}.get(at.hour, 23)
    place = await add_place()
    peak = home.state("sensor", "wbgt_peak_today", place)
    assert (peak.state, peak.attributes["source"]) == ("32.0", "ministry_forecast")
    (text,) = await home.texts()
    assert "12時から16時ごろまで" in text


async def test_an_alert_is_told_once_for_an_area(home, moe, add_place, said):
    moe.flags = {TOMORROW: 1}
    place = await add_place()
    await add_place(name="実家", location=KASUGAI)
    await home.wait_until("2027-08-01 17:05")
    state = home.state("sensor", "official_heat_alert", place)
    assert (state.state, state.attributes["tomorrow"]) == ("none", "alert")
    await home.restart(hours=8)
    assert alert(home, place) == "alert"
    await home.wait_until("2027-08-02 05:05")
    fact = "愛知県に8月2日の熱中症警戒アラートが発表されています。"
    assert await said() == [
        ("alert", f"{fact}涼しい場所で過ごし、高齢の方や子どもに声をかけてください。")
    ]
    items = await home.entry.runtime_data[HEAT].async_day(date(2027, 8, 2), "ja")
    assert [each.text for each in items] == [fact]


@pytest.mark.parametrize(
    ("flag", "status", "state", "levels"),
    [
        (3, "通常", "special", ["urgent"]),
        (2, "通常", "unknown", []),
        (1, "訓練", "unknown", []),
    ],
)
async def test_only_what_is_issued_counts(
    home, moe, add_place, said, flag, status, state, levels
):
    moe.flags, moe.status = {TODAY: flag}, status
    assert alert(home, await add_place()) == state
    assert [level for level, _ in await said()] == levels


async def test_a_missing_file_is_unknown_and_is_tried_again(home, moe, add_place):
    moe.faults.extend([None, 404, 404])
    place = await add_place()
    assert alert(home, place) == "unknown"
    await home.wait(minutes=5)
    assert alert(home, place) == "none"


@pytest.mark.parametrize("start_time", ["2027-08-01 04:00:00+09:00"])
async def test_last_evenings_none_lapses_without_the_mornings_file(
    home, moe, add_place
):
    moe.flags = {TODAY: 0}
    place = await add_place()
    assert alert(home, place) == "none"
    moe.always = lambda: 503
    await home.wait_until("2027-08-01 05:05")
    assert alert(home, place) == "unknown"
    moe.always = lambda: None
    await home.wait(minutes=30)
    moe.always = lambda: 503
    await home.wait_until("2027-08-01 10:05")
    assert alert(home, place) == "none"


@pytest.mark.parametrize(
    ("listed", "advanced"), [(False, {}), (True, {"ministry_point": "99999"})]
)
async def test_no_point_raises_a_repair(
    home, moe, addresses, add_place, listed, advanced
):
    moe.lists_points = listed
    place = await add_place(advanced)
    assert (alert(home, place), list(home.repairs)) == ("unknown", ["heat_no_point"])
    chosen = {"advanced": addresses | {"ministry_point": "51106"}}
    await home.flow("heat", chosen, reconfigure=place)
    assert (alert(home, place), list(home.repairs)) == ("none", [])


async def test_a_ministry_that_hangs_delays_only_seconds(home, meteo, moe, addresses):
    moe.always, meteo.weather = lambda: "stall", HOT
    posted = []
    home.entry.runtime_data.desk.posted.add(posted.append)
    flows = home.hass.config_entries.subentries
    form = await flows.async_init(
        (home.entry.entry_id, "heat"), context={"source": "user"}
    )
    await flows.async_configure(form["flow_id"], {"advanced": addresses})
    await home.entry.runtime_data.async_sync()
    (place,) = home.entry.runtime_data[HEAT].places
    await home.until(lambda: place.forecast and moe.request_count)
    await home.wait(seconds=6, patience=0)
    await home.until(lambda: posted)
    assert "33.1" in posted[0].notice.text


async def test_the_point_outlives_the_list_of_points(home, moe, add_place):
    place = await add_place()
    moe.lists_points, moe.flags = False, {TODAY: 1}
    await home.restart()
    assert alert(home, place) == "alert"


@pytest.mark.parametrize("listed", [True, False])
async def test_a_chosen_point(home, moe, add_place, listed):
    moe.lists_points = listed
    place = await add_place(advanced={"ministry_point": "４４１３２"})
    state = home.state("sensor", "official_heat_alert", place)
    assert state.attributes["area"] == "東京都"


@pytest.mark.parametrize("start_time", ["2027-01-12 12:00:00+09:00"])
async def test_out_of_season_costs_nothing(home, moe, add_place):
    place = await add_place()
    await home.wait(hours=1, step=600)
    assert (alert(home, place), moe.request_count) == ("off_season", 0)


async def test_abroad_costs_nothing(home, moe, add_place):
    place = await add_place(location={"latitude": 35.1, "longitude": 129.03})
    await home.wait(hours=1, step=600)
    assert home.entity_id("sensor", "official_heat_alert", place) is None
    assert moe.request_count == 0


async def test_a_relays_login_stays_out_of_the_log(moe, add_place, caplog):
    moe.always = lambda: 500
    await add_place({"ministry_url": moe.url.replace("//", "//me:s3cret@")})
    assert "Cannot read the Ministry's points: HTTP 500\n" in caplog.text
    assert "s3cret" not in caplog.text
