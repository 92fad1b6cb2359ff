"""Replies that are only a category's name, or only its days."""

from collections.abc import Sequence

from ....assist.grammar.sentence import Sentence
from ....text.errors import InputError
from ....text.times import DATES
from ....text.tokens import kinds_of
from ..names import matching_names, same_name
from ..rules.tokeniser import normalise, tokenise


def is_rule(text: str) -> bool:
    """Tell whether every word belongs in a rule, even in one that will be refused."""
    try:
        tokenise(normalise(text))
    except InputError as err:
        return err.key != "rule_unknown_word"
    return True


def rule_in(reply: Sentence) -> str | None:
    """Return a reply that gives collection days and nothing else."""
    words = (x for place in range(len(reply.text)) for x in reply.words_at(place))
    has_day = any(kinds_of(word) & DATES for word in words)
    return reply.utterance.raw if has_day and is_rule(reply.utterance.raw) else None


def name_in(reply: Sentence, among: Sequence[str] = ()) -> str | None:
    """Return the category that a reply names, out of some if they are given."""
    said = reply.utterance.raw
    if same := same_name(said, among):
        return same
    tokens = reply.only(0, None, ("KIND", "STUFF", "GARBAGE")) or []
    if not kinds_of(tokens) & {"KIND", "STUFF"}:
        return None
    found = matching_names(said, among) if among else [said]
    return found[0] if len(found) == 1 else None
