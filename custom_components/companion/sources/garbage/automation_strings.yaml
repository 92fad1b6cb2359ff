translations:
  triggers:
    garbage_day:
      name: {en: Garbage day came, ja: ゴミの日になったとき}
      description:
        en: Triggers when today or tomorrow becomes a garbage day, usually at midnight.
        ja: 今日または明日がゴミの日になったとき（ふつうは0時）に実行します。
      fields: &fields
        day:
          name: {en: Day, ja: 日}
          description:
            en: The day of the collection.
            ja: 収集がある日。
        name:
          name: {en: Category, ja: ゴミの種類}
          description:
            en: Its name. Left empty, any category.
            ja: 種類の名前。空欄ならすべての種類。
  conditions:
    garbage_day:
      name: {en: It is a garbage day, ja: ゴミの日である}
      description:
        en: Tests whether garbage is collected today or tomorrow.
        ja: 今日または明日にゴミの収集があるかを調べます。
      fields: *fields
  selector:
    garbage_day:
      options:
        today: {en: Today, ja: 今日}
        tomorrow: {en: Tomorrow, ja: 明日}
triggers: &described
  garbage_day:
    fields:
      day:
        required: true
        default: today
        selector: {select: {options: [today, tomorrow], translation_key: garbage_day}}
      name:
        selector: {text: {}}
conditions: *described
icons:
  triggers:
    garbage_day: {trigger: mdi:trash-can}
  conditions:
    garbage_day: {condition: mdi:trash-can}
