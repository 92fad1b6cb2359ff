"""Words that carry a fact, which a model therefore may not use on its own.

Patterns match text that is in lower case and hiragana. They err towards matching:
a refused reply only costs the plain line. They are compiled on first use, which is
off the event loop and never in a household without a model.
"""


def any_of(patterns: str) -> str:
    """Return one pattern for several that are set apart by white space."""
    return f"(?:{'|'.join(patterns.split())})"


def _words(japanese: str, english: str) -> str:
    # Kana are word characters too, and a run of them would be tried from each one.
    english = any_of(english).replace(r"\w", "[a-z]")
    return rf"{any_of(japanese)}|(?<![a-z]){english}(?![a-z])"


# Set phrases in which such words state nothing.
IDIOMS = _words(
    r"""
    (?:忘れ|わすれ|(?:無理|むり|油断)[しせ])(?:ない(?:で|よう)|ずに?|なく) 無理は禁物
    [必ま]ず かならず 少しずつ すみません ごめんなさい 危ない あぶない
    (?:良い|よい|いい|素敵な|すてきな|楽しい)(?:一日|いちにち|日)を 一緒 いっしょ 一息
    一休み ひと休み ひとやすみ 一生懸命 一番(?=だ|です) いちばん(?=だ|です) [水塩気自]分
    の時間(?=だ|です) [るいの]時(?=[はにも]) 日(?:陰|かげ|差し|ざし|傘|焼け) お?支度
    お?休んで おやすみ(?:なさい)?(?=$|[。!]) こんにちは こんばんは
    涼しい(?:部屋|場所|ところ) 涼しくして 落ち着いて いつでも 何でも なんでも
    もう一度(?!だ|です) お?時間[がの](?:ある|空いた|あいた) 分別 ばっくあっぷ
    せっとあっぷ あっぷ(?:でーと|ろーど) だうんろーど 元気を?出して
    """,
    r"""
    (?:don'?t|do\snot)\s(?:forget|overdo\sit) oh,?\sno heads[\s-]up
    (?:this|that|which|good)\sone(?!\s[a-z]) (?:cheer|drink|wake|listen|keep\sit)\sup
    good\s(?:morning|afternoon|evening|night)
    have\sa\s(?:good|nice|great|lovely|wonderful)\s(?:day|one)
    (?:stay|keep)\s(?:safe|cool) (?:ok|okay)(?=\?) if\syou\s(?:can|could|like|need)
    you\smight\swant\sto it\swould\sbe\s(?:great|nice|lovely) let's\sfix\sit
    """,
)

_DIGIT = any_of("ぜろ れい いち に さん よん ご ろく なな しち はち きゅう じゅう")
_COUNT = any_of(rf"{_DIGIT} いっ ろっ はっ じゅっ じっ ひゃく せん まん はん すう なん")
_KANJI = "[一二三四五六七八九十百千万億兆零壱弐参拾廿]"
_COUNTER = any_of(
    r"""
    じかん ふん ぷん びょう にち しゅう かげつ がつ ねん(?!ね) えん ばい(?!ばい) わり
    (?:じ|ど|かい|けん|こ|だい|にん|ほん|ぽん|まい|さつ|[ひびぴ]き)
    """
)
_AFTER = "だ で な[んの] め 後 ご かん ぶん ほど しか に から まで ごろ [くぐ]らい"
_ENDS = f"(?={any_of(_AFTER)}|まえ|はん|[もを]|[^ぁ-ゖー]|$)"

NUMERALS = _words(
    rf"""
    {_KANJI}(?:{_KANJI}|[時分秒度円件個倍割人台本枚袋歳日週月年回点つか]|ぱー|きろ)
    {_KANJI}(?=だ|です|\W|$) {_COUNT}{_COUNTER}{_ENDS}
    {_COUNT}(?:時間|[分秒度円件個倍割人台本枚袋歳]){_ENDS}
    (?:よ|く|し)じ(?:かん)?{_ENDS} くどまで 半[分日年]
    {_DIGIT}(?:じゅ[うっー]|ひゃく|びゃく|ぴゃく|せん|ぜん|まん|おく|てん{_DIGIT})
    じゅう{_DIGIT} ひゃく ぜろ
    (?:^|[^ぁ-ゖ]|[はがも])(?:いち|よん|ろく|なな|しち|はち|きゅう|じゅう|せん){_ENDS}
    (?:^|[はが])(?:に|さん|ご)(?=だ|です)
    (?:ひと|ふた|みっ|よっ|いつ|むっ|なな|やっ|ここの)つ ひとり ふたり
    (?:ひと|ふた)(?:ばん|つき) ひゃっ はんぶん
    (?:^|[^ぁ-ゖー]|[はが])(?:つー|ふぉー|ないん|てん)(?=だ|です) すりー(?!ぷ) ふぁいぶ
    しっくす せぶん えいと いれぶん と[ぅう]え(?:るぶ|んてぃ) はんどれっど さうざん
    (?:さー|ふぉー|ふぃふ|ないん)てぃ
    """,
    r"""
    zero nil nought naught one two three four five six seven eight nine tens? eleven
    twelve (?:thir|four|fif|six|seven|eigh|nine)teen\w*
    (?:twen|thir|fou?r|fif|six|seven|eigh|nine)t[yi]\w*
    \w*(?:hundred|thousand|illion)\w* dozens? umpteen\w*
    (?:two|three|four|five|six|seven|eight|nine|ten)(?:ish|s) half twice thrice uno dos
    a\s(?:score|grand) sixe?[rx]s? (?:thir|four|fif|six|seven|eigh|nine)tee
    tres cuatro cinco seis siete ocho nueve diez veinte treinta deux trois quatre cinq
    sept huit neuf dix vingt trente eins zwei drei vier sechs sieben acht neun zehn ichi
    ni san yon roku nana hachi kyuu? \w*juu\w* hyaku
    """,
)

