"""A call for help reaches the family at once, and the caller hears the truth."""

import pytest

from custom_components.companion.desk.questions import QUESTIONS
from custom_components.companion.recipients.listening import BRIDGE_EARS
from custom_components.companion.runtime.protocols import COMMANDS
from custom_components.companion.text.calls import is_call_for_help
from devkit.standins.bridge import Bridge
from homeassistant.components import conversation
from homeassistant.core import Context

CALL_119 = "緊急のときは、119番に電話してください。"
CALLS = """助けて たすけてー！ ﾀｽｹﾃ 誰か助けて 助けて助けて 転んだ 転んじゃった
お風呂で転んで動けない 具合が悪い なんだか具合が悪いの 気分がすごく悪い 胸が苦しい
あたまが痛い 救急車を呼んで 起き上がれない 階段から落ちた 大丈夫じゃない 転んだ、助けて
足をひねって歩けないから助けて ロボホン、助けて Help! 息ができない
熱中症かも、救急車呼んで 体の調子が悪い 熱中症かもしれない、助けて
花子助けて 具合悪いから来て 足をくじいた
腰が痛くて起きられない 雪かきしてて転んだ 洗濯物を干してたら転んじゃった
お風呂から出られない
布団から起きれない 右手がしびれる ろれつが回らない 足に力が入らない 餅が喉に詰まった
ふらふらする 倒れそう 吐いちゃった 息苦しい 動悸がする 胸が締め付けられる
火事だ 早く来て
一人で立てないの ぎっくり腰で動けない あのね、ころんじゃったのよ 熱があってしんどい
トイレで倒れたまま動けない 包丁で切って血が止まらない お医者さん呼んで 頭をぶつけた
転んでしもうた 頭が割れるように痛い 転んだから花子に連絡して
左半分が動かない 助けて花子 誰か呼んで頂戴 救急車呼んで下さい 胸が苦しいの誰か呼んで頂戴
誰か来てくれませんか"""
OTHERS = """宿題を助けて 宿題、助けて 宿題がわからないから助けて 助けてくれてありがとう
助かった 転んでない 転ばないようにね 孫が転んだ テレビの具合が悪い 具合は悪くない 大丈夫
パパに具合が悪いって伝えて 転んだらどうすればいい 電気をつけて 料理を助けて
孫が公園で転んだ 忙しくて動けない 食べすぎて動けない 去年駅で転んだ
耳が痛い話だ 生活が苦しい
台風で木が倒れた 火事のニュースを教えて 明日起きられないから7時に起こして
腰はもう痛くない
ふらふらしない 明日の予定を立てて 泥棒に気をつけて 春が早く来てほしい
ヘルプ 早く来てね 花瓶が風で倒れた 助けてもらった
胸が苦しいときはどうする 胸が苦しいってパパに伝えて"""


@pytest.mark.parametrize(
    "words", [*CALLS.split(), "個客 胸が痛い", "I've fallen and I can't get up"]
)
def test_calls(words):
    assert is_call_for_help(words)


@pytest.mark.parametrize(
    "words",
    [
        *OTHERS.split(),
        "help me with dinner",
        "あ" * 47 + "x",
    ],
)
def test_what_is_no_call(words):
    assert not is_call_for_help(words)


async def test_she_hears_that_it_went_and_who_answered(
    home, flat, mother, daughter, son, tell
):
    await tell(mother, "見守りを止めて")
    assert (
        await tell(mother, "転んだ")
        == f"花子に知らせています。届いたらお伝えします。{CALL_119}"
    )
    assert "花子に知らせを送りました" in await tell(mother, "転んだ")
    assert daughter.texts[1:] == [
        "お母さんが12:00に「転んだ」と言っています。すぐに連絡してください。"
    ]
    assert "urgent" in [each["level"] for each in await home.history()]
    await home.restart()
    assert await tell(daughter, "はい") == "確認したことをお母さんに伝えます。"
    await home.wait(hours=1, step=300)
    assert mother.texts == [
        f"花子に知らせを送りました。返事はまだありません。{CALL_119}",
        f"花子が知らせを確認しました。{CALL_119}",
    ]
    assert (len(daughter.texts), son.texts) == (2, [])


