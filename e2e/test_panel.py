"""The panel in Chromium, against the demo's household."""

from contextlib import asynccontextmanager
import re

from playwright.async_api import expect
import pytest
import yaml

from devkit import sample
from devkit.browser import open_page
from devkit.instance import Instance, until
from devkit.standins.jma import Jma
from devkit.standins.open_meteo import OpenMeteo, summer_day

from .conftest import complaints

PHONE = {"width": 360, "height": 740}
MARKUP = '<img src=x onerror="window.ran=1"> **太字** <b>b</b>'

pytestmark = pytest.mark.at("2027-08-03T09:00+09:00")


@pytest.fixture
async def world(clock):
    async with sample.outside() as standins:
        yield standins


@pytest.fixture
async def demo(tmp_path, world):
    options = {"configuration": sample.CONFIGURATION, "shares_clock": True}
    async with Instance(tmp_path / "config", **options) as home:
        await home.add_companion()
        await sample.furnish(home, world)
        yield home
    assert complaints(home) == []


@asynccontextmanager
async def open_panel(home, **options):
    """Yield the panel, and check afterwards that its script never failed."""
    async with open_page(home, **options) as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error.stack or ""))
        await page.goto("/companion")
        yield page.locator("companion-panel")
        assert [each for each in errors if "companion-panel" in each] == []


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def typed(dialog, name):
    """Return the text box of a field in one of Home Assistant's forms."""
    return dialog.locator(f"input[name={name}], textarea[name={name}]")


async def choose(dialog, label, option):
    await dialog.locator("ha-select", has_text=label).click()
    await dialog.locator("ha-dropdown-item", has_text=option).click()


async def go(panel, tab):
    await panel.get_by_role("link", name=tab).first.click()


async def test_first_run_on_a_phone(home, bridge, tmp_path):
    (table := tmp_path / "town.csv").write_text(
        "町名,燃えるゴミ\n本町,毎週水・土\n栄町,毎週月・木\n", encoding="cp932"
    )
    await home.command("person/create", name="ママ")
    async with (
        OpenMeteo(summer_day) as meteo,
        Jma() as jma,
        open_panel(home, viewport=PHONE) as panel,
    ):
        await home.set_options(greeting={"open_meteo_url": meteo.url})
        dialog = panel.locator("dialog[open]")
        submit = dialog.locator("[type=submit]")
        await button(panel, "地域を選ぶ").click()
        await choose(dialog, "", "ファイルをアップロード")
        await submit.click()
        await dialog.locator("[type=file]").first.set_input_files(table)
        await expect(dialog).to_contain_text("town.csv")
        await expect(dialog.get_by_role("progressbar")).to_have_count(0)
        await submit.click()
        await dialog.locator("ha-generic-picker").click()
        await dialog.get_by_text("本町").click()
        await submit.click()
        await expect(dialog).to_contain_text("燃えるゴミ: ")
        await submit.click()

        async def ask_the_stand_in(route):
            answers = route.request.post_data_json | {"advanced": {"jma_url": jma.url}}
            await route.continue_(post_data=answers)

        await panel.page.route("**/subentries/flow/*", ask_the_stand_in, times=1)
        await button(panel.locator(".offer", has_text="気象警報"), "追加").click()
        await expect(dialog).to_contain_text("名古屋市")
        await submit.click()
        await button(panel.locator(".offer", has_text="ママ"), "追加").click()
        await expect(panel.locator(".offer")).to_have_count(0)

        await button(panel, "ロボホンのブリッジ").click()
        await typed(dialog, "name").fill("ロボホン")
        await typed(dialog, "url").fill("ftp://127.0.0.1")
        await submit.click()
        await expect(dialog.locator("ha-alert")).to_contain_text("http")
        await typed(dialog, "url").fill(bridge.url)
        await expect(submit).to_be_enabled()
        await panel.page.keyboard.press("Enter")

        await panel.get_by_role("button", name="語尾だけ親しく").click()
        await expect(panel.locator("[aria-pressed=true]")).to_contain_text("語尾")
        await button(panel, "ロボホンに送る").click()
        await expect(panel).to_contain_text("テスト: 届きました")
        assert "".join(bridge.texts).count("明日は「燃えるゴミ」の日だよ。") == 1

        await button(panel, "オンにする").first.dblclick()
        await expect(panel).to_contain_text("準備ができました")
        await button(panel, "屋外の暑さ").click()
        await expect(typed(dialog, "name")).to_have_value("自宅")
        await panel.page.keyboard.press("Escape")
        await go(panel, "「今日」を見る")
        await expect(panel.get_by_role("listitem").nth(1)).to_contain_text("8月4日(水)")

    automations = yaml.safe_load((home.folder / "automations.yaml").read_bytes())
    assert [each["id"] for each in automations] == ["companion_garbage_reminder"]
    await home.call("companion.announce_garbage", day="tomorrow")
    await until(lambda: "明日は「燃えるゴミ」の日だよ。" in bridge.texts)


