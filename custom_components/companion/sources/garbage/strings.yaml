shared:
  garbage_errors: &garbage_errors
    garbage_not_running:
      en: Companion is not running. Try again once it has loaded.
      ja: Companion が動いていません。読み込みが終わってからやり直してください。
    garbage_too_many:
      en: That would be more than {limit} garbage categories. Check that this is a collection schedule.
      ja: ゴミの種類が{limit}を超えてしまいます。収集日の一覧かどうか確認してください。
  closure_errors: &closure_errors
    garbage_closure:
      en: “{text}” was not understood as days of every year. Write them like “Dec 29 - Jan 3”.
      ja: 「{text}」は毎年の期間として読み取れません。「12/29〜1/3」のように書いてください。
  import_errors: &import_errors
    import_one_source:
      en: "Give either an address or a calendar."
      ja: "アドレスかカレンダーの、どちらか一方を指定してください。"
    import_own_calendar:
      en: "That is Companion's own calendar. Choose another."
      ja: "Companion 自身のカレンダーは取り込めません。別のカレンダーを選んでください。"
    import_calendar_down:
      en: "The calendar {name} cannot be read now, so nothing was changed. Check its integration and try again."
      ja: "カレンダー {name} をいま読み取れないため、何も変えていません。その統合を確認して、やり直してください。"
    import_calendar_empty:
      en: "The calendar {name} has no events in the coming year, so nothing was changed. Choose another, or wait until it has loaded."
      ja: "カレンダー {name} にこの先1年の予定がないため、何も変えていません。別のカレンダーを選ぶか、読み込みを待ってください。"
    import_text_long:
      en: "The text is over {limit} characters or 400 lines. Paste only your own area's days."
      ja: "文章が長すぎます（上限は{limit}文字、400行）。お住まいの地区の収集日だけを貼り付けてください。"
    import_text_order:
      en: "Which garbage “{text}” belongs to cannot be told. Write a line for each, like “Recycling: every Monday”."
      ja: "「{text}」がどのゴミの収集日かわかりません。「燃えるゴミ：毎週月・木」のように1行ずつ書いてください。"
    import_photo_file:
      en: "Choose a JPEG, PNG, WebP or PDF file of at most {limit} MB."
      ja: "{limit} MB までの JPEG・PNG・WebP・PDF を選んでください。"
    import_photo_folder:
      en: "Home Assistant's media folder cannot be written to. Paste the leaflet's text instead."
      ja: "Home Assistant のメディアフォルダに書き込めません。案内の文章を貼り付けてください。"
    import_photo_model:
      en: "The AI Task gave no answer. Choose one that takes this kind of attachment, or paste the leaflet's text."
      ja: "AI タスクから返事がありません。この種類の添付ファイルに対応したものを選ぶか、案内の文章を貼り付けてください。"
    import_photo_nothing:
      en: "No days printed as text were found. Name your area, take a closer photo, or type the days in."
      ja: "文字で書かれた収集日が見つかりません。地区を入力するか、近くから撮り直すか、収集日を直接入力してください。"
    import_too_large:
      en: "The file is larger than {limit} MB. Save only your own area's rows, and import those."
      ja: "ファイルが {limit} MB を超えています。お住まいの地区の行だけを保存して取り込んでください。"
    import_table_size:
      en: "The table is larger than any town's: over {columns} columns or {cells} cells. Save only your own area's part as CSV, and import that."
      ja: "表が大きすぎます（上限は{columns}列、{cells}マス）。お住まいの地区の部分だけを CSV で保存して取り込んでください。"
    import_too_many_events:
      en: The calendar has more than {limit} single or repeating events. Export the garbage calendar alone.
      ja: カレンダーの予定（または繰り返しの予定）が{limit}件を超えています。ゴミのカレンダーだけを書き出してください。
    import_encoding:
      en: "The file is not text in UTF-8 or Shift-JIS. Save it again as “CSV UTF-8”."
      ja: "UTF-8 や Shift-JIS のテキストファイルではありません。「CSV UTF-8」で保存し直してください。"
    import_layout:
      en: "No collection days were found in the file. Choose an iCalendar file or a table with a header row and either rules or dates, or type the days in with “Add garbage day”."
      ja: "ファイルに収集日が見つかりません。iCalendar か、見出しの行と曜日・日付のある表を選ぶか、「ゴミの日を追加」で収集日を入力してください。"
    import_not_understood:
      en: "The table was not understood: “{text}” stands where a name should be. Give it one header row that names the kinds of garbage, or type the days in with “Add garbage day”."
      ja: "表の形を読み取れません（名前のはずの欄が「{text}」です）。ゴミの種類を並べた見出しを1行にするか、「ゴミの日を追加」で収集日を入力してください。"
    import_split_columns:
      en: "Weeks and weekdays are in separate columns that cannot be paired. Write them in one cell, like “2nd and 4th Friday”, or type the days in with “Add garbage day”."
      ja: "週と曜日が別の列にあり、組み合わせがわかりません。「第2・4金」のようにひとつの欄にまとめるか、「ゴミの日を追加」で収集日を入力してください。"
    import_several_tables:
      en: "There are several tables, and which one is yours cannot be told. Save yours alone as CSV, and import that."
      ja: "表が複数あり、どれがお住まいの地区のものかわかりません。その表だけを CSV で保存して取り込んでください。"
    import_towns_only:
      en: "This file only lists towns and their groups. Upload the file of collection dates, with this one as the file of town names."
      ja: "これは町名とグループの一覧です。収集日のファイルを選び、このファイルは「町名のファイル」に指定してください。"
    import_towns_file:
      en: "The file of town names does not match the schedule. Choose the one for the same ward, with the columns 町名 and グループ."
      ja: "町名のファイルが収集日の表と合いません。同じ区の、「町名」と「グループ」の列があるファイルを選んでください。"
    import_pdf:
      en: "A PDF cannot be read as a table. Paste its text, have an AI Task copy it, look for a CSV, Excel or iCalendar file, or type the days in with “Add garbage day”."
      ja: "PDF は表として読めません。文章を貼り付けるか、AI に書き写させるか、CSV・Excel・iCalendar のファイルを探すか、「ゴミの日を追加」で収集日を入力してください。"
    import_workbook:
      en: "The file could not be opened as an Excel workbook. Save it again as .xlsx or CSV, without a password."
      ja: "Excel のファイルとして開けません。パスワードなしの .xlsx か CSV で保存し直してください。"
    import_calendar:
      en: "The iCalendar file is damaged or cut short. Download or export it again."
      ja: "iCalendar のファイルが壊れているか、途中で切れています。もう一度ダウンロードしてください。"
    import_calendar_complex:
      en: "The calendar is nested too deeply, or has a repeat that is too complex. Export the garbage calendar alone, or type the days in with “Add garbage day”."
      ja: "カレンダーの入れ子や繰り返しが複雑すぎます。ゴミのカレンダーだけを書き出すか、「ゴミの日を追加」で収集日を入力してください。"
    import_web_page:
      en: "This web page has no table of collection days that can be read. Give the address of the CSV, Excel or iCalendar file itself, or type the days in with “Add garbage day”."
      ja: "このウェブページには、読み取れる収集日の表がありません。CSV・Excel・iCalendar のファイルそのもののアドレスを指定するか、「ゴミの日を追加」で収集日を入力してください。"
    import_page_changed:
      en: "The city's page has changed and can no longer be read. Download its file and upload it, or type the days in with “Add garbage day”."
      ja: "自治体のページが変わっていて、読み取れません。ファイルをダウンロードしてアップロードするか、「ゴミの日を追加」で収集日を入力してください。"
    import_empty:
      en: "The file is empty, or holds only headings. Download it again, or choose another."
      ja: "ファイルが空か、見出ししかありません。もう一度ダウンロードするか、別のファイルを選んでください。"
    import_nothing:
      en: "No collection days are given here. Choose another area or file, or type the days in with “Add garbage day”."
      ja: "収集日が書かれていません。別の地区やファイルを選ぶか、「ゴミの日を追加」で収集日を入力してください。"
    import_no_collections:
      en: "None of this calendar's events is taken for a collection. Give a garbage name to each title that is one, or choose another calendar."
      ja: "ゴミの収集として取り込む予定がありません。収集の予定にゴミの名前を付けるか、別のカレンダーを選んでください。"
    import_expired:
      en: "This schedule ended on {date}, so your present days were kept. Import a newer file from the town's site, or type the days in with “Add garbage day”."
      ja: "この日程は {date} で終わっているため、いまの収集日は変えていません。自治体のサイトから新しいファイルを取り込むか、「ゴミの日を追加」で収集日を入力してください。"
    import_unreadable:
      en: "None of the cells could be read ({text}). Look at the town's notice, and type the days in with “Add garbage day”."
      ja: "どの欄も読み取れませんでした（{text}）。自治体の案内を見て、「ゴミの日を追加」で収集日を入力してください。"
    import_date_order:
      en: In dates such as “{text}”, the month and the day cannot be told apart. Save them with the year first.
      ja: 「{text}」のような日付は、月と日の区別がつきません。「2027/1/6」のように年から書いた形で保存してください。
    import_codes:
      en: The table uses codes such as “{text}” and has no key to them. Replace the codes with names, or publish the key beside it with -codes.csv at the end of its name.
      ja: 表に「{text}」のような記号がありますが、対応表がありません。記号をゴミの名前に置き換えるか、名前の最後を -codes.csv にした対応表を同じ場所に置いてください。
    import_area_needed:
      en: "The file has several areas. Choose one: {areas}"
      ja: 地区が複数あります。ひとつ選んでください（{areas}）。
    import_area_unknown:
      en: "“{area}” is not the whole name of one area. Choose from: {areas}"
      ja: 「{area}」では地区がひとつに決まりません。次の名前から選んでください（{areas}）。
    import_town_unknown:
      en: “{text}” is not in the list. Import its file by address instead, or type the rules in.
      ja: 「{text}」は一覧にありません。自治体のファイルをアドレスで取り込むか、収集日を直接入力してください。

