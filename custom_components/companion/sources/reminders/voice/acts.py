"""The words for what is to be done with a stored reminder, and those around them."""

import re
from typing import NamedTuple

from ....text.patterns import pattern

_TELL = (
    "(?:言|い|ゆ)わ|教え|知らせ|鳴らさ|鳴ら|流さ|(?:声を?)?(?:かけ|掛け)"
    "|(?:りまいんど|通知|お知らせ)?(?:し|せ)"
)
_HELD = (
    "(?:止め|とめ|休んで?|(?:一時)?停止|休止|お?休み|すきっぷ"
    "|おふ)(?:に?し)?(?:て(?:い?[たる]|あ(?:る|った))|中|た)?"
)
_AFTER_A_TIME = (
    "(?:(?<=[時分半日曜末朝昼夜晩方週頃午後前間回0-9])"
    "|(?<=ごろ|あと|ごと|おき|から|らい|だけ|した|って|まで|あす|どに)|(?<=のほう)|(?<=後ろ)"
    "|(?<=[月火水木金土日][火水木金土]))"
)
_AGAIN = (
    "(?:言っ|教え|知らせ|鳴らし|かけ|始め|はじめ|お?願い|頼[むみ]|よろしく|動かし"
    "|(?:鳴る|言う)ようにし)"
)
_SAY = "(?:言っ|教え|知らせ|鳴らし)(?=て)"
# What makes a request of 早く and 遅く.
_THEN = f"(?:なら(?=な|ん|へ)|{_SAY}|(?=し|でき|お願|$))"
# A first look, which spares other sentences the long patterns below.
CUES = (
    "消[しさせす]|止め|とめ|変[えわ更]|ずら|直[しせ]|[早遅休飛結鳴]|戻|再開|復活|削除|解除|停止|中止|延|なし|やめ|きゃんせる|すきっぷ"
    "|[い要][らり]|なくて|ないで|んで[えいも]|そのまま|にな[っり]|ずれ|ない[よのん]|平気|下げ|捨て"
    "|抜[いか]|越し|替|最後|見送|黙|おふ|とば|済|すとっぷ|ぱす|保留|足し|追加|→"
    "|おしまい|終わり|[だけ日時]に[言教]|じゃなく|hold|stop| off|mark|already|instead"
    "|[時分半日曜][にでが]|後にし|また|に限り|おわっ|again|無し|[修訂]正|tick"
    "|に鳴ら|どに言|[火水木金土]にし|done"
    "|[はうら](?:いい|ええ|大丈夫)|前倒"
    "|[っしんいせめ][ただ](?:もん)?[よわねぞでー]*\\W*$|ました|てきた"
    "|cancel|delete|remove|drop|scrap|rid of|ditch|skip|pause|resume|move|push|change"
    "|resched|bump|postpone|delay|need|earlier|later|forward|remind| one\\b"
)


class Words(NamedTuple):
    """One language's. Each group of `acts` is an act, as `by_parts` reads them."""

    acts: re.Pattern[str]
    # A word for the reminder itself, so that the thing it names cannot be meant.
    noun: re.Pattern[str]
    # These change nothing, or are read by the patterns below.
    filler: re.Pattern[str]
    # An act that nobody asks of a light or of a list.
    telling: re.Pattern[str]
    once: re.Pattern[str]
    awhile: re.Pattern[str]
    henceforth: re.Pattern[str]
    # Reasons: it is over for good, or has been done this time.
    over: re.Pattern[str]
    done: re.Pattern[str]
    sooner: re.Pattern[str]
    # A request that hangs on something, or is only weighed.
    iffy: re.Pattern[str]

    def only_keeps(self, clause: str) -> bool:
        """Tell whether a clause only says that something is to stay as it is."""
        return {each.lastgroup for each in self.acts.finditer(clause)} == {"keep"}