async def test_review_and_characters(demo, world):
    await sample.add_model(demo, world, review="all")
    async with open_panel(demo) as panel:
        await edit_in_review_and_teach(demo, world, panel)
        await panel.page.set_viewport_size(PHONE)
        await keep_drafts_and_change_lines(demo, panel)


async def edit_in_review_and_teach(demo, world, panel):
    keyboard = panel.page.keyboard
    await go(panel, "確認")
    await demo.call("companion.say", message="宅配便が15時に届きます。")
    card = panel.locator("companion-review-card")
    line = card.get_by_label("ロボホンのセリフ")
    await expect(line).to_have_value("ねえねえ、聞いて！宅配便が15時に届きます。")
    await expect(card.get_by_role("timer")).to_contain_text("あと 1:5")
    await line.fill("宅配便は15時だよ。")
    for _ in range(4):
        await keyboard.press("Tab")
    await expect(button(card, "直して送る")).to_be_focused()
    await keyboard.press("Enter")
    await until(lambda: "宅配便は15時だよ。" in world.bridge.texts)

    for message in ("言わないで", "これは残す"):
        await demo.call("companion.say", message=message)
        await expect(card.last).to_contain_text(message)
    await button(card.first, "却下").dblclick(delay=150)
    await go(panel, "履歴")
    rows = panel.get_by_role("listitem")
    await expect(rows.nth(1)).to_contain_text("却下")
    await expect(rows.first).to_contain_text("送信待ち")

    await go(panel, "キャラ")
    await expect(panel.locator("ins").last).to_have_text("- 短く伝える。")
    await button(panel, "取り消す").click()
    await expect(panel.locator("summary", has_text="tone.md")).to_have_count(0)
    await panel.get_by_label("soul.md").fill("# ロボホン\n関西弁で話す。")
    await button(panel, "保存").click()
    await expect(button(panel, "保存")).to_be_disabled()
    await button(panel, "試す").click()
    await expect(panel).to_contain_text("モデルが言い換えました")

    assert "関西弁で話す。" in world.model.instructions[-1]
    assert not any("言わないで" in text for text in world.bridge.texts)


async def keep_drafts_and_change_lines(demo, panel):
    await demo.add("character", {"name": "執事", "style": "calm"})
    page = panel.page
    await page.goto("/companion/character")
    soul = panel.get_by_label("soul.md")
    await soul.fill("書きかけ")
    await button(panel, "執事").click()
    await expect(soul).to_have_value(re.compile("わたくし"))
    await page.reload()
    await expect(soul).to_have_value("書きかけ")
    await soul.fill("")
    async with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        await button(panel, "保存").click()
    assert "最初の内容に戻しますか" in (await asked.value).message

    await button(panel, "セリフを考えてもらう").click()
    await go(panel, "確認")
    await panel.get_by_label("前置き").fill("やっほー！")
    await button(panel, "セリフ集に入れる").click()
    await expect(panel.locator("companion-proposal-card")).to_have_count(0)
    await go(panel, "キャラ")
    book = panel.locator("companion-phrasebook")
    await book.locator("summary").click()
    await button(book, "「やっほー！」を直す").click()
    await book.get_by_label("セリフ", exact=True).fill("どうも！")
    await button(book, "保存").click()
    await button(book, "「どうも！」の変更を元に戻す").click()
    await expect(book).to_contain_text("やっほー！")


