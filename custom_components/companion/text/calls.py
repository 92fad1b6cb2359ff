"""Whether some words are a call for help. One clause that is, makes them one."""

import unicodedata

from .patterns import pattern
from .tokens import fold

_PART = (
    "(?:胸|むね|頭|あたま|お腹|おなか|腹|腰|こし|足|あし|脚|背中|心臓|膝"
    "|ひざ|体|からだ|手|腕)"
)
_PLACE = (
    "(?:お?風呂場?|お?ふろば?|といれ|階段|玄関|台所|廊下|庭|部屋|家|外|道|べっど|椅子|いす"
    "|脱衣所|寝室|居間|りびんぐ|きっちん|洗面所|べらんだ|床)"
)
# What may come before the trouble. Anything else, such as 宿題を, makes it another's.
_LEAD = (
    "(?:あ[あー]*+|うう++|ね[えー]*+|おー?い|ちょっと|すみません|ごめん(?:ね|なさい)?"
    "|お願い(?:します|だから)?|おねがい|早く|はやく|すぐに?|誰か|だれか|今|いま|また|もう"
    "|なんだか|なんか|どうも|少し|すこし|とても|すごく|ひどく|かなり|急に|ずっと|大変だ?|たいへん"
    "|(?:今日|きょう|今朝|朝|昨日|きのう|ゆうべ|さっき)(?:は|から)?|ろぼほん|こんぱにおん"
    "|いいえ|いや|ううん|はい|うん|(?:私|わたし|僕|ぼく|俺|わし)[をはが]?"
    f"|{_PLACE}(?:で|から)|(?:足[をが])?(?:滑|すべ)(?:って|らせて)|つまずいて)"
)
_DID = "(?:た|て(?:しま(?:った|いました|って))?|ちゃ(?:った|いました|って))"
_CANNOT = "(?:ない|ません|なくて|なくな(?:った|りました|っちゃった)|ん|へん)"
_ILL = "(?:い|くて|くな(?:った|りました|ってきた))"
_TROUBLE = (
    "(?:(?:助|たす)けて[ーえぇ]*+(?:くれ|ください|下さい|ちょうだい|ほしい|欲しい)?"
    "|(?:助|たす)けに[来き]て|(?:助け|人|家族|誰か|だれか)を?[呼よ]んで|(?:誰|だれ)か[来き]て"
    "|(?:救急車|きゅうきゅうしゃ|119番?)[をに]?(?:[呼よ]んで|お願い|電話して|かけて)?"
    "|(?:転|ころ)(?:ん(?:だ|で(?:しま(?:った|いました|って))?|じゃ(?:った|いました|って))|びました)"
    f"|(?:倒れ|たおれ|こけ|転倒し|(?:怪我|けが|やけど|骨折)を?し)(?:{_DID}|ました)"
    f"|{_PART}を(?:打|う)(?:っ{_DID}|ちました)|{_PLACE}から[落お]ち(?:{_DID}|ました)"
    f"|(?:{_PART}の)?(?:具合|ぐあい|気分|きぶん|体調|たいちょう|気持ち|きもち)[がも]?{_LEAD}*"
    f"(?:(?:悪|わる){_ILL}|[良よ]くない|おかしい|すぐれない)"
    f"|(?:体|からだ)の調子が?(?:(?:悪|わる){_ILL}|おかしい)"
    f"|(?:(?:{_PART}|息|いき)が?{_LEAD}*)?(?:苦|くる|ぐる)し{_ILL}"
    f"|{_PART}が?{_LEAD}*(?:痛|いた){_ILL}|痛{_ILL}|(?:息|いき)が?でき{_CANNOT}"
    f"|(?:動け|うごけ|立て|歩け|(?:起き|おき|立ち|たち)(?:上が|あが)れ|起きられ){_CANNOT}"
    f"|{_PART}が動か{_CANNOT}|(?:めまい|吐き気)が(?:する|します|して|ひどい)"
    "|しんどい|(?:足|脚|腕|骨|腰)[がを](?:折れた|折った|ひねった|くじいた)|熱が(?:ある|出た)"
    "|血が(?:出て(?:い?る|います)?|出た|止まらない)|(?:大丈夫|だいじょうぶ)(?:じゃ|では)(?:ない|ありません))"
)
_END = (
    "(?:ください|[来き]て|連絡して|知らせて"
    "|よ[おぉ]?|の|ん|だ|です|わ|ー|っ|みたい|かも|から|ので|けど"
    "|どうしよう)"
)
_JAPANESE = pattern(f"{_LEAD}{{0,8}}(?:{_TROUBLE}(?:{_END}|{_LEAD}){{0,6}}){{1,8}}")
# These are a call whatever clause came before. So is 「花子助けて」.
_PLEA = pattern(
    "(?:[ただいるて]|から|ので|誰か|だれか|早く)(?:助|たす)けて(?:ください|くれ|よ|ー)*$"
    "|^[^をの]{1,5}(?:助|たす)けて(?:ください|くれ|よ|ー)*$"
    "|救急車を?(?:呼んで|よんで|お願い)(?:ください|くれ|します|ほしい|よ)*$"
)
_ENGLISH = pattern(
    "(?:(?:please|oh|somebody|someone|hey|no|and) )*(?:(?:help(?: me)?|i need help"
    "|(?:call|get|i need) (?:an ambulance|119|for help|help)"
    "|(?:i|ive|i have) (?:just )?(?:fell|fallen|had a fall)(?: over| down)?"
    "(?: (?:in|on|down) the [a-z]+)?|(?:i )?(?:cant|cannot) (?:get up|move"
    "|breathe|stand)"
    "|(?:i feel|im|i am)(?: feeling)?(?: very| really)? (?:ill|sick|unwell|dizzy"
    "|hurt|not ok)"
    "|i (?:dont|do not) feel (?:well|good)|my chest hurts|i have chest pains?)"
    "(?: please| now| and)* ?)+"
)
# With one of these, a bare "help" asks for a hand.
_TASK = pattern("宿題|しゅくだい|勉強|げーむ|れぽーと|算数|homework")
_HELP = pattern("(?:助|たす)けて|help")
_BREAK = pattern("[、。,.!?…\n]+")
# A topic set off by a comma still belongs to what follows: 「宿題を、助けて」.
_HANGING = pattern("(?<=[をがの])[、, ]+")
# A longer clause is read only by its end.
_LONGEST_CLAUSE = 48


def is_call_for_help(text: str) -> bool:
    """Return whether the speaker says that they are in trouble."""
    folded = fold(unicodedata.normalize("NFKC", text)).replace("’", "").replace("'", "")
    if _TASK.search(folded):
        folded = _HELP.sub("", folded)
    return any(map(_is_call, _BREAK.split(_HANGING.sub("", folded))))


def _is_call(clause: str) -> bool:
    words = "".join(x for x in clause if x.isalnum() or x.isspace()).split()
    joined = "".join(words)
    if _PLEA.search(joined[-_LONGEST_CLAUSE:]):
        return True
    if joined.isascii():
        return len(joined) <= _LONGEST_CLAUSE and bool(
            _ENGLISH.fullmatch(" ".join(words))
        )
    return len(joined) <= _LONGEST_CLAUSE and bool(_JAPANESE.fullmatch(joined))
