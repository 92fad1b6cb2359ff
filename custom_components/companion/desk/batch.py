"""Which ready items may travel together: in a digest, a bundle, or side by side."""

from collections.abc import Iterator
from itertools import chain, islice, takewhile

from .lineup import Item
from .notice import Kind, Level

# Keeps a bundle within what a channel takes in one request.
LONGEST_IN_BUNDLE = 2000
# A line that expires between two attempts changes its bundle, so it must last.
BUNDLE_SECONDS = 3600


def riders_for(
    lead: Item, rest: Iterator[Item], bundle: int, now: float
) -> Iterator[Item | None]:
    """Yield those that ride with an item, and None for each that is passed over."""
    if lead.delivery.gather_until:
        yield from _digest_riders(rest)
    elif bundle > 1 and _fits_bundle(lead, now):
        fitting = takewhile(lambda x: _fits_bundle(x, now) and _is_loose(x), rest)
        yield from islice(fitting, bundle - 1)


def unrelated_alerts(lead: Item, rest: Iterator[Item]) -> Iterator[Item]:
    """Yield the next items for as long as their order among each other is no matter."""
    subjects: set[str] = set()
    for item in chain([lead], rest):
        notice = item.record.notice
        subject = notice.topic or notice.fingerprint or item.record.id
        alone = notice.kind is Kind.ALERT and not item.delivery.gather_until
        if not alone or subject in subjects:
            return
        subjects.add(subject)
        if item is not lead:
            yield item


def _is_loose(item: Item) -> bool:
    return not item.delivery.sealed and not item.delivery.gather_until


def _fits_bundle(item: Item, now: float) -> bool:
    notice = item.record.notice
    return (
        len(item.delivery.line.text) <= LONGEST_IN_BUNDLE
        and item.delivery.expires - now >= BUNDLE_SECONDS
        and notice.image is None
        # It could be replaced, and a bundle's body must not change between attempts.
        and not notice.supersedes
        and notice.level is not Level.URGENT
    )


def _digest_riders(ready: Iterator[Item]) -> Iterator[Item | None]:
    passed_topics: set[str] = set()
    for item in ready:
        gathered = item.delivery.gather_until and not item.delivery.sealed
        if gathered and item.topic not in passed_topics:
            yield item
        else:
            for passed in (item, *item.riders):
                passed_topics.add(passed.topic)
                yield None
