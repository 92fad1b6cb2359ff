shared:
  confirm_field:
    name: {en: Wait for an answer, ja: 返事を待つ時間}
    description:
      en: With no answer in this time, it asks once more. Zero wants no answer.
      ja: この時間のうちに返事がなければ、もう一度だけ聞きます。0にすると返事を待ちません。
  tell_field:
    name: {en: Tell if unanswered, ja: 返事がないとき知らせる相手}
    description:
      en: People or recipients who are told after the second wait, and again if an answer comes later.
      ja: 2回聞いても返事がないときに知らせる人や届け先。あとで返事があれば、それも知らせます。

translations:
  exceptions:
    tell_needs_confirm:
      en: To tell someone that there was no answer, the wait must be above zero.
      ja: 返事がないことを知らせるには、返事を待つ時間を0より長くしてください。
    garbage_not_out:
      en: Nobody has told me that it is out yet.
      ja: そのゴミは、まだ出したと聞いていません。
    tell_whom:
      en: I do not know who is speaking. Name who is to be told if there is no answer.
      ja: どなたが話しているかわかりません。返事がないときに知らせる相手を、名前で言ってください。
    not_done:
      en: That notice is not marked as done.
      ja: そのお知らせは完了になっていません。
  services:
    undo_done:
      name: {en: Undo done, ja: 完了を取り消す}
      description:
        en: Takes back that a notice was dealt with, so that it waits for an answer again.
        ja: お知らせの完了を取り消して、もう一度返事を待ちます。
      fields:
        id:
          name: {en: Notice, ja: お知らせ}
          description: {en: The id of a notice., ja: お知らせの ID。}

icons:
  services:
    undo_done: {service: "mdi:undo"}

services:
  undo_done:
    fields:
      id:
        required: true
        selector: {text: {}}
