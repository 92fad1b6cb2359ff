shared:
  person_errors: &person_errors
    person_taken:
      en: “{what}” already belongs to {person}. What several people share is nobody's own.
      ja: 「{what}」はすでに {person} のものです。家族で共有するものは、誰のものにもしないでください。
    too_many_aliases:
      en: A person can have {limit} other names at most.
      ja: 呼び名は{limit}個までです。
  person_fields:
    aliases: &aliases {en: Other names, ja: 呼び名}
    aliases_help: &aliases_help
      en: What the family also calls them, such as Dad.
      ja: 「パパ」「夫」など、家族が使うほかの呼び方。
    recipients: &recipients {en: Their own recipients, ja: 本人だけの届け先}
    elsewhere: &elsewhere {en: Lives elsewhere, ja: 離れて暮らしている}
    elsewhere_help: &elsewhere_help
      en: They are spared this home's garbage days, greetings and repeating reminders. Dangers and word of a parent still reach them.
      ja: この家のゴミの日、あいさつ、くり返しのリマインダーは届きません。危険の知らせや見守りの連絡は届きます。
    presence: &presence {en: Home Assistant person, ja: Home Assistant の「人」}
    calendars: &calendars {en: Their own calendars, ja: 本人だけのカレンダー}
    calendars_help: &calendars_help
      en: These are read out only on their own recipients and under their login.
      ja: 本人だけの届け先と、本人のログインでだけ読み上げます。
    presence_help: &presence_help
      en: Tells whether they are home, and which login is theirs.
      ja: 家にいるかどうかと、どのログインが本人のものかがわかります。
    who: &who
      name: {en: Person, ja: 人}
      description:
        en: Leave it out for the whole household.
        ja: 省略すると家族全員です。

