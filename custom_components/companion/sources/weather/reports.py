"""Reading the agency's reports, in the format in use since May 2026."""

from datetime import UTC, datetime
import re
from typing import Any

from ...runtime.values import frozen
from .codes import RIVER, Product, product_of, river_product

_LIFTED = "解除"
_NOTHING = "00"
_VOID = frozenset({"取消", "訓練", "試験"})
# An area's code is its municipality's and two more digits.
MUNICIPALITY_DIGITS = 5
_LONGEST_NAME = 50


@frozen()
class Report:
    """What the latest report of one type says of one area."""

    type: str
    # Unix time, which orders the reports of a type. The rivers' list has none.
    sent: float
    # Each with the time at which the report was issued.
    products: dict[Product, str]


def read_reports(document: Any, area: str) -> dict[str, Report]:
    """Return, by type, the reports that cover an area."""
    if not isinstance(document, list):
        raise TypeError("the old format, whose data is frozen")
    reports: dict[str, Report] = {}
    for each in sorted(document, key=_sent):
        kind = each["dataTypeCode"]
        items = {
            x["areaCode"]: x.get("kinds")
            for x in each["warning"].get("class20Items", ())
        }
        if area not in items and any(
            x[:MUNICIPALITY_DIGITS] == area[:MUNICIPALITY_DIGITS] for x in items
        ):
            # It has been split, and the reports from before that are no longer kept up.
            reports.clear()
        elif items.get(area) and each.get("infoType") not in _VOID:
            issued = _issued(each)
            products = {product_of(code): issued for code in _in_force(items[area])}
            reports[kind] = Report(kind, _sent(each), products)
    return reports


def _in_force(kinds: list[dict[str, Any]]) -> set[str]:
    # A downgrade carries the new code, with a status such as 警報から注意報.
    codes = (x["code"] for x in kinds if x.get("code") and x.get("status") != _LIFTED)
    return {str(code).zfill(2)[:_LONGEST_NAME] for code in codes} - {_NOTHING}


def _sent(report: dict[str, Any]) -> float:
    written = report.get("controlDatetime") or report["reportDatetime"]
    return datetime.fromisoformat(written).timestamp()


def _issued(report: dict[str, Any]) -> str:
    return datetime.fromisoformat(report["reportDatetime"]).isoformat()


def read_rivers(document: Any, area: str) -> Report:
    """Return an area's part of the national list of floods on large rivers."""
    if not isinstance(document, list):
        raise TypeError("not a list")
    ours = (
        each
        for each in document
        if area in each.get("class20Codes", ())
        and not _VOID & {each.get("infoType"), each.get("status")}
    )
    latest = {each["riverName"]: each for each in sorted(ours, key=_sent)}
    products = {}
    for river, each in latest.items():
        code, name = each["item"]["code"], each["item"]["name"]
        if found := river_product(code, name[:_LONGEST_NAME], river[:_LONGEST_NAME]):
            products[found] = _issued(each)
    return Report(RIVER, 0, products)


def read_bulletins(feed: bytes, office: str) -> set[tuple[str, float]]:
    """Return the type and Unix time of an office's reports in the XML feed."""
    # Each entry's address has both, the time in UTC.
    address = rf"/(\d{{14}})_0_(\w+)_{re.escape(office)}\.xml"
    return {
        (kind, datetime.strptime(at, "%Y%m%d%H%M%S").replace(tzinfo=UTC).timestamp())
        for at, kind in re.findall(address, feed.decode())
    }
