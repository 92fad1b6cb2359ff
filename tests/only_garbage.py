"""What `test_lazy.py` runs in a fresh process."""

import sys

HEAVY = {"anthropic", "cronsim", "holidays", "icalendar"}


async def test_a_library_is_loaded_when_it_is_first_needed(home):
    await home.add("garbage", name="可燃ごみ", rule="水曜日・土曜日")
    await home.restart()
    await home.call("say", message="今日は可燃ごみの日です。")
    assert HEAVY & sys.modules.keys() == set()

    await home.call("set_reminder", message="薬", cron="0 7 * * *", days="working_days")
    assert HEAVY & sys.modules.keys() == {"cronsim", "holidays"}
