"""The panel's forms in Chromium: reminders, and every type of subentry."""

import json

from playwright.async_api import expect
import pytest

from devkit import sample
from devkit.instance import until

from .test_panel import PHONE, button, choose, demo, go, open_panel, typed, world

__all__ = ["demo", "world"]

pytestmark = pytest.mark.at("2027-08-03T09:00+09:00")
LOSE_THE_FORMS = """() => {
  const get = customElements.get.bind(customElements);
  get("partial-panel-resolver").prototype._getRoutes = null;
  window.loadCardHelpers = null;
  customElements.get = (name) => (name === "ha-form" ? undefined : get(name));
}"""


async def waiting(home):
    found = await home.ask("companion.list_reminders", status=["active", "paused"])
    return {each["message"]: each for each in found["reminders"]}


def switch(dialog, label):
    return dialog.locator("ha-selector-boolean", has_text=label).locator("ha-switch")


async def test_medicine_and_recipients_on_a_phone(demo):
    odd = {"cron": "0 7 * * SAT,SUN", "until": "2027-12-01 06:00", "grace": 60}
    await demo.call("companion.set_reminder", message="体操", **odd)
    before = (await waiting(demo))["体操"]
    async with open_panel(demo, viewport=PHONE) as panel:
        page, dialog = panel.page, panel.locator("dialog[open]")
        await panel.locator("nav").get_by_role("link", name="リマインダー").click()
        await button(panel, "追加").click()
        await button(dialog, "保存").click()
        await expect(dialog).to_contain_text("必須")
        await dialog.locator("textarea").fill("血圧の薬")
        await choose(dialog, "くり返し", "毎週")
        for day in ("月曜日", "日曜日"):
            await dialog.get_by_text(day).click()
        await dialog.get_by_role("button", name="追加").click()
        await dialog.locator("input[type=time]").nth(1).fill("19:30")
        await switch(dialog, "返事を待つ").click()
        await dialog.get_by_text("家族のLINE").nth(1).click()
        await button(dialog, "保存").dblclick()
        row = panel.get_by_role("listitem").filter(has_text="血圧の薬")
        await expect(row).to_contain_text("なければ 家族のLINE に連絡")
        made = (await waiting(demo))["血圧の薬"]
        assert (made["cron"], made["confirm"]) == ("0 8 * * 0,1; 30 19 * * 0,1", 900)

        await button(row, "血圧の薬 を一時停止").click()
        await expect(row).to_contain_text("一時停止中")
        await button(row, "血圧の薬 を変更").click()
        await dialog.locator("input[type=time]").first.fill("07:00")
        await button(dialog, "保存").click()
        await button(row, "血圧の薬 を再開").click()
        await expect(row).to_contain_text("次は 8月8日(日) 7:00")

        await button(panel, "体操 を変更").click()
        await expect(dialog.get_by_role("checkbox", name="土曜日")).to_be_checked()
        await dialog.locator("textarea").fill("ラジオ体操")
        await button(dialog, "保存").click()
        await button(panel, "ラジオ体操 を変更").click()
        assert (await waiting(demo))["ラジオ体操"] == before | {"message": "ラジオ体操"}
        await choose(dialog, "くり返し", "1回だけ")
        await dialog.locator("input[type=datetime-local]").fill("2027-08-04T06:30")
        await button(dialog, "保存").click()
        await expect(panel).to_contain_text("明日 6:30")

        page.once("dialog", lambda asked: asked.accept())
        await button(row, "血圧の薬 を削除").click()
        await expect(row).to_have_count(0)
        await go(panel, "設定")
        await button(panel, "屋外の暑さを見守る").click()
        await expect(dialog).to_contain_text("最初はご自宅です")
        await expect(dialog.get_by_role("spinbutton").first).to_have_value("35.167")
        await page.keyboard.press("Escape")

        await rename_and_keep_the_rest(demo, panel)
        await hand_over_without_the_forms(panel)


