"""What comes of each sentence as a real recogniser wrote it, beside the same as text.

Both are said to the same household, made anew each time, on a Tuesday at 10:00.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
import json
import re
from typing import Any, NamedTuple

import time_machine

from custom_components.companion.text.tokens import fold
from devkit.instance import Instance, until
from devkit.standins.bridge import Bridge
from devkit.standins.open_meteo import OpenMeteo, Sky

from ._measure import running
from ._recogniser import Case, japanese_cases, transcripts

NOW = datetime.fromisoformat("2027-01-12T10:00+09:00")
# Each has a recipient of their own. Only パパ is out.
PEOPLE = {
    "パパ": ["お父さん", "夫"],
    "ママ": ["お母さん", "妻"],
    "おばあちゃん": ["ばあば"],
    "太郎": [],
    "花子": [],
}
GARBAGE = {
    "燃えるゴミ": "毎週火・金",
    "プラ": "毎週水",
    "ペットボトル": "毎週木",
    "びん・缶": "第1・3月",
    "燃えないゴミ": "第2・4月",
    "古紙": "第2・4土",
}
REMINDERS = {
    "薬": {"cron": "0 8 * * *"},
    "体操服": {"cron": "0 7 * * 2"},
    "牛乳": {"at": "2027-01-12 18:00"},
    "歯医者": {"at": "2027-01-20 10:00"},
}
EVENTS = {
    "ピアノ": "2027-01-13 16",
    "授業参観": "2027-01-15 13",
    "サッカー": "2027-01-16 09",
}

SAME = "Same"
WORDING = "Same but for a word in a message"
MISSED = "Asked about or not understood"
AFTER_A_YES = "Different, after a yes to the misheard words"
DIFFERENT = "Different, with no question first"
NOT_OURS = "Left to Home Assistant both ways"
VERDICTS = (SAME, WORDING, MISSED, AFTER_A_YES, DIFFERENT, NOT_OURS)

_CONFIRMATION = "ということですか？"
_QUOTED = re.compile("「[^」]*」")
_SUBENTRIES = "/api/config/config_entries/subentries/flow"


class Outcome(NamedTuple):
    """Companion's replies, and what is new or gone. Free text stands in 「」."""

    replies: list[str]
    changes: list[str]
    # For each turn, the question whether it was heard right, or nothing.
    questions: list[str]


class Household:
    """The household, which is made anew once Companion has answered in it."""

    def __init__(self, home: Instance, bridge: Bridge, meteo: OpenMeteo) -> None:
        self._home, self._bridge, self._meteo = home, bridge, meteo
        self._is_new = False

    async def add_calendar(self) -> None:
        """Add what outlasts Companion's entry."""
        home = self._home
        # A home that has a recogniser loads the readings ahead.
        await home.post("/api/states/stt.whisper", {"state": "unknown"})
        await home.add_integration("local_calendar", {"calendar_name": "Family"})
        await until(lambda: home.state("calendar.family"))
        for summary, hour in EVENTS.items():
            await home.call(
                "calendar.create_event",
                entity_id="calendar.family",
                summary=summary,
                start_date_time=f"{hour}:00",
                end_date_time=f"{hour}:45",
            )

    async def _renew(self) -> None:
        home, weather = self._home, {"open_meteo_url": self._meteo.url}
        if home.entry_id:
            entry = f"/api/config/config_entries/entry/{home.entry_id}"
            (await home.session.delete(entry, raise_for_status=True)).close()
        home.entry_id = await home.add_integration("companion")
        await home.set_options(calendars=["calendar.family"], greeting=weather)
        for number, (name, aliases) in enumerate(PEOPLE.items()):
            place, presence = f"端末{number}", f"person.member{number}"
            bridge = {"name": place, "url": self._bridge.url}
            await home.flow(_SUBENTRIES, [home.entry_id, "bridge"], bridge)
            state = "home" if number else "not_home"
            await home.post(f"/api/states/{presence}", {"state": state})
            await home.call(
                "companion.set_person",
                name=name,
                aliases=aliases,
                recipients=[place],
                presence=presence,
            )
        for name, rule in GARBAGE.items():
            await home.call("companion.set_garbage", name=name, rule=rule)
        for message, when in REMINDERS.items():
            await home.call("companion.set_reminder", message=message, **when)
        # Free text waits for the readings to load, which a missed sentence cannot.
        body = {"text": "フライパンは何ゴミ？", "language": "ja"}
        await home.post("/api/conversation/process", body)
        self._is_new = True

    async def _state(self) -> set[str]:
        async def ask(action: str, **data: Any) -> Any:
            return await self._home.ask(f"companion.{action}", **data)

        days = await ask("get_garbage", start="2027-01-12", end="2027-02-28")
        dates = defaultdict(list)
        for day, names in days["days"].items():
            for name in names:
                dates[name].append(day[5:])
        listed = await ask("list_reminders", status=["active", "paused"])
        return {
            # Not in 「」, since another spelling is another category.
            *(f"{name} {' '.join(each)}" for name, each in dates.items()),
            *(
                f"「{x['message']}」 {(x['next'] or '')[:16]} {x['cron']} {x['status']}"
                for x in listed["reminders"]
            ),
            *(
                f"「{x['text']}」 to {sorted(y['recipient'] for y in x['deliveries'])}"
                for x in (await ask("get_history"))["notices"]
            ),
        }

    async def outcome(self, turns: Sequence[str]) -> Outcome:
        """Say some sentences, and yes to each question whether one was heard right."""
        self._home.follow_clock()
        if not self._is_new:
            await self._renew()
        before, replies, questions = await self._state(), [], []
        body: dict[str, str] = {}

        async def say(text: str) -> str:
            body.update(text=text, language="ja")
            result = await self._home.post("/api/conversation/process", body)
            body["conversation_id"] = result["conversation_id"]
            if result["response"]["response_type"] == "error":
                return ""
            self._is_new = False
            return str(result["response"]["speech"]["plain"]["speech"])

        for text in turns:
            asks = (reply := await say(text)).endswith(_CONFIRMATION)
            questions.append(reply if asks else "")
            replies.append(await say("はい") if asks else reply)
        after = await self._state()
        changes = [f"+{x}" for x in after - before] + [f"-{x}" for x in before - after]
        return Outcome(replies, sorted(changes), questions)