# A figure needs its unit, however the number before it is disguised.
QUANTITIES = _words(
    rf"""
    [時分秒度円件回個倍割半数幾約] 何[人台本枚袋] 以[上下内降前後] 未満 いじょう みまん
    じかん(?<!のじかん) ぱーせん ぱー{_ENDS} まいなす ぷらす だーす だぶる はーふ きろ
    ぎが めが てら(?![れっ]) みり せんち めーとる りっとる ぐらむ 残り のこり
    """,
    r"""
    halves halved quarters? couple pair single doubled? tripled? \w+fold once few
    several first seconds? thirds? fourths? fifths? sixth seventh eighth ninth tenths?
    eleventh twelfth minus plus negative percent\w* per\scent degrees? celsius
    fahrenheit \w*hours? hrs? \w*minutes? decades? centur\w+ mins? secs? o'?clock
    [kmgt]i?b (?:kilo|mega|giga|tera)\w* dollars? yen euros? than at\s(?:least|most)
    approximately roughly \w*jikan limits? thresholds? maximum minimum remaining
    """,
)

DATES = _words(
    rf"""
    [日週月年曜朝昼夕夜晩昨翌] 午[前後] 正午 未明 星期 [今明後后]天 令和 平成 [春夏秋冬]
    きょう(?!だい|りょく|み) あした あす きのう あさって おととい おとつい けさ こんや
    こんばん ゆうべ ゆうがた ごぜん ごご しょうご
    (?:あさ|ひる|よる|よなか)(?=[にはのだでかま]) (?:げつ|すい|もく|きん|にち)よ[うー]
    [かど]よ[うー](?:び|だ|です|に|は|の|まで) ようび
    (?:らい|せん|こん|まい|かく)(?:しゅう|げつ) (?:らい|きょ)ねん ことし まいにち
    しゅうまつ へいじつ きゅうじつ ついたち
    (?:ふつ|みっ|よっ|いつ|むい|なの|ここの|とお|はつ)か{_ENDS}
    ようか(?=だ|です|な[んの]|め|後|ご|かん|ぶん|ほど|しか|に|まで) [(][火水木金土][)]
    [火水木金土](?:だ|です|[と・][火水木金土]) くりすます お盆 大みそか おおみそか 元旦
    連休 とぅもろー とぅでい [んずーた]で[ーい](?![たすとい]) みにっ あわー うぃーく
    きのー 師走 弥生 あとで 後で 今度 こんど 次の つぎの さっき 先ほど 宵 こよい 彼岸
    はろうぃ ばれんたいん (?:ほん|よく|さく|せん|ご|とう|ぜん|しゅく)じつ みょうにち
    ふらいでー [火水木金土](?:よ[うー]|[にの]) (?:^|\W)[かど]よ[うー]
    (?:今|いま|すぐに?)(?:出|だ)し
    """,
    r"""
    \w*days? \w*nights? tonite tomorrow tmrw weeks? weekly weekends? months? monthly
    years? daily mornings? afternoons? evenings? noon dawn dusk sunrise sunset mon tues?
    weds? thu(?:rs?)? fri sat sun(?=\.) (?:on|by|until)\ssun \w+time [ap]\.m pm ago
    later earlier momentarily breakfast lunch dinner supper next last jan(?:uary)?
    feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:tember)?
    oct(?:ober)? nov(?:ember)? dec(?:ember)? christmas easter eve spring summer autumn
    winter ashita kyou \w+youbi morrow \w+nite halloween thanksgiving
    (?:mon|tues|wed\w*|thurs|fri|satur|sun)d[ay]* just\snow
    """,
)

