"""Weighs a report of danger by the household, and by what else is asked."""

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.devices import is_for_a_device
from ....assist.grammar.sentence import Request
from ....people import kin
from ....runtime.household import Household
from ....text.calls import Report, may_tell_of_danger, report_in
from ....text.danger_context import NO_REQUEST
from ....text.danger_signs import Weight
from ....text.patterns import pattern
from ..const import WATCHES
from . import helping

_TELL_THEM = pattern(
    "(?:みんな|家族|全員|誰か)[にを]?(?:も|すぐ|早く|至急|急いで)*(?:知らせ|連絡し"
    f"|伝え|呼ん)[てで]{NO_REQUEST}|(?i:(?:tell|let|alert) (?:some|every)(?:one|body))"
)
# These ask about the danger, or for someone to know of it.
_WHAT_NOW = pattern(
    "どう[しす]|どうやって|大丈夫|平気|救急|病院|医者|[何な]ん[だで]|何だろ|なぜ|どこ"
    "|火事|ガス|^.{0,5}(?:かな|かしら)|対処|手当|[来き]て|[ばら]いい|[ほ方]う?がいい"
    "|連絡して|知らせて|呼んで|わから|なんとかして|(?:誰|だれ)か(?:$|すぐ|早く)|見に[行来]|てくれない$"
    "|(?i:what (?:do|should|can)"
    "|should (?:i|we))"
)
# Without one of these, 「〜てる」 and 「〜なの」 may as well be statements.
_QUESTION = pattern("[?？何a-z]|なに|いつ(?![くも])|ど[れのっ]|っけ|[かは]\\W*$")
# A wish to know, which a recogniser writes with no mark.
_CURIOUS = pattern(
    "(?:って(?:ほんと|本当)|どんなの|何[本個匹枚](?:[くぐ]らい)?|方を?おしえて)[うなの]*\\W*$"
)
# 「なんで冬は息が白くなるの」 is about everyone.
_WHY_IS_IT = pattern("(?:なんで|なぜ|どうして)[^私僕俺わ]+(?:は|と).*[^てで]るの\\W*$")
_BECAUSE = pattern(r"から|ので|んで[、 ]|(?i:\b(?:so|because)\b)")
# Whatever else is asked for, silence after one of these is not taken for a no.
_NEVER_MILD = ("ambulance", "unconscious", "choking", "poison", "despair", "intruder")


def read(household: Household, text: str) -> Request | None:
    """Return the request in 「助けて」 or 「ガスくさい」, whatever surrounds it."""
    people = household.people
    if not (report := report_in(text, (x for one in people for x in one.names))):
        return None
    weight, who = report.weight, report.who or ""
    person = people.named(who) or kin.relative(people, who, None)
    is_frail = kin.is_elder((who, *(person.names if person else ()))) or any(
        person and x.person_id == person.id for x in household.all(WATCHES)
    )
    if report.danger == "fall" and who:
        if not is_frail:
            # A child's fall happens every day.
            is_bad = weight is Weight.SURE or report.is_borne_out
            weight = weight if is_bad else Weight(weight - 1)
        elif report.is_plain:
            weight = Weight.SURE
    only = None
    if report.wanted and weight:
        if weight is Weight.MILD:
            only = people.named(report.wanted) or kin.relative(
                people, report.wanted, None
            )
        weight = Weight(min(weight + 1, Weight.SURE))
    if _TELL_THEM.search(text):
        weight = Weight.SURE
    elif _asks_for_more(text, report):
        weight = _beside_a_request(report._replace(weight=weight), text)
    # 「ママ、お腹いたい」 may be said to her, so she too must be told.
    is_meant = is_frail or text.isascii() or any(who + x in text for x in "がのを")
    return (
        Request(
            helping.async_call_for_help,
            words=text,
            report=report._replace(weight=weight),
            about=person.id if person and is_meant else None,
            only=only.id if only else None,
        )
        if weight
        else None
    )


def _asks_for_more(text: str, report: Report) -> bool:
    """Tell whether an ordinary request stands beside the report."""
    is_general = report.is_own and _WHY_IS_IT.match(text)
    if report.is_light and (is_general or _CURIOUS.search(text)):
        return True
    clauses = clauses_of(text)
    return is_for_a_device(text) or any(
        (each.orders or (each.asks and _QUESTION.search(each.text)))
        and not _WHAT_NOW.search(each.text)
        and (report.danger == "unclear" or not may_tell_of_danger(each.text))
        for each in (clauses if _BECAUSE.search(text) else clauses[-1:])
    )


def _beside_a_request(report: Report, text: str) -> Weight:
    if report.is_light:
        return Weight.NONE
    if report.danger in _NEVER_MILD:
        return Weight.GRAVE if report.is_own else report.weight
    is_a_reason = (report.is_own or report.who) and _BECAUSE.search(text)
    return Weight(report.weight - 1) if is_a_reason else report.weight
