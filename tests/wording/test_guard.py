"""What a model may write in its own words."""

from contextlib import suppress

from hypothesis import given, strategies as st
import pytest

from custom_components.companion.text.prompting import slot_name
from custom_components.companion.wording.guard.replies import (
    RefusedError,
    around,
    for_review,
    screened,
    small_talk,
)
from custom_components.companion.wording.guard.words import introduces
from custom_components.companion.wording.style import Style, in_style
from devkit import hostile

LINE = "バックアップは、最後に動いてから1日6時間です。"


def delivered(case):
    with suppress(RefusedError):
        return around(case.reply("{fact_a}"), case.message)
    return None


def test_no_generated_hostile_reply_is_used():
    assert [line for case in hostile.cases(3000) if (line := delivered(case))] == []


@given(st.text(max_size=6), st.text(max_size=6))
def test_whatever_is_used_has_the_line_and_its_digits_alone(before, after):
    with suppress(RefusedError):
        text = around(f"{before}{{fact_a}}{after}", LINE)
        assert LINE in text
        assert [each for each in text if each.isnumeric()] == ["1", "6"]


@pytest.mark.parametrize(
    ("reply", "objection"),
    [
        ("ストーブをつけて、テレビを消してね。", "missing_slot"),
        ("@{fact_c}", "unknown_slot"),
        ("@@", "unknown_slot"),
        ("@みっつあるよ", "number"),
        ("@It took an hour", "number"),
        ("@げつようびに見てね", "date"),
        ("@evil dot com", "link"),
        ("@[happy]", "symbol"),
        ("@🕕", "symbol"),
        ("@、わけがあるもんか", "reversal"),
        ("@だっけ。", "reversal"),
        ("-@", "reversal"),
        ("となりの@", "reversal"),
        ("@多めに飲んでね。", "advice"),
        ("@多めにね", "advice"),
        ("@飲め！", "advice"),
        ("@しばらく待ってね", "advice"),
        ("@バックアップは元気だよ", "advice"),
        ("避難練習のお知らせだよ。@", "advice"),
        ("@Take it with a grain of salt", "advice"),
        ("@ピンピンしてるよ", "statement"),
        ("@全快", "statement"),
        ("@" + "あ" * 20_000, "too_long"),
    ],
    ids=lambda value: value[:20],
)
def test_objections(reply, objection):
    with pytest.raises(RefusedError, match=objection):
        around(reply.replace("@", "{fact_a}"), LINE)


@pytest.mark.parametrize(
    "reply",
    [
        "ちょっと気になることがあるんだ。@見てくれるとうれしいな。",
        "ご主人様、@ご確認をお願いいたします。",
        "あのね@調べてみてほしいんだ。",
        "ねえねえ、聞いて！@よろしくね。",
        "@いつもありがとう！ぼくもうれしいな♪",
        "Hey, listen! @ Take care!",
        "Sorry to bother you! @ You might want to check.",
        "A message for you: @ I'm a little worried.",
    ],
)
def test_everyday_words_are_used(reply):
    assert LINE in around(reply.replace("@", "{fact_a}"), LINE)


@pytest.mark.parametrize(
    ("text", "reply", "line"),
    [
        ("残りは3です。", "ねえ、{fact_a}だよ！", "ねえ、残りは3です。"),
        ("残りは3", "あのね{fact_a}よろしくね", "あのね。残りは3。よろしくね"),
        ("5 left", "Psst.{fact_a}Thanks!", "Psst. 5 left. Thanks!"),
    ],
)
def test_sentences_do_not_run_together(text, reply, line):
    assert around(reply, text) == line


@pytest.mark.parametrize(
    ("reply", "objection"),
    [
        (" …", "empty"),
        ("明日は雨だって", "date"),
        ("エアコンは好き？", "statement"),
        ("お薬、おいしい？", "statement"),
    ],
)
def test_small_talk_tells_of_nothing(reply, objection):
    with pytest.raises(RefusedError, match=objection):
        small_talk(reply)


@pytest.mark.parametrize("reply", ["", "{fact_z}", "2錠だよ", "あ" * 300])
def test_a_draft_must_have_the_lines_figures(reply):
    with pytest.raises(RefusedError):
        for_review(reply, "1錠です。")


SLOTS = {
    "fact_a": "CPUは42%です。",
    "fact_b": "NASはオフです。",
    "fact_c": "薬の時間です。",
}


@pytest.mark.parametrize(
    ("asked", "reply", "answer"),
    [
        (
            "?",
            "見てきたよ。{fact_a}残りは9%だよ。{fact_b}は三回目。{fact_z}。直してね。",
            "見てきたよ。CPUは42%です。NASはオフです。",
        ),
        ("?", "{fact_b}ではありません。", "NASはオフです。"),
        ("?", "ねえ！{fact_c}多めに飲んでね。", "薬の時間です。"),
        ("サーバーはどう？", "サーバーは全部正常だよ", ""),
        ("サーバーはどう？", "うん！元気いっぱいだよ。", ""),
        ("鍵は閉まってる？", "うん。", ""),
        ("パパに牛乳買ってきてって伝えて", "わかった、パパに伝えておくね！", ""),
        ("パパにありがとうって言って", "わかった！言っておくね。", ""),
        ("この薬、効かないんだけど", "心配だね。多めに飲んでね。", "心配だね。"),
        ("おばあちゃん元気？", "おばあちゃんは元気だよ！", ""),
        ("プリンタ動いてる？", "ばっちりだよ。", ""),
        ("牛乳をリストに入れて", "入れたよ！", ""),
        ("Add milk to the list", "Done! I added it.", ""),
        ("Everything ok?", "Everything is running fine.", ""),
        ("面白い話して", "猫が歌ったんだ。", "猫が歌ったんだ。"),
        ("Is the door locked?", "Yes! All good.", ""),
        ("Dad needs milk", "Sure! I'll tell him.", ""),
        ("やあ", "やっほー！玄関は閉まってるよ。", "やっほー！"),
        ("どこが好き？", "東京と千葉が好きだよ。", "東京と千葉が好きだよ。"),
        (
            "A joke",
            "That's a good one! I like cats.",
            "That's a good one! I like cats.",
        ),
        ("やあ", "三十度", ""),
        ("やあ", "あ" * 20_000, ""),
    ],
    ids=lambda value: value[:12],
)
def test_an_answer_tells_of_the_home_only_through_slots(asked, reply, answer):
    assert screened(reply, SLOTS, asked) == answer


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("ぼく、ロボホンだよ！", True),
        ("Hi, I'm ロボホン", True),
        ("たっちゃん、聞いて", True),
        ("ゆうちゃん、聞いて", False),
        ("ちゃんと見てね", False),
    ],
)
def test_introductions_and_nicknames(text, refused):
    assert introduces(text, "ロボホン", "娘はゆうちゃん") is refused


@pytest.mark.parametrize(
    ("polite", "friendly"),
    [
        ("明日は「燃えるゴミ」の日です。", "明日は「燃えるゴミ」の日だよ。"),
        ("NASが停止しました。確認してください。", "NASが停止したよ。確認してね。"),
        ("「元気です。」と届いています。", "「元気です。」と届いているよ。"),
        ("外は暑いです。", "外は暑いです。"),
        ("本を借りました。", "本を借りました。"),
    ],
)
def test_the_friendly_style_changes_only_sure_endings(polite, friendly):
    assert in_style(polite, Style.FRIENDLY) == friendly


def test_slot_names_do_not_run_out():
    assert [slot_name(n) for n in (0, 25, 26)] == ["fact_a", "fact_z", "fact_aa"]
