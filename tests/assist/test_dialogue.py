"""A question back is answered in a word, by whoever was asked."""

import pytest

from custom_components.companion.assist.commands import ASSIST_COMMANDS
from custom_components.companion.assist.notices import overview
from custom_components.companion.runtime.protocols import COMMANDS
from homeassistant.components import conversation
from homeassistant.components.assist_satellite.entity import AssistSatelliteState
from homeassistant.core import Context
from tests.recipients.devices import ListeningSatellite, Voice, add_devices


@pytest.fixture
def write(home):
    def write(text, member=None):
        commands = home.entry.runtime_data[COMMANDS]
        return commands.async_answer(
            text, "ja", "chat", may_act=False, member_id=member
        )

    return write


@pytest.fixture(params=["typed", "spoken"])
def talk(request, say, write):
    return write if request.param == "typed" else lambda text: say(text, "one")


async def reminders(home):
    listed = (await home.call("list_reminders"))["reminders"]
    return [f"{x['message']} {x['next'][8:16]}" for x in listed]


ASKS = "明日ゴミ袋を買うってリマインドして"
TWO = [
    "明日の9時に薬Aって教えて",
    "明日の10時に薬Bって教えて",
    "薬のリマインダーを消して",
]


@pytest.mark.parametrize(
    ("said", "stored"),
    [
        ([ASKS, "7時"], ["ゴミ袋を買う 13T07:00"]),
        ([ASKS, "じゃあ夜の7時でお願いします"], ["ゴミ袋を買う 13T19:00"]),
        ([ASKS, "７"], ["ゴミ袋を買う 13T07:00"]),
        ([ASKS, "やっぱりいい", "7時"], []),
        ([ASKS, "電気をつけて", "7時"], []),
        ([ASKS, "明日は何ゴミ？", "7時"], []),
        ([ASKS, "7時", "やっぱり8時にして"], ["ゴミ袋を買う 13T08:00"]),
        ([ASKS, "7時", "さっきのキャンセル"], []),
        (
            [ASKS, "7時", "ゴミ出したよ", "1時間静かにして", "さっきのキャンセル"],
            ["ゴミ袋を買う 13T07:00"],
        ),
        (["毎週7時に体操って教えて", "金曜"], ["体操 15T07:00"]),
        (
            ["明日の15時に家にいたら洗濯物って教えて", "はい"],
            ["家にいたら洗濯物 13T15:00"],
        ),
        (["明日の15時に家にいたら洗濯物って教えて", "いいえ"], []),
        (["明日の9時におじいちゃんに薬って教えて", "みんな"], ["薬 13T09:00"]),
        ([*TWO, "10時のやつ"], ["薬A 13T09:00"]),
        ([*TWO, "薬A"], ["薬B 13T10:00"]),
        ([*TWO, "両方"], []),
        (
            [*TWO[:2], "薬Aのリマインダーを11時にして", "やっぱり8時にして"],
            ["薬A 13T08:00", "薬B 13T10:00"],
        ),
        (["Remind me to stretch tomorrow", "7 pm"], ["stretch 13T19:00"]),
    ],
)
async def test_reminders(home, talk, said, stored):
    answers = [await talk(each) for each in said]

    assert await reminders(home) == stored, answers


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (["ゴミは毎週火曜", "プラスチック"], "「プラスチック」を毎週火曜"),
        (["ペットボトルは隔週水曜", "1月20日"], "1月20日"),
        (["ゴミの登録を消して", "燃えないゴミ"], "「燃えないゴミ」の登録を消しました"),
        (
            ["夜のゴミの通知を9時にして", "やっぱり7時にして"],
            "夜のゴミのお知らせは夜7時",
        ),
        (["しばらく留守にします", "20日"], "20日"),
    ],
)
async def test_other_subjects(talk, said, answer):
    answers = [await talk(each) for each in said]

    assert answer in (answers[-1] or "").replace("19時", "夜7時"), answers


async def test_only_the_asker_answers_and_not_for_long(home, write, say):
    await write(ASKS, "mum")
    assert await write("7時", "dad") is None
    assert await say("7時") is None

    await home.wait(minutes=21)
    assert await write("7時", "mum") is None


@pytest.mark.parametrize(("member", "answered"), [("mum", True), (None, False)])
async def test_only_a_chat_waits_for_long(home, write, member, answered):
    await write(ASKS, member)
    await home.wait(minutes=10)
    assert bool(await write("7時", member)) == answered


@pytest.mark.parametrize(
    "pause", ["えーっと", "うーん", "んー…", "あのー、えっと", "umm"]
)
async def test_a_hesitation_keeps_the_question(home, talk, pause):
    question = await talk(ASKS)
    assert await talk(pause) == question
    await talk("7時")
    assert await reminders(home) == ["ゴミ袋を買う 13T07:00"]


@pytest.mark.parametrize(("mark", "left"), [("👍", 0), ("👍🏻", 0), ("👎", 1)])
async def test_a_thumb_is_a_yes(home, write, mark, left):
    await home.call("set_reminder", message="薬", cron="0 8 * * *")
    await write("薬のリマインダー消すかも")
    await write(mark)
    assert len(await reminders(home)) == left


async def test_the_agent_keeps_the_microphone_open(home):
    async def speak(text, conversation_id=None):
        return await conversation.async_converse(
            home.hass, text, conversation_id, Context(), "ja", "conversation.companion"
        )

    asked = await speak(ASKS)
    answered = await speak("7時", asked.conversation_id)

    assert (asked.continue_conversation, answered.continue_conversation) == (
        True,
        False,
    )
    assert await reminders(home) == ["ゴミ袋を買う 13T07:00"]


async def test_a_satellite_listens_once_it_has_asked(home, say):
    satellite = ListeningSatellite("satellite", "kitchen")
    await add_devices(home.hass, tts=[Voice()], assist_satellite=[satellite])
    satellite.to_hear = ["7時"]
    satellite._set_state(AssistSatelliteState.PROCESSING)  # noqa: SLF001

    await say(ASKS, satellite_id=satellite.entity_id)
    assert not satellite.texts
    satellite.tts_response_finished()
    await home.until(lambda: len(satellite.texts) == 2)

    assert "ゴミ袋を買う" in satellite.texts[-1]
    assert await reminders(home) == ["ゴミ袋を買う 13T07:00"]


async def test_what_it_can_do_follows_the_set_up(home, say):
    answer = await say("何ができるの？")

    assert "何ゴミ" in answer
    assert "熱中症" not in answer


@pytest.mark.parametrize("language", ["ja", "en"])
async def test_the_examples_are_understood(home, meteo, language):
    understand = home.entry.runtime_data[ASSIST_COMMANDS].understand
    examples = overview._EXAMPLES  # noqa: SLF001

    assert [x for x in examples if not understand(examples[x](language))] in (
        [],
        ["rota"],
    )
