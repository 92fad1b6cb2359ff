"""The words around a sign of danger that make it plain, doubtful or harmless."""

import re
from typing import NamedTuple

from .patterns import pattern


class Context(NamedTuple):
    """One language's patterns. In the text, # stands for a sign and _ for no matter."""

    person: str
    # Idioms and compounds that only look like a sign.
    set_phrase: re.Pattern[str]
    # What is said of one part, such as when it was, does not hold for the next.
    new_part: re.Pattern[str]
    # Cries, adverbs, places and parts of the body, which change nothing.
    filler: re.Pattern[str]
    # What may stand before and after a sign that is beyond doubt.
    leads_in: re.Pattern[str]
    ending: re.Pattern[str]
    # What follows a name that is not the subject.
    not_subject: re.Pattern[str]
    # What follows the name of someone who is to be fetched.
    summons: re.Pattern[str]
    # Some other subject, anywhere before the sign or right before it.
    thing: re.Pattern[str]
    right_before: re.Pattern[str]
    pet: re.Pattern[str]
    indoors: re.Pattern[str]
    # Each pair is what comes before a sign, and what comes after one.
    denies: re.Pattern[str]
    denied: re.Pattern[str]
    supposes: re.Pattern[str]
    unreal: re.Pattern[str]
    asks: re.Pattern[str]
    asked: re.Pattern[str]
    habit: re.Pattern[str]
    quoted: re.Pattern[str]
    # Fiction and the past, unless they only say where, since when or during what.
    tale: re.Pattern[str]
    circumstance: re.Pattern[str]
    # With one of these, "help" asks for a hand.
    task: re.Pattern[str]
    excuse: re.Pattern[str]
    hedge: re.Pattern[str]
    over: re.Pattern[str]
    severe: re.Pattern[str]


# A bare 「うそ！」 or 「冗談でしょ」 is shock, and takes nothing back.
JEST = pattern(
    "(?:なー?んちゃって|なー?んてね|(?:うそ|嘘|冗談)(?:だよ|です|でー+す|ぴょー?ん)"
    r"|just kidding)[ーよ]*\W*$|(?:避難|防災|これは)訓練(?:です|だよ)|this is a drill"
)
FUMES = pattern(
    "^(?!.*(?:炎|消えな|消せな|広が|移|倒れ|布団|畳|かーてん|服|髪|天井|障子|くすぶ))"
    ".*(?:魚|さんま|焼肉|線香|蚊取り|花火|たばこ|煙草|ばーべきゅー|[焚た]き火|煙突|工場|加湿器|ろうそく|[山島]から"
    "|(?<!ふらい)ぱん[がを]|とーすと|湯気|すとーぶが燃え"
    r"|薪|炭火|暖炉|野焼き|焦げくさいから換気|\b(?:toast|barbecue|bbq|candles?"
    r"|fireplace)\b)"
    "(?!.{0,5}(?:じゃな|ではな|でもな|てい?ないのに))"
)
# Only these make light of a pain in the chest, or of a lack of breath.
FEELING = pattern(
    "笑|わら|感動|恋|かわい|可愛|尊|恥ず|はずかし|嬉し|うれし|楽し|面白|おもしろ|切な"
    "|思うと|泣け|laugh|funny|cute"
)
# No everyday cause makes these harmless.
NO_EXCUSE = ("unconscious", "choking", "bleeding", "poison", "burn", "fall")
# This is no mother: 「倒れたまま」.
AS_IT_IS = pattern("(?<=[ただいるの])まま(?!が)")
# Whoever is named after one of these is not wanted now.
LATER = pattern(r"(?:時(?:半|\d+分)?|[分間]後|あと|後|あした|明日|夕方)[にで]?、?$")
# With this, 「知らせて」 asks for nothing.
NO_REQUEST = (
    "(?!あ[るり]|[おと]いた|い?(?:る|た|な[いく])|も(?!ら)|ほし(?:くな|いわけ))"
)
BARE = pattern("[#_ 、。?ーぁ-ん]*")

_NEVER = pattern("(?!)")
_PAST = (
    "昨日|きのう|おととい|一昨[日年]|去年|昨年|先[週月日]|この[前間]|こないだ"
    "|[日年月]前|週間前|昔|以前|前に[もは]?(?=[^、]{0,3}こと)"
)
_SHOW = (
    "てれび|どらま|映画|にゅーす|げーむ|漫画|まんが|動画|あにめ|絵本|小説|ゆーちゅーぶ"
    "|youtube|らじお|新聞"
)

