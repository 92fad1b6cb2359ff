"""The family's card: who sees what, and what they can do."""

from pathlib import Path
from unittest.mock import patch

import pytest
from pytest_homeassistant_custom_component.common import CLIENT_ID, MockUser

from custom_components.companion import panel
from custom_components.companion.desk.notice import Kind, Notice, Status
from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_READ_ONLY, GROUP_ID_USER

SECRET = "心療内科"


@pytest.fixture
def log_in(home, open_page):
    async def log_in(*group_ids, person=None):
        auth = home.hass.auth
        groups = [await auth.async_get_group(each) for each in group_ids]
        user = MockUser(groups=groups).add_to_hass(home.hass)
        if person:
            entity_id = f"person.p{user.id}"
            home.hass.states.async_set(entity_id, "home", {"user_id": user.id})
            await home.call("set_person", name=person, presence=entity_id)
        token = await auth.async_create_refresh_token(user, CLIENT_ID)
        return await open_page(auth.async_create_access_token(token))

    return log_in


async def tap(page, action, **data):
    call = {"domain": "companion", "service": action, "service_data": data}
    answer = await page.send("call_service", **call)
    await page.catch_up()
    return answer["success"]


def test_the_bundle_is_small():
    assert Path(panel.__file__).with_name("companion-card.js").stat().st_size <= 60_000


async def test_what_is_private_is_on_its_owners_card_alone(home, bridge, log_in):
    await home.call("set_person", name="ママ", recipients=["robot"])
    mum = await log_in(GROUP_ID_USER, person="ママ")
    child, admin = await log_in(GROUP_ID_USER), await log_in(GROUP_ID_ADMIN)
    await home.call("set_reminder", message=SECRET, delay=600, recipients=["ママ"])
    await home.call("set_reminder", message="牛乳", delay=900)
    await home.call("say", message=SECRET, recipients=["ママ"], confirm=900)
    desk = home.entry.runtime_data.desk
    fault = {"topic": "t", "status": Status.DOWN, "text": SECRET}
    audience = desk.find_recipients(["ママ"])
    await desk.async_post(Notice(kind=Kind.ALERT, audience=audience, **fault))

    def counts(card):
        faults, reminders = card["faults"]["count"], card["reminders"]["count"]
        return faults, reminders, len(card["questions"])

    assert counts(await mum.read("card")) == (1, 2, 1)
    assert counts(await admin.read("today")) == (1, 2, 1)
    for other in (child, admin):
        card = await other.read("card")
        assert counts(card) == (0, 1, 0)
        assert SECRET not in str(card)
    private = (await mum.read("card"))["reminders"]["rows"][0]["id"]
    assert not await tap(child, "complete_reminder", id=private)


async def test_a_read_only_user_looks_and_one_without_rights_cannot(home, log_in):
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水")
    reader, nobody = await log_in(GROUP_ID_READ_ONLY), await log_in()

    assert not await tap(reader, "garbage_done")
    card = await reader.read("card")
    assert (card["may_act"], card["garbage"]["days"][0]["done"]) == (False, False)
    (refusal,) = await nobody.follow("card")
    assert refusal["error"]["translation_key"] == "panel_not_allowed"


async def test_whose_turn_it_is_and_who_put_it_out(home, log_in):
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水")
    await home.call("set_person", name="パパ")
    await home.call("set_rota", name="燃えるゴミ", people=["パパ"])
    page = await log_in(GROUP_ID_USER, person="ママ")
    events = await page.follow("card")

    def shown():
        (each,) = events[-1]["data"]["garbage"]["days"][0]["categories"]
        return each["turn"], each["out"], each["by"]

    which = {"date": "2027-01-13", "name": "燃えるゴミ"}
    await tap(page, "garbage_done", **which)
    assert shown() == ("パパ", True, "ママ")
    await tap(page, "garbage_done", **which, undo=True)
    assert shown() == ("パパ", False, None)


async def test_a_question_is_answered_undone_and_in_time_forgotten(home, log_in):
    page = await log_in(GROUP_ID_USER, person="ママ")
    events = await page.follow("card")
    asked = (await home.call("say", message="薬を飲みましたか", confirm=900))["id"]

    def shown():
        return [(x["outcome"], x["by"]) for x in events[-1]["data"]["questions"]]

    await tap(page, "acknowledge", id=asked, done=True)
    assert shown() == [("answered", "ママ")]
    await tap(page, "undo_done", id=asked)
    assert shown() == [(None, None)]
    await tap(page, "acknowledge", id=asked, done=True)
    await home.wait(hours=4)
    assert (await page.read("card"))["questions"] == []


@pytest.mark.parametrize("repeats", [False, True])
async def test_an_urgent_notice_waits_until_it_is_seen(home, bridge, log_in, repeats):
    await home.set_options(escalation={"repeat_urgent": repeats})
    await home.call("set_person", name="ママ", recipients=["robot"])
    page = await log_in(GROUP_ID_USER)
    events = await page.follow("card")

    await home.call("say", message="ただいま")
    await home.call("say", message=SECRET, level="urgent", recipients=["ママ"])
    leak = await home.call("say", message="水漏れです", level="urgent")
    await home.wait(minutes=11)
    await page.catch_up()
    shown = [(x["name"], x["urgent"]) for x in events[-1]["data"]["questions"]]
    assert shown == [("水漏れです", True)]

    await tap(page, "acknowledge", id=leak["id"], done=False)
    assert events[-1]["data"]["questions"] == []


async def test_an_unseen_urgent_notice_outlasts_a_restart_but_not_a_day(home, log_in):
    await home.call("say", message="水漏れです", level="urgent")
    await home.restart()
    page = await log_in(GROUP_ID_USER)
    assert len((await page.read("card"))["questions"]) == 1

    await home.wait(hours=25)
    page = await log_in(GROUP_ID_USER)
    assert (await page.read("card"))["questions"] == []


async def test_older_urgent_notices_come_up_as_newer_are_seen(home, log_in):
    page = await log_in(GROUP_ID_USER)
    with patch(f"{panel.__name__}.unseen.LISTED", 2):
        await page.read("card")
        said = [await home.call("say", message=x, level="urgent") for x in "abcdef"]
        for each in said[3:]:
            await home.call("acknowledge", id=each["id"])

        shown = (await page.read("card"))["questions"]

    assert [each["name"] for each in shown] == ["b", "c"]


async def test_every_waiting_reminder_is_listed_and_done_can_be_undone(home, log_in):
    page = await log_in(GROUP_ID_USER)
    once = await home.call("set_reminder", message="牛乳", delay=600)
    job = await home.call("set_reminder", message="体操", cron="0 8 * * *")
    await home.call("pause_reminder", id=job["id"])
    events = await page.follow("card")

    def shown():
        rows = events[-1]["data"]["reminders"]["rows"]
        return [
            (each["name"], bool(each["repeats"]), bool(each["next"])) for each in rows
        ]

    await tap(page, "complete_reminder", id=once["id"])
    assert shown() == [("体操", True, False)]
    for _ in range(2):
        await tap(page, "complete_reminder", id=once["id"], undo=True)
        assert shown() == [("牛乳", False, True), ("体操", True, False)]


async def test_a_hush_shows_and_ends(home, bridge, log_in):
    page = await log_in(GROUP_ID_USER)
    events = await page.follow("card")

    await tap(page, "hush")
    assert events[-1]["data"]["hush"]["hushed"] == 1
    await tap(page, "hush", duration=0)
    assert events[-1]["data"]["hush"] == {"speakers": 1, "hushed": 0, "until": None}
