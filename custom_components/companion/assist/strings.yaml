translations:
  options:
    step:
      init:
        sections:
          assist:
            name: {en: Assist, ja: アシスト}
            data:
              next_agent: {en: Agent for other sentences, ja: ほかの言葉を任せる会話エージェント}
            data_description:
              next_agent:
                en: Where Companion is an assistant's conversation agent, this one gets what Companion does not understand. Left empty, it is Home Assistant's own.
                ja: Companion を会話エージェントに選んだとき、Companion がわからない言葉を任せる相手です。空欄なら Home Assistant の標準です。
