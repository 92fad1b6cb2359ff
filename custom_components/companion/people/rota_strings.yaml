shared:
  rota_errors: &rota_errors
    unknown_chore:
      en: "No garbage category or repeating reminder is called “{name}”. There are: {known}."
      ja: 「{name}」というゴミの種類や、くり返しのリマインダーはありません。あるのは {known} です。
    chore_ambiguous:
      en: "“{name}” could be any of: {known}. Give its whole name, or a reminder's id."
      ja: 「{name}」に当てはまるものが複数あります（{known}）。名前を最後まで書くか、リマインダーの ID を指定してください。
    rota_needs_people:
      en: Choose who takes turns, or someone for a weekday.
      ja: 順番に受け持つ人か、曜日ごとの人を選んでください。
  rota_fields:
    chore: &chore {en: What for, ja: 何の当番}
    chore_help: &chore_help
      en: All garbage, one category of it, or a repeating reminder.
      ja: ゴミ出し全部、ゴミの種類ひとつ、または、くり返しのリマインダー。
    people: &people {en: In turn, ja: 順番に受け持つ人}
    people_help: &people_help
      en: They take it one time each, in this order. Whoever is away is skipped.
      ja: この順に1回ずつ受け持ちます。留守の人は飛ばします。
    weekday_help: &weekday_help
      en: Who always has this weekday.
      ja: この曜日をいつも受け持つ人。
    mon: &mon {en: Monday, ja: 月曜日}
    tue: &tue {en: Tuesday, ja: 火曜日}
    wed: &wed {en: Wednesday, ja: 水曜日}
    thu: &thu {en: Thursday, ja: 木曜日}
    fri: &fri {en: Friday, ja: 金曜日}
    sat: &sat {en: Saturday, ja: 土曜日}
    sun: &sun {en: Sunday, ja: 日曜日}

translations:
  exceptions:
    <<: *rota_errors
    no_rota:
      en: "{name} has no rota, or everyone on it is away."
      ja: 「{name}」の当番は決まっていないか、全員が留守です。
    rota_not_on_day:
      en: "{name} does not fall on {date}."
      ja: "{date} に「{name}」はありません。"
    rota_day_out_of_range:
      en: "Turns are known from today for a year, and not for {date}."
      ja: "当番がわかるのは今日から1年先までで、{date} はわかりません。"
    rota_person_away:
      en: "{name} is away on {date}."
      ja: "{name} は {date} に留守です。"
    rota_nobody_to_swap:
      en: Nobody else has a turn at {name} soon. Name who takes it.
      ja: 「{name}」を代われる人がいません。代わる人を指定してください。
  config_subentries:
    rota:
      $use: subentry_basics
      entry_type: {en: Rota, ja: 当番}
      initiate_flow:
        user: {en: Add a rota, ja: 当番を追加}
        reconfigure: {en: Change the rota, ja: 当番を変更}
      step:
        user: &rota_step
          title: {en: Rota, ja: 当番}
          description:
            en: Only the person whose turn it is gets the reminder. Add the family first.
            ja: その日の当番の人にだけお知らせします。先に家族を登録してください。
          data: {name: *chore, people: *people}
          data_description: {name: *chore_help, people: *people_help}
          sections:
            weekdays:
              name: {en: By weekday, ja: 曜日で決める}
              description:
                en: A weekday that is left empty goes in turn.
                ja: 空欄の曜日は、順番に受け持ちます。
              data:
                mon: *mon
                tue: *tue
                wed: *wed
                thu: *thu
                fri: *fri
                sat: *sat
                sun: *sun
        reconfigure: *rota_step
      error:
        $use: [form_errors, rota_errors]
  services:
    set_rota:
      name: {en: Set a rota, ja: 当番を決める}
      description:
        en: Adds or replaces a rota. Only the person whose turn it is gets the reminder.
        ja: 当番を追加するか、置き換えます。その日の当番の人にだけお知らせします。
      fields:
        name: &name_field {name: *chore, description: *chore_help}
        people: {name: *people, description: *people_help}
        mon: {name: *mon, description: *weekday_help}
        tue: {name: *tue, description: *weekday_help}
        wed: {name: *wed, description: *weekday_help}
        thu: {name: *thu, description: *weekday_help}
        fri: {name: *fri, description: *weekday_help}
        sat: {name: *sat, description: *weekday_help}
        sun: {name: *sun, description: *weekday_help}
    get_turns:
      name: {en: Get turns, ja: 当番を取得}
      description:
        en: Lists whose turn each chore is on a day.
        ja: その日の当番を返します。
      fields:
        date:
          name: {en: Date, ja: 日付}
          description: {en: By default today., ja: 省略すると今日です。}
    swap_turn:
      name: {en: Swap a turn, ja: 当番を代わる}
      description:
        en: Exchanges one day's turn with another person's next one.
        ja: ある日の当番を、ほかの人の次の当番と入れ替えます。
      fields:
        name: *name_field
        date:
          name: {en: Date, ja: 日付}
          description: {en: By default the next time., ja: 省略すると次の回です。}
        person:
          name: {en: Person, ja: 代わる人}
          description: {en: By default whoever is next., ja: 省略すると次の番の人です。}

icons:
  services:
    set_rota: {service: "mdi:account-sync"}
    get_turns: {service: "mdi:account-question"}
    swap_turn: {service: "mdi:account-switch"}

services:
  set_rota:
    fields:
      name: &name {required: true, example: 燃えるゴミ, selector: {text: {}}}
      people: {selector: {text: {multiple: true}}}
      mon: {selector: {text: {}}}
      tue: {selector: {text: {}}}
      wed: {selector: {text: {}}}
      thu: {selector: {text: {}}}
      fri: {selector: {text: {}}}
      sat: {selector: {text: {}}}
      sun: {selector: {text: {}}}
  get_turns:
    fields:
      date: &date {selector: {date: {}}}
  swap_turn:
    fields:
      name: *name
      date: *date
      person: {selector: {text: {}}}
