"""A batch of sentences, and what the recogniser wrote for each."""

import json
from pathlib import Path
import sys
from typing import NamedTuple

FOLDER = Path(__file__).parents[2] / ".tools" / "recogniser"
TRANSCRIPTS = FOLDER / "transcripts.json"


class Case(NamedTuple):
    """A sentence with its follow-ups, and the right outcome in words."""

    turns: list[str]
    right: str
    # Set by a labeller who saw only the sentence and its transcript.
    lost: bool


def japanese_cases() -> list[Case]:
    """Read the batch named on the command line: `say`, `then`, `right`, `lost`."""
    named = (Path(x) for x in sys.argv[1:] if x.endswith(".jsonl"))
    batch = next(named, Path(__file__).with_name("family.jsonl"))
    cases = []
    for line in filter(None, batch.read_text("utf-8").splitlines()):
        case = json.loads(line)
        then = case.get("then") or []
        turns = [case["say"], *([then] if isinstance(then, str) else then)]
        if any("ぁ" <= letter <= "龥" for letter in case["say"]):
            cases.append(Case(turns, case.get("right", ""), case.get("lost", False)))
    return cases


def transcripts() -> dict[str, str]:
    """Return all that has been written down so far, by the sentence spoken."""
    return json.loads(TRANSCRIPTS.read_bytes()) if TRANSCRIPTS.exists() else {}
