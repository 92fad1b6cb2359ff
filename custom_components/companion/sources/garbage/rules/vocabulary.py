"""The words of the rule grammar, in Japanese and English.

Patterns are matched against folded text: half-width, lower case, hiragana. Where
several match at one place the first wins, so longer words come before their parts.
"""

# The tables read best with one word to a line.
# ruff: noqa: E501
# fmt: off

from collections.abc import Callable
import re
from typing import Any, NamedTuple

from ....text.names import (
    MONTH,
    WEEKDAY,
    WEEKDAYS_EN,
    WEEKDAYS_JA,
    WEEKDAYS_KANA,
    month_number,
    year_number,
)
from ....text.numbers import KANA_DAYS, KANJI, ONES, RANKS, number
from .model import EVEN_MONTHS, LAST, ODD_MONTHS, OnHoliday, YearlySpan
from .symbols import MAY_ADD, NEXT_YEAR, SUBTRACTS, Frequency, Stamp, Year, refusal

FILLER = "FILLER"
REFUSED = "REFUSED"

_ENGLISH_NUMBERS = ONES.split("|")[:8]
_ENGLISH_ORDINALS = RANKS.split("|")[:5]
_PERIODS = {"週": "week", "月": "month", "年": "year"}

_N = f"([0-9]{{1,3}}(?![0-9])|[二三]?十[{KANJI[1:]}]?|[{KANJI[1:]}])"
_COLLECTION = "(?:収集|回収|しゅうしゅう|かいしゅう)"
_WEEKS = "(?:週間?|しゅうかん)"
_ONCE = "に?[1一][回度]"
_EACH = "(?:ごと|毎(?![週月年日])|間隔|周期)"
_HOLIDAY = "(?:国民の)?(?:祝祭日|祝休日|祝・休日|祝日|祭日|しゅくじつ|祝)等?"
_A_DAY_LATE = "(?:(?:a|one|1) day later?|delayed (?:by )?(?:a|one|1) day)"
_HOLIDAY_WEEK = "(?:an? )?(?:(?:public |bank |federal )?holiday weeks?|weeks? with an? (?:public |bank |federal )?holiday)"
_CATEGORY = (
    "(?:(?:可燃|不燃|燃(?:える|えない|やす|やさない|やせる|やせない)|も(?:える|えない|やす|やせる)|資源|粗大|大型|有害|危険|生|普通|一般|家庭)(?:ごみ|物)?"
    "|ぷら(?:すちっく)?(?:ごみ)?|ぺっとぼとる|びん|瓶|缶|古紙|段ぼーる)"
)
_CLOCK = f"(?:{_N}(?:時(?:半|[0-9]+分)?|:[0-9][0-9])|日の出|夜明け|正午)"


class Word(NamedTuple):
    """A spelling, its kind of symbol, and its value or a way to work that out."""

    pattern: str
    kind: str
    value: Callable[[re.Match[str]], Any] | object = None


def _first_number(match: re.Match[str]) -> int:
    return number(match[1])


def _era_year(match: re.Match[str]) -> int:
    return year_number(match[1], match[2])


def _numeric_date(match: re.Match[str]) -> Stamp:
    return Stamp(int(match[1]), int(match[2]), int(match[3]))


def _weeks_of_days(match: re.Match[str]) -> int:
    weeks, rest = divmod(number(match[1]), 7)
    if rest:
        raise refusal("rule_interval", match[0])
    return weeks


def _english_frequency(match: re.Match[str]) -> Frequency:
    times = number(match[2]) if match[2] else 1 + (match[1] == "twice")
    return Frequency(times, match[3])


def _english(pattern: str, kind: str, value: object = None) -> Word:
    return Word(rf"(?:{pattern})(?![a-z])".replace(" ", r"[\s-]+"), kind, value)


_ASIDES = (
    Word(f"^(?:{_CATEGORY}[・、と]?){{1,4}}(?:の{_COLLECTION}日?|の日)?(?:は| ?:| )", FILLER),
    Word(f"(?:雨天|雨の日)(?:でも|も|時も){_COLLECTION}|雨天決行", FILLER),
)

