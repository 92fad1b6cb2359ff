translations:
  services:
    preview_garbage_rule:
      name: {en: Preview garbage rule, ja: 収集日を試す}
      description:
        en: Shows how a rule is read and its dates, without the household's closure.
        ja: 収集日の文がどう読まれるかと、その日付を返します。年末年始の休みは含めません。
      fields:
        rule: &rule_text
          name: {en: Collection days, ja: 収集日}
          description: {en: As the town prints them., ja: 自治体の案内に書いてあるとおりに。}
        start: &start_text
          name: {en: From, ja: 開始日}
          description: {en: The first day., ja: この日から。}
        end: &end_text
          name: {en: To, ja: 終了日}
          description: {en: The last day., ja: この日まで。}
    set_garbage:
      name: {en: Set garbage day, ja: ゴミの日を登録}
      description:
        en: Adds a category, or gives the one of that name a new rule.
        ja: ゴミの種類を追加します。同じ名前があれば収集日を上書きします。
      fields:
        name:
          name: {en: Kind of garbage, ja: ゴミの種類}
          description: {en: Its whole name., ja: 名前を省略せずに。}
        rule: *rule_text
        holidays:
          name: {en: On public holidays, ja: 祝日の収集}
          description: {en: Replaces what the rule says., ja: 収集日の文にある指定より優先します。}
        deadline:
          name: {en: Put out by, ja: 何時までに出すか}
          description: {en: A delayed morning reminder is dropped after it., ja: 遅れた朝のお知らせは、この時刻を過ぎると取りやめます。}
        night:
          name: {en: Collected at night, ja: 夜間収集}
          description: {en: It goes out on the night of its day., ja: 収集日の夜に出します。}
        note:
          name: {en: Note, ja: 出し方のメモ}
          description: {en: How to put it out., ja: 袋や出し方の注意。}
    remove_garbage:
      name: {en: Remove garbage day, ja: ゴミの日を削除}
      description: {en: Removes a category., ja: ゴミの種類を削除します。}
      fields:
        name: &name_text
          name: {en: Kind of garbage, ja: ゴミの種類}
          description: {en: "Its name, a part of it or a synonym.", ja: 名前、その一部、または同じ意味の呼び方。}
    list_garbage:
      name: {en: List garbage, ja: ゴミの一覧}
      description:
        en: Returns the categories with their rules, and the reminder times.
        ja: ゴミの種類と収集日、お知らせの時刻を返します。
    get_garbage:
      name: {en: Get garbage days, ja: ゴミの日を調べる}
      description:
        en: Returns the collections between two dates, and the spans that are not known.
        ja: 期間内の収集日と、収集日がわからない期間を返します。
      fields:
        start: *start_text
        end: *end_text
    announce_garbage:
      name: {en: Announce garbage, ja: ゴミの日を知らせる}
      description:
        en: Says what goes out, once. A day without collection says nothing.
        ja: 出すゴミを一度だけお知らせします。収集のない日は何も言いません。
      fields:
        day:
          name: {en: Day, ja: いつのゴミ}
          description: {en: The day to speak of., ja: 今日か明日か。}
        due:
          name: {en: Due at, ja: 予定の時刻}
          description:
            en: The reminder expires three hours after this time. By default it is now.
            ja: この時刻から3時間でお知らせの期限が切れます。省略すると現在の時刻です。
    garbage_done:
      name: {en: Garbage is out, ja: ゴミを出した}
      description:
        en: Stops the remaining reminders for a collection.
        ja: その収集の残りのお知らせを止めます。
      fields:
        name: *name_text
        date:
          name: {en: Date, ja: 収集日}
          description:
            en: By default today's collection, and from 15:00 tomorrow's.
            ja: 省略すると今日の収集、15時以降は明日の収集です。
        undo:
          name: {en: Undo, ja: 取り消す}
          description: {en: It is not out after all., ja: 出したことにしたのを取り消します。}
    add_garbage_date:
      name: {en: Add a collection, ja: 収集日を1日追加}
      description: {en: Adds one date to a category., ja: 臨時の収集日を追加します。}
      fields: &collection_text
        name: *name_text
        date:
          name: {en: Date, ja: 日付}
          description: {en: The day of the collection., ja: 収集の日付。}
    skip_garbage_date:
      name: {en: Skip a collection, ja: 収集を1回休みにする}
      description: {en: Takes one date from a category., ja: その日の収集を休みにします。}
      fields: *collection_text
    move_garbage_date:
      name: {en: Move a collection, ja: 収集日を振り替える}
      description: {en: Moves one collection to another date., ja: 1回の収集を別の日に移します。}
      fields:
        <<: *collection_text
        to:
          name: {en: New date, ja: 振替先}
          description: {en: The day that it moves to., ja: 移した先の日付。}
    set_garbage_closure:
      name: {en: Set garbage closure, ja: 年末年始の休みを設定}
      description:
        en: Sets and confirms the days of every year without collection.
        ja: 毎年収集が休みになる期間を設定し、確認済みにします。
      fields:
        days:
          name: {en: Days, ja: 期間}
          description: {en: Left out to keep the present ones., ja: 省略すると、いまの期間のままです。}
        effect:
          name: {en: Collections on those days, ja: その期間の収集}
          description: {en: What becomes of them., ja: 休みになるか、1週ずれるか。}
    import_garbage:
      name: {en: Import garbage calendar, ja: ゴミカレンダーを取り込む}
      description:
        en: Imports collection days or an item list from an address or a calendar, and keeps them fresh. A new schedule replaces the one imported before.
        ja: アドレスやカレンダーから収集日や品目一覧を取り込み、自動で更新します。前に取り込んだ収集日は置き換えます。
      fields:
        url:
          name: {en: Address, ja: アドレス}
          description: {en: "A 5374.jp site, or an iCalendar file, or a table.", ja: 5374.jp のサイト、iCalendar、または表。}
        calendar:
          name: {en: Calendar, ja: カレンダー}
          description: {en: "A calendar to follow, in place of an address.", ja: アドレスの代わりに、取り込むカレンダー。}
        titles:
          name: {en: Titles, ja: 予定の名前}
          description:
            en: For each event title, its category, a list of them, or nothing to ignore it.
            ja: 予定の名前ごとに、ゴミの名前かそのリスト。空にすると取り込みません。
        area:
          name: {en: Area, ja: 地区}
          description: {en: Needed when the file has several., ja: ファイルに複数の地区があるときに指定します。}
        overwrite:
          name: {en: Overwrite my changes, ja: 自分の変更も上書き}
          description:
            en: Also resets the categories that were edited or removed since the last import.
            ja: 前回の取り込み後に変更・削除したゴミも元に戻します。
        add:
          name: {en: Add to the present calendar, ja: いまのカレンダーに追加}
          description:
            en: Keeps the schedules that were imported before.
            ja: 前に取り込んだ収集日も残します。
    lookup_garbage_item:
      name: {en: Which bin?, ja: 分別を調べる}
      description:
        en: Finds an item in the imported list, with its category, note and next date.
        ja: 取り込んだ品目一覧から、分別区分、注意点、次の収集日を返します。
      fields:
        item:
          name: {en: Item, ja: 品目}
          description: {en: The thing to throw away., ja: 捨てたいものの名前。}

