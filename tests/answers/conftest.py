"""A mother with the robot, and her daughter and son with a phone each."""

import pytest

from custom_components.companion.runtime.protocols import COMMANDS


class Phone:
    def __init__(self, hass, name):
        self.hass, self.calls = hass, []
        hass.services.async_register("notify", f"mobile_app_{name}", self._receive)

    async def _receive(self, call):
        self.calls.append(call.data)

    @property
    def shown(self):
        return [x for x in self.calls if x["message"] != "clear_notification"]

    @property
    def texts(self):
        return [each["message"] for each in self.shown]

    @property
    def uncleared(self):
        cleared = [x["data"]["tag"] for x in self.calls if x not in self.shown]
        return [x["message"] for x in self.shown if x["data"].get("tag") not in cleared]

    def press(self, label, context=None):
        (button,) = (
            x for x in self.shown[-1]["data"]["actions"] if x["title"] == label
        )
        event = {"action": button["action"]}
        self.hass.bus.async_fire(
            "mobile_app_notification_action", event, context=context
        )


async def _person_with_phone(home, name, login):
    phone = Phone(home.hass, login)
    phone.subentry = await home.add(
        "notify", name=login, target=f"notify.mobile_app_{login}"
    )
    home.hass.states.async_set(f"person.{login}", "home", {"user_id": login})
    await home.call(
        "set_person", name=name, recipients=[login], presence=f"person.{login}"
    )
    phone.calls.clear()
    return phone


@pytest.fixture
async def mother(home, bridge):
    await home.call(
        "set_person", name="お母さん", aliases=["mum"], recipients=["robot"]
    )
    return bridge


@pytest.fixture
async def daughter(home):
    return await _person_with_phone(home, "花子", "hanako")


@pytest.fixture
async def son(home):
    return await _person_with_phone(home, "太郎", "taro")


@pytest.fixture
def tell(home):
    """Say a sentence on someone's recipient, and return the answer if it is ours."""

    async def say(who, text):
        commands = home.entry.runtime_data[COMMANDS]
        answer = await commands.async_answer(
            text, "ja", who.subentry.subentry_id, may_act=False
        )
        await home.settle()
        return answer

    return say
