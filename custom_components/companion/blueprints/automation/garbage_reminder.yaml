blueprint:
  name: "Companion: ゴミの日のお知らせ / Garbage reminder"
  description: >-
    収集の前の晩と当日の朝に、ゴミの日をお知らせします。そのまま保存すれば使えます。
    時刻とオン・オフは Companion のデバイスのページで変えられます。空欄は Companion のものを使います。


    Reminds of garbage on the evening before and on the morning of a collection. Save it
    as it is; change the times and switches on Companion's device page. An empty field
    means Companion's own.
  domain: automation
  input:
    evening_time:
      name: 前の晩の時刻 / Evening time
      default: ""
      selector:
        entity:
          filter: {domain: time}
    evening_switch:
      name: 前の晩のお知らせ / Evening reminder
      default: ""
      selector:
        entity:
          filter: {domain: [switch, input_boolean]}
    morning_time:
      name: 当日の朝の時刻 / Morning time
      default: ""
      selector:
        entity:
          filter: {domain: time}
    morning_switch:
      name: 当日の朝のお知らせ / Morning reminder
      default: ""
      selector:
        entity:
          filter: {domain: [switch, input_boolean]}

mode: queued

trigger_variables:
  reminders:
    - {name: evening, day: tomorrow, time: !input evening_time, switch: !input evening_switch}
    - {name: morning, day: today, time: !input morning_time, switch: !input morning_switch}

# Every trigger is only a cue to look at the clock. Companion says each reminder once.
triggers:
  - trigger: template
    value_template: >-
      {% set clock, reminder = now(), reminders[0] %}
      {% set own = integration_entities('companion') | select('match', '(time|switch)[.]')
         | select('is_state_attr', 'garbage_reminder', reminder.name) | list %}
      {% set time = reminder.time or own | select('match', 'time') | join %}
      {% set switch = reminder.switch or own | select('match', 'switch') | join %}
      {{ time != '' and switch != '' and is_state(switch, 'on') and has_value(time)
         and timedelta() <= clock - today_at(states(time)) < timedelta(hours=3) }}
  - trigger: template
    value_template: >-
      {% set clock, reminder = now(), reminders[1] %}
      {% set own = integration_entities('companion') | select('match', '(time|switch)[.]')
         | select('is_state_attr', 'garbage_reminder', reminder.name) | list %}
      {% set time = reminder.time or own | select('match', 'time') | join %}
      {% set switch = reminder.switch or own | select('match', 'switch') | join %}
      {{ time != '' and switch != '' and is_state(switch, 'on') and has_value(time)
         and timedelta() <= clock - today_at(states(time)) < timedelta(hours=3) }}
  - trigger: homeassistant
    event: start
  - trigger: event
    event_type: [automation_reloaded, companion_garbage_cue]

actions:
  - repeat:
      for_each: "{{ reminders }}"
      sequence:
        # A reminder that was missed is made up for within three hours.
        - variables:
            due: >-
              {% set clock, reminder = now(), repeat.item %}
              {% set own = integration_entities('companion') | select('match', '(time|switch)[.]')
                 | select('is_state_attr', 'garbage_reminder', reminder.name) | list %}
              {% set time = reminder.time or own | select('match', 'time') | join %}
              {% set switch = reminder.switch or own | select('match', 'switch') | join %}
              {{ states(time) if time != '' and switch != '' and is_state(switch, 'on') and has_value(time)
                 and timedelta() <= clock - today_at(states(time)) < timedelta(hours=3) else none }}
        - if: "{{ due is not none }}"
          then:
            - action: companion.announce_garbage
              data:
                day: "{{ repeat.item.day }}"
                due: "{{ due }}"
