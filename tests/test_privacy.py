"""What is set or received on a person's own recipient stays theirs."""

import json

import pytest
from pytest_homeassistant_custom_component.common import MockUser, async_capture_events

from custom_components.companion.runtime.conversations import CONVERSATIONS
from custom_components.companion.runtime.protocols import COMMANDS
from devkit.standins.line import GROUP, USER
from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_USER
from homeassistant.components import conversation, persistent_notification
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component

from .recipients.conftest import add_line, phone

__all__ = ["add_line", "phone"]

SECRET = "心療内科"
OTHER = "U" + "2" * 32
LIST = "リマインダーを教えて"
MISSED = "お知らせある？"


@pytest.fixture
async def write(home, line_server, add_line, hass_client_no_auth):
    """Types in one of three chats, with no people set up, and returns the reply."""
    client = await hass_client_no_auth()
    line_server.known.add(OTHER)
    for name, chat in (("ママのLINE", USER), ("パパのLINE", OTHER), ("家族", GROUP)):
        await add_line(name, to=chat)

    async def write(chat, text):
        event = line_server.typed(f"コンパニオン {text}", chat)
        await client.post("/api/companion/line", **line_server.signed(event))
        await home.settle()
        return line_server.replies[-1]

    return write


@pytest.fixture
async def reminder(home, write):
    """The id of a reminder set in one person's chat, beside a later shared one."""
    await write(USER, f"13時に{SECRET}の予約ってリマインドして")
    await home.call("set_reminder", message="牛乳", at="2027-01-12 18:00")
    return (await home.call("list_reminders"))["reminders"][0]["id"]


@pytest.fixture
async def logins(home, write):
    """The contexts of ママ, whose the first chat is, a user and an administrator."""
    found = {}
    for name, group_id in (
        ("mum", GROUP_ID_USER),
        ("child", GROUP_ID_USER),
        ("admin", GROUP_ID_ADMIN),
    ):
        group = await home.hass.auth.async_get_group(group_id)
        found[name] = Context(MockUser(groups=[group]).add_to_hass(home.hass).id)
    home.hass.states.async_set("person.mum", "home", {"user_id": found["mum"].user_id})
    await home.call(
        "set_person", name="ママ", recipients=["ママのLINE"], presence="person.mum"
    )
    return found


async def assist(home, text, context=None):
    said = await conversation.async_converse(
        home.hass, text, None, context or Context()
    )
    return said.response.speech["plain"]["speech"]


async def on_show(home):
    """Return all that any user's dashboard can show."""
    hass = home.hass
    shown = [
        [each.as_dict() for each in hass.states.async_all()],
        persistent_notification._async_get_or_create_notifications(hass),  # noqa: SLF001
    ]
    for domain, action, fields in (
        ("todo", "get_items", {}),
        ("calendar", "get_events", {"start_date_time": "2027-01-12", "duration": 1e5}),
    ):
        data = fields | {"entity_id": home.entity_id(domain, "reminders")}
        shown.append(
            await hass.services.async_call(
                domain, action, data, True, return_response=True
            )
        )
    return json.dumps(shown, ensure_ascii=False, default=str)


async def test_a_chat_of_one_is_private_with_no_people(home, write, reminder):
    await home.restart()
    assert SECRET in await write(USER, LIST)
    for answer in (
        await write(GROUP, LIST),
        await write(OTHER, LIST),
        await assist(home, LIST),
        await on_show(home),
    ):
        assert "牛乳" in answer
        assert SECRET not in answer
    assert home.state("todo", "reminders").state == "1"
    assert home.state("sensor", "next_reminder").attributes["message"] == "牛乳"


async def test_others_cannot_change_it(home, write, reminder):
    await write(GROUP, f"{SECRET}の予約のリマインダーを消して")
    await write(GROUP, "リマインダーを全部消して")
    await write(GROUP, "はい")
    [left] = (await home.call("list_reminders"))["reminders"]
    assert left["id"] == reminder

    await write(USER, f"{SECRET}の予約のリマインダーを消して")
    assert (await home.call("list_reminders"))["reminders"] == []


