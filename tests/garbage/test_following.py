"""Following a calendar, pasting or photographing a leaflet, and the new fiscal year."""

from contextlib import contextmanager
from datetime import date, timedelta
from unittest.mock import patch

import pytest

from homeassistant.components import ai_task
from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.calendar.const import DATA_COMPONENT
from homeassistant.setup import async_setup_component

from .asking import days, refusal, route, rules
from .test_replacing import answer, events, preview


class Family(CalendarEntity):
    entity_id, _attr_name, event = "calendar.family", "家族", None
    broken = False

    def hold(self, *pairs):
        self.events = [
            CalendarEvent(day := date(2027, 1, number), day + timedelta(1), title)
            for title, number in pairs
        ]

    async def async_get_events(self, hass, start_date, end_date):
        if self.broken:
            raise OSError
        return self.events


@pytest.fixture
async def family(home):
    entity = Family()
    entity.hold(("可燃ごみ", 14), ("びん・缶", 20), ("歯医者", 15), ("ピアノ", 30))
    await home.hass.data[DATA_COMPONENT].async_add_entities([entity])
    return entity


async def test_a_calendar_is_followed_and_never_taken_for_empty(home, family):
    result = await home.call("import_garbage", calendar="calendar.family")
    assert result["added"] == ["可燃ごみ", "びん・缶"]
    assert result["ignored"] == ["歯医者", "ピアノ"]
    family.hold(("可燃ごみ", 15), ("びん・缶", 20), ("面談", 15))
    await home.wait(minutes=16)
    expected = {"2027-01-15": ["可燃ごみ"], "2027-01-20": ["びん・缶"]}
    assert await days(home, "2027-01-12", "2027-01-31") == expected
    family.hold()
    await home.wait(minutes=16)
    family.broken = True
    await home.wait(days=2)
    assert await days(home, "2027-01-12", "2027-01-31") == expected
    assert "garbage_calendar_down" in str(home.repairs)


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ({}, "import_one_source"),
        ({"calendar": "calendar.companion_garbage"}, "import_own_calendar"),
        ({"calendar": "calendar.none"}, "import_calendar_down"),
    ],
)
async def test_refused_calendars(home, data, key):
    assert (await refusal(home, "import_garbage", **data)).translation_key == key


async def test_titles_in_the_form_outlast_a_refresh(home, family):
    await answer(
        home,
        None,
        {"origin": "calendar"},
        {"calendar": "calendar.family"},
        {"retitle": True},
        {"可燃ごみ": "燃えるゴミ", "びん・缶": "びん + 缶"},
        {},
    )
    await home.wait(minutes=16)
    assert list(await rules(home)) == ["燃えるゴミ", "びん", "缶"]


async def test_an_icalendars_titles_are_merged(home, town):
    file = events(("A", "20270114"), ("B", "20270115"), ("C", "20270116"))
    url = town.publish("a.ics", file)
    await home.call(
        "import_garbage", url=url, titles={"A": "紙", "B": ["紙"], "C": None}
    )
    await answer(home, await preview(home, url), {})
    assert await days(home, "2027-01-14", "2027-01-16") == {
        "2027-01-14": ["紙"],
        "2027-01-15": ["紙"],
    }


@pytest.mark.parametrize(
    "text",
    [
        "ごみカレンダー\n燃えるゴミ：毎週月・木\n金属類　第２・４水曜日\n※祝日は休み",
        "【燃えるゴミ】\n月曜日\n木曜日\n\n■金属類\n第2・4水",
        "燃えるゴミは月曜と木曜。金属類（第2・4水曜）",
        "月・木 燃えるゴミ\n第2・4水\t金属類\n古紙 隔週火曜",
    ],
)
async def test_a_pasted_leaflet(home, text):
    await answer(home, None, {"origin": "paste"}, {"text": text}, {})
    off = "（祝日は休み）" * ("※" in text)
    expected = {"燃えるゴミ": f"毎週月・木{off}", "金属類": f"第2・4水{off}"}
    assert await rules(home) == expected


@pytest.mark.parametrize(
    "text",
    [
        "月・木\n燃えるゴミ\n水\nプラ",
        "可燃 月\n可燃 火",
        "ピアノ 毎週木曜",
        "あ\n" * 500,
    ],
)
async def test_a_leaflet_in_doubt_is_refused(home, text):
    assert (await answer(home, None, {"origin": "paste"}, {"text": text}))["errors"]


async def test_a_photo_is_copied_shown_and_deleted(home, tmp_path):
    media = tmp_path / "media"
    home.hass.config.media_dirs = {"local": str(media)}
    (picture := tmp_path / "a.jpg").write_bytes(b"jpeg")

    class Copier(ai_task.AITaskEntity):
        entity_id = "ai_task.any"
        _attr_supported_features = (
            ai_task.AITaskEntityFeature.GENERATE_DATA
            | ai_task.AITaskEntityFeature.SUPPORT_ATTACHMENTS
        )

        async def _async_generate_data(self, task, chat_log):
            assert task.attachments[0].path.read_bytes() == b"jpeg"
            text = "可燃ごみ: 火・金\n古紙: ときどき"
            return ai_task.GenDataTaskResult(chat_log.conversation_id, text)

    assert await async_setup_component(home.hass, "ai_task", {})
    await home.hass.data[ai_task.const.DATA_COMPONENT].async_add_entities([Copier()])
    uploaded = contextmanager(lambda *_: (yield picture))
    target = "custom_components.companion.sources.garbage.photo.process_uploaded_file"
    with patch(target, uploaded):
        chosen = {"file": "0" * 32, "model": "ai_task.any"}
        form = await answer(home, None, {"origin": "photo"}, chosen)
    summary = form["description_placeholders"]["summary"]
    assert "![](/media/local/" in summary
    assert "測定していません" in summary
    await answer(home, form, {})
    assert await rules(home) == {"可燃ごみ": "毎週火・金"}
    await home.until(lambda: not list(media.iterdir()))


async def test_the_family_is_asked_once_at_the_new_year(home):
    await home.call("set_garbage", name="紙", rule="水曜（2027年3月31日まで）")
    await home.call("set_garbage", name="缶", rule="金曜")
    for day in ("01-13", "03-25", "03-26", "04-01", "04-02"):
        await home.wait_until(f"2027-{day} 12:00:01")
    texts = await home.texts()
    assert len(texts) == 3
    for words in ("までしかわかりません", "切れていて", "缶 (毎週金)"):
        assert words in "".join(texts)


async def test_a_successor_is_taken_on_the_day_that_it_comes(home, town):
    url = town.publish("r.json", route({"2027-03-30": ["burn"]}))
    await home.call("import_garbage", url=url)
    await home.wait_until("2027-03-29 20:00:00")
    town.publish("r.json", route({"2027-04-02": ["burn"]}, "2027-04--2028-03"))
    await home.wait(hours=4)
    assert list(await days(home, "2027-03-30", "2027-04-03")) == [
        "2027-03-30",
        "2027-04-02",
    ]
