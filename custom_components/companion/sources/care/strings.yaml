shared:
  care_errors: &care_errors
    care_twice:
      en: "{name} is looked after already. Change that watch instead."
      ja: "{name}の見守りはすでにあります。そちらを変更してください。"
    care_no_recipient:
      en: "{name} has no recipient of their own, so could not be asked. Give them one first."
      ja: "{name}には本人専用の届け先がなく、声をかけられません。先に「家族」の設定で選んでください。"
    care_no_sensor:
      en: Choose at least one sensor.
      ja: センサーをひとつ以上選んでください。
    care_sensor:
      en: "{sensor} changes with nobody there. Choose a door, motion, a button or power in watts."
      ja: "{sensor} は人がいなくても変化します。ドア、人感、ボタン、電力（W）などを選んでください。"
    care_tell:
      en: "Choose someone other than {name}. Each must have a recipient."
      ja: "{name}以外の相手を選んでください。それぞれに届け先が必要です。"
    care_up_by:
      en: The time to ask must be after 05:00, and 22:00 at the latest.
      ja: 声をかける時刻は、5時より後、22時までにしてください。

translations:
  exceptions:
    <<: *care_errors
  issues:
    care_nobody:
      title: {en: "“{name}” is not working", ja: "「{name}」が働いていません"}
      description:
        en: >-
          The person it looks after has been deleted, or none of those to be told has a
          recipient. Choose them again in its settings, or delete it.
        ja: 見守る人が削除されたか、知らせる相手の届け先がありません。この見守りの設定で選び直すか、削除してください。
  config_subentries:
    care:
      $use: subentry_basics
      entry_type: {en: Care for someone, ja: 家族の見守り}
      initiate_flow:
        user: {en: Look after someone, ja: 家族を見守る}
        reconfigure: {en: Change the watch, ja: 見守りを変更}
      step:
        user: &step
          title: {en: Look after someone, ja: 家族の見守り}
          description:
            en: >-
              With no sign of life for long, Companion asks the person, and tells the family if no
              answer comes. The person is told that the watch has begun, and can pause it.
              This is no medical or emergency service, and it has been tried only on simulated days.
              In an emergency, call 119.
            ja: 長いあいだ動きがないと本人に声をかけ、返事がなければ家族に知らせます。見守りを始めることは本人にも伝わり、本人が止めることもできます。医療や緊急通報のサービスではなく、動作はシミュレーション上の日々で確かめただけです。緊急のときは119番に電話してください。
          data:
            person: {en: Who, ja: 見守る人}
            sensors: {en: Sensors, ja: センサー}
            tell: {en: Who to tell, ja: 知らせる相手}
            rooms: {en: Their rooms, ja: 本人が過ごす部屋}
            name: {en: Name (optional), ja: 名前（任意）}
          data_description:
            person:
              en: Add them as a person first, with a recipient of their own, such as the robot.
              ja: 先に「家族」に追加し、ロボットなど本人専用の届け先を決めておいてください。
            sensors:
              en: Any one of them counts. Doors and a kettle's power are best. Leave out what a pet or a timer sets off.
              ja: どれかひとつに反応があれば十分です。ドアや電気ケトルの電力が向いています。ペットやタイマーで反応するものは選ばないでください。
            tell:
              en: They also get calls for help and a weekly note.
              ja: 「助けて」の連絡と、週に一度のまとめも届きます。
            rooms:
              en: Heat and cold there reach the person, and then the family.
              ja: この部屋の暑さ・寒さは本人に伝え、返事がなければ家族に知らせます。
          sections:
            advanced:
              name: {en: Times, ja: 時間の設定}
              data:
                up_by: {en: Ask if there is no sign by, ja: この時刻までに動きがなければ声をかける}
                hours: {en: "Or after this many hours without one (07:00 to 22:00)", ja: 動きがない時間の上限（7時〜22時のうちの時間数）}
                wait: {en: "Minutes to wait for an answer, each of two times", ja: 返事を待つ分数（2回たずねます）}
                weekly_note: {en: Send a weekly note, ja: 週に一度まとめを送る}
        reconfigure: *step
      error:
        $use: [form_errors, care_errors]
  entity:
    sensor:
      care_state:
        name: {en: State, ja: 状態}
        state:
          watching: {en: Watching, ja: 見守り中}
          out: {en: Out, ja: 外出中}
          asking: {en: Asking, ja: 声かけ中}
          told: {en: Family told, ja: 家族に連絡済み}
          blind: {en: Sensors not working, ja: センサー不通}
          away: {en: Away, ja: 留守}
          paused: {en: Paused, ja: 一時停止中}
    switch:
      care_watch:
        name: {en: Watch, ja: 見守り}
icons:
  entity:
    sensor:
      care_state: {default: mdi:account-heart}
    switch:
      care_watch: {default: mdi:account-eye}
