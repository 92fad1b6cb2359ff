"""Writing Blockly XML in the dialect that Robrick saves."""

from collections.abc import Sequence
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement, indent, tostring

type Value = Element | str | int


def block(
    kind: str,
    fields: dict[str, str] | None = None,
    mutation: dict[str, str] | None = None,
    **inputs: Value | list[Element],
) -> Element:
    """Return a block. An input is a value, or a list of statements."""
    element = Element("block", type=kind)
    if mutation:
        SubElement(element, "mutation", mutation)
    for name, text in (fields or {}).items():
        field = SubElement(element, "field", name=name)
        field.text = text
        if name == "VAR":
            field.attrib |= {"id": text, "variabletype": ""}
    for name, given in inputs.items():
        if isinstance(given, list):
            SubElement(element, "statement", name=name).append(_chain(given))
        else:
            SubElement(element, "value", name=name).append(_as_block(given))
    return element


def _as_block(value: Value) -> Element:
    if isinstance(value, str):
        return block("text", {"TEXT": value})
    if isinstance(value, int):
        return block("math_number", {"NUM": str(value)})
    return value


def _chain(statements: Sequence[Element]) -> Element:
    for statement, following in pairwise(statements):
        SubElement(statement, "next").append(following)
    return statements[0]


def get(variable: str) -> Element:
    """Return a variable's value."""
    return block("variables_get", {"VAR": variable})


def put(variable: str, value: Value) -> Element:
    """Return the statement that sets a variable."""
    return block("variables_set", {"VAR": variable}, VALUE=value)


def compare(left: Value, operator: str, right: Value) -> Element:
    """Return a comparison by one of Blockly's operators, such as EQ."""
    return block("logic_compare", {"OP": operator}, A=left, B=right)


def when(
    condition: Element, then: list[Element], otherwise: list[Element] | None = None
) -> Element:
    """Return an if statement."""
    if otherwise is None:
        return block("controls_if", IF0=condition, DO0=then)
    return block(
        "controls_if", None, {"else": "1"}, IF0=condition, DO0=then, ELSE=otherwise
    )


def forever(*body: Element) -> Element:
    """Return a loop that only `leave` ends."""
    always = block("logic_boolean", {"BOOL": "TRUE"})
    return block("controls_whileUntil", {"MODE": "WHILE"}, BOOL=always, DO=list(body))


def leave() -> Element:
    """Return the statement that ends the loop around it."""
    return block("controls_flow_statements", {"FLOW": "BREAK"})


def program(start: Element, *statements: Element) -> str:
    """Return the file for a starting block and what follows it."""
    root = Element("xml", xmlns="http://www.w3.org/1999/xhtml")
    variables = SubElement(root, "variables")
    start.attrib |= {"x": "20", "y": "20"}
    root.append(_chain([start, *statements]))
    used = (field.attrib["id"] for field in start.iterfind(".//field[@name='VAR']"))
    for name in dict.fromkeys(used):
        SubElement(variables, "variable", type="", id=name).text = name
    indent(root)
    # An HTML parser, which old Blockly may use, does not close an empty <tag/>.
    return tostring(root, encoding="unicode", short_empty_elements=False)