_NUMERIC = (
    Word("([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?![0-9])", "DATE", _numeric_date),
    Word("([0-9]{4})([0-9]{2})([0-9]{2})(?![0-9])", "DATE", _numeric_date),
    Word("(令和|平成|[rh])([0-9]{1,2})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?![0-9])", "DATE", lambda m: Stamp(_era_year(m), int(m[3]), int(m[4]))),
    Word(f"(令和|平成|[rh]) ?(元|{_N}) ?年(度)?", "YEAR", lambda m: Year(_era_year(m), bool(m[4]))),
    Word(f"([0-9]{{4}}(?![0-9])|二〇[{KANJI}]{{2}})(?: ?年(度)?)?", "YEAR", lambda m: Year(number(m[1]), bool(m[2]))),
    Word("[0-9]{4,}", REFUSED, "rule_bad_date"),
    Word(f"(?:当日の?)?(?:早?朝|午前|午後|夜)?の? ?{_CLOCK}(?:[~-]{_CLOCK})?(?:頃|ごろ)?(?:までに?|から(?! ?翌?.曜))?(?: ?[ap]m)?", "TIME"),
    _english(r"(?:(?:by|before|at) )?[0-9]{1,2}(?::[0-9]{2})?\s?[ap]\.?m\.?", "TIME"),
)

_RHYTHM = (
    Word(f"隔週|かくしゅう|[1一]{_WEEKS}(?:おき|置き)", "INTERVAL", 2),
    Word(f"{_N}{_WEEKS}(?:おき|置き)", REFUSED, "rule_interval"),
    Word(f"{_N} ?{_WEEKS}(?:{_EACH}(?:{_ONCE})?|{_ONCE})", "INTERVAL", _first_number),
    Word(f"{_N}日(?:間隔|周期|ごと|{_ONCE})", "INTERVAL", _weeks_of_days),
    _english("every (?:other|second|2nd) week|bi-?weekly|fortnightly|every fortnight|alternat(?:e|ing) weeks", "INTERVAL", 2),
    Word(r"(?:every\s+other|alternate|alternating)(?!\s+(?:month|day))(?![a-z])", "INTERVAL", 2),
    _english(f"every ([0-9]{{1,2}}|{'|'.join(_ENGLISH_NUMBERS)}) weeks?", "INTERVAL", _first_number),
    _english("every (?:third|3rd) week", "INTERVAL", 3),
    _english("every (?:fourth|4th) week", "INTERVAL", 4),
    _english("every ([0-9]{1,3}) days", "INTERVAL", _weeks_of_days),
    Word(f"隔月(?!曜)|[2二][かゖ箇け]月(?:{_ONCE}|{_EACH})", "FREQUENCY", Frequency(6, "months")),
    Word(f"[3三][かゖ箇け]月(?:{_ONCE}|{_EACH})", "FREQUENCY", Frequency(4, "months")),
    Word(f"(?:毎|ひと|[1一][かゖ箇け]?)?([週月年])間?に? ?{_N}[回度](?!目|め)", "FREQUENCY", lambda m: Frequency(number(m[2]), _PERIODS[m[1]])),
    Word(f"{_N}回/([週月年])", "FREQUENCY", lambda m: Frequency(number(m[1]), _PERIODS[m[2]])),
    Word(r"(?<=曜\()月([1-4])(?=\))|(?<=曜日\()月([1-4])(?=\))", "FREQUENCY", lambda m: Frequency(int(m[1] or m[2]), "month")),
    Word("(?<![0-9])週に?([1-7一二三])(?:日(?!曜)|(?![0-9回日]))", "FREQUENCY", lambda m: Frequency(number(m[1]), "week")),
    _english(f"(once|twice|([0-9]|{'|'.join(_ENGLISH_NUMBERS)}) times) (?:a|per|every|each) (week|month|year)", "FREQUENCY", _english_frequency),
    _english("(once|twice)() (week|month|year)ly", "FREQUENCY", _english_frequency),
    Word(f"(?:の|合?計|全)(?![1一]回){_N}回(?![目めの])", "FREQUENCY", lambda m: Frequency(number(m[1]), "any")),
    Word("([偶奇])数[回番]目", "ORDINALS", lambda m: [2, 4] if m[1] == "偶" else [1, 3, 5]),
    _english("first (two|three|four)", "ORDINALS", lambda m: list(range(1, number(m[1]) + 1))),
    _english("day ([0-9]{1,2})(?![0-9])", "MONTH_DAY", _first_number),
    Word("[偶奇]数週", REFUSED, "rule_week_row"),
    _english("(?:even|odd)(?: numbered)? weeks?", REFUSED, "rule_week_row"),
    Word(f"偶数の?月(?!曜)(?:{_ONCE}(?=、?第))?|ぐうすう[づつ]き", "MONTHS", EVEN_MONTHS),
    Word(f"奇数の?月(?!曜)(?:{_ONCE}(?=、?第))?|きすう[づつ]き", "MONTHS", ODD_MONTHS),
    _english("even(?: numbered)? months?", "MONTHS", EVEN_MONTHS),
    _english("odd(?: numbered)? months?", "MONTHS", ODD_MONTHS),
    Word("毎週|まいしゅう|各週", "EVERY_WEEK"),
    _english("(?:every|each) week|weekly", "EVERY_WEEK"),
    Word("毎月(?![曜末])|まいつき|まいげつ|各月|その月|^月(?=の)", "EVERY_MONTH"),
    _english("(?:every|each|the|a) month(?:['’]s)?|monthly", "EVERY_MONTH"),
    Word("毎年|まいとし|まいねん", "EVERY_YEAR"),
    _english("(?:every|each) year|yearly|annually", "EVERY_YEAR"),
    Word("毎日(?!曜)|まいにち(?!よう)", "DAILY"),
    _english("(?:every|each) day|everyday|daily", "DAILY"),
    Word("毎|ごと", "EVERY"),
    _english("every|each", "EVERY"),
)

