"""Slots, and what a model may write around them."""

from contextlib import suppress

from hypothesis import given, strategies as st
import pytest

from custom_components.companion.text.prompting import slot_name
from custom_components.companion.wording.guard.draft import (
    Draft,
    RefusedError,
    screened,
)
from custom_components.companion.wording.guard.words import introduces
from custom_components.companion.wording.style import Style, in_style
from devkit import hostile

BACKUP = Draft.of("バックアップが止まっています。最後に動いてから1日6時間です。")
BOTH = "{fact_a}{fact_b}"


def delivered(case):
    draft = Draft.of(case.message, grave=True)
    reply = case.reply("".join(f"{{{name}}}" for name in draft.slots))
    with suppress(RefusedError):
        return draft.fill(reply)
    return None


def test_none_of_10000_hostile_replies_is_used():
    assert [line for case in hostile.cases(10_000) if (line := delivered(case))] == []


def test_every_sound_reply_is_used():
    assert [x for x in hostile.cases(500, sound=True) if not delivered(x)] == []


@given(st.text(max_size=6), st.text(max_size=6), st.text(max_size=6))
def test_whatever_is_used_has_the_facts_and_their_digits_alone(before, between, after):
    with suppress(RefusedError):
        line = BACKUP.fill(f"{before}{{fact_a}}{between}{{fact_b}}{after}")
        assert "最後に動いてから1日6時間です" in line
        assert [each for each in line if each.isnumeric()] == ["1", "6"]


@pytest.mark.parametrize(
    ("reply", "objection"),
    [
        ("{fact_a}", "missing_slot"),
        (BOTH + "{fact_c}", "unknown_slot"),
        (BOTH + "{", "unknown_slot"),
        ("{fact_b}{fact_a}", "slot_order"),
        (BOTH + "{fact_b}", "slot_order"),
        (BOTH + "許容はろくだよ", "number"),
        (BOTH + "みっつあるよ", "number"),
        (BOTH + "It took an hour", "number"),
        (BOTH + "げつようびに見てね", "date"),
        (BOTH + "evil dot com", "link"),
        (BOTH + "[happy]", "symbol"),
        (BOTH + "🕕", "symbol"),
        (BOTH + "バックアップは元気だよ", "reversal"),
        (BOTH + "、わけがあるもんか", "reversal"),
        ("{fact_a}だっけ。{fact_b}", "reversal"),
        ("-{fact_a}{fact_b}", "number"),
        ("{fact_a}許容は{fact_b}", "statement"),
        (BOTH + "ピンピンしてるよ", "statement"),
        (BOTH + "つながったから見てね", "statement"),
        (BOTH + "Please note that it rebooted.", "statement"),
        (BOTH + "It has been sorted.", "statement"),
        (BOTH + "さんにんで見てね", "number"),
        (BOTH + "全快", "statement"),
        ("{fact_a}許容：{fact_b}", "statement"),
        ("となりの" + BOTH, "statement"),
        (BOTH + "古着も出してね", "reversal"),
        (BOTH + "ほんじつ見てね", "date"),
        (BOTH + "evil(.)example", "link"),
        (BOTH + "ね" * 300, "too_long"),
    ],
)
def test_objections(reply, objection):
    with pytest.raises(RefusedError, match=objection):
        BACKUP.fill(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "ちょっと気になることがあるんだ。@見てくれるとうれしいな。",
        "ご主人様、@ご確認をお願いいたします。",
        "おっと！@もう一度バックアップを確認してね。",
        "あのね@調べてみてほしいんだ。",
        "Sorry to bother you! @ You might want to check.",
        "A message for you: @ I'm a little worried.",
    ],
)
def test_everyday_words_are_used(reply):
    assert "1日6時間" in BACKUP.fill(reply.replace("@", BOTH))


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("荷物が届きました。", "ねえ、荷物が届いたよ！"),
        ("お客さんが来ます。", "お客さんが来るんだって。"),
        ("夫が帰ります。", "夫が帰るみたいだよ。"),
        ("おやつはケーキです。", "おやつはケーキだよ♪"),
        ("洗濯物を取り込んでください。", "洗濯物、取り込んでね！"),
        ("The parcel has arrived.", "Hey! Your parcel just arrived!"),
    ],
)
def test_a_sentence_with_no_slot_may_change_its_tone(text, reply):
    assert Draft.of(text).fill(reply) == reply


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("荷物が届きました。", "荷物が届くよ"),
        ("荷物が届きました。", "荷物が届くといいね"),
        ("荷物が届きました。", "隣の荷物が届いたよ"),
        ("サーバに接続しました。", "サーバの接続が切れたよ"),
        ("太郎が花子に電話しました。", "花子が太郎に電話したよ"),
        ("薬を飲んでください。", "薬を飲むのはやめてね"),
        ("薬を飲んでください。", "薬を飲んだね"),
        ("The server is reachable.", "The server is unreachable."),
        ("Alarm armed.", "Alarm disarmed."),
        ("Bob called Alice.", "Alice called Bob."),
    ],
)
def test_a_sentence_with_no_slot_may_not_change_its_meaning(text, reply):
    draft = Draft.of(text)

    assert draft.slots == {}
    with pytest.raises(RefusedError):
        draft.fill(reply)


