"""Takes the pictures in docs/images, of a sample family in a real Home Assistant."""

import argparse
import asyncio
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO
from pathlib import Path
import tempfile

from PIL import Image
from playwright.async_api import Locator, Page, expect
import time_machine

from . import sample
from .browser import open_page
from .instance import Instance
from .labels import labels

IMAGES = Path(__file__).parent.parent / "docs" / "images"
MORNING = datetime.fromisoformat("2027-08-03T09:00+09:00")
DOOR = "binary_sensor.fridge"


@dataclass(frozen=True)
class Family:
    """What the sample family calls things."""

    parent: str
    carer: str
    dad: str
    line: str
    robot: str
    door: str
    garbage: str
    dose: str
    laundry: str
    event: str
    message: str


FAMILIES = {
    "ja": Family(
        *("お母さん", "花子", "パパ", "花子のLINE", "ロボホン", "冷蔵庫のドア"),
        *("燃えるゴミ", "血圧の薬", "洗濯物を取り込む", "歯医者"),
        "宅配便が15時に届きます。",
    ),
    "en": Family(
        *("Mum", "Hanako", "Dad", "Hanako's LINE", "RoBoHoN", "Fridge door"),
        *("Burnable", "Blood pressure pills", "Bring in the laundry", "Dentist"),
        "A parcel is coming at 15:00.",
    ),
}


