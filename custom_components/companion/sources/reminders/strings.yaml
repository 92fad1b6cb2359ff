shared:
  reminder_id_field:
    id:
      name: {en: Reminder, ja: リマインダー}
      description: {en: The reminder's short id., ja: リマインダーの短い ID。}
  reminder_recurrence_fields:
    cron:
      name: {en: Repeat (cron), ja: 繰り返し（cron）}
      description:
        en: "Five fields: minute, hour, day, month and weekday. “0 7 * * *” is 7:00 every day. Put ; between several."
        ja: 分・時・日・月・曜日の5項目。「0 7 * * *」は毎日7時です。複数あるときは ; で区切ります。
    every:
      name: {en: Every, ja: 間隔}
      description:
        en: 2 is every other week, counted from the first run.
        ja: 2なら、最初の回から数えて隔週です。
    unit:
      name: {en: Unit of the interval, ja: 間隔の単位}
      description: {en: The default is weeks., ja: 省略すると週です。}
    start:
      name: {en: First day, ja: 開始日}
      description: {en: It repeats from this date., ja: この日から繰り返します。}
    until:
      name: {en: Last day, ja: 終了日}
      description: {en: It repeats up to and including this date., ja: この日まで繰り返します。}
    days:
      name: {en: Days, ja: 対象の日}
      description:
        en: A repeating reminder fires only on these days.
        ja: 繰り返しのリマインダーを、この日だけに絞ります。
    time_zone:
      name: {en: Time zone, ja: タイムゾーン}
      description:
        en: An IANA name such as Asia/Tokyo. The default is the home's.
        ja: Asia/Tokyo のような IANA の名前。省略すると家のタイムゾーンです。
    country:
      name: {en: Country, ja: 国}
      description:
        en: Whose holidays decide working days and rest days. The default is the home's.
        ja: どの国の祝日で平日と休日を決めるか。省略すると家のある国です。
  reminder_fields:
    $use: reminder_recurrence_fields
    message:
      name: {en: Message, ja: メッセージ}
      description:
        en: What to say, or what to ask the conversation agent.
        ja: 伝える内容。会話エージェントを選んだ場合は、頼む内容。
    at:
      name: {en: Time, ja: 日時}
      description: {en: Fires once at this time., ja: この日時に1回お知らせします。}
    delay:
      name: {en: Delay, ja: 今からの時間}
      description:
        en: Fires once after this long. Zero is now.
        ja: この時間がたったら1回お知らせします。0なら今すぐです。
    recipients:
      $use: recipients_field
    title:
      name: {en: Title, ja: タイトル}
      description: {en: Its name in lists and the calendar., ja: 一覧やカレンダーに表示する名前。}
    level:
      name: {en: Level, ja: 重要度}
      description: {en: How much it matters., ja: お知らせの重要度。}
    temporary:
      name: {en: Temporary, ja: 一時的}
      description:
        en: Replaces the previous temporary reminder for the same recipients.
        ja: 同じ届け先の、前の一時的なリマインダーを置き換えます。
    grace:
      name: {en: Grace time, ja: 猶予時間}
      description:
        en: How late it may still fire after Home Assistant was down. The default is 2 hours.
        ja: Home Assistant が止まっていたとき、どれだけ遅れてもお知らせするか。省略すると2時間です。
    confirm:
      $use: confirm_field
    tell:
      $use: tell_field
    if_missed:
      name: {en: If missed, ja: 時刻を逃したとき}
      description:
        en: What to do with a missed run that is within the grace time.
        ja: 逃した回がまだ猶予時間内のときにどうするか。
    agent:
      name: {en: Conversation agent, ja: 会話エージェント}
      description:
        en: Hands the message to this agent and posts its answer. For administrators only.
        ja: メッセージをこのエージェントに渡して、その返事を届けます。管理者専用です。
    owner:
      name: {en: Owner, ja: 失敗の連絡先}
      description:
        en: The recipient who is told of failures. The default is Home Assistant's notifications.
        ja: 失敗を知らせる届け先。省略すると Home Assistant の通知です。
  reminder_advanced:
    advanced:
      name: {en: More options, ja: 詳しい設定}

translations:
  options:
    step:
      init:
        sections:
          hours:
            name: {en: Times of day for reminders, ja: リマインダーの時間帯}
            description:
              en: What “tomorrow morning” and the like mean when no time is said.
              ja: 「明日の朝」のように、時刻を言わなかったときの時刻です。
            data:
              morning_time: {en: Morning, ja: 朝}
              noon_time: {en: Lunchtime, ja: 昼}
              evening_time: {en: Late afternoon, ja: 夕方}
              night_time: {en: Evening, ja: 夜}
              bedtime: {en: Bedtime, ja: 寝る前}
            data_description:
              bedtime:
                en: While it is empty, Companion asks for the time.
                ja: 空のままなら、そのつど時刻をたずねます。
  entity:
    sensor:
      next_reminder:
        name: {en: Next reminder, ja: 次のリマインダー}
        state_attributes: &attributes
          id:
            name: {en: ID, ja: ID}
          message:
            name: {en: Message, ja: メッセージ}
          title:
            name: {en: Title, ja: タイトル}
    calendar:
      reminders:
        name: {en: Reminders, ja: リマインダー}
    todo:
      reminders:
        name: {en: Reminders, ja: リマインダー}
    event:
      reminder:
        name: {en: Reminder, ja: リマインダー}
        state_attributes:
          <<: *attributes
          event_type:
            state:
              fired: {en: Fired, ja: お知らせ済み}
  selector:
    reminder_days:
      options:
        every_day: {en: Every day, ja: 毎日}
        weekdays: {en: Monday to Friday, ja: 月曜から金曜}
        weekends: {en: Saturday and Sunday, ja: 土曜と日曜}
        working_days: {en: Working days, ja: 平日（祝日を除く）}
        rest_days: {en: Weekends and holidays, ja: 休日（祝日を含む）}
    reminder_unit:
      options:
        days: {en: Days, ja: 日}
        weeks: {en: Weeks, ja: 週}
        months: {en: Months, ja: 月}
    reminder_if_missed:
      options:
        fire_once: {en: Fire once, ja: 1回だけお知らせする}
        skip: {en: Skip, ja: お知らせしない}
    reminder_status:
      options:
        active: {en: Active, ja: 予定あり}
        paused: {en: Paused, ja: 一時停止中}
        done: {en: Done, ja: 完了}
        missed: {en: Missed, ja: お知らせできず}
    reminder_sort:
      options:
        all: {en: All, ja: すべて}
        temporary: {en: Temporary ones, ja: 一時的なものだけ}
        lasting: {en: Lasting ones, ja: 一時的でないものだけ}
  exceptions:
    cron_fields:
      en: "A cron expression has five fields (minute, hour, day, month, weekday), but “{cron}” has {count}."
      ja: cron 式は分・時・日・月・曜日の5項目ですが、「{cron}」は{count}項目です。
    cron_minute:
      en: The cron expression's minute, “{value}”, is not valid. Minutes go from 0 to 59, and a range goes upwards.
      ja: cron 式の分「{value}」が正しくありません。分は0から59で、範囲は小さい方から書きます。
    cron_hour:
      en: The cron expression's hour, “{value}”, is not valid. Hours go from 0 to 23, and a range over midnight is written like 22-23,0-2.
      ja: cron 式の時「{value}」が正しくありません。時は0から23で、0時をまたぐ範囲は 22-23,0-2 のように書きます。
    cron_day_of_month:
      en: The cron expression's day, “{value}”, is not valid. Use a day that the month has, or L for its last.
      ja: cron 式の日「{value}」が正しくありません。その月にある日か、末日を表す L にしてください。
    cron_month:
      en: The cron expression's month, “{value}”, is not valid. Months go from 1 to 12, or JAN to DEC, and a range over the new year is written like 11-12,1-3.
      ja: cron 式の月「{value}」が正しくありません。月は1から12、または JAN から DEC で、年をまたぐ範囲は 11-12,1-3 のように書きます。
    cron_day_of_week:
      en: The cron expression's weekday, “{value}”, is not valid. Weekdays go from 0 (Sunday) to 7, or SUN to SAT, and a range over the weekend is written like 5-7,1.
      ja: cron 式の曜日「{value}」が正しくありません。曜日は0（日曜）から7、または SUN から SAT で、週をまたぐ範囲は 5-7,1 のように書きます。
    cron_never:
      en: “{cron}” never falls on the chosen days.
      ja: 「{cron}」に当てはまる日が、対象の日の中にありません。
    cron_too_many:
      en: One reminder takes at most {limit} cron expressions.
      ja: 1つのリマインダーに書ける cron 式は{limit}個までです。
    reminder_bad_day:
      en: “{date}” is not a date. Write it like 2027-01-20.
      ja: 「{date}」を日付として読めません。「2027-01-20」のように書いてください。
    reminder_ends_first:
      en: It would end before it begins. Check the last day.
      ja: 始まる前に終わってしまいます。終わりの日を確かめてください。
    reminder_span_needs_cron:
      en: “every”, “start” and “until” are for a repeating reminder, so give “cron” as well.
      ja: 間隔（every）、開始日（start）、終了日（until）は、繰り返し（cron）と一緒に指定してください。
    reminder_pause_needs_end:
      en: A pause that starts on a date needs a last day too.
      ja: 休みの開始日を指定するときは、終了日も指定してください。
    reminder_not_repeating:
      en: “{name}” does not repeat. Move it or cancel it instead.
      ja: 「{name}」は1回だけのリマインダーです。時刻を変えるか、取り消してください。
    reminder_is_paused:
      en: “{name}” is paused already.
      ja: 「{name}」は一時停止中です。
    reminder_too_many_breaks:
      en: It already has {limit} breaks ahead, which is the limit.
      ja: 休みの予定が上限の{limit}件に達しています。
    unknown_time_zone:
      en: “{name}” is not a time zone. Use an IANA name such as Asia/Tokyo.
      ja: 「{name}」というタイムゾーンはありません。Asia/Tokyo のような IANA の名前にしてください。
    country_needed:
      en: Working days and rest days need a country. Give one, or set the home's in Home Assistant.
      ja: 平日と休日を決めるには国が必要です。国を指定するか、Home Assistant で家のある国を設定してください。
    unknown_country:
      en: No holidays are known for “{country}”. Use a country code such as JP.
      ja: 「{country}」の祝日はわかりません。JP のような国コードにしてください。
    unknown_reminder:
      en: No reminder has the id “{id}”.
      ja: ID が「{id}」のリマインダーはありません。
    too_many_reminders:
      en: There are already {limit} reminders, which is the limit. Delete some first.
      ja: リマインダーが上限の{limit}件に達しています。不要なものを削除してください。
    reminder_one_time:
      en: Give exactly one of “at”, “delay” and “cron”.
      ja: 日時（at）、今からの時間（delay）、繰り返し（cron）のどれか1つだけを指定してください。
    reminder_bad_time:
      en: “{time}” is not a date and time. Write it like 2027-01-20 10:00, or like 10:00 for the next one.
      ja: 「{time}」を日時として読めません。「2027-01-20 10:00」か、時刻だけなら「10:00」のように書いてください。
    reminder_ambiguous_date:
      en: In “{date}”, either number could be the month. Write the year first, like 2027-01-20, or the month by name.
      ja: 「{date}」は、どちらの数が月なのか決められません。「1月20日」か「2027/1/20」のように書いてください。
    reminder_ambiguous_hour:
      en: That twelve o'clock could be noon or midnight. Write 12:00 or 0:00.
      ja: 「午前12時」は昼とも夜中とも読めます。「12:00」か「0:00」と書いてください。
    reminder_wrong_weekday:
      en: "{date} does not fall on the weekday given. Check the date."
      ja: "{date} は、指定された曜日ではありません。日付を確かめてください。"
    reminder_calendar_repeats:
      en: The calendar can add, change and delete one-time reminders only. For one that repeats, use Companion's panel, or say it.
      ja: カレンダーで追加、変更、削除できるのは1回限りのリマインダーだけです。くり返しは、Companion のパネルか声で設定してください。
    reminder_past:
      en: That time has already passed. It is now {now}.
      ja: その時刻はもう過ぎています。今は {now} です。
    reminder_too_far:
      en: That time is more than ten years away.
      ja: 10年より先の時刻は指定できません。
    reminder_days_need_cron:
      en: “days” and “country” are for a repeating reminder, so give “cron” as well.
      ja: 対象の日（days）と国（country）は、繰り返し（cron）と一緒に指定してください。
    reminder_temporary_job:
      en: A reminder that repeats or calls an agent cannot be temporary.
      ja: 繰り返しのリマインダーと、会話エージェントを使うリマインダーは、一時的にできません。
    reminder_finished:
      en: “{name}” is already over.
      ja: 「{name}」はもう終わっています。
    reminder_needs_time:
      en: “{name}” has no time still to come. Give it a new time.
      ja: 「{name}」にはこれからの時刻がありません。新しい時刻を指定してください。
    reminder_none_fired:
      en: No reminder has fired yet.
      ja: お知らせ済みのリマインダーはまだありません。
    reminder_running:
      en: “{name}” is still waiting for its agent's answer.
      ja: 「{name}」は、まだ会話エージェントの返事を待っています。
    reminder_needs_administrator:
      en: Only an administrator can make, change or run a reminder that calls an agent.
      ja: 会話エージェントを使うリマインダーを作成、変更、実行できるのは管理者だけです。
    reminder_unknown_agent:
      en: There is no conversation agent “{agent}”.
      ja: 「{agent}」という会話エージェントはありません。
    reminder_failed:
      en: It could not run. {cause}
      ja: 実行できませんでした。{cause}
  issues:
    holidays_unknown:
      title:
        en: The working days of {year} in {country} are not known
        ja: "{country} の{year}年の休日がわかりません"
      description:
        en: >-
          The installed holiday data does not cover {year} for {country}. For that year,
          reminders take Monday to Friday as working days and the weekend as rest days, so
          they do not follow holidays or make-up working days. Newer data comes with updates
          of Home Assistant's Workday and Holiday integrations, and this repair then clears
          itself.
        ja: インストールされている祝日データに、{country} の{year}年の分がありません。その年は月曜から金曜を平日、土曜と日曜を休日として扱うので、リマインダーに祝日や振替出勤日は反映されません。新しいデータは Home Assistant の Workday や Holiday 統合の更新とともに入り、この表示は自動で消えます。
  services:
    set_reminder:
      name: {en: Set reminder, ja: リマインダーを設定}
      description:
        en: Sets a reminder that survives a restart. Give a time, a delay or a repeat.
        ja: 再起動しても消えないリマインダーを設定します。日時、今からの時間、繰り返しのどれか1つを指定します。
      fields: {$use: reminder_fields}
      sections: {$use: reminder_advanced}
    update_reminder:
      name: {en: Update reminder, ja: リマインダーを変更}
      description:
        en: Changes the fields that are given, and keeps the rest.
        ja: 指定した項目だけを変更します。
      fields: {$use: [reminder_id_field, reminder_fields]}
      sections: {$use: reminder_advanced}
    pause_reminder:
      name: {en: Pause reminder, ja: リマインダーを一時停止}
      description: {en: Holds a reminder until it is resumed., ja: 再開するまでお知らせを止めます。}
      fields:
        $use: reminder_id_field
        start:
          name: {en: First day off, ja: 休みの開始日}
          description: {en: The default is now., ja: 省略すると今からです。}
        until:
          name: {en: Last day off, ja: 休みの終了日}
          description:
            en: A repeating reminder goes on by itself after this date.
            ja: 繰り返しのリマインダーは、この日を過ぎると自動で再開します。
    skip_reminder:
      name: {en: Skip reminder once, ja: リマインダーを1回休む}
      description: {en: Leaves out a repeating reminder's next run., ja: 繰り返しのリマインダーを、次の1回だけ休みます。}
      fields: {$use: reminder_id_field}
    complete_reminder:
      name: {en: Complete reminder, ja: リマインダーを完了}
      description: {en: Marks a reminder as done so that it says no more., ja: リマインダーを完了にして、以後はお知らせしません。}
      fields:
        $use: reminder_id_field
        undo:
          name: {en: Undo, ja: 取り消す}
          description: {en: Takes back that it is done., ja: 完了を取り消します。}
    resume_reminder:
      name: {en: Resume reminder, ja: リマインダーを再開}
      description: {en: Lets a paused reminder fire again., ja: 一時停止したリマインダーを再開します。}
      fields: {$use: reminder_id_field}
    snooze_reminder:
      name: {en: Snooze reminder, ja: リマインダーをスヌーズ}
      description:
        en: Has a reminder come back later. With no id, it is the one that fired last.
        ja: あとでもう一度お知らせします。ID を省略すると、最後にお知らせしたものが対象です。
      fields:
        $use: reminder_id_field
        delay:
          name: {en: Delay, ja: 時間}
          description: {en: The default is 10 minutes., ja: 省略すると10分です。}
        recipient:
          name: {en: Recipient, ja: 届け先}
          description:
            en: With no id, takes the last reminder that this recipient got.
            ja: ID を省略したとき、この届け先に最後に届いたものを対象にします。
    run_reminder:
      name: {en: Run reminder now, ja: リマインダーを今すぐ実行}
      description:
        en: Fires a reminder now. A repeating one keeps its schedule.
        ja: 今すぐお知らせします。繰り返しの予定は変わりません。
      fields: {$use: reminder_id_field}
    delete_reminder:
      name: {en: Delete reminder, ja: リマインダーを削除}
      description: {en: Deletes a reminder., ja: リマインダーを削除します。}
      fields: {$use: reminder_id_field}
    clear_reminders:
      name: {en: Clear reminders, ja: リマインダーをまとめて削除}
      description:
        en: Deletes the one-time reminders that are waiting. Repeating ones stay.
        ja: まだお知らせしていない1回限りのリマインダーを削除します。繰り返しのものは残ります。
      fields:
        which:
          name: {en: Which, ja: 対象}
          description: {en: Which of them to delete., ja: どれを削除するか。}
        recipient:
          name: {en: Recipient, ja: 届け先}
          description: {en: Only those for this recipient alone., ja: この届け先専用のものだけ。}
    get_reminder:
      name: {en: Get reminder, ja: リマインダーを取得}
      description:
        en: Returns a reminder, with what came of its last run.
        ja: リマインダーの内容と、前回の結果を返します。
      fields: {$use: reminder_id_field}
    list_reminders:
      name: {en: List reminders, ja: リマインダーの一覧}
      description: {en: "Lists reminders, soonest first.", ja: リマインダーを、予定の近い順に返します。}
      fields:
        status:
          name: {en: Status, ja: 状態}
          description: {en: Only reminders with this status., ja: この状態のものだけ。}
        recipient:
          name: {en: Recipient, ja: 届け先}
          description: {en: Only those that reach this recipient., ja: この届け先に届くものだけ。}
        limit:
          name: {en: Limit, ja: 件数}
          description: {en: At most this many. The default is all., ja: 返す件数の上限。省略するとすべてです。}
    get_reminder_summary:
      name: {en: Get reminder summary, ja: リマインダーの概要を取得}
      description:
        en: Returns the count of each status, and the upcoming and recent reminders.
        ja: 状態ごとの件数と、これからの予定、最近の実行を返します。
      fields:
        limit:
          name: {en: Limit, ja: 件数}
          description: {en: How many upcoming and recent ones., ja: 予定と最近の実行を返す件数。}
    preview_cron:
      name: {en: Preview repeat, ja: 繰り返しを確認}
      description:
        en: Checks a cron expression and a time zone, and returns the next times.
        ja: cron 式とタイムゾーンを確認して、次の日時を返します。
      fields:
        $use: reminder_recurrence_fields
        count:
          name: {en: Count, ja: 件数}
          description: {en: How many times to return., ja: 返す日時の数。}
    hand_over:
      name: {en: Hand over to an agent, ja: 会話エージェントに頼む}
      description:
        en: Hands text to a conversation agent now and posts its answer.
        ja: 会話エージェントに今すぐ頼んで、その返事を届けます。
      fields:
        message:
          name: {en: Message, ja: メッセージ}
          description: {en: What to ask., ja: 頼む内容。}
        agent:
          name: {en: Conversation agent, ja: 会話エージェント}
          description:
            en: The default is Home Assistant's own.
            ja: 省略すると Home Assistant 標準のエージェントです。
        recipients:
          $use: recipients_field
        context_only:
          name: {en: Context only, ja: 会話の背景に加えるだけ}
          description:
            en: Asks and posts nothing, and only adds the text to the recipients' conversation.
            ja: 頼むことも届けることもせず、届け先との会話の背景として覚えておきます。

icons:
  entity:
    sensor:
      next_reminder: {default: "mdi:bell-ring-outline"}
    calendar:
      reminders: {default: "mdi:calendar-clock"}
    todo:
      reminders: {default: "mdi:bell-check-outline"}
    event:
      reminder: {default: "mdi:bell-ring"}
  services:
    set_reminder: {service: "mdi:bell-plus"}
    update_reminder: {service: "mdi:bell-cog"}
    pause_reminder: {service: "mdi:pause"}
    skip_reminder: {service: "mdi:skip-next"}
    complete_reminder: {service: "mdi:check"}
    resume_reminder: {service: "mdi:play"}
    snooze_reminder: {service: "mdi:bell-sleep"}
    run_reminder: {service: "mdi:bell-ring"}
    delete_reminder: {service: "mdi:bell-remove"}
    clear_reminders: {service: "mdi:notification-clear-all"}
    get_reminder: {service: "mdi:bell"}
    list_reminders: {service: "mdi:format-list-bulleted"}
    get_reminder_summary: {service: "mdi:clipboard-text-clock"}
    preview_cron: {service: "mdi:calendar-search"}
    hand_over: {service: "mdi:robot"}

services:
  set_reminder:
    fields:
      message:
        required: true
        example: 薬を飲む
        selector: {text: {multiline: true}}
      at: &at
        selector: {datetime: {}}
      delay: &duration
        selector: {duration: {}}
      cron: &cron
        example: "0 7 * * *"
        selector: {text: {}}
      days: &days
        selector:
          select:
            options: [every_day, weekdays, weekends, working_days, rest_days]
            translation_key: reminder_days
      until: &date
        selector: {date: {}}
      recipients: &recipients
        selector: {text: {multiple: true}}
      confirm: *duration
      tell: *recipients
      advanced: &advanced
        collapsed: true
        fields:
          title: &text
            selector: {text: {}}
          start: *date
          every: &every
            selector: {number: {min: 1, max: 366, mode: box}}
          unit: &unit
            selector:
              select: {options: [days, weeks, months], translation_key: reminder_unit}
          level:
            selector:
              select: {options: [info, alert, urgent], translation_key: level}
          temporary:
            selector: {boolean: {}}
          time_zone: &time_zone
            example: Asia/Tokyo
            selector: {text: {}}
          country: &country
            selector: {country: {}}
          grace: *duration
          if_missed:
            selector:
              select: {options: [fire_once, skip], translation_key: reminder_if_missed}
          agent: &agent
            selector: {conversation_agent: {}}
          owner: *text
  update_reminder:
    fields:
      id: &id
        required: true
        example: k7m2xq
        selector: {text: {}}
      message:
        selector: {text: {multiline: true}}
      at: *at
      delay: *duration
      cron: *cron
      days: *days
      until: *date
      recipients: *recipients
      confirm: *duration
      tell: *recipients
      advanced: *advanced
  pause_reminder:
    fields:
      id: *id
      start: *date
      until: *date
  skip_reminder: &by_id
    fields:
      id: *id
  resume_reminder: *by_id
  complete_reminder:
    fields:
      id: *id
      undo:
        selector:
          boolean:
  snooze_reminder:
    fields:
      id: *text
      delay: *duration
      recipient: *text
  run_reminder: *by_id
  delete_reminder: *by_id
  clear_reminders:
    fields:
      which:
        default: all
        selector:
          select: {options: [all, temporary, lasting], translation_key: reminder_sort}
      recipient: *text
  get_reminder: *by_id
  list_reminders:
    fields:
      status:
        selector:
          select: {options: [active, paused, done, missed], translation_key: reminder_status}
      recipient: *text
      limit:
        selector: {number: {min: 1, max: 200000, mode: box}}
  get_reminder_summary:
    fields:
      limit: &few
        default: 5
        selector: {number: {min: 1, max: 100, mode: box}}
  preview_cron:
    fields:
      cron:
        <<: *cron
        required: true
      days: *days
      every: *every
      unit: *unit
      start: *date
      until: *date
      time_zone: *time_zone
      country: *country
      count: *few
  hand_over:
    fields:
      message:
        required: true
        example: 今日の出来事をまとめて
        selector: {text: {multiline: true}}
      agent: *agent
      recipients: *recipients
      context_only:
        default: false
        selector: {boolean: {}}