translations:
  entity:
    binary_sensor:
      away:
        name: {en: Away, ja: 留守}
        state:
          "on": {en: Away, ja: 留守中}
          "off": {en: Not away, ja: ふだんどおり}
  exceptions:
    <<: *person_errors
    person_built_in:
      en: Every user sees Home Assistant's notifications, so they cannot be one person's own.
      ja: Home Assistant の通知は全員に見えるため、本人だけの届け先にはできません。
    person_unreachable:
      en: "{name} has no recipient of their own. Give them one, or name a speaker instead."
      ja: "{name} には本人の届け先がありません。届け先を追加するか、スピーカーなどを指定してください。"
    unknown_person:
      en: "Nobody is called “{name}”. There are: {known}."
      ja: 「{name}」という人は登録されていません。登録されているのは {known} です。
    who_is_that:
      en: Who is “{name}”? I know {known}. Please say it again with one of those names.
      ja: 「{name}」はどなたですか？登録されているのは{known}です。その名前でもう一度お願いします。
    who_are_you:
      en: I cannot tell who is speaking here. Please say it again with your name.
      ja: ここでは、どなたが話しているかわかりません。「私」の代わりに名前でもう一度お願いします。
    who_are_you_in_group:
      en: Who is writing? Tell me once, as in “I am {example}”, and then ask again.
      ja: どなたですか？「私は{example}です」のように一度教えてから、もう一度お願いします。
    not_a_person:
      en: “{name}” is a recipient, not one of the family.
      ja: 「{name}」は届け先で、家族の名前ではありません。
    no_people:
      en: Nobody is called “{name}”. Add the family first, with “Add a person” in Companion's settings.
      ja: 「{name}」という人は登録されていません。先に Companion の設定の「家族を追加」で登録してください。
    unknown_presence:
      en: Home Assistant has no person {entity}.
      ja: Home Assistant に {entity} という「人」はありません。
    presence_unknown:
      en: I cannot tell when {name} comes home. Choose their Home Assistant person in Companion's settings.
      ja: "{name} がいつ帰ったかわかりません。Companion の設定で、Home Assistant の「人」を選んでください。"
    presence_of_nobody:
      en: I cannot tell when anyone comes home. Add the family, each with their Home Assistant person.
      ja: 誰がいつ帰ったかわかりません。家族を登録して、Home Assistant の「人」を選んでください。
    away_past:
      en: "{until} has already passed."
      ja: "{until} はもう過ぎています。"
    away_backwards:
      en: The last day, {until}, is before the first, {start}.
      ja: 最後の日（{until}）が、最初の日（{start}）より前です。
    away_too_far:
      en: "{until} is more than a year away."
      ja: "{until} は1年以上先です。"
  issues:
    tells_nobody:
      title:
        en: Someone who should be told cannot be reached
        ja: 知らせるはずの相手に届きません
      description:
        en: >-
          These name a person or recipient that was removed, or a person with no
          recipient of their own: {names}. Choose again who is told, or give the person
          a recipient. This repair clears itself.
        ja: 次の設定の知らせる相手が、削除されたか、本人の届け先を持っていません：{names}。相手を選び直すか、その人に届け先を追加してください。直るとこの表示は自動で消えます。
    reached_nobody:
      title:
        en: A notice did not reach who it was for
        ja: 宛先に届かなかったお知らせがあります
      fix_flow:
        step:
          confirm:
            title:
              en: A notice did not reach who it was for
              ja: 宛先に届かなかったお知らせがあります
            description:
              en: >-
                A notice for {name} had nowhere to go, because a person or recipient was
                removed or changed. It was given to nobody else. Companion's history has
                it, and can send it again.
              ja: 人や届け先が削除・変更されたため、{name} あてのお知らせを届けられませんでした。ほかの人には送っていません。Companion の履歴で内容を確認し、送り直せます。
  config_subentries:
    person:
      $use: subentry_basics
      entry_type: {en: Person, ja: 家族}
      initiate_flow:
        user: {en: Add a person, ja: 家族を追加}
        reconfigure: {en: Change the person, ja: 家族の設定を変更}
      step:
        user: &person_step
          title: {en: Person, ja: 家族}
          description:
            en: Companion can then pass on “Tell Dad I will be late”, and keep what is theirs private.
            ja: 登録すると「パパに遅くなるって伝えて」が本人に届き、本人あてのものはほかの人に見えなくなります。
          data:
            $use: name_field
            aliases: *aliases
            recipients: *recipients
            lives_elsewhere: *elsewhere
            presence: *presence
            calendars: *calendars
          data_description:
            aliases: *aliases_help
            recipients:
              en: Their LINE chat or phone. Leave out what the family shares. A phone marked ＋ is added as a recipient.
              ja: 本人の LINE やスマートフォン。家族で共有するものは選びません。＋ の付いたものは、選ぶと届け先に追加されます。
            lives_elsewhere: *elsewhere_help
            presence: *presence_help
            calendars: *calendars_help
        reconfigure: *person_step
      error:
        $use: [form_errors, person_errors]
  services:
    set_person:
      name: {en: Set a person, ja: 家族を登録}
      description:
        en: Adds a person, or changes the one who has this name. A field that is left out stays as it is.
        ja: 家族を追加します。同じ名前の人がいれば変更します。省略した項目はそのままです。
      fields:
        name:
          name: {en: Name, ja: 名前}
          description: {en: What Companion calls them., ja: Companion が使う名前。}
        aliases:
          name: *aliases
          description: *aliases_help
        recipients:
          name: *recipients
          description:
            en: Names or notify entities of the recipients that only they use.
            ja: 本人だけが使う届け先の名前、または通知エンティティ。
        lives_elsewhere:
          name: *elsewhere
          description: *elsewhere_help
        presence:
          name: *presence
          description: *presence_help
        calendars:
          name: *calendars
          description: *calendars_help
    set_away:
      name: {en: Set away, ja: 留守にする}
      description:
        en: Pauses garbage, greetings, idle chat and repeating household reminders. It ends by itself.
        ja: ゴミ、あいさつ、雑談、家族向けのくり返しのリマインダーを休みます。期間が終わると自動で戻ります。
      fields:
        until:
          name: {en: Last day, ja: 最後の日}
          description: {en: This day is included., ja: この日も留守に含みます。}
        start:
          name: {en: First day, ja: 最初の日}
          description: {en: The default is today., ja: 省略すると今日からです。}
        person: *who
    end_away:
      name: {en: End away, ja: 留守を終える}
      description:
        en: Ends the present absence or, if there is none, calls off the next.
        ja: いまの留守を終えます。留守中でなければ、次の留守の予定を取り消します。
      fields:
        person: *who

icons:
  entity:
    binary_sensor:
      away: {default: "mdi:bag-suitcase"}
  services:
    set_person: {service: "mdi:account"}
    set_away: {service: "mdi:bag-suitcase"}
    end_away: {service: "mdi:home-import-outline"}

services:
  set_person:
    fields:
      name:
        required: true
        example: パパ
        selector: {text: {}}
      aliases:
        selector: {text: {multiple: true}}
      recipients:
        selector: {text: {multiple: true}}
      lives_elsewhere:
        selector: {boolean: {}}
      presence:
        selector: {entity: {domain: person}}
      calendars:
        selector: {entity: {domain: calendar, multiple: true}}
  set_away:
    fields:
      until:
        required: true
        selector: {date: {}}
      start:
        selector: {date: {}}
      person:
        selector: {text: {}}
  end_away:
    fields:
      person:
        selector: {text: {}}