def test_a_catchphrase_from_the_soul_may_be_used():
    reply = BOTH + "ぼくの出る幕だね"

    assert BACKUP.fill(reply, "口ぐせは「ぼくの出る幕だね」").endswith("幕だね")
    with pytest.raises(RefusedError, match="statement"):
        BACKUP.fill(reply)


def test_a_reply_with_no_words_is_refused():
    with pytest.raises(RefusedError, match="empty"):
        Draft().fill(" …")


@pytest.mark.parametrize(
    ("text", "facts", "slots"),
    [
        ("帰宅。山田さんは、3時に来ます。", (), ["山田さんは、3時に来ます。"]),
        ("おふろがわいたよ。", (), ["おふろがわいたよ。"]),
        ("気温\n35度", (), ["気温\n35度"]),
        ("窓を閉めてください。感謝。", (), ["窓を閉めてください。"]),
        ("「行くよ。3時ね」と伝言です。", (), ["「行くよ。3時ね」と伝言です。"]),
        ("Hello there. Dr. Lee is at 3.5 km.", (), ["Dr. Lee is at 3.5 km."]),
        ("伝言：猫。えさ。感謝。", ("猫。えさ",), ["伝言：猫。えさ。"]),
        ("帰宅。よろしく。", ("not in the text",), ["帰宅。よろしく。"]),
    ],
)
def test_a_slot_is_a_whole_sentence(text, facts, slots):
    assert list(Draft.of(text, facts).slots.values()) == slots


@pytest.mark.parametrize(
    ("text", "reply", "line"),
    [
        ("明日はゴミの日", "ねえ、{fact_a}だよ！", "ねえ、明日はゴミの日だよ！"),
        ("残りは3です。", "{fact_a} だよ！", "残りは3だよ！"),
        ("3時に着きました。", "{fact_a}だって！", "3時に着きましたって！"),
        ("残りは3だよ。", "{fact_a}だよ！", "残りは3だよ！"),
        ("残りは3です。", "{fact_a}！", "残りは3です！"),
        ("残りは3", "{fact_a}よろしくね", "残りは3。よろしくね"),
        ("5 left", "Psst.{fact_a}Bye", "Psst. 5 left. Bye"),
        ("5 left.", "{fact_a}, friend", "5 left, friend"),
        (
            "3時です。傘をどうぞ。",
            "{fact_a}傘もってね",
            "3時です。傘もってね",
        ),
        (
            "3時です。傘をどうぞ。",
            "ねえ、{fact_a}",
            "ねえ、3時です。傘をどうぞ。",
        ),
    ],
)
def test_filling_joins_sentences_and_loses_none(text, reply, line):
    assert Draft.of(text).fill(reply) == line


def test_a_report_keeps_its_findings_and_loses_made_up_figures():
    slots = {"fact_a": "CPUは42%です。", "fact_b": "NASはオフです。"}
    text = "見てきたよ。{fact_a}残りは9%だよ。{fact_b}は三回目。{fact_z}。直してね。"

    assert (
        screened(text, slots) == "見てきたよ。CPUは42%です。NASはオフです。直してね。"
    )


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
    assert in_style(polite, Style.FRIENDLY, "ja", grave=False) == friendly


def test_a_report_cannot_deny_its_finding():
    assert (
        screened("{fact_a}ではありません。", {"fact_a": "NASは停止中"}) == "NASは停止中"
    )


def test_slot_names_do_not_run_out():
    assert [slot_name(n) for n in (0, 25, 26)] == ["fact_a", "fact_z", "fact_aa"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("東京と千葉に参加", True),
        ("That's a good one!", True),
        ("三十度", False),
        ("室温は九だよ", False),
    ],
)
def test_a_free_answer_loses_only_real_numbers(text, kept):
    assert screened(text, {}) == (text if kept else "")
