"""Judging a body that came again, changed, under a key that had been accepted."""

import re

_DIGEST = re.compile(r"ほかに(\d+)件")
_UNNAMED = re.compile(r"残りの(\d+)件")


def size(texts):
    """Return how many notices some texts tell of."""
    return sum(int(x[1]) if (x := _DIGEST.search(text)) else 1 for text in texts)


def only_shrunk(server):
    """Check that no retry gained a line, which would be lost. Return their texts."""
    for accepted, again in server.changed:
        assert size(again) < size(accepted), (accepted, again)
        if unnamed := _UNNAMED.search(accepted[0]):
            assert len(_marks(again) - _marks(accepted)) <= int(unnamed[1])
        elif _DIGEST.search(accepted[0]):
            assert _marks(again) <= _marks(accepted)
        else:
            assert set(again) <= set(accepted)
    server.violations[:] = [x for x in server.violations if "changed" not in x]
    return {text for _, again in server.changed for text in again}


def _marks(texts):
    return set(re.findall(r"<\d+>", "".join(texts)))