class Tour:
    """Goes through the guide in one language, and takes its pictures."""

    def __init__(self, home: Instance, page: Page, language: str) -> None:
        self.home, self.page, self.language = home, page, language
        self.family = FAMILIES[language]
        self.labels = labels(language)
        self.panel = page.locator("companion-panel")
        self.dialog = self.panel.locator("dialog[open]")
        self.robot: dict[str, str] = {}

    async def take(self, name: str, target: Locator | Page) -> None:
        """Save a picture with few colours, which keeps it small."""
        await self.page.mouse.move(0, 0)
        # Icons and fonts come late, and nothing says when.
        await asyncio.sleep(2)
        picture = Image.open(BytesIO(await target.screenshot(animations="disabled")))
        small = picture.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE)
        small.save(IMAGES / f"{name}-{self.language}.png", optimize=True)

    async def go(self, view: str, height: int = 1100) -> None:
        """Open one of the panel's views on a phone."""
        await self.page.set_viewport_size({"width": 400, "height": height})
        await self.page.goto(f"/companion/{view}")

    async def press(self, key: str) -> None:
        """Press the button that has a label, in the dialog if one is open."""
        within = self.dialog if await self.dialog.count() else self.panel
        await within.get_by_role("button", name=self.labels[key], exact=True).click()

    async def choose(self, key: str, option: str) -> None:
        """Pick from a form's list."""
        await self.dialog.locator("ha-select", has_text=self.labels[key]).click()
        await self.dialog.locator("ha-dropdown-item", has_text=option).click()

    async def tick(self, name: str) -> None:
        """Choose a name in the lowest list of the dialog that shows it."""
        await (
            self.dialog.get_by_text(name, exact=True).filter(visible=True).last.click()
        )

    async def begin(self) -> None:
        """Show the empty household, and the form for LINE."""
        await self.go("setup", 760)
        await expect(self.panel).to_contain_text(self.labels["setup.pick_town"])
        await self.take("setup", self.page)
        await self.go("recipients")
        await self.press("config_subentries.line.entry_type")
        await self.dialog.locator("input[name=name]").fill(self.family.line)
        await self.take("line", self.dialog)

    async def move_in(self, world: sample.Outside) -> None:
        """Add the family, and what it has planned."""
        home, family = self.home, self.family
        await sample.add_line(home, world.line, family.line)
        robot = await home.add("mailbox", {"name": family.robot})
        self.robot = {"X-Companion-Token": robot["data"]["token"]}
        for name, recipients in (
            (family.parent, [family.robot]),
            (family.carer, [family.line]),
            (family.dad, []),
        ):
            await home.call("companion.set_person", name=name, recipients=recipients)
        # The card shows a watch only to those who are told of it.
        login = await home.command("auth/current_user")
        await home.command("person/create", name="Carer", user_id=login["id"])
        await home.call(
            "companion.set_person", name=family.carer, presence="person.carer"
        )
        await home.call("companion.set_garbage", name=family.garbage, rule="毎週水・土")
        await home.call("companion.set_rota", name=family.garbage, people=[family.dad])
        await home.add_integration("local_calendar", {"calendar_name": "family"})
        await home.set_options(calendars=["calendar.family"])
        await home.call(
            "calendar.create_event",
            entity_id="calendar.family",
            summary=family.event,
            start_date_time="2027-08-04 15:30",
            end_date_time="2027-08-04 16:00",
        )
        await home.call(
            "companion.set_reminder", message=family.laundry, at="2027-08-03 16:00"
        )
        await sample.add_place(home, world)
        await sample.add_dashboard(home)
        await self.set_door("off")

    async def set_door(self, state: str) -> None:
        """Open or close the fridge."""
        attributes = {"friendly_name": self.family.door, "device_class": "door"}
        await self.home.post(
            f"/api/states/{DOOR}", {"state": state, "attributes": attributes}
        )

    async def fetch(self) -> None:
        """Take the robot's notices, as it would."""
        get, path = self.home.session.get, "/api/companion/mailbox"
        async with get(path, headers=self.robot) as answer:
            notices = (await answer.json())["notices"]
        if notices:
            async with get(f"{path}?received={notices[-1]['id']}", headers=self.robot):
                pass

    async def look_after(self) -> None:
        """Fill in the forms for the watch and the medicine."""
        family, dialog = self.family, self.dialog
        await self.go("settings", 1300)
        await self.press("config_subentries.care.entry_type")
        await self.choose("config_subentries.care.step.user.data.person", family.parent)
        await dialog.locator("ha-entity-picker").last.click()
        await self.page.locator("ha-picker-combo-box input").fill(family.door)
        await self.page.get_by_text(family.door).last.click()
        await dialog.get_by_text(self.labels["add"], exact=True).click()
        await self.tick(family.carer)
        await self.take("care", dialog)
        await self.press("submit")
        await expect(dialog).to_have_count(0)
        await self.set_door("on")
        await self.go("today")
        await expect(self.panel).to_contain_text(self.labels["care.watching"])

        await self.go("reminders", 1500)
        await self.press("add")
        await dialog.locator("textarea").fill(family.dose)
        await self.choose("field.repeat", self.labels["repeat.daily"])
        await self.tick(family.parent)
        asks = dialog.locator("ha-selector-boolean", has_text=self.labels["field.asks"])
        await asks.locator("ha-switch").click()
        await self.tick(family.carer)
        await self.take("medicine", dialog)
        await self.press("save")
        await expect(dialog).to_have_count(0)

    async def look_around(self) -> None:
        """Show the robot, the history and the card."""
        family = self.family
        await self.home.call("companion.say", message=family.message)
        await asyncio.sleep(2)
        await self.fetch()
        await self.go("recipients")
        title = self.page.get_by_role("heading", name=family.robot, exact=True)
        await self.take("robot", self.panel.locator(".card", has=title))

        await self.go("history", 760)
        await self.panel.get_by_text(family.message).first.click()
        await self.take("history", self.page)

        await self.page.set_viewport_size({"width": 400, "height": 1200})
        await self.page.goto(f"/{sample.DASHBOARD}")
        card = self.page.locator("companion-card")
        await expect(card).to_contain_text(family.event)
        await self.take("card", card)


async def _photograph(language: str, folder: Path) -> None:
    with time_machine.travel(MORNING.timestamp()):
        async with (
            sample.outside() as world,
            Instance(folder, language=language, shares_clock=True) as home,
            open_page(home, language=language, device_scale_factor=2) as page,
        ):
            await home.add_companion()
            tour = Tour(home, page, language)
            await tour.begin()
            await tour.move_in(world)
            await tour.look_after()
            await tour.look_around()


def main() -> None:
    """Take the pictures of each language."""
    parser = argparse.ArgumentParser(prog="./dev pictures", description=__doc__)
    parser.add_argument("--language", choices=FAMILIES, help="by default, both")
    chosen = parser.parse_args().language
    expect.set_options(timeout=30_000)
    for language in [chosen] if chosen else FAMILIES:
        with tempfile.TemporaryDirectory(prefix="companion-pictures-") as folder:
            asyncio.run(_photograph(language, Path(folder) / "config"))


if __name__ == "__main__":
    main()
