blueprint:
  name: "Companion: 暑くなったらエアコンをつける / Cool a hot room"
  description: >-
    暑さが選んだ段階以上に上がったとき、エアコンを冷房にします。すでに冷房中なら何もせず、消すこともありません。
    手で消した場合は、次に段階が上がるまでつけ直しません。


    Sets an air conditioner to cool when the heat rises to the chosen band or above. It
    leaves one that is already cooling alone, and never turns one off. If you turn it
    off, it stays off until the band next rises.
  domain: automation
  input:
    band_sensors:
      name: 部屋の「暑さの段階」 / The room's “Heat band”
      default: []
      selector:
        entity:
          multiple: true
          filter: {integration: companion, domain: sensor, device_class: enum}
    air_conditioners:
      name: エアコン / Air conditioner
      default: []
      selector:
        entity:
          multiple: true
          filter: {domain: climate}
    band:
      name: つける段階 / Band to start at
      default: severe
      selector:
        select:
          options:
            - {value: warning, label: 警戒 / Warning (25)}
            - {value: severe, label: 厳重警戒 / Severe warning (28)}
            - {value: danger, label: 危険 / Danger (31)}
    celsius:
      name: 設定温度 / Temperature
      default: 27
      selector:
        number: {min: 18, max: 30, unit_of_measurement: °C}

mode: queued

variables:
  band_sensors: !input band_sensors
  air_conditioners: !input air_conditioners
  band: !input band
  celsius: !input celsius
  ranks: {caution: 0, warning: 1, severe: 2, danger: 3}

triggers:
  - trigger: state
    entity_id: !input band_sensors
    to: [warning, severe, danger]
  # The room may be hot already.
  - trigger: homeassistant
    event: start

conditions:
  - condition: template
    value_template: >-
      {% if trigger.platform == 'state' %}
        {% set before = ranks.get(trigger.from_state.state, 0) if trigger.from_state else 0 %}
        {{ ranks[trigger.to_state.state] > before and ranks[trigger.to_state.state] >= ranks[band] }}
      {% else %}
        {{ band_sensors | map('states') | select('in', (ranks | list)[ranks[band]:]) | list != [] }}
      {% endif %}

actions:
  - repeat:
      for_each: "{{ air_conditioners | reject('is_state', 'cool') | list }}"
      sequence:
        # Two steps, since not every air conditioner takes a mode with a temperature.
        - action: climate.set_hvac_mode
          continue_on_error: true
          target:
            entity_id: "{{ repeat.item }}"
          data:
            hvac_mode: cool
        - action: climate.set_temperature
          continue_on_error: true
          target:
            entity_id: "{{ repeat.item }}"
          data:
            # A lowest setting above 40 is in °F.
            temperature: >-
              {{ (celsius * 1.8 + 32) | round
                 if state_attr(repeat.item, 'min_temp') | float(0) > 40 else celsius }}
