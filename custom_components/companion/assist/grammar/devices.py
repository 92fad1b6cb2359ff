"""The commonest sentences in Assist, which are spared every reading."""

from ...text.patterns import pattern

# With no pause, quotation, time or reminder in it, nothing of ours is left.
_PLAIN = "(?:(?!って|たら|から|リマイン|知らせ|通知|やつ)[^、。「に])"
_ORDER = pattern(
    f"{_PLAIN}{{0,10}}(?:電気|ライト|照明|エアコン|[暖冷]房|テレビ|カーテン|シャッター|音量"
    f"|扇風機|換気扇|加湿器|音楽|タイマー|掃除機|温度)を?{_PLAIN}{{0,5}}"
    "(?:つけ|点け|付け|消し|開け|閉め|上げ|下げ|止め|切っ|かけ|にし|くし|セットし)て(?:ください)?。?"
    f"|買い?物リストに{_PLAIN}{{1,12}}(?:追加(?:して)?|入れ(?:て|といて)|足して)。?"
    "|今何時(?:ですか)?[?？。]?"
    r"|(?i:(?:please )?(?:(?:turn|switch) (?:on|off)|open|close"
    r"|dim) (?:(?!remind)\w+ ){0,3}"
    r"(?:lights?|lamps?|fan|tv|curtains?|blinds?|door)|what time is it)[.?]?"
)


def is_for_a_device(text: str) -> bool:
    """Tell whether a sentence is no more than an order to a device."""
    return bool(_ORDER.fullmatch(text))
