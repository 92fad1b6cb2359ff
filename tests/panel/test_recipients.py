"""Recipients and the first run."""

from pathlib import Path
import time

from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components import companion
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component


def by_name(items):
    return {each["name"]: each for each in items}


async def recipient(page, name):
    return by_name((await page.read("recipients"))["recipients"])[name]


async def test_a_failing_recipient_shows_its_cause_and_queue(home, page, bridge):
    overview = await page.follow("overview")
    bridge.always = lambda: 503
    await home.call("say", message="a")
    await page.catch_up()

    robot = await recipient(page, "robot")
    assert (robot["condition"], robot["error"]) == ("failing", "HTTP 503")
    assert robot["explained"]["ja"].startswith("相手側で障害が起きています")
    assert robot["queue"] == 1
    assert overview[-1]["data"]["badges"]["recipients"] == 1

    bridge.always = lambda: None
    await page.catch_up(5)
    robot = await recipient(page, "robot")
    assert (robot["condition"], robot["queue"]) == ("ready", 0)


async def test_a_test_message_passes_quiet_hours_to_one_recipient(home, page, bridge):
    await home.wait_until("2027-01-12 23:30")
    assert (await recipient(page, "robot"))["condition"] == "quiet"

    await page.run("test_recipient", recipient=bridge.subentry.subentry_id)

    assert bridge.texts == ["これは Companion からのテストです。"]
    assert await home.states("Home Assistant") == []


async def test_the_line_quota_counts_down(home, page, line):
    line.quota = 200
    await home.restart()
    await home.call("say", message="a")

    quota = (await recipient(page, "family"))["quota"]

    assert (quota["limit"], quota["used"], quota["remaining"]) == (200, 1, 199)
    assert (await recipient(page, "Home Assistant"))["quota"] is None


async def test_a_terminals_last_poll_and_links(home, page, hass_client_no_auth):
    box = await home.add("mailbox", name="box")
    client = await hass_client_no_auth()
    assert (await recipient(page, "box"))["terminal"] == {"last_poll": None}

    token = {"X-Companion-Token": box.data["token"]}
    await client.get("/api/companion/mailbox", headers=token)
    links = await page.run("get_links", recipient=box.subentry_id)

    polled = await recipient(page, "box")
    assert polled["terminal"] == {"last_poll": time.time()}
    assert polled["condition"] == "ready"
    assert "<xml" in await (await client.get(links["robrick_watch"])).text()
    assert box.data["token"] not in str(page.events)
    assert await page.refusal("get_links", recipient="gone") == "panel_gone"


async def test_the_first_run_follows_what_is_added(home, page):
    assert (await page.read("overview"))["empty"]

    await home.call("set_garbage", name="びん", rule="毎週金")
    await home.add("mailbox", name="box")

    first_run = await page.read("first_run")
    assert (first_run["garbage"], first_run["recipients"]) == (["びん"], ["box"])
    assert {"line", "bridge", "mailbox"} <= set(first_run["recipient_types"])
    assert not (await page.read("overview"))["empty"]


async def test_every_blueprint_is_offered_and_loads_as_offered(home, page):
    app = MockConfigEntry(domain="mobile_app", data={"device_name": "Pixel"})
    app.add_to_hass(home.hass)
    dr.async_get(home.hass).async_get_or_create(
        config_entry_id=app.entry_id, identifiers={("mobile_app", "1")}, name="Pixel"
    )
    first_run = await page.read("first_run")
    (phone,) = first_run["phones"]
    automations = []
    for offer in first_run["blueprints"]:
        assert offer["automation"] is None
        use = offer["use_blueprint"]
        if offer["phone_input"]:
            use["input"][offer["phone_input"]] = (
                [phone["id"]] if offer["phone_in_list"] else phone["id"]
            )
        automations.append({"id": offer["name"], "use_blueprint": use})

    await async_setup_component(home.hass, "automation", {"automation": automations})

    bundled = (Path(companion.__file__).parent / "blueprints/automation").iterdir()
    made = (await page.read("first_run"))["blueprints"]
    await home.hass.services.async_call(
        "automation", "turn_off", {"entity_id": "all"}, True
    )
    assert {x["name"]: x["automation"]["on"] for x in made} == {
        # That one needs an entity of another integration.
        path.stem: True
        for path in bundled
        if path.stem != "earthquake_relay"
    }
