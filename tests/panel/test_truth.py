"""What the views say while an outside service refuses, fails or hangs."""

import pytest

from devkit.standins.aituber import CLIENT_ID, KEY, Aituber
from devkit.standins.anthropic import Anthropic
from devkit.standins.line import SECRET, TOKEN, USER

from .test_recipients import recipient

# Each way to misbehave, with the start of the cause as the page words it.
TROUBLES = [
    (401, "認証されませんでした"),
    (500, "相手側で障害が起きています"),
    ("stall", "応答がありません"),
    ("down", "接続できません"),
]


async def upset(standin, trouble):
    if trouble == "down":
        await standin.stop()
    else:
        standin.always = lambda: trouble


async def reason(page, notice, name):
    """Return what the History gives as a delivery's reason, in Japanese."""
    deliveries = (await page.read("notice", notice=notice["id"]))["deliveries"]
    (explained,) = (x["explained"] for x in deliveries if x["recipient"] == name)
    return explained and explained["ja"]


async def assert_failing(home, page, name, cause):
    said = [await home.call("say", message=text, patience=0.2) for text in "abc"]
    for _ in range(2):
        await home.wait(seconds=31, patience=0.2)
    shown = await recipient(page, name)

    assert shown["condition"] == "failing"
    assert shown["explained"]["ja"].startswith(cause)
    assert [await reason(page, x, name) for x in said] == [shown["explained"]["ja"]] * 3


@pytest.mark.parametrize(("trouble", "cause"), TROUBLES)
async def test_each_notice_for_line_has_the_cause(home, page, line, trouble, cause):
    await upset(line, trouble)
    await assert_failing(home, page, "family", cause)


@pytest.mark.parametrize(("trouble", "cause"), TROUBLES)
async def test_each_notice_for_a_bridge_has_it(home, page, bridge, trouble, cause):
    await upset(bridge, trouble)
    await assert_failing(home, page, "robot", cause)


@pytest.mark.parametrize(("trouble", "cause"), TROUBLES)
async def test_each_notice_for_aituber_has_it(home, page, trouble, cause):
    async with Aituber() as server:
        await home.add(
            "aituber", name="nike", url=server.url, token=KEY, client_id=CLIENT_ID
        )
        await upset(server, trouble)
        await assert_failing(home, page, "nike", cause)


async def test_a_revoked_token_shows_before_anything_is_sent(home, page, line):
    line.token = "another"
    await home.restart()

    shown = await recipient(page, "family")
    assert (shown["condition"], shown["error"]) == ("failing", "HTTP 401")
    assert shown["troubled"]

    line.token = TOKEN
    await home.wait(hours=1)
    shown = await recipient(page, "family")
    assert (shown["condition"], shown["troubled"]) == ("ready", False)


async def test_a_block_shows_at_once(home, page, line_server, hass_client_no_auth):
    account = {"token": TOKEN, "secret": SECRET, "to": USER}
    await home.add(
        "line", name="family", advanced={"api_url": line_server.url}, **account
    )
    client = await hass_client_no_auth()

    await client.post(
        "/api/companion/line", **line_server.signed(line_server.event("unfollow"))
    )
    await home.settle()

    shown = await recipient(page, "family")
    assert (shown["condition"], shown["error"]) == ("failing", "blocked on LINE")


async def test_a_block_shows_without_the_webhook(home, page, line):
    line.known.remove(USER)
    await home.restart()
    assert (await recipient(page, "family"))["error"] == "blocked on LINE"
    await home.call("say", message="a")
    assert (line.texts, await home.states("family")) == ([], ["failed"])

    line.known.add(USER)
    await home.wait(hours=1)

    assert (await recipient(page, "family"))["error"] is None


@pytest.mark.parametrize(
    ("used", "condition", "error"),
    [
        (100, "ready", None),
        (185, "limited", "quota low"),
        (200, "failing", "monthly limit"),
    ],
)
async def test_the_end_of_the_quota(home, page, line, used, condition, error):
    line.quota, line.used = 200, used
    await home.restart()

    shown = await recipient(page, "family")

    assert (shown["condition"], shown["error"]) == (condition, error)


