"""How sentences reach Companion, and what it does where they are in doubt."""

from contextlib import nullcontext
from unittest.mock import patch

import pytest

from devkit.standins.open_meteo import HOT, OpenMeteo
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from tests.garbage.test_import import ITEMS

from .scoring import Stage


async def test_the_default_agent_answers_until_companion_is_unloaded(home):
    async def converse():
        result = await conversation.async_converse(
            home.hass, "明日は何ゴミ？", None, Context(), "ja"
        )
        return result.response

    assert "びん・缶" in (await converse()).speech["plain"]["speech"]
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert (await converse()).error_code == "no_intent_match"


async def test_the_households_own_trigger_wins(home, say):
    automation = {
        "triggers": {"trigger": "conversation", "command": "ゴミ出した"},
        "actions": {"set_conversation_response": "えらい"},
    }
    await async_setup_component(home.hass, "automation", {"automation": automation})
    await home.settle()
    assert await say("ゴミ出した") == "えらい"
    assert "まだ出したと聞いていません" in await say("ゴミ出したっけ？")


async def test_a_fault_in_the_grammar_leaves_assist_working(say, caplog):
    grammar = "custom_components.companion.assist.grammar.grammar.Grammar"
    with patch(f"{grammar}.understand", side_effect=ValueError):
        assert await say("明日は何ゴミ？") is None
    assert "Could not take a sentence from Assist" in caplog.text


@pytest.mark.parametrize("by", ["satellite_id", "device_id"])
async def test_a_reminder_comes_back_where_it_was_asked(
    home, say, satellite, bridge, by
):
    where = {
        "satellite_id": satellite.entity_id,
        "device_id": satellite.registry_entry.device_id,
    }
    await say("10分後に薬って教えて", **{by: where[by]})
    await home.wait(minutes=10)
    assert ["薬" in text for text in satellite.texts] == [True]
    (notice,) = await home.history()
    assert [each["recipient"] for each in notice["deliveries"]] == ["kitchen"]


async def test_template_syntax_in_a_message_is_text(home, say):
    await say("remind me to buy {milk} (2) [a|b] <c> in 5 minutes")
    (reminder,) = (await home.call("list_reminders"))["reminders"]
    assert reminder["message"] == "buy {milk} (2) [a|b] <c>"


async def test_a_new_name_is_known_at_once(home, say):
    assert await say("あおぞらはいつ？") is None
    await home.call("set_garbage", name="あおぞら", rule="毎週土")
    assert "1月16日" in await say("あおぞらはいつ？")
    await home.call("remove_garbage", name="あおぞら")
    assert await say("あおぞらはいつ？") is None


async def test_bare_replies_are_ours_only_after_a_notice(home, say):
    assert await say("わかった") is None
    assert await say("あと5分") is None
    await Stage(home).reset()
    assert "12時5分" in await say("あと5分")
    await home.wait(minutes=16)
    assert await say("わかった") is None


async def test_repeat_is_left_to_the_agent_that_spoke_last(say):
    answer = await say("明日は何ゴミ？", "talk")
    assert await say("もう一回言って", "talk") == answer
    assert await say("おすすめの映画は？", "talk") is None
    assert await say("もう一回言って", "talk") is None


async def test_an_errand_is_answered_in_the_language_of_the_question(home, say):
    answer = await say("find out why the server is slow")
    await home.settle()

    assert answer == "I'll look, and tell you what I find."
    (report,) = await home.entry.runtime_data.desk.history.async_page(5)
    assert report.notice.text.startswith("About “find out why the server is slow”:")
    assert report.notice.text.endswith("No fault is open.")


async def test_a_sentence_that_was_left_alone_is_ours_with_a_new_name(home, say):
    assert await say("ほげの日はいつ") is None
    await home.call("set_garbage", name="ほげ", rule="毎週土曜")
    assert "16日" in await say("ほげの日はいつ")


async def test_a_very_long_sentence_is_left_alone(say):
    assert await say("10分後に" + "薬" * 300 + "って教えて") is None


