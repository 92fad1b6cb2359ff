"""Only a household that has spoken gets its sentences ready at a start."""

from unittest.mock import patch

from custom_components.companion.assist.grammar.grammar import Grammar


async def test_sentences_are_got_ready_once_a_household_has_spoken(home):
    with patch.object(Grammar, "prepare") as prepare:
        await home.restart()
        assert prepare.call_count == 0

        await home.call(
            "hand_over", message="今何時", agent="conversation.home_assistant"
        )
        assert prepare.call_count == 1

        await home.restart()
        assert prepare.call_count == 2
