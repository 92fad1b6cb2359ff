"""Any notice can want an answer."""

import sqlite3
from unittest.mock import patch

import pytest

from custom_components.companion.desk.notice import Ask, Kind, Notice
from custom_components.companion.desk.questions import QUESTIONS
from custom_components.companion.storage.database import Database
from homeassistant.exceptions import ServiceValidationError

ASKING = {"message": "元気？", "recipients": "お母さん", "confirm": 600, "tell": "花子"}


@pytest.fixture
async def checked(home, mother, daughter):
    """A source's question, in its own words. Returns its id."""
    desk = home.entry.runtime_data.desk
    ask = Ask(
        wait=600,
        tell=desk.find_recipients(["花子"]),
        any_reply=True,
        unanswered="返事がありません。",
        late="{when}に返事がありました。",
    )
    audience = desk.find_recipients(["お母さん"])
    notice = Notice(
        kind=Kind.MESSAGE, text="元気？", topic="t", audience=audience, ask=ask
    )
    posted = await desk.async_post(notice)
    await home.settle()
    return posted.id


async def test_a_source_has_its_own_words_and_learns_the_outcome(
    home, daughter, checked
):
    questions, outcomes = home.entry.runtime_data[QUESTIONS], []
    questions.settled.add(lambda question: outcomes.append(question.outcome))
    assert await questions.async_hear(checked, " ") is None
    await home.wait(minutes=30, step=600)
    assert await questions.async_hear(checked, "なあに") == "yes"
    await home.wait(seconds=1)
    assert daughter.texts == ["返事がありません。", "12:30に返事がありました。"]
    assert outcomes == ["unanswered", "answered"]


@pytest.mark.parametrize(("minutes", "told"), [(10, []), (20, ["動きがありました。"])])
async def test_a_source_ends_its_question(home, daughter, checked, minutes, told):
    await home.wait(minutes=minutes, step=600)
    home.entry.runtime_data[QUESTIONS].end("t", "動きがありました。")
    await home.wait(hours=1, step=600)
    assert daughter.texts[1:] == told
    assert len(daughter.texts) == 2 * len(told)


async def test_the_wait_begins_when_a_hush_ends(home, mother, daughter):
    await home.call("hush", duration=3600)
    await home.call("say", **ASKING)
    await home.wait(minutes=75, step=300)
    assert (len(mother.texts), daughter.texts) == (2, [])
    await home.wait(minutes=5)
    assert daughter.texts == ["お母さんの12時の「元気？」は、確認できていません。"]


async def test_a_family_that_has_not_heard_yet_is_spared(home, mother, daughter):
    await home.call("hush", duration=3600, recipients="花子")
    said = await home.call("say", **ASKING)
    await home.wait(minutes=30, step=600)
    await home.call("acknowledge", id=said["id"], done=True)
    await home.wait(hours=1, step=600)
    assert daughter.texts == []


async def test_the_familys_own_copy_asks_nobody(home, mother, daughter):
    await mother.stop()
    await home.call("say", message="薬", confirm=600, tell="花子")
    await home.wait(minutes=20, step=600)
    assert "本人にはまだ聞けていません" in daughter.texts[-1]


@pytest.mark.parametrize("recipients", ["お母さん", ["お母さん", "花子"]])
async def test_a_late_question_gets_its_whole_wait(home, mother, daughter, recipients):
    await mother.stop()
    await home.call("say", **ASKING | {"recipients": recipients})
    await home.wait(minutes=8)
    await mother.start()
    await home.wait(minutes=10, step=60)
    assert len(mother.texts) == 1
    await home.wait(minutes=11, step=60)
    assert len(mother.texts) == 2
    assert "確認できていません" in daughter.texts[-1]
    assert "もう一度" not in str(daughter.texts)


async def test_the_family_hears_that_who_was_asked_is_away(home, mother, daughter):
    await home.call("set_away", until="2027-01-14")
    await home.call("say", **ASKING)
    await home.wait(minutes=20, step=600)
    assert daughter.texts[-1].endswith("本人は留守の予定です。")


async def test_a_full_disk_loses_and_doubles_nothing(home, mother, daughter):
    await home.call("say", **ASKING)
    await home.wait(minutes=10)
    with patch.object(Database, "write", side_effect=sqlite3.OperationalError("full")):
        await home.wait(minutes=12, step=60)
    await home.wait(minutes=30, step=60)
    assert (len(mother.texts), len(daughter.texts)) == (2, 1)


@pytest.mark.parametrize("bad", [{"confirm": 0}, {"confirm": -1}, {"tell": "nobody"}])
async def test_bad_fields_are_refused(home, mother, daughter, bad):
    with pytest.raises(ServiceValidationError):
        await home.call("say", **ASKING | bad)
    assert mother.texts == []
