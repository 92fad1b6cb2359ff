shared:
  heat_errors: &heat_errors
    heat_no_weather:
      en: Open-Meteo gave no weather. {reason}
      ja: Open-Meteo から天気を取得できませんでした。{reason}
    heat_needs_both:
      en: To use your own sensors, choose both a temperature and a humidity sensor.
      ja: 自宅のセンサーを使うときは、温度と湿度の両方を選んでください。
    heat_unit:
      en: The unit of {sensor} is missing, or does not suit this field.
      ja: "{sensor} の単位がないか、この項目に合いません。"
    heat_own_sensor:
      en: "{sensor} is one of the heat watch's own figures. Choose a sensor that measures."
      ja: "{sensor} は暑さの見守りが表示している値です。実際に測っているセンサーを選んでください。"
    heat_location:
      en: Latitude must be within ±90 and longitude within ±180. Are they swapped?
      ja: 緯度は ±90、経度は ±180 の範囲で指定してください。逆になっていないか確認してください。
    heat_point:
      en: The Ministry's point is a number of five digits, such as 44132 for Tokyo.
      ja: 環境省の地点番号は5桁の数字です（東京は 44132）。
  heat_air_fields:
    temperature_sensor: {en: Temperature sensor, ja: 温度センサー}
    humidity_sensor: {en: Humidity sensor, ja: 湿度センサー}
  heat_bands: &bands
    caution: {en: Caution, ja: 注意}
    warning: {en: Warning, ja: 警戒}
    severe: {en: Severe warning, ja: 厳重警戒}
    danger: {en: Danger, ja: 危険}
  heat_alerts: &alerts
    none: {en: None, ja: 発表なし}
    alert: {en: Heat Stroke Alert, ja: 発表中}
    special: {en: Special Heat Stroke Alert, ja: 特別警戒アラート発表中}
    off_season: {en: Out of season, ja: 運用期間外}
  heat_estimate: &estimate
    band:
      name: {en: Band, ja: 段階}
      state: *bands
    time:
      name: {en: Time, ja: 時刻}
    source:
      name: {en: Source, ja: 取得元}
      state:
        sensors: {en: Own sensors, ja: 自宅のセンサー}
        ministry: {en: The Ministry's nearest point, ja: 環境省の実況値}
        ministry_forecast: {en: The Ministry's forecast, ja: 環境省の予測値}
        open_meteo: {en: Open-Meteo, ja: Open-Meteo}
    radiation_estimated:
      name: {en: Clear sky assumed, ja: 日射を晴れとして推定}

translations:
  exceptions:
    <<: *heat_errors
    heat_interval:
      en: The interval must be from {shortest} to {longest} minutes.
      ja: 確認の間隔は{shortest}分から{longest}分の間にしてください。
  issues:
    heat_refused:
      title:
        en: Open-Meteo refuses to give the weather for “{name}”
        ja: 「{name}」の天気を Open-Meteo から取得できません
      description:
        en: >-
          Open-Meteo refused the request, so heat warnings may be missed. {reason}
          Reconfigure “{name}” on Companion's page, and renew or remove its API key.
        ja: Open-Meteo に断られました。暑さのお知らせが届かないおそれがあります。{reason}Companion のページで「{name}」を再設定し、API キーを新しくするか空にしてください。
    heat_no_point:
      title:
        en: “{name}” gets no official heat alerts
        ja: 「{name}」に熱中症警戒アラートが届きません
      description:
        en: >-
          No point of the Ministry of the Environment was found for “{name}”. Look up the
          nearest point's five-digit number on the Ministry's heat illness site, reconfigure
          “{name}” on Companion's page, and enter it under Advanced. Companion's own warnings go on.
        ja: 「{name}」に使う環境省の地点が見つかりません。環境省の熱中症予防情報サイトで最寄りの地点番号（5桁）を調べ、Companion のページで「{name}」を再設定して、「詳細設定」に入力してください。Companion 独自の暑さのお知らせは続きます。
  config_subentries:
    heat:
      $use: subentry_basics
      entry_type: {en: Heat outdoors, ja: 屋外の暑さ}
      initiate_flow:
        user: {en: Watch the heat outdoors, ja: 屋外の暑さを見守る}
        reconfigure: {en: Change the place, ja: 場所を変更}
      step:
        user: &place_step
          title: {en: Heat outdoors, ja: 屋外の暑さ}
          description:
            en: >-
              Companion estimates the heat stress index WBGT and warns before it gets
              dangerous. The location is sent to Open-Meteo. This is not a medical device.
            ja: 暑さ指数（WBGT）を推定し、危険になる前にお知らせします。天気を調べるため、位置を Open-Meteo に送ります。医療機器ではありません。
          data:
            cold: {en: Tell me when pipes may freeze, ja: 水道管が凍りそうな夜に知らせる}
            $use: name_field
            location:
              en: Location (at first your own home; for another place, move the pin or type its latitude and longitude)
              ja: 場所（最初はご自宅です。実家など別の場所は、ピンを動かすか緯度と経度を入力）
          data_description:
            name:
              en: Notices use this name, such as “Home” or “Grandma's”.
              ja: お知らせで使う呼び名です（例：自宅、実家）。
          sections:
            sensors:
              name: {en: Your own outdoor sensors, ja: 屋外のセンサーを使う}
              description:
                en: While they report, they are preferred to the forecast. Keep the thermometer in the shade.
                ja: 値が届いている間は、予報よりも優先します。温度計は日陰に置いてください。
              data:
                $use: heat_air_fields
                radiation_sensor: {en: Solar radiation sensor (optional), ja: 日射センサー（任意）}
                wind_sensor: {en: Wind speed sensor (optional), ja: 風速センサー（任意）}
            advanced:
              name: {en: Advanced, ja: 詳細設定}
              data:
                api_key: {en: Open-Meteo API key, ja: Open-Meteo の API キー}
                ministry_values: {en: Prefer the Ministry's WBGT, ja: 環境省の暑さ指数を優先する}
                ministry_point: {en: The Ministry's point number, ja: 環境省の地点番号}
                open_meteo_url: {en: Open-Meteo's address, ja: Open-Meteo のアドレス}
                ministry_url: {en: The Ministry's address, ja: 環境省のアドレス}
              data_description:
                api_key:
                  en: A household needs none.
                  ja: 家庭で使う場合は不要です。
                ministry_values:
                  en: In Japan, from late April to October. Turn it off if the nearest point is much higher or lower than you.
                  ja: 4月下旬から10月まで使えます。最寄りの地点と標高が大きく違うときはオフにしてください。
                ministry_point:
                  en: Empty takes the nearest. Set it if that one lies in the next prefecture.
                  ja: 空欄なら最寄りの地点です。それが隣の都道府県になるときに指定します。
        reconfigure: *place_step
      error:
        $use: [form_errors, heat_errors]
    heat_room:
      $use: subentry_basics
      entry_type: {en: Heat in a room, ja: 部屋の暑さ}
      initiate_flow:
        user: {en: Watch the heat in a room, ja: 部屋の暑さを見守る}
        reconfigure: {en: Change the room, ja: 部屋を変更}
      step:
        user: &room_step
          title: {en: Heat in a room, ja: 部屋の暑さ}
          description:
            en: Companion estimates the room's WBGT from its temperature and humidity. This is not a medical device.
            ja: 部屋の温度と湿度から暑さ指数（WBGT）を推定してお知らせします。医療機器ではありません。
          data:
            $use: [name_field, heat_air_fields]
            cold: {en: Tell of cold too, ja: 寒さも知らせる}
            bath_time: {en: "Bath time, for a changing room", ja: 入浴の時刻（脱衣所の場合）}
          data_description:
            cold:
              en: At most one line a day under 16 °C. The family hears of hours under 10 °C.
              ja: 16℃を下回ると1日に1回までお知らせします。10℃未満が続くと家族にも知らせます。
            bath_time:
              en: Half an hour before, one line if it is under 18 °C. No other cold is told of such a room.
              ja: 30分前に18℃未満ならお知らせします。この部屋では、ほかの寒さのお知らせはしません。
            name:
              en: Notices use this name, such as “Bedroom”.
              ja: お知らせで使う呼び名です（例：寝室）。
        reconfigure: *room_step
      error:
        $use: [form_errors, heat_errors]
  entity:
    binary_sensor:
      heat_danger:
        name: {en: Dangerous heat, ja: 危険な暑さ}
        state:
          "on": {en: Danger, ja: 危険}
          "off": {en: Below danger, ja: 危険未満}
    button:
      heat_check:
        name: {en: Check now, ja: 今すぐ確認}
    image:
      heat_chart:
        name: {en: WBGT chart, ja: 暑さ指数のグラフ}
    number:
      heat_interval:
        name: {en: Check interval, ja: 確認の間隔}
    sensor:
      temperature:
        name: {en: Temperature, ja: 気温}
      humidity:
        name: {en: Humidity, ja: 湿度}
      wbgt:
        name: {en: WBGT, ja: 暑さ指数}
        state_attributes: *estimate
      heat_band:
        name: {en: Heat band, ja: 暑さの段階}
        state: *bands
      wbgt_peak_today:
        name: {en: Today's peak WBGT, ja: 今日の最高暑さ指数}
        state_attributes: *estimate
      wbgt_peak_today_time:
        name: {en: Today's peak time, ja: 今日のピーク時刻}
      wbgt_peak_tomorrow:
        name: {en: Tomorrow's peak WBGT, ja: 明日の最高暑さ指数}
        state_attributes: *estimate
      wbgt_peak_tomorrow_time:
        name: {en: Tomorrow's peak time, ja: 明日のピーク時刻}
      wbgt_change:
        name: {en: Change since last check, ja: 前回からの変化}
      official_heat_alert:
        name: {en: Official heat alert, ja: 熱中症警戒アラート}
        state: *alerts
        state_attributes:
          today:
            name: {en: Today, ja: 今日}
            state: *alerts
          tomorrow:
            name: {en: Tomorrow, ja: 明日}
            state: *alerts
          area:
            name: {en: Area, ja: 予報区}
          point:
            name: {en: Point, ja: 地点}
      heat_data:
        name: {en: Data status, ja: データの状態}
        state:
          ok: {en: OK, ja: 正常}
          sensor_unavailable: {en: A sensor has no value, ja: センサーの値がありません}
          sensor_silent: {en: The sensors have stopped reporting, ja: センサーの更新が止まっています}
          unknown_unit: {en: A value's unit is unknown, ja: 値の単位が不明です}
          impossible_temperature: {en: Impossible temperature, ja: 温度の値が異常です}
          impossible_humidity: {en: Impossible humidity, ja: 湿度の値が異常です}
          impossible_value: {en: Impossible sensor value, ja: センサーの値が異常です}
          unreachable: {en: Open-Meteo cannot be reached, ja: Open-Meteo に接続できません}
          busy: {en: Open-Meteo has a fault or is busy, ja: Open-Meteo で障害か混雑が起きています}
          refused: {en: Open-Meteo refused, ja: Open-Meteo に断られました}
          unreadable: {en: Open-Meteo's reply is unreadable, ja: Open-Meteo の応答を読めません}
          incomplete: {en: No usable temperature or humidity, ja: 気温か湿度のデータが欠けています}
  services:
    get_heat:
      name: {en: Get heat, ja: 暑さを取得}
      description:
        en: Returns WBGT for each place and room, with peaks, the hourly forecast and official alerts.
        ja: 場所と部屋ごとの暑さ指数を、ピーク、1時間ごとの予報、熱中症警戒アラートとともに返します。

services:
  get_heat: {}

icons:
  services:
    get_heat: {service: "mdi:sun-thermometer"}
  entity:
    button:
      heat_check: {default: "mdi:refresh"}
    image:
      heat_chart: {default: "mdi:chart-line"}
    sensor:
      wbgt: {default: "mdi:sun-thermometer"}
      heat_band: {default: "mdi:gauge"}
      wbgt_peak_today: {default: "mdi:thermometer-high"}
      wbgt_peak_tomorrow: {default: "mdi:thermometer-high"}
      wbgt_change: {default: "mdi:swap-vertical"}
      official_heat_alert: {default: "mdi:alert"}
      heat_data: {default: "mdi:database-check"}
