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
preview_garbage_rule:
  fields:
    rule:
      required: true
      example: 第2・4水曜日
      selector:
        text: {}
    start:
      required: true
      selector:
        date: {}
    end:
      required: true
      selector:
        date: {}
set_garbage:
  fields:
    name:
      required: true
      example: 燃えるゴミ
      selector:
        text: {}
    rule:
      required: true
      example: 第2・4水曜日
      selector:
        text: {}
    holidays:
      selector:
        select:
          translation_key: garbage_holidays
          options:
          - collect
          - skip
          - next_day
          - previous_day
          - next_workday
          - previous_workday
          - next_week
          - previous_week
remove_garbage:
  fields:
    name:
      required: true
      example: 燃えるゴミ
      selector:
        text: {}
list_garbage: {}
get_garbage:
  fields:
    start:
      required: true
      selector:
        date: {}
    end:
      required: true
      selector:
        date: {}
announce_garbage:
  fields:
    day:
      required: true
      selector:
        select:
          options:
          - today
          - tomorrow
          translation_key: garbage_day
    due:
      selector:
        time: {}
garbage_done:
  fields:
    name:
      selector:
        text: {}
    date:
      selector:
        date: {}
add_garbage_date:
  fields:
    name:
      required: true
      example: 燃えるゴミ
      selector:
        text: {}
    date:
      required: true
      selector:
        date: {}
skip_garbage_date:
  fields:
    name:
      required: true
      example: 燃えるゴミ
      selector:
        text: {}
    date:
      required: true
      selector:
        date: {}
move_garbage_date:
  fields:
    name:
      required: true
      example: 燃えるゴミ
      selector:
        text: {}
    date:
      required: true
      selector:
        date: {}
    to:
      required: true
      selector:
        date: {}
set_garbage_closure:
  fields:
    days:
      example: 12/29〜1/3
      selector:
        text: {}
    effect:
      default: drop
      selector:
        select:
          options:
          - drop
          - shift
          - none
          translation_key: garbage_closure_effect
import_garbage:
  fields:
    url:
      required: true
      selector:
        text:
          type: url
    area:
      selector:
        text: {}
    overwrite:
      default: false
      selector:
        boolean: {}
lookup_garbage_item:
  fields:
    item:
      required: true
      example: スプレー缶
      selector:
        text: {}
get_heat: {}
