"""A family's talk in a home that has everything set up: gists, asides and dialogue."""

from datetime import time
from pathlib import Path

import pytest

from custom_components.companion.assist.commands import ASSIST_COMMANDS
from devkit.standins.jma import NAGOYA, Jma
from devkit.standins.moe import Moe
from devkit.standins.open_meteo import OpenMeteo
from tests.answers.conftest import _person_with_phone, tell
from tests.briefings.conftest import Calendar
from tests.care.conftest import SENSORS as SIGNS
from tests.heat.weather import SENSORS

__all__ = ["tell"]

RULES = {
    "燃えるゴミ": "毎週火・金",
    "プラ": "毎週水",
    "燃えないゴミ": "第1・3木",
    "びん・缶": "第2・4木",
    "ペットボトル": "第2・4木",
    "古紙": "第2・4土",
}
PEOPLE = {
    "mum": ("ママ", "お母さん", "mom"),
    "dad": ("パパ", "お父さん", "dad"),
    "taro": ("太郎", "Taro"),
    "hanako": ("花子", "Hanako"),
}
# What is said, in turn, and a part of the last answer.
TALKS = """
明日のゴミは？ > じゃあ明後日は？ > 1月14日木曜日は「びん・缶」
金曜はゴミ何だっけ > 土曜は？ > その次の日は？ > 1月17日日曜日のゴミ収集はありません
what's being collected on Thursday > what about Friday > Friday, January 15 is
明日の予定は？ > ゴミは？ > 「プラ」の日
プラはいつ？ > その次は？ > その次は1月20日
パパ家にいる？ > ママは？ > ママは家にいます
今日傘いる？ > 明日の午後は？ > 明日の12時から19時
明日は遠足なんだけど、傘いるかな > 明日の午前6時から
生ゴミ臭いから早く出したいんだけど、いつ？ > ふつうは「燃えるゴミ」です
アマゾンの段ボール邪魔なんだけど、いつ捨てられる？ > 次の「古紙」は1月23日
年明けの燃えるゴミはいつから？ > 年明け最初の収集は、2028年1月4日
台風こっち来るの？ > 台風の進路は、ここではわかりません
ばあばの部屋寒すぎない？ > おばあちゃんの部屋の温度は22.0℃
今朝おばあちゃん何時に起きた？ > 今日の動きの記録はありません
今週の金曜は休みだって > はい > 金曜のゴミは？ > 収集はありません
さっきのキャンセル > 金曜のゴミは？ > 「燃えるゴミ」の日
燃えないゴミの登録消して > あ、今のなし > 不燃っていつ？ > 1月21日
ゴミの曜日変えたいんだけど > プラ > 木曜 > 「プラ」を毎週木曜日に変更しました
やっぱり取り消して > プラはいつ？ > 1月13日
ゴミの通知の時間変えたい > 朝 > 6時半 > 午前6時30分です
さっきのキャンセル > ゴミの通知は何時？ > 午前7時です
今朝のゴミ、誰か出しといてくれたの？ > まだ出したと聞いていません
パパがゴミ出してくれたよ > ゴミ出てる？ > パパが12:00に出しました
ごめん、今のなし > まだ出していないことにしました
太郎は合宿があるので、金曜まで留守です > ということですか？
20日まで留守にします > さっきの取り消して > 留守はいつまで？ > 予定はありません
明日のゴミ出し、花子と代わって > さっきのやっぱなし > 太郎の番です
お風呂掃除は太郎と花子で毎日交代 > 声では変えられません
ゴミ出しは月曜がパパで金曜がママ > 声では変えられません
明日何ゴミ？ > 傘いる？ > 今日の12時から
資源ごみ、木曜は休みだって > はい > 「びん・缶」と「ペットボトル」は、休みにしました
"""


@pytest.fixture
async def mum(home, bridge):
    """The mother's phone. The robot is with the grandmother."""
    states, phones = home.hass.states, {}
    for name, rule in RULES.items():
        await home.call("set_garbage", 0, name=name, rule=rule)
    grandma = {"aliases": ["grandma", "ばあば"], "recipients": ["robot"]}
    await home.call("set_person", name="おばあちゃん", **grandma)
    for login, (name, *aliases) in PEOPLE.items():
        phones[login] = await _person_with_phone(home, name, login)
        await home.call("set_person", 0, name=name, aliases=aliases)
    calendar = Calendar("school")
    for title in ("歯医者", "授業参観", "サッカー", "ピアノ"):
        calendar.add(title, "2027-01-20 10:00")
    await home.hass.data["calendar"].async_add_entities([calendar])
    states.async_set("sensor.rh", 50, {"unit_of_measurement": "%"})
    states.async_set("sensor.t", 22, {"unit_of_measurement": "°C"})
    for sensor, (idle, _, attributes) in SIGNS.items():
        states.async_set(sensor, idle, attributes)
    async with OpenMeteo() as meteo, Moe() as moe, Jma() as jma:
        forecast = {"open_meteo_url": meteo.url}
        await home.set_options(calendars=["calendar.school"], greeting=forecast)
        await home.add(
            "heat", name="自宅", advanced=forecast | {"ministry_url": moe.url}
        )
        for name in ("寝室", "リビング", "おばあちゃんの部屋"):
            await home.add("heat_room", name=name, **SENSORS)
        await home.add("weather_warnings", area=NAGOYA, advanced={"jma_url": jma.url})
        ids = {x.title: x.subentry_id for x in home.entry.subentries.values()}
        watch = {"person": ids["おばあちゃん"], "tell": [ids["ママ"]]}
        await home.add("care", sensors=list(SIGNS), **watch)
        await home.call("set_rota", name="ゴミ出し", people=["パパ", "太郎"])
        await home.call("set_reminder", message="お風呂掃除", cron="0 18 * * *")
        await home.call("set_rota", name="お風呂", people=["太郎", "花子"])
        yield phones["mum"]


