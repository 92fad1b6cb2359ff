"""Runs the benchmarks that are named, or all of them."""

import argparse
import asyncio
import importlib
import inspect
from pathlib import Path
import pkgutil
import sys

NAMES = [
    module.name
    for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    if not module.name.startswith("_")
]

parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
parser.add_argument("names", nargs="*", choices=NAMES)
parser.epilog = "A batch for recogniser, BATCH.jsonl, may follow the names."
named = [each for each in sys.argv[1:] if not each.endswith(".jsonl")]
for name in parser.parse_args(named).names or NAMES:
    print(f"\n== {name}", flush=True)
    result = importlib.import_module(f"benchmarks.{name}").main()
    if inspect.iscoroutine(result):
        asyncio.run(result)
