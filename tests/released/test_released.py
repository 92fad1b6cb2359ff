"""What any release stored opens whole, and the household carries on."""

from contextlib import closing
import json
import os
from pathlib import Path
import shutil
import sqlite3

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.companion.runtime.protocols import COMMANDS
from devkit.standins.jma import RAIN
from homeassistant.helpers.json import json_dumps
from tests.panel.conftest import open_page

from .comparing import within
from .household import QUESTION, REMINDER, WAITING, WELCOME, answers, furnish

__all__ = ["open_page"]

HERE = Path(__file__).parent
RELEASES = sorted(each.parent.name for each in HERE.glob("*/entry.json"))
ENTRY_FIELDS = ("domain", "entry_id", "version", "minor_version", "data", "options")


@pytest.fixture
def home(empty_home):
    return empty_home


def journal(home, entry_id):
    return Path(home.hass.config.path(f".storage/companion.{entry_id}.db"))


def write(file, value, world):
    text = json.dumps(json.loads(json_dumps(value)), ensure_ascii=False, indent=1)
    for name, standin in world.items():
        text = text.replace(standin.url, f"<{name}>")
    file.write_text(f"{text}\n", encoding="utf-8")


def read(file, world):
    text = file.read_text(encoding="utf-8")
    for name, standin in world.items():
        text = text.replace(f"<{name}>", standin.url)
    return json.loads(text)


async def keep(home, world, page, folder):
    folder.mkdir()
    write(folder / "answers.json", await answers(home, page), world)
    entry = home.entry
    await home.hass.config_entries.async_unload(entry.entry_id)
    write(folder / "entry.json", entry.as_dict(), world)
    shutil.copy(journal(home, entry.entry_id), folder / "journal.db")
    shutil.move(home.hass.config.path("companion"), folder / "companion")
    await home.hass.config_entries.async_remove(entry.entry_id)


async def open_it(home, world, folder):
    world["jma"].issue(RAIN, ("03", "発表"))
    stored = read(folder / "entry.json", world)
    entry = MockConfigEntry(
        subentries_data=stored["subentries"],
        **{field: stored[field] for field in ENTRY_FIELDS},
    )
    journal(home, entry.entry_id).parent.mkdir(exist_ok=True)
    shutil.copy(folder / "journal.db", journal(home, entry.entry_id))
    shutil.copytree(folder / "companion", home.hass.config.path("companion"))
    entry.add_to_hass(home.hass)
    assert await home.hass.config_entries.async_setup(entry.entry_id)
    await home.settle()
    return stored, entry


async def check_that_it_opens(home, world, open_page, folder):
    stored, entry = await open_it(home, world, folder)
    assert set(home.repairs) <= {"garbage_no_reminder"}
    assert list(entry.subentries) == [x["subentry_id"] for x in stored["subentries"]]
    page = await open_page()
    then = read(folder / "answers.json", world)
    now = json.loads(json_dumps(await answers(home, page)))
    for answer in (then, now):
        for notice in answer["get_history"]["notices"]:
            for delivery in notice["deliveries"]:
                del delivery["attempts"], delivery["reason"]
    # Reminders that took the default follow it.
    for reminder in then["list_reminders"]["reminders"]:
        reminder["grace"] = 7200.0
    assert within(now, then) == then

    bridge = world["bridge"]
    for name in ("bridge", "mother", "daughter"):
        world[name].received.clear()
    await bridge.start()
    await home.wait(minutes=2, step=30)
    assert (await home.call("say", message=WAITING, key="waiting"))["duplicate"]
    assert bridge.texts == [WAITING]
    await home.wait(minutes=20, step=120)
    await home.wait_until("2027-01-12 15:00")
    await home.until(lambda: any(REMINDER in text for text in bridge.texts))
    if folder.name != "0.1.0":
        await check_that_the_family_carries_on(home, world["mother"], world["daughter"])


async def check_that_the_family_carries_on(home, mother, daughter):
    def times(robot, words):
        return "".join(robot.texts).count(words)

    assert (times(mother, QUESTION), times(daughter, QUESTION)) == (1, 1)
    assert times(daughter, "お昼ごはん") == times(daughter, "大雨") == 0
    assert times(daughter, WELCOME) == 0
    home.hass.states.async_set("person.hanako", "home")
    await home.wait(minutes=5, step=60)
    assert times(daughter, WELCOME) == 1

    await home.wait_until("2027-01-12 20:31", step=900)
    assert times(mother, "目薬") == times(mother, "お変わりありませんか") == 1
    assert times(mother, "日報") == 0
    await home.wait_until("2027-01-20 12:00")
    assert home.state("binary_sensor", "away").state == "on"


async def test_this_version(home, world, open_page, tmp_path):
    release = os.environ.get("COMPANION_RELEASE")
    folder = HERE / release if release else tmp_path / "kept"
    await home.set_up()
    page = await open_page()
    await furnish(home, world, page)
    kinds = {each.subentry_type for each in home.entry.subentries.values()}
    assert kinds == home.entry.runtime_data.subentry_types.keys()
    await keep(home, world, page, folder)
    await check_that_it_opens(home, world, open_page, folder)


@pytest.mark.parametrize("release", RELEASES)
async def test_a_released_version(empty_home, world, open_page, release):
    await world["bridge"].stop()
    await check_that_it_opens(empty_home, world, open_page, HERE / release)


async def test_what_the_first_release_set_in_a_chat_of_one_is_private(
    empty_home, world, tmp_path
):
    home, folder = empty_home, shutil.copytree(HERE / "0.1.0", tmp_path / "old")
    subentries = read(folder / "entry.json", world)["subentries"]
    ids = {each["subentry_type"]: each["subentry_id"] for each in subentries}
    # That release gave a typed reminder its chat as audience and owner.
    with closing(sqlite3.connect(folder / "journal.db")) as database, database:
        where = "WHERE shelf = 'reminders' AND key = 'ub78pw'"
        (value,) = database.execute(f"SELECT value FROM shelves {where}").fetchone()
        typed = {"message": "心療内科", "audience": [ids["line"]], "owner": ids["line"]}
        value = json.dumps(json.loads(value) | typed).encode()
        database.execute(f"UPDATE shelves SET value = ? {where}", [value])
    await open_it(home, world, folder)

    commands = home.entry.runtime_data[COMMANDS]
    for kind in ("line", "bridge"):
        said = await commands.async_answer(
            "リマインダーを教えて", "ja", ids[kind], may_act=False
        )
        assert ("心療内科" in said) == (kind == "line")
    assert "心療内科" not in str([x.as_dict() for x in home.hass.states.async_all()])
    await home.wait_until("2027-01-12 15:00")
    await home.until(lambda: "心療内科" in str(world["line"].pushes))
    assert "心療内科" not in str(world["bridge"].texts)
