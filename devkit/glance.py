"""Weighs the pairs of letters that tell our sentences, however misheard, from others.

usage: python -m devkit.glance
"""

from collections import Counter, defaultdict
from math import exp
from pathlib import Path
import random

from custom_components.companion.assist.sound.glance import features

from .instance import INTEGRATION

TABLE = INTEGRATION / "assist" / "sound" / "glance.txt"
_ROUNDS, _STEP, _DECAY = 12, 0.05, 0.002
# There are few transcripts and few other sentences, so each counts for more.
_HEARD, _OTHER = 3.0, 4.0
_SCALE = 10


def _rows(name: str) -> list[list[str]]:
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [each.split("\t") for each in lines]


def build() -> str:
    """Return the table, whose form assist/sound/glance.py describes."""
    examples = [
        (sorted(features(text)), 1, _HEARD if is_heard else 1.0)
        for row in _rows("family_speech.txt")
        for is_heard, text in enumerate(row)
    ] + [
        (sorted(features(x)), 0, _OTHER)
        for row in _rows("other_speech.txt")
        for x in row
    ]
    seen = Counter(x for each, _, _ in examples for x in each)
    weights = {each: 0.0 for each, count in seen.items() if count > 1}
    shuffle = random.Random(0).shuffle
    # Logistic regression, by gradient descent.
    for _ in range(_ROUNDS):
        shuffle(examples)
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