JAPANESE = Words(
    acts=pattern(
        "(?P<keep>(?:消さ|[止と]め|やめ|変え|ずらさ|飛ばさ|取り消さ|始め|戻さ|(?:削除|きゃんせる|変更|停止|再開|復活)[はも]?[しせ])"
        "(?:ないで|なくて|んで|んと)|(?:消し|[止と]め|変え)(?:ちゃ|たら|ては)(?:だめ|駄目|あかん|いけ|困)"
        "|(?:消し|[止と]め|やめ|変え|ずらし|(?:削除|きゃんせる|変更|停止)し)て(?:くれなく|もらわなく|(?:ほ|欲)しくな)"
        "|(?:消す|取り消す|変える|ずらす|(?:削除|きゃんせる|変更)(?:する)?)の?[はを]?(?:やめ|なし|中止|待っ)"
        "|(?:消す|[止と]める|やめる|変える|ずらす|飛ばす|(?:削除|きゃんせる|変更)する)な(?=[よや]?$)"
        "|残し(?=て|と)|そのまま(?:に?し|で)?(?![一-龥0-9]))"
        f"|(?P<resume>(?:{_HELD}|止める)の?[はを]?(?:もう)?(?:解除|取り?消し?|やめ|終わり|おしまい|なし|きゃんせる)"
        "|再開|復活|(?:元に|もとに|(?<![時分半日曜]に))(?:戻|もど)[しせ]|おん(?=にし)|有効(?=にし)"
        f"|(?:(?<!あとで)(?<!後で)また|(?:いつも|今まで)(?:通|どお)りに?|前(?:みたい|のよう)に)(?:[一-龥]{{2}}から)?{_AGAIN})"
        "|(?P<news>に(?:な|変わ|かわ|(?:変更|延期|前倒し)にな|早ま|決ま)(?:っ|りまし)(?=た(?!ら(?!し))|ちゃ|て(?![るたまいな]))"
        "|(?<=[分間半日])(?:早|遅)くな(?:っ|りまし)(?=た(?!ら)|ちゃ)"
        "|(?:(?<=[間ち日程付定約])|(?<=[間ち日程付定約][がは]))(?:変わ|かわ|変更にな|ずれ)(?:っ|りまし)?(?=た(?!ら(?!し))|ちゃ|て(?:ね|な|さ)?$)"
        "|(?:に|(?<=[間日分月]))(?:ずれ|[延伸の]び|早まっ|(?:変更|延期)(?:され|になっ))(?:まし)?(?=た(?!ら(?!し))|ちゃ))"
        "|(?P<called_off>(?:中止|きゃんせる|取りやめ|なし|お?休み)(?:に(?:なっ|なりまし)|しまし|し)(?=た(?!い|ら(?!し))|ちゃった)"
        "|(?<![てでくゃれ])な(?=い(?:よ|の|んだ)[ぁ-ん]*$)"
        "|(?<=予[約定])[はが]?(?:なく|無く)(?:なっ|なりまし))"
        f"|(?P<needless>(?:{_TELL})(?:て(?:くれ|もらわ))?(?:なくて|んで|んくて|んかて)も?"
        "(?:いい|ええ|よ[いかご]|よろし|良い|構わ|かまわ|大丈夫|だいじょうぶ|結構|平気|ok|おっけー)"
        f"|(?:{_TELL})(?:ないで|んといて|ないように)|[い要]ら(?:なくなった|ない|ん|へん|ねえ?)|[い要]りません|不要"
        "|必要[はが]?(?:ない|ありません|なくなった)|(?<!っ)(?:なし|無し)(?![てた])|(?<![分間半]は)やめ|取りやめ|中止"
        "|(?:(?<=は)|(?<=もう)|(?<=から))(?:いい|ええ|結構|けっこう|大丈夫|平気|だいじょうぶ)(?=(?:です|だ|や|じゃ|にして)?[よわでぞ]?ね?(?:$|から|[^ぁ-ん])))"
        "|(?P<remove>取り?消[しせす]?|とりけし|消去|消[しせすそ]|(?<![かつ付])けし(?=[てと])|(?:終わり|おわり|おしまい|最後(?=に)|終了|打ち切り)(?=に|で(?!す|し)|$)|削除|きゃんせる|解除|取り下げ|捨て(?=て|ちゃ|と)|(?<=りまいんだー[はを])片[づ付]け|撤回|外[しせ]|はずし|[な無]くし(?=て|と))"
        "|(?P<skip>すきっぷ|[飛と]ば[しせすそ]|ぱす(?![たわぽ])|抜かし|抜い(?=て|と)|見送[っりろ]|抜き(?=で|に))"
        "|(?P<pause>(?:一時)?停止|[止停]め|とめ(?=[てとら])|すとっぷ|おふ(?=に|で|$)|(?<![夏冬春昼盆])お?休(?:み|ませ|止|ん(?=で|ど)|も(?=う))"
        "|おやすみ(?=に|で)|中断|保留|黙っ(?=て|と)|みゅーと|切っ(?=て|と))"
        f"|(?P<shift>(?:早|(?<=[分間半しと])はや)(?:めに?{_SAY}|め|く{_THEN})|前倒し"
        f"|繰り?[上下]げ|(?:遅|おく)ら[せし]|(?:遅|おそ)(?:く|めに){_THEN}"
        "|後ろ倒し|(?<=[分間日])後ろ(?=へ)|[延伸の]ば[しせ])"
        "|(?P<move>変更|(?:持ち|繰り)越し|(?:振り?|付け|切り)替え?|先送り|[変替]え|かえ(?=[てとらた])|ずら[しせすそ]|直[しせ]|なおし|移動|延長|移[しせ]|動か[しせ]|延期|修正|訂正|りすけ"
        "|(?<=に)(?:回|まわ|戻|もど)[しせそす]|(?:せっと|設定|入れ)し?直[しせ])"
        f"|(?P<make>{_AFTER_A_TIME}(?:に(?:し(?=[てとまよ]|たい|ちゃ[っお])|する|でき|なら(?=ない|ん|へん))|に(?=ね?$|お?願|よろしく|頼)|[でが](?=いい|ええ)|で(?=お願|よろしく|頼|ね?$))|(?<=[時分半])[ねな]$)"
        "|(?P<add>足し|追加|加え|増やし|(?<=[時半曜日朝昼夜])に?も(?:(?:鳴る|言う)ようにし|言っ|教え|知らせ|鳴らし|お願い|入れ|欲し|ほし))"
        "|(?P<tell>(?:(?<=[時分半日曜末後朝昼夜晩方ど])に(?:もう[1一][回度])?|(?<=[日曜])|(?:し|経っ|たっ)たら(?:もう[1一][回度])?)(?:言うようにし|言っ|教え|知らせ|鳴らし|声かけ|りまいんどし))"
        "|(?P<tick>(?:済んだ|終わった|やった|買った|飲んだ)ことに|(?:完了|済み)(?:に(?=し)|(?=で|$)))"
        "|(?P<done>(?:[飲の済]ん|振り?込ん)(?=だ|どい|でき|じゃっ)|(?:[飲の済]み|買い|払い|行き|終わり)(?=ました)"
        "|(?:買っ|払っ|行っ|やっ|[終お]わっ|測っ|取っ|持っ|返し|[さ差出]し|済ませ|持たせ|入れ|かけ|あげ|書い|打っ|洗っ|作っ|塗っ|貼っ|[閉締詰]め"
        "|(?:電話|連絡|予約|提出|返却|用意|準備|完了)し)"
        "(?=(?:てき|て来|てまいり|てお[いき]|と[いき]|ちゃ[っい])?(?:まし)?た(?![らいり])|てある)|済み)"
    ),
    noun=pattern(
        "りまいん(?:だー?|どー?)|(?:お?知らせ|(?:声|呼び)[か掛]け)(?![てん]|な[いく])|通知|あなうんす|あらーむ|やつ|の件"
        "|(?<= )の(?:ん|声(?![か掛])|(?=[はをも消止]|って|だけ|取り消|削除|きゃんせる))"
        "|(?:言|い)(?:う|ってくれる)の|鳴る(?:の|時間)"
    ),
    filler=pattern(
        "(?:同じ|おなじ|おんなじ)(?:時[間刻]|曜日|日)(?:のまま)?|時間は(?:同じ|そのまま)|(?:同じ|翌)週(?=の?.曜)|時[間刻]|曜日|日[付にで]ち?|日程|予[約定]|設定|登録"
        "|(?:(?:消す|止める|やめる|取り消す)[んの])?(?:じゃ|では|で|や)なくて?|さん|祝日|残り|ううん|えーっ?と|[2-9二三四五]回分?|の?分(?=だけ|[はをも])|の分|[1一]回分|(?:時[間刻]|日[付にで]ち?|曜日|内容)はそのまま(?:で|にして)?|両方(?:とも)?|どっちも|[2二]つとも|まるっと|まるまる|ひとつ|[1一][つ個件]|もしかして|毎回|(?:言っ|鳴っ|入っ|入れ)て(?:る|いる|ある|くれる)|一時的に?|[1一]回|いっかい|[1一]度|今回|次回?|つぎ|今度から|これから|今後|以後|ずっと"
        "|もう少し|もうちょっと|もっと|少し|しばらく|当分|当面|一旦|いったん|いつもの?|例の|あの|絶対に?|だけ|のみ|全部|ぜんぶ|完全に"
        "|(?:飲|の|買|持|返|さ|差|測|払|行|取|入れ|かけ|す|やる?)(?:[うくすつむる]|って(?:い?く)|たせる|りに行く)"
        f"|{_HELD}|っていう|という|ってやつ|(?:後|うし)ろに?|前に|先に|あとに|後に|私の|わしの|特別に|念のため|代わりに|改めて|自分で"
        "|(?:鳴る|言う|知らせる)ように|の?ほう"
    ),
    telling=pattern(
        "言わ|教え|知らせ|鳴ら|かけ|きゃんせる|取り?消|すきっぷ|[飛と]ば|再開|一時|削除"
    ),
    once=pattern(
        "(?<!に)[1-9一二三四五]回(?!消|削除|取り消)|いっかい|今回|次(?!から|の[日週])|つぎの"
    ),
    awhile=pattern(
        "しばらく|当分|当面|一旦|いったん|一時|少しの間|ちょっとの間|(?:私が)?(?:また|(?:いい|再開)(?:って|と))言うまで"
    ),
    henceforth=pattern(
        "これから|今後|以後|今度から|次から|ずっと|二度と|完全に|毎[日週月]"
    ),
    over=pattern(
        "(?:や|辞)め(?:た|ちゃ|る(?:こと|から|ので)|まし)|治(?:っ|り)|(?:終わ|おわ)(?:っ|り)|卒業|退[会院]|解約|引き落と|自動|枯れ|引っ越|完済"
        "|[な無]くな(?:っ|り)|(?:なくて|んで)も?(?:いい|よく|よい|ええ)|覚え|終わり|おしまい|習慣|自分で|忘れな|飲み[切き]|使わな"
    ),
    done=pattern(
        "(?:た|んだ|てある|済み)(?:から|けん|さかい|ので|んで|し|よ|わ|の|ん?だ|ぞ|で)*$"
    ),
    sooner=pattern("早|はや|前|繰り?上"),
    iffy=pattern(
        "(?<!でき)(?<!かっ)(?<!し)たら(?!し)"
        "|(?<! )なら(?![なん])"
        "|(?<!でき)れば|場合|以外|除[いく]|ほうが(?:いい|ええ)[か?]|べき|かどうか|かも"
    ),
)

