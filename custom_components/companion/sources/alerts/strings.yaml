shared:
  digest_field:
    data:
      digest: {en: Gather a storm of alerts into a digest, ja: アラートが続いたらまとめて伝える}
    data_description:
      digest:
        en: After ten in a minute, the rest come as one notice. Urgent ones always come singly.
        ja: 1分間に10件を超えた分を1つのお知らせにまとめます。緊急のものは必ず1件ずつ伝えます。
  routing_fields:
    data:
      recipients: {en: Who is told, ja: 知らせる相手}
      remind_every: {en: Bring back open faults every, ja: 続いている障害を知らせ直す間隔}
    data_description:
      recipients:
        en: People or recipients. Left empty, everyone who takes alerts.
        ja: 人または届け先。空欄なら、アラートを受け取るすべての届け先に知らせます。
      remind_every:
        en: Until someone acknowledges them. Left empty, once a day.
        ja: 誰かが確認するまで知らせ直します。空欄なら1日1回です。
  local_field:
    data:
      local_only: {en: Only from the local network, ja: ローカルネットワークからだけ受け付ける}
    data_description:
      local_only:
        en: Turn it off for a sender on the internet, or for Home Assistant Cloud.
        ja: インターネット上のサービスや Home Assistant Cloud から受け取るときはオフにします。
  base_url_field:
    data:
      base_url: {en: Home Assistant's address, ja: Home Assistant のアドレス}
    data_description:
      base_url:
        en: If the sender reaches it by another, as under Docker, correct this and submit to see the new address.
        ja: Docker などで実際のアドレスと違うときは、書き直して送信すると、直したアドレスを表示します。
  rule_fields:
    data:
      ignored_hosts: {en: Hosts to ignore, ja: 無視するホスト}
    data_description:
      ignored_hosts:
        en: Such as a PC that is normally off. An asterisk stands for any characters.
        ja: ふだん電源を切っている PC など。アスタリスクは任意の文字を表します。
    sections:
      rules:
        name: {en: Rules for free text, ja: 文章の振り分けルール}
        description:
          en: >-
            A pattern is looked for anywhere in the text. With * it has to match the
            whole text, so abc* means “starts with abc”. NAME marks the host's name.
          ja: パターンは文中のどこにあっても一致します。* を使うと全文との照合になり、abc* は「abc で始まる」の意味です。NAME はホスト名の位置を表します。
        data:
          down: {en: A host is down, ja: ダウン}
          up: {en: A host is back up, ja: 復旧}
          silent_job: {en: A batch job is silent, ja: バッチ処理の停止}
          log_lead: {en: A lead in the logs, ja: 気になるログ}
          urgent: {en: Urgent, ja: 緊急}
          ignore: {en: Ignore, ja: 無視}
  listener_errors:
    alert_too_many_rules:
      en: A list can hold up to {limit} entries.
      ja: 1つのリストに登録できるのは{limit}件までです。
    talk_no_rooms:
      en: This account is in no room. Join one in Talk first.
      ja: このアカウントはどの会話にも参加していません。先に Talk で参加してください。
    alert_no_entities:
      en: Choose entities, a label or all batteries, or write a template.
      ja: エンティティ、ラベル、すべての電池のどれかを選ぶか、テンプレートを書いてください。
    alert_too_often:
      en: The shortest interval is {minutes} min.
      ja: 間隔は{minutes}分以上にしてください。
    watch_bad_template:
      en: "The template fails: {error}"
      ja: テンプレートを実行できません（{error}）。
    watch_comparison:
      en: “{state}” is not a state. Put the number in “Above” or “Below”.
      ja: 「{state}」という状態にはなりません。数値は「上限」か「下限」に入力してください。
    watch_never_normal:
      en: No value would be normal. “Above” must exceed “Below” by more than twice the margin.
      ja: 正常になる値がありません。上限と下限の差を、戻りの幅の2倍より大きくしてください。
    watch_no_condition:
      en: The template gives text, and not true or false. Put the whole comparison inside the braces.
      ja: テンプレートの結果が true か false になりません。比較の式全体を波かっこの中に書いてください。
    watch_no_number:
      en: The state of {entity} is not a number.
      ja: "{entity} の状態は数値ではありません。"
    watch_no_such_state:
      en: "No chosen entity can be “{state}”. The first one can be: {known}"
      ja: 選んだエンティティは「{state}」になりません。最初のエンティティの状態は {known} です。
    watch_two_conditions:
      en: Use either a template, or thresholds and states.
      ja: テンプレートは、上限・下限や状態と一緒には使えません。
  fault_field:
    name: {en: Fault, ja: 障害}
    description:
      en: The name or topic of an open fault, as the open faults sensor lists it.
      ja: 発生中の障害の名前またはトピック。「発生中の障害」センサーで確認できます。

translations:
  config_subentries:
    webhook:
      $use: subentry_basics
      entry_type: {en: Alert webhook, ja: アラートの Webhook}
      initiate_flow:
        user: {en: Add an alert webhook, ja: アラートの Webhook を追加}
        reconfigure: {en: Change the alert webhook, ja: アラートの Webhook を変更}
      step:
        user: &webhook_step
          $use: [digest_field, rule_fields, routing_fields, local_field]
          title: {en: Alert webhook, ja: アラートの Webhook}
          description:
            en: An address for Uptime Kuma, Alertmanager, Grafana, your own scripts, and whatever can post to Slack, Discord, ntfy or Gotify. The next page shows it.
            ja: Uptime Kuma、Alertmanager、Grafana、自作のスクリプトのほか、Slack・Discord・ntfy・Gotify に送れるツールからアラートを受け取ります。アドレスは次の画面に表示します。
          data:
            $use: name_field
        reconfigure:
          <<: *webhook_step
          description:
            en: "The next page shows the address.\n\n{last}"
            ja: "アドレスは次の画面に表示します。\n\n{last}"
        address:
          $use: base_url_field
          title: {en: Where to send alerts, ja: アラートの送り先}
          description:
            en: |-
              This address works once you submit. Keep it secret: anyone who has it can make Companion speak.

              `{url}`

              - **Uptime Kuma**: add a Webhook notification with this as its Post URL, and the body preset application/json.
              - **Alertmanager**: put it as `url` under a receiver's `webhook_configs`.
              - **Grafana**: add a Webhook contact point with this URL.
              - **Healthchecks**: add a Webhook that POSTs here for both down and up, with the body `{template}`
              - **Proxmox, TrueNAS, Synology, Gatus and others**: give it as the address of a Slack or Discord webhook, or of an ntfy or Gotify server. Any token will do.
              - **Beszel, Watchtower**: `generic+ADDRESS?template=json`
              - **Apprise**: `{apprise}`
              - **A script**: `curl -d 'Backup failed' ADDRESS`
            ja: |-
              この画面を送信すると使えるようになります。アドレスを知っていれば誰でも Companion に話させられるので、人に教えないでください。

              `{url}`

              - **Uptime Kuma**: 通知の種類に Webhook を選び、Post URL に貼り付けます。本文は application/json のままにします。
              - **Alertmanager**: receiver の `webhook_configs` の `url` に書きます。
              - **Grafana**: Webhook の Contact point を作り、URL に貼り付けます。
              - **Healthchecks**: Webhook を追加し、down と up の両方でここへ POST します。本文は `{template}`
              - **Proxmox、TrueNAS、Synology、Gatus など**: Slack や Discord の Webhook、または ntfy や Gotify のサーバーのアドレスとして入力します。トークンは何でもかまいません。
              - **Beszel、Watchtower**: `generic+アドレス?template=json`
              - **Apprise**: `{apprise}`
              - **スクリプト**: `curl -d 'バックアップに失敗しました' アドレス`
      error:
        $use: [form_errors, listener_errors]
    heartbeat:
      $use: subentry_basics
      entry_type: {en: Heartbeat, ja: 定期ジョブの見守り}
      initiate_flow:
        user: {en: Watch a regular job, ja: 定期ジョブの見守りを追加}
        reconfigure: {en: Change the heartbeat, ja: 定期ジョブの見守りを変更}
      step:
        user: &heartbeat_step
          $use: [routing_fields, local_field]
          title: {en: Heartbeat, ja: 定期ジョブの見守り}
          description:
            en: A job, such as a backup, calls an address each time it runs. You are told when the calls stop.
            ja: バックアップなどのジョブが、動くたびにアドレスを呼び出します。その連絡が途絶えたらお知らせします。
          data:
            $use: name_field
            period: {en: It runs every, ja: ジョブの間隔}
            grace: {en: It may be late by, ja: 待つ時間}
            level: {en: Level, ja: 重要度}
          data_description:
            grace:
              en: Left empty, a tenth of the period, between a minute and an hour.
              ja: これだけ遅れたら知らせます。空欄なら間隔の10分の1（1分〜1時間）です。
        reconfigure: *heartbeat_step
        address:
          $use: base_url_field
          title: {en: What the job calls, ja: ジョブが呼び出すアドレス}
          description:
            en: |-
              Submit, and end the job with this. To report a failure at once, add `/fail` to the address.

              `curl -fsS --retry 5 {url}`
            ja: |-
              この画面を送信してから、ジョブの最後に次の行を加えます。失敗をすぐ知らせるには、アドレスの後ろに `/fail` を付けます。

              `curl -fsS --retry 5 {url}`
      error:
        $use: [form_errors, listener_errors]
    talk:
      $use: subentry_basics
      entry_type: {en: Nextcloud Talk room, ja: Nextcloud Talk の会話}
      initiate_flow:
        user: {en: Listen to Nextcloud Talk, ja: Nextcloud Talk を追加}
        reconfigure: {en: Change the Nextcloud Talk room, ja: Nextcloud Talk を変更}
      step:
        user: &talk_step
          $use: [digest_field, rule_fields, routing_fields]
          title: {en: Nextcloud Talk, ja: Nextcloud Talk}
          description:
            en: Hears the alerts that your monitors post to a room. It writes nothing and marks nothing as read.
            ja: 監視ツールが会話に投稿するアラートを聞き取ります。書き込みはせず、既読も付けません。
          data:
            $use: name_field
            url: {en: Nextcloud's address, ja: Nextcloud のアドレス}
            username: {en: User name, ja: ユーザー名}
            password: {en: App password, ja: アプリパスワード}
            verify_ssl: {en: Verify the certificate, ja: 証明書を検証する}
          data_description:
            password:
              en: Create one in Nextcloud's personal settings, under Security.
              ja: Nextcloud の個人設定の「セキュリティ」で作れます。
        reconfigure: *talk_step
        room:
          title: {en: Choose the room, ja: 会話を選ぶ}
          description:
            en: Only what is posted from now on is heard.
            ja: これから投稿されるメッセージだけを聞き取ります。
          data:
            room: {en: Room, ja: 会話}
      error:
        $use: [form_errors, listener_errors]
        talk_bad_password:
          en: Nextcloud refused the user name or password. With two-factor login, use an app password.
          ja: ユーザー名かパスワードが違います。二要素認証を使っている場合は、アプリパスワードを入力してください。
        talk_not_found:
          en: Nextcloud Talk was not found at this address. Check it, and that the Talk app is on.
          ja: このアドレスに Nextcloud Talk が見つかりません。アドレスと、Talk アプリが有効かを確認してください。
        talk_throttled:
          en: Nextcloud is refusing requests after too many attempts. Wait a while and try again.
          ja: 試行回数が多すぎるため、Nextcloud に断られました。しばらく待ってからやり直してください。
    entities:
      $use: subentry_basics
      entry_type: {en: Watched entities, ja: エンティティの見守り}
      initiate_flow:
        user: {en: Watch entities for faults, ja: エンティティの見守りを追加}
        reconfigure: {en: Change the watched entities, ja: エンティティの見守りを変更}
      step:
        user: &entities_step
          $use: [digest_field, routing_fields]
          title: {en: Watched entities, ja: エンティティの見守り}
          description:
            en: Tells you when an entity stays in a problem state, and when it is back to normal.
            ja: エンティティの異常が続いたときと、正常に戻ったときにお知らせします。
          data:
            $use: name_field
            entities: {en: Entities, ja: エンティティ}
            labels: {en: Everything with these labels, ja: このラベルが付いたものすべて}
            all_batteries: {en: All batteries, ja: すべての電池}
            excluded: {en: Except, ja: 除外するエンティティ}
            above: {en: Above, ja: 上限}
            below: {en: Below, ja: 下限}
            hysteresis: {en: Margin for a recovery, ja: 戻りの幅}
            template: {en: Template, ja: 条件のテンプレート}
            message: {en: Message, ja: 知らせる文}
            for: {en: Tell after, ja: 知らせるまでの時間}
            level: {en: Level, ja: 重要度}
            dangers_at_once: {en: "Smoke, gas and leaks are urgent at once", ja: 煙・ガス・水漏れはすぐに緊急で知らせる}
            states: {en: Problem states, ja: 異常とみなす状態}
            tell_unavailable: {en: Tell when it stays unavailable, ja: 「利用不可」が続いたときも知らせる}
          data_description:
            all_batteries:
              en: Also those that are added later. Unless you set a threshold, below 20% is low.
              ja: あとから増えた電池も見守ります。下限が空欄なら、20%を下回ったときに知らせます。
            above:
              en: A higher value is a problem.
              ja: この値を超えたら異常とみなします。
            below:
              en: A lower value is a problem.
              ja: この値を下回ったら異常とみなします。
            hysteresis:
              en: With “Above” at 90 and a margin of 5, it is normal again at 85.
              ja: 上限が90で幅が5なら、85まで下がったときに正常に戻ったとみなします。
            template:
              en: A problem while it is true. It can stand alone, or use entity_id for each watched entity.
              ja: true の間を異常とみなします。単独でも使えます。見守るエンティティは entity_id で参照できます。
            message:
              en: Said in place of the usual line. A template can use name and value.
              ja: いつもの文の代わりに伝えます。テンプレートでは name と value が使えます。
            for:
              en: A problem that ends sooner is not told.
              ja: これより早く戻った異常は知らせません。
            dangers_at_once:
              en: >-
                Smoke, heat, gas, carbon monoxide, moisture and safety sensors skip the wait and
                the level above, also at night. Turn it off for a rain sensor.
              ja: 煙・熱・ガス・一酸化炭素・水漏れ・安全のセンサーは、上の時間と重要度にかかわらず、夜中でもすぐに知らせます。雨センサーなどではオフにしてください。
            states:
              en: >-
                Left empty, a binary sensor has a problem when on (when off, for
                connectivity, power, plug and running), and anything else in states such
                as error or jammed.
              ja: 空のままなら、バイナリセンサーは on（接続・電源・プラグ・稼働のセンサーは off）、それ以外は error や jammed などを異常とみなします。
            tell_unavailable:
              en: After 15 minutes at the soonest.
              ja: 15分以上続いたときに知らせます。
        reconfigure: *entities_step
      error:
        $use: [form_errors, listener_errors]
  entity:
    binary_sensor:
      talk_connection:
        name: {en: Connection, ja: 接続}
    sensor:
      last_heard:
        name: {en: Last heard, ja: 最終受信}
      open_faults:
        name: {en: Open faults, ja: 発生中の障害}
        state_attributes:
          faults:
            name: {en: Faults, ja: 障害の一覧}
  exceptions:
    $use: listener_errors
    alert_bad_choice:
      en: "“{field}” must be one of: {choices}."
      ja: 「{field}」には {choices} のどれかを指定してください。
    alert_bad_encoding:
      en: The body is not UTF-8 text. Send UTF-8, or name its charset in Content-Type.
      ja: 本文を文字として読めません。UTF-8 で送るか、Content-Type に charset を指定してください。
    alert_bad_field:
      en: “{field}” is missing, or has the wrong type.
      ja: 「{field}」がないか、型が違います。
    alert_bad_json:
      en: The body is not valid JSON, at line {line}, column {column}.
      ja: 本文の JSON が正しくありません（{line}行目、{column}文字目）。
    alert_no_listener:
      en: No alert webhook has this address.
      ja: このアドレスの Webhook はありません。
    alert_not_local:
      en: This webhook takes alerts from the local network only.
      ja: この Webhook はローカルネットワークからだけ受け付けます。
    alert_not_running:
      en: Companion is not running just now. Send it again.
      ja: Companion が動いていません。あとで送り直してください。
    alert_too_fast:
      en: Alerts are coming too fast. Send it again in a few seconds.
      ja: アラートが多すぎます。数秒後に送り直してください。
    alert_too_large:
      en: The body is larger than {limit} KiB.
      ja: 本文が {limit} KiB を超えています。
    alert_too_long:
      en: “{field}” is longer than {limit} characters.
      ja: 「{field}」が{limit}文字を超えています。
    alert_too_many:
      en: One request can hold up to {limit} alerts.
      ja: 1回に送れるアラートは{limit}件までです。
    alert_unknown_format:
      en: The body holds nothing to say. Put the text in “message”.
      ja: 本文に伝える内容がありません。「message」に文章を入れてください。
    unknown_listener:
      en: "No listener is called “{name}”. There are: {known}."
      ja: 「{name}」という受け口はありません。登録されているのは {known} です。
  issues:
    watch_never_fires:
      title: {en: "“{name}” waits for a state that never comes", ja: "「{name}」の条件は成り立ちません"}
      description:
        en: One of the problem states of “{name}” is a comparison. Reconfigure it, and put the number in “Above” or “Below”.
        ja: 「{name}」の「異常とみなす状態」に、比較の式が入っています。再設定して、数値を「上限」か「下限」に入力してください。
    talk_bad_password:
      title: {en: "“{name}” needs a new password", ja: "「{name}」のパスワードを更新してください"}
      description:
        en: >-
          Nextcloud refused the password of “{name}”, so Companion has stopped listening.
          Reconfigure it on Companion's page with a new app password, or reload Companion
          to try the same one again. It then goes on from where it stopped.
        ja: Nextcloud にパスワードを断られたため、「{name}」の聞き取りを止めました。Companion のページで再設定して、新しいアプリパスワードを入力してください。同じパスワードでもう一度試すには、Companion を再読み込みします。止まったところから再開します。
    talk_failing:
      title: {en: "“{name}” cannot be heard", ja: "「{name}」を聞き取れません"}
      description:
        en: >-
          Companion has been unable to read “{name}” for over ten minutes, and
          keeps trying. {reason} Check too that the account is still in
          the room. This repair clears itself.
        ja: 「{name}」を10分以上読み取れていません。接続は試し続けています。{reason}アカウントが会話に参加したままかも確認してください。直るとこの表示は自動で消えます。
  services:
    get_faults:
      name: {en: Get open faults, ja: 発生中の障害を取得}
      description:
        en: Lists every open fault, newest first.
        ja: 発生中の障害をすべて、新しい順に返します。
    snooze_fault:
      name: {en: Snooze a fault, ja: 障害をスヌーズ}
      description:
        en: Keeps a fault quiet for a while, and tells it again if it is still open then.
        ja: 障害をしばらく知らせないようにします。時間がたっても続いていれば、もう一度知らせます。
      fields:
        topic:
          $use: fault_field
        duration:
          name: {en: Duration, ja: 時間}
          description: {en: The default is one hour., ja: 省略すると1時間です。}
    close_fault:
      name: {en: Close a fault, ja: 障害を解決済みにする}
      description:
        en: Takes a fault off the list when its sender will never report a recovery. One that a sensor still has is only acknowledged.
        ja: 復旧の連絡が来ない障害を、一覧から外します。センサーがまだ検知している場合は、確認済みにして残します。
      fields:
        topic:
          $use: fault_field
    preview_alert:
      name: {en: Preview an alert, ja: アラートの扱いを確認}
      description:
        en: Shows how a text would be treated and what would be said. Nothing is sent.
        ja: 文章がどう振り分けられ、どう伝えられるかを表示します。実際には送りません。
      fields:
        text:
          name: {en: Text, ja: 文章}
          description: {en: A sample message or JSON body., ja: 試すメッセージ、または JSON の本文。}
        listener:
          name: {en: Listener, ja: 受け口}
          description:
            en: The name of a webhook or Talk room. Left out, it is the only one, or else the default rules.
            ja: Webhook または Talk の名前。省略すると、1つだけならそのルール、それ以外は標準のルールを使います。

icons:
  entity:
    sensor:
      open_faults:
        default: mdi:alert-circle
        state: {"0": "mdi:check-circle"}
  services:
    get_faults: {service: "mdi:format-list-bulleted"}
    snooze_fault: {service: "mdi:bell-sleep"}
    close_fault: {service: "mdi:check-circle"}
    preview_alert: {service: "mdi:text-search"}

services:
  get_faults:
  snooze_fault:
    fields:
      topic: &topic
        required: true
        example: nas1
        selector: {text: {}}
      duration:
        default: {hours: 1}
        selector: {duration: {enable_day: true}}
  close_fault:
    fields:
      topic: *topic
  preview_alert:
    fields:
      text:
        required: true
        example: 🔴 [node] nas1
        selector: {text: {multiline: true}}
      listener:
        selector: {text: {}}
