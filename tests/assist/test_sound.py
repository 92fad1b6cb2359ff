"""Sentences as a recogniser writes them."""

import json

import pytest

from custom_components.companion.runtime.protocols import COMMANDS
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import intent

from .scoring import Stage, verdict
from .test_public_cases import expectations

ASKS = "ということですか？"


@pytest.fixture
async def stage(home, bridge):
    await home.add("bridge", name="子ども部屋", url=bridge.url)
    await home.call("set_person", name="花子", recipients=["子ども部屋"])
    await home.call("set_reminder", message="歯医者", at="2027-01-20 10:00")
    return Stage(home)


@pytest.fixture
async def talk(home, say):
    home.hass.states.async_set("stt.whisper", "unknown")
    await home.settle()

    async def speak(text):
        return await say(text, "kitchen")

    return speak


@pytest.mark.parametrize(
    ("heard", "said"),
    [
        ("明日のコミは", "明日のゴミは"),
        ("燃える込みはいつ", "燃えるゴミはいつ"),
        ("目曜日は何ゴミ？", "木曜日は何ゴミ？"),
        ("リマインターなにがある", "リマインダーなにがある"),
        ("明日のスケジュールを願い", "明日のスケジュールお願い"),
        ("不念ゴミって昨日だった 次は", "不燃ゴミって昨日だった？次は？"),
        ("今けに誰がいるの?", "今家に誰がいるの?"),
        ("明日の朝って何かお知らせなる", "明日の朝って何かお知らせ鳴る？"),
        ("明日の朝って何かお知らせある", "明日の朝って何かお知らせある？"),
        ("配車って何時だっけ", "歯医者って何時だっけ"),
        ("俳写のリマインダーって入れたかな", "歯医者のリマインダーって入れたかな"),
        ("超残ってるディマインターある", "今日残ってるリマインダーある？"),
        ("花子から何か連絡あった", "花子から何か連絡あった？"),
        ("花子って今出かけてる", "花子って今出かけてる？"),
        ("今日ずっと雨なの", "今日ずっと雨なの？"),
        ("明日長靴履いていった方がいい", "明日長靴履いていった方がいい？"),
        ("日曜って暇、友達と遊びたいんだけど", "日曜って暇？友達と遊びたいんだけど"),
    ],
)
async def test_a_misheard_question_is_answered(stage, talk, heard, said):
    assert await talk(heard) == await talk(said) is not None


@pytest.mark.parametrize(
    ("heard", "said"),
    [
        ("30分後に選択物をリマエンドして", "30分後に洗濯物をリマインドして"),
        ("毎数月曜の朝7時に水筒って教えて", "毎週月曜の朝7時に水筒って教えて"),
        ("各種土曜の10時に病院って知らせて", "隔週土曜の10時に病院って知らせて"),
        ("毎週目標の5時に塾をリマエンドして", "毎週木曜の5時に塾をリマインドして"),
        (
            "燃えるゴミは毎数火用と金用に変更して",
            "燃えるゴミは毎週火曜と金曜に変更して",
        ),
        ("毎日証後に体操って知らせて", "毎日正午に体操って知らせて"),
        ("歯医者のリマインダーをカンセルして", "歯医者のリマインダーをキャンセルして"),
        ("敗者のリマインダーを消して", "歯医者のリマインダーを消して"),
        ("郵外ゴミは毎週水曜日", "有害ゴミは毎週水曜日"),
        ("歯医者のリマインダーを駆使にして", "歯医者のリマインダーを9時にして"),
        ("7時にハナコに宿題って言って", "7時に花子に宿題って言って"),
        ("明日の朝6時に怒して", "明日の朝6時に起こして"),
        ("廃車のリマエンド取り消して", "歯医者のリマインド取り消して"),
        ("月曜と目曜の9時に体操って言って", "月曜と木曜の9時に体操って言って"),
        ("歯医者のリマインダーを駆示にして", "歯医者のリマインダーを9時にして"),
        ("毎朝8時に血圧を測ってっていて", "毎朝8時に血圧を測ってって言って"),
        ("9時に宿題って花子に行って", "9時に宿題って花子に言って"),
        ("9時に出張の日作りをリマエンド", "9時に出張の荷造りをリマインド"),
        ("金曜の言う方6時に水筒って教えて", "金曜の夕方6時に水筒って教えて"),
        ("浅くて3時に宅配便って教えて", "あさって3時に宅配便って教えて"),
        ("再来数の月曜9時に病院って教えて", "再来週の月曜9時に病院って教えて"),
        ("土曜の充時に病院って知らせて", "土曜の10時に病院って知らせて"),
        ("明日の7時版に水筒って教えて", "明日の7時半に水筒って教えて"),
        ("月曜の7時に上書きって教えて", "月曜の7時に上履きって教えて"),
        ("9時にゲームをしまいって言って", "9時にゲームおしまいって言って"),
        ("16時に毎論ってお知らせして", "16時にアイロンってお知らせして"),
        ("7時に收勤袋ってリマエンドして", "7時に集金袋ってリマインドして"),
        ("7時に邮勤袋ってリマエンドして", "7時に邮勤袋ってリマインドして"),
        ("7時に3月起の準備って教えて", "7時に3学期の準備って教えて"),
        (
            "はい、者さん、1週間伸びたの時間は同じ",
            "歯医者さん、1週間延びたの、時間は同じ？",
        ),
        (
            "僕目曜日修士あるから、水曜の夜8時に修士道具って言って",
            "僕木曜日習字あるから、水曜の夜8時に習字道具って言って",
        ),
        (
            "目標の5時に今年の目標ってリマエンドして",
            "木曜の5時に今年の目標ってリマインドして",
        ),
    ],
)
async def test_a_change_by_a_guess_waits_for_a_yes(stage, talk, heard, said):
    before = await stage.state()
    assert await talk(heard) == f"「{said}」{ASKS}"
    assert await stage.state() == before
    await talk("いいえ")
    await talk("いいえ")
    assert await stage.state() == before

    await talk(heard)
    answer = await talk("はい")
    assert await stage.state() != before, answer


