"""A family that moves house: new leaflets, their footnotes, and its own calendar."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from custom_components.companion.sources.garbage.readers.leaflet import Leaflet
from homeassistant.components.calendar.const import DATA_COMPONENT

from .asking import days, refusal, rules
from .test_following import Family
from .test_habits import announce
from .test_import import PACKAGE
from .test_readers import TODAY, calendar, opened, texts
from .test_replacing import EAST, WEST, answer, listed

BURN, PAPER, OFF = "毎週月・木", "第1・3水", "（祝日は休み）"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{0}\n{1}\n※祝日は休み", [BURN + OFF, PAPER + OFF]),
        ("祝日は収集しません。\n{0}\n{1}", [BURN + OFF, PAPER + OFF]),
        ("{0}\n{1}\n※祝日・年末年始は休み", [BURN + OFF, PAPER + OFF]),
        ("{0}\n※祝日は休み\n{1}", [BURN + OFF, PAPER]),
        ("{0}\n※祝日も収集\n{1}\n※祝日は休み", [BURN, PAPER + OFF]),
        ("{0}\n{1}\n※古紙は祝日は休み", [BURN, PAPER + OFF]),
        ("{0}\n{1}\n※祝日も収集します（年末年始を除く）", [BURN, PAPER]),
        ("{0}\n{1}\n※年末年始は休み\n※受付は月曜から金曜", [BURN, PAPER]),
        ("{0}\n{1}\n※粗大ごみは祝日は休み", [BURN, PAPER]),
        ("{0}\n{1}\n※祝日は地区により異なります", []),
        ("{0}\n{1}\n※祝日は可燃ごみのみ収集します", []),
        ("{0}\n{1}\n※可燃ごみ以外は祝日は休み", []),
        ("{0}\n{1}\n※4月から火・金に変わります", []),
        ("{0}\n※朝8時までに\n{1}\n※祝日は休み", [BURN + OFF, PAPER + OFF]),
        ("{0}\n{1}\n※お問い合わせは土日祝日を除く", [BURN, PAPER]),
        ("{0}\n{1}\n（祝日は休み）", []),
        ("{0}\n{1}\n※1月は第2・4水", []),
    ],
)
def test_a_footnote_is_applied_or_stops_the_import(text, expected):
    leaflet = Leaflet(text.format("可燃ごみ 月・木", "古紙 第1・3水"))
    assert list(texts(leaflet.timetable(None, TODAY, {})).values()) == expected


def test_a_leaflets_title_says_when_it_holds():
    def rule(text):
        return Leaflet(text).timetable(None, TODAY, {}).rules["古紙"]

    assert str(rule("令和9年4月1日からの収集日\n古紙 水曜").start) == "2027-04-01"
    assert min(rule("令和9年度 カレンダー\n古紙 1/12、2/9").dates).year == 2028
    assert rule("古紙 第1・3水\n（1月は第2・4水）") == rule(
        "古紙 第1・3水（1月は第2・4水）"
    )


def test_a_total_is_no_area():
    table = "町名,可燃ごみ,びん\n本町,月・木,水\n栄町,火・金,土\n合計,2,2\n"
    assert opened(table).areas == ["本町", "栄町"]


async def test_a_new_leaflet_leaves_nothing_of_the_old_town(home):
    old = "可燃ごみ 月・木\nびん 水曜\n古紙 金曜"
    await answer(home, None, {"origin": "paste"}, {"text": old}, {})
    await home.call("set_garbage", name="可燃ごみ", rule="月・水", night=True)
    await home.call("add_garbage_date", name="可燃ごみ", date="2027-01-17")
    await home.call("remove_garbage", name="古紙")
    new = "可燃ごみ 火・金\nびん 隔週木曜\n古紙 土曜"
    form = await answer(home, None, {"origin": "paste"}, {"text": new})
    assert "夜間収集" in form["description_placeholders"]["summary"]
    await answer(home, form, {})
    await home.restart()
    assert await rules(home) == {"可燃ごみ": "毎週火・金", "古紙": "毎週土"}
    assert await days(home, "2027-01-17") == {}


async def calendar_of(home, *titles):
    entity = Family()
    entity.hold(*((title, 20) for title in titles))
    await home.hass.data[DATA_COMPONENT].async_add_entities([entity])


async def test_a_few_other_events_are_no_categories(home):
    garbage = ["可燃ごみ", "びん", "古紙", "Green bin", "プラ"]
    await calendar_of(home, *garbage, "引っ越し", "ゴミ袋を買う", "Robin")
    await home.call("import_garbage", calendar="calendar.family")
    await home.wait(minutes=16)
    assert list(await rules(home)) == garbage
    assert "unread" not in str(home.repairs)


async def test_a_calendar_without_garbage_words_is_asked_about(home):
    await calendar_of(home, "歯医者", "青い袋")
    error = await refusal(home, "import_garbage", calendar="calendar.family")
    assert error.translation_key == "import_no_collections"
    chosen = {"calendar": "calendar.family"}
    await answer(home, None, {"origin": "calendar"}, chosen, {"青い袋": "プラ"}, {})
    await home.wait(minutes=16)
    assert list(await rules(home)) == ["プラ"]


async def test_a_new_town_has_none_of_the_old_habits(home, town):
    await home.call("import_garbage", url=town.publish("e.csv", EAST))
    habits = {"night": True, "deadline": "23:00", "note": "赤い袋"}
    await home.call("set_garbage", name="可燃ごみ", rule="月・木", **habits)
    west = {"url": town.publish("w.csv", WEST)}
    form = await answer(home, None, {"origin": "address"}, west)
    summary = form["description_placeholders"]["summary"]
    assert "（夜間収集, 出す時刻, メモ）は消えます" in summary
    await answer(home, form, {})
    await home.restart()
    burn = (await home.call("list_garbage"))["categories"][0]
    assert burn["name"] == "可燃ごみ"
    assert not habits.keys() & burn.keys()
    await home.wait_until("2027-01-14 20:00:00")
    assert await announce(home, "tomorrow") == "明日は「可燃ごみ」の日です。"


async def test_an_upload_is_the_same_only_with_the_same_content(home, tmp_path):
    async def upload(text):
        (path := tmp_path / "gomi.csv").write_text(text)
        uploaded = contextmanager(lambda *_: (yield path))
        with patch(f"{PACKAGE}.feed_flow.process_uploaded_file", uploaded):
            form = await answer(home, None, {"origin": "upload"}, {"file": "0" * 32})
        await answer(home, form, {})
        return listed(form)

    await upload(EAST)
    await home.call("set_garbage", name="可燃ごみ", rule="月・水")
    await home.call("set_garbage", name="紙", rule="日")
    await home.call("add_garbage_date", name="可燃ごみ", date="2027-01-17")
    assert (await upload(EAST))["自分の設定のまま残す"] == ["可燃ごみ", "紙"]
    assert await upload(WEST) == {
        "追加": ["プラ"],
        "置き換え": ["可燃ごみ"],
        "削除": ["びん", "紙"],
    }
    assert await rules(home) == {"可燃ごみ": "毎週火・金", "プラ": "毎週土"}
    assert await days(home, "2027-01-17") == {}


WEEKLY = "DTSTART;VALUE=DATE:20270114 | RRULE:FREQ=WEEKLY"
ONCE = "DTSTART;VALUE=DATE:20270120"
LESSON = "DTSTART:20270115T160000 | RRULE:FREQ=WEEKLY"


@pytest.mark.parametrize(
    ("taken", "ignored"),
    [
        ({"可燃ごみ": WEEKLY}, {"歯医者": ONCE, "お弁当": WEEKLY}),
        ({"可燃ごみ": WEEKLY, "粗大ごみ": ONCE}, {"ゴミ袋を買う": ONCE}),
        ({"Trash": WEEKLY}, {"Piano": LESSON, "Grandma visits": ONCE}),
        ({"可燃ごみ": WEEKLY, "その他": WEEKLY}, {}),
        ({"Restmüll": WEEKLY, "Gelber Sack": WEEKLY, "Tannenbaum": ONCE}, {}),
    ],
)
async def test_a_familys_calendar_as_a_file(home, town, taken, ignored):
    file = calendar(*(f"SUMMARY:{t} | {on}" for t, on in (taken | ignored).items()))
    result = await home.call("import_garbage", url=town.publish("f.ics", file))
    assert result["ignored"] == list(ignored)
    await home.wait(days=8)
    assert list(await rules(home)) == list(taken)
    assert "unread" not in str(home.repairs)


async def test_a_towns_category_outlasts_a_notice_in_its_calendar(home, town):
    usual = [f"SUMMARY:{title} | {WEEKLY}" for title in ("可燃ごみ", "その他")]
    await home.call("import_garbage", url=town.publish("t.ics", calendar(*usual)))
    town.publish("t.ics", calendar(*usual, f"SUMMARY:町内清掃 | {ONCE}"))
    await home.wait(days=8)
    assert list(await rules(home)) == ["可燃ごみ", "その他"]
