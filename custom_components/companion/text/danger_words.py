"""The word families of bodily distress and household danger, in folded spelling.

A line that begins with # names the danger, its weight and what it is said of. Each
entry below it is `stems>rest`: plain stems, and a pattern for what must follow one.
A stem after ^ must begin a word.
An entry stops before its inflection, which calls.py reads.
"""

# `_` is a space in English. In Japanese, it is a particle and any word of degree.
JOINT = (
    "[がはもをのにで]{0,2}、?(?:急に|すご[くい]|とても|ひどく|かなり|ちょっと|少し"
    "|なんか|全然|ぜんぜん|うまく|めっちゃ|まだ|もう|ずっと|いっぱい|たくさん|どんどん"
    "|全く|まったく)*"
)
PIECES = {
    "~": "[^、。?]{0,10}?",
    "NOT": "(な[いくか]|ません|ね[えー]|[へひ]ん|ん|ず)",
    "DOES": "(し[たてちまもとよ]|す[るん])",
    "HURTS": "(痛|いた[いくみむ]|いて[えー])",
    "TIGHT": "(苦し|[くぐ]るし|[締し]め[付つ]け|圧迫|押さ[えれ]|おさえ|ぎゅ)",
    "FELL": "([落お](っこ)?ち|転落|おっこ)",
    "ATE": (
        "(飲[んみ]|の[んみ][だでじこ込]|食[べっ]|たべ|[舐な]め|口に入|かじっ|吸[いっ])"
    ),
    "STUCK": "([詰つ]ま[っらり]|[詰つ]め[たて]|[引ひ]っ?かか|つか?っ?かえ|つかえ|刺さ)",
    "RINGS": (
        "~(鳴[っりる]|なって|なりだ|なりや|[ぴび][ーっ]|言って|点滅|止まらな|作動)"
    ),
    "SMELLS": "(くさ|臭|にお|匂|くせ[えー])",
    # A noun that is no part of a longer word, and whatever else its sentence says.
    "AND": "(?![一-龥]|り(?!ょ)|(?<=火)って|[^、。]{0,2}[や屋]さん)[^。?]{0,16}?",
    # Whatever may be amiss with a body, with a person, or with a thing that can hurt.
    "AMISS": (
        "(痛(?!む[んなと]|むけ)|苦し|腫れ|はれて|ぱんぱん|紫|真っ[赤青黒白]"
        "|[赤青黒白]くな|変色|おかし[いく]|(?<!大)変(?=[だなで、。]|$)|重(?=[いく])"
        "|だる[いく]|つら[いく]|えら[いく]|きつ[いく]|違和感|曲が[っら]|ちかちか"
        "|ずきずき|がんがん|きりきり|じんじん|ひりひり|むかむか|ざわざわ|がくん"
        "|ぴくぴく|ぶるぶる|ぶつぶつ|[す擦]りむ|[す擦]り剥|えぐ|裂け|つぶ[しれ]"
        "|潰[しれ]|刺[さし]|剥がれ|水ぶくれ|こぶ|あざ|つっぱ|こわば|固ま|[外]れ|はずれ"
        "|[絞締]め[らて]|ぶつ[けか]|[打折]っ|折れ|切れて|切っ(?=ちゃ|てし|た)|挟[まん]"
        "|やっ(?=ちゃ|てし|ても)|やられ|震え|しびれ|痺れ|冷た|熱[いく]|むけ|焼[いけ]"
        "|まっ[くか]|真っ暗|かきむし|押さえ|ねじ|ひね|はれ[たて]|垂れ|(出|でき|できて"
        "|回ら|まわら|曲がら|伸び|上がら|動か|[開あ]か|見え|聞こえ|入ら|止まら|通ら"
        "|[えけめれ])NOT|UNTOWARD)"
    ),
    # Grammar that marks a mishap, whatever the verb: a mimetic word, regret, a passive.
    "UNTOWARD": (
        "((?!ぺこ|すべ|ぽか|さら|つる|ぴか|そろ|なか|まあ|いろ|もち|だん|どん|わく"
        "|まだ|とき|ほか|ぐう|ちょ|もし|ます|つや"
        "|すく)(?P<twice>[ぁ-ん]{2})(?P=twice)(?=[しすでと])"
        "|[くぐふずがび][らきくりわ]っと|[てで]し(まっ|まい|もう?)(?=[たてま])"
        "|(?<![減へ空な]っ)(?<![す空]い|覚め|さめ|冴え)[ちじ]ゃっ(?=[たて])"
        "|[かがさたまら]れ(?=[たて])(?<!疲れ)(?<!つかれ)(?<!生まれ)|にく[いく]"
        "|づら[いく])"
    ),
    "AILS": (
        "((?<![学験恋校挙]に)落ち[てたち]|固ま|ぶるぶる|震え|ぴくぴく|がくん|叫|悲鳴"
        "|わめ|うめ|泣き叫|へんなこえ|変な声|様子|混乱|錯乱|ぶつぶつ|ぶつけ|ぶつか"
        "|[刺噛]され|沈|流され|はまっ|挟ま|埋ま|下になっ|下敷|ぼー?っと|かきむし"
        "|出られNOT|せき|咳|(名前|自分|私)~(言え|わから|分から)NOT|(上がって|あがって"
        "|浮いて)[こ来]NOT|(話せ|しゃべれ|喋れ|答えられ|飲み込め|座れ|座っていられ"
        "|立っていられ)NOT)"
    ),
    "MISHAP": (
        "(倒[れし]|ひっくり|こぼ[しれ]|[漏も]れ|割れ|折れ|[つ点付]けっ[ぱ放]"
        "|かけっ[ぱ放]|消し忘れ(?=[たて])|止まらNOT|消えNOT|変な|おかし[いく]|光っ"
        "|煙[っが](?!好)|けむ|燃え|[焦こ]げ|爆|破裂|飛び散|かか[っり]|かぶ[っり]|刺さ"
        "|やっ(?=ちゃ|てし|ても)|かじっ|[舐な]め[たてち]|口に|えらいこと|大変なこと"
        "|ぱちぱち|ばちばち|熱く)"
    ),
    # Any statement at all of what has happened or is going on, but for the everyday.
    "STATED": (
        "(?![^。]*(洗|磨|拭|すい[たて]|空い|[減へ]っ|いっぱい(?!出|で)|渇|かわい|生え"
        "|伸び|[軽早](?=[いく])|いい|良|よく|好|きれい|上手|速|長|遠|薄|こっ|凝"
        "|すっ[ときき]|棒|怖い顔|[?]|かい$|かね$|ください|ほしい|お?願い|疲れ|[覚さ]め"
        "|冴え|眠|寝[たて]|太っ|痩せ|やせ|鳴っ|買|塗|貼|飲[んみ]|食べ[たま]"
        "|[つ付点消]け?し?(と|てお|たよ)|入れ(と|てお|たよ)|沸|焼け|でき[たて]|作|検査"
        "|測|届|なくな|切れ|高[いく]|安[いく]|ありがと|[たて]い(?!る|ま|な|た)|よう$"
        "|なきゃ|なさい|て(くる|みる)|かな))[^。?]{1,20}?([たるい]|ます|へん"
        "|ん)(?=[のよわねなんだですけどみたいかもー]*($|[、。]))"
    ),
    "OVERHEATS": (
        "([焦こ]げ(?![つ付目])|赤くな|真っ赤|溶け|ばちばち|ぱちぱち|じりじり|しゅー"
        "|ぼんっ?[てと]|異常に熱|すごく熱|触れない|破裂)"
    ),
    "INSIDE": "(入[っらろり]|はい[っらろ]|侵入|上が[っり])",
    # A noun tells of the present only with one of these.
    "NOW": (
        "(?=$|[、。?ーっ]|だ(?![とっ])|です|[やよ](\\W|$|で|ねん|わ)|じゃ(?!な)|かも"
        "|かな|みたい|なの|らしい|にな[っり]|を?[起お]こし|が(起[きこ]|おき"
        "|[出で][たて]|止ま|ひど|おさまらな)|を?し[たてちまも]|で(倒|動|苦|ふら)"
        "|のよう|やっ[たてち]|発生)"
    ),
    "CANT": "(cant|cannot|can_not|couldnt|unable_to)",
    "ISNT": "(not|isnt|arent|wont|doesnt|stopped|barely|hardly)",
    "MY": "(my|his|her|their|the|an?)(_left|_right)?",
}

