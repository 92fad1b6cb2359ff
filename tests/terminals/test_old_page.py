"""The page for old browsers: what it shows, and when that counts as delivered."""

import asyncio

from PIL import Image
import pytest

from custom_components.companion.desk.notice import Emotion, Kind, Notice
from custom_components.companion.recipients.old_page.pages import FACES
from custom_components.companion.runtime.protocols import PRESENCE

from .conftest import coming_from

PAGES = ["", "frames", "lines", "input", "single"]


@pytest.mark.parametrize("page", PAGES)
async def test_each_page_is_plain_html_that_is_never_cached(home, browser, page):
    await home.call("say", message="こんにちは")

    document = await browser.open(page)

    headers = document.response.headers
    assert headers["Content-Type"] == "text/html; charset=Shift_JIS"
    assert "no-store" in headers["Cache-Control"]
    assert (headers["Pragma"], headers["Expires"][12:16]) == ("no-cache", "1970")
    assert document.body.startswith(b'<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01')
    assert document.find("script") is None
    assert not [name for _, tag in document.tags for name in tag if name[:2] == "on"]


async def test_only_the_upper_frame_reloads_and_always_from_a_new_address(browser):
    frames = await browser.load(browser.path)
    upper = await browser.load(frames.find("frame", name="lines")["src"])
    lower = await browser.load(frames.find("frame", name="input")["src"])
    seconds, address = upper.refresh

    assert seconds == 30
    assert (await browser.load(address)).refresh[1] != address
    assert "いまはお知らせはありません。" in upper.texts
    assert (frames.refresh, lower.refresh, upper.find("form")) == (None, None, None)


@pytest.mark.parametrize("page", ["", "single"])
async def test_without_frames_it_is_one_page_that_holds_still(home, browser, page):
    await home.call("say", message="洗濯が終わりました。")

    document = await browser.open(page)

    assert "洗濯が終わりました。" in document.texts
    assert "/single?" in document.find("form")["action"]
    assert document.refresh is None


async def test_the_newest_line_is_first_with_the_time_it_was_posted(home, browser):
    await home.call("say", message="一つ目")
    await home.wait(minutes=5)
    await home.call("say", message="二つ目\n続き", level="urgent")
    await home.wait(hours=1)

    assert (await browser.open("lines")).texts == [
        *("1月12日 12:05", "【緊急】", "二つ目", "続き"),
        *("1月12日 12:00", "一つ目"),
    ]


async def test_a_notice_is_delivered_once_the_browser_shows_it_had_it(home, browser):
    await home.call("say", message="a")
    frames = await browser.open("")
    await browser.load(frames.find("frame", name="input")["src"])
    shown = await browser.load(frames.find("frame", name="lines")["src"])
    assert await home.states("居間") == ["queued"]

    reloaded = await browser.load(shown.refresh[1])

    assert await home.states("居間") == ["delivered"]
    assert reloaded.texts == shown.texts == ["1月12日 12:00", "a"]


async def test_the_face_follows_the_newest_line_and_brings_the_receipt(home, browser):
    assert (await browser.open("lines")).face == "neutral.gif"
    await home.call("say", message="暑いです", level="alert")

    document = await browser.open("lines")
    picture = await browser.client.get(document.find("img")["src"])

    assert document.face == "worried.gif"
    assert picture.content_type == "image/gif"
    assert await home.states("居間") == ["delivered"]


async def test_every_emotion_has_a_face_of_its_own(browser, tmp_path):
    pictures = set()
    for face in FACES:
        response = await browser.client.get(f"{browser.path}/faces/{face}.gif")
        (file := tmp_path / face).write_bytes(await response.read())
        with Image.open(file) as image:
            assert (image.format, image.size) == ("GIF", (128, 128))
            pictures.add(image.convert("RGB").tobytes())

    assert len(pictures) == len(Emotion) + 1


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize(
    "text",
    [
        '<script>alert(1)</script></noframes><a href="x">&amp; {{ 7*7 }}',
        "表示ソフト 髙橋① 35℃ ～ ¥500 é 你们 🗑",
    ],
)
async def test_text_stays_text(home, browser, language, text):
    await home.set_options(language=language)
    await home.call("say", message=text)

    for page in ("frames", "lines", "single"):
        assert text in (await browser.open(page)).texts


