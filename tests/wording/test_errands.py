"""Looking into things in the background."""

import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.companion.desk.notice import Kind, Level, Notice, Status
from custom_components.companion.runtime.conversations import CONVERSATIONS
from devkit.standins.anthropic import tool_use
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component

PROMISE = "調べて、わかったらお知らせします。"
HEADING = "「サーバ」の報告です。\n"


@pytest.fixture
def ask(home):
    return lambda patience=3.0, request="サーバ": home.call(
        "investigate", patience, request=request, recipient="robot"
    )


@pytest.fixture
async def expose(home):
    assert await async_setup_component(home.hass, "homeassistant", {})

    def expose(entity_id, state, name, exposed=True, **attributes):
        home.hass.states.async_set(
            entity_id, state, {"friendly_name": name, **attributes}
        )
        async_expose_entity(home.hass, "conversation", entity_id, exposed)

    return expose


def findings(claude, index=0):
    return [each["says"] for each in claude.tool_results[index]["findings"]]


async def test_with_no_model_it_reports_the_open_faults(home, bridge, ask):
    for topic, text in (("nas", "NASが停止"), ("log", "長" * 300)):
        notice = Notice(
            kind=Kind.ALERT,
            level=Level.ALERT,
            text=text,
            topic=topic,
            status=Status.DOWN,
        )
        await home.entry.runtime_data.desk.async_post(notice)

    assert await ask() == {"message": PROMISE}

    assert bridge.texts[2] == PROMISE
    assert bridge.texts[3].endswith(
        "12:00から：NASが停止。\nほかに1件の障害があります。"
    )


async def test_it_reads_only_what_is_exposed(home, bridge, claude, ask, expose):
    expose("sensor.cpu", "42", "サーバのCPU", unit_of_measurement="%")
    expose("sensor.secret", "7", "サーバの秘密", exposed=False)
    claude.replies.extend(
        [
            tool_use("find_entities", word="さーば"),
            "{fact_a}メモリは99%だよ。見てみてね。",
        ]
    )
    await ask()

    report = f"{HEADING}サーバのCPUは42%です。見てみてね。"
    assert bridge.texts == [PROMISE, report]
    assert findings(claude) == ["サーバのCPUは42%です。"]
    turns = home.entry.runtime_data[CONVERSATIONS].turns(bridge.subentry.subentry_id)
    assert [turn.text for turn in turns] == [report]


async def test_a_long_list_is_cut_and_says_so(claude, ask, expose):
    for number in range(200):
        expose(f"switch.s{number}", "on", f"s{number}", exposed=number > 150)
    claude.replies.append(tool_use("find_entities"))
    await ask()

    assert len(findings(claude)) == 30
    assert "more" in claude.tool_results[0]


async def test_notices_for_others_are_not_shown(home, claude, line, ask):
    await home.call("say", message="内緒の話", recipients="family", reword=False)
    await home.call("say", message="みんなの話", reword=False)
    claude.replies.extend(
        [tool_use("past_notices", word="話"), tool_use("open_faults", x=1)]
    )
    await ask()

    assert findings(claude) == ["12:00のお知らせ：みんなの話"]
    assert "error" in claude.tool_results[1]


class TestWithTheRecorder:
    @pytest.fixture
    def mock_recorder_before_hass(self, async_test_recorder):
        return None

    async def test_history(self, recorder_mock, home, claude, ask, expose):
        for load, power in (("9", "on"), ("10", "off"), ("unavailable", "off")):
            expose("sensor.load", load, "負荷")
            expose("switch.nas", power, "NAS")
            await home.wait(minutes=1)
        expose("sensor.secret", "7", "秘密", exposed=False)
        await async_wait_recording_done(home.hass)
        claude.replies.extend(
            tool_use("entity_history", entity_id=each)
            for each in ("sensor.load", "switch.nas", "sensor.secret")
        )
        await ask()

        assert findings(claude) == ["負荷は、過去24時間で最低9、最高10でした。"]
        assert findings(claude, 1)[-1].startswith("NASは12:01に")
        assert "error" in claude.tool_results[2]


async def test_the_web_search_is_a_run_of_its_own(home, bridge, claude, ask, expose):
    await home.set_options(claude=claude.options | {"web_search": True})
    expose("sensor.cpu", "42", "CPU")
    searched = [
        {"type": "text", "text": "検索します。"},
        {"type": "web_search_tool_result", "tool_use_id": "x", "content": []},
        {"type": "text", "text": "最新は5版です。"},
    ]
    claude.replies.extend(
        [
            tool_use("find_entities", word="cpu"),
            tool_use("search_web"),
            searched,
            "{fact_b}",
        ]
    )
    await ask()

    search = claude.requests[2]
    assert [tool["name"] for tool in search["tools"]] == ["web_search"]
    assert "CPU" not in str(search)
    assert "web_search_2" not in str(claude.requests[0]["tools"])
    assert bridge.texts[-1] == f"{HEADING}ウェブ検索の結果です。最新は5版です。"


async def test_the_report_waits_for_a_terminal_that_is_off(home, bridge, ask):
    await bridge.stop()
    await ask()
    await home.wait(hours=21)
    await bridge.start()
    await home.wait(minutes=1)

    (report,) = bridge.texts
    assert report.startswith(f"1月12日12:00のお知らせです。{HEADING}")


async def test_a_failure_is_reported(home, bridge, claude, ask):
    claude.faults.append("stall")
    await ask(0)
    await home.until(lambda: claude.request_count)
    await home.wait(seconds=120)

    assert bridge.texts[-1].endswith("調べられませんでした。時間がかかりすぎました。")


async def test_a_restart_is_reported_once(home, bridge, claude, ask):
    claude.always = lambda: "stall"
    for _ in range(2):
        await ask(0)
    await home.until(lambda: claude.request_count and bridge.texts)
    await home.restart()
    await home.restart()

    assert ["再起動" in text for text in bridge.texts] == [False, True]


async def test_limits(home, claude, ask):
    claude.always = lambda: "stall"
    for request in "abcde":
        await ask(0, request)
    # A request that stalled while the stand-in stops would never be released.
    await home.until(lambda: claude.request_count == 5)

    for request, error in (("f", "already"), (" ", "empty"), ("x" * 1001, "too long")):
        with pytest.raises(ServiceValidationError, match=error):
            await ask(0, request)


async def test_with_no_recipient_only_home_assistant_gets_it(home, bridge):
    await home.call("investigate", request="サーバ")

    assert (await home.states("Home Assistant"), bridge.texts) == (["delivered"], [])


async def test_a_report_that_says_all_is_well_gives_the_open_faults(
    home, bridge, claude, ask
):
    fault = Notice(kind=Kind.ALERT, text="NASが停止", topic="nas", status=Status.DOWN)
    await home.entry.runtime_data.desk.async_post(fault)
    claude.replies.extend([tool_use("open_faults"), "全部正常だよ。"])
    await ask(20)

    assert bridge.texts[-1] == f"{HEADING}12:00から：NASが停止。"
