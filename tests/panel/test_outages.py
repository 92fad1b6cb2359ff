"""What the views say while a source, a phone or a lesson's model is in trouble."""

import asyncio
from unittest.mock import patch

import pytest
from pytest_homeassistant_custom_component.common import CLIENT_ID

from custom_components.companion.runtime.model import WORDING
from devkit.standins.anthropic import Anthropic
from devkit.standins.jma import NAGOYA, RAIN, Jma
from devkit.standins.moe import Moe
from devkit.standins.open_meteo import HOT, OpenMeteo
from devkit.standins.talk import PASSWORD, USERNAME, Talk
from homeassistant.exceptions import HomeAssistantError
from tests.garbage.conftest import Town
from tests.garbage.test_import import PACKAGE, TABLE
from tests.recipients.devices import Satellite, add_devices

from .test_recipients import recipient
from .test_truth import reason, upset

troubles = pytest.mark.parametrize("trouble", [401, 500, "stall", "down"])


@pytest.fixture
def look(home, open_page, hass_admin_user):
    """Open the page with a new token, since the first has expired meanwhile."""

    async def look():
        auth = home.hass.auth
        token = await auth.async_create_refresh_token(hass_admin_user, CLIENT_ID)
        return await open_page(auth.async_create_access_token(token))

    return look


