"""What is in force in an area, and what new reports change about that."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Self

from ...runtime.values import frozen
from .codes import Grade, Product
from .reports import Report


@frozen()
class InForce:
    """A warning or an advisory that holds. Times are the agency's, in ISO form."""

    product: Product
    # The type of report that carries it, and alone can end it.
    report: str
    since: str
    # When it began or last rose. A downgrade leaves this.
    raised: str
    # The household has heard of it, and so hears what becomes of it.
    told: bool = False

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """Return one that was stored."""
        product = data["product"] | {"grade": Grade(data["product"]["grade"])}
        fields: dict[str, Any] = data | {"product": Product(**product)}
        return cls(**fields)


@frozen()
class Change:
    """One hazard's news. With no `old` it is new, and with no `new` it is lifted."""

    old: Product | None
    new: Product | None

    @property
    def eases(self) -> bool:
        """Return whether it is a downgrade or a lift."""
        return bool(self.old and (not self.new or self.new.grade < self.old.grade))


def merge(
    before: Iterable[InForce], reports: Mapping[str, Report], lowest: Grade
) -> tuple[list[InForce], list[Change]]:
    """Return what holds, gravest first, and the news. A missing report ends nothing."""
    old = {each.product.subject: each for each in before}
    found = [each for each in old.values() if each.report not in reports] + [
        InForce(product, report.type, issued, issued)
        for report in reports.values()
        for product, issued in report.products.items()
    ]
    found.sort(key=lambda each: (-each.product.grade, each.product.code))
    holding: dict[str, InForce] = {}
    changes = []
    for each in found:
        if (subject := each.product.subject) in holding:
            continue
        was, grade = old.pop(subject, None), each.product.grade
        heard = was.product if was and was.told else None
        now = replace(each, told=bool(heard) or grade >= lowest)
        if was and grade <= was.product.grade:
            since = was.since if grade == was.product.grade else now.since
            now = replace(now, since=since, raised=was.raised)
        if now.told and (heard is None or heard.grade != grade):
            changes.append(Change(heard, now.product))
        holding[subject] = now
    changes += [Change(each.product, None) for each in old.values() if each.told]
    return list(holding.values()), changes
