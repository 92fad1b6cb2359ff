"""A home that was set up and used with 0.1.0 is upgraded in place, and carries on."""

from datetime import datetime
import json
from pathlib import Path
import shutil
import subprocess

import pytest

from devkit import sample
from devkit.instance import INTEGRATION, Instance, until
from devkit.standins.jma import RAIN, Jma
from tests.released.comparing import within

from .conftest import complaints
from .test_main_job import NAGOYA, TUESDAY_EVENING, curl

FIRST_RELEASE = "9803db9"
BLUEPRINTS = "blueprints/automation"
EDITED = "cool_room.yaml"
COUNTERS = "counter:\n  flashes:\n  doses:\n"
FILES = {"soul.md": "# ポチ\n語尾はワン。", "skills/tone.md": "# 短く\n- 呼びかけない"}
GARBAGE = "「可燃ごみ」の日です"
LAUNDRY = {"message": "洗濯が終わりました。", "key": "laundry-{{ now().date() }}"}


def _count(name):
    return [{"action": "counter.increment", "target": {"entity_id": f"counter.{name}"}}]


# As that release's manual has them.
BY_HAND = {
    "flash": {
        "triggers": {
            "trigger": "state",
            "entity_id": "event.companion_notice",
            "not_from": "unavailable",
        },
        "conditions": {
            "condition": "state",
            "entity_id": "event.companion_notice",
            "attribute": "level",
            "state": "urgent",
        },
        "actions": _count("flashes"),
    },
    "dose": {
        "triggers": {
            "trigger": "event",
            "event_type": "companion_reminder",
            "event_data": {"title": "朝の薬"},
        },
        "actions": _count("doses"),
    },
    "laundry": {
        "triggers": {"trigger": "event", "event_type": "washed"},
        "actions": {"action": "companion.say", "data": LAUNDRY},
    },
}


@pytest.fixture
def old_code(tmp_path):
    archive, tree = tmp_path / "old.zip", f"{FIRST_RELEASE}:custom_components/companion"
    git = ["git", "-C", Path(__file__).parent.parent, "archive", "-o", archive, tree]
    if subprocess.run(git, check=False).returncode:
        pytest.skip(f"0.1.0 comes from commit {FIRST_RELEASE}, which this copy lacks")
    return archive


class Family:
    """Companion's three recipients, seen from their side."""

    def __init__(self, home, world):
        self.home, self.line, self.bridge = home, world.line, world.bridge
        self.token, self.received, self.fetched = "", "", []

    async def fetch(self):
        async with self.home.session.get(
            "/api/companion/mailbox",
            params={"received": self.received},
            headers={"X-Companion-Token": self.token},
            raise_for_status=True,
        ) as answer:
            for notice in (await answer.json())["notices"]:
                self.fetched.append(notice["text"])
                self.received = notice["id"]

    async def times_heard(self, words):
        await self.fetch()
        everyone = (self.line.texts, self.bridge.texts, self.fetched)
        return ["\n".join(texts).count(words) for texts in everyone]

    async def hears(self, *lines):
        async def all_heard():
            return all([all(await self.times_heard(words)) for words in lines])

        await until(all_heard, 60, 0.2)


async def set_up(home, world, family):
    await home.add_companion()
    await home.set_options(greeting={"open_meteo_url": world.weather.url})
    await sample.add_line(home, world.line)
    await home.add("bridge", {"name": "ロボホン", "url": world.bridge.url})
    family.token = (await home.add("mailbox", {"name": "端末"}))["data"]["token"]
    await home.add("garbage", {"name": "可燃ごみ", "rule": "水曜日・土曜日"})
    await home.call("companion.set_garbage", name="びん・缶", rule="第2・4水曜日")
    sensors = {f"{x}_sensor": f"sensor.room_{x}" for x in ("temperature", "humidity")}
    await home.add("heat_room", {"name": "寝室", **sensors})
    for file, text in FILES.items():
        await home.call("companion.write_character_file", file=file, text=text)
    for name, automation in BY_HAND.items():
        path = f"/api/config/automation/config/{name}"
        await home.post(path, {"alias": name, **automation})
    for blueprint in ("garbage_reminder", "morning_greeting", "cool_room"):
        await home.automate(blueprint)
    await home.automate("ring_phone", notices="event.companion_notice")
    with (home.folder / BLUEPRINTS / "companion" / EDITED).open("a") as file:
        file.write("# Ours.\n")
    await sample.add_place(home, world)
    return await sample.add_webhook(home, digest=False)


async def report(address, host, status):
    alert = {"message": f"{host} is {status}", "topic": host, "status": status}
    await curl(address, json.dumps(alert))


