"""Tells what a sentence asks for from the reasons and remarks around it."""

from functools import lru_cache
from typing import NamedTuple

from ...text.patterns import pattern

_BECAUSE = (
    "(?<=[だすいるたうくむぶぐつやん])(?<!いつ)(?<!あした)(?<!あす)(?<!ょう)(?<!よう)"
    "(?<!さん)"
    "(?<!ゃん)(?:から|さかい|けん|もんで)|ので(?!す)|(?<=[るたいう])んで(?![すし])"
    "|(?<=[^ぁ-ん])なんで(?![すし])|(?<=[だや])し(?![たてとまちわそ])|ついでに"
    "|(?<=[くる])とき(?=.*た[よでわ]?$)"
)
_THOUGH = "けど(?:も|さ|ね)?|けれども?|(?<=[でま]す)が|(?<=ん[だや])が(?![ねな])"
_END = pattern(
    rf"(?:{_BECAUSE}|{_THOUGH})(?:さ|ね|な)?(?=[、。,!?… ])|{_BECAUSE}|{_THOUGH}"
    r"|(?=[、。!?…]|[,.](?!\d)| (?:because|so|but) )|(?<=[ぁ-ん])(?= [^a-zA-Z])"
)
_PAUSES = pattern(r"[、。,.!?… ]*")
_TAIL = r"[、。,.!…ー〜~ w笑☀-➿🌀-🫿\ufe0f]*$"
_ASKS = pattern(
    r"\?|(?:か|かな[あぁ]?|かしら|かね[えぇ]?|かいな?|だい|かの[うぉ]?|でしょう?"
    r"|だろう?|やろう?|べか?"
    r"|よね[えぇ]?|[るいたむくうす]の|[るた]ん|(?<![日夜朝晩])は(?!、)"
    r"|(?<!ね今日)(?<!な今日)(?<=[日夜朝晩])は(?!、)|なに|何"
    rf"|(?<!ぶ)どう){_TAIL}|っけ(?![どれ])|かしら|ないよね(?!っ|と)"
    "|(?:いつ(?![もで])|何[時曜日度回パ%週](?!も)|なん(?:パー|ようび?|にち)|どこ(?![もで])"
    "|(?<!ぶ)どう(?![しもぞせや])|どない|どっち|どれ(?!も)"
    "|どうして[るたん]|(?:誰|だれ)(?![もか])|(?:何|なに)[がをごゴ]|どんな"
    "|ど[のん][くぐ]らい|いくつ)"
    "(?!.*(?:けど|ので))"
    "|教えて|おしえて|知りたい|[わ分]から(?:な[いくか]|ん)|(?:確認|チェック)して|調べて"
    "|聞かせて|読んで"
    r"|(?i:^(?:(?:hey|so|and|ok|um) )?(?:is|are|was|were|do|does|did|has|have|should"
    r"|will|can|could|any|anything|what|whats|when|who|where|how|which|tell me)\b)"
)
# 「連絡があって、」 only leads on to the next clause.
_LEADS_ON = pattern(
    "(?:あっ|なっ|[来き]|聞い|れ|降っ|ちゃっ|出かけ|見|て)て、"
    "|(?:まして|(?:誘わ|頼ま|言わ|聞か)れて)ね?\\W*$"
    "|(?:と思|(?:気|心配|不安)にな|困|たま|溜ま)っ(?:ちゃっ|てしまっ)?て(?:さ|ね)?\\W*$"
    "|(?<!かにし)(?<![黙待]っ)(?<!つけ)てて\\W*$"
)
_ORDERS = pattern(
    "(?:(?<![くっ])て|(?<=[^だるたいのな])(?<![日曜週朝昼夜晩今外雨気温缶傘ァ-ヶーつみ])(?<!あさ)って"
    "(?!(?<=[一-龥]って)(?<![買送言持行待帰切取作洗貼伝使払戻配守測計入黙張乗寄拾叱断謝祝回]って)、)|(?<![いあ]か)[んい]で|[しめけ]ろ|なさい|お願い"
    "|おねがい|頼む|よろしく)"
    f"(?:ください|くれ(?:る|ない)?|ちょうだい|ほしい|します|おいて|ね|よ|な)*\\??{_TAIL}"
    r"|(?i:^(?:(?:please|and|so|(?:can|could|will) you) )*(?:turn|set|play|add|open"
    r"|close|switch|call|remind|start|stop|make|put|lock|order|cancel|delete|remove"
    r"|drop|move|push|skip|pause|resume|change|bring|nudge|ping|wake|ask|let|keep)\b)"
)
_CHATTER = pattern(
    "(?:えらい|偉い|すごい|[褒ほ]めて|安心して|心配しないで|ご心配なく|よろしく"
    "|お願い(?:します)?|ありがとう?"
    "|ごめん|以上|もう言わなくていい|はいはい|やった|ふう|しーっ?|(?i:shh+)|あれ|えー"
    "|うわ[あー]?|やば[いっ]?(?!\\?)|まあいいや|(?i:thanks|fyi|sorry))"
    r"(?:でしょ|ください|ね|よ|な)*\W*"
)
_WISH = pattern(
    "(?:雨|雪|台風)(?:だけ)?は(?:やめて|降らないで)|(?:晴れて|[や止]んで|[降ふ曇]って)(?:ほしい|くれ)"
)
_TELLING = pattern("教えて|おしえて|(?:確認|チェック)して|調べて|聞かせて|読んで")
# A remark ends in a verb or an adjective, and a mere subject in a noun or a particle.
_STATES = pattern(
    "(?:(?<=[ぁ-ん])(?<![はのをにもとへや])(?<!って)(?<!まで)(?<![祭帰送]り)(?<![ミみ]出し)(?<![さゃく]ん)|なのに|ついでに"
    f"|けども|かも|ないや){_TAIL}"
    r"|(?i:^(?:(?:because|so|but) )?(?:i|we|it|she|he|they|the|my|our|sorry|not"
    r"|there|that|you|\w+['’]s|\w+ (?:is|are|was|has|keeps?))\b)"
)
_REASON = pattern(
    rf"(?:から|ので|んで|(?<!出)し|さかい|けん|(?<![な違])かった|疲れた)[さねよわ]?{_TAIL}"
    r"|(?i:^(?:because|i|we|the|she|he|they|it)\b)"
)
_LEADS_UP = pattern(f"(?:{_THOUGH}|のに|[てで]){_TAIL}")
# What is said of these is not about the home.
ELSEWHERE = pattern(
    "実家|(?:スキー場|すきー場|の家|会社)の(?:あたり|ほう|方|天気|雪|雨)"
    "|向こう(?![数1-9一])|あっち|現地|引っ越(?!しの[段ダ箱ゴご])|海外|[一-龥]県|九州|四国|関[東西]|東北|北海道|青森"
    "|岩手"
    "|宮[城崎]|秋田|山[形梨口]|福[島井岡]|茨城|栃木|群馬|埼玉|千葉|東京|神奈川|新潟"
    "|富山|石川|長[野崎]"
    "|岐阜|静岡|愛[知媛]|三重|滋賀|京都|大阪|兵庫|奈良|和歌山|鳥取|島根|岡山|広島|徳島"
    "|香川|高知|佐賀"
    "|熊本|鹿児島|沖縄|名古屋|札幌|仙台|横浜|神戸|金沢|箱根|軽井沢"
)
# Nor is the weather, for those who are about to leave it.
_TRIP_WEATHER = pattern(
    "^(?=.*(?:旅行|出張|帰省)).*(?:[雨傘晴暑寒雪風]|天気|警報|気温|熱中症|上着)"
)
# These make the rest mean something else, so they are never left out.
_BINDING = pattern(
    "(?:(?<!見)(?<!聞い)たら|なら(?![なん])|れば|場合)(?!.*(?:けど|から|ので))|じゃなく"
    "|以外|去年|昔"
    "|(?<![ァ-ヶー])(?!スーパー|コンビニ|プール|バイト|パート|サッカー|ジム|ピアノ"
    "|スイミング|デイ)"
    r"[ァ-ヶー]{3,}[にへ]?行|(?i:\b(?:if|unless|when)\b)|\b(?:in|to) [A-Z]"
)


