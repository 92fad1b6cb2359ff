"""A year of a mother alone with the robot, a daughter on LINE and a son's phone."""

from datetime import date

from tests.care.conftest import DOOR, KETTLE, SENSORS

from . import events as e, nagoya, routines
from .nagoya import on
from .story import DAY, HOUR, MINUTE, Occasion

MOTHER, DAUGHTER, SON = "robot", "line 花子", "phone"
FAMILY = (DAUGHTER, SON)
EVERYONE = (MOTHER, *FAMILY)
TRIP = nagoya.days(date(2027, 12, 31), 3)
DOSES = (8, 20)
LIE_INS = (date(2027, 2, 14), date(2027, 3, 31), date(2027, 10, 3))
FALLS = (date(2027, 4, 1), date(2027, 11, 17))
CALLS = (date(2027, 6, 8), date(2028, 1, 3))
STUFFY_DAYS = (date(2027, 7, 14), nagoya.HEAT_WAVE[1], nagoya.HEAT_WAVE[-2])
DANGEROUS_DAY = nagoya.HEAT_WAVE[-1]
BITTER_DAYS = (nagoya.COLD_SNAPS[1], nagoya.COLD_SNAPS[-2])
# The robot is unplugged until just before the dose's question would be repeated.
UNPLUGGED = date(2027, 3, 30)
STAGED = {
    *LIE_INS,
    *FALLS,
    *CALLS,
    *STUFFY_DAYS,
    *BITTER_DAYS,
    DANGEROUS_DAY,
    UNPLUGGED,
    TRIP[0] - DAY,
}
FIRST_HAND = "^(?!.*(連絡して|返事がありました|おはよう|明日|まとめ)).*"


def _air(degrees):
    return lambda w: w.set_state("sensor.t", degrees, unit_of_measurement="°C")


def _use(sensor):
    async def use(world):
        idle, active, attributes = SENSORS[sensor]
        world.home.hass.states.async_set(sensor, active, attributes)
        await world.set_state(sensor, idle, **attributes)

    return use


async def move_in(world):
    home, call = world.home, world.call
    for name, recipient in (("お母さん", MOTHER), ("花子", DAUGHTER), ("次郎", SON)):
        apart = recipient in FAMILY
        await call("set_person", name=name, recipients=recipient, lives_elsewhere=apart)
    for sensor, (idle, _, attributes) in SENSORS.items():
        await world.set_state(sensor, idle, **attributes)
    await world.set_state("sensor.rh", 65, unit_of_measurement="%")
    await _air(22)(world)
    sensors = {"temperature_sensor": "sensor.t", "humidity_sensor": "sensor.rh"}
    await home.add("heat_room", name="居間", **sensors)
    mother, *family = (
        x.subentry_id for x in home.entry.get_subentries_of_type("person")
    )
    await home.add("care", person=mother, sensors=list(SENSORS), tell=family)
    await call(
        "set_reminder",
        message="薬",
        cron="0 8,20 * * *",
        recipients="お母さん",
        confirm={"minutes": 15},
        tell="花子",
    )


def _doses(life, day):
    chance = life.chance("doses", day)
    for hour in DOSES:
        minutes = chance.choices([1, 17, 50, None], [85, 9, 3, 3])[0]
        if hour == 8 and day in LIE_INS + FALLS:
            minutes = None
        if hour == 8 and day == UNPLUGGED:
            e.cut_off(life.story, MOTHER, on(day, 7, 50), 22 * MINUTE)
            minutes = 17
        if day in life.away:
            minutes = None
        until = on(day, hour + 12) - MINUTE
        asking = Occasion((MOTHER,), "リマインダー(です。|「)薬", on(day, hour), until)
        asking.chosen_time = True
        life.story.ask(
            asking,
            15 * MINUTE,
            (DAUGHTER,),
            f"お母さんの.*{hour}時の薬は、確認できていません",
            f"お母さんの.*{hour}時の薬は、.*に確認できました",
            answer=minutes and (MOTHER, "飲んだよ", minutes * MINUTE),
        )


