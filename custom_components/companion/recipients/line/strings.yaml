shared:
  line_errors: &line_errors
    line_invalid_id:
      en: >-
        This is not a LINE user or group id. A user id is U and 32 characters, and is
        not the LINE ID that people search by.
      ja: LINE のユーザー ID やグループ ID の形ではありません。ユーザー ID は U で始まる33文字で、友だち検索に使う「LINE ID」とは別のものです。
    line_unknown_id:
      en: LINE does not know this id. Add the official account as a friend, or invite it to the group.
      ja: この ID には送れません。公式アカウントを友だちに追加するか、グループに招待してください。
    line_no_id:
      en: Enter an id, or enter the channel secret to connect by a code.
      ja: ID を入力してください。ID がわからないときは、チャネルシークレットを入れるとコードでつなげます。

icons:
  entity:
    sensor:
      line_quota: {default: "mdi:message-badge-outline"}

translations:
  exceptions: *line_errors
  entity:
    sensor:
      line_quota:
        name: {en: Messages left this month, ja: 今月の残り送信数}
        state_attributes:
          limit: {name: {en: Monthly limit, ja: 月の上限}}
          used: {name: {en: Used, ja: 送信済み}}
  issues:
    line_quota_low:
      title: {en: "“{name}” is nearly out of LINE messages", ja: "「{name}」に送るお知らせを絞っています"}
      description:
        en: >-
          This month's LINE messages are nearly spent, and the last {reserve} are kept for
          urgent notices; reminders may use half of them. Others are not sent to “{name}” until next month. Give it a
          fallback, send it fewer kinds, or change the LINE plan.
        ja: LINE の今月の送信数が残りわずかです。最後の{reserve}通は緊急用（半分まではリマインダーにも使います）に取っておくため、ほかのお知らせは来月まで「{name}」に送りません。代わりの届け先を決めるか、届ける種類を減らすか、LINE のプランを変更してください。
    line_blocked:
      title: {en: "“{name}” no longer gets LINE messages", ja: "「{name}」に LINE が届かなくなりました"}
      description:
        en: >-
          “{name}” has blocked the official account, or removed it from the group. Have
          them unblock it or invite it again, or delete this recipient.
        ja: 「{name}」が公式アカウントをブロックしたか、グループから外しました。ブロックの解除や再招待をお願いするか、この届け先を削除してください。
  config_subentries:
    line:
      $use: subentry_basics
      entry_type: {en: LINE, ja: LINE}
      initiate_flow:
        user: {en: Add LINE, ja: LINE を追加}
        reconfigure: {en: Change LINE, ja: LINE を変更}
      step:
        user: &step
          $use: recipient_step
          title: {en: LINE, ja: LINE}
          description:
            en: You need a LINE Official Account with the Messaging API turned on. Checking it sends no message.
            ja: Messaging API を有効にした LINE 公式アカウントが必要です。確認のためにメッセージを送ることはありません。
          data:
            token: {en: Channel access token, ja: チャネルアクセストークン}
            secret: {en: Channel secret, ja: チャネルシークレット}
            to: {en: User or group id, ja: ユーザー ID またはグループ ID}
          data_description:
            token:
              en: The long-lived token on the Messaging API tab of the LINE Developers Console.
              ja: LINE Developers コンソールの「Messaging API設定」タブにある長期のトークン。
            secret:
              en: For buttons, questions and connecting by a code. It is on the Basic settings tab. LINE must be able to reach Home Assistant from the internet.
              ja: ボタンや質問、コードでの接続に使います（任意）。「チャネル基本設定」タブにあります。インターネットから Home Assistant に届くことが必要です。
            to:
              en: Leave it empty to connect by a code. Your own is “Your user ID” on the Basic settings tab.
              ja: 空のままにすると、コードでつなぎます。自分の ID は「チャネル基本設定」タブの「あなたのユーザーID」にあります。
          sections:
            advanced:
              $use: answering_fields
              name: {en: Advanced, ja: 詳細設定}
              data:
                reserve: {en: Kept for urgent notices, ja: 緊急用に取っておく割合}
                api_url: {en: API address, ja: API のアドレス}
              data_description:
                reserve:
                  en: When only this share of the month's messages is left, only urgent notices are sent, and reminders until half of it is gone.
                  ja: 月の送信数の残りがこの割合になったら、緊急のお知らせだけを送ります。リマインダーは、その半分を使うまで送ります。
                api_url:
                  en: Change it only to go through a relay of your own.
                  ja: 自前の中継サーバを通すときだけ変更します。
        reconfigure: *step
        webhook:
          title: {en: Receiving from LINE, ja: LINE から受け取る設定}
          description:
            en: |-
              Press Submit here. Then, unless it is done already, set this as the webhook URL on the Messaging API tab of the LINE Developers Console, and turn on “Use webhook” and “Webhook redelivery”.

              `{url}`
            ja: |-
              ここで「送信」を押したあと、LINE Developers コンソールの「Messaging API設定」タブで次のアドレスを Webhook URL に設定し、「Webhookの利用」と「Webhookの再送」をオンにしてください。設定済みなら、そのままで大丈夫です。

              `{url}`
        pair:
          title: {en: Connect by a code, ja: コードでつなぐ}
          description:
            en: |-
              1. On the Messaging API tab of the LINE Developers Console, set the webhook URL to `{url}` and turn on “Use webhook” and “Webhook redelivery”. Once is enough.
              2. Add the official account as a friend, or invite it to the group.
              3. Within 30 minutes, send this code in that chat: **{code}**
              4. When it answers, press Submit.
            ja: |-
              1. LINE Developers コンソールの「Messaging API設定」タブで、Webhook URL を `{url}` にして、「Webhookの利用」と「Webhookの再送」をオンにします（初回だけ）。
              2. 公式アカウントを友だちに追加するか、グループに招待します。
              3. 30分以内に、そのトークでこのコードを送ります: **{code}**
              4. 返事が来たら「送信」を押します。
      error:
        $use: [form_errors, line_errors]
        line_nothing_heard:
          en: Nothing has come from LINE. If the code was sent, check the webhook URL and the channel secret.
          ja: LINE からまだ何も届いていません。コードを送ったのに届かないときは、Webhook URL とチャネルシークレットを確認してください。
        line_code_awaited:
          en: LINE is connected, but the code has not come. Send the number alone.
          ja: LINE とはつながっていますが、コードがまだ届いていません。数字だけを送ってください。
        line_code_lapsed:
          en: That code no longer works. Send the new one.
          ja: 前のコードは使えなくなりました。新しいコードを送ってください。
