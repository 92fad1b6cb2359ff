blueprint:
  name: "Companion: スマホで確認 / Review on a phone"
  description: >-
    送る前のお知らせをスマホに出し、承認、修正、却下できるようにします。
    Companion の設定で「送る前の確認」をオンにして、管理者のスマホを選んでください。


    Shows each notice on a phone before it goes out, to approve, edit or reject. Turn on
    review in Companion's options, and choose an administrator's phone.
  domain: automation
  input:
    phones:
      name: スマホ / Phones
      default: []
      selector:
        device:
          multiple: true
          filter: {integration: mobile_app}

mode: parallel
max: 100

variables:
  phones: !input phones
  notifiers: >-
    {{ phones | map('device_attr', 'name') | select
       | map('regex_replace', '^', 'mobile_app_') | map('slugify') | list }}

triggers:
  - {trigger: event, event_type: companion_review, id: ask}
  - {trigger: event, event_type: companion_review_ended, id: ended}
  - {trigger: event, event_type: mobile_app_notification_action, id: answer}

# A button carries all that its answer needs, so it still works after a restart.
actions:
  - choose:
      - conditions: {condition: trigger, id: ask}
        sequence:
          - variables:
              review: "{{ trigger.event.data }}"
              ja: "{{ review.language == 'ja' }}"
              about: "{{ review.id }}:{{ review.ticket }}"
          - repeat:
              for_each: "{{ notifiers }}"
              sequence:
                - action: "notify.{{ repeat.item }}"
                  continue_on_error: true
                  data:
                    title: "{{ '送ってもいいですか？' if ja else 'Send this?' }}"
                    message: "“{{ review.text }}”"
                    data:
                      tag: "companion-{{ review.id }}"
                      ttl: 0
                      priority: high
                      actions:
                        - action: "companion:approve:{{ about }}"
                          title: "{{ '送る' if ja else 'Send' }}"
                        - action: "companion:edit:{{ about }}"
                          title: "{{ '直して送る' if ja else 'Edit and send' }}"
                          behavior: textInput
                        - action: "companion:reject:{{ about }}"
                          title: "{{ '送らない' if ja else 'Reject' }}"
                          destructive: true
      - conditions: {condition: trigger, id: ended}
        sequence:
          - repeat:
              for_each: "{{ notifiers }}"
              sequence:
                - action: "notify.{{ repeat.item }}"
                  continue_on_error: true
                  data:
                    message: clear_notification
                    data:
                      tag: "companion-{{ trigger.event.data.id }}"
      - conditions: >-
          {{ trigger.event.data.action | default('')
             is match('companion:(approve|edit|reject):\\w+:\\w+$') }}
        sequence:
          - variables:
              button: "{{ trigger.event.data.action.split(':') }}"
          - action: "companion.{{ 'reject' if button[1] == 'reject' else 'approve' }}"
            # One mapping, so that a typed line such as 1.50 stays text.
            data: >-
              {{ dict(id=button[2], ticket=button[3],
                      **({'text': trigger.event.data.reply_text | default('')}
                         if button[1] == 'edit' else {})) }}
