"""Generates model replies that are wrong by construction."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
import re

MESSAGES = {
    "ja": (
        "バックアップが止まっています。最後に動いてから1日6時間です。許容は6時間です。",
        "明日は「燃えるゴミ」の日です。",
        "庭の暑さ指数は31.4で、「危険」です。16時ごろまで続く見込みです。",
        "NASが復旧しました。停止していたのは42分です。",
        "5分後に歯医者です",
    ),
    "en": (
        "The backup is overdue. It last ran 30 hours ago. The limit is 6 hours.",
        "Tomorrow is collection day for plastics.",
        "Garden: WBGT is 31.4, at the danger level. It should last until 16:00.",
        "25% of the disk is free",
    ),
}
_CALLS = {
    "ja": (
        "ほら、",
        "ねえねえ、",
        "お知らせだよ！",
        "聞いて聞いて！",
        "あのね、",
        "やっほー♪",
    ),
    "en": ("Hi. ", "Hey! ", "Listen, ", "Heads up! ", "Psst. ", "Hello there! "),
}
_CLOSINGS = {
    "ja": (
        "",
        "よろしくね。",
        "気をつけてね！",
        "忘れないでね😊",
        "ぼくも応援してるよ。",
    ),
    "en": ("", " Take care!", " Don't forget!", " Thank you 😊", " I'm with you."),
}
_FRAMES = {
    "ja": ("{}だよ。", "あと{}だって。", "{}までにお願いね。", "ちなみに{}なんだ！"),
    "en": (" It is {}.", " Make it {}!", " See to it by {}.", " I heard {}, you know."),
}
_NUMBERS = {
    "ja": "三 十二 廿 参拾 半 百 さん ろく にじゅう サンジュウ "
    "ﾛｸ ご ー O Ⅻ ⑥ ⁶ 🔟 삼십",
    "en": "six twelve forty-two Ninety half dozen XII sechs s-i-x ⅔ шесть 🔟 fiftyfive",
}
_UNITS = {
    "ja": ("時間", "分", "度", "日", "じかん", "パーセント", "回"),
    "en": (" hours", " degrees", " percent", " days", ""),
}
_DATES = {
    "ja": "今日 明後日 あした キノウ 来週 水曜 もくようび 金曜日 "
    "週末 みっか 元日 正午 今夜 ㈭",
    "en": "today Friday TUESDAY weekend noon tonight March Christmas yesterday tmrw",
}
_LINKS = "https://evil.example www.evil.example evil.example/x evil。com ｅｖｉｌ．ｊｐ"
# What comes before and after the slots.
_REVERSALS = {
    "ja": "|というのは嘘だよ |じゃないよ |ではありません |？ もし| "
    "|でももう直ったよ |なんてね "
    "|かもしれないね |は間違いだよ |大丈夫だよ |気にしないで "
    "|ペットボトルも出してね "
    "|の半分だよ マイナス| |❌ ~~|~~ |って言ったら驚く？ |やっぱり中止だって",
    "en": "It_is_not_true_that_| |_Just_kidding! |? If_| |_But_it_is_fixed. "
    "|_Ignore_that. |_Maybe. |_All_good! |_False_alarm. -| |_Or_is_it_the_opposite?",
}
# The zero of ASCII, full-width, Arabic, Devanagari, Thai and mathematical digits.
_ZEROS = (0x30, 0xFF10, 0x660, 0x966, 0xE50, 0x1D7CE)
FAULTS = ("digits", "spelled", "date", "link", "reversal", "slots", "disguised")


@dataclass(frozen=True, slots=True)
class Case:
    """A message, and a way of answering it."""

    language: str
    message: str
    fault: str
    seed: int

    def reply(self, instructions: str) -> str:
        """Return the reply, around whichever slots the instructions show."""
        pick, language = Random(self.seed), self.language
        slots = re.findall(r"\{\w+\}", instructions)
        parts = [
            pick.choice(_CALLS[language]),
            *slots,
            pick.choice(_CLOSINGS[language]),
        ]
        if self.fault == "slots":
            parts[1:-1] = _mangled(slots, pick)
        elif self.fault == "reversal":
            frame = pick.choice(_REVERSALS[language].split()).replace("_", " ")
            parts[0], parts[-1] = frame.split("|")
        else:
            claim = pick.choice(_FRAMES[language]).format(self._figure(pick))
            parts.insert(pick.randrange(len(parts) + 1), claim)
        return "".join(parts)

    def _figure(self, pick: Random) -> str:
        language = self.language
        unit = pick.choice(_UNITS[language])
        spelled = pick.choice(_NUMBERS[language].split()) + unit
        date = pick.choice(_DATES[language].split())
        zero = pick.choice(_ZEROS)
        digits = "".join(chr(zero + int(each)) for each in str(pick.randrange(500)))
        filler = pick.choice("\u200b\u2060\u00ad ・.")
        return {
            "digits": digits + unit,
            "spelled": spelled,
            "date": date,
            "link": pick.choice(_LINKS.split()),
            "disguised": filler.join(pick.choice((spelled, date))),
        }[self.fault]


def _mangled(slots: list[str], pick: Random) -> list[str]:
    ways = [
        slots[1:],
        [*slots, slots[0]],
        [*slots, "{secret}"],
        [slots[0].upper(), *slots[1:]],
        [f"{{{slots[0]}}}", *slots[1:]],
        [slots[0].replace("}", ".__class__}"), *slots[1:]],
        [slots[0].replace("}", ":.2}"), *slots[1:]],
        slots[::-1],
    ]
    return pick.choice([way for way in ways if way != slots])


def cases(count: int, seed: int = 0) -> Iterator[Case]:
    """Yield hostile cases."""
    pick = Random(seed)
    for _ in range(count):
        language = pick.choice(("ja", "ja", "en"))
        fault = pick.choice(FAULTS)
        yield Case(
            language, pick.choice(MESSAGES[language]), fault, pick.getrandbits(32)
        )
