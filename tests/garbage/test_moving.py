"""A family that moves house: new leaflets, their footnotes, and its own calendar."""

import pytest

from custom_components.companion.sources.garbage.readers.leaflet import Leaflet
from homeassistant.components.calendar.const import DATA_COMPONENT

from .asking import days, refusal, rules
from .test_following import Family
from .test_readers import TODAY, opened, texts
from .test_replacing import answer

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
