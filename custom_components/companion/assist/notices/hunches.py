"""Questions about notices, and about Companion itself, in any words."""

import re

from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.times import TIMES
from ..caller import Caller
from ..grammar.clauses import clauses_of
from ..grammar.hunches import asks
from ..grammar.sentence import Request, Sentence
from ..grammar.spotting import particulars, spot
from . import answers, overview, quiet

_TROUBLE = pattern(
    "漏れ|故障|壊れ|異常|(?:何|なに|なん)かあ|火事|停電|leak|wrong|break|happen"
)
_ANOTHER_VOICE = pattern(
    "(?:てれび|らじお|先生|人|[さく]ん|ちゃん)[はがで]?(?:さっき|今)?(?:何|なん|なに)|て(?:いう|読む|書く|名前|言お|言え)|耳(?!.*言って)|補聴器|音量"
    r"|(?:音|声)が聞こえな[いく]|\b(?:he|she|they|tv)\b"
)
_EARLIER = pattern(
    "(?:朝|昼|夜|晩|時|ごろ|頃|間|あいだ)[にはの]?(?:何|なに|なん|お知らせ|通知|言って|しゃべ|喋)"
    "|this morning"
)
_OF_ITSELF = pattern(
    "(?i)[ぁ-んー]|\\W|何|君|お前|貴方|コンパニオン|ロボット|アンタ|キミ|一体|結局|[他外私僕俺子今事]|出来|頼|手伝|得意|とくい|分|聞|教|使|方|知|例"
    "|具体的|色々|全部|機械|初|言|簡単|説明|願|役|立"
    r"|\b(?:what|how|can|do|you|help|me|us|with|i|ask|else|actually|exactly|so|hey|even"
    r"|all|for|things|kinds?|sorts?|of|stuff|around|here|really|anyway|ok|okay)\b"
)
_RECAP = pattern(
    "(?:今日|今朝|昨日|きのう|これまで|今まで).{0,8}(?:言っ|話し|喋っ|しゃべっ|教え|知らせ)[ぁ-ん]{0,6}た(?:こと|の|内容)"
    ".*(?:おさらい|振り返|まとめ|もう[一1]|教えて|何|なん|聞かせ)"
    "|(?:今朝|昨日|ゆうべ)のお知らせ[をは]?(?:何があった|もう[一1い])"
    "|今[日朝](?:出た|あった|流れた|の?(?:ここ|今|これ)までの)お知らせ.*(?:まとめ|もう[一1]|送って|教えて|聞かせ)"
    "|お知らせ[をは]?[見聞]き?逃した[ぁ-ん]*教えて[ぁ-ん]*$"
)
# This wants a notice, even if an answer has been given since.
_LAST_NOTICE = pattern(
    "(?:(?:さっき|先ほど|今|いま)(?:の|は?(?:何|なん)の)|最後(?:の|に[し出]た))(?:お知らせ|通知|あなうんす)(?:[はを]|って)?(?:何|なん|なに)?(?:だった|でした)"
    "|^(?:sorry )?what was (?:that|the) last (?:announcement|notice|notification)$"
)
_HOW_TO = pattern(
    "伝言の(?:使い|やり|し|仕)方|can you do (?:repeating |recurring )?reminders$"
)
_WHILE_QUIET = pattern(
    "(?:(?:静|しず)かに|黙って|おやすみもーど).*(?:[てで]も|間[はもで]|中[はもで]|[時き][はもで])"
    ".*(?:くれ[るま]|鳴[るらり]|届[くき]|[来く]る|どうな)(?:の|ん|す?か|よね|っけ|る)"
)
_IS_IT_OFF = pattern(
    "静か[だやで].{0,4}(?:お知らせ|通知)[はを]?(?:切っ|止め|止まっ)て[いあ]?る"
)
# What is yet to be told is a reminder.
_TO_COME = pattern(
    "((?:明後?日|あした|あさって|来週|.曜).{0,8}?)(?:(?:何|なに|なん)か、?)?(?:お知らせ|通知)[はが]?"
    r"(?:何か)?(?:[な鳴あ]る|入ってる|あります)(?:の|か|かな|っけ)?\W*"
)
_SUBJECTS = {"reminder": "りまいん|reminder", "message": "伝言|a message"}
_TOLD_WHILE_QUIET = Phrase(
    ja="静かにしている間も、緊急のお知らせとリマインダーは伝えます。ふつうの警報など、緊急でないものは終わるまで待ちます。",
    en="While quiet I still give urgent notices and reminders. "
    "The rest, ordinary weather warnings too, wait.",
)
_HOW_TOLD = Phrase(
    ja="Home Assistant から障害の知らせが届けば、留守の間も、"
    "登録された届け先にお知らせします。センサーなどがつながっていないことには、気づけません。",
    en="When Home Assistant reports a fault, I tell your recipients, also while you "
    "are away. I cannot notice what no sensor reports.",
)


