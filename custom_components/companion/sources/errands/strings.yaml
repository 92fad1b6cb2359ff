translations:
  options:
    step:
      init:
        data:
          errand_scripts: {en: Scripts that errands may propose, ja: 調べもののあとに提案してよいスクリプト}
        data_description:
          errand_scripts:
            en: Needs a model. A script runs only when an administrator approves it in the panel's Review.
            ja: モデルが必要です。管理者がパネルの「確認」で承認したときだけ実行します。
  exceptions:
    script_busy:
      en: “{name}” is running already, or is unavailable. Try again when it has ended.
      ja: 「{name}」は実行中か、いまは使えません。終わってからもう一度試してください。
    too_many_errands:
      en: I am already looking into {limit} things. Ask again when one is reported.
      ja: いま{limit}件の調べものをしています。報告が終わってから頼んでください。
  services:
    investigate:
      name: {en: Investigate, ja: 調べてもらう}
      description:
        en: Looks into something in the background and reports. It changes nothing.
        ja: 裏で調べて、あとから報告します。機器の操作はしません。
      fields:
        request:
          name: {en: Request, ja: 調べること}
          description: {en: What to look into., ja: 調べてほしい内容。}
        recipient:
          name: {en: Recipient, ja: 届け先}
          description:
            en: Who gets the report. By default, Home Assistant's notifications.
            ja: 報告の届け先。省略すると Home Assistant の通知に届きます。

icons:
  services:
    investigate: {service: "mdi:magnify"}

services:
  investigate:
    fields:
      request: {required: true, example: サーバの状態を確認して, selector: {text: {}}}
      recipient: {selector: {text: {}}}
