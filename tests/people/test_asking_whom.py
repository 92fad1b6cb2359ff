"""Who a message is for can be answered with a name."""

import pytest

from .test_sentences import say

__all__ = ["say"]


@pytest.mark.parametrize(
    "first", ["遅くなるって伝えて", "おじいちゃんに遅くなるって伝えて"]
)
async def test_a_name_answers_who_it_is_for(say, first):
    assert (await say(first)).endswith("誰に伝えますか？")
    assert await say("パパ", "dad") is None
    assert "パパに「遅くなる」と伝えます" in await say("パパに")
