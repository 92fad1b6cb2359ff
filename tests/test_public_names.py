"""What automations and other programs rely on, given only what has no default."""

import asyncio
from datetime import UTC, datetime
import json
from pathlib import Path

import pytest

from custom_components.companion.runtime.features import FEATURES
from devkit.standins.line import TOKEN, USER
from homeassistant.components.blueprint import Blueprint
from homeassistant.components.blueprint.schemas import BLUEPRINT_SCHEMA
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util.async_ import get_scheduled_timer_handles
from homeassistant.util.yaml import load_yaml

BLUEPRINTS = sorted(
    (Path(__file__).parents[1] / "blueprints" / "automation").rglob("*.yaml")
)
BRIDGE = "http://bridge.invalid/say"
LINE = "https://api.line.me/v2/bot"
BODY = {"id", "text", "speech", "emotion", "motion", "level", "kind"}
REQUIRED = {
    "garbage": {"name": "燃えるゴミ", "rule": "水曜日・土曜日"},
    "heat": {},
    "webhook": {"name": "servers"},
    "bridge": {"name": "robot", "url": BRIDGE},
    "line": {"name": "family", "token": TOKEN, "to": USER},
    "mailbox": {"name": "terminal"},
}


@pytest.fixture
def web(aioclient_mock):
    """Takes the place of all HTTP, so that default addresses reach no network."""
    aioclient_mock.post(BRIDGE, status=204)
    aioclient_mock.post(f"{LINE}/message/push", json={})
    aioclient_mock.get(f"{LINE}/message/quota", json={"type": "none"})
    aioclient_mock.get(f"{LINE}/message/quota/consumption", json={"totalUsage": 0})
    aioclient_mock.get(f"{LINE}/info", json={})
    aioclient_mock.get(f"{LINE}/profile/{USER}", json={})
    aioclient_mock.get("https://api.open-meteo.com/v1/forecast", status=503)
    return aioclient_mock


@pytest.fixture
async def parts(web, home):
    return {kind: await home.add(kind, **each) for kind, each in REQUIRED.items()}


def posts(web, url):
    return [call[2:] for call in web.mock_calls if str(call[1]) == url]


async def test_an_alert_reaches_every_kind_of_recipient(
    web, home, parts, hass_client_no_auth
):
    client, webhook_id = (
        await hass_client_no_auth(),
        parts["webhook"].data["webhook_id"],
    )
    assert len(posts(web, BRIDGE)) == 1
    down = {"message": "30℃です", "topic": "nas", "status": "down", "level": "urgent"}
    first = await client.post(f"/api/companion/alert/{webhook_id}", json=down)
    second = await client.post(f"/api/webhook/{webhook_id}", data="plain")
    await home.settle()

    assert (first.status, second.status) == (200, 200)
    _, (body, headers), _ = posts(web, BRIDGE)
    assert (body.keys(), headers["Idempotency-Key"]) == (BODY, body["id"])
    assert (body["kind"], body["level"]) == ("alert", "urgent")
    assert "30℃です" in body["text"]
    assert "30度です" in body["speech"]
    assert await home.states("family") == ["delivered"] * 2

    token = {"X-Companion-Token": parts["mailbox"].data["token"]}
    mailbox = "/api/companion/mailbox"
    notices = (await (await client.get(mailbox, headers=token)).json())["notices"]
    assert notices == [body for body, _ in posts(web, BRIDGE)[1:]]
    rest = await client.get(f"{mailbox}?received={notices[1]['id']}", headers=token)
    assert await rest.json() == {"notices": []}
    assert (await client.get(mailbox)).status == 401


async def test_the_actions_answer_in_their_shapes(home):
    said = await home.call("say", message="a", key="k")
    assert await home.call("say", message="a", key="k") == said | {"duplicate": True}

    week = {"start": "2027-01-11", "end": "2027-01-14"}
    preview = await home.call("preview_garbage_rule", rule="毎週木・月・月", **week)
    assert (preview["rule"], preview["dates"]) == ("毎週月・木", list(week.values()))
    await home.call("set_garbage", name="缶", rule="毎週水")
    assert (await home.call("get_garbage", **week))["days"] == {"2027-01-13": ["缶"]}
    for day in ("today", "tomorrow", "tomorrow"):
        await home.call("announce_garbage", day=day)
    await home.call("remove_garbage", name="缶")
    assert (await home.call("get_garbage", **week))["days"] == {}

    garbage, message = await home.history()
    assert (message["id"], message["level"]) == (said["id"], "info")
    assert (garbage["kind"], garbage["text"]) == ("garbage", "明日は「缶」の日です。")
    assert garbage["deliveries"][0].keys() >= {"recipient", "state", "text"}


@pytest.mark.parametrize(
    "when",
    [{"at": "2027-01-12T13:00:00+09:00"}, {"delay": 3600}, {"cron": "0 13 * * *"}],
)
async def test_a_reminder_is_listed_with_its_offset(home, when):
    made = await home.call("set_reminder", message="薬", **when)
    (listed,) = (await home.call("list_reminders", status="active"))["reminders"]

    assert (listed["id"], listed["message"]) == (made["id"], "薬")
    assert listed["next"] == "2027-01-12T13:00:00+09:00"


