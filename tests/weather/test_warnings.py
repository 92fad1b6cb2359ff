"""The agency's warnings, from its files to what the family hears."""

from copy import deepcopy
import json

import pytest

from devkit.standins.jma import LANDSLIDE, NAGOYA, OTHER, RAIN, TOYOTA_WEST, WIND
from homeassistant.setup import async_setup_component
from tests.desk.conftest import full_disk
from tests.panel.conftest import open_page, page

__all__ = ["full_disk", "open_page", "page"]

CREDIT = "（出典：気象庁ホームページ）"
REPORTS = "warning/data/r8/230000.json"


def sensor(home, jma):
    return home.state("sensor", "weather_warning", jma.subentry).state


async def levels(home):
    return [each["level"] for each in reversed(await home.history())]


async def test_a_storm_is_told_once_at_each_change(home, bridge, jma, issue):
    assert sensor(home, jma) == "none"
    await issue(RAIN, "10")
    assert (sensor(home, jma), bridge.texts) == ("advisory", [])
    await issue(RAIN, "03")
    await home.restart()
    await issue(RAIN, "03", status="継続")
    await issue(RAIN, "43")
    await issue(RAIN, "10", status="危険警報から注意報")
    await issue(RAIN, "10", status="解除")

    assert [text.removesuffix(CREDIT) for text in bridge.texts] == [
        "名古屋市にレベル３大雨警報が発表されました。",
        "名古屋市のレベル３大雨警報は、レベル４大雨危険警報に引き上げられました。"
        "自治体の避難情報を確かめて、すぐに身の安全を確保してください。",
        "名古屋市のレベル４大雨危険警報は、レベル２大雨注意報に切り替わりました。"
        "引き続き気をつけてください。",
        "名古屋市のレベル２大雨注意報は解除されました。",
    ]
    assert all("気象庁" in text for text in bridge.texts)
    assert await levels(home) == ["alert", "urgent", "info", "info"]


async def test_report_types_merge_into_one_line(home, bridge, jma, issue):
    jma.issue(LANDSLIDE, ("09", "発表"))
    await issue(WIND, "05")
    await issue(WIND, "05", status="解除")

    assert bridge.texts == [
        f"名古屋市に暴風警報とレベル３土砂災害警報が発表されました。{CREDIT}",
        "名古屋市の暴風警報は解除されました。レベル３土砂災害警報は引き続き発表中です。"
        f"引き続き気をつけてください。{CREDIT}",
    ]
    (warning,) = (await home.call("get_weather_warnings"))["warnings"]
    assert (warning["area"], warning["code"], warning["name"], warning["since"]) == (
        NAGOYA,
        "09",
        "レベル３土砂災害警報",
        "2027-01-12T12:00:00+09:00",
    )


async def test_an_unchanged_file_is_not_fetched_again(home, jma):
    await home.wait(120, minutes=10)
    assert jma.sent.count(REPORTS) == 1
    assert sensor(home, jma) == "none"


async def test_an_unknown_code_is_not_harmless(home, bridge, issue):
    await issue(OTHER, "99")
    assert "コード99" in bridge.texts[0]
    assert await levels(home) == ["alert"]


@pytest.mark.parametrize("trouble", ["down", "old", "empty", "lost", "backwards"])
async def test_missing_data_lifts_nothing(home, bridge, jma, issue, say, trouble):
    calm = deepcopy(list(jma.reports.values()))
    await home.wait(minutes=1)
    await issue(RAIN, "03")
    jma.files[REPORTS] = {
        "down": None,
        "old": {"areaTypes": []},
        "empty": [],
        "lost": calm[1:],
        "backwards": calm,
    }[trouble]
    await home.wait(120, minutes=58)
    assert (len(bridge.texts), sensor(home, jma)) == (1, "unknown")
    await home.wait(120, minutes=4)
    assert home.repairs.keys() & {"weather_no_data", "weather_area_gone"}
    await home.restart()
    await home.wait(600, hours=1)

    assert len(bridge.texts) == 2
    assert "12:03から確認できていません" in bridge.texts[1]
    assert "確認できません" in await say("警報出てる？")
    assert (await home.call("get_weather_warnings"))["unknown"] == ["名古屋市"]
    jma.files.clear()
    await home.wait(minutes=2)
    assert (len(bridge.texts), sensor(home, jma), home.repairs) == (2, "warning", {})


async def test_a_split_area_raises_a_repair(home, jma, issue):
    jma.areas = {"2310011": "名古屋市東部", "2310012": "名古屋市西部"}
    await home.wait(minutes=1)
    await issue(RAIN)
    await home.wait(minutes=2)
    assert sensor(home, jma) == "unknown"
    assert "weather_area_gone" in home.repairs

    answers = {"area": "名古屋市", "name": "名古屋市"}, {"area": "2310012"}
    await home.flow("weather_warnings", *answers, reconfigure=jma.subentry)
    assert (jma.subentry.title, sensor(home, jma)) == ("名古屋市西部", "none")
    assert home.repairs == {}


