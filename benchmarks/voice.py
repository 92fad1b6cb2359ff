"""Companion's sentences beside a built-in intent, and what it costs all the others."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median, quantiles

from aiohttp import ClientWebSocketResponse

from devkit.instance import Instance

from ._measure import milliseconds, running, switch

ROUNDS = 8
TURNS = 15
TENTH = 0.1
# Lights, garbage categories and reminders.
HOUSEHOLDS = {"Small": (5, 3, 3), "Large": (300, 30, 1000)}
BUILT_IN = {
    "ja": ("今何時ですか", "ランプ1をオンにして"),
    "en": ("what time is it", "turn on ランプ1"),
}
# Assist and Companion both remember a sentence, so "{}" makes one new each time.
NOBODYS = {
    "ja": ("明日の会議は何時からだっけ", "おすすめの映画を教えて", "{}円は何ドル"),
    "en": ("when is the next train to the airport", "tell me a joke", "spell {}"),
}
# Model-written, and kept out of what the glance is built from.
UNHEARD = Path(__file__).with_name("_other_speech.txt").read_text("utf-8").splitlines()
OURS = {
    "ja": ("明日は何ゴミ？", "資源1ゴミはいつ？", "サーバーは大丈夫？"),
    "en": ("what garbage goes out tomorrow", "what reminders do I have"),
}
CHANGES = {"ja": ("10分後に薬って教えて",), "en": ("remind me to go in 20 minutes",)}

_NUMBERS = count()

type Sentences = Mapping[str, Sequence[str]]
type Say = Callable[[str], Awaitable[object]]
type Times = dict[str, list[float]]


async def _say(home: Instance, text: str, language: str) -> str:
    body = {"text": text, "language": language}
    result = await home.post("/api/conversation/process", body)
    return str(result["response"]["response_type"])


async def _time(home: Instance, times: Times, *groups: Sentences) -> None:
    """Add each sentence's median. They take turns, so none follows itself."""
    said = [(x, tag) for group in groups for tag in group for x in group[tag]]
    took: Times = {}
    for _ in range(1 + ROUNDS):
        for text, language in said:
            say = partial(_say, home, text.format(next(_NUMBERS)), language)
            took.setdefault(text, []).append(await milliseconds(say))
    for text, each in took.items():
        # The first round refills the caches that switching Companion has emptied.
        times.setdefault(text, []).append(median(each[1:]))


async def _say_in_pipeline(socket: ClientWebSocketResponse, text: str) -> None:
    """Say it as the app and satellites do, less the hearing and the speaking."""
    await socket.send_json(
        {
            "id": next(_NUMBERS) + 1,
            "type": "assist_pipeline/run",
            "start_stage": "intent",
            "end_stage": "intent",
            "input": {"text": text},
        }
    )
    assert (await socket.receive_json())["success"]
    while (await socket.receive_json())["event"]["type"] != "run-end":
        pass


async def _switch(home: Instance, *, on: bool) -> None:
    await switch(home, home.entry_id, on=on)
    if on:
        # Free text waits for all that loads late, the readings among it.
        await _say(home, "フライパンは何ゴミ？", "ja")


async def _compare_unheard(
    home: Instance, name: str, texts: Sequence[str], say: Say
) -> None:
    """Say each once a turn. Switching Companion makes it and Assist forget them."""
    without: Times = {}
    beside: Times = {}
    for _ in range(TURNS):
        for times in (without, beside):
            await _switch(home, on=times is beside)
            for text in texts:
                took = await milliseconds(partial(say, text))
                times.setdefault(text, []).append(took)
    changes = [_ratio(beside[x], without[x]) - 1 for x in texts]
    added = [median(beside[x]) - median(without[x]) for x in texts]
    print(
        f"{len(texts)} new sentences in {name}, "
        f"{median(median(without[x]) for x in texts):.2f} ms without: "
        f"median {median(changes):+.0%} or {median(added):+.2f} ms, "
        f"{sum(x <= TENTH for x in changes)} within a tenth, "
        f"p90 {quantiles(added, n=10)[-1]:+.2f} ms, worst {max(added):+.2f} ms"
    )


async def _measure_unheard(home: Instance) -> None:
    japanese = [each for each in UNHEARD if not each.isascii()]
    english = [each for each in UNHEARD if each.isascii()]
    await _compare_unheard(home, "English", english, lambda x: _say(home, x, "en"))
    await _compare_unheard(home, "Japanese", japanese, lambda x: _say(home, x, "ja"))
    async with home.socket() as socket:
        say = partial(_say_in_pipeline, socket)
        await _compare_unheard(home, "Japanese, by a pipeline", japanese, say)


def _ratio(times: Sequence[float], others: Sequence[float]) -> float:
    """Compare within each turn, so that a busy moment falls on both sides."""
    return median(one / other for one, other in zip(times, others, strict=True))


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


async def _check(home: Instance, group: Sentences) -> None:
    for language, texts in group.items():
        for text in texts:
            understood = await _say(home, text, language) != "error"
            assert understood == (group is not NOBODYS), text


async def _remove_new_reminders(home: Instance) -> None:
    """Keep the household at its stated size."""
    soonest = (await home.ask("companion.list_reminders", limit=50))["reminders"]
    ids = [each["id"] for each in soonest if not each["message"].startswith("用事")]
    await home.call("companion.delete_reminder", id=ids)


async def _measure(home: Instance) -> None:
    await _check(home, BUILT_IN)
    await home.ask("probe.longest")
    await _check(home, CHANGES)
    await _check(home, OURS)
    first = (await home.ask("probe.longest"))["milliseconds"]
    await _check(home, NOBODYS)
    without: Times = {}
    beside: Times = {}
    ours: Times = {}
    held = 0.0
    for _ in range(TURNS):
        await _switch(home, on=False)
        await _time(home, without, BUILT_IN, NOBODYS)
        await _switch(home, on=True)
        await _time(home, beside, BUILT_IN, NOBODYS)
        await home.ask("probe.longest")
        await _time(home, ours, OURS, CHANGES)
        held = max(held, (await home.ask("probe.longest"))["milliseconds"])
        await _remove_new_reminders(home)

    print(f"{'Without':>10}{'With':>10}{'Change':>8}")
    for text, times in without.items():
        before, after = median(times), median(beside[text])
        change = _ratio(beside[text], times) - 1
        print(f"{before:7.2f} ms{after:7.2f} ms{change:+8.0%}  {text}")
    print(f"{'Built in':>10}{'Ours':>10}{'Ratio':>8}")
    for language, intents in BUILT_IN.items():
        stock = [median(x) for x in zip(*(without[x] for x in intents), strict=True)]
        for text in (*OURS[language], *CHANGES[language]):
            took, ratio = median(ours[text]), _ratio(ours[text], stock)
            print(f"{median(stock):7.2f} ms{took:7.2f} ms{ratio:8.2f}  {text}")
    print(f"Longest hold of the loop for ours: {held:.1f} ms")
    print(f"The same when first said, which compiles patterns: {first:.1f} ms")


async def main() -> None:
    """Measure a small and a large household, each in a Home Assistant of its own."""
    for name, size in HOUSEHOLDS.items():
        print("\n{}: {} lights, {} categories, {} reminders".format(name, *size))
        configuration = "assist_pipeline:\ninput_boolean:\n"
        async with running(probe=True, configuration=configuration) as home:
            await _fill(home, *size)
            await _measure(home)
            await _measure_unheard(home)