async def let_pass(home, minutes, step):
    for _ in range(minutes // step):
        await home.wait(minutes=step, step=step * 60, patience=0.1)


@troubles
async def test_a_warning_that_cannot_be_checked_has_its_age(home, look, trouble):
    async with Jma() as jma:
        jma.issue(RAIN, ("03", "発表"))
        address = {"jma_url": jma.url}
        await home.add("weather_warnings", name="家", area=NAGOYA, advanced=address)
        await upset(jma, trouble)

        await let_pass(home, 75, 15)

        shown = (await (await look()).read("card"))["warnings"]
    assert shown["unknown"] == ["家"]
    assert shown["last_read"]["家"]


@troubles
async def test_the_heat_is_shown_without_the_ministry(home, look, trouble):
    home.clock.move_to("2027-08-03 12:00+09:00")
    async with OpenMeteo(HOT) as meteo, Moe() as moe:
        addresses = {"open_meteo_url": meteo.url, "ministry_url": moe.url}
        await home.add("heat", name="庭", advanced=addresses)
        (place,) = (await (await look()).read("card"))["heat"]["places"]
        assert place["official_alert"]["today"] == "none"
        await upset(moe, trouble)

        await home.wait(hours=24, step=86400, patience=0.2)
        await let_pass(home, 4, 1)

        (place,) = (await (await look()).read("card"))["heat"]["places"]
    assert place["danger"]
    assert (place["official_alert"] or {}).get("today") is None


@troubles
async def test_settings_mark_a_talk_room_that_is_not_heard(home, look, trouble):
    async with Talk() as talk:
        login = {"url": talk.url, "username": USERNAME, "password": PASSWORD}
        await home.add("talk", name="chat", **login)
        await home.until(lambda: talk.waiting)
        await upset(talk, trouble)
        talk.say("ends the poll")

        await let_pass(home, 40, 4)

        groups = (await (await look()).read("settings"))["groups"]
    (shown,) = (x for group in groups for x in group["items"] if x["name"] == "chat")
    assert shown["troubled"]


@pytest.mark.parametrize("trouble", ["gone", "fails", "hangs"])
async def test_a_phone_in_trouble_says_why_in_japanese(home, look, trouble):
    async def take(_call):
        if trouble == "hangs":
            await asyncio.Event().wait()
        raise HomeAssistantError("Device not connected")

    services = home.hass.services
    services.async_register("notify", "mobile_app_pixel", take)
    await home.add("notify", name="phone", target="notify.mobile_app_pixel")
    if trouble == "gone":
        services.async_remove("notify", "mobile_app_pixel")

    said = await home.call("say", message="a", patience=0.2)
    await let_pass(home, 3, 1)

    page = await look()
    shown = await recipient(page, "phone")
    assert shown["condition"] == "failing"
    assert "ください" in shown["explained"]["ja"]
    assert not (await reason(page, said, "phone")).isascii()


@pytest.mark.parametrize("trouble", ["gone", "fails", "hangs"])
async def test_a_speaker_in_trouble_says_why_in_japanese(home, look, trouble):
    await add_devices(home.hass, assist_satellite=[speaker := Satellite("satellite")])
    await home.add("speaker", name="kitchen", entity_id=speaker.entity_id)
    if trouble == "gone":
        await speaker.stop()
    elif trouble == "fails":
        speaker.errors += [HomeAssistantError("Device not connected")] * 20
    else:
        speaker.stall()

    said = await home.call("say", message="a", patience=0.2)
    await let_pass(home, 4, 1)

    page = await look()
    shown = await recipient(page, "kitchen")
    assert shown["condition"] == "failing"
    assert "ください" in shown["explained"]["ja"]
    assert "ください" in await reason(page, said, "kitchen")


@troubles
async def test_settings_mark_a_town_that_is_not_heard_from(home, look, trouble):
    async with Town() as town:
        url = town.publish("t.csv", TABLE)
        await home.call("import_garbage", url=url, area="本町")
        await upset(town, trouble)

        await home.wait(days=31, step=31 * 86400, patience=0.2)
        await let_pass(home, 3, 1)

        page = await look()
        groups = (await page.read("settings"))["groups"]
        assert (await page.read("card"))["garbage"]["days"]
    ((feed,),) = (x["items"] for x in groups if x["type"] == "garbage_feed")
    assert feed["troubled"]


@pytest.mark.parametrize("trouble", [401, 500, "down"])
async def test_check_now_gives_its_cause_in_each_language(home, page, meteo, trouble):
    await upset(meteo, trouble)

    answer = await page.send("companion/check_heat", place=meteo.subentry.subentry_id)

    words = answer["error"]["translation_placeholders"]
    assert words["reason_en"].isascii()
    assert "ください" in words["reason_ja"]


@troubles
async def test_the_board_marks_a_failed_lesson(home, look, bridge, trouble):
    async with Anthropic() as model:
        await home.set_options(claude=model.options, review="all")
        said = await home.call("say", 0, message="洗濯が終わりました。")
        reviews = home.entry.runtime_data[WORDING].reviews
        await home.until(reviews.pending)
        await upset(model, trouble)

        await home.call("reject", id=said["id"], comment="うるさい", patience=0.2)
        await let_pass(home, 3, 1)

        log = (await (await look()).read("board"))["log"]
    assert {each["note"] for each in log if each["stage"] == "learn"} == {"failed"}


@troubles
async def test_the_form_says_that_the_town_list_is_missing(home, trouble):
    async with Moe() as site:
        await upset(site, trouble)
        with patch(f"{PACKAGE}.feed_flow.INDEX_URL", f"{site.url}/index.csv"):
            flows = home.hass.config_entries.subentries
            form = await flows.async_init(
                (home.entry.entry_id, "garbage_feed"), context={"source": "user"}
            )
            asking = asyncio.create_task(flows.async_configure(form["flow_id"], {}))
            await home.until(lambda: site.request_count or asking.done())
            await let_pass(home, 3, 1)
            form = await asking

    assert form["step_id"] == "town"
    assert "一覧" in str(form["description_placeholders"])


async def test_a_figure_carried_through_an_outage_is_a_forecast(home, look, meteo):
    (before,) = (await (await look()).read("card"))["heat"]["places"]
    await upset(meteo, 500)

    await let_pass(home, 80, 20)

    (after,) = (await (await look()).read("card"))["heat"]["places"]
    assert (before["forecast_only"], after["forecast_only"]) == (False, True)
    assert after["data_at"] == before["data_at"]


@pytest.mark.parametrize("hours", [4, 7, 20])
async def test_an_old_forecast_carries_its_time(home, look, meteo, hours):
    (before,) = (await (await look()).read("card"))["heat"]["places"]
    await upset(meteo, 500)

    await let_pass(home, 60 * hours, 60)

    (after,) = (await (await look()).read("card"))["heat"]["places"]
    assert after["today"]
    assert after["data_at"] == before["data_at"]
