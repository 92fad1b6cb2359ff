# Why a rule was refused, and the question to answer.
shared:
  rule_errors: &rule_errors
    rule_empty:
      en: Enter the collection days, such as “Monday and Thursday” or “2nd and 4th Wednesday”.
      ja: 収集日を「毎週月・木」「第2・4水」のように入力してください。
    rule_too_long:
      en: The rule is too long. The limit is {limit} characters.
      ja: 収集日の文が長すぎます。{limit}文字までにしてください。
    rule_unknown_word:
      en: “{text}” was not understood. Give the days of one category alone, such as “Monday and Thursday”.
      ja: 「{text}」の部分が読み取れません。1種類のゴミの収集日だけを「毎週月・木」「第2・4水」のように書いてください。
    rule_unclear:
      en: “{text}” was only partly understood. Which days are meant? For example, “2nd and 4th Wednesday except holidays”.
      ja: 「{text}」は一部しか読み取れません。どの日のことですか？「第2・4水（祝日は休み）」のように書いてください。
    rule_no_day:
      en: “{text}” names no day. On which weekday or date is it collected?
      ja: 「{text}」には収集する日がありません。何曜日、または何日ですか？
    rule_never:
      en: “{text}” leaves no collection day at all. Check its exceptions and its period.
      ja: 「{text}」では収集日が1日もありません。休みの日や期間を確認してください。
    rule_bad_number:
      en: “{text}” has a number that no calendar has. Months go from 1 to 12, days to 31, and a weekday from 1st to 5th.
      ja: 「{text}」にカレンダーにない数があります。月は1〜12、日は1〜31、第〇曜日は第1〜第5です。
    rule_bad_date:
      en: “{text}” is not a date from 1990 to 2099, or ends before it starts.
      ja: 「{text}」は日付として正しくありません。1990〜2099年の実在する日か、期間の順番が逆でないかを確認してください。
    rule_date_order:
      en: Which is the month in “{text}”? Put the year first, as in 2027-01-06.
      ja: 「{text}」はどれが月ですか？「2027/1/6」のように年から書いてください。
    rule_needs_year:
      en: Which year does “{text}” mean? Give whole dates such as 2027-06-10, or say “every year”, or give both ends such as “April to November”.
      ja: 「{text}」は何年のことですか？「2027年6月10日」「毎年6月10日」「4月〜11月」のように書いてください。
    rule_weekday_mismatch:
      en: The date in “{text}” falls on another weekday. Which is right, the date or the weekday?
      ja: 「{text}」は日付と曜日が合いません。日付と曜日のどちらが正しいですか？
    rule_needs_anchor:
      en: From which date does “{text}” count? For example, “every other Wednesday from 2027-01-06”.
      ja: 「{text}」はいつから数えますか？「2027年1月6日から隔週水曜」のように、収集のある日をひとつ入れてください。
    rule_anchor_expired:
      en: “{text}” ran out long ago. What is the next collection date? For example, “every other Wednesday from 2027-01-06”.
      ja: 「{text}」は期限が切れています。次の収集日はいつですか？「2027年1月6日から隔週水曜」のように書いてください。
    rule_interval:
      en: How many weeks apart is “{text}”? Say “every 2 weeks from 2027-01-06”, or “2nd Wednesday of the month”.
      ja: 「{text}」は何週間ごとですか？「2027年1月6日から3週間ごと」のように書いてください。
    rule_frequency:
      en: In “{text}”, the days do not show how often it is collected. Which ones are meant? For example, “2nd and 4th Wednesday”.
      ja: 「{text}」は回数と曜日が合いません。何回目の何曜日ですか？「第2・4水」「偶数月の第2水」のように書いてください。
    rule_week_row:
      en: Does “{text}” count weekdays, or rows of the calendar? If it is the second Wednesday of the month, say “2nd Wednesday”.
      ja: 「{text}」は、その月の何回目の曜日ですか、それともカレンダーの何行目ですか？2回目の水曜日なら「第2水曜」と書いてください。
    rule_nth_scope:
      en: In “{text}”, does the number hold for both weekdays? Say “2nd Tuesday and 2nd Friday”, or “2nd Tuesday and every Friday”.
      ja: 「{text}」の「第〇」は両方の曜日にかかりますか？「第2火・第2金」か「第2火と毎週金」のように書いてください。
    rule_month_or_monday:
      en: Is 月 in “{text}” a month or Monday? For the first Monday, say “1st Monday”.
      ja: 「{text}」の「月」は月曜日のことですか？月曜日なら「第1月曜」、月に1回ならその曜日や日付を書いてください。
    rule_day_or_sunday:
      en: Is 日 in “{text}” a day of the month or Sunday? Say “the 1st of every month” or “1st Sunday”.
      ja: 「{text}」は日付ですか、日曜日ですか？「毎月1日」か「第1日曜」のように書いてください。
    rule_short_month:
      en: Some months lack the day in “{text}”. Say “last day of the month”, or name the months.
      ja: 「{text}」の日がない月はどうなりますか？「毎月末日」とするか、「1・3・5月の31日」のように月を書いてください。
    rule_alternative:
      en: “{text}” gives a choice. Which day is it? If both, join them with “and”.
      ja: 「{text}」はどちらの日ですか？両方なら「月・木」のように並べてください。
    rule_workdays:
      en: Does “{text}” include public holidays? Say “Monday to Friday”, or “weekdays except holidays”.
      ja: 「{text}」は祝日も含みますか？「月〜金」か「月〜金（祝日は休み）」と書いてください。
    rule_holiday:
      en: What happens on a holiday in “{text}”? Say “except holidays” or “next day if a holiday”.
      ja: 「{text}」は、祝日にどうなりますか？「祝日は休み」「祝日は翌日」「祝日は次の平日」のように書いてください。
    rule_no_holidays:
      en: The public holidays of the country {text} are not known. Check the country in Home Assistant's settings.
      ja: 国「{text}」の祝日がわかりません。Home Assistant の国の設定を確認してください。
    rule_closure_dates:
      en: From when to when is “{text}”? For example, “except Dec 29 - Jan 3”.
      ja: 「{text}」は何日から何日までですか？「12/29〜1/3は休み」のように書いてください。
    rule_scope:
      en: In “{text}”, which days do the months or the exception apply to, and do they add or replace? Give each set of days with its months, and exceptions last.
      ja: 「{text}」の月や休みは、どの収集日にかかりますか？「毎週月曜、偶数月の第2水曜（祝日は休み）」のように、月は曜日の前に、休みは最後に書いてください。

translations:
  exceptions: *rule_errors
