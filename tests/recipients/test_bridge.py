"""The bridge protocol, and renewing a rejected token."""

import pytest

from custom_components.companion.repairs import async_create_fix_flow
from devkit.standins.line import GROUP


async def renew(home, token):
    issue = home.repairs["token_rejected"]
    flow = await async_create_fix_flow(home.hass, issue.issue_id, issue.data)
    flow.hass, flow.context = home.hass, {}
    assert (await flow.async_step_init())["step_id"] == "token"
    result = await flow.async_step_token({"token": token})
    await home.settle()
    return result


async def test_adding_posts_one_test_line(home, bridge_server):
    bridge_server.token = "abc"
    await home.add("bridge", name="robot", url=f" {bridge_server.url} ", token="abc\n")

    assert len(bridge_server.spoken) == 1
    assert await home.history() == []


async def test_the_body(home, bridge):
    text = "🔥 7:30 の気温は35℃、湿度は60%です https://example.com/a"
    said = await home.call("say", message=text, level="alert")

    assert bridge.received == {
        said["id"]: {
            "id": said["id"],
            "text": text,
            "speech": "7時30分の気温は35度、湿度は60パーセントです",
            "emotion": "worried",
            "motion": None,
            "level": "alert",
            "kind": "message",
        }
    }


@pytest.mark.parametrize("level", ["info", "urgent"])
@pytest.mark.parametrize("status", [302, 404, 405, 409, 410, 423])
async def test_a_passing_refusal_is_retried(home, bridge, status, level):
    bridge.faults.append(status)
    await home.call("say", message="one", level=level)
    assert list(home.repairs) == ["recipient_refused"]

    await home.wait(seconds=1)
    assert (bridge.texts, home.repairs) == (["one"], {})


@pytest.mark.parametrize("status", [400, 401, 403, 413, 422])
async def test_no_refusal_ends_an_urgent_notice(home, bridge, status):
    bridge.faults.append(status)
    await home.call("say", message="fire", level="urgent")
    await home.wait(minutes=1)

    assert (bridge.texts, home.repairs) == (["fire"], {})


@pytest.mark.parametrize("status", [400, 413, 422])
async def test_a_bad_message_is_final_and_raises_a_repair(home, bridge, status):
    bridge.faults.append(status)
    await home.call("say", message="one")
    assert list(home.repairs) == ["recipient_refused"]

    await home.call("say", message="two")
    assert await home.states("robot") == ["failed", "delivered"]
    assert not home.repairs


@pytest.mark.parametrize(
    ("answer", "fault", "errors"),
    [
        ({"url": "robot"}, None, {"url": "invalid_address"}),
        ({"url": "http://[bad"}, None, {"url": "invalid_address"}),
        (
            {"url": "http://a:b@127.0.0.1", "token": "t"},
            None,
            {"token": "token_and_login"},
        ),
        ({"name": " "}, None, {"name": "empty_name"}),
        ({"name": "ＦＡＭＩＬＹ"}, None, {"name": "name_taken"}),
        ({}, 403, {"token": "invalid_token"}),
        ({}, 404, {"base": "request_refused"}),
        ({}, 500, {"base": "cannot_connect"}),
    ],
)
async def test_checks_when_adding(home, line, bridge_server, answer, fault, errors):
    bridge_server.faults.append(fault)
    result = await home.flow(
        "bridge", {"name": "x", "url": bridge_server.url, **answer}
    )

    assert result["errors"] == errors
    assert len(home.entry.subentries) == 1


async def test_a_new_token_sends_what_waited(home, line_server, add_line):
    await add_line()
    await add_line("group", to=GROUP)
    line_server.token = "reissued"
    await home.call("say", message="one")
    assert (await renew(home, "wrong"))["errors"] == {"base": "invalid_token"}

    assert (await renew(home, "reissued"))["type"] == "create_entry"
    assert (line_server.texts, home.repairs) == (["one", "one"], {})


async def test_the_same_token_is_tried_again(home, bridge_server):
    await home.add("bridge", name="robot", url=bridge_server.url, token="abc")
    bridge_server.faults.append(401)
    await home.call("say", message="one")
    await renew(home, "abc")

    assert (bridge_server.texts[-1], home.repairs) == ("one", {})


async def test_renewing_for_a_deleted_recipient_says_so(home):
    flow = await async_create_fix_flow(
        home.hass, "", {"key": "token_rejected", "about": "gone"}
    )
    flow.hass, flow.context = home.hass, {}

    assert (await flow.async_step_init())["reason"] == "not_loaded"