async def test_each_sentence_reaches_its_ability(home, mum, tell):
    await tell(mum, "おはよう")
    ask = {"recipients": ["おばあちゃん"], "confirm": {"minutes": 30}}
    await home.call("say", message="朝の薬の時間です", **ask)
    commands, wrong = home.entry.runtime_data[ASSIST_COMMANDS], []
    for line in (
        Path(__file__).with_name("family_talk.txt").read_text().splitlines()[1:]
    ):
        expected, _, sentences = line.partition(": ")
        for sentence in sentences.split(" | "):
            understood = commands.understand(sentence)
            name = understood[0].ability.__name__ if understood else "not ours"
            if name.removeprefix("async_") != expected:
                wrong.append((sentence, name))
    assert not wrong, "\n".join(map(str, wrong))


async def test_talks(mum, tell):
    wrong = []
    for line in TALKS.strip().splitlines():
        *sentences, expected = line.split(" > ")
        answers = [await tell(mum, each) for each in sentences]
        if expected not in (answers[-1] or ""):
            wrong.append((line, answers))
    assert not wrong


async def test_what_another_has_changed_since_is_not_undone(home, bridge, tell):
    await tell(bridge, "プラは毎週水曜")
    await home.call("set_garbage", name="プラ", rule="毎週木")
    assert "取り消していません" in await tell(bridge, "さっきのキャンセル")
    assert "木曜日" in await tell(bridge, "プラはいつ？")


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("夜10時から朝6時までは毎日静かにしててね", "22時から午前6時まで静かに"),
        ("毎晩8時半から寝かしつけなので朝6時まではおしゃべり禁止", "20時30分から"),
        ("夜間は通知しない設定にしたいです。21時半〜翌6時半", "午前6時30分まで静かに"),
        ("Quiet hours from 9 to 6:30 every night, please", "9:00 PM to 6:30 AM"),
        ("夜の九時過ぎたら喋らんでくれ、毎晩な > 6時", "毎日21時から午前6時"),
        ("毎晩10時から6時まで静かにして > やっぱ7時まで", "22時から午前7時"),
        ("夜は毎日静かにしてね > 10時から6時まで", "毎日22時から午前6時"),
        ("毎日1時から3時はお昼寝だから静かにして", "13時から15時までに変えて"),
        ("土日は朝9時まで静かにして", "何も変えていません"),
        ("毎日うるさいなあ、1時間黙ってて", "今日の13時まで"),
        ("今夜は10時から朝6時まで静かにして", "今日の22時から明日"),
    ],
)
async def test_quiet_every_night_or_once(bridge, tell, said, answer):
    assert answer in [await tell(bridge, each) for each in said.split(" > ")][-1]


async def test_quiet_hours(home, bridge, tell, say):
    def hours():
        recipients = home.entry.runtime_data.desk.recipients
        return recipients[bridge.subentry.subentry_id].policy.quiet_hours

    assert "いいですか？" in await tell(bridge, "夜10時から朝6時までは静かにして")
    assert "毎日22時から" in await tell(bridge, "はい")
    await home.wait(seconds=10)
    assert hours() == (time(22), time(6))
    assert "22時から" in await tell(bridge, "静かにする時間って何時から？")
    await tell(bridge, "さっきのキャンセル")
    await home.wait(seconds=10)
    assert hours() == (time(23), time(7))
    assert "何時まで" in await say("毎晩9時以降は話しかけないで", "talk")
    assert "毎日21時から" in await say("6時半", "talk")
    assert hours() == (time(21), time(6, 30))
    always = "夜8時から朝5時までは、いつも声を出さないようにしてほしいんだけど"
    assert "毎日20時から" in await say(always, "talk")
    await say("はい", "talk")
    assert hours() == (time(20), time(5))


async def test_only_a_dose_that_was_taken_is_confirmed(home, bridge, tell):
    await home.call("say", message="薬の時間です", confirm={"minutes": 30})
    for words in (
        "はいはい、わかりましたよ",
        "うん、ご飯食べてから飲むから",
        "たぶんだけど、飲んだよ",
        "昨日はね、飲んだよ",
        "ちゃんと飲んでますよ",
    ):
        assert "確認しました" not in (await tell(bridge, words) or ""), words
    assert "確認しました" in await tell(bridge, "うん")
