"""A household with one of everything that Companion stores."""

from devkit.standins import aituber, jma, line, talk
from homeassistant.helpers import entity_registry as er

WAITING = "ロボホンを待っている伝言です。"
REMINDER = "薬を飲む"
QUESTION = "戸締まり"
WELCOME = "おかえり"
LESSON = "# 短く\n- 呼びかけない"


async def furnish(home, world, page):
    await _add_recipients(home, world)
    await _add_garbage(home, world["town"])
    await _add_watches(home, world)
    await _teach(home, world["claude"])
    await _write_lines(world["claude"], page)
    await _add_people(home, world)
    await _set_reminders(home)
    await _ask(home)
    await world["bridge"].stop()
    await home.call("say", message=WAITING, key="waiting", reword=False)


async def _add_recipients(home, world):
    await home.add("bridge", name="ロボホン", url=world["bridge"].url)
    relay = {"api_url": world["line"].url}
    await home.add("line", name="家族", token=line.TOKEN, to=line.USER, advanced=relay)
    await home.add(
        "aituber",
        name="画面",
        url=world["aituber"].url,
        token=aituber.KEY,
        client_id=aituber.CLIENT_ID,
    )
    await home.add("notify", name="スマホ", target="notify.mobile_app_pixel")
    await home.add("speaker", name="台所", entity_id="assist_satellite.kitchen")
    await home.add("mailbox", name="端末")
    await home.add("old_page", name="古いパソコン")
    await home.add("character", name="執事")


async def _add_garbage(home, town):
    town.publish("target.csv", "type,name,notice\n資源,スプレー缶,使い切る\n")
    site = town.publish("area_days.csv", "地名,センター,資源,紙\n本町,東,水2 水4,金\n")
    await home.call("import_garbage", url=site)
    await home.call("set_garbage", name="燃えるゴミ", rule="月・木（祝日は休み）")
    await home.call("move_garbage_date", name="紙", date="2027-01-22", to="2027-01-23")
    await home.call("set_garbage", name="缶", rule="水", deadline="8:00", note="すすぐ")
    await home.call("set_garbage_closure", days="12/29〜1/3")


async def _add_watches(home, world):
    addresses = {
        "open_meteo_url": world["weather"].url,
        "ministry_url": world["ministry"].url,
    }
    await home.add("heat", name="庭", advanced=addresses)
    await home.add(
        "heat_room",
        name="寝室",
        temperature_sensor="sensor.temperature",
        humidity_sensor="sensor.humidity",
    )
    await home.add("webhook", name="サーバー")
    await home.add("entities", name="家", entities=["binary_sensor.leak"])
    await home.add("heartbeat", name="バックアップ", period={"days": 1})
    await home.add("entities", name="室温", entities=["sensor.temperature"], above=35)
    world["jma"].issue(jma.RAIN, ("03", "発表"))
    agency = {"jma_url": world["jma"].url}
    await home.add("weather_warnings", area=jma.NAGOYA, advanced=agency)
    room = world["talk"]
    login = {"username": talk.USERNAME, "password": talk.PASSWORD}
    await home.add("talk", name="監視", url=room.url, **login)
    await home.until(lambda: room.waiting)
    room.say("🔴 [node] nas1")
    await home.until(lambda: len(room.messages) in room.waiting)
    await home.settle()


async def _add_people(home, world):
    for name in ("mother", "daughter"):
        await home.add("bridge", name=name, url=world[name].url)
    await home.call(
        "set_person", name="お母さん", aliases=["母"], recipients=["mother"]
    )
    await home.call(
        "set_person", name="花子", recipients=["daughter"], presence="person.hanako"
    )
    ids = {each.title: each.subentry_id for each in home.entry.subentries.values()}
    await home.add(
        "care",
        person=ids["お母さん"],
        sensors=["binary_sensor.door"],
        tell=[ids["花子"]],
    )
    await home.call("set_rota", name="燃えるゴミ", people=["お母さん", "花子"])
    await home.call("swap_turn", name="燃えるゴミ", date="2027-01-14")
    await home.call("set_away", start="2027-01-20", until="2027-01-22")
    await home.call("set_away", person="花子", start="2027-01-25", until="2027-01-26")
    await home.call("say", message=WELCOME, recipients="花子", when_home=True)


async def _set_reminders(home):
    async def remind(message, **fields):
        return (await home.call("set_reminder", message=message, **fields))["id"]

    await remind(REMINDER, at="2027-01-12 15:00")
    report = await remind("日報", cron="0 18 * * *", days="working_days")
    await home.call("skip_reminder", id=report)
    await home.call("pause_reminder", id=report, start="2027-02-01", until="2027-02-07")
    await remind("習い事", cron="0 9 * * 6", every=2, until="2027-03-31", level="alert")
    asks = {"recipients": "お母さん", "confirm": 900, "tell": "花子"}
    await remind("目薬", cron=["0 8 * * *", "30 20 * * *"], **asks)
    await home.call("complete_reminder", id=await remind("牛乳", delay=3600))


async def _ask(home):
    asks = {"recipients": "お母さん", "confirm": 600, "tell": "花子"}
    answered = await home.call("say", message="お昼ごはん", **asks)
    await home.call("acknowledge", id=answered["id"], done=True)
    await home.call("say", message=QUESTION, **asks)


async def _write_lines(claude, page):
    me = {"character": "default"}
    await page.run("write_line", place="opening", when="greeting", text="やあ！", **me)
    claude.replies.append("[closing]\nまたね | happy wave")
    await page.run("propose_lines", **me)


async def _teach(home, claude):
    await home.call("write_character_file", file="soul.md", text="# ポチ\n語尾はワン。")
    await home.set_options(claude=claude.options, review="all")
    notice = await home.call("say", message="洗濯が終わりました。")
    claude.replies.append({"file": "tone.md", "text": LESSON})
    await home.call("reject", id=notice["id"], comment="長い")
    await home.set_options(review="off")


async def answers(home, page):
    """Return what the actions and the panel say of all that is stored."""
    questions = {
        "get_history": {},
        "get_faults": {},
        "get_characters": {},
        "list_garbage": {},
        "list_reminders": {},
        "get_garbage": {"start": "2027-01-01", "end": "2027-12-31"},
        "lookup_garbage_item": {"item": "スプレー缶"},
        "get_turns": {"date": "2027-01-14"},
        "get_weather_warnings": {},
    }
    found = {name: await home.call(name, **each) for name, each in questions.items()}
    found["proposals"] = (await page.read("review"))["proposals"]
    registry = er.async_get(home.hass)
    entities = er.async_entries_for_config_entry(registry, home.entry.entry_id)
    found["entities"] = {each.unique_id: each.domain for each in entities}
    return found