async def test_she_hears_that_nobody_answers(home, flat, mother, daughter, tell):
    await tell(mother, "助けて")
    await home.wait(hours=1, step=300)
    assert len(daughter.texts) == 3
    assert mother.texts[1:] == [f"花子からは、まだ返事がありません。{CALL_119}"]


async def test_she_hears_that_it_did_not_arrive(home, flat, mother, tell):
    home.hass.services.async_remove("notify", "mobile_app_hanako")
    await tell(mother, "助けて")
    await home.wait(minutes=3, step=60)
    assert mother.texts == [f"花子への知らせは、まだ届いていません。{CALL_119}"]


async def test_with_nobody_to_tell_she_is_told_so(home):
    commands = home.entry.runtime_data[COMMANDS]
    answer = await commands.async_answer("助けて", "ja", None, may_act=False)
    assert answer.endswith(f"誰にも連絡できていません。{CALL_119}")


async def test_with_no_watch_the_others_are_told_until_one_answers(
    home, unwatched, mother, daughter, son, tell
):
    answer = await tell(mother, "胸が苦しいの、誰か呼んで頂戴")
    assert answer == f"花子と太郎に知らせています。届いたらお伝えします。{CALL_119}"
    assert "知らせを送りました" in await tell(mother, "胸が苦しいの、誰か呼んで頂戴")
    assert daughter.texts == [
        "お母さんが12:00に「胸が苦しいの、誰か呼んで頂戴」と言っています。"
        "すぐに連絡してください。"
    ]
    assert "urgent" in [each["level"] for each in await home.history()]

    await home.restart()
    await home.wait(minutes=6, step=60)
    assert await tell(son, "はい") == "確認したことをお母さんに伝えます。"
    await home.restart()
    await home.wait(hours=1, step=300)

    assert (len(daughter.texts), len(son.texts)) == (2, 2)
    assert "返事はまだありません" in mother.texts[0]
    assert mother.texts[1:] == [f"太郎が知らせを確認しました。{CALL_119}"]


async def test_with_no_watch_she_hears_of_no_answer_and_of_a_late_one(
    home, unwatched, mother, daughter, tell
):
    await home.wait_until("2027-01-13 02:00")
    await tell(mother, "助けて")
    await home.wait(minutes=30, step=300)
    assert len(daughter.texts) == 3
    assert mother.texts[1:] == [f"花子からは、まだ返事がありません。{CALL_119}"]

    await home.restart()
    daughter.press("OK")
    await home.settle()
    assert "が知らせを確認しました" in mother.texts[2]


async def test_with_no_watch_she_hears_that_it_did_not_arrive(
    home, unwatched, mother, tell
):
    home.hass.services.async_remove("notify", "mobile_app_hanako")
    await tell(mother, "助けて")
    await home.wait(minutes=3, step=60)
    assert mother.texts == [f"花子への知らせは、まだ届いていません。{CALL_119}"]


async def test_a_call_that_is_taken_back_is_not_repeated(
    home, unwatched, mother, daughter, tell
):
    await tell(mother, "助けて")
    await tell(mother, "ごめん、大丈夫だった")
    await home.wait(minutes=30, step=300)
    assert len(daughter.texts) == 2
    assert daughter.texts[1].startswith("さきほどの「助けて」の続きです。")
    assert len(mother.texts) == 1


async def test_with_no_people_a_call_goes_to_the_familys_chat(home, bridge, line, tell):
    assert (await tell(bridge, "助けて")).startswith("familyに知らせています。")
    await home.wait(minutes=6, step=60)
    assert ["「助けて」" in each for each in line.texts] == [True, True]


