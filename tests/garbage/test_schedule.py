"""Categories, their dates, and the entities that show them."""

from datetime import timedelta
from types import MappingProxyType

import pytest

from homeassistant.config_entries import ConfigSubentry
from homeassistant.exceptions import ServiceValidationError

from .asking import dates_of, days, refusal, rules, subentry

CALENDAR = "calendar.companion_garbage"
TODAY = "sensor.companion_garbage_today"
TOMORROW = "sensor.companion_garbage_tomorrow"


async def events(home, start, end):
    asked = {"entity_id": CALENDAR, "start_date_time": start, "end_date_time": end}
    answer = await home.hass.services.async_call(
        "calendar", "get_events", asked, True, return_response=True
    )
    return [(e["start"], e["end"], e["summary"]) for e in answer[CALENDAR]["events"]]


@pytest.mark.parametrize(
    ("rule", "start", "end", "expected"),
    [
        ("2026年12月14日から隔週月曜", "2026-12-15", "2027-01-12", ["12-28", "01-11"]),
        ("2026年12月16日から4週ごと", "2026-12-17", "2027-02-11", ["01-13", "02-10"]),
        ("第2水", "2027-01-01", "2027-01-31", ["01-13"]),
        ("最終木曜", "2027-04-01", "2027-05-31", ["04-29", "05-27"]),
        ("木曜（祝日は翌日）", "2026-12-28", "2027-01-06", ["12-31"]),
        ("2027年1月4日から毎週月曜", "2027-03-15", "2027-03-15", ["03-15"]),
        ("木曜（祝日は翌日）", "2027-02-12", "2027-02-12", ["02-12"]),
        ("第1月曜（祝日は前の平日）", "2027-04-20", "2027-05-20", ["04-30"]),
        ("毎週月曜", "2027-01-11", "2027-01-11", ["01-11"]),
    ],
    ids=[
        "week 53",
        "new year",
        "nth",
        "last",
        "earlier than a holiday",
        "no end",
        "moved in",
        "moved back",
        "holiday",
    ],
)
async def test_dates(home, rule, start, end, expected):
    await home.call("set_garbage", name="ゴミ", rule=rule)
    assert await dates_of(home, "ゴミ", start, end) == expected


async def test_form_shows_dates_before_saving(home):
    flows = home.hass.config_entries.subentries
    form = await flows.async_init(
        (home.entry.entry_id, "garbage"), context={"source": "user"}
    )
    form = await flows.async_configure(
        form["flow_id"], {"name": "資源", "rule": "第2火・金"}
    )
    assert form["errors"] == {"rule": "rule_nth_scope"}
    form = await flows.async_configure(
        form["flow_id"], {"name": " 資源 ", "rule": "木曜・月曜", "holidays": "skip"}
    )
    assert form["description_placeholders"]["dates"].startswith(
        "- 2027年1月14日（木）\n- 2027年1月18日（月）"
    )
    assert await rules(home) == {}
    await flows.async_configure(form["flow_id"], {})
    await home.settle()
    assert await rules(home) == {"資源": "毎週月・木（祝日は休み）"}


async def test_same_name_overwrites_and_a_part_does_not(usual):
    await usual.call("set_garbage", name="燃えるごみ", rule="火金")
    await usual.flow("garbage", {"name": "びん・缶", "rule": "毎週木・月・月"})
    await usual.call("set_garbage", name="びん", rule="土")
    assert await rules(usual) == {
        "燃えるゴミ": "毎週火・金",
        "びん・缶": "毎週月・木",
        "燃えないゴミ": "第1・3金",
        "びん": "毎週土",
    }


async def test_reconfigure(usual):
    bottles = subentry(usual, "びん・缶")
    taken = await usual.flow(
        "garbage", {"name": "燃えるゴミ", "rule": "火"}, reconfigure=bottles
    )
    assert taken["errors"] == {"name": "name_taken"}
    await usual.flow("garbage", {"name": "資源", "rule": "火"}, reconfigure=bottles)
    assert await days(usual, "2027-01-12") == {"2027-01-12": ["資源"]}


