"""A household with one of everything that Companion stores."""

from devkit.standins import aituber, line, talk

WAITING = "ロボホンを待っている伝言です。"
REMINDER = "薬を飲む"
LESSON = "# 短く\n- 呼びかけない"


async def furnish(home, world):
    await _add_recipients(home, world)
    await _add_garbage(home, world["town"])
    await _add_watches(home, world)
    await _teach(home, world["claude"])
    await home.call("set_reminder", message=REMINDER, at="2027-01-12 15:00")
    await home.call(
        "set_reminder", message="日報", cron="0 18 * * *", days="working_days"
    )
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
    room = world["talk"]
    login = {"username": talk.USERNAME, "password": talk.PASSWORD}
    await home.add("talk", name="監視", url=room.url, **login)
    await home.until(lambda: room.waiting)
    room.say("🔴 [node] nas1")
    await home.until(lambda: len(room.messages) in room.waiting)
    await home.settle()


async def _teach(home, claude):
    await home.call("write_character_file", file="soul.md", text="# ポチ\n語尾はワン。")
    await home.set_options(claude=claude.options, review="all")
    notice = await home.call("say", message="洗濯が終わりました。")
    claude.replies.append({"file": "tone.md", "text": LESSON})
    await home.call("reject", id=notice["id"], comment="長い")
    await home.set_options(review="off")


async def answers(home):
    """Return what the actions say of all that is stored."""
    questions = {
        "get_history": {},
        "get_faults": {},
        "get_characters": {},
        "list_garbage": {},
        "list_reminders": {},
        "get_garbage": {"start": "2027-01-01", "end": "2027-12-31"},
        "lookup_garbage_item": {"item": "スプレー缶"},
    }
    return {name: await home.call(name, **fields) for name, fields in questions.items()}
