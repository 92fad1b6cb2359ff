"""The words on Companion's screens: those of its forms, the panel and the card."""

import json
from pathlib import Path
import re

from homeassistant.helpers.translation import recursive_flatten

ROOT = Path(__file__).parent.parent
_ENTRY = re.compile(r'^  "?([\w.]+)"?:\s+"(.*)",$', re.MULTILINE)


def labels(language: str) -> dict[str, str]:
    """Return every label of a language by its key."""
    forms = ROOT / f"custom_components/companion/translations/{language}.json"
    found = recursive_flatten("", json.loads(forms.read_bytes()))
    for file in ROOT.glob(f"frontend/src/strings/*{language}.ts"):
        found.update(_ENTRY.findall(file.read_text(encoding="utf-8")))
    return found