async def test_it_stays_private_once_it_has_been_told(home, write, reminder):
    events = async_capture_events(home.hass, "companion_reminder")
    await home.wait_until("2027-01-12 13:00")

    assert [each.data["private"] for each in events] == [True]
    assert SECRET not in str(events[0].data) + await on_show(home)
    assert SECRET in await write(USER, MISSED)
    for text in (MISSED, "もう一回言って", "リマインダーをスヌーズして"):
        assert SECRET not in await write(GROUP, text) + await assist(home, text)


async def test_an_agents_prompt_is_not_listed(home, write):
    agent = conversation.HOME_ASSISTANT_AGENT
    await home.call("set_reminder", message=SECRET, delay=600, agent=agent)
    assert SECRET not in await write(GROUP, LIST) + await assist(home, LIST)


async def test_actions_answer_by_login(home, reminder, logins):
    await home.call(
        "say", message=SECRET, recipients="ママ", status="down", topic="通院"
    )
    for action in (
        "list_reminders",
        "get_reminder_summary",
        "get_history",
        "get_faults",
    ):
        sees = {
            name
            for name, context in logins.items()
            if SECRET in str(await home.call(action, context=context))
        }
        assert sees == {"mum", "admin"}, action
    assert SECRET not in await on_show(home)


async def test_another_user_changes_nothing_by_action(home, reminder, logins):
    child = logins["child"]
    said = await home.call("say", message=SECRET, recipients="ママ", level="urgent")
    for action, wanted in (
        ("get_reminder", reminder),
        ("delete_reminder", reminder),
        ("run_reminder", reminder),
        ("acknowledge", said["id"]),
    ):
        with pytest.raises(ServiceValidationError):
            await home.call(action, context=child, id=wanted)
    await home.call("acknowledge", context=child)

    assert await home.call("clear_reminders", context=child) == {"cleared": 1}
    assert (await home.history())[0]["acknowledged"] is None


async def test_a_page_of_history_is_filled_past_what_is_private(home, logins):
    for message in ("one", "two"):
        await home.call("say", message=message)
        for _ in range(3):
            await home.call("say", message=SECRET, recipients="ママ")
    assert await home.texts(limit=2, context=logins["child"]) == ["one", "two"]


async def test_assist_and_tools_answer_by_login(home, reminder, logins):
    assert await async_setup_component(home.hass, "llm", {})
    await home.call("say", message=SECRET, recipients="ママ")
    for name in ("mum", "child", "admin"):
        context = llm.LLMContext("model", logins[name], "ja", "conversation", None)
        api = await llm.async_get_api(home.hass, llm.LLM_API_ASSIST, context)
        answers = [
            await assist(home, text, logins[name])
            for text in ("もう一回言って", MISSED, LIST)
        ]
        for tool in ("list_reminders", "get_notices", "repeat_notice"):
            result = await api.async_call_tool(llm.ToolInput(f"companion__{tool}", {}))
            answers.append(result.data["answer"])
        assert {SECRET in each for each in answers} == {name == "mum"}, name


async def test_removing_a_recipient_shows_nothing(home, write, reminder):
    await home.remove(home.entry.get_subentries_of_type("line")[0])
    assert SECRET not in await write(GROUP, LIST)

    await home.wait_until("2027-01-12 13:00")
    shown = await on_show(home)
    assert "個人あて" in shown
    assert SECRET not in shown


async def test_removing_a_person_shows_nothing(home, write, phone, logins):
    await home.call("set_person", name="パパ", recipients=["phone"])
    await home.call("say", message=SECRET, recipients="phone")
    await home.remove(home.entry.get_subentries_of_type("person")[-1])

    assert await home.texts(context=logins["child"]) == []
    assert SECRET not in await assist(home, MISSED)


async def test_a_shared_fallback_hears_only_that_something_waits(
    home, line_server, add_line, bridge
):
    await add_line("ママのLINE", delivery={"fallback": bridge.subentry.subentry_id})
    await line_server.stop()
    await home.call("say", message=SECRET, recipients="ママのLINE")
    await home.wait(seconds=90, step=5)
    await home.call("say", message="火事", recipients="ママのLINE", level="urgent")
    await home.wait(seconds=20, step=5)

    assert bridge.texts == [
        "「ママのLINE」あてのお知らせを、届けられていません。",
        "火事",
    ]