_HOLIDAYS = (
    Word(f"{_HOLIDAY}(?:はその週の残りも|(?:の|[のが]ある)週は(?:{_HOLIDAY}以降は?)?)[1一]日(?:ずつ)?(?:遅れ(?:る|ます)?|後|順延|繰り?下げ|ずれ(?:る|ます))", "HOLIDAY_MOVED", OnHoliday.REST_OF_WEEK),
    _english(f"{_A_DAY_LATE} (?:(?:in|on|during) {_HOLIDAY_WEEK}|after (?:an? )?(?:public |bank |federal )?holidays?)|(?:(?:in|on|during) )?{_HOLIDAY_WEEK}[,:]? (?:are |is )?{_A_DAY_LATE}", "HOLIDAY_MOVED", OnHoliday.REST_OF_WEEK),
    Word(rf"{_HOLIDAY}(?:(?:[・、,とや]|及び|および)(?:振り?替え?休日|振休|休日|祭日))*(?:\(振り?替え?休日[をも]?含む\))?", "HOLIDAY"),
    Word("振り?替え?休日(?=[をも]?含|も(?:収集|回収))", "HOLIDAY"),
    _english("(?:(?:public|national|bank) )?holidays?", "HOLIDAY"),
    Word("(?:直後の|次の|翌)(?:平日|営業日|開庁日)", "SHIFT", OnHoliday.NEXT_WORKDAY),
    Word("(?:直前の|前の?)(?:平日|営業日|開庁日)", "SHIFT", OnHoliday.PREVIOUS_WORKDAY),
    Word("(?:その)?(?:翌日|次の日|よくじつ)|[1一]日(?:後|遅れ|順延|繰り?下げ)", "SHIFT", OnHoliday.NEXT_DAY),
    Word("(?:その)?(?:前日|前の日|ぜんじつ)|[1一]日(?:前倒し|前|繰り?上げ)", "SHIFT", OnHoliday.PREVIOUS_DAY),
    Word("(?:その)?(?:翌週|次の?週|[1一]週間後)(?:の?同じ?曜日)?", "SHIFT", OnHoliday.NEXT_WEEK),
    Word("(?:その)?(?:前の?週|[1一]週間前)(?:の?同じ?曜日)?", "SHIFT", OnHoliday.PREVIOUS_WEEK),
    _english("(?:next|following) (?:weekday|workday|(?:working|business) day)", "SHIFT", OnHoliday.NEXT_WORKDAY),
    _english("(?:previous|preceding) (?:weekday|workday|(?:working|business) day)", "SHIFT", OnHoliday.PREVIOUS_WORKDAY),
    _english("day (?:after|before) (?:an? |the |each |every )?(?:public |national |bank )?holidays?", REFUSED, "rule_holiday"),
    _english("(?:next|following) day|day after|(?:a|one) day later?", "SHIFT", OnHoliday.NEXT_DAY),
    _english("(?:previous|preceding) day|day before|(?:a|one) day earl(?:y|ier)", "SHIFT", OnHoliday.PREVIOUS_DAY),
    _english("(?:previous|preceding) week", "SHIFT", OnHoliday.PREVIOUS_WEEK),
    _english("(?:next|following) week|(?:a|one) week later", "SHIFT", OnHoliday.NEXT_WEEK),
    Word("(?:正月)?三[がかゖけ箇]日", "NAMED_DAYS", YearlySpan((1, 1), (1, 3))),
    Word("元日|元旦", "NAMED_DAYS", YearlySpan((1, 1), (1, 1))),
    _english("new year['’]?s day", "NAMED_DAYS", YearlySpan((1, 1), (1, 1))),
    Word("大晦日|大みそか|おおみそか", "NAMED_DAYS", YearlySpan((12, 31), (12, 31))),
    _english("new year['’]?s eve", "NAMED_DAYS", YearlySpan((12, 31), (12, 31))),
    _english("christmas(?: day)?", "NAMED_DAYS", YearlySpan((12, 25), (12, 25))),
    Word("(?:年末・?年始|年末|年始|お?正月|お?盆|[春夏秋冬][季期場]?|降雪期|ごーるでんうぃーく|gw)(?:[期の]?間)?", "SEASON"),
    _english("new year(?:['’]?s)?(?: holidays?)?|summer|winter", "SEASON"),
    Word("土日(?=祝)", "WEEKEND_AND", frozenset({5, 6})),
    Word("(?<![0-9])日(?=祝)", "WEEKEND_AND", frozenset({6})),
    Word("平日", "WORKDAYS"),
    _english("weekdays?", "WORKDAYS"),
    _english("weekends?", "WEEKLY", frozenset({5, 6})),
)

