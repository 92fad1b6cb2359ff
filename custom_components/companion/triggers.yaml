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