async def rename_and_keep_the_rest(demo, panel):
    def stored():
        entries = json.loads(
            (demo.folder / ".storage/core.config_entries").read_bytes()
        )
        # An empty field and an absent one mean the same.
        return {
            each["title"]: {key: x for key, x in each["data"].items() if x != ""}
            for entry in entries["data"]["entries"]
            for each in entry["subentries"]
        }

    await sample.add_terminals(demo)
    before = stored()
    dialog = panel.locator("dialog[open]")
    await go(panel, "届け先")
    for name in ("家族のLINE", "ロボホン", "居間のロボホン", "古いパソコン"):
        await button(panel, f"{name} の設定を変更").click()
        await typed(dialog, "name").fill(f"{name}2")
        await dialog.locator("[type=submit]").click()
        after = await until(lambda name=name: stored().get(f"{name}2"))
        assert after == before[name] | {"name": f"{name}2"}
        await panel.page.keyboard.press("Escape")


async def hand_over_without_the_forms(panel):
    """As after an update of Home Assistant that changes how its elements load."""
    page = panel.page
    await go(panel, "設定")
    await page.evaluate(LOSE_THE_FORMS)
    await button(panel, "オプション").click()
    await panel.get_by_role("link", name="フォームを読み込めませんでした").click()
    await expect(page.locator("ha-config-integration-page")).to_contain_text(
        "ロボホン2"
    )


async def test_settings_on_a_desktop(demo, world):
    async with open_panel(demo, language="en", color_scheme="dark") as panel:
        page, dialog = panel.page, panel.locator("dialog[open]")
        submit = dialog.locator("[type=submit]")
        await go(panel, "Settings")

        await button(panel, "Add garbage day").click()
        await typed(dialog, "name").fill("電池")
        await typed(dialog, "rule").fill("毎週火")
        await submit.dblclick(delay=150)
        await button(dialog, "Back").click()
        await expect(typed(dialog, "name")).to_have_value("電池")
        await typed(dialog, "rule").fill("毎週木")
        await submit.click()
        await expect(dialog.get_by_role("listitem").first).to_contain_text("8月5日")
        await submit.click()
        row = panel.get_by_role("listitem").filter(has_text="電池")
        await expect(row).to_contain_text("毎週木")
        page.once("dialog", lambda asked: asked.accept())
        await button(row, "Delete 電池").click()
        await expect(row).to_have_count(0)

        # The browser's Back closes a slow check, which then spoils no other form.
        world.bridge.always = lambda: "stall"
        asked = world.bridge.request_count
        await button(panel, "Add a bridge").click()
        await typed(dialog, "name").fill("slow")
        await typed(dialog, "url").fill(world.bridge.url)
        await submit.click()
        await until(lambda: world.bridge.request_count > asked)
        await page.go_back()
        await expect(dialog).to_have_count(0)
        assert page.url.endswith("/settings")
        await button(panel, "RoBoHoN or mailbox").click()
        world.bridge.release()
        await typed(dialog, "name").fill("robot")
        await submit.click()
        await expect(dialog.get_by_role("link").first).to_be_visible()
        await expect(dialog).not_to_contain_text("<a ")
        await expect(dialog.get_by_role("alert")).to_have_count(0)
        await submit.click()

        await button(panel, "Options").click()
        await dialog.get_by_text("Garbage at New Year").click()
        await typed(dialog, "garbage_closure").fill("sometime")
        await submit.click()
        await expect(dialog.get_by_role("alert").first).to_be_in_viewport()
        await page.keyboard.press("Escape")

        await sample.add_terminals(demo)
        await go(panel, "Recipients")
        await button(panel, "Show the page's address").click()
        link = panel.locator("companion-page-address a")
        revoked = await link.inner_text()
        await button(panel, "Change 古いパソコン").click()
        await switch(dialog, "Replace the address").click()
        await submit.click()
        await expect(link).not_to_have_text(revoked)
        await expect(dialog).to_contain_text(await link.inner_text())
        await submit.click()