async def test_a_dropped_area_raises_a_repair(home, jma):
    del jma.areas[NAGOYA]
    await home.restart()
    assert "weather_area_gone" in home.repairs
    assert sensor(home, jma) == "unknown"


async def test_a_warning_waits_for_a_recipient_however_long(home, bridge, issue):
    await bridge.stop()
    await issue(RAIN, "43")
    await issue(WIND, "05")
    await home.wait(3600, hours=26)
    await bridge.start()
    await home.wait(600, hours=1)

    assert [("危険警報が発表" in x, "暴風警報が発表" in x) for x in bridge.texts] == [
        (True, False),
        (False, True),
    ]


async def test_a_nights_storm_is_not_read_out_in_the_morning(home, bridge, issue):
    await home.wait_until("2027-01-13 01:00")
    await issue(RAIN, "03")
    await issue(RAIN, "03", status="解除")
    await home.wait_until("2027-01-13 07:00")
    (text,) = bridge.texts
    assert "解除されました" in text


async def test_whoever_heard_of_it_hears_of_its_end(home, bridge_server, issue):
    delivery = {"lowest_level": "urgent"}
    await home.add("bridge", name="robot", url=bridge_server.url, delivery=delivery)
    bridge_server.received.clear()
    for codes in (["43"], ["03"], [], ["03"], []):
        await issue(RAIN, *codes)
    assert len(bridge_server.texts) == 3
    assert "解除" in bridge_server.texts[-1]


async def test_a_large_rivers_flood(home, bridge, jma):
    flood = {
        "reportDatetime": "2027-01-12T12:00:00+09:00",
        "riverName": "庄内川",
        "class20Codes": [NAGOYA],
        "item": {"code": "40", "name": "レベル４氾濫危険警報"},
    }
    for rivers in ([flood], [flood | {"item": {"code": "10", "name": "解除"}}]):
        jma.rivers = rivers
        await home.wait(minutes=2)
    assert "庄内川のレベル４氾濫危険警報が発表" in bridge.texts[0]
    assert await levels(home) == ["urgent", "info"]


async def test_the_agencys_own_files(home, bridge, agency, shared_data, say):
    for path, file in (
        ("common/const/area.json", "areas/area-2026-03.json"),
        ("warning/data/r8/130000.json", "warnings/r8-130000.json"),
    ):
        agency.files[path] = json.loads((shared_data / "jma" / file).read_text())
    await home.add("weather_warnings", area="東京都 千代田区", **agency.form)
    await home.add(
        "weather_warnings", area="八丈町", name="実家", advisories=True, **agency.form
    )

    assert "実家（八丈町）に" in bridge.texts[0]
    assert "雷注意報" in bridge.texts[0]
    assert (await say("実家に警報出てる？")).startswith("実家（八丈町）には現在、")
    assert await say("千代田区に警報出てる？") == (
        f"千代田区には現在、警報も注意報も出ていません。{CREDIT}"
    )


@pytest.mark.parametrize(
    ("answers", "area"),
    [
        ([{}], NAGOYA),
        ([{"area": " ２３１００００"}], NAGOYA),
        ([{"area": "23100"}], NAGOYA),
        ([{"area": "豊田市"}, {"area": TOYOTA_WEST}], TOYOTA_WEST),
        ([{}, {"area": "豊田市西部"}], TOYOTA_WEST),
    ],
)
async def test_finding_the_area(home, agency, answers, area):
    result = await home.flow("weather_warnings", answers[0] | agency.form, *answers[1:])
    assert result["data"]["area"] == area


async def test_what_the_form_refuses(home, jma):
    async def errors(*answers):
        first, *rest = answers
        return (await home.flow("weather_warnings", first | jma.form, *rest))["errors"]

    assert await errors({"area": "9999999"}) == {"area": "weather_unknown_area"}
    assert await errors({"area": NAGOYA}) == {"area": "weather_area_taken"}
    home.hass.config.latitude = 35.5
    assert await errors({}, {"area": "豊田"}) == {"area": "weather_pick_area"}
    await jma.stop()
    assert await errors({}) == {"base": "weather_no_list"}


async def test_removing_it_withdraws_what_waits(home, bridge, jma, issue, say):
    await bridge.stop()
    await issue(RAIN, "03")
    await home.remove(jma.subentry)
    assert await home.states("robot") == ["withdrawn"]
    assert "設定されていない" in await say("警報出てる？")


async def test_trigger_and_condition(home, jma, issue):
    ours = {"options": {"hazards": ["rain"]}}
    config = {
        "triggers": {"trigger": "companion.weather_warning", **ours},
        "conditions": {"condition": "companion.weather_warning", **ours},
        "actions": {"event": "warned", "event_data": {"code": "{{ trigger.name }}"}},
    }
    fired = []
    home.hass.bus.async_listen("warned", lambda event: fired.append(event.data["code"]))
    assert await async_setup_component(home.hass, "automation", {"automation": config})
    await issue(WIND, "05")
    for code in ("10", "03", "43", "03"):
        await issue(RAIN, code)
        await home.restart()
    assert fired == ["レベル３大雨警報", "レベル４大雨危険警報"]


