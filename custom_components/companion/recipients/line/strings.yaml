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

translations:
  exceptions: *line_errors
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
            to: {en: User or group id, ja: ユーザー ID またはグループ ID}
          data_description:
            token:
              en: The long-lived token on the Messaging API tab of the LINE Developers Console.
              ja: LINE Developers コンソールの「Messaging API設定」タブにある長期のトークン。
            to:
              en: Your own is “Your user ID” on the Basic settings tab.
              ja: 自分の ID は「チャネル基本設定」タブの「あなたのユーザーID」にあります。
          sections:
            advanced:
              name: {en: Advanced, ja: 詳細設定}
              data:
                api_url: {en: API address, ja: API のアドレス}
              data_description:
                api_url:
                  en: Change it only to go through a relay of your own.
                  ja: 自前の中継サーバを通すときだけ変更します。
        reconfigure: *step
      error:
        $use: [form_errors, line_errors]
