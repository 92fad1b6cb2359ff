"""Every action and form, in a usual household and in one far larger than any."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from functools import partial
from statistics import median
from typing import Any

from devkit import sample
from devkit.history import lengthen_history
from devkit.instance import Instance, until
from devkit.standins.jma import RAIN, Jma

from ._measure import milliseconds, running

ROUNDS = 5
CATEGORIES, MAILBOXES, REMINDERS, FAULTS, NOTICES = 30, 10, 1000, 200, 73_000
PEOPLE, ROTAS = 40, 20
_FLOWS = "/api/config/config_entries"
_FORMS = (
    *("aituber", "bridge", "care", "character", "entities", "garbage", "heartbeat"),
    *("heat", "heat_room", "line", "mailbox", "notify", "old_page", "person", "rota"),
    *("speaker", "talk", "weather_warnings", "webhook"),
)
_FAMILY = ("パパ", "ママ", "太郎", "花子")
# The `garbage` benchmark times these on large files.
_TIMED_ELSEWHERE = {"import_garbage", "lookup_garbage_item"}


class Timer:
    """Each piece of work's times, and its longest hold of the event loop."""

    def __init__(self, home: Instance) -> None:
        self.home = home
        self.times: dict[str, list[float]] = defaultdict(list)
        self.holds: dict[str, tuple[float, str]] = defaultdict(lambda: (0.0, ""))

    async def measure(self, name: str, work: Callable[[], Awaitable[Any]]) -> Any:
        """Time some work. What it sets off in the next moment counts as its hold."""
        results = []

        async def run() -> None:
            results.append(await work())

        await self.home.ask("probe.longest")
        self.times[name].append(await milliseconds(run))
        await asyncio.sleep(0.05)
        hold = await self.home.ask("probe.longest")
        self.holds[name] = max(self.holds[name], (hold["milliseconds"], hold["holder"]))
        return results[0]

    async def ask(self, action: str, /, **data: Any) -> Any:
        """Time an action that answers."""
        return await self.measure(
            action, partial(self.home.ask, f"companion.{action}", **data)
        )

    async def call(self, action: str, /, **data: Any) -> None:
        """Time an action."""
        await self.measure(
            action, partial(self.home.call, f"companion.{action}", **data)
        )


async def _report_fault(home: Instance, address: str, host: str) -> None:
    fault = {"message": f"{host} が止まりました", "topic": host, "status": "down"}
    async with home.session.post(address, json=fault, raise_for_status=True):
        pass


async def _enlarge(home: Instance, alerts: str) -> None:
    for number in range(CATEGORIES):
        rule = f"第{number % 4 + 1}{'月火水木金'[number % 5]}曜日（祝日は翌日）"
        await home.call("companion.set_garbage", name=f"資源{number}", rule=rule)
    network = {"address": home.url}
    await asyncio.gather(
        *(
            home.add("mailbox", {"name": f"端末{number}", "network": network})
            for number in range(MAILBOXES)
        )
    )
    for number in range(FAULTS):
        await _report_fault(home, alerts, f"host{number}")
    for number in range(REMINDERS):
        cron = f"{number % 60} {number % 24} {number % 28 + 1} * *"
        await home.call("companion.set_reminder", message=f"用事{number}", cron=cron)
    people = [f"親戚{number}" for number in range(PEOPLE - len(_FAMILY))]
    for name in people:
        await home.call("companion.set_person", name=name)
    for number in range(ROTAS):
        await home.call("companion.set_rota", name=f"資源{number}", people=people)


async def _add_family(home: Instance, agency: Jma) -> None:
    agency.issue(RAIN, ("03", "発表"))
    await home.add("weather_warnings", {"advanced": {"jma_url": agency.url}})
    for name in _FAMILY:
        await home.call("companion.set_person", name=name)


async def _garbage(timer: Timer) -> None:
    day = [str(date.today() + timedelta(days)) for days in range(366)]  # noqa: DTZ011
    year = {"start": day[0], "end": day[-1]}
    await timer.call("set_garbage", name="小型家電", rule="毎月最終火曜")
    await timer.call("add_garbage_date", name="小型家電", date=day[40])
    await timer.call("move_garbage_date", name="小型家電", date=day[40], to=day[41])
    await timer.call("skip_garbage_date", name="小型家電", date=day[41])
    await timer.call("add_garbage_date", name="小型家電", date=day[1])
    await timer.call("announce_garbage", day="tomorrow")
    await timer.call("garbage_done", name="小型家電", date=day[1])
    await timer.call("remove_garbage", name="小型家電")
    await timer.call("set_garbage_closure", days="12/30〜1/3")
    await timer.ask("preview_garbage_rule", rule="第2・4水曜日", **year)
    await timer.ask("get_garbage", **year)
    await timer.ask("list_garbage")


async def _reminders(timer: Timer) -> None:
    made = await timer.ask("set_reminder", message="ゴミ袋を買う", at="明日の朝7時")
    await timer.ask("get_reminder", id=made["id"])
    await timer.call("update_reminder", id=made["id"], message="電池を買う")
    for action in ("pause", "resume", "run", "snooze", "delete"):
        await timer.call(f"{action}_reminder", id=made["id"])
    made = await timer.ask("set_reminder", message="水やり", cron="0 7 * * *")
    await timer.call("skip_reminder", id=made["id"])
    await timer.call("delete_reminder", id=made["id"])
    made = await timer.ask("set_reminder", message="電話", delay=3600)
    await timer.call("complete_reminder", id=made["id"])
    await timer.ask("list_reminders")
    await timer.ask("get_reminder_summary")
    await timer.ask("preview_cron", cron="0 9 * * *", days="working_days")
    await timer.call("clear_reminders", which="temporary")
    await timer.call("hand_over", message="今何時", agent="conversation.home_assistant")


