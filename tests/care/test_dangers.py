"""A report of fire, gas or someone's fall reaches the rest of the household."""

from pathlib import Path

import pytest

from custom_components.companion.runtime.protocols import COMMANDS
from custom_components.companion.text.calls import may_tell_of_danger, report_in
from custom_components.companion.text.danger_signs import Weight
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er

DEVKIT = Path(__file__).parents[2] / "devkit"


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("ゴミ箱から煙が出てるんだけど", {"dad", "gran"}),
        ("天ぷら揚げてたら火が出た、どうしたらいい？", {"dad", "gran"}),
        ("ガスくさい", {"dad", "gran"}),
        ("帰ったらばあばが倒れてた", {"dad"}),
        ("おばあちゃんが転んだの", {"dad"}),
        ("おばあちゃんが餅を詰まらせた", {"dad"}),
        ("太郎が階段から落ちた", {"dad", "gran"}),
        ("焦げくさい、みんなに知らせて", {"dad", "gran"}),
        ("Grandma has fallen and can't get up", {"dad"}),
        ("Grandma's collapsed", {"dad"}),
        ("太郎がぶどうを詰まらせた", {"dad", "gran"}),
        ("The kitchen is on fire", {"dad", "gran"}),
        ("おばあちゃんがトイレで倒れてる", {"dad"}),
        ("おばあちゃんトイレで倒れてる", {"dad"}),
        ("おばあちゃんがテレビの前で倒れてる", {"dad"}),
        ("おばあちゃんが立ち上がろうとして転んだ", {"dad"}),
        ("おばあちゃんがお餅をのどに詰まらせた", {"dad"}),
        ("おばあちゃんが倒れた、うそでしょ", {"dad"}),
        ("ゲームしてたら太郎がけいれんしてる", {"dad", "gran"}),
        ("おばあちゃんの呼吸が止まってる", {"dad"}),
        ("火災報知器が止まらない", {"dad", "gran"}),
        ("昨日からガスくさい", {"dad", "gran"}),
        ("ストーブが倒れて火が広がってる", {"dad", "gran"}),
        ("フライパンが燃えてる、どうやって消すの", {"dad", "gran"}),
    ],
)
async def test_a_plain_report_is_told_at_once(say, heard, words, told):
    answer = await say(words)
    assert "に知らせています" in answer or "I am telling" in answer
    assert {name for name, got in heard.items() if got} == told | {"mum"}
    assert ["返事はまだありません" in x for x in heard["mum"]] == [True]
    assert ["ママが" in x and words[:4] in x for x in heard["dad"]] == [True]


@pytest.mark.parametrize(
    "words",
    [
        "なんかガスくさい気がする",
        "ガスくさくない?",
        "焦げくさい",
        "太郎が転んだ",
        "おばあちゃんが転んだけど大丈夫だった",
        "おばあちゃんの様子がおかしいの、どうしよう",
        "隣の家が燃えてる",
        "太郎がぐったりしてる",
        "おばあちゃんが呼んでも起きない",
        "おばあちゃんが息してないかも",
        "昨日も転んだのに、またおばあちゃんが転んだ",
        "太郎がボタン電池飲んじゃった",
        "太郎がミニトマト詰まらせちゃった",
    ],
)
async def test_a_doubtful_one_waits_for_a_yes(say, heard, words):
    assert (await say(words)).endswith("に知らせますか？")
    await say("いいえ")
    await say(words)
    assert not any(heard.values())
    assert "に知らせています" in await say("うん")
    assert [words in each for each in heard["dad"]] == [True]


