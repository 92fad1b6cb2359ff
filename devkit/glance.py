"""Weighs the letters and words that tell our sentences, however misheard, from others.

usage: python -m devkit.glance
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import reduce
from itertools import chain
from math import exp
from pathlib import Path
import random

from custom_components.companion.assist.glance import features

from .instance import INTEGRATION

TABLE = INTEGRATION / "assist" / "glance.txt"
_ROUNDS, _STEP, _DECAY = 12, 0.08, 0.002
# There are few other sentences, so each counts for more.
_OTHER = 2.0
_SLIPS, _LONGEST_SLIP = 3, 4
_SCALE = 10


def _rows(names: str) -> list[list[str]]:
    files = sorted(Path(__file__).parent.glob(names))
    return [
        x.split("\t") for each in files for x in each.read_text("utf-8").splitlines()
    ]


def _garbled(rows: list[list[str]], chance: random.Random) -> Iterator[str]:
    """Yield each sentence with slips that the recogniser made in others."""
    slips = [
        (said[a:b], heard[c:d])
        for said, heard in (each for each in rows if each[1:])
        for how, a, b, c, d in SequenceMatcher(None, said, heard).get_opcodes()
        if how == "replace" and max(b - a, d - c) <= _LONGEST_SLIP
    ]
    for text, *_ in rows:
        fitting = [each for each in slips if each[0] in text and each[0].isalpha()]
        some = chance.sample(fitting, min(len(fitting), _SLIPS))
        yield reduce(lambda words, slip: words.replace(*slip), some, text)


def build() -> str:
    """Return the table, whose form assist/glance.py describes."""
    ours = _rows("family_speech*.txt") + _rows("danger_reports.txt")
    others = _rows("other_speech*.txt")
    chance = random.Random(0)
    examples = [
        (sorted(features(text)), is_ours, worth)
        for texts, is_ours, worth in (
            ([*chain(*ours), *_garbled(ours, chance)], 1, 1.0),
            ([*chain(*others)], 0, _OTHER),
        )
        for text in texts
    ]
    seen = Counter(x for each, _, _ in examples for x in each)
    weights = {each: 0.0 for each, count in seen.items() if count > 1}
    # Logistic regression, by gradient descent.
    for _ in range(_ROUNDS):
        chance.shuffle(examples)
        for found, is_ours, worth in examples:
            known = [each for each in found if each in weights]
            error = is_ours - 1 / (1 + exp(-sum(weights[each] for each in known)))
            for each in known:
                weights[each] += _STEP * (worth * error - _DECAY * weights[each])
    by_weight = defaultdict(list)
    for each, weight in sorted(weights.items()):
        by_weight[round(weight * _SCALE)].append(each)
    return "".join(f"{k} {' '.join(v)}\n" for k, v in sorted(by_weight.items()) if k)


if __name__ == "__main__":
    TABLE.write_text(build(), "utf-8")
