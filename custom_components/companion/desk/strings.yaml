shared:
  kinds:
    garbage: {en: Garbage, ja: ゴミ}
    heat: {en: Heat, ja: 暑さ}
    alert: {en: Faults and alerts, ja: 障害・アラート}
    reminder: {en: Reminders, ja: リマインダー}
    greeting: {en: Greetings, ja: あいさつ}
    idle: {en: Idle chat, ja: 雑談}
    report: {en: Reports, ja: 報告}
    message: {en: Messages, ja: メッセージ}
    weather: {en: Weather and warnings, ja: 天気・警報}
    care: {en: Care, ja: 見守り}
  recipients_field:
    name: {en: Recipients, ja: 届け先}
    description:
      en: Names of people or recipients, or notify entities. Leave it out for everyone.
      ja: 家族や届け先の名前、または通知エンティティ。省略すると全員に届きます。

translations:
  entity:
    event:
      notice:
        name: {en: Notice, ja: お知らせ}
        state_attributes:
          event_type:
            state:
              $use: kinds
  exceptions:
    not_recorded:
      en: It could not be stored, because Companion's journal cannot be used just now.
      ja: Companion の記録ファイルを使えないため、保存できませんでした。
    desk_full:
      en: Too many notices are waiting to be delivered. Try again later.
      ja: 未配達のお知らせが多すぎます。しばらくしてからやり直してください。
    journal_newer:
      en: The journal was written by a newer Companion. Update Companion to open it.
      ja: 記録ファイルは新しい版の Companion で書かれています。Companion を更新してください。
    unknown_recipient:
      en: "No recipient is called “{name}”. There are: {known}."
      ja: 「{name}」という届け先はありません。登録されているのは {known} です。
    status_needs_topic:
      en: A status needs a topic or a title, which names what is down or up.
      ja: 状態を指定するときは、何の状態かがわかるように、トピックかタイトルも指定してください。
    unknown_picture:
      en: The image must be an existing camera or image entity, or an https address.
      ja: 画像には、登録されているカメラか画像のエンティティ、または https のアドレスを指定してください。
    unknown_notice:
      en: No notice has the id {id}.
      ja: ID が {id} のお知らせはありません。
    unknown_fault:
      en: No fault is open on “{topic}”.
      ja: 「{topic}」に発生中の障害はありません。
  issues:
    journal_failed:
      title:
        en: Companion cannot store notices
        ja: Companion がお知らせを保存できません
      description:
        en: >-
          Companion's journal cannot be used ({error}). Until that is put right, new
          notices are refused and only urgent ones are delivered. Check that the disk
          has free space and can be written. This repair clears itself.
        ja: Companion の記録ファイルを使えません（{error}）。直るまで新しいお知らせは受け付けず、緊急のものだけを届けます。ディスクの空きと、書き込めるかどうかを確認してください。直るとこの表示は自動で消えます。
  selector:
    status:
      options:
        down: {en: Something is wrong, ja: 異常あり}
        up: {en: It is over, ja: 復旧}
  services:
    say:
      name: {en: Say, ja: 伝える}
      description:
        en: Records a message and delivers it to the household.
        ja: メッセージを記録して、家族に届けます。
      fields:
        message:
          name: {en: Message, ja: メッセージ}
          description: {en: What to say., ja: 伝える内容。}
        level:
          name: {en: Level, ja: 重要度}
          description:
            en: An urgent message passes quiet hours.
            ja: 「緊急」は静かにする時間帯でも届きます。
        title:
          name: {en: Title, ja: タイトル}
          description:
            en: A phone's heading, and the first line elsewhere.
            ja: スマートフォンでは見出しに、ほかでは1行目になります。
        image:
          name: {en: Image, ja: 画像}
          description:
            en: A camera or image entity, or an https address. LINE and the phone app show it.
            ja: カメラか画像のエンティティ、または https のアドレス。LINE とスマートフォンのアプリに表示されます。
        status:
          name: {en: Status, ja: 状態}
          description:
            en: Opens or closes a fault on its topic, or else its title.
            ja: トピック（なければタイトル）の障害を、発生中または復旧にします。
        key:
          name: {en: Key, ja: キー}
          description:
            en: A second message with the same key is not said.
            ja: 同じキーのメッセージは、2回目以降は伝えません。
        topic:
          name: {en: Topic, ja: トピック}
          description:
            en: What it is about. Messages on one topic always arrive in order.
            ja: 何についての話か。同じトピックのメッセージは必ず順番どおりに届きます。
        expires_in:
          name: {en: Expires in, ja: 有効期間}
          description:
            en: It is not delivered after this long. The default is 6 hours.
            ja: この時間を過ぎたら届けません。省略すると6時間です。
        recipients:
          $use: recipients_field
        confirm:
          $use: confirm_field
        tell:
          $use: tell_field
        when_home:
          name: {en: When home, ja: 帰ってきたら}
          description:
            en: It waits, for up to a week, until the person whom it is for is home.
            ja: 相手が家に帰るまで、最長1週間待ってから伝えます。
        reword:
          name: {en: Reword, ja: 言い換える}
          description:
            en: On, a model may add its own words to information. Off, it is said exactly as written. Left out, the character uses its phrasebook.
            ja: オンにすると、通常のお知らせにモデルがひとこと添えます。オフにすると、書いたとおりに伝えます。省略すると、キャラクターのせりふ集を使います。
    get_history:
      name: {en: Get history, ja: 履歴を取得}
      description:
        en: Lists notices, newest first, with what came of each delivery.
        ja: お知らせと配達の結果を、新しい順に返します。
      fields:
        limit:
          name: {en: Limit, ja: 件数}
          description: {en: How many notices at most., ja: 返す件数の上限。}
        before:
          name: {en: Before, ja: これより前}
          description:
            en: The id of the last notice of the previous page.
            ja: 前のページの最後のお知らせの ID。
        kind:
          name: {en: Kind, ja: 種類}
          description: {en: Only notices of this kind., ja: この種類のお知らせだけ。}
        search:
          name: {en: Search, ja: 検索}
          description: {en: Only notices that hold this text., ja: この文字を含むお知らせだけ。}
    acknowledge:
      name: {en: Acknowledge, ja: 確認済みにする}
      description:
        en: >-
          Says that a person has seen a notice or a fault, so that it is not repeated.
          With no field, it covers all open faults and urgent notices, but answers no call for help.
        ja: お知らせや障害を人が確認したことにして、繰り返さないようにします。何も指定しないと、発生中の障害と緊急のお知らせすべてが対象です。助けを求める連絡への返事にはなりません。
      fields:
        id:
          name: {en: Notice, ja: お知らせ}
          description: {en: The id of a notice., ja: お知らせの ID。}
        topic:
          name: {en: Fault, ja: 障害}
          description: {en: The topic of an open fault., ja: 発生中の障害のトピック。}
        done:
          name: {en: Done, ja: 完了}
          description:
            en: It was also dealt with, such as by taking the garbage out. This answers a notice that wants an answer.
            ja: ゴミを出したなど、用事も済んだ場合はオンにします。返事を待っているお知らせへの返事になります。
    hush:
      name: {en: Hush, ja: しばらく静かにする}
      description:
        en: Holds notices for a while, as quiet hours do.
        ja: 静かにする時間帯と同じように、お知らせをしばらく保留します。
      fields:
        duration:
          name: {en: Duration, ja: 時間}
          description:
            en: How long, up to a week. Zero ends it.
            ja: 最長1週間。0にすると解除します。
        recipients:
          name: {en: Recipients, ja: 届け先}
          description:
            en: Leave it out for all that speak aloud.
            ja: 省略すると、声で話す届け先すべてが対象です。