async def test_control_characters_do_not_reach_a_text_browser(home, browser):
    await home.call("say", message="a\x1b[2J\x00b")

    assert "a[2Jb" in (await browser.open("lines")).texts


async def test_english_is_in_a_western_encoding(home, browser):
    await home.set_options(language="en")

    document = await browser.open("lines")

    assert document.response.charset == "windows-1252"
    assert document.texts == ["There are no notices now."]


async def test_lines_outlast_a_restart_but_not_a_day(home, browser):
    await home.call("say", message="a")
    shown = await browser.open("lines")
    await home.restart(hours=1)

    assert (await browser.load(shown.refresh[1])).texts == shown.texts
    await home.wait(hours=23)
    assert "a" not in (await browser.open("lines")).texts


async def test_all_of_a_backlog_is_shown_before_it_leaves_the_page(home, browser):
    texts = {f"line {number}" for number in range(130)}
    desk = home.entry.runtime_data.desk
    await asyncio.gather(
        *(desk.async_post(Notice(kind=Kind.MESSAGE, text=text)) for text in texts)
    )

    seen, address = set(), f"{browser.path}/lines"
    for _ in range(5):
        document = await browser.load(address)
        seen.update(document.texts)
        address = document.refresh[1]

    assert seen >= texts
    assert len(texts.intersection(document.texts)) == 50
    assert set(await home.states("居間")) == {"delivered"}


async def test_an_open_page_is_present(home, browser):
    (presence,) = home.entry.runtime_data.all(PRESENCE)
    await browser.open("input")
    assert not presence.present

    await browser.open("lines")
    assert home.state("binary_sensor", "present", browser.subentry).state == "on"
    await home.wait(seconds=181, step=60)
    assert not presence.present


async def test_the_address_may_be_typed_loosely(browser):
    root, _, token = browser.path.rpartition("/")

    for typed in (token.upper(), token.replace("-", ""), token.replace("-", "ー")):
        assert (await browser.load(f"{root}/{typed}")).response.status == 200


async def test_a_replaced_address_shows_nothing(home, browser):
    await home.call("say", message="private")
    renew = {"name": "居間", "renew_token": True}
    done = await home.flow("old_page", renew, reconfigure=browser.subentry)

    for page in PAGES:
        document = await browser.open(page)
        assert (document.response.status, document.refresh) == (401, None)
        assert document.texts[0].startswith("このトークンまたはアドレスは使えません")
        assert len(document.body) > 512
    face = await browser.client.get(f"{browser.path}/faces/happy.gif")
    assert face.status == 401
    assert browser.path not in done["description_placeholders"]["page"]


async def test_it_is_for_the_home_network_by_default(browser):
    with coming_from("203.0.113.9"):
        assert (await browser.open("lines")).response.status == 403


async def test_a_page_and_a_mailbox_do_not_open_each_other(browser, mailbox):
    document = await browser.load(f"/api/companion/page/{mailbox.token}")
    mailbox.token = browser.subentry.data["token"]

    assert (document.response.status, (await mailbox.get()).status) == (401, 401)


async def test_it_keeps_reloading_while_companion_starts(home, browser):
    await home.hass.config_entries.async_unload(home.entry.entry_id)

    document = await browser.open("lines")

    assert (document.response.status, document.refresh) == (503, (30, ""))


async def test_removing_a_page_deletes_its_lines(home, browser):
    await home.call("say", message="a")
    await browser.open("lines")
    await home.remove(browser.subentry)
    await home.restart(seconds=1)

    assert not await home.entry.runtime_data.journal.async_stored_dict("screens")
