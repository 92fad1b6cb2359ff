"""What a watch says. It tells what was seen, and never what has happened."""

from homeassistant.util import dt as dt_util

from ...desk.recipient import local_time
from ...runtime.household import Household
from ...text.language import Language, Phrase
from ...text.spoken import listed, stamp

_LONGEST_QUOTE = 300

BEGUN = Phrase(
    ja="見守りを始めました。センサーに長いあいだ動きがないときは声をかけ、お返事がなければ"
    "{family}に知らせます。困ったときは「助けて」、休みたいときは「見守りを止めて」と"
    "言ってください。聞き取れないこともあるので、緊急のときは119番に電話してください。",
    en="I have begun to look out for you. If the sensors notice nothing for long, I "
    "will ask, and tell {family} if you do not answer. Say “help me” if you are in "
    "trouble, or “pause the watch” to pause it. I may not always hear you, so in an "
    "emergency call 119.",
)
BEGUN_WEEKLY = Phrase(
    ja="週に一度、様子のまとめも送ります。", en="They also get a short note each week."
)
CHECK = Phrase(ja="見守りの声かけ", en="the check on you")
ASK = Phrase(
    ja="{name}、お変わりありませんか。「大丈夫」とお返事をください。",
    en="{name}, I am checking on you. Please answer “OK”.",
)
THANKS = Phrase(ja="お返事ありがとうございます。", en="Thank you for answering.")
SILENT = Phrase(
    ja="{name}の様子が確認できていません。", en="I have had no sign of {name}."
)
BLIND = Phrase(
    ja="{name}の見守りのセンサー（{sensors}）が{when}から使えず、動きを確認できません。",
    en="The sensors for {name} ({sensors}) have not worked since {when}, so I cannot "
    "tell whether anyone moves.",
)
DEAD = Phrase(
    ja="{name}の見守りのセンサー（{sensors}）が{when}から使えません。ほかのセンサーで続けています。",
    en="A sensor for {name} ({sensors}) has not worked since {when}. The others go on.",
)
MEND = Phrase(
    ja="電池や接続を確かめてください。", en="Check batteries and connections."
)
SEES_AGAIN = Phrase(
    ja="{name}の見守りのセンサー（{sensors}）が、また使えるようになりました。",
    en="A sensor for {name} ({sensors}) works again.",
)
LAST_SEEN = Phrase(
    ja="最後に確認できたのは、{when}の{what}です。",
    en="The last sign was {what}, at {when}.",
)
NEVER_SEEN = Phrase(
    ja="{when}に見守りを始めてから、動きを確認していません。",
    en="There has been none since the watch began at {when}.",
)
WENT_OUT = Phrase(
    ja="{when}に、出かけると聞いています。",
    en="At {when} they said they were going out.",
)
OUTAGE = Phrase(
    ja="{when}まで Home Assistant が止まっていて、その間のことはわかりません。",
    en="Home Assistant was down until {when}, and saw nothing meanwhile.",
)
UNANSWERED = Phrase(
    ja="声をかけましたが、返事がありません。連絡してみてください。",
    en="I asked, and had no answer. Please get in touch.",
)
UNASKED = Phrase(
    ja="お知らせが届かず、本人には聞けていません。連絡してみてください。",
    en="I could not ask, as the notice did not get through. Please get in touch.",
)
ANSWERED = Phrase(
    ja="{name}の様子は、{when}に確認できました。",
    en="The check on {name} was answered at {when}.",
)
SEEN_AGAIN = Phrase(
    ja="{name}の様子は、{when}の{what}で確認できました。",
    en="There was a sign of {name} at {when}: {what}.",
)
RESTS = Phrase(
    ja="{name}の見守りがお休みになったので、確認を終わります。",
    en="The watch on {name} now rests, so I have stopped checking.",
)
RESTS_WITH_HOUSEHOLD = Phrase(
    ja="{start}から{until}まで家族みんなが留守の予定なので、その間は{name}の見守りも休みます。"
    "{name}が家に残るなら、「みんなの留守を解除して」と言ってから、出かける人の名前で伝えてください。",
    en="Everyone is away from {start} to {until}, so the watch on {name} rests too. "
    "If {name} stays at home, say “cancel away mode”, and then name those who go.",
)
RESTS_WHILE_AWAY = Phrase(
    ja="{start}から{until}まで{name}が留守の予定なので、その間は見守りを休みます。",
    en="{name} is away from {start} to {until}, so the watch rests.",
)
PAUSED = Phrase(
    ja="{name}の見守りを一時停止しました。再開するまで、動きがなくてもお知らせしません。",
    en="The watch on {name} is paused. Until it is resumed, no silence is told.",
)
RESUMED = Phrase(
    ja="{name}の見守りを再開しました。", en="The watch on {name} has resumed."
)
CALL = Phrase(
    ja="{name}が{when}に「{words}」と言っています。すぐに連絡してください。",
    en="{name} said “{words}” at {when}. Please get in touch at once.",
)
CALL_BY_SOMEONE = Phrase(
    ja="{when}に{where}で、誰かが「{words}」と言っています。{name}かもしれません。"
    "すぐに連絡してください。",
    en="Someone said “{words}” on {where} at {when}. It may be {name}. Please get in "
    "touch at once.",
)
_THEN_SILENT = Phrase(
    ja="家族に知らせるかたずねましたが、返事がありませんでした。",
    en=" I asked whether to tell you, and had no answer.",
)
UNSURE = Phrase(
    ja="{family}に知らせようとしていますが、届くかどうかわかりません。",
    en="I am trying to tell {family}, but cannot be sure that it will arrive.",
)
_WORD = Phrase(ja="本人の応答", en="a word from them")
_SENSOR = Phrase(ja="「{name}」の反応", en="“{name}”")


def sign(sensor: str | None, language: Language) -> str:
    """Return a sign in words, given its sensor's name."""
    return _SENSOR(language, name=sensor) if sensor else _WORD(language)


def call_line(line: Phrase, silent_since: float | None) -> Phrase:
    """Return the line for a call, which may be told only since silence followed it."""
    if silent_since is None:
        return line
    ja, en = (
        line(
            x,
            name="{name}",
            where="{where}",
            words="{words}",
            when=when(silent_since, x),
        )
        + _THEN_SILENT(x)
        for x in ("ja", "en")
    )
    return Phrase(ja=ja, en=en)


def names_of(
    household: Household, audience: tuple[str, ...], language: Language
) -> str:
    """Return people and recipients in words, each recipient as its owner."""
    people, names = household.people, household.desk.names()
    owners = ((people.owner_of(each), names.get(each)) for each in audience)
    said = dict.fromkeys(owner.name if owner else name for owner, name in owners)
    return listed([each for each in said if each] or [""], language)


def quoted(words: str) -> str:
    """Return what someone said on one line, and not too long."""
    return " ".join(words.split())[:_LONGEST_QUOTE]


def when(moment: float, language: Language) -> str:
    """Return a Unix time as a clock time, with its date unless that is today."""
    return stamp(local_time(moment), dt_util.now(), language)


def join(language: Language, *sentences: str) -> str:
    """Return sentences as one text."""
    return ("" if language == "ja" else " ").join(filter(None, sentences))
