"""A family's year: two parents on LINE, a child, a robot, a speaker and a terminal."""

from datetime import date

from . import events as e, nagoya, routines
from .nagoya import on
from .story import DAY, HOUR, MINUTE, Occasion

DAD, MUM = "line パパ", "line ママ"
ALOUD = ("robot", "speaker", "terminal")
EVERYONE = (DAD, MUM, *ALOUD)
TRIPS = [nagoya.days(date(2027, 5, 2), 4), nagoya.days(date(2027, 12, 31), 3)]
TURNS = {0: DAD, 3: MUM}
DOSE = 21
# How many days in a year have each of these.
MISHAPS = {
    e.message: 50,
    e.errand: 50,
    e.one_off_alert: 12,
    e.host_fault: 12,
    e.flapping: 3,
    e.storm: 1,
    e.safety_sensor: 3,
    e.urgent_fault: 1,
}


async def move_in(world):
    call = world.call
    await call("set_person", name="パパ", recipients=[DAD])
    await call("set_person", name="ママ", recipients=[MUM])
    await call("set_person", name="太郎")
    await call("set_rota", name=nagoya.BURNABLE, mon="パパ", thu="ママ")
    await call("set_reminder", message="体操服を持っていく", cron="0 7 * * 2")
    await call("set_reminder", message="心療内科", cron="0 9 10 * *", recipients="ママ")
    await call(
        "set_reminder",
        message="血圧の薬",
        cron=f"0 {DOSE} * * *",
        recipients="パパ",
        confirm={"minutes": 15},
        tell="ママ",
    )


def _reminders(life, day):
    story, chance = life.story, life.chance("reminders", day)
    if day.weekday() == 1 and day not in life.away:
        story.expect(EVERYONE, routines.ALONE + "体操服", on(day, 7), on(day, 24))
    if day.day == 10:
        story.expect((MUM,), "心療内科", on(day, 9), on(day, 24))
    minutes = chance.choices([3, 20, 45, None], [85, 9, 3, 3])[0]
    asking = Occasion(
        (DAD,), "リマインダー.*血圧の薬", on(day, DOSE), on(day, DOSE + 23)
    )
    story.ask(
        asking,
        15 * MINUTE,
        (MUM,),
        "パパの.*21時の血圧の薬は、確認できていません",
        "パパの.*21時の血圧の薬は、.*に確認できました",
        answer=minutes and (DAD, "飲んだよ", minutes * MINUTE),
    )


def _shopping(life, day):
    line = life.story.expect(
        (DAD,), "ママから伝言です。牛乳", on(day, 17), on(day, 23), owed=False
    )

    async def say(world):
        line.owed = await world.say(MUM, "パパに牛乳買ってきてって伝えて")

    life.story.do(line.at, say)


def story_of(start, days):
    away = [day for trip in TRIPS for day in trip]
    life = routines.begin("family", start, days, EVERYONE, ALOUD, away)
    story = life.story
    story.preparations["people"] = move_in
    for trip in TRIPS:
        routines.trip(life, MUM, trip[0], trip[-1], "みんな")
    staged = {nagoya.HEAT_WAVE[-1], *(x[0] - DAY for x in TRIPS)}
    for day in [*life.days, life.days[-1] + DAY]:
        if day.weekday() == 5:
            routines.appointment(life, day, "スイミング", 10)
        elif day.day == 18:
            routines.appointment(life, day, "授業参観", 13)
        turn = TURNS.get(day.weekday())
        routines.garbage(life, day, (turn,) if turn else EVERYONE)
        routines.briefings(life, day)
    for day in life.days:
        _reminders(life, day)
        if day.weekday() == 2:
            _shopping(life, day)
        routines.outages(life, day, [DOSE], staged)
        chance = life.chance("mishaps", day)
        for event, often in MISHAPS.items():
            if chance.random() < often / 365:
                event(story, chance, on(day, 6, chance.randrange(1000)))
        if day == nagoya.HEAT_WAVE[-1]:
            e.hot_room(story, chance, on(day, 13))
            # The robot's line waits through a restart, by when its repeat is due.
            e.cut_off(story, "robot", on(day, 12, 50), HOUR)
            e.downtime(story, on(day, 13, 20), 2 * HOUR)
    return story