def _unquoted(texts: list[str]) -> list[str]:
    return [_QUOTED.sub("「」", each) for each in texts]


def _verdict(written: Outcome, heard: Outcome) -> str:
    if not any(written.replies + heard.replies):
        return NOT_OURS
    # ごみ and ゴミ are one category.
    if fold(str(written[:2])) == fold(str(heard[:2])):
        return SAME
    # Only a change has a message. What an answer quotes is what it is about.
    plain = _unquoted if heard.changes else list
    turns = zip(plain(written.replies), plain(heard.replies), strict=True)
    others = [n for n, (one, other) in enumerate(turns) if fold(one) != fold(other)]
    if not others and sorted(plain(written.changes)) == sorted(plain(heard.changes)):
        return WORDING
    if not heard.changes and all(heard.replies[n][-1:] in ("", "？") for n in others):
        return MISSED
    return AFTER_A_YES if others and heard.questions[others[0]] else DIFFERENT


def _describe(case: Case, text: list[str], written: Outcome, heard: Outcome) -> str:
    def line(turns: list[str], outcome: Outcome) -> str:
        return f"{' / '.join(turns)} → {json.dumps(outcome[:2], ensure_ascii=False)}"

    asked = "".join(f"  asked:   {each}\n" for each in heard.questions if each)
    return (
        f"  right:   {case.right}\n  written: {line(case.turns, written)}\n"
        f"  heard:   {line(text, heard)}\n{asked}"
    )


def _report(kept: dict[str, list[str]], lost: dict[str, list[str]]) -> None:
    for verdict in VERDICTS[1:]:
        print(f"-- {verdict}", *kept[verdict], sep="\n")
    for verdict in (WORDING, AFTER_A_YES, DIFFERENT):
        print(f"-- Meaning lost: {verdict}", *lost[verdict], sep="\n")
    print("kept lost (the meaning, in the transcript)")
    for verdict in VERDICTS:
        print(f"{len(kept[verdict]):4} {len(lost[verdict]):4} {verdict}")
    if ours := sum(len(kept[each]) for each in VERDICTS if each != NOT_OURS):
        print(f"{len(kept[SAME]) / ours:.0%} the same, of {ours} whose meaning is kept")


async def main() -> None:
    """Count the verdicts, and list what is not the same for a person to read."""
    cases, known = japanese_cases(), transcripts()
    if any(each not in known for case in cases for each in case.turns):
        print("Some transcripts are missing. Run ./dev bench recogniser by its name.")
        return
    kept: dict[str, list[str]] = defaultdict(list)
    lost: dict[str, list[str]] = defaultdict(list)
    confirmed = 0
    with time_machine.travel(NOW.timestamp(), tick=False):
        async with (
            Bridge() as bridge,
            OpenMeteo(Sky(8, rain_chance=70, wmo_code=61)) as meteo,
            running(shares_clock=True) as home,
        ):
            household = Household(home, bridge, meteo)
            await household.add_calendar()
            for case in cases:
                text = [known[each] for each in case.turns]
                written = await household.outcome(case.turns)
                heard = await household.outcome(text)
                confirmed += any(heard.questions)
                entry = _describe(case, text, written, heard)
                (lost if case.lost else kept)[_verdict(written, heard)].append(entry)
    _report(kept, lost)
    print(f"{confirmed} of all these were asked whether they had been heard right")