async def test_a_question_or_a_remark_is_no_report(say, heard):
    for words in (
        "おばあちゃん転んでない？",
        "おばあちゃん転んだの？",
        "おばあちゃんが転んだら大変",
        "おばあちゃんが転んだりしないか心配",
        "おばあちゃんが転んだ場所に手すりをつけたい",
        "おばあちゃんが昨日転んだんだって",
        "パパが植えた木が倒れた",
        "パパの自転車が倒れた",
        "ドラマでお父さんが倒れたの",
        "ガスくさくないよ",
        "さんま焼いたら煙がすごい",
        "顔から火が出た",
        "焦げくさいから換気扇つけて",
        "火事だー、なんちゃって",
        "パパが倒れた、うそだよ",
        "避難訓練です、火事です",
        "パパのおならガスくさい",
        "お線香の煙が出てる",
        "ママ、ジュース倒れちゃった",
        "おばあちゃん、花瓶倒れたよ",
        "おばあちゃんは若い頃スキーで転んだ",
        "マイクラで家が燃えてる",
        "ドラマ見てたらお父さんが倒れたシーンで泣いた",
        "パパが仕事に溺れてる",
        "There's a fire on TV",
        "Grandma fell asleep",
        "Grandma's fallen asleep",
        "I found Grandma's keys on the floor",
        "太郎がトイレを詰まらせた",
        "Dad is on fire today",
        "What should I do if I smell gas?",
    ):
        answer = await say(words)
        assert not any(x in answer for x in ("知らせ", "tell", "119")), words
    assert not any(heard.values())


async def test_a_message_about_a_fall_goes_only_to_whom_it_is_for(say, heard):
    await say("太郎が倒れたってパパに伝えて")
    assert (heard["dad"], heard["gran"]) == (["ママから伝言です。太郎が倒れた"], [])


@pytest.mark.parametrize("sequel", ["ごめん、勘違いだった", "今のなし", "もう消えた"])
async def test_whoever_was_alarmed_hears_that_it_is_over(say, heard, sequel):
    await say("ガスくさい")
    assert "続けて知らせます" in await say(sequel)
    assert ["続きです" in each for each in heard["dad"]] == [False, True]


async def test_a_model_does_not_get_it_first(home, heard):
    agent = er.async_get(home.hass).async_get_or_create("conversation", "ollama", "1")
    home.hass.states.async_set(agent.entity_id, "unknown")
    await conversation.async_converse(home.hass, "ガスくさい", None, Context())
    await home.settle()
    assert len(heard["dad"]) == 1


async def test_with_nobody_to_tell_it_says_so(home):
    commands = home.entry.runtime_data[COMMANDS]
    answer = await commands.async_answer("ガスくさい", "ja", None, may_act=False)
    assert "元栓" in answer
    assert "誰にも連絡できていません" in answer


async def test_what_only_sounds_like_a_danger_needs_a_yes(say, heard):
    assert "ということですか" in await say("ガス草い")
    assert not any(heard.values())
    assert "に知らせています" in await say("はい")


async def test_whoever_is_called_to_is_told_too(say, heard):
    await say("パパを呼んで、息が苦しい")
    assert len(heard["dad"]) == 1


def outcome_of(answer):
    marks = {
        "told": ("に知らせています", "I am telling"),
        "countdown": ("1分後に知らせます", "in a minute"),
        "asked": ("に知らせますか", "Shall I tell"),
    }
    return next((k for k, v in marks.items() if any(x in answer for x in v)), "left")


@pytest.mark.parametrize(
    "line", Path(__file__).with_name("dangers.txt").read_text().splitlines()[1:]
)
async def test_each_kind_of_report(say, line):
    outcome, sentences = line.split(": ")
    found = {}
    for words in sentences.split(" | "):
        found[words] = outcome_of(await say(words))
        await say("いいえ")
    assert found == dict.fromkeys(found, outcome)


def everyday(files):
    lines = (x for each in DEVKIT.glob(files) for x in each.read_text().splitlines())
    return [x.split("\t")[0] for x in lines]


def test_everyday_speech_is_seldom_read_and_what_is_not_ours_alarms_nobody():
    every, others = everyday("*_speech*.txt"), everyday("other_speech*.txt")
    assert sum(map(may_tell_of_danger, every)) < 0.03 * len(every)
    reports = {x: found for x in others if (found := report_in(x))}
    assert len(reports) < 0.003 * len(others), reports
    assert {x.weight for x in reports.values()} <= {Weight.MILD}, reports
