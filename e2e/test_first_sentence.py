"""The first sentence in a home that has never spoken, on each release."""

import pytest

from devkit.instance import Instance

from .conftest import complaints
from .test_install import ENVIRONMENTS, ROOT


async def say(home, text, **fields):
    body = {"text": text, "language": "ja", **fields}
    result = await home.post("/api/conversation/process", body)
    return result["response"], result["conversation_id"]


def speech(response):
    return response["speech"]["plain"]["speech"]


@pytest.fixture(params=ENVIRONMENTS.values())
async def silent(tmp_path, request):
    python = ROOT / ".tools" / request.param / "bin" / "python"
    async with Instance(tmp_path / "config", python=str(python)) as home:
        await home.add_companion()
        await home.stop()
        await home.start()
        yield home
    assert complaints(home) == []


async def test_one_of_ours_that_asks_back(silent):
    _, talk = await say(silent, "薬をリマインドして")
    response, same = await say(silent, "明日の朝7時", conversation_id=talk)
    assert ("「薬」" in speech(response), same) == (True, talk)


async def test_a_call_for_help(silent):
    response, _ = await say(silent, "助けて")
    assert "119番" in speech(response)


async def test_one_that_nobody_understands(silent):
    first, talk = await say(silent, "ほにゃらら", conversation_id="talk")
    second, _ = await say(silent, "ほにゃらら", conversation_id=talk)
    assert (first["response_type"], talk) == ("error", "talk")
    assert speech(first) == speech(second)
