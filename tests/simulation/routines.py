"""What every home of the year is told: garbage, briefings, weather and heat."""

from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
import random

from homeassistant.setup import async_setup_component

from . import events, nagoya
from .nagoya import on
from .story import DAY, HOUR, MINUTE, Occasion, Story

BLUEPRINTS = ("garbage_reminder", "morning_greeting", "evening_briefing")
# A briefing names many things, and is no other line because of that.
ALONE = "^(?!.*(おはよう|明日のお知らせ|の日です)).*"
# The agency is asked every two minutes.
POLLS = (0, 2, 4)


@dataclass
class Life:
    """A home's story, and who is in it."""

    name: str
    story: Story
    everyone: tuple[str, ...]
    # Those who take greetings.
    aloud: tuple[str, ...]
    away: list[date]
    # By day, the titles in the family's calendar.
    titles: dict[date, str] = field(default_factory=dict)

    @property
    def days(self):
        return nagoya.days(self.story.start.date(), self.story.days)

    def chance(self, what, day):
        """Return dice that fall alike whichever day the story begins on."""
        return random.Random(f"{self.name} {what} {day}")


async def settle_in(world):
    """Set up, on its defaults, what both homes have."""
    home, outside = world.home, world.outside
    meteo = {"open_meteo_url": outside.meteo.url}
    outside.meteo.weather = nagoya.sky
    outside.moe.measured = outside.moe.forecast = nagoya.wbgt
    outside.moe.flags = dict.fromkeys(nagoya.HEAT_WAVE, 1)
    await home.hass.data["calendar"].async_add_entities([outside.calendar])
    await home.set_options(greeting=meteo, calendars=[outside.calendar.entity_id])
    await home.add("heat", advanced=meteo | {"ministry_url": outside.moe.url})
    await home.add("weather_warnings", advanced={"jma_url": outside.jma.url})
    uses = [
        {"alias": name, "use_blueprint": {"path": f"companion/{name}.yaml"}}
        for name in BLUEPRINTS
    ]
    assert await async_setup_component(home.hass, "automation", {"automation": uses})


def town(life):
    """The town's calendar, which runs out on 31 March."""
    story = life.story

    def publish(world, at):
        return world.outside.town.publish("gomi.ics", nagoya.town_calendar(at))

    async def renew(world):
        publish(world, nagoya.NEW_CALENDAR)

    story.preparations["town"] = lambda world: world.call(
        "import_garbage", url=publish(world, story.start)
    )
    if story.start < nagoya.NEW_CALENDAR:
        story.do(nagoya.NEW_CALENDAR, renew)
        at = max(on(nagoya.FISCAL_YEAR - 9 * DAY), story.start)
        until = nagoya.NEW_CALENDAR + 4 * HOUR
        ending = {"owed_from": at + 2 * DAY}
        story.expect(life.everyone, "までしかわかりません", at, until, **ending)


def garbage(life, day, to):
    """The two reminders of a day's collection."""
    story, names = life.story, nagoya.collected(day)
    others = tuple(set(nagoya.GARBAGE) - set(names))
    if not names or day in life.away:
        return
    content = {"says": tuple(names), "never": others}
    if on(day, -4) >= story.start:
        evening = "^(?!.*明日のお知らせ).*明日は「.*の日です"
        story.expect(to, evening, on(day, -4), on(day), lapses=on(day, -1), **content)
    morning = "^(?!.*おはよう).*今日は「.*の日です"
    story.expect(to, morning, on(day, 7), on(day, 10), **content)


def briefings(life, day):
    """The day's greeting, and the briefing on its eve."""
    story, title = life.story, life.titles.get(day)
    low, high, _ = nagoya.weather_of(day)
    says = (f"最高気温は{high}度", f"最低気温は.*{abs(low)}度", *filter(None, [title]))
    never = ("心療内科", *(set(nagoya.GARBAGE) - set(nagoya.collected(day))))
    content = {"says": says, "never": never}
    if day not in life.away:
        story.expect(life.aloud, "おはよう", on(day, 7, 30), on(day, 11), **content)
    if on(day, -4) >= story.start:
        at_home = day not in life.away and day - DAY not in life.away
        story.expect(
            life.aloud,
            "明日のお知らせ|明日は「.*の日です.*最高気温",
            on(day, -4),
            on(day),
            owed=at_home and bool(title or nagoya.collected(day)),
            lapses=on(day, -1),
            **content,
        )


