"""A spoken sentence less its fillers and manners, and with its parts back in order."""

from .patterns import pattern

_FILLERS = pattern(
    "(?<=[、 ])(?:え[えーっ]+と[ねー]?|えー+|あのー*|あのさ|あのね"
    "|うーんと?|んー+と?|ほら|そのー+|あー+"
    "|なんだっけ|何だっけ|まあ|なんか|悪いけど|悪いんだけど|ごめんけど"
    "|すまんけど)[、 ]+"
    "|(?:(?<=[にをの時])(?:さ[あー]?|ね[えー]?|なあ?)"
    "|(?:(?<=[は日])|(?<=あした))(?:さ[あー]?|ね[えー]?))(?=[、 ])"
    "|(?<=[^ぁ-ん])(?:なんだけど|なんですけど|なんですが|だけど|やけど)(?:さあ?|ね)?"
    # In 「太郎だけど、ママに…」 it tells who is speaking.
    "(?=、)(?!(?<!んだけど)、[^、0-9時朝昼夜晩日曜]{1,6}に.*って)"
    "|(?:(?<=から)|(?<=けど)|(?<=たら))(?:さあ?|ねえ?|なあ?)(?=[、 ])"
    "|(?:アラーム|目覚まし|タイマー)の?(?:代|か)わりに、?"
    # A word that is begun again: 「日曜、日曜の夜に」
    r"|(?<![^ぁ-ん、。 ])([^\dぁ-ん、。 時]{2,6}|あした|あさって)"
    r"[のね]?、(?=\1[ぁ-ん、])"
    r"|(?i:\b(?:um+|uh+|you know),? )"
)
_MANNERS = pattern(
    "(?:(?<=[えっしせけめれ]て)|(?<=といて))(?!って)(?:(あげて|やって)|おいて|ちゃって"
    "|しまって)?"
    "(?:お?く[れんだ]|下さ|もら|貰|いただ|頂|ほし|欲し|ちょ"
    "|つかあ|け[れろ]|はくれ|[やねよ]|な(?![いかくん])|お願い|おねがい)"
    "(?![ぁ-ん]*(?:なくて|んで[いえ]|くない|ないで|ありがと|(?:る|ます)(?:わ|の|んだ|んです)?(?:よね|こと|もの|っけ|でしょ(?!うか))))"
    "(?![ぁ-ん]*(?:[っし]た(?!ら|い)|って(?!も?(?:いい|ええ|よ))|れた(?!ら))|て(?!も)|た(?!ら|い))"
    "(?:[ぁ-んー〜]|助か|嬉し)*[、。 ]*"
    "(?:お願い(?:ね|します)?|よろしく(?:ね)?|頼む[わよ]?)?[?!。〜ー ]*$"
)
_SLIP_EN = pattern(
    r"(?i)\b(at|on|in) [\w: ]{1,12}?,? "
    r"(?:(?:no|wait|sorry|actually|i mean|make (?:it|that))\b,? )+"
    r"(?:\1 )?(?=\d|\w+day\b|noon)"
)
_ASKS = (
    "(?:[えっしせけめ]て|といて|呼んで|お願い"
    "|キャンセル|削除|リマインド|いらない|いいよ)"
)
_INVERTED = pattern(
    rf"(.*?{_ASKS})(?:ね|よ|くれる|ください|ちょうだい|ほしい)?[、。?! ]+(.+?)[。! ]*"
)
_REQUEST = pattern("(?<!っ)[てで](?:ね|よ|ください)?$")
_STATEMENT = pattern(
    "(?:(?<=[るたくいう])(?:ね|よ|わ|の|のよ|んだ|んだよね?|んです|ねん|んよ)?"
    "|(?P<noun>(?<=なきゃ)|(?<=ないと)"
    "|なんだ(?:よね?)?|なの|です|だよ|やねん))"
    "(?:。|(?<=[ねよわのだすん])、)(?=.{4})"
)


def tidied(said: str) -> str:
    """Return a sentence without what only speech has. A quotation is left whole."""
    head, mark, tail = said.partition("「")
    said = _SLIP_EN.sub(r"\1 ", _FILLERS.sub("", head)) + mark + tail
    return _MANNERS.sub(r"\1", said)


def reordered(said: str) -> list[str]:
    """Return the other ways to put a sentence, where its request is not its end."""
    ways = []
    if (parts := _INVERTED.fullmatch(said)) and not _REQUEST.search(parts[2]):
        request, rest = parts.groups()
        ways.append(f"{rest}、{request}")
    # 「昼寝するね、2時に起こして」 gives a reason.
    ways.append(
        _STATEMENT.sub(lambda x: "だから、" if x["noun"] else "から、", said, 1)
    )
    return [each for each in ways if each != said]