LINKS = (
    r"https?|hxxp|www|mailto|[a-z]\.[a-z]|[^\s.]\.[a-z]{2}|[a-z]:[a-z]|どっと|すらっしゅ"
    r"|[a-z]\s*[。.・]\s*(?:com|net|org|jp|io|ly)(?![a-z])|(?<![a-z])(?:dot|slash)(?![a-z])"
    r"|[a-z](?:。|\s+\.\s*|\s*\(\.\)\s*)[a-z]|(?<![a-z])com(?![a-z])|点こむ"
)

# Whatever denies, doubts, softens or contradicts a statement.
REVERSALS = _words(
    r"""
    な[いくしきか][っれ]?(?<!おなか)(?<!はなし) ません ませぬ
    (?:じゃ|では)(?:ね[えー]|あり|ござ) [らわかさたなまばせ](?:ず|ぬ|へん) [^ぁ-ゖ]ず
    (?:あ|お|ら|わ|せ)へん ちゃう(?=[でわよね]|$) (?:いら|要ら|せ)ん
    [不無非未否没沒勿嘘偽誤逆違] う[っー]?そ がせ でたらめ 作り話 (?<![ぁ-ゖ])のー わけ
    かつて たとえ 例 ついて(?![いるき]) 冗談 じょうだん じょーく なー?んちゃ?って
    そのまま ばっちり 完璧 なーんて なんてね まちが ちが[ういっ] でま ふぇいく どっきり
    反対 はんたい ぎゃく 訂正 撤回 取り?消 とりけ 中止 延期 変更 きゃんせる 休[み止業]
    やすみ てすと 訓練 夢 気のせい きのせい ふり(?=を|だ) (?:^|[^ぁ-ゖ])でも けど けれど
    しかし だが ですが ところが ただし 実は じつは 本当 ほんと 代わり かわり はず かも
    たぶん おそらく もしか もし(?!もし)(?<!もしもし) 仮に だったら なら(?![べび]) 噂
    うわさ らしい(?<!ばらしい)(?<!晴らしい) 昔 むかし 過去 古い もう(?![すしれ]) すでに
    既に まだ 大丈夫 だいじょ 平気 へいき へっちゃら 安[全心定] あんぜん あんしん 問題
    おっけ おーけ せーふ 気にし きにし 放[っ置] ほっと[いけ] ほうって するーして 忘れて
    わすれて 大げさ おおげさ (?:なくて|ないで)[もい] 結構です だめ 駄目 やめ
    控え ひかえ 見送 見合 ほっとこ するー(?![んっ]) いいえ ううん ぶっぶ さかさ あべこべ
    ふぃくしょん さんぷる 見せかけ
    (?:^|\W)いや(?=\W|$)
    """,
    r"""
    not no nope nah never none nothing nobody neither nor without \w+n't cannot
    (?:is|are|was|were|do|does|did|has|have|ca|wo|ai)nt hardly barely untrue false\w*
    fake lie[sd]? lying jok\w+ kidding jk sike gotcha again (?:let|leave)\sit yeah
    whether hypothetic\w+ dreams? psych prank hoax myth rumou?r\w* wrong\w* incorrect\w*
    mistak\w+ opposite revers\w+ contrary den(?:y|ied) doubt\w* pretend\w* imagine
    suppos\w+ alleged\w* but however although though except unless instead actually
    rather if maybe perhaps possibly probably might unlikely already anymore formerly
    used\sto cancel\w* postpon\w+ resched\w+ skip\w* scratch ignor\w+ disregard\w*
    forget nevermind test drill fine safe\w* ok okay alright
    all\s(?:good|right|clear|well) harmless relax everything unnecessary needless
    optional outdated stale exaggerat\w+ nvm nein non fiction\w* bogus nonsense
    examples? samples? hypothes\w+ corrections? retract\w* old\snews stop avoid refrain
    truth sarcas\w+ you\swish
    """,
)

