blueprint:
  name: "Companion: 緊急のときスマートフォンを鳴らす / Ring a phone for urgent notices"
  description: >-
    緊急のお知らせのたびに、マナーモードでも鳴る通知を「OK」ボタン付きで送ります。
    「OK」を押すと確認済みになり、どの届け先でも繰り返しが止まります。


    For each urgent notice, sends a notification that sounds even in silent mode, with
    an OK button. Pressing it acknowledges the notice, and stops repeats everywhere.
  domain: automation
  input:
    phones:
      name: スマートフォン / Phones
      default: []
      selector:
        device:
          multiple: true
          filter: {integration: mobile_app}

mode: parallel
max: 100

variables:
  phones: !input phones

triggers:
  - trigger: companion.notice
    options: {level: urgent}

conditions:
  - "{{ trigger.told }}"

actions:
  - repeat:
      for_each: "{{ phones }}"
      sequence:
        - condition: "{{ device_attr(repeat.item, 'name') is not none }}"
        - action: "notify.{{ ('mobile_app_' ~ device_attr(repeat.item, 'name')) | slugify }}"
          continue_on_error: true
          data:
            # The sign keeps the text from being read as a number, a list or a command.
            message: "🚨 {{ trigger.text }}"
            data:
              # Companion itself listens for this button.
              actions:
                - action: "COMPANION_OK_{{ trigger.notice_id }}"
                  title: OK
              ttl: 0
              priority: high
              channel: alarm_stream
              push:
                interruption-level: critical
