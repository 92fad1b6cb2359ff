"""AITuberKit gets lines only while a tab is open, with only the tags that it knows."""

from datetime import timedelta

import pytest

from custom_components.companion.desk.notice import Emotion, Line, Motion
from custom_components.companion.recipients.aituber import tagged
from devkit.standins.aituber import CLIENT_ID, KEY


@pytest.mark.parametrize(
    ("line", "sent"),
    [
        (Line("a", Emotion.WORRIED, Motion.FAN), "[sad]a"),
        (Line("a", Emotion.EXCITED, Motion.NOD), "[happy][motion:bow]a"),
        (Line("\na\r\n\nb", motion=Motion.WAVE), "[neutral][motion:wave]a\n[neutral]b"),
        (Line("[nas] down [happy]"), "[neutral]［nas］ down ［happy］"),
    ],
)
def test_tags(line, sent):
    assert tagged(line) == sent


async def test_the_history_keeps_the_line_as_written(home, aituber, down):
    await down("[nas]")

    assert aituber.received == ["[sad]［nas］ is down"]
    assert (await home.history())[0]["deliveries"][1]["text"] == "[nas] is down"


@pytest.mark.parametrize("skew", [0, 600, -600])
async def test_lines_wait_for_a_tab(home, aituber, skew):
    aituber.skew = timedelta(seconds=skew)
    aituber.close_tab()
    await home.wait(seconds=20)
    await home.call("say", message="one")
    await home.call("say", message="two")
    await home.wait(minutes=30, step=300)
    aituber.faults.append(500)
    await home.wait(seconds=10)
    await home.restart()
    assert (aituber.texts, home.repairs) == ([], {})

    aituber.open_tab()
    await home.wait(seconds=10)
    assert aituber.texts == ["12:00のお知らせです。one", "12:00のお知らせです。two"]


async def test_a_tab_that_does_not_accept_lines_is_as_closed(home, aituber):
    aituber.capabilities = ["presentation"]
    await home.call("say", message="one")

    assert await home.states("screen") == ["queued"]


@pytest.mark.parametrize(
    ("faults", "state"),
    [(["drop"], "delivered"), ([None, 503], "delivered"), ([None, "drop"], "unknown")],
)
async def test_a_lost_answer_is_not_said_twice(home, aituber, faults, state):
    aituber.faults.extend(faults)
    await home.call("say", message="one")
    await home.wait(seconds=10, step=5)

    assert (aituber.texts, await home.states("screen")) == (["one"], [state])


@pytest.mark.parametrize(
    ("answer", "fault", "errors"),
    [
        ({"token": "wrong"}, None, {"token": "invalid_token"}),
        ({"client_id": "typo"}, None, {"client_id": "aituber_no_tab"}),
        ({"url": "http://a:b@127.0.0.1"}, None, {"url": "token_and_login"}),
        ({}, 404, {"url": "aituber_too_old"}),
        ({}, 200, {"base": "cannot_connect"}),
        ({}, "no key", {"token": "aituber_no_key"}),
    ],
)
async def test_checks_when_adding(home, aituber_server, answer, fault, errors):
    if fault == "no key":
        aituber_server.key = None
    else:
        aituber_server.faults.append(fault)
    good = {"url": f"{aituber_server.url}/", "token": KEY, "client_id": CLIENT_ID}
    result = await home.flow("aituber", {"name": "x", **good, **answer})

    assert result["errors"] == errors
    assert aituber_server.received == []


async def test_another_tab_that_says_little_spoils_nothing(home, aituber):
    aituber.other_tabs = [
        {"receiverId": "obs", "capabilities": None},
        {"receiverId": "new", "capabilities": ["speech"], "lastSeenAt": None},
        {"capabilities": ["speech"], "lastSeenAt": "2099-01-01T00:00:00Z"},
    ]
    await home.call("say", message="one")

    assert aituber.texts == ["one"]


@pytest.mark.parametrize("path", ["/api/messages/?clientId=a", "/api/v1/speak", "/#"])
async def test_the_address_of_a_call_stands_for_the_server(home, aituber_server, path):
    added = await home.add(
        "aituber",
        name="x",
        url=aituber_server.url + path,
        token=KEY,
        client_id=CLIENT_ID,
    )

    assert added.data["url"] == aituber_server.url


@pytest.mark.parametrize("after", [0, 20, 50, 80])
async def test_a_tab_in_the_background_gets_its_lines(home, aituber, after):
    aituber.reports_every = 85
    await home.wait(seconds=after)
    await home.call("say", message="one")
    await home.wait(seconds=90, step=5)

    assert aituber.texts == ["one"]