_CALENDAR = (
    Word(f"([{WEEKDAYS_JA}]) ?(?:曜|よう)(?: ?日(?!曜|よう|の出)|び)?", "WEEKDAY", lambda m: WEEKDAYS_JA.index(m[1])),
    Word(f"({'|'.join(WEEKDAYS_KANA)})(?:よ[うー]|曜)(?:日(?!曜)|び)?", "WEEKDAY", lambda m: WEEKDAYS_KANA.index(m[1])),
    Word("(げつ|すい|もく|きん|ど(?!おり)|(?<![ぁ-ん一-龥0-9)])か(?!ら))", "WEEKDAY", lambda m: WEEKDAYS_KANA.index(m[1])),
    Word("げっ(?=[かす])", "WEEKDAY", 0),
    _english("mo|tu|th|fr", "WEEKDAY", lambda m: [day[:2] for day in WEEKDAYS_EN].index(m[0])),
    _english(f"{WEEKDAY}s?", "WEEKDAY", lambda m: WEEKDAYS_EN.index(m[0][:3])),
    _english(MONTH, "MONTH", lambda m: month_number(m[0])),
    Word("月末の(?=.曜)|(?:月末の?|[一1]番|いちばん)(?:最後|最終)", "ORDINAL", LAST),
    Word("(?:[一1]番|いちばん)最初|月?の?(?:初め|はじめ|初)の(?=.曜)", "ORDINAL", 1),
    Word("(?<![0-9])月末日?|末日|末|げつまつ|(?:最終|最後の)日(?!曜)", "MONTH_DAY", LAST),
    _english("last day|end of(?: the| each| every)? month|month end", "MONTH_DAY", LAST),
    Word(f"{KANA_DAYS}|はつか", "MONTH_DAY", lambda m: number(m[0])),
    Word("([火水木金土])", "WEEKDAY", lambda m: WEEKDAYS_JA.index(m[1])),
    Word("月|がつ", "TSUKI"),
    Word("日|にち", "NICHI"),
    Word("を[1一]回目と(?:して|する)", "ORIGIN"),
    Word(f"(?:最初|次)(?:の{_COLLECTION}日?)?(?= ?[は:])", "ORIGIN"),
    _english(r"(?:next|first)(?: (?:one|date|collection|pick-?up))?(?: is)?(?: on(?! .{3,6}day)|(?=:))|next(?: (?:one|date|collection|pick-?up))?(?: is)?(?= [0-9]{4})", "ORIGIN"),
    Word(f"最初|さいしょ|初回(?=の?[{WEEKDAYS_JA}])", "ORDINAL", 1),
    Word("最終回?|最後|さいしゅう|さいご", "ORDINAL", LAST),
    Word("(?:だい|第)(いち|に|さん|よん|ご)", "ORDINAL", _first_number),
    Word("(?:だい|第)し", "ORDINAL", 4),
    Word("第|だい", "DAI"),
    Word("[回番度つ][目め]|かいめ|ばんめ", "NTH"),
    _english("([0-9]{1,2})(?:st|nd|rd|th)", "RANK", _first_number),
    _english("|".join(_ENGLISH_ORDINALS), "RANK", lambda m: _ENGLISH_ORDINALS.index(m[0]) + 1),
    _english("last|final", "RANK", LAST),
    Word(_N, "NUMBER", _first_number),
    Word("(いち|さん|よん)", "NUMBER", _first_number),
    Word("週目?|しゅうめ?", REFUSED, "rule_week_row"),
    _english("weeks?", REFUSED, "rule_week_row"),
)

