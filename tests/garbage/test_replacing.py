"""What the preview shows is what the household gets."""

from contextlib import contextmanager
from itertools import pairwise
from unittest.mock import patch

import pytest

from custom_components.companion.sources.garbage.towns import CITIES

from .asking import dates_of, days, refusal, route, rules, subentry
from .test_import import ITEMS, PACKAGE
from .test_readers import calendar

EAST = "種類,曜日\n可燃ごみ,月・木\nびん,第2水\n紙,金\n"
WEST = "種類,曜日\n可燃ゴミ,火・金\nプラ,土\n"
EAST_RULES = {"可燃ごみ": "毎週月・木", "びん": "第2水", "紙": "毎週金"}
GROUPS = "年月日,曜,1,2\n#2027-01-13#,水,可燃,\n#2027-01-14#,木,,可燃\n"
TOWNS = "町名,よみ,グループ\n本町,ほんまち,2\n栄町,さかえまち,1\n"


def events(*pairs):
    return calendar(*(f"SUMMARY:{t} | DTSTART;VALUE=DATE:{d}" for t, d in pairs))


async def answer(home, form, *answers):
    """Answer a form and those after it, opening the flow if there is none."""
    flows = home.hass.config_entries.subentries
    form = form or await flows.async_init(
        (home.entry.entry_id, "garbage_feed"), context={"source": "user"}
    )
    for each in answers:
        form = await flows.async_configure(form["flow_id"], each)
    await home.settle()
    return form


async def preview(home, url):
    return await answer(home, None, {"origin": "address"}, {"url": url})


def listed(form):
    """Return the names under each heading of a preview."""
    blocks = form["description_placeholders"]["summary"].split("\n\n")
    return {
        heading.strip("*"): [
            line[2:].split(":")[0].rstrip("\\") for line in lines.split("\n")
        ]
        for heading, lines in pairwise(blocks)
        if heading.startswith("**") and lines.startswith("- ")
    }


async def test_a_new_town_replaces_the_old(home, town):
    east, west = town.publish("e.csv", EAST), town.publish("w.csv", WEST)
    await home.call("import_garbage", url=town.publish("items.csv", ITEMS))
    await home.call("import_garbage", url=east)
    await home.call("add_garbage_date", name="可燃ごみ", date="2027-01-17")
    result = await home.call("import_garbage", url=west)
    assert (result["added"], result["replaced"], result["removed"]) == (
        ["プラ"],
        ["可燃ごみ"],
        ["びん", "紙"],
    )
    assert await days(home, "2027-01-17") == {}
    await home.call("set_garbage", name="草", rule="日")
    form = await preview(home, east)
    assert listed(form) == {
        "追加": ["びん", "紙"],
        "置き換え": ["可燃ごみ"],
        "削除": ["プラ"],
        "そのまま残す": ["草"],
    }
    await answer(home, form, {})
    await home.call("remove_garbage", name="紙")
    await home.restart(days=8)
    assert await rules(home) == {
        "可燃ごみ": "毎週月・木",
        "びん": "第2水",
        "草": "毎週日",
    }
    feeds = home.entry.get_subentries_of_type("garbage_feed")
    assert [feed.title for feed in feeds] == ["items.csv", "e.csv"]


async def test_a_second_source_is_a_choice(home, town):
    east = town.publish("e.csv", EAST)
    await home.call("import_garbage", url=east)
    extra = town.publish("x.csv", "種類,曜日\n古着,日\n")
    form = await answer(home, await preview(home, extra), {"add": True})
    assert "削除" not in listed(form)
    assert await rules(home) == EAST_RULES
    await answer(home, form, {})
    for url in (east, extra):
        await home.call("import_garbage", url=url)
    assert await rules(home) == EAST_RULES | {"古着": "毎週日"}


async def test_the_household_chooses_what_becomes_of_its_changes(home, town):
    url = town.publish("e.csv", EAST)
    await home.call("import_garbage", url=url)
    await home.call("set_garbage", name="びん", rule="第3水")
    await home.call("remove_garbage", name="紙")
    form = await preview(home, url)
    assert listed(form) == {
        "変更なし": ["可燃ごみ"],
        "自分の設定のまま残す": ["びん", "紙"],
    }
    form = await answer(home, form, {"overwrite": True})
    assert listed(form) == {
        "追加": ["紙"],
        "置き換え": ["びん"],
        "変更なし": ["可燃ごみ"],
    }
    await answer(home, form, {})
    assert await rules(home) == EAST_RULES


async def test_a_respelt_name_and_a_corrected_date(home, town):
    url = town.publish("c.ics", events(("可燃ごみ", 20270128), ("可燃ごみ", 20270211)))
    await home.call("import_garbage", url=url)
    town.publish("c.ics", events(("可燃ゴミ", 20270129), ("可燃ゴミ", 20270211)))
    for _ in range(2):
        await home.wait(days=7)
    assert list(await rules(home)) == ["可燃ごみ"]
    found = await dates_of(home, "可燃ごみ", "2027-01-01", "2027-03-01")
    assert found == ["01-29", "02-11"]


