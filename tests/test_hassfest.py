"""The rules of Home Assistant's hassfest, which itself runs only on GitHub."""

import ast
from importlib.metadata import version
import json
from pathlib import Path
import re
from string import Formatter
import tomllib

from packaging.requirements import Requirement
import probatio
from probatio import All, Any, In, Match, Required, Schema
import pytest
import yaml

from devkit.strings import ROOT
from homeassistant import components
from homeassistant.const import Platform
from homeassistant.helpers import config_validation as cv, selector

PROJECT = ROOT.parents[1]
CORE = Path(components.__file__).parent
MANIFEST = json.loads((ROOT / "manifest.json").read_bytes())
DESCRIBED = ["services", "triggers", "conditions"]
# What hassfest lets any integration import, as far as Companion might.
ALWAYS_THERE = {*Platform} | {
    *("automation", "frontend", "homeassistant", "media_source", "panel_custom"),
    *("persistent_notification", "person", "script", "websocket_api", "zone"),
}

KEY = Match(r"(?![-_])[a-z0-9_-]+(?<![-_])$")
ICON = Match("mdi:[a-z0-9-]+$")
_FORBIDDEN = re.compile(r"(://|www\.)[a-z0-9]|'\{\w+\}'|\[%|^\s|\s$", re.IGNORECASE)


def text(value):
    names = (name for _, name, _, _ in Formatter().parse(value) if name)
    if _FORBIDDEN.search(value) or not all(map(str.isidentifier, names)):
        raise probatio.Invalid("an address, a bad placeholder or an outer space")
    return cv.string_with_no_html(value)


def hints_have_labels(form):
    if stray := form.get("data_description", {}).keys() - form.get("data", {}).keys():
        raise probatio.Invalid(f"{stray} have no label")
    return form


def fixable_or_described(issue):
    if ("description" in issue) == ("fix_flow" in issue):
        raise probatio.Invalid("needs either a description or a fix_flow")
    return issue


def no_state_repeats_the_default(icons):
    if icons.get("default") in icons.get("state", {}).values():
        raise probatio.Invalid("a state has the default icon")
    return icons


TEXTS = {str: text}
FORM = {"description": text, "data": TEXTS, "data_description": TEXTS}
SECTIONS = {str: All({**FORM, "name": text}, hints_have_labels)}
STEP = {**FORM, "title": text, "submit": text, "sections": SECTIONS}
FLOW = {
    Required("step"): {str: All(STEP, hints_have_labels)},
    "flow_title": text,
    **dict.fromkeys(["error", "abort", "progress", "create_entry"], TEXTS),
}
SUBENTRY_FLOW = {
    **FLOW,
    Required("entry_type"): text,
    Required("initiate_flow"): {Required("user"): text, str: text},
}
NAMED = {Required("name"): text, Required("description"): text}
WITH_FIELDS = {
    **NAMED,
    "fields": {KEY: {**NAMED, "example": text}},
    "sections": {KEY: {Required("name"): text, "description": text}},
}
STATES = {"name": text, "state": {KEY: text}}
ISSUE = {Required("title"): text, "description": text, "fix_flow": FLOW}
TRANSLATIONS = Schema(
    {
        "title": text,
        "config": FLOW,
        "options": FLOW,
        "config_subentries": {KEY: SUBENTRY_FLOW},
        "selector": {KEY: {"options": {KEY: text}, "unit_of_measurement": {KEY: text}}},
        "device": {KEY: {"name": text}},
        "entity": {
            In(list(Platform)): {
                KEY: {
                    **STATES,
                    "state_attributes": {KEY: STATES},
                    "unit_of_measurement": text,
                }
            }
        },
        "exceptions": {KEY: {"message": text}},
        "issues": {str: All(ISSUE, fixable_or_described)},
        **{name: {KEY: WITH_FIELDS} for name in DESCRIBED},
    }
)

STATE_ICONS = {"default": ICON, "state": {KEY: ICON}, "range": {str: ICON}}
FLOW_ICONS = {"step": {str: {"sections": {str: ICON}}}}
ENTITY_ICONS = {
    **STATE_ICONS,
    "state_attributes": {KEY: All(STATE_ICONS, no_state_repeats_the_default)},
}
ICONS = Schema(
    {
        "config": FLOW_ICONS,
        "options": FLOW_ICONS,
        "entity": {KEY: {KEY: All(ENTITY_ICONS, no_state_repeats_the_default)}},
        "services": {KEY: {Required("service"): ICON, "sections": {KEY: ICON}}},
        "triggers": {KEY: {Required("trigger"): ICON}},
        "conditions": {KEY: {Required("condition"): ICON}},
    }
)

SOMETHING = Any(str, int, float, bool, list, dict)
FIELD = {
    "example": SOMETHING,
    "default": SOMETHING,
    "required": bool,
    "selector": selector.validate_selector,
}
SECTION = {"collapsed": bool, Required("fields"): {KEY: FIELD}}


def read(name):
    return yaml.load((ROOT / name).read_bytes(), yaml.CSafeLoader)


@pytest.fixture(scope="module")
def english():
    return read("translations/en.json")


