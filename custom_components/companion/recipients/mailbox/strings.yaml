shared:
  terminal_step:
    $use: recipient_step
    sections:
      network:
        name: {en: Network, ja: ネットワーク}
        data:
          local_only: {en: Home network only, ja: 家のネットワークからだけ使う}
          address: {en: Home Assistant's address, ja: Home Assistant のアドレス}
        data_description:
          local_only:
            en: Refuses every request from the internet.
            ja: インターネットからの接続は、すべて断ります。
          address:
            en: As the terminal reaches it. Leave it empty unless the address shown next is wrong, as it can be in Docker.
            ja: 端末から見たアドレス。次の画面に出るアドレスが違うとき（Docker など）だけ入力します。
  mailbox_step:
    $use: terminal_step
    title: {en: RoBoHoN or mailbox, ja: ロボホン・メールボックス}

translations:
  config_subentries:
    mailbox:
      entry_type: {en: RoBoHoN or mailbox, ja: ロボホン・メールボックス}
      initiate_flow:
        user: {en: Add a RoBoHoN or mailbox, ja: ロボホン・メールボックスを追加}
        reconfigure: {en: Change it or get the program, ja: 設定の変更・プログラムの入手}
      step:
        user:
          $use: mailbox_step
          description:
            en: Keeps notices for a RoBoHoN, or any terminal that comes to fetch them. The next screen has the robot's program and the token.
            ja: ロボホンなど、自分で取りに来る端末のためにお知らせを預かります。次の画面で、ロボホン用のプログラムとトークンを受け取れます。
        reconfigure:
          $use: mailbox_step
          description:
            en: Submit this form to see the robot's program and the token again.
            ja: このまま送信すると、ロボホン用のプログラムとトークンをもう一度表示します。
          data:
            renew_token: {en: Replace the token, ja: トークンを作り直す}
          data_description:
            renew_token:
              en: The old token, and programs that hold it, stop working at once. Waiting notices are kept.
              ja: 今のトークンと、それを含むプログラムはすぐ使えなくなります。預かっているお知らせは残ります。
      error:
        $use: form_errors
      create_entry:
        default: &directions
          en: |-
            **For a RoBoHoN**, download a program, load it in Robrick 2.13.0 or later, and send it to the robot. The links last an hour. The programs have not been tried on a robot.

            - {watch_link}Keeps watch and speaks first{link_end}
            - {ask_link}Speaks when you say “oshirase”{link_end}

            **For another terminal**, fetch `{mailbox}` with this header:

            `X-Companion-Token: {token}`
          ja: |-
            **ロボホンで使う**には、プログラムをダウンロードし、ロブリック（2.13.0 以降）で「読み込み」、「ロボホンに送信」します。リンクは1時間有効です。実機ではまだ試していません。

            - {watch_link}見張り版：届いたら自分から話す{link_end}
            - {ask_link}呼びかけ版：「お知らせ」と言うと話す{link_end}

            **ほかの端末で使う**には、次のヘッダーを付けて `{mailbox}` を取得します。

            `X-Companion-Token: {token}`
      abort:
        reconfigure_successful: *directions
  entity:
    binary_sensor:
      terminal_present:
        name: {en: Present, ja: 接続}
    sensor:
      terminal_last_poll:
        name: {en: Last poll, ja: 最後に取りに来た時刻}
  exceptions:
    terminal_unknown:
      en: This token or address is not known. It may have been replaced; Companion's settings show the current one.
      ja: このトークンまたはアドレスは使えません。作り直された可能性があります。Companion の設定で確認してください。
    terminal_not_local:
      en: This works only from the home network.
      ja: 家のネットワークからだけ使えます。
    terminal_starting:
      en: Companion is not running just now. Try again shortly.
      ja: Companion は準備中です。少し待ってください。
    terminal_too_large:
      en: The request is too large. The limit is {limit} bytes.
      ja: 送られた内容が大きすぎます。{limit}バイトまでにしてください。

icons:
  entity:
    sensor:
      terminal_last_poll:
        default: mdi:mailbox-open-outline
