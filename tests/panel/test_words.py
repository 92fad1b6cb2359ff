"""The page has words for each key that the server can send it."""

from pathlib import Path
import re
from typing import get_args

import pytest

from custom_components.companion.desk.record import State
from custom_components.companion.panel.recipients import Condition
from custom_components.companion.runtime.activity import Stage
from custom_components.companion.runtime.model import Failure
from custom_components.companion.wording.guard.words import Objection

# TypeScript holds the Japanese file to the same keys.
STRINGS = Path(__file__).parents[2] / "frontend/src/strings"
BLUEPRINTS = (
    Path(__file__).parents[2] / "custom_components/companion/blueprints/automation"
)
KEYS = {
    "blueprint": {each.stem for each in BLUEPRINTS.glob("*.yaml")}
    - {"earthquake_relay"},
    "condition": Condition,
    "failed": get_args(Failure.__value__),
    "refused": get_args(Objection.__value__),
    "stage": get_args(Stage.__value__),
    "state": State,
}


@pytest.mark.parametrize("group", KEYS)
def test_each_key_is_worded(group):
    english = "".join(x.read_text(encoding="utf-8") for x in STRINGS.glob("*en.ts"))
    worded = re.findall(rf'"{group}\.(\w+)":', english)

    assert set(KEYS[group]) <= set(worded)
