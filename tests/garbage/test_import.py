"""Importing, refreshing and looking items up."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from homeassistant.exceptions import ServiceValidationError

from .asking import dates_of, days, refusal, route, rules, subentry

PACKAGE = "custom_components.companion.sources.garbage"
TABLE = "町名,可燃ごみ,びん,紙\n本町,月・木,第2水,金\n栄町,火・金,第4水,\n"
ITEMS = (
    "ゴミの品目,ゴミの品目_カナ,分別区分,注意点,粗大ごみ回収料金\n"
    "スプレー缶,スプレーカン,不燃ごみ,使い切ってください,\n"
    "アイロン,アイロン,不燃ごみ,,\n"
    "アイロン台（木製）,アイロンダイ,可燃ごみ,,\n"
    "アイロン台（大型）,アイロンダイ,粗大ごみ,,400\n"
)


async def test_5374_site_with_its_side_files(home, town):
    town.publish("", "<!DOCTYPE html>")
    town.publish(
        "data/area_days.csv",
        "地名,センター,燃やすごみ,紙<br>類,びん,缶\n"
        "本町,東,月 木 *1,月1,隔火20160406,*1\n",
    )
    town.publish(
        "data/center.csv", "名称,休止開始日,休止終了日\n東,2027/1/14,2027/1/15\n"
    )
    town.publish("data/remarks.csv", "ID,注意事項\n1,店頭へ\n")
    town.publish("data/description.csv", "label,bgcolor\n燃やすごみ,#112233\n")
    town.publish("data/target.csv", "燃やすごみ,生ごみ,水を切る,な\n".encode("cp932"))
    result = await home.call("import_garbage", url=town.url)
    assert result["categories"] == {
        "燃やすごみ": "毎週月・木（2027年1月14日〜2027年1月15日は休み）",
        "紙類": "第1月",
    }
    assert result["unread"] == [
        {"name": "びん", "text": "隔火20160406"},
        {"name": "缶", "text": "*1 店頭へ"},
    ]
    shown = home.state("sensor", "garbage_next", subentry(home, "燃やすごみ"))
    assert (shown.state, shown.attributes["colour"], shown.attributes["note"]) == (
        "2027-01-18",
        "#112233",
        "店頭へ",
    )
    assert (await home.call("lookup_garbage_item", item="生ゴミ"))["matches"][0][
        "note"
    ] == "水を切る"

    await home.restart()
    assert "びん" in home.repairs["garbage_unread"].translation_placeholders["names"]
    for name in ("びん", "缶"):
        await home.call("set_garbage", name=name, rule="水")
    assert "garbage_unread" not in home.repairs


@pytest.mark.parametrize("by_hand", [False, True])
async def test_refresh_keeps_the_households_edits(home, town, by_hand):
    url = town.publish("t.csv", TABLE)
    await home.call("import_garbage", url=url, area="本町")
    await home.call("set_garbage", name="びん", rule="第3水")
    await home.call("remove_garbage", name="紙")
    await home.call("skip_garbage_date", name="可燃", date="2027-01-25")
    town.publish("t.csv", "町名,可燃ごみ,びん,紙,プラ\n本町,月・金,第1水,土,火\n")
    if by_hand:
        assert (await home.call("import_garbage", url=url))["kept"] == ["びん", "紙"]
    else:
        await home.wait(days=6)
        assert "プラ" not in await rules(home)
        await home.wait(days=1)
    assert await rules(home) == {
        "可燃ごみ": "毎週月・金",
        "びん": "第3水",
        "プラ": "毎週火",
    }
    assert await days(home, "2027-01-25") == {}
    await home.call("import_garbage", url=url, overwrite=True)
    assert await rules(home) == {
        "可燃ごみ": "毎週月・金",
        "びん": "第1水",
        "プラ": "毎週火",
        "紙": "毎週土",
    }


async def test_another_area_replaces_the_first(home, town):
    url = town.publish("t.csv", TABLE)
    await home.call("set_garbage", name="可燃", rule="日")
    await home.call("import_garbage", url=url, area="本町")
    await home.call("import_garbage", url=url, area="栄町")
    assert await rules(home) == {
        "可燃": "毎週日",
        "可燃ごみ": "毎週火・金",
        "びん": "第4水",
    }
    await home.remove(subentry(home, "栄町"))
    assert len(await rules(home)) == 3


async def test_last_good_copy_outlasts_an_outage(home, town):
    await home.call("import_garbage", url=town.publish("t.csv", TABLE), area="本町")
    before = await rules(home)
    town.publish("t.csv", TABLE.replace("第2水", "調整中"))
    await home.wait(days=8)
    town.publish("t.csv", "メンテナンス中")
    await home.wait(days=8)
    await town.stop()
    await home.restart(days=30)
    assert await rules(home) == before
    assert "garbage_feed_stale" in home.repairs
    town.publish("t.csv", TABLE)
    await town.start()
    await home.wait(hours=3)
    assert not {"garbage_feed_stale", "garbage_unread"} & home.repairs.keys()


async def test_next_period_published_early_loses_no_date(home, town):
    url = town.publish(
        "r.json",
        route(
            {"2027-01-13": ["burn"], "2027-01-27": ["burn", "paper"]},
            "2026-02--2027-01",
        ),
    )
    await home.call("import_garbage", url=url)
    assert "garbage_running_out" in home.repairs
    town.publish("r.json", route({"2027-02-03": ["burn"]}, "2027-02--2028-01"))
    await home.wait(days=7)
    await home.wait(days=7)
    assert await dates_of(home, "可燃ごみ", "2027-01-20", "2027-02-28") == [
        "01-27",
        "02-03",
    ]
    assert await dates_of(home, "古紙、古着", "2027-01-20", "2027-02-28") == ["01-27"]


async def test_pick_a_town(home, town):
    gap = [{"from": "2027-01-14", "to": "2027-01-15", "reason": ""}]
    town.publish(
        "ics/1.json",
        route({"2027-01-02": ["paper"], "2027-01-13": ["burn"]}, unknown=gap),
    )
    header = "code,pref,handle,name_ja,course,course_name_ja,areas,ics"
    index = town.publish(
        "index.csv", f"{header}\n1,x,y,緑市,1,東,本町；栄町,{town.url}/ics/1.ics\n"
    )
    with patch(f"{PACKAGE}.feed_flow.INDEX_URL", index):
        unknown = await home.flow("garbage_feed", {}, {"town": "青市"})
        assert unknown["errors"] == {"base": "import_town_unknown"}
        done = await home.flow("garbage_feed", {}, {"town": "緑市"}, {"area": "栄町"})
    assert done["title"] == "緑市 栄町"
    assert "CC BY 4.0" in done["data"]["credit"]
    calendar = home.hass.states.get("calendar.companion_garbage")
    assert calendar.attributes["attribution"] == done["data"]["credit"]
    answer = await home.call("get_garbage", start="2027-01-01", end="2027-01-31")
    assert answer["days"] == {"2027-01-02": ["古紙、古着"], "2027-01-13": ["可燃ごみ"]}
    assert {"name": "可燃ごみ", "start": "2027-01-14", "end": "2027-01-15"} in answer[
        "unknown"
    ]


async def test_address_form_and_reconfigure(home, town):
    address = ({"origin": "address"}, {"url": town.publish("t.csv", TABLE)})
    assert (await home.flow("garbage_feed", *address, {"area": "本"}))["errors"] == {
        "base": "import_area_unknown"
    }
    await home.flow("garbage_feed", *address, {"area": "本町"})
    await home.flow(
        "garbage_feed", *address, {"area": "栄町"}, reconfigure=subentry(home, "本町")
    )
    assert await rules(home) == {"可燃ごみ": "毎週火・金", "びん": "第4水"}
    assert [
        feed.title for feed in home.entry.get_subentries_of_type("garbage_feed")
    ] == ["栄町"]


async def test_upload_and_which_bin(usual, tmp_path):
    assert (
        await refusal(usual, "lookup_garbage_item", item="傘")
    ).translation_key == "garbage_no_items"

    @contextmanager
    def uploaded(_hass, _file_id):
        (path := tmp_path / "items.csv").write_text(ITEMS, encoding="cp932")
        yield path

    with patch(f"{PACKAGE}.feed_flow.process_uploaded_file", uploaded):
        await usual.flow("garbage_feed", {"origin": "upload"}, {"file": "0" * 32})
    await usual.restart()

    async def found(item):
        return [
            tuple(m.values())
            for m in (await usual.call("lookup_garbage_item", item=item))["matches"]
        ]

    for spelling in ("スプレー缶", "ｽﾌﾟﾚｰ缶", "すぷれーかん"):
        assert await found(spelling) == [
            ("スプレー缶", "不燃ごみ", "使い切ってください", "2027-01-15")
        ]
    assert len(await found("アイロン")) == 1
    assert await found("アイロン台") == [
        ("アイロン台（木製）", "可燃ごみ", "", "2027-01-14"),
        ("アイロン台（大型）", "粗大ごみ", "400円", None),
    ]
    assert await found("ピアノ") == []
    await usual.remove(subentry(usual, "items.csv"))
    assert (
        await refusal(usual, "lookup_garbage_item", item="傘")
    ).translation_key == "garbage_no_items"


async def test_refusals_change_nothing(home, town):
    many = "日付,種類\n" + "".join(f"2027-01-13,ごみ{n}\n" for n in range(101))
    site = town.publish("area_days.csv", "地名,センター,紙\n本町,東,隔火20160406\n")
    for key, url in [
        ("invalid_address", "file:///calendar.ics"),
        ("request_refused", f"{town.url}/missing.csv"),
        ("import_too_large", town.publish("big.csv", b"x" * (10 * 1024 * 1024 + 1))),
        ("import_area_needed", town.publish("t.csv", TABLE)),
        ("import_web_page", town.publish("page.html", "<html>")),
        ("garbage_too_many", town.publish("many.csv", many)),
        ("import_unreadable", site),
    ]:
        assert (await refusal(home, "import_garbage", url=url)).translation_key == key
    town.faults.extend([None, 503])
    assert (
        await refusal(home, "import_garbage", url=site)
    ).translation_key == "cannot_connect"
    assert not home.entry.subentries


async def test_every_published_town_imports(home, town, shared_data):
    folder = shared_data / "garbage"
    for path in folder.rglob("*.*"):
        town.publish(str(path.relative_to(folder)), path.read_bytes())
    sites = [path for path in town.files if path.endswith("area_days.csv")]
    others = ["tables/suginami.csv", "tables/iruma.csv", "tables/sapporo.csv"]
    expired = []
    for path in [*others, *sites]:
        url = f"{town.url}/{path}"
        error = await refusal(home, "import_garbage", url=url)
        area = error.translation_placeholders["areas"].split(" / ")[0]
        try:
            result = await home.call("import_garbage", url=url, area=area)
        except ServiceValidationError as refused:
            expired.append((path, refused.translation_key))
            continue
        assert result["categories"] == await rules(home)
        assert bool(result["items"]) == (path in sites)
    for path in ("feeds/mitaka/095664.ics", "items/setagaya.csv"):
        await home.call("import_garbage", url=f"{town.url}/{path}")
    assert {key for _, key in expired} == {"import_expired"}
    assert len(expired) < 4
    assert "damaged_settings" not in home.repairs
