translations:
  options:
    step:
      init:
        sections:
          escalation:
            name: {en: Until someone answers, ja: だれかが応えるまで}
            description:
              en: Pressing “OK” on LINE or a phone, or the acknowledge action, stops it everywhere.
              ja: LINE やスマートフォンで「OK」を押すか、確認のアクションを実行すると、すべての届け先で止まります。
            data:
              repeat_urgent:
                en: Repeat urgent notices that nobody acknowledges
                ja: だれも確認しない緊急のお知らせを繰り返す
              repeat_minutes: {en: Minutes to wait, ja: 待つ時間（分）}
              repeat_times: {en: Most repeats, ja: 繰り返す回数の上限}
              repeat_to: {en: Also pass them to, ja: 追加で知らせる届け先}
            data_description:
              repeat_to:
                en: These get the notice after the first wait. Give them no kinds if they should hear nothing else.
                ja: 最初の待ち時間が過ぎたら、ここにも届けます。ふだんは何も届けたくない場合は、その届け先の種類をすべて外します。
