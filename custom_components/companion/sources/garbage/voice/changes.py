"""Adding, changing and removing a category of garbage."""

from collections.abc import Sequence
import re

from ....assist.caller import Caller
from ....assist.dialogue import ask, confirm
from ....assist.grammar.sentence import Request, Sentence
from ....runtime.translate import async_explain
from ....text import spoken
from ....text.errors import InputError
from ....text.language import Phrase
from ..garbage import GARBAGE
from ..names import matching_names, same_name
from .answers import FIRST, NONE_YET, RULE, matching, next_days, rule_line
from .replies import name_in, rule_in
from .undoing import CATEGORIES

_ADDED = Phrase(
    ja="「{name}」を{rule}で登録しました。", en="I added {name}, collected {rule}."
)
_CHANGED = Phrase(
    ja="「{name}」を{rule}に変更しました。", en="{name} is now collected {rule}."
)
_INSTEAD = Phrase(
    ja="「{rule}」だけに変えますか？", en="Shall I change that to only “{rule}”?"
)
_WHICH_KIND = Phrase(ja="どのゴミですか？", en="Which garbage is that?")
_FROM = Phrase(ja="{day}から{rule}", en="{rule} from {day}")
_WHICH_DATE = Phrase(ja="次の収集は何月何日ですか？", en="What is its next date?")
_WHICH_DAYS = Phrase(ja="{name}の収集日はいつですか？", en="When is {name} collected?")
_GARBAGE = Phrase(ja="ゴミ", en="garbage")
_SEVERAL = Phrase(
    ja="「{name}」に当たるものが{count}つあります。{names}です。",
    en="“{name}” matches {count}: {names}.",
)
_WHICH_TO_REMOVE = Phrase(ja="どれを消しますか？", en="Which one shall I remove?")
_REALLY = Phrase(ja="「{name}」の登録を消しますか？", en="Shall I remove {name}?")
_REMOVED = Phrase(ja="「{name}」の登録を消しました。", en="I removed {name}.")
_WAS = Phrase(ja="収集日は{rule}でした。", en="It was collected {rule}.")


def same_category(name: str, usual: str, names: Sequence[str]) -> list[str]:
    """Return the synonyms: 可燃ごみ is 燃えるゴミ, but 缶 is not びん・缶."""
    if same := same_name(name, names):
        return [same]
    return [
        other
        for other in names
        if any(
            matching_names(said, [other], by_part=False)
            and matching_names(other, [said], by_part=False)
            for said in filter(None, (name, usual))
        )
    ]


@CATEGORIES
async def async_set(
    caller: Caller, name: str, rule: str, usual: str = "", *, firm: bool = True
) -> str:
    """Add a category or change its days. What is not `firm` replaces no rule."""
    garbage, language = caller.household[GARBAGE], caller.language
    if not name:
        return _ask_kind(caller, "", (), rule, firm=firm)
    known = same_category(name, usual, [each.name for each in garbage.categories])
    if len(known) > 1:
        return _ask_kind(caller, _several(caller, name, known), known, rule, firm=firm)
    old = garbage.find(known[0]) if known else None
    try:
        if old and not firm:
            # A yes must not be asked for words that make no rule.
            await garbage.async_read_rule(rule)
            said = rule_line(caller, RULE, old), _INSTEAD(language, rule=rule)
            change = Request(async_set, name=old.name, rule=rule)
            return confirm(caller, caller.join(*said), change)
        keeps = None if not old or re.search("祝|holid", rule) else old.rule.on_holiday
        category = await garbage.async_set(old.name if old else name, rule, keeps)
    except InputError as err:
        if not err.key.startswith("rule_"):
            raise
        return await _async_ask_rule(caller, name, rule, err)
    first = [FIRST(language, day=day) for day in next_days(caller, category, 1)]
    return caller.join(
        rule_line(caller, _CHANGED if known else _ADDED, category), *first
    )


async def async_how_to_set(caller: Caller, name: str = "") -> str:
    """Ask which category is to be added or changed, and then for its days."""

    def read_name(reply: Sentence) -> Request | None:
        said = name_in(reply)
        return Request(async_how_to_set, name=said) if said else None

    def read_days(reply: Sentence) -> Request | None:
        rule = rule_in(reply)
        return Request(async_set, name=name, rule=rule) if rule else None

    if not name:
        return ask(caller, _WHICH_KIND(caller.language), read_name)
    return ask(caller, _WHICH_DAYS(caller.language, name=name), read_days)


async def async_set_if_sure(caller: Caller, name: str, rule: str) -> str:
    """Add a category for a model, but replace no rule without a person's yes."""
    return await async_set(caller, name, rule, firm=False)


async def async_remove_if_sure(caller: Caller, name: str) -> str:
    """Remove a category once a person has said yes."""
    if len(found := matching(caller, [name])) > 1:
        return await async_remove(caller, [name])
    question = _REALLY(caller.language, name=found[0].name)
    return confirm(caller, question, Request(async_remove, names=[found[0].name]))


async def _async_ask_rule(
    caller: Caller, name: str, rule: str, error: InputError
) -> str:
    language, needs_date = caller.language, error.key == "rule_needs_anchor"

    def read(reply: Sentence) -> Request | None:
        if (said := rule_in(reply)) is None:
            return None
        if needs_date and reply.only(0, None, ("DATE", "FROM")):
            day = said.removesuffix("から").removeprefix("from ")
            said = _FROM(language, day=day, rule=rule)
        return Request(async_set, name=name, rule=said)

    cause = await async_explain(caller.household.hass, error, language)
    question = (_WHICH_DATE if needs_date else _WHICH_DAYS)(language, name=name)
    return ask(caller, caller.join(cause, question), read)


def _ask_kind(
    caller: Caller, lead: str, among: Sequence[str], rule: str, *, firm: bool
) -> str:
    def read(reply: Sentence) -> Request | None:
        name = name_in(reply, among)
        return Request(async_set, name=name, rule=rule, firm=firm) if name else None

    return ask(caller, caller.join(lead, _WHICH_KIND(caller.language)), read)


def _several(caller: Caller, name: str, names: Sequence[str]) -> str:
    listed = spoken.quoted(names, caller.language)
    return _SEVERAL(caller.language, name=name, count=len(names), names=listed)


@CATEGORIES
async def async_remove(caller: Caller, names: Sequence[str]) -> str:
    """Remove the one category that is named, and say what it was."""
    garbage, language = caller.household[GARBAGE], caller.language
    if not (known := [each.name for each in garbage.categories]):
        return NONE_YET(language)
    if not names:
        found = matching_names("ゴミ", known) if language == "ja" else []
        found = found if len(found) > 1 else known
    else:
        found = [each.name for each in matching(caller, names)]
    if len(found) > 1 or not names:
        asked = spoken.listed(names, language) or _GARBAGE(language)
        return ask(
            caller,
            caller.join(_several(caller, asked, found), _WHICH_TO_REMOVE(language)),
            lambda reply: (
                Request(async_remove, names=[name])
                if (name := name_in(reply, found))
                else None
            ),
        )
    was = rule_line(caller, _WAS, garbage.find(found[0]))
    return caller.join(
        _REMOVED(language, name=await garbage.async_remove(found[0])), was
    )