async def test_a_reason_follows_the_night_and_an_absent_terminal(home, page):
    await home.add("mailbox", name="box")
    await home.wait_until("2027-01-13 06:50")
    said = await home.call("say", message="a")
    assert await reason(page, said, "box") == "静かにする時間帯のため保留"

    await home.wait_until("2027-01-13 07:01")

    assert (await reason(page, said, "box")).startswith("端末が取りに来ていません")


async def test_a_hush_is_not_called_quiet_hours(home, page, bridge):
    await home.call("hush", duration=3600)
    said = await home.call("say", message="a")

    assert await reason(page, said, "robot") == "静かにするよう頼まれたため保留"


async def test_a_test_message_goes_to_no_fallback(home, page, line, bridge_server):
    delivery = {"fallback": line.subentry.subentry_id}
    robot = await home.add(
        "bridge", name="robot", url=bridge_server.url, delivery=delivery
    )
    await bridge_server.stop()

    await page.run("test_recipient", recipient=robot.subentry_id)
    await home.call("say", message="本物", recipients="robot")
    await home.wait(minutes=2, step=10)

    assert line.texts == ["本物"]


@pytest.mark.parametrize(("trouble", "cause"), TROUBLES)
async def test_the_board_marks_a_failed_forecast(home, page, meteo, trouble, cause):
    await upset(meteo, trouble)

    await home.wait(hours=1, patience=0.2)
    await page.send("ping")
    await home.wait(seconds=61, patience=0.2)

    log = (await page.read("board"))["log"]
    latest, *_, first = (each for each in log if each["stage"] == "fetch")
    assert (latest["note"], first["note"]) == ("failed", None)
    assert latest["explained"]["ja"].startswith(cause)


async def test_a_replaced_address_is_followed(home, page):
    screen = await home.add("old_page", name="pc")
    events = await page.follow("page_address", recipient=screen.subentry_id)

    ended = await home.flow(
        "old_page", {"name": "pc", "renew_token": True}, reconfigure=screen
    )
    await page.catch_up(6)

    address = events[-1]["data"]["address"]
    assert address != events[0]["data"]["address"]
    assert screen.data["token"] in address.replace("-", "")
    # With a domain, Home Assistant's page would show its own "success" instead.
    assert "translation_domain" not in ended
    assert address in str(ended["description_placeholders"])


async def test_a_wrong_closure_unfolds_its_section(home):
    options = home.hass.config_entries.options
    form = await options.async_init(home.entry.entry_id)

    form = await options.async_configure(
        form["flow_id"], {"garbage": {"garbage_closure": "そのうち"}}
    )

    sections = form["data_schema"].schema.items()
    opened = [
        k for k, x in sections if getattr(x, "options", {}).get("collapsed") is False
    ]
    assert (form["errors"], opened) == ({"base": "garbage_closure"}, ["garbage"])


@pytest.mark.parametrize("trouble", [401, 500, "stall", "down"])
async def test_the_board_marks_a_failed_model_call(home, open_page, bridge, trouble):
    async with Anthropic() as model:
        await home.set_options(claude=model.options)
        await upset(model, trouble)

        await home.call(
            "say", message="洗濯が終わりました。", reword=True, patience=0.2
        )
        await home.wait(seconds=90, step=30, patience=0.2)

        page = await open_page()
        log = (await page.read("board"))["log"]
    (step,) = (each for each in log if each["stage"] == "word")
    assert step["note"] == "failed"
    assert step["explained"]["ja"].startswith(
        "API キー" if trouble == 401 else "モデル"
    )


@pytest.mark.parametrize(
    ("key", "said"), [("garbage", "1日ずつ"), ("reminders", "1回限り")]
)
async def test_a_calendar_refuses_in_the_pages_language(home, page, key, said):
    day = {"dtstart": "2027-02-02", "dtend": "2027-02-03"}
    event = day | {"summary": "古着", "rrule": "FREQ=WEEKLY"}

    answer = await page.send(
        "calendar/event/create", entity_id=f"calendar.companion_{key}", event=event
    )

    assert said in answer["error"]["message"]
