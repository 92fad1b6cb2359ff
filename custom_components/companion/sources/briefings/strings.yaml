translations:
  options:
    step:
      init:
        data:
          calendars: {en: The family's calendars, ja: 家族のカレンダー}
          event_lead: {en: Minutes ahead to say an event, ja: 予定の何分前に知らせるか}
        data_description:
          calendars:
            en: Briefings and answers read these. Choose a private one in its person's settings.
            ja: あいさつや「明日の予定は？」で読みます。本人だけのカレンダーは、その人の設定で選びます。
          event_lead:
            en: For events that have a time. Leave it empty to have none said.
            ja: 時刻のある予定を知らせます。空欄なら知らせません。
        sections:
          greeting:
            name: {en: Morning greeting, ja: 朝のあいさつ}
            data:
              open_meteo_url: {en: Open-Meteo's address, ja: Open-Meteo のアドレス}
            data_description:
              open_meteo_url:
                en: Asked when the greeting has no weather entity. Change it only for a server of your own.
                ja: 天気のエンティティを選んでいないときに使います。自前のサーバがあるときだけ変更します。
  issues:
    calendar_unreadable:
      title: {en: A calendar cannot be read, ja: カレンダーを読み込めません}
      description:
        en: Events in {calendars} are not being said. Check its integration, or choose other calendars in the options.
        ja: "{calendars} の予定をお知らせできません。その統合を確認するか、オプションでカレンダーを選び直してください。"
  exceptions:
    day_not_yours:
      en: Only “{name}” and administrators may ask for their day.
      ja: 「{name}」の予定を見られるのは、本人と管理者だけです。
  services:
    get_day:
      name: {en: Get a day, ja: 1日の予定を取得}
      description:
        en: Returns a day's warnings, weather, heat, garbage, events and reminders.
        ja: その日の警報、天気、暑さ、ゴミ、予定、リマインダーを返します。
      fields:
        date:
          name: {en: Date, ja: 日付}
          description: {en: Today by default., ja: 省略すると今日です。}
        recipient:
          name: {en: Listener, ja: 聞く人}
          description:
            en: A recipient or a person, whose private events and reminders are added.
            ja: 届け先か家族の名前。その人だけの予定とリマインダーも加えます。
    brief_evening:
      name: {en: Give the evening briefing, ja: 明日のことを伝える}
      description:
        en: Tells of tomorrow once, in one message with the garbage reminder.
        ja: 明日のことを1回、ゴミのお知らせとひとつにまとめて伝えます。
      fields:
        recipients:
          $use: recipients_field
    greet:
      name: {en: Greet, ja: 朝のあいさつをする}
      description:
        en: Says good morning with today's weather, heat, garbage, events and reminders, once a day and before 11:00.
        ja: 今日の天気、暑さ、ゴミ、予定、リマインダーを添えてあいさつします。1日1回、11時までです。
      fields:
        weather:
          name: {en: Weather, ja: 天気}
          description:
            en: Leave it out to ask Open-Meteo.
            ja: 省略すると Open-Meteo の予報を使います。
        recipients:
          $use: recipients_field
    idle_chat:
      name: {en: Idle chat, ja: 雑談する}
      description:
        en: Makes small talk if the house has been silent, once for each silence.
        ja: しばらく会話がなければ話しかけます。次に会話があるまで、くり返しません。
      fields:
        silence:
          name: {en: Silence, ja: 会話のない時間}
          description: {en: An hour by default., ja: 省略すると1時間です。}
        after:
          name: {en: After, ja: 開始時刻}
          description: {en: It says nothing before this time., ja: この時刻より前は話しかけません。}
        before:
          name: {en: Before, ja: 終了時刻}
          description: {en: It says nothing from this time on., ja: この時刻からは話しかけません。}
        someone_home:
          name: {en: Someone is home, ja: だれかが家にいる}
          description:
            en: Otherwise only terminals that are switched on are spoken to.
            ja: オフのときは、電源の入っている端末にだけ話しかけます。

icons:
  services:
    greet: {service: "mdi:weather-sunset-up"}
    get_day: {service: "mdi:calendar-today"}
    brief_evening: {service: "mdi:weather-night"}
    idle_chat: {service: "mdi:chat"}

services:
  get_day:
    fields:
      date: {selector: {date: {}}}
      recipient: {selector: {text: {}}}
  brief_evening:
    fields:
      recipients: {selector: {text: {multiple: true}}}
  greet:
    fields:
      weather: {selector: {entity: {filter: {domain: weather}}}}
      recipients: {selector: {text: {multiple: true}}}
  idle_chat:
    fields:
      silence: {selector: {duration: {}}}
      after: {default: "09:00:00", selector: {time: {}}}
      before: {default: "23:00:00", selector: {time: {}}}
      someone_home: {default: false, selector: {boolean: {}}}
