"""The manual agrees with the product."""

from pathlib import Path
import re

import pytest

from homeassistant.exceptions import ServiceValidationError
from homeassistant.util.yaml import parse_yaml

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
# Given only once the fields have passed: the example names what this home lacks.
NOT_IN_THIS_HOME = {
    "unknown_fault",
    "import_calendar_down",
    "unknown_recipient",
    "reminder_unknown_agent",
}


def text(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", text(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", x.lower()).replace(" ", "-") for x in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_pictures_shown_are_those_that_exist():
    shown = re.findall(r"images/([\w-]+\.png)", "".join(map(text, PAGES)))
    assert set(shown) == {each.name for each in ROOT.glob("docs/images/*")}


async def test_every_action_is_documented(home):
    manual = "".join(map(text, PAGES))
    actions = home.hass.services.async_services_for_domain("companion")
    assert [name for name in actions if not re.search(f"[`.]{name}\\b", manual)] == []


def examples():
    for page in PAGES:
        for block in re.findall(r"```yaml\n(.*?)```", text(page), re.DOTALL):
            if re.search(r"^action: companion\.", block, re.MULTILINE):
                yield pytest.param(block, id=page.name)


async def refusal(home, example):
    """Run an example, and return why it was refused, if it was."""
    step = parse_yaml(example)
    action = step["action"].removeprefix("companion.")
    try:
        await home.call(action, **step.get("data", {}))
    except ServiceValidationError as err:
        return err.translation_key
    return None


@pytest.mark.parametrize("example", list(examples()))
async def test_example_actions_are_accepted(home, example):
    assert await refusal(home, example) in {None, *NOT_IN_THIS_HOME}


@pytest.mark.parametrize(
    "example",
    [
        "{action: companion.say}",
        "{action: companion.say, data: {message: a, mesage: a}}",
        "{action: companion.say, data: {message: a, level: loud}}",
        "{action: companion.snooze_fault, data: {topic: nas1, duration: long}}",
        "{action: companion.set_reminder, data: {message: a, cron: 61 7 * * *}}",
    ],
)
async def test_a_wrong_example_is_refused(home, example):
    assert await refusal(home, example) not in {None, *NOT_IN_THIS_HOME}
