# Built by `./dev strings` from the strings.yaml files.
undo_done:
  fields:
    id:
      required: true
      selector:
        text: {}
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
    title:
      selector:
        text: {}
    image:
      selector:
        entity:
          domain:
          - camera
          - image
    status:
      selector:
        select:
          options:
          - down
          - up
          translation_key: status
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
    confirm:
      selector:
        duration: {}
    tell:
      selector:
        text:
          multiple: true
    when_home:
      selector:
        boolean: {}
    reword:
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
          - weather
          - care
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
set_rota:
  fields:
    name:
      required: true
      example: 燃えるゴミ
      selector:
        text: {}
    people:
      selector:
        text:
          multiple: true
    mon:
      selector:
        text: {}
    tue:
      selector:
        text: {}
    wed:
      selector:
        text: {}
    thu:
      selector:
        text: {}
    fri:
      selector:
        text: {}
    sat:
      selector:
        text: {}
    sun:
      selector:
        text: {}
get_turns:
  fields:
    date:
      selector:
        date: {}
swap_turn:
  fields:
    name:
      required: true
      example: 燃えるゴミ
      selector:
        text: {}
    date:
      selector:
        date: {}
    person:
      selector:
        text: {}
set_person:
  fields:
    name:
      required: true
      example: パパ
      selector:
        text: {}
    aliases:
      selector:
        text:
          multiple: true
    recipients:
      selector:
        text:
          multiple: true
    lives_elsewhere:
      selector:
        boolean: {}
    presence:
      selector:
        entity:
          domain: person
    calendars:
      selector:
        entity:
          domain: calendar
          multiple: true
set_away:
  fields:
    until:
      required: true
      selector:
        date: {}
    start:
      selector:
        date: {}
    person:
      selector:
        text: {}
end_away:
  fields:
    person:
      selector:
        text: {}
get_faults: null
snooze_fault:
  fields:
    topic:
      required: true
      example: nas1
      selector:
        text: {}
    duration:
      default:
        hours: 1
      selector:
        duration:
          enable_day: true
close_fault:
  fields:
    topic:
      required: true
      example: nas1
      selector:
        text: {}
preview_alert:
  fields:
    text:
      required: true
      example: 🔴 [node] nas1
      selector:
        text:
          multiline: true
    listener:
      selector:
        text: {}
get_day:
  fields:
    date:
      selector:
        date: {}
    recipient:
      selector:
        text: {}
brief_evening:
  fields:
    recipients:
      selector:
        text:
          multiple: true
greet:
  fields:
    weather:
      selector:
        entity:
          filter:
            domain: weather
    recipients:
      selector:
        text:
          multiple: true
idle_chat:
  fields:
    silence:
      selector:
        duration: {}
    after:
      default: 09:00:00
      selector:
        time: {}
    before:
      default: '23:00:00'
      selector:
        time: {}
    someone_home:
      default: false
      selector:
        boolean: {}
investigate:
  fields:
    request:
      required: true
      example: サーバの状態を確認して
      selector:
        text: {}
    recipient:
      selector:
        text: {}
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
          - rest_of_week
    deadline:
      selector:
        time: {}
    night:
      selector:
        boolean: {}
    note:
      selector:
        text: {}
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
    undo:
      default: false
      selector:
        boolean: {}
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
      selector:
        text:
          type: url
    calendar:
      selector:
        entity:
          filter:
            domain: calendar
    titles:
      selector:
        object: {}
    area:
      selector:
        text: {}
    overwrite:
      default: false
      selector:
        boolean: {}
    add:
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
set_reminder:
  fields:
    message:
      required: true
      example: 薬を飲む
      selector:
        text:
          multiline: true
    at:
      selector:
        datetime: {}
    delay:
      selector:
        duration: {}
    cron:
      example: 0 7 * * *
      selector:
        text: {}
    days:
      selector:
        select:
          options:
          - every_day
          - weekdays
          - weekends
          - working_days
          - rest_days
          translation_key: reminder_days
    until:
      selector:
        date: {}
    recipients:
      selector:
        text:
          multiple: true
    confirm:
      selector:
        duration: {}
    tell:
      selector:
        text:
          multiple: true
    advanced:
      collapsed: true
      fields:
        title:
          selector:
            text: {}
        start:
          selector:
            date: {}
        every:
          selector:
            number:
              min: 1
              max: 366
              mode: box
        unit:
          selector:
            select:
              options:
              - days
              - weeks
              - months
              translation_key: reminder_unit
        level:
          selector:
            select:
              options:
              - info
              - alert
              - urgent
              translation_key: level
        temporary:
          selector:
            boolean: {}
        time_zone:
          example: Asia/Tokyo
          selector:
            text: {}
        country:
          selector:
            country: {}
        grace:
          selector:
            duration: {}
        if_missed:
          selector:
            select:
              options:
              - fire_once
              - skip
              translation_key: reminder_if_missed
        agent:
          selector:
            conversation_agent: {}
        owner:
          selector:
            text: {}
