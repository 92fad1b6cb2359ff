"""Where the public data sets are, which tests and benchmarks use when present."""

import os
from pathlib import Path

SHARED_DATA = Path(
    os.environ.get("COMPANION_DATA", Path(__file__).parents[2] / "shared" / "data")
)
