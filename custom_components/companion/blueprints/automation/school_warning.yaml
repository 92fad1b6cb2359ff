blueprint:
  name: "Companion: 休校の目安になる警報 / Warnings that close school"
  description: >-
    平日（祝日を除く）の朝に、休校の目安になる警報が出ているかどうかをお知らせします。
    先に Companion で「気象警報」の地域を追加してください。休校を決めるのは学校です。


    On working days in Japan, says whether a warning that closes school is in force. Add an
    area for weather warnings to Companion first. It is the school that decides.
  domain: automation
  input:
    at:
      name: 時刻 / Time
      default: "06:30:00"
      selector:
        time:
    hazards:
      name: 休校になる警報 / Warnings that close school
      default: [rain, landslide, wind, snowstorm, snow, river]
      selector:
        select:
          multiple: true
          options:
            - {value: rain, label: 大雨 / Heavy rain}
            - {value: landslide, label: 土砂災害 / Landslide}
            - {value: wind, label: 暴風 / Storm}
            - {value: snowstorm, label: 暴風雪 / Snowstorm}
            - {value: snow, label: 大雪 / Heavy snow}
            - {value: river, label: 河川の氾濫 / River flood}
            - {value: storm_surge, label: 高潮 / Storm surge}
            - {value: waves, label: 波浪 / High waves}
    say_none:
      name: 出ていないときも知らせる / Also say when there is none
      default: true
      selector:
        boolean:
    place:
      name: 場所の名前（空欄ならすべて） / Place (empty for all)
      default: ""
      selector:
        text:
    recipients:
      name: 届け先（空欄なら全員） / Recipients (empty for everyone)
      default: []
      selector:
        text:
          multiple: true

mode: queued

# Companion says it once, so a morning missed in a restart is simply asked for again.
triggers:
  - {trigger: time, at: !input at}
  - {trigger: homeassistant, event: start}

actions:
  - action: companion.announce_school_warnings
    data:
      due: !input at
      hazards: !input hazards
      say_none: !input say_none
      name: !input place
      recipients: !input recipients