async def use(home, family, alerts):
    await report(alerts, "nas1", "down")
    await family.hears(GARBAGE, "危険", "nas1")
    await until(lambda: has_come_to(home, "nas1", ロボホン="delivered"))

    await family.bridge.stop()
    await report(alerts, "nas2", "down")
    await home.post("/api/events/washed", {})
    await until(lambda: has_come_to(home, "洗濯", LINE="delivered", ロボホン="queued"))
    await home.call("companion.set_reminder", message="戸締まり", at="2027-08-03 20:30")
    await home.call(
        "companion.set_reminder",
        message="薬を飲む時間です。",
        title="朝の薬",
        cron="30 7 * * *",
        days="working_days",
    )


async def has_come_to(home, words, **states):
    for notice in (await home.ask("companion.get_history"))["notices"]:
        found = {each["recipient"]: each["state"] for each in notice["deliveries"]}
        if words in notice["text"] and states.items() <= found.items():
            return True
    return False


async def all_that_is_there(home):
    questions = ("get_history", "get_faults", "get_characters", "list_garbage")
    found = {name: await home.ask(f"companion.{name}") for name in questions}
    for notice in found["get_history"]["notices"]:
        notice["deliveries"] = {
            x["recipient"]: x["state"] for x in notice["deliveries"]
        }
    reminders = (await home.ask("companion.list_reminders"))["reminders"]
    # Reminders that took the default grace follow it.
    found["reminders"] = [each | {"grace": None} for each in reminders]
    found["subentries"] = await home.command(
        "config_entries/subentries/list", entry_id=home.entry_id
    )
    states = {
        each["entity_id"]: each["state"] for each in await home.get("/api/states")
    }
    found["entities"] = {
        each["entity_id"]: (each["id"], states.get(each["entity_id"]) == "unavailable")
        for each in await home.command("config/entity_registry/list")
        if each["platform"] in ("companion", "automation")
    }
    return found


def check_the_blueprints(home):
    for bundled in (INTEGRATION / BLUEPRINTS).iterdir():
        copied = (home.folder / BLUEPRINTS / "companion" / bundled.name).read_text()
        if bundled.name == EDITED:
            assert copied.endswith("# Ours.\n")
        else:
            assert copied == bundled.read_text(), bundled.name


async def restart_at(home, clock, moment):
    await home.stop()
    clock.move_to(datetime.fromisoformat(moment).timestamp())
    await home.start()


async def count_of(home, name):
    return int((await home.state(f"counter.{name}"))["state"])


@pytest.mark.at(TUESDAY_EVENING)
async def test_from_the_first_release(tmp_path, clock, old_code):
    instance = Instance(
        tmp_path / "config",
        configuration=sample.CONFIGURATION + COUNTERS,
        integration=None,
        shares_clock=True,
    )
    installed = instance.folder / "custom_components" / "companion"
    shutil.unpack_archive(old_code, installed)
    async with sample.outside() as world, Jma() as jma, instance as home:
        world.weather.weather = NAGOYA
        family = Family(home, world)
        alerts = await set_up(home, world, family)
        await use(home, family, alerts)
        before, flashes = await all_that_is_there(home), await count_of(home, "flashes")

        await home.stop()
        # Copied over the old files, as by hand, which leaves those that have moved.
        shutil.copytree(INTEGRATION, installed, dirs_exist_ok=True)
        clock.shift(300)
        await home.start()
        assert within(await all_that_is_there(home), before) == before
        check_the_blueprints(home)

        await world.bridge.start()
        await home.post("/api/events/washed", {})
        await report(alerts, "nas1", "up")
        await family.hears("nas2 is down", "洗濯", "nas1 is up")
        assert await count_of(home, "flashes") == flashes

        jma.issue(RAIN, ("43", "発表"))
        await home.add("weather_warnings", {"advanced": {"jma_url": jma.url}})
        await family.hears("大雨危険警報が")
        assert await count_of(home, "flashes") == flashes + 1

        # Only from its second start does Home Assistant use the new blueprints.
        await restart_at(home, clock, "2027-08-03T20:30+09:00")
        await family.hears("戸締まり")
        once = ("nas1 is down", "nas2 is down", "nas1 is up", "洗濯", "戸締まり")
        for words in (*once, GARBAGE, "暑さ指数", "大雨危険警報が"):
            assert await family.times_heard(words) == [1, 1, 1], words

        await restart_at(home, clock, "2027-08-04T07:30+09:00")
        await family.hears("薬を飲む時間です。", f"今日は{GARBAGE}")
        await until(lambda: "おはよう" in str(world.bridge.texts))
        await until(lambda: count_of(home, "doses"))
        states = await home.get("/api/states")
        automations = [x for x in states if x["entity_id"].startswith("automation.")]
        assert [each["state"] for each in automations] == ["on"] * 7
        assert await home.command("repairs/list_issues") == {"issues": []}
    assert world.line.violations == world.bridge.violations == []
    assert complaints(home) == []
