blueprint:
  name: "Companion: ゴミの日のお知らせ / Garbage reminder"
  description: >-
    収集の前の晩と当日の朝に、ゴミの日をお知らせします。そのまま保存すれば使えます。
    時刻とオン・オフは Companion のデバイスのページで変えられます。


    Reminds of garbage on the evening before and on the morning of a collection. Save it
    as it is; change the times and switches on Companion's device page.
  domain: automation
  input:
    evening_time:
      name: 前の晩の時刻 / Evening time
      default: time.companion_garbage_evening_time
      selector:
        entity:
          filter: {domain: time}
    evening_switch:
      name: 前の晩のお知らせ / Evening reminder
      default: switch.companion_garbage_evening
      selector:
        entity:
          filter: {domain: [switch, input_boolean]}
    morning_time:
      name: 当日の朝の時刻 / Morning time
      default: time.companion_garbage_morning_time
      selector:
        entity:
          filter: {domain: time}
    morning_switch:
      name: 当日の朝のお知らせ / Morning reminder
      default: switch.companion_garbage_morning
      selector:
        entity:
          filter: {domain: [switch, input_boolean]}

mode: queued

trigger_variables:
  reminders:
    - {day: tomorrow, time: !input evening_time, switch: !input evening_switch}
    - {day: today, time: !input morning_time, switch: !input morning_switch}

# Every trigger is only a cue to look at the clock. Companion says each reminder once.
triggers:
  - trigger: template
    value_template: >-
      {{ has_value(reminders[0].time)
         and timedelta() <= now() - today_at(states(reminders[0].time)) < timedelta(hours=3) }}
  - trigger: template
    value_template: >-
      {{ has_value(reminders[1].time)
         and timedelta() <= now() - today_at(states(reminders[1].time)) < timedelta(hours=3) }}
  - trigger: state
    entity_id:
      - !input evening_time
      - !input evening_switch
      - !input morning_time
      - !input morning_switch
    to: ~
  - trigger: homeassistant
    event: start
  - trigger: event
    event_type: automation_reloaded

actions:
  - repeat:
      for_each: "{{ reminders }}"
      sequence:
        # A reminder that was missed is made up for within three hours.
        - if: >-
            {{ is_state(repeat.item.switch, 'on') and has_value(repeat.item.time)
               and timedelta() <= now() - today_at(states(repeat.item.time)) < timedelta(hours=3) }}
          then:
            - action: companion.announce_garbage
              data:
                day: "{{ repeat.item.day }}"
                due: "{{ states(repeat.item.time) }}"