class Clause(NamedTuple):
    """A stretch of a sentence, with the pause that follows it."""

    text: str

    @property
    def is_chatter(self) -> bool:
        """Tell whether it says nothing, though it may look like a question."""
        return bool(_CHATTER.fullmatch(self.text))

    @property
    def asks(self) -> bool:
        """Tell whether it is a question, with or without the mark."""
        return bool(_ASKS.search(self.text)) and not self.is_chatter

    @property
    def orders(self) -> bool:
        """Tell whether it asks for anything but an answer."""
        text = self.text
        if not _ORDERS.search(text) or _WISH.search(text) or _TELLING.search(text):
            return False
        return not (self.is_chatter or _LEADS_ON.search(text))

    @property
    def is_aside(self) -> bool:
        """Tell whether it only gives a reason or makes a remark."""
        text = self.text
        if self.asks or self.orders or _BINDING.search(text) or ELSEWHERE.search(text):
            return False
        return bool(_STATES.search(text) or _LEADS_ON.search(text) or self.is_chatter)

    @property
    def is_whole(self) -> bool:
        """Tell whether it could stand alone, and does not lead up to what follows."""
        ends = self.asks or _STATES.search(self.text)
        return bool(ends) and not (self.is_reason or _LEADS_UP.search(self.text))

    @property
    def is_reason(self) -> bool:
        """Tell whether it explains what came before, and so cannot take it back."""
        return bool(_REASON.search(self.text)) or self.is_chatter


@lru_cache(128)
def clauses_of(raw: str) -> list[Clause]:
    """Cut a sentence, so that its clauses together spell it again."""
    if _TRIP_WEATHER.match(raw):
        return [Clause(raw)]
    clauses, start = [], 0
    for found in _END.finditer(raw):
        pause = _PAUSES.match(raw, found.end())
        if pause and found.end() > start:
            clauses.append(Clause(raw[start : pause.end()]))
            start = pause.end()
    return clauses + [Clause(raw[start:])] * (start < len(raw))


def main_clauses(raw: str) -> list[Clause]:
    """Return the clauses that ask or order, with any bare subjects, or else all."""
    clauses = clauses_of(raw)
    main = (x for x in clauses if x.asks or x.orders or not _STATES.search(x.text))
    return [*main] or clauses
