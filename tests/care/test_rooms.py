"""Cold and heat in her room reach her, and then her family."""

from devkit.standins.moe import Moe
from devkit.standins.open_meteo import OpenMeteo, Sky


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
    daughter.calls.clear()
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
    async with OpenMeteo(Sky(-4)) as meteo, Moe() as moe:
        await home.set_options(greeting={"open_meteo_url": meteo.url})
        addresses = {"open_meteo_url": meteo.url, "ministry_url": moe.url}
        await home.add("heat", advanced=addresses)
        assert "水道管" in str(await home.call("get_day"))
        await home.wait(hours=12, step=1800)
        meteo.weather = Sky(-3.9)
        await home.wait(hours=24, step=3600)
    assert [each for each in mother.texts if "水道管" in each] == [
        "自宅では、明日の朝までに-4℃まで下がる予報です。水道管の凍結に備えてください。"
    ]


async def test_with_nobody_looked_after_everyone_hears(unwatched, mother, daughter):
    await unwatched.add_room()
    await unwatched.stay(6, hours=9)
    assert ["続いて" in each for each in mother.texts] == [False, True]
    assert daughter.texts == mother.texts


async def test_she_asks_whether_it_is_cold(home, flat, mother, tell):
    async with OpenMeteo() as meteo:
        await home.set_options(greeting={"open_meteo_url": meteo.url})
        await flat.add_room()
        assert await tell(mother, "寒い？") == "居間の温度は20.0℃です。"
        await flat.air(12)
        for words in ("居間は寒い？", "今寒いですか", "部屋寒くない？"):
            assert await tell(mother, words) == "居間の温度は12.0℃です。", words
        assert await tell(mother, "寒いね") is None


async def test_the_day_tells_of_a_chilly_room(home, flat):
    async with OpenMeteo() as meteo:
        await home.set_options(greeting={"open_meteo_url": meteo.url})
        await flat.add_room()
        assert "居間" not in str(await home.call("get_day"))
        await flat.air(12)
        assert "居間の温度は12.0℃です。" in str(await home.call("get_day"))