VALID = {
    "message": "a",
    "name": "缶",
    "rule": "毎週水",
    "start": "2027-01-01",
    "end": "2027-01-31",
    "date": "2027-01-13",
    "day": "tomorrow",
    "cron": "0 9 * * *",
}
ODD = [None, "", " ", -1, 1e30, float("nan"), True, [], [[]], {"days": 1e30}, "\ud800"]
ODD += [
    "9999-12-31",
    "0001-01-01",
    "9" * 30,
    datetime.max.replace(tzinfo=UTC),
    "あ" * 20_000,
]


async def test_odd_values_are_taken_or_get_a_translated_error(web, home):
    crashes = []
    for action in (each for feature in FEATURES for each in feature.actions):
        for field in map(str, action.fields):
            required = (str(x) for x in action.fields if "Required" in type(x).__name__)
            others = {name: VALID.get(name, "x") for name in required}
            for value in ODD:
                try:
                    await home.call(action.name, 0, **others | {field: value})
                except Exception as error:  # noqa: BLE001
                    if getattr(error, "translation_domain", None) != "companion":
                        crashes.append((action.name, field, ascii(value)[:30], error))
    await home.settle()

    assert not crashes, "\n".join(map(str, crashes))


async def test_a_form_refuses_odd_text_and_stores_nothing(web, home):
    for kind, answer in REQUIRED.items():
        # LINE is the judge of a token, and here it takes any.
        for field in answer.keys() - {"token"}:
            for text in ("", "\u3000", "\ud800", "あ" * 20_000):
                result = await home.flow(kind, answer | {field: text})
                assert result.get("errors"), (kind, field, ascii(text[:5]))

    assert not home.entry.subentries


@pytest.mark.parametrize("path", BLUEPRINTS, ids=lambda path: path.stem)
async def test_a_blueprint_runs_with_its_default_inputs(home, path):
    inputs = Blueprint(load_yaml(path), schema=BLUEPRINT_SCHEMA).inputs
    assert all("default" in each for each in inputs.values())

    use = {"alias": "ours", "use_blueprint": {"path": f"companion/{path.name}"}}
    assert await async_setup_component(home.hass, "automation", {"automation": use})
    await home.settle()
    assert home.hass.states.get("automation.ours").state == "on"
    await home.hass.services.async_call(
        "automation", "turn_off", {"entity_id": "automation.ours"}, blocking=True
    )


async def test_diagnostics_of_a_full_household_hold_nothing_private(
    home, parts, hass_client
):
    await home.call("say", message="private", topic="private", key="private")
    await home.call("set_reminder", message="private", delay=60)
    assert await async_setup_component(home.hass, "diagnostics", {})
    client = await hass_client()

    answer = await client.get(f"/api/diagnostics/config_entry/{home.entry.entry_id}")

    shown = json.dumps((await answer.json())["data"], ensure_ascii=False)
    secrets = [parts["webhook"].data["webhook_id"], parts["mailbox"].data["token"]]
    secrets += [value for each in REQUIRED.values() for value in each.values()]
    assert [each for each in [*secrets, "private", "35.1"] if each in shown] == []


@pytest.mark.parametrize("ending", ["async_unload", "async_remove"])
async def test_nothing_runs_after_the_end(web, home, parts, ending, caplog):
    hass, entry_id = home.hass, home.entry.entry_id
    await home.call("set_reminder", message="薬", cron="0 * * * *")
    await home.call("hush")
    await home.call("say", message="held")
    await getattr(hass.config_entries, ending)(entry_id)
    await hass.async_block_till_done()
    requests = web.call_count

    assert not [x for x in asyncio.all_tasks() if x.get_name().startswith("companion")]
    timers = [x for x in get_scheduled_timer_handles(hass.loop) if not x.cancelled()]
    jobs = str([each._args for each in timers])  # noqa: SLF001
    # Core's own timers name their source file, whose path may hold the word too.
    assert "companion" not in jobs.replace(str(Path(__file__).parent.parent), "")
    await home.wait(days=2, step=12 * 3600)
    assert web.call_count == requests
    assert not [each for each in caplog.records if each.levelname == "ERROR"]
    with pytest.raises(ServiceValidationError):
        await home.call("say", message="late")


async def test_removal_leaves_nothing_behind(home, parts):
    hass, entry_id = home.hass, home.entry.entry_id
    await home.call("say", message="private")
    storage = Path(hass.config.path(".storage"))
    (storage / f"companion.{entry_id}.db.corrupt.1").write_text("private")

    await hass.config_entries.async_remove(entry_id)

    assert not list(storage.glob("companion*"))  # noqa: ASYNC240
    assert not er.async_entries_for_config_entry(er.async_get(hass), entry_id)
    assert not dr.async_entries_for_config_entry(dr.async_get(hass), entry_id)
    assert parts["webhook"].data["webhook_id"] not in hass.data["webhook"]
    assert home.repairs == {}
