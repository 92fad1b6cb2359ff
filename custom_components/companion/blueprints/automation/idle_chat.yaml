blueprint:
  name: "Companion: 雑談 / Idle chat"
  description: >-
    しばらく会話がないとき、だれかがいれば1回だけ話しかけます。


    After a silence, makes small talk once, if anyone is there.
  domain: automation
  input:
    silence:
      name: 会話のない時間 / Silence
      default: {minutes: 60}
      selector:
        duration:
    after:
      name: 開始時刻 / From
      default: "09:00:00"
      selector:
        time:
    before:
      name: 終了時刻 / Until
      default: "23:00:00"
      selector:
        time:
    presence:
      name: 人がいるかどうか / Presence
      description: >-
        どれかが在宅かオンなら、スピーカーやブリッジでも話します。 /
        While any is home or on, speakers and bridges talk too.
      default: [zone.home]
      selector:
        entity:
          multiple: true
          filter: {domain: [zone, person, binary_sensor, input_boolean]}

mode: single
max_exceeded: silent

variables:
  presence: !input presence

triggers:
  - {trigger: time_pattern, minutes: /5}

conditions:
  - {condition: time, after: !input after, before: !input before}

actions:
  - action: companion.idle_chat
    data:
      silence: !input silence
      after: !input after
      before: !input before
      someone_home: >-
        {{ presence | map('states') | select('match', '(on|home|[1-9][0-9]*)$') | list != [] }}