async def _people(timer: Timer, number: int) -> None:
    chore = next(iter(sample.GARBAGE))
    await timer.call("set_person", name="パパ", aliases=[f"お父さん{number}"])
    await timer.call("set_rota", name=chore, people=[*_FAMILY[number % 2 :]])
    await timer.ask("get_turns")
    await timer.call("swap_turn", name=chore)
    await timer.call("set_away", until="あさって")
    await timer.call("end_away")


async def _day(timer: Timer) -> None:
    await timer.ask("get_day", date="明日")
    await timer.call("brief_evening")
    await timer.ask("get_weather_warnings")
    await timer.call("announce_school_warnings")


async def _notices(timer: Timer, alerts: str, host: str) -> None:
    said = await timer.ask("say", message="お風呂が沸きました。")
    await timer.home.call("companion.acknowledge", id=said["id"], done=True)
    await timer.call("undo_done", id=said["id"])
    await timer.ask("get_history")
    await timer.ask("preview_alert", text="⏳ backup.sh 1日6時間前 / 許容 6時間")
    await timer.measure("Webhook", partial(_report_fault, timer.home, alerts, host))
    topic = (await timer.ask("get_faults"))["faults"][-1]["topic"]
    await timer.call("snooze_fault", topic=topic)
    await timer.call("acknowledge")
    await timer.call("close_fault", topic=topic)
    await timer.call("hush", duration=0)
    await timer.ask("get_heat")
    await timer.call("greet")
    await timer.call("idle_chat")
    await timer.call("investigate", request="サーバの状態を確認して")


async def _wording(timer: Timer, world: sample.Outside) -> None:
    home = timer.home

    async def in_review() -> str:
        notice: str = (await home.ask("companion.say", message="ただいま"))["id"]

        async def is_listed() -> bool:
            reviews = (await timer.ask("list_reviews"))["reviews"]
            return any(each["id"] == notice for each in reviews)

        await until(is_listed)
        return notice

    async def lessons() -> Any:
        return (await timer.ask("get_characters"))["lessons"][len(known) :]

    await timer.ask("try_line", message="最後に動いてから1日6時間です。")
    await timer.call("write_character_file", file="soul.md", text="# ポチ")
    await timer.call("approve", id=await in_review())
    known = (await timer.ask("get_characters"))["lessons"]
    notice = await in_review()
    world.model.replies.append({"file": "tone.md", "text": "# 短く"})
    await timer.call("reject", id=notice, comment="長い")
    await until(lessons)
    latest = (await timer.ask("get_characters"))["lessons"][0]
    await timer.call("undo_lesson", id=latest["id"])


async def _forms(timer: Timer, name: str) -> None:
    home = timer.home
    path = f"{_FLOWS}/subentries/flow"
    for form in _FORMS:
        handler = {"handler": [home.entry_id, form]}
        await timer.measure(f"Open the form {form}", partial(home.post, path, handler))
    answers: dict[str, dict[str, Any]] = {
        "garbage": {"rule": "第2・4水曜日"},
        "webhook": {},
        "character": {},
        "mailbox": {"network": {"address": home.url}},
    }
    for form, answer in answers.items():
        await timer.measure(
            f"Fill in the form {form}",
            partial(home.flow, path, [home.entry_id, form], {"name": name, **answer}),
        )
    await timer.measure("Fill in the options", home.set_options)
    reload = f"{_FLOWS}/entry/{home.entry_id}/reload"
    await timer.measure("Reload", partial(home.post, reload, {}))


async def _time_everything(*, large: bool) -> Timer:
    async with (
        sample.outside() as world,
        Jma() as agency,
        running(probe=True, configuration=sample.CONFIGURATION) as home,
    ):
        await home.add_companion()
        await home.set_options(greeting={"open_meteo_url": world.weather.url})
        await home.call("companion.say", message="はじめまして。")
        await lengthen_history(home, NOTICES if large else 100)
        alerts = await sample.furnish(home, world)
        await _add_family(home, agency)
        if large:
            await _enlarge(home, alerts)
        timer = Timer(home)
        for number in range(ROUNDS):
            await _garbage(timer)
            await _reminders(timer)
            await _people(timer, number)
            await _day(timer)
            await _notices(timer, alerts, f"router{number}")
            await _forms(timer, f"追加{number}")
        await sample.add_model(home, world, review="all")
        for _ in range(ROUNDS):
            await _wording(timer, world)
        actions = (await home.command("get_services"))["companion"]
        if untimed := actions.keys() - timer.times.keys() - _TIMED_ELSEWHERE:
            print("Not timed:", *sorted(untimed))
        return timer


async def main() -> None:
    """Print the median time and the longest hold of each, slowest last."""
    timers = [await _time_everything(large=large) for large in (False, True)]
    print(f"{'Milliseconds':<30}{'Usual':>8}{'hold':>8}{'Large':>8}{'hold':>8}")
    for name in sorted(timers[1].times, key=lambda x: median(timers[1].times[x])):
        figures = (
            f"{median(x.times[name]):8.1f}{x.holds[name][0]:8.1f}" for x in timers
        )
        hold, holder = max(timer.holds[name] for timer in timers)
        print(f"{name:<30}", *figures, f"  {holder[:250]}" if hold > 10 else "", sep="")
