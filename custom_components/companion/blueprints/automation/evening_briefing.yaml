blueprint:
  name: "Companion: 明日のお知らせ / Evening briefing"
  description: >-
    毎晩1回、明日の天気、ゴミ、予定、リマインダーを伝えます。天気のほかに何もなければ言いません。
    ゴミのお知らせがある晩は、早いほうの時刻にひとつにまとめます。
    オプションで天気を選んでいないときは、家の位置を送って Open-Meteo.com の予報（CC BY 4.0）を使います。


    Tells tomorrow's weather, garbage, events and reminders once each evening, unless there is
    only the weather. It makes one message with the garbage reminder, at the earlier of their
    times. With no weather entity in the options it sends the home's position to Open-Meteo.com
    (CC BY 4.0).
  domain: automation
  input:
    after:
      name: 時刻 / Time
      default: "20:00:00"
      selector:
        time:

mode: queued

# Companion briefs once a day, so an evening missed in a restart is simply asked for again.
triggers:
  - {trigger: time, at: !input after}
  - {trigger: homeassistant, event: start}
  - {trigger: event, event_type: automation_reloaded}

conditions:
  - {condition: time, after: !input after}

actions:
  - action: companion.brief_evening
