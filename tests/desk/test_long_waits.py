"""What waits long is kept, and costs the rest nothing."""

from unittest.mock import patch

from custom_components.companion.desk import queue
from custom_components.companion.desk.notice import Kind, Level


async def test_a_report_waits_for_a_terminal_that_is_off(home, bridge, post):
    await bridge.stop()
    await post("調べました。", kind=Kind.REPORT, level=Level.INFO)
    await home.wait(days=3, step=6 * 3600)
    await bridge.start()
    await home.wait(minutes=2, step=60)
    assert bridge.texts == ["1月12日12:00のお知らせです。調べました。"]


async def test_a_send_does_not_look_at_what_waits_for_a_digest(home, bridge, post):
    for number in range(110):
        await post(f"alert {number}", digest=True)
    with patch.object(queue, "why_held", wraps=queue.why_held) as looked:
        await post("dinner", kind=Kind.MESSAGE)
    assert bridge.texts[-1] == "dinner"
    assert {x.args[0].record.notice.text for x in looked.call_args_list} == {"dinner"}
