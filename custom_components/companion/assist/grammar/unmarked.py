"""Puts back the question mark that a recogniser left out."""

from collections.abc import Iterator

from ...text.patterns import pattern
from .asides import MOST_CLAUSES
from .clauses import clauses_of

_PAUSES = "、。,. "
# Endings that ask as often as they tell. 「寒いね」 and 「雨だよ」 only tell.
_MAY_ASK = pattern(
    "(?:なの|[あ来き]った?の|(?:何|なに|なん)か.{0,6}(?:あった|ある|ない|[来き]て(?:る|ない))"
    "|(?:連絡|伝言|メッセージ|知らせ|通知|予定|用事)[はが]?(?:あった|ある|あります|入ってる|[来き](?:た|てる))"
    "|[りれし]そう|(?:方|ほう)が(?:いい|良い|よい)|[出だ]せる|[捨す]てられる|(?<!なく)(?<![さわら]ん)(?<!ない)(?<!だけ)[てで]いい|[わ分]かる"
    "|(?:傘|かさ|上着|コート)は?(?:いる|要る|必要)|(?<!から)(?<!なくて)(?:大丈夫|平気)|降る"
    "|(?:今日|明日|あした|明後日|あさって|曜日?|週末|午後|夕方|今夜)は?(?:雨|雪|晴れ|暇|ひま|空いてる)"
    "|[^ぁ-ん]って(?!何$)[^、。]{0,8}(?:[一-龥ァ-ヶー]|[^なたさい]い|ひま|ある|だった))$"
)


def with_a_mark(raw: str) -> Iterator[str]:
    """Yield a sentence with a mark after each clause that may ask, the last first."""
    texts = [each.text for each in clauses_of(raw)]
    if "?" in raw or len(texts) > MOST_CLAUSES:
        return
    for place in reversed(range(len(texts))):
        if _MAY_ASK.search(bare := texts[place].rstrip(_PAUSES)):
            yield "".join([*texts[:place], bare, "?", *texts[place + 1 :]])