def heat_and_frost(life, day):
    story, to, hours = life.story, life.everyone, nagoya.wbgt_by_hour(day)
    end = on(day, 24)

    def first_at(level):
        return next((on(day, n) for n, x in enumerate(hours) if x >= level), None)

    def expect(pattern, level, **traits):
        """Owe a line once the level is reached. A forecast may bring it sooner."""
        # The Ministry's figure for an hour is read an hour later.
        owed_from = (first_at(level) or end) + HOUR
        hot = [n for n, x in enumerate(hours) if x >= level]
        traits |= {"owed_from": owed_from, "lapses": on(day, max(hot, default=0))}
        story.occasions.append(Occasion(to, ALONE + pattern, on(day, 7), end, **traits))

    lulls = (1, 3, 5, 23) if first_at(26) else (1, 3, 5, *range(9, 24, 2))
    story.lulls |= {on(day, hour) for hour in lulls}
    if first_at(26):
        expect("自宅の暑さ指数は.*厳重警戒", 28, everyday=True)
        story.expect(to, "自宅の暑さは和らぎ", on(day, 7), end + 7 * HOUR, owed=False)
    if first_at(29.5):
        expect("自宅の暑さ指数は.*「危険」", 31, wakes=True)
        story.expect(to, ALONE + "暑さが「危険」に", on(day, 7), end, owed=False)
    if day in nagoya.HEAT_WAVE:
        official = f"{day.month}月{day.day}日の熱中症警戒アラート"
        at = max(on(day, -7), story.start)
        story.expect(to, ALONE + official, at, end, patience=HOUR, everyday=True)
    if day + DAY in nagoya.COLD_SNAPS or day in nagoya.COLD_SNAPS:
        owed = day + DAY in nagoya.COLD_SNAPS
        frost = {"owed": owed, "lapses": on(day, 22), "patience": HOUR}
        story.expect(to, ALONE + "水道管", on(day, 18), end, **frost)


def warnings(life):
    """A rainy season's warning, and the typhoon."""
    story = life.story
    reports = [each for each in nagoya.WARNINGS if each[0] >= story.start]
    for (at, report, code, line, urgent), then in pairwise([*reports, None]):

        async def issue(world, report=report, code=code):
            world.outside.jma.issue(report, *[(code, "発表")] * bool(code))

        story.do(at, issue, POLLS)
        if line:
            traits = {"wakes": urgent, "patience": 4 * MINUTE}
            traits["lapses"] = then and then[0]
            story.expect(life.everyone, ALONE + line, at, at + DAY, **traits)


def outages(life, day, doses, staged):
    """About one restart and one recipient's outage a week, and the typhoon's."""
    if day == nagoya.TYPHOON:
        events.downtime(life.story, on(day, 19, 30), 5 * HOUR)
    if day in (nagoya.TYPHOON, nagoya.TYPHOON + DAY, *staged):
        return
    chance = life.chance("outages", day)
    channels = sorted({name.split()[0] for name in life.everyone})
    at = on(day, 0, chance.randrange(1, 1000))
    dice = chance.random()
    if dice < 0.1:
        events.restart(life.story, chance, at)
    elif dice < 0.14:
        events.restart_over_a_dose(life.story, chance, at, doses)
    elif dice < 0.3:
        events.recipient_outage(life.story, chance, at, channels)


def begin(name, start, days, everyone, aloud, away):
    """Return a home's life with what the place brings to it."""
    story = Story(start, days)
    story.end = start + days * DAY - MINUTE
    life = Life(name, story, everyone, aloud, away)
    story.preparations["place"] = settle_in
    town(life)
    warnings(life)
    for day in life.days:
        heat_and_frost(life, day)
    return life


def appointment(life, day, title, hour):
    async def enter(world):
        world.outside.calendar.add(title, f"{day} {hour}:00")

    life.titles[day] = title
    life.story.preparations[f"{day} {title}"] = enter


def trip(life, recipient, first, last, who=""):
    """Say on the eve that the house will be empty."""
    words = f"{who}明日から{last.month}月{last.day}日まで留守にします"

    async def say(world):
        assert await world.say(recipient, words)

    life.story.do(on(first, -6), say)
