shared:
  policy_fields:
    data:
      kinds: {en: Kinds of notice, ja: 届けるお知らせの種類}
      lowest_level: {en: Lowest level, ja: 届ける最低の重要度}
      quiet: {en: Quiet hours, ja: 静かにする時間帯を使う}
      quiet_from: {en: Quiet from, ja: 静かにする時間帯の始まり}
      quiet_to: {en: Quiet until, ja: 静かにする時間帯の終わり}
    data_description:
      kinds:
        en: With none, it gets only what is addressed to it, and no warning or reminder for everyone.
        ja: 1つも選ばないと、名指しのお知らせだけが届きます。全員向けの警報やリマインダーは届きません。
      quiet:
        en: Notices wait until they end. Urgent ones and your own reminders pass.
        ja: この間のお知らせは、終わってから届けます。緊急のものと、自分で時刻を決めたリマインダーはすぐ届きます。
  recipient_step:
    data:
      $use: name_field
    data_description:
      name:
        en: What to call this recipient in actions and the history.
        ja: アクションや履歴で使う、この届け先の呼び名。
    sections:
      delivery:
        $use: policy_fields
        name: {en: What it gets and when, ja: 届ける内容と時間}
        data:
          character: {en: Character, ja: キャラクター}
          fallback: {en: Fallback, ja: 代わりの届け先}
        data_description:
          fallback:
            en: Gets this recipient's notices while it is failing or absent.
            ja: この届け先に届かない間や不在の間、代わりに受け取ります。
  answering_fields:
    data:
      may_act:
        en: Allow controlling devices and starting errands
        ja: 家電の操作や調べものの依頼を許可する
    data_description:
      may_act:
        en: Anyone who can type here could then do so. Questions are answered either way.
        ja: オンにすると、ここに書き込める人はだれでも頼めるようになります。オフでも質問には答えます。
  bridge_errors: &bridge_errors
    token_and_login:
      en: Give either a token or an address with a login in it, not both.
      ja: トークンと、ログイン情報入りのアドレスは同時には使えません。どちらかにしてください。

translations:
  options:
    step:
      init:
        sections:
          notifications:
            $use: policy_fields
            name: {en: Home Assistant's notifications, ja: Home Assistant の通知}
            description:
              en: Choose no kinds to turn them off.
              ja: 種類をすべて外すと、通知には出なくなります。
  config_subentries:
    bridge:
      $use: subentry_basics
      entry_type: {en: RoBoHoN bridge, ja: ロボホンのブリッジ}
      initiate_flow:
        user: {en: Add a bridge, ja: ブリッジを追加}
        reconfigure: {en: Change the bridge, ja: ブリッジを変更}
      step:
        user: &bridge_step
          $use: recipient_step
          title: {en: RoBoHoN bridge, ja: ロボホンのブリッジ}
          description:
            en: For a program of your own that makes the robot speak. Companion posts one test line to check it.
            ja: ロボホンをしゃべらせる自前のプログラムに送ります。確認のため、テストの一言を送ります。
          data:
            url: {en: Address, ja: アドレス}
            token: {en: Token, ja: トークン}
          data_description:
            url: {en: Where lines are posted., ja: お知らせを POST する先。}
            token:
              en: Sent as a bearer token. Leave it empty if the bridge needs none.
              ja: Bearer トークンとして送ります。不要なら空のままにします。
        reconfigure: *bridge_step
      error:
        $use: [form_errors, bridge_errors]
  exceptions: *bridge_errors
  issues:
    recipient_failing:
      title: {en: "Notices are not reaching “{name}”", ja: "「{name}」にお知らせが届いていません"}
      description:
        en: >-
          Sending to “{name}” has been failing for over ten minutes. {reason}
          Companion keeps trying until each notice expires. This repair clears itself
          with the next delivery.
        ja: 「{name}」への送信が10分以上失敗しています。{reason}期限が切れるまで送り直します。次に届いたとき、この表示は自動で消えます。
    recipient_refused:
      title: {en: "“{name}” refused a notice", ja: "「{name}」がお知らせを受け付けません"}
      description:
        en: >-
          “{name}” refused a notice. {reason} It is tried again, unless the fault is in
          the notice itself; the history shows which. The settings are on Companion's
          page. This repair clears itself with the next delivery.
        ja: 「{name}」にお知らせを断られました。{reason}お知らせの内容が原因のときを除いて、送り直します。結果は履歴で確認できます。設定は Companion のページにあります。次に届いたとき、この表示は自動で消えます。
    quota_spent:
      title: {en: "“{name}” has used this month's messages", ja: "「{name}」の今月の送信数を使い切りました"}
      description:
        en: >-
          The monthly allowance for “{name}” is spent. Notices wait until they expire,
          and other recipients still get them. Change the plan, or send fewer kinds there.
        ja: 「{name}」の今月の送信数が上限に達しました。お知らせは期限まで保留し、ほかの届け先にはこれまでどおり届けます。プランを変更するか、届ける種類を減らしてください。
    token_rejected:
      title: {en: "“{name}” needs a new token", ja: "「{name}」のトークンを更新してください"}
      fix_flow:
        step:
          token:
            title: {en: New token, ja: 新しいトークン}
            description:
              en: “{name}” no longer accepts its token. Notices wait for a new one until they expire.
              ja: 「{name}」のトークンが使えなくなりました。お知らせは期限まで保留しています。
            data:
              token: {en: Token, ja: トークン}
        error:
          $use: [form_errors, bridge_errors, line_errors, aituber_errors]
        abort:
          not_loaded:
            en: Companion is not running, or the recipient was deleted.
            ja: Companion が動いていないか、この届け先は削除されています。