ENGLISH = Words(
    acts=pattern(
        r"\b(?:(?P<keep>(?:dont|do not|never) (?:ever )?(?:cancel|delete|remove|stop"
        r"|change|move|touch|drop)|keep|leave)"
        r"|(?P<resume>resume|unpause|restart|reactivate|re ?enable|back on"
        r"|start(?=.* again))"
        r"|(?P<news>(?:(?:has|have) been |was |got |has )(?:moved|changed|rescheduled"
        r"|pushed|postponed)|moved|is now)"
        r"|(?P<called_off>(?:is|was|been|got) (?:cancell?ed|called off))"
        r"|(?P<needless>(?:dont|do not|wont|no longer) (?:need|want|bother|remind|tell)"
        r"|no need|no more|never mind|forget|stop reminding|no(?= ))"
        r"|(?P<remove>cancel|delete|remove|drop|scrap|get rid of|kill|ditch|clear"
        r"|scratch|erase)"
        r"|(?P<skip>skip)|(?P<tick>(?:tick|cross|check)(?=.* off)"
        r"|mark(?=.* (?:done|complete)))"
        r"|(?P<pause>pause|suspend|hold off|on hold|hold|stop"
        r"|(?:turn|switch|shut)(?=.* off)|mute|silence|disable)"
        r"|(?P<move>move|push|change|reschedule|shift|bump|switch|bring|postpone|delay"
        r"|put off|make|pull|do(?=.* instead))"
        r"|(?P<done>paid|bought|got|returned|took|taken|called|rang|did|done|finished))\b"
    ),
    noun=pattern(r"\b(?:remind\w*|one|alert|alarm|notification|nudge|thing)s?\b"),
    filler=pattern(
        r"\b(?:back|forward|up|earlier|later|sooner|off|on|by|from|of|again|just|only"
        r"|once|this time"
        r"|next|same|time|day|appointment|for (?:now|a while|a bit|good)|from now on"
        r"|going forward|permanently"
        r"|you|can|could|would|will|do|lets|let|go ahead|as it is|alone|put|is|its|s"
        r"|now|after all|done|completed?|instead|altogether|though|over|out|that|go)\b"
    ),
    telling=pattern("skip|remind|cancel|resched|resume|unpause|postpone"),
    once=pattern(
        r"\b(?:once|this time|the next(?! (?:\d|two|three|few|week|month)))\b"
    ),
    awhile=pattern(r"\bfor (?:now|a while|a bit|the time being)\b"),
    henceforth=pattern(
        r"from now on|going forward|for good|permanently|any ?more|every"
    ),
    over=pattern(r"\b(?:quit|finished|over|any ?more|no longer|automatic|stopped)\b"),
    done=pattern(r"\b(?:already|\w+ed|took|taken|did|done|paid|bought|got|had)\b"),
    sooner=pattern(r"\b(?:earlier|sooner|forward|up)\b"),
    iffy=pattern(r"\b(?:if|unless|except|should|whether|maybe|why|how)\b"),
)
