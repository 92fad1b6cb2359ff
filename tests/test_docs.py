"""The manual agrees with the product."""

from pathlib import Path
import re

import pytest

from homeassistant.util.yaml import parse_yaml

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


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


async def test_every_action_is_documented(home):
    manual = "".join(map(text, PAGES))
    actions = home.hass.services.async_services_for_domain("companion")
    assert [name for name in actions if not re.search(f"[`.]{name}\\b", manual)] == []


async def test_example_actions_are_valid(home):
    actions = home.hass.services.async_services_for_domain("companion")
    manual = "".join(map(text, PAGES))
    examples = re.findall(r"```yaml\n(action: companion\..*?)```", manual, re.DOTALL)
    assert examples
    for example in map(parse_yaml, examples):
        actions[example["action"].removeprefix("companion.")].schema(example["data"])
