translations:
  triggers:
    notice:
      name: {en: Notice recorded, ja: お知らせがあったとき}
      description:
        en: Triggers when Companion records a notice.
        ja: Companion がお知らせを記録したときに実行します。
      fields:
        kind:
          name: {en: Kinds, ja: 種類}
          description:
            en: Left empty, every kind.
            ja: 空欄ならすべての種類。
        level:
          name: {en: Lowest level, ja: 重要度の下限}
          description:
            en: This level or a higher one.
            ja: この重要度以上のものだけ。
triggers:
  notice:
    fields:
      kind:
        selector:
          select:
            options: [garbage, heat, alert, reminder, greeting, idle, report, message, weather, care]
            translation_key: kind
            multiple: true
      level:
        required: true
        default: info
        selector: {select: {options: [info, alert, urgent], translation_key: level}}
icons:
  triggers:
    notice: {trigger: mdi:message-badge}
