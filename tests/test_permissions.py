"""What an administrator, a user, a read-only user and an automation may do."""

from contextlib import suppress

import pytest
from pytest_homeassistant_custom_component.common import MockUser

from custom_components.companion.const import DOMAIN
from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_READ_ONLY, GROUP_ID_USER
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component

ADMINISTRATORS = {"automation", "administrator"}
USERS = {*ADMINISTRATORS, "user"}
ANYONE = {*USERS, "read-only"}

# Every action, and who may call it.
ALLOWED = {
    "acknowledge": USERS,
    "add_garbage_date": USERS,
    "announce_garbage": USERS,
    "announce_school_warnings": USERS,
    "approve": ADMINISTRATORS,
    "clear_reminders": USERS,
    "close_fault": USERS,
    "delete_reminder": USERS,
    "end_away": USERS,
    "garbage_done": USERS,
    "get_characters": ADMINISTRATORS,
    "get_faults": ANYONE,
    "get_garbage": ANYONE,
    "get_heat": ANYONE,
    "get_history": ANYONE,
    "get_reminder": ANYONE,
    "get_turns": ANYONE,
    "get_reminder_summary": ANYONE,
    "get_weather_warnings": ANYONE,
    "greet": USERS,
    "hand_over": ADMINISTRATORS,
    "hush": USERS,
    "idle_chat": USERS,
    "import_garbage": ADMINISTRATORS,
    "investigate": USERS,
    "list_garbage": ANYONE,
    "list_reminders": ANYONE,
    "list_reviews": ADMINISTRATORS,
    "lookup_garbage_item": ANYONE,
    "move_garbage_date": USERS,
    "pause_reminder": USERS,
    "preview_alert": ANYONE,
    "preview_cron": ANYONE,
    "preview_garbage_rule": ANYONE,
    "reject": ADMINISTRATORS,
    "remove_garbage": USERS,
    "resume_reminder": USERS,
    "brief_evening": USERS,
    "get_day": ANYONE,
    "complete_reminder": USERS,
    "run_reminder": USERS,
    "say": USERS,
    "set_away": USERS,
    "set_garbage": USERS,
    "set_garbage_closure": ADMINISTRATORS,
    "set_person": ADMINISTRATORS,
    "set_reminder": USERS,
    "set_rota": ADMINISTRATORS,
    "skip_garbage_date": USERS,
    "skip_reminder": USERS,
    "snooze_fault": USERS,
    "snooze_reminder": USERS,
    "swap_turn": USERS,
    "try_line": ADMINISTRATORS,
    "undo_done": USERS,
    "undo_lesson": ADMINISTRATORS,
    "update_reminder": USERS,
    "write_character_file": ADMINISTRATORS,
}


@pytest.fixture
async def callers(home):
    """The context of each kind of caller."""
    found = {"automation": Context(), "deleted": Context(user_id="gone")}
    for name, group_id in (
        ("administrator", GROUP_ID_ADMIN),
        ("user", GROUP_ID_USER),
        ("read-only", GROUP_ID_READ_ONLY),
    ):
        group = await home.hass.auth.async_get_group(group_id)
        user = MockUser(groups=[group]).add_to_hass(home.hass)
        found[name] = Context(user_id=user.id)
    return found


async def test_every_action_lets_through_just_those_in_the_table(home, callers):
    allowed = {}
    for action in home.hass.services.async_services_for_domain(DOMAIN):
        allowed[action] = set()
        for name, context in callers.items():
            with suppress(Unauthorized):
                # Whoever is let through hears that the field is unknown.
                with pytest.raises(ServiceValidationError):
                    await home.call(action, 0, context, no_such_field=1)
                allowed[action].add(name)

    assert allowed == ALLOWED


async def test_a_read_only_user_can_ask_assist_but_change_nothing(home, callers):
    async def say(text, who="read-only"):
        said = await conversation.async_converse(home.hass, text, None, callers[who])
        return said.response.speech["plain"]["speech"]

    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水")
    assert "薬" in await say("明日の7時に薬ってリマインドして", "user")

    for change in (
        "明日の8時にお茶ってリマインドして",
        "リマインダーを全部消して",
        "1時間静かにして",
        "燃えるゴミを削除して",
        "ゴミ出した",
    ):
        assert "権限がありません" in await say(change), change
    assert "燃えるゴミ" in await say("明日のゴミは？")
    assert "薬" in await say("リマインダーを教えて")
    assert len((await home.call("list_reminders"))["reminders"]) == 1


async def test_a_model_has_the_rights_of_whoever_asked_it(home, callers):
    assert await async_setup_component(home.hass, "llm", {})

    async def use(who, tool, **arguments):
        context = llm.LLMContext("model", callers[who], "en", "conversation", None)
        api = await llm.async_get_api(home.hass, llm.LLM_API_ASSIST, context)
        return await api.async_call_tool(llm.ToolInput(f"companion__{tool}", arguments))

    assert (await use("read-only", "set_reminder", message="tea", minutes=5)).error
    assert not (await use("user", "set_reminder", message="pills", minutes=5)).error
    listed = (await use("read-only", "list_reminders")).data["answer"]
    assert "pills" in listed
    assert "tea" not in listed


async def test_entities_refuse_a_read_only_user(home, bridge, callers):
    todo = home.entity_id("todo", "reminders")
    notify = home.entity_id("notify", "notify", bridge.subentry)
    calls = (
        ("todo", "add_item", {"entity_id": todo, "item": "tea"}),
        ("notify", "send_message", {"entity_id": notify, "message": "tea"}),
    )
    for call in calls:
        with pytest.raises(Unauthorized):
            await home.hass.services.async_call(*call, True, callers["read-only"])
        await home.hass.services.async_call(*call, True, callers["user"])

    assert await home.texts() == ["tea"]