@pytest.mark.parametrize(
    ("asked", "removed"),
    [
        ("可燃ごみ", "燃えるゴミ"),
        ("燃やさないごみ", "燃えないゴミ"),
        ("ビン", "びん・缶"),
        ("缶", "びん・缶"),
        ("えない", "燃えないゴミ"),
        ("びん缶", "びん・缶"),
    ],
)
async def test_remove_by_part_or_synonym(usual, asked, removed):
    assert await usual.call("remove_garbage", name=asked) == {"name": removed}
    assert len(await rules(usual)) == 2


async def test_bad_input_changes_nothing(usual):
    before = await rules(usual)
    error = await refusal(usual, "remove_garbage", name="ゴミ")
    assert error.translation_placeholders["names"] == "燃えるゴミ / 燃えないゴミ"
    for key, action, data in [
        ("garbage_name_unknown", "remove_garbage", {"name": "び"}),
        ("rule_needs_anchor", "set_garbage", {"name": "びん・缶", "rule": "隔週水曜"}),
        ("empty_name", "set_garbage", {"name": " ", "rule": "水"}),
        ("garbage_span", "get_garbage", {"start": "2027-02-01", "end": "2027-01-01"}),
        ("invalid_field", "get_garbage", {"start": "2027-02-30", "end": "2027-03-01"}),
        (
            "garbage_not_that_day",
            "move_garbage_date",
            {"name": "びん", "date": "2027-01-14", "to": "2027-01-15"},
        ),
        ("garbage_closure", "set_garbage_closure", {"days": "毎週月曜"}),
    ]:
        assert (await refusal(usual, action, **data)).translation_key == key
    assert await rules(usual) == before


async def test_sensors_roll_over_at_local_midnight(usual):
    bottles, states = subentry(usual, "びん・缶"), usual.hass.states

    def shown():
        own = (
            usual.state("sensor", key, bottles).state
            for key in ("garbage_next", "garbage_days_until")
        )
        return [*(states.get(each).state for each in (TODAY, TOMORROW, CALENDAR)), *own]

    await usual.wait_until("2027-01-12 23:59:59")
    assert shown() == ["none", "びん・缶", "off", "2027-01-13", "1"]
    for moment in ("00:00", "08:00", "12:00", "23:59"):
        await usual.wait_until(f"2027-01-13 {moment}")
        assert shown() == ["びん・缶", "燃えるゴミ", "on", "2027-01-13", "0"]
    await usual.wait(minutes=1)
    assert shown() == ["燃えるゴミ", "燃えないゴミ", "on", "2027-01-27", "13"]


@pytest.mark.parametrize(
    "zone", ["Asia/Tokyo", "America/Los_Angeles", "Pacific/Kiritimati"]
)
async def test_all_day_events_keep_their_date(usual, zone):
    await usual.hass.config.async_update(time_zone=zone)
    assert await events(usual, "2027-01-04 00:00", "2027-01-07 00:00") == [
        ("2027-01-04", "2027-01-05", "燃えるゴミ")
    ]


async def test_many_years_of_events(usual):
    found = await events(usual, "2027-01-04 00:00", "2037-01-01 00:00")
    assert found[-1][0] == "2036-12-29"


@pytest.mark.parametrize("start_time", ["2027-08-12 08:00:00+09:00"])
async def test_moved_collection_is_today_on_its_new_day(usual):
    await usual.call(
        "move_garbage_date", name="びん", date="2027-08-11", to="2027/8/12"
    )
    await usual.restart()
    assert usual.hass.states.get(TODAY).state == "燃えるゴミ、びん・缶"
    assert await days(usual, "2027-08-11") == {}


async def test_added_dates_win_over_holidays_and_closures(home):
    await home.call("set_garbage", name="紙", rule="水曜", holidays="skip")
    for day in ("2027-05-05", "2028-01-02"):
        assert await days(home, day) == {}
        await home.call("add_garbage_date", name="紙", date=day)
        assert await days(home, day) == {day: ["紙"]}
    await home.call("skip_garbage_date", name="紙", date="2027-05-05")
    assert await days(home, "2027-05-05") == {}


