"""From a reminder's due time to a speaker, beside an automation with `tts.speak`."""

import asyncio
from datetime import datetime
from statistics import median
import time
from zoneinfo import ZoneInfo

from devkit.instance import Instance, until

from ._measure import running

ROUNDS = 7
# From setting a line to its time.
NOTICE_SECONDS = 6
PLAYER, VOICE = "media_player.player", "tts.slow"


async def _remind(home: Instance, text: str, due: datetime) -> None:
    await home.call("companion.set_reminder", message=text, at=due.isoformat())


async def _automate(home: Instance, text: str, due: datetime) -> None:
    speak = {
        "action": "tts.speak",
        "target": {"entity_id": VOICE},
        "data": {"media_player_entity_id": PLAYER, "message": text},
    }
    await home.post(
        "/api/config/automation/config/stock",
        {"triggers": [{"trigger": "time", "at": f"{due:%T}"}], "actions": [speak]},
    )


async def _delays(home: Instance, due: float) -> tuple[float, float]:
    async def times() -> tuple[float, float] | None:
        seen = (await home.state(PLAYER))["attributes"]
        return (
            (seen["called"], seen["fetched"]) if seen.get("called", 0) > due else None
        )

    # Asking meanwhile would get in the way.
    await asyncio.sleep(due + 1.5 - time.time())
    called, fetched = await until(times)
    return (called - due) * 1000, (fetched - due) * 1000


async def main() -> None:
    """Have each say new lines, turn about, and print the medians."""
    ways = (_remind, _automate)
    delays: tuple[list[tuple[float, float]], ...] = ([], [])
    async with running() as home:
        await home.add_integration("speaker")
        await home.add_companion()
        await home.add("speaker", {"name": "台所", "entity_id": PLAYER, "tts": VOICE})
        for number in range(ROUNDS):
            for way, measured in zip(ways, delays, strict=True):
                due = int(time.time()) + NOTICE_SECONDS
                at = datetime.fromtimestamp(due, ZoneInfo("Asia/Tokyo"))
                await way(home, f"{number}番の薬の時間です。", at)
                measured.append(await _delays(home, due))
    ours, theirs = ([*map(median, zip(*each, strict=True))] for each in delays)
    print(f"{'From the due time until':<28}{'Companion':>11}{'Automation':>12}   Ratio")
    labels = ("play_media is called", "the speaker has the sound")
    for label, one, other in zip(labels, ours, theirs, strict=True):
        print(f"{label:<28}{one:8.1f} ms{other:9.1f} ms{one / other:8.0%}")
