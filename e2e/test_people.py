"""People in a real Home Assistant."""

import pytest

from devkit.instance import until

from .test_voice import say


@pytest.mark.at("2027-01-12T12:00+09:00")
async def test_a_message_waits_for_its_person_through_a_kill(home, bridge):
    await home.add("bridge", {"name": "robot", "url": bridge.url})
    await home.post("/api/states/person.dad", {"state": "not_home"})
    settings = {"name": "パパ", "aliases": ["夫"], "presence": "person.dad"}
    await home.add("person", settings)
    answer, _ = await say(home, "夫が帰ってきたらお風呂洗ってって言って")
    assert answer.startswith("パパが帰ってきたら")

    await home.kill()
    await home.start()
    assert not any("お風呂" in text for text in bridge.texts)

    await home.post("/api/states/person.dad", {"state": "home"})
    await until(lambda: "パパへ。お風呂洗って" in bridge.texts)
