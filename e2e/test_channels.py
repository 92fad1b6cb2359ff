"""LINE both ways, AITuberKit, a notify entity and a speaker, in a real process."""

import aiohttp

from devkit.instance import Instance, until
from devkit.standins.aituber import CLIENT_ID, KEY, Aituber
from devkit.standins.line import SECRET, TOKEN

from .conftest import complaints

FLOW = "/api/config/config_entries/subentries/flow"


async def deliveries(home):
    [notice] = (await home.ask("companion.get_history", limit=1))["notices"]
    return {each["recipient"]: each["state"] for each in notice["deliveries"]}


async def test_line_pairs_covers_for_a_closed_tab_and_answers(home, line):
    async def send(event):
        async with aiohttp.ClientSession(home.url, raise_for_status=True) as session:
            await session.post("/api/companion/line", **line.signed(event))

    line.quota = 200
    form = await home.post(FLOW, {"handler": [home.entry_id, "line"]})
    step = f"{FLOW}/{form['flow_id']}"
    account = {"token": TOKEN, "secret": SECRET, "advanced": {"api_url": line.url}}
    form = await home.post(step, {"name": "mum", "delivery": {"kinds": []}, **account})
    await send(line.typed(form["description_placeholders"]["code"]))
    assert (await home.post(step, {}))["type"] == "create_entry"
    [mum] = await home.command("config_entries/subentries/list", entry_id=home.entry_id)

    async with Aituber() as screen:
        await home.add(
            "aituber",
            {
                "name": "screen",
                "url": screen.url,
                "token": KEY,
                "client_id": CLIENT_ID,
                "delivery": {"fallback": mum["subentry_id"]},
            },
        )
        screen.capabilities.remove("speech")
        await home.call("companion.say", message="[台所] 火災です", level="urgent")
        await until(lambda: line.texts)
        screen.capabilities.append("speech")
        await until(lambda: screen.received)

    await send(line.pressed("OK"))
    await until(lambda: len(line.replies) == 2)
    question = line.typed("30分後に薬をリマインドして")
    await send(question)
    await until(lambda: len(line.replies) == 3)
    await home.kill()
    await home.start()
    await send(question)
    await send(line.pressed("OK"))
    await until(lambda: len(line.replies) == 4)

    assert screen.received == ["[sad]［台所］ 火災です"]
    assert line.texts == ["[台所] 火災です"]
    assert "薬" in line.replies[2]
    assert len((await home.ask("companion.list_reminders"))["reminders"]) == 1
    assert line.replies[1] == line.replies[3] == "確認済みにしました。"
    assert (await home.ask("companion.get_history"))["notices"][0]["acknowledged"]


async def test_home_assistants_own_speaker_and_notify_entity(tmp_path):
    folder = tmp_path / "config"
    async with Instance(folder, language="en", configuration="demo:\n") as home:
        await home.add_companion()
        await home.add("notify", {"name": "mail", "target": "notify.notifier"})
        speaker = {"entity_id": "media_player.bedroom", "delivery": {"quiet": False}}
        await home.add("speaker", {"name": "bedroom", **speaker})
        await home.call("companion.say", message="It is 35°C.")

        async def delivered():
            return set((await deliveries(home)).values()) == {"delivered"}

        await until(delivered)
        playing = (await home.state("media_player.bedroom"))["attributes"]

        assert (await deliveries(home)).keys() == {"Home Assistant", "mail", "bedroom"}
        assert "It+is+35+degrees" in playing["media_content_id"]
        assert (await home.state("notify.notifier"))["state"] != "unknown"
    assert complaints(home) == []
