shared:
  style_field:
    data:
      style: {en: Character, ja: キャラクターの話し方}
    data_description:
      style:
        en: The facts and the advice are the same in each. None needs a model.
        ja: どれを選んでも、伝える内容は同じです。AI モデルはいりません。
  wording_errors: &wording_errors
    two_models:
      en: Choose either an AI Task entity or a Claude API key, and clear the other.
      ja: AI タスクのエンティティと Claude の API キーは、どちらか一方だけを設定してください。
    unknown_model:
      en: Claude has no model called “{name}”. Check the spelling.
      ja: 「{name}」というモデルは Claude にありません。つづりを確認してください。

translations:
  config:
    step:
      user:
        $use: style_field
  options:
    step:
      init:
        $use: style_field
        data:
          review: {en: Review before sending, ja: 送る前の確認}
          ai_task_entity: {en: Model (AI Task), ja: モデル（AI タスク）}
          daily_calls: {en: Model runs a day, ja: モデルを使う回数の上限（1日）}
        data_description:
          review:
            en: An administrator approves, edits or rejects. After 120 seconds it goes out anyway. Urgent notices never wait.
            ja: 管理者が承認、修正、却下できます。120秒たつとそのまま送ります。緊急のお知らせは待たずに送ります。
          ai_task_entity:
            en: Optional. It chats, looks into things and proposes lines. A cloud model receives the text.
            ja: 省略できます。会話、調べもの、せりふの提案に使います。クラウドのモデルには本文が送られます。
          daily_calls:
            en: Past this, the model rests until midnight. Notices still go out.
            ja: 超えた日はモデルを使いません。お知らせはそのまま届きます。
        sections:
          claude:
            name: {en: Claude, ja: Claude を使う}
            description:
              en: In place of an AI Task entity. The text of notices, chat and what errands read go to Anthropic.
              ja: AI タスクの代わりに使えます。お知らせの本文、会話、調べものの内容が Anthropic に送られます。
            data:
              claude_api_key: {en: API key, ja: API キー}
              claude_model: {en: Model, ja: モデル名}
              web_search: {en: Let errands search the web, ja: 調べものでウェブ検索を使う}
              claude_url: {en: API address, ja: API のアドレス}
            data_description:
              web_search:
                en: The search gets the request alone, and nothing about the house.
                ja: 検索に渡すのは頼まれた言葉だけで、家の情報は渡しません。
              claude_url:
                en: Change it only to go through a relay of your own.
                ja: 自前の中継サーバを通すときだけ変更します。
    error:
      $use: [form_errors, wording_errors]
  config_subentries:
    character:
      $use: subentry_basics
      entry_type: {en: Character, ja: キャラクター}
      initiate_flow:
        user: {en: Add a character, ja: キャラクターを追加}
        reconfigure: {en: Change the character, ja: キャラクターを変更}
      step:
        user: &step
          $use: style_field
          title: {en: Character, ja: キャラクター}
          description:
            en: Write who it is on the Character page of Companion's panel, then choose it in a recipient's settings.
            ja: 性格や口調は、Companion のパネルの「キャラクター」で書けます。届け先の設定でこのキャラクターを選んでください。
          data:
            $use: name_field
        reconfigure: *step
      error:
        $use: form_errors
  selector:
    style:
      options:
        polite:
          en: "Plain: “Tomorrow is collection day.”"
          ja: そのまま「明日はゴミの日です。」
        friendly:
          en: "Friendly: “Hey! Tomorrow is collection day.”"
          ja: 語尾だけ親しく「明日はゴミの日だよ。」
        robohon:
          en: "RoBoHoN, childlike: “Guess what I remembered! Tomorrow is collection day.”"
          ja: 元気なロボホン「あのね。明日はゴミの日だよ。よろしくね。」
        calm:
          en: "Calm and polite: “If I may. Tomorrow is collection day. Thank you kindly.”"
          ja: 落ち着いてていねい「失礼いたします。明日はゴミの日です。」
        brief:
          en: "Brief: “Quick note. Tomorrow is collection day.”"
          ja: 手短に「お知らせです。明日はゴミの日です。」
    review:
      options:
        "off": {en: "Off", ja: 確認しない}
        alerts: {en: Alerts only, ja: 「重要」だけ}
        all: {en: All but urgent notices, ja: 「緊急」以外のすべて}
  exceptions:
    <<: *wording_errors
    not_in_review:
      en: The notice {id} is not waiting for review. It may have gone out already.
      ja: お知らせ {id} は確認待ちではありません。すでに送られた可能性があります。
    unknown_character:
      en: "No character is called “{name}”. There are: {known}."
      ja: 「{name}」というキャラクターはいません。いるのは {known} です。
    character_not_speaking:
      en: “{name}” has no line in this notice.
      ja: このお知らせに「{name}」のせりふはありません。
    character_unwritable:
      en: The files of “{name}” could not be written. Check the disk and the folder companion/characters.
      ja: 「{name}」のファイルに書き込めませんでした。ディスクと companion/characters フォルダを確認してください。
    invalid_skill_name:
      en: “{name}” cannot name a skill. Use up to 48 letters, digits, hyphens and underscores. overview.md is made automatically.
      ja: 「{name}」はスキルの名前に使えません。文字、数字、ハイフン、アンダースコアで48文字までにしてください。overview.md は自動で作られます。
    skills_full:
      en: A character can have {files} skills and {length} characters in all. Shorten or delete some.
      ja: スキルは{files}個、合計{length}文字までです。短くするか、いらないものを消してください。
    figures_differ:
      en: The characters' lines have different figures. Make them agree, or use one line for all.
      ja: キャラクターによってせりふの数字が違います。数字をそろえるか、全員に同じせりふを使ってください。
    unknown_tag:
      en: "“{tag}” is not known here. Use one of: {known}."
      ja: 「{tag}」は使えません。使えるのは {known} です。
    urgent_opening:
      en: An urgent notice begins with its fact, so it can have a closing but no opening.
      ja: 緊急のお知らせは用件から始めるので、前置きは付けられません。結びなら付けられます。
    unknown_phrase:
      en: That line has been changed or removed meanwhile.
      ja: そのせりふは、すでに変更または削除されています。
    phrasebook_full:
      en: A phrasebook can hold {limit} changes. Undo some first.
      ja: せりふ集に加えられる変更は{limit}件までです。いらないものを取り消してください。
    phrasebook_unread:
      en: “{file}” cannot be read, so it was left as it is. Mend or delete it under companion/characters.
      ja: 「{file}」を読めないため、変更しませんでした。companion/characters にあるファイルを直すか、削除してください。
    not_proposed:
      en: That proposal is no longer waiting.
      ja: その提案は、すでに決定されたか期限が切れています。
    too_many_proposals:
      en: "{limit} lines are waiting in Review. Decide on those first."
      ja: 確認待ちのせりふが{limit}件あります。先にそちらを決めてください。
    model_missing:
      en: This needs a model. Choose one in Companion's options.
      ja: モデルが必要です。Companion の設定で選んでください。
    model_spent:
      en: The model's daily limit is reached. Try tomorrow, or raise it in Companion's options.
      ja: モデルを使える回数が今日の上限に達しました。明日試すか、Companion の設定で上限を上げてください。
    model_refused:
      en: The model declined to write this. Change the text and try again.
      ja: モデルに断られました。内容を変えて、もう一度試してください。
    model_unavailable:
      en: The model gave no usable answer. Try again in a while.
      ja: モデルから答えが得られませんでした。少ししてからもう一度試してください。
    unknown_lesson:
      en: No lesson has the id {id}.
      ja: ID が {id} の学習記録はありません。
    lesson_overtaken:
      en: “{file}” has changed since that lesson. Undo the later lessons first, or edit the file.
      ja: 「{file}」はその後に書き換えられています。あとの学習から順に取り消すか、ファイルを直接編集してください。
  issues:
    model_key_rejected:
      title: {en: Claude rejected the API key, ja: Claude の API キーが使えません}
      description:
        en: Notices still go out. Enter a new key in Companion's options.
        ja: お知らせはふだんどおり届けています。Companion の設定で新しいキーを入力してください。
    model_failing:
      title: {en: Companion's model is not answering, ja: Companion のモデルが応答しません}
      description:
        en: Notices still go out. The log has the cause. Check the model in Companion's options. This repair clears itself.
        ja: お知らせはふだんどおり届けています。原因はログにあります。Companion の設定でモデルを確認してください。直るとこの表示は自動で消えます。
    model_budget_spent:
      title: {en: The model's daily limit is reached, ja: モデルを使う回数が1日の上限に達しました}
      description:
        en: The limit is {calls} a day. Notices still go out. You can raise it in Companion's options.
        ja: 上限は1日{calls}回です。お知らせはふだんどおり届けます。上限は Companion の設定で変えられます。
    character_unread:
      title: {en: "Some files of “{name}” cannot be read", ja: "「{name}」のファイルを読めません"}
      description:
        en: >-
          These files under companion/characters are left out: {files}. Save them as
          UTF-8, within 8,000 characters each, and 30 skills or 24,000 characters in all.
          In a phrasebook, check each heading, emotion and motion.
        ja: companion/characters にある次のファイルを使っていません：{files}。文字コードを UTF-8 にして、1つ8,000文字まで、スキルは30個・合計24,000文字までにしてください。せりふ集は、見出し、表情、動きのつづりも確認してください。
