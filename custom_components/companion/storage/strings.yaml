translations:
  issues:
    journal_damaged:
      title:
        en: Companion's journal was damaged
        ja: Companion の記録ファイルが壊れていました
      description:
        en: >-
          Companion has moved all that it could read into a new journal, and kept the
          damaged one as {file} in the .storage folder. What may be missing, in whole or
          in part: {lost}. Everything else is intact, your settings too.
        ja: 読み出せた内容を新しい記録ファイルに移して動いています。壊れたファイルは .storage フォルダに {file} として残しました。一部または全部が失われた可能性があるもの：{lost}。設定を含め、それ以外は無事です。
    journal_missing:
      title:
        en: Companion's journal was missing
        ja: Companion の記録ファイルがなくなっていました
      description:
        en: >-
          The journal was deleted or empty, so Companion has begun a new one. What may be
          missing, in whole or in part: {lost}. Your settings are intact, and so are
          reminders and changes to garbage days unless they are named here.
        ja: 記録ファイルが削除されたか空になっていたため、新しく作り直しました。一部または全部が失われた可能性があるもの：{lost}。設定は無事です。リマインダーとごみの日の変更も、ここに挙がっていなければ無事です。
    journal_rows_damaged:
      title:
        en: Part of Companion's journal cannot be read
        ja: Companion の記録の一部を読めません
      description:
        en: >-
          A stored reminder, undelivered notice or other entry is damaged, and was left
          out. Check your reminders and open faults, or restore a backup.
        ja: 保存されていたリマインダーや未配達のお知らせなどに壊れたものがあり、読み飛ばしました。リマインダーと発生中の障害を確認するか、バックアップから復元してください。
