"""Cold and heat in her room reach her, and then her family."""

from unittest.mock import patch

from custom_components.companion.runtime.forecast import ForecastError
from custom_components.companion.sources.weather.forecasts import SharedForecasts


async def test_a_chilly_room_gets_one_line_a_day(home, flat, mother, daughter, tell):
    await flat.add_room()
    await flat.stay(14, hours=12)
    await home.restart()
    await flat.stay(14, hours=6)
    assert len(mother.texts) == 1
    await flat.stay(14, hours=3)
    assert (
        mother.texts
        == ["居間の温度が14.0℃です。暖房をつけて、暖かくしてください。"] * 2
    )
    assert daughter.texts == []
    assert await tell(mother, "居間の暑さ指数は？") == "居間の温度は14.0℃です。"


async def test_a_bitter_room_goes_to_the_family_unanswered(flat, mother, daughter):
    await flat.add_room()
    await flat.stay(6, hours=6)
    assert (len(mother.texts), len(daughter.texts)) == (2, 1)
    assert "返事がありません" in daughter.texts[0]
    await flat.air(13)
    assert daughter.texts[1:] == ["居間の温度は、13.0℃まで上がりました。"]


async def test_hours_under_ten_are_told_though_she_answers(
    flat, mother, daughter, tell
):
    await flat.add_room()
    await flat.air(6)
    await tell(mother, "はい")
    await flat.stay(6, hours=30)
    await flat.air(13)
    assert daughter.texts == [
        "居間の寒さが12:00から続いていて、15:00の温度は6.0℃です。暖房を確かめてください。",
        "居間の温度は、13.0℃まで上がりました。",
    ]


async def test_an_empty_or_excused_room_may_be_cold(home, flat, mother, daughter):
    await flat.add_room("納戸", cold=False)
    await flat.stay(6, hours=4)
    await home.call("set_away", until="2027-01-14", person="お母さん")
    await flat.add_room()
    await flat.stay(6, hours=4)
    assert (mother.texts, daughter.texts) == ([], [])


async def test_a_changing_room_speaks_only_before_the_bath(flat, mother, daughter):
    await flat.add_room("脱衣所", bath_time="20:00:00")
    await flat.stay(9, hours=7)
    assert mother.texts == []
    await flat.stay(9, hours=3)
    assert mother.texts == [
        "脱衣所の温度が9.0℃です。お風呂の前に、脱衣所と浴室を暖めてください。"
    ]
    assert daughter.texts == []


async def test_heat_goes_to_the_family_unanswered(home, flat, mother, daughter):
    await flat.add_room()
    await flat.air(32, 65)
    assert (len(mother.texts), daughter.texts) == (1, [])
    await home.wait(hours=1, step=1800)
    assert "返事がありません" in daughter.texts[0]
    assert "厳重警戒" in daughter.texts[0]


async def test_one_evening_line_for_the_pipes(home, mother):
    down = ForecastError("incomplete", "incomplete")
    with (
        patch.object(SharedForecasts, "async_fetch", side_effect=down),
        patch.object(SharedForecasts, "async_night_low", return_value=-4.0) as low,
    ):
        await home.add("heat")
        await home.wait(hours=12, step=1800)
        low.return_value = -3.9
        await home.wait(hours=24, step=1800)
    assert [each for each in mother.texts if "水道管" in each] == [
        "自宅では、明日の朝までに-4℃まで下がる予報です。水道管の凍結に備えてください。"
    ]


async def test_with_nobody_looked_after_everyone_hears(unwatched, mother, daughter):
    await unwatched.add_room()
    await unwatched.stay(6, hours=9)
    assert ["続いて" in each for each in mother.texts] == [False, True]
    assert daughter.texts == mother.texts
