"""An absence pauses what is routine, and ends by itself."""

import pytest

from homeassistant.exceptions import ServiceValidationError


@pytest.fixture(autouse=True)
async def garbage(home):
    await home.add("garbage", name="可燃ごみ", rule="毎週月・火・水・木・金")


async def test_the_household_is_away_through_the_last_day(home, family):
    await home.call("set_away", until="13日")
    await home.restart()
    await home.wait_until("2027-01-13 07:30")
    await home.call("announce_garbage", day="today")
    assert family.heard == {}
    assert home.state("binary_sensor", "away").state == "on"
    await home.call("say", message="漏水")
    assert len(family.heard) == 3
    await home.wait_until("2027-01-14 07:30")
    assert home.state("binary_sensor", "away").state == "off"
    await home.call("announce_garbage", day="today")
    assert "可燃ごみ" in family.got["dad"][-1]


async def test_the_eve_of_the_first_day_back_is_told(home, family):
    await home.call("set_away", until="2027-01-12")
    await home.call("announce_garbage", day="tomorrow")
    assert len(family.heard) == 3


async def test_one_person_is_away(home, family):
    await home.call("set_away", until="2027/1/20", person="夫")
    await home.call("announce_garbage", day="tomorrow")
    assert set(family.heard) == {"mum", "robot"}


async def test_a_later_trip_leaves_the_present_one(home):
    await home.call("set_away", until="明日")
    await home.call("set_away", start="2027-02-01", until="2027-02-03")
    assert home.state("binary_sensor", "away").state == "on"
    await home.call("end_away")
    away = home.state("binary_sensor", "away")
    assert (away.state, away.attributes["start"]) == ("off", "2027-02-01")


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"until": "2027-01-11"}, "away_past"),
        ({"until": "2029-01-11"}, "away_too_far"),
        ({"until": "2027-01-14", "start": "2027-01-15"}, "away_backwards"),
        ({"until": "2027-02-30"}, "invalid_field"),
        ({"until": ""}, "invalid_field"),
        ({"until": "明日", "person": "パパ"}, "no_people"),
    ],
)
async def test_bad_absences_are_refused(home, fields, key):
    with pytest.raises(ServiceValidationError) as err:
        await home.call("set_away", **fields)
    assert err.value.translation_key == key


async def test_only_the_households_repeating_reminders_pause(home, family):
    await home.call("set_reminder", message="水やり", cron="0 18 * * *")
    await home.call(
        "set_reminder", message="薬", cron="0 18 * * *", recipients=["ママ"]
    )
    await home.call("set_away", until="20日")
    await home.wait_until("2027-01-12 18:00")
    assert list(family.heard) == ["mum"]
    assert "水やり" not in str(family.heard)


async def test_that_garbage_days_run_out_reaches_those_not_there(home, family):
    await home.call("set_person", name="パパ", lives_elsewhere=True)
    await home.call("set_garbage", name="古紙", rule="毎週水曜 2027-01-18まで")
    await home.call("set_away", until="20日")
    await home.wait_until("2027-01-12 18:00")
    for phone in ("dad", "mum"):
        assert sum("までしかわかりません" in x for x in family.got[phone]) == 1


async def test_who_lives_elsewhere_is_spared_the_daily_round(home, family):
    dad = {"name": "パパ", "recipients": [family.phones["dad"].subentry_id]}
    dad["lives_elsewhere"] = True
    await home.flow("person", dad, reconfigure=family.person("パパ"))
    await home.call("set_reminder", message="体操", cron="0 15 * * *")
    await home.call(
        "set_reminder", message="電話", cron="0 15 * * *", recipients="パパ"
    )
    await home.restart()
    await home.wait_until("2027-01-12 15:00")
    await home.call("announce_garbage", day="tomorrow")
    await home.call("say", message="漏水")
    assert family.got["dad"] == ["リマインダーです。電話", "漏水"]
    assert len(family.got["mum"]) == 3

    await home.call("set_person", name="パパ", lives_elsewhere=False)
    await home.wait_until("2027-01-13 07:30")
    await home.call("announce_garbage", day="today")
    assert "可燃ごみ" in family.got["dad"][-1]
