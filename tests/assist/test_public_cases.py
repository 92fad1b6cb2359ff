"""Every case in the public data set voice.jsonl."""

import json

from .scoring import Stage, verdict


def expectations(case):
    """Return what a case asks for, in the terms of scoring.py."""
    expected = [f"{x} {', '.join(case[x])}" for x in ("has", "lacks") if x in case]
    for name, days in case.get("garbage", {}).items():
        expected.append(f"+{name}={','.join(map(str, days))}" if days else f"-{name}")
    if reminder := case.get("reminder"):
        when = reminder["next"][5:16].replace("T", " ")
        expected.append(f"+{reminder['text']}@{when}")
    expected += ["asks"] * ("unchanged" in case) + ["ignore"] * ("ignore" in case)
    assert expected, case
    return expected


async def test_every_case_holds(home, say, bridge, shared_data):
    lines = (shared_data / "voice.jsonl").read_text().splitlines()
    stage, failures = Stage(home), []
    assert lines

    async def state():
        # A case gives a reminder's next time, and not whether it repeats.
        return {key: value.rstrip("*") for key, value in (await stage.state()).items()}

    for case in map(json.loads, lines):
        before = await state()
        answer = await say(case["say"])
        if verdict(expectations(case), answer, before, await state()) != "right":
            failures.append((case, answer))
        await stage.restore_garbage()
        await stage.delete_reminders()
    assert not failures
