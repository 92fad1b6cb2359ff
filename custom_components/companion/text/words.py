"""The words for times, in the notation of the grammar's word lists."""

# ruff: noqa: E501

WORDS = {
    "ja": """\
AT: の(この|同じ|今の)(時間|時刻)[に], の(今|いま)(ごろ|頃)[に], [ごろ|頃|ころ|くらい|ぐらい|あたり|前後|ちょうど|ぴったり|きっかり|ジャスト](に|には|になったら|なったら|んなったら|になれば|が来たら|になりましたら|なりましたら|がきたら|を過ぎたら|で), のうちに, ごろ, 頃, くらい, ぐらい, ちょうど, ぴったり, きっかり, ジャスト, (過|す)ぎ[に|ごろ|頃], あたり, ほど, 程度, ばかり
FROM: から
OF: の
AND: と
NEXT: (一番|いちばん|最も)(近|ちか)い, 最短, 次, つぎ, 次回, 今度, こんど, 直近
NOW: 今, いま, 現在, 今すぐ, いますぐ, すぐ, 今から, いまから
DAY=0: 今日[中], きょう, 本日
DAY=1: 明日, あした, あす, 翌日, みょうにち
DAY=2: 明後日, あさって, みょうごにち, 明日の次の日
DAY=2 OF: 朝っての
DAY=3: 明々後日, 明明後日, しあさって
DAY=7: 来週の今日
DAY=-1: 昨日, きのう
DAY=0 PART=night: 今夜, こんや, 今晩, こんばん
DAY=0 PART=morning: 今朝, けさ
DAY=1 PART=morning: 明朝
DAY=1 PART=night: 明晩
PART=morning: 朝(イチ|一|一番|いちばん), あさいち, 朝, 朝方, あさ, 早朝, 明け方, 午前中
PART=morning PART=pm: 朝夕
PART=am: 午前, ごぜん, [お]昼前
PART=noon: [お](昼|ひる)[休み|どき|時], 昼間, 日中
PART=pm: 午後, ごご, [お]昼(過|す)ぎ, 夕方, ゆうがた, 夕刻
PART=night: (寝|ね)る(前|まえ), 就寝前, 寝る(時|とき), 夜, よる, 晩, 深夜, 夜中, よなか, 真夜中
NOON: 正午, しょうご
WEEKDAY=0: (月|げつ)(曜|よう)[日|び]
WEEKDAY=1: (火|か)(曜|よう)[日|び]
WEEKDAY=2: (水|すい)(曜|よう)[日|び]
WEEKDAY=3: (木|もく)(曜|よう)[日|び]
WEEKDAY=4: (金|きん)(曜|よう)[日|び]
WEEKDAY=5: (土|ど)(曜|よう)[日|び]
WEEKDAY=6: (日|にち)(曜|よう)[日|び]
WEEKDAY=0 WEEKDAY=2 WEEKDAY=4: 月水金[曜|曜日]
WEEKDAY=1 WEEKDAY=3 WEEKDAY=5: 火木土[曜|曜日]
WEEKDAY=0 WEEKDAY=3: 月[と]木[曜|曜日]
WEEKDAY=1 WEEKDAY=3: 火[と]木[曜|曜日]
WEEKDAY=1 WEEKDAY=4: 火[と]金[曜|曜日]
WEEKDAY=2 WEEKDAY=5: 水[と]土[曜|曜日]
WEEK=0: 今週[中], こんしゅう
WEEK=1: 来週[中], らいしゅう, 週明け
WEEK=2: 再来週, さらいしゅう
WEEK=0 DAYS=weekends: 今週末
WEEK=1 DAYS=weekends: 来週末
MONTH=0: 今月[中], こんげつ
MONTH=1: 来月, らいげつ
EVERY=day: 毎日, まいにち
EVERY=day PART=morning: 毎朝, まいあさ
EVERY=day PART=night: 毎晩, まいばん, 毎夜
EVERY=day PART=pm: 毎夕
EVERY=day PART=noon: 毎昼
EVERY=week: 毎週, まいしゅう
EVERY=month: 毎月, まいつき
EVERY=month MONTH_END: 毎月末[日], 毎月の最終日
MONTH=0 MONTH_END: 今月末[日], 今月[の](最後の日|最終日)
MONTH=1 MONTH_END: 来月末[日], 来月[の](最後の日|最終日)
MONTH=0 MONTH_END UNTIL: 来月に(なる|入る)まで
WEEK=0 WEEKDAY=6 UNTIL: 来週に(なる|入る)まで
MONTH=2: 再来月
EVERY=year: 毎年, まいとし
EVERY=hour: 毎時[間]
EVERY=: ごと, 毎
EVERY=gap: おき, 置き
MONTH_END: 月末, げつまつ, 末日, 月の(終わり|最後|最後の日|最終日)
DAYS=working_days: 平日, へいじつ, (仕事|学校|保育園|幼稚園|会社|授業)(の|ある|がある|のある|に行く|行く)日, 祝日(以外の|を除く)平日, 営業日, 出勤日, 登校日, 登園日
DAYS=weekdays: 月曜[日]から金曜[日][まで], 月から金[まで]
DAYS=weekends: 週末, しゅうまつ, 土日, どにち
DAYS=rest_days: 休日, 休みの日, 土日祝[日]
LATER: 後, あと, 今から, いまから
LATER AT: 後に, ごに, (た|経)(ったら|ちましたら), したら, しましたら, 経過したら, 過ぎたら
UNTIL: まで, いっぱい
ODD=before: 前, まえ, になる前
ODD=last: 最終
ODD=except: 以外, を除いて, は除いて, 抜きで, を除く
ODD=other EVERY=week: 隔週
ODD=other EVERY=day: 隔日
ODD=other EVERY=month: 隔月
ODD=next_year: 来年
ODD: までに, 以降, 以内, 祝日, 半日, 数分, 数時間""",
    "en": """\
THE: the
AT: at, around, at (about|around), sharp
ON: on
OF: of
AND: and, or
NEXT: next, upcoming, coming, coming up, pending, this coming
NOW: now, right now, currently, current, at the moment, immediately
FROM: from
DAY=0: today, todays
DAY=1: tomorrow, tomorrows, tmrw, tommorow, tomorow
DAY=2: [the] day after tomorrow
DAY=-1: yesterday
DAY=0 PART=night: tonight, tonights, this evening, tonite
DAY=0 PART=morning: this morning
DAY=0 PART=pm: this afternoon
PART=morning: [in the] morning, first thing [in the morning]
PART=pm: [in the] afternoon
PART=night: [in the] (evening|night), bedtime, before bed, before (i|we) go to bed
PART=noon: lunchtime, lunch time
NOON: noon, midday, 12 noon
MIDNIGHT: midnight
WEEKDAY=0: monday, mon
WEEKDAY=1: tuesday, tue, tues
WEEKDAY=2: wednesday, wed
WEEKDAY=3: thursday, thu, thurs
WEEKDAY=4: friday, fri
WEEKDAY=5: saturday
WEEKDAY=6: sunday
EVERY=week WEEKDAY=0: mondays
EVERY=week WEEKDAY=1: tuesdays
EVERY=week WEEKDAY=2: wednesdays
EVERY=week WEEKDAY=3: thursdays
EVERY=week WEEKDAY=4: fridays
EVERY=week WEEKDAY=5: saturdays
EVERY=week WEEKDAY=6: sundays
THIS: this
WEEK=0: this (week|weeks), the week
WEEK=1: next (week|weeks)
WEEK=0 DAYS=weekends: (this|the) weekend
MONTH=0: this month
MONTH=1: next month
EVERY=day: (every|each) [single] day, everyday, daily
EVERY=day PART=morning: (every|each) morning, mornings
EVERY=day PART=pm: (every|each) afternoon
EVERY=day PART=night: (every|each) (evening|night), nightly, evenings, nights
EVERY=week: (every|each) week, weekly
EVERY=month: (every|each) month, monthly, of the month
EVERY=year: (every|each) year, yearly, annually
EVERY=hour: (every|each) hour, hourly
EVERY=: every, each
MONTH_END: last day, end
DAYS=weekdays: weekday, weekdays, week days, monday (to|through|thru) friday
DAYS=weekdays PART=night: weeknight, weeknights
DAYS=working_days PART=morning: school (morning|mornings)
DAYS=weekdays PART=morning: weekday mornings
DAYS=working_days: (work|working|business|school) (day|days), workday, workdays
DAYS=weekends: weekend, weekends
DAYS=rest_days: days off, day off
LATER: in, after, later, from now, another
LATER UNIT=1800: [in] half an hour, [in] a half hour
LATER UNIT=900: [in] [a] quarter of an hour
UNIT=3600: the next hour, another hour
UNTIL: until, till, til
ODD=before: before, beforehand, earlier, in advance, ahead of
ODD=starting: starting [from], beginning
ODD=except: except [for], but not
EVERY=day ODD=except: every day but
EVERY=week WEEKDAY=6 WEEKDAY=0 WEEKDAY=1 WEEKDAY=2 WEEKDAY=3 PART=night: (every|each) school night, school nights
ODD=other EVERY=: every other
ODD=other EVERY=day: every other day
ODD=other EVERY=week: fortnightly, every fortnight, biweekly
ODD: by, every second, next year, next weekend, a few (minutes|hours|days), a (while|bit), holidays, twice, ago""",
}
