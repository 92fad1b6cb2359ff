"""The lists from which reminders and subentries are changed."""

from custom_components.companion.config_flow import CompanionConfigFlow


async def test_reminders_of_every_kind_are_listed(home, page, bridge):
    robot = bridge.subentry.subentry_id
    await home.call(
        "set_reminder",
        message="薬",
        cron=["0 8,20 * * 1,4", "30 12 * * 1,4"],
        confirm=600,
        tell="robot",
    )
    await home.call("set_reminder", message="水", cron="*/5 * * * *")
    once = await home.call("set_reminder", message="電話", delay=86400)
    await home.call("pause_reminder", id=once["id"])

    view = await page.read("reminders", limit=50)

    listed = {each["message"]: each for each in view["reminders"]}
    medicine = listed["薬"]
    assert (medicine["times"], medicine["dates"]) == (
        ["08:00", "12:30", "20:00"],
        "* * 1,4",
    )
    assert medicine["in_words"]["ja"].startswith("毎週月")
    assert (medicine["tell"], view["names"][robot]) == ([robot], "robot")
    assert (listed["水"]["times"], listed["電話"]["status"]) == (None, "paused")
    first = await page.read("reminders", limit=1)
    assert ([x["message"] for x in first["reminders"]], first["count"]) == (["電話"], 3)


async def test_every_type_of_subentry_is_listed(home, page, bridge):
    await home.call("set_garbage", name="びん", rule="毎週金")
    bridge.always = lambda: 401
    await home.call("say", message="a")

    groups = {x["type"]: x["items"] for x in (await page.read("settings"))["groups"]}

    types = CompanionConfigFlow.async_get_supported_subentry_types(home.entry)
    assert groups.keys() == types.keys()
    ((bottles,), (robot,)) = groups["garbage"], groups["bridge"]
    assert (bottles["name"], bottles["detail"]) == ("びん", "毎週金")
    assert (bottles["troubled"], robot["troubled"]) == (False, True)


async def test_a_long_list_of_dates_is_shown_by_its_next(home, page):
    dates = [f"{year}-{month:02}-20" for year in (2026, 2027) for month in range(1, 13)]
    await home.call("set_garbage", name="古紙", rule="、".join(dates))

    groups = {x["type"]: x["items"] for x in (await page.read("settings"))["groups"]}

    assert [each["detail"] for each in groups["garbage"]] == ["次は2027年1月20日（水）"]
