translations:
  options:
    step:
      init:
        sections:
          greeting:
            name: {en: Morning greeting, ja: 朝のあいさつ}
            data:
              open_meteo_url: {en: Open-Meteo's address, ja: Open-Meteo のアドレス}
            data_description:
              open_meteo_url:
                en: Asked when the greeting has no weather entity. Change it only for a server of your own.
                ja: 天気のエンティティを選んでいないときに使います。自前のサーバがあるときだけ変更します。
  services:
    greet:
      name: {en: Greet, ja: 朝のあいさつをする}
      description:
        en: Says good morning with today's weather, heat, garbage and reminders, once a day and before 11:00.
        ja: 今日の天気、暑さ、ゴミ、リマインダーを添えてあいさつします。1日1回、11時までです。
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
    idle_chat: {service: "mdi:chat"}

services:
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
