shared:
  old_page_step:
    $use: [terminal_step, answering_fields]
    title: {en: Page for old browsers, ja: 古いブラウザ用のページ}

translations:
  config_subentries:
    old_page:
      entry_type: {en: Page for old browsers, ja: 古いブラウザ用のページ}
      initiate_flow:
        user: {en: Add a page for old browsers, ja: 古いブラウザ用のページを追加}
        reconfigure: {en: Change it or see its address, ja: 設定の変更・アドレスの確認}
      step:
        user:
          $use: old_page_step
          description:
            en: Shows notices and takes questions on an old computer or tablet, back to Internet Explorer 5. The next screen has its address.
            ja: 古いパソコンやタブレット（Internet Explorer 5 以降）でお知らせを見たり、質問したりできます。次の画面にアドレスが出ます。
        reconfigure:
          $use: old_page_step
          description:
            en: Submit this form to see the page's address again.
            ja: このまま送信すると、ページのアドレスをもう一度表示します。
          data:
            renew_token: {en: Replace the address, ja: アドレスを作り直す}
          data_description:
            renew_token:
              en: The old address stops working at once. Waiting notices are kept.
              ja: 今のアドレスはすぐ使えなくなります。預かっているお知らせは残ります。
      error:
        $use: form_errors
      create_entry:
        default: &directions
          en: |-
            Open this address in the old browser, and bookmark it. Whoever knows it can read the notices without logging in.

            `{page}`
          ja: |-
            古いブラウザでこのアドレスを開き、お気に入りに登録してください。アドレスを知っている人は、ログインなしでお知らせを読めます。

            `{page}`
      abort:
        reconfigure_successful: *directions
  exceptions:
    terminal_busy:
      en: I am still answering the earlier questions. Please send this again in a moment.
      ja: 前の質問にまだ答えているところです。少し待ってから、もう一度送ってください。
