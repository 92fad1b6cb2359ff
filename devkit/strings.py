"""Builds translations, icons and the YAML descriptions from each strings.yaml."""

from functools import reduce
import json
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).parent.parent / "custom_components" / "companion"
LANGUAGES = ("en", "ja")

type Tree = dict[str, Any]


def merge(first: Tree, second: Tree) -> Tree:
    """Return two trees as one. They may not disagree."""
    merged = dict(first)
    for key, value in second.items():
        if key not in merged or merged[key] == value:
            merged[key] = value
        elif isinstance(value, dict) and isinstance(merged[key], dict):
            merged[key] = merge(merged[key], value)
        else:
            raise ValueError(f"{key} is both {merged[key]!r} and {value!r}")
    return merged


def translate(tree: Tree, language: str, shared: Tree) -> Any:
    """Return a tree in one language, with each `$use` replaced by what it names."""
    if isinstance(tree.get("en"), str):
        if tree.keys() - LANGUAGES:
            raise ValueError(f"Quote this text, which YAML split at a comma: {tree}")
        return tree.get(language, tree["en"])
    names = tree.get("$use", [])
    used = [shared[name] for name in ([names] if isinstance(names, str) else names)]
    own = {}
    for key, value in tree.items():
        if key != "$use":
            if not isinstance(value, dict):
                raise ValueError(f"{key}: {value!r} has no English")
            own[key] = translate(value, language, shared)
    return reduce(merge, [translate(each, language, shared) for each in used], own)


def build() -> dict[Path, str]:
    """Return the text of each generated file."""
    sources = [
        yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for path in sorted(ROOT.rglob("*strings.yaml"))
    ]

    def gather(name: str) -> list[Tree]:
        return [source.get(name, {}) for source in sources]

    shared = reduce(merge, gather("shared"))
    files = {ROOT / "icons.json": _json(reduce(merge, gather("icons")))}
    for language in LANGUAGES:
        parts = [translate(each, language, shared) for each in gather("translations")]
        tree = reduce(merge, parts)
        tree["exceptions"] = {k: {"message": v} for k, v in tree["exceptions"].items()}
        files[ROOT / "translations" / f"{language}.json"] = _json(tree)
    for name in ("services", "triggers", "conditions"):
        # The round trip through JSON writes out what YAML anchors shared.
        described = json.loads(json.dumps(reduce(merge, gather(name))))
        files[ROOT / f"{name}.yaml"] = (
            "# Built by `./dev strings` from the strings.yaml files.\n"
            + yaml.safe_dump(described, allow_unicode=True, sort_keys=False)
        )
    return files


def _json(tree: Tree) -> str:
    return json.dumps(tree, ensure_ascii=False, indent=2, sort_keys=True) + "\n"


if __name__ == "__main__":
    for path, text in build().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
