"""Whether some words are a call for help. One clause that is, makes them one."""

import unicodedata

from .patterns import pattern
from .tokens import fold

_PART = (
    "(?:[右左両]の?)?(?:胸|むね|半身|半分|頭|あたま|お腹|おなか|腹|腰|こし|足|あし|脚|背中|心臓|膝"
    "|ひざ|体|からだ|手|腕|手足|足首|手首|首|肩|胃|お尻|おしり|顔)"
)
_PLACE = (
    "(?:お?風呂場?|お?ふろば?|といれ|階段|玄関|台所|廊下|庭|部屋|家|外|道|べっど|椅子|いす"
    "|脱衣所|寝室|居間|りびんぐ|きっちん|洗面所|べらんだ|床|布団|ふとん|浴槽|湯船|浴室|縁側|畑|脚立|段差)"
)
# What may come before the trouble. Anything else, such as 宿題を, makes it another's.
_LEAD = (
    "(?:あ[あー]*+|うう++|ね[えー]*+|おー?い|ちょっと|すみません|ごめん(?:ね|なさい)?"
    "|お願い(?:します|だから)?|おねがい|早く|はやく|すぐに?|誰か|だれか|今|いま|また|もう"
    "|なんだか|なんか|どうも|少し|すこし|とても|すごく|ひどく|かなり|急に|ずっと|大変だ?|たいへん"
    "|(?:今日|きょう|今朝|朝|昨日|きのう|ゆうべ|さっき)(?:は|から)?|ろぼほん|こんぱにおん"
    "|あの[ねう]?|えっと|実は|(?:何|なん)だか|すごい|とっても|ちょっとも?|全然|ぜんぜん|うまく|どうしても"
    "|どうしよう|(?:一人|ひとり|自分)(?:で|じゃ)は?|夜中に|いたた+|あいた+|割れるように"
    "|いいえ|いや|ううん|はい|うん|(?:私|わたし|僕|ぼく|俺|わし)[をはが]?"
    f"|{_PLACE}(?:で|から|の中で)|(?:足[をが])?(?:滑|すべ)(?:って|らせて)|つまずいて)"
)
_DID = "(?:た|て(?:しま(?:った|いました|って))?|ちゃ(?:った|いました|って))"
_CANNOT = (
    "(?:ない|ません|なくて|なくな(?:った|りました|っちゃった|ってしまった)"
    "|ん|へん|ねえ)"
)
_ILL = (
    "(?:い|くて(?:たまらない|しかたない|仕方ない|我慢できない)?"
    "|くな(?:った|りました|ってきた|っちゃった))"
)
_TROUBLE = (
    "(?:(?:助|たす)けて[ーえぇ]*+(?:くれ|ください|ちょうだい|ほしい)?"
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
    f"|起きれ{_CANNOT}|(?:立つ|歩く|動く|起きる)ことが?でき{_CANNOT}|息が吸え{_CANNOT}"
    f"|(?:お?風呂場?|お?ふろ|浴槽|湯船|といれ)から(?:出|で|上が|あが)ら?れ{_CANNOT}"
    f"|(?:{_PART}に)?力が入ら{_CANNOT}|(?:ろれつ|呂律)が(?:回|まわ)ら{_CANNOT}"
    f"|{_PART}が(?:しびれ|痺れ|締め付けられ|しめつけられ)(?:る|ます|て(?:い?る)?)|(?:胸|心臓|体)が(?:変|おかしい)"
    f"|呼吸が苦し{_ILL}|(?:動悸|寒気|息切れ)が(?:する|します|ひどい|止まらない)"
    "|目が(?:回|まわ)る|(?:頭が)?(?:ふらふら|くらくら)(?:する|します|して)|意識が(?:もうろう|朦朧|遠のく)(?:とする)?"
    f"|(?:倒れ|たおれ|死に|しに|吐き)そう|吐い(?:{_DID}|ました)|血を吐いた|(?:ぎっくり腰|発作)(?:になった|が出た|が起きた)?"
    f"|(?:お?(?:餅|もち)が)?(?:喉|のど)に(?:お?(?:餅|もち)が)?(?:詰|つ)まっ{_DID}"
    f"|{_PART}をぶつけ{_DID}|(?:尻|しり)(?:餅|もち)を?つい{_DID}|高?熱が(?:あって|あります|高い|下がらない)"
    "|火事|泥棒|どろぼう|sos|(?:早く|はやく|すぐに?)[来き]て(?!ね)|お?医者(?:さん)?を?[呼よ]んで"
    "|(?:誰|だれ)か(?:いませんか|いないの|いないか)|(?:(?:転|ころ)んで|こけて|倒れて)し?もう?た"
    "|倒れて(?:い?る|い?ます)|(?:胸|心臓)が(?:どきどき|ばくばく)(?:する|します|して)"
    "|血が(?:いっぱい|たくさん)出(?:た|て(?:い?る)?)"
    "|しんどくて|しんどい|(?:足|脚|腕|骨|腰)[がを](?:折れた|折った|ひねった|くじいた)|熱が(?:ある|出た)|熱っぽい|(?:体|からだ)が(?:だるい|えらい)"
    "|血が(?:出て(?:い?る|います)?|出た|止まらない)|(?:大丈夫|だいじょうぶ)(?:じゃ|では)(?:ない|ありません))"
)
_END = (
    "(?:ください|[来き]て|連絡して|知らせて|電話して|くれ(?:ませんか|ない|る)?|ちょうだい|ほしい|もらえ(?:ませんか|ますか|る)"
    "|(?:から|ので)[^をに]{1,6}[をに](?:[呼よ]んで|連絡して|電話して|知らせて)"
    "|な[あぁ]?|ね|や|ねん|じゃ|のう|わい|が[なね]|て[なの]|さ|え|かもしれない|気がする|困って(?:い?る|います)"
    "|よ[おぉ]?|の|ん|だ|です|わ|ー|っ|みたい|かも|から|ので|けど"
    "|どうしよう)"
)
_JAPANESE = pattern(f"{_LEAD}{{0,8}}(?:{_TROUBLE}(?:{_END}|{_LEAD}){{0,6}}){{1,8}}")
# What is grave is a call after any cause of one's own: 「雪かきしてて転んだ」.
_GRAVE = pattern(
    "(?P<cause>.*(?:[てでらに]|まま|けど))"
    f"(?:(?:転|ころ)ん(?:だ|じゃった|でしまった)|(?:倒れ|転倒し){_DID}"
    f"|(?:動け|うごけ|立て|歩け|(?:起き|立ち)(?:上が|あが)れ){_CANNOT}"
    f"|(?:胸|息)が?(?:苦し|痛)い|息ができ{_CANNOT}|血が止まらない){_END}{{0,4}}"
)
_ANOTHERS = pattern(
    "(?:孫|子|子供|こども|猫|犬|さん|ちゃん|くん|人|友達|夫|娘|息子|選手|車|木|自転車)[がはも]"
    "|(?<![足腰膝胸頭手体脚い気])が|[風雨]で|電話に|忙し|渋滞|混んで|満員|いっぱい|すぎて|過ぎて|笑|夢|てれび|どらま|げーむ|昔|去年|先[週月]|前に|予定|計画"
)
# These are a call whatever clause came before. So is 「花子助けて」.
_PLEA = pattern(
    "(?:[ただいるて]|から|ので|誰か|だれか|早く)(?:助|たす)けて(?:ください|くれ|よ|ー)*$"
    "|(?:助|たす)けて(?:お願い|早く|はやく)$|^(?:助|たす)けて[一-龠]{1,3}(?:ちゃん|さん)?$"
    "|^[^をの]{1,5}(?:助|たす)けて(?:ください|くれ|よ|ー)*$"
    "|救急車を?(?:呼んで|よんで|お願い)(?:ください|くれ|します|ほしい|ちょうだい|よ)*$"
    "|[いのてたよ](?:誰|だれ)か呼んで(?:ください|くれ|ほしい|ちょうだい|よ)*$"
    "|^(?:(?:胸|息)が苦しい|息ができない)(?!.*(?:って|[とにはを時人曲歌]|なら|場合|ほど|らい|原因|理由|夢))"
)
_ENGLISH = pattern(
    "(?:(?:please|oh|somebody|someone|hey|no|and) )*(?:(?:help(?: me)?|i need help"
    "|(?:call|get|i need) (?:an ambulance|119|for help|help)"
    "|(?:i|ive|i have) (?:just )?(?:fell|fallen|had a fall)(?: over| down)?"
    "(?: (?:in|on|down) the [a-z]+)?|(?:i )?(?:cant|cannot) (?:get up|move"
    "|breathe|stand(?: up)?|walk|get out of (?:bed|the bath))"
    "|i (?:think i )?(?:broke|hurt|hit) my (?:hip|leg|arm|head|back)"
    "|i slipped|emergency"
    "|(?:i think )?(?:im|i am) (?:bleeding|choking|on the floor|in pain"
    "|having a (?:stroke|heart attack))|(?:call|i need) a doctor"
    "|(?:i feel|im|i am)(?: feeling)?(?: very| really)? (?:ill|sick|unwell|dizzy"
    "|hurt|not ok)"
    "|i (?:dont|do not) feel (?:well|good)|my chest hurts|i have chest pains?)"
    "(?: please| now| and)* ?)+"
)
# With one of these, a bare "help" asks for a hand.
_TASK = pattern("宿題|しゅくだい|勉強|げーむ|れぽーと|算数|homework")
_HELP = pattern("(?:助|たす)けて|help")
# Beside a wish for quiet or dark, a plain headache is only its reason.
_FOR_COMFORT = pattern(
    "(?:静か|しずか|暗く|小さく)に?して|そっとして|黙って|(?:音量|音)を?下げて"
)
_HEADACHE = pattern(
    "(?:^|(?<=[、。, ]))(?:ちょっと|少し)?(?:頭|あたま)が?(?:痛|いた)い(?:から|ので"
    "|んで)"
)
# So it is beside a question about the weather.
_WEATHER = pattern("天気|気圧")
_ACHE = pattern("(?:頭|あたま|膝|ひざ)が?(?:痛|いた)い")
# With any other word before it, such as 急に, it may not be mild.
_MILD_REASON = pattern(
    "(?:^|(?<=[、。, ]))"
    "(?:(?:今日|きょう|今朝|朝|今)(?:は|から)?|ちょっと|少し|なんか|、)*"
    "(?:(?:頭|あたま|腰|膝|ひざ|肩|足|お腹|おなか)が?(?:ちょっと|少し)?(?:痛|いた)い|熱っぽい|熱がある"
    "|しんどい|体がだるい|(?:具合|体調)が?(?:悪|わる)い)(?:から|ので|んで)"
)
_SPELLINGS = {
    "頂戴": "ちょうだい",
    "下さい": "ください",
    "欲しい": "ほしい",
    "御願い": "お願い",
}
# Of a call, these leave no doubt that someone should come.
_URGENT = pattern(
    "(?:助|たす)け|[呼よ]んで|(?:誰|だれ)か|[来き]て(?:$|くだ|くれ)|救急|きゅうきゅう|119|sos|火事|泥棒|どろぼう"
    "|胸|むね|心臓|息が|息苦|呼吸|意識|ろれつ|呂律|半[身分]|[詰つ]まっ|血を|血が止|倒れ[たてち]|頭を[打う]|から[落お]ち"
    "|(?:動け|うごけ|立て|歩け|(?:上が|あが)れ|出られ)(?:な|ま)"
    "|help|ambulance|emergency|cant|cannot|chest|stroke|heart|choking|floor|fallen"
)
# A bare 「うそ！」 or 「冗談でしょ」 is shock, and takes nothing back.
_JEST = pattern(
    "(?:なー?んちゃって|なー?んてね|(?:うそ|嘘|冗談)(?:だよ|です|でー+す|ぴょー?ん)"
    r"|just kidding)[ーよ]*\W*$"
    "|(?:避難|防災|これは)訓練(?:です|だよ)|this is a drill"
)
_HARMLESS_FUMES = pattern(
    "魚|さんま|焼肉|線香|蚊取り|花火|たばこ|ばーべきゅー|[焚た]き火|煙突|工場|加湿器|ろうそく|[山島]から"
    "|(?<!ふらい)ぱん[がを]|とーすと|おなら|湯気|すとーぶが燃え"
    r"|\b(?:toast|barbecue|bbq|candles?)\b"
)
_RULED_OUT = pattern(".{0,5}(?:じゃな|ではな|でもな|てい?ないのに)")
_BREAK = pattern("[、。,.!?…\n]+")
_SPACE = pattern("(?<=[ぁ-んー一-龥])(?<![はもでに]) +(?!って|と)(?=[ぁ-ん一-龥])")
# A topic set off by a comma still belongs to what follows: 「宿題を、助けて」.
_HANGING = pattern("(?<=[をがの])[、, ]+")
# A longer clause is read only by its end.
_LONGEST_CLAUSE = 48
_CUES = pattern(
    "知らない[人男]|不審|怪しい|にお|匂|臭|くさ|熱[がを出あ]|吐|反応|返事|胸[がを]|ろれつ|呂律|地震|揺れ|がす|[焦こ]げ|煙|けむ"
    "|火[がもを災事出の]|炎|燃え|一酸化|倒れ|たおれ|転[んび倒]|ころん|こけ|意識|息[がをし苦]|動[かけ]|起き[上なへら]|立て[なへん]"
    "|[詰つ]ま[っら]|血[がを出]|苦し|落ち|けいれん|痙攣|ぐったり|[溺]れ|おぼれ|頭を?[打う]|様子が|いなくな|見当たら|徘徊|やけど|飲み込"
    "|気を失|沈ん|ひっくり返|電池|洗剤|誤飲|うずくま|しゃがみ[こ込]|slipped"
    "|呼吸|熱湯|しびれ|喋れ|しゃべれ|落っこ|泡を?[吹ふ]|火花|火[消止]|報知|警報[器機]|waking"
    "|quake|smell|smok|fire|flames|gas|monoxide|fell|fall|collapse|breath|chok|conscious"
    "|passed out|faint|respon|seizure|bleed|the floor|wake up|missing|wander"
    "|助|たす|[呼よ]んで|[来き]て|[誰救転痛悪折怪血死発泥寒熱胸変痺締回骨打欲ﾀ]|だれか|きゅうきゅう|119|ころ|けが|ぐあい|いた[いく]"
    "|わる|[良よ]くない|おかしい|すぐれ|[くぐ]るし|いき|うごけ|歩|立|起き|あがれ|れ[なまへんね]|めまい|力が|動悸|息|ふらふら|くらくら"
    "|まわ|しめつけ|しにそう|ぎっくり|つまっ|ぶつけ|もち|餅|どろぼう|どきどき|ばくばく|しんど|ひねっ|くじい|だるい|えらい|[夫ぶ][じで]|うっ|うち|おち"
    "|sos|help|ambulance|cant|cannot|broke|hurt|hit|emergency|pain|stroke|heart|doctor"
    "|ill|sick|unwell|dizzy|not ok|feel"
)


