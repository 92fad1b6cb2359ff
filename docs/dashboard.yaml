# A dashboard of stock cards, for the whole family. docs/panel.md says how to add it.
views:
  - title: おうち
    type: sections
    max_columns: 3
    sections:
      - type: grid
        cards:
          - {type: heading, heading: ゴミの日, icon: "mdi:trash-can-outline"}
          - {type: tile, entity: sensor.companion_garbage_today, name: 今日}
          - {type: tile, entity: sensor.companion_garbage_tomorrow, name: 明日}
          - type: tile
            entity: button.companion_garbage_done
            name: ゴミを出した
            hide_state: true
            tap_action:
              action: perform-action
              perform_action: button.press
              target: {entity_id: button.companion_garbage_done}
            grid_options: {columns: full}
          - type: calendar
            entities: [calendar.companion_garbage]
            initial_view: listWeek
            grid_options: {columns: full, rows: 8}
      # These entities are named after the place, which is 自宅 unless you chose otherwise.
      - type: grid
        cards:
          - {type: heading, heading: 暑さ, icon: "mdi:sun-thermometer-outline"}
          - type: gauge
            entity: sensor.zi_zhai_wbgt
            name: 暑さ指数
            needle: true
            min: 18
            max: 36
            segments:
              - {from: 18, color: var(--light-blue-color)}
              - {from: 25, color: var(--amber-color)}
              - {from: 28, color: var(--orange-color)}
              - {from: 31, color: var(--red-color)}
            grid_options: {columns: full}
          - {type: tile, entity: sensor.zi_zhai_heat_band, name: 今の段階}
          - {type: tile, entity: sensor.zi_zhai_today_s_peak_wbgt, name: 今日の最高 WBGT}
          - {type: picture, image_entity: image.zi_zhai_wbgt_chart}
      - type: grid
        cards:
          - {type: heading, heading: リマインダー, icon: "mdi:alarm"}
          - {type: todo-list, entity: todo.companion_reminders, hide_completed: true}
          - {type: heading, heading: お知らせ, icon: "mdi:bell-outline"}
          - type: tile
            entity: event.companion_notice
            name: 最新のお知らせ
            state_content: text
            grid_options: {columns: full}
          - {type: tile, entity: sensor.companion_open_faults, name: 障害}
          - type: tile
            entity: event.companion_notice
            name: 1時間静かに
            icon: mdi:volume-off
            hide_state: true
            tap_action: &hush {action: perform-action, perform_action: companion.hush}
            icon_tap_action: *hush
