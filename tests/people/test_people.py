"""People are added, addressed, renamed and removed."""

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from homeassistant.exceptions import ServiceValidationError


@pytest.mark.parametrize(
    "name", ["パパ", "ぱぱ", "ﾊﾟﾊﾟ ", "夫", "パパさん", "person.dad"]
)
async def test_a_person_is_reached_on_their_own_recipients(home, family, name):
    await home.call("say", message="牛乳", recipients=[name])
    assert family.heard == {"dad": ["牛乳"]}


async def test_a_namesake_that_is_not_theirs_stays_the_recipient(home, family):
    await home.call("set_person", name="robot")
    await home.call("say", message="やあ", recipients=["robot"])
    assert family.heard == {"robot": ["やあ"]}


async def test_fields_that_are_left_out_stay(home, family):
    await home.call("set_person", name="ﾊﾟﾊﾟ", aliases="お父さん、とうちゃん")
    await home.restart()
    await home.call("say", message="牛乳", recipients=["とうちゃん", "パパ"])
    assert family.heard == {"dad": ["牛乳"]}
    assert len(home.entry.get_subentries_of_type("person")) == 2


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"name": " "}, "empty_name"),
        ({"name": "夫"}, "person_taken"),
        ({"aliases": ["ママ"]}, "person_taken"),
        ({"aliases": [str(n) for n in range(21)]}, "too_many_aliases"),
        ({"recipients": ["dad"]}, "person_taken"),
        ({"recipients": ["nobody"]}, "unknown_recipient"),
        ({"recipients": ["Home Assistant"]}, "person_built_in"),
        ({"presence": "person.dad"}, "person_taken"),
        ({"presence": "person.nobody"}, "unknown_presence"),
        ({"presence": "light.kitchen"}, "invalid_field"),
    ],
)
async def test_bad_settings_are_refused(home, family, fields, key):
    with pytest.raises(ServiceValidationError) as err:
        await home.call("set_person", **{"name": "太郎"} | fields)
    assert err.value.translation_key == key
    assert len(home.entry.get_subentries_of_type("person")) == 2


async def test_someone_with_no_recipient_is_not_everyone(home, family):
    await home.add("person", name="太郎")
    with pytest.raises(ServiceValidationError) as err:
        await home.call("say", message="宿題", recipients=["太郎"])
    assert err.value.translation_key == "person_unreachable"
    assert family.heard == {}


async def test_the_form_makes_a_phone_a_recipient(home, family):
    data = {"device_name": "Pixel 9", "user_id": "mum"}
    MockConfigEntry(domain="mobile_app", data=data).add_to_hass(home.hass)
    got = []

    async def receive(call):
        got.append(call.data["message"])

    home.hass.services.async_register("notify", "mobile_app_pixel_9", receive)
    await home.add("person", name="花子", recipients=["notify.mobile_app_pixel_9"])
    await home.call("say", message="おかえり", recipients=["花子"])
    assert got == ["おかえり"]
    assert family.heard == {}


async def test_a_hush_takes_a_person(home, family):
    await home.call("hush", recipients=["パパ"])
    await home.call("say", message="洗濯")
    assert family.heard == {"mum": ["洗濯"], "robot": ["洗濯"]}


async def test_a_renamed_person_keeps_what_is_theirs(home, family):
    await home.call("set_reminder", message="通院", delay=600, recipients=["パパ"])
    settings = {"name": "父", "recipients": [family.phones["dad"].subentry_id]}
    await home.flow("person", settings, reconfigure=family.person("パパ"))
    await home.call("set_person", name="パパ", recipients=["robot"])
    await home.wait(minutes=10)
    assert list(family.heard) == ["dad"]


@pytest.mark.parametrize("removed", ["person", "recipient"])
async def test_what_waits_for_the_removed_goes_to_nobody(home, family, removed):
    await home.call("hush", recipients=["パパ"])
    await home.call("say", message="通院", recipients=["パパ"])
    await home.call("set_reminder", message="薬", delay=600, recipients=["パパ"])
    await home.remove(
        family.person("パパ") if removed == "person" else family.phones["dad"]
    )
    await home.wait(hours=2, step=600)
    assert family.heard == {}
    assert "reached_nobody" in home.repairs


async def test_a_recipient_that_changes_hands_brings_nothing_along(home, family):
    await home.call("hush", recipients=["パパ"])
    await home.call("say", message="通院", recipients=["パパ"])
    await home.call("set_person", name="パパ", recipients=[])
    await home.call("set_person", name="ママ", recipients=["mum", "dad"])
    await home.wait(hours=2)
    assert family.heard == {}


@pytest.mark.parametrize(("level", "passed_on"), [("info", False), ("urgent", True)])
async def test_only_an_emergency_falls_back_to_others(home, family, level, passed_on):
    fallback = {"fallback": family.robot.subentry.subentry_id}
    await family.add_phone("tablet", delivery=fallback)
    await home.call("set_person", name="花子", recipients=["tablet"])
    home.hass.services.async_remove("notify", "to_tablet")
    await home.call("say", message="通院", recipients=["花子"], level=level)
    await home.wait(minutes=3, step=10)
    assert ("通院" in str(family.heard)) is passed_on


async def test_telling_someone_who_is_gone_raises_a_repair(home, family):
    further = {"repeat_urgent": True, "repeat_to": [family.person("ママ").subentry_id]}
    await home.set_options(escalation=further)
    await home.remove(family.phones["mum"])
    assert "tells_nobody" in home.repairs
    await home.call("set_person", name="ママ", recipients=["robot"])
    assert "tells_nobody" not in home.repairs
