"""Triggers, conditions and the agent in a real Home Assistant."""

import pytest

from devkit.instance import until


@pytest.mark.at("2027-01-12T12:00+09:00")
async def test_an_automation_across_a_restart(home):
    await home.call(
        "companion.set_garbage", name="びん", rule="毎週月・火・水・木・金・土・日"
    )
    await home.post(
        "/api/config/automation/config/echo",
        {
            "alias": "Echo",
            "triggers": {"trigger": "companion.notice", "options": {"level": "urgent"}},
            "conditions": {"condition": "companion.garbage_day"},
            "actions": {
                "action": "companion.say",
                "data": {"message": "heard {{ trigger.text }}"},
            },
        },
    )
    await home.stop()
    await home.start()
    await home.call("companion.say", message="smoke", level="urgent")

    async def echoed():
        state = await home.get("/api/states/event.companion_notice")
        return state["attributes"]["text"] == "heard smoke"

    await until(echoed)
    for text, expected in (
        ("when is the next garbage day", "びん"),
        ("what time is it", ":"),
    ):
        body = {"text": text, "language": "en", "agent_id": "conversation.companion"}
        result = await home.post("/api/conversation/process", body)
        assert expected in result["response"]["speech"]["plain"]["speech"]