async def test_closure_drops_or_shifts_january(usual):
    await usual.call("set_garbage", name="紙", rule="第2・4金")
    await usual.call("set_garbage", name="プラ", rule="金曜")
    january = ("2027-01-01", "2027-01-31")
    assert await dates_of(usual, "燃えないゴミ", *january) == ["01-15"]
    await usual.call("set_garbage_closure", days="12/29〜1/3、8/13〜15", effect="shift")
    assert await dates_of(usual, "燃えないゴミ", *january) == ["01-08", "01-22"]
    assert await dates_of(usual, "紙", *january) == ["01-15", "01-29"]
    assert await dates_of(usual, "プラ", *january) == [
        "01-08",
        "01-15",
        "01-22",
        "01-29",
    ]
    assert await dates_of(usual, "紙", "2027-08-01", "2027-08-31") == ["08-27"]
    preview = await usual.call(
        "preview_garbage_rule", rule="第1金", start=january[0], end=january[1]
    )
    assert preview == {"rule": "第1金", "dates": ["2027-01-01"]}


async def test_closure_in_the_options(usual):
    form = await usual.set_options(garbage={"garbage_closure": "年末年始"})
    assert form["errors"] == {"base": "garbage_closure"}
    await usual.set_options(garbage={"garbage_closure": "12月29日から1月4日まで"})
    assert await days(usual, "2026-12-29", "2027-01-04") == {}


async def test_other_countries_have_their_holidays_and_no_closure(home):
    await home.call("set_garbage", name="Trash", rule="Thursday except holidays")
    await home.call("set_garbage", name="Glass", rule="Saturday")
    await home.hass.config.async_update(country="US")
    await home.settle()
    assert await days(home, "2027-01-02") == {"2027-01-02": ["Glass"]}
    assert await days(home, "2027-02-11") == {"2027-02-11": ["Trash"]}
    assert await days(home, "2027-11-25") == {}


async def test_editing_in_the_calendar(usual):
    calendar = usual.hass.data["calendar"].get_entity(CALENDAR)
    first = calendar.event

    def event(offset, **more):
        start = first.start + timedelta(offset)
        return {
            "summary": "びん",
            "dtstart": start,
            "dtend": start + timedelta(1),
            **more,
        }

    await calendar.async_update_event(first.uid, event(3))
    await calendar.async_delete_event(first.uid.replace("01-13", "01-27"))
    created = {
        "entity_id": CALENDAR,
        "summary": "びん・缶",
        "start_date": "2027-01-30",
        "end_date": "2027-01-31",
    }
    await usual.hass.services.async_call("calendar", "create_event", created, True)
    for refused in (
        calendar.async_create_event(**event(1, rrule="FREQ=WEEKLY")),
        calendar.async_update_event(first.uid, event(1, summary="燃えるゴミ")),
        calendar.async_delete_event("nothing"),
    ):
        with pytest.raises(ServiceValidationError):
            await refused
    assert await dates_of(usual, "びん・缶", "2027-01-01", "2027-01-31") == [
        "01-16",
        "01-30",
    ]


async def test_dates_never_run_out_quietly(home):
    await home.call("set_garbage", name="粗大", rule="2027年1月20日、2月17日")
    assert "garbage_running_out" not in home.repairs
    await home.wait_until("2027-01-18 00:00")
    assert (
        home.repairs["garbage_running_out"].translation_placeholders["names"]
        == "粗大 (2027-02-17)"
    )
    await home.wait_until("2027-02-18 00:00")
    assert {"garbage_run_out", "garbage_running_out"} & home.repairs.keys() == {
        "garbage_run_out"
    }
    assert home.hass.states.get(TODAY).state == "unknown"
    answer = await home.call("get_garbage", start="2027-02-17", end="2027-02-28")
    assert answer["unknown"] == [
        {"name": "粗大", "start": "2027-02-18", "end": "2027-02-28"}
    ]
    await home.call("set_garbage", name="粗大", rule="第3水")
    assert "garbage_run_out" not in home.repairs


async def test_one_damaged_rule_leaves_the_others(usual):
    data = MappingProxyType({"name": "紙", "rule": "第9???"})
    damaged = ConfigSubentry(
        data=data, subentry_type="garbage", title="紙", unique_id=None
    )
    usual.hass.config_entries.async_add_subentry(usual.entry, damaged)
    await usual.restart()
    assert usual.repairs["damaged_settings"].translation_placeholders["name"] == "紙"
    assert len(await rules(usual)) == 3
    await usual.call("set_garbage", name="紙", rule="火")
    assert "damaged_settings" not in usual.repairs
