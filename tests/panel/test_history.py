"""History and Review."""

import pytest


def texts(history):
    return [row["text"] for row in history["notices"]]


async def test_pages_hold_each_notice_once_while_new_ones_come(home, page):
    for n in range(30):
        await home.call("say", message=f"n{n}")

    first = await page.read("history")
    await home.call("say", message="newer")
    second = await page.read("history", before=first["notices"][-1]["id"])

    assert texts(first) + texts(second) == [f"n{n}" for n in reversed(range(30))]
    assert (first["more"], second["more"]) == (True, False)


@pytest.mark.parametrize(
    "typed", ["nas1", "ＮＡＳ１", "ばっくあっぷ", "ﾊﾞｯｸｱｯﾌﾟ", "1　の", "0%"]
)
async def test_search_takes_text_as_people_type_it(home, page, typed):
    for message in ("NAS1 のバックアップは 90% です", "100 の洗濯"):
        await home.call("say", message=message)

    found = await page.read("history", search=typed)

    assert texts(found) == ["NAS1 のバックアップは 90% です"]


async def test_a_search_reads_the_whole_history_in_steps(home, page, monkeypatch):
    monkeypatch.setattr("custom_components.companion.desk.history._SEARCH_STEP", 7)
    for n in range(60):
        await home.call("say", message=f"{'odd' if n % 2 else 'even'} {n}")

    first = await page.read("history", search="even")
    second = await page.read(
        "history", search="even", before=first["notices"][-1]["id"]
    )

    assert texts(first) + texts(second) == [f"even {n}" for n in range(58, -1, -2)]


async def test_a_kind_narrows_the_page(home, page):
    await home.call("say", message="said")
    await home.call("set_reminder", message="薬", delay=0)

    found = await page.read("history", kind="reminder")

    assert [row["kind"] for row in found["notices"]] == ["reminder"]


async def test_a_notice_says_why_someone_has_not_got_it(home, page, bridge):
    await home.wait_until("2027-01-12 23:30")
    said = await home.call("say", message="a", expires_in=60, recipients="robot")
    events = await page.follow("notice", notice=said["id"])
    (held,) = events[-1]["data"]["deliveries"]
    assert (held["state"], held["reason"]) == ("queued", "quiet_hours")

    await page.catch_up(61)
    await page.catch_up()

    assert events[-1]["data"]["deliveries"][0]["state"] == "expired"


async def test_an_unknown_notice_is_named(page):
    (event,) = await page.follow("notice", notice="nothing")

    assert event["error"]["translation_key"] == "unknown_notice"


async def test_sending_again_is_once_for_each_key(home, page, bridge):
    said = await home.call("say", message="a")
    delivery = (await page.read("notice", notice=said["id"]))["deliveries"][-1]
    again = {"notice": said["id"], "recipients": [delivery["recipient_id"]]}

    for key in ("one", "one", "two"):
        await page.run("send_again", key=key, **again)

    assert bridge.texts == ["a", "a", "a"]
    assert await home.states("Home Assistant") == ["delivered"]


async def test_a_removed_recipient_cannot_be_sent_to_again(home, page, bridge):
    said = await home.call("say", message="a", recipients="robot")
    await home.remove(bridge.subentry)

    notice = await page.read("notice", notice=said["id"])

    assert notice["deliveries"][0]["recipient_id"] is None
    assert await page.refusal("send_again", notice=said["id"], key="k") == "panel_gone"


async def test_reviews_are_listed_counted_and_remembered(home, page, bridge):
    await home.set_options(review="all")
    reviews, overview = await page.follow("review"), await page.follow("overview")
    said = [await home.call("say", patience=0, message=f"n{n}") for n in range(12)]
    await home.wait(seconds=1, patience=0.05)
    await home.until(lambda: reviews[-1]["data"]["count"] == 12)
    await home.until(lambda: overview[-1]["data"]["badges"]["review"] == 12)
    oldest = reviews[-1]["data"]["oldest"]
    assert [each["plain"] for each in oldest] == [f"n{n}" for n in range(10)]
    board = await page.read("board")
    assert {card["note"] for card in board["columns"][-1]["cards"]} == {"held"}

    await home.call("approve", patience=0.05, id=said[0]["id"], text="b", comment="c")

    notice = await page.read("notice", notice=said[0]["id"])
    assert notice["review"] == {"outcome": "edited", "comment": "c"}
    assert notice["deliveries"][-1]["text"] == "b"
    assert "ticket" not in str(page.events)


async def test_a_saved_file_shows_at_once(home, page):
    events = await page.follow("character")

    await home.call("write_character_file", file="tone", text="# 短く")
    await page.catch_up()

    await home.until(lambda: events[-1]["data"]["characters"][0]["skills"])
    assert events[-1]["data"]["characters"][0]["skills"] == {"tone.md": "# 短く"}
