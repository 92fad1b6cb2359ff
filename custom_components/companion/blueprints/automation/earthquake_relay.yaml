blueprint:
  name: "Companion: 地震・津波を伝える / Relay earthquakes and tsunami"
  description: >-
    ほかの統合（JMA Weather など）のイベントを、そのままお知らせします。遅れたり届かなかったりするので、
    緊急地震速報の代わりにはなりません。


    Relays the events of another integration, such as JMA Weather. They can be late or
    lost, so this is no substitute for the official early warning.
  domain: automation
  input:
    events:
      name: 地震・津波のイベント / The event entities
      default: []
      selector:
        entity:
          filter: {domain: event}
          multiple: true
    types:
      name: 伝えるイベントの種類 / Event types
      default: [earthquake, eew, eew_cancelled, tsunami, tsunami_cancelled]
      selector:
        text:
          multiple: true
    lowest:
      name: 伝える震度の下限 / Lowest intensity
      default: 3
      selector:
        number: {min: 1, max: 5}
    language:
      name: 言語 / Language
      default: ja
      selector:
        select:
          options:
            - {value: ja, label: 日本語}
            - {value: en, label: English}

mode: queued
max: 50

triggers:
  - trigger: state
    entity_id: !input events
    not_to: [unavailable, unknown]

variables:
  types: !input types
  lowest: !input lowest
  language: !input language

# After a restart the entity shows its last event again, which must not pass for news.
conditions:
  - >-
    {{ trigger.to_state is not none
       and trigger.to_state.attributes.get('event_type') in types
       and now().timestamp() - as_timestamp(trigger.to_state.state, 0) < 600 }}

actions:
  - variables:
      news: >-
        {% set a, ja = trigger.to_state.attributes, language == 'ja' %}
        {% set scope = 'local' if a.get('local_shindo') else 'area' if a.get('area_shindo') else 'pref' %}
        {% set shindo = (a.get(scope ~ '_shindo') or '') | string %}
        {% set where = a.get('local_name' if scope == 'local' else scope) or '' %}
        {% set strength = shindo[:1] | int(9) %}
        {% if a.event_type == 'earthquake' and shindo %}
          {% set said = shindo | replace(' or more', '以上') | replace('-', '弱') | replace('+', '強') %}
          {{ {'text': '地震がありました。' ~ where ~ 'の震度は' ~ said ~ 'です。' if ja
                else 'There was an earthquake of intensity ' ~ shindo ~ ' in ' ~ where ~ '.',
              'level': 'urgent' if strength >= 5 else 'alert' if strength >= lowest else none,
              'about': [a.get('time') or trigger.to_state.state, where, shindo] | join(':')} }}
        {% elif a.event_type == 'eew' %}
          {{ {'text': '緊急地震速報です。強い揺れに備えてください。' if ja
                else 'Earthquake early warning. Expect strong shaking.',
              'level': 'urgent', 'seconds': 120} }}
        {% elif a.event_type == 'eew_cancelled' %}
          {{ {'text': '緊急地震速報は取り消されました。' if ja
                else 'The earthquake early warning was cancelled.',
              'level': 'alert'} }}
        {% elif a.event_type == 'tsunami' and a.get('home_area_in_force') %}
          {% set grade = a.get('home_grade_ja') or '津波の情報' %}
          {{ {'text': a.home_area_in_force ~ 'に' ~ grade ~ 'が発表されています。海や川から離れてください。' if ja
                else grade ~ ' (tsunami) is in force for ' ~ a.home_area_in_force ~ '. Keep away from the sea and rivers.',
              'level': 'urgent'} }}
        {% elif a.event_type in ('tsunami', 'tsunami_cancelled') and 'previous_home_grade' in a %}
          {{ {'text': '津波の情報が変わりました。気象庁の発表を確かめてください。' if ja
                else "The tsunami information has changed. Check the agency's announcements.",
              'level': none if (a.previous_home_grade | string | lower) in ('none', '') else 'alert'} }}
        {% else %}
          {{ {'text': (a.get('message') or a.get('headline') or a.get('title')
                or ('地震・津波の情報があります。気象庁の発表を確かめてください。' if ja
                    else "There is news of an earthquake or tsunami. Check the agency's announcements.")) | string,
              'level': 'alert' if 'cancel' in a.event_type else 'urgent'} }}
        {% endif %}
  - condition: "{{ news.level is not none }}"
  - action: companion.say
    data: >-
      {{ dict(message=news.text, level=news.level, reword=false,
              key='quake:' ~ trigger.entity_id ~ ':' ~ news.get('about', trigger.to_state.state),
              **({'expires_in': news.seconds} if 'seconds' in news else {})) }}
