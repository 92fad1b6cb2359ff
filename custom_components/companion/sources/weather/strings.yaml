shared:
  weather_errors: &weather_errors
    weather_no_list:
      en: The agency's list of areas could not be fetched. {reason}
      ja: 気象庁の地域の一覧を取得できませんでした。{reason}
    weather_unknown_area:
      en: The agency lists no area “{area}”. Leave the field empty to pick from its list.
      ja: 「{area}」は気象庁の地域の一覧にありません。空欄にすると一覧から選べます。
    weather_area_taken:
      en: That area has been added already.
      ja: その地域はすでに追加されています。
    weather_pick_area:
      en: Pick one of the areas in the list.
      ja: 一覧にある地域から選んでください。
  weather_grades: &grades
    advisory: {en: Advisory (注意報), ja: 注意報}
    warning: {en: Warning (警報), ja: 警報}
    danger: {en: Urgent warning (危険警報), ja: 危険警報}
    emergency: {en: Emergency warning (特別警報), ja: 特別警報}
  weather_place_field: &place
    name: {en: Place, ja: 場所}
    description:
      en: Its name. Left empty, all of them.
      ja: 名前。空欄ならすべての場所です。

translations:
  options:
    step:
      init:
        data:
          weather: {en: Weather forecast, ja: 天気予報}
        data_description:
          weather:
            en: For questions about rain, and the greeting. Left empty, the home's position is sent to Open-Meteo.com.
            ja: 雨についての質問とあいさつに使います。空欄のときは、家の位置を Open-Meteo.com に送って調べます。
  exceptions:
    <<: *weather_errors
    weather_no_place:
      en: I cannot tell, because no area for weather warnings is set up. Add one in Companion's settings.
      ja: 気象警報の地域が設定されていないので、わかりません。Companion の設定で追加できます。
    weather_paused:
      en: I cannot tell, because the weather warnings for {name} are paused.
      ja: "{name}の気象警報は、一時停止しているのでわかりません。"
    weather_unknown_place:
      en: Weather warnings are not watched for “{name}”.
      ja: 「{name}」の気象警報は見守っていません。
  issues:
    weather_area_gone:
      title:
        en: “{name}” gets no weather warnings
        ja: 「{name}」に気象警報が届きません
      description:
        en: >-
          The agency's data no longer has the area {area}. It may have been split or merged.
          Reconfigure “{name}” on Companion's page, empty the municipality, and pick it again.
        ja: 気象庁のデータに「{area}」がなくなりました。地域が分割または統合された可能性があります。Companion のページで「{name}」を再設定し、市区町村を空欄にして選び直してください。
    weather_no_data:
      title:
        en: The weather warnings for “{name}” cannot be read
        ja: 「{name}」の気象警報を確認できません
      description:
        en: >-
          No whole data has come from the agency for an hour, so warnings may be missed. {reason}
          Companion keeps trying. Until then, use the agency's website.
        ja: 気象庁のデータを1時間以上確認できていないため、警報をお知らせできないおそれがあります。{reason}確認は続けます。それまでは気象庁のホームページをご覧ください。
  config_subentries:
    weather_warnings:
      $use: subentry_basics
      entry_type: {en: Weather warnings, ja: 気象警報}
      initiate_flow:
        user: {en: Hear of weather warnings, ja: 気象警報を知らせる}
        reconfigure: {en: Change the area, ja: 地域を変更}
      step:
        user: &first_step
          title: {en: Weather warnings, ja: 気象警報}
          description:
            en: >-
              Companion relays the Japan Meteorological Agency's warnings for a municipality.
              It can be minutes late, so do not make it your only way to hear of danger.
            ja: 気象庁が市区町村に発表する警報をお知らせします。数分遅れることがあるので、緊急速報メールなどと併せて使ってください。
          data:
            $use: name_field
            area: {en: Municipality, ja: 市区町村}
            advisories: {en: Tell advisories too, ja: 注意報も知らせる}
          data_description:
            area:
              en: A name or a seven-digit code. Left empty, it is found from the home's position.
              ja: 名前か7桁のコード。空欄なら家の位置から探します。
            name:
              en: Such as “Grandma's”. Left empty, it is the municipality's.
              ja: 呼び名です（例：実家）。空欄なら市区町村の名前になります。
            advisories:
              en: Otherwise they appear only in the sensor, answers and briefings.
              ja: オフのとき、注意報はセンサー、質問への答え、あいさつにだけ出ます。
          sections:
            advanced:
              name: {en: Advanced, ja: 詳細設定}
              data:
                jma_url: {en: The agency's address, ja: 気象庁のアドレス}
        reconfigure: *first_step
        area:
          title: {en: Check the area, ja: 地域の確認}
          description:
            en: Check the area, or type to search the agency's list. Some cities are divided.
            ja: 地域を確かめてください。名前を入力すると気象庁の一覧から探せます。いくつかに分かれている市もあります。
          data:
            area: {en: Area, ja: 地域}
      error:
        $use: [form_errors, weather_errors]
  entity:
    sensor:
      weather_warning:
        name: {en: Weather warning, ja: 気象警報}
        state:
          <<: *grades
          none: {en: None, ja: 発表なし}
        state_attributes:
          area:
            name: {en: Area code, ja: 地域コード}
          warnings:
            name: {en: In force, ja: 発表中}
          codes:
            name: {en: Codes, ja: コード}
  selector:
    weather_grade:
      options: *grades
    weather_hazard:
      options:
        rain: {en: Heavy rain, ja: 大雨}
        landslide: {en: Landslide, ja: 土砂災害}
        storm_surge: {en: Storm surge, ja: 高潮}
        wind: {en: Storm, ja: 暴風}
        snowstorm: {en: Snowstorm, ja: 暴風雪}
        snow: {en: Heavy snow, ja: 大雪}
        waves: {en: High waves, ja: 波浪}
        river: {en: River flood, ja: 河川の氾濫}
  triggers:
    weather_warning:
      name: {en: Weather warning issued, ja: 気象警報が発表されたとき}
      description:
        en: Triggers when the agency issues or raises a warning for one of your areas.
        ja: 登録した地域に、気象庁が警報を発表したとき、または引き上げたときに実行します。
      fields: &fields
        grade:
          name: {en: Lowest grade, ja: 段階の下限}
          description: {en: This grade or a higher one., ja: この段階以上のときだけ。}
        hazards:
          name: {en: Hazards, ja: 種類}
          description: {en: "Left empty, any of them.", ja: 空欄ならすべての種類です。}
        name: *place
  conditions:
    weather_warning:
      name: {en: Weather warning is in force, ja: 気象警報が発表中である}
      description:
        en: Tests whether a warning is in force for one of your areas.
        ja: 登録した地域に警報が発表されているかを調べます。
      fields: *fields
  services:
    get_weather_warnings:
      name: {en: Get weather warnings, ja: 気象警報を取得}
      description:
        en: Returns the warnings and advisories in force, and the places for which that is not known.
        ja: 発表中の警報・注意報と、確認できていない場所を返します。
    announce_school_warnings:
      name: {en: Announce warnings that close school, ja: 休校の目安になる警報を知らせる}
      description:
        en: On a working day in Japan, says whether such a warning is in force.
        ja: 平日（祝日を除く）に、休校の目安になる警報が出ているかどうかをお知らせします。
      fields:
        hazards:
          name: {en: Hazards, ja: 種類}
          description:
            en: Those that close your school. 危険警報 and 特別警報 always count.
            ja: 学校が休みになる警報の種類。危険警報と特別警報は常に含みます。
        name: *place
        due:
          name: {en: Time, ja: 時刻}
          description:
            en: It is said once for this time, and up to two hours after it.
            ja: この時刻の分を1回だけ、2時間後までお知らせします。
        say_none:
          name: {en: Also when there is none, ja: 出ていないときも知らせる}
          description:
            en: If it is not known, that is always said.
            ja: 確認できないときは、必ずそう伝えます。
        recipients:
          $use: recipients_field

triggers: &described
  weather_warning:
    fields:
      grade:
        required: true
        default: warning
        selector: {select: {options: [advisory, warning, danger, emergency], translation_key: weather_grade}}
      hazards: &hazards
        selector:
          select:
            options: [rain, landslide, storm_surge, wind, snowstorm, snow, waves, river]
            multiple: true
            translation_key: weather_hazard
      name:
        selector: {text: {}}
conditions: *described

services:
  get_weather_warnings: {}
  announce_school_warnings:
    fields:
      hazards: *hazards
      name: {selector: {text: {}}}
      due: {selector: {time: {}}}
      say_none: {default: true, selector: {boolean: {}}}
      recipients: {selector: {text: {multiple: true}}}

icons:
  services:
    get_weather_warnings: {service: "mdi:weather-lightning-rainy"}
    announce_school_warnings: {service: "mdi:school"}
  triggers:
    weather_warning: {trigger: mdi:weather-lightning-rainy}
  conditions:
    weather_warning: {condition: mdi:weather-lightning-rainy}
  entity:
    sensor:
      weather_warning: {default: "mdi:weather-lightning-rainy"}