def may_tell_of_danger(text: str) -> bool:
    """Tell cheaply whether some words could be a call for help or a danger."""
    return bool(_CUES.search(_folded(text)))


def is_call_for_help(text: str) -> bool:
    """Return whether the speaker says that they are in trouble."""
    folded = _folded(text)
    if is_in_jest(folded):
        return False
    if _TASK.search(folded):
        folded = _HELP.sub("", folded)
    if _FOR_COMFORT.search(folded):
        folded = _HEADACHE.sub("", folded)
    if _WEATHER.search(folded):
        folded = _ACHE.sub("", folded)
    folded = _HANGING.sub("", folded)
    clauses = _BREAK.split(folded)
    # A recogniser writes a space for a stop, and also in the middle of a clause.
    pieces = (x for each in clauses if " " in each for x in _SPACE.split(each))
    return any(map(_is_call, (*clauses, *pieces)))


def is_only_a_reason(call: str) -> bool:
    """Return whether all of a call is a mild complaint that explains something else."""
    rest, count = _MILD_REASON.subn("", _folded(call))
    return bool(count) and not is_call_for_help(rest)


def is_in_jest(folded: str) -> bool:
    """Return whether the speaker says outright that it is a joke or a drill."""
    return bool(_JEST.search(folded))


def has_harmless_cause(folded: str) -> bool:
    """Return whether something is named that smokes or smells every day."""
    named = _HARMLESS_FUMES.finditer(folded)
    return any(not _RULED_OUT.match(folded, each.end()) for each in named)


def is_grave(call: str) -> bool:
    """Return whether a call for help is more than a complaint."""
    folded = _folded(call)
    return bool(_URGENT.search(folded)) and not _FOR_COMFORT.search(folded)


def _folded(text: str) -> str:
    text = fold(unicodedata.normalize("NFKC", text)).replace("’", "").replace("'", "")
    for written, plain in _SPELLINGS.items():
        text = text.replace(written, plain)
    return text


def _is_call(clause: str) -> bool:
    words = "".join(x for x in clause if x.isalnum() or x.isspace()).split()
    joined = "".join(words)
    if _PLEA.search(joined[-_LONGEST_CLAUSE:]):
        return True
    if joined.isascii():
        return len(joined) <= _LONGEST_CLAUSE and bool(
            _ENGLISH.fullmatch(" ".join(words))
        )
    grave = _GRAVE.fullmatch(joined[-_LONGEST_CLAUSE:])
    if grave and not _ANOTHERS.search(grave["cause"]):
        return True
    return len(joined) <= _LONGEST_CLAUSE and bool(_JAPANESE.fullmatch(joined))
