"""The robot's programs in real Blockly, and the old page in two real browsers."""

import asyncio
import os

from playwright.async_api import expect
import pytest

from devkit.browser import open_page
from devkit.instance import until
from devkit.standins.anthropic import Anthropic
from devkit.standins.robohon import Robohon

pytestmark = pytest.mark.at("2027-01-12T12:00+09:00")

FLOWS = "/api/config/config_entries/subentries/flow"
INVITATION = "聞きたいことがあったら、言ってね。"


async def add_terminal(home, subentry_type):
    """Add a terminal, and return what its closing screen shows."""
    answers = {"name": "居間", "network": {"address": home.url}}
    done = await home.flow(FLOWS, [home.entry_id, subentry_type], answers)
    stored = home.folder / ".storage" / "core.config_entries"
    await until(lambda: f'"{subentry_type}"' in stored.read_text())
    return done["description_placeholders"]


async def download(home, link, file):
    async with home.session.get(link, raise_for_status=True) as response:
        file.write_bytes(await response.read())
    return file


async def states(home):
    history = await home.ask("companion.get_history")
    deliveries = (x for n in reversed(history["notices"]) for x in n["deliveries"])
    return [each["state"] for each in deliveries if each["recipient"] == "居間"]


async def test_the_robot_says_everything_once(home, tmp_path):
    links = await add_terminal(home, "mailbox")
    watch = await download(home, links["robrick_watch"], tmp_path / "watch.xml")
    ask = await download(home, links["robrick_ask"], tmp_path / "ask.xml")
    long = [letter * 100 + "。" for letter in "あい"]

    async with Robohon(watch) as robot:
        await robot.run()
        assert robot.spoken == ["お知らせが届いたら、ぼくが伝えるね。"]
        robot.spoken.clear()

        await home.call("companion.say", message="7:30に35℃です", reword=False)
        await home.call("companion.say", message="".join(long), reword=False)
        for _ in range(3):
            robot.answers_to_lose = 1
            await robot.run(until="robohon_speak")

        await home.call("companion.say", message="古い", expires_in=1)
        await home.call("companion.say", message="再起動のあと", reword=False)
        await home.kill()
        await robot.run()
        await home.launch()
        async with asyncio.timeout(90):
            while robot.pauses[-1] != 10:
                await robot.run()

    assert robot.spoken == ["7時30分に35度です", *long, "再起動のあと"]
    assert await states(home) == ["delivered", "delivered", "expired", "delivered"]

    await home.call("companion.say", message="呼ばれたら", reword=False)
    for expected in ("呼ばれたら", "いまはお知らせはないよ。"):
        async with Robohon(ask) as robot:
            assert not await robot.run()
        assert robot.spoken == [expected, INVITATION]

    async with Anthropic() as claude, Robohon(watch) as robot:
        await home.set_options(claude=claude.options)
        await home.call("companion.say", message="できました", reword=True)
        async with asyncio.timeout(60):
            await robot.run(until="robohon_speakmove")
    assert robot.spoken[-1].startswith("ねえねえ")
    assert robot.motions == ["大きく右手を上げる"]


async def test_the_robot_listens(home, tmp_path):
    links = await add_terminal(home, "mailbox")
    watch = await download(home, links["robrick_watch"], tmp_path / "watch.xml")
    ask = await download(home, links["robrick_ask"], tmp_path / "ask.xml")

    async with Robohon(watch) as robot:
        await robot.run()
        for words, reply in [("まだ", "済んだら"), ("飲んだよ", "確認しました")]:
            await home.call("companion.say", message="薬", confirm=60, reword=False)
            robot.to_hear, robot.spoken = [words], []
            await robot.run(until="robohon_lastlistenword")
            robot.answers_to_lose = 1
            await robot.run(until="robohon_speak")
            await robot.run()
            assert robot.spoken[0] == "薬"
            assert [reply in each for each in robot.spoken] == [False, True]

    async with Robohon(ask) as robot:
        robot.to_hear = ["薬飲んだっけ"]
        assert not await robot.run()
    assert robot.spoken[:2] == ["いまはお知らせはないよ。", INVITATION]
    assert "最後に確認できたのは" in robot.spoken[2]


async def test_the_program_is_downloaded_from_the_form(home):
    async with open_page(home) as page:
        await page.goto("/config/integrations/integration/companion")
        await page.get_by_role("button", name="ロボホン・メールボックスを追加").click()
        await page.get_by_role("textbox", name="名前").fill("ロボホン")
        await page.get_by_role("button", name="送信").click()
        async with page.expect_download() as started:
            await page.get_by_role("link", name="見張り版").click()
        program = await started.value

        assert program.suggested_filename == "companion-watch.xml"
        assert "robohon_speak" in (await program.path()).read_text()


W3M = ("w3m", "-no-proxy", "-O", "UTF-8")


async def read_in_w3m(address):
    w3m = await asyncio.create_subprocess_exec(
        *W3M, "-dump", address, stdout=asyncio.subprocess.PIPE
    )
    return (await w3m.communicate())[0].decode()


async def type_in_w3m(address, keys, folder):
    keyboard, terminal = os.openpty()
    w3m = await asyncio.create_subprocess_exec(
        *W3M,
        address,
        stdin=terminal,
        stdout=terminal,
        start_new_session=True,
        env=os.environ | {"TERM": "vt100", "HOME": str(folder), "LC_ALL": "C.UTF-8"},
    )
    os.set_blocking(keyboard, False)
    drawn = bytearray()
    loop = asyncio.get_running_loop()
    loop.add_reader(keyboard, lambda: drawn.extend(os.read(keyboard, 4096)))
    await until(lambda: "送信".encode() in drawn)
    os.write(keyboard, f"{keys}Q".encode())
    await asyncio.wait_for(w3m.wait(), 30)
    loop.remove_reader(keyboard)
    os.close(keyboard)
    os.close(terminal)


async def test_the_old_page_in_chromium_and_w3m(home, tmp_path):
    address = (await add_terminal(home, "old_page"))["page"]
    notice = "<b>表示</b>は35℃ 🥵"

    async with open_page(home, java_script_enabled=False) as page:
        await page.goto(address)
        lines = page.frame_locator("[name=lines]").locator("body")
        lower = page.frame_locator("[name=input]")
        await lower.get_by_label("話しかける").fill("ソファの")
        await home.call("companion.say", message=notice, level="alert", reword=False)
        await expect(lines).to_contain_text(notice, timeout=45_000)
        await page.keyboard.insert_text("色は？🛋")
        await page.keyboard.press("Enter")
        await expect(lines).to_contain_text("ソファの色は？🛋")
        await expect(lines).to_contain_text("わかりません", timeout=10_000)
        await expect(lower.get_by_label("話しかける")).to_be_empty()
    assert await states(home) == ["delivered"]

    await type_in_w3m(f"{address}/single", "\t\r表のソファ\r\t\r", tmp_path)
    shown = await read_in_w3m(address)
    assert "<b>表示</b>は35℃" in shown
    assert "表のソファ" in shown