icons:
  entity:
    event:
      notice: {default: "mdi:message-text"}
  services:
    say: {service: "mdi:message-text"}
    get_history: {service: "mdi:history"}
    acknowledge: {service: "mdi:check"}
    hush: {service: "mdi:volume-off"}

services:
  say:
    fields:
      message:
        required: true
        example: 洗濯が終わりました。
        selector: {text: {multiline: true}}
      level:
        default: info
        selector: {select: {options: [info, alert, urgent], translation_key: level}}
      title:
        selector: {text: {}}
      image:
        selector: {entity: {domain: [camera, image]}}
      status:
        selector: {select: {options: [down, up], translation_key: status}}
      key:
        selector: {text: {}}
      topic:
        selector: {text: {}}
      expires_in:
        selector: {duration: {}}
      recipients:
        selector: {text: {multiple: true}}
      confirm:
        selector: {duration: {}}
      tell:
        selector: {text: {multiple: true}}
      when_home:
        selector: {boolean: {}}
      reword:
        selector: {boolean: {}}
  get_history:
    fields:
      limit:
        default: 50
        selector: {number: {min: 1, max: 10000, mode: box}}
      before:
        selector: {text: {}}
      kind:
        selector:
          select:
            options: [garbage, heat, alert, reminder, greeting, idle, report, message, weather, care]
            translation_key: kind
      search:
        selector: {text: {}}
  acknowledge:
    fields:
      id:
        selector: {text: {}}
      topic:
        selector: {text: {}}
      done:
        default: false
        selector: {boolean: {}}
  hush:
    fields:
      duration:
        default: {hours: 1}
        selector: {duration: {}}
      recipients:
        selector: {text: {multiple: true}}
