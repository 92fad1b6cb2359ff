"""Reads a sentence again with some edits, and keeps only those that matter."""

from collections.abc import Collection, Sequence

from ...text.tokens import fold
from ..by_sound import Guessed, Reread
from ..grammar.doubts import async_name_doubt
from ..grammar.sentence import Request
from .guesses import Edits, edited, overlaps
from .lattice import Edit
from .requests import form_of, texts_in
from .usage import NAMES


class Repaired(Guessed):
    """What a sentence asks for with some edits."""

    def __init__(self, request: Request, text: str, edits: Edits) -> None:
        self.is_hunch = isinstance(request, Guessed)
        bare = request.request if isinstance(request, Guessed) else request
        super().__init__(bare, edited(text, edits))
        self.text, self.edits = text, edits

    def differs_from(self, written: Request, sure: Collection[Edit]) -> bool:
        """Tell whether it has more to it than a doubtful word in a message."""
        if form_of(self) != form_of(written):
            return True
        old = texts_in(written)
        new = {*texts_in(self)}.difference(old)
        names = {fold(each.said) for each in self.edits if each.key in NAMES}
        mended = [fold(each.said) for each in self.edits if each in sure]
        # Without the word that ends it, a message was cut short.
        ends_it = any(
            x.is_known and not self._is_in_free_text(x, [*new]) for x in self.edits
        )
        return any(
            ends_it
            or x in names
            or any(x in y for y in old)
            or any(y in x for y in mended)
            for x in new
        )

    def _is_in_free_text(self, edit: Edit, texts: Sequence[str]) -> bool:
        if edit.key in NAMES and fold(edit.said) in texts:
            return False
        earlier = self.edits[: self.edits.index(edit)]
        start = len(edited(self.text[: edit.start], earlier))
        # One letter is known by its neighbours.
        size = max(len(edit.said), 2)
        firsts = {max(start + len(edit.said) - size, 0), start - (not edit.said)}
        marks = [fold(self.words[x : x + size]) for x in firsts]
        return any(len(x) > 1 and x in each for x in marks for each in texts)

    def sparing(self, sure: Collection[Edit], reread: Reread) -> Repaired:
        """Leave a message as it was heard, but make all the edits that are sure."""
        texts = texts_in(self)
        needed = [
            x for x in self.edits if x in sure or not self._is_in_free_text(x, texts)
        ]
        more = [x for x in sure if not overlaps(x, needed)]
        if (edits := tuple(sorted({*needed, *more}))) == self.edits:
            return self
        spared = read_with(self.text, edits, reread)
        return spared if spared and form_of(spared) == form_of(self) else self


def read_with(text: str, edits: Edits, reread: Reread) -> Repaired | None:
    """Return what a sentence asks for with some edits, if it makes sense so."""
    found = reread(edited(text, edits))
    is_doubt = found and found.ability is async_name_doubt
    # Loose words of a complaint are so many that some slip is bound to make one.
    report = found and found.arguments.get("report")
    is_far_fetched = report and report.is_light and any(x.slips for x in edits)
    is_fit = found and not (is_doubt or is_far_fetched)
    return Repaired(found, text, edits) if found and is_fit else None