async def test_words_that_only_sound_like_ours_can_still_be_set(stage, talk):
    heard = "毎週目標の7時に塾をリマインドして"
    assert "木曜" in await talk(heard)
    assert await talk("いいえ") == f"「{heard}」{ASKS}"
    assert ASKS not in await talk("はい")


@pytest.mark.parametrize(
    "said",
    [
        "明日の朝7時に目標を確認って教えて",
        "8時に出発って毎朝言って",
        "3時の歯医者の2時間前に歯を磨くようにリマインド",
        "夕方5時にお迎えって声かけて",
        "毎晩9時半に歯みがきって言って",
        "毎日正午に体操って知らせて",
        "明日の8時に銀行に行ってって教えて",
        "23時に夜食って言って",
        "明日10時に障子の貼り替えって教えて",
        "ピアノ明日7時に弾くって言って",
        "毎月1日の朝8時半にお墓参りって教えて",
        "第2土曜の朝8時に夏期講習の申込みって教えて",
    ],
)
async def test_a_message_is_left_as_it_is(stage, talk, said):
    before = await stage.state()
    answer = await talk(said)
    assert ASKS not in answer
    assert await stage.state() != before, answer


@pytest.mark.parametrize(
    "said",
    [
        "金曜までに給食費払わなきゃ。木曜の夜8時に思い出させて",
        "ゴミの日の前の晩に毎回教えてほしいんだけど",
        "3か月後に浄水器のカートリッジ交換をリマインドして",
        "明日5時起き。ゴルフ。頼むわ",
        "薬はまあ飲んだがね",
    ],
)
async def test_no_guess_crosses_a_stop_or_replaces_a_listed_word(stage, talk, said):
    assert ASKS not in (await talk(said) or "")


@pytest.mark.parametrize(
    "said",
    [
        "今日は寒いね",
        "明日は雨だよ",
        "雨が降ってきた",
        "雨が降ってる",
        "まだゴミ出してない",
    ],
)
async def test_a_remark_is_given_no_question_mark(stage, talk, said):
    assert await talk(said) is None


@pytest.mark.parametrize(
    "said",
    [
        "敬老の日のお祝いは何がいい？",
        "電気代が高い",
        "火星の大きさは",
        "バーベキューの煙がすごい",
        "燃えるゴミの袋がもうない",
        "目にゴミが入った",
        "おなかすいて死にそう",
        "花子は小さい頃よう雨の日に熱出してなあ",
    ],
)
async def test_a_word_that_sounds_like_ours_takes_no_sentence(stage, talk, said):
    assert await talk(said) is None


async def test_a_misheard_answer_to_a_question_back(stage, talk):
    await talk("段ボールゴミは毎週")
    assert await talk("目曜日") == f"「木曜日」{ASKS}"
    assert "木曜" in await talk("はい")


@pytest.mark.parametrize(
    ("heard", "said"), [("4G", "4時"), ("11G", "11時"), ("7G半", "7時半")]
)
async def test_an_hour_written_with_a_letter(stage, talk, heard, said):
    assert await talk(heard) is None
    assert "何時" in await talk("クリーニング取りに行くの忘れそうだから、後で教えて")
    assert await talk(heard) == f"「{said}」{ASKS}"
    assert "「クリーニング取りに行く」" in await talk("はい")


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("5時半", "明日の午前5時30分に「お弁当」"),
        ("あ、ごめん、あさって", "の午前6時に「お弁当」"),
        ("さっきのキャンセル", "「お弁当」を取り消しました"),
        ("そのままでいい", "何も変えていません"),
    ],
)
async def test_a_garbled_correction_is_asked_for_again(stage, talk, reply, answer):
    heard = "ああ、ごめん、ご近恋"
    assert await talk(heard) is None
    await talk("明日の朝6時にお弁当ってリマインドして")
    before = await stage.state()
    assert "さっきのままです" in await talk(heard)
    assert await stage.state() == before
    assert answer in await talk(reply)


async def test_an_apology_with_real_words_is_no_correction(stage, talk):
    await talk("明日の朝6時にお弁当ってリマインドして")
    assert await talk("ごめん、電気つけて") is None