async def test_no_word_is_promised_where_none_can_come(home, unwatched, daughter):
    commands = home.entry.runtime_data[COMMANDS]
    answer = await commands.async_answer("助けて", "ja", None, may_act=False)
    assert answer == f"お母さんと花子に知らせています。{CALL_119}"
    await home.settle()
    await home.wait(minutes=30, step=300)
    assert len(daughter.texts) == 3
    assert len(await home.history()) == 3


@pytest.mark.parametrize(("reply", "told"), [("はい", 1), ("いいえ", 0)])
async def test_with_no_watch_a_complaint_waits_for_a_yes(
    unwatched, mother, daughter, tell, reply, told
):
    answer = await tell(mother, "頭が痛い")
    assert answer == f"{CALL_119}まだ誰にも連絡していません。花子に知らせますか？"
    assert daughter.texts == []
    await tell(mother, reply)
    assert len(daughter.texts) == told


@pytest.mark.parametrize(
    "words",
    [
        "なんだか、個客サイネー。煙も出てるよ。",
        "昨日から変なの。煙が出てる",
        "焦げくさい、なんで？",
    ],
)
async def test_a_danger_is_answered_whatever_stands_beside_it(mother, tell, words):
    assert "119番" in await tell(mother, words)


async def test_a_login_with_no_rights_can_call(home, flat, daughter):
    user = await home.hass.auth.async_create_user("mother", group_ids=[])
    user.is_owner = False
    home.hass.states.async_set("person.mother", "home", {"user_id": user.id})
    await home.call("set_person", name="お母さん", presence="person.mother")
    await conversation.async_converse(
        home.hass, "具合が悪い", None, Context(user_id=user.id), "ja"
    )
    await home.settle()
    assert "「具合が悪い」" in daughter.texts[0]


async def test_a_call_is_not_taken_for_all_is_well(home, flat):
    await home.wait(hours=8)
    (asked, *_) = await home.history()
    assert (
        await home.entry.runtime_data[QUESTIONS].async_hear(asked["id"], "助けて")
        is None
    )
    assert flat.state == "asking"


@pytest.mark.parametrize("words", ["助けて", "転んで動けない"])
async def test_the_robot_passes_on_a_call_that_follows_a_question(
    home, flat, mother, daughter, words
):
    await home.wait(hours=8)
    (ear,) = home.entry.runtime_data.all(BRIDGE_EARS)
    assert CALL_119 in await ear.async_hear(words, (await home.history())[0]["id"])
    await home.settle()
    assert f"「{words}」" in daughter.texts[0]


async def test_a_call_after_a_silence_is_no_all_clear(
    home, flat, mother, daughter, tell
):
    await home.wait(hours=9, step=1800)
    await tell(mother, "動けない")
    await home.wait(minutes=2, step=60)
    assert ["「動けない」" in each for each in daughter.texts] == [False, True]


async def test_a_call_on_a_shared_recipient(home, flat, daughter, son, tell):
    async with Bridge() as hall:
        hall.subentry = await home.add("bridge", name="廊下", url=hall.url)
        assert (await tell(son, "具合が悪い")).endswith("に知らせますか？")
        assert (await tell(hall, "助けて")).startswith("花子に知らせています")
        assert daughter.texts == [
            "12:00に廊下で、誰かが「助けて」と言っています。お母さんかもしれません。"
            "すぐに連絡してください。"
        ]
        await home.restart()
        await tell(daughter, "はい")
        await home.wait(minutes=2, step=60)
        assert hall.texts[-1].startswith("花子が知らせを確認しました")


async def reply(home, words):
    """Answer the latest question through the robot."""
    (ear,) = home.entry.runtime_data.all(BRIDGE_EARS)
    said = await ear.async_hear(words, (await home.history())[0]["id"])
    await home.settle()
    return said


