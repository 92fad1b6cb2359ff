"""Openings and closings: shipped, edited by a person, or proposed by a model."""

import pytest

from custom_components.companion.const import DOMAIN
from custom_components.companion.desk.notice import Kind, Level, Status
from custom_components.companion.wording.phrasebook import shipped
from custom_components.companion.wording.style import Style
from tests.desk.conftest import post
from tests.panel.conftest import open_page, page

__all__ = ["open_page", "page", "post"]

BOOKS = [style.value for style in Style if style.has_book]
SAID = "「ただいま」"
ME = {"character": "default"}


async def lines(home):
    return (await home.call("get_characters"))["characters"][0]["phrasebook"]


async def test_set_up_offers_the_characters(home):
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    flow = home.hass.config_entries.flow
    form = await flow.async_init(DOMAIN, context={"source": "user"})
    await flow.async_configure(form["flow_id"], {"style": "calm"})
    await home.settle()

    (character,) = (await home.call("get_characters"))["characters"]
    assert (character["name"], "わたくし" in character["soul"]) == (
        "コンシェルジュ",
        True,
    )


async def test_only_an_untouched_soul_follows_the_style(home, folder):
    await home.set_options(style="brief")
    assert "連絡係" in (folder / "soul.md").read_text()

    await home.call("write_character_file", file="soul.md", text="mine")
    await home.set_options(style="calm")
    assert (folder / "soul.md").read_text() == "mine"


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("style", BOOKS)
async def test_a_character_does_not_repeat_itself(home, bridge, style, language):
    await home.set_options(style=style, language=language)
    for _ in range(8):
        await home.call("say", message=SAID)

    assert all(text.endswith(SAID) and text != SAID for text in bridge.texts)
    assert all(map(str.__ne__, bridge.texts, bridge.texts[1:], strict=False))
    assert all(each["motion"] for each in bridge.spoken)


@pytest.mark.parametrize("style", BOOKS)
async def test_what_is_grave_gets_nothing_playful(home, bridge, post, style):
    await home.set_options(style=style)
    for number in range(4):
        await post("煙です。", level=Level.URGENT, kind=Kind.ALERT)
        await home.call("say", message="お薬を飲んでください。")
        await post("「NAS」", kind=Kind.ALERT, topic=f"t{number}", status=Status.DOWN)

    assert all(text.startswith("煙") for text in bridge.texts[::3])
    assert {each["emotion"] for each in bridge.spoken} == {"worried"}


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("style", BOOKS)
def test_shipped_lines_have_a_face_and_no_figure(style, language):
    for entry in shipped(Style(style), language):
        assert entry.emotion
        assert entry.motion
        assert not any(map(str.isdigit, entry.text))
        if entry.tags & {"serious", "down", "reminder"}:
            assert entry.emotion in ("neutral", "worried")


async def test_lines_are_added_edited_removed_and_undone(home, bridge, page, folder):
    new = {"place": "opening", "when": "Message", **ME}
    await page.run("write_line", text="やあ！", emotion="happy", **new)
    (first,) = await lines(home)
    await page.run("write_line", text="どうも", line=first["id"], **new)
    await home.restart()
    await home.call("say", message=SAID)
    (second,) = await lines(home)
    assert "どうも" in (folder / "phrasebook.ja.txt").read_text()

    await page.run("remove_line", line=second["id"], **ME)
    await home.wait(hours=1)
    await home.call("say", message=SAID)
    for _ in range(2):
        await page.run("undo_line", line=second["id"], **ME)
    await home.call("say", message=SAID)

    assert bridge.texts == [f"どうも。{SAID}", SAID, f"やあ！{SAID}"]
    assert await lines(home) == [first]


async def test_a_shipped_line_comes_back(home, page):
    await home.set_options(style="brief")
    before = await lines(home)
    await page.run("remove_line", line=before[0]["id"], **ME)
    assert (await lines(home))[0]["removed"]

    await page.run("undo_line", line=before[0]["id"], **ME)
    assert await lines(home) == before


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"text": " "}, "empty_message"),
        ({"text": "あ" * 101}, "too_long"),
        ({"when": "lunch"}, "unknown_tag"),
        ({"when": "urgent"}, "urgent_opening"),
        ({"line": "gone"}, "unknown_phrase"),
    ],
)
async def test_a_bad_line_is_refused(page, fields, error):
    line = {"place": "opening", "when": "", "text": "やあ", **ME} | fields

    assert await page.refusal("write_line", **line) == error