async def test_english_keeps_the_agencys_name(home, bridge, meteo, issue, say):
    await home.set_options(language="en")
    await issue(OTHER, "21")
    await home.wait_until("2027-01-13 07:30")
    await home.call("greet")
    said = (
        "In force for 名古屋市 now: 乾燥注意報 (dry air advisory). There is no warning."
    )
    assert said in bridge.texts[0]
    assert said in await say("are there any weather warnings")


@pytest.mark.parametrize("start_time", ["2027-01-08 06:00:00+09:00"])
async def test_school_mornings(home, bridge, jma, issue, automate):
    await automate("school_warning")
    await home.wait_until("2027-01-08 06:30")
    await home.call("announce_school_warnings", due="06:30")
    (text,) = bridge.texts
    assert "休校の目安になる警報は出ていません" in text

    await home.wait_until("2027-01-08 12:00")
    await issue(WIND, "05")
    bridge.received.clear()
    # A weekend, and Coming of Age Day.
    for day in (9, 10, 11, 12):
        await home.wait_until(f"2027-01-{day:02} 06:30")
    (text,) = bridge.texts
    assert "暴風警報が発表されています。休校になるかどうか" in text

    await jma.stop()
    await home.wait_until("2027-01-13 06:30")
    assert "今は確認できません" in bridge.texts[-1]


async def test_another_integrations_earthquake(home, bridge, automate):
    async def event(event_type, at=None, **data):
        await home.wait(seconds=1)
        state = at or f"{home.clock().isoformat()}+00:00"
        home.hass.states.async_set(
            "event.jma", state, {"event_type": event_type} | data
        )
        await home.settle()

    await automate("earthquake_relay", events="event.jma")
    quake = {"time": "12:00", "local_name": "名古屋市", "local_shindo": "5-"}
    await event("earthquake", "2027-01-11T00:00:00+00:00", **quake)
    await event("rain_arriving")
    await event("earthquake", pref="愛知県", pref_shindo="2")
    await event("earthquake", **quake)
    await event("earthquake", **quake, change="detail")
    await event("eew")
    await event("tsunami", home_area_in_force="", previous_home_grade="none")
    await event("tsunami", home_area_in_force="伊勢・三河湾", home_grade_ja="津波警報")
    await event("earthquake", message="{{ 震度4 }}")

    assert bridge.texts == [
        "地震がありました。名古屋市の震度は5弱です。",
        "緊急地震速報です。強い揺れに備えてください。",
        "伊勢・三河湾に津波警報が発表されています。海や川から離れてください。",
        "{{ 震度4 }}",
    ]


async def test_today_shows_what_is_in_force(home, issue, page):
    await issue(RAIN, "03")
    shown = (await page.read("today"))["warnings"]
    assert [each["name"] for each in shown["warnings"]] == ["レベル３大雨警報"]
    assert (shown["places"], shown["unknown"]) == (["名古屋市"], [])


@pytest.mark.parametrize("code", ["03", "43"])
async def test_a_full_disk_loses_no_warning(home, bridge, issue, full_disk, code):
    with full_disk():
        await issue(RAIN, code)
        await home.wait(120, minutes=4)
        assert len(bridge.texts) == (code == "43")
    await home.wait(120, minutes=6)
    await home.restart()
    assert len(bridge.texts) == 1


async def test_a_file_that_stops_updating_is_not_known(home, bridge, jma, issue):
    await issue(RAIN, "03")
    await home.wait(1800, hours=2)
    assert sensor(home, jma) == "warning"

    jma.files[REPORTS] = deepcopy(list(jma.reports.values()))
    await issue(RAIN, "43")
    await home.wait(240, minutes=24)
    assert sensor(home, jma) == "unknown"
    # The feed soon forgets a report.
    issued, jma.reports = jma.reports, {}
    await home.restart(minutes=50)
    await home.wait(120, minutes=4)
    assert "確認できていません" in bridge.texts[1]

    jma.reports, jma.files = issued, {}
    await home.wait(minutes=2)
    assert (sensor(home, jma), len(bridge.texts)) == ("danger", 3)


async def test_a_storm_is_asked_about_in_everyday_words(meteo, jma, issue, say):
    await issue(WIND, "05")
    for each in ("名古屋に警報出てる？", "台風大丈夫？", "名古屋の台風どうなってる？"):
        assert "暴風警報" in (await say(each) or ""), each
    assert "Open-Meteo" in await say("雨いつまで降る？")
    for each in ("大阪は警報出てる？", "台風心配だね"):
        assert await say(each) is None, each


async def test_the_area_to_confirm_is_shown_by_name(home, agency):
    flows = home.hass.config_entries.subentries
    handler = (home.entry.entry_id, "weather_warnings")
    form = await flows.async_init(handler, context={"source": "user"})
    form = await flows.async_configure(form["flow_id"], {"area": "名古", **agency.form})
    shown = form["data_schema"]({})
    assert shown["area"].startswith("名古屋市（愛知県）")
    done = await flows.async_configure(form["flow_id"], shown)
    await home.settle()
    assert done["data"]["area"] == NAGOYA
