"""Two adults with a phone each, and the robot in the kitchen."""

import pytest


class Family:
    def __init__(self, home, robot):
        self.home = home
        self.robot = robot
        self.phones = {}
        self.got = {}

    async def add_phone(self, name, **settings):
        got = self.got[name] = []

        async def receive(call):
            got.append(call.data["message"])

        self.home.hass.services.async_register("notify", f"to_{name}", receive)
        self.phones[name] = await self.home.add(
            "notify", name=name, target=f"notify.to_{name}", **settings
        )

    async def move(self, **places):
        for name, place in places.items():
            self.home.hass.states.async_set(f"person.{name}", place, {"user_id": name})
        await self.home.settle()

    def person(self, name):
        people = self.home.entry.get_subentries_of_type("person")
        return next(each for each in people if each.title == name)

    @property
    def heard(self):
        """Return, for each recipient that got anything, what it got."""
        everyone = {**self.got, "robot": self.robot.texts}
        return {name: texts for name, texts in everyone.items() if texts}


@pytest.fixture
async def family(home, bridge):
    family = Family(home, bridge)
    await family.move(dad="home", mum="home")
    for login, name, alias in (("dad", "パパ", "夫"), ("mum", "ママ", "妻")):
        await family.add_phone(login)
        await home.call(
            "set_person",
            name=name,
            aliases=[alias, login.title() + "dy" * (login == "dad")],
            recipients=[login],
            presence=f"person.{login}",
        )
    return family
