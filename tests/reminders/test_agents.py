"""Jobs that call a conversation agent, their failures, and who may touch them."""

from datetime import timedelta

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.companion.runtime.conversations import CONVERSATIONS
from custom_components.companion.sources.reminders.reminders import REMINDERS
from custom_components.companion.text.errors import InputError
from homeassistant.auth.const import GROUP_ID_USER
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, Unauthorized

HOURLY = "0 * * * *"
FOR_ADMINISTRATORS = "reminder_needs_administrator"


async def test_the_answer_is_posted(home, reminders, agent):
    events = async_capture_events(home.hass, "companion_reminder")
    await reminders.set("今日をまとめて", at="21:00", agent=agent.id)
    await home.wait_until("2027-01-12 21:00")
    assert [(x.text, x.language) for x in agent.asked] == [("今日をまとめて", "ja")]
    assert await reminders.told() == ["晴れでした。"]
    assert [event.data["text"] for event in events] == ["晴れでした。"]
    assert await reminders.messages(status="done") == ["今日をまとめて"]


async def test_hand_over_with_a_recipients_own_context(home, agent, bridge):
    note = {"message": "来客は3人", "recipients": "robot", "context_only": True}
    await home.call("hand_over", **note)
    home.entry.runtime_data[CONVERSATIONS].add(None, "person", "鍵を開けて")
    assert (agent.asked, await home.history()) == ([], [])

    ask = {"message": "予定は？", "agent": agent.id}
    answer = await home.call("hand_over", recipients="robot", **ask)
    await home.call("hand_over", **ask)
    assert (answer["answer"], len(bridge.texts)) == ("晴れでした。", 2)
    for_robot, for_all = (each.extra_system_prompt for each in agent.asked)
    assert "来客は3人" in for_robot
    assert "鍵" not in for_robot
    assert for_all is None


async def test_a_long_answer_is_cut_between_figures(home, agent):
    agent.answer = "あ" * 9997 + "12345円"
    answer = await home.call("hand_over", message="x", agent=agent.id)
    assert answer["answer"].endswith("あ…")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(None, "no quota"), (" ", "返事がありません"), (OSError("secret"), "（OSError）")],
)
async def test_three_failures_pause_it(home, reminders, agent, line, answer, cause):
    job = await reminders.set(cron=HOURLY, agent=agent.id, owner="family")
    for agent.answer in (answer, answer, "よし", answer, answer):
        await home.wait(hours=1)
    await home.restart()
    assert (await reminders.get(job))["status"] == "active"
    await home.wait(3600, hours=3)

    assert len(agent.asked) == 6
    last = (await home.history())[0]
    assert "3回続けて失敗したので、一時停止しました" in last["text"]
    assert cause in last["text"]
    assert [each["recipient"] for each in last["deliveries"]] == ["family"]
    assert [reason for reason, _ in await reminders.untold()] == ["failed"] * 4
    assert (await home.call("resume_reminder", id=job))["failures"] == 0


async def test_a_removed_recipients_job_reaches_nobody_else(home, reminders, bridge):
    job = await reminders.set(cron=HOURLY, recipients="robot")
    await home.remove(bridge.subentry)
    await home.wait(3600, hours=3)
    (told,) = await reminders.told()
    assert told.endswith("一時停止しました。届け先が削除されています。")
    assert (await reminders.get(job))["status"] == "paused"


async def test_an_agent_that_is_gone(home, reminders, agent):
    made = await reminders.set(delay=60, agent=agent.id)
    conversation.async_unset_agent(home.hass, agent.entry)
    with pytest.raises(HomeAssistantError, match="見つかりません"):
        await home.call("run_reminder", id=made)
    fields = {"message": "x", "agent": agent.id}
    assert await reminders.refusal("hand_over", **fields) == "reminder_unknown_agent"
    refusal = await reminders.refusal("set_reminder", delay=5, **fields)
    assert refusal == "reminder_unknown_agent"


async def test_a_slow_agent_holds_up_nothing(home, reminders, agent):
    job = await reminders.set(cron="* * * * *", agent=agent.id)
    await reminders.set(delay=70)
    agent.may_answer.clear()
    await home.wait(seconds=60, patience=0.1)
    await home.until(lambda: agent.asked)
    assert await reminders.refusal("run_reminder", id=job) == "reminder_running"
    await home.wait(seconds=60, patience=0.2)
    assert await reminders.told() == ["リマインダーです。薬"]
    assert len(agent.asked) == 1
    agent.may_answer.set()
    await home.wait(seconds=61)
    assert (await reminders.get(job))["status"] == "active"


@pytest.mark.parametrize("when", [{"at": "13:00"}, {"cron": HOURLY}])
async def test_a_broken_off_run_is_not_asked_again(home, reminders, agent, when):
    made = await reminders.set(agent=agent.id, **when)
    agent.may_answer.clear()
    await home.wait(hours=1, patience=0.1)
    await home.until(lambda: agent.asked)
    await home.restart(seconds=5)
    await home.restart(seconds=5)
    assert (len(agent.asked), len(await home.history())) == (1, 1)
    assert (await reminders.get(made))["last_run"]["outcome"] == "missed"


async def test_other_users(home, reminders, agent):
    member = await home.hass.auth.async_create_system_user(
        "x", group_ids=[GROUP_ID_USER]
    )
    user = {"context": Context(user_id=member.id)}
    job = await reminders.set(cron=HOURLY, agent=agent.id)
    own = await reminders.set(delay=60, **user)
    for action, fields in (
        ("set", {"message": "x", "delay": 0, "agent": agent.id}),
        ("update", {"id": own, "agent": agent.id}),
        ("update", {"id": job, "message": "x"}),
        ("update", {"id": job, "agent": ""}),
        *((x, {"id": job}) for x in ("pause", "resume", "snooze", "run", "delete")),
    ):
        refusal = await reminders.refusal(f"{action}_reminder", **fields, **user)
        assert refusal == FOR_ADMINISTRATORS
    with pytest.raises(Unauthorized):
        await home.call("hand_over", message="x", agent=agent.id, **user)
    assert agent.asked == []


async def test_what_voice_and_tools_use_has_no_path(home, reminders, agent):
    anyone = home.entry.runtime_data[REMINDERS]
    job = await reminders.set(delay=60, agent=agent.id)
    plain = await reminders.set(cron=HOURLY)
    snooze = await home.call("snooze_reminder", id=plain)
    await home.call("update_reminder", id=snooze["id"], agent=agent.id)
    before = await home.call("list_reminders")
    for attempt in (
        anyone.async_set("x", timedelta(), agent=agent.id),
        anyone.async_update(plain, agent=agent.id),
        anyone.async_update(job, when=timedelta()),
        anyone.async_snooze(plain),
        *(
            getattr(anyone, f"async_{verb}")(job)
            for verb in ("pause", "resume", "snooze", "complete", "reopen", "run")
        ),
        anyone.async_cancel(plain, job),
    ):
        with pytest.raises(InputError, match=FOR_ADMINISTRATORS):
            await attempt
    assert await anyone.async_clear() == 0
    assert await home.call("list_reminders") == before
