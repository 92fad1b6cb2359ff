blueprint:
  name: "Companion: 朝のあいさつ / Morning greeting"
  description: >-
    毎朝1回、今日の天気、暑さ、ゴミ、予定、リマインダーを伝えます。11時を過ぎたら言いません。
    天気を選ばないときは、家の位置を送って Open-Meteo.com の予報（CC BY 4.0）を使います。


    Tells today's weather, heat, garbage, events and reminders once each morning, and never after
    11:00. With no weather entity it sends the home's position to Open-Meteo.com (CC BY 4.0).
  domain: automation
  input:
    after:
      name: 時刻 / Time
      default: "07:30:00"
      selector:
        time:
    weather:
      name: 天気 / Weather
      default: ""
      selector:
        entity:
          filter: {domain: weather}

mode: queued

# Companion greets once a day, so a morning missed in a restart is simply asked for again.
triggers:
  - {trigger: time, at: !input after}
  - {trigger: homeassistant, event: start}
  - {trigger: event, event_type: automation_reloaded}

conditions:
  - {condition: time, after: !input after}

actions:
  - action: companion.greet
    data:
      weather: !input weather