_OPERATORS = (
    Word("(?:それ|上記)以外(?:の月)?|(?:その)?(?:他|ほか)の月|その他|残りの月|(?:通常|普段|ふだん)(?=は)", "OTHER_MONTHS"),
    Word("(?:休み|休止)[がも]?あ[りる]", REFUSED, "rule_unclear"),
    Word(f"(?:休止|休業|除外|お?休みの|{_COLLECTION}(?:しない|[のが]ない))日(?!曜)は?", "WITHOUT"),
    Word(f"(?:{_COLLECTION}日?[はをがも]?)?(?:を?(?:除く|除き(?:ます)?|除いて|除いた|除外|のぞく)|以外|いがい)", "EXCEPT", SUBTRACTS),
    Word(
        f"(?:{_COLLECTION}日?[はをがも]?)?(?:お?(?:休み(?:ます)?|やすみ)|休止|休業|運休|中止|なし|無し|ない|無い|ありません|しません|しない|せず"
        "|していません|行いません|行わない|行っていません|出せません|出せない"
        "|(?:いた|致)しません|やって(?:い?ない|い?ません)|やりません|やらない|してい?ない|来ない|来ません|行っておりません|しておりません|休(?![日み]))",
        "EXCEPT",
    ),
    _english("not announced", "UNANNOUNCED"),
    _english("except(?: for)?|excluding|but not|but|not|other than|unless", "WITHOUT", SUBTRACTS),
    _english("skip(?:ping)?|closed|no (?:collections?|pick-?ups?|service)", "WITHOUT"),
    _english("excluded", "EXCEPT", SUBTRACTS),
    _english("skipped", "EXCEPT"),
    Word("未定|未発表", "UNANNOUNCED"),
    Word("振り?替え?(?!休日)|変更|順延|延期|移動|繰り?[下上]げ|前倒し|ずれ(?:る|ます)|ずらす", "MOVE"),
    _english("(?:move[sd]?|shift(?:s|ed)?|postponed|changed)(?: to)?|instead", "MOVE"),
    Word("→|⇒|->|を(?=[0-9令])", "ARROW"),
    Word("(?:に(?:あ|当)た(?:る|った)|[にと]重な(?:る|った)|の)?(?:場合|とき(?!ん)|時|際)(?:に?は)?|(?:に(?:あ|当)た|[にと]重な|[にと]かぶ|だ)(?:ったら|ると|れば)|なら(?!び)ば?|については|は", "TOPIC"),
    _english("if|when", "IF"),
    Word("のみ|だけ|限定|に限[るり]", "ONLY"),
    _english("only", "ONLY"),
    Word(
        "(?:に|の有無に)?(?:関係なく|関係なし|かかわらず|関わらず)|[をも]?問わず|[をも]?含(?:む|みます|めて?)|でも|も(?!しくは)|を?追加|に加えて?",
        "ALSO",
    ),
    _english("as well as|along with", "AND"),
    _english("also|too|as well", "ALSO"),
    _english("including|even|regardless of", "INCLUDING"),
    Word(f"(?:臨時|特別){_COLLECTION}(?:曜?日(?!曜))?|あり(?:ます)?", "COLLECT", MAY_ADD),
    Word(
        f"(?:通常|平常)(?:どおり|通り)|{_COLLECTION}(?:曜?日(?!曜))?|ok(?![a-z])|実施|行(?:う|います|っています)|やってい?ます",
        "COLLECT",
    ),
    _english("collect(?:ed|ions?)|pick-?ups?|picked up|as usual", "COLLECT"),
    Word("(?:を|が)?(?:起点|基準|起算|開始|初回|次回)日?(?:として|とする|とした)?|すたーと", "ORIGIN"),
    Word("(?:から|[~〜-]) ?翌年?(?=[0-9])", "TO", NEXT_YEAR),
    Word("から(?= ?.曜日?(?:へ|に(?:な|$)))", REFUSED, "rule_unclear"),
    Word("(?:から|より|以降|以後)(?:開始|すたーと)?", "FROM"),
    _english("(?:starting|beginning|starts|begins|commencing)(?: from)?|from|since|as of", "SINCE"),
    _english("between", "BETWEEN"),
    Word("まで|迄", "UNTIL"),
    _english("until|till|ending", "TILL"),
    Word("[~〜‐‑–—―−ー-]+", "TO"),
    _english("to|through|thru", "TO"),
    Word("(?:で|を)?お(?:願|ねが)いします|(?:かな|だっけ|やで|やねん|だよね|[ねよ])$|^(?:えー?っ?と|あの|うち|我が家|わが家)[ーは、]*", FILLER),
    Word("または|又は|もしくは|あるいは|か", REFUSED, "rule_alternative"),
    _english("or(?= (?:on )?(?:the )?(?:next|following|previous|preceding|day) )", "COMMA"),
    _english("or|either", REFUSED, "rule_alternative"),
    Word(
        "になります|となります|となる|になる|です[ねよ]?|だ[ねよ]?|します|して(?:ください|い?ます|いる|おります)?|する|ます|いたします|されます|(?:その)?(?:代わり|かわり)に?|翌(?=.曜)",
        FILLER,
    ),
    Word("及び|および|並びに|ならびに|あと|それから|それと|[とや・·•&+.]", "AND"),
    _english("and|plus", "AND"),
    Word("[、,;。\n]|また|そして", "COMMA"),
    Word("/", "SLASH"),
    Word(r"[(\[【〔<〈《※]|\*(?=[祝年ただ])|ただし|但し|なお", "OPEN"),
    Word(r"[)\]】〕>〉》]", "CLOSE"),
    Word("夜間?(?=に?出)", REFUSED, "rule_unclear"),
    Word("早?朝|午前中?|午後|夜間?|昼間", "TIME"),
    _english("mornings?|afternoons?|evenings?|nights?", "TIME"),
    Word("(?:の?(?:期間|間)中?)|の", "OF"),
    _english("of|in|during", "OF"),
    Word(
        r"[^\S\n]+|[「」『』\"':!●○■□◆◇]|こーす|(?<=[月火水木金土日]\))曜日?|[市町村区]内全域|全域|全地区|ごみの日|ごみ出し|出す|出せます|出して(?:ください|い?る|い?ます)?|出します|通年|年間を通して|いつも|[にをがでへ]|(?<=[月火水木金土日 ])地区$"
        "|(?:各|すべての|全ての)(?=.曜)|(?:ある月は|あれば)(?=第[5五])",
        FILLER,
    ),
    _english(r"on|the|an?|is|are|it(?:['’]s)?|falls?|then|all year(?: round)?|year round|both|all|single", FILLER),
    _english("day", "DAY"),
)

WORDS = (*_ASIDES, *_NUMERIC, *_RHYTHM, *_HOLIDAYS, *_CALENDAR, *_OPERATORS)
