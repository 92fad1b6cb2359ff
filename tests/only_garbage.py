"""What `test_lazy.py` runs in a fresh process."""

import re
import sys
from unittest.mock import patch

from custom_components.companion.assist.late_commands import LateCommands

HEAVY = {"anthropic", "holidays", "icalendar"}
UNUSED = re.compile(
    r"custom_components\.companion\.(?:"
    r"assist\.(?:sound|commands|dialogue|voice)|.*voice\b"
    r"|sources\..*(?:flow|form|download|listener|findings)$"
    r"|wording\.(?:instructions|models\.claude)"
    r"|recipients\.(?:speaker|notify|bridge|aituber|speech)"
    r"|recipients\.\w+\.(?!feature|const))"
)


async def test_code_is_loaded_when_it_is_first_needed(empty_home):
    home = empty_home
    # The sentences are loaded at the first start, which stands for an earlier run.
    with patch.object(LateCommands, "async_get"):
        await home.set_up()
    await home.call("set_garbage", name="可燃ごみ", rule="水曜日・土曜日")
    await home.restart()
    await home.call("say", message="今日は可燃ごみの日です。")
    assert HEAVY & sys.modules.keys() == set()
    assert list(filter(UNUSED.match, sys.modules)) == []

    await home.call("set_reminder", message="薬", cron="0 7 * * *", days="working_days")
    assert HEAVY & sys.modules.keys() == {"holidays"}
