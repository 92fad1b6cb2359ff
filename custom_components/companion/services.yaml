# Built by `./dev strings` from the strings.yaml files.
say:
  fields:
    message:
      required: true
      example: 洗濯が終わりました。
      selector:
        text:
          multiline: true
    level:
      default: info
      selector:
        select:
          options:
          - info
          - alert
          - urgent
          translation_key: level
    key:
      selector:
        text: {}
    topic:
      selector:
        text: {}
    expires_in:
      selector:
        duration: {}
    recipients:
      selector:
        text:
          multiple: true
    reword:
      default: true
      selector:
        boolean: {}
get_history:
  fields:
    limit:
      default: 50
      selector:
        number:
          min: 1
          max: 10000
          mode: box
    before:
      selector:
        text: {}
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
    search:
      selector:
        text: {}
acknowledge:
  fields:
    id:
      selector:
        text: {}
    topic:
      selector:
        text: {}
    done:
      default: false
      selector:
        boolean: {}
hush:
  fields:
    duration:
      default:
        hours: 1
      selector:
        duration: {}
    recipients:
      selector:
        text:
          multiple: true
