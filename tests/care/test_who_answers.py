"""Only someone whom a call for help went to can answer it."""

import pytest

from custom_components.companion.assist.caller import Caller
from custom_components.companion.assist.notices import VOICE
from devkit.standins.bridge import Bridge
from homeassistant.components import conversation
from homeassistant.core import Context

from ..answers.conftest import Phone


@pytest.fixture
async def call(home, flat, mother, tell):
    await tell(mother, "転んだ")
    return next(x["id"] for x in await home.history() if x["level"] == "urgent")


async def is_repeated(home, recipient):
    before = len(recipient.texts)
    await home.wait(minutes=6, step=60)
    return len(recipient.texts) > before


@pytest.mark.parametrize("logged_in", [False, True])
async def test_acknowledging_everything_leaves_a_call(
    home, call, mother, daughter, hass_admin_user, logged_in
):
    await home.call("say", message="水漏れ", level="urgent")

    context = Context(user_id=hass_admin_user.id if logged_in else None)
    await home.call("acknowledge", context=context)

    seen = [x["text"] for x in await home.history() if x["acknowledged"]]
    assert seen == ["水漏れ"]
    assert await is_repeated(home, daughter)
    assert not any("確認しました" in each for each in mother.texts)


@pytest.mark.parametrize(
    ("logged_in", "done", "answers"),
    [(False, False, False), (False, True, True), (True, False, True)],
)
async def test_by_its_id(
    home, call, daughter, hass_admin_user, logged_in, done, answers
):
    context = Context(user_id=hass_admin_user.id if logged_in else None)
    await home.call("acknowledge", context=context, id=call, done=done)

    assert await is_repeated(home, daughter) != answers


async def test_got_it_from_the_family_answers(home, call, mother, daughter, tell):
    await tell(daughter, "了解")

    assert not await is_repeated(home, daughter)
    assert mother.texts[-1].startswith("花子が知らせを確認しました")


async def test_a_model_does_not_answer(home, call, daughter):
    caller = Caller(home.entry.runtime_data, "ja", daughter.subentry.subentry_id)

    said = await VOICE.tools["acknowledge"].ability(caller)

    assert "返事を待っています" in said
    assert await is_repeated(home, daughter)


async def test_she_does_not_answer_her_own_call(home, unwatched, mother, tell):
    async with Bridge() as group:
        shared = await home.add("bridge", name="家族", url=group.url)
        await home.add("care", **unwatched.answers(tell=[shared.subentry_id]))
        await tell(mother, "転んだ")

        await tell(mother, "了解")

        assert await is_repeated(home, group)


@pytest.mark.parametrize("again", [False, True])
async def test_the_family_still_hears_of_a_room_in_danger(
    home, flat, mother, daughter, again
):
    await flat.add_room()
    await flat.air(38, 80)
    await home.wait(minutes=12 if again else 2, step=60)
    assert "お返事をください" in mother.texts[-1]

    await home.call("acknowledge")

    await home.wait(minutes=25, step=60)
    assert any("返事がありません" in each for each in daughter.texts)


@pytest.mark.parametrize("words", ["はい", "了解", "できた"])
@pytest.mark.parametrize("logged_in", [False, True])
async def test_a_voice_in_the_house_does_not_answer_for_a_chat(
    home, hass_admin_user, words, logged_in
):
    phone = Phone(home.hass, "shared")
    await home.add("notify", name="家族", target="notify.mobile_app_shared")
    context = Context(user_id=hass_admin_user.id if logged_in else None)

    for each in ("助けて", words):
        await conversation.async_converse(home.hass, each, None, context, "ja")
        await home.settle()

    assert "「助けて」" in phone.texts[0]
    assert await is_repeated(home, phone)


async def test_an_answer_to_one_caller_is_none_to_another(
    home, unwatched, mother, daughter, son, tell
):
    await tell(son, "助けて")
    await tell(mother, "動けない")

    await tell(son, "はい")
    await home.wait(minutes=6, step=60)

    repeats = [each for each in daughter.texts if "もう一度" in each]
    assert ["「助けて」" in each for each in repeats] == [True]
