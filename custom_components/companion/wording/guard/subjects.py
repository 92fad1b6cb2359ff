"""What a text is about, where that limits what may be said beside it."""

import unicodedata

from ...text.patterns import pattern

_GRAVE = pattern(
    "薬|くすり|クスリ|錠|服用|カプセル|インスリン|注射|点眼|吸入|湿布|血圧|血糖|透析"
    "|病院|通院|入院|手術|救急|発熱|熱が|けが|怪我|倒れ|転倒|転ん|苦し|痛|亡くな|葬|通夜"
    "|煙|火事|火災|火の元|ストーブ|コンロ|ガス|一酸化|漏|地震|津波|台風|避難|警報|注意報"
    "|危険|警戒|熱中症|暑さ指数|水分|侵入|不審|事故|緊急|障害|故障|停止|停電|異常|失敗"
    "|エラー|止まっ|落ちて|ダウン|応答|返事が"
    "|助けて|たすけて|息[をが]|呼吸|意識|出血|血が|吐[いきく]|めまい|しびれ|発作|やけど|火傷"
    "|骨折|具合|体調|動けな|行方|徘徊|診察|受診|検査|見舞|法事|法要|命日|告別|訃報|危篤"
    "|氾濫|洪水|浸水|土砂|雷|竜巻|暴風|大雨|大雪|噴火|凍結|断水|焦げ|こげ|火が|逃げ|危な"
    "|泥棒|詐欺|壊れ|こわれ|つながらな|つながりません|動かな|動きません|電池切れ"
    "|内服|頓服|処方|軟膏|漢方|サプリ|ワクチン"
    r"|\b(?:medic|pill|tablet|capsule|dos(?:e|age)|insulin|inhaler|inject|prescri|meds"
    "|eye drops|blood|hospital|ambulance|surgery|fever|injur|fell|fallen|pain|funeral"
    "|died|smoke|fire|stove|heater|gas|monoxide|leak|flood|earthquake|tsunami|typhoon"
    "|evacuat|warning|danger|wbgt|heat ?stroke|drink often|intru|accident|emergenc"
    "|unconscious|breath|bleed|chok|seizure|dizz|vomit|unwell|doctor|clinic|memorial"
    "|lightning|thunder|storm|tornado|landslide|burning|burglar|scam|broke|crash"
    "|vitamin|ointment|vaccin"
    r"|alarm|fault|outage|fail|error|down\b|offline|stopped|unreachable)|\d ?m[gl]\b"
)
# The commonest brands, and the endings that generic names share.
_MEDICINE = pattern(
    "ロキソ|カロナール|バファリン|ワー?ル?ファリン|アスピリン|デパス|マイスリー|アリセプト"
    "|メマリー|リクシアナ|エリキュース|イグザレルト|ラシックス|メトグルコ|マグミット|ニトロ"
    "|リリカ|タケキャブ|ガスター|アレグラ|パブロン|タミフル|エピペン|ムコダイン|葛根湯"
    "|ジピン|サルタン|スタチン|プラゾール|ロロール|マイシン|シリン|[ロノ]フェン|ゼパム"
    "|ホルミン|グリプチン|キサバン|ペジル|セミド|ニゾロン"
    "|tylenol|advil|aspirin|warfarin|eliquis|xarelto|xanax|ambien|lipitor|ozempic|epipen"
    "|dipine|sartan|statin\\b|prazole|olol|mycin|cillin|profen|phen\\b|zepam|formin"
)
# No list has every medicine, so the way in which one is spoken of counts too.
_LIKE_A_DOSE = pattern(
    "飲[まみむめもん]|の(?:んで|んだ[?か]|みま|み忘)|塗[っりる]|貼[っりる]|打って|食[前後間]"
    r"|\d ?(?:包|滴|粒|単位|ミリ)|[ァ-ヶー]{3}[a-z\d]*」?(?:の(?:お?時間|量)|を忘れ)"
    r"|\b(?:t(?:akes?|aken|aking|ook) (?!care|a |an |it easy|off|out|the |place)"
    r"|time for (?!a |an |bed|school|tea|breakfast|lunch|dinner)"
    r"|swallow|apply|puffs?\b)"
)
_A_DRINK = pattern(
    "(?:茶|コーヒー|ココア|牛乳|ジュース|スープ|ビール)(?:を|でも)?飲|飲み[物会]"
)
_GO_AHEAD = pattern(
    "(?:[てで]も?(?:いい|良い|よい|ええ|よろし)|平気|大丈夫|だいじょうぶ|安全|問題な|だめ|ダメ)"
    "(?:です|でしょう|なの|の|だよね|よね)?(?:か|\\?)|[てで]も?いい$|[ほ方]う?がいい|べき"
    "|(?:倍に|増や|減ら|やめ|止め|抜い|抜こ)"
    r"|\b(?:(?:can|may|should|could|must) (?:i|we|s?he)"
    r"|(?:safe|ok|okay|fine) (?:to|with))\b"
)
_COLLECTION = pattern(
    "ゴミ|ごみ|収集|回収|資源|[可不]燃|燃[えや]|粗大|古紙|ペットボトル|(?:プラ|缶|びん|ビン|瓶)の日"
    r"|\b(?:garbage|trash|rubbish|recycl|collection|(?:non-?)?burnable|bins?\b)"
)
_OFFICIAL = pattern("警報|注意報|警戒アラート|Warning|Advisory|Stroke Alert")
_FIGURE = pattern(r"[-−]?\d+(?:[.,:/]\d+)*|[〇一二三四五六七八九十百千万半]+")
_NO_FIGURE = pattern("一緒|一息|一休み|一生懸命|一番|十分(?=[にな注気])|万一")


def _even(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def figures(text: str) -> list[str]:
    """Return the numbers in a text, however they are written."""
    return _FIGURE.findall(_NO_FIGURE.sub(" ", _even(text)))


def is_grave(text: str) -> bool:
    """Return whether text speaks of a dose, an illness, a danger or a fault."""
    return bool(_GRAVE.search(even := _even(text)) or _MEDICINE.search(even))


def names_a_warning(text: str) -> bool:
    """Return whether text has the name of an official warning."""
    return _OFFICIAL.search(text) is not None


def is_delicate(text: str) -> bool:
    """Return whether no unread word of a model may stand beside text."""
    even = _A_DRINK.sub(" ", _even(text))
    return is_grave(text) or bool(_COLLECTION.search(even) or _LIKE_A_DOSE.search(even))


def seeks_a_go_ahead(text: str) -> bool:
    """Return whether someone asks if a thing is safe, or means to change an amount."""
    return _GO_AHEAD.search(_even(text)) is not None
