shared:
  aituber_errors: &aituber_errors
    aituber_no_key:
      en: AITuberKit has no API key. Set AITUBERKIT_API_KEY and NEXT_PUBLIC_AITUBERKIT_API_KEY to one value, and restart it.
      ja: AITuberKit に API キーが設定されていません。AITUBERKIT_API_KEY と NEXT_PUBLIC_AITUBERKIT_API_KEY に同じ値を設定して、起動し直してください。
    aituber_too_old:
      en: No AITuberKit of version 2.69 or later was found at this address.
      ja: このアドレスに、バージョン 2.69 以降の AITuberKit が見つかりません。
    aituber_no_tab:
      en: >-
        No open tab has this client id. Open AITuberKit, turn on “Accept instructions
        from external sources”, and check that NEXT_PUBLIC_AITUBERKIT_API_KEY is set.
      ja: このクライアント ID のタブが開いていません。AITuberKit を開いて「外部からのAPI操作を有効にする」をオンにし、NEXT_PUBLIC_AITUBERKIT_API_KEY の設定も確認してください。
  notify_errors: &notify_errors
    notify_unknown:
      en: Home Assistant has no notify entity or action of this name.
      ja: この名前の通知エンティティやアクションはありません。
    notify_loop:
      en: This is Companion's own notify entity, or a group that holds one, so notices would go round for ever.
      ja: Companion 自身の通知エンティティ（またはそれを含むグループ）は選べません。お知らせが回り続けてしまいます。
  speaker_errors: &speaker_errors
    speaker_unknown:
      en: Home Assistant has no such speaker.
      ja: このスピーカーは見つかりません。
    speaker_mute:
      en: This device cannot play announcements.
      ja: この機器は、お知らせの音声を再生できません。
    speaker_no_voice:
      en: No voice speaks the language of notices. Choose a text-to-speech service that does, or add one first.
      ja: お知らせの言語を話せる音声がありません。対応するテキスト読み上げを選ぶか、先に追加してください。

translations:
  exceptions:
    <<: [*aituber_errors, *notify_errors, *speaker_errors]
  config_subentries:
    aituber:
      $use: subentry_basics
      entry_type: {en: AITuberKit, ja: AITuberKit}
      initiate_flow:
        user: {en: Add AITuberKit, ja: AITuberKit を追加}
        reconfigure: {en: Change AITuberKit, ja: AITuberKit を変更}
      step:
        user: &aituber_step
          $use: recipient_step
          title: {en: AITuberKit, ja: AITuberKit}
          description:
            en: A character on screen says the notices. Keep its tab open while you add it; later, notices wait for a tab.
            ja: 画面のキャラクターがお知らせを話します。追加するときはタブを開いておいてください。その後は、タブが開くまでお知らせを取っておきます。
          data:
            url: {en: Address, ja: アドレス}
            token: {en: API key, ja: API キー}
            client_id: {en: Client id, ja: クライアント ID}
          data_description:
            url: {en: Where you open AITuberKit., ja: AITuberKit を開くときのアドレス。}
            token: {en: The value of AITUBERKIT_API_KEY., ja: AITUBERKIT_API_KEY に設定した値。}
            client_id:
              en: Shown in its settings once “Accept instructions from external sources” is on.
              ja: AITuberKit の設定で「外部からのAPI操作を有効にする」をオンにすると表示されます。
        reconfigure: *aituber_step
      error:
        $use: [form_errors, bridge_errors, aituber_errors]
    notify:
      $use: subentry_basics
      entry_type: {en: Phone or notify service, ja: スマートフォン・通知サービス}
      initiate_flow:
        user: {en: Add a phone or notify service, ja: スマートフォン・通知を追加}
        reconfigure: {en: Change the notify service, ja: 通知先を変更}
      step:
        user: &notify_step
          $use: recipient_step
          title: {en: Phone or notify service, ja: スマートフォン・通知サービス}
          description:
            en: Sends notices through anything that Home Assistant can already notify.
            ja: Home Assistant にすでにある通知先へ、お知らせを送ります。
          data:
            target: {en: Send to, ja: 通知先}
          data_description:
            target:
              en: For a phone, choose the one that starts with notify.mobile_app to get “OK” and “Done” buttons.
              ja: スマートフォンは notify.mobile_app で始まるものを選ぶと、「OK」「完了」のボタンが付きます。
        reconfigure: *notify_step
      error:
        $use: [form_errors, notify_errors]
    speaker:
      $use: subentry_basics
      entry_type: {en: Speaker, ja: スピーカー}
      initiate_flow:
        user: {en: Add a speaker, ja: スピーカーを追加}
        reconfigure: {en: Change the speaker, ja: スピーカーを変更}
      step:
        user: &speaker_step
          $use: recipient_step
          title: {en: Speaker, ja: スピーカー}
          description:
            en: Reads notices aloud, one at a time. It is quiet from 23:00 to 07:00 unless you change that.
            ja: お知らせをひとつずつ読み上げます。はじめの設定では、23時から7時までは静かにします。
          data:
            entity_id: {en: Speaker or Assist satellite, ja: スピーカーまたは Assist サテライト}
            tts: {en: Text-to-speech, ja: テキスト読み上げ}
            chime: {en: Chime first, ja: はじめにチャイムを鳴らす}
            volume: {en: Volume, ja: 音量}
          data_description:
            chime:
              en: A satellite always plays its own.
              ja: サテライトは、いつも自分のチャイムを鳴らします。
            volume:
              en: Notices are said at this volume, which is then put back. Leave it empty to change nothing.
              ja: お知らせをこの音量で読み上げ、終わったら元に戻します。空のままなら音量を変えません。
            tts:
              en: Leave it empty for Home Assistant's default. A satellite always uses its own voice.
              ja: 空のままなら Home Assistant の既定のものを使います。サテライトは、いつもの声で話します。
        reconfigure: *speaker_step
      error:
        $use: [form_errors, speaker_errors]