async def test_stepping_in_and_living_through_a_restart(demo, world):
    await sample.add_terminals(demo)
    async with open_panel(demo, language="en", viewport=PHONE) as panel:
        page = panel.page
        await expect(panel).to_contain_text("1 open")
        wbgt = (await demo.state("sensor.zi_zhai_wbgt"))["state"]
        await expect(panel.get_by_role("img", name=f"WBGT {wbgt}")).to_be_visible()
        await button(panel, "Close").click()
        await expect(panel).to_contain_text("Nothing is down")

        await go(panel, "Board")
        asked = world.weather.request_count
        await button(panel, "Check now").click()
        await until(lambda: world.weather.request_count > asked)
        await panel.get_by_label("Every (minutes)").fill("1")
        await page.keyboard.press("Tab")
        await expect(panel.get_by_label("Every (minutes)")).to_have_value("60")

        await go(panel, "Recipients")
        await button(panel, "Send a test").first.click()
        await expect(panel).to_contain_text("Test: Delivered")
        async with page.expect_download() as download:
            await button(panel, "Keeps watch").click()
        saved = await (await download.value).path()
        assert b"<xml" in saved.read_bytes()
        await button(panel, "Show the page's address").click()
        await expect(panel.get_by_role("link", name=demo.url)).to_be_visible()

        await expect(panel).to_contain_text("of 200")

        await go(panel, "History")
        await panel.get_by_label("Search").fill("ＯＮＥＲＲＯＲ")
        await demo.stop()
        await expect(panel).to_contain_text("Reconnecting")
        await demo.start()
        await demo.call("companion.say", message=MARKUP)
        await panel.get_by_role("button", name=MARKUP).click()
        await button(panel, "Send again to ロボホン").dblclick()
        await expect(panel.get_by_role("button", name=MARKUP)).to_have_count(2)
        await button(panel, "Acknowledge").click()
        await expect(button(panel, "Acknowledge")).to_be_disabled()

        for tab in (
            "Today",
            "Reminders",
            "Board",
            "Review",
            "Recipients",
            "Character",
            "Set up",
            "Settings",
        ):
            await go(panel, tab)
            await expect(panel.locator(".card").first).to_be_visible()
            await expect(panel.locator("img, b")).to_have_count(0)
            main = panel.locator("main")
            assert await main.evaluate("e => e.scrollWidth <= e.clientWidth"), tab

    assert world.bridge.texts.count(MARKUP) == 2


async def press_on(target, key="Enter"):
    """Reach something with the Tab key alone, and press a key there."""
    await expect(target).to_be_visible()
    for _ in range(60):
        if await target.evaluate("e => e.matches(':focus')"):
            break
        await target.page.keyboard.press("Tab")
    await expect(target).to_be_focused()
    await target.page.keyboard.press(key)


async def test_the_keyboard_alone_and_markup_everywhere(demo, world):
    await demo.call("companion.set_reminder", message=MARKUP, delay=3600)
    await demo.call("companion.set_garbage", name="<b>缶</b>", rule="毎週木")
    await demo.add("bridge", {"name": "<b>兄</b>", "url": world.bridge.url})
    alerts = await sample.add_webhook(demo, "NAS")
    fault = {"message": MARKUP, "topic": "<b>nas2</b>", "status": "down"}
    async with demo.session.post(alerts, json=fault, raise_for_status=True):
        await demo.set_options(review="all")

    async with open_panel(demo, language="en") as panel:

        async def visit(tab, text):
            await press_on(panel.get_by_role("link", name=tab).first)
            await expect(panel.locator("main")).to_contain_text(text)
            await expect(panel.locator("img, b, strong")).to_have_count(0)

        await visit("Today", "<b>缶</b>")
        await expect(panel.get_by_text(MARKUP)).to_have_count(2)
        await press_on(panel.get_by_role("application"), "ArrowRight")
        await expect(panel.locator("companion-chart")).to_contain_text("10:00")

        await demo.call("companion.say", message=f"確認 {MARKUP}")
        await visit("Board", f"確認 {MARKUP}")
        await visit("Review", f"確認 {MARKUP}")
        await press_on(button(panel, "Approve").last)
        await until(lambda: f"確認 {MARKUP}" in world.bridge.texts)

        await visit("Recipients", "<b>兄</b>")
        change = button(panel, "Change <b>兄</b>")
        await press_on(change)
        await expect(typed(panel.locator("dialog[open]"), "name")).to_be_focused()
        await panel.page.keyboard.press("Escape")
        await expect(change).to_be_focused()

        await visit("History", f"確認 {MARKUP}")
        await press_on(panel.get_by_role("button", name=f"確認 {MARKUP}"), "Space")
        await press_on(button(panel, "Acknowledge"))
        await expect(button(panel, "Acknowledge")).to_be_disabled()
        await expect(panel.locator("img, b, strong")).to_have_count(0)
