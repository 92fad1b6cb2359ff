"""The family's card on a dashboard, in Chromium and Firefox."""

from contextlib import asynccontextmanager
from copy import copy
from datetime import timedelta

from playwright.async_api import expect
import pytest

from devkit import sample
from devkit.browser import open_firefox, open_page
from devkit.instance import Instance, until

from .conftest import complaints

PHONE = {"width": 390, "height": 1150}
PATH = sample.DASHBOARD
MARKUP = "<img src=x> <b>b</b>"

pytestmark = pytest.mark.at("2027-08-03T09:00+09:00")


@pytest.fixture
async def family(tmp_path, clock):
    options = {"configuration": sample.CONFIGURATION, "shares_clock": True}
    async with (
        sample.outside() as world,
        Instance(tmp_path / "config", **options) as home,
    ):
        await home.add_companion()
        await sample.furnish(home, world)
        await home.call("companion.set_person", name="ママ", recipients=["家族のLINE"])
        await home.call("companion.set_person", name="パパ")
        await home.call("companion.set_rota", name="燃えるゴミ", people=["パパ"])
        await home.call("companion.say", message="朝の薬を飲みましたか", confirm=900)
        await home.call(
            "companion.set_reminder", message="内緒", delay=60000, recipients=["ママ"]
        )
        await home.add_integration("local_calendar", {"calendar_name": "family"})
        await home.set_options(calendars=["calendar.family"])
        await home.call(
            "calendar.create_event",
            entity_id="calendar.family",
            summary="歯医者",
            start_date_time="2027-08-04 15:30",
            end_date_time="2027-08-04 16:00",
        )
        await sample.add_dashboard(home)
        yield home
    assert complaints(home) == []


async def as_user(home, name, group):
    """Return the instance as a new user reaches it, by logging in."""
    made = await home.command("config/auth/create", name=name, group_ids=[group])
    login = {"username": group, "password": "a password"}
    await home.command(
        "config/auth_provider/homeassistant/create", user_id=made["user"]["id"], **login
    )
    client = {"client_id": f"{home.url}/"}
    begin = {"handler": ["homeassistant", None], "redirect_uri": f"{home.url}/"}
    flow = await home.post("/auth/login_flow", client | begin)
    done = await home.post(f"/auth/login_flow/{flow['flow_id']}", client | login)
    grant = client | {"grant_type": "authorization_code", "code": done["result"]}
    async with home.session.post("/auth/token", data=grant) as response:
        theirs = copy(home)
        theirs.token = (await response.json())["access_token"]
    return theirs


@asynccontextmanager
async def open_card(home, **options):
    async with open_page(home, **options) as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error.stack or ""))
        await page.goto(f"/{PATH}")
        yield page.locator("companion-card")
        assert [each for each in errors if "companion-card" in each] == []


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


async def test_members_in_chromium_and_everyone_in_firefox(family, tmp_path):
    member = await as_user(family, "花子", "system-users")
    await use_on_a_phone(family, member)
    async with open_firefox(tmp_path / "firefox") as firefox:
        await use_in_firefox(family, member, firefox)
        await pause_and_edit_in_firefox(family, firefox)


async def use_on_a_phone(family, member):
    async with open_card(member, viewport=PHONE) as card:
        tomorrow = card.get_by_role("region", name="明日")
        await expect(tomorrow).to_contain_text("パパの番")
        await expect(tomorrow).to_contain_text("歯医者")
        await expect(card).not_to_contain_text("内緒")
        for each in await card.get_by_role("button").all():
            assert (await each.bounding_box())["height"] >= 48

        await button(tomorrow, "出した").dblclick()
        await expect(tomorrow).to_contain_text("出しました · 花子")
        await button(tomorrow, "元に戻す").click()
        await expect(tomorrow).to_contain_text("パパの番")

        for name, text in (("返事待ち", "完了 · 花子"), ("リマインダー", "完了")):
            section = card.get_by_role("region", name=name)
            await button(section, "完了").click()
            await expect(section.locator(".success")).to_contain_text(text)
            await button(section, "元に戻す").click()
            await expect(section.locator(".success")).to_have_count(0)

        await button(card, "1時間静かに").click()
        await button(card, "解除").click()
        await expect(button(card, "1時間静かに")).to_be_visible()

        for hour in range(3, 11):
            words = f"{MARKUP} {hour}"
            await family.call(
                "companion.set_reminder", message=words, delay=hour * 3600
            )
        await button(card, "ほか5件").click()
        await expect(card).to_contain_text(f"{MARKUP} 10")
        await expect(card.locator("img, b")).to_have_count(0)
        assert await card.evaluate("e => e.scrollWidth <= e.clientWidth")


async def test_an_administrators_wall_through_a_restart_and_midnight(family, clock):
    wall = {"viewport": {"width": 1280, "height": 1100}, "color_scheme": "dark"}
    async with open_card(family, language="en", **wall) as card:
        await expect(card.get_by_role("region", name="Tomorrow")).to_contain_text(
            "歯医者"
        )
        await expect(card).not_to_contain_text("内緒")
        listed = await card.page.evaluate("customCards.map((each) => each.type)")
        assert listed == ["companion-card"]

        await family.post(
            f"/api/config/config_entries/entry/{family.entry_id}/reload", {}
        )
        await family.call(
            "companion.set_reminder", message="after a reload", delay=60000
        )
        await expect(card).to_contain_text("after a reload")

        await family.stop()
        await expect(card).to_contain_text("Shown as of")
        await expect(button(card, "It's out")).to_be_disabled()
        await family.start()
        await expect(button(card, "It's out")).to_be_enabled()

        clock.shift(timedelta(hours=15))
        family.follow_clock()
        await family.call("companion.hush")
        today = card.get_by_role("region", name="Today")
        await expect(today).to_contain_text("燃えるゴミ")
        await expect(today).to_contain_text("歯医者")

        await card.page.goto("/companion/today")
        await expect(card.page.locator("companion-today")).to_contain_text("歯医者")
        await card.page.goto("/companion/setup")
        await expect(button(card.page, "Send to ロボホン")).to_be_visible()


async def use_in_firefox(family, member, firefox):
    await firefox.visit(await as_user(family, "客", "system-read-only"), f"/{PATH}")
    await firefox.shows("companion-card", "パパの番")
    acts = "find('button:not([aria-expanded])', find('companion-card'))"
    assert not await firefox.run(f"return !!{acts}")

    await firefox.visit(member, f"/{PATH}")
    await firefox.click("[aria-label=明日] button")
    await firefox.shows("companion-card", "出しました · 花子")


async def pause_and_edit_in_firefox(family, firefox):
    await firefox.visit(family, "/companion/settings", "en")
    await firefox.click("[aria-label='Pause 寝室']")
    await firefox.shows("companion-settings", "No danger there is told.")
    await firefox.click("[aria-label='Change 燃えないゴミ']")
    await until(lambda: firefox.run("return find('textarea[name=rule]')?.value"))
    await firefox.click("dialog[open] [type=submit][aria-busy=false]")
    await firefox.shows("companion-flow", "Back")
    await firefox.click("dialog[open] header button")
    await until(lambda: firefox.run("return !history.state?.companionDialog"))
    await firefox.click("a[href='/companion/today']")
    await firefox.shows("companion-today", "Paused: 寝室")
