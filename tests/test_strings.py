"""Every form, action and error has its words, in both languages."""

import ast
import json
from string import Formatter

import pytest
import yaml

from custom_components.companion.runtime.features import FEATURES
from devkit.strings import ROOT, build, translate
from homeassistant.data_entry_flow import section


def leaves(tree, path=""):
    if isinstance(tree, str):
        return {path: tree}
    return {k: v for key in tree for k, v in leaves(tree[key], f"{path}.{key}").items()}


def placeholders(text):
    return {name.split(".")[0] for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture(scope="module")
def english():
    return json.loads((ROOT / "translations" / "en.json").read_bytes())


def calls_to(name):
    for path in ROOT.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == name:
                yield node


def test_the_generated_files_are_current():
    stale = [path for path, text in build().items() if path.read_text() != text]

    assert stale == [], "run ./dev strings"


def test_both_languages_have_the_same_placeholders(english):
    japanese = leaves(json.loads((ROOT / "translations" / "ja.json").read_bytes()))

    for key, text in leaves(english).items():
        assert japanese[key].strip(), key
        assert placeholders(japanese[key]) == placeholders(text), key


def without_japanese(tree):
    if isinstance(tree.get("en"), str) and "ja" not in tree:
        yield tree["en"]
    for branch in tree.values():
        if isinstance(branch, dict):
            yield from without_japanese(branch)


def test_every_text_has_its_japanese():
    for path in ROOT.rglob("*strings.yaml"):
        source = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        assert list(without_japanese(source)) == [], path


def test_a_text_without_japanese_is_built_in_english():
    assert translate({"title": {"en": "Bins"}}, "ja", {}) == {"title": "Bins"}


def test_phrases_have_the_same_placeholders():
    for call in calls_to("Phrase"):
        if isinstance(call.keywords[0].value, ast.Name):
            # It is made of others, which are checked.
            continue
        japanese, english = (ast.literal_eval(each.value) for each in call.keywords)
        assert placeholders(japanese) == placeholders(english), english


def test_every_error_has_a_message(english):
    keys = {
        call.args[0].value
        for call in calls_to("InputError")
        if isinstance(call.args[0], ast.Constant)
    }

    assert keys - english["exceptions"].keys() == set()


def field_names(description):
    for name, field in description.get("fields", {}).items():
        yield from field_names(field) if "fields" in field else [name]


def test_every_action_is_described(english):
    described = yaml.safe_load((ROOT / "services.yaml").read_bytes())
    icons = json.loads((ROOT / "icons.json").read_bytes())["services"]
    actions = {each.name: each for feature in FEATURES for each in feature.actions}

    assert (
        actions.keys() == described.keys() == english["services"].keys() == icons.keys()
    )
    for name, action in actions.items():
        fields = {str(key) for key in action.fields}
        assert fields == set(field_names(described[name] or {})), name
        assert fields == set(english["services"][name].get("fields", ())), name


def unlabelled(schema, step):
    for key, field in schema.schema.items():
        if isinstance(field, section):
            yield from unlabelled(field.schema, step["sections"][str(key)])
        elif str(key) not in step.get("data", ()):
            yield str(key)


async def test_every_first_form_is_labelled(home, english):
    entries, entry_id = home.hass.config_entries, home.entry.entry_id
    form = await entries.options.async_init(entry_id)
    assert not list(unlabelled(form["data_schema"], english["options"]["step"]["init"]))

    for name in home.entry.runtime_data.subentry_types:
        form = await entries.subentries.async_init(
            (entry_id, name), context={"source": "user"}
        )
        if form["type"] == "form":
            step = english["config_subentries"][name]["step"][form["step_id"]]
            assert not list(unlabelled(form["data_schema"], step)), name