@pytest.mark.parametrize(
    ("words", "stirs"), [("ゆうべから何も食べられなくてね", True), ("いいえ", False)]
)
async def test_a_doubtful_reply_is_passed_on(
    home, flat, daughter, tell, mother, words, stirs
):
    await home.wait(hours=8)
    if stirs:
        await flat.use()
    assert await reply(home, words) == f"お返事を、そのまま花子に伝えます。{CALL_119}"
    await tell(mother, "相撲が始まったわ")
    await home.wait(hours=2, step=1800)
    assert daughter.texts == [
        f"お母さんに声をかけたところ、20:00に「{words}」と返事がありました。"
        "様子を聞いてみてください。"
    ]
    assert flat.state == "watching"


async def test_a_late_complaint_is_no_all_clear(home, flat, mother, daughter, tell):
    await home.wait(hours=11, step=1800)
    await tell(mother, "風邪で寝込んでるの")
    await home.wait(minutes=2, step=60)
    assert ["「風邪で" in each for each in daughter.texts] == [False, True]


async def test_a_complaint_in_a_cold_room_is_passed_on(home, flat, daughter):
    await flat.add_room()
    await flat.air(6)
    await reply(home, "灯油が切れちゃって")
    await home.wait(hours=2, step=1800)
    assert ["「灯油が" in each for each in daughter.texts] == [True]


async def test_a_plain_all_is_well_troubles_nobody(home, flat, mother, daughter, tell):
    await home.wait(hours=8)
    assert "ありがとう" in await reply(home, "はいはい、元気ですよ。ありがとうね")
    await tell(mother, "相撲が始まったわ")
    await home.wait(hours=2, step=1800)
    assert daughter.texts == []


@pytest.fixture
async def robot(home, flat, hass_client_no_auth):
    """Her RoBoHoN has just said the check, and listens."""
    await home.wait(hours=7, minutes=59)
    token = (await home.add("mailbox", name="ロボホン")).data["token"]
    await home.call("set_person", name="お母さん", recipients=["ロボホン"])
    client = await hass_client_no_auth()

    async def post(path="mailbox/robrick", **request):
        headers = {"X-Companion-Token": token}
        response = await client.post(
            f"/api/companion/{path}", headers=headers, **request
        )
        await home.settle()
        return await response.json()

    await home.wait(minutes=1)
    post.asked = (await post(data="listens=1&ack="))["id"]
    assert (await post(data=f"listens=1&ack={post.asked}"))["listen"]
    return post


async def test_a_call_sent_as_the_words_of_an_answer(robot, daughter):
    said = await robot("words", json={"words": "助けて", "notice": robot.asked})
    assert said["text"].startswith("花子に知らせています")
    assert ["「助けて」" in each for each in daughter.texts] == [True]


async def test_a_robot_that_never_stops_listening(home, flat, robot, daughter):
    await flat.use()
    await home.wait(minutes=29)
    assert daughter.texts == []
    await home.wait(minutes=1)
    await home.restart()
    await home.wait(minutes=20, step=600)
    assert ["20:00に声をかけたあと止まって" in x for x in daughter.texts] == [True]
    await robot(data="listens=1&ack=")
    await home.wait(minutes=1)
    assert "また" in daughter.texts[1]


async def test_a_program_that_ends_is_no_stall(home, flat, robot, daughter):
    await robot("words", json={"words": "おはよう", "notice": robot.asked})
    await home.wait(hours=1, step=1800)
    assert daughter.texts == []


async def test_her_silence_goes_to_those_of_her_watch_and_so_does_a_late_no(
    home, flat, mother, daughter, son, tell
):
    assert (await tell(mother, "なんか言葉が出てこない")).endswith(
        "花子に知らせますか？"
    )
    await home.wait(seconds=65)
    assert "続けて知らせます" in await tell(mother, "いいえ")
    assert ["返事がありませんでした" in each for each in daughter.texts] == [
        True,
        False,
    ]
    assert son.texts == []


async def test_where_she_is_follows_a_call_and_ends_no_repeat(
    home, unwatched, mother, daughter, tell
):
    await tell(mother, "助けて")
    await tell(mother, "洗面所にいる")
    await home.wait(minutes=30, step=300)
    assert ["洗面所" in each for each in daughter.texts] == [False, True, False, False]