@pytest.mark.parametrize(
    ("sentence", "answer"),
    [
        ("ゴミの登録を消して", "「ゴミ」に当たるものが2つあります"),
        ("ゴミは毎週火曜", "どのゴミですか"),
        ("資源ごみは隔週水曜", "次の収集は何月何日ですか"),
        ("燃えるゴミは火曜", "だけに変えますか"),
        ("燃えるゴミの通知を止めて", "種類ごとには変えられません"),
        ("今日の朝9時に薬をリマインドして", "もう過ぎています"),
        ("30時に薬をリマインドして", "その日時はありません"),
        ("0分後に薬をリマインドして", "その日時はありません"),
        ("午前15時に薬をリマインドして", "はっきりわかりません"),
        ("明日の金曜の9時に薬をリマインドして", "はっきりわかりません"),
        ("7分おきに薬をリマインドして", "はっきりわかりません"),
        ("毎月月曜の9時に薬をリマインドして", "はっきりわかりません"),
        ("毎週9時に薬をリマインドして", "何曜日"),
        ("毎日薬をリマインドして", "何時に"),
        ("2月30日は何ゴミ？", "その日時はありません"),
        ("リマインダーを消して", "当てはまるリマインダーが3件あります"),
        ("花のリマインダーを消して", "「花」というリマインダーは見つかりません"),
        ("10日間静かにして", "7日までです"),
        ("remind me on 3/4 at 9 am to pay", "not sure which time"),
    ],
)
async def test_doubt_changes_nothing(home, say, sentence, answer):
    await (stage := Stage(home)).reset()
    before = await stage.state()
    assert answer in await say(sentence)
    assert await stage.state() == before


@pytest.mark.parametrize(
    ("sentence", "answer"),
    [
        ("古紙ゴミは毎月末日", "毎月末日で登録しました。次は1月31日"),
        ("古紙ゴミは1月13日から隔週水曜", "次は明日、1月13日"),
        ("paper is collected on the 5th of every month", "the 5th day of the month"),
        ("30分おきに水をリマインドして", "次は今日の12時30分"),
        ("2時間ごとに水をリマインドして", "次は今日の14時"),
        ("毎月第2土曜の9時に掃除をリマインドして", "第2土曜日の午前9時、「掃除」"),
        ("毎年3月3日の9時に人形をリマインドして", "3月3日水曜日の午前9時"),
        ("月末の9時に家賃をリマインドして", "1月31日日曜日の午前9時"),
        ("3日後の9時に返却をリマインドして", "1月15日金曜日の午前9時"),
        ("remind me at quarter to five to leave", "today at 4:45 PM: leave"),
        ("remind me on March 3rd at 9 am to pay", "Wednesday, March 3 at 9:00 AM"),
    ],
)
async def test_a_change_is_read_back(say, sentence, answer):
    assert answer in await say(sentence)


async def test_an_empty_household_says_what_it_lacks(home, say):
    for name in ("燃えるゴミ", "びん・缶", "燃えないゴミ"):
        await say(f"{name}の登録を消して")
    for sentence in (
        "明日は何ゴミ",
        "次のゴミはいつ",
        "ゴミの一覧",
        "ゴミの登録を消して",
    ):
        assert "まだ登録されていません" in await say(sentence)
    async with OpenMeteo(HOT) as forecast:
        await home.set_options(greeting={"open_meteo_url": forecast.url})
        answer = await say("熱中症は大丈夫？")
    assert "見守りが設定されていない" in answer
    assert "最高気温は35度" in answer
    assert await say("リマインダーある？") == "リマインダーはありません。"
    assert await say("what did I miss") == "There are no new notices."
    assert await say("サーバーは大丈夫？") == "いま、障害の知らせは届いていません。"


async def test_a_room_that_is_not_watched_gets_no_figure(say, meteo):
    assert "見守っていない" in await say("リビングの暑さ指数は？")


async def test_a_paused_reminder_is_resumed(home, say):
    await say("毎朝8時に薬をリマインドして")
    await say("薬のリマインダーを止めて")
    assert "一時停止中の「薬」" in await say("リマインダーの一覧")
    assert "次は明日の午前8時" in await say("薬のリマインダーを再開して")
    assert "薬" in await say("金曜のリマインダーは？")


async def test_which_bin(home, say, tmp_path):
    (path := tmp_path / "items.csv").write_text(ITEMS)
    upload = "custom_components.companion.sources.garbage.feed_flow"
    with patch(f"{upload}.process_uploaded_file", return_value=nullcontext(path)):
        await home.flow("garbage_feed", {"origin": "upload"}, {"file": "0" * 32})
    assert await say("スプレー缶は何ゴミ？") == (
        "「スプレー缶」は「不燃ごみ」です。次は1月15日金曜日です。使い切ってください。"
    )
    assert "見つかりません" in await say("ピアノは何ゴミ？")


async def test_a_full_disk_is_admitted(home, say, full_disk):
    with full_disk():
        assert "保存できませんでした" in await say("10分後に薬って教えて")
    assert (await home.call("list_reminders"))["reminders"] == []