async def test_a_name_is_found_among_many(home, stage, talk):
    for number in range(45):
        await home.call("set_reminder", message=f"用事{number}", delay={"days": 30})
    await talk("10分後に休憩って教えて")
    await home.settle()
    assert "1月20日" in await talk("配車って何時だっけ")


async def test_a_long_sentence_that_makes_sense_is_checked_too(stage, talk):
    heard = (
        "忘れると困るから、毎週月曜と目曜の朝9時になったら体操教室に行くって教えてね"
    )
    assert "月曜と木曜" in await talk(heard)


@pytest.mark.parametrize(
    "heard",
    [
        "明日の朝日時に給食袋をリマエンドして",
        "明日の朝7時中5分に水筒って教えて",
        "来週の月曜の朝日時に缶出すって言ってね",
        "明日の朝知事に水筒ってリマインドして",
        "毎週水曜の朝ヒジ半に水筒って知らせて",
        "毎月中5日の9時に家賃って教えて",
        "前月25日の9時に家賃って教えて",
        "確信土曜の10時に病院って知らせて",
    ],
)
async def test_a_lost_time_is_not_guessed(stage, talk, heard):
    before = await stage.state()
    assert "日時が聞き取れませんでした" in await talk(heard)
    await talk("はい")
    assert await stage.state() == before
    assert "水筒" in await talk("明日の朝7時に水筒って教えて")


async def test_a_day_is_taken_back_across_a_recognisers_marks(stage, talk):
    answer = await talk("あさっての?あ、違う。金曜の夕方5時に水筒って教えて。")
    assert "1月15日" in answer
    assert "「水筒」" in answer


async def test_a_stop_before_the_quoting_word_cuts_nothing_off(stage, talk):
    answer = await talk("明日の7時に、もう出る時間だよ。って言ってほしい。")
    assert "「もう出る時間だよ」" in answer


async def test_a_misheard_person_is_not_left_in_the_message(home, stage, talk):
    await home.call("set_person", name="パパ")
    assert "「パパに明日" in await talk("赤に明日の朝7時、社員証って教えて")


@pytest.mark.parametrize("name", ["次郎", "洋子", "浩二"])
async def test_an_unknown_name_is_not_repaired(stage, talk, name):
    answer = await talk(f"{name}に遅くなるって伝えて")
    assert name in answer
    assert ASKS not in answer


async def test_a_name_is_not_changed_for_its_alias(home, stage, talk):
    await home.call("set_person", name="健一", aliases=["けんいち"])
    assert ASKS not in await talk("今夜8時に健一にお風呂掃除って伝えて")


async def test_a_misheard_sentence_may_refer_back(stage, talk):
    await talk("燃えないゴミはいつ？")
    assert (await talk("その日の朝7時にゴミ出しってリマエンドして")).endswith(ASKS)
    assert "1月15日" in await talk("はい")


async def test_a_typed_sentence_is_tried_by_sound_too(home, stage):
    commands = home.entry.runtime_data[COMMANDS]
    answer = await commands.async_answer("明日のコミは", "en", None, may_act=False)
    assert "びん・缶" in answer


async def test_home_assistant_keeps_what_it_understands(home, talk):
    class TurnOff(intent.IntentHandler):
        intent_type = intent.INTENT_TURN_OFF

        async def async_handle(self, asked):
            turned_off.append(asked.slots["name"]["text"])
            return asked.create_response()

    turned_off, hass = [], home.hass
    heard = "朝のコミの通知をオフにして"
    assert (await talk(heard)).endswith(ASKS)
    intent.async_register(hass, TurnOff())
    hass.states.async_set("switch.chime", "on", {"friendly_name": "朝のコミの通知"})
    await home.settle()
    await conversation.async_converse(hass, heard, None, Context(), "ja")
    assert turned_off == ["朝のコミの通知"]


async def test_a_sentence_that_was_not_ours_becomes_ours(home, talk):
    assert await talk("牛乳のやつ消して") is None
    assert await talk("牛乳のやつ消して") is None
    await home.call("set_reminder", message="牛乳", at="18:00")
    assert "取り消しました" in await talk("牛乳のやつ消して")


async def test_every_recognised_case_holds(home, talk, bridge, shared_data):
    lines = (shared_data.parent / "cases/recognised.jsonl").read_text().splitlines()
    stage, failures = Stage(home), []
    assert lines

    async def state():
        return {key: value.rstrip("*") for key, value in (await stage.state()).items()}

    for case in map(json.loads, lines):
        before, answer = await state(), await talk(case["say"])
        if answer and answer.endswith(ASKS):
            answer = await talk("はい")
        after = await state()
        if reminder := case.get("reminder"):
            # The spelling of a message is the recogniser's.
            (new,) = after.keys() - before or [""]
            reminder["text"] = reminder["text"] or new.partition(" #")[0]
        if verdict(expectations(case), answer, before, after) != "right":
            failures.append((case, answer))
        await stage.restore_garbage()
        await stage.delete_reminders()
    assert not failures
