# Set-up, and what every feature shares. `./dev strings` builds the files that core reads.
shared:
  name_field:
    name:
      en: Name
      ja: 名前
  subentry_basics:
    abort:
      reconfigure_successful:
        en: The settings were changed.
        ja: 設定を変更しました。
  form_errors: &form_errors
    empty_name:
      en: Enter a name.
      ja: 名前を入力してください。
    name_taken:
      en: “{name}” already exists. Choose another name.
      ja: 「{name}」はすでにあります。別の名前にしてください。
    too_long:
      en: "“{field}” is too long: {length} characters, where the limit is {limit}."
      ja: 「{field}」が長すぎます（{length}文字）。{limit}文字までにしてください。
    broken_text:
      en: “{field}” holds half of a character, perhaps an emoji that was cut.
      ja: 「{field}」に壊れた文字があります。絵文字が途中で切れていないか確認してください。
    invalid_address:
      en: Enter a whole address that starts with http or https.
      ja: http または https で始まるアドレスを最後まで入力してください。
    invalid_token:
      en: The token was not accepted. Copy it again, whole.
      ja: トークンが受け付けられませんでした。もう一度、全体をコピーしてください。
    cannot_connect:
      en: The request failed. {reason}
      ja: 通信に失敗しました。{reason}
    request_refused:
      en: The request was refused. {reason}
      ja: 相手に断られました。{reason}
  language_field:
    data:
      language:
        en: Language of notices
        ja: お知らせの言語
    data_description:
      language:
        en: Companion speaks and writes in this language.
        ja: この言語で話したり書いたりします。

translations:
  config:
    step:
      user:
        $use: language_field
        title:
          en: Welcome Companion home
          ja: Companion を迎える
        description:
          en: >-
            Companion tells your household about garbage days, dangerous heat, server
            faults and reminders. It starts in Home Assistant's notifications; add LINE,
            a robot or a speaker afterwards.
          ja: ゴミの日、危険な暑さ、サーバの障害、リマインダーを、Companion のほうからお知らせします。まずは Home Assistant の通知に届きます。LINE やロボット、スピーカーはあとから追加できます。
  options:
    step:
      init:
        $use: language_field
        title:
          en: Companion's options
          ja: Companion の設定
  selector:
    language:
      options:
        auto:
          en: Same as Home Assistant
          ja: Home Assistant と同じ
        ja:
          en: 日本語
          ja: 日本語
        en:
          en: English
          ja: English
    level:
      options:
        info:
          en: Information
          ja: お知らせ
        alert:
          en: Alert
          ja: 重要
        urgent:
          en: Urgent
          ja: 緊急
    kind:
      options:
        $use: kinds
  exceptions:
    <<: *form_errors
    missing_field:
      en: “{field}” is required.
      ja: 「{field}」を指定してください。
    invalid_field:
      en: "“{field}” is not valid: {cause}"
      ja: 「{field}」の値が正しくありません（{cause}）。
    empty_message:
      en: The message is empty.
      ja: メッセージが空です。
    feature_down:
      en: That part of Companion could not start. Home Assistant's repairs say more.
      ja: その機能は開始できていません。Home Assistant の「修理」を確認してください。
  issues:
    feature_failed:
      title:
        en: A part of Companion ({name}) could not start
        ja: Companion の一部（{name}）を開始できません
      description:
        en: >-
          “{name}” is not working, and what it would have told you is not being told.
          Everything else is running. Restart Home Assistant. If this comes back, update
          Companion, or report it with the cause from the log.
        ja: 「{name}」が動いておらず、この機能からのお知らせは届きません。ほかの機能は動いています。Home Assistant を再起動してください。直らないときは Companion を更新するか、ログにある原因を添えて報告してください。
    assist_failed:
      title:
        en: Companion could not take a sentence from Assist
        ja: Companion がアシストの言葉を受け取れませんでした
      description:
        en: >-
          Assist itself works and notices still go out, but Companion may not answer what
          you say to it. This can follow an update of Home Assistant. Update Companion, or
          report it with the cause from the log.
        ja: アシスト自体は動いていて、お知らせも届きますが、話しかけても Companion が答えないことがあります。Home Assistant の更新のあとに起きることがあります。Companion を更新するか、ログにある原因を添えて報告してください。
    damaged_settings:
      title:
        en: “{name}” could not start
        ja: 「{name}」を開始できません
      description:
        en: >-
          The stored settings of “{name}” could not be used; the log has the cause.
          Everything else is running. Reconfigure it on Companion's page, or delete it
          and add it again.
        ja: 「{name}」の保存された設定を使えませんでした。原因はログにあります。ほかの機能は動いています。Companion のページで再設定するか、削除して追加し直してください。