async def test_the_end_of_a_private_fault_is_private(home, logins):
    await home.call("say", message=SECRET, title="鍵", status="down", recipients="ママ")
    await home.call("say", message="済み", title="鍵", status="up")
    assert await home.texts(context=logins["child"]) == []
    assert SECRET not in await on_show(home)


async def test_no_error_names_a_private_reminder(home, logins):
    await home.call("set_reminder", message=SECRET, cron="0 9 * * *", recipients="ママ")
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call("swap_turn", context=logins["child"], name="皿洗い")
    assert SECRET not in str(refusal.value.translation_placeholders)


async def test_a_private_dose_is_not_told_to_anyone_who_asks(home, logins):
    await home.call("say", message="薬", recipients="ママ", confirm=600)
    assert "確認できていません" in await assist(home, "薬飲んだ？", logins["mum"])
    assert "確認できていません" not in await assist(home, "ママ薬飲んだ？")


@pytest.fixture
async def her_robot(home, write, bridge, logins):
    """A dose that is being asked on ママ's robot, and a reminder still to come."""
    await home.call("set_person", name="ママ", recipients=["ママのLINE", "robot"])
    await home.call("set_reminder", message=SECRET, delay=3600, recipients="robot")
    await home.call("say", message=f"{SECRET}の薬", recipients="robot", confirm=600)
    await home.call("say", message=SECRET, recipients="robot", status="down", topic="x")
    await home.call("hand_over", message=SECRET, recipients="robot", context_only=True)
    bridge.received.clear()
    return bridge


@pytest.mark.parametrize("change", ["removed", "shared", "given away"])
async def test_a_recipients_past_stays_with_its_person(
    home, write, her_robot, logins, line_server, change
):
    if change == "removed":
        await home.remove(home.entry.get_subentries_of_type("person")[0])
    else:
        await home.call("set_person", name="ママ", recipients=["ママのLINE"])
    if change == "given away":
        await home.call("set_person", name="パパ", recipients=["パパのLINE", "robot"])
    await home.restart()

    household = home.entry.runtime_data
    turns = household[CONVERSATIONS].turns(her_robot.subentry.subentry_id)
    assert SECRET not in str(turns)
    commands = household[COMMANDS]
    for text in (
        LIST,
        MISSED,
        "もう一回言って",
        "障害ある？",
        "薬飲んだ？",
        "飲んだよ",
    ):
        at_robot = await commands.async_answer(
            text, "ja", her_robot.subentry.subentry_id, may_act=False
        )
        assert SECRET not in f"{at_robot}{await write(OTHER, text)}", text
    assert SECRET not in await on_show(home)
    line_server.pushes.clear()
    await home.wait(hours=1, step=600)

    assert SECRET not in str(her_robot.texts)
    told = {x["to"] for x in line_server.pushes.values() if SECRET in str(x)}
    assert told == (set() if change == "removed" else {USER})


async def test_a_chat_keeps_its_reminders_when_its_person_is_added_again(
    home, write, reminder, logins
):
    await home.remove(home.entry.get_subentries_of_type("person")[0])
    await home.call("set_person", name="花子", recipients=["ママのLINE"])
    assert SECRET in await write(USER, LIST)


async def test_a_chat_that_is_given_away_brings_no_past(home, write, reminder, logins):
    await home.call("say", message=SECRET, recipients="ママのLINE")
    await home.call("set_person", name="ママ", recipients=[])
    await home.call("set_person", name="パパ", recipients=["パパのLINE", "ママのLINE"])
    assert SECRET not in await write(OTHER, LIST) + await write(OTHER, MISSED)


async def test_nobody_unknown_confirms_a_private_dose(home, write, logins):
    await home.call("say", message="薬", recipients="ママ", confirm=600)
    for context in (None, logins["child"]):
        await assist(home, "はい", context)
        assert "記録していません" in await assist(home, "飲んだよ", context)
        await assist(home, "ママの薬飲んだよ", context)
    assert "確認できていません" in await write(USER, "薬飲んだ？")
    assert "確認しました" in await assist(home, "飲んだよ", logins["mum"])
