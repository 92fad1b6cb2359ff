translations:
  exceptions:
    panel_not_running:
      en: Companion is not running just now. This page will carry on when it is.
      ja: Companion は今動いていません。動き始めると、このページは自動で更新されます。
    panel_gone:
      en: That has been removed, or is being restarted.
      ja: 削除されたか、再起動中です。
    panel_not_approved:
      en: It was rejected or is still in review, so it is not sent again.
      ja: 却下されたか、まだ確認待ちのお知らせなので、送り直せません。
    panel_not_allowed:
      en: Your account may not see this.
      ja: このアカウントでは表示できません。
