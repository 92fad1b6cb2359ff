"""Asking about the day ahead."""

import pytest

from custom_components.companion.runtime.protocols import COMMANDS
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component

ASKED = {
    "明日は「遠足（お弁当）」|tomorrow": """
        明日の予定は？ 明日の予定教えて
        あしたのよていは 明日って何かあったっけ 明日なんかある？
        ねえ、明日の予定ってどうなってる？
        明日のスケジュールを教えてください 水曜は何がある？
        今週の予定は？ 明日予定入ってる？
        明日って空いてる？ 13日の予定は 明日学校で何かある？
        ママの明日の予定は？ 明日なんか用事あったっけ
        次の予定は？ 遠足っていつ？ 明日の予定なんやったっけ
        明日何するんだっけ 明日はどんな予定？
        明日の予定を確認したい 明日って遠足だっけ？ 遠足は明日？
        what's_on_my_calendar_tomorrow what's_on_tomorrow? do_we_have_any_plans_tomorrow
        what_do_I_have_tomorrow am_I_free_tomorrow? what's_happening_this_week
        what_does_tomorrow_look_like what's_the_plan_for_tomorrow anything_on_Wednesday?
        明日どんな感じ？ 明日って何の日だっけ あしたってなんの日やったっけ
        明日の予定どんな感じ 今週どんな感じ？ 水曜ってどんな感じかな
        how's_tomorrow_looking
        あしたなんかあんの 明日遠足ある？ what's_tomorrow_look_like
        what_are_we_doing_tomorrow what's_coming_up tomorrow's_schedule
    """,
    "明日の天気は|Tomorrow's forecast": "明日はどんな感じ？ how_does_tomorrow_look",
    "水筒、帽子": """
        明日の持ち物なんだっけ 明日何持っていけばいい？
        明日持っていくものある？ 遠足の持ち物は？
        明日お弁当いる？ 明日の学校の持ち物教えて 遠足に何持っていくんだっけ
        明日何がいる？
        what_do_I_need_to_bring_tomorrow what_should_we_pack_for_tomorrow
    """,
    "1月21日木曜日は13時30分から「授業参観」": """
        授業参観っていつ？ 授業参観っていつだっけ？
        参観日いつだっけ 次の授業参観はいつですか
        授業参観は何時から？ 来週の授業参観って何曜日？
        太郎の授業参観いつ 授業参観まであと何日？
        来週の予定を全部教えて 授業参観の日にち教えて
        いつだっけ、授業参観 授業参観って何日だったかな
    """,
    "Friday, January 22 at 10:00 AM": """
        is_the_dentist_next_week?
        when_is_the_dentist
        when's_my_dentist_appointment? what_time_is_the_dentist_next_week
    """,
    "おはようございます。今日の天気|Good morning. Today's": """
        おはよう おはようございます おはよー ロボホン、おはよう！ good_morning
    """,
    "今日の予定はありません": """
        今日の予定は？ おはよう、今日の予定は？ 今日なんかあったっけ
    """,
    "見つかりませんでした": "運動会っていつ？",
    "書きかえられません": "金曜の予定を消して 明日の予定を追加して",
}
NOT_OURS = """
    今日は忙しいな 関ヶ原の戦いっていつ？ 明日テレビ何がある？
    冷蔵庫に何がある？ when_is_the_next_full_moon
    what's_on_TV_tonight 今何時？ おはようって英語で何
    どんな感じ？ 今日どんな感じだった？ 明日は何の日？ 明日の株価どんな感じ
    明日は予定があるよ 何がいる？ what_time_is_it bring_up_the_lights
"""


@pytest.fixture
async def school(home, school, work):
    school.add("遠足（お弁当）", "2027-01-13", description="水筒、帽子")
    school.add("授業参観", "2027-01-21 13:30", location="教室")
    school.add("Dentist", "2027-01-22 10:00")
    work.add("通院", "2027-01-13 10:00")
    await home.restart()
    return school


async def test_what_a_family_asks(school, say):
    wrong = {}
    for wanted, sentences in ASKED.items():
        for each in sentences.split():
            answer = await say(each.replace("_", " ")) or ""
            if "通院" in answer or not any(x in answer for x in wanted.split("|")):
                wrong[each] = answer
    for each in NOT_OURS.split():
        if answer := await say(each.replace("_", " ")):
            wrong[each] = answer
    assert not wrong, "\n".join(map(str, wrong.items()))


async def test_an_unreadable_calendar_is_not_an_empty_one(school, say):
    school.broken = True
    for each in ("明日の予定は？", "授業参観っていつ？"):
        assert await say(each) == "カレンダー「school」は読み込めませんでした。"


async def test_a_private_calendar_is_read_only_to_its_person(home, line, school, say):
    assert "本人にだけ" in await say("ママの明日の予定は？")
    assert "見つかりません" in await say("通院っていつ？")
    own = await home.entry.runtime_data[COMMANDS].async_answer(
        "明日の予定は？", "ja", line.subentry.subentry_id, may_act=False
    )
    assert "通院" in own


async def test_a_models_tools(home, school):
    assert await async_setup_component(home.hass, "llm", {})
    context = llm.LLMContext("model", None, "en", "conversation", None)
    api = await llm.async_get_api(home.hass, llm.LLM_API_ASSIST, context)

    async def use(tool, **arguments):
        call = llm.ToolInput(f"companion__{tool}", arguments)
        return (await api.async_call_tool(call)).data["answer"]

    assert await use("get_day", date="2027-01-13", days=2) == (
        "“遠足（お弁当）” is tomorrow. Its note says: 水筒、帽子."
    )
    assert "January 22" in await use("find_event", name="dentist")