# What is down or up, which garbage, and how hot: the core statements themselves.
STATES = _words(
    r"""
    復[旧活帰] ふっきゅう ふっかつ [直治戻] なお[っりる] もど[っりる] 正常 元[通ど]
    もとどお せいじょう 順調 快調 好調 解[決消除] かいけつ 収ま おさま 落ち おちた
    おちて 稼[働動] 動[いきく] うごい 起動 生き [停止] とま[っりる] ていし だうん あっぷ
    故障 障害 壊 こわれ 異常 おふらいん おんらいん 成功 失敗 完了 終[わ了] おわっ 済
    [開閉] [消点]い おふ(?=に|だ|です) おん(?=に|だ|です) [増減] [上下]が 高[いく]
    低[いく] 涼 すずし 寒 さむ[いく] 和ら やわら 快適 警戒 厳重 燃 もえ[るな] もや[すせ]
    資源 しげん ぷら(?![んい]) ぺっとぼとる 缶 瓶 びん 粗大 そだい 紙 [段だ]ん?ぼーる
    生ごみ なまごみ 金属 電池 がらす 有害 りさいくる 雨 雪 晴れ 曇 台風
    (?<!ごみ)[をも](?:[出だ][しそ]|捨て|すて) 再開 が(?:やった|やって)
    """,
    r"""
    up down back online offline recover\w* restor\w+ resolv\w+ fix(?:ed)? repaired
    solved normal healthy stable running working works alive dead stopped crash\w*
    broke\w* fail\w* succe\w+ finish\w* done over gone ended passed cleared eased lifted
    open\w* closed? (?:un)?locked off (?:is|are|it's)\son higher lower dropp\w+ ris\w+
    cool\w* cold\w* chilly mild comfortable (?:non)?burnables? combustibles? recycl\w+
    plastics? cans bottles? glass paper cardboard compost metals? bulky rain\w* snow\w*
    sunny cloudy storm\w* resumed? completed?
    """,
)

# Things in the house, of which only a tool's result can tell.
HOME = _words(
    r"""
    さーば るーた ねっとわーく 回線 ばっくあっぷ でぃすく しすてむ 機器 せんさ
    えあこん 暖房 冷房 てれび 冷蔵庫 洗濯 風呂 鍵 かぎ 施錠 戸締 玄関 どあ 窓 室温 気温
    湿度 温度 天気 予報 予定 りまいんだ たいま 留守 在宅 帰宅 正常 稼[働動] 復旧 伝言
    伝えて つけて 消して 開けて 閉めて 送って 連絡して 止めて 起動 設定 家[のはに] 部屋
    照明 電[気源池] 動いて 帰って 寝てる 起きて 誰か だれか 家族 ぱぱ まま 父 母 ばあ
    じいちゃん 息子 娘 子ども 子供
    """,
    r"""
    servers? nas routers? network internet wi-?fi backups? disks? cpu systems? devices?
    sensors? batter\w+ lights? lamps? air\scon\w* heating thermostat tv fridge laundry
    washing (?:un)?lock\w* doors? windows? garage temperature humidity weather forecast
    schedule remind\w* timers? house home rooms? online restart\w* reboot\w*
    (?:turn|switch)\s(?:on|off) tell\s(?!me)\w+ send everything running working anyone
    family m[ou]m mother dad father grand\w+ kids children
    """,
)

# An order, or a question about how something stands, unless it is only for talk.
ERRAND = (
    r"(?<![話教歌聞言遊笑])(?<![話教聞遊][しえいせん])(?<![歌笑]っ)(?<!かせ)(?<!はじめまし)"
    r"(?:て|で)(?:ください|くれる|くれない|おいて|ほしい|ね|よ)?[\s?!。]*$"
    r"|といて|お願い|頼[むみめんも]|たの[むん]|ちょうだい|忘れそう"
    r"|\b(?:remind|wake|nudge|make sure|sort out|take care of|(?:tell|let) (?!me|us))"
    r"|(?<!何し)(?<!なにし)(?<!知っ)[てで]い?(?:る|ます|た)[のか]?(?:な)?\?"
    r"|(?:^|[.!?] |please |you )(?:add|put|set|start|stop|open|close|call|order|buy"
    r"|play|cancel|delete|check|is the|are the|did the|has the)\b"
)

# Saying that it has done something, or will.
DEEDS = _words(
    r"""
    [てで](?:お[くきい]|あげ[るまた]) [しえけめっ]と(?:く[ねよか]|いた|きま)
    任せて まかせて
    (?:伝え|つたえ|つけ|点け|開け|閉め|止め|届け)(?:る[ねよか]|た[よかの。!]|ま[すし])
    (?:消|連絡|設定|登録|予約|注文|送信|電話|起動)(?:す[るね]|した|しま|しと)
    送(?:る[ねよ]|った|りま)
    """,
    r"""
    i(?:'ll|'ve|\swill|\shave|\sjust)?\s(?:tell|told|let|pass\w*|sen[dt]|turn\w*|set)
    i(?:'ll|'ve|\swill|\shave|\sjust)?\s(?:switch\w*|remind\w*|call\w*|order\w*)
    i(?:'ll|'ve|\swill|\shave|\sjust)?\s(?:(?:un)?lock\w*|restart\w*|do\s(?:it|that))
    will\sdo consider\sit\sdone on\sit
    """,
)

ASSENTS = _words(
    """
    わかった 分かった わかりました 了解 りょうかい 承知 かしこまり はー?い うん いいよ
    もちろん そう
    """,
    r"yes yep yup sure certainly absolutely of\scourse got\sit right indeed",
)
