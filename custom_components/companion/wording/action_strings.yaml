shared:
  character_field:
    name: {en: Character, ja: キャラクター}
    description:
      en: Its name. Leave it out for the built-in one.
      ja: キャラクターの名前。省略すると最初からいるキャラクターです。
  decision_fields:
    id:
      name: {en: Notice, ja: お知らせ}
      description: {en: The id of a notice that waits for review., ja: 確認待ちのお知らせの ID。}
    comment:
      name: {en: Comment, ja: コメント}
      description: {en: "Why, for the character to learn from.", ja: 理由。キャラクターが学ぶときに使います。}
    ticket:
      name: {en: Ticket, ja: チケット}
      description:
        en: If given, it must be the one in the review's event.
        ja: 指定する場合は、確認のイベントにあるものと同じ値にします。

translations:
  services:
    list_reviews:
      name: {en: List reviews, ja: 確認待ちを取得}
      description: {en: Lists the notices that wait for review., ja: 確認待ちのお知らせを返します。}
    approve:
      name: {en: Approve, ja: 承認する}
      description:
        en: Sends a notice that waits for review, as it is or with another line.
        ja: 確認待ちのお知らせを、そのまま、または直して送ります。
      fields:
        $use: decision_fields
        text:
          name: {en: Line, ja: せりふ}
          description: {en: What to say instead., ja: 代わりに伝える内容。}
        character:
          name: {en: Character, ja: キャラクター}
          description:
            en: Whose line to replace. Leave it out for all.
            ja: だれのせりふを直すか。省略すると全員です。
        lines:
          name: {en: Lines, ja: キャラクターごとのせりふ}
          description:
            en: A line for each character named. Their figures must agree.
            ja: キャラクターの名前ごとのせりふ。数字はそろえてください。
    reject:
      name: {en: Reject, ja: 却下する}
      description:
        en: Drops a notice that waits for review, so that nobody gets it.
        ja: 確認待ちのお知らせを、だれにも送らずに取り下げます。
      fields:
        $use: decision_fields
    get_characters:
      name: {en: Get characters, ja: キャラクターを取得}
      description:
        en: Returns each character's soul and skills, and what each lesson changed.
        ja: キャラクターの設定とスキル、学習で変わった内容を返します。
    write_character_file:
      name: {en: Write a character's file, ja: キャラクターのファイルを書く}
      description: {en: Replaces soul.md or a skill., ja: soul.md やスキルを書き換えます。}
      fields:
        file:
          name: {en: File, ja: ファイル}
          description: {en: "soul.md, or the name of a skill.", ja: soul.md、またはスキルの名前。}
        text:
          name: {en: Text, ja: 内容}
          description:
            en: Empty text deletes a skill, and resets soul.md.
            ja: 空にすると、スキルは削除され、soul.md は最初の内容に戻ります。
        character:
          $use: character_field
    undo_lesson:
      name: {en: Undo a lesson, ja: 学習を取り消す}
      description: {en: Puts a skill back as it was before a lesson., ja: スキルを学習する前の内容に戻します。}
      fields:
        id:
          name: {en: Lesson, ja: 学習記録}
          description: {en: The lesson's id., ja: 学習記録の ID。}
    try_line:
      name: {en: Try a line, ja: せりふを試す}
      description:
        en: Returns how a character would say a message, and sends nothing.
        ja: キャラクターがどう言うかを返します。だれにも送りません。
      fields:
        message:
          name: {en: Message, ja: メッセージ}
          description: {en: What to say., ja: 伝える内容。}
        level:
          name: {en: Level, ja: 重要度}
          description: {en: How much it matters., ja: お知らせの重要度。}
        character:
          $use: character_field

icons:
  services:
    list_reviews: {service: "mdi:clipboard-text-clock"}
    approve: {service: "mdi:send-check"}
    reject: {service: "mdi:cancel"}
    get_characters: {service: "mdi:robot-happy"}
    write_character_file: {service: "mdi:file-edit"}
    undo_lesson: {service: "mdi:undo"}
    try_line: {service: "mdi:message-question"}

services:
  list_reviews:
  approve:
    fields:
      id: &required {required: true, selector: {text: {}}}
      text: {selector: {text: {multiline: true}}}
      character: &text {selector: {text: {}}}
      lines: {selector: {object: {}}}
      comment: *text
      ticket: *text
  reject:
    fields: {id: *required, comment: *text, ticket: *text}
  get_characters:
  write_character_file:
    fields:
      file: {required: true, example: soul.md, selector: {text: {}}}
      text: &long {required: true, selector: {text: {multiline: true}}}
      character: *text
  undo_lesson:
    fields: {id: *required}
  try_line:
    fields:
      message: *long
      level:
        default: info
        selector: {select: {options: [info, alert, urgent], translation_key: level}}
      character: *text