JAPANESE = Context(
    person="お?(?:じい|ばあ|爺|婆|父|母|とう|かあ|兄|姉|にい|ねえ|義[父母]|じ"
    "|ば)(?:さん|ちゃん|さま)|じい?じ|ばあ?ば|ぱぱ|まま"
    "|にいに|ねえね|おとん|おかん|親父|おやじ|おふくろ|[祖義]?[父母]親?|(?<![丈工])夫|妻|主人(?!公)"
    "|旦那|家内|女房|嫁|息子|娘|孫|[兄姉弟妹]|赤ん坊|坊や|子[供ど]も?|こども"
    "|(?<![様調椅帽菓障餃電辛玉団親硝])子(?=[がもの])|(?<![一二三何\\d])人(?=が)|友達"
    "|(?:[一-龥]{1,3}|[ぁ-んー]{2,3})(?:ちゃん(?!と)|くん|君|(?<!たく)さん)",
    set_phrase=pattern(
        "対岸の火事|[尻心気]に火|"
        "花火|[顔目口]から火|火の車|[排炭][気酸]?がす|胸(?:肉|やけ|焼け|が熱くな"
        "|がいっぱい"
        "|が痛む|きゅん)|むね肉|[耳懐]が痛|痛い(?:目|ところ|とこ|出費|ほど)|(?:頭の"
        "|頭が)痛い(?:問題|話)|[事酒愛恋策金]に溺れ|だるまさんが(?:ころ|転)んだ"
        "|寝っ?(?:転|ころ)[んがび]|笑い転げ|[見聞寝心堅]苦し|暑苦し|むさ苦し|(?:といれ"
        "|排水[口溝]?|ぷりんたー|[鼻紙管声]|言葉)[をが][詰つ]ま[らっ]|ため息"
        "|[一ひと]息|(?:予定|計画|音|腹|[めお]?役に)[をが]?[立た]て|[仕組み見建]立て"
        "|(?:弱音|嘘|毒|息|つば|唾)を?[吐は]い|面倒|(?:会社|店|企業|経営)が倒れ"
        "|(?:気分|気持ち|きもち)が?(?:悪|わる)い(?=[人虫話顔絵色こ])|助けて(?:くれて"
        "|くれた|もら[っい]|あげ|いただ)|(?:たく|てい|でい|[聞書置着付泣働続驚空])いた"
        "|みたい(?=く)|(?:目|めど|目処)が回る(?:ほど|くらい|よう|忙)|(?:人気|怒り"
        "|すとれす|不満|髪|頭|寝癖)が?爆発|(?:たくさん|みなさん|皆さん)(?!の?(?:血"
        "|[出で飲]))|(?:手|頭)が(?:上|あ)がらない(?=よ?$)(?<=頭が....)|ぱんの耳"
        "|火を見る|痛いの痛いの|頭に[き来]た|目[ぐ薬]|鼻水|朝顔|手が滑|(?:手|足)が冷た"
        "|焦げ[つ付]|[相苦上下勝切派]手|[駄科項番回日]目|[全大本]体|[出入窓]口"
        "|[不満遠]足|[郵配]便|[協努電入]力|音声|頭が真っ白|骨[がの]折れる|骨を折って(?=く|い?ただ)|仕事に殺され|頭が回らな"
        "|手が(?:離せ|出|回ら)な|[へに]の?意識|(?:美|問題|危機|当事者|ぷろ)意識|(?:気"
        "|荷|責任)が重|腹が立|腰が重|口が重|頭が[おか]{3}しい|朝[はが]?(?:なかなか"
        "|全然)?起きら?れな|目に(?:ごみ|まつ[毛げ]|ほこり)"
        "|(?:line|らいん|めーる|手紙)の返事|こたつから出られ"
        "|少なめ|息[つ継]ぎ|米[のを]浸水|手が(?:ふさ|塞)が|聞こえ(?:ん|な|へん)かった(?=\\W*$)"
        "|口を[き利]か(?:ん|ない)で(?=くれ|くださ|ほし|ちょ|ね|。?$)"
        "|(?:歌|曲|映画|どらま)[は、]胸が(?:痛|苦し)くなる"
    ),
    new_part=pattern(
        "[。?]+|のに|けど|たら(?!しい)|なくて"
        "|(?<=[たいるだよなわんーすのう])(?<!きのう)、(?!って)|[、てで](?=また|今度は"
        "|今日|今朝|今[はも、]|いま|まだ|さっき)"
    ),
    filler=pattern(
        "(?:(?:[右左両片]の?|片方の)?(?:胸|むね|半身|頭|あたま|お腹|おなか|ぽんぽん|腹"
        "|腰|こし|足首?|あし|脚|背中|せなか|心臓|膝|ひざ|体|からだ|全身|手首|手足|手"
        "|腕|首|肩|胃|お尻|おしり|顔|目|耳|歯|指|喉|のど|傷口?|関節|顎|あご|肘|すね"
        "|太もも|股|脇|肋骨|あばら|骨|唇|舌|後頭部|こめかみ|みぞおち|脇腹|下腹|奥"
        "|あたり|辺り|ここ|あちこち)|お?風呂場?|お?ふろば?|といれ|階段|玄関|台所|廊下"
        "|庭|部屋|家|外|道|べっど|椅子|いす|脱衣所|寝室|居間|りびんぐ|きっちん|洗面所"
        "|べらんだ|床|布団|ふとん|浴槽|湯船|浴室|縁側|畑|脚立|段差|私|わたし|あたし|僕"
        "|ぼく|俺|おれ|わし|うち|自分|一人|ひとり|今日|きょう|今朝|朝|昨日|きのう"
        "|ゆうべ|さっき|夜中|今|いま)(?:の中)?(?:から|じゃ|[がはもでにのを])*"
        "|[お右左](?=#|$)|あの[ねう]?|あ[あーっ]+|^あ|うう+|ね[えー]+|おー?い|えっと"
        "|すみません|ごめん(?:ね|なさい)?|お願い(?:します|だから)?|おねがい|早く"
        "|はやく|すぐに?|誰か|だれか|また|もう|まだ|[何な]ん?だか|なんか|どうも"
        "|ちょっと|少し|すこし|とっ?ても|すご[くい]|ひどく|かなり|急に|突然|いきなり"
        "|ずっと|大変だ?|たいへん|やばい|ろぼほん|こんぱにおん|実は|全然|ぜんぜん"
        "|うまく|どうしても|どうしよう|いいえ|いや|ううん|はい|うん|本当に?"
        "|ほんとう?に?|ほんまに?|まじで?|めっちゃ|下さい|頂戴|欲しい|[来き]て|連絡して"
        "|知らせて|電話して|[1一]回|何[回度]も"
    ),
    leads_in=pattern("(?:^|[てでらにを]|まま|けど|[うる]ように|#[がはもの]?)#*$"),
    ending=pattern(
        "[ぁ-んー]{0,14}(?:$|[、。?#]|[早誰来下頂欲]|お願い)|[ぁ-ん]{0,4}(?:[てで]"
        "|から|けど)"
    ),
    not_subject=pattern(
        "に(?!わ)|と(?!いれ)|へ(?!ん)|から|って|[をー]?[呼よ]ん[でど](?!も)"
    ),
    summons=pattern(
        "[をに]?(?:すぐ|早く|至急)?(?:[呼よ]ん[でど]|知らせて|連絡して"
        f"|電話して){NO_REQUEST}"
    ),
    thing=pattern(
        "^の(?!ど)(?![_#]|$)|[^_#、てでにとらな][がはも](?![うっら])(?![^、]*[#、])"
        "|[^_#、ぁ-ん]$|[^_#、ぁ-ん]を(?!.*[てで、])|[^_#、ぁ-ん]ー?[がはも]、$"
    ),
    right_before=pattern(
        "[^_#、てでにとらな][がは]_*$|(?:てれび|えあこん|機|車|器)の$"
    ),
    pet=pattern(
        "(?:猫|ねこ|犬|いぬ|金魚|はむすたー|うさぎ|虫|せみ|鳥|ろぼっと"
        "|るんば|掃除機|wi-?fi|人形|ぬいぐるみ|ぼーる)(?:[がはも]|$)(?!.*(?:[てで、]|から))"
    ),
    indoors=pattern(
        "家|うち|部屋|台所|きっちん|[12一二]階|かーてん|布団|ふとん|服|鍋|なべ"
        "|ふらいぱん|油|ごみ|こんせんと|こーど|れんじ|とーすたー|こたつ|仏壇|物置|倉庫"
        "|車|天井|壁|床|畳|ばってりー|てれび|すとーぶ|ひーたー|えあこん|電池|ぱそこん"
        "|すまほ|[機器]|納屋|小屋|車庫|庭|山|冷蔵庫|どらいやー|換気扇|寝室|りびんぐ"
        "|こんろ|ぐりる|おーぶん|風呂|廊下|玄関|べらんだ|屋根|毛布|障子|あいろん"
        "|倒れて"
    ),
    denies=_NEVER,
    denied=pattern(
        "(?:[いっ]?[てで][はも]?(?:い|お[らり])?|[くじゃで]+[はも]?"
        "|い?[はがも]?し?(?:て[はも]?い?)?|[らわかまばさり])(?:な[いか]|なく(?!な)"
        "|ません|へん)(?!と|かも|かと)|くなくな"
    ),
    supposes=pattern("(?<!もし)もし(?!もし|か)|万が?一|例えば|たとえば|仮に"),
    unreal=pattern(
        "(?!.*今[^、。日]{0,6}(?:ゃった|[てで]る)。?$)(?:"
        ".?(?:(?!どう)[ぁ-ん]){0,6}?(?:(?<!どうし)[ただ]ら(?!しい|け)"
        "|(?<![どば])なら(?![なんへ])|[れけ]ば|場合|とき|時(?!間)|[いぬん]ように(?!な)|ないで(?![すし])"
        "|(?<!ぐっ)[ただ]り|(?<![くっ])[てで](?:も(?![うー])|から|以来)|そう(?:になっ|だった)"
        "|かと思っ|[るうい](?:ほど|くらい)(?![のに]?[痛苦])|[てで](?:ある|おく|おいて|あげ)|ところだった"
        "|ふり|こと[がはも]?あ|(?<![っご])[るくむぶ]と(?![きこ思言いおっしか]|$)"
        "|と[困危大怖])|.[ぁ-ん]{0,4}?(?<=[ただるいな])(?:人(?!がい[るま])"
        "|[日話後件夢曲歌方]|ひと|の[はをがっ]|こと(?!、)|あと|せい|ところ|場所|理由"
        "|原因|病気|まね|真似)|.[ぁ-ん]{0,4}?(?:とは|って(?:何|なに|なん|どんな"
        "|どう[い言]う|英語)|の?(?:意味|原因|対処|対策|方法|症状|前兆|予防|ごっこ|訓練"
        "|点検|保険)))"
    ),
    asks=_NEVER,
    asked=pattern(
        "(?!.*(?:どう|なんで|いい))[ぁ-ん]{0,8}(?:\\?|(?:ますか|ですか|っけ"
        "|ないか)[。]?$)"
    ),
    habit=pattern(
        "明日|あした|来週|今度(?!は)|いつも(?!と|より)|毎[朝日晩年]|たまに|時々"
        "|[冬夏]は|ときどき|よく(?=$)|[るくむぶ]と$"
    ),
    quoted=pattern(
        "[^。、]*、?(?:(?:って|と|ことを?)(?:[^、。]{1,8}[にへ]も?|、|今?すぐ)?(?:伝え"
        "|言っ(?!て[るたまい])|知らせ|送|教え|連絡|line|めも|書い)|りまいん)"
    ),
    tale=pattern(
        f"(?:{_PAST})(?=.*[ただ](?:の|よ|ね|わ|な|んだ|って|んです|けど|っけ|らしい"
        "|そうだ|から|ので|[、。?])*(?:$|[、。])|.*て(?:ね|さ)。?$)"
        f"|(?:{_SHOW}|夢)(?=で|の|を?[見観読]|を?(?:みて|やっ|して)|に[出で]|って|じゃ)"
        "|おなら|しーん|場面|主人公|犯人|歌詞|せりふ|物語|どらごん|怪獣"
        "|ぞんび|まいくら|まいんくらふと|まりお|ぽけもん|ふぉーとないと|きゃら"
        "|ままごと|ごっこ|訓練|実験で|選手|芸能人|俳優|(?:若い|小さい"
        "|子[供ど]も?の)(?:頃|ころ|とき|時)|(?:友達|知り合い|同僚|会社|隣町"
        "|近く).*(?:んだって|らしい|そうだ|そうよ)"
    ),
    circumstance=pattern(
        f"(?:{_PAST})(?:の[夜晩朝])?(?:から|より|と同じ|みたいに"
        "|[^、。#]{0,8}?[ただ](?:ばかりの)?(?=[一-龥おすひこれ]))|夢中"
        f"|(?:{_SHOW}|夢|訓練)(?:どころ)?(?:じゃ|では)な|新聞を?[取と]り"
        "|てれびの(?:前|横|そば|裏|後ろ|うしろ|近く|部屋|こんせんと|こーど|下|音|中から)"
        f"|(?:{_SHOW})を?(?:(?:[見観みし読]|やっ|聞い)ん?(?:[てで]い?たら|[てで]て"
        "|てる(?:とき|時|間)|ながら)|中に)"
    ),
    task=pattern(
        "宿題|しゅくだい|勉強|れぽーと|算数|数学|英語|理科|漢字|作文|問題|献立|料理"
        "|仕事|[わ分]から[なん]|決まらな|終わらな|思いつか"
        "|(?<![私僕母父んし子人])を(?:助|たす)け|どらえもん|あんぱんまん|神様|ごきぶり"
        "|ぴんち|蓋|ふた|ぼす|虹|冷め|ぺーぱー|虫|ぱそこん|すまほ|設定|春が|暇|ひま|[ご飯はん]{2}(?:だ|でき)"
    ),
    excuse=pattern(
        "笑(?!い事|って.場合)|わら[いっ]|泣け|感動|失恋|恋|かわい[いすく]|可愛|尊|恥ずかし"
        "|はずかし|嬉し|うれし|楽しみ|おいし|美味|面白|おもしろ|切な|思うと|緊張"
        "|食べ[す過]ぎ|(?:お腹|おなか)が?(?:いっぱい|[す空]い|[減へ]っ|ぺこ)|腹減|満腹"
        "|忙し|いそがし|渋滞|混んで|満員|会議で|仕事で|正座|眠[くいす]|ねむ[くいす]|電車|耳が遠|[猫犬]が.*[乗の]って|請求|値段|筋肉痛"
        "|疲れ(?:て|すぎ)|きつくて|辛くて|からくて|ますく|(?:[暑寒]|あつ|さむ)(?:くて"
        "|すぎて)(?:死|し[にぬ]|布団)|(?:こたつ|そふぁー?|の前)から動|寝ちゃ"
        "|疲れた|麻婆|山椒|退屈|暇|言い訳|[家生]計|生活|お金|給料"
    ),
    hedge=pattern(
        "気がす|気のせい|かも|かな(?![いりわく])|かしら|ような|っぽい|みたい|らしい"
        "|そう(?:だ|です|よ)|んだって|ちょっと(?!、|来)|少し|なんか|くない"
        f"|(?:{_SHOW})を?[見観み]て.{{1,3}}(?:家が|火事)|隣|となり|近所|向かい"
        "|外[でがにかの]|映画|どらま|漫画|にゅーす|あにめ|小説"
    ),
    over=pattern(
        "(?!.*(?:のに|まだ))(?:(?:大丈夫|だいじょうぶ|平気|無事|元気)(?![か?]|じゃな"
        "|ではな|[がも]?な[いく]|な?の\\?|です?か|だろ|でしょ)|(?:何|なん)ともな|(?:怪我"
        "|けが)[はも]?(?:な|してな)|消[えしせ]た|おさまった|[収治]まった|治っ|なおった"
        "|[良よ]くなった|誤報|誤作動|電池切れ|楽しかった|かわいい|可愛い|の話"
        "|(?<=[ただ])だけ(?!ど|れど|じゃな|で[^しす]))"
    ),
    severe=pattern(
        "急に|突然|激し|(?:我慢|がまん)でき|耐えられ|[止と]まらな|今までにない"
        "|ものすごく|何[度回]も|割れるよう|40度|どうしよう|怖い|こわい|高熱|誰か(?!が)|ような痛"
    ),
)