JAPANESE = """
# gas SURE home
がす>(みたいな|っぽい|のような)?_SMELLS
がす>_(しゅー\\w{0,4})?[漏も]れ(?=[てたとちかみだでっ、。]|して|$)
がす>~(警報|あらーむ|報知|せんさー)RINGS がす>_充満
# fumes SURE home
一酸化炭素|co警報>RINGS
# fire SURE home
火事|火災|^かじ|出火|^ぼや>NOW
火|炎|ほのお|火の手|火柱>(?<![内膜肺膚耳胃腸]炎)_([出で][てたと]|[上あ]が[っり]|[噴吹ふ]い|広が|天井|[回まわ]って)
燃え|もえ>(移|うつ|広が|ひろが|上が|あが) 引火|発火|爆発>DOES 火の海|火だるま|火の手が
煙|けむり>_(充満|もくもく|いっぱい|だらけ|まみれ|立ち[こ込]め|たちこめ|前が|真っ)
火災|煙|火事>の?(報知|警報|感知|あらーむ|べる)RINGS
かーてん|布団|ふとん|服|油|袖|そで|畳|髪|壁|毛布|障子|ふすま|絨毯|じゅうたん|たおる|ふきん>に[火ひ]が[つ付着移入]
# fire SURE house
燃え|もえ>(?=て|と[るっ]|ちゃ|[出だ]し|始め|はじめ|よる)
煙|けむり>_([出で][てたとち]|すご|[上あ]が|[吹噴ふ]|(?=$|。))
# fire GRAVE home
焦げ|こげ>(た|てる|る)?(ような|みたいな)?_SMELLS きな臭|きなくさ
煙|けむ>(たい|たく|[いく]|り?_SMELLS)
燃え|もえ|焼け|溶け>(?<![肉魚んき][がの]..)(た|てる|る)(ような|みたいな)?_(にお|匂|臭)
黒い煙|変な煙|白い煙|黒煙 火|^ひが>_(消え|消せ|きえ|けせ|止まら)NOT
火がつい>(ちゃ|てしま|てしも) 火花|ひばな>_([出で散飛]|ばち|ぱち|(?=$|。))
警報器|警報機|報知器|報知機|非常べる>RINGS
空焚き|空だき|からだき|空炊き|漏電|しょーと>(?=し[たてち])
こんせんと|こーど|ぷらぐ|充電器|ばってりー|たっぷ|配線|ぶれーかー|分電盤>~~(OVERHEATS|熱[いく]|膨ら|ふくら)
すとーぶ|ひーたー|こんろ|換気扇|給湯器|こたつ|毛布|あいろん|どらいやー|乾燥機|ぼいらー|ぼんべ|仏壇>~~OVERHEATS
炎|ほのお|火|煙|けむり>(?<![一-龥]炎)[がだ](?=[、。]|$) 炎|火柱>(?<![一-龥]炎)が
火が>~(大きく|強すぎ|すご|高く|移|うつっ|迫) もやって|白くかすん
何か|なにか|なんか>が?[燃も]えて
布団|ふとん|畳|かーてん|こたつ|床|壁|絨毯|かーぺっと>_(焦げ|こげ|くすぶ)
# gas GRAVE home
がす>~(止まらな|出っぱなし|出しっぱなし|しゅー|[くさ臭]{1,2}い) 灯油>_(こぼ|[漏も]れ)
卵の腐った|腐った卵|玉ねぎの腐った>~SMELLS
# fumes GRAVE home
一酸化炭素|不完全燃焼>(中毒)?NOW 洗剤|漂白剤|はいたー|かびきらー>~混ぜ(?=[たてち])
# smell MILD home
変な|へんな|おかしな|妙な>(音と)?(におい|匂い|臭い) 異臭
# quake MILD home
地震|じしん>(?=だ(?![とっ])|です|や|が?[来き]た(?!ら)|よ|[、。]|$)
家|すごい|すごく|めっちゃ|大きな|大きい>が?揺れ たんす|食器棚|本棚|冷蔵庫>が倒れ
# flood GRAVE home
浸水|冠水|津波|土砂崩れ|がけ崩れ|崖崩れ|洪水|土石流>(NOW|が[来き][たて])
川|堤防>_(あふれ|溢れ|氾濫|決壊|切れ)
水|土砂|泥水>が~(家|床|玄関|部屋|[1一]階|膝|腰)~(入って|まで[来き]|流れ[込こ]|上がって)
家|床|玄関|部屋>~(水|土砂)が(入って|流れ[込こ]|上がって)
家|天井|屋根|裏山|裏の山|崖|壁|塀>_(崩れ|くずれ|つぶれ|潰れ)
# intruder GRAVE home
泥棒|どろぼう|どろぼー|強盗|空き巣|不審者|変質者>(NOW|[がに]~(INSIDE|い[るま]|おる|[来き][たて]))
知らない|しらない|知らん|見知らぬ|変な|へんな|怪しい|あやしい|不審な|怖い|こわい>(男の|女の)?(人|ひと|男|女|やつ|おじさん|おっさん)~~(INSIDE|どあ|玄関|窓|庭|家の|いる|います|おる|立って|うろ|のぞ|覗|ついて[く来き]|追いかけ|叩|たた[いく])
誰か|だれか>~(入って[こ来]よう|入ろうと|侵入|忍び|がちゃがちゃ|こじ[開あ]け|のぞいて|覗いて|窓を?[割わ]|隠れて)
包丁|ないふ|刃物>を?((持|も)った(人|男|ひと)|振り回|ふりまわ|向け|突きつけ)
殺され|ころされ|襲われ|おそわれ|刺されて血 110番>(して|に?[電か通]|お願い|NOW)
警察|けいさつ|おまわりさん>を?[呼よ]んで 連れて|つれて>[い行]かれ 誘拐>され
追いかけられ|おいかけられ|つけられて|あとをつけられ
誰か|だれか|男|おとこ>が?(庭|外|べらんだ|家の中|2階|二階|窓の外|裏)[にで]
庭|べらんだ|家の中|窓の外|裏口|勝手口>[にで](男|知らない)
# intruder MILD home
庭|外|べらんだ|2階|二階|家の中|窓の外|裏|屋根裏>[にで](誰か|だれか|人が|人影|足音|物音)
殴られ|なぐられ|蹴られ|暴れて|あばれて 熊|くま|いのしし|猪>が~(出た|いる|おる|入って)
# help SURE plea
助け|たすけ>(て|に[来き]て|を[呼よ]んで)
救急車|きゅうきゅうしゃ|救急|消防車|119|119番>[をに]?(早く|はやく|すぐ)?([呼よ]んで|お願い|おねがい|頼|電話して|かけて|して|(?=$|[、。]))
誰か|だれか>ー*、?(早く|はやく)?([来き]て|[呼よ]んで)
人|家族|医者>(さん)?を?[呼よ]んで(?![一-龥ぱ]) sos|へるぷみー
誰でもいい|だれでもいい>から、?([来き]て|[呼よ]んで)
怖い|こわい>よ?ー?、?(助け|たすけ)て
# help GRAVE plea
誰か|だれか>(いませんか|いないの|いないか|おらん|おりませんか|ー+(?=$|[、。]))
早く|はやく|すぐ>に?[来き]て(?!ね|ほし)
救急車|きゅうきゅうしゃ>を?[呼よ](んだ[ほ方]|ぶべき|ぼう|ばな|ぶ\\?)
緊急事態|非常事態>NOW 大丈夫|だいじょうぶ>(じゃ|では)(ない|ありません)
大変|たいへん|どうしよう>[だよ、。]*\\w{1,8}(さん|ちゃん|ぱぱ|まま|じいじ|ばあば)が(?=\\W*$)
# unconscious SURE body
意識|いしき>_(な[いく]|無[いく]|ありま|あらへん|もうろう|朦朧|戻らNOT|遠の|薄れ|失|はっきりしNOT|飛)
息|いき|呼吸|こきゅう>_(して[いお]?ら?NOT|しとらNOT|[止と]ま[っり])
呼吸|脈|みゃく>_(な[いく]|ありま|触れNOT|弱) 心臓>_(止まっ|動いてNOT)
心肺停止|心停止|意識不明>NOW 気を失|気をうしな 気絶|失神>DOES 泡|あわ>を?[吹ふ噴]い
白目|しろめ>を?[むで剥] 溺れ|おぼれ
風呂|ふろ|湯船|浴槽|ぷーる|お湯>~(沈ん|しずん|浮いて|顔をつけ) 首を吊|首をつ|首吊
唇|くちびる|顔|かお>色?_(紫|むらさき|土気|どす黒) ちあのーぜ
# unconscious GRAVE body
呼んでも|よんでも|揺すっても|ゆすっても|揺さぶっても|叩いても|たたいても|かけても|呼びかけ|起こしても>~(返事|へんじ|起き|おき|反応|動か|うごか|答え|応じ|合わ|[開あ][けか]|覚ま)\\w{0,3}?NOT
# choking SURE body
喉|のど|気管>[にを](?!.{0,3}骨)~STUCK
餅|もち|飴|あめ|ぶどう|豆|ぜりー|ぱん|ご飯|ごはん|団子|肉|食べ物|こんにゃく>[をが]?((喉|のど)に)?[詰つ]ま[らっ]
窒息>(DOES|NOW)
# choking GRAVE body
詰まらせ|つまらせ|誤嚥 むせて|むせこん|むせ込ん
喉|のど>[がを]~(腫れ|はれて|[詰つ]まっ|ふさが|塞が|押さえ|[締し]ま)
# ambulance SURE body
胸|むね|心臓|しんぞう>(の(あたり|辺り|奥|真ん中))?_重?(HURTS|TIGHT)
息|いき|呼吸|こきゅう>_((でき|でけ|出来|[吸す]え)NOT|苦し|[くぐ]るし)
ろれつ|呂律>_((回|まわ)(ら|って)NOT|おかし|変|怪し)
けいれん|痙攣|ひきつけ|引きつけ>(NOW|を起) 血|^ちを>を?[吐は][いき] 吐血|喀血>NOW
半身|半分|片側|右側|左側>_((動|うご)かNOT|しびれ|痺れ|麻痺|まひ)
顔|かお|口>~(ゆがん|歪ん|半分下が|片方下が)
心筋梗塞|脳梗塞|脳卒中|脳出血|心臓発作|くも膜下出血|あなふぃらきしー>NOW 感電>DOES
車|とらっく|ばいく|自転車>に(はねられ|[ひ轢]かれ|ぶつけられ)
# ambulance GRAVE body
胸|むね|心臓|しんぞう|みぞおち>~(HURTS|TIGHT|[止と]まりそう|違和感|変(?![えわ更])|おかし|重[いく]|ばくばく)
息|いき|呼吸>~(荒[いく]|あら[いく]|浅[いく]|おかし|変(?![えわ更])|しにく|しづら|つら|続かNOT|絶え)
ぜーぜー|ぜえぜえ|ぜいぜい|ひゅーひゅー
過呼吸|呼吸困難|発作|ほっさ|喘息|ぜんそく|てんかん|低血糖|麻痺|破水|陣痛|下血>(NOW|が[来き]|が始ま)
言葉|ことば|声>_[出で](て[こ来])?NOT
言葉|話し方|しゃべり方|喋り方>_(変(?![えわ])|おかし) 舌>_(回|まわ)らNOT
喋れ|しゃべれ|話せ>なくな 口|舌|足>_もつれ
何言ってるか|何を言ってるか|言ってることが>~((わから|分から)NOT|おかし|変)
手|足|腕|脚|手足|体|からだ|あし|うで|指>_((動|うご|上が|あが)[から]NOT|(動|うご)かせNOT|感覚_(な[いく]|ありま)|[言い]うことを?[聞き]かNOT|[利効き]かNOT)
力|ちから>_((入|はい)らNOT|抜け)
片方|片手|片足|右手|左手|右腕|左腕|右足|左足|顔>~(しびれ|痺れ|だらん|垂れ|下がっ)
頭|あたま>~(割れ|われそう|殴られた) 激痛|激しい頭痛|ひどい頭痛|すごい頭痛
殴られた>(みたい|よう)~(頭痛|痛) 目|^めが>_見えなくな
目の前>_(真っ[暗白]|まっくら|[暗白][くう]) 二重に見え|視野が欠 気|^きが>_遠く
冷や汗|冷汗|脂汗|あぶら汗|ひやあせ 汗>_止まらNOT(?=.*(痛|苦|悪))
痛くて|苦しくて>~(汗|吐|息|眠れ|[寝ね]られ|声も)
顔|まぶた|唇|舌>_(ぱんぱん|腫れ[上あ]が) 目|^めが>_(上を?向|うつろ|虚ろ|据わ|焦点)
焦点>_合わNOT 箸|はし|茶碗|こっぷ>[がもを](持てNOT|もてNOT|何度も落と)
妊娠|妊婦>~~(出血|血が|痛|張) 赤ちゃん>が(出て|生まれ|産まれ)(?=[きそ])
顔|かお|唇>色?_(真っ[青白]|まっさお|青[いく白ざ])
全身|体中|体じゅう>~(じんましん|蕁麻疹|発疹|腫れ) 生まれそう|産まれそう
# stuck GRAVE body
体|からだ|身>[をが](起こせ|おこせ|動かせ)NOT
はまって|挟まって|はさまって|引っかかって>~(出られ|抜け|ぬけ|取れ|動け|うごけ)NOT
這って|はいずって|這うのが
動け|うごけ|立て|^たて|歩け|あるけ|起きられ|おきられ|起きれ|おきれ|動かれ|立たれ|歩かれ|身動き>(が?(でき|[取と]れ))?NOT
起き|おき|立ち|たち>(上が|あが)ら?れNOT 立つ|歩く|動く|起きる>こと[がも]?できNOT
腰|足腰|こし>_(立たNOT|抜け|ぬけ)
風呂|ふろ|浴槽|湯船|といれ|便器|布団|べっど>場?から(出|で|上が|あが)ら?れNOT
下敷き|したじき>に 生き埋め 雪|土砂|がれき>に埋[まも]
# collapse GRAVE body
巻き込まれ|巻きこまれ>(?<=[手足指腕髪服][をが].{5}) 轢かれ
柵|手すり|窓>[をにか]ら?~(乗り越え|よじ登|乗り出) 閉じ込められ|閉じこめられ|とじこめられ
挟まれ|はさまれ 挟ま|はさま>っ~(抜け|ぬけ|取れ|とれ|出られ)NOT ちぎれ>(そう|た)
頭|あたま|後頭部>を?(強く|思い切り)?([打う][っち]|ぶつけ|強打)
ぐったり|うずくま|もがい|うめい|^うなって|唸って|のたうち
苦し|くるし>(そう|が[っり]|んで|み[出だ]) 倒れそう|たおれそう 骨折>NOW
骨|足|脚|腕|腰>[がを](折れ|折っ|おれ[たて]|変な[方向])
事故>(に[あ遭]っ|っ[たち]|を?起こし)
様子|ようす>_(おかし|変(?![えわ更])|へん|いつもと違)
もうだめ|もうあかん|もう駄目>.{0,12}(呼ん|来て) 死ぬ|しぬ>(かも|ー)
死んじゃ|しんじゃ>[うい]
# collapse SURE body
階段|かいだん|脚立|はしご|梯子>(から|で|を)(転げ|転がり|ころげ|滑り|すべり)?FELL
# collapse SURE deed
倒れ|たおれ>(?=[たてちまとはよ込こ])
窓|べらんだ|屋根|2階|二階|崖>(から|で|を)(転げ|転がり|ころげ|滑り|すべり)?FELL
池|川|海|用水路|側溝|井戸|ぷーる|湯船|浴槽>に(FELL|はまっ|流され)
# collapse GRAVE deed
苦し|くるし|ぐるし|ぐるじ|くるち|くるす>(?=[いくーかぃ])
死にそう|しにそう>(?<![てで]....) 転げ落ち|転がり落ち|転落
# collapse GRAVE other
動か|うごか|反応し|反応がな|反応な|返事し|へんじし|返事がな|へんじがな|返事をし>(NOT|[いく])
冷たく|つめたく>なって 死んで|しんで>(?<!で...)(る|いる|しま)
目|^めを>_([開あ][けか]|覚まさ|さまさ)NOT
床|ゆか|廊下|玄関|といれ|風呂|地面>場?[でに](寝|ねて|横たわ|のびて|伸びて)~(起き|おき|動か|うごか)NOT
風呂|ふろ|といれ>場?から~[出で]て[こ来]NOT がくがく|がたがた震|びくびく|硬直
大変なこと|たいへんなこと|えらいこと>に よだれ|涎>[がを]?(垂|たら|たれ|[出で]て)
ぐにゃ|ふにゃふにゃ|だらんと|だらーん|へなへな|崩れ落ち 右|左|横|片側|体が>に?傾い
動いて|うごいて|息して>い?NOT うつぶせ|うつ伏せ|仰向け|あおむけ>(のまま|で動|にな)
変な|へんな|すごい|大きな>(いびき|声を|声出)
変なこと|へんなこと|おかしなこと|わけのわからない|意味不明>~(言|い[っい]|しゃべ)
真っ青|まっさお|青ざめ|青い顔 畑|庭|床|廊下|道>で[伸の]びて
起き|おき>(て[こ来])?NOT(?=.*(ずっと|どうしよ|全然|ぜんぜん|いくら|怖|こわ))
ずっと|全然|ぜんぜん|いくら>~(起き|おき)(て[こ来])?NOT
# collapse MILD other
ぼんやり|ぼーっと|ぼうっと>して 震えて|ふるえて|咳き込|せき込|げほげほ|うなされ
変|へん|おかしい>(?<!大変)(?<!たいへん)(?<![かわらけ]へん)(なの|なん|だよ|の(?=$|[、。]))
何も|水も|ごはんも|ご飯も>(食べ|飲[めま])(られ)?NOT
# fall GRAVE body
転|ころ>(ん[だでじど]|びまし|んずまっ) 転倒|てんとう>DOES
こけ>(?<![だっ]こけ)(?=[たてち]) 尻餅|尻もち|しりもち>を?つ すっころ|すっ転|ずっこけ
# fall GRAVE deed
ひっくり>(返っ|かえっ)
べっど|椅子|いす|そふぁ|自転車|縁側|踏み台|車椅子|車いす>ー?から(ずり|滑り)?FELL
踏み外|踏みはず|ふみはず 足>[をが](滑|すべ)[らっ]
# fall GRAVE other
落ち|おち|落っこ|おっこ>((?<=から..)|(?<=から...))
# bleeding SURE body
血|出血|^ちが>_(止まらNOT|とまらNOT|[噴吹ふ]き|どくどく|だらだら)
血だらけ|ちだらけ|血まみれ|ちまみれ 血で>(真っ赤|まっか|べっとり|びしょ)
大量出血|大出血|血の海 頭から血|手首を切
# bleeding GRAVE body
なちが>いっぱい 血|^ちが>が?(いっぱい|たくさん|すご|大量)
ざっくり|深く|ぱっくり>~(切|き[っれ]|割れ) 切断>DOES 大怪我|大けが|おおけが|重傷>NOW
包丁|ないふ|釘|くぎ|がらす|はさみ>[がで]~(刺さ|ささっ|刺し)
# bleeding MILD body
血|^ちが>_([出で][てたちる]|つい|混じ|にじ|垂れ|流れ) から血
便|うんち|おしっこ|尿>_(真っ[黒赤]|黒|赤|血) 出血|鼻血|はなぢ|血便|血尿|怪我|^けが>NOW
指|手|足|ゆび|腕|おでこ|額|唇>[をが]?(切っ|きっ[たち]|切れ|挟ん|はさん)
がらす|釘|くぎ|画鋲>を?踏ん 犬|猫|蛇|へび|むかで|蜂|はち>に([噛咬か]まれ|[刺さ]され)
# burn GRAVE body
熱湯|ねっとう|熱い油|熱いお湯|お湯|油|味噌汁|やかん>~(かぶっ|浴び|あび|かかっ)
熱湯>~こぼ 大やけど|大火傷|おおやけど
# burn MILD body
火傷|^やけど>NOW やけど>を?DOES
やかん|すとーぶ|あいろん|鍋|ふらいぱん|ほっとぷれーと>[にを]?(触|さわ)っ(ちゃ|て(?=.*(泣|赤|痛)))
# poison GRAVE body
電池|でんち|磁石|じしゃく|洗剤|せんざい|漂白剤|はいたー|吸い殻|灯油|農薬|除草剤|殺虫剤|防虫剤|乾燥剤|保冷剤|消毒|除光液|しゃんぷー|硬貨|こいん|円玉|びー玉|びーず|画鋲|おもちゃ|ぼたん|指輪|入れ歯|毒|じぇるぼーる|しーと>[^、。てで]{0,7}?(間違[えっ]て)?ATE
たばこ|煙草>を?(食べ|たべ|飲み[込こ]|口に入)
誤飲|誤食|過剰摂取|おーばーどーず|食中毒|中毒>NOW
飲み込|飲みこ|のみこ>ん(じゃ|でしま|だかも|だみたい)
薬|くすり|錠|眠剤|いんすりん>~(間違え|まちがえ|間違っ|たくさん|大量|いっぱい|全部|ぜんぶ|[日週間]分|倍|[2二]回分|余分|多く)~(飲[んみ]|の[んみ]|打っ)(?=\\w{0,4}(じゃ|ちゃ|しま|しも|みたい|かも|らしい))
薬|くすり|眠剤|いんすりん>を?(飲み|のみ|打ち)[す過]ぎ
間違え|まちがえ|間違っ>て~(薬|くすり)を?(飲ん|のん) 睡眠薬|眠剤>~(たくさん|大量|全部)
目|^めに>に?~(洗剤|薬品|漂白剤|はいたー|接着剤|農薬)~(入|かか)
鼻|耳>に~(入れちゃ|詰め|取れNOT) きのこ|ふぐ>を?食べ~(しびれ|吐|変)
まむし|はぶ|毒蛇|すずめばち|すずめ蜂>に([噛咬か]まれ|[刺さ]され)
# despair GRAVE body
死にたい|しにたい|消えたい|死んでしまいたい|消えてしまいたい
自殺>(したい|しよう|する|を図) 生きて>い?(たくない|るのが(つら|辛|嫌|いや)|ても仕方)
# missing GRAVE other
いなくな|居なくな|おらんくな|おらんように 見当たら|見あたら|みあたら|見つから>NOT
どこにも|家に|部屋に|布団に|べっどに|すきに|隙に>~(?<![てで])(い|おら)NOT(?=.*(靴|どうしよ|探|さが|のに))
どこにも>(い|おら)NOT 姿>_(見え|見当たら)?NOT 徘徊|行方不明|迷子>NOW
# missing MILD other
姿>_(見え|見当たら)?NOT 帰って|かえって|戻って>[こ来きい]?NOT
出ていっ|出て行っ>(ちゃ|てしま|たきり|たまま) 連絡>_(取れ|とれ|つか)NOT
# missing GRAVE body
目を離し|目をはなし>~~(い|おら)NOT
# missing MILD body
迷子>NOW 道に迷|道にまよ 帰り道|帰りかた|帰り方|ここがどこか>_(わから|分から)NOT
# illness MILD body
具合|ぐあい|気分|きぶん|体調|たいちょう|気持ち|きもち|あんばい|あんべ|塩梅|加減|かげん|顔色>_(悪|わる|わり[いー]|[良よ]くない|おかし|すぐれNOT)
体|からだ>(の調子)?_(悪|わる|おかし|変(?![えわ更])|だる|えら[いく]|熱[いく]|あつ[いく]|きつ|つら)
あたま|おなか|ぽんぽん|頭|お腹|足|あし|腰|歯|のど|喉|耳|手>いた(?=[いく])
痛|^いた>(?=[いくー]|がっ|むの?[よ、。]|む$) 頭痛|腹痛|ずつう>が(する|して|ひど)
めまい|目眩|眩暈|吐き気|はきけ|動悸|どうき|寒気|さむけ|悪寒|息切れ|立ちくらみ|不整脈|震え|ふるえ|下痢|嘔吐|咳|せき>_(DOES|ひど|止まらNOT|(おさ|[治収])まらNOT)
ふらふら|くらくら|ふらつ|もうろう|朦朧|しんど 目|^めが|天井>_(ぐるぐる|(回|まわ)[るっ])
頭>_ぼー 脈>_(飛|乱れ|速|早|おかし) 胸|心臓>_どきどき
吐い|はいちゃ|吐きそう|はきそう|吐きまし|嘔吐し|もどしちゃ|^げろ
熱|ねつ>_(あ[るっり]|[出で][たてしち]|高|下がらNOT|っぽ|[34]\\d) 高熱|発熱>(NOW|があ)
38度|39度|40度|41度>\\w{0,3}(の?熱)
血圧|血糖>値?_(2\\d\\d|1[89]\\d|高すぎ|低すぎ|下がりすぎ)
熱中症|脱水|貧血|ぎっくり腰|捻挫|ねんざ|脱臼|じんましん|蕁麻疹|あれるぎー>(症状)?(?=[^、。?]|$)NOW
手|足|腕|手足|指|唇|舌|口>_(しびれ|痺れ|震え|ふるえ|腫れ)
足|足首|腰|膝|ひざ|手首|肩|背中|お尻|顔>を?(ひねっ|捻っ|くじい|[打う]っ|ぶつけ|痛め|いため)
息|呼吸|意識|脈|心臓|血圧|顔色>[がも](?!いい|良|よく|正常|普通|ふつう|戻|安定|高[いめ]|低[いめ]|白|くさ|臭|合|あ[っうる]|詰ま|悪いから|\\d|強|下が[っり]|$)
目>_(見えに|見えづら|かすん) たんこぶ|ごっつん つまずい|つまづい
座り|しゃがみ|へたり>[込こ]ん 寝込んで|寝こんで
# unclear GRAVE body
胸|心臓|息|呼吸|意識|みぞおち|血|鼻血>(AND)AMISS 首|くび>を?[絞締し]め
頭|あたま|顔>から~FELL 今まで|経験した|感じた>~ない~(痛|苦)
尋常|半端|はんぱ>(じゃ|では)?な~(痛|苦)
食べ|たべ>(て|たら|たあと)~~(ぶつぶつ|じんましん|発疹|腫れ|かゆ)
急に|突然|いきなり>[^。?]{0,4}?(頭|顔|目|耳|口|首|腕|手|足|体|背中|お腹|言葉|声)[がにも]
練炭|れんたん|七輪|排気|すとーぶ>[^。?]{0,20}?(頭|気分|気持ち|眠く|吐き|めまい)
いんすりん|血糖>[^。?]{0,24}?(ぼー|震え|汗|ふら|眠く)
血|^ちが>[をが](?!つなが|繋が|騒|さわ|通|濃|分け|引|[と採取抜])(?=.*[たて])
車|ばいく|とらっく>[とに](ぶつか|衝突|当た|あた)
誰か|だれか|男>が?[^。?]{0,8}?(鍵|どあ|窓|玄関)~([開あ]けよう|いじ|壊|こわ|割|回し)
鍵|どあ|窓|玄関>を(誰か|だれか)が 薬|くすり|錠剤>を?口に
風呂|ふろ|といれ>[^。?]{0,14}?(時間|分)~(たつ|経つ|たって|経って|出て[こ来]な)(?=.*(ない|へん|ません))
床|廊下|地面>に(転が|ころが)っ(たまま|とる)
喉|のど|首>に?~(かゆ|絡ま|からま|巻き付|巻きつ) 農薬|薬品>を?(かぶ|浴び|吸)
# unclear GRAVE other
ぱじゃま|裸足|はだし>~(外|出て|出ちゃ)
ぷーる|川|海|風呂|水>から~(上がって|あがって|浮いて)[こ来]NOT
# unclear GRAVE home
がす>(AND)MISHAP すとーぶ|ひーたー|ろうそく|こんろ>~(倒[れし]|ひっくり)
煙っ|けむっ|くすぶ
ちぇーんそー|のこぎり|草刈り機|草刈機|耕運機|除雪機|電動>~(で|に)~(やっ|切|巻|挟)
誰か|だれか|知らない人>に~(覗|のぞ|見られ|つけ|襲|触られ) こじ開け|こじあけ
悲鳴|叫び声>が 天井|壁|屋根|床下>[^。?]{0,8}?(ぱちぱち|ばちばち|熱[いく])
警報器|警報機|報知器|報知機>が
おじい|おばあ|じいじ|ばあば|じいちゃん|ばあちゃん|祖父|祖母|赤ちゃん>(さん|ちゃん)?が[^。?]{0,16}?AILS
# unclear MILD body
頭|あたま|顔|目|耳|鼻|口|舌|唇|歯|顎|首|肩|腕|肘|手|指|背中|腰|お腹|おなか|腹|胃|お尻|足|脚|膝|ひざ|すね|太もも|かかと|手首|足首|傷|体|からだ|全身|おでこ|喉|のど|肌|皮膚|おしっこ|尿|便|力|声>(AND)AMISS
頭|あたま|顔|目|耳|舌|唇|首|肩|腕|指|指先|背中|腰|お腹|おなか|足|脚|膝|手|手首|足首|体|喉|のど|胸|言葉>(の[前中奥])?([がをに]|から|まで)STATED
ぐきっ|ぼきっ|ふわーっと|みしみし おなか|お腹>を?(下し|壊し|こわし)
耳鳴り|寝違え|のぼせ|くらっと|ふらっとし 震え|ふるえ|しびれ|痺れ>(?=て|が) 寒くて>~震え
しゃべり|喋り|話し|歩き|飲み込み>(にく|づら) 中に|なかに>~出られNOT
# unclear MILD home
がらす|包丁|釘|刃|針|ひも|紐|農薬|熱湯|ぽっと|崖|裏口|勝手口|梯子|はしご|脚立|湯船|浴槽|屋根>(?![一-龥]り|裏|[、。])STATED
すとーぶ|ひーたー|こんろ|れんじ|とーすたー|給湯器|火|油|灯油|鍋|やかん|お湯|熱湯|包丁|はさみ|がらす|薬|洗剤|漂白剤|石鹸|せっけん|電池|たばこ|線香>(AND)MISHAP
母|父|おかあ|おとう|ぱぱ|まま|主人|旦那|妻|夫|子ども|子供|こども|孫|息子|娘|弟|妹|にいに|ねえね|兄|姉>(さん|ちゃん)?(が|、(?!.{0,8}[^てでにら]落ち))[^。?]{0,16}?AILS
"""