async def test_next_years_file_under_another_name_leaves_no_gap(home, town):
    for name, day, period in (
        ("2026.json", "2027-03-30", "2026-04--2027-03"),
        ("2027.json", "2027-04-02", "2027-04--2028-03"),
    ):
        url = town.publish(name, route({day: ["burn"]}, period))
        await home.call("import_garbage", url=url)
    await home.wait(days=8)
    found = await dates_of(home, "可燃ごみ", "2027-03-01", "2027-04-30")
    assert found == ["03-30", "04-02"]


async def test_an_expired_schedule_replaces_nothing(home, town):
    old = town.publish("o.json", route({"2026-03-30": ["burn"]}, "2025-04--2026-03"))
    assert "2026" in (await preview(home, old))["description_placeholders"]["summary"]
    await home.call("import_garbage", url=town.publish("e.csv", EAST))
    error = await refusal(home, "import_garbage", url=old)
    assert error.translation_key == "import_expired"
    assert (await preview(home, old))["errors"] == {"base": "import_expired"}
    assert await rules(home) == EAST_RULES


async def test_what_is_always_open_is_listed_and_never_due(home, town):
    table = "地名,センター,ペットボトル,紙\n本町,東,*2 月 火 水 木 金 土 日,金1\n"
    form = await preview(home, town.publish("a.csv", table))
    assert "いつでも" in form["description_placeholders"]["summary"]
    await answer(home, form, {})
    assert list(await rules(home)) == ["ペットボトル", "紙"]
    assert (await home.call("announce_garbage", day="tomorrow"))["text"] is None


async def test_a_start_needs_no_grammar(home, town):
    await home.call("import_garbage", url=town.publish("e.csv", EAST))
    await home.call("set_garbage", name="草", rule="毎週日")
    with patch(f"{PACKAGE}.garbage.read_rule", side_effect=AssertionError):
        await home.restart()
    assert await rules(home) == EAST_RULES | {"草": "毎週日"}


@pytest.fixture
def towns(town):
    """The list, with every address on the town's site."""
    town.publish("1.json", route({"2027-01-13": ["burn"]}))
    town.publish("2.json", route({"2026-03-30": ["burn"]}, "2025-04--2026-03"))
    index = town.publish(
        "index.csv",
        "code,pref,handle,name_ja,course,course_name_ja,areas,ics\n"
        f"1,x,y,川口市,1,,本町,{town.url}/2.ics\n"
        f"2,x,y,練馬区,1,,豊玉北5・6丁目；桜台,{town.url}/1.ics\n",
    )
    here = {
        name: city._replace(address=f"{town.url}/{city.address.rpartition('/')[2]}")
        for name, city in CITIES.items()
    }
    with patch(f"{PACKAGE}.feed_flow.INDEX_URL", index), patch.dict(CITIES, here):
        yield town


async def test_the_list_suggests_marks_and_finds(home, towns):
    await home.hass.config.async_update(latitude=35.74, longitude=139.66)
    form = await answer(home, None, {})
    options = form["data_schema"].schema["town"].config["options"]
    assert options[0]["value"] == "練馬区"
    assert {"value": "川口市", "label": "川口市（期限切れ）"} in options
    done = await answer(home, form, {"town": "練馬"}, {"area": "豊玉北5丁目"}, {})
    assert done["title"] == "練馬区 豊玉北5・6丁目"


async def test_a_city_whose_page_changes(home, towns):
    del towns.files["index.csv"]
    address = towns.publish(
        "13797.html",
        '<a href="d.csv">1-1家庭ごみ収集日（南区）</a><a href="x.csv">安佐南区町名</a>'
        '<a href="t.csv">3-3南区町名</a>',
    )
    towns.publish("d.csv", GROUPS)
    towns.publish("t.csv", TOWNS)
    done = await home.flow(
        "garbage_feed", {}, {"town": "広島県広島市"}, {"area": "南区"}, {"area": "本町"}
    )
    assert done["title"] == "広島市 本町"
    page = towns.files["13797.html"]
    towns.publish("13797.html", "<p>移転しました")
    await home.wait(days=8)
    assert "garbage_feed_changed" in home.repairs
    assert await dates_of(home, "可燃", "2027-01-01", "2027-01-31") == ["01-14"]
    towns.publish("13797.html", page)
    await home.call("import_garbage", url=f"{address}#南区")
    assert "garbage_feed_changed" not in home.repairs


async def test_a_catalogues_newest_file(home, towns):
    editions = {"202510": "2026-09-30", "202610": "2027-01-13"}
    resources = [
        {"url": towns.publish(f"calendar{n}.csv", f"日付,曜,手稲区①\n{day},水,1\n")}
        for n, day in editions.items()
    ]
    towns.publish("package_show", {"result": {"resources": resources}})
    await home.flow("garbage_feed", {}, {"town": "札幌"})
    assert await days(home, "2027-01-13") == {"2027-01-13": ["燃やせるごみ"]}


async def test_upload_with_a_file_of_town_names(home, tmp_path):
    @contextmanager
    def uploaded(_hass, file_id):
        (path := tmp_path / "f.csv").write_text(TOWNS if "1" in file_id else GROUPS)
        yield path

    files = {"file": "0" * 32, "towns": "1" * 32}
    with patch(f"{PACKAGE}.feed_flow.process_uploaded_file", uploaded):
        await home.flow("garbage_feed", {"origin": "upload"}, files, {"area": "栄町"})
    assert subentry(home, "栄町")
    assert await dates_of(home, "可燃", "2027-01-01", "2027-01-31") == ["01-13"]
