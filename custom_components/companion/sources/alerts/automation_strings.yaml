translations:
  triggers:
    open_fault:
      name: {en: Fault opened, ja: 障害が起きたとき}
      description:
        en: Triggers when a fault opens or rises to the level.
        ja: 障害が起きたとき、または指定の重要度に上がったときに実行します。
      fields: &fields
        level:
          name: {en: Lowest level, ja: 重要度の下限}
          description:
            en: This level or a higher one.
            ja: この重要度以上のものだけ。
        name:
          name: {en: Fault, ja: 障害}
          description:
            en: Its name or topic. Left empty, any fault.
            ja: 名前またはトピック。空欄ならすべての障害。
  conditions:
    open_fault:
      name: {en: A fault is open, ja: 障害が続いている}
      description:
        en: Tests whether a fault is open.
        ja: 続いている障害があるかを調べます。
      fields: *fields
triggers: &described
  open_fault:
    fields:
      level:
        required: true
        default: info
        selector: {select: {options: [info, alert, urgent], translation_key: level}}
      name:
        selector: {text: {}}
conditions: *described
icons:
  triggers:
    open_fault: {trigger: mdi:alert-circle}
  conditions:
    open_fault: {condition: mdi:alert-circle}