async def test_a_file_with_a_slip_is_named_and_kept(home, bridge, page, folder):
    (file := folder / "phrasebook.ja.txt").write_text("[opening lunch]\nやあ")
    await home.restart()
    await home.call("say", message=SAID)

    assert (bridge.texts, list(home.repairs)) == ([SAID], ["character_unread"])
    line = {"place": "opening", "when": "", "text": "x", **ME}
    assert await page.refusal("write_line", **line) == "phrasebook_unread"
    assert "lunch" in file.read_text()


async def test_proposed_lines_are_used_only_once_approved(home, bridge, claude, page):
    claude.replies.append(
        "Here you are:\n[opening message]\nやあ！ | happy wave\n- だめ | sad\n"
        "3時だよ | happy\nやあ！ | sad\n[opening urgent]\nあのね | happy"
    )
    assert await page.run("propose_lines", **ME) == {"count": 2}
    await home.restart(days=3)
    await home.call("say", message=SAID)
    good, bad = (await page.read("review"))["proposals"]

    await page.run("decide_proposal", proposal=bad["id"], approve=False)
    await page.run(
        "decide_proposal", proposal=good["id"], approve=True, text="やあやあ！"
    )
    await home.call("say", message=SAID)

    assert bridge.texts == [SAID, f"やあやあ！{SAID}"]
    again = {"proposal": bad["id"], "approve": True}
    assert await page.refusal("decide_proposal", **again) == "not_proposed"


async def test_a_correction_may_propose_lines(home, claude, page, review):
    await home.set_options(review="all")
    notice_id = await review()
    lesson = {"file": "tone", "text": "", "lines": "[closing]\nまたね | happy wave"}
    claude.replies.append(lesson)
    await home.call("approve", id=notice_id, text="おわったよ。またね")

    assert [x["text"] for x in (await page.read("review"))["proposals"]] == ["またね"]
    assert await lines(home) == []


async def test_a_soul_is_drafted_and_not_saved(home, claude, page, folder):
    claude.replies.extend(["# ねこ", ""])
    rules = {"rules": "語尾はにゃ", **ME}

    assert await page.run("draft_soul", **rules) == {"text": "# ねこ\n"}
    assert "語尾はにゃ" in claude.instructions[0]
    assert "ねこ" not in (folder / "soul.md").read_text()
    assert await page.refusal("draft_soul", **rules) == "model_unavailable"
    await home.set_options(claude={})
    assert await page.refusal("draft_soul", **rules) == "model_missing"


async def test_a_terminal_chooses_its_character(home, hass_client_no_auth):
    await home.add("character", name="ねこ", style="friendly")
    mailbox, client = await home.add("mailbox", name="t"), await hass_client_no_auth()

    async def fetch(**query):
        token = {"X-Companion-Token": mailbox.data["token"]}
        answer = await client.get("/api/companion/mailbox", headers=token, params=query)
        body = await answer.json()
        return body.get("code") or [each["text"] for each in body["notices"]]

    await home.call("say", message="1件です。")
    assert await fetch(character="いぬ") == "unknown_character"
    assert await fetch(character="ネコ") == ["1件だよ。"]
    await home.call("say", message="2件です。")
    assert await fetch() == ["1件だよ。", "2件です。"]


async def test_a_weather_warning_goes_out_as_written(home, bridge, page, post):
    await home.set_options(style="robohon")
    await page.run("write_line", place="opening", when="serious", text="やあ", **ME)
    await post(warning := "大雨警報が出ています。", kind=Kind.WEATHER)

    assert bridge.texts == [warning]


async def test_a_persons_message_keeps_their_words(home, bridge, post):
    await home.set_options(style="robohon")
    words = "パパから伝言です。牛乳を買ってください。"
    await post(words, kind=Kind.MESSAGE, level=Level.INFO, sender="papa")

    assert bridge.texts[0].endswith(words)


async def test_a_style_keeps_meanings_and_quotations(home, bridge):
    await home.set_options(style="friendly")
    for line in (
        "本をかりました。",
        "先生より『明日は休みです。』",
        "「母です。「あれ」を出してください。」",
    ):
        assert (await home.call("try_line", message=line))["text"] == line


async def test_an_english_line_with_a_japanese_name_keeps_its_spaces(home, bridge):
    await home.set_options(style="robohon", language="en")
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水曜")
    await home.call("announce_garbage", day="tomorrow")

    assert "燃えるゴミ. " in bridge.texts[-1]


async def test_a_reminder_keeps_the_words_of_whoever_set_it(home, bridge, post):
    await home.set_options(style="friendly")
    own = "お母さん、花子です。電話してください。"
    await post(f"リマインダーです。{own}", kind=Kind.REMINDER, facts=(own,), sender="h")

    assert bridge.texts == [f"リマインダーだよ。{own}"]