def test_the_manifest():
    address = All(probatio.Url(), Match("https://(?!www.home-assistant.io)"))
    Schema(
        {
            "domain": ROOT.name,
            "name": str,
            "after_dependencies": [str],
            "codeowners": [Match("@")],
            "config_flow": True,
            "dependencies": [str],
            "documentation": address,
            "integration_type": In(["device", "hub", "service"]),
            "iot_class": Match("(cloud|local)_(polling|push)$"),
            "issue_tracker": address,
            "requirements": [Match(r"\S+$")],
            "single_config_entry": True,
            "version": Match(r"\d+\.\d+\.\d+$"),
        },
        required=True,
    )(MANIFEST)

    assert list(MANIFEST) == ["domain", "name", *sorted(list(MANIFEST)[2:])]
    assert not (CORE / ROOT.name).exists()


def test_the_version_is_the_same_everywhere():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    listed = re.findall(r"(?m)^## (\d.*)", (PROJECT / "CHANGELOG.md").read_text())

    assert project["version"] == listed[0] == MANIFEST["version"]


def test_only_the_manifest_has_the_projects_address():
    address = MANIFEST["documentation"].removeprefix("https://github.com/")
    files = [*ROOT.rglob("*.*"), *PROJECT.glob("*.*"), *PROJECT.glob("docs/**/*.md")]
    named = [x for x in files if x.is_file() and address.encode() in x.read_bytes()]

    assert [x for x in named if x.name != ".git"] == [ROOT / "manifest.json"]
    assert MANIFEST["issue_tracker"] == f"{MANIFEST['documentation']}/issues"


@pytest.mark.parametrize("wanted", map(Requirement, MANIFEST["requirements"]), ids=str)
def test_a_requirement_allows_what_core_pins(wanted):
    pins = (CORE.parent / "package_constraints.txt").read_text()
    pinned = re.findall(rf"(?mi)^{wanted.name}==(\S+)", pins)

    assert all(each in wanted.specifier for each in (*pinned, version(wanted.name)))


def components_imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                name = f"{getattr(node, 'module', '')}.{alias.name}"
                yield from re.findall(r"homeassistant\.components\.(\w+)", name)


def test_every_component_that_is_used_is_declared():
    needed, after = MANIFEST["dependencies"], MANIFEST["after_dependencies"]
    assert not set(needed) & set(after)
    assert all((CORE / name).is_dir() for name in needed + after)

    own = {each.stem for each in ROOT.iterdir()}
    undeclared = []
    for file in ROOT.rglob("*.py"):
        # One platform of another integration may not lean on a second.
        top = Path(file.relative_to(ROOT).parts[0]).stem
        platforms = {top} if (CORE / top).is_dir() else own
        allowed = {*ALWAYS_THERE, *needed, *after, *platforms}
        used = set(components_imported_by(file))
        undeclared += [(file, name) for name in used - allowed]
    assert undeclared == []


def test_set_up_is_by_a_flow_alone():
    assert (ROOT / "config_flow.py").is_file()
    assert "CONFIG_SCHEMA = cv.config_entry_only" in (ROOT / "__init__.py").read_text()


def test_every_json_file_is_valid():
    assert all(json.loads(file.read_bytes()) for file in ROOT.rglob("*.json"))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_translations(language):
    assert TRANSLATIONS(read(f"translations/{language}.json"))


@pytest.mark.parametrize(
    "wrong",
    [
        {"title": "See https://example.org"},
        {"title": "Is '{name}' right?"},
        {"title": "On {at.day}"},
        {"title": "A <b>bold</b> word"},
        {"selector": {"days": {"options": {"Monday": "Monday"}}}},
        {"options": {"step": {"init": {"data_description": {"name": "A hint"}}}}},
        {"issues": {"down": {"title": "Down"}}},
    ],
)
def test_what_hassfest_refuses_is_refused(wrong):
    with pytest.raises(probatio.Invalid):
        TRANSLATIONS(wrong)


def test_the_icons(english):
    icons = ICONS(read("icons.json"))

    for name in DESCRIBED:
        assert icons[name].keys() == english[name].keys()


@pytest.mark.parametrize("kind", DESCRIBED)
def test_all_that_is_described_has_its_words(english, kind):
    field = Any(FIELD, SECTION) if kind == "services" else FIELD
    described = read(f"{kind}.yaml")
    Schema({cv.slug: Any(None, {"fields": {KEY: field}})})(described)

    assert described.keys() == english[kind].keys()
    for name, description in described.items():
        words, outer = english[kind][name], (description or {}).get("fields", {})
        sections = {key for key in outer if "fields" in outer[key]}
        fields = [
            pair
            for key, each in outer.items()
            for pair in each.get("fields", {key: each}).items()
        ]
        assert sections == words.get("sections", {}).keys(), name
        assert sorted(key for key, _ in fields) == sorted(words.get("fields", ())), name
        assert not sections & dict(fields).keys(), name
        for _, each in fields:
            choice = each.get("selector", {}).get("select", {})
            if key := choice.get("translation_key"):
                labels = english["selector"][key]["options"]
                assert set(choice["options"]) <= labels.keys(), name


def test_the_quality_scale_explains_what_is_not_done():
    noted = {"status": In(["done", "todo", "exempt"]), "comment": str}

    assert Schema({"rules": {KEY: Any("done", noted)}}, required=True)(
        read("quality_scale.yaml")
    )
