"""Tells what a sentence asks for from the reasons and remarks around it."""

from typing import NamedTuple

from ...text.patterns import pattern

_BECAUSE = (
    "(?<=[だすいるたうくむぶぐつやん])(?<!いつ)(?<!あした)(?<!あす)(?<!ょう)(?<!よう)(?<!さん)"
    "(?<!ゃん)(?:から|さかい|けん|もんで)|ので(?!す)|(?<=[るたいう])んで(?![すし])"
    "|(?<=[^ぁ-ん])なんで(?![すし])|(?<=[だや])し(?![たてとまちわそ])|ついでに"
)
_THOUGH = "けど(?:も|さ|ね)?|けれども?|(?<=[でま]す)が|(?<=ん[だや])が"
_END = pattern(
    rf"(?:{_BECAUSE}|{_THOUGH})(?:さ|ね|な)?(?=[、。,!?… ])|{_BECAUSE}|{_THOUGH}"
    r"|(?=[、。!?…]|[,.](?!\d)| (?:because|so|but) )|(?<=[ぁ-ん])(?= [^a-zA-Z])"
)
_PAUSES = pattern(r"[、。,.!?… ]*")
_TAIL = r"[、。,.!…ー〜~ w笑]*$"
_ASKS = pattern(
    r"\?|(?:か|かな|かなあ|かなぁ|かしら|っけ|かね|かねえ|かい|かいな|かのう|でしょう|だろう|やろう?"
    rf"|よね|[るいた]の|[るた]ん|は|どこ|いつ|だれ|誰|なに|何|どう|どっち){_TAIL}"
    "|(?:いつ(?![もで])|何時|何曜|どこ(?![もで])|どう(?![しもぞせや])|どない|どっち|どれ(?!も)"
    "|どうして[るたん]|誰が|だれが|何[がをごゴ]|どんな)(?!.*(?:けど|ので))"
    "|教えて|おしえて|知りたい|[わ分]から(?:ない|ん|なく)|(?:確認|チェック)して|調べて|聞かせて|読んで"
    r"|(?i:^(?:(?:hey|so|and|ok|um) )?(?:is|are|was|were|do|does|did|has|have|should"
    r"|will"
    r"|can|could|any|anything|what|what's|whats|when|when's|who|who's|where|where's|how"
    r"|how's|which)\b(?! you (?:turn|set|play|add)))"
)
_ORDERS = pattern(
    "(?:(?<![くっ])て|(?<=[^だるたいのな])って|[んい]で|[しめけ]ろ|なさい|お願い|おねがい|頼む|よろしく)"
    f"(?:ください|くれる|くれない|ちょうだい|ほしい|します|おいて|ね|よ|な)*\\??{_TAIL}"
    r"|(?i:^(?:(?:please|and|so|can you) )*(?:turn|set|play|add|open|close|switch|call"
    r"|remind|start|stop|make|put|lock|order)\b)"
)
_TELLING = pattern("教えて|おしえて|(?:確認|チェック)して|調べて|聞かせて|読んで")
_STATES = pattern(
    "(?:から|さかい|けん|で|けども?|けれども?|が|し|ついでに|くて|なきゃ|ないと|ごめん|ません"
    f"|[ただいるすうくむよねわ]|な[あぁ]?|けどさ|からさ|ねえ|ちゃって|てて){_TAIL}"
    r"|(?i:^(?:(?:because|so|but) )?(?:i|we|it|she|he|they|the|my|our|sorry|not)\b)"
)
_REASON = pattern(
    rf"(?:から|ので|んで|し|さかい|けん)[さね]?{_TAIL}|(?i:^(?:because|i|we|the)\b)"
)
# These make the rest mean something else, so they are never left out.
_BINDING = pattern(
    "たら|なら(?![なん])|れば|場合|じゃなく|以外|去年|昔|実家|旅行|出張|帰省|向こう|あっち|現地|引っ越"
    "|北海道|沖縄|東京|大阪|京都|名古屋|福岡|札幌|仙台|横浜|神戸|広島|九州|四国|海外|[^ぁ-ん]県"
    "|(?<![ァ-ヶー])(?!スーパー|コンビニ|プール|バイト|パート|サッカー|ジム|ピアノ|スイミング|デイ|ゴルフ)"
    r"[ァ-ヶー]{3,}[にへ]?行|(?i:\b(?:if|unless|when)\b)|\b(?:in|to) [A-Z]"
)


class Clause(NamedTuple):
    """A stretch of a sentence, with the pause that follows it."""

    text: str

    @property
    def asks(self) -> bool:
        """Tell whether it is a question, with or without the mark."""
        return bool(_ASKS.search(self.text))

    @property
    def orders(self) -> bool:
        """Tell whether it asks for anything but an answer."""
        return bool(_ORDERS.search(self.text)) and not _TELLING.search(self.text)

    @property
    def is_aside(self) -> bool:
        """Tell whether it only gives a reason or makes a remark."""
        if not _STATES.search(self.text) or _BINDING.search(self.text):
            return False
        return not (self.asks or self.orders)

    @property
    def is_reason(self) -> bool:
        """Tell whether it explains what came before, and so cannot take it back."""
        return bool(_REASON.search(self.text))


def clauses_of(raw: str) -> list[Clause]:
    """Cut a sentence, so that its clauses together spell it again."""
    clauses, start = [], 0
    for found in _END.finditer(raw):
        pause = _PAUSES.match(raw, found.end())
        if pause and found.end() > start:
            clauses.append(Clause(raw[start : pause.end()]))
            start = pause.end()
    return clauses + [Clause(raw[start:])] * (start < len(raw))
