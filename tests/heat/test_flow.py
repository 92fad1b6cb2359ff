"""Adding and changing places and rooms."""

import pytest

from custom_components.companion.sources.heat.heat import HEAT_CHECKED
from devkit.standins.open_meteo import HOT

from .weather import SENSORS


@pytest.mark.parametrize(
    ("answer", "advanced", "error"),
    [
        ({"sensors": {"temperature_sensor": "sensor.t"}}, {}, "heat_needs_both"),
        ({"sensors": SENSORS}, {}, "heat_unit"),
        ({"location": {"latitude": 136.9, "longitude": 35.1}}, {}, "heat_location"),
        ({}, {"ministry_point": "東京"}, "heat_point"),
        ({}, {"ministry_url": "nowhere"}, "invalid_address"),
        ({}, {"api_key": "wrong"}, "heat_no_weather"),
    ],
)
async def test_bad_answers_change_nothing(
    home, meteo, addresses, report, answer, advanced, error
):
    meteo.api_key = "right"
    await report(30, 60, "lx")
    result = await home.flow("heat", answer | {"advanced": addresses | advanced})
    assert list(result["errors"].values()) == [error]
    assert not home.entry.subentries


async def test_a_key_goes_to_the_customer_server_and_not_to_the_log(
    home, aioclient_mock, moe, caplog
):
    aioclient_mock.get(
        "https://customer-api.open-meteo.com/v1/forecast?apikey=s3cret",
        json={"current": {"temperature_2m": 20, "relative_humidity_2m": 50}},
    )
    place = await home.add(
        "heat", advanced={"api_key": " s3cret\n", "ministry_url": moe.url}
    )
    assert home.state("sensor", "temperature", place).state == "20.0"
    assert "s3cret" not in caplog.text


async def test_a_watch_cannot_feed_on_its_own_figures(home, add_place):
    place = await add_place()
    own = {"temperature_sensor": home.entity_id("sensor", "temperature", place)}
    result = await home.flow("heat", {"sensors": SENSORS | own}, reconfigure=place)
    assert result["errors"] == {"base": "heat_own_sensor"}


async def test_renaming_repeats_no_warning(home, meteo, add_place):
    meteo.weather = HOT
    place = await add_place()
    result = await home.flow("heat", {"name": "うち"}, reconfigure=place)
    assert result["reason"] == "reconfigure_successful"
    assert home.state("sensor", "wbgt", place).state == "33.1"
    assert len(await home.texts()) == 1


async def test_a_check_is_offered_to_the_heat_agent(home, meteo, add_place):
    seen = []
    home.entry.runtime_data.offer(HEAT_CHECKED, seen.append)
    meteo.weather = HOT
    place = await add_place()
    (watch,) = seen
    assert (watch.now.wbgt, watch.in_words("ja")) == (
        33.1,
        "自宅の暑さ指数は33.1で、「危険」です。",
    )
    assert watch.image_entity_id == home.entity_id("image", "heat_chart", place)


async def test_the_address_of_a_call_stands_for_its_server(meteo, moe, add_place):
    place = await add_place(
        {
            "open_meteo_url": f"{meteo.url}/v1/forecast?latitude=35&longitude=139",
            "ministry_url": f"\u200b{moe.url}/prev15WG/dl/yohou_51106.csv　",
        }
    )
    assert place.data["open_meteo_url"] == meteo.url
    assert place.data["ministry_url"] == moe.url