translations:
  exceptions:
    <<: [*garbage_errors, *closure_errors, *import_errors]
    garbage_name_unknown:
      en: "No garbage is called “{name}”. There are: {names}"
      ja: 「{name}」というゴミは登録されていません（登録済み：{names}）。
    garbage_name_ambiguous:
      en: "“{name}” matches several: {names}. Which one?"
      ja: 「{name}」に当たるものが複数あります（{names}）。どれですか？
    garbage_not_that_day:
      en: “{name}” is not collected on {date}.
      ja: "{date} は「{name}」の収集日ではありません。"
    garbage_nothing_to_put_out:
      en: There is no such collection today, tomorrow or on the day given.
      ja: 今日・明日（または指定した日）に、当てはまる収集がありません。
    garbage_span:
      en: From {start} to {end} is not a span of one day to twenty years.
      ja: "{start} から {end} までは指定できません。終わりは始まり以降で、20年以内にしてください。"
    garbage_no_items:
      en: I cannot tell, as no item list has been imported. Check the town's guide, or import its list of items.
      ja: 分別の一覧がまだないので、わかりません。自治体の案内で確認するか、品目一覧を取り込んでください。
    garbage_event_one_day:
      en: Add one day at a time here. For days that repeat, change the category's rule.
      ja: カレンダーでは1日ずつ追加してください。繰り返しは、ゴミの種類の収集日で設定します。
    garbage_event_renamed:
      en: Only the date and description can be changed here. Delete the event and add one for the other category.
      ja: ここで変えられるのは日付と説明だけです。別のゴミにするには、削除してから追加してください。
    garbage_event_unknown:
      en: That collection is not in the calendar.
      ja: その収集はカレンダーにありません。

  options:
    step:
      init:
        sections:
          garbage:
            name: {en: Garbage at New Year, ja: 年末年始のゴミ収集}
            data:
              garbage_closure: {en: Days without collection, ja: 毎年収集が休みの期間}
              garbage_closure_effect: {en: Collections on those days, ja: その期間の収集}
              garbage_closure_confirmed: {en: I have checked these days, ja: 自治体のお知らせで確認済み}
            data_description:
              garbage_closure:
                en: Such as “Dec 29 - Jan 3”. Dates that the town lists one by one are not affected.
                ja: 例：12/29〜1/3。日付で登録した収集日には影響しません。
              garbage_closure_confirmed:
                en: Until then, reminders for 29 to 31 December ask you to check the town's notice.
                ja: 確認するまでは、12月29〜31日のお知らせに、自治体のお知らせを見るよう一言添えます。
    error: *closure_errors

  config_subentries:
    garbage:
      $use: subentry_basics
      entry_type: {en: Garbage category, ja: ゴミの種類}
      initiate_flow:
        user: {en: Add garbage day, ja: ゴミの日を追加}
        reconfigure: {en: Change garbage day, ja: ゴミの日を変更}
      step:
        user: &category
          title: {en: Garbage day, ja: ゴミの日}
          description:
            en: Write the days as your town prints them. You will see the dates before saving. A name that is already in use gets the new rule.
            ja: 自治体の案内に書いてあるとおりに入力してください。保存する前に日付を確認できます。同じ名前があれば上書きします。
          data:
            name: {en: Kind of garbage, ja: ゴミの種類}
            rule: {en: Collection days, ja: 収集日}
            holidays: {en: On public holidays, ja: 祝日の収集}
            deadline: {en: Put out by, ja: 何時までに出すか}
            night: {en: Collected at night, ja: 夜間収集}
            note: {en: Note, ja: 出し方のメモ}
          data_description:
            night: {en: "It goes out on the night of its day, as in Fukuoka.", ja: 福岡市のように、収集日の夜に出す地域で選びます。}
            name: {en: Such as “Burnable”., ja: 例：燃えるゴミ}
            rule:
              en: Such as “Monday and Thursday”, “2nd and 4th Wednesday” or “every other Friday from 2027-01-08”.
              ja: 例：毎週月・木／第2・4水曜日／偶数月の第1金曜／2027年1月8日から隔週金曜
        reconfigure: *category
        preview:
          title: {en: Are these the days?, ja: この日付で合っていますか？}
          description:
            en: "**{name}**: {rule}\n\nThe next collections:\n\n{dates}"
            ja: "**{name}**：{rule}\n\n次の収集日\n\n{dates}"
          submit: {en: Save, ja: 保存}
      error:
        $use: [form_errors, rule_errors, garbage_errors]
    garbage_feed:
      $use: subentry_basics
      entry_type: {en: Town's garbage calendar, ja: 自治体のゴミカレンダー}
      initiate_flow:
        user: {en: Import garbage calendar, ja: ゴミカレンダーを取り込む}
        reconfigure: {en: Import again, ja: 取り込み直す}
      step:
        user:
          title: {en: Import a garbage calendar, ja: ゴミカレンダーを取り込む}
          description:
            en: A town from the list or a file at an address is refreshed every week. Your own changes are kept.
            ja: 一覧やアドレスから取り込むと、毎週自動で更新します。あとから自分で変えた収集日はそのまま残ります。
          data:
            origin: {en: Where from, ja: 取り込み方}
        town:
          title: {en: Municipality, ja: 市区町村}
          description:
            en: "{notes}\n\nBig cities are read from their own site. The others come from japan-gomi-data (tecolicom), CC BY 4.0, which is not the town's own publication. For an expired town, import its own file or type the days in."
            ja: "{notes}\n\n大きな市は自治体のサイトから読み込みます。そのほかの出典は japan-gomi-data（tecolicom）、CC BY 4.0 で、自治体の公式データではありません。期限切れの市区町村は、自治体のファイルを取り込むか、収集日を直接入力してください。"
          data:
            town: {en: Municipality, ja: 市区町村}
        route: &area
          title: {en: Area, ja: 地区}
          description: {en: Choose where you live., ja: お住まいの場所を選んでください。}
          data:
            area: {en: Area, ja: お住まいの地区}
          data_description:
            area: {en: Type part of its name to search., ja: 町名の一部を入力すると絞り込めます。}
        area:
          <<: *area
          description: {en: The file covers several areas., ja: このファイルには複数の地区があります。}
        address:
          title: {en: Address, ja: アドレスから取り込む}
          description:
            en: A 5374.jp site, an iCalendar file, or a town's table of collection days or of items (CSV, Excel or a web page).
            ja: 5374.jp のサイト、iCalendar、自治体の収集日や品目一覧の表（CSV・Excel・ウェブページ）を指定できます。
          data:
            url: {en: Address, ja: アドレス（URL）}
        upload:
          title: {en: Upload, ja: ファイルから取り込む}
          description:
            en: An iCalendar file, or a town's CSV or Excel file of collection days or of items.
            ja: iCalendar、自治体の収集日や品目一覧の CSV・Excel を選んでください。
          data:
            file: {en: File, ja: ファイル}
            towns: {en: File of town names (optional), ja: 町名のファイル（あれば）}
          data_description:
            towns:
              en: Only where the schedule numbers its areas, as Hiroshima's does.
              ja: 広島市のように、収集日の表の地区が番号になっているときだけ指定します。
        calendar:
          title: {en: Follow a calendar, ja: カレンダーから取り込む}
          description:
            en: Such as one of Waste Collection Schedule, or the family's Google calendar. It is read again every 15 minutes. You can leave other events out.
            ja: Waste Collection Schedule や家族の Google カレンダーなどを選びます。15分ごとに読み直します。ゴミ以外の予定は除けます。
          data:
            calendar: {en: Calendar, ja: カレンダー}
        titles:
          title: {en: Titles, ja: 予定の名前}
          description:
            en: Write the garbage that each title stands for. The same name merges titles, “Glass + Cans” splits one, and an empty field ignores it.
            ja: 予定ごとに、ゴミの名前を入力します。同じ名前にするとひとつにまとめ、「びん + 缶」と書くと分け、空欄にすると取り込みません。
        paste:
          title: {en: Paste the leaflet, ja: 案内の文章を貼り付ける}
          description:
            en: "Your own area's days, a line for each kind, like “Recycling: 2nd and 4th Wednesday”."
            ja: お住まいの地区の収集日を、「燃えるゴミ：毎週月・木」のように1行ずつ貼り付けてください。
          data:
            text: {en: Text, ja: 文章}
        photo:
          title: {en: Photograph the leaflet, ja: 案内の写真や PDF から取り込む}
          description:
            en: The file is sent to the AI Task that you choose, which only copies days printed as text. Its accuracy is unmeasured, so you will compare the result with the leaflet.
            ja: 選んだ AI タスクにファイルを送り、文字で書かれた収集日だけを書き写させます。正確さは測定していないので、取り込む前に元の案内と見比べてください。
          data:
            file: {en: Photo or PDF, ja: 写真・PDF}
            model: {en: AI Task, ja: AI タスク}
            area: {en: Your area (if it lists several), ja: お住まいの地区（複数載っているとき）}
        preview:
          title: {en: Import these?, ja: この内容で取り込みますか？}
          description: {en: "{summary}", ja: "{summary}"}
          data:
            retitle: {en: "Merge, split, rename or ignore titles first", ja: 先に予定の名前を整理する（まとめる・分ける・除く）}
            overwrite: {en: Overwrite my changes, ja: 自分の変更も上書きする}
            add: {en: Add to the present calendar, ja: いまのカレンダーに追加する}
          data_description:
            overwrite:
              en: Restores the categories that you edited or deleted. You will see the result first.
              ja: 変更・削除したゴミも元に戻します。結果は取り込む前に確認できます。
            add:
              en: Keeps following the earlier import too. You will see the result first.
              ja: 前に取り込んだものも使い続けます。結果は取り込む前に確認できます。
          submit: {en: Import, ja: 取り込む}
      error:
        $use: [form_errors, import_errors, garbage_errors]

  selector:
    garbage_origin:
      options:
        town: {en: Pick my town from a list, ja: 一覧から市区町村を選ぶ}
        address: {en: Enter an address, ja: アドレス（URL）を入力する}
        upload: {en: Upload a file, ja: ファイルをアップロードする}
        calendar: {en: Follow a Home Assistant calendar, ja: Home Assistant のカレンダーから取り込む}
        paste: {en: Paste the leaflet's text, ja: 案内の文章を貼り付ける}
        photo: {en: Photo or PDF of the leaflet (needs an AI Task), ja: 案内の写真・PDF（AI タスクが必要）}
    garbage_holidays:
      options:
        as_written: {en: Collected unless the rule says otherwise, ja: 収集日の記載どおり（なければ収集する）}
        collect: {en: Collected, ja: 収集する}
        skip: {en: Not collected, ja: 休み}
        next_day: {en: Moved to the next day, ja: 翌日に振替}
        previous_day: {en: Moved to the day before, ja: 前日に振替}
        next_workday: {en: Moved to the next working day, ja: 次の平日に振替}
        previous_workday: {en: Moved to the working day before, ja: 前の平日に振替}
        next_week: {en: Moved to the next week, ja: 翌週に振替}
        rest_of_week: {en: One day later for the rest of that week, ja: その週は祝日から1日ずつ遅れる}
        previous_week: {en: Moved to the week before, ja: 前の週に振替}
    garbage_closure_effect:
      options:
        drop: {en: Are dropped, ja: 休みになる}
        shift: {en: "Are dropped, and January's nth weekdays move a week later", ja: 休みになり、1月の「第〇曜日」は1週ずれる}
        none: {en: Take place as usual, ja: いつもどおり収集する}
    garbage_day:
      options:
        today: {en: Today, ja: 今日}
        tomorrow: {en: Tomorrow, ja: 明日}

  entity:
    button:
      garbage_done:
        name: {en: Garbage is out, ja: ゴミを出した}
    calendar:
      garbage:
        name: {en: Garbage, ja: ゴミの日}
    sensor:
      garbage_today: &day_sensor
        name: {en: Garbage today, ja: 今日のゴミ}
        state:
          none: {en: None, ja: なし}
        state_attributes:
          date: {name: {en: Date, ja: 日付}}
          categories: {name: {en: Categories, ja: 種類}}
          not_known: {name: {en: Not known for, ja: 収集日が不明な種類}}
          done: {name: {en: Put out, ja: 出した}}
      garbage_tomorrow:
        <<: *day_sensor
        name: {en: Garbage tomorrow, ja: 明日のゴミ}
      garbage_next:
        name: {en: Next collection, ja: 次の収集日}
        state_attributes:
          rule: {name: {en: Collection days, ja: 収集日}}
          colour: {name: {en: Colour, ja: 色}}
          note: {name: {en: Note, ja: 注意}}
      garbage_days_until:
        name: {en: Days until collection, ja: 収集日まで}
    switch:
      garbage_evening:
        name: {en: Garbage reminder the evening before, ja: ゴミのお知らせ（前の晩）}
      garbage_morning:
        name: {en: Garbage reminder in the morning, ja: ゴミのお知らせ（当日の朝）}
    time:
      garbage_evening_time:
        name: {en: Garbage evening time, ja: ゴミの時刻（前の晩）}
      garbage_morning_time:
        name: {en: Garbage morning time, ja: ゴミの時刻（当日の朝）}

  issues:
    garbage_no_reminder:
      title: {en: Nothing reminds of garbage days yet, ja: ゴミの日のお知らせがまだ設定されていません}
      description:
        en: "No automation that is switched on reminds of {names}. Open the [blueprints](/config/blueprint/dashboard), choose “Companion: ゴミの日のお知らせ / Garbage reminder” and save it as it is. One of your own counts once it has run."
        ja: "{names} をお知らせするオートメーションがないか、オフになっています。[ブループリント](/config/blueprint/dashboard)を開いて「Companion: ゴミの日のお知らせ」を選び、そのまま保存してください。自作のオートメーションは、一度動くとこの表示が消えます。"
    garbage_running_out:
      title: {en: Garbage dates end soon, ja: ゴミの収集日がもうすぐ切れます}
      description:
        en: "These are known only up to the date shown: {names}. An imported address is checked for new dates every day. Otherwise add the next dates, or import the new calendar."
        ja: "次のゴミの収集日は、かっこ内の日までしかわかりません：{names}。アドレスから取り込んだものは、新しい日程が出ていないか毎日確認します。それ以外は、続きの日付を入力するか、新しいカレンダーを取り込んでください。"
    garbage_run_out:
      title: {en: Garbage dates have run out, ja: ゴミの収集日が切れています}
      description:
        en: "No reminders are given for these, whose dates ended on the day shown: {names}. Enter their present days, or import a newer calendar."
        ja: "次のゴミは、かっこ内の日で収集日の情報が終わっているため、お知らせできません：{names}。いまの収集日を入力するか、新しいカレンダーを取り込んでください。"
    garbage_unread:
      title: {en: "Part of “{name}” could not be read", ja: "「{name}」に読み取れない欄があります"}
      description:
        en: "The rest was imported, but not these cells: {names}. Add each category that you need under the same name, with its days from the town's notice."
        ja: "次の欄は取り込めませんでした（ほかは取り込み済みです）：{names}。必要なゴミは、自治体の案内を見て同じ名前で追加してください。"
    garbage_feed_changed:
      title: {en: "“{name}” has changed", ja: "「{name}」のページが変わりました"}
      description:
        en: Its address no longer gives a calendar that can be read for your area. The last good copy is still in use. Compare it with the town's notice, and import it again or type the days in.
        ja: アドレスから、お住まいの地区のカレンダーを読み取れなくなりました。最後に読み取れた内容を使っています。自治体の案内と見比べて、取り込み直すか、収集日を直接入力してください。
    garbage_calendar_down:
      title: {en: "“{name}” cannot be read", ja: "「{name}」を読み取れません"}
      description:
        en: For over a day the calendar has been unavailable or without collections. The last good copy is still in use. Check its integration, or import another.
        ja: 1日以上、カレンダーを読み取れないか、収集の予定がありません。最後に読み取れた内容を使っています。その統合を確認するか、取り込み直してください。
    garbage_feed_stale:
      title: {en: "“{name}” can no longer be refreshed", ja: "「{name}」を更新できません"}
      description:
        en: Its address has given no usable calendar for 30 days. The last good copy is still in use. Import it again from its new address.
        ja: 30日以上、アドレスからカレンダーを取得できていません。最後に取得した内容を使っています。新しいアドレスから取り込み直してください。

icons:
  entity:
    button:
      garbage_done: {default: "mdi:delete-empty"}
    calendar:
      garbage: {default: "mdi:trash-can-outline"}
    sensor:
      garbage_today: {default: "mdi:trash-can"}
      garbage_tomorrow: {default: "mdi:trash-can-outline"}
      garbage_days_until: {default: "mdi:delete-clock"}
    switch:
      garbage_evening: {default: "mdi:weather-night"}
      garbage_morning: {default: "mdi:weather-sunset-up"}
