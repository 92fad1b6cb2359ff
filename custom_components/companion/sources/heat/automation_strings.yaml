translations:
  triggers:
    heat_band:
      name: {en: Heat reached a band, ja: 暑さが段階に達したとき}
      description:
        en: Triggers when a place or a room reaches a band of WBGT.
        ja: 場所や部屋の暑さ指数が指定の段階に達したときに実行します。
      fields: &fields
        band:
          name: {en: Lowest band, ja: 段階の下限}
          description:
            en: This band or a higher one.
            ja: この段階以上のときだけ。
        name:
          name: {en: Place or room, ja: 場所・部屋}
          description:
            en: Its name. Left empty, any of them.
            ja: 名前。空欄ならすべての場所と部屋。
  conditions:
    heat_band:
      name: {en: Heat is in a band, ja: 暑さが段階以上である}
      description:
        en: Tests whether a place or a room is in a band of WBGT or above it.
        ja: 場所や部屋の暑さ指数が指定の段階以上かを調べます。
      fields: *fields
  selector:
    heat_band:
      options:
        $use: heat_bands
triggers: &described
  heat_band:
    fields:
      band:
        required: true
        default: severe
        selector: {select: {options: [warning, severe, danger], translation_key: heat_band}}
      name:
        selector: {text: {}}
conditions: *described
icons:
  triggers:
    heat_band: {trigger: mdi:sun-thermometer}
  conditions:
    heat_band: {condition: mdi:sun-thermometer}