ENGLISH = r"""
# gas SURE home
smell|smells|smelling|stinks>(_of|_like)?_gas gas>(_is)?_leak(ing)?\b gas>_(smell|alarm)
# fumes SURE home
monoxide|co>_(alarm|detector)s?(_is|_keeps|_went|_going)
# fire SURE home
fire>(?<=^fire)(?=(\W+fire)*\W*$|_in_|[、。])
theres|there>(_is|_are)?(_a)?_(fire|flames)\b(?!_(drill|truck|eng|work|place|ext|sale))
caught|catching>(_on)?_fire full|filling|filled>_(of|with|up_with)_smoke
smoke>(s|_is)?_(coming|pouring|everywhere)
smoke|fire>_(alarm|detector)s?(_is|_are|_keeps|_just)?_(going|went|ring|sound|beep|blar|wont_stop)
flames>_(are|coming|everywhere)
# fire SURE house
on>_fire in>_flames wiring|oven|heater|outlet|plug|cord>(s|_is)_(melting|glowing)
wirings|ovens|heaters>_burning is|are|somethings|houses>_burning(?=\W*$|_down|_in|、)
smoking|sparking|exploded
# fire GRAVE home
smell|smells|smelling>(_of|_like|_something|_somethings|_its|_is)*_(smoke|burning|burnt)
theres|see>(_is|_a_lot_of|_black)*_(smoke|sparks)\b burning|burnt>_smell
sparks>_(are|coming|from|flying) rotten>_eggs?
# quake MILD home
earthquake>(?=\W*$)
# flood GRAVE home
flooding|flooded water>(s|_is)?_(coming_in|pouring_in|rising)
roof|ceiling>(_has|_just|_is)*_(collaps|cav)
# intruder GRAVE home
breaking|broke|broken>_in(to)?\b intruder|burglar|prowler trying>_to_(get|break)_in
call>_the_(police|cops) attacked|attacking|stabbed|kidnapped
stranger|someone|somebody|man>(s|_is)?_(in|inside|outside)_(the|my|our)_(house|garden|yard|garage|window|room)
trying|rattling|forcing>_(the|our|my)_(\w+_)?(door|window|lock) following>_me
has|with>_a_(knife|gun)
# help SURE plea
help>(_me|_us)?(?=(_please|_now|_help|_me|_quick)*(\W*$|[、。]|_(i|im|ive|my|hes|shes)\b))
need|get|send|call>(_for|_some)?_help(?!_\w)
call|get|need|send|dial|phone>(_me|_us)?(_an?|_the)?_(ambulance|119|911|999|paramedics?|fire_(brigade|department))
get|send>_(someone|somebody)(?=\W*$|、) ambulance|emergency|sos|119>(?=\W*$|、)
# help GRAVE plea
call|get|need>_a_doctor(?!s|_app) come>_quick(ly)?
# unconscious SURE body
not|isnt|stopped|barely|hardly>_breathing
unconscious|unresponsive|drowning|drowned|fainted no>_pulse
passed|blacked>_out(?=\W*$|、|_(in|on|at|and|again|cold)\b)
turning|turned|going|gone|are>_blue foaming|overdosed|electrocuted
# choking SURE body
choking|choked stuck>_in_MY_throat
# ambulance SURE body
cant|cannot|struggling|trouble|difficulty|hard>(_to)?_(breathe?|breathing|catch_MY_breath)
chest>(_really|_is|_feels|_so|_very)*_(hurt|pain|tight|ach)
pain|pains|pressure|tightness>_in_MY_chest
having|had>_an?(other)?_(stroke|heart_attack|seizure|fit|allergic_reaction|asthma_attack)
seizing|convulsing|slurred|slurring|drooping|anaphyla hit>_by_a_(car|truck|bike)
coughing|vomiting|throwing>(_up)?_blood
# ambulance GRAVE body
cant|cannot>_(feel|move|lift)_MY_(\w+_)?(arm|leg|side|face|hand|feet|foot|neck)
lips|face|skin>_(is|are|looks?|went|has_gone|have_gone)_(blue|grey|gray|purple|white)
throat>_(is|feels)_tight clammy cant|cannot>_(see|speak|talk|swallow)(?=\W*$|_prop|、)
numb|wheezing|gasping|clutching short>_of_breath
throat|tongue|lips|face>(_is|_are)?_(swelling|swollen|closing) worst|splitting>_headache
water|waters>(_just)?_broke cold>_sweat heart>(_is)?_(racing|pounding)
# stuck GRAVE body
cant|cannot|unable>(_to)?_(get_(back_)?up|move|stand(_up)?|walk|get_out_of_(bed|the_(bath|tub|shower)\w*)|get_off_the)(?=\W*$|、|_(and|at|my|by|now|please|floor|toilet|help))
trapped|pinned stuck>_(in|on|under)_(the|a)_(bath|tub|shower|toilet|floor)
# collapse GRAVE body
hit|banged|bumped|cracked>_MY_head broke|broken>_MY_(hip|leg|arm|ankle|wrist|back|neck)
going|about>_to_(faint|pass_out|collapse) car>_(accident|crash)
# collapse SURE deed
collapsed fell|fallen>_(from_the|out_of_(the|a)_window|in(to)?_the_(pool|river|pond))
# collapse SURE body
fell|fallen>_(down_(the_)?(stairs|steps)|off_(the|a)_(ladder|roof))
# collapse GRAVE deed
on>_the_(\w+_)?(floor|ground)(?!_(?!cry|bleed|scream|moan|groan)\w+ing) dying>(?=\W*$)
# collapse GRAVE other
not|isnt|wont|doesnt|stopped>_(mov|respond|wak|answer(ing)?(?=\W*$)|making_sense)
limp|confused|floppy|drooling|twitching|lifeless something>(s|_is)_wrong
# fall GRAVE deed
fell|fallen|slipped|tripped>\b(?!_(asleep|behind|for|in_love|out(?!_of)|up|apart|off_the_wagon))
had|taken|took>_a_(bad_)?(fall|tumble)
# bleeding GRAVE body
bleeding blood>_everywhere lot|lots|much>_of_blood deep>_cut
# bleeding MILD body
cut|sliced>_(myself|himself|herself|MY_(finger|hand|arm|leg|foot|head|thumb))
bitten|stung nosebleed
# burn MILD body
burned|burnt|scalded>_(myself|himself|herself|MY_(finger|hand|arm|leg|foot|face))
boiling>_water_(on|over)
# poison GRAVE body
swallowed>(?!_(my|his|her)_(gum|food)) poisoned|overdose
drank|ate|drunk|eaten>(_\w+){0,3}?_(bleach|detergent|poison|cleaner|batter(y|ies)|pills|kerosene|magnets?|pod|tablets|medicine|coin|mushroom)
too>_(many|much)(_\w+){0,3}?_(pills|tablets|insulin|medicine|medication)
wrong>_(pills|medicine|medication)
# despair GRAVE body
want|going>_to_(die|kill_myself|end_it_all|end_my_life) suicidal
# missing GRAVE other
missing>(?!_(the|their|his|her|my|you|a)\b) wandered|disappeared
hasnt|not>_come_(back|home)
# illness MILD body
feel|feeling|feels|im|am|is|hes|shes>(_very|_really|_so|_a_bit|_quite)*_(ill|sick(?!_of)|unwell|faint|hurt|injured|not_ok(ay)?|in(_a_lot_of|_\w+)?_pain)
dizzy|nauseous|lightheaded|vomiting|fever shaking>(?!_(the|a|hands))
swollen|shivering|concussion|rash burning>_up
head|stomach|tummy|back|leg|arm|hip>_(is_killing|is_pounding|feels_(funny|weird|strange))
dont|doesnt|not>_(feel|feeling)(_very|_so|_too)?_(well|good|right) hurts|aching
throwing|threw>_up
hurt|twisted|sprained>_(myself|MY_(hip|leg|arm|head|back|ankle|knee|wrist))
# unclear GRAVE home
thick|black|theres|lot|lots>(_of|_\w+)?_smoke smoke>_(in|upstairs|downstairs|from)
set>~_on_fire
# unclear GRAVE other
slumped|crumpled|keeled|disoriented out>_of_it not|isnt>_making_(any_)?sense
# unclear GRAVE body
chest|heart|breath|breathing|throat|pulse>s?~\b(funny|weird|strange|odd|heavy|tight|shallow|weak|wrong|irregular|bad|fast)
trouble|difficulty>_(speaking|talking|swallowing|walking|seeing) lopsided
got>_(hold_of|into)~(pods|pills|bleach|medicine|batteries|cleaner)
grabbing|holding|rubbing>_MY_(chest|throat) crushing|stabbing|excruciating|agony
pills|tablets|insulin|medicine>_twice heart>(_\w+)?_(skip|skipp|flutter)
battery|magnet|coin|pills|pod>_in_MY_mouth
someone|somebody>(s|_is)_(downstairs|upstairs|in_here|watching_me)
# unclear MILD body
head|face|eye|ear|nose|mouth|neck|shoulder|arm|hand|finger|back|stomach|tummy|belly|hip|leg|knee|ankle|foot|skin>s?\b~\b(ache|pain|sore|weak|blurry|stuck|caught|bruised|blister|broken|crushed|cramp|tingl|swell|funny|weird|strange|wont|hurt)
pain>_in_MY banged|bashed|smashed|jammed|trapped>_MY
feel|feeling>(_\w+)?_(strange|weird|funny|awful|terrible|weak)
headache|migraine|stomachache|injured|injury high>_temperature
terrible|awful|sharp|severe|bad>_pain
"""