update_reminder:
  fields:
    id:
      required: true
      example: k7m2xq
      selector:
        text: {}
    message:
      selector:
        text:
          multiline: true
    at:
      selector:
        datetime: {}
    delay:
      selector:
        duration: {}
    cron:
      example: 0 7 * * *
      selector:
        text: {}
    days:
      selector:
        select:
          options:
          - every_day
          - weekdays
          - weekends
          - working_days
          - rest_days
          translation_key: reminder_days
    until:
      selector:
        date: {}
    recipients:
      selector:
        text:
          multiple: true
    confirm:
      selector:
        duration: {}
    tell:
      selector:
        text:
          multiple: true
    advanced:
      collapsed: true
      fields:
        title:
          selector:
            text: {}
        start:
          selector:
            date: {}
        every:
          selector:
            number:
              min: 1
              max: 366
              mode: box
        unit:
          selector:
            select:
              options:
              - days
              - weeks
              - months
              translation_key: reminder_unit
        level:
          selector:
            select:
              options:
              - info
              - alert
              - urgent
              translation_key: level
        temporary:
          selector:
            boolean: {}
        time_zone:
          example: Asia/Tokyo
          selector:
            text: {}
        country:
          selector:
            country: {}
        grace:
          selector:
            duration: {}
        if_missed:
          selector:
            select:
              options:
              - fire_once
              - skip
              translation_key: reminder_if_missed
        agent:
          selector:
            conversation_agent: {}
        owner:
          selector:
            text: {}
pause_reminder:
  fields:
    id:
      required: true
      example: k7m2xq
      selector:
        text: {}
    start:
      selector:
        date: {}
    until:
      selector:
        date: {}
skip_reminder:
  fields:
    id:
      required: true
      example: k7m2xq
      selector:
        text: {}
resume_reminder:
  fields:
    id:
      required: true
      example: k7m2xq
      selector:
        text: {}
complete_reminder:
  fields:
    id:
      required: true
      example: k7m2xq
      selector:
        text: {}
    undo:
      selector:
        boolean: null
snooze_reminder:
  fields:
    id:
      selector:
        text: {}
    delay:
      selector:
        duration: {}
    recipient:
      selector:
        text: {}
run_reminder:
  fields:
    id:
      required: true
      example: k7m2xq
      selector:
        text: {}
delete_reminder:
  fields:
    id:
      required: true
      example: k7m2xq
      selector:
        text: {}
clear_reminders:
  fields:
    which:
      default: all
      selector:
        select:
          options:
          - all
          - temporary
          - lasting
          translation_key: reminder_sort
    recipient:
      selector:
        text: {}
get_reminder:
  fields:
    id:
      required: true
      example: k7m2xq
      selector:
        text: {}
list_reminders:
  fields:
    status:
      selector:
        select:
          options:
          - active
          - paused
          - done
          - missed
          translation_key: reminder_status
    recipient:
      selector:
        text: {}
    limit:
      selector:
        number:
          min: 1
          max: 200000
          mode: box
get_reminder_summary:
  fields:
    limit:
      default: 5
      selector:
        number:
          min: 1
          max: 100
          mode: box
preview_cron:
  fields:
    cron:
      example: 0 7 * * *
      selector:
        text: {}
      required: true
    days:
      selector:
        select:
          options:
          - every_day
          - weekdays
          - weekends
          - working_days
          - rest_days
          translation_key: reminder_days
    every:
      selector:
        number:
          min: 1
          max: 366
          mode: box
    unit:
      selector:
        select:
          options:
          - days
          - weeks
          - months
          translation_key: reminder_unit
    start:
      selector:
        date: {}
    until:
      selector:
        date: {}
    time_zone:
      example: Asia/Tokyo
      selector:
        text: {}
    country:
      selector:
        country: {}
    count:
      default: 5
      selector:
        number:
          min: 1
          max: 100
          mode: box
hand_over:
  fields:
    message:
      required: true
      example: 今日の出来事をまとめて
      selector:
        text:
          multiline: true
    agent:
      selector:
        conversation_agent: {}
    recipients:
      selector:
        text:
          multiple: true
    context_only:
      default: false
      selector:
        boolean: {}
get_weather_warnings: {}
announce_school_warnings:
  fields:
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
    due:
      selector:
        time: {}
    say_none:
      default: true
      selector:
        boolean: {}
    recipients:
      selector:
        text:
          multiple: true
list_reviews: null
approve:
  fields:
    id:
      required: true
      selector:
        text: {}
    text:
      selector:
        text:
          multiline: true
    character:
      selector:
        text: {}
    lines:
      selector:
        object: {}
    comment:
      selector:
        text: {}
    ticket:
      selector:
        text: {}
reject:
  fields:
    id:
      required: true
      selector:
        text: {}
    comment:
      selector:
        text: {}
    ticket:
      selector:
        text: {}
get_characters: null
write_character_file:
  fields:
    file:
      required: true
      example: soul.md
      selector:
        text: {}
    text:
      required: true
      selector:
        text:
          multiline: true
    character:
      selector:
        text: {}
undo_lesson:
  fields:
    id:
      required: true
      selector:
        text: {}
try_line:
  fields:
    message:
      required: true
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
    character:
      selector:
        text: {}
