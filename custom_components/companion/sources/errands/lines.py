"""What an errand says by itself."""

from ...text.language import Phrase

PROMISE = Phrase(
    ja="調べて、わかったらお知らせします。", en="I'll look, and tell you what I find."
)
REPORT = Phrase(ja="「{request}」の報告です。", en="About “{request}”:")
FAILED = Phrase(
    ja="「{request}」は、うまく調べられませんでした。{cause}",
    en="I could not look into “{request}”. {cause}",
)
INTERRUPTED = Phrase(
    ja="再起動で中断しました。もう一度頼んでください。",
    en="A restart broke it off. Please ask again.",
)
NO_ANSWER = Phrase(
    ja="モデルから答えが得られませんでした。", en="The model gave no usable answer."
)
CAUSES = {
    "budget": Phrase(
        ja="モデルを使える回数が、今日の上限に達しています。",
        en="The model's daily limit is reached.",
    ),
    "refusal": Phrase(
        ja="モデルに断られました。", en="The model declined the request."
    ),
    "timeout": Phrase(ja="時間がかかりすぎました。", en="It took too long."),
}
ONLY_FAULTS = Phrase(
    ja="モデルが設定されていないので、障害の記録だけを確認しました。",
    en="With no model chosen, I checked only the open faults.",
)
NO_FAULTS = Phrase(ja="発生中の障害はありません。", en="No fault is open.")
FAULT = Phrase(ja="{since}から：{text}", en="Since {since}: {text}")
MORE_FAULTS = Phrase(
    ja="ほかに{count}件の障害があります。", en="{count} more faults are open."
)
STATE = Phrase(ja="{name}は{state}です。", en="{name} is {state}.")
RANGE = Phrase(
    ja="{name}は、過去{hours}時間で最低{low}、最高{high}でした。",
    en="In the last {hours} hours, {name} ranged from {low} to {high}.",
)
CHANGE = Phrase(
    ja="{name}は{when}に{state}になりました。", en="{name} became {state} at {when}."
)
NOTICE = Phrase(ja="{when}のお知らせ：{text}", en="Notice at {when}: {text}")
WEB = Phrase(ja="ウェブ検索の結果です。{text}", en="From a web search: {text}")
NOTHING = Phrase(
    ja="確かなことは見つかりませんでした。", en="I found nothing that I am sure of."
)
PROPOSED = Phrase(
    ja="「{name}」の実行を提案しました。管理者がパネルの「確認」で承認するまで、実行しません。",
    en="I have proposed running “{name}”. It runs only if an administrator approves it "
    "in the panel's Review.",
)
RAN = Phrase(ja="「{name}」を実行しました。", en="“{name}” has run.")
DECLINED = Phrase(
    ja="「{name}」は承認されなかったので、実行していません。",
    en="“{name}” was not approved, so it has not run.",
)
RUN_FAILED = Phrase(
    ja="「{name}」は途中で止まるか、失敗しました。原因はスクリプトのトレースで確認できます。",
    en="“{name}” stopped early or failed. The script's trace has the cause.",
)
RUN_UNKNOWN = Phrase(
    ja="「{name}」が最後まで動いたかどうか、確認できませんでした。やり直しはしません。",
    en="I could not tell whether “{name}” ran to its end. I will not run it again.",
)