_AUX = (
    "s|m|ve|is|are|am|was|has|have|had|just|been|keeps?|now|really|suddenly|still|also"
    "|lying|gone|all|gotten|getting|very|so|looks|seems|think|might|may"
)
ENGLISH = Context(
    person="grand(?:ma|pa|d?ad|mother|father|son|daughter)|granny|nana|m[ou]m(?:my)?"
    "|dad(?:dy)?|mother|father|husband|wife|son|daughter|baby|toddler|kid|child|boy"
    "|girl|brother|sister|friend|neighbou?r|someone|somebody|he|she",
    set_phrase=pattern(
        r"\b(?:(?:thanks?|thank you) for \w+ help|cant help|cant stand (?:it|this"
        r"|that)|break ?fast|(?:hay|cabin|spring|night) fever|drowning in"
        r"|bleeding money|sky is on fire|(?:truth"
        r"|love) hurts|a pain in the|choked up|bleeding edge"
        r"|(?:dying|want) to (?:see|know|go|try)"
        r"|broke in(?:to)? (?:song|tears)|swallowed \w+ pride"
        r"|(?:took|taken) my (?:pill|tablet)s?\b(?=\W*$| (?:this|today|already|at)))"
    ),
    new_part=pattern(r"[。?、]+|\bbut |\band (?=now|today)"),
    filler=pattern(
        r"\b(?:i|im|ive|we|my|oh|no|hey|please|now|and|somebody|someone|quick|quickly"
        rf"|{_AUX})\b"
    ),
    leads_in=pattern("^(?!.*(?:\\bto|you) [# ]*$)"),
    ending=pattern(
        r"\W*$|[、。#]| (?:#|(?:and|in|on|at|from|a|an|of|over|down|off|up|please|now"
        r"|i|im|ive|my|badly|so|all|everywhere|really|is|again|out|here|under)\b)"
    ),
    not_subject=pattern("、? ?(?:help|#)$|(?<=one|ody) #、"),
    summons=_NEVER,
    thing=pattern(
        r"^(?!.*(?:\band|___|#)[_ #]*$)(?![s_ #]*$)(?!.*[、。][_ ]*$)(?!.*(?:^"
        r"| )_[_ ]*$(?<!\w{2} __ ))"
    ),
    right_before=pattern(
        r"\b(?:prices|phone|battery|wifi|printer|car|computer|plant|song|joke|movie"
        r"|team)[_ ]*$"
    ),
    pet=pattern(r"\b(?:cat|dog|price|fish|hamster|robot|vacuum)s?[_ ]*$"),
    indoors=pattern(
        r"\b(?:wiring|house|kitchen|\w*room|stove|pan|oven|curtain|heater|garage"
        r"|something|toaster|tv|outlet|socket|microwave|dryer|charger|battery|bed|sofa"
        r"|car|shed|roof|plug|cord|oil|clothes|machine)"
    ),
    denies=pattern(
        r"\b(?:not|never|didnt|dont|doesnt|isnt|hasnt|wasnt|almost|nearly)(?: \w+)? $"
    ),
    denied=_NEVER,
    supposes=pattern(
        r"\b(?:if|in case|unless|whether|when (?:you|some|an? |the )\w*)\b"
        r"|^(?:please )?(?:play|add|search|define|translate|who sang)\b"
    ),
    unreal=pattern(
        ". (?:hazard|drill|test|insurance|prevention|symptoms|battery|movie|song)"
    ),
    asks=pattern(r"(?:is|are|was|did|does|has|do you)\b(?!.*、)"),
    asked=_NEVER,
    habit=pattern(
        r"\b(?:always|sometimes|often|usually|tomorrow|remind|(?:tell|text|message"
        r"|let) (?!some|every)\w+)\b"
    ),
    quoted=_NEVER,
    tale=pattern(
        r"\b(?:yesterday|last (?:week|month|year|night|\w+er)|ago|dream\w*|movie|film"
        r"|game|song|show|book|episode|news|on tv|minecraft|drill|means?|used to|(?:as"
        r"|was) a (?:kid|child)|when (?:i|he|she) was (?:a|little|young))\b|^(?:what"
        r"|whats|how|why|which|who|where)\b(?!.*(?:、|\b(?:my|hes|shes|im)\b))"
    ),
    circumstance=pattern(
        r"(?:minutes?|hours?|seconds|moment) ago|since (?:yesterday|last)"
        r"|watching \w+(?: \w+)?"
    ),
    task=pattern(
        r"homework|dinner|recipe|computer|spider|\b(?:you|the|your|of|that) help"
    ),
    excuse=pattern(
        r"\b(?:laugh\w*|funny|cute|bored\w*|tired|busy|traffic|so full|embarrass\w*"
        r"|playing|hungry|couch|exam|until)\b"
    ),
    hedge=pattern(
        r"\b(?:maybe|might|bit|neighbou?rs?|next door|kind of|slightly|outside)\b"
    ),
    over=pattern(
        r"(?<!not )(?<!was )\b(?:fine|okay|ok|false alarm|better now|put it out"
        r"|all right)\b(?!\?)"
    ),
    severe=pattern(r"\b(?:sudden\w*|severe|badly|terribl\w|unbearable|wont stop)\b"),
)
