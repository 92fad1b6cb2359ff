"""Open faults, and trying out the rules."""

import pytest

from homeassistant.exceptions import ServiceValidationError

DOWN = "🔴 [node] NAS1"


def listed(home):
    return home.state("sensor", "open_faults").attributes["faults"]


async def test_the_sensor_lists_the_newest_and_the_action_all(home, monitor):
    await monitor.send("\n".join(f"🔴 [node] nas{n}" for n in range(30)))
    await home.restart()
    faults = (await home.call("get_faults"))["faults"]
    assert home.state("sensor", "open_faults").state == "30"
    assert (len(faults), listed(home)) == (30, faults[:25])
    assert {
        "topic": "nas7",
        "name": "nas7",
        "text": "nas7がダウンしています。",
        "level": "alert",
        "since": "2027-01-12T12:00:00+09:00",
        "acknowledged": False,
        "snoozed_until": None,
    } in faults


async def test_an_acknowledged_fault_stays_quiet(home, monitor, bridge):
    await monitor.send(DOWN)
    await home.call("acknowledge", topic="Nas1")
    await home.restart(hours=24)
    await monitor.send(DOWN)
    assert listed(home)[0]["acknowledged"]
    assert len(bridge.texts) == 1


async def test_a_snoozed_fault_is_told_again_when_it_ends(home, monitor, bridge):
    await monitor.send(DOWN)
    await home.call("snooze_fault", topic="ＮＡＳ1", duration={"hours": 24})
    await home.restart(hours=22)
    await monitor.send(DOWN)
    assert listed(home)[0]["snoozed_until"] == "2027-01-13T12:00:00+09:00"
    assert len(bridge.texts) == 1
    await home.wait(hours=2, seconds=1)
    assert "まだ続いています" in bridge.texts[1]


async def test_a_closed_fault_is_news_when_it_comes_again(home, monitor, bridge):
    await monitor.send(DOWN)
    await home.call("close_fault", topic="nas1")
    assert (listed(home), len(bridge.texts)) == ([], 1)
    await monitor.send(DOWN)
    assert len(bridge.texts) == 2


@pytest.mark.parametrize(
    ("action", "data", "key"),
    [
        ("snooze_fault", {"topic": "nas9"}, "unknown_fault"),
        ("snooze_fault", {"topic": "nas9", "duration": 0}, "invalid_field"),
        ("preview_alert", {"text": "a", "listener": "none"}, "unknown_listener"),
        ("preview_alert", {"text": " "}, "empty_message"),
    ],
)
async def test_bad_input(home, monitor, action, data, key):
    with pytest.raises(ServiceValidationError) as error:
        await home.call(action, **data)
    assert error.value.translation_key == key


async def test_preview_shows_the_figures_and_sends_nothing(home):
    text = "⏳\n■ run_cycle.sh\n最終更新: 09/23 21:12（1日6時間前 / 許容 6時間）"
    assert (await home.call("preview_alert", text=text))["alerts"] == [
        {
            "treatment": "silent_job",
            "pattern": "⏳",
            "text": "run_cycle.shの更新が1日6時間止まっています。",
            "level": "alert",
            "status": "down",
            "topic": "run_cycle.sh",
            "facts": ["run_cycle.shの更新が1日6時間止まっています"],
            "figures": {
                "job": "run_cycle.sh",
                "last_update": "09/23 21:12",
                "elapsed": "1日6時間",
                "allowed": "6時間",
            },
        }
    ]
    assert await home.history() == []


@pytest.mark.parametrize("which", [{}, {"listener": "Servers"}])
async def test_edited_rules_apply(home, monitor, which):
    await monitor.reconfigure(rules={"ignore": ["TEST*", " "], "urgent": []})
    response = await home.call("preview_alert", text="test 1", **which)
    assert response["alerts"] == [{"treatment": "ignore", "pattern": "TEST*"}]
    await monitor.send("test 1", "🚨 [maint] a", DOWN)
    assert await home.texts() == ["🚨 [maint] a", "NAS1がダウンしています。"]
