"""Names that the forms share with code that loads late."""

AREA = "weather_warnings"

CONF_AREA = "area"
CONF_AREA_NAME = "area_name"
CONF_OFFICE = "office"
CONF_ADVISORIES = "advisories"
CONF_JMA_URL = "jma_url"
CONF_WEATHER = "weather"

JMA_URL = "https://www.jma.go.jp"
FEED_URL = "https://www.data.jma.go.jp"
CREDIT = "出典：気象庁ホームページ（Companion が加工して作成）"
