"""What waits for someone to come home."""

import pytest

from homeassistant.core import Context, CoreState
from homeassistant.exceptions import ServiceValidationError


async def test_a_message_waits_for_its_person_across_a_restart(home, family):
    await family.move(dad="not_home")
    await home.call(
        "say", message="お風呂", recipients=["パパ", "ママ"], when_home=True
    )
    await home.restart(days=3)
    await home.wait(days=3, step=6 * 3600)
    assert family.heard == {"mum": ["お風呂"]}
    await family.move(dad="home")
    await family.move(dad="not_home")
    await family.move(dad="home")
    assert len(family.got["dad"]) == 1
    assert family.got["dad"][0].endswith("お風呂")


async def test_a_speaker_can_wait_for_a_named_person(home, family):
    await family.move(dad="work")
    await home.call("say", message="お風呂", recipients=["robot"], when_home="夫")
    assert family.heard == {}
    await family.move(dad="home")
    assert family.heard == {"robot": ["お風呂"]}


async def test_the_wait_ends_after_a_week(home, family):
    await family.move(dad="not_home")
    await home.call("say", message="お風呂", recipients=["パパ"], when_home=True)
    await home.wait(days=7, minutes=1, step=86400)
    await family.move(dad="home")
    assert await home.states("dad") == ["expired"]


async def test_waiting_needs_a_presence(home, family):
    await home.call("set_person", name="パパ", presence="")
    with pytest.raises(ServiceValidationError) as err:
        await home.call("say", message="お風呂", recipients=["パパ"], when_home=True)
    assert err.value.translation_key == "presence_unknown"


async def test_a_speaker_holds_all_but_the_urgent_in_an_empty_house(home, family):
    await family.move(dad="not_home", mum="not_home")
    await home.call("say", message="洗濯")
    await home.call("say", message="火事", level="urgent")
    await home.wait(days=1, step=3 * 3600)
    assert family.robot.texts == ["火事"]
    assert family.got["dad"] == ["洗濯", "火事"]
    await family.move(mum="home")
    assert family.robot.texts[1].endswith("洗濯")


async def test_a_speaker_speaks_if_anyone_might_be_in(home, family):
    await family.move(dad="not_home", mum="not_home")
    await home.call("set_person", name="太郎")
    await home.call("say", message="洗濯")
    assert family.robot.texts == ["洗濯"]


async def test_starting_up_is_nobodys_return(home, family):
    await family.move(dad="not_home", mum="not_home")
    await home.call("say", message="洗濯")
    home.hass.set_state(CoreState.starting)
    await family.move(dad="unknown", mum="unknown")
    await home.restart()
    assert family.robot.texts == []
    home.hass.set_state(CoreState.running)


async def test_a_reminder_follows_its_person_out(home, family):
    await home.call("set_person", name="パパ", recipients=["dad", "robot"])
    await home.call("set_reminder", message="薬", delay=600, recipients=["robot"])
    await family.move(dad="not_home", mum="not_home")
    await home.wait(minutes=10)
    assert list(family.heard) == ["dad"]


async def test_an_action_says_which_person_it_is_from(home, family, hass_admin_user):
    home.hass.states.async_set("person.mum", "home", {"user_id": hass_admin_user.id})
    mum = Context(user_id=hass_admin_user.id)
    await home.call("say", context=mum, message="遅くなる", recipients=["パパ"])
    await home.call("say", context=mum, message="メモ", recipients=["ママ"])
    assert family.heard == {"dad": ["ママから伝言です。遅くなる"], "mum": ["メモ"]}
