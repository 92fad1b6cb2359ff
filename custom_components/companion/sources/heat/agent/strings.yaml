translations:
  options:
    step:
      init:
        data:
          heat_agent: {en: Heat agent, ja: 暑さエージェント}
        data_description:
          heat_agent:
            en: Needs a model. At each heat check it may add a notice. The usual warnings go out regardless.
            ja: モデルが必要です。暑さを確認するたびに、ひとこと足すかどうかをモデルが考えます。ふだんの警告はそのまま届きます。
