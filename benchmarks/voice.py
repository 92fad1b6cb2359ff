"""Companion's sentences beside a built-in intent, and what it costs all the others."""

from collections.abc import Mapping, Sequence
from functools import partial
from statistics import median

from devkit.instance import Instance

from ._measure import milliseconds, running

ROUNDS = 8
TURNS = 15
# Lights, garbage categories and reminders.
HOUSEHOLDS = {"Small": (5, 3, 3), "Large": (300, 30, 1000)}
BUILT_IN = {
    "ja": ("今何時ですか", "ランプ1をオンにして"),
    "en": ("what time is it", "turn on ランプ1"),
}
NOBODYS = {
    "ja": ("明日の会議は何時からだっけ", "おすすめの映画を教えて"),
    "en": ("when is the next train to the airport", "tell me a joke"),
}
OURS = {
    "ja": ("明日は何ゴミ？", "資源1ゴミはいつ？", "サーバーは大丈夫？"),
    "en": ("what garbage goes out tomorrow", "what reminders do I have"),
}
CHANGES = {"ja": ("10分後に薬って教えて",), "en": ("remind me to go in 20 minutes",)}

type Sentences = Mapping[str, Sequence[str]]
type Times = dict[str, list[float]]


async def _say(home: Instance, text: str, language: str) -> str:
    body = {"text": text, "language": language}
    result = await home.post("/api/conversation/process", body)
    return str(result["response"]["response_type"])


async def _time(home: Instance, times: Times, *groups: Sentences) -> None:
    """Say the sentences in turn, so that none is the same as the one before."""
    said = [(x, tag) for group in groups for tag in group for x in group[tag]]
    for _ in range(ROUNDS):
        for text, language in said:
            took = await milliseconds(partial(_say, home, text, language))
            times.setdefault(text, []).append(took)


async def _switch(home: Instance, *, on: bool) -> None:
    await home.command(
        "config_entries/disable",
        entry_id=home.entry_id,
        disabled_by=None if on else "user",
    )


async def _fill(home: Instance, lights: int, categories: int, reminders: int) -> None:
    for number in range(lights):
        helper = await home.command("input_boolean/create", name=f"ランプ{number}")
        await home.command(
            "homeassistant/expose_entity",
            assistants=["conversation"],
            entity_ids=[f"input_boolean.{helper['id']}"],
            should_expose=True,
        )
    await home.add_companion()
    for number in range(categories):
        rule = f"毎週{'月火水木金土'[number % 6]}曜"
        await home.call("companion.set_garbage", name=f"資源{number}ゴミ", rule=rule)
    for number in range(reminders):
        delay = {"days": 1 + number % 300}
        await home.call("companion.set_reminder", message=f"用事{number}", delay=delay)


async def _measure(home: Instance) -> None:
    for group in (BUILT_IN, OURS, CHANGES, NOBODYS):
        for language, texts in group.items():
            for text in texts:
                understood = await _say(home, text, language) != "error"
                assert understood == (group is not NOBODYS), text
    without: Times = {}
    beside: Times = {}
    ours: Times = {}
    held = 0.0
    # On and off in turn, so that a busy moment falls on both.
    for _ in range(TURNS):
        await _switch(home, on=False)
        await _time(home, without, BUILT_IN, NOBODYS)
        await _switch(home, on=True)
        await _say(home, OURS["ja"][0], "ja")
        await _time(home, beside, BUILT_IN, NOBODYS)
        await home.ask("probe.longest")
        await _time(home, ours, OURS, CHANGES)
        held = max(held, (await home.ask("probe.longest"))["milliseconds"])

    print(f"{'Without':>10}{'With':>10}{'Change':>8}")
    for text, times in without.items():
        before, after = median(times), median(beside[text])
        print(f"{before:7.2f} ms{after:7.2f} ms{after / before - 1:+8.0%}  {text}")
    print(f"{'Built in':>10}{'Ours':>10}{'Ratio':>8}")
    for language, intents in BUILT_IN.items():
        stock = median(median(without[text]) for text in intents)
        for text in (*OURS[language], *CHANGES[language]):
            took = median(ours[text])
            print(f"{stock:7.2f} ms{took:7.2f} ms{took / stock:8.2f}  {text}")
    print(f"Longest hold of the loop for ours: {held:.1f} ms")


async def main() -> None:
    """Measure a small and a large household, each in a Home Assistant of its own."""
    for name, size in HOUSEHOLDS.items():
        print("\n{}: {} lights, {} categories, {} reminders".format(name, *size))
        configuration = "conversation:\ninput_boolean:\n"
        async with running(probe=True, configuration=configuration) as home:
            await _fill(home, *size)
            await _measure(home)