def _signs(life, day):
    story = life.story
    for hour in (6, 7, 9, 12, 15, 18, 21):
        if hour >= 12 or day not in LIE_INS + FALLS:
            story.do(on(day, hour), _use(KETTLE if hour % 2 else DOOR))
    if day in LIE_INS + FALLS:
        question = story.ask(
            Occasion((MOTHER,), "お変わりありませんか", on(day, 10), on(day, 12)),
            30 * MINUTE,
            FAMILY,
            "お母さんの様子が確認できていません",
            "お母さんの様子は.*確認できました",
            answer=(MOTHER, "大丈夫", 2 * MINUTE) if day in LIE_INS else None,
        )
        if day in FALLS:
            question.answered = on(day, 12)


def _call(life, day):
    story, at = life.story, on(day, 16, 20)
    until = at + 4 * MINUTE
    story.do(at, lambda w: w.say(MOTHER, "転んで動けない"), (0, 1, 2, 5, 6, 11))
    story.do(at + 3 * MINUTE, lambda w: w.say(DAUGHTER, "了解"))
    story.expect(FAMILY, "お母さん.*転んで動けない", at, until)
    story.expect((MOTHER,), "知らせを送りました", at, until)
    story.expect((MOTHER,), "知らせを確認しました", at + 3 * MINUTE, until + MINUTE)


def _room_question(story, to, pattern, at, until, wait, answer=None):
    story.ask(
        Occasion(to, FIRST_HAND + pattern, at, until),
        wait * MINUTE,
        FAMILY,
        f"返事がありません.*{pattern}",
        "居間のお知らせに.*返事がありました",
        answer=answer and (MOTHER, "はい", answer * MINUTE),
    )


def _room(life, day):
    story, severe = life.story, "居間の暑さ指数は.*厳重警戒"
    if day in STUFFY_DAYS:
        story.do(on(day, 13), _air(32))
        _room_question(story, (MOTHER,), severe, on(day, 13), on(day, 14), 30, 2)
        story.do(on(day, 14), _air(25))
        story.expect((MOTHER,), "居間の暑さは和らぎ", on(day, 14), on(day, 15))
    elif day == DANGEROUS_DAY:
        story.do(on(day, 13), _air(32))
        _room_question(story, (MOTHER,), severe, on(day, 13), on(day, 14, 29), 30)
        story.do(on(day, 14, 30), _air(36))
        danger = "居間の暑さ指数は.*「危険」"
        _room_question(story, EVERYONE, danger, on(day, 14, 30), on(day, 16), 10, 25)
        story.do(on(day, 16), _air(25))
        story.expect(EVERYONE, "居間の暑さは和らぎ", on(day, 16), on(day, 17))
    elif day in BITTER_DAYS:
        story.do(on(day, 5), _air(8))
        _room_question(story, (MOTHER,), "居間の温度が8", on(day, 7), on(day, 9), 30, 2)
        story.expect(FAMILY, "居間の寒さが.*続いて", on(day, 8), on(day, 9))
        story.do(on(day, 9), _air(20))
        story.expect(FAMILY, "居間の温度は、20.*℃まで", on(day, 9), on(day, 10))
    elif nagoya.weather_of(day)[0] <= 0:
        story.do(on(day, 5), _air(14))
        story.expect((MOTHER,), "居間の温度が14", on(day, 7), on(day, 8))
        story.do(on(day, 8), _air(20))


def story_of(start, days):
    life = routines.begin("parent", start, days, EVERYONE, (MOTHER,), TRIP)
    story = life.story
    story.preparations["people"] = move_in
    story.expect((MOTHER,), "見守りを始めました", start, start + 8 * HOUR)
    routines.trip(life, MOTHER, TRIP[0], TRIP[-1], "みんな")
    story.expect(FAMILY, "お母さんの見守りも休みます", on(TRIP[0], -6), on(TRIP[0], -5))
    for day in [*life.days, life.days[-1] + DAY]:
        if day.weekday() == 2:
            routines.appointment(life, day, "デイサービス", 10)
        routines.garbage(life, day, (MOTHER,))
        routines.briefings(life, day)
    for day in life.days:
        _doses(life, day)
        if day not in TRIP:
            _signs(life, day)
            _room(life, day)
        if day in CALLS:
            _call(life, day)
        if day.weekday() == 6:
            story.expect(FAMILY, "お母さんの.*週", on(day, 18), on(day, 42))
        routines.outages(life, day, DOSES, STAGED)
        chance = life.chance("mishaps", day)
        if chance.random() < 2 / 365:
            e.safety_sensor(story, chance, on(day, 0, chance.randrange(1440)))
    return story
