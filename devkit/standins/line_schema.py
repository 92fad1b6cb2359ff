"""Checking JSON against LINE's OpenAPI files, where they are present."""

from collections.abc import Iterable
from functools import cache, partial
from typing import Any

import jsonschema
import yaml

from ..shared import SHARED_DATA


@cache
def components(name: str) -> dict[str, Any] | None:
    """Return the schemas of `messaging-api` or `webhook`."""
    path = SHARED_DATA / "line" / f"{name}.yml"
    if not path.exists():
        return None
    found: dict[str, Any] = yaml.load(path.read_bytes(), yaml.CSafeLoader)["components"]
    return found


def _discriminator(
    schemas: dict[str, Any],
    validator: Any,
    rule: dict[str, Any],
    instance: Any,
    _schema: Any,
) -> Iterable[jsonschema.ValidationError]:
    """Check an object against the subtype that its `type` names."""
    name = instance.get(rule["propertyName"])
    if name not in rule["mapping"]:
        yield jsonschema.ValidationError(f"unknown type {name}")
        return
    subtype = schemas[rule["mapping"][name].rpartition("/")[2]]
    # The first part of each subtype refers back to the parent.
    for own in [{"required": subtype.get("required", [])}, *subtype["allOf"][1:]]:
        if own != {"required": []}:
            yield from validator.descend(instance, own)


@cache
def _validator(name: str, schema_name: str) -> Any:
    if (found := components(name)) is None:
        return None
    checks = {"discriminator": partial(_discriminator, found["schemas"])}
    schema = {"$ref": f"#/components/schemas/{schema_name}", "components": found}
    return jsonschema.validators.extend(jsonschema.Draft4Validator, checks)(schema)


def schema_errors(name: str, schema_name: str, body: Any) -> list[str]:
    """Return how a body breaks one of a file's schemas."""
    validator = _validator(name, schema_name)
    return [error.message for error in validator.iter_errors(body)] if validator else []
