"""Where a city lists its files: a web page, or a CKAN catalogue's `package_show`."""

import json
import re
import unicodedata

from ....text.errors import InputError
from .table import decode
from .web_page import read_links


def find_link(listing: bytes, pattern: str) -> str:
    """Return the address of the newest file whose words and address match.

    The pattern's group, if it has one, is what grows with each edition.
    """
    text = decode(listing).lstrip("\ufeff \r\n")
    links = _resources(text) if text.startswith("{") else read_links(text)
    found = [
        (match.groups(), address)
        for words, address in links
        if (
            match := re.search(
                pattern, unicodedata.normalize("NFKC", f"{words.strip()} {address}")
            )
        )
    ]
    if not found:
        raise InputError("import_page_changed")
    return max(found, key=lambda each: each[0])[1]


def _resources(text: str) -> list[tuple[str, str]]:
    try:
        resources = json.loads(text)["result"]["resources"]
        return [(str(each.get("name")), str(each["url"])) for each in resources]
    except (
        AttributeError,
        LookupError,
        RecursionError,
        TypeError,
        ValueError,
    ) as error:
        raise InputError("import_page_changed") from error