icons:
  services:
    preview_garbage_rule: {service: "mdi:calendar-search"}
    set_garbage: {service: "mdi:trash-can"}
    remove_garbage: {service: "mdi:delete-off"}
    list_garbage: {service: "mdi:format-list-bulleted"}
    get_garbage: {service: "mdi:calendar-range"}
    announce_garbage: {service: "mdi:bullhorn"}
    garbage_done: {service: "mdi:delete-empty"}
    add_garbage_date: {service: "mdi:calendar-plus"}
    skip_garbage_date: {service: "mdi:calendar-remove"}
    move_garbage_date: {service: "mdi:calendar-arrow-right"}
    set_garbage_closure: {service: "mdi:calendar-lock"}
    import_garbage: {service: "mdi:calendar-import"}
    lookup_garbage_item: {service: "mdi:magnify"}

services:
  preview_garbage_rule:
    fields:
      rule: &rule {required: true, example: 第2・4水曜日, selector: {text: {}}}
      start: &date {required: true, selector: {date: {}}}
      end: *date
  set_garbage:
    fields:
      name: &name {required: true, example: 燃えるゴミ, selector: {text: {}}}
      rule: *rule
      holidays:
        selector:
          select:
            translation_key: garbage_holidays
            options: [collect, skip, next_day, previous_day, next_workday, previous_workday, next_week, previous_week, rest_of_week]
      deadline: {selector: {time: {}}}
      night: {selector: {boolean: {}}}
      note: {selector: {text: {}}}
  remove_garbage:
    fields: {name: *name}
  list_garbage: {}
  get_garbage:
    fields: {start: *date, end: *date}
  announce_garbage:
    fields:
      day:
        required: true
        selector: {select: {options: [today, tomorrow], translation_key: garbage_day}}
      due: {selector: {time: {}}}
  garbage_done:
    fields:
      name: {selector: {text: {}}}
      date: {selector: {date: {}}}
      undo: {default: false, selector: {boolean: {}}}
  add_garbage_date:
    fields: {name: *name, date: *date}
  skip_garbage_date:
    fields: {name: *name, date: *date}
  move_garbage_date:
    fields: {name: *name, date: *date, to: *date}
  set_garbage_closure:
    fields:
      days: {example: 12/29〜1/3, selector: {text: {}}}
      effect:
        default: drop
        selector: {select: {options: [drop, shift, none], translation_key: garbage_closure_effect}}
  import_garbage:
    fields:
      url: {selector: {text: {type: url}}}
      calendar: {selector: {entity: {filter: {domain: calendar}}}}
      titles: {selector: {object: {}}}
      area: {selector: {text: {}}}
      overwrite: {default: false, selector: {boolean: {}}}
      add: {default: false, selector: {boolean: {}}}
  lookup_garbage_item:
    fields:
      item: {required: true, example: スプレー缶, selector: {text: {}}}
