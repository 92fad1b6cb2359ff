"""A mother who lives alone with the robot, a door, a kettle and a motion sensor."""

import pytest

from custom_components.companion.runtime.protocols import COMMANDS

from ..answers.conftest import daughter, mother, son, tell  # noqa: F401
from ..people.conftest import family  # noqa: F401

DOOR, KETTLE, MOTION = "binary_sensor.door", "sensor.kettle", "binary_sensor.hall"
SENSORS = {
    DOOR: ("off", "on", {"friendly_name": "冷蔵庫", "device_class": "door"}),
    KETTLE: ("0.4", "1200", {"friendly_name": "ケトル", "unit_of_measurement": "W"}),
    MOTION: ("off", "on", {"friendly_name": "廊下", "device_class": "motion"}),
}


class Flat:
    def __init__(self, home):
        self.home = home
        self.rest()

    def set(self, sensor, state, **attributes):
        self.home.hass.states.async_set(sensor, state, SENSORS[sensor][2] | attributes)

    def rest(self, state=None):
        for sensor, (idle, _, _) in SENSORS.items():
            self.set(sensor, state or idle)

    async def use(self, sensor=DOOR):
        self.set(sensor, SENSORS[sensor][1])
        self.set(sensor, SENSORS[sensor][0])
        await self.home.settle()

    def id_of(self, name):
        subentries = self.home.entry.subentries.values()
        return next(each.subentry_id for each in subentries if each.title == name)

    def answers(self, **changes):
        person, told = self.id_of("お母さん"), [self.id_of("花子")]
        return {"person": person, "sensors": list(SENSORS), "tell": told} | changes

    async def air(self, degrees, humidity=50):
        states = self.home.hass.states
        states.async_set("sensor.t", degrees, {"unit_of_measurement": "°C"})
        states.async_set("sensor.h", humidity, {"unit_of_measurement": "%"})
        await self.home.settle()

    async def add_room(self, name="居間", **fields):
        await self.air(20)
        sensors = {"temperature_sensor": "sensor.t", "humidity_sensor": "sensor.h"}
        return await self.home.add("heat_room", name=name, **sensors, **fields)

    async def stay(self, degrees, hours):
        for _ in range(2 * hours):
            await self.air(degrees)
            await self.use()
            await self.home.wait(minutes=30)

    @property
    def state(self):
        return self.home.state("sensor", "care_state", self.watch).state


@pytest.fixture
def unwatched(home, mother, daughter):  # noqa: F811
    return Flat(home)


@pytest.fixture
async def flat(home, unwatched, mother):  # noqa: F811
    """The watch began on Tuesday at 12:00, and the fridge was opened then."""
    unwatched.watch = await home.add("care", **unwatched.answers())
    (begun,) = mother.texts
    assert begun.startswith("見守りを始めました。")
    assert "花子に知らせます" in begun
    mother.received.clear()
    await unwatched.use()
    return unwatched


@pytest.fixture
async def heard(home, family):  # noqa: F811
    await family.add_phone("gran")
    await home.call("set_person", name="おばあちゃん", recipients=["gran"])
    await home.call("set_person", name="太郎")
    return family.got


@pytest.fixture
def say(home, family, heard):  # noqa: F811
    """Mum speaks."""

    async def say(words):
        commands, phone = home.entry.runtime_data[COMMANDS], family.phones["mum"]
        home.clock.tick(1)
        answer = await commands.async_answer(
            words, "ja", phone.subentry_id, may_act=False
        )
        await home.settle()
        return answer or ""

    return say
