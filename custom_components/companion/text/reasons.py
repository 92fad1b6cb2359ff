"""Reason codes: why something failed or waits, and what a person can do about it.

A reason is stored and logged as `code`, or as `code: subject` where it is about an
entity or action. Journals hold these codes, so none may be respelled.
"""

from .language import Language, Phrase

REASONS = {
    "quiet_hours": Phrase(ja="静かにする時間帯のため保留", en="Held by quiet hours"),
    "not_home": Phrase(ja="帰宅するまで保留", en="Held until someone is home"),
    "hushed": Phrase(ja="静かにするよう頼まれたため保留", en="Held by a hush"),
    "paused": Phrase(ja="一時停止中のため保留", en="Held by a pause"),
    "digest": Phrase(
        ja="ほかのアラートとまとめて送るため保留",
        en="Held to be told together with other alerts",
    ),
    "terminal absent": Phrase(
        ja="端末が取りに来ていません。電源とネットワークを確認してください。",
        en="The terminal is not asking. Check that it is on and on the network.",
    ),
    "not started": Phrase(
        ja="この届け先は開始できていません。「修理」を確認してください。",
        en="This recipient has not started. See Repairs.",
    ),
    "quota low": Phrase(
        ja="今月の残りが少ないため、緊急でないお知らせを絞っています。"
        "代わりの届け先を決めるか、LINE のプランを変えてください。",
        en="The month's last messages are kept for urgent notices."
        " Give it a fallback, or change LINE's plan.",
    ),
    "flapping": Phrase(
        ja="停止と復旧をくり返しています", en="It keeps going down and up"
    ),
    "removed": Phrase(ja="届け先が削除されました", en="The recipient was removed"),
    "interrupted": Phrase(ja="再起動で中断されました", en="A restart interrupted it"),
    "speaking": Phrase(ja="話している最中です", en="It is speaking"),
    "in a conversation": Phrase(ja="会話中です", en="It is in a conversation"),
    "nothing to say aloud": Phrase(
        ja="読み上げる内容がありません", en="It has no words"
    ),
    "the rest of the quota is kept for urgent notices": Phrase(
        ja="残りの通数は緊急のお知らせ用です",
        en="The rest of the quota is kept for urgent notices",
    ),
    "spared to make the quota last": Phrase(
        ja="今月の通数がもつように、送りませんでした",
        en="Left out, so that the quota lasts the month",
    ),
    "monthly limit": Phrase(
        ja="今月の上限に達しました。来月まで待つか、LINE のプランを変えてください。",
        en="The month's limit is reached. Wait for next month, or change LINE's plan.",
    ),
    "blocked on LINE": Phrase(
        ja="LINE でブロックされています。相手に解除してもらってください。",
        en="Blocked on LINE. Ask the person to unblock the account.",
    ),
    "no open tab": Phrase(
        ja="タブが開いていません。ブラウザーで AITuberKit を開いてください。",
        en="No tab is open. Open AITuberKit in a browser.",
    ),
    "no text-to-speech voice": Phrase(
        ja="読み上げの音声がありません。音声合成の統合を追加してください。",
        en="There is no voice. Add a text-to-speech integration.",
    ),
    "internal error": Phrase(
        ja="Companion の内部でエラーが起きました。ログを添えて報告してください。",
        en="Companion met an error of its own. Please report it, with the log.",
    ),
    "cannot connect": Phrase(
        ja="接続できません。アドレスと、相手の電源やネットワークを確認してください。",
        en="Cannot connect. Check the address, and that it is on and on the network.",
    ),
    "bad certificate": Phrase(
        ja="証明書を信頼できません。アドレスと、相手の証明書を確認してください。",
        en="Its certificate is not trusted. Check the address and the certificate.",
    ),
    "no answer": Phrase(
        ja="応答がありません。相手が動いているかと、ネットワークを確認してください。",
        en="No answer came. Check that it is running, and the network.",
    ),
    "unexpected answer": Phrase(
        ja="想定外の応答です。アドレスが正しいか確認してください。",
        en="The answer was not of the expected kind. Check the address.",
    ),
    "too large": Phrase(
        ja="応答が大きすぎます。アドレスが正しいか確認してください。",
        en="The answer was too large. Check the address.",
    ),
    "no weather": Phrase(
        ja="応答に気温か湿度がありません。あとでもう一度お試しください。",
        en="The answer lacks the temperature or humidity. Try again later.",
    ),
    "unknown unit": Phrase(
        ja="気温か湿度の単位がわかりません。アドレスを確認してください。",
        en="The temperature or humidity has an unknown unit. Check the address.",
    ),
    "HTTP 3xx": Phrase(
        ja="別のアドレスに転送されます（{it}）。転送先のアドレスを設定してください。",
        en="It points to another address ({it}). Enter that address instead.",
    ),
    "HTTP 401": Phrase(
        ja="認証されませんでした（{it}）。トークン、キー、パスワードを確認してください。",
        en="It did not accept the login ({it}). Check the token, key or password.",
    ),
    "HTTP 403": Phrase(
        ja="許可されていません（{it}）。アドレスと、トークンやキーを確認してください。",
        en="Access is not allowed ({it}). Check the address, and any token or key.",
    ),
    "HTTP 404": Phrase(
        ja="そのアドレスには何もありません（{it}）。アドレスを確認してください。",
        en="Nothing is at that address ({it}). Check the address.",
    ),
    "HTTP 429": Phrase(
        ja="要求が多すぎると断られました（{it}）。しばらく待ってください。",
        en="It has had too many requests ({it}). Wait a while.",
    ),
    "HTTP 5xx": Phrase(
        ja="相手側で障害が起きています（{it}）。続くときは相手の状態を確認してください。",
        en="It has a fault of its own ({it}). If that lasts, check on the service.",
    ),
    "HTTP": Phrase(
        ja="要求が受け付けられませんでした（{it}）。アドレスと設定を確認してください。",
        en="It did not accept the request ({it}). Check the address and settings.",
    ),
    "missing": Phrase(
        ja="{it} が見つかりません。届け先の設定で選び直してください。",
        en="{it} is missing. Choose another in the recipient's settings.",
    ),
    "unavailable": Phrase(
        ja="{it} を利用できません。電源とネットワークを確認してください。",
        en="{it} is unavailable. Check that it is on and on the network.",
    ),
    "timed out": Phrase(
        ja="{it} の応答がありません。電源とネットワークを確認してください。",
        en="{it} did not answer. Check that it is on and on the network.",
    ),
    "not accepted": Phrase(
        ja="{it} に断られました。その状態と設定を確認してください。",
        en="{it} did not accept it. Check its state and settings.",
    ),
    "failed": Phrase(
        ja="{it} でエラーが起きました。その統合の状態とログを確認してください。",
        en="{it} failed. Check its integration, and the log.",
    ),
    "loop": Phrase(
        ja="{it} の送り先が Companion 自身です。別の送り先を選んでください。",
        en="{it} leads back to Companion. Choose another target.",
    ),
    "model no_model": Phrase(
        ja="モデルが未設定です。オプションで選べます。",
        en="No model is set up. Choose one in the options.",
    ),
    "model budget": Phrase(
        ja="モデルを使う回数が今日の上限に達しました。オプションで変えられます。",
        en="Today's model calls are used up. The options have the limit.",
    ),
    "model timeout": Phrase(
        ja="モデルの応答がありません。続くときはネットワークを確認してください。",
        en="The model did not answer. If that lasts, check the network.",
    ),
    "model key_rejected": Phrase(
        ja="API キーが拒否されました。オプションで入れ直してください。",
        en="The API key was refused. Enter it again in the options.",
    ),
    "model tool_rounds": Phrase(
        ja="モデルが調べ終えられませんでした。",
        en="The model did not finish its search.",
    ),
    "model refusal": Phrase(ja="モデルに断られました。", en="The model declined."),
    "model unavailable": Phrase(
        ja="モデルを利用できません。続くときは、その状態とオプションを確認してください。",
        en="The model is unavailable. If that lasts, check on it and the options.",
    ),
    "text-to-speech": Phrase(ja="音声合成", en="Text-to-speech"),
}


def explain(reason: str, language: Language) -> str:
    """Return the cause and the next step, or the reason itself if it is no code."""
    code, _, subject = reason.partition(": ")
    if code.startswith("HTTP "):
        phrase = REASONS.get(code) or REASONS.get(f"{code[:-2]}xx") or REASONS["HTTP"]
        return phrase(language, it=code)
    if code not in REASONS:
        return reason
    return REASONS[code](language, it=subject and explain(subject, language))


def explanations(reason: str | None) -> dict[Language, str] | None:
    """Return a reason in each language, for a page that chooses its own."""
    return {each: explain(reason, each) for each in ("ja", "en")} if reason else None
