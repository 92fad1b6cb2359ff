# Built by `./dev strings` from the strings.yaml files.
notice:
  fields:
    kind:
      selector:
        select:
          options:
          - garbage
          - heat
          - alert
          - reminder
          - greeting
          - idle
          - report
          - message
          - weather
          - care
          translation_key: kind
          multiple: true
    level:
      required: true
      default: info
      selector:
        select:
          options:
          - info
          - alert
          - urgent
          translation_key: level
open_fault:
  fields:
    level:
      required: true
      default: info
      selector:
        select:
          options:
          - info
          - alert
          - urgent
          translation_key: level
    name:
      selector:
        text: {}
garbage_day:
  fields:
    day:
      required: true
      default: today
      selector:
        select:
          options:
          - today
          - tomorrow
          translation_key: garbage_day
    name:
      selector:
        text: {}
heat_band:
  fields:
    band:
      required: true
      default: severe
      selector:
        select:
          options:
          - warning
          - severe
          - danger
          translation_key: heat_band
    name:
      selector:
        text: {}
weather_warning:
  fields:
    grade:
      required: true
      default: warning
      selector:
        select:
          options:
          - advisory
          - warning
          - danger
          - emergency
          translation_key: weather_grade
    hazards:
      selector:
        select:
          options:
          - rain
          - landslide
          - storm_surge
          - wind
          - snowstorm
          - snow
          - waves
          - river
          multiple: true
          translation_key: weather_hazard
    name:
      selector:
        text: {}