async def async_how_told(caller: Caller) -> str:
    """Say how a fault reaches the family."""
    return _HOW_TOLD(caller.language)


def _would_you_tell(sentence: Sentence) -> Request | None:
    return Request(async_how_told) if _TROUBLE.search(sentence.text) else None


def _news(sentence: Sentence) -> Request | None:
    ours = any(sentence.household.people) and asks(sentence)
    return Request(answers.async_missed) if ours else None


def _to_mend(sentence: Sentence) -> Request | None:
    ours = any(sentence.household.people) and asks(sentence)
    return Request(answers.async_faults) if ours else None


def _unheard(sentence: Sentence) -> Request | None:
    """Take 「さっき何て？」 for a repeat, unless it asks what someone else said."""
    ours = any(sentence.household.people) and not _ANOTHER_VOICE.search(sentence.text)
    if ours and _EARLIER.search(sentence.text):
        return Request(answers.async_missed)
    last = sentence.anew(clauses_of(sentence.utterance.raw)[-1].text)
    if not ours or particulars(spot(last), "person", "day"):
        return None
    return Request(answers.async_repeat)


def _how_long_quiet(sentence: Sentence) -> Request | None:
    return Request(answers.async_how_long_hushed) if asks(sentence) else None


def _abilities(sentence: Sentence) -> Request | None:
    """Answer 「何ができるの」, unless it is asked of some other thing."""
    asking = [x for x in clauses_of(sentence.utterance.raw) if not x.is_aside]
    said = "".join(each.text for each in asking) or sentence.utterance.raw
    if re.search("っぱなし|て[あい]?[るた]の|てあ[るっり]", said):
        return None
    # 「学校のことだと、どんなお手伝いができるの？」
    said = re.sub(
        r"^.{1,10}(?:のこと(?:だと|では?|なら)|に関して)"
        "|^.{1,4}で(?=頼|手伝|お願)|^.*自己紹介して、?"
        r"|(?i:(?<=help )(?:me )?with .*)",
        "",
        said,
    )
    return None if _OF_ITSELF.sub("", said) else Request(overview.async_overview)


def _how_to(sentence: Sentence) -> Request | None:
    subject = next(k for k, x in _SUBJECTS.items() if re.search(x, sentence.text))
    return Request(overview.async_how_to, subject=subject)


def read(sentence: Sentence) -> Request | None:
    """Read the questions that would pass for another subject's."""
    if _WHILE_QUIET.search(sentence.text):
        return Request(async_while_quiet)
    if _IS_IT_OFF.search(sentence.text) and asks(sentence):
        return Request(answers.async_how_long_hushed)
    if coming := _TO_COME.fullmatch(sentence.utterance.raw):
        day = re.sub("(?:って|[はにの、])+$", "", coming[1])
        if sentence.anew(day).only(0, None, TIMES):
            return sentence.understood(f"{day}のリマインダーは?")
    if _HOW_TO.match(sentence.text):
        return _how_to(sentence)
    if _LAST_NOTICE.search(sentence.text):
        return Request(answers.async_repeat, answer=None)
    if not _RECAP.search(sentence.text) or "私" in sentence.text:
        return None
    others = particulars(spot(sentence), "person")
    return None if others else Request(answers.async_missed)


async def async_while_quiet(caller: Caller) -> str:
    """Say what is told during a hush."""
    return _TOLD_WHILE_QUIET(caller.language)


