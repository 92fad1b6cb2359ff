"""Today and the board."""

import time

from custom_components.companion.desk.notice import Kind, Notice, Status


def collections(today):
    return [
        (day["in_days"], [each["name"] for each in day["categories"]], day["done"])
        for day in today["garbage"]["days"]
    ]


def column(board, stage):
    return next(each for each in board["columns"] if each["stage"] == stage)


async def test_this_weeks_collections_and_each_categorys_next(home, page):
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週水・土")
    await home.call("set_garbage", name="燃えないゴミ", rule="第4水")
    events = await page.follow("today")
    assert collections(events[-1]["data"]) == [
        (1, ["燃えるゴミ"], False),
        (4, ["燃えるゴミ"], False),
        (15, ["燃えるゴミ", "燃えないゴミ"], False),
    ]

    await home.call("garbage_done", date="2027-01-13")
    await home.wait_until("2027-01-13 00:00:01")
    await page.catch_up()

    assert collections(events[-1]["data"])[0] == (0, ["燃えるゴミ"], True)


async def test_dates_that_run_out_are_not_shown_as_no_collection(home, page):
    await home.call("set_garbage", name="古紙", rule="2027-01-05")
    await home.call("set_garbage", name="びん", rule="毎週金")

    assert (await page.read("today"))["garbage"]["unknown"] == ["古紙"]


async def test_the_heat_is_the_sensors_own_figure(home, page, meteo):
    (place,) = (await page.read("today"))["heat"]["places"]

    assert place["now"]["wbgt"] == 33.1
    assert home.hass.states.get(place["entity_id"]).state == "33.1"
    assert len(place["hours"]) >= 48


async def test_long_lists_come_whole_with_long_texts_cut(home, page):
    for n in range(30):
        await home.call("set_reminder", message=f"r{n}" + "長" * 900, delay=9000 - n)
        await home.entry.runtime_data.desk.async_post(
            Notice(kind=Kind.ALERT, text=f"f{n}", topic=f"t{n}", status=Status.DOWN)
        )

    today = await page.read("today")

    faults, reminders = today["faults"], today["reminders"]
    assert (faults["count"], len(faults["newest"])) == (30, 30)
    assert faults["newest"][0]["text"] == "f29"
    assert (reminders["count"], len(reminders["rows"])) == (30, 30)
    assert reminders["rows"][0]["name"] == "r29" + "長" * 297 + "…"
    assert home.hass.states.get(reminders["entity_id"])


async def test_the_log_follows_a_notice_from_fetch_to_send(home, page, meteo):
    board = await page.read("board")

    stages = [card["stage"] for card in board["log"]]
    assert stages[0] == "send"
    assert {"fetch", "check", "save"} < set(stages)
    assert board["log"][0]["note"] == "delivered"
    assert "33.1" in column(board, "save")["cards"][0]["text"]


async def test_work_in_hand_shows_while_it_lasts(home, page, meteo):
    meteo.faults.append("stall")
    checking = home.hass.async_create_background_task(
        page.refusal("check_heat", place=meteo.subentry.subentry_id), "check"
    )
    await home.until(lambda: not meteo.faults)
    assert column(await page.read("board"), "fetch")["active"] == 1

    meteo.release()

    assert await checking == "heat_no_weather"
    assert column(await page.read("board"), "fetch")["active"] == 0


async def test_check_now_and_the_interval(home, page, meteo):
    place, asked = meteo.subentry.subentry_id, meteo.request_count

    await page.run("check_heat", place=place)
    await page.run("set_heat_interval", place=place, minutes=15)

    assert meteo.request_count == asked + 1
    board = await page.read("board")
    (wait,) = column(board, "wait")["cards"]
    assert wait["at"] == time.time() + 15 * 60
    refusal = await page.refusal("set_heat_interval", place=place, minutes=1)
    assert refusal == "heat_interval"
    assert await page.refusal("check_heat", place="gone") == "panel_gone"
    assert home.state("number", "heat_interval", meteo.subentry).state == "15"


async def test_each_queue_says_what_it_waits_for(home, page, bridge):
    async def queues():
        return {
            (card["text"], card["stage"], card["note"], card["count"])
            for each in (await page.read("board"))["columns"]
            for card in each["cards"]
            if card["count"]
        }

    await home.add("mailbox", name="box")
    await bridge.stop()
    await home.call("say", message="a")
    assert await queues() == {
        ("robot", "send", "failing", 1),
        ("box", "wait", "absent", 1),
    }

    await home.call("hush", recipients=["box"])
    assert ("box", "wait", "quiet", 1) in await queues()