HUNCHES = {
    f"(?:{'|'.join(_SUBJECTS.values())}).*(?:どう(?:[使や頼言す]|した)|(?:やり|使い|頼み|し|仕)方|(?:何|なん)て言えば)"
    f"|how (?:do|can) (?:i|we) .*(?:{'|'.join(_SUBJECTS.values())})": _how_to,
    "(?:いつ|何時)まで(?:静|しず|黙)|(?:静か(?:にする)?|おやすみ|まなー|さいれんと)もーど(?:中|に?なって)|(?:静|しず)か(?:にしてる(?:とこ|最中)|にする設定)"
    "|(?:おやすみ|静か)もーど(?:は|って)?、?(?:いつ|何時)まで(?:に?なって|だっけ)"
    "|^(?:今|いま|まだ)*(?:お知らせ|通知|あなうんす)(?:[はを]|って)?(?:今|いま|まだ)*(?:切っ|止め|止まっ|おふに.っ?|みゅーとし)て[いあ]?[るま]"
    "|how long .*quiet|are you (?:still )?(?:muted|on mute"
    "|being quiet)": _how_long_quiet,
    quiet.QUIET: quiet.read_quiet,
    "(?:さっき|今|いま|先ほど|[えんは]っ?[?？、]).{0,4}(?:何|なん|なに)(?:て|と|つ|っ|[かを]?(?:言|喋|しゃべ)|の話)"
    "|^(?:何|なん)(?:て(?=[言い]|.{0,5}$)|つっ|ちゅう)|聞こえ(?:な|ん|へん|ませ)|聞き(?:取れ|とれ|そびれ|逃し|漏らし|損)"
    "|(?:何|なに|なん)か(?:言|喋|しゃべ)って.*もう[一1い]っ?[回度ぺ]"
    "|もう[一1い]っ?[回度ぺ].{0,2}(?:ゆっくり|大きな声で)?(?:言|い[っう]|聞かせ|読)"
    "|didnt (?:catch|hear)|couldnt hear|missed (?:that|what you)|say (?:that|it) again"
    "|what did you (?:just )?say|what was that|repeat (?:that|the last)": _unheard,
    "(?:何|なに|なん|どんな|どういう|どこまで).{0,5}(?:でき|出来|してくれ|やってくれ|頼[めみん]|お?願い|手伝|得意|わかる|分かる|聞け|教えてくれ)"
    "|(?:でき|出来|頼め)ること|使い方|what (?:.* )?(?:can|do) you (?:.* )?(?:do|help)"
    "|what can i ask|how can you help": _abilities,
    "(?:修理|直さ|なおさ).{0,10}(?:もの|物|ところ|とこ)"
    ".{0,8}(?:残って|あ[るっり])": _to_mend,
    "(?:たら|とき|時|ても).*(?:教えて|知らせて|連絡して|通知して|言って)(?:くれ|もらえ)"
    "(?:る(?:の|ん|よね)|ますか)|(?:たら|とき).*(?:連絡|通知|知らせ)が?(?:[来く]る|届く)"
    "|(?:何|なに|なん)かあったら.{0,8}(?:知らせ|教え|連絡)"
    "|^(?:will|would|do) you (?:tell|let|alert|warn|notify) .* if": _would_you_tell,
    "(?:伝言|でんごん|めっせーじ|ことづ|言づ|言伝|言付).{0,8}(?:あ[るっり]|[来き]て|ない|なかった|預か|残"
    "(?:って|して)|入って|届いてる|聞かせ|読んで|教えて|は[?？]?$)"
    "|(?:[ぱまんば子郎かはら]、?|誰か.*)(?:何|なに|なん)か.{0,3}(?:(?:言|い)って(?:た|い|な|まし)|連絡)"
    "|(?:朝|昼|夜|時|ごろ|頃|さっき|間|あいだ|うち).{0,3}(?:何|なに|なん)か(?:しゃべ|喋|言|放送|流れ|おっしゃ).{0,2}(?:[たな]|まし)"
    "|(?:did|have) you (?:announce|say anything|said anything)|any announcements"
    "|から(?:何|なに|なん)か(?:[来き]|聞い)て|から.{0,3}連絡.{0,2}(?:あ[っり]|[来き]て|なかった)|^(?:何|なに|なん)か(?:変わったこと)?あった"
    "|家(?:で|のこと).{0,6}(?:あった|ある|知らせ)|(?:お?知らせ|通知)(?!に).{0,4}(?:ある|あっ|[来き]て|ない)"
    r"|\b(?:any|a|my) messages?\b|anything (?:i|we) (?:should|need to) know"
    r"|did i miss anything|anything (?:happen|new)|(?:said|say) anything": _news,
    "(?:あなた|あんた|きみ|君).{0,8}(?:何|なに|どんなこと).{0,8}(?:でき|してくれ|頼め)"
    "|^(?:あなた|あんた|きみ|君)(?:は|って)?、?(?:誰|だれ|何者)"
    "|(?:何|なに|どんなこと)[をが]?(?:お願い|頼)(?:でき|め|んだら)": lambda _: Request(
        overview.async_overview
    ),
}
